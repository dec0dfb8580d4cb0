concepts:
  - A pipe burst in the bathroom.
  - Water dripped through the ceiling.
  - Helen put a bucket on the floor.
  - Her husband looked for the tap.
  - He slipped on the stairs.
  - Helen turned off the water.
  - Helen called a plumber.
  - Helen called an ambulance.
  - The plumber replaced the pipe.
  - The husband had broken his ankle.
  - The insurance paid for the carpet.
retellings:
  healthy: |
    One of the pipes in the upstairs bathroom gave way, and it started leaking through the ceiling. | 1 AC 2 AC
    Helen stuck a pail down on the floor while her husband went hunting for the shutoff valve. | 3 AC 4 AC
    Only he lost his footing on the staircase. | 5 AC
    So it was Helen who shut the water off in the end. | 6 AC
    She had to phone both a plumber and the paramedics. | 7 AC 8 AC
    They got a new pipe put in. | 9 AI
    And it turned out his ankle was fractured. | 10 AC
    What a day.
  anomic: |
    The, the thing broke in the bathroom. | 1 AI
    And the water was coming through the, up there, the ceiling. | 2 AC
    And she got a bucket. | 3 AI
    And he was looking for it. | 4 AI
    And he fell on the steps. | 5 AC
    And she called the man who fixes the sink. | 7 AC
    And he fixed it. | 9 AC
    And he broke his, down here, his, um. | 10 AI
  broca: |
    Pipe. Boom. | 1 AI
    Water, drip, drip. | 2 AI
    Bucket.
    Man, uh, slip, stairs. | 5 AC
    Ow.
    Call plumber. | 7 AI
    Ambulance.
    Ankle, uh, broke. | 10 AI
    Insurance pay. | 11 AI
  wernicke: |
    There's a pipe that burst in the bedroom. | 1 IC
    And the milk is dripping through the ceiling. | 2 IC
    And Helen put a basket on the floor. | 3 IC
    And it's wet and it's wet, and who's going to see to that.
    And he slipped on the stairs. | 5 AC
    And she turned on the water. | 6 IC
    And she called the carpenter. | 7 IC
    And the plumber he flimmed the pipe. | 9 IC
    And he'd broken his wrist. | 10 IC
    We had insurance, we always did.
