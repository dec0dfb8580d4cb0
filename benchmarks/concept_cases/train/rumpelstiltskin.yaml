concepts:
  - The miller boasted to the king.
  - The king locked the girl in a tower.
  - A little man spun the straw into gold.
  - The girl gave the little man her necklace.
  - The girl gave the little man her ring.
  - The girl promised him her first child.
  - The king married the girl.
  - The little man came for the baby.
  - The queen guessed many names.
  - A messenger heard the little man singing.
  - The queen said his name.
  - The little man disappeared.
retellings:
  healthy: |
    This miller goes bragging to the king about his daughter, so the king shuts her up in a tower full of straw. | 1 AC 2 AC
    A funny little man turns up and spins all the straw into gold for her. | 3 AC
    The first night she pays him with her necklace, and the second night she hands over her ring. | 4 AC 5 AC
    The third time she's got nothing left, so she swears he can have her firstborn. | 6 AC
    The king makes her his wife, and a year later the little man's back to collect the baby. | 7 AC 8 AC
    She tries every name she can think of. | 9 AC
    Then one of her messengers overhears him singing in the woods. | 10 AC
    So she calls him by his name, and he vanishes in a rage. | 11 AC 12 AC
  anomic: |
    The father was bragging. | 1 AI
    And the king locked her up. | 2 AI
    And a little man came and he spun the, the stuff into gold. | 3 AI
    And she gave him the one for around your neck. | 4 AC
    And then she gave him another thing. | 5 AI
    And she promised him the baby. | 6 AC
    And the king married her. | 7 AC
    And she guessed and guessed. | 9 AI
    And somebody heard him singing. | 10 AI
    And she said it, the name, it's a long one. | 11 AC
  broca: |
    King. Girl.
    Lock, uh, tower. | 2 AI
    Little man spin. Gold. | 3 AI
    Give ring. | 5 AI
    Baby, uh, promise. | 6 AI
    Marry. | 7 AI
    Name? Name? Guess. | 9 AI
    Sing.
    Man gone. Poof. | 12 AC
  wernicke: |
    Well the baker he was boasting to the king. | 1 IC
    And the king locked the girl in a barn. | 2 IC
    And the little man he spun the straw into silver. | 3 IC
    And she gave the little man her neckliss. | 4 AC
    And she gave him her shoe. | 5 IC
    And it's one thing and then it's the other thing.
    And the king he buried the girl. | 7 IC
    And the little man came for the money. | 8 IC
    And a messenger heard the little man snoring. | 10 IC
    And the little man he trimbled. | 12 IC
