concepts:
  - Tina wanted short hair.
  - Her mother said no.
  - Tina took the kitchen scissors.
  - Tina cut her own hair.
  - Tina cut her brother's hair.
  - Tina hid the hair under the bed.
  - The children wore hats at dinner.
  - The father removed the hats.
  - The mother screamed.
  - A hairdresser fixed the damage.
retellings:
  healthy: |
    Tina's dying to have her hair short, but Mom won't allow it. | 1 AC 2 AC
    So she sneaks the scissors out of the kitchen drawer and gives herself a trim. | 3 AC 4 AC
    Then she does her little brother's too, and shoves the clippings under the bed. | 5 AC 6 AC
    They both come to the supper table with hats on. | 7 AC
    Dad pulls them off, and Mom lets out a shriek. | 8 AC 9 AC
    It takes a trip to the salon to put it right. | 10 AC
  anomic: |
    The girl wanted it short, her hair. | 1 AC
    And the mom said no. | 2 AC
    And she got the, what you cut with. | 3 AC
    And she cut it. | 4 AC
    And she did the boy. | 5 AI
    And she hid it under the, um. | 6 AI
    And they had things on their heads. | 7 AI
    And she yelled, the mother. | 9 AC
  broca: |
    Girl, hair.
    Mom, no. | 2 AC
    Scissors.
    Cut, cut. | 4 AI
    Brother too. | 5 AI
    Hat, dinner. | 7 AI
    Mom scream. | 9 AC
  wernicke: |
    Tina she wanted long hair. | 1 IC
    And her mother said yes. | 2 IC
    And she took the kitchen knives. | 3 IC
    And it grows back, it always does, mine did.
    And she cut her sister's hair. | 5 IC
    And she hid the hair under the bed. | 6 AC
    And the father removed the cats. | 8 IC
    And the hairdresser she fixed the dammish. | 10 AC
