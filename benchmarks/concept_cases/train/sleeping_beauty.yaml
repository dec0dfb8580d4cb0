concepts:
  - The king | invited | twelve fairies
  - An angry fairy | cursed | the baby
  - The king | burned | all the spindles
  - The princess | climbed | a tower
  - The princess | pricked | her finger
  - The whole castle | fell asleep
  - Thorns | grew | around the castle
  - A prince | cut | through the thorns
  - The prince | kissed | the princess
  - The princess | woke up
  - The cook | slapped | the kitchen boy
retellings:
  healthy: |
    The king asks a dozen fairies to the christening, and the one who's left out is furious and puts a spell on the child. | 1 AC 2 AC
    He has every spinning wheel in the land set on fire. | 3 AC
    But at fifteen she goes up into a tower and jabs her finger on one. | 4 AC 5 AC
    Everybody in the palace drops off to sleep, and a hedge of briars springs up all round it. | 6 AC 7 AC
    A hundred years on, a prince hacks his way through. | 8 ++.
    He gives her a kiss and she opens her eyes. | 9 AC 10 AC
  anomic: |
    The king invited the, the little ones with wings. | 1 AC
    And the mad one did something to the baby. | 2 +.+
    And he burned them all. | 3 ++.
    And she stuck her, her finger. | 5 AC
    And they all went to sleep. | 6 AC
    And the stuff grew around the castle. | 7 .++
    And he kissed her. | 9 AC
    And she woke up. | 10 AC
  broca: |
    Baby. Party.
    Bad fairy, curse. | 2 ++.
    Finger. Ow. | 5 ..+
    Sleep, sleep, everybody. | 6 AC
    Hundred year.
    Prince cut. | 8 ++.
    Kiss. | 9 .+.
    Wake up. | 10 .+
  wernicke: |
    The king invited twelve ferrets. | 1 ++-
    And the angry fairy blessed the baby. | 2 +-+
    And he burned all the spindles. | 3 AC
    And she pricked her toe. | 5 ++-
    And it's a long time to be lying there, I know all about that.
    And roses, no, thorns grew around the castle. | 7 AC
    And the princess kissed the prince. | 9 -+-
    And he woke up. | 10 -+
    And the cook he gravened the kitchen boy. | 11 +-+
