concepts:
  - Irene was a photographer.
  - Irene traveled to a war zone.
  - Irene photographed a boy with a kite.
  - The picture won a prize.
  - Irene felt guilty.
  - Irene returned after twenty years.
  - Irene showed the picture to the villagers.
  - A baker recognized the boy.
  - The boy had become a doctor.
  - Irene gave him the prize money.
  - He opened a clinic.
retellings:
  healthy: |
    This was about Irene, who took pictures for a living. | 1 AC
    She'd been sent somewhere where there was a war going on, and she got a shot of a little boy flying a kite. | 2 AC 3 AC
    She got a big award for that photo, and it never sat right with her, she felt she'd used him. | 4 AC 5 AC
    So two decades later she goes back and passes the photo around the village. | 6 AC 7 AC
    And the man at the bakery knows who it is. | 8 AC
    He's a physician now. | 9 AC
    She hands over all the money she won, and he uses it to start a clinic. | 10 AC 11 AC
  anomic: |
    The lady, she was a, with the camera. | 1 AI
    And she went to where they were fighting. | 2 AC
    And she took a picture of a boy. | 3 AI
    And it won something. | 4 AI
    And she felt bad about it. | 5 AC
    And she went back. | 6 AI
    And somebody knew him. | 8 AI
    And he was a, in the hospital, a doctor. | 9 AC
    It was a nice story.
  broca: |
    Woman, uh, camera.
    War.
    Boy, kite. Click. | 3 AI
    Win prize. | 4 AI
    Twenty year. Go back. | 6 AI
    Boy, uh, doctor now. | 9 AC
    Give money. | 10 AI
    Clinic.
  wernicke: |
    Irene was a painter, a good one. | 1 IC
    And she traveled to the war zone. | 2 AC
    And she photographed a girl with a kite. | 3 IC
    And everybody was looking at it and looking at it.
    And she felt proud. | 5 IC
    And she returned after twenty minutes. | 6 IC
    And a butcher recognized the boy. | 8 IC
    And he had become a dockter. | 9 AC
    And he closed a clinic. | 11 IC
