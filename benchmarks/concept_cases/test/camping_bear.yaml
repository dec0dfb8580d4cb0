concepts:
  - Two friends | hiked | into the mountains
  - The friends | put up | a tent
  - Nina | cooked | sausages
  - Carl | left | the food | outside
  - A bear | smelled | the food
  - The bear | ate | the sausages
  - The bear | tore | the tent
  - Carl | climbed | a tree
  - Nina | banged | two pots
  - The bear | ran away
  - Carl | climbed | down
  - The friends | slept | in the car
retellings:
  healthy: |
    Nina and Carl go backpacking up in the mountains and pitch their tent. | 1 AC 2 AC
    She grills some sausages, and he forgets to put the leftovers away, just leaves them out. | 3 AC 4 AC
    In the night a bear catches the scent of the food and polishes off the sausages. | 5 AC 6 AC
    Then it rips a hole in the tent. | 7 AC
    Carl shinnies up the nearest tree. | 8 AC
    But Nina starts clanging a couple of pans together and the bear takes off. | 9 AC 10 AC
    They end up spending the night in the car. | 12 AC
  anomic: |
    Two people, friends, they walked up in the, the high, the mountains. | 1 AC
    They put up the, um, what you sleep in. | 2 AC
    And Nina cooked something. | 3 ++.
    And a bear came.
    And he ate the hot dogs. | 6 AC
    And the man went up a, a pole, a tree. | 8 AC
    And she was hitting the, the things. | 9 ++.
    And the bear left. | 10 AC
    And he came down. | 11 AC
    And they slept in the truck. | 12 ++-
  broca: |
    Two. Man, woman. Mountain.
    Tent up. | 2 .++
    Cook. | 3 .+.
    Night. Bear.
    Bear eat. | 6 ++.
    Rip, uh, tent. | 7 .++
    Man, tree. Up, up. | 8 AC
    Pots, bang bang. | 9 .++
    Bear run. | 10 AC
    Sleep car. | 12 .++
  wernicke: |
    Well the two of them went hiking into the fountains, way up. | 1 ++-
    And they put up a fence to stay in. | 2 ++-
    And Nina she cooked the sossiges. | 3 AC
    And he should have known better than that, anybody would.
    And a wolf smelled the food. | 5 -++
    And the bear drimmed the tent all to pieces. | 7 +-+
    And Carl climbed a ladder quick as he could. | 8 ++-
    And she's making all that with the things.
    And the bear flew away. | 10 +-
    And they slept in the car, I would too. | 12 AC
