concepts:
  - The teacher | lent | the class hamster | to Priya
  - Priya | left | the cage | open
  - The hamster | escaped
  - Priya | searched | the kitchen
  - Her brother | searched | the garage
  - Her father | drove | to the pet shop
  - Her father | bought | another hamster
  - Her mother | found | the first hamster | in a boot
  - Priya | told | the truth | to the teacher
  - The teacher | laughed
  - The class | kept | both hamsters
retellings:
  healthy: |
    It was Priya's turn, so the teacher let her borrow the class hamster for the weekend. | 1 AC
    And of course she doesn't shut the cage, and it gets out. | 2 AC 3 AC
    She turns the kitchen upside down looking, and her brother goes through the garage. | 4 AC 5 AC
    No luck.
    So Dad drives over to the pet store and buys a lookalike. | 6 AC 7 AC
    And no sooner is he back than Mom discovers the original curled up in a boot. | 8 AC
    On Monday Priya comes clean to her teacher, who just cracks up. | 9 AC 10 AC
    And the class gets to keep the two of them. | 11 AC
  anomic: |
    The teacher let the girl borrow the, um, the rabbit. | 1 ++-+
    And she left the, the thing open. | 2 ++.+
    And it got away. | 3 AC
    And she looked all over in the, where you cook. | 4 AC
    And the brother looked in the, um, out in the, oh, shoot. | 5 ++.
    So the father went in the car to the place where they sell the animals. | 6 AC
    And he bought another one. | 7 AC
    But then the mother found the first one in a, in a hat. | 8 +++-
    And I think that's, the teacher laughed. | 10 AC
    That's all I've got.
  broca: |
    Girl. School. Uh, hamster.
    Cage, uh, open. | 2 ..++
    Gone! Run away. | 3 .+
    Look, look, kitchen. | 4 .++
    Brother, uh, garage. | 5 +.+
    Dad buy, uh, new one. | 7 AC
    And, oh boy.
    Mom find. Boot! | 8 ++.+
    Teacher, uh, laugh. | 10 AC
    Two. Keep two. | 11 .++
  wernicke: |
    Well the preacher lent the little hamster to the girl, for her to have it a while. | 1 -+++
    And she left the window open, wide open. | 2 ++-+
    And the hamster he skoodered, that was the end of that. | 3 +-
    And her sister was searching in the garage, all through the whatsits. | 5 -++
    I never cared for them myself, we always had the bigger kind.
    And her father drove to the post office. | 6 ++-
    And he sold another hamster, just the same as the same. | 7 +-+
    And the mother she found the old tamper in a boot, if you please. | 8 ++-+
    And the girl told the truth, which you should. | 9 +++.
    So it all came around to the other side.
