concepts:
  - Joe borrowed a ladder from his neighbor.
  - Joe climbed onto the roof.
  - Joe cleaned the gutter.
  - The neighbor needed the ladder.
  - The neighbor took the ladder away.
  - Joe shouted for help.
  - It began to rain.
  - Joe's wife came home.
  - The wife called the fire department.
  - A fireman carried Joe down.
  - Joe bought his own ladder.
retellings:
  healthy: |
    The guy next door lends Joe a ladder, and Joe goes up on the roof to get the leaves out of the gutters. | 1 AC 2 AC 3 AC
    But then the neighbor has a use for it himself, and he walks off with it, not knowing Joe's up there. | 4 AC 5 AC
    Joe's yelling for somebody to help, and on top of that the heavens open. | 6 AC 7 AC
    When his wife gets back she dials the fire brigade. | 8 AC 9 AC
    And he has to come down over a firefighter's shoulder. | 10 AC
    He won't live that down.
  anomic: |
    He borrowed a, with the steps, a ladder. | 1 AI
    And he went up on top of the house. | 2 AC
    And he cleaned the, the, along the edge. | 3 AI
    And the other man took it away. | 5 AC
    And he yelled. | 6 AI
    And it rained. | 7 AC
    And she called the, with the red truck. | 9 AC
    And he bought one. | 11 AC
  broca: |
    Ladder, borrow. | 1 AI
    Roof.
    Clean, clean. | 3 AI
    Ladder gone!
    Help! Help! | 6 AI
    Rain. | 7 AI
    Wife home. | 8 AI
    Fireman, uh, carry. | 10 AI
  wernicke: |
    Joe he borrowed a hammer from his neighbor. | 1 IC
    And he climbed onto the roof. | 2 AC
    And he cleaned the butter. | 3 IC
    And you're way up there and you can see everything.
    And it began to snow. | 7 IC
    And his mother came home. | 8 IC
    And she called the police department. | 9 IC
    And Joe carried the fireman down. | 10 IC
    And he bought his own lodder. | 11 AC
