concepts:
  - Arthur | turned | ninety
  - His family | gave | him | a balloon ride
  - Arthur | was afraid | of heights
  - The pilot | lit | the burner
  - The balloon | rose | above the town
  - Arthur | saw | his old school
  - The wind | blew | the balloon | toward a lake
  - The balloon | landed | in a field
  - A farmer | drove | them | home
  - Arthur | wants | to fly again
retellings:
  healthy: |
    For Arthur's ninetieth birthday his family got him a ride in a hot air balloon, even though heights terrify him. | 1 AC 2 AC 3 AC
    The pilot fires up the burner and they float up over the town, and he can pick out the school he went to. | 4 AC 5 AC 6 AC
    Then a gust carries them toward a lake, but they manage to come down in a field. | 7 AC 8 AC
    A farmer gives them a lift home. | 9 AC
    And he can't wait to go up again. | 10 AC
  anomic: |
    The old man was, um, eighty, ninety. | 1 AC
    And they gave him a ride in the, the big round thing. | 2 .+++
    He was afraid. | 3 ++.
    And it went up. | 5 ++.
    He saw his, um, his house. | 6 ++-
    There was a lake and a field and some cows.
    And they landed. | 8 ++.
    And a man drove them home. | 9 AC
  broca: |
    Old man. Ninety. | 1 +.+
    Balloon.
    Scared. High. | 3 .++
    Up, up, town. | 5 .++
    School, see. | 6 .++
    Wind, uh, lake. | 7 +..+
    Field. Land. | 8 .++
    Again! Again! | 10 ..+
  wernicke: |
    Arthur turned nineteen, if you can believe it. | 1 ++-
    And his family gave him a baboon ride. | 2 +++-
    And he wasn't afraid of heights. | 3 +-+
    And the pirate lit the burner. | 4 -++
    And up it goes with the whole kit and caboodle. | 5 ++.
    And the wind blew the balloon toward a lape. | 7 AC
    And it landed in a tree. | 8 ++-
    I wouldn't get in one for a million dollars.
    And a farmer grendled them home. | 9 +-++
transcripts:
  - |
    Afraid of water. | 3 .+-
    The pilot lit a, a, um, candle. | 4 ++-
    Town.
    Saw church. | 6 .+-
    They had it and they went with it, you know.
    The airplane landed. | 8 -+.
    Drove to work. | 9 .+.-
