concepts:
  - text: Dolores Vega is a beekeeper
  - text: When she was a child, her grandfather taught her about bees
  - text: A flood destroyed most of her hives
  - text: Dolores wanted to give up
  - text: Her neighbors raised money for new hives
  - text: Despite her shyness, Dolores now teaches children at the school
  - text: She says that bees are critical to our food supply
  - text: Dolores is grateful to her town
utterances:
  - [1, AC, "Dolores keeps bees for a living"]
  - [1, AC, "this lady she's a beekeeper"]
  - [1, IC, "Dolores is a dentist"]
  - [1, AB, "Dolores had a big hat"]
  - [2, AC, "she learned about bees from her grandpa"]
  - [2, IC, "her uncle taught her about bees"]
  - [2, AI, "grandfather um teach"]
  - [2, II, "grandmother teach"]
  - [3, AC, "the flood wiped out almost all the hives"]
  - [3, IC, "a fire destroyed her hives"]
  - [3, AI, "flood ... hives"]
  - [3, AI, "the hives were destroyed"]
  - [3, AB, "there was a lot of honey"]
  - [4, AC, "she wanted to quit"]
  - [4, IC, "Dolores never wanted to give up"]
  - [4, AB, "Dolores wanted a sandwich"]
  - [5, AC, "the neighbors collected money so she could buy new hives"]
  - [5, AI, "neighbors raise money"]
  - [5, AI, "neighbors um money"]
  - [5, IC, "the neighbors stole money for new hives"]
  - [6, AC, "now she teaches kids at the school"]
  - [6, AI, "teach kids"]
  - [6, IC, "he teaches children at the school"]
  - [7, AC, "she said we need bees to have food"]
  - [7, AB, "she says that the weather is nice"]
  - [8, AC, "Dolores is so thankful to the town"]
  - [8, IC, "Dolores is angry at her town"]
  - [8, AI, "she is grateful"]
transcripts:
  - |
    it was about a woman who is a a beekeeper | 1 AC
    her grandpa showed her all about the bees | 2 AC
    and then there was a flood
    and it ruined the the hives | 3 AC
    and she was gonna quit | 4 AC
    but the neighbors they got some money together | 5 AI
    and that's all I remember
  - |
    um bees
    honey
    Dolores
    water water
    um hives gone | 3 AI
    sad
    um school
    teach children | 6 AI
    good
  - |
    Dolores was her name
    and her father taught her about bees | 2 IC
    my brother had bees too
    and the fire destroyed everything | 3 II
    and now she teaches the little ones over at the school | 6 AC
    she's very thankful | 8 AI
