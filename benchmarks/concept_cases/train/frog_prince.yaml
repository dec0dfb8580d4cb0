concepts:
  - A princess | played | with a golden ball
  - The ball | fell | into a well
  - The princess | cried
  - A frog | fetched | the ball
  - The princess | ran | home
  - The frog | knocked | on the door
  - The king | made | her | keep her promise
  - The frog | ate | from her plate
  - The frog | slept | on her pillow
  - The princess | kissed | the frog
  - The frog | turned | into a prince
retellings:
  healthy: |
    the princess is tossing her gold ball around and it goes down the well | 1 AC 2 AC
    she bursts into tears | 3 AC
    a frog dives down and brings it up if she'll be his friend | 4 AC
    but she just dashes back to the castle | 5 AC
    at dinner there's a knock at the door and it's him | 6 AC
    and her father says a promise is a promise you have to keep it | 7 AC
    so he shares her plate and spends the night on her pillow | 8 AC 9 AC
    and one kiss later he's a handsome prince | 10 .+. 11 AC
  anomic: |
    the girl was playing with a um a round a ball | 1 AC
    and it fell in the the hole | 2 ++.
    and she cried | 3 AC
    and the green one that hops he got it for her | 4 AC
    and she ran | 5 ++.
    and he ate off her um her thing | 8 ++.
    and she kissed him | 10 AC
    and he turned into a a man a prince | 11 AC
  broca: |
    princess ball | 1 +.+
    uh fall well | 2 .++
    cry | 3 .+
    frog get ball | 4 AC
    knock knock | 6 .+.
    king
    pillow
    kiss | 10 .+.
    prince
  wernicke: |
    the princess played with a silver ball | 1 ++-
    and the ball fell into a wall | 2 ++-
    and a toad no a frog he fetched the ball | 4 AC
    and he ran home the princess did | 5 AC
    and they don't want to do it but they have to
    and the frog knocked on the floor | 6 ++-
    and he slept on her stabbit | 9 ++-
    and the princess killed the frog | 10 +-+
    and he turned into a pumpkin | 11 ++-
