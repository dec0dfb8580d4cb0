concepts:
  - The goalkeeper was sick.
  - The coach chose the smallest boy.
  - The other team laughed.
  - The boy let in a goal.
  - His team scored two goals.
  - The referee gave a penalty.
  - The boy closed his eyes.
  - The ball hit his face.
  - The boy lost a tooth.
  - His team won the cup.
  - The players carried the boy.
retellings:
  healthy: |
    Their regular keeper's come down with the flu, so the coach puts the littlest kid in goal. | 1 AC 2 AC
    The opponents think it's hilarious. | 3 AC
    One gets past him early on, but his side nets two. | 4 AC 5 AC
    In the last minute the ref awards a penalty kick. | 6 AC
    He shuts his eyes and takes it smack in the face, and it knocks out a tooth. | 7 AC 8 AC 9 AC
    But the trophy's theirs, and his teammates hoist him on their shoulders. | 10 AC 11 AC
  anomic: |
    The one in the net, he was sick. | 1 AC
    And the man picked the little boy. | 2 AC
    And they laughed. | 3 AI
    And they got two. | 5 AI
    And he closed his, his eyes. | 7 AC
    And it hit him in the, right here. | 8 AI
    And he lost a, in the mouth, a tooth. | 9 AC
    And they won. | 10 AI
  broca: |
    Goalie sick. | 1 AC
    Little boy.
    Laugh. | 3 AI
    Two goal. | 5 AI
    Penalty.
    Ball, face. Pow. | 8 AI
    Tooth out. | 9 AI
    Win cup. | 10 AI
  wernicke: |
    The goalkeeper was late. | 1 IC
    And the coach he chose the biggest boy. | 2 IC
    And they're running up and down and kicking it.
    And his team scored two goats. | 5 IC
    And the referee gave a penalty. | 6 AC
    And she closed her eyes. | 7 IC
    And the ball hit his knee. | 8 IC
    And his team lost the cup. | 10 IC
    And the players they married the boy. | 11 IC
