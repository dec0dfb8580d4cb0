concepts:
  - Priya | boarded | the night train | to Vienna
  - She | shared | a cabin | with an old man
  - The old man | snored
  - Priya | moved | to the last car
  - Priya | fell asleep
  - The train | split / was divided | at midnight
  - The conductor | woke | Priya
  - Priya | was | in Prague
  - Her backpack | had gone | to Vienna
  - The old man | phoned | Priya
  - The old man | returned / gave back | her backpack
retellings:
  healthy: |
    A student named Priya is traveling around Europe, and she gets on the overnight train for Vienna. | 1 AC
    They put her in a compartment with an elderly gentleman, who snores like a chainsaw. | 2 AC 3 AC
    So she takes her pillow and goes all the way back to the rear car, and she finally drops off. | 4 AC 5 AC
    What she doesn't know is that at midnight they uncouple the train into two halves. | 6 AC
    Next thing, the conductor's shaking her awake, and she's in Prague. | 7 AC 8 AC
    And of course her backpack has carried on to Vienna without her. | 9 AC
    But the old guy finds her number on the tag and gives her a call. | 10 AC
    And she gets it back from him the next day. | 11 AC
  anomic: |
    This girl got on a train, the kind you sleep on, going to, um, I can't say the name. | 1 +++.
    And she was in the same little room with an old man. | 2 AC
    And he was, you know, that noise with your nose when you sleep. | 3 AC
    My husband does it.
    So she moved to, um, somewhere else. | 4 ++.
    And the train came apart, one went this way and one went that way. | 6 ++.
    And the, the man who takes the tickets woke her up. | 7 AC
    And she was in Paris. I don't think that's it, but Paris. | 8 ++-
    And the old man called her. | 10 AC
    And he gave her back her, her stuff. | 11 ++.
  broca: |
    Girl, uh, train. Night train. | 1 +.+.
    Old man snore. Loud. | 3 AC
    Move. Uh, back, way back, last one. | 4 .++
    And sleep. | 5 .+
    Train, uh, break, two. Twelve o'clock. | 6 AC
    Morning. Wake up, wake up. | 7 .+.
    Prague! Oh boy.
    Bag, uh, Vienna. | 9 +.+
    Man, uh, call. | 10 ++.
    Okay now.
  wernicke: |
    She got on the night boat to Vienna, this young lady, with all her necessaries. | 1 ++-+
    And there's an old one there and he was snowing and snowing something terrible. | 3 +-
    You can't have that when you're trying to be regular.
    So he moved to the last car, way down. | 4 -++
    And the train was all glimmered at midnight, right in the middle. | 6 +-+
    And the conductor woke her up and says, how do you do, this is it. | 7 AC
    And it wasn't it, it was the other it.
    And her piano had gone to Vienna. | 9 -++
    But the old man telephoned her, he was very decent with his manners. | 10 AC
    And so it was all to the good of it.
