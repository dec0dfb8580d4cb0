concepts:
  - A stranger | bought | a newspaper
  - The stranger | paid | with a fake fifty
  - The newsagent | gave | the bill | to the barber
  - The barber | gave | the bill | to the plumber
  - The plumber | washed | his overalls
  - The ink | ran / came off
  - The plumber | blamed | the barber
  - The newsagent | remembered | the stranger's tattoo
  - The stranger | came back | for cigarettes
  - The newsagent | locked | the door
  - The sheriff | found | a printer | in the stranger's van
  - The stranger | went | to jail / to prison
retellings:
  healthy: |
    A man nobody in town knows buys a paper and pays for it with a counterfeit fifty. | 1 AC 2 AC
    And it sort of makes the rounds.
    The woman at the newsstand passes it on to the barber, and he hands it to the plumber. | 3 AC 4 AC
    The plumber puts his work clothes through the wash with it in the pocket, and all the ink bleeds out. | 5 AC 6 AC
    So he goes and accuses the barber. | 7 AC
    But the newsstand lady recalls that the stranger had a tattoo. | 8 AC
    And when he's dumb enough to come back in, she bolts the door. | 9 ++. 10 AC
    The sheriff searches his van and turns up a printer, and he ends up behind bars. | 11 AC 12 AC
  anomic: |
    A man from out of town bought a, um, you read it in the morning, with the news. | 1 AC
    And he paid with a twenty, a phony one. | 2 ++-
    And the store lady gave the money to the, he cuts your hair. | 3 AC
    And then the hair man gave it to the, the, oh, another one. | 4 +++.
    And it got wet.
    And the color all came off. | 6 AC
    And she remembered he had a, a thing, here. | 8 ++.
    And the man came back for some smokes. | 9 AC
    And she locked it. | 10 ++.
    And the sheriff found stuff in his van. | 11 ++.+
    So he went to, um, jail. | 12 AC
  broca: |
    Man buy paper. | 1 AC
    Fifty. Fake, fake. Pay. | 2 .++
    Barber, plumber.
    Uh, wash. Overall. | 5 .++
    Ink, uh, gone. | 6 AC
    Mad.
    Tattoo.
    Come back. Cig, cigarette. | 9 .++
    Lady lock door. | 10 AC
    Sheriff, uh, van, uh, printer. | 11 +.++
    Jail. Bye bye.
  wernicke: |
    This stranger comes along and he's selling a newspaper. | 1 +-+
    And he pays with the fifty, only it's a fake, it's a fakety one. | 2 AC
    And it goes to the one and the other one and the other one after that.
    And the barber gave the bill to the dentist. | 4 +++-
    And the plumber he's washing his overmalls, his overalls. | 5 AC
    And the milk ran all over. | 6 -+
    And they had words, oh they had plenty of them.
    And the stranger came back for his spigrets and tarps. | 9 ++-
    And the sheriff found a piano in the man's van. | 11 ++-+
    And so he went to college for a good long time. | 12 ++-
