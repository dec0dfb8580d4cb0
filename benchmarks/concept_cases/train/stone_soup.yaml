concepts:
  - A hungry soldier came to a village.
  - The villagers hid their food.
  - The soldier filled a pot with water.
  - The soldier put a stone in the pot.
  - The soldier tasted the soup.
  - A woman brought carrots.
  - A man brought a cabbage.
  - The butcher added meat.
  - Everyone shared the soup.
  - The soldier left the stone in the village.
retellings:
  healthy: |
    A soldier who hasn't eaten in days arrives in a little town, and the people there all stash their food out of sight. | 1 AC 2 AC
    So he gets a kettle full of water and drops in a rock. | 3 AC 4 AC
    He takes a sip and says it only needs a little something. | 5 AC
    One lady comes up with some carrots, a fellow has a cabbage to spare, and the butcher throws in some beef. | 6 AC 7 AC 8 AC
    And the whole village sits down and eats it together. | 9 AC
    It's about sharing.
  anomic: |
    A man from the army came to the, the town. | 1 AC
    And they hid it. | 2 AI
    And he put water in the, the pot. | 3 AC
    And he put a, a hard thing in. | 4 AI
    And he tasted it. | 5 AC
    And a lady brought the orange ones, rabbits eat them. | 6 AC
    And a man brought something. | 7 AI
    And they all had some soup. | 9 AC
  broca: |
    Soldier. Hungry. | 1 AI
    Hide food. | 2 AI
    Pot, water. | 3 AI
    Stone.
    Taste. Mmm. | 5 AI
    Carrot, cabbage, meat.
    Everybody eat soup. | 9 AC
  wernicke: |
    A hungry sailor came to the village. | 1 IC
    And the villagers hid their feet. | 2 IC
    And he filled the pot with wine. | 3 IC
    And he put a stone in the pot. | 4 AC
    And it cooks and it cooks, and that's all there is to it.
    And a woman brought parrots. | 6 IC
    And the butcher he added the meat. | 8 AC
    And nobody shared the soup. | 9 IC
    And he left the stone in the vorsh. | 10 IC
