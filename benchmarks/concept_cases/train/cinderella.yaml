concepts:
  - text: Cinderella lived with her stepmother.
  - text: The stepsisters were cruel to Cinderella.
  - text: The prince invited everyone to a ball.
  - text: The fairy godmother turned a pumpkin into a coach.
  - text: Cinderella went to the ball.
  - text: Cinderella danced with the prince.
  - text: Cinderella ran away at midnight because the spell was ending.
  - text: Cinderella lost a glass slipper.
  - text: The prince searched for the owner of the slipper.
  - text: The slipper fit Cinderella.
  - text: The prince married Cinderella.
utterances:
  - [2, AC, "the stepsisters were really mean to Cinderella"]
  - [2, IC, "the stepsisters were kind to Cinderella"]
  - [2, IC, "Cinderella was cruel to the stepsisters"]
  - [2, AI, "sisters mean"]
  - [4, AC, "the fairy made a carriage out of a punkin"]
  - [4, IC, "the fairy godmother turned a tomato into a coach"]
  - [4, AI, "pumpkin turn into coach"]
  - [4, II, "the witch turned a pumpkin"]
  - [5, AB, "Cinderella. Ball."]
  - [5, AC, "Cinderella go ball"]
  - [5, AC, "Cinderwella she goes to the dance"]
  - [5, AI, "Cinderella went to the um the place"]
  - [5, IC, "Cinderella went to the store"]
  - [5, AB, "Cinderella scrubbed the floor before the ball"]
  - [6, AC, "the prince and Cinderella were dancing"]
  - [6, AI, "dance ... prince"]
  - [7, AC, "at twelve o'clock Cinderella took off"]
  - [7, IC, "Cinderella ran away at noon"]
  - [7, AI, "Cinderella ran off"]
  - [8, AC, "Cinderella dropped her shoe"]
  - [8, AC, "Cinderella lost her glass slipter"]
  - [8, IC, "Cinderella lost her glove"]
  - [8, IC, "Cinderella lost her slipper I mean her hat"]
  - [8, II, "lost a hat"]
  - [8, AI, "Cinderella lost something"]
  - [10, IC, "the slipper did not fit Cinderella"]
  - [10, AI, "shoe fit"]
  - [11, AC, "Cinderella and the prince got married"]
  - [11, AI, "um married"]
  - [11, IC, "the prince married the stepsister"]
  - [11, AB, "the prince was very handsome"]
  - [3, AB, "Cinderella, prince, ball, pumpkin, slipper, stepmother, coach, midnight"]
transcripts:
  - |
    Cinderella was a a young girl
    and she lived with her step stepmother and two sisters | 1 AC
    and they were awful to her | 2 AC
    she had to do all the cleaning
    and then the um the fairy godmother came
    and she changed the pumpkin into a a carriage | 4 AC
    so Cinderella got to go to the ball | 5 AC
    and she danced and danced | 6 AI
    and then it was midnight and she had to run | 7 AC
    and she lost her her shoe | 8 AC
    and the prince went all over looking for the girl that it belonged to | 9 AC
    and it didn't fit the sisters
    but it fit Cinderella | 10 AC
    and they got married | 11 AC
  - |
    Cinderella
    um poor
    sweep sweep
    sisters um mean | 2 AI
    pumpkin
    mice
    um dress beautiful
    Cinderella um dance | 6 AI
    twelve o'clock
    oh no
    lost shoe | 8 AI
    the end
  - |
    well the girl Cinderella she was living with her grandmother | 1 IC
    and they had a big thing going on over there
    and the witch turned the pumpkin into a car | 4 IC
    and she went to the the party | 5 AC
    I can't think of it
    and she lost her ring | 8 IC
    and the prince he was looking and looking | 9 AI
    and he married her | 11 AC
