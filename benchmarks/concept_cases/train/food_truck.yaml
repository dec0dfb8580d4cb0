concepts:
  - Two sisters | bought | an old van
  - The sisters | painted | the van | yellow
  - They | cooked | their grandmother's recipes
  - Nobody | came | on the first day
  - The older sister | wanted | to quit
  - The younger sister | gave | tacos | to some builders
  - The builders | told | their friends
  - A line | formed | around the block
  - The van | broke down
  - The builders | repaired | the van
  - The sisters | opened | a restaurant
retellings:
  healthy: |
    These two sisters pick up a beat-up van, give it a coat of yellow paint, and start making the dishes their grandma used to make. | 1 AC 2 AC 3 AC
    Opening day they don't get a single customer, and the elder one is ready to pack it in. | 4 AC 5 AC
    But her kid sister hands out free tacos at a construction site. | 6 AC
    The workers spread the word to their buddies, and soon people are queuing round the block. | 7 AC 8 AC
    When the engine dies, it's those same guys who fix it. | 9 AC 10 AC
    Today they have a proper restaurant. | 11 AC
  anomic: |
    Two girls, sisters, they bought a, a truck. | 1 AC
    And they painted it, some color. | 2 +++.
    And they cooked. | 3 ++.
    And nobody came. | 4 ++.
    And the one wanted to stop. | 5 AC
    And she gave some food to the men. | 6 ++.+
    And it broke. | 9 AC
    And the men fixed it. | 10 AC
    And they opened a, a place. | 11 ++.
  broca: |
    Sister, two. Van. | 1 +.+
    Paint, yellow. | 2 .+.+
    Cook. Grandma. | 3 .++
    Nobody.
    Taco, free.
    Long line. | 8 +..
    Van broke. | 9 AC
    Fix. | 10 .+.
    Restaurant.
  wernicke: |
    Two brothers bought an old van. | 1 -++
    And they painted the van purple. | 2 +++-
    And everybody came on the first day. | 4 -++
    And you've got to eat, don't you, everybody does.
    And the younger sister gave tacos to some soldiers. | 6 +++-
    And the builders told their friends. | 7 AC
    And the fan broke down. | 9 -+
    And the builders they wrecked the van. | 10 +-+
    And they opened a restrunt. | 11 AC
