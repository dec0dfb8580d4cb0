concepts:
  - A woman is waiting at the airport.
  - A dog is sniffing her suitcase.
  - An officer opens the suitcase.
  - The suitcase is full of sausages.
  - The dog grabs a sausage.
  - The officer pulls the leash.
  - The woman is embarrassed.
  - A boy is filming the scene.
  - The officer throws the sausages away.
  - The woman pays a fine.
retellings:
  healthy: |
    This lady's standing in line at the airport, and a beagle has its nose all over her bag. | 1 AC 2 AC
    The customs man unzips it, and it's packed with salami. | 3 AC 4 AC
    The dog snatches one, and he's tugging on the lead to get it back. | 5 AC 6 AC
    She looks like she wants the floor to swallow her. | 7 AC
    Some kid's getting the whole thing on his phone. | 8 AC
    In the end it all goes in the trash and she gets fined. | 9 AI 10 AC
  anomic: |
    The lady is at the, where the planes are, waiting. | 1 AC
    And the dog is smelling her, her thing. | 2 AI
    And the man opens it. | 3 AI
    And it's full of, um, meat, the long ones. | 4 AC
    And the dog gets one. | 5 AC
    And she's, oh, her face is red. | 7 AC
    And he throws them out. | 9 AC
    And she has to pay. | 10 AI
  broca: |
    Airport. Lady. | 1 AI
    Dog sniff. | 2 AI
    Open. | 3 AI
    Sausage, sausage, sausage.
    Dog, uh, grab, sausage. | 5 AC
    Pull. | 6 AI
    Boy, camera. | 8 AI
    Money.
  wernicke: |
    A man is waiting at the airport. | 1 IC
    And the dog is sniffing her shoes. | 2 IC
    And the officer closes the suitcase. | 3 IC
    And it's full of sandwiches. | 4 IC
    And they go through everything now, you can't have anything.
    And the officer pulls the leesh. | 6 AC
    And a boy is filming the scene. | 8 AC
    And she pays a drullet. | 10 IC
