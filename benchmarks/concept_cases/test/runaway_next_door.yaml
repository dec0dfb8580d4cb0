concepts:
  - Ben | refused to eat | his peas
  - His mother | sent | Ben | to his room
  - Ben | packed | a backpack
  - Ben | climbed | out of the window
  - Ben | was not allowed to cross | the street
  - Ben | walked | around the block
  - A neighbour | invited | Ben | onto her porch
  - The neighbour | secretly phoned | his mother
  - The neighbour | served | pea soup
  - Ben | ran | home
  - His mother | hugged | Ben
retellings:
  healthy: |
    Ben won't touch his peas, so he gets sent to his room by his mom. | 1 AC 2 AC
    And he decides, that's it, I'm running away.
    He loads up his backpack and goes out the window. | 3 AC 4 AC
    The trouble is he's not supposed to cross the road, so he just keeps circling the block. | 5 AC 6 AC
    The lady next door asks him to come up on her porch, and she calls his mom on the sly. | 7 AC 8 AC
    Then she says he can live with her, and she sets down a big bowl of pea soup. | 9 AC
    Well, he's home like a shot. | 10 AC
  anomic: |
    The boy wouldn't eat his, um, beans. | 1 ++-
    And his mother sent him to his room. | 2 AC
    So he packed up his, the bag you wear on your back. | 3 AC
    And he climbed out the, the door, no, the other one, oh. | 4 ++.
    And he walked around and around the block. | 6 AC
    And the lady next door said come on up here on my, my, um. | 7 +++.
    And she called the mother but he didn't know it. | 8 AC
    And she gave him some, some stuff. | 9 ++.
    And he ran home. | 10 AC
    And the mother put her arms around him. | 11 AC
  broca: |
    Peas. No eat. | 1 .++
    Yuck.
    Room! Go! Mom say. | 2 ++.+
    Uh, window, climb. | 4 .++
    Walk, walk, walk. | 6 .+.
    Lady. Old lady.
    Uh, phone, uh, Mom. Shh. | 8 .++
    Soup.
    Boy run home. | 10 AC
    Mom, uh, hug. | 11 ++.
  wernicke: |
    This is the one that wouldn't eat his keys, he wouldn't have them. | 1 ++-
    And his father sent him to his room for the remainder. | 2 -+++
    So he packs a blanstock with all his belongings. | 3 ++-
    And she climbed out of the window. | 4 -++
    And he wasn't allowed to cross the river, you see, that was the rule of it. | 5 ++-
    So it's the same and the same and here he comes again.
    And the neighbor invited him on the porch, very sociable. | 7 AC
    And she served him pea soup, of all the things in the world. | 9 AC
    And he ran to school as fast as he could go. | 10 ++-
    I did the same one time, only mine was different.
