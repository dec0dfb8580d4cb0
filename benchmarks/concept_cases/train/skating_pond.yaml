concepts:
  - Two sisters | went skating | on a pond
  - The older sister | warned | the younger sister
  - The younger sister | skated | to the middle
  - The ice | cracked
  - The younger sister | fell | into the water
  - The older sister | shouted | for help
  - A farmer | brought | a ladder
  - The farmer | crawled | across the ice
  - The farmer | pulled | the girl | out
  - His wife | wrapped | the girl | in a blanket
  - The sisters | drank | hot chocolate
retellings:
  healthy: |
    These two sisters are out ice skating on a pond, and the big one tells the little one to stay near the edge because it isn't safe. | 1 AC 2 AC
    But the little one glides right out to the centre, the ice gives way, and in she goes, into the freezing water. | 3 AC 4 AC 5 AC
    Her big sister screams for someone to help. | 6 AC
    A farmer comes running with a ladder, inches over the ice on his belly and hauls her out. | 7 AC 8 AC 9 AC
    His wife bundles her up in a quilt, and both girls get a mug of cocoa. | 10 AC 11 AC
  anomic: |
    The two girls were skating. | 1 ++.
    And the little one went out to the middle. | 3 AC
    And it broke, the ice. | 4 AC
    And she fell in. | 5 ++.
    And the other one yelled. | 6 ++.
    And the farmer brought a, you climb on it, with the steps. | 7 AC
    And he pulled her out. | 9 AC
    And the wife wrapped her in something. | 10 +++.
    And they drank some, um, some, it's brown. | 11 ++.
  broca: |
    Skate. Pond. | 1 .++
    No, no. Careful.
    Ice crack. | 4 AC
    Fall, uh, water. | 5 .++
    Help! Help! Sister yell. | 6 AC
    Farmer, ladder. | 7 +.+
    Pull out. | 9 .+.+
    Blanket.
    Drink, uh, chocolate. | 11 .++
  wernicke: |
    The two brothers went skating on a pond. | 1 -++
    And the younger sister she skated to the corner. | 3 ++-
    And the glass cracked. | 4 -+
    And she fell into the fire. | 5 ++-
    And the older sister whispered for help. | 6 +-+
    And that's when it all got to be too much.
    And a farmer brought a lattle. | 7 AC
    And the farmer pushed the girl out. | 9 +-++
    And his wife wrapped the girl in a newspaper. | 10 +++-
    And they drank hot soup. | 11 ++-
