concepts:
  - A kitten | chased | a bird
  - The kitten | was stuck | in a tree
  - A girl | called | her father
  - The father | climbed | the tree
  - The ladder | fell
  - The father | was stuck | on a branch
  - A dog | barked | at the father
  - A neighbor | phoned | the firemen
  - The firemen | brought | a long ladder
  - The kitten | jumped down | by itself
retellings:
  healthy: |
    The little cat went after a bird and now it can't get down out of the tree. | 1 AC 2 AC
    The girl's gone and fetched her dad, who went up after it. | 3 AC 4 AC
    But his ladder's toppled over, so he's stranded out on a limb with the dog yapping at him. | 5 AC 6 AC 7 AC
    Somebody next door must have rung the fire department, because here they come with their big ladder. | 8 AC 9 AC
    And meanwhile the cat hops down all on its own. | 10 AC
  anomic: |
    The cat is up in the, the tree, it can't get down. | 2 AC
    And the girl called him. | 3 ++.
    And the dad climbed up. | 4 ++.
    And the, the thing fell. | 5 .+
    And now he's stuck. | 6 ++.
    And the dog is barking. | 7 ++.
    And the men are bringing a ladder. | 9 AC
    And there's a bird and a little bike.
  broca: |
    Cat, tree. Stuck. | 2 AC
    Girl.
    Dad climb. | 4 ++.
    Ladder, uh, down. | 5 AC
    Dog bark. | 7 ++.
    Fireman, ladder. | 9 +.+
    Cat jump. | 10 ++.
  wernicke: |
    The kitten she chased a mouse. | 1 ++-
    And the puppy is stuck in the tree. | 2 -++
    And the girl called her mother. | 3 ++-
    And he's up there and she's down here and this one's over there.
    And the latter fell. | 5 AC
    And the dog is biting at the father. | 7 +-+
    And a neighbor phoned the firemen. | 8 AC
    And they brought a long snerrel. | 9 ++-
