concepts:
  - The shoemaker | was | poor
  - The shoemaker | cut | his last leather
  - The shoemaker | went | to bed
  - The shoemaker | found | a pair of shoes | on the bench
  - A rich lady | bought | the shoes
  - The shoemaker | bought | more leather
  - The shoemaker and his wife | hid | behind a curtain
  - Two elves | sewed | the shoes
  - The wife | sewed | clothes | for the elves
  - The elves | danced
  - The elves | never came back
retellings:
  healthy: |
    There's a cobbler who's down to his last penny. | 1 AC
    He cuts out the one piece of leather he has left and turns in for the night. | 2 AC 3 AC
    In the morning there's a finished pair of shoes sitting on his workbench. | 4 AC
    He sells them to a wealthy woman, and with that he can get more leather. | 5 AC 6 AC
    This keeps happening, so one night he and the wife stay up and watch. | 7 ++.
    And it's two little elves stitching the shoes together. | 8 AC
    So she makes them tiny outfits. | 9 AC
    And they put them on and dance around, and that's the last anyone sees of them. | 10 AC 11 AC
  anomic: |
    The man who makes shoes, he didn't have any money. | 1 AC
    And he cut the, the material, the stuff. | 2 ++.
    And he went to sleep. | 3 AC
    And he found some shoes. | 4 +++.
    And somebody bought them. | 5 .++
    And they hid behind the, the thing. | 7 ++.
    And the little men, they made the shoes. | 8 AC
    And she made some things for them. | 9 ++.+
    And they liked it.
  broca: |
    Shoe man. Poor. | 1 AC
    Cut. | 2 .+.
    Bed.
    Morning, uh, shoes! Wow.
    Lady buy. | 5 ++.
    Hide, curtain. | 7 .++
    Elf, two elf, sew. | 8 ++.
    Wife, uh, clothes. | 9 +.+.
    Dance, dance. | 10 .+
    Gone. | 11 .+
  wernicke: |
    Now the shoemaker he was rich, very much so. | 1 ++-
    And he's cutting his last feather. | 2 ++-
    And he found a pair of gloves on the bench. | 4 ++-+
    And they were real good ones, you don't get them like that.
    And a rich lady she stole the shoes. | 5 +-+
    And they hid behind the curtin. | 7 AC
    And two mice were sewing the shoes. | 8 -++
    And the elves sewed clothes for the wife. | 9 -++-
    And they came back all the time. | 11 +-
