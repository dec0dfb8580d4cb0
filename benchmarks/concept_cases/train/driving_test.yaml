concepts:
  - Rosa was seventy years old.
  - Her husband had always driven the car.
  - Her husband lost his sight.
  - Rosa took driving lessons.
  - Rosa hit a mailbox.
  - Rosa failed the first test.
  - Her grandson practiced with her.
  - Rosa passed the second test.
  - Rosa drove her husband to the sea.
  - They ate ice cream.
retellings:
  healthy: |
    Rosa's seventy, and it had always been her husband behind the wheel. | 1 AC 2 AC
    But then he went blind. | 3 AC
    So she signed up to learn to drive. | 4 AC
    The first time she took the test she backed into a mailbox and flunked. | 5 AC 6 AC
    Her grandson went out with her every weekend to practice. | 7 AC
    And the next time she got her license. | 8 AC
    The first thing she did was take him to the coast. | 9 AC
    I thought that was sweet.
  anomic: |
    She was, oh, pretty old, I forget the number. | 1 AI
    And he always drove. | 2 AI
    And then he couldn't see anymore. | 3 AC
    And she took, um, to learn it, lessons. | 4 AC
    And she hit the, where the letters go. | 5 AC
    And she failed. | 6 AI
    And then she passed it the next time. | 8 AC
    And they went to the, the water. | 9 AI
    And they ate some, it's cold, um. | 10 AI
  broca: |
    Rosa, seventy. | 1 AC
    Husband, uh, blind. | 3 AC
    Lesson.
    Crash. Mailbox. | 5 AI
    Fail. | 6 AI
    Grandson.
    Pass! Yay. | 8 AI
    Drive, uh, ocean. | 9 AI
    Ice cream.
  wernicke: |
    Rosa was seventeen years old. | 1 IC
    And her husband lost his hearing. | 3 IC
    And she took swimming lessons. | 4 IC
    And you go around and around, and they tell you this and that.
    And he hit a mailbox. | 5 IC
    And her grandson he practiced with her. | 7 AC
    And she passed the second tesk. | 8 AC
    And she drove her husband to the moon. | 9 IC
    And they ate the frinnel. | 10 IC
