concepts:
  - Grandma / Edna | had never flown
  - Her grandson | bought | her | a plane ticket
  - Edna | packed | a jar of jam
  - The guard | took | the jam
  - Edna | got lost | in the airport
  - A pilot | led / walked | Edna | to the gate
  - Edna | was | afraid / scared / nervous
  - Edna | held | a stranger's hand
  - Edna | looked | at the clouds
  - The plane | landed | in Sydney
  - Edna | met | her great-granddaughter / the baby
retellings:
  healthy: |
    Edna's ninety and she's never been on a plane in her life, and then her grandson treats her to a flight. | 1 AC 2 AC
    She puts a pot of her homemade jam in her bag, which of course security confiscates. | 3 AC 4 AC
    Then she can't find her way around the terminal, until a nice pilot escorts her to her gate. | 5 AC 6 AC
    At takeoff she's terrified and she's clutching the hand of some man she doesn't know. | 7 AC 8 AC
    But then she gazes out at the clouds and she loves it. | 9 AC
    They touch down in Sydney and she gets to see the new baby for the first time. | 10 AC 11 AC
  anomic: |
    The old lady never went on a, up in the air, never flew. | 1 AC
    And her grandson bought her a, um, a, oh. | 2 +++.
    And she packed some, you put it on toast, strawberry. | 3 AC
    And they took it. | 4 .++
    And she got lost. | 5 ++.
    And a man took her to the gate. | 6 .+++
    And she was scared. | 7 AC
    And she looked out. | 9 ++.
    And it landed in, it's way down there. | 10 ++.
    And she met the baby. | 11 AC
  broca: |
    Grandma. Never fly. | 1 AC
    Ticket.
    Pack jam. | 3 .++
    No! Take jam. | 4 .++
    Lost. Airport. | 5 .++
    Pilot, uh, nice.
    Scared. | 7 ..+
    Hold hand. | 8 .++
    Land. | 10 .+.
    Baby. Aw.
  wernicke: |
    Well Edna she had always flown. | 1 +-
    And her nephew bought her a plane ticket. | 2 -+++
    And she packed a jar of pickles. | 3 ++-
    And the guard he took the jamp. | 4 AC
    And she got lost in the forest. | 5 ++-
    They make those places so you can't tell one end from the other.
    And she held a stranger's foot. | 8 ++-
    And she looked at the crowds. | 9 ++-
    And the plane crashed in Sydney. | 10 +-+
    And she met her grandmother. | 11 ++-
