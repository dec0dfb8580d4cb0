concepts:
  - Finn | was | an Irish giant
  - Finn | built | a stone path / a causeway | to Scotland
  - Finn | saw | a much bigger giant
  - Finn | ran | home
  - His wife | dressed | Finn | as a baby
  - The wife | hid | an iron pan | in a loaf
  - The Scottish giant | came | to the house
  - The Scottish giant | broke | his teeth
  - The Scottish giant | saw | the huge baby
  - The Scottish giant | ran | home
  - The Scottish giant | tore up | the path
retellings:
  healthy: |
    Finn McCool was a giant over in Ireland, and he laid a road of stones across the sea to Scotland, looking for a fight. | 1 AC 2 AC
    Only when he gets a look at the other fella, he's twice his size, so Finn legs it home. | 3 AC 4 AC
    The wife's the brains of the operation.
    She puts Finn in a bonnet and gets him up like a baby, and she bakes an iron griddle into the bread. | 5 AC 6 AC
    The Scotsman arrives at the door, takes a bite and cracks his teeth. | 7 AC 8 AC
    Then he sees the size of the baby and thinks, what must the father be like? | 9 AC
    And he flees back to Scotland, ripping up the causeway as he goes. | 10 AC 11 AC
  anomic: |
    Finn was a, a very big, a giant. | 1 AC
    And he built a, a way to walk, out of rocks, over to England. | 2 +++-
    And he saw the other one, and he was bigger. | 3 AC
    So he ran home. | 4 AC
    And his wife dressed him up like a, a little, in the crib. | 5 AC
    And she put something in the bread. | 6 ++.+
    And the big one broke his, um, his, these here. | 8 ++.
    And he got scared.
    And he ran. | 10 ++.
    And you can still go see it, my cousin went.
  broca: |
    Finn. Giant. | 1 +.+
    Build, uh, rock, rock, road. | 2 .++.
    Uh oh. Big. Big one.
    Finn run home. | 4 AC
    Wife, uh, dress. Baby. | 5 ++.+
    Bread, uh, pan. Inside. | 6 ..++
    Teef. Break. | 8 .++
    Look, uh, baby. Big baby! | 9 .++
    Run, run. | 10 .+.
    Funny.
  wernicke: |
    Finn was an Irish gentry, a giant, a great big one. | 1 AC
    And he built a stone bath all the way to Scotland. | 2 ++-+
    And he saw a much smaller giant and it scared the life out of him. | 3 ++-
    And his sister dressed him up as a baby with the ribbons on. | 5 -+++
    And she's got the morkle hid in the loaf, you see. | 6 ++-+
    And the Scotch giant comes to the house, is he in, is he out, is he in. | 7 AC
    And he brushed his teeth on it. | 8 +-+
    And it was all a big to-do about who was whose.
    And he tore up the paper behind him. | 11 ++-
