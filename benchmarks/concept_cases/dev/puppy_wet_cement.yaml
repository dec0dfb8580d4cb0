concepts:
  - A workman | smooths | wet cement
  - The workman | eats | his lunch
  - A squirrel | runs | across the cement
  - A puppy | chases | the squirrel
  - The puppy | drags / pulls | a girl | through the cement
  - The girl | loses | a boot
  - The workman | shouts | at the girl
  - The workman | smooths | the cement | again
  - The workman | builds | a fence
  - The squirrel | drops | an acorn | on his head
  - The workman | falls | into the cement
retellings:
  healthy: |
    A worker has just finished leveling off a new cement sidewalk, and he sits down to have his lunch. | 1 AC 2 AC
    A squirrel darts across the wet cement with a puppy right on its tail. | 3 AC 4 AC
    And the puppy's on a leash, so he tows this little girl straight through it. | 5 AC
    One of her boots comes off and stays there. | 6 AC
    The guy yells at her, and then he has to trowel the whole thing flat a second time. | 7 AC 8 AC
    This time he puts up a fence. | 9 AC
    But while he's admiring it the squirrel drops a nut on his head, and he topples face first into his own cement. | 10 AC 11 AC
  anomic: |
    The man is making it smooth, the, the gray stuff for the sidewalk. | 1 AC
    And then he's eating. | 2 ++.
    And a, a rabbit, no, it has the bushy tail and eats nuts, it runs across. | 3 ++.
    And the little dog's chasing it. | 4 AC
    And he pulls the girl. | 5 +++.
    And she loses her glove. | 6 ++-
    And the man's hollering at her. | 7 AC
    And he makes a, a, um, a thing to go around. | 9 ++.
    And the nut, here, the squirrel drops it on his head. | 10 AC
    And he falls in the cement. Cement, there it is. | 11 AC
  broca: |
    Man, uh, cement. Smooth. | 1 AC
    Lunch.
    Squirrel run. | 3 ++.
    Dog, uh, chase. | 4 ++.
    Girl pull dog. Uh, cement. | 5 -+-+
    Boot. Stuck.
    Man yell. Hey! | 7 ++.
    Again. Smooth, smooth. | 8 .+.+
    Nut, uh, head. | 10 ..++
    Fall down. Oh, boy. | 11 .+.
  wernicke: |
    This gentleman is smoothing out the wet cereal, he's got it just so. | 1 ++-
    And he's eating his lunch, and he's entitled to it. | 2 AC
    And the squiddle runs across the cement. | 3 AC
    And the kitten is chasing the squirrel. | 4 -++
    And they all go through with the one on the end, and look at the condition.
    And the girl loses a boat. | 6 ++-
    And he's whispering at the girl, get out of there, get out. | 7 +-+
    So he builds a fence, that'll hold them. | 9 AC
    And she falls in the semmel, hat and all. | 11 -+-
