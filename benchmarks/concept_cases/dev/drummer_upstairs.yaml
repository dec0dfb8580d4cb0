concepts:
  - A teenager | played | the drums | every evening
  - Mrs Novak | lived | downstairs
  - Mrs Novak | banged | on the ceiling | with a broom
  - The teenager | played | louder
  - Mrs Novak | marched / went | upstairs
  - Mrs Novak | took | his drumsticks
  - Mrs Novak | played | the drums | brilliantly
  - Mrs Novak | had toured | with a jazz band
  - Mrs Novak | gave | lessons | to the teenager
  - The teenager | carried | her groceries
  - The teenager | joined | the school band
  - The other neighbours | bought | earplugs
retellings:
  healthy: |
    There's this teenage kid who's bashing away on his drums every night, and old Mrs. Novak has the apartment below. | 1 AC 2 AC
    She thumps the ceiling with her broom, and he only plays louder. | 3 AC 4 AC
    So up the stairs she storms and snatches the sticks out of his hands. | 5 AC 6 AC
    And you think she's going to break them, but no, she sits down and she's fantastic on the drums. | 7 AC
    Apparently she used to be on the road with a jazz group. | 8 AC
    So she starts teaching him, and in exchange he carries her shopping. | 9 AC 10 AC
    He makes it into the school band, and everybody else in the building invests in earplugs. | 11 AC 12 AC
  anomic: |
    A young boy was playing the, um, the things you hit, boom boom, every night. | 1 AC
    And the lady lived underneath. | 2 AC
    And she banged on the, the wall with a, what you sweep with. | 3 ++-+
    And then she went up there, up the stairs. | 5 AC
    And she took his, his, um, oh, I know it. | 6 ++.
    And she played, and she was really good. | 7 ++.+
    She used to travel with a, with some people. | 8 ++.
    And she gave him lessons. | 9 AC
    And he carried her, the food from the store. | 10 AC
    And the other people bought, um, earrings, no, that's not right. | 12 ++-
  broca: |
    Boy, uh, drum. Night, night, night. | 1 +.++
    Lady, downstair. | 2 +.+
    Broom. Bang, bang. | 3 .+.+
    Uh, go up. | 5 .++
    Lady play! Wow. Good. | 7 ++.+
    Jazz. Long ago.
    Teach, uh, boy. | 9 .+++
    And, uh, uh, I don't know.
    Earplugs.
  wernicke: |
    The young fellow he's playing the trumpet every evening, you never heard such a thing. | 1 ++-+
    And the missus lives down in the downstairs of it. | 2 AC
    And she's banging on the ceiling with a banana. | 3 +++-
    And he played softer and softer, just to show her. | 4 ++-
    So then it comes to a head with the two of them.
    And she took away his chopsticks. | 6 ++-
    And she played those drums just beautiful, like a regular one. | 7 AC
    She had toured with a jazz bandle, a jazz band, in her time. | 8 AC
    And he gave lessons to the lady. | 9 -++-
    And he joined the school flemmet and off they went. | 11 ++-
