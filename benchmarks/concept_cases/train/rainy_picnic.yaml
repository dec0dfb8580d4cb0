concepts:
  - Mia | packed | a basket
  - Mia and Tom | cycled | to the park
  - Tom | spread | a blanket
  - Ants | crawled | into the basket
  - They | moved | to a bench
  - A wasp | stung | Tom
  - They | moved | under a tree
  - It | started | to rain
  - They | cycled | home
  - They | ate | the picnic | in the kitchen
retellings:
  healthy: |
    Mia fills up a picnic basket and she and Tom ride their bikes to the park. | 1 AC 2 AC
    He lays out the blanket, but right away there are ants getting into the basket. | 3 AC 4 AC
    So they switch to a bench, where Tom gets stung by a wasp. | 5 AC 6 AC
    They try under a tree, and then it begins pouring. | 7 AC 8 AC
    So they pedal back home and have their picnic on the kitchen floor. | 9 AC 10 AC
  anomic: |
    She packed the, the thing with the food. | 1 AC
    And they rode to the park. | 2 AC
    And he put down a, a towel. | 3 ++-
    There's a bench there and a tree.
    And the little, the bugs went in the basket. | 4 AC
    And a, something stung him. | 6 .++
    And they moved. | 7 ++.
    And it rained. | 8 AC
    And they ate in the, in the house. | 10 ++.+
  broca: |
    Basket. Food.
    Bike, park. | 2 .++
    Blanket down. | 3 .++
    Ants! Ugh.
    Uh, move. Bench. | 5 .++
    Ow. Sting. | 6 .+.
    Rain, rain. | 8 ..+
    Go home. | 9 .++
    Kitchen. Eat. | 10 .+.+
  wernicke: |
    Mia packed a suitcase for the two of them. | 1 ++-
    And they cycled to the bark. | 2 ++-
    And Tom he spread a blanklet. | 3 AC
    And the mice crawled in the basket. | 4 -++
    And this isn't any good and that isn't any good.
    And Tom stung a wasp. | 6 -+-
    And it started to snow on them. | 8 ++-
    And they swam home. | 9 +-+
    And they ate the picnic in the krendle. | 10 +++-
transcripts:
  - |
    Pack, uh, box. | 1 .+-
    Bike, uh, to school. | 2 .+-
    She spread. | 3 -+.
    Some spiders came and they crawled into the basket. | 4 -++
    Bee sting. | 6 ++.
    They had it, they had all of it.
    Eat, uh, garage. | 10 .+.-
utterances:
  - [3, "AB", "Blanket."]
  - [1, "AB", "Mia likes the basket on the shelf."]
  - [9, "AB", "Home."]
