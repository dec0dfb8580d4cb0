concepts:
  - A tailor | killed | seven flies
  - The tailor | sewed | a belt
  - The tailor | met | a giant
  - The giant | squeezed | a stone
  - The tailor | squeezed | a cheese
  - The giant | threw | a rock
  - The tailor | threw | a bird
  - The giant | carried | a tree
  - The tailor | rode | on the branches
  - The giant | ran away
retellings:
  healthy: |
    A little tailor swats seven flies in one go and makes himself a belt that says so. | 1 AC 2 AC
    Out on the road he runs into a giant. | 3 AC
    The big fellow crushes a stone in his fist, so our man does the same with a lump of cheese. | 4 AC 5 AC
    The giant hurls a boulder, and the tailor lets fly a bird, which of course never comes down. | 6 AC 7 AC
    Then the giant's lugging a whole oak with the tailor perched in the branches. | 8 AC 9 AC
    He's so spooked he takes to his heels. | 10 AC
  anomic: |
    The man who sews, he killed some bugs, flies, seven. | 1 AC
    And he met the, the real big man. | 3 AC
    And the giant squeezed a rock. | 4 AC
    He squeezed a cheese. | 5 .++
    And the big one threw something. | 6 ++.
    And the little one threw a, it flies, a bird. | 7 AC
    And they had a tree.
    And he ran away, the giant did. | 10 AC
  broca: |
    Fly, seven. Dead. | 1 .++
    Belt.
    Giant. Big, big.
    Squeeze, uh, cheese. | 5 .++
    Throw bird. | 7 .++
    Giant carry tree. | 8 AC
    Run away. | 10 .+
  wernicke: |
    The sailor killed seven flies. | 1 -++
    And he sewed a bell. | 2 ++-
    And the giant squeezed a stone. | 4 AC
    And the tailor squeezed a lemon, a cheese, no, a lemon. | 5 ++-
    And one does it and then the other one does it.
    And the tailor threw a brid. | 7 AC
    And the giant carried a three. | 8 ++-
    And the tailor ran away. | 10 -+
