concepts:
  - Lucy | asked | her grandfather | for a story
  - The grandfather | could not read
  - The grandfather | had left | school | at nine
  - Lucy | taught | the alphabet | to her grandfather
  - They | practised | in the shed
  - The grandfather | threw | the book | on the floor
  - Lucy | picked up | the book
  - The grandfather | read | a cereal box
  - The grandfather | got | a library card
  - The grandfather | wrote | a poem | for his wife
  - The grandfather | read | the poem | at their anniversary
  - His wife | wept / cried
retellings:
  healthy: |
    Lucy asks her grandpa to read her a story, and it comes out that he never learned how to read. | 1 AC 2 AC
    He'd dropped out of school when he was nine, to work, I suppose. | 3 AC
    So she teaches him his ABCs, and they practice out in the shed where no one will see. | 4 AC 5 AC
    At one point he gets so fed up he flings the book on the ground, but she just picks it up again. | 6 AC 7 AC
    And one morning he finds he can make out the words on the cereal box. | 8 AC
    In the end he writes his wife a poem and reads it aloud at their anniversary party. | 10 AC 11 AC
    And she's sobbing. | 12 AC
    I nearly was too.
  anomic: |
    The little girl asked her, her uncle for a story. | 1 ++-+
    And he couldn't read. | 2 AC
    Like me now.
    He quit school when he was, um, six, seven, eight, nine, nine. | 3 AC
    So she showed him the, the A, B, C, how they go. | 4 AC
    And they practiced in the, out back, the garage. | 5 ++-
    And he threw the book. | 6 +++.
    And then he read the, the box, what you eat in the morning with milk. | 8 AC
    And he got a, one of those, um, no. | 9 ++.
    And he wrote a thing for his wife. | 10 ++.+
    And she cried. | 12 AC
  broca: |
    Grandpa. No read. | 2 AC
    Me too. Hard.
    Girl teach. A, B, C. | 4 +++.
    Uh, shed.
    Mad. Throw book. | 6 .++.
    Pick up. | 7 .+.
    Try, try.
    Uh, libary card. Get. | 9 .++
    Poem, uh, write. Wife. | 10 .+++
    Cry, cry. | 12 .+
  wernicke: |
    She asked her grandfather for a story, like they all do at that size.  | 1 AC
    And the grandfather couldn't hear, not a word on the page. | 2 +-
    He left the army at nine years old, that's why. | 3 ++-+
    So the girl taught him the elephant, all the way from the beginning to the back. | 4 ++-+
    And it's over and over and you get so you could spit.
    And he threw the book on the floor. | 6 AC
    And he picked up the book, the girl did. | 7 AC
    And he got himself a credit card, his very own. | 9 ++-
    And he read the plome at the funeral in front of all of them. | 11 +++-
    And it was a lovely piece of doing.
