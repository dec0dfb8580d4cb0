concepts:
  - Maureen | retired | at sixty
  - She | wanted | to swim the Channel
  - She | trained | in a cold lake
  - A jellyfish | stung | her face
  - The crew | pulled | Maureen | into the boat
  - Maureen | tried | again | the next summer
  - Her son | fed | her | bananas
  - The tide | pushed | her | off course
  - Her son | swam | beside her
  - Maureen | reached / landed in | France
  - A stranger | handed | her | champagne
  - Maureen | teaches | children | to swim
retellings:
  healthy: |
    Maureen retires when she's sixty, and her big dream is to swim the English Channel. | 1 AC 2 AC
    She spends the winter training in a freezing lake. | 3 AC
    On her first attempt she gets stung in the face by a jellyfish, and the crew has to haul her aboard. | 4 AC 5 AC
    But the following summer she has another go. | 6 AC
    This time her son's in the boat passing her bits of banana to eat. | 7 AC
    Near the end the current carries her way off course, and she's about to quit, so he jumps in and swims alongside her. | 8 AC 9 AC
    And she makes it to France. | 10 AC
    Some man on the beach she's never met gives her a glass of champagne. | 11 AC
    Good for her.
  anomic: |
    She stopped working, she was sixty. | 1 AC
    And she wanted to swim across the, the, between England and France. | 2 AC
    And she practiced in a cold, um, pool. | 3 ++-
    And one of those, they're clear and wobbly, in the ocean, it stung her. | 4 ++.
    And they pulled her in the boat, the men did. | 5 AC
    But she tried again. | 6 +++.
    And her son fed her, um, the long yellow ones, monkeys eat them. | 7 AC
    And he swam next to her. | 9 AC
    And she got to, um, over there. | 10 ++.
    And now she teaches the little ones. | 12 +++.
  broca: |
    Lady. Sixty. Retire. | 1 AC
    Want, uh, swim. Channel. | 2 .++
    Cold, brr.
    Jelly, jellyfish. Sting. Face. | 4 AC
    Boat. Sad.
    Try again. Summer. | 6 .+++
    Son, uh, banana. | 7 +..+
    Son swim too. | 9 ++.
    France! Made it! | 10 .++
    Teach kids. Swim. | 12 .+++
  wernicke: |
    This is Maureen and she retired at sixteen, she'd had enough of it. | 1 ++-
    And she wanted to swim the flannel, all the way from here to there. | 2 ++-
    And a jellybean stung her in the face. | 4 -++
    Oh, that'll put you right off your intentions.
    And the crew pushed her into the boat. | 5 +-++
    But she tried it again the next summer, because that's the kind she is. | 6 AC
    And her daughter's feeding her the bananas. | 7 -+++
    And it's going along and going along with the ups and the overs.
    And she landed in Spain. | 10 ++-
    And a stranger hands her the shampoo, and down the hatch. | 11 +++-
