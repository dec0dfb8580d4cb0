concepts:
  - Orpheus | was | a musician
  - Orpheus | married | Eurydice
  - A snake | bit | Eurydice | on the foot
  - Eurydice | died
  - Orpheus | went down | to the underworld / to the land of the dead
  - Orpheus | played | for the guard dog
  - The dog | fell asleep
  - Orpheus | played | for the king
  - The king | released | Eurydice
  - Orpheus | promised | not to look back
  - Orpheus | turned around | near the exit
  - Eurydice | vanished / disappeared | forever
retellings:
  healthy: |
    Orpheus was the greatest musician in all of Greece, and he'd just taken Eurydice as his wife. | 1 AC 2 AC
    And she's walking through the grass and gets bitten by a snake, and it kills her. | 3 +++. 4 AC
    So he goes all the way down to the underworld after her. | 5 AC
    There's this huge dog guarding the gate, but he plays it a lullaby and it nods off. | 6 AC 7 AC
    Then he performs for the king, who's so moved that he lets her go. | 8 AC 9 AC
    The only catch is he has to give his word he won't look behind him. | 10 AC
    And they're, like, three steps from the way out, and he can't stand it, he turns around. | 11 AC
    And she's gone for good. | 12 AC
  anomic: |
    He was a, he made music, that was his job. | 1 AC
    And he got married. | 2 ++.
    And a, one of those long, a worm, bit her on the foot. | 3 -+++
    And she passed away. | 4 AC
    So he went down to where the dead people are. | 5 AC
    And there was a dog there, with three, um, three of these.
    And it went to sleep. | 7 AC
    And then he played for the, the, I had it a minute ago. | 8 ++.
    And he wasn't supposed to, um. There was a rule.
    But he turned around. | 11 ++.
    And that was it, she just, she disappeared. | 12 ++.
  broca: |
    Man, uh, music. | 1 +.+
    Wife. Pretty.
    Snake. Bite. Uh, foot. | 3 ++.+
    Die. | 4 .+
    Down, down, uh, dark.
    Dog, uh, sleep. | 7 AC
    King. Play, play. | 8 .++
    Okay. Okay.
    No look. Promise. | 10 .++
    Walk, walk, walk, and, uh, turn. | 11 .+.
    Wife gone. Ever. Forever. | 12 AC
  wernicke: |
    Now this one was a magician, and a very good one as far as that goes. | 1 ++-
    And he married the lady, Yuridissy, and they had the whole works. | 2 AC
    And the snake came along and bit him right on the foot. | 3 ++-+
    And she died, poor soul, it happens to the best of them. | 4 AC
    So he goes down to the garnament, where they all have their things and their other things. | 5 ++-
    And he's playing for the cat, and the cat's sound asleep. | 6 ++- 7 -+
    And they said you can if you can but you can't if you do, that's how they talk.
    And he promised he would look back. | 10 ++-
    And she was prindled away forever and ever. | 12 +-+
