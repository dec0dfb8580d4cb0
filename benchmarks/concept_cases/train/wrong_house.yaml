concepts:
  - Two painters | came | to Elm Street
  - The number | had fallen | off the door
  - The painters | painted | the wrong house | pink
  - The owner | was | on vacation
  - The neighbor | waited | for the painters
  - The owner | returned | on Sunday
  - The owner | drove | past her house
  - The painters | offered | to repaint it
  - The owner | liked | the color
  - The neighbor | hired | another firm
retellings:
  healthy: |
    A couple of decorators show up on Elm Street. | 1 AC
    One of the house numbers has dropped off the door, so they do the wrong place, in pink. | 2 AC 3 AC
    The woman who lives there is away on holiday, and next door's sitting around expecting them. | 4 AC 5 AC
    She gets back Sunday and goes right by her own house without recognizing it. | 6 AC 7 AC
    They say they'll do it over, but it turns out she's rather fond of pink. | 8 AC 9 AC
  anomic: |
    The men came, to paint. | 1 ++.
    And the, the three or whatever fell off. | 2 ++.
    And they painted the wrong one blue, no, pink. | 3 AC
    And the lady was away, at the beach or something. | 4 AC
    And she came back on Sunday, or Monday, Monday it was. | 6 ++-
    And she liked it. | 9 AC
    And he got some other people. | 10 .++
  broca: |
    Painter, two.
    Number, uh, fall. | 2 ++.
    Wrong house! Pink. | 3 ..++
    Lady, vacation. | 4 AC
    Wait, wait. | 5 .+.
    Sunday.
    Like it. | 9 .++
  wernicke: |
    Two plumbers came to Elm Street. | 1 -++
    And the number had fallen off the door. | 2 AC
    And they painted the wrong horse pink. | 3 ++-+
    And that's a lot of work to go to for nothing.
    And the owner was on probation. | 4 ++-
    And she drove past her house. | 7 AC
    And the owner hated the color. | 9 +-+
    And the neighbor he hired another frem. | 10 AC
