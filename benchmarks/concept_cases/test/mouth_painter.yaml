concepts:
  - Lucia | was | a gymnast
  - Lucia | fell | from a beam
  - Lucia | could not move | her arms
  - Lucia | refused | to see her friends
  - A nurse | put | a brush | in her mouth
  - Lucia | painted | a sunflower
  - The nurse | hung | the picture | in the hallway
  - A gallery owner | noticed | the picture
  - Lucia | sold | thirty paintings
  - Lucia | bought | a van | with the money
  - Lucia | painted | a portrait | of the nurse
  - Lucia | teaches | other patients
retellings:
  healthy: |
    Lucia did gymnastics, and she had a terrible fall off the balance beam. | 1 AC 2 AC
    It left her arms completely paralyzed. | 3 AC
    She got very depressed, wouldn't let any of her friends visit. | 4 AC
    And then one of the nurses just stuck a paintbrush between her teeth and said try. | 5 AC
    And she did a sunflower, and the nurse put it up in the corridor. | 6 AC 7 AC
    Where it caught the eye of a man who runs a gallery. | 8 AC
    She wound up selling, what was it, a dozen paintings, and used the proceeds to get a van. | 9 ++- 10 AC
    And she gives lessons to other people on the ward now. | 12 AC
    I couldn't paint like that with my hands.
  anomic: |
    She was a, they do flips, in the Olympics. | 1 AC
    And she fell off the, the thing. | 2 ++.
    And she couldn't move her legs, I mean these, her arms. | 3 AC
    And she didn't want to see her friends. | 4 AC
    And the nurse put a, a pencil in her mouth. | 5 ++-+
    And she painted a flower, the big yellow one with the seeds. | 6 AC
    And the nurse hung it up. | 7 +++.
    And somebody saw it. | 8 .++
    And she sold a lot of them. | 9 ++.
    And she bought a, um, a, no. | 10 ++..
    And she made a picture of the nurse's face. | 11 AC
  broca: |
    Girl, uh, gym-nast. | 1 +.+
    Fall. Boom. | 2 .+.
    Arm, no move. | 3 .++
    Same, me. This one.
    Nurse, uh, brush. Mouth. | 5 +.++
    Paint, uh, rose. | 6 .+-
    Man. Uh. Uh.
    Sell. Thirty. | 9 .++
    Van. Buy van. | 10 .++.
    Teach. | 12 .+.
  wernicke: |
    Well she was a dentist, up and over, she was very good at it. | 1 ++-
    And she fell off of the bream and that was that. | 2 AC
    And she couldn't move her farbles at all. | 3 ++-
    And it's no, no, I don't want any of it, go on.
    So the nurse put the brush in her ear. | 5 +++-
    And she planted a sunflower with it, just lovely. | 6 +-+
    And the nurse hung the pitcher in the hallway for everybody. | 7 AC
    And they come with the money and the more money and so forth.
    And he bought a van with all that money. | 10 -+++
    And she teaches the other patients how to do theirs. | 12 AC
