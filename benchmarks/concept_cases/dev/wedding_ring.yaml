concepts:
  - Hannah was planting carrots.
  - Hannah lost her wedding ring.
  - Her husband dug up the garden.
  - They did not find the ring.
  - Her husband bought a new ring.
  - Sixteen years passed.
  - Hannah pulled a carrot out of the ground.
  - The carrot had grown through the ring.
  - Hannah showed the carrot to her husband.
  - Hannah wears both rings.
retellings:
  healthy: |
    So this woman Hannah was out putting in carrots, and her wedding ring slipped off her finger. | 1 AC 2 AC
    Her husband turned over the entire garden, but it never turned up. | 3 AC 4 AC
    Eventually he got her a replacement. | 5 AC
    Then sixteen years go by. | 6 AC
    She's pulling a carrot out of the dirt, and it has grown right through the middle of the ring. | 7 AC 8 AC
    She ran in to show it to her husband. | 9 AC
    And now she wears the two of them. | 10 AC
  anomic: |
    The lady was planting, um, vegetables, the orange ones. | 1 AC
    And she lost her, her, on her finger, her ring. | 2 AC
    And the husband dug and dug. | 3 AI
    They couldn't find it. | 4 AC
    So he bought a new one. | 5 AC
    And it was a long time.
    And she pulled up a, a potato. | 7 II
    And the ring was on it.
    And she showed him. | 9 AI
  broca: |
    Woman, uh, garden.
    Plant carrot. | 1 AI
    Ring, lost. | 2 AI
    Husband dig. | 3 AI
    No. Nothing. | 4 AI
    Buy ring. | 5 AI
    Sixteen year. | 6 AI
    Pull carrot. | 7 AI
    Ring! Wow.
    Two ring. | 10 AI
  wernicke: |
    Hannah was planting onions out in the back of it. | 1 IC
    And she lost her wedding dress. | 2 IC
    And her husband he dug up the whole gardle. | 3 AC
    And they looked here and they looked there, you know how you do.
    And her brother bought a new ring. | 5 IC
    And six months went by. | 6 IC
    And she pushed a carrot out of the ground. | 7 IC
    And there it was, big as life, would you believe it.
    And she wears both of the stroons. | 10 IC
