concepts:
  - Jack | lived | with his poor mother
  - Jack | took | the cow | to market
  - Jack | traded | the cow | for beans
  - His mother | threw | the beans | out of the window
  - A beanstalk | grew | to the sky
  - Jack | climbed | the beanstalk
  - Jack | stole | a bag of gold
  - Jack | climbed | the beanstalk | again
  - Jack | stole | a hen
  - The giant | chased | Jack
  - Jack | cut down | the beanstalk
  - The giant | died
retellings:
  healthy: |
    Jack and his mom live together and they're dirt poor. | 1 AC
    He's supposed to bring their cow to the market, but he swaps it for a handful of beans. | 2 AC 3 AC
    She's so disgusted she tosses them out the window. | 4 AC
    Overnight this enormous beanstalk shoots up into the clouds, and up he goes. | 5 AC 6 ++.
    He helps himself to the giant's gold. | 7 AC
    Then he goes back up the beanstalk a second time and swipes a hen. | 8 AC 9 AC
    The giant comes after him, so he chops the thing down, the beanstalk, and the giant's killed. | 10 AC 11 AC 12 AC
  anomic: |
    Jack had a cow and he, um, he took it to the, where you sell things. | 2 AC
    And he got some beans for it. | 3 AC
    And the mother threw them. | 4 +++.
    And it grew and grew. | 5 .+.
    And he climbed up the, the plant. | 6 AC
    And he took a, a chicken. | 9 AC
    Oh, and before that he took the, the, it's yellow, I can't. | 7 ++.
    And the big man ran after him. | 10 AC
    And he cut it. | 11 AC
  broca: |
    Boy. Cow.
    Cow, uh, beans. Trade. | 3 .+++
    Mother mad. Throw. | 4 ++..
    Grow, grow, sky. | 5 .++
    Jack climb beanstalk. | 6 AC
    Gold.
    Giant, uh, fee fi fo.
    Chop, chop. | 11 .+.
    Giant dead. | 12 AC
  wernicke: |
    Jack he lived with his poor father, and they didn't have a thing. | 1 ++-
    And he took the goat to market. | 2 ++-+
    And he gets these, and she says what do you want with these.
    And she threw the beans out of the wagon. | 4 +++-
    And Jack he trumbled the beanstalk all the way up. | 6 +-+
    I never liked beans myself.
    And he stole a bag of coal. | 7 ++-
    And Jack was chasing the giant. | 10 -+-
    And the giant skeeved, and good riddance. | 12 +-
transcripts:
  - |
    There's a boy and he's got a horse, and he takes it. | 2 ++-.
    Then, uh, father throw. | 4 -+..
    Climb ladder. | 6 .+-
    Steal duck. | 9 .+-
    There was a dragon and he chased Jack. | 10 -++
    She cut. | 11 -+.
  - |
    So Jack climbs the beanstalk. | 6 AC
    And he takes the gold. | 7 AC
    And his mother is so pleased with the gold.
    And the giant's got a hen.
    Giant chase. Beanstalk, cut. | 10 ++. 11 .++
utterances:
  - [11, ".++", "Beanstalk down."]
  - [7, "++.", "Jack stole a bag."]
  - [10, "AB", "The wind blew and Jack got scared."]
  - [9, "AB", "he took it"]
