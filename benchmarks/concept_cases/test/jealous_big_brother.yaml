concepts:
  - The mother | brought | a baby | home
  - Oliver | was | jealous
  - The relatives | gave | presents | to the baby
  - Oliver | hid | the baby's blanket
  - The baby | cried | all night
  - The father | sang | to the baby
  - The mother | rocked | the baby
  - Oliver | returned / gave back | the blanket
  - Oliver | sang | to the baby
  - The baby | grabbed | his finger
  - The baby | fell asleep
  - Oliver | felt | proud
retellings:
  healthy: |
    Mom comes home from the hospital with a new baby, and Oliver, the big brother, is green with envy. | 1 AC 2 AC
    All the aunts and uncles are showering the baby with gifts and there's nothing for him. | 3 AC
    So he stuffs her blanket under his bed where nobody'll find it. | 4 AC
    And she screams the whole night long. | 5 AC
    Dad tries singing to her, Mom tries rocking her, nothing works. | 6 AC 7 AC
    Finally Oliver feels bad and brings the blanket back, and he sings her a little song. | 8 AC 9 AC
    She gets hold of his finger and drifts right off. | 10 AC 11 AC
  anomic: |
    The mother brought the baby home. | 1 AC
    And the boy was, um, he was, it starts with a J, I can't get it. | 2 ++.
    And all the family gave the baby, you know, things. | 3 ++.+
    So he hid the baby's, um, towel. | 4 ++-
    And the baby cried and cried. | 5 ++.
    And the father sang. | 6 ++.
    And the mother did the, back and forth with her, in the chair, like this. | 7 AC
    And then the boy gave it back, the blanket, that's the word. | 8 AC
    And the baby held on to his, this one, his toe, no, his finger. | 10 AC
    And went to sleep. | 11 AC
    And he felt very, um, hm. | 12 ++.
  broca: |
    Baby. New baby.
    Boy, uh, jeal, jealous. | 2 +.+
    Hide, uh, banket. | 4 .++
    Baby cry. All night. | 5 AC
    Daddy, uh, sing. | 6 ++.
    No.
    Mama rock. | 7 ++.
    No, no.
    Boy, uh, sing baby. | 9 AC
    Finger.
    Sleep. | 11 .+
  wernicke: |
    Now the mother she brought a puppy home, a brand new one. | 1 ++-+
    And Oliver was very jeffering about the whole situation. | 2 ++-
    And they all come in with their this and their that, oh how lovely.
    So he hid the baby's planket where you wouldn't think. | 4 AC
    And the baby was laughing all night, terrible, nobody could stand it. | 5 +-+
    And the father sang to the mother. | 6 ++-
    And you try one and you try the other one, what can you do?
    And Oliver he's singing to the little baby, so soft. | 9 AC
    And the baby grabbed his shoe. | 10 ++-
    And he was proud, he was proud as a peanut. | 12 AC
