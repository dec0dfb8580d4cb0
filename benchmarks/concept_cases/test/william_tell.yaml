concepts:
  - The governor | hung | his hat | on a pole
  - The villagers | had to bow | to the hat
  - Tell | refused | to bow
  - Soldiers | arrested | Tell
  - The governor | put | an apple | on the head of Tell's son
  - The boy | stood | still
  - Tell | shot / split | the apple
  - The governor | noticed | a second arrow
  - The soldiers | took | Tell | across the lake
  - A storm | hit | the boat
  - Tell | jumped | onto a rock
  - Tell | shot | the governor
  - The country | became | free
retellings:
  healthy: |
    So in Switzerland there was this tyrant of a governor who stuck his hat up on a pole, and everybody in the village was required to bow to it. | 1 AC 2 AC
    William Tell wouldn't do it, and the guards seized him. | 3 AC 4 AC
    And as a punishment the governor sets an apple on his little boy's head. | 5 AC
    The kid doesn't move a muscle, and Tell puts an arrow clean through the apple. | 6 AC 7 AC
    But the governor spots that he's got another arrow, and, well, guess who that was for. | 8 AC
    So the soldiers are rowing him over the lake to prison when the boat gets caught in a storm, and he leaps out. | 9 AC 10 AC 11 ++.
    Later on he ambushes the governor and shoots him, and that's how the Swiss won their freedom. | 12 AC 13 AC
  anomic: |
    The, the one in charge put his hat up on a, um. | 1 +++.
    And the people had to, like this, bend down to it. | 2 AC
    And William, William Tell, he wouldn't. | 3 ++.
    And they put a, an orange, no, an apple on his son's head. | 5 .+++
    And he shot it, right in the middle. | 7 AC
    With the, not a gun, the old-fashioned one.
    And the soldiers took him across the, the ocean. | 9 +++-
    And there was a storm. | 10 +..
    And he jumped on a rock. | 11 AC
    And then he shot the, that same one, with the hat. | 12 AC
  broca: |
    Hat. Pole. | 1 ..++
    People bow. | 2 ++.
    Tell, no. No bow. | 3 AC
    Uh, arrest. | 4 .+.
    Son. Apple, uh, head. | 5 ..++
    Oh my God.
    Shoot. Apple. Yes! | 7 .++
    Boat, uh, storm. | 10 +.+
    Jump. | 11 .+.
    Free. Country free. | 13 +.+
  wernicke: |
    The governor hung his cat on a pole for all to see. | 1 ++-+
    And the villagers had to bow to it, good morning, good morning. | 2 AC
    And Mister Bell, Tell, he refused to bow, he had his own way of doing. | 3 AC
    So the shoulders arrested him. | 4 -++
    And the governor put an onion on the son's head. | 5 ++-+
    And the boy stood just as still. | 6 AC
    And he shot the boy right in half, it was perfect. | 7 ++-
    And then there was more of it with the water and the going over, I didn't get that part.
    And Tell he crandled the governor. | 12 +-+
    And they play that music for it, da da dum.
