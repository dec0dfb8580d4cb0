concepts:
  - The sky god | owned | all the stories
  - Anansi | climbed | to the sky
  - The god | asked for | three creatures
  - Anansi | tied | the python | to a stick
  - Anansi | trapped | the hornets | in a gourd
  - Anansi | dug | a pit / a hole
  - The leopard | fell | into the pit
  - Anansi | brought | the creatures | to the god
  - The god | gave | Anansi | a box of stories
  - Anansi | shared | the stories | with the people
retellings:
  healthy: |
    Way back, nobody on earth had any stories, because they all belonged to the sky god. | 1 AC
    So Anansi, he's a spider, goes up his web to the sky to buy them. | 2 AC
    And the god says his price is three dangerous animals. | 3 AC
    Anansi gets the python to stretch out along a branch, to be measured, supposedly, and lashes him to it. | 4 AC
    He catches the hornets in a gourd by pretending it's raining. | 5 AC
    And for the leopard he just digs a hole, and the leopard tumbles in. | 6 AC 7 AC
    He hauls all three of them up to the god, who hands him the box with the stories in it. | 8 AC 9 AC
    And he passes them around to everybody. | 10 AC
  anomic: |
    The god had all the stories. | 1 AC
    And the, eight legs, the spider, he climbed up there. | 2 ++.
    And he had to get three, um, three things.
    He tied the snake to a, a piece of wood. | 4 AC
    And he caught the, they sting, the bees, in a, I don't know what you call that. | 5 ++-.
    And he dug a hole. | 6 AC
    And the tiger, no. With spots. Well, he fell in the hole. | 7 AC
    And the god gave him the, the thing. | 9 +++.
    And he told them to all the people, the stories. | 10 AC
  broca: |
    Spider.
    Uh, climb. Sky. | 2 AC
    God want, uh, three. Three animal. | 3 AC
    Snake, uh, tie. | 4 .++.
    Bzzz. Bzzz.
    Dig, dig. Hole. | 6 .++
    Lion fall. | 7 -+.
    Uh, God, uh, give box. Story. | 9 ++.+
    Good. The end.
  wernicke: |
    Well the sky god he owned all the stores, every one in town. | 1 ++-
    And Nancy, Anansi, he climbed up to the sky to have a word. | 2 AC
    And the god asked for seven creatures, and that's a lot to ask. | 3 ++-
    So he tied the pylon to a stick. | 4 ++-+
    And he trapped the hornets in a flammet, and they didn't care for it. | 5 +++-
    And he did the other one the other way, with the whatsit.
    And the shepherd fell in the pit. | 7 -++
    And he brought all the creatures to the dog. | 8 +++-
    And that's why I'm telling you, because otherwise who would?
