concepts:
  - Agnes | retired | from surgery
  - Agnes | felt | useless / bored
  - A tornado | destroyed | the next town
  - Agnes | found | a torn teddy bear | in the rubble
  - Agnes | stitched | the bear
  - Her husband | put up | posters
  - A little boy | claimed | the bear
  - Other children | brought | their toys | to Agnes
  - Her husband | turned | the garage | into a workshop
  - Agnes | stitched | a rabbit | for an old man
  - Agnes | charges | nothing
retellings:
  healthy: |
    Agnes had been a surgeon, and when she retired from that she felt like she was no good to anyone. | 1 AC 2 AC
    Then a tornado flattened the neighboring town, and she went over to help. | 3 AC
    And in all the debris she spotted a teddy bear, ripped wide open. | 4 AC
    She sewed it up, beautifully of course, and her husband stuck flyers up all around. | 5 AC 6 AC
    And a small boy came forward and said that's mine. | 7 AC
    Word got out, and other kids started turning up at her door with their toys. | 8 AC
    So the husband converted the garage to a workshop. | 9 AC
    It's not just children either, she mended a stuffed rabbit for a man of ninety. | 10 AC
    And she won't take a penny. | 11 AC
  anomic: |
    She was a doctor, the kind that cuts, and she retired. | 1 AC
    And she didn't know what to do with herself, she was bored. | 2 AC
    And a, a hurricane wrecked the town. | 3 -++
    And she found a bear, a toy one, all torn. | 4 +++.
    And she, with the needle and thread, she fixed it. | 5 AC
    And her husband put up some, um, some things. | 6 ++.
    And a little boy came and got it, it was his. | 7 AC
    And the other kids brought their stuff. | 8 ++..
    And he made the, where the car goes, into a, a, hm. | 9 +++.
    And it's free, she doesn't charge. | 11 AC
  broca: |
    Agnes, uh, retire. | 1 ++.
    Bored. | 2 ..+
    Tor-nado. Town, gone. | 3 AC
    Find teddy. | 4 .++.
    Sew, sew. | 5 .+.
    Boy. Mine! Mine! | 7 ++.
    Kids bring toy. | 8 +++.
    Husband, uh, uh. No.
    Old man, uh, cat. Sew. | 10 .+-+
    No money. Free. | 11 ..+
  wernicke: |
    She retired from the grocery where she did the operations. | 1 ++-
    And she felt so useless, sitting and sitting. | 2 AC
    And a tomato destroyed the next town, the whole of it. | 3 -++
    And she found a torn-up teddy bear in the bubble. | 4 +++-
    And she skritched the bear all up the middle. | 5 +-+
    And her wife put up the posters. | 6 -++
    And here they all come with this one and that one, can you do mine.
    And the husband turned the garbage into a workshop. | 9 ++-+
    And she stitched a rabbit for an old woman. | 10 +++-
    And I think that's about the size of it.
