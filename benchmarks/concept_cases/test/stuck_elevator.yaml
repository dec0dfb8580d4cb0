concepts:
  - A businessman / the man | entered / got into / took | the elevator / the lift
  - A pregnant woman / a lady | entered / got into | the elevator / the lift
  - The power / the electricity | failed / went out
  - The elevator / the lift | stopped / got stuck
  - The man / the businessman | pressed / pushed / hit | the alarm / the button
  - The woman / the lady | went into labor / started having the baby
  - The man / the businessman | phoned / called | a doctor / the hospital
  - The man / the businessman | delivered | the baby
  - Firefighters / the firemen | opened / forced | the doors
  - The man / the businessman | fainted / passed out
  - The woman / the mother | named | the baby | after the man
retellings:
  healthy: |
    A guy in a suit steps into an elevator, and a very pregnant woman gets on it after him. | 1 AC 2 AC
    Then there's a blackout and they're stuck between floors. | 3 AC 4 .+
    He's jabbing the emergency button, and of course that's when her contractions start. | 5 AC 6 AC
    He gets a doctor on his cell phone, who talks him through it, and he actually delivers the baby. | 7 AC 8 AC
    When the fire crew finally pries the doors open, he keels over. | 9 AC 10 AC
    And she names the kid after him. | 11 AC
  anomic: |
    A man got in the, the thing that goes up and down. | 1 AC
    And a lady got in, she's going to have a baby. | 2 ++.
    And the lights went out. | 3 AC
    And it stopped. | 4 AC
    And he pushed the, um, the, you know. | 5 ++.
    And he called the doctor. | 7 AC
    And the baby came.
    And the, the policemen opened the doors. | 9 -++
    And he passed out. | 10 AC
    And she named it after him. | 11 AC
  broca: |
    Man, elevator. | 1 +.+
    Lady. Big, baby.
    Uh, stuck. | 4 .+
    Push button. | 5 .++
    Oh no. Baby coming. | 6 .+
    Call doctor. | 7 .++
    Waa waa.
    Fireman, door. | 9 +.+
    Man, uh, faint. | 10 AC
  wernicke: |
    This businessman got into the escalator to go to his work. | 1 ++-
    And a pregnant woman she got into the elevator too. | 2 AC
    And the water went out, the whole building. | 3 -+
    And there they are and what can you do.
    And he pressed the alarb. | 5 AC
    And the man phoned a plumber. | 7 ++-
    And he did it all himself, I don't know how.
    And the firefighters closed the doors. | 9 +-+
    And the man just sloofed. | 10 +-
    And she named the puppy after him. | 11 ++-+
