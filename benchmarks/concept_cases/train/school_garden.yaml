concepts:
  - The school | had | an empty lot
  - The janitor | cleared | the trash
  - The children | planted | tomatoes
  - The children | planted | sunflowers
  - Vandals | trampled | the plants
  - A girl | saw | the vandals
  - The janitor | invited | the vandals | to help
  - The vandals | built | a fence
  - The children | sold | the tomatoes
  - The school | bought | a greenhouse
retellings:
  healthy: |
    There was this vacant piece of land belonging to the school. | 1 AC
    The caretaker hauled away all the garbage, and the kids put in tomatoes and sunflowers. | 2 AC 3 AC 4 AC
    Then one night some teenagers came and stomped all over everything that was growing. | 5 AC
    A little girl had seen who it was. | 6 AC
    But instead of calling the police, the janitor asked them to pitch in. | 7 AC
    And they ended up putting a fence around it. | 8 AC
    The money from the tomatoes paid for a greenhouse. | 10 .++
  anomic: |
    At the school there was a place with nothing on it. | 1 AC
    And the man cleaned it up, the junk. | 2 AC
    And they planted the red ones, for salad, tomatoes. | 3 AC
    And they planted those, those other ones. | 4 ++.
    And some bad boys stepped on them. | 5 AC
    And he asked them. | 7 +++.
    And they built a, a, it goes around. | 8 ++.
    And the children sold them. | 9 AC
  broca: |
    School.
    Trash, uh, clean. | 2 .++
    Kids plant, uh, tomato. | 3 AC
    Sunflower.
    Bad boy. Stomp. | 5 ++.
    Girl see. | 6 ++.
    Build fence. | 8 .++
    Sell. Money. | 9 .+.
    Good.
  wernicke: |
    The church had an empty lot there. | 1 -++
    And the janitor he cleared off the snow. | 2 ++-
    And the children are planting potatoes. | 3 ++-
    And they grow up and they grow up, if you give them a chance.
    And the vandals watered the plants. | 5 +-+
    And a boy saw the vandals. | 6 -++
    And they built a fents, a good strong one. | 8 AC
    And the school bought a greenhouse with it. | 10 AC
    I was in school till the eighth grade.
