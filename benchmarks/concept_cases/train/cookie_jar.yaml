concepts:
  - The mother | is drying | dishes
  - The sink | is overflowing
  - The mother | does not notice | the water
  - The boy | is standing | on a stool
  - The boy | is stealing | cookies
  - The stool | is tipping over
  - The girl | is reaching | for a cookie
  - The girl | is laughing
  - The window | is | open
retellings:
  healthy: |
    Mom's at the counter wiping a plate, lost in thought. | 1 AC
    The water's pouring out of the sink all over the floor, and she's completely oblivious to it. | 2 AC 3 AC
    Behind her back her son has climbed up on a stool and is helping himself from the cookie jar. | 4 AC 5 AC
    It's about to topple. | 6 AC
    His sister has her hand up for one. | 7 AC
    It looks like a nice day outside.
  anomic: |
    The lady is drying the, the things. | 1 ++.
    And the water's running over, the sink is. | 2 AC
    And she doesn't see. | 3 ++.
    The boy is up on the, the chair thing, the stool. | 4 AC
    He's taking some, some of those. | 5 ++.
    And it's falling. | 6 AC
    The girl wants one, she's reaching. | 7 AC
    And there's a window.
  broca: |
    Mother, dish. | 1 +.+
    Water, uh, overflow. | 2 AC
    Boy, uh, steal cookie. | 5 AC
    Stool. Fall. | 6 AC
    Girl.
    Laugh. | 8 .+
    Window open. | 9 AC
    Curtain, tree, cup.
  wernicke: |
    The father is drying the dishes there. | 1 -++
    And the tub is overflowing. | 2 -+
    And it's going all the way along here and along there.
    And the boy is sitting on a stool. | 4 +-+
    And he's stealing the crookies. | 5 AC
    And the table is tipping over. | 6 -+
    And the girl is reaching for a pencil. | 7 ++-
    And she's crying. | 8 +-
    And the window is shut. | 9 ++-
