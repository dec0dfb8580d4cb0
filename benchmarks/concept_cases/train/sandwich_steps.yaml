concepts:
  - Get | two slices of bread
  - Take | the butter | from the fridge
  - Spread | the butter | on the bread
  - Slice | a tomato
  - Put | the tomato | on the bread
  - Put | cheese | on the tomato
  - Press | the slices | together
  - Heat | a pan
  - Fry | the sandwich
  - Cut | the sandwich | in half
retellings:
  healthy: |
    Well, first you need a couple of slices of bread. | 1 AC
    Grab the butter out of the refrigerator and butter the bread with it. | 2 AC 3 AC
    Then you cut up a tomato and lay that on the bread, and the cheese goes on top of the tomato. | 4 AC 5 AC 6 AC
    Squash the two halves together. | 7 AC
    Get a skillet nice and hot and cook the sandwich till it's golden. | 8 AC 9 AC
    I like mine with a pickle.
  anomic: |
    You get the bread, two of them. | 1 AC
    And you get the, the yellow stuff, butter. | 2 ++.
    And you spread it. | 3 ++.
    And you slice the, um, the red one. | 4 +.
    And put some cheese. | 6 ++.
    And you heat up the, the thing. | 8 +.
    And you fry it. | 9 AC
    And then you cut it in two. | 10 AC
  broca: |
    Bread. Two bread. | 1 .+
    Butter, uh, fridge. | 2 .++
    Spread. | 3 +..
    Tomato, cut. | 4 AC
    Cheese.
    Pan, uh, hot. | 8 AC
    Cut half. | 10 +.+
    Eat. Good.
  wernicke: |
    You get your two slices of cake, naturally. | 1 +-
    And take the butter from the closet. | 2 ++-
    And you spread the soap on the bread. | 3 +-+
    And you do this and that until it's right.
    And you slice a potato. | 4 +-
    And put the cheese on the tomato. | 6 AC
    And then you freeze the sandwich. | 9 -+
    And you cut the blimmich in half. | 10 +-+
