concepts:
  - Priya | served | coffee | at a kiosk
  - Coins | vanished / went missing | from the tip jar
  - The owner | suspected | Priya
  - Priya | suspected | the window cleaner
  - Priya | sprinkled | flour | on the counter
  - Tiny footprints | appeared | in the flour
  - A magpie | flew off | with a coin
  - The window cleaner | climbed | his ladder
  - The nest | was full | of coins
  - The owner | gave | Priya | a raise
  - Priya | put | a lid | on the jar
retellings:
  healthy: |
    Priya works at a little kiosk, serving coffee, and change keeps disappearing out of the tip jar. | 1 AC 2 AC
    Her boss thinks it's her, and she thinks it's the guy who washes the windows. | 3 AC 4 AC
    So she dusts the counter with flour. | 5 AC
    And next thing, there are these teeny little tracks in it. | 6 AC
    And then they actually see a magpie take off with a quarter. | 7 AC
    The window washer goes up his ladder, and the nest is just stuffed with coins. | 8 AC 9 AC
    The boss is embarrassed and bumps up her pay. | 10 AC
    And now she keeps a lid on the jar. | 11 AC
  anomic: |
    The girl, she served coffee. | 1 +++.
    And the money was going missing from the, the, where you leave the tips. | 2 AC
    And the boss thought it was her. | 3 AC
    So she put some, um, sugar, sprinkled it on the counter. | 5 ++-+
    And there were little feet, little marks from feet. | 6 ++.
    And it was a bird, a black and white one, it flew away with one of the coins. | 7 AC
    And the window man went up the, the, um. | 8 ++.
    And the bird's, its house, was full of them, the coins. | 9 AC
    And she put a thing on the jar. | 11 ++.+
  broca: |
    Girl, coffee. | 1 +.+.
    Tip jar. Coin gone. | 2 AC
    Boss, uh, hmm.
    Flour. Counter. | 5 ..++
    Feet. Tiny.
    Crow! Fly. Coin. | 7 -++
    Ladder, uh, climb. | 8 .++
    Nest full. | 9 ++.
    Lid.
  wernicke: |
    She's serving the coffee at the kiosk there, Preena, Priya. | 1 AC
    And the corns keep vanishing out of the tip jar. | 2 -++
    And this one thinks so and that one thinks so, and nobody knows which.
    And Priya suspected the vacuum cleaner. | 4 ++-
    And he sprinkled the flour on the floor. | 5 -++-
    And a squirrel flew off with a coin, big as life. | 7 -++
    They'll do that, we had them at the lake.
    And the nest was full of eggs. | 9 ++-
    And the owner gave Priya a blaze, a braze, a drace. | 10 +++-
    And that shut that up.
