concepts:
  - Hana | came home | hungry | every day
  - Her mother | packed | a bigger lunch
  - Her mother | phoned / called | the teacher
  - The teacher | watched | Hana | in the cafeteria
  - Hana | gave | her sandwich | to a boy
  - The boy | had | no food
  - The boy's father | had lost | his job
  - Her mother | packed | two lunches
  - The teacher | started | a breakfast club
  - The boy's father | found | work | at the school
  - The boy | gave | a cake | to Hana
retellings:
  healthy: |
    Every afternoon Hana gets home starving, so her mom starts packing her more for lunch. | 1 AC 2 AC
    Doesn't make any difference.
    So Mom rings the teacher, and the teacher keeps an eye on Hana in the lunchroom. | 3 AC 4 AC
    Turns out she's handing her sandwich to this boy who doesn't have anything to eat, because his dad's been laid off. | 5 AC 6 AC 7 AC
    After that her mom sends two lunches, and the teacher sets up a breakfast program. | 8 AC 9 AC
    Eventually the dad gets hired, as a janitor or something. | 10 +++.
    And the boy brings Hana a cake to say thanks. | 11 AC
  anomic: |
    This girl, she was always hungry when she came home, every day. | 1 AC
    And the mother couldn't figure it out.
    So she called the, the nurse. | 3 ++-
    And the teacher watched her in the, um, the big room where they all eat. | 4 AC
    And she was giving her, her, oh, her thing to a boy. | 5 ++.+
    Because he didn't have any food. | 6 AC
    His father lost his, um, his, you know. | 7 ++.
    So the mother made two of them, two lunches. | 8 AC
    And the teacher started a, some kind of a. | 9 ++.
    And the boy gave her a pie. | 11 ++-+
  broca: |
    Girl hungry. Every day. | 1 +.++
    Why? Why?
    Mom, uh, call teacher. | 3 AC
    Teacher watch. | 4 ++..
    Samwich, uh, give. Boy. | 5 .+++
    No food. | 6 ..+
    Daddy, uh, job, lost. | 7 AC
    Mom, uh, two. Two lunch. | 8 +.+
    And, uh, cake.
    Nice.
  wernicke: |
    She comes home thirsty every day of the week, this little one. | 1 ++-+
    And her mother packed a bigger suitcase, more and more in it. | 2 ++-
    And they were going back and forth about how it could be so.
    And the teacher was washing her in the cafeteria to see about it. | 4 +-++
    And she gave her sandwich to a dog, a nice little one. | 5 +++-
    And the boy's mother had lost the job, it happens, it happened to me. | 7 -++
    And the teacher started up a breakfast clup for all the whole bunch. | 9 AC
    And the father found some work at the stimmery. | 10 +++-
    And Hana gave a cake to the boy and there you have it. | 11 -++-
