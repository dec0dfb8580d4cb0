concepts:
  - An old woman | baked | a gingerbread man
  - The gingerbread man | jumped | out of the oven
  - The woman | chased | the gingerbread man
  - A cow | chased | the gingerbread man
  - A horse | chased | the gingerbread man
  - The gingerbread man | teased | everyone
  - The gingerbread man | came | to a river
  - A fox | offered | to carry him
  - The gingerbread man | climbed | onto the fox's back
  - The gingerbread man | climbed | onto the fox's nose
  - The fox | ate | the gingerbread man
retellings:
  healthy: |
    A little old lady makes a gingerbread man, and when she opens the oven he leaps out of it. | 1 AC 2 AC
    She runs after him, and then a cow goes after him, and then a horse joins the chase. | 3 AC 4 AC 5 ++.
    And he's taunting them all, you can't catch me. | 6 AC
    But then he reaches a river. | 7 AC
    And a fox says he'll take him across. | 8 AC
    So he hops on the fox's back, and as the water gets deeper he moves up onto his nose. | 9 AC 10 AC
    And snap, the fox gobbles him up. | 11 AC
  anomic: |
    The old lady baked a, a cookie, a cookie man. | 1 AC
    And he jumped out. | 2 ++.
    And she chased him. | 3 AC
    And the, um, the one that gives milk chased him. | 4 AC
    And he got to the water. | 7 AC
    And there was a fox.
    And he got on the fox's, um, here. | 9 ++.
    And the fox ate him. | 11 AC
  broca: |
    Lady bake. | 1 ++.
    Cookie, uh, jump. | 2 ++.
    Run, run, run.
    Cow chase. | 4 ++.
    Horse too. | 5 +..
    River. Uh oh.
    Fox.
    Climb, uh, nose. | 10 .++
    Fox eat. | 11 ++.
  wernicke: |
    The old woman she boiled a gingerbread man. | 1 +-+
    And he jumped right out of the icebox. | 2 ++-
    And they're all after it, this one and that one and the other.
    And a pig was chasing the gingerbread man. | 4 -++
    And he thinks he's so smart with it.
    And he came to a ribber. | 7 AC
    And the fox offered to marry him. | 8 ++-
    And he climbed on the fox's tail. | 9 ++-
    And the fox just plooted him. | 11 +-+
    My wife made those at Christmas.
