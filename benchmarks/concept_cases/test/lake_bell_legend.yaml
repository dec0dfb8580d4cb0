concepts:
  - A silver bell | protected | the village | from wolves
  - A greedy baron | took | the bell
  - His sledge | broke | through the ice
  - The bell | sank | to the bottom of the lake
  - The wolves | attacked | the sheep
  - The blacksmith | dived | for the bell
  - The blacksmith | came up | with nothing
  - A blind girl | heard | the bell | under the water
  - The girl | guided / led | the boats
  - The villagers | raised | the bell | with nets
  - The girl | rang | the bell
  - The wolves | fled | into the forest
retellings:
  healthy: |
    I hadn't heard this one before.
    There's a village with a silver bell that keeps the wolves away from it. | 1 AC
    And a greedy nobleman carts the bell off for himself, but his sleigh goes through the ice and the bell ends up on the lake bed. | 2 AC 3 AC 4 AC
    So of course the wolves start going after the flocks. | 5 AC
    In the spring the smith goes diving for it and surfaces empty-handed. | 6 AC 7 AC
    But there's a blind girl who can hear it humming down in the water, and she shows the boats where to go. | 8 AC 9 AC
    And the people haul it up in their fishing nets. | 10 AC
    She gets to ring it, and the wolves take off. | 11 AC 12 ++.
  anomic: |
    They had a bell, and it kept them safe from the, the foxes. | 1 +++-
    And a rich man, a lord or something, took it. | 2 AC
    And his, what you ride on in the snow, it went through the ice. | 3 AC
    And the bell sank. | 4 ++.
    And the wolves, wolves, that's what they were, they attacked the, um, the. | 5 ++.
    And a man dove for it, he makes horseshoes. | 6 AC
    And the girl, she couldn't see, she heard it. | 8 +++.
    And the people pulled it up with ropes. | 10 +++-
    And she, um, ding dong, she rang it. | 11 AC
    And they ran off in the woods. | 12 AC
  broca: |
    Bell. Silver.
    Bad man take. | 2 ++.
    Ice, uh, break. | 3 .++
    Bell sink. Bottom. | 4 AC
    Wolf, uh, sheep. Oh. | 5 +.+
    Dive, dive. | 6 .+.
    Nothing.
    Girl, blind. Hear, uh, bell. | 8 +++.
    Net. Pull up. | 10 .+.+
    Girl ring. | 11 ++.
    Wolf run away. | 12 ++.
  wernicke: |
    They had a silver ball that protected the village from the wolves, and it worked very well. | 1 -+++
    And the greedy baron took the bell, he thought he was somebody. | 2 AC
    And his sledge broke through the rice. | 3 ++-
    And then it's down there and they're up here, so what are you going to do.
    And the sheep attacked the wolves every night. | 5 -+-
    And the locksmith dived for the bell. | 6 -++
    And a deaf girl heard the bell under the water. | 8 -+++
    And she was guiding the goats, over here, over here. | 9 ++-
    And they got it all situated the way it goes.
    And the wolves skeddled, skedaddled into the forest. | 12 AC
