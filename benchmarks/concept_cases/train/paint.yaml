concepts:
  - text: A/the man was on a ladder.
    elements: [A/the man, was, on a ladder]
    alternatives:
      - [he, the father, the painter, the guy]
      - [is, stands, climbs, is up]
      - [on the steps, up high]
  - text: The man was painting the house.
    elements: [The man, was painting, the house]
    alternatives:
      - [he, the father, the painter]
      - [paints, is working on, is fixing]
      - [the wall, the garage, it]
  - text: The dog was chasing a squirrel.
    elements: [The dog, was chasing, a squirrel]
    alternatives:
      - [it, he, the puppy]
      - [runs after, is after, barks at, goes after]
      - [an animal, a chipmunk]
  - text: The dog ran into the ladder.
    elements: [The dog, ran into, the ladder]
    alternatives:
      - [it, he, the puppy]
      - [hit, bumped, knocked over, went under]
      - [it, the steps]
  - text: The paint spilled on a/the woman's/neighbor's car.
    elements: [The paint, spilled, on the car]
    alternatives:
      - [it, the bucket, the can]
      - [fell, went, landed, splashed, is all over]
      - [on the hood, on the windshield, on her vehicle]
  - text: The woman was sitting in the car.
    elements: [The woman, was sitting]
    alternatives:
      - [she, the lady, the neighbor, the driver]
      - [sits, is waiting, is in the car, is parked]
  - text: The woman was shocked.
    elements: [The woman, was, shocked]
    alternatives:
      - [she, the lady, the neighbor, the driver]
      - [is, looks, gets]
      - [surprised, startled, upset, mad, angry]
  - text: The woman looked up at the man.
    elements: [The woman, looked, up at the man]
    alternatives:
      - [she, the lady, the neighbor]
      - [stares, yells, points, gets out to look]
      - [up, at him, at the painter, at the ladder]
utterances: []
transcripts:
  - |
    well this fellow's up on a on a ladder and he's painting | 1 AC 2 AI
    and here comes a dog
    and he's after a a squirrel I think it is | 3 AC
    and he he hits the ladder | 4 AC
    and the paint goes all over the the lady's car | 5 AC
    and she's sitting in there | 6 AC
    and she looks up to see who did it | 8 AC
  - |
    man paint house | 2 AC
    and um dog um run
    um ladder boom
    and um car
    oh my
    paint um car | 5 AI
    lady um mad | 7 AC
  - |
    he's he's doing the the house
    and the the cat is chasing the the little one | 3 II
    and it it fell | 5 AI
    and it's on the the truck no the car
    and she says what in the world
    and she's she's looking | 8 AI
    I don't know
  - |
    there's a man and there's a dog and there's a car
    and he has a a brush
    and the dog is is there
    and uh it's a mess
    and the woman is is sitting in the the chair no | 6 AC
    and she's gonna have to wash it
    he's in trouble
  - |
    The guy is painting his his horse [: house] [* p:w]. | 2 AC
    The dog he he knock the the latter down. | 4 AC
    And the bucket is is falling. | 5 AC
    And it lands right on the windshield. | 5 AC
    The man is surprised, I mean the woman is surprised. | 7 AC
