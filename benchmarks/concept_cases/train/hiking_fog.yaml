concepts:
  - Two friends | climbed | a mountain
  - Fog | covered | the path
  - Nina | dropped | the map
  - Beth | twisted | her knee
  - Nina | carried | both backpacks
  - The friends | heard | a bell
  - The friends | followed | a goat
  - The goat | led | them | to a hut
  - A shepherd | gave | them | soup
  - The friends | slept | in the hay
  - The shepherd | drove | them | to the village
retellings:
  healthy: |
    Nina and Beth are hiking up a mountain when the mist rolls in and the trail disappears. | 1 AC 2 AC
    Nina loses the map, and then Beth wrenches her knee. | 3 AC 4 AC
    So Nina's got both packs on her back. | 5 AC
    There's this tinkling, and it's a goat, and they decide to go where it goes. | 7 AC
    It takes them straight to a little cabin. | 8 AC
    The shepherd feeds them some hot soup, and they spend the night in his hay. | 9 AC 10 AC
    Next morning he runs them down to the village in his truck. | 11 AC
  anomic: |
    Two girls went up a, a big hill. | 1 AC
    And it got all, you can't see, foggy. | 2 ++.
    And one dropped the, the paper that shows the way. | 3 AC
    And the other one hurt her, her, right here. | 4 ++.
    And they heard something. | 6 ++.
    And they followed the animal. | 7 ++.
    And a man gave them soup. | 9 AC
    And they slept. | 10 ++.
  broca: |
    Two girl, climb. | 1 ++.
    Fog.
    Map, uh, drop. | 3 .++
    Knee, twist. Ow. | 4 .++
    Bell. Ding ding.
    Goat. Follow. | 7 .++
    Man, uh, soup. | 9 +..+
    Sleep, hay. | 10 .++
  wernicke: |
    These two friends they climbed up a ladder. | 1 ++-
    And the snow covered the path. | 2 -++
    And Nina dropped the mop. | 3 ++-
    And Beth twisted his knee, he did. | 4 -++
    And it's up and down and up and down all the day.
    And they heard a bell. | 6 AC
    And the goat followed the friends. | 7 -+-
    And a shepherd gave them soap. | 9 +++-
    And he drove them to the vinnage. | 11 AC
