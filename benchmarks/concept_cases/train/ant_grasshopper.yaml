concepts:
  - The ants collected grain all summer.
  - The grasshopper played his fiddle.
  - The grasshopper laughed at the ants.
  - Winter came.
  - The grasshopper had no food.
  - The grasshopper knocked on the ants' door.
  - The ants refused to help him.
  - The queen ant felt sorry for him.
  - The ants gave the grasshopper soup.
  - The grasshopper played music for the ants.
retellings:
  healthy: |
    All summer long the ants are gathering grain while the grasshopper fiddles away and makes fun of them. | 1 AC 2 AC 3 AC
    Then winter sets in and he's got nothing to eat. | 4 AC 5 AC
    He goes and bangs on their door, and at first they turn him away. | 6 AC 7 AC
    But the queen takes pity on him, so they feed him some soup, and in return he plays them a few tunes. | 8 AC 9 AC 10 AC
  anomic: |
    The ants were getting the, the stuff, all summer. | 1 AI
    And the other one, the grasshopper, he played the, um, the violin. | 2 AC
    And then it got cold, it was winter. | 4 AC
    And he didn't have any food. | 5 AC
    He knocked on the, the, um. | 6 AI
    And they said no. | 7 AI
    The ants have a warm house.
    But then they gave him something. | 9 AI
  broca: |
    Ant, work, work. | 1 AI
    Grasshopper, uh, fiddle. | 2 AI
    Winter. Cold. | 4 AI
    No food. | 5 AI
    Knock, door. | 6 AI
    No!
    Queen, uh, sorry. | 8 AI
    Soup.
    Play music. | 10 AI
  wernicke: |
    The bees collected grain all summer long. | 1 IC
    And the grasshopper he played his trumpet. | 2 IC
    And it's all very well for him.
    And then the summer came. | 4 IC
    And he had plenty of food. | 5 IC
    And he knocked on the ants' dorm. | 6 IC
    And the ants they mulfed to help him. | 7 IC
    And that's how it is, you work or you don't.
    And they gave him soap. | 9 IC
