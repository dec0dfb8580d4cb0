concepts:
  - A father took his daughter to the mall.
  - The girl saw a balloon.
  - The girl wandered off.
  - The father was paying for shoes.
  - The father panicked.
  - The father searched the toy store.
  - A guard made an announcement.
  - The girl was asleep in a tent.
  - A saleswoman found the girl.
  - The father hugged his daughter.
  - The father bought the tent.
retellings:
  healthy: |
    A dad's out at the shopping center with his little girl. | 1 AC
    While he's at the register buying a pair of shoes, a balloon catches her eye and she drifts away after it. | 4 AC 2 AC 3 AC
    He turns around and he's frantic. | 5 AC
    He checks the toy shop, no luck, and security puts it out over the loudspeaker. | 6 AC 7 AC
    Finally one of the clerks discovers her, napping inside a display tent. | 9 AC 8 AC
    He scoops her up and squeezes her tight. | 10 AC
    And they go home with the tent. | 11 AC
  anomic: |
    The dad took her to the, with all the stores. | 1 AC
    And she saw a, it floats. | 2 AI
    And she walked away. | 3 AC
    And he was paying. | 4 AI
    And he got real scared. | 5 AC
    And he looked everywhere. | 6 AI
    And she was sleeping in the, for camping, the tent. | 8 AC
    And a lady found her. | 9 AC
    And he bought it. | 11 AC
  broca: |
    Dad, girl, mall. | 1 AI
    Balloon.
    Girl gone. | 3 AC
    Where? Where?
    Look, toy store. | 6 AI
    Sleep. Tent. | 8 AI
    Lady find. | 9 AI
    Hug. | 10 AI
  wernicke: |
    The father took his son to the mall. | 1 IC
    And the girl saw a baboon. | 2 IC
    And she wandered off from there. | 3 AC
    And he was paying for socks. | 4 IC
    And it's so big you could be in there all day.
    And a guard made a sandwich. | 7 IC
    And she was awake in a tent. | 8 IC
    And the girl found a saleswoman. | 9 IC
    And he bought the tramble. | 11 IC
