concepts:
  - Priya | had | a ticket | to Glasgow
  - Priya | stopped | for coffee
  - Priya | missed | the first train
  - Priya | waited | on the platform
  - An old man | dropped | his cane
  - Priya | picked up | the cane
  - The man | told | Priya | about his wife
  - Priya | missed | the second train
  - The man's son | drove | Priya | to Glasgow
  - Priya | married | the son
retellings:
  healthy: |
    Priya was booked on a train up to Glasgow. | 1 AC
    But she went to grab a coffee and it pulled out without her. | 2 AC 3 AC
    While she's hanging around on the platform, an elderly gentleman lets his walking stick fall, and she gets it for him. | 4 AC 5 AC 6 AC
    He starts telling her all about his late wife. | 7 AC
    And she's so wrapped up in it that she misses the next one as well. | 8 AC
    So his son gives her a lift all the way to Glasgow. | 9 AC
    And he's now her husband. | 10 AC
  anomic: |
    She had a ticket to go to, um, some place. | 1 +++.
    And she stopped for something to drink. | 2 ++.
    And she missed it, the train. | 3 AC
    And there was a man and he dropped his, what you walk with. | 5 AC
    And she picked it up. | 6 AC
    And he talked and talked. | 7 ++..
    And the boy, his son, he drove her. | 9 +++.
    And they got, you know, in the church, married. | 10 AC
  broca: |
    Ticket. Glasgow. | 1 ..++
    Coffee.
    Miss train. | 3 .++
    Wait, wait. | 4 .+.
    Old man, uh, cane, drop. | 5 AC
    Talk, wife. | 7 .+.+
    Again! Miss again. | 8 .++
    Son, uh, car, drive. | 9 ++..
    Love.
  wernicke: |
    She had a ticket to London, this one did. | 1 +++-
    And he stopped for some coffee. | 2 -++
    And she caught the first train. | 3 +-+
    And it's always something with those people, they never tell you.
    And the old man he dropped his hat. | 5 ++-
    And she's sprelling up the cane. | 6 +-+
    And he told her about his wipe, his wife. | 7 AC
    And the man's daughter drove her to Glasgow. | 9 -+++
    And she married the old man. | 10 ++-
