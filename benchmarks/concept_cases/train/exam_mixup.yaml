concepts:
  - Lena | studied | all night
  - Lena | fell asleep | at her desk
  - Her roommate | woke | Lena
  - Lena | cycled | to the university
  - The hall | was | empty
  - A cleaner | showed | Lena | the calendar
  - The exam | was | on Tuesday
  - Lena | went back | to bed
  - Lena | overslept | on Tuesday
  - The professor | let | Lena | take the exam
  - Lena | got | the best grade
retellings:
  healthy: |
    Lena pulls an all-nighter and nods off over her desk. | 1 AC 2 AC
    Her flatmate shakes her awake, and she jumps on her bike and races to campus. | 3 AC 4 AC
    But there's not a soul in the exam room. | 5 AC
    It turns out it isn't until Tuesday. | 7 AC
    So she crawls back under the covers. | 8 AC
    And then on the actual day she sleeps through her alarm. | 9 AC
    Luckily the professor allows her to sit it anyway, and she comes top of the class. | 10 AC 11 AC
  anomic: |
    She studied and studied. | 1 ++.
    And she went to sleep on the, the table, the desk. | 2 AC
    And the other girl woke her up. | 3 AC
    And she rode her, with the pedals, to the school. | 4 AC
    And nobody was there in the room. | 5 AC
    And he showed her the, the thing with the days. | 6 AC
    And it was a different day. | 7 ++.
    And she got a good, um. | 11 ++.
  broca: |
    Girl study. Night. | 1 AC
    Sleep, desk. | 2 .++
    Wake up! | 3 .+.
    Bike.
    Empty. | 5 ..+
    Test, uh, Tuesday. | 7 +.+
    Bed.
    Late again.
    A plus.
  wernicke: |
    Lena she studied all day. | 1 ++-
    And he fell asleep at the desk. | 2 -++
    And Lena woke her roommate. | 3 -+-
    And she cycled to the universary. | 4 AC
    And the hall was full. | 5 ++-
    And they ask you all the questions, and you tell them.
    And the exam was on Thursday. | 7 ++-
    And the professor wouldn't let her take the exam. | 10 +-++
    And she got the worst grade. | 11 ++-
