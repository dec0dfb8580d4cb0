concepts:
  - Earl | worked | on a lobster boat
  - Earl | never learned | to read
  - His wife | kept | his secret
  - His wife | lost | her eyesight
  - His grandson | asked | for a bedtime story
  - Earl | felt | ashamed / embarrassed
  - Earl | went | to the library | at eighty
  - A retired teacher | taught | Earl | the alphabet
  - Earl | read | a story | to his grandson
  - Earl | reads | the newspaper | to his wife
  - Earl | wrote | a book | about the sea
retellings:
  healthy: |
    Earl spent his life as a lobsterman, and he'd never learned how to read. | 1 AC 2 AC
    His wife covered for him, she never told a soul. | 3 AC
    She did all the bills and the menus and everything.
    But then she went blind. | 4 AC
    And around the same time the little grandson wanted a story at bedtime, and Earl was just mortified. | 5 AC 6 AC
    So at eighty years old he walks into the library. | 7 AC
    And a lady who used to teach school starts him on his ABCs. | 8 AC
    And eventually he did read the boy his story. | 9 AC
    And every morning now he reads her the paper, his wife I mean. | 10 AC
    He even wrote a book. | 11 +++.
  anomic: |
    This man, he worked on a boat, for the, the red ones with the claws. | 1 AC
    And he couldn't read, he never did. | 2 AC
    And his wife knew.
    And then she lost her, um, her hearing. | 4 ++-
    And the little boy asked for a, a, you know. | 5 ++.
    And he felt, oh, what's the word. I know how he felt. | 6 ++.
    So he went to the place with all the books. | 7 +++.
    And a teacher showed him the, A, B, C, the letters. | 8 AC
    And now he reads things to his wife. | 10 ++.+
    And he wrote something about the ocean. | 11 ++.+
  broca: |
    Earl, uh, boat. Lobster. | 1 +.+
    Read, no. Never. | 2 .++
    Shh. Secret.
    Wife, uh, blind. | 4 AC
    Grandson. Story, please. | 5 AC
    Oh, shame. | 6 ..+
    Eighty! Go, uh, library. | 7 .+++
    Teacher. A, B, C. | 8 +..+
    Hard. I know. Hard.
    Read story, boy. | 9 .+++
    Write book. | 11 .++.
  wernicke: |
    He was out on the lobster boat working all his days. | 1 AC
    And he never did learn to swim, not a word of it. | 2 ++-
    And his wife she kept his seeklet for him. | 3 AC
    And then he lost his eyesight, so there you go. | 4 -++
    And the little one comes and he's wanting and wanting.
    So he went to the laundry when he was eighteen. | 7 ++--
    And the old teacher taught him the whole garrafet, one after the other. | 8 +++-
    They do that with me in here, with the cards.
    And he read the story to his grandfather. | 9 +++-
    And he's eating the newspaper to his wife every day. | 10 +-++
    And it's all about the water and the waters.
