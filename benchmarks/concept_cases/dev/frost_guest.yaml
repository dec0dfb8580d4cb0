concepts:
  - An old beggar | came | to the valley | in a blizzard
  - The innkeeper | turned away | the beggar
  - The priest | turned away | the beggar
  - A widow | let in / sheltered | the beggar
  - The widow | burned | her only chair
  - The widow | gave | the beggar | her soup
  - The beggar | was | the King of Winter
  - The beggar | left | a white glove | on the table
  - The widow | hung | the glove | on her apple tree
  - Frost | ruined | the innkeeper's orchard
  - The widow's tree | bore | fruit | all year
  - The widow | shared | the apples | with the village
retellings:
  healthy: |
    In the middle of a snowstorm, an old tramp comes wandering into this valley. | 1 AC
    The innkeeper slams the door on him, and so does the priest, who ought to know better. | 2 AC 3 AC
    But a poor widow takes him in. | 4 AC
    She's out of firewood, so she puts her one chair on the fire, and she lets him have her soup. | 5 AC 6 AC
    And he's really the Winter King in disguise. | 7 AC
    In the morning he's gone, but he's left a white glove, and she hangs it up in her apple tree. | 8 +++. 9 AC
    That spring the innkeeper loses his whole orchard to frost, while her tree has apples twelve months of the year. | 10 AC 11 AC
    And she gives them out to everyone in the village, even him. | 12 AC
  anomic: |
    An old man came, and it was snowing hard, a, a blizzard. | 1 ++.+
    And the man with the hotel sent him away. | 2 AC
    And the, the one from the church, he said go away too. | 3 AC
    And a lady, her husband died, she let him in. | 4 AC
    And she burned her, her table. | 5 ++-
    And she gave him some, um, something. | 6 +++.
    And he left a, it goes on your hand, on the table. | 8 AC
    And she hung it on the, outside there. | 9 +++.
    And her tree had apples all the time, even in the, when it's cold. | 11 AC
    And she shared them. | 12 +++.
  broca: |
    Snow. Cold, cold.
    Old man come. | 1 ++..
    Priest, uh, go away! | 3 ++.
    Lady, come in, come in. | 4 ++.
    Chair, uh, burn. | 5 .++
    Soup. Give. | 6 .+.+
    King! Winter king. | 7 ..+
    Glove, uh, tree. | 9 ..++
    Apple, apple, apple.
    Share. Everybody. | 12 .+.+
  wernicke: |
    The old burglar came to the valley in a blizzard, with no coat to speak of. | 1 -+++
    And the innkeeper turned him away, no sir, we're all full of it. | 2 AC
    And then the window let him in. | 4 -++
    And she burned her only hair to keep it going. | 5 ++-
    And she gave him her soap, nice and hot. | 6 +++-
    And he was the King of Spain, and nobody knew it. | 7 ++-
    So he does what he does and in the morning it's been done.
    And the frost ruined the innkeeper's orchestra. | 10 ++-
    And her tree was glavering fruit the whole year round. | 11 +-++
    My wife made a pie like that.
