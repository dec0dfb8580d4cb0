concepts:
  - Dev watered the office plant every day.
  - The plant never grew.
  - Dev bought fertilizer.
  - Dev moved the plant to the window.
  - The carpet got wet.
  - His colleagues watched him.
  - A new intern touched a leaf.
  - The plant was made of plastic.
  - Dev blushed.
  - The boss gave Dev a real cactus.
retellings:
  healthy: |
    Every single morning Dev gives the plant at work some water, but it stays exactly the same size. | 1 AC 2 AC
    He tries plant food, he puts it over by the window. | 3 AC 4 AC
    The rug underneath is soaked. | 5 AC
    His coworkers just look on and don't say a word. | 6 AC
    Then the intern feels one of the leaves and tells him it's plastic. | 7 AC 8 AC
    He goes red as a beet. | 9 AC
    And for his birthday he gets a live cactus from the boss. | 10 AC
  anomic: |
    He watered the, the green thing. | 1 AI
    And it didn't grow. | 2 AC
    And he bought some stuff for it. | 3 AI
    And he moved it. | 4 AI
    And the floor, the rug, it got wet. | 5 AC
    And it wasn't real, it was, um, plastic. | 8 AC
    And he was embarrassed. | 9 AC
    And the boss gave him a, with the prickles. | 10 AC
  broca: |
    Man water plant. Every day. | 1 AC
    No grow. | 2 AI
    Window.
    Carpet wet. | 5 AC
    Girl touch. | 7 AI
    Plastic! | 8 AI
    Ha ha.
    Boss, uh, cactus. | 10 AI
  wernicke: |
    Dev he painted the office plant every day. | 1 IC
    And the plant grew and grew. | 2 IC
    And he bought the fertilizer. | 3 AC
    And he moved the plant to the door. | 4 IC
    And they all have their jobs to do in there.
    And the intern touched a loaf. | 7 IC
    And it was made of wood. | 8 IC
    And the boss gave him a real crandus. | 10 IC
