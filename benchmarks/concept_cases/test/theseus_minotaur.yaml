concepts:
  - A monster | lived | in a maze / in a labyrinth
  - The monster | ate | young people
  - Theseus | sailed | to Crete
  - The princess | fell in love | with Theseus
  - The princess | gave | Theseus | a ball of thread
  - Theseus | tied | the thread | to the door
  - Theseus | killed | the monster | with a sword
  - Theseus | followed | the thread | out
  - Theseus | left | the princess | on an island
  - Theseus | forgot | to change the sail
  - His father | saw | the black sail
  - His father | jumped | off a cliff
retellings:
  healthy: |
    So there's the Minotaur, half man, half bull, and it lives in the middle of a labyrinth and feeds on young men and women. | 1 AC 2 AC
    Theseus takes a ship over to Crete to put a stop to it. | 3 AC
    The king's daughter falls for him and slips him a ball of string. | 4 AC 5 AC
    He goes in, slays the thing with his sword, and follows the string back out. | 7 AC 8 AC
    And then, charming, he dumps her on some island. | 9 AC
    Now he was supposed to swap the sail for a white one if he lived, and it slips his mind. | 10 AC
    So his dad spots the black sail and throws himself off the cliff. | 11 AC 12 AC
  anomic: |
    There was a monster and it lived in a, where you get lost, with all the paths. | 1 AC
    And it ate them. | 2 ++.
    And the young man went on a boat to, it starts with C. Cuba. | 3 ++-
    And the princess liked him, she loved him. | 4 AC
    And she gave him a, um, a thing. | 5 +++.
    And he tied the, the string, that's it, string, on the door. | 6 AC
    And he killed the monster with a, with his, um. | 7 +++.
    And he followed it out. | 8 AC
    And then he forgot something. | 10 ++.
    And his father jumped off the, the high, the rocks by the sea. | 12 AC
  broca: |
    Monster. Uh, maze. | 1 +.+
    Eat, uh, boys, girls. | 2 .++
    Boat.
    Princess, uh, love. | 4 ++.
    Give, uh, string. | 5 .+.+
    Sword, uh, kill. Kill monster. | 7 .+++
    Follow, follow. Out. | 8 .+.+
    And, uh, oh, hard. Hard.
    Father see. Black, uh, black sail. | 11 AC
    Jump. | 12 .+.
  wernicke: |
    They had a lobster living in the maze, a great big fellow. | 1 -++
    And he was eating up the young people, which you shouldn't. | 2 AC
    So Theseus he drove over to Crete to see about it. | 3 +-+
    And the princess gave him a ball of bread, here you are dear. | 5 +++-
    And he goes around and around the way you do at the hospital, it's all the same in there.
    And he killed the monster with a spoon. | 7 +++-
    And he swallowed the thread all the way out. | 8 +-++
    And he left the princess on the trobbin. | 9 +++-
    And his mother saw the black sail and that was enough of that. | 11 -++
