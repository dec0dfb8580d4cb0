concepts:
  - Marcus overslept.
  - Marcus spilled coffee on his shirt.
  - Marcus missed the train.
  - Marcus took a taxi.
  - An old woman had a flat tire.
  - Marcus changed the tire for her.
  - Marcus arrived late at the office.
  - His hands were dirty.
  - The old woman was the boss.
  - The woman recognized Marcus.
  - The woman offered Marcus the job.
retellings:
  healthy: |
    Marcus has a big interview, and naturally he sleeps through his alarm. | 1 AC
    Then he gets coffee all over his shirt, and the train leaves without him. | 2 AC 3 AC
    So he grabs a cab. | 4 AC
    On the way he sees an elderly lady whose tire has gone flat, and he stops and puts the spare on for her. | 5 AC 6 AC
    So he shows up at the office an hour late with grease all over his hands. | 7 AC 8 AC
    And who should the boss turn out to be but that same lady. | 9 AC
    She knows him right away and hires him on the spot. | 10 AC 11 AC
  anomic: |
    He, Marcus, he slept too long. | 1 AC
    And he spilled the, um, the drink on his shirt. | 2 AC
    And he missed the bus. | 3 IC
    So he took a, a yellow, you know. | 4 AI
    And a lady had a flat. | 5 AC
    And he fixed it for her. | 6 AC
    And he was late. | 7 AI
    And the lady was the, the, the head one. | 9 AC
    And she gave him the job. | 11 AC
  broca: |
    Man, uh, sleep, sleep. Late. | 1 AC
    Coffee, shirt. | 2 AI
    Train gone. | 3 AI
    Taxi.
    Old lady, uh, tire. | 5 AI
    Fix it. | 6 AI
    Hands dirty. | 8 AC
    Boss, lady! | 9 AC
    Job. Yes.
  wernicke: |
    Now Marcus he's got to be there and he isn't there.
    He spilled the soup on his pants. | 2 IC
    And he caught the train, it was gone already. | 3 IC
    And he took a tapsy over to it. | 4 AC
    And this old woman had a flat tower. | 5 IC
    And he's doing the whole thing for her, up and down.
    And his feet were all dirty. | 8 IC
    I was a foreman for thirty years.
    And the old woman was the nurse. | 9 IC
    And she offered him the grabble. | 11 IC
