concepts:
  - {text: The girl was in the park., elements: [The girl / she / child / kid, was / is / is playing, in the park / outside / on the grass]}
  - {text: The girl was flying a kite., elements: [The girl / she / child, was flying / is playing with / has / holds, a kite]}
  - {text: The kite got caught on the roof of a house., elements: [The kite / it, got caught / is stuck / landed / crashed, on the roof / on the house / on the chimney]}
  - {text: The girl began to cry because she wanted it back., elements: [The girl / she, began to cry / is upset / is sad / sobs]}
  - {text: A neighbor brought a ladder from his garage., elements: [A neighbor / the man / he / her father, brought / got / fetched / carries, a ladder]}
  - {text: The neighbor climbed onto the roof., elements: [The neighbor / the man / he, climbed / went up / got up, onto the roof / the ladder / the house]}
  - {text: The dog knocked over the ladder., elements: [The dog / it / puppy, knocked over / bumped / pushed / ran into, the ladder]}
  - {text: The mother called the police for help., elements: [The mother / she / the woman / someone, called / phoned / rang, the police / for help / 911]}
utterances:
  - [2, AC, "She's flying a kite."]
  - [2, AC, "little girl um fly kite"]
  - [2, AC, "the girl is fying a tite"]
  - [2, AI, "the girl is flying the uh the thing"]
  - [2, AI, "girl um kite"]
  - [2, AI, "flying a kite"]
  - [2, IC, "the girl is flying a balloon"]
  - [2, IC, "the boy is flying a kite"]
  - [2, II, "boy uh flying"]
  - [2, AB, "the girl has a nice red dress"]
  - [3, AC, "the kite it's all tangled up on the roof"]
  - [3, AI, "and the kite got stuck"]
  - [3, IC, "the kite got stuck in a tree"]
  - [3, II, "stuck in the tree"]
  - [3, AB, "Kite. Roof. House. Dog."]
  - [4, AC, "and the girl is crying"]
  - [4, IC, "the girl is laughing"]
  - [4, AI, "crying crying"]
  - [5, AC, "the guy next door comes with a ladder"]
  - [5, AC, "the man got a rope no a ladder"]
  - [5, AC, "the man brings a laddle [: ladder]"]
  - [5, IC, "the man brought a chair"]
  - [5, IC, "the lady brought a ladder"]
  - [5, AI, "man ... ladder"]
  - [7, AC, "the ladder got knocked down by the dog"]
  - [7, IC, "the cat knocked over the ladder"]
  - [7, IC, "the ladder knocked over the dog"]
  - [7, AI, "dog knock over"]
  - [7, AB, "the dog is barking"]
  - [8, AC, "mom is on the phone to the cops"]
  - [8, IC, "the mother didn't call the police"]
  - [8, II, "father call"]
transcripts:
  - |
    okay well there's a little girl
    and she's outside at the park | 1 AC
    and she's um she's flying a a kite | 2 AC
    and the wind took it
    and it it got stuck up on the the roof there | 3 AC
    so this fella he goes and gets his ladder | 5 AC
    and he goes up on the roof | 6 AC
    and here comes the dog and knocks the ladder down | 7 AC
    so now he's stuck
    that's about it
  - |
    um girl
    girl and um kite | 2 AI
    oh boy
    up up
    um crying | 4 AI
    man
    um climb | 6 AC
    ladder
    dog woof woof
    oh no
    yeah
  - |
    well this one here is doing the thing with the thing
    and she's got a balloon up there on the string | 2 IC
    and I don't know what you call it
    I used to do that when I was a boy
    and she's very upset about it | 4 AC
    and the man is climbing up the stairs | 6 IC
    and the cat pushed it | 7 II
    and there's a house and a window
    and the lady is calling somebody | 8 AI
