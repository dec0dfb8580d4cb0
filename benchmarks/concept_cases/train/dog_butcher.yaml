concepts:
  - A dog stole a bone from the butcher.
  - The butcher chased the dog.
  - The dog escaped through a fence.
  - The dog crossed a bridge.
  - The dog saw his reflection in the river.
  - The dog wanted the other bone.
  - The dog barked.
  - The bone fell into the river.
  - The dog jumped into the river.
  - The dog went home without a bone.
retellings:
  healthy: |
    A dog swipes a bone from the butcher's, and the butcher takes off after him, but he gets away through a gap in a fence. | 1 AC 2 AC 3 AC
    As he's going over a bridge he catches sight of himself in the water. | 4 AC 5 AC
    He thinks it's another dog, and he decides he'd like that bone too. | 6 AC
    So he goes woof, and his own bone drops straight into the stream. | 7 AC 8 AC
    He slinks off home with no bone at all. | 10 AC
  anomic: |
    The dog took a bone. | 1 AI
    And the man who sells the meat ran after him. | 2 AC
    And he got away. | 3 AI
    And he went across the, um, over the water, the bridge. | 4 AC
    And he saw his, his, it's like a mirror. | 5 AI
    And he wanted it. | 6 AI
    And he barked. | 7 AC
    And it fell. | 8 AI
    And he jumped in the river. | 9 AC
    And he went home. | 10 AI
  broca: |
    Dog steal. Bone. | 1 AI
    Man, uh, chase. | 2 AI
    Fence.
    Bridge.
    Look, water. Dog! Two dog.
    Bark. | 7 AI
    Bone fall, uh, river. | 8 AC
    Jump. | 9 AI
    Home. No bone. | 10 AI
  wernicke: |
    The dog he stole a bone from the barber. | 1 IC
    And the dog chased the butcher. | 2 IC
    And he escaped through a window. | 3 IC
    And he crossed the britge there. | 4 AC
    And he saw his mother in the river. | 5 IC
    And that's the trouble with wanting things.
    And the dog he sneezed. | 7 IC
    And the bone fell into the garden. | 8 IC
    And the cat jumped into the river. | 9 IC
    And he went home with a bone. | 10 IC
