concepts:
  - A donkey | ran away | from his master
  - The donkey | met | an old dog
  - The donkey | met | a cat
  - A rooster | joined | the animals
  - The animals | saw | a light | in the forest
  - Robbers | were eating | in the house
  - The animals | climbed | on each other's backs
  - The animals | sang | loudly
  - The robbers | fled
  - One robber | came back | at night
  - The donkey | kicked | the robber
  - The animals | stayed | in the house
retellings:
  healthy: |
    An old donkey's owner wants rid of him, so he takes off. | 1 AC
    Along the road he picks up a worn-out hound, then a cat, and last of all a rooster comes along too. | 2 AC 3 AC 4 AC
    That evening they notice a light through the trees. | 5 AC
    It's a house with a gang of thieves having supper inside. | 6 AC
    They stack themselves one on top of the other and sing at the top of their lungs. | 7 AC 8 AC
    The thieves run for their lives. | 9 AC
    One of them sneaks back after dark and gets a good kick from the donkey. | 10 AC 11 AC
    And the four of them live there from then on. | 12 AC
  anomic: |
    The, like a horse, the donkey, he ran away. | 1 ++.
    And he met a dog. | 2 AC
    And he met another one, a, um. | 3 ++.
    And they saw a light. | 5 +++.
    And the bad men were in there eating. | 6 AC
    And they made a lot of noise singing. | 8 AC
    And the men ran off. | 9 AC
    And he kicked him. | 11 AC
    And they stayed. | 12 ++.
  broca: |
    Donkey, uh, run. | 1 ++.
    Dog, cat, rooster.
    Light. Woods. | 5 ..++
    Robber eat. | 6 ++.
    Up, up, up. Climb. | 7 .+.
    Sing loud. | 8 .++
    Robber run. | 9 AC
    Kick! | 11 .+.
    House.
  wernicke: |
    There's a monkey that ran away from his master. | 1 -++
    And he met an old frog. | 2 ++-
    And they're all going along together the way they do.
    And the animals saw a light in the forest. | 5 AC
    And the robbers were sleeping in the house. | 6 +-+
    And the animals they sang quietly. | 8 ++-
    And one robber came back at noon. | 10 ++-
    And the robber kicked the donkey. | 11 -+-
    And they stayed in the hoose. | 12 AC
