concepts:
  - Garden gnomes | disappeared | from Elm Street
  - Mrs. Platt | accused | the paperboy
  - The paperboy | lost | his job
  - His sister | hid | a camera | in a hedge
  - The camera | filmed | the mailman
  - The sister | followed | the mailman | to a shed
  - The shed | held | forty gnomes
  - The mailman | had repainted | the gnomes
  - The mailman | returned / brought back | the gnomes
  - Mrs. Platt | apologized | to the paperboy
retellings:
  healthy: |
    All these garden gnomes kept going missing on Elm Street. | 1 AC
    And one lady, Mrs. Platt, pinned it on the paperboy, and he got fired. | 2 AC 3 AC
    His sister wasn't having that, so she stuck a camera in the bushes. | 4 AC
    And who does it catch on tape but the mailman. | 5 AC
    She tails him to this shed, and there are forty gnomes in there. | 6 AC 7 AC
    And the funny thing is he'd given every one of them a fresh coat of paint. | 8 AC
    He just couldn't stand seeing them shabby, I guess.
    Anyway, he put them all back, and Mrs. Platt had to tell the boy she was sorry. | 9 AC 10 AC
  anomic: |
    The little, um, the little men in the garden, with the pointy hats, they were disappearing. | 1 ++.
    And the lady said it was the boy, the boy that brings the paper. | 2 AC
    And he lost his, his, you know. | 3 ++.
    So his sister hid a, it takes pictures, in the, um, out there. | 4 +++.
    And it was the milkman on it, it filmed him. | 5 ++-
    And she followed him. | 6 +++.
    And there was a lot of them.
    He painted them all over again. | 8 AC
    And the lady said sorry. | 10 ++.
  broca: |
    Gnome. Gone, gone, gone. | 1 ++.
    Lady, uh, paperboy. You! You! | 2 +.+
    Fired. | 3 .+.
    Sister, uh, camera. Hide. | 4 +++.
    Mailman! Wow.
    Shed. Four, no, forty. Forty gnome. | 7 +.+
    Paint. Nice. | 8 .+.
    Bring back. | 9 .+.
    Sorry, boy. | 10 .++
  wernicke: |
    Well all the garden combs were disappearing off of Elm Street. | 1 -++
    And Mrs. Platt she's excusing the paperboy, she says you did it. | 2 +-+
    And he lost his job with it, and that's a shame for anybody. | 3 AC
    So his brother hid the camera in the hedge there. | 4 -+++
    And you look and you see and there it is, the same as always.
    And she follows the mailman over to the frad. | 6 +++-
    And that shed had four gnomes in it. | 7 ++-
    They were just as pretty as you could want.
    And the mailman brought back all the dobbers. | 9 ++-
    So I think that was right of them.
