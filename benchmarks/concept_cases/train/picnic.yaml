concepts:
  - {text: A family was at the beach., elements: [A family / they / people / a couple, was / is / went / sits, at the beach / by the sea / on the sand]}
  - {text: The father was grilling hamburgers., elements: [The father / dad / the man / he, was grilling / is cooking / makes, hamburgers / meat / food / lunch]}
  - {text: The mother was reading a book under an umbrella., elements: [The mother / mom / the woman / she, was reading / looks at, a book / magazine]}
  - {text: The boy built a sandcastle., elements: [The boy / he / the son / kid, built / is making / works on, a sandcastle / castle]}
  - {text: A wave destroyed the sandcastle., elements: [A wave / the water / the tide, destroyed / washed away / knocked down / hit, the sandcastle / castle / it]}
  - {text: A seagull stole a hamburger while nobody was looking., elements: [A seagull / bird / it, stole / took / grabbed / flew off with, a hamburger / the food / meat]}
  - {text: The father chased the seagull., elements: [The father / dad / the man / he, chased / ran after / yelled at, the seagull / bird / it]}
  - {text: The mother was amused., elements: [The mother / mom / the woman / she, was, amused / laughing / smiling]}
utterances:
  - [1, AC, "they're all down at the beach"]
  - [1, IC, "the family is at the zoo"]
  - [1, AI, "family um beach"]
  - [2, AC, "dad's cooking hambugers"]
  - [2, AC, "man grill burger"]
  - [2, AI, "the dad is cooking some stuff"]
  - [2, IC, "the father is grilling fish no wait corn"]
  - [2, IC, "the mother is grilling hamburgers"]
  - [2, AB, "the father has a big belly"]
  - [3, AC, "she is weading a book"]
  - [3, AI, "mom reading"]
  - [3, IC, "the mother is writing a book"]
  - [3, II, "man reading"]
  - [4, AC, "the little boy is putting up a sand castle"]
  - [4, IC, "the boy built a snowman"]
  - [4, AI, "building a castle"]
  - [4, AB, "Boy. Castle. Sand. Bucket."]
  - [5, AC, "the castle gets wrecked by a big wave"]
  - [5, IC, "the dog destroyed the sandcastle"]
  - [5, AI, "wave ... castle"]
  - [5, IC, "the wave did not destroy the castle"]
  - [6, AC, "a seagle [: seagull] swiped a burger"]
  - [6, AC, "the duck no the seagull took the hamburger"]
  - [6, IC, "the seagull stole a hat"]
  - [6, II, "stole the shoe"]
  - [6, AB, "there are seagulls in the sky"]
  - [7, AC, "he's running after the bird"]
  - [7, IC, "the seagull chased the father"]
  - [7, AI, "father chase um"]
  - [7, II, "girl chase"]
  - [8, AC, "the lady thinks it's funny"]
  - [8, IC, "the mother was furious"]
transcripts:
  - |
    alright this is a family
    and they went to the beach for the day | 1 AC
    the dad he's um he's barbecuing some burgers | 2 AC
    mom is just sitting there reading her book | 3 AC
    and the kid made a a sandcastle | 4 AC
    but the water came and knocked it down | 5 AC
    and a bird comes and takes one | 6 AI
    and he's chasing it | 7 AC
    looks like a nice day
  - |
    um beach
    man um cook | 2 AI
    woman
    um read book | 3 AC
    boy
    water
    uh oh
    bird
    bird um hamburger | 6 AI
    funny
  - |
    well they're having a good time with all that
    and he's making the the things there on the fire | 2 AI
    we used to go every summer
    and she's reading the the television | 3 IC
    and the girl is building a castle | 4 IC
    and this one here is coming down
    and the chicken took it | 6 II
    and the woman is laughing | 8 AC
    I guess that's all
