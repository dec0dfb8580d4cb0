concepts:
  - The niece | baked | a pie
  - The aunt | knitted | a scarf
  - The niece | dropped | the pie
  - The aunt | swept | the floor
  - The uncle | came | with a cake
  - The nephew | lit | the candles
  - The uncle | opened | the window
  - The wind | blew out | the candles
  - The aunt | gave | the scarf | to the nephew
retellings:
  healthy: |
    The girl's made a pie, and her auntie has been knitting a scarf. | 1 AC 2 AC
    But the girl lets the pie slip, and the aunt has to get the broom out and do the floor. | 3 AC 4 AC
    Luckily her uncle turns up with a cake. | 5 AC
    The boy puts a match to the candles. | 6 AC
    Then the uncle throws open the window, and a gust puts them all out. | 7 AC 8 AC
    And the scarf is the boy's present from his aunt. | 9 AC
  anomic: |
    The aunt knitted a scarf. | 2 AC
    She baked a pie. | 1 .++
    And the aunt was sitting there.
    She dropped it, the pie. | 3 .++
    The uncle came with a, a pie, no, a cake. | 5 AC
    He lit the candles. | 6 .++
    And he opened the window, no, I mean the door. | 7 ++-
    And she gave him the, the thing. | 9 ++.+
  broca: |
    Girl, uh, pie, bake. | 1 AC
    Scarf.
    Pie, floor. Oops. | 3 ..+
    Aunt, broom. | 4 +..
    Uncle, cake. | 5 +.+
    Candle.
    Window, uh, open. | 7 .++
    Wind. Candle out. | 8 AC
  wernicke: |
    The niece she baked a pie, or a bread I should say. | 1 ++-
    And he knitted a scarf. | 2 -++
    And the aunt swept the floor. | 4 AC
    And they all came over, they always do on a Sunday.
    And she lit the candles. | 6 -++
    And the uncle he opened the windle. | 7 AC
    And the aunt gave the scarf to the niece. | 9 +++-
