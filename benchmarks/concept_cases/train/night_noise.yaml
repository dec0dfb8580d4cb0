concepts:
  - A couple was sleeping.
  - The wife heard a noise downstairs.
  - The wife woke her husband.
  - The husband grabbed a golf club.
  - The husband crept down the stairs.
  - The wife called the police.
  - The husband switched on the light.
  - A raccoon was eating the cat's food.
  - The raccoon escaped through the cat flap.
  - The police arrested the husband.
  - The wife explained the mistake.
retellings:
  healthy: |
    A man and his wife are in bed fast asleep when she hears something down below. | 1 AC 2 AC
    She nudges him awake. | 3 AC
    He arms himself with a nine iron and tiptoes downstairs while she dials nine one one. | 4 AC 5 AC 6 AC
    He flips the switch, and there's a raccoon with its face in the cat's dish. | 7 AC 8 AC
    It bolts out the cat door. | 9 AC
    Then the cops turn up, see a man with a club, and slap the cuffs on him. | 10 AC
    She has to come down and tell them they've got it wrong. | 11 AC
  anomic: |
    They were asleep, the man and the lady. | 1 AC
    And she heard something. | 2 AI
    And she woke him. | 3 AC
    And he got a, a stick thing. | 4 AI
    And he went down the steps. | 5 AC
    And she called them. | 6 AI
    And it was an animal eating the food for the cat. | 8 AI
    And the police took him. | 10 AC
  broca: |
    Sleep. | 1 AI
    Noise!
    Wife wake, uh, husband. | 3 AC
    Golf.
    Light on. | 7 AI
    Raccoon eat. | 8 AI
    Run, uh, cat door. | 9 AI
    Police, uh, arrest. | 10 AI
    No, no, no.
  wernicke: |
    The couple they were sweeping. | 1 IC
    And the wife heard a noise upstairs. | 2 IC
    And the husband woke his wife. | 3 IC
    And he grabbed a golf club. | 4 AC
    And it's dark and you don't know who it is or what it is.
    And he switched off the light. | 7 IC
    And a baboon was eating the cat's food. | 8 IC
    And the police arrested the wife. | 10 IC
    And she explained the bestake. | 11 AC
