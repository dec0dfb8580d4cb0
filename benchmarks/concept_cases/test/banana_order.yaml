concepts:
  - Tomas | started | work | at a grocery
  - The grocer | asked | for ten boxes of bananas
  - Tomas | typed | an extra zero
  - A truck | delivered | a hundred boxes
  - The boxes | blocked | the sidewalk
  - The supplier | would not take back | the bananas
  - Tomas | sold | bananas | to the school
  - Tomas | sold | bananas | to the zoo
  - The rest | turned | brown
  - His grandmother | baked | banana bread
  - Customers | lined up / queued | around the block
  - The grocer | made | a profit
  - The grocer | promoted | Tomas
retellings:
  healthy: |
    Tomas has just started a job at a grocery store. | 1 AC
    The grocer tells him to get ten cases of bananas, and he keys in one zero too many. | 2 AC 3 AC
    So a truck drops off a hundred cases, and you can't even get down the sidewalk for them. | 4 AC 5 AC
    The wholesaler refuses to take them back. | 6 AC
    He manages to sell some to the school and some to the zoo, but what's left is going brown. | 7 AC 8 AC 9 AC
    So his grandma makes banana bread, and people are lined up around the block for it. | 10 AC 11 AC
    The grocer actually comes out ahead, and Tomas gets a promotion. | 12 AC 13 .++
  anomic: |
    The boy started working at the, the food store. | 1 AC
    And the boss wanted ten boxes of, the long yellow ones, bananas. | 2 AC
    And the boy typed it, um, he typed the wrong thing. | 3 ++.
    And the truck brought a thousand boxes. | 4 ++-
    And they were everywhere.
    So he sold some to the, where the kids go to learn. | 7 AC
    And he sold some to the, oh, the other place. | 8 +++.
    And the rest got brown. | 9 AC
    And his mother, his grandmother I mean, she baked something. | 10 ++.
    And the boss made money. | 12 AC
  broca: |
    Tomas. New job. Store. | 1 +.++
    Banana. Ten.
    Type, uh, zero. Oops. | 3 .++
    Truck. Hundred! Hundred box. | 4 +.+
    Sell, uh, school. | 7 .+.+
    Sell zoo. Monkey. | 8 .+.+
    Brown. Yuck.
    Grandma bake. Bread. | 10 AC
    Line up. Long, long. | 11 .+.
    Boss happy.
  wernicke: |
    Thomas started his work at the garage, first day. | 1 +++-
    And the grocer asks for ten boxes of bandanas. | 2 ++-
    And he goes tip tip tip, and one more than that.
    And the truck delivered a hundred boxes, I never saw so many. | 4 AC
    And the boxes were blocking up the chimney. | 5 ++-
    And the supplier took them all back, no sir, he says. | 6 +-+
    So he bought the bananas to the zoo. | 8 +-++
    And the rest of them turned blue, like they do. | 9 ++-
    And his grandfather baked the banana bread. | 10 -++
    And it was wonderful for the ones that had it and the ones that came after.
    And the grocer permoted him. | 13 AC
