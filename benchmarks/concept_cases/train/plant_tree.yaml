concepts:
  - Choose / pick | a sunny spot
  - Dig | a hole
  - Take | the tree | out of the pot
  - Put / place | the tree | in the hole
  - Fill | the hole | with soil / with dirt
  - Press / stamp | the soil | down
  - Hammer / drive | a stake | into the ground
  - Tie | the tree | to the stake
  - Water | the tree
retellings:
  healthy: |
    You want to find somewhere that gets plenty of sun, and then you get your spade and make a good deep hole. | 1 AC 2 AC
    Ease the sapling out of its container and stand it in the hole. | 3 AC 4 AC
    Shovel the earth back into the hole and tread it down firmly. | 5 AC 6 AC
    It's a good idea to bang a post into the ground and fasten the trunk to it. | 7 AC 8 AC
    And then give it a good soak. | 9 AC
  anomic: |
    you pick a place | 1 +.
    and you dig a a you dig it | 2 +.
    and you take the tree out | 3 ++.
    and put it in the hole | 4 AC
    and you fill it with the the brown stuff the dirt | 5 AC
    and you tie it to the thing | 8 ++.
    and you give it water | 9 AC
  broca: |
    Sun.
    Dig. Dig hole. | 2 AC
    Tree in. | 4 .+.
    Dirt, uh, fill. | 5 +.+
    Stamp. | 6 +..
    Tie tree. | 8 ++.
    Water, water. | 9 +.
  wernicke: |
    You choose a shady spot for it. | 1 +-
    And you dig a tunnel. | 2 +-
    And you take the tree out of the pan. | 3 ++-
    And you put the bush in the hole. | 4 +-+
    And you fill the hole with sugar. | 5 ++-
    My father used to do all of that.
    And you hammer a snake into the ground. | 7 +-+
    And you marn the tree to the stake. | 8 -++
    And you water the tree. | 9 AC
