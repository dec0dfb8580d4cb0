concepts:
  - A family / they | drove / went | to the beach / to the seaside
  - The boy / the son / Sam | built / made | a sandcastle / a castle
  - The father / dad | fell asleep / napped / slept
  - The girl / the daughter | buried / covered | the father / dad | in sand
  - A seagull / a bird | stole / took / grabbed | a sandwich / the food
  - The mother / mom | chased / ran after / shooed | the seagull / the bird
  - A wave / the water / the tide | destroyed / washed away / knocked down | the sandcastle / the castle
  - The boy / the son / Sam | cried / was upset
  - The wave / the water | woke / soaked | the father / dad
  - The father / dad | built / made | a bigger castle / a new castle
  - The family / they | drove / went | home
retellings:
  healthy: |
    the family heads down to the shore for the day | 1 AC
    the little boy's working on a sandcastle and dad's conked out on his towel | 2 AC 3 AC
    so the daughter buries him up to his neck in sand | 4 AC
    a gull swoops down and makes off with a sandwich and mom goes tearing after it | 5 AC 6 AC
    then the tide comes in and wipes out the castle | 7 AC
    the boy's bawling | 8 AC
    and the same wave wakes dad up | 9 AC
    so to make up for it he builds an even bigger one | 10 AC
    and they go home sunburned | 11 AC
  anomic: |
    they went to the to the ocean | 1 AC
    and the boy made a um a house in the sand | 2 AC
    and the dad is sleeping | 3 AC
    and a bird took the the thing they were eating | 5 AC
    and the mother is running | 6 ++.
    and the water came and knocked it down the castle | 7 AC
    and he's crying | 8 AC
    and the dad made a um another | 10 AC
    and that's all
  broca: |
    beach
    boy uh castle | 2 +.+
    daddy sleep | 3 AC
    girl uh sand sand | 4 +..+
    bird uh eat sandwich | 5 AC
    shoo shoo | 6 .+.
    uh wave
    castle gone | 7 ..+
    cry | 8 .+
    go home | 11 .++
  wernicke: |
    they all drove to the bank for the day of it | 1 ++-
    and the boy he built a sandcaster a real nice one | 2 AC
    and the mother fell asleep right there | 3 -+
    and this one's putting it on and putting it on
    and a squirrel stole the sandwich | 5 -++
    and they don't care they'll take anything
    and the wind destroyed the castle | 7 -++
    and the boy was mooping | 8 +-
    and the father built a bigger boat | 10 ++-
    and then they drove on home | 11 AC
