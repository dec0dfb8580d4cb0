concepts:
  - Andre | grew up | in foster homes
  - Andre | washed | dishes | in a diner
  - The owner | let | Andre | sleep upstairs
  - The cook | quit | one morning
  - Andre | made | the breakfast
  - The customers | loved | his omelets
  - The owner | paid | for cooking school
  - The owner | got | cancer
  - Andre | came back | to run the diner
  - Andre | hires | foster children
retellings:
  healthy: |
    Andre spent his childhood in foster care, and his first job was as a dishwasher at a diner. | 1 AC 2 AC
    The owner gave him a room over the place. | 3 AC
    One morning the cook walked out, so Andre did the breakfasts, and people raved about his omelets. | 4 AC 5 AC 6 AC
    The owner put him through culinary school. | 7 AC
    Years later, when she was diagnosed with cancer, he returned and took the place over. | 8 AC 9 AC
    And he makes a point of giving jobs to kids from foster care. | 10 AC
  anomic: |
    He grew up with, not his own family, different ones. | 1 AC
    And he washed the, the plates. | 2 +++.
    And the cook left. | 4 ++.
    And he made the, the morning food. | 5 AC
    And they loved it. | 6 ++.
    And she paid for it. | 7 ++.
    And she got sick. | 8 ++.
    And he came back. | 9 ++.
  broca: |
    Boy. Foster. | 1 +.+
    Wash dish. | 2 .++.
    Cook quit. | 4 ++.
    Egg, uh, good, good.
    School. Pay. | 7 .++
    Cancer.
    Come back. | 9 .+.
    Nice man.
  wernicke: |
    Andre he grew up in funeral homes. | 1 ++-
    And he washed the cars in a diner. | 2 ++-+
    And the cook quit one morning. | 4 AC
    And she made the breakfast. | 5 -++
    And the customers hated his omelets. | 6 +-+
    And you have to get up early for that kind of work.
    And the owner paid for driving school. | 7 ++-
    And he fires the foster children. | 10 +-+
