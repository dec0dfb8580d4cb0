concepts:
  - Ted and his son | rented | a canoe
  - They | paddled | down the river
  - The son | stood up
  - The canoe | tipped over
  - Their lunch | floated | away
  - Ted | grabbed | a branch
  - The son | swam | to the shore
  - Ted | lit | a fire
  - They | dried | their clothes
  - A ranger | saw | the smoke
  - The ranger | brought back | the canoe
retellings:
  healthy: |
    Ted and his boy hire a canoe for the day and set off downstream. | 1 AC 2 AC
    The kid gets to his feet to look at a heron, and over they go. | 3 AC 4 AC
    The sandwiches go sailing off down the river. | 5 AC
    Ted catches hold of a tree limb, and the boy makes it to the bank. | 6 AC 7 AC
    Dad gets a fire going so they can dry their things. | 8 AC 9 AC
    And it's the smoke that gets the park ranger's attention. | 10 AC
    So it all worked out.
  anomic: |
    The man and the boy rented a, a little boat. | 1 AC
    And they went down the, the water, the river. | 2 AC
    And the boy stood up. | 3 AC
    And it turned over. | 4 AC
    And he grabbed onto something. | 6 ++.
    And the boy swam. | 7 ++.
    And he made a fire. | 8 AC
    And a man saw it, the, what goes up from it. | 10 AC
  broca: |
    Canoe.
    Paddle, river. | 2 .++
    Boy stand. | 3 AC
    Splash! Tip. | 4 .+
    Lunch, bye bye. | 5 +..
    Swim. | 7 .+.
    Fire.
    Dry, uh, clothes. | 9 .++
    Ranger, smoke. | 10 +.+
  wernicke: |
    Ted and his daughter they rented a canoe. | 1 -++
    And they paddled down the street. | 2 ++-
    And the son sat down. | 3 +-
    And the canoo tipped over. | 4 AC
    And it's cold in there, I wouldn't want it.
    And Ted grabbed a brunch. | 6 ++-
    And he put out a fire. | 8 +-+
    And they dried their plizzes. | 9 ++-
    And a stranger saw the smoke. | 10 -++
