concepts:
  - The family | had | no food
  - The father | left | the children | in the forest
  - Hansel | dropped | bread crumbs
  - Birds | ate | the crumbs
  - The children | found | a candy house
  - The children | ate | the roof
  - The witch | locked | Hansel | in a cage
  - Gretel | had to cook
  - Hansel | held out | a bone
  - Gretel | pushed | the witch | into the oven
  - The children | took | the witch's jewels
  - The children | returned | to their father
retellings:
  healthy: |
    The family's starving, so the dad takes the two kids out to the woods and abandons them. | 1 AC 2 AC
    Hansel leaves a trail of crumbs, but the birds get them all. | 3 AC 4 AC
    They stumble on a cottage made all of sweets and start nibbling on the roof. | 5 AC 6 AC
    It belongs to a witch, who shuts the boy up in a cage and makes the girl do the cooking. | 7 AC 8 AC
    She can't see well, so he sticks out a chicken bone instead of his finger. | 9 AC
    In the end Gretel shoves her in her own oven. | 10 AC
    And they find their way back to their dad. | 12 AC
  anomic: |
    They didn't have anything to eat. | 1 AC
    And the father left them out in the, in the trees. | 2 AC
    And the boy dropped little, little bits of something. | 3 ++.
    And the birds ate it. | 4 AC
    And they found a house. | 5 ++.
    And the bad lady put him in a, a, you know. | 7 +++.
    And the girl pushed her in the, where you bake. | 10 AC
    And they took all her stuff. | 11 ++.
    And they went home. | 12 ++.
  broca: |
    No food. | 1 .++
    Boy, girl, woods.
    Crumb, uh, drop. | 3 .++
    Bird eat. | 4 ++.
    House, candy. Yum.
    Witch. Cage, uh, boy. | 7 +.++
    Bone.
    Push! Oven. | 10 .+.+
    Home, daddy. | 12 ..+
  wernicke: |
    They had plenty of food, the family did. | 1 ++-
    And the father left the children in the city. | 2 +++-
    And Hansel's dropping bread crubs. | 3 AC
    And the squirrels ate the crumbs. | 4 -++
    And they found a candy horse. | 5 ++-
    And it's all very sweet and nice, I like a little of that myself.
    And the witch locked Gretel in a cage. | 7 ++-+
    And he held out a stone. | 9 ++-
    And the witch pushed Gretel into the oven. | 10 -+-+
    And they returned to their mother. | 12 ++-
