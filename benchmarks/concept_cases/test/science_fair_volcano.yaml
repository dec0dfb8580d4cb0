concepts:
  - Jamal | built | a volcano | for the science fair
  - His grandmother | painted | the volcano
  - Jamal | carried | the volcano | to the gym
  - Jamal | poured in | too much vinegar
  - The volcano | exploded / erupted
  - The foam | covered | the principal
  - The children | cheered
  - Jamal | mopped | the floor
  - A girl | won | first prize | with a robot
  - The principal | gave | a ribbon | to Jamal
retellings:
  healthy: |
    For the science fair Jamal made one of those volcanoes, and his grandma did the paint job on it. | 1 AC 2 AC
    He lugs it into the gym, and when the judges come by he dumps in way more vinegar than he should. | 3 AC 4 AC
    The thing blows sky high and the principal ends up coated in foam. | 5 AC 6 AC
    The kids go wild, naturally, they're all clapping and hooting. | 7 AC
    He had to mop the floor afterwards. | 8 AC
    First place went to some girl with a robot, but the principal was a good sport and awarded him a ribbon anyway. | 9 AC 10 AC
  anomic: |
    He made a, um, a mountain with the fire coming out the top. | 1 +++.
    And his mother painted it. | 2 -++
    And he carried it to the, the, where they play basketball. | 3 AC
    And he poured in too much of the, it's sour, um, not lemon, oh, the stuff. | 4 ++.
    And it blew up. | 5 AC
    And the bubbles went all over the, the head man of the school. | 6 AC
    And he had to, um, with the, oh, I do it at home.
    And a girl won. | 9 ++..
    But he got a, a little something from the head man. | 10 ++.+
  broca: |
    Boy, uh, make. Vol, volcano. | 1 +++.
    Grandma paint. | 2 ++.
    Uh, pour. Vinegar, too much. | 4 .++
    Explode! Boom! | 5 .+
    Principal. Oh no. Oh no.
    Kids, uh, cheer. | 7 AC
    Mop, uh, floor. | 8 .++
    Girl, uh, robot. First. | 9 +.++
    Ribbon.
  wernicke: |
    The boy he built a tornado for the science fair, a great big one. | 1 ++-+
    And his grandmother was painting the volcano all red and pretty. | 2 AC
    And he carried it over to the church where they were having it. | 3 +++-
    And he poured in too much sinnigle, way over the amount. | 4 ++-
    Well you can imagine, you don't need me to tell you.
    And the foam covered up the president, head to foot. | 6 ++-
    And the chickens all cheered. | 7 -+
    And he's mopping the ceiling, mopping and mopping. | 8 ++-
    And the principal gave him a ribbon for his trouble, so that's a good one. | 10 AC
