concepts:
  - Amina | started | at a new school
  - Amina | spoke | no English
  - Amina | sat | alone | at recess
  - A bully | stole / took | her scarf
  - Grace | chased | the bully
  - Grace | gave | the scarf | to Amina
  - Grace | taught | English words | to Amina
  - Amina | taught | a skipping game | to Grace
  - The whole class | joined | the game
  - The bully | apologized
  - Amina | let | the bully | turn the rope
retellings:
  healthy: |
    Amina's just begun at a new school and she doesn't know a word of English. | 1 AC 2 AC
    So at break she sits off by herself. | 3 AC
    This bully snatches her scarf, and a girl called Grace takes off after him and hands it back to her. | 4 AC 5 AC 6 AC
    After that they're friends.
    Grace teaches her bits of English, and she shows Grace a jump rope game from back home. | 7 AC 8 AC
    Pretty soon every kid in the class is in on the game. | 9 AC
    Even the bully comes and says sorry, and she lets him turn the rope. | 10 AC 11 AC
  anomic: |
    This girl, I can't say her name, she started at a new school. | 1 AC
    And she didn't speak any, any, what we speak. | 2 AC
    And she sat all alone. | 3 +++.
    And a mean boy took her, um, her hat. | 4 ++-
    And the other girl ran after him. | 5 AC
    And she gave the thing back to her. | 6 ++.+
    And she taught her some words, in English. | 7 AC
    And the new girl taught her a, a, oh, it's, I did it as a child. | 8 ++.+
    And the boy said he was sorry. | 10 AC
    So it ended up okay.
  broca: |
    Girl, uh, new school. | 1 +.+
    English, no. | 2 ..+
    Sit. Alone. | 3 .++.
    Bad boy, uh, take. Carf. Scarf. | 4 AC
    Grace, uh, chase. | 5 ++.
    Friend.
    Teach, uh, word. | 7 .++.
    Rope. Jump, jump.
    Boy, uh, sorry. | 10 AC
  wernicke: |
    Well she started at a new store, with the desks and all the children. | 1 ++-
    And she didn't speak any Spanish, not a drop. | 2 ++-
    And it's hard when you've got it inside and it won't come to the outside.
    And the bully he stole her scarf right off of her. | 4 AC
    And the bully chased Grace all over the yard. | 5 -+-
    And Grace gave the skiffle back to the new girl. | 6 ++-+
    And the new one taught her a skipping game, with the hop and the hop. | 8 AC
    And the whole glass joined in the game. | 9 -++
    And she let the bully turn the page. | 11 +++-
    And that's more than I would have done.
