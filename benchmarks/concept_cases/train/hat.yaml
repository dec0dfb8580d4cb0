concepts:
  - text: The woman was outside.
    elements: [The woman, was, outside]
    alternatives:
      - [she, the lady, the girl, grandma]
      - [is, walks, stands, sits]
      - [in the park, on the street, outdoors, by the lake]
  - text: The woman was wearing a hat.
    elements: [The woman, was wearing, a hat]
    alternatives:
      - [she, the lady]
      - [has, has on, shows off]
      - [a bonnet, a cap]
  - text: The wind blew the hat into the lake.
    elements: [The hat, blew, into the lake]
    alternatives:
      - [it, the bonnet, the cap]
      - [flies, goes, lands, falls, sails]
      - [in the water, in the pond, away, "off"]
  - text: A man was fishing.
    elements: [A man, was fishing]
    alternatives:
      - [he, a guy, a fisherman, a boy]
      - [has a rod, is casting, sits with a pole]
  - text: The man caught the hat.
    elements: [The man, caught, the hat]
    alternatives:
      - [he, the guy, the fisherman]
      - [hooks, gets, picks up, pulls out, reels in]
      - [it, the bonnet]
  - text: The man was surprised.
    elements: [The man, was, surprised]
    alternatives:
      - [he, the guy, the fisherman]
      - [looks, is, gets]
      - [startled, puzzled, amazed, shocked]
  - text: The man gave the hat back.
    elements: [The man, gave back, the hat]
    alternatives:
      - [he, the guy, the fisherman]
      - [returns, hands, brings, gives]
      - [it, the bonnet]
  - text: The hat was soaking wet.
    elements: [The hat, was, wet]
    alternatives:
      - [it, the bonnet]
      - [gets, is, looks]
      - [soaked, dripping, drenched, ruined]
utterances: []
transcripts:
  - |
    a lady is taking a walk in the park with her new hat on | 1 AC 2 AC
    and along comes a big wind and there goes the hat right into the pond | 3 AC
    and there's a guy sitting there fishing | 4 AC
    and instead of a fish he gets the hat | 5 AC
    and he's thinking what in the world | 6 AC
    so he gives it to her but it's all wet | 7 AC 8 AC
  - |
    um lady uh hat | 2 AI
    and uh whoosh
    uh water
    and man fishing | 4 AC
    and uh oh
    uh got it | 5 AI
    and uh here you go
    wet | 8 AI
  - |
    she has a a coat no a hat | 2 AC
    and it went in the the water | 3 AC
    and he's he's hunting | 4 IC
    and he pulled the shoe out | 5 IC
    and he looks he looks | 6 AI
    and she give it back | 7 IC
    and that's all I can say
  - |
    the first one is a woman walking down the street | 1 AC
    second one the hat is flying off | 3 AC
    third one the man has it on his on his pole | 5 AC
    and the last one he's handing the hat to the lady | 7 AC
    and she's not happy because it's dripping | 8 AC
