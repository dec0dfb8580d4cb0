concepts:
  - Luis | taught | in a mountain village
  - His pupils | had | no books
  - Luis | bought | two donkeys
  - His wife | sewed | saddlebags
  - The donkeys | carry | books | to the children
  - Bandits | tied | Luis | to a tree
  - The bandits | stole | a novel
  - A radio station | told | his story
  - Listeners | sent | thousands of books
  - Luis | built | a library | next to his house
  - A former pupil | runs / manages | the library
retellings:
  healthy: |
    Luis was the schoolteacher in a village way up in the mountains, and the kids didn't own a single book. | 1 AC 2 AC
    So he got himself a pair of donkeys, and his wife stitched up some bags to go over their backs. | 3 AC 4 AC
    And they haul books out to the children, hours each way. | 5 AC
    Once he was held up by bandits, who left him tied to a tree. | 6 AC
    He had no money, so all they made off with was a novel. | 7 AC
    Then his story got on the radio, and the audience mailed in books by the thousands. | 8 AC 9 AC
    So he had to build an actual library. | 10 +++.
    And one of his old students is in charge of it. | 11 AC
  anomic: |
    He was a teacher, up in the, up high. | 1 ++.
    And the kids didn't have any books. | 2 AC
    So he bought two, um, horses, little, hee-haw, donkeys. | 3 AC
    And his wife sewed the things. | 4 ++.
    And they take the books to the kids. | 5 AC
    And some bad men, robbers, tied him up. | 6 +++.
    And it was on the TV, all about him. | 8 -++
    And people sent books, thousands. | 9 AC
    And he built a, a, for the books, where you borrow them, by his house. | 10 AC
    And a girl is there.
  broca: |
    Teacher. Mountain. | 1 .++
    Kids, no book. | 2 +.+
    Two, uh, donkey.
    Wife sew. | 4 ++.
    Donkey carry book. | 5 +++.
    Bad guy. Tie, uh, tree. | 6 ++.+
    Steal, uh, money. | 7 .+-
    Radio.
    Book, book, book. Send. Thousand. | 9 .++
    Build, uh, li, li, library. | 10 .++.
  wernicke: |
    He was preaching up in the mountain village with all the little ones. | 1 +-+
    And they had no boots, not a one to read. | 2 ++-
    So he bought two monkeys. | 3 ++-
    And she did hers with the needle, and it's on this side and on that side.
    And the donkeys carry the brooks out to the children. | 5 ++-+
    And the pandles came and tied him to a tree, can you imagine. | 6 -+++
    And they stole his novel off of him. | 7 AC
    And it all came in, more and more, you couldn't get in the door for it.
    So she built a library next to the house. | 10 -+++
    And I was always a reader myself.
