concepts:
  - Turn off / switch off | the light / the power
  - Get / fetch / bring | a ladder / a chair / a stool
  - Climb / go up / stand on | the ladder / the chair
  - Unscrew / take out / remove | the old bulb
  - Screw in / put in | the new bulb
  - Climb down / get down
  - Turn on / switch on | the light
  - Throw away / get rid of | the old bulb
retellings:
  healthy: |
    Make sure the light's switched off first. | 1 AC
    Grab a stepladder and get up on it. | 2 AC 3 AC
    Twist the dead bulb out and screw a fresh one in. | 4 AC 5 AC
    Come back down, toss the old one in the trash, and flip the light on to check. | 6 AC 8 AC 7 AC
  anomic: |
    You get a, a thing to stand on. | 2 AC
    And you take out the old, the old one. | 4 AC
    And you put in the, um, you know. | 5 +.
    Oh, you have to turn off the light first. | 1 AC
    And then you turn it on. | 7 AC
  broca: |
    Light off. | 1 AC
    Ladder.
    Up, climb. | 3 +.
    Bulb out. | 4 AC
    New one, uh, in. | 5 AC
    Down.
    On. Yes.
  wernicke: |
    Well you turn off the water, that's the first thing. | 1 +-
    And you get your latter and you climb the latter. | 2 AC 3 AC
    And you unscrew the old bowl. | 4 +-
    My son does all that for me now.
    And you snerp the new bulb. | 5 -+
    And you throw away the new bulb and you're all set. | 8 +-
utterances:
  - [7, "AC", "Light on."]
  - [8, "AB", "Bulb."]
