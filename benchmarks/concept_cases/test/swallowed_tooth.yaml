concepts:
  - Mateo | had | a loose tooth
  - Mateo | bit | an apple
  - Mateo | swallowed | the tooth
  - Mateo | cried
  - His sister | wrote | a note | to the tooth fairy
  - Mateo | put | the note | under his pillow
  - His father | tiptoed / crept | into the bedroom
  - His father | stepped | on a toy
  - Mateo | pretended | to be asleep
  - His father | put | a coin | under the pillow
  - Mateo | kept | the secret
retellings:
  healthy: |
    Little Mateo's got a wobbly tooth. | 1 AC
    He takes a bite of an apple and, oops, he swallows the tooth along with it. | 2 AC 3 AC
    And he's in tears, because now there's nothing to trade in. | 4 AC
    So his big sister writes the tooth fairy a letter explaining, and he tucks that under his pillow instead. | 5 AC 6 AC
    That night Dad sneaks into the room and treads right on a toy. | 7 AC 8 AC
    So Mateo's wide awake, but he makes believe he's sleeping. | 9 AC
    Dad leaves the coin. | 10 +++.
    And the kid never lets on that he knows. | 11 AC
  anomic: |
    The little boy had a tooth that was, um, it was wiggling. | 1 AC
    And he bit into a, a pear, I think. | 2 ++-
    And he swallowed it, the tooth. | 3 AC
    And so his sister wrote a note to the, the, oh, who is that. | 5 +++.
    And he put the note under the, what you lay your head on. | 6 AC
    And the father came in the bedroom very, very quiet. | 7 AC
    And he stepped on something. | 8 ++.
    And he put the, um, the stuff under the pillow. | 10 ++.+
    And that was it, I guess.
  broca: |
    Toof. Loose. | 1 ..+
    Uh, apple, bite. | 2 .++
    Swallow! | 3 .+.
    Boy cry. | 4 AC
    Sister, uh, uh, note. | 5 +.+.
    Pillow.
    Night. Shh.
    Mom, no, Dad. Step, uh, toy. | 8 AC
    Dad, uh, coin. Pillow. | 10 +.++
    Yeah. Cute.
  wernicke: |
    He had a loose button, this little fellow, right in the front of him. | 1 ++-
    And he's biting on the apple the way anybody would. | 2 AC
    And he swallowed the spoon, down it went. | 3 ++-
    Oh and he cried, he cried, it was a sorrow. | 4 AC
    And the sister wrote a note to the Santa Claus about all the particulars. | 5 +++-
    And she put the note under the millow, under the pillow. | 6 AC
    And then along comes the time for it and they do what they do.
    And the father he stepped on a crannick, oh my. | 8 ++-
    And the boy's pretending he's asleep but he isn't, you see. | 9 AC
    And the father put a comb under the pillow and everybody was satisfied. | 10 ++-+
