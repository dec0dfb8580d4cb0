concepts:
  - text: The man is cooking sausages.
    elements: [The man, is cooking, sausages]
    alternatives:
      - [he, the father, dad, the guy]
      - [is grilling, is making, barbecues, fries]
      - [hot dogs, meat, food, dinner]
  - text: The man turns to talk to his neighbour.
    elements: [The man, talks, to his neighbour]
    alternatives:
      - [he, the father, dad]
      - [chats, visits, is distracted, waves, looks]
      - [to a friend, to a lady, over the fence, to someone]
  - text: The dog steals the sausages.
    elements: [The dog, steals, the sausages]
    alternatives:
      - [it, the puppy, the animal]
      - [takes, grabs, gets, eats, has, runs off with]
      - [them, the hot dogs, the meat, the food]
  - text: The boy chases the dog.
    elements: [The boy, chases, the dog]
    alternatives:
      - [he, the son, the kid, the child]
      - [runs after, tries to catch, follows, goes after]
      - [it, him, the puppy]
  - text: The table falls over.
    elements: [The table, falls over]
    alternatives:
      - [it, the picnic table]
      - [tips, is knocked down, is on the ground, is upside down, crashes]
  - text: The grill is on fire.
    elements: [The grill, is on fire]
    alternatives:
      - [the barbecue, the stove, it]
      - [is burning, smokes, is in flames, catches fire]
  - text: Someone has called the police.
    elements: [Someone, has called, the police]
    alternatives:
      - [the neighbour, the mother, they, a lady]
      - [phones, notifies, gets]
      - [the cops, the officers, for help]
  - text: The mother comes with a hose.
    elements: [The mother, comes, with a hose]
    alternatives:
      - [she, mom, the wife, the woman, the lady]
      - [arrives, runs, brings, is there, has]
      - [with water, with a bucket]
  - text: The mother puts out the fire.
    elements: [The mother, puts out, the fire]
    alternatives:
      - [she, mom, the wife, the woman]
      - [sprays, stops, is going to put out, tries to put out]
      - [it, the flames, the grill]
utterances: []
transcripts:
  - |
    well it looks like there's a fella out in the yard grilling some hot dogs | 1 AC
    and he gets to talking with the lady next door and isn't paying attention | 2 AC
    and meanwhile the dog has got hold of the hot dogs and off he goes | 3 AC
    and the little boy's trying to catch him | 4 AC
    and they must have knocked the table down | 5 AC
    and now there's flames coming out of the barbecue | 6 AC
    so here comes mom with the hose to put it out | 8 AC 9 AC
    I don't know who called the cops but somebody did | 7 AC
  - |
    uh man
    uh cook cooking | 1 AI
    and uh dog uh eat uh hot dog | 3 AC
    oh boy
    uh boy run run | 4 AI
    and fire
    oh god
    uh water
    the woman uh hose | 8 AI
    that's it
  - |
    okay the the guy is is making the the thing here | 1 AI
    and the cat no the dog he took it he took the meat | 3 AC
    and the girl is running after the dog | 4 IC
    and the chair fell over | 5 IC
    and it's smoking real bad the the stove | 6 AC
    and the mother she's coming over there with the rope | 8 IC
    and she's gonna spray it | 9 AC
  - |
    there is a man and a dog and a boy
    the dog is barking
    the man was talk talking | 2 AI
    the boy is after the dog | 4 AC
    and the table is down on the ground | 5 AC
    the police are coming
    the lady's got a a hose | 8 AC
    and everybody is upset
  - |
    oh my
    this one is doing the sossage on the fire there | 1 AC
    and this one wants it
    he's got the whole string of them in his mouth the dog does | 3 AC
    and that's a mess
    call the police | 7 AI
    she's trying to get the fire out | 9 AC
    and I hope she does
