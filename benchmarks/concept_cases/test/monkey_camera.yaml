concepts:
  - A tourist | photographs | a temple
  - He | puts | his camera | on a wall
  - A monkey | steals / takes | the camera
  - The monkey | climbs | a palm tree
  - The tourist | shakes | the tree
  - A coconut | hits | the tourist
  - A girl | offers | the monkey | a mango
  - The monkey | drops | the camera
  - The girl | catches | the camera | in her skirt
  - The tourist | looks | at the pictures
  - The monkey | has photographed | itself
  - Another monkey | steals | his sandwich
retellings:
  healthy: |
    In the first picture there's a tourist taking photos of a temple. | 1 AC
    He sets his camera down on a wall to mop his forehead, and a monkey makes off with it. | 2 AC 3 AC
    It scampers up a palm tree. | 4 AC
    So he's shaking the trunk, and all he gets for it is a coconut on the head. | 5 AC 6 AC
    Then a little local girl holds out a mango to the monkey, and it lets go of the camera, and she catches it in her skirt. | 7 AC 8 AC 9 AC
    In the last one he's scrolling through the pictures, and the monkey's taken a bunch of selfies. | 10 AC 11 AC
    And behind him, oh, I just noticed, a second monkey is swiping his sandwich. | 12 AC
  anomic: |
    This man is taking pictures of a, a, some kind of a place. | 1 ++.
    And he puts his camera down. | 2 +++.
    And here comes a, um, a monkey, and he takes it. | 3 AC
    And he goes up the tree. | 4 AC
    And the man's shaking it. | 5 AC
    And a pineapple hits him. | 6 -++
    And the girl's giving the monkey a, it's a fruit, I don't know. | 7 +++.
    And she catches the camera in her, her dress here. | 9 AC
    And the monkey took his own picture. | 11 AC
    That's cute.
  broca: |
    Man. Camera. Click, click.
    Monkey, uh, steal. | 3 ++.
    Up, up. Climb tree. | 4 .++
    Shake. | 5 .+.
    Coconut, uh, head. Bonk. | 6 AC
    Girl, uh, banana. Here, monkey. | 7 +.+-
    Drop. | 8 .+.
    Girl catch. | 9 ++..
    And, uh, this one. Monkey, sandwich. | 12 +.+
  wernicke: |
    Here he's photographing the temper, it's a very old one by the looks. | 1 ++-
    And he puts his hammer on the wall. | 2 ++-+
    And this little donkey steals the camera, look at him go. | 3 -++
    And he's climbing up the palm tree where they keep them. | 4 AC
    And this one's doing that, and that one comes, and oh boy, that smarts.
    And the boy offers the monkey a mingo, a mango. | 7 -+++
    And the monkey drops the cassidor. | 8 ++-
    And the man's looking at the pictures to see what's what. | 10 AC
    And there's another one over here with his tail on.
