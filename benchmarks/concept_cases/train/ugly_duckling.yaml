concepts:
  - A duck sat on her eggs.
  - A gray chick hatched from the biggest egg.
  - The other ducklings teased the chick.
  - The chick ran away from the farm.
  - An old woman took the chick into her cottage.
  - Her cat scratched the chick.
  - The chick froze in the pond.
  - A farmer rescued the chick.
  - The chick saw some swans.
  - The chick looked at his reflection.
  - The chick had become a swan.
  - The swans welcomed him.
retellings:
  healthy: |
    a mother duck is sitting on her nest of eggs | 1 AC
    and the largest one finally cracks and out comes this big gray thing | 2 AC
    and his brothers and sisters all make fun of him | 3 AC
    so he leaves the farm | 4 AC
    he stays with an old lady in her cottage for a while but the cat claws him | 5 AC 6 AC
    and in the winter he gets stuck in the ice on the pond | 7 AC
    and would have died if a farmer hadn't pulled him out | 8 AC
    come spring he spots these beautiful swans | 9 AC
    and he catches sight of himself in the water and he's a swan too | 10 AC 11 AC
    and that's why you shouldn't judge by looks
  anomic: |
    the duck was sitting on the um the round things | 1 AI
    and a gray one came out | 2 AI
    and the others were mean to him they laughed at him | 3 AC
    and he ran away | 4 AI
    and there was a lady and a um a pet
    and it was very cold
    and the man with the farm saved him | 8 AC
    and he saw the um the big white ones with the long necks | 9 AC
    and he looked | 10 AI
    and he turned into one of those um | 11 AI
  broca: |
    duck uh sit egg | 1 AC
    ugly ugly
    tease | 3 AI
    uh run away | 4 AI
    cat scratch | 6 AI
    cold
    farmer uh save | 8 AI
    swan
    uh baby swan now | 11 AI
    happy
  wernicke: |
    the chicken is sitting on her eggs all nice | 1 IC
    and a green chick hatched out of the biggest egg | 2 IC
    and the other ones they're all praising the chick | 3 IC
    and he ran away from the factory | 4 IC
    and that's a long way to go for anybody
    and her dog scratched him | 6 IC
    and he froze in the plunnet | 7 IC
    and a farmer he rescued it | 8 AC
    and he had become a swam a swan | 11 AC
    and they all do that when the time comes
