concepts:
  - text: Get a pot.
    elements: [Get, a pot]
    alternatives:
      - [find, take, buy, need, use, grab]
      - [a container, a planter, a cup]
  - text: Get the seeds.
    elements: [Get, the seeds]
    alternatives:
      - [buy, take, need, open, have]
      - [a seed, the packet, the bulbs]
  - text: Fill the pot with soil.
    elements: [Fill, the pot, with soil]
    alternatives:
      - [put, pour, add]
      - [it, the container, in the pot]
      - [dirt, earth, compost]
  - text: Make a hole in the soil.
    elements: [Make, a hole]
    alternatives:
      - [dig, poke, push]
      - [a dent, a little space]
  - text: Put the seed in the hole.
    elements: [Put, the seed, in the hole]
    alternatives:
      - [drop, place, plant, stick]
      - [it, them, the bulb]
      - [in, in the dirt, in the soil, in the pot]
  - text: Cover the seed.
    elements: [Cover, the seed]
    alternatives:
      - [bury, close up, pat down]
      - [it, them, the hole]
  - text: Water the soil.
    elements: [Water, the soil]
    alternatives:
      - [wet, sprinkle, pour water on]
      - [it, them, the seed, the plant]
  - text: Set the pot in the sun.
    elements: [Set, the pot, in the sun]
    alternatives:
      - [put, place, leave]
      - [it, the plant]
      - [by the window, outside, in the light]
utterances: []
transcripts:
  - |
    well you you need a pot and some seeds | 1 AC 2 AC
    and you put the the dirt in the pot | 3 AC
    and then I I poke a hole with my finger | 4 AC
    and drop the seed in and cover it up | 5 AC 6 AC
    and then you water it | 7 AC
    and wait
  - |
    um dirt
    um dig hole | 4 AC
    and um seed
    and um cover | 6 AI
    and um sun
    grow grow
  - |
    oh my I used to have a big garden
    you get the the thing
    and you fill it with the with sand | 3 IC
    and you put the the little ones in the hole | 5 AI
    and you put it in the in the window | 8 AC
    and it's pretty
  - |
    first I go to the store and buy the the sheeds | 2 AC
    and I get a pot out of the garage | 1 AC
    and plant them | 5 AI
    and then I I put it in the closet no no in the sun | 8 AC
