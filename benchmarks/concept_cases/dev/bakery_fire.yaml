concepts:
  - Omar | owned | a small bakery
  - Omar | forgot | the bread | in the oven
  - The kitchen | caught fire
  - A neighbour | smelled | the smoke
  - The neighbour | called | the fire brigade
  - The firefighters | put out | the fire
  - Omar | lost | everything
  - The customers | collected | money
  - The customers | painted | the walls
  - Omar | bought | a new oven
  - Omar | reopened | the bakery
  - Omar | gave | free bread | to everyone
retellings:
  healthy: |
    It's a news story about a man called Omar who ran a little bakery. | 1 AC
    One night he left some loaves in the oven by mistake, and the whole kitchen went up in flames. | 2 AC 3 AC
    The woman next door noticed the smell of smoke and dialed nine one one. | 4 AC 5 AC
    The firemen got the fire under control, but he was left with nothing. | 6 AC 7 AC
    So his regulars raised a bunch of money for him, and they even came and repainted the place. | 8 AC 9 AC
    He was able to get a new oven and open up again. | 10 AC 11 ++.
    And on the first day he handed out bread to everybody for free. | 12 AC
  anomic: |
    Omar, he had a, a store for bread. | 1 AC
    And he forgot it in the, in the, the hot thing. | 2 +++.
    And there was a fire. | 3 .+
    And somebody called the fire department. | 5 .++
    And they put it out. | 6 AC
    And the people, the ones who buy there, they got some money together. | 8 AC
    And he bought a new, um, refrigerator. No. | 10 ++-
    And he opened the bakery again. | 11 AC
    That was nice.
  broca: |
    Man, uh, bakery. | 1 +.+
    Bread, oven, forget. | 2 .+++
    Fire! Kitchen. | 3 AC
    Smoke.
    Uh, lady call. | 5 ++.
    Fireman, water. | 6 +..
    All gone. | 7 .++
    People, uh, money. | 8 +.+
    Paint. | 9 .+.
    Open. Free bread. | 11 .+. 12 ..+.
  wernicke: |
    Omar he owned a small library, and it was a good one too. | 1 ++-
    And he forgot the bread in the car. | 2 +++-
    And the kitchen caught a cold, it was terrible. | 3 +-
    And the neighbour she smelled the smoke and she did what she had to. | 4 AC
    And the policemen put out the fire. | 6 -++
    And it's a shame, it's a crying shame, when you work so hard.
    And the customers they collected the mandries for him. | 8 ++-
    And they washed the walls. | 9 +-+
    And he gave everybody some of it. | 12 ++.+
