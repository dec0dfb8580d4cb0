concepts:
  - The weatherman | predicted / forecast | sunshine
  - His mother | predicted | rain
  - Her knee | ached
  - The weatherman | laughed | at his mother
  - The mayor | held | the parade | outdoors
  - Rain | soaked | the band
  - The wind | blew away | the mayor's wig
  - The mother | sold | umbrellas
  - The viewers | sent | angry letters
  - The weatherman | phones | his mother | every morning
retellings:
  healthy: |
    The local TV weatherman says it's going to be sunny for the Fourth of July. | 1 AC
    His mom says no, it's going to pour, because her knee's acting up. | 2 AC 3 AC
    And he just laughs at her. | 4 AC
    So the mayor goes ahead and has the parade outside. | 5 AC
    Well, the heavens open, the marching band gets drenched, and a gust carries off the mayor's toupee. | 6 AC 7 AC
    And there's Mom on the corner doing a roaring trade in umbrellas. | 8 AC
    The station gets sacks of hate mail from viewers. | 9 AC
    So now he calls his mother each morning before he goes on the air. | 10 AC
  anomic: |
    The man on TV that does the weather, he said it would be sunny. | 1 AC
    And his wife said it would rain. | 2 -++
    Because her, her elbow was hurting. | 3 -+
    And he laughed. | 4 ++.
    And they had the, the thing where they march, outside. | 5 .+++
    And the, the music people got all wet from the rain. | 6 AC
    And the wind blew off his, the mayor's, um, his fake hair. | 7 AC
    And she was selling the, the, oh, I've got one in the car. | 8 ++.
    And now he calls her up. | 10 +++.
  broca: |
    Weatherman say sun. | 1 AC
    Mama say, uh, no. Rain. | 2 AC
    Knee. Hurt. | 3 AC
    Parade.
    Oh, rain, rain. Band, uh, wet. | 6 AC
    Wig! Blow, uh, gone. | 7 .++
    Mama, umbrella. Five dollar. | 8 +.+
    Letters. Mad, mad. | 9 ..+
    Now, uh, call Mama. Morning, morning, morning. | 10 .+++
  wernicke: |
    He's the weatherman and he's predicting moonshine for the whole day. | 1 ++-
    And his mother says it'll be rain, I'm telling you it will. | 2 AC
    Because her neeble was aching her. | 3 -+
    But you can't tell them, they have all their machineries.
    And the king held the parade outdoors. | 5 -+++
    And the rain soaked the bread, with their horns and everything. | 6 ++-
    And the wind blew away the mayor's pig. | 7 ++-
    And the mother's buying umbrellas to everybody that comes along. | 8 +-+
    And he phones his mother every Christmas, to see how it's going to be. | 10 +++-
