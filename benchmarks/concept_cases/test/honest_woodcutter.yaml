concepts:
  - A woodcutter | dropped | his axe | into the river
  - The woodcutter | wept / cried
  - A goddess | rose | from the water
  - The goddess | offered | a golden axe
  - The woodcutter | refused | the golden axe
  - The goddess | brought up | his old axe
  - The goddess | rewarded | the woodcutter | with both axes
  - The woodcutter | told | his neighbour
  - The neighbour | threw | his axe | into the river
  - The neighbour | claimed | the golden axe
  - The goddess | disappeared
  - The neighbour | went home | with nothing
retellings:
  healthy: |
    A woodcutter's working by the river and his axe slips out of his hands into the water. | 1 AC
    It's his whole living, so he sits down and sobs. | 2 AC
    Up out of the river comes a goddess, and she holds out an axe made of gold. | 3 AC 4 AC
    He says, no, I can't take that, it isn't mine. | 5 AC
    So she fetches up his rusty old one, and because he's been honest she lets him have the pair of them. | 6 AC 7 AC
    Well, the man next door gets wind of this, and he goes and chucks his own axe in the river on purpose. | 9 AC
    And when she shows him the gold one he says, yep, that's mine. | 10 AC
    And she just vanishes, and he goes home empty-handed. | 11 AC 12 AC
  anomic: |
    The man dropped his, for chopping wood, in the river. | 1 AC
    And he was crying. | 2 AC
    And a lady, a magic lady, came up out of the water. | 3 AC
    And she offered him a gold, um, a gold saw. | 4 ++-
    And he wouldn't take it. | 5 AC
    And she gave him both of them, for being so, um, not lying. | 7 AC
    And he told his, his, the fellow. | 8 ++.
    And the neighbour, that's the word, he threw his in. | 9 +++.
    And he lied.
    And he went home and he didn't have anything. | 12 AC
  broca: |
    Man, chop, chop.
    Axe, uh, drop. River. | 1 .+++
    Cry. | 2 .+
    Lady, uh, water. | 3 +.+
    Gold axe? No, no. Not mine. | 4 ..+ 5 .++
    Old axe. Yes!
    Give, uh, two. Two axe. | 7 .+.+
    Neighbour, uh, throw. | 9 ++..
    Gold, mine, mine! | 10 .++
    Lady gone. | 11 AC
    Home. Nothing. | 12 .++
  wernicke: |
    The woodpecker dropped his axe in the river, right down to the bottom. | 1 -+++
    And he laughed and laughed, he felt so bad. | 2 +-
    And the goddess comes up from the water, all dripping with it. | 3 AC
    And she offers him a golden ox. | 4 ++-
    And he says well I don't know, I'd have to ask at the desk.
    And she brought up his old axe, the regular. | 6 AC
    And he told his neighbour all about the situation. | 8 AC
    And the neighbour threw his tasket in the oven. | 9 ++--
    And the neighbour went home with everything, the poor fool. | 12 ++-
    So that's what you get for it.
