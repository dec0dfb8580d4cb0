concepts:
  - A bus | got stuck | in the snow
  - The driver | called | for help
  - The passengers | were | cold
  - A farmer | came | with a tractor
  - The farmer | took | the passengers | to his house
  - His wife | baked | bread
  - A student | played | the piano
  - A woman | went | into labor
  - A vet | delivered | the baby
  - The plow | cleared | the road
  - The mother | named | the baby | after the vet
retellings:
  healthy: |
    a coach is stranded in a snowdrift out in the country | 1 AC
    the driver radios for someone to come and everybody on board is freezing | 2 AC 3 AC
    then a local farmer pulls up on his tractor and brings them all back to the farmhouse | 4 AC 5 AC
    his wife's got bread in the oven and some college kid is at the piano | 6 AC 7 AC
    and in the middle of all this one woman's contractions start | 8 AC
    the only medical person there is a veterinarian so he's the one who delivers it | 9 AC
    and she gives the baby his name | 11 AC
  anomic: |
    the bus was stuck in the white stuff the snow | 1 AC
    and the man called | 2 ++.
    and the people were cold | 3 AC
    and a farmer came with a big um machine | 4 ++.
    and he took them home with him | 5 AC
    and she baked something | 6 ++.
    and one of them played the the keys the piano | 7 .++
    and the doctor for animals he got the baby out | 9 AC
    and it was a boy I think
  broca: |
    bus stuck | 1 ++.
    snow snow
    cold | 3 ..+
    farmer uh tractor | 4 +.+
    wife bake bread | 6 AC
    piano
    baby baby coming | 8 .++
    vet
    plow uh road | 10 +.+
  wernicke: |
    the train got stuck in the snow | 1 -++
    and the driver he called for help | 2 AC
    and the passengers were hot | 3 ++-
    and a farmer came with a trailer | 4 ++-
    and they had a fine time of it all of them together
    and his wife baked a cake | 6 ++-
    and a student played the gillaphone | 7 ++-
    and a vet delivered the mail | 9 ++-
    and the plow blocked the road | 10 +-+
