concepts:
  - Ruth | invited | twelve relatives | for Thanksgiving
  - Ruth | stuffed | the turkey
  - Her oven | broke / stopped working
  - Her husband | carried | the turkey | next door
  - The Patels | roasted | the turkey
  - Her daughter | carried | the pies | across the street
  - A student | baked | the pies
  - The student | could not afford | a ticket home
  - Ruth | invited | the neighbours | to dinner
  - The men | set up | tables | in the garage
  - The Patels | brought | a curry
  - The grandmother | ate | three helpings
retellings:
  healthy: |
    Ruth's having a dozen family members over for Thanksgiving. | 1 AC
    She's just got the bird stuffed when the oven conks out. | 2 AC 3 AC
    So her husband runs the turkey next door, and the Patels cook it in theirs. | 4 AC 5 AC
    Her daughter takes the pies over the road, where a college kid bakes them. | 6 AC 7 AC
    He's on his own because he didn't have the money for the fare home. | 8 AC
    So Ruth asks all the neighbors to come eat with them, and the guys put up tables in the garage. | 9 AC 10 AC
    The Patels bring a curry along, and Grandma, who's never had it before, goes back for thirds. | 11 AC 12 AC
  anomic: |
    She invited all the family, twelve of them, for, um, Christmas. | 1 +++-
    And she stuffed the, the big bird, gobble gobble. | 2 AC
    And the, the thing quit working. | 3 .+
    So the husband took the turkey next door. | 4 AC
    And those people cooked it. | 5 AC
    And the daughter took the, um, the cakes across the street. | 6 ++-+
    And there was a young man there, all by himself.
    And she asked all the neighbors to come. | 9 +++.
    And the men put up tables in the, where the car goes. | 10 AC
    And the next door people brought some, it's spicy, oh, I can't think. | 11 ++.
  broca: |
    Thanksgiving. Turkey.
    Oven, uh, broke. | 3 AC
    Oh no.
    Husband, uh, next door. | 4 +..+
    Cook turkey. | 5 .++
    Pie, uh, student. Bake. | 7 AC
    Invite. Neighbor, all. | 9 .++.
    Table, uh, garage. | 10 ..++
    Grandma eat, eat. Two, no, three. | 12 AC
  wernicke: |
    She invited twelve elephants for the Thanksgiving, all on her side. | 1 ++-+
    And she's stuffing the chicken with all the stuffings. | 2 ++-
    And the icebox broke, cold as a stone. | 3 -+
    And her husband carried the turkey next door under his arm. | 4 AC
    And they were running this way and that way with the one and the other one.
    And the student he baked the ties. | 7 ++-
    He couldn't afford a ticket home, they're so dear now. | 8 AC
    And the men set up the tables in the garbage. | 10 +++-
    And the Patels brought a nice hot murrick. | 11 ++-
    And the grandfather ate three helpings and so would I. | 12 -++
