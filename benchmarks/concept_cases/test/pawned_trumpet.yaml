concepts:
  - Leon | played | the trumpet | in the town square
  - A thief | snatched / grabbed | the trumpet
  - The thief | sold | the trumpet | to a pawnbroker
  - The pawnbroker | put | the trumpet | in her window
  - Leon | recognized | a dent
  - Leon | had | no receipt
  - Leon | played | a lullaby | in the shop
  - The pawnbroker | believed | Leon
  - The thief | came back | with a stolen watch
  - The pawnbroker | pressed | the alarm
  - The police | caught | the thief
retellings:
  healthy: |
    Leon's a street musician, he plays trumpet in the square. | 1 AC
    One day some crook runs off with it and sells it at a pawnshop. | 2 AC 3 AC
    The owner displays it in her window. | 4 AC
    Leon walks by, and he knows that dent right away. | 5 AC
    Trouble is, he doesn't have a receipt. | 6 AC
    So he plays a lullaby right there in the store, and that convinces her he's telling the truth. | 7 AC 8 AC
    Then the thief shows up again with a watch he's swiped. | 9 AC
    She hits the alarm and the cops nab him. | 10 AC 11 AC
  anomic: |
    Leon played the, um, the trombone, out in the middle of town. | 1 ++-+
    And a bad guy, a robber, grabbed it. | 2 AC
    And he sold it to the, oh, the, it's a kind of a, I know it. | 3 +++.
    And she put it in the window. | 4 AC
    And Leon saw it.
    But he didn't have the, the paper that says you bought it. | 6 AC
    So he played a, the song for babies to go to sleep. | 7 +++.
    And she believed him. | 8 AC
    And the robber came back with a thing. | 9 ++.
    And they got him, the police did. | 11 AC
  broca: |
    Leon, uh, play. Trumpet. | 1 +++.
    Thief. Grab. | 2 ++.
    Sell, uh, pawn, pawnshop. | 3 .+.+
    Window.
    Mine! Mine!
    No receipt. | 6 ..+
    Play, uh, lull, lullaby. | 7 .++.
    Thief, uh, again. Watch. | 9 +.+
    Push, uh, alarm. | 10 .++
    Police. Good.
  wernicke: |
    Leon is playing his crumpet out in the town square, and they all go by. | 1 ++-+
    And a thief snatched the whole business right off of him. | 2 ++.
    And he sold the trumpet to a stockbroker. | 3 +++-
    And he put the trumpet in his window, so it shines. | 4 -+++
    And Leon says that's the one, that's the way I had it when I had it.
    And he had no recipe. | 6 ++-
    So he's playing a lullaby in the shop, so soft and sandy. | 7 AC
    And the pawnbroker didn't believe Leon. | 8 +-+
    And it's ringing and ringing, you never heard the like.
    And the thief caught the police. | 11 -+-
