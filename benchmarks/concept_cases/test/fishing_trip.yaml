concepts:
  - Grandpa took Leo to the lake.
  - They rowed a boat to the middle.
  - Leo caught an old boot.
  - Grandpa laughed.
  - Leo caught a big fish.
  - The fish pulled Leo into the water.
  - Grandpa rescued Leo.
  - The fish escaped.
  - They rowed back to the shore.
  - Grandpa bought a fish at the market.
  - Grandma cooked the fish.
retellings:
  healthy: |
    so Leo's grandfather brings him out to the lake for the day | 1 AC
    they row the boat out to the middle | 2 AC
    and the first thing Leo reels in is an old boot which cracks Grandpa up | 3 AC 4 AC
    but then he hooks a huge fish | 5 AC
    and it yanks him right into the lake | 6 AC
    Grandpa has to fish him out and the big one gets away | 7 AC 8 AC
    so they head back to shore | 9 AC
    and on the way home Grandpa picks up a fish at the market | 10 AC
    and Grandma fries it up and never knows the difference | 11 AC
  anomic: |
    the grandpa and the boy they went to the lake | 1 AC
    and they were in the um the boat
    and the boy caught a a shoe | 3 AC
    and then he caught a big um you know what they are | 5 AI
    and it pulled him in | 6 AC
    and grandpa saved him | 7 AC
    and the fish got away | 8 AC
    so he bought one at the at the place | 10 AI
    and grandma cooked it | 11 AC
  broca: |
    grandpa boy uh lake | 1 AI
    row row | 2 AI
    uh catch boot | 3 AI
    funny
    big fish
    pull uh water | 6 AI
    splash
    fish gone | 8 AC
    uh store buy fish | 10 AI
    grandma cook | 11 AI
  wernicke: |
    well grandpa took the little fellow to the mountain | 1 IC
    and they're going along in it the way you do
    and Leo caught an old hat of all things | 3 IC
    and grandpa he was crying and crying | 4 IC
    and then he caught a great big fitch | 5 AC
    and I used to go every Saturday with my brother
    and the fish pulled him into the wobber | 6 AC
    and the bird got away | 8 IC
    and grandpa sold a fish at the market | 10 IC
    and she did the rest of it
