concepts:
  - Priya saved money for a bicycle.
  - Priya bought a red bicycle.
  - Priya rode to the swimming pool.
  - Priya forgot her lock.
  - A teenager stole the bicycle.
  - Priya walked home.
  - Her brother saw the bicycle in a shop window.
  - The brother told the shopkeeper.
  - The shopkeeper returned the bicycle.
  - The shopkeeper gave Priya a lock.
  - Priya rode home.
retellings:
  healthy: |
    Priya had been putting her pocket money aside for months to get a bike, and she finally gets herself a shiny red one. | 1 AC 2 AC
    She cycles over to the pool, but she's left the lock at home. | 3 AC 4 AC
    And while she's swimming some teenager makes off with it. | 5 AC
    So she has to go home on foot, in tears. | 6 AC
    A week later her brother spots it in the window of a second-hand store. | 7 AC
    He goes in and explains everything to the owner, and the owner gives it back and throws in a lock for her. | 8 AC 9 AC 10 AC
  anomic: |
    The girl saved up her money. | 1 AI
    And she bought a, with two wheels, a red one. | 2 AC
    And she rode to the, um, the, I go there on Tuesdays. | 3 AI
    And she forgot the thing. | 4 AI
    And somebody stole it. | 5 AI
    And she walked home. | 6 AC
    And her brother saw it. | 7 AI
    And the man in the shop gave it back. | 9 AC
    And he gave her a, a, oh dear. | 10 AI
  broca: |
    Girl, uh, save, save. | 1 AI
    Buy bike. Red. | 2 AI
    Swim.
    Lock, uh, forget. | 4 AI
    Boy steal bike. | 5 AC
    Walk. Cry. | 6 AI
    Brother see, uh, window. | 7 AI
    Give back. | 9 AI
    Ride home. | 11 AI
  wernicke: |
    She was saving her money for a motorcycle, every penny. | 1 IC
    And she bought a green bicycle. | 2 IC
    And she rode to the skating rink with it. | 3 IC
    And she remembered her lock. | 4 IC
    And a teenager he stole the frandle. | 5 IC
    Well what can you do, they're like that nowadays.
    And her father saw the bicycle in a shop window. | 7 IC
    And the shopkeeper he returned the bicycle, he did. | 9 AC
    And he gave her a clock. | 10 IC
    And she flew home. | 11 IC
