concepts:
  - Ella and Grace | were | twins
  - Ella | hated | maths
  - Grace | hated | swimming
  - The twins | swapped | their clothes
  - Grace | took | Ella's maths test
  - Ella | swam | in Grace's race
  - Grace | got | full marks
  - Ella | won | a medal
  - The teacher | noticed | the trick
  - The teacher | told | their mother
  - The twins | had to wash | the dishes | for a month
retellings:
  healthy: |
    Ella and Grace are identical twins. | 1 AC
    Ella can't stand math, and Grace can't stand swimming. | 2 AC 3 AC
    So one day they trade outfits. | 4 AC
    Grace sits the math exam for her sister and gets a perfect score. | 5 AC 7 AC
    And Ella does the swim race and comes home with a medal. | 6 AC 8 AC
    But the teacher catches on and calls their mom. | 9 ++. 10 AC
    And they're stuck doing dishes for a month. | 11 AC
  anomic: |
    Two girls, they're, um, the same, twins. | 1 AC
    One didn't like math. | 2 .++
    And the other one didn't like, um, in the water. | 3 .++
    So they changed their clothes. | 4 AC
    And she took the test. | 5 .++
    And Ella won a, a, a gold thing. | 8 AC
    And the teacher found out. | 9 ++.
    And she told the mother. | 10 AC
    And they had to wash the, um, the, after dinner. | 11 ++..
  broca: |
    Twins. Two girl. | 1 AC
    Math, yuck. | 2 .++
    Swim, yuck. | 3 .++
    Uh, switch. Clothes. | 4 .++
    Test. Good, good.
    Ella swim. | 6 ++.
    Medal.
    Teacher, uh, tell mom. | 10 AC
    Dishes. One month. | 11 ..++
  wernicke: |
    Ella and Grace they were cousins, just exactly alike. | 1 ++-
    And Ella loved the maths, she wouldn't go near it. | 2 +-+
    And the other one was the same with the other one.
    So the twins swapped their shoes around. | 4 ++-
    And Grace took Ella's mast test. | 5 ++-
    And Ella won a meddle for it, and good for her. | 8 AC
    I had two boys and you couldn't tell them anything.
    And the preacher noticed the trick. | 9 -++
    And the teacher told their father. | 10 ++-
    And they had to wash the windows for a week. | 11 ++--
