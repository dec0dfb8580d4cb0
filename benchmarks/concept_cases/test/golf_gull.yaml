concepts:
  - Walter | played | golf | with his boss
  - They | bet | fifty dollars
  - The boss | hit | his ball | into the pond
  - Walter | hit | his ball | into the sand
  - A seagull | picked up / grabbed | Walter's ball
  - The seagull | dropped | the ball | into the hole
  - The boss | broke | his club
  - The men | argued | about the rules
  - The boss | paid | Walter
  - Walter | bought | fish | for the seagull
retellings:
  healthy: |
    Walter's out for a round of golf with his boss, and they've got fifty bucks riding on it. | 1 AC 2 AC
    On the last hole the boss slices his ball into the water. | 3 AC
    Walter's not much better, he puts his in the bunker. | 4 AC
    Then out of nowhere a seagull swoops down, snatches Walter's ball, and lets go of it right over the cup, and in it goes. | 5 AC 6 AC
    The boss is so furious he snaps his club over his knee. | 7 AC
    They go back and forth for an hour about whether the rules allow it. | 8 AC
    But in the end the boss pays up. | 9 ++.
    And Walter spends it on sardines for the bird. | 10 AC
  anomic: |
    Walter was playing, um, tennis, no, golf, with the man he works for. | 1 AC
    And they bet some money. | 2 ++.
    And the boss hit his ball in the, in the lake. | 3 AC
    And Walter hit his in the, um, the other stuff. | 4 +++.
    And a bird, the white ones at the beach, picked up Walter's ball. | 5 AC
    And it dropped it in the hole. | 6 AC
    And the boss broke his, his bat. | 7 ++-
    And they were arguing. | 8 ++.
    I used to play, before all this.
    And Walter bought the bird some, um, something to eat. | 10 ++.+
  broca: |
    Golf. Walter and, uh, boss. | 1 +.++
    Bet. Fif, fifteen dollar. | 2 .+-
    Boss, uh, pond. Splash. | 3 +..+
    Walter, sand. | 4 +..+
    Gull, uh, take ball. | 5 AC
    Fly, fly. Drop. Hole! | 6 .+.+
    Boss mad.
    Pay. | 9 .+.
    Fish. Ha ha.
  wernicke: |
    Walter was playing golf with his horse, on a Saturday I believe it was. | 1 +++-
    And they bet fifty gallons on it. | 2 ++-
    And the boss hit his ball right in the pond, and goodbye to that. | 3 AC
    And then the other one does his, and it's no better than the one before the last.
    And a squirrel comes flying and picks up Walter's ball. | 5 -++
    And the seagull drops the bell in the hole, can you beat that. | 6 ++-+
    And the boss broke his clandy right in half. | 7 ++-
    And they argued about the rules and regulations and the rules of the regulations. | 8 AC
    And Walter paid the boss, fair and square. | 9 -+-
