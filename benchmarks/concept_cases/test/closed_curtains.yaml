concepts:
  - Mrs Adams | opened | her curtains | every morning
  - Mrs Adams | waved | to the paperboy
  - The curtains | stayed | closed | on Monday
  - The paperboy | knocked | on her door
  - The paperboy | heard | a groan / a moan
  - The paperboy | fetched | his mother
  - His mother | found | a key | under a flowerpot
  - Mrs Adams | had fallen | down the stairs
  - His mother | called | an ambulance
  - The paperboy | fed | her cat | for two weeks
  - Mrs Adams | knitted | a sweater | for the paperboy
retellings:
  healthy: |
    Every morning, like clockwork, Mrs. Adams would pull back her curtains and give the paperboy a wave. | 1 AC 2 AC
    But one Monday the drapes were still drawn. | 3 AC
    He thought that was odd, so he knocked at the door, and he could hear someone moaning. | 4 AC 5 AC
    He ran and got his mom, and she found the spare key under a plant pot. | 6 AC 7 AC
    The poor woman had taken a tumble down the stairs. | 8 AC
    So the mom phoned for an ambulance. | 9 AC
    He fed the cat while she was away, and afterwards she knit him a sweater. | 10 +++. 11 AC
  anomic: |
    The old lady opened her, the cloth on the windows, every morning. | 1 AC
    And she waved to the, the mailman. | 2 ++-
    And one day they stayed shut, the curtains. | 3 +++.
    And the boy knocked. | 4 ++.
    And he heard a, a something. | 5 ++.
    And he went and got his mother. | 6 AC
    And she found the key under the, um, the rug. | 7 +++-
    And the lady fell down the, the steps. | 8 AC
    And the mother called the, oh, the, it's a long word. | 9 ++.
    And the lady made him a, with the needles and the wool, a sweater. | 11 AC
  broca: |
    Lady, uh, wave. Boy. | 2 AC
    Monday. Curtain, uh, close. | 3 +.++
    Knock, knock. | 4 .+.
    Uh, get Mom. | 6 .++
    Key. Pot, flower pot. | 7 ..++
    Lady fall. Stair. | 8 AC
    Me, same. Kitchen. Stroke.
    Call, uh, nine one one. | 9 .++
    Boy, uh, dog. Feed. | 10 ++-.
    Sweater.
  wernicke: |
    She opened up her curtains every evening, first thing when she got up. | 1 +++-
    And it was hello and hello, the same as always.
    And the curtains stayed closed on the Monday. | 3 AC
    So the paperboy he's knocking on the floor, let me in. | 4 ++-
    And he heard a grindle in there, a low one. | 5 ++-
    And he fetched his wife to come and see. | 6 ++-
    And she found a key under the flowerpot, where everybody has it. | 7 AC
    And the lady had flown down the stairs, all the way to the bottom. | 8 +-+
    And they came and did all the necessary.
    And he fed her cat for two years. | 10 +++-
