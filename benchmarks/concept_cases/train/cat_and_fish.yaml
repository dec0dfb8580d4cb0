concepts:
  - A woman | bought | a fish
  - The woman | put | the fish | on the table
  - The phone | rang
  - The woman | left | the kitchen
  - The cat | jumped | onto the table
  - The cat | ate | the fish
  - The cat | put | the bones | in the dog's bowl
  - The woman | came back
  - The woman | scolded | the dog
  - The dog | chased | the cat
  - The cat | jumped | onto the fridge
retellings:
  healthy: |
    This lady comes home with a fish she's bought and sets it on the table. | 1 AC 2 AC
    She gets a phone call and steps out of the room. | 3 AC 4 AC
    The cat hops up on the table, devours the fish, and plants the bones in the dog's dish. | 5 AC 6 AC 7 AC
    So when she returns it's the dog who gets told off. | 8 AC 9 .++
    The dog goes after the cat, and the cat escapes to the top of the refrigerator. | 10 AC 11 AC
  anomic: |
    The lady has a fish. It's on the table. | 2 ..++
    And the, the thing rang. | 3 .+
    The cat is looking at the fish.
    And the cat jumped. Then the lady goes to wipe the table. | 5 ++.
    And he ate it. | 6 AC
    The dog is sleeping by his bowl.
    And she yelled at the dog. | 9 AC
    And the dog ran after the, um, the other one, the cat. | 10 AC
  broca: |
    Fish. Buy. | 1 .++
    Ring ring. Phone. | 3 AC
    Cat jump. | 5 ++.
    Eat fish. | 6 .++
    Bones, uh, dog bowl. | 7 ..++
    Bad dog! | 9 ..+
    Dog chase. | 10 ++.
    Fridge.
  wernicke: |
    The woman bought a dish at the store. | 1 ++-
    And she put it on the chair. | 2 +++-
    And the doorbell rang. | 3 -+
    And while she's at that, he's at this.
    And the dog jumped onto the table. | 5 -++
    And the fish ate the cat. | 6 -+-
    And she comes back in. | 8 AC
    And she was plarking the dog. | 9 +-+
    Poor thing never did anything.
    And the cat jumped onto the stove. | 11 ++-
transcripts:
  - |
    Man buy. | 1 -+.
    Put it on the floor. | 2 .++-
    Kitchen.
    There's a rabbit and it jumps on the table. | 5 -++
    Eat, uh, chicken. | 6 .+-
    The woman blorped the dog. | 9 +-+
    Chase mouse. | 10 .+-
  - |
    The cat jumps. | 5 ++.
    Eat fish. | 6 .++
    Lady come back. | 8 AC
    Dog chase cat. | 10 AC
    The cat jumps. | 11 ++.
utterances:
  - [8, ".+", "Come back."]
  - [9, "AB", "The dog got hungry."]
