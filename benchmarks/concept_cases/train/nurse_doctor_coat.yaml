concepts:
  - The doctor | hung up | her coat
  - The nurse | took | the wrong coat
  - The nurse | rode | the bus | home
  - The doctor | could not find | her keys
  - The doctor | slept | in the clinic
  - The nurse | found | the keys | in the pocket
  - The nurse | hurried | back
  - The doctor | was not | angry
  - The women | ate | breakfast
retellings:
  healthy: |
    The doctor puts her coat on the hook, and the nurse goes off with it thinking it's her own. | 1 AC 2 AC
    She takes the bus home. | 3 AC
    So the doctor's hunting everywhere for her keys, no luck, and has to spend the night at the surgery. | 4 AC 5 AC
    In the morning the nurse puts her hand in the pocket and there they are. | 6 AC
    She rushes back, but the doctor doesn't mind at all. | 7 AC 8 AC
    And the two of them go out for breakfast. | 9 AC
  anomic: |
    The doctor hung up her, her jacket. | 1 AC
    She took the wrong one. | 2 .++
    And the nurse went home on the train, no, the bus. | 3 AC
    She couldn't find the keys. | 4 .++
    And the doctor slept there, in the place. | 5 ++.
    She found them. | 6 .++.
    And she wasn't mad, the doctor. | 8 AC
    And they had something to eat. | 9 ++.
  broca: |
    Doctor, coat. | 1 +.+
    Nurse, uh, wrong coat. | 2 +.+
    Bus.
    Key, where? No key. | 4 .++
    Sleep, clinic. | 5 .++
    Pocket!
    Hurry, hurry. | 7 .+.
    Not mad. | 8 .++
    Coffee.
  wernicke: |
    The doctor he hung up his coat. | 1 AC
    And the nurse took the wrong goat. | 2 ++-
    And she rode the bus, the boat I mean, home. | 3 ++-+
    And the doctor found her keys. | 4 +-+
    And they're very good to you in there, all of them.
    And the nurse hurried back. | 7 AC
    And the doctor was angry. | 8 +-+
    And the men ate breakfast. | 9 -++
