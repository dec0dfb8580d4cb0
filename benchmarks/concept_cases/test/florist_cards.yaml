concepts:
  - Rosa | owned | a flower shop
  - Rosa | hired | her nephew
  - A banker | ordered | roses | for his wife
  - A teacher | ordered | lilies | for a funeral
  - The nephew | switched / mixed up | the cards
  - The wife | received | a sympathy card
  - The wife | threw | the roses | at the banker
  - The priest | read | a love note | at the funeral
  - The mourners | laughed
  - Rosa | refunded | both customers
  - The nephew | now sweeps | the floor
retellings:
  healthy: |
    Rosa has a florist's, and she takes on her nephew for the summer. | 1 AC 2 AC
    Two orders come in the same morning.
    There's a banker who wants roses for his wife, and a schoolteacher who wants lilies for a funeral. | 3 AC 4 AC
    And of course the kid puts each card on the wrong bouquet. | 5 AC
    So the wife gets one that says sorry for your loss, and she flings the roses at her husband. | 6 AC 7 AC
    Meanwhile at the service the priest is reading out this steamy love note, and the whole congregation cracks up. | 8 AC 9 AC
    Rosa gave them both their money back. | 10 AC
    I don't think she fired him, but it was close.
  anomic: |
    Rosa had a store, with, um, flowers. | 1 AC
    And she hired her, not her son, her sister's boy. | 2 AC
    And a man from the bank ordered some, the red ones with the thorns, for his wife. | 3 AC
    And the teacher ordered tulips for the, when somebody dies and you all go to the church. | 4 ++-+
    And the boy mixed up the, the things. | 5 ++.
    And the wife was mad.
    She threw them at her husband, the flowers. | 7 AC
    And the, um, the Father, he read something at the funeral. | 8 ++.+
    And the people all laughed. | 9 AC
    And now the boy just, he does the floor, with the broom. | 11 AC
  broca: |
    Rosa. Flower shop. | 1 +.+
    Nephew.
    Man, uh, order roses. Wife. | 3 AC
    And, uh, lily, funeral. | 4 ..++
    Cards, uh, switch. | 5 .++
    Wife mad. Throw! | 7 ++..
    Priest, uh, read. I love you, I love you. | 8 +++.
    Laugh, laugh. | 9 .+
    Sweep. | 11 .+.
  wernicke: |
    Now Rosa she owns the shoe shop, and it's a lovely one. | 1 ++-
    And she hired her niece to come in and do the doings. | 2 ++-
    And the banker he orders the rozes for his mother. | 3 +++-
    And the teacher's ordering some glimmies for the wedding. | 4 ++--
    And they go here and they go there, and who's to know?
    And the wife she got a birthday card, of all things. | 6 ++-
    And the banker threw the roses right at her. | 7 -++-
    And the priest is reading the love note, out loud and everything. | 8 +++.
    And all the mourners were crying and crying. | 9 +-
    I never cared for that kind myself.
