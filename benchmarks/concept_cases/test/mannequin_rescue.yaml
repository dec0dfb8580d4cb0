concepts:
  - A dressmaker | bought | a mannequin
  - The dressmaker | left | the mannequin | in her hot car
  - A traffic warden | noticed | a pale woman
  - The warden | tapped | on the glass
  - The warden | called | an ambulance
  - A fireman | smashed / broke | the car window
  - The fireman | pulled | the mannequin's arm
  - The arm | came off
  - The dressmaker | returned | from lunch
  - The town | paid | for the window
  - The dressmaker | named | the mannequin | after the warden
retellings:
  healthy: |
    A seamstress picks up a mannequin at a sale and leaves it sitting in her car on a boiling hot day. | 1 AC 2 AC
    The meter maid spots what she thinks is a very pale lady. | 3 AC
    She raps on the window, gets nothing, and radios for an ambulance. | 4 AC 5 AC
    A firefighter busts the window and tugs on the arm, and it comes right off in his hand. | 6 AC 7 AC 8 AC
    And that's the moment the seamstress gets back from lunch. | 9 AC
    The town had to cover the window. | 10 AC
    She was a good sport about it, though.
  anomic: |
    The lady that sews, she bought a, a big doll for the clothes, a dummy. | 1 AC
    And she left it in the car. | 2 AC
    And the one that gives tickets saw a lady, all white in the face. | 3 AC
    And she called the, um, the, with the siren, for the hospital. | 5 AC
    And the fireman broke the, the thing. | 6 ++.
    And he pulled her leg. | 7 ++-
    And the leg came off. | 8 -+
    And then the sewing lady came back. | 9 ++.
    And somebody paid for the window, I forget who. | 10 .++
  broca: |
    Dummy. Buy. | 1 .++
    Car. Hot, hot.
    Warden, uh, look. Oh no.
    Tap, tap, tap. | 4 .+.
    Call, uh, am, ambulance. | 5 .++
    Fireman. Smash. | 6 ++.
    Pull arm. | 7 .++
    Arm off! | 8 AC
    Lady, uh, lunch. Back. | 9 AC
    Funny.
  wernicke: |
    The dressmaker bought herself a pelican, to put the dresses on. | 1 ++-
    And she left it there in the hot car, just sitting. | 2 AC
    And the warden notices a pale man in there, not saying boo. | 3 ++-
    And she's tapping on the grass, hello in there. | 4 ++-
    And they all come with the whole shebang.
    And the fireman he washed the car window, all to pieces. | 6 +-+
    And the arm came off, and oh my. | 8 AC
    That's my bad one too, this one here.
    And the town paid for the frindow, the window. | 10 AC
    And she named the mannequin after the president. | 11 +++-
