concepts:
  - A thief | broke into | the museum
  - The thief | took | a necklace
  - The alarm | woke | the guard
  - The guard | chased | the thief
  - The thief | hid | behind a statue
  - The guard | called | the police
  - The thief | climbed | out of a window
  - The thief | dropped | the necklace
  - A dog | found | the necklace
  - The dog | chased | the thief
  - The police | arrested | the thief
  - The director | gave | the dog | a medal
retellings:
  healthy: |
    So it's night and this burglar sneaks into a museum and steals a diamond necklace. | 1 AC 2 AC
    The guard's asleep, of course, but the alarm goes off and wakes him up. | 3 AC
    He goes running after the guy, who ducks behind a statue. | 4 AC 5 AC
    So the guard gets on the phone to the police. | 6 AC
    Meanwhile the thief gets out through a window, but the necklace falls out of his pocket. | 7 AC 8 AC
    A stray dog comes across it and then takes off after the thief. | 9 AC 10 AC
    And the cops finally pick him up. | 11 AC
    And at the end the dog gets a medal. | 12 .+++
  anomic: |
    A man, a bad man, he got into the, um, the place with the pictures, the museum. | 1 AC
    And he took the, oh, it's, it's, I know it. | 2 ++.
    And the guard was sleeping and he woke up. | 3 .++
    And the guard ran after him. | 4 AC
    He hid behind something. | 5 ++.
    And then he went out the door, no, the window. | 7 AC
    And he lost the bracelet. | 8 ++-
    And there's a dog. The dog ran after the man. | 10 AC
    And the police came and got him. | 11 AC
    And they gave the dog a, a thing around his neck. | 12 .++.
  broca: |
    Night. Uh, robber.
    Take, uh, neck, necklace. | 2 .++
    Ring ring ring.
    Guard, uh, run. | 4 ++.
    Hide. | 5 .+.
    Uh, phone, police. | 6 .++
    Window. Out. | 7 ..+
    And, uh, dog. Dog find it. | 9 AC
    Police, uh, handcuff, robber. | 11 AC
    Dog, medal. Nice. | 12 ..++
  wernicke: |
    Now this fellow broke into the hospital, and he knew just what he was after. | 1 ++-
    And the thief took the spoon, a beautiful one. | 2 ++-
    And it was all going, the noise and the whole business.
    And the thief was chasing the guard all around the thing. | 4 -+-
    And she hid behind the statue there. | 5 -++
    And he called the plimmers to come on over. | 6 ++-
    I don't know why they do that, but they do.
    And the cat found the necklace. | 9 -++
    And the police snorked the thief and that was that. | 11 +-+
    And everybody had a nice one.
