concepts:
  - Heavy rain flooded the road.
  - A driver ignored the sign.
  - The car stalled in the water.
  - The driver climbed onto the roof.
  - A teenager saw the driver.
  - The teenager fetched a rope.
  - The teenager tied the rope to a tree.
  - The driver reached the bank.
  - The river swept the car away.
  - The mayor gave the teenager a medal.
retellings:
  healthy: |
    After a huge downpour the road is under water. | 1 AC
    There's a warning sign, but this man pays no attention and drives on in, and his engine dies halfway. | 2 AC 3 AC
    He scrambles up on top of the car. | 4 AC
    A high school kid spots him, runs for a rope and lashes it round a tree. | 5 AC 6 AC 7 AC
    The guy makes it to dry land just as the current carries the car off. | 8 AC 9 AC
    The boy was later decorated by the mayor. | 10 AC
  anomic: |
    It rained a lot and the road was all water. | 1 AC
    And the man didn't look at the, the thing. | 2 AI
    And the car stopped. | 3 AI
    And the man got up on the, on top, the roof. | 4 AC
    And a boy saw him. | 5 AC
    And he got a, a long, you tie it. | 6 AI
    And he tied it to a pole, no, a tree. | 7 AC
    And the boy got a, a thing from them. | 10 AI
  broca: |
    Rain, rain. Road, flood. | 1 AC
    Sign.
    Car, water. | 3 AI
    Man, roof. | 4 AI
    Boy, rope. | 6 AI
    Tie, uh, tree. | 7 AI
    Safe.
    Car gone. | 9 AI
    Medal.
  wernicke: |
    The heavy rain flooded the road, the room I mean. | 1 IC
    And the driver obeyed the sign. | 2 IC
    And the cart stalled in the water. | 3 IC
    And it comes right up to here on you, it's terrible.
    And the teenager fetched a robe. | 6 IC
    And he tied the rope to the tree. | 7 AC
    And the river swept the cow away. | 9 IC
    And the mayor gave him a fondrel. | 10 IC
