concepts:
  - Ingrid | worked | as a lawyer
  - Her son | became | ill / sick
  - Her son | stayed | in hospital | for a year
  - A clown | visited | the boy
  - The boy | laughed | for the first time
  - The boy | got | well / better
  - Ingrid | quit / left | her job
  - Ingrid | went | to clown school
  - Her parents | were | shocked
  - Ingrid | visits | sick children
  - Her son | studies | medicine
retellings:
  healthy: |
    Ingrid was an attorney, and then her little boy came down with something serious and was in the hospital for a whole year. | 1 AC 2 AC 3 AC
    One day a clown dropped by to see him, and it was the first time he'd laughed since he got there. | 4 AC 5 AC
    He pulled through, thankfully. | 6 AC
    And she handed in her notice at the firm and enrolled in a school for clowns, which horrified her mom and dad. | 7 AC 8 AC 9 AC
    These days she does the rounds of kids who are ill. | 10 AC
    And the son's training to be a doctor. | 11 AC
  anomic: |
    She worked as a, in the court, with the judge, she argues. | 1 AC
    And her boy got sick. | 2 AC
    And he was in the hospital. | 3 +++.
    And a, with the red nose, he came to see him. | 4 AC
    And the boy laughed. | 5 ++.
    And she quit. | 7 ++.
    And she went to, um, to learn it. | 8 ++.
    And her parents were, you know, they were, um. | 9 ++.
    And now she visits them. | 10 ++.
  broca: |
    Mom, uh, lawyer. | 1 +.+
    Boy sick. | 2 +.+
    Hospital. One year. | 3 ..++
    Clown come. | 4 ++.
    Laugh! | 5 .+.
    Quit job. | 7 .++
    Clown, uh, school. | 8 ..+
    Visit kids. Sick kids. | 10 .++
    Doctor.
  wernicke: |
    She was working as a plumber for many years. | 1 ++-
    And her daughter became ill. | 2 -++
    And her son stayed in the hotel for a year. | 3 ++-+
    And a priest visited the boy. | 4 -++
    And he laughed for the last time. | 5 ++-
    And you never know what's around the corner.
    And she kept her job. | 7 +-+
    And she went to clown skool. | 8 AC
    And her parents were thrilled. | 9 ++-
    And her son studies the blethin. | 11 ++-
