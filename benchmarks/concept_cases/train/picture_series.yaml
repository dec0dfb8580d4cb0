concepts:
  - text: The father warns the girl about the ice.
    elements: [The father, warns, the girl]
    alternatives:
      - [he, dad, the man, her parent]
      - [tells, says be careful, is talking to, cautions, scolds, says it is too thin]
      - [her, his daughter, the child, Susie]
  - text: The girl does not listen.
    elements: [The girl, does not listen]
    alternatives:
      - [she, the child, the daughter]
      - [ignores him, says no, refuses, says I'll be fine, won't obey, doesn't care]
  - text: The girl goes skating on the pond.
    elements: [The girl, goes skating]
    alternatives:
      - [she, the child, the daughter]
      - [skates, is on the ice, goes to the pond, goes out, leaves]
  - text: The ice breaks.
    elements: [The ice, breaks]
    alternatives:
      - [it, the pond]
      - [cracks, gives way, starts to crack, there is a hole, is too thin]
  - text: The girl falls into the water.
    elements: [The girl, falls, into the water]
    alternatives:
      - [she, the child, the daughter]
      - [goes, drops, plunges, ends up, is]
      - [in, through the ice, into the pond, in the hole]
  - text: The girl is freezing.
    elements: [The girl, is, freezing]
    alternatives:
      - [she, the child]
      - [gets, looks, feels]
      - [cold, shivering, frozen, chilled]
  - text: The father pulls her out.
    elements: [The father, pulls out, her]
    alternatives:
      - [he, dad, the man, someone]
      - [rescues, saves, gets, helps, grabs]
      - [the girl, his daughter, the child]
  - text: The girl goes home.
    elements: [The girl, goes, home]
    alternatives:
      - [she, they, the child]
      - [returns, comes back, runs, is back, walks]
      - [to the house, inside, back]
  - text: The mother is annoyed.
    elements: [The mother, is, annoyed]
    alternatives:
      - [she, mom, the woman, the lady]
      - [looks, feels, seems]
      - [angry, mad, upset, not happy, cross, worried]
  - text: The girl gets a blanket.
    elements: [The girl, gets, a blanket]
    alternatives:
      - [she, the child, her daughter]
      - [has, takes, is wrapped in, is given, uses]
      - [a towel, a quilt, a cover]
utterances: []
transcripts:
  - |
    okay um the the dad is is telling her uh don't go out there | 1 AC
    and she says no no I'm I'm okay | 2 AC
    so she she goes and uh skates around | 3 AC
    and then uh oh it's it starts cracking | 4 AC
    and in she goes | 5 AC
    and she's all all cold and wet | 6 AC
    and I guess he got her out | 7 AC
    and then she's back at the house | 8 AC
    and mom's not too happy | 9 AC
    and now she's got the the uh what do you call it | 10 AI
  - |
    uh girl
    uh no no no
    uh skate | 3 AI
    and uh oh no
    crack | 4 AI
    uh water
    cold cold | 6 AI
    and uh daddy
    uh help
    yes
    and um mother mad | 9 AC
    yeah
  - |
    well this is a little girl and and this is her her father I would say
    and they're they're going over here to do this
    and I don't know what that is
    and then this one she's going like this
    and he fell in the the water | 5 IC
    and that's that's not good at all
    and over here they've got all of this
    and the lady is standing there
    and she has a a blanklet on her | 10 AC
    and that's about the size of it
  - |
    the man and the girl
    it's winter time
    and the girl is is skiing no skating | 3 AC
    and the glass is broke | 4 IC
    the girl is fall down | 5 AI
    and help help
    the man is is running
    and and pull | 7 AI
    and go home | 8 AI
    and the the mother is is cooking
  - |
    I see a a house and some trees
    and there's a there's snow
    she has a hat on and she has her mittens
    he's got a big coat
    I can't I can't say it
    it's a nice day
    she's looking at the water
    and he's looking at her
    and that's her mother
