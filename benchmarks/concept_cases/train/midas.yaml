concepts:
  - The king loved gold.
  - A god granted the king a wish.
  - The king touched a rose.
  - The rose turned into gold.
  - The king could not eat.
  - The king hugged his daughter.
  - The daughter became a statue.
  - The king begged the god for help.
  - The king washed in the river.
  - The daughter came back to life.
retellings:
  healthy: |
    King Midas is obsessed with gold. | 1 AC
    One of the gods lets him have whatever he wishes for, and he asks for the golden touch. | 2 AC
    He tries it out on a rose, and sure enough it's solid gold. | 3 AC 4 AC
    But then there's no way for him to have his dinner. | 5 AC
    And when he puts his arms around his little girl, she turns to a golden statue. | 6 AC 7 AC
    He pleads with the god to undo it. | 8 AC
    He's told to bathe in the river, which he does, and she's alive again. | 9 AC 10 AC
  anomic: |
    The king loved, um, the yellow, gold. | 1 AC
    And he got a wish. | 2 AI
    And he touched a, a flower. | 3 AC
    And it changed. | 4 AI
    And he couldn't eat. | 5 AC
    And he hugged the, his girl. | 6 AC
    And she turned into a, one of those in the park. | 7 AI
    And he washed. | 9 AI
    And it was all right.
  broca: |
    King, gold. | 1 AI
    Wish.
    Touch. | 3 AI
    Rose, uh, gold. | 4 AI
    No eat. | 5 AI
    Hug girl. | 6 AI
    Oh no.
    River, wash. | 9 AI
    Girl alive. | 10 AC
  wernicke: |
    The queen she loved gold. | 1 IC
    And a god granted him a fish. | 2 IC
    And the rose turned into glass. | 4 IC
    And everything he had was that way, all of it, you see.
    And he couldn't sleep. | 5 IC
    And he hugged his son. | 6 IC
    And he begged the god for help. | 8 AC
    And he washed in the bathtub. | 9 IC
    And the daughter came back to lice, to life. | 10 AC
