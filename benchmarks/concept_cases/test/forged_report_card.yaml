concepts:
  - Tina | failed | math
  - Tina | hid | her report card | in a drawer
  - Tina | forged / faked | her mother's signature
  - The teacher | noticed | a spelling mistake
  - The teacher | invited | the mother | to school
  - Tina | confessed
  - Tina | could not see | the blackboard
  - The mother | took | Tina | to an eye doctor
  - Tina | chose | purple glasses
  - The teacher | moved | Tina | to the front row
  - Tina | passed | the next test
retellings:
  healthy: |
    Tina flunked math, and she was too scared to show her report card, so she buried it in a drawer. | 1 AC 2 AC
    It had to be signed, though, so she signed her mom's name herself. | 3 AC
    Only the teacher spotted that it was misspelled. | 4 AC
    He had the mother come in to the school, and Tina owned up. | 5 AC 6 AC
    And it came out that she couldn't make out anything on the board. | 7 AC
    So her mom brought her to the optometrist, she picked out some glasses, and she got through the next test just fine. | 8 AC 9 AC 11 AC
  anomic: |
    The girl failed, um, with the numbers, adding and all that. | 1 AC
    And she hid the, the paper with her grades in the, in the closet. | 2 +++-
    And she wrote her mother's name, like it was her, but it wasn't. | 3 AC
    And the teacher noticed something. | 4 ++.
    And he asked the mother to come. | 5 +++.
    And the girl couldn't see the, the thing up there. | 7 ++.
    So the mother took her to the dentist, no, for the eyes, the eye doctor. | 8 AC
    And she picked out some green glasses. | 9 ++-
    And he moved her up to the front. | 10 AC
    And she passed. | 11 ++.
  broca: |
    Math. Uh, fail. | 1 .++
    Hide. Drawer. | 2 .+.+
    Mom name, uh, fake. | 3 .++
    Teacher. Uh oh.
    Girl, uh, no see. Board. | 7 AC
    Mom, uh, eye doctor. | 8 +..+
    Glasses.
    Test, uh, pass! | 11 .++
    Yay.
  wernicke: |
    She failed her bath, she just couldn't get the hang of the figures. | 1 ++-
    And she hid the postcard in the drawer under all the underneaths. | 2 ++-+
    And she forged her father's signature, the little dickens. | 3 ++-
    But they know, they always know, they've been to the college for it.
    And the teacher invited the mother down to the school. | 5 AC
    And he confessed the whole business, the girl did. | 6 AC
    And she couldn't see the blickford at all. | 7 ++-
    And the teacher moved her to the back row where it's better. | 10 +++-
    And she passed the next one, the next test, with flying collars. | 11 AC
