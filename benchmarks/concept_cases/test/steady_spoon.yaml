concepts:
  - Priya's grandfather | had | shaky hands / a tremor
  - The grandfather | spilled | his soup | at a wedding
  - The grandfather | stopped eating | with the family
  - Priya | took | a motor | from a toy helicopter
  - Priya | designed | a spoon
  - The first spoon | threw | rice | at the ceiling
  - Her teacher | corrected | the wiring
  - The grandfather | ate | his soup | without help
  - Priya | won | the science fair
  - A company | produces | the spoon
  - Priya | is designing | a pen | for her grandfather
retellings:
  healthy: |
    Priya's about fourteen, and her granddad's hands shake really badly. | 1 AC
    At a wedding he got soup all down himself, and after that he wouldn't come to family meals. | 2 AC 3 AC
    So she pulls the motor out of a toy helicopter and comes up with a spoon that cancels out the shaking. | 4 AC 5 AC
    Version one flung rice onto the ceiling. | 6 AC
    But her teacher helped, he sorted out the wires. | 7 AC
    And you see the grandfather finish a bowl of soup all on his own. | 8 AC
    She got first place in the science fair, and now a firm is manufacturing it. | 9 AC 10 AC
    And she's working on a pen next. | 11 +++.
  anomic: |
    Her grandpa, his hands went like this, they shook. | 1 AC
    And he spilled his, his coffee at the, when they get married. | 2 ++-+
    And he didn't eat with them anymore. | 3 AC
    So she took a thing out of a toy. | 4 ++.+
    And she made a fork, a knife, no, a spoon. | 5 AC
    And at first it threw the food everywhere. | 6 +++.
    And the teacher fixed something. | 7 ++.
    And then he ate it by himself. | 8 ++.+
    And she won the, at school, the, oh, what do they call it. | 9 ++.
    Smart girl.
  broca: |
    Grandpa. Hand, shake, shake. | 1 AC
    Soup, spill. Wedding. | 2 .+++
    Alone. Room.
    Girl, uh, motor. Heli-copper. | 4 +.++
    Make poon. Spoon. | 5 .++
    Rice, whoo! Ceiling. | 6 ..++
    Teacher fix. | 7 ++.
    Grandpa eat. Self. | 8 ++.+
    Win. | 9 .+.
    I need. Me. Spoon.
  wernicke: |
    Her grandmother had the shaky hands, going all the time. | 1 -++
    And he spilled his soap at the wedding in front of all of them. | 2 ++-+
    And so he says no more for me, I'll be over here with mine.
    And she took the motor from a toy hospital. | 4 +++-
    And she designed a sploon for him. | 5 AC
    And that first one threw the mice at the ceiling. | 6 ++-+
    But they got it with the red one and the blue one, you have to know.
    And he ate up his soup with nobody helping. | 8 AC
    And she lost the science fair, and they clapped and clapped. | 9 +-+
    And now she's designing a trellick for her grandfather. | 11 ++-+
