concepts:
  - Go | to the bathroom
  - Take | the toothbrush
  - Wet | the brush
  - Open | the toothpaste
  - Squeeze | the paste | onto the brush
  - Brush | your teeth
  - Spit | into the sink
  - Rinse | your mouth
  - Rinse | the brush
  - Put away | the brush
retellings:
  healthy: |
    You head into the bathroom and grab your toothbrush. | 1 AC 2 AC
    Run it under the tap. | 3 AC
    Unscrew the cap of the toothpaste and put a dab of it on the bristles. | 4 AC 5 AC
    Then you scrub all your teeth, front and back, for two minutes. | 6 AC
    Spit it out. | 7 +.
    Swish some water around in your mouth, wash off the brush and stick it back in the holder. | 8 AC 9 AC 10 AC
  anomic: |
    You go to the, the room. | 1 +.
    And you get your, your brush. | 2 AC
    And you open the, the tube. | 4 AC
    And you squeeze the stuff on it. | 5 +.+
    And you brush them, your teeth. | 6 AC
    And you spit in the, the bowl there, the sink. | 7 AC
    And you rinse. | 8 +.
    Twice a day.
  broca: |
    Bathroom.
    Brush, uh, wet. | 3 AC
    Paste. Squeeze. | 5 ++.
    Brush teeth. | 6 AC
    Spit. | 7 +.
    Water.
    Put away. | 10 +.
  wernicke: |
    You go to the kitchen for that. | 1 +-
    And you take your hairbrush. | 2 +-
    And you dry the brush. | 3 -+
    And you squeeze the paste onto the bush, the brush. | 5 AC
    And it's up and down like the dentist says, he's a nice man.
    And you brush your shoes. | 6 +-
    And you spit into the slomper. | 7 +-
    And rinse your mouth. | 8 AC
