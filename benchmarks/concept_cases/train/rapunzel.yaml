concepts:
  - A man | stole | lettuce | from a witch's garden
  - The witch | took | his baby
  - The witch | locked | Rapunzel | in a tower
  - Rapunzel | let down | her hair
  - A prince | heard | Rapunzel | singing
  - The prince | climbed | the tower
  - The witch | cut off | the hair
  - The prince | fell | into thorns
  - The prince | became | blind
  - Rapunzel | found | the prince | in the desert
  - Her tears | healed | his eyes
retellings:
  healthy: |
    A man gets caught swiping greens out of the witch's garden, and the price is that she gets his newborn. | 1 AC 2 AC
    She keeps the girl shut away in a tower with no door. | 3 AC
    The only way in is when Rapunzel lowers her braid. | 4 AC
    A prince riding by hears her voice, and he goes up too. | 5 AC 6 ++.
    When the witch finds out she chops the braid off. | 7 AC
    He lands in a briar patch and loses his sight. | 8 AC 9 AC
    Years later she comes upon him, and she cries, and that cures his eyes. | 10 +++. 11 AC
  anomic: |
    The man took some, some vegetable. | 1 ++..
    And the witch took the baby. | 2 AC
    And she put her in a, a tall, tall building. | 3 AC
    And she let her hair down. | 4 AC
    And he heard her. | 5 +++.
    And she cut it off. | 7 AC
    And he fell in the, the stickers. | 8 AC
    And he couldn't see. | 9 AC
    And then it was better.
  broca: |
    Witch, uh, take baby. | 2 AC
    Tower.
    Long hair. Long, long.
    Prince climb. | 6 ++.
    Cut. Snip. | 7 .+.
    Fall, uh, thorn. | 8 .++
    Blind. | 9 ..+
    Tear, uh, eye, better. | 11 AC
  wernicke: |
    The man he stole a letter from the witch's garden. | 1 ++-+
    And the witch took his money. | 2 ++-
    And she locked her in a towel. | 3 +++-
    And it's a long way up there and a long way down.
    And a prince heard her singing. | 5 AC
    And the king climbed the tower. | 6 -++
    And the witch combed the hair. | 7 +-+
    And he became deaf. | 9 ++-
    And her tears they healed his ears. | 11 ++-
