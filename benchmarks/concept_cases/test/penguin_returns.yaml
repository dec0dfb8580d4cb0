concepts:
  - Joao | found | a penguin | on the beach
  - The penguin | was covered | in oil
  - Joao | washed | the penguin
  - Joao | fed | the penguin | sardines
  - Joao | took | the penguin | to an island
  - The penguin | followed | Joao | home
  - The penguin | left | in February
  - The penguin | came back / returned | in June
  - A scientist | put | a tag | on the penguin
  - The penguin | bit | the scientist
  - The penguin | visits | Joao | every year
retellings:
  healthy: |
    This old fisherman in Brazil, Joao, came across a penguin lying on the sand, all coated in oil. | 1 AC 2 AC
    He cleaned it up and got it eating sardines out of his hand. | 3 AC 4 AC
    When it was strong again he rowed it out to an island, but it swam right back to the house behind him. | 5 AC 6 AC
    It did finally take off, in February, and he figured that was that. | 7 AC
    But come June, there it was again. | 8 AC
    A biologist tagged it to make sure it's the same bird, and got bitten for her trouble. | 9 AC 10 AC
    Apparently only he can touch it.
    And it comes to see him every single year. | 11 AC
  anomic: |
    The man found a, a bird, black and white, it waddles, on the beach. | 1 AC
    And it had, um, mud all over it. | 2 ++-
    So he gave it a bath. | 3 AC
    And he fed it those little fish that come in the can. | 4 AC
    And he took it out to a, a place. | 5 +++.
    But it followed him. | 6 +++.
    And then it left, in, January, February, in February. | 7 AC
    And it came back. | 8 ++.
    And a lady put a thing on it. | 9 .+.+
    And it bit her. | 10 AC
    Pelican? No. I'll think of it tonight.
  broca: |
    Beach. Pen-gin. Find. | 1 .+++
    Oil. Yuck.
    Man wash. | 3 ++.
    Feed, uh, fish. Sardine. | 4 .+.+
    Boat. Bye bye.
    No! Follow home. | 6 .+.+
    Uh, go away. | 7 .+.
    July, come back. | 8 .+-
    Bite! | 10 .+.
    Every year, visit. Friend. | 11 .+.+
  wernicke: |
    Well he found a pumpkin on the beach, a live one. | 1 ++-+
    And it was all covered in oil, the poor little fellow. | 2 AC
    So he watched it and watched it with the soap. | 3 +-+
    And he fed him the sardoons. | 4 AC
    And out they go and in they come, he wouldn't have it any other.
    And he followed the penguin home. | 6 -+-+
    And it left on Friday. | 7 ++-
    And the scientist put a flag on the penguin, for the numbers. | 9 ++-+
    And it kissed the scientist, ouch, she says. | 10 +-+
    And it visits him every year, which is more than my son does. | 11 AC
