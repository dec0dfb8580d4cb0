concepts:
  - Carla arranged a date for her brother.
  - Luis wore a red tie.
  - Luis went to the wrong restaurant.
  - Luis sat down with a stranger.
  - The stranger ordered fish.
  - They talked for three hours.
  - The other woman waited alone.
  - Carla phoned Luis.
  - Luis realized his mistake.
  - Luis sent flowers to the other woman.
  - Luis met the stranger again.
retellings:
  healthy: |
    Carla sets her brother Luis up on a blind date. | 1 AC
    He puts on a red tie so she'll know him. | 2 AC
    But he walks into the wrong place and joins some woman he's never seen. | 3 AC 4 AC
    And they hit it off, they chat away for three solid hours. | 6 AC
    Meanwhile his actual date is sitting there all by herself. | 7 AC
    It's only when his sister rings him that it dawns on him what he's done. | 8 AC 9 AC
    He has a bouquet delivered to the poor woman. | 10 AC
    But it's the stranger he goes on seeing. | 11 AC
  anomic: |
    The sister fixed it up for him, a date. | 1 AC
    And he had on a red, a red, around the neck. | 2 AI
    And he went to the wrong, um, where you eat. | 3 AC
    And he sat down. | 4 AI
    And she ordered some, some food. | 5 AI
    And they talked. | 6 AI
    And the other lady was waiting all alone. | 7 AC
    And he sent her some, they smell nice, roses. | 10 AC
  broca: |
    Date.
    Tie, red.
    Uh, wrong. Wrong restaurant. | 3 AI
    Lady, uh, fish. | 5 AI
    Talk, talk, three hour. | 6 AI
    Sister phone. | 8 AI
    Uh oh.
    Send flower. | 10 AI
  wernicke: |
    Carla she arranged a date for her father. | 1 IC
    And he wore a blue tie. | 2 IC
    And he went to the wrong hospital. | 3 IC
    And they have all kinds there, you can get whatever you like.
    And the stranger ordered the chicken. | 5 IC
    And they talked for three years. | 6 IC
    And Luis phoned Carla. | 8 IC
    And he realized his misteak. | 9 AC
    And he sent blorries to the other woman. | 10 IC
