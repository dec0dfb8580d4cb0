concepts:
  - A hen was pecking in the yard.
  - A fox crept under the gate.
  - The hen flew onto the barn.
  - The fox flattered the hen.
  - The hen pointed to the road.
  - The hounds were coming.
  - The fox fled into the forest.
  - The farmer mended the gate.
  - The hen laid an egg.
retellings:
  healthy: |
    A chicken's scratching around for food in the farmyard when a fox sneaks in beneath the gate. | 1 AC 2 AC
    The bird flaps up to the barn roof. | 3 AC
    He tells her how beautiful she is. | 4 AC
    She says, oh look, here come the dogs. | 6 AC
    And he's off into the woods like a shot. | 7 AC
    The man repairs the gate afterwards, and she settles down and lays an egg. | 8 AC 9 AC
  anomic: |
    The chicken was eating out in the yard. | 1 AC
    And the wolf, no, the fox came under the, the thing. | 2 AI
    And the chicken flew up on the, up on, um. | 3 AI
    And he said nice things to her. | 4 AC
    And the dogs were coming. | 6 AC
    And he ran in the woods. | 7 AC
    And the man fixed the, where you go in, the gate. | 8 AC
    And she made one of those, for breakfast. | 9 AI
  broca: |
    Chicken, uh, yard. | 1 AI
    Fox.
    Fly, barn. | 3 AI
    Pretty, pretty.
    Dog come. | 6 AC
    Fox run, run, run. | 7 AI
    Man, gate. | 8 AI
    Egg.
  wernicke: |
    The duck was pecking in the yard. | 1 IC
    And a fox crept under the gate, under the bed rather. | 2 IC
    And she's up there and he's down there talking and talking.
    And the hen flattered the fox. | 4 IC
    And the hounds they were coming. | 6 AC
    And he fled into the florrish. | 7 AC
    And the farmer mended the crannock. | 8 IC
    And the hen drank an egg. | 9 IC
