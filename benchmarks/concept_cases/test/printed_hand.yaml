concepts:
  - Owen | lost | two fingers | in a saw
  - Owen | made | wooden fingers | for himself
  - Owen | posted | a video
  - A mother | phoned | Owen | from Texas
  - Her daughter | was born | without a hand
  - Owen | bought | a 3D printer
  - The first hand | broke
  - Owen | made | a purple hand | for the girl
  - The girl | caught | a ball
  - Owen | shared / gave away | his design
  - Volunteers | print | hands | in fifty countries
retellings:
  healthy: |
    Owen's a carpenter, and a saw took off two of his fingers. | 1 AC
    So he carved himself a couple out of wood, and put a clip of it online. | 2 AC 3 AC
    And he gets a call from this mom in Texas whose little girl has been missing a hand since birth. | 4 AC 5 AC
    He goes out and gets a 3D printer. | 6 AC
    His first attempt snapped, but he kept at it, and he made her one in purple, her favorite color. | 7 AC 8 AC
    And they showed her catching a ball with it. | 9 AC
    He could've patented it, but he let everybody have the plans for nothing. | 10 AC
    And now volunteers are printing them all over the place. | 11 +++.
  anomic: |
    He lost two of his, these here, fingers. | 1 +++.
    And he made some new ones out of wood, for him. | 2 AC
    And a lady called him up, a mother. | 4 +++.
    And her little girl was born with no, um, no foot. | 5 ++-
    So he bought a, one of those, it's a new kind of thing. | 6 ++.
    And the first one broke. | 7 AC
    And then he made her a hand, and it was, the color of grapes. | 8 AC
    And she caught it, the, what you throw. | 9 AC
    And now there's people all over.
    It's a wonderful thing.
  broca: |
    Saw. Ow. Two finger, gone. | 1 .+++
    Wood, uh, make finger. | 2 .++.
    Video.
    Mom call. Tes-as. | 4 ++.+
    Girl, no hand. | 5 +.+
    Uh, printer, buy. | 6 .++
    Broke. Again. | 7 .+
    Pink hand. Girl. | 8 ..-+
    Catch ball! | 9 .++
    Happy. Happy girl.
    Fifty, uh, fifty, uh. No.
  wernicke: |
    This man he lost two of his toes in the saw, zip, like that. | 1 ++-+
    And he's making the wooden flingers for himself so he can go on. | 2 AC
    And he puts it on the, where they all put it, and they all see about it.
    And the mother phoned him from Taxes. | 4 AC
    And her son was born without a hand. | 5 -++
    So he bought a sprindle to do it with. | 6 ++-
    And it's up and back and up and back, it takes all day.
    And he made the purple sandwich for the girl. | 8 ++-+
    And she threw the ball, right in there. | 9 +-+
    And the volunteers are printing the hands in fifty kitchens. | 11 +++-
