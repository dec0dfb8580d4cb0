concepts:
  - Three goats | wanted | the grass across the river
  - A troll | lived | under the bridge
  - The small goat | crossed | the bridge
  - The troll | threatened | the small goat
  - The small goat | told | the troll | to wait for his brother
  - The middle goat | crossed | the bridge
  - The troll | let | the middle goat | pass
  - The big goat | stamped | onto the bridge
  - The big goat | knocked | the troll | into the river
  - The goats | ate | the grass
  - The goats | got fat
retellings:
  healthy: |
    There are three billy goats, and they'd love to get at the grass on the other side of the river. | 1 AC
    Trouble is there's a troll living under the bridge. | 2 AC
    The littlest goat goes over the bridge first, and the troll says he's going to eat him. | 3 AC 4 AC
    And the little goat tells him to wait for his brother, who's bigger. | 5 AC
    Then the medium one comes across the bridge, same story, and the troll lets him go by. | 6 AC 7 AC
    Finally the biggest goat comes stomping onto the bridge and butts the troll into the water. | 8 AC 9 AC
    And they all graze on that grass until they're nice and fat. | 10 AC 11 AC
  anomic: |
    Three goats, and they wanted the, the green, the grass. | 1 AC
    And there's a, a monster under the bridge. | 2 AC
    The little goat went over the, the thing. | 3 ++.
    And he said wait for my brother. | 5 ++.+
    And the next goat went over the bridge. | 6 AC
    And then the big one, he hit him. | 9 +++.
    And he fell in.
    And they ate. | 10 ++.
  broca: |
    Goat. One, two, three.
    Troll, uh, bridge. | 2 +.+
    Goat cross bridge. | 3 AC
    Eat you! | 4 .+.
    No, no. Wait. Brother. | 5 ...+
    Big goat. Boom.
    Troll, river. | 9 ..++
    Eat grass. | 10 .++
    Fat. | 11 .+
  wernicke: |
    There was three cows and they wanted the grass over the river. | 1 -++
    And this troll he lived under the bed, a mean one. | 2 ++-
    And the little goat he crosses the britch. | 3 AC
    And he says this and he says that and they go back and forth on it.
    And the middle goat crossed the street. | 6 ++-
    And it's the same as the other, only more so.
    And the troll knocked the big goat into the river. | 9 -+-+
    And the goats they drank the grass. | 10 +-+
    And they got thin as can be. | 11 +-
