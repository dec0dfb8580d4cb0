concepts:
  - Eddie's team | needed | a fourth bowler
  - Eddie | brought | his grandmother
  - The other team | teased / made fun of | her
  - She | borrowed | shoes
  - She | rolled | her first ball | into the gutter
  - She | put on | her glasses
  - She | bowled | nine strikes
  - Eddie's team | won | the trophy
  - The manager | found | an old newspaper
  - The grandmother | had been | state champion
  - The other team | asked | for lessons
retellings:
  healthy: |
    It's league night, and Eddie's team is one bowler short. | 1 AC
    So he shows up with his grandma. | 2 AC
    And the guys on the other team are all cracking jokes about her. | 3 AC
    She borrows a pair of shoes, shuffles up, and throws her first one straight in the gutter. | 4 AC 5 AC
    Then she says, oh, hang on, and puts her glasses on. | 6 AC
    And she proceeds to get nine strikes in a row, and they walk off with the trophy. | 7 AC 8 AC
    The manager digs up this old newspaper clipping, and it turns out she was the state champ in nineteen sixty-something. | 9 AC 10 AC
    And the other team ends up begging her to teach them. | 11 AC
  anomic: |
    They needed one more, um, person to bowl, Eddie's team. | 1 AC
    So he brought his, his aunt. His mother's mother. | 2 AC
    And the other guys laughed at her. | 3 AC
    And she rolled the first one in the, um, the, it's not good. | 5 +++.
    So she put on her, these, for your eyes. | 6 AC
    And then she got nine, nine, where they all fall down. | 7 AC
    And they won. | 8 ++.
    And the man who runs it found an old magazine. | 9 ++-
    And she used to be a, um, a big something. | 10 ++.
  broca: |
    Bowling. Three. Need four. | 1 .++
    Eddie, uh, bring Grandma. | 2 AC
    Men laugh. Ha, ha, old. | 3 ++.
    Shoes.
    Ball, uh, gutter. | 5 ..++
    Wait. Glasses on. | 6 .++
    Strike, strike, strike. Nine! | 7 ..+
    Win. Trophy. | 8 .++
    Grandma, uh, champ. State. Long ago. | 10 +.+
    Wow.
  wernicke: |
    Well they needed a fourth boiler for the team or they couldn't go on with it. | 1 ++-
    So Eddie brought his granddaughter, she's eighty if she's a day. | 2 ++-
    And the other team was teasing him, the poor old girl. | 3 ++-
    And she borrowed some shoes, they have them there by the numbers. | 4 AC
    And she rolled her first ball in the butter. | 5 +++-
    And she takes off her glasses, now I can see, she says. | 6 +-+
    And then it was one after the other after the other, you never saw the like.
    And they won the tromity. | 8 ++-
    And she was the state champeen, way back in the olden times. | 10 AC
