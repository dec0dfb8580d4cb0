concepts:
  - Nadia | planned | a party | for her husband / for Glen
  - Nadia | invited | his friends
  - Nadia | baked | a cake
  - The guests | hid | behind the sofa
  - Glen / the husband | missed | his train
  - The guests | waited | for three hours
  - The guests | ate | the cake
  - The guests | fell asleep
  - Glen | came home | at midnight
  - Glen | turned on | the light
  - Glen | woke | the guests
  - Everyone | ordered | pizza
retellings:
  healthy: |
    So Nadia is organising a surprise party for her husband. | 1 AC
    She's asked all his buddies over and she's made a cake. | 2 AC 3 AC
    Everybody crouches down behind the couch. | 4 AC
    But he doesn't make his train, so they're stuck there waiting for three whole hours. | 5 AC 6 AC
    They get hungry and polish off the cake, and one after another they doze off. | 7 AC 8 AC
    He finally walks in the door at twelve at night, flips the light on, and he's the one who surprises them. | 9 AC 10 AC
    And they all send out for pizza. | 12 AC
  anomic: |
    The wife was planning a party. | 1 +++.
    She invited the, the people. | 2 ++.
    And she baked a, um, with candles on it. | 3 AC
    And they hid behind the, what you sit on, the long one. | 4 AC
    And the husband missed it. | 5 ++.
    And they waited and waited. | 6 ++.
    And they ate it, the cake. | 7 AC
    And they went to sleep. | 8 AC
    And he came home. | 9 ++.
    And he woke them up. | 11 AC
  broca: |
    Party. Husband. | 1 ..++
    Bake cake. | 3 .++
    Hide, uh, sofa. | 4 .++
    Train, uh, miss. | 5 .++
    Wait, wait. Three hour. | 6 .++
    Sleep. | 8 .+
    Midnight.
    Light on. | 10 .++
    Pizza. Yeah.
  wernicke: |
    She was planning a wedding for her husband. | 1 ++-+
    And she invited all his enemies. | 2 ++-
    And she baked a kape, a lovely one. | 3 AC
    And the guests hid behind the curtain. | 4 ++-
    And Glen he caught his train. | 5 +-+
    And they waited for three weeks. | 6 ++-
    I never did care for that sort of a do.
    And the dog ate the cake. | 7 -++
    And he came home at noon. | 9 ++-
    And everyone ordered the glastin. | 12 ++-
