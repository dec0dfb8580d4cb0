concepts:
  - Walter | lost | his glasses
  - Walter | searched | the kitchen
  - Walter | searched | the garden
  - Walter | blamed | the cleaner
  - The cleaner | was | offended
  - Walter | phoned | the optician
  - His granddaughter | came | to visit
  - The granddaughter | pointed | at his head
  - The glasses | were | on his head
  - Walter | apologized | to the cleaner
  - Walter | bought | a chain | for the glasses
retellings:
  healthy: |
    So old Walter can't find his specs anywhere. | 1 AC
    He turns the kitchen upside down, and then he goes and has a good look round the yard. | 2 AC 3 AC
    He decides it must be the cleaning lady's fault, and of course her feelings are hurt. | 4 AC 5 AC
    He's about ready to order a new pair.
    Then his little granddaughter stops by, and she starts giggling and points at the top of his head. | 7 AC 8 AC
    That's where they'd been sitting the whole time. | 9 AC
    So he tells the cleaner he's sorry. | 10 AC
    And he gets himself one of those chains to hang them on. | 11 AC
  anomic: |
    The man lost his, um, what you see with. | 1 AC
    And he looked in the, in the one room. | 2 ++.
    And he looked outside where the flowers are, the garden. | 3 AC
    And he said the lady who cleans did it. | 4 AC
    And he called the, the, oh, I know it. | 6 ++.
    And the little girl came. | 7 ++.
    And they were up there on his head. | 9 AC
    And he said he was sorry. | 10 ++.
    That's happened to me.
  broca: |
    Man, uh, glasses. Gone. | 1 AC
    Look, look. Kitchen. | 2 .++
    Garden.
    Cleaner, uh, mad. | 5 AC
    Phone. Hello, hello. | 6 .+.
    Girl point. | 8 ++.
    Glasses, head! | 9 +.+
    Sorry. | 10 .+.
    Oh boy.
  wernicke: |
    Well Walter he went and lost his teeth, is what he did. | 1 ++-
    And he's searching all through the kitchel. | 2 AC
    And you look and you look, that's all a person can do.
    And she blamed the cleaner for it. | 4 -++
    And the cleaner was delighted. | 5 ++-
    And then the grandmother came to visit him. | 7 -++
    And she's pointing at his foot. | 8 ++-
    And the glasses were on his drobble all the time. | 9 ++-
    I have mine right here, I always have them.
    And he sold a chain for the glasses. | 11 +-++
