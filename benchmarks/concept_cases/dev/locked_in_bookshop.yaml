concepts:
  - A professor | was reading | in the basement of a bookshop
  - The assistant | turned off | the lights
  - The assistant | locked | the shop
  - The professor's phone | was | dead
  - The professor | banged / knocked | on the window
  - A jogger | waved | at the professor
  - The professor | ate | the assistant's cookies
  - The professor | sorted | the history books
  - The owner | opened | the shop | at nine
  - The owner | screamed
  - The professor | bought | one postcard
  - The assistant | now checks | the basement
retellings:
  healthy: |
    An old professor is downstairs in a bookstore with his nose in a book, and he loses track of time. | 1 AC
    The assistant switches off the lights, locks up the store, and goes home. | 2 AC 3 AC
    His cell has no battery, naturally. | 4 AC
    He pounds on the window, and a woman out running just waves back at him. | 5 AC 6 AC
    So he makes the best of it.
    He polishes off the assistant's cookies and puts the whole history section in order. | 7 AC 8 AC
    When the owner opens up the store in the morning she lets out a shriek. | 9 +++. 10 AC
    And after all that, all he buys is a postcard. | 11 AC
  anomic: |
    He's a, he teaches at the college, and he was reading, down in the cellar of the book place. | 1 AC
    And the helper turned off the, um, the lights. | 2 AC
    And he locked it. | 3 ++.
    And the man's, his, what you call people on, it was dead. | 4 AC
    So he banged on the door. | 5 ++-
    And nobody, well, they didn't get it.
    And he ate some, some things. | 7 ++.
    And he sorted the books, the ones about the old days, wars and kings. | 8 AC
    And the owner came and she, she screamed. | 10 AC
    And now the helper always checks. | 12 ++.
  broca: |
    Man read. Book, book. | 1 ++.
    Lights off. | 2 .++
    Lock. | 3 .+.
    Phone dead. | 4 +.+
    Bang, bang. Window. | 5 .++
    Help!
    Eat, uh, cookie. | 7 .++
    Morning. Nine. Open. | 9 .+.+
    Lady scream. | 10 AC
    One, uh, postcard.
  wernicke: |
    The professor was reading up in the attic of the bookshop, a great big one. | 1 ++-
    And the assistant turned on all the lights and locked up the ship. | 2 +-+ 3 ++-
    So there he is with nothing to do about it.
    And he's banging on the winnow, the window, hello, hello. | 5 AC
    And a jocker, a jogger waves at him, very friendly. | 6 AC
    And he ate the assistant's books. | 7 ++-
    And he was snarfing all the history books, one two three. | 8 +-+
    I was always a great reader until this happened.
    And the owner opened the shop at midnight. | 9 +++-
    And the professor stole one postcard. | 11 +-+
