concepts:
  - Kayla | went | to a party
  - Kayla | promised | to be home by eleven
  - Her phone | died
  - Kayla | missed | the last bus
  - Her father | drove | around town
  - Kayla | walked | home | in the rain
  - Kayla | climbed | through the kitchen window
  - Her mother | was waiting | in the dark
  - Her mother | grounded | Kayla | for a month
  - Her father | had forgotten | his keys
  - Her father | climbed | through the kitchen window
  - A neighbour | called | the police
retellings:
  healthy: |
    Kayla goes off to a party and swears she'll be back by eleven. | 1 AC 2 AC
    But her battery runs out and she misses the last bus. | 3 AC 4 AC
    So her dad's out driving all over town looking for her, and meanwhile she's trudging home in the pouring rain. | 5 AC 6 AC
    She sneaks in the kitchen window, and there's her mom sitting up for her with the lights off. | 7 AC 8 AC
    Grounded for a month. | 9 .+.+
    And the kicker is, Dad left without his keys, so he comes in through the same window. | 10 AC 11 AC
    And somebody next door sees him and calls the cops. | 12 AC
  anomic: |
    The daughter went to a party. | 1 AC
    And she promised she'd be home by, um, by nine. | 2 ++-
    And her, the thing you call with, it went dead. | 3 AC
    And she missed the train, the, yes, the train. | 4 ++-
    So she walked home. | 6 +++.
    And she climbed in the, the, in the kitchen, the glass, the window. | 7 AC
    And the mother was waiting. | 8 ++.
    And she told her she can't go out for a month. | 9 AC
    And the father forgot his, um, his, oh, for heaven's sake. | 10 ++.
    So he climbed in too. | 11 ++.
    And somebody called the police. | 12 .++
  broca: |
    Girl, party. | 1 +.+
    Eleven.
    Phone, uh, dead. | 3 AC
    Bus, uh, miss. | 4 .++
    Dad drive, drive. | 5 ++.
    Walk. Rain. | 6 .+.+
    Mom, uh, dark. Wait. | 8 AC
    Trouble. Big trouble.
    Dad, uh, window. Climb. | 11 AC
    Police! Oh my.
  wernicke: |
    She went to a parley with all the other young ones, dancing and so forth. | 1 ++-
    And she promised to be home by eleven, cross her heart. | 2 AC
    And her dog died, so she couldn't ring them up. | 3 -+
    And her father's driving all around the town, up one and down the other. | 5 AC
    And she walked home in the snow, soaking wet. | 6 +++-
    They don't think, at that age, they haven't got the thinker yet.
    And her mother was waiting in the park with no lights on. | 8 ++-
    And she grounded her for a minute. | 9 +++-
    And the father he climbed through the kitchen chimney. | 11 ++-
    And the neighbor called the prolice, and what a night. | 12 AC
