concepts:
  - A fisherman | watched | seal women | dancing
  - The fisherman | stole | a sealskin
  - The fisherman | locked | the skin | in a chest
  - The seal woman | became | his wife
  - The couple | had | two children
  - The wife | longed for / missed | the sea
  - The fisherman | forgot | his key
  - The daughter | opened | the chest
  - The wife | put on | the skin
  - The wife | dived | into the sea
  - A seal | brings | fish | to the children
retellings:
  healthy: |
    One night a fisherman sees the selkies dancing on the beach, they're seals that turn into women. | 1 AC
    And he pinches one of their skins and keeps it under lock and key in a trunk. | 2 AC 3 AC
    So she's stuck on land, and she ends up marrying him, and they have a boy and a girl. | 4 AC 5 AC
    But she's always pining for the sea. | 6 AC
    Then one morning he goes off without his key, and the wee girl gets the trunk open. | 7 AC 8 AC
    And the mother slips into her skin and she's straight into the waves. | 9 AC 10 AC
    And they say there's a seal that still leaves fish on the rocks for those children. | 11 AC
  anomic: |
    The man, he catches fish, he was watching them dance. | 1 ++.+
    And he stole the, her, what the seal has on the outside. | 2 AC
    And he locked it in a, a drawer. | 3 +++-
    And they had children, two of them. | 5 AC
    But she missed the, um. She missed it. | 6 ++.
    And one day he forgot his, for the lock, you turn it. | 7 AC
    And the sister, the, the daughter opened it up. | 8 AC
    And the wife put the thing on. | 9 ++.
    And she jumped in the ocean. | 10 AC
    And there was something about fish at the end.
  broca: |
    Seal. Lady. Dance. | 1 ..++
    Man steal. Skin. | 2 AC
    Box. Lock it. | 3 .+++
    Uh, wedding.
    Two kids. | 5 ..+
    Wife sad. Miss, uh, ocean. | 6 AC
    Key, uh, forget. | 7 .++
    Boy open. | 8 -+.
    And, uh, and, uh, wife, ocean. Splash. | 10 +.+
    Yep.
  wernicke: |
    He was a fireman and he watched the seal ladies all dancing around. | 1 -+++
    And he stole one of the skims, the skins, right out from under. | 2 AC
    And he cooked the skin in the chest so nobody'd know the difference. | 3 +-++
    And she became his mother, and they had two children. | 4 ++- 5 AC
    And it was all right for a while but it wasn't what you'd call all right.
    And he forgot his teeth that day. | 7 ++-
    And the daughter opened the chesser, the chest. | 8 AC
    And he put on the skin, the wife did, and she dived in the sea. | 9 AC 10 AC
    And the seal brings them their mail, the children, every morning. | 11 ++-+
