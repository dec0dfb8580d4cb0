concepts:
  - A raccoon | tips over / knocks over | a trash can
  - A man | sweeps up | the trash
  - The man | puts | a brick | on the lid
  - The raccoon | pushes off | the brick
  - The man | sets | a trap
  - The man | hides | behind a bush
  - The man | falls asleep
  - The trap | catches | a skunk
  - The skunk | sprays | the man
  - His wife | locks | the door
  - The man | sleeps | in a tent
  - The raccoon | brings | its family | to the trash can
retellings:
  healthy: |
    It's nighttime, and a raccoon's dumping over somebody's garbage can. | 1 AC
    Next morning the homeowner's out there sweeping up the garbage, and he weighs the lid down with a brick. | 2 AC 3 AC
    The raccoon just shoves it off. | 4 AC
    So now it's war. He sets up a cage trap and crouches behind a shrub to watch, but he nods off. | 5 AC 6 AC 7 AC
    When he wakes up the trap's got a skunk in it, and it lets him have it full blast. | 8 AC 9 AC
    His wife locks the door on him, and he has to spend the night in a tent. | 10 AC 11 AC
    And there's the raccoon leading the wife and kids up to the can for dinner. | 12 AC
  anomic: |
    It's one of those with the mask, the animal, and he knocks over the garbage can. | 1 AC
    And the man's sweeping. | 2 ++.
    And he puts a, a rock on the top of it. | 3 ++-+
    And that doesn't work.
    So he sets a, um, to catch him, a cage. | 5 AC
    And he's hiding behind the, the thing there. | 6 ++.
    And it catches the wrong one, the black and white one that stinks. | 8 AC
    And it, it squirts him. | 9 AC
    And his wife locks the, um, window. Door. | 10 AC
    And he's sleeping outside in the, oh, we had one. | 11 ++.
  broca: |
    Coon. Trash, uh, tip over. | 1 AC
    Man sweep. | 2 ++.
    Brick, uh, lid. | 3 ..++
    Push. | 4 .+.
    Trap. Hmm.
    Man, uh, asleep. | 7 AC
    Skunk! Spray. Pee-yew. | 9 ++.
    Wife, no, no, no. Lock. | 10 ++.
    Tent.
    Coon, uh, mama, babies. Trash can. | 12 +.++
  wernicke: |
    Well that's a baboon and he's tipping over the trash can. | 1 -++
    We get them at the lake, they're into all your particulars.
    And the man puts a brick on the lip. | 3 +++-
    And he's setting a trap, he thinks he's pretty smart. | 5 AC
    And he hides behind a brush. | 6 ++-
    And the trap catches a skank, a skunt, a skunk. | 8 AC
    And the man sprays the skunk, and oh, it's awful. | 9 -+-
    And his mother locks the door. | 10 -++
    And he's sleeping in the tolliver all by himself. | 11 ++-
    And here they all are, one two three, as happy as you like.
