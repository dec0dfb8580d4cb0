concepts:
  - A lion | was sleeping | in the sun
  - A mouse | ran | over his nose
  - The lion | caught | the mouse
  - The mouse | begged | for her life
  - The lion | let | the mouse | go
  - Hunters | caught | the lion | in a net
  - The lion | roared
  - The mouse | heard | the lion
  - The mouse | chewed | through the ropes
  - The lion | escaped
  - The lion | thanked | the mouse
retellings:
  healthy: |
    A lion's having a nap in the sun when a mouse scampers across his nose. | 1 AC 2 AC
    He slaps his paw down and traps her. | 3 AC
    She pleads with him not to kill her, says she'll repay him someday. | 4 AC
    He thinks that's hilarious, but he lets her go. | 5 AC
    Later on some hunters snare the lion in a net. | 6 AC
    He's roaring away, and the mouse hears him and comes and gnaws through the ropes. | 7 AC 8 AC 9 AC
    So he gets free, and he tells her thank you. | 10 AC 11 AC
  anomic: |
    The lion was sleeping. | 1 ++.
    And a little, um, rat, mouse, ran on his face. | 2 AC
    And he caught it. | 3 AC
    And then he let it go. | 5 AC
    And then the men with the guns, they caught him in a, a thing. | 6 +++.
    And he made a big noise. | 7 AC
    And the mouse chewed the, um, the, oh, what are they. | 9 ++.
    And he got out. | 10 AC
    And they were friends.
  broca: |
    Lion sleep. | 1 ++.
    Mouse. Uh, nose. | 2 +.+
    Lion catch. | 3 ++.
    Please, please. | 4 .+.
    Okay, go.
    Uh, net. Lion, net. | 6 ..++
    Roar. | 7 .+
    Mouse bite rope. | 9 AC
    Free. | 10 .+
  wernicke: |
    The tiger was sleeping out in the sun, having a good one. | 1 -++
    And a mouse ran over his foot. | 2 ++-
    And the mouse caught the lion just like that. | 3 -+-
    And she says oh don't, and he says well all right then, and so forth.
    And the hunters caught the lion in a nesh. | 6 AC
    And the lion barked and barked. | 7 +-
    And it's a good thing somebody was around for it.
    And the mouse she glaffed through the ropes. | 9 +-+
    And he thanked the moose very much. | 11 ++-
