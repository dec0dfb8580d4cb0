concepts:
  - Toby | ate | too many sweets
  - Toby | had | a toothache
  - His mother | phoned | the dentist
  - Toby | hid | under his bed
  - His mother | drove | him | to the dentist
  - Toby | was afraid
  - The dentist | showed | Toby | her tools
  - The dentist | pulled | the tooth
  - Toby | put | the tooth | under his pillow
  - Toby | found | a coin
  - Toby | bought | more sweets
retellings:
  healthy: |
    Toby's been stuffing himself with candy and now his tooth is killing him. | 1 AC 2 AC
    His mom calls the dentist, and he crawls under the bed. | 3 AC 4 AC
    But she gets him in the car and takes him to the dentist anyway. | 5 AC
    He's terrified, so the dentist lets him look at all her instruments first. | 6 AC 7 AC
    Then she takes the tooth out, no big deal. | 8 AC
    That night he sticks it under his pillow, and in the morning there's a quarter. | 9 AC 10 ..+
    And what does he do, he spends it on more candy. | 11 AC
  anomic: |
    The boy ate a lot of candy. | 1 AC
    And his, his, in his mouth, it hurt. | 2 AC
    The mother called the doctor. | 3 ++-
    And he hid. | 4 ++.
    And she took him there. | 5 AC
    And he was, um, you know, shaking, scared. | 6 AC
    And the dentist pulled it. | 8 AC
    And he put it under the, the, on the bed, the soft thing. | 9 +++.
    And he got some money. | 10 AC
    And he bought some more. | 11 ++.
  broca: |
    Boy, candy, candy. | 1 +.+
    Ow. Tooth hurt. | 2 .++
    Mom, uh, phone. | 3 ++.
    Hide, bed. | 4 .++
    Car.
    Scared. | 6 .+
    Dentist, uh, pull. | 8 ++.
    Tooth, pillow. | 9 ..++
    Money!
    Buy candy. Again. | 11 .++
  wernicke: |
    This boy Toby he drank too many sweets. | 1 +-+
    And he had a headache something awful. | 2 ++-
    And his father phoned the dentist about it. | 3 -++
    And he doesn't want any part of it, and I don't blame him.
    And his mother drove him to the barber. | 5 +++-
    And she's got all the things there, the little ones and the big ones.
    And the dentist pulled the toof right out. | 8 AC
    And he put the tooth under his frimble. | 9 +++-
    And she found a coin. | 10 -++
    And round and round it goes.
