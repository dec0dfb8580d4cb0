concepts:
  - A burglar | broke | into a furniture store
  - The burglar | emptied | the cash register
  - The burglar | drank | the manager's whiskey
  - The burglar | lay down | on a bed
  - The burglar | fell asleep / dozed off
  - The cleaner | heard | snoring
  - The cleaner | tied | his shoelaces | together
  - The cleaner | called | the manager
  - The burglar | tripped | over a rug
  - The police | took | the burglar | to the station
  - The manager | used | the story | in an advertisement
  - The store | sold | a hundred beds
retellings:
  healthy: |
    This has to be the world's worst burglar.
    He breaks into a furniture store and cleans out the till. | 1 AC 2 AC
    Then he helps himself to the manager's scotch, stretches out on one of the beds, and conks out. | 3 AC 4 AC 5 AC
    In the morning the cleaning lady hears somebody snoring. | 6 AC
    She ties his laces together and gets the manager on the phone. | 7 AC 8 AC
    So when he tries to run he trips. | 9 ++.
    The police haul him off. | 10 +++.
    And the manager put the whole story in an ad, you know, so comfortable you can't leave, and they sold a hundred beds. | 11 AC 12 AC
  anomic: |
    A robber broke in a store, where they have couches and tables and that. | 1 AC
    And he took everything out of the, the cash thing, the register. | 2 AC
    And he drank some, um, stuff. | 3 ++.
    And he laid down on a table, no, not a table, a bed. | 4 AC
    And he went to sleep. | 5 AC
    And the lady that cleans, she heard him, um, my husband does it, it's awful. | 6 ++.
    And she tied his, his socks together. | 7 ++-+
    And the police took him to the, their place. | 10 +++.
    And they sold a lot of beds. | 12 AC
  broca: |
    Break in. Store. | 1 .++
    Money, money.
    Drink, uh, whiskey. | 3 .++
    Bed.
    Sleep. | 5 .+
    Lady, uh, hear. Snore. | 6 AC
    Shoe, uh, lace. Tie. | 7 .++.
    Trip. Boom. | 9 .+.
    Police, uh, station. | 10 +..+
    Hundred bed. Sell. | 12 .++
  wernicke: |
    Well the burglar he broke into the grocery store, in the night of it. | 1 ++-
    And he filled up the cash register, every bit. | 2 +-+
    And he drank the manager's whiskers, and he liked it fine. | 3 ++-
    And then he's laying down on the bed and he falls asleep, just as nice. | 4 AC 5 AC
    I don't get much of that in here, with all the coming and going.
    And the cleaner she hears the snorling, snoring. | 6 AC
    And she plimmed his shoelaces together. | 7 +-++
    And she tripped over the rug. | 9 -++
    And the manager had a good idea for himself, and that's how you do it.
    And the store sold a hundred breads. | 12 ++-
