concepts:
  - Two boys | played | football / soccer
  - One boy | kicked | the ball | over the wall
  - The ball | smashed / broke | a greenhouse
  - The boys | ran away
  - An old man / the neighbour | found | the ball
  - The boys | felt | guilty / bad
  - The boys | rang | the doorbell
  - The boys | confessed / owned up
  - The boys | weeded | the garden
  - The old man | gave | the boys | tomatoes
  - The old man | kicked | the ball | back
retellings:
  healthy: |
    A couple of boys are having a kickabout, and one of them boots the ball clean over the wall. | 1 AC 2 AC
    It goes crashing through the neighbour's greenhouse, and they scarper. | 3 AC 4 AC
    The old guy comes across the ball among his plants. | 5 AC
    Their consciences get to them, though, so they go and ring his bell and admit it was them. | 6 AC 7 AC 8 AC
    To make up for it they pull up all the weeds in his garden. | 9 AC
    He sends them home with a bag of tomatoes, and he even punts the ball back to them. | 10 AC 11 AC
  anomic: |
    two boys were playing the the game with the feet soccer | 1 AC
    and one kicked it | 2 +++.
    and it broke the the glass house for the plants | 3 AC
    and they ran off | 4 AC
    and they felt um they felt | 6 ++.
    and they rang the thing | 7 ++.
    and they worked in the garden pulling the weeds | 9 AC
    and he gave them some some red ones | 10 +++.
    and he kicked the ball | 11 +++.
  broca: |
    Boys play. | 1 ++.
    Kick, uh, wall. | 2 .+.+
    Crash! Glass.
    Run, run. | 4 .+
    Man find ball. | 5 AC
    Ding dong.
    Sorry. We did it. | 8 AC
    Weed, garden. | 9 .++
    Tomato.
  wernicke: |
    The two boys they were playing tennis. | 1 ++-
    And one boy kicked the ball over the moon. | 2 +++-
    And the ball smashed a lighthouse. | 3 ++-
    And the girls ran away. | 4 -+
    And an old woman found the ball. | 5 -++
    And the boys felt proud. | 6 ++-
    And so they got it all squared away somehow.
    And they rang the doorbell. | 7 AC
    And they flimmed the garden. | 9 +-+
    And the old man gave the boys potatoes. | 10 +++-
