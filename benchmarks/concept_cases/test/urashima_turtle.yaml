concepts:
  - Some boys | were tormenting / were teasing | a turtle
  - Taro | rescued | the turtle
  - The turtle | carried | Taro | to an undersea palace
  - A princess | welcomed | Taro | with a feast
  - Taro | missed | his mother
  - The princess | gave | Taro | a box
  - The princess | told | Taro | never to open it
  - The turtle | carried | Taro | back to his village
  - Nobody | recognised | Taro
  - Three hundred years | had passed
  - Taro | opened | the box
  - Taro | turned | into an old man
retellings:
  healthy: |
    Some kids are poking a turtle with sticks, and this young fisherman, Taro, steps in and saves it. | 1 AC 2 AC
    To thank him it takes him down to a palace at the bottom of the ocean, where a princess throws him a big welcome banquet. | 3 AC 4 AC
    After what feels like a few days he gets homesick for his mom. | 5 AC
    The princess hands him a little box and says he must never open it. | 6 AC 7 AC
    Which, why give it to him, then?
    Anyway, he gets back and not a soul knows who he is, because three centuries have gone by. | 9 AC 10 AC
    And he lifts the lid, and there's a puff of smoke, and he's an old, old man. | 11 AC 12 AC
  anomic: |
    The boys were being mean to a, it has a shell and goes slow. | 1 AC
    And the man saved it. | 2 AC
    And it took him down to a, a castle under the water. | 3 AC
    And there was a princess, and lots of, um.
    And he missed his wife. | 5 ++-
    And she gave him a, a little thing, the princess did. | 6 +++.
    And she said, don't you ever open it. | 7 AC
    And the turtle took him back. | 8 +++.
    And it was a hundred years later. | 10 -+
    And he opened it. | 11 AC
    And he got all, white hair and wrinkles, old. | 12 AC
  broca: |
    Turtle. Boys, uh, hit, hit. | 1 AC
    Man save. | 2 ++.
    Down. Water. Palace. | 3 ...+
    Eat, eat. Nice.
    Miss, uh, mama. | 5 .++
    Princess, uh, box. | 6 +..+
    No open! | 7 ...+
    Home. Who? Who?
    Three hundred year. | 10 +.
    Open box. | 11 .++
    Old. Old man. | 12 ..+
  wernicke: |
    The boys were teasing the girdle down on the sand there. | 1 ++-
    And Taro came along and rescued it, he was good like that. | 2 AC
    And the turtle carried him to the post office, way down under. | 3 +++-
    And they had everything there, they had the ones that go by and the ones that don't.
    And the prince gave him a box. | 6 -+++
    And told him always to open it. | 7 .++-
    And the turtle carried him back to the village, same as before. | 8 AC
    And everybody recognised him, they said who are you. | 9 -++
    So he opened up the bots, the box, and he turned into an old woman. | 11 AC 12 ++-
    It comes on you quick, I'll tell you.
