concepts:
  - The father | built | a treehouse
  - The boys | hung | a sign | on the door
  - The sign | banned / kept out | girls
  - Their sister | was | furious / angry
  - The boys | climbed | into the treehouse
  - The wind | knocked over | the ladder
  - The boys | shouted | for their father
  - The father | was sleeping | on the sofa
  - The boys | begged | their sister | for help
  - The boys | tore up | the sign
  - The sister | lifted | the ladder
  - The sister | climbed | into the treehouse
  - The sister | became | the club's president
retellings:
  healthy: |
    A dad builds his kids a treehouse, and right away the boys stick a sign on the door. | 1 AC 2 AC
    It says no girls allowed, and their sister is livid. | 3 AC 4 AC
    So one day they go up in the treehouse, and a gust of wind blows the ladder down. | 5 AC 6 AC
    They yell for Dad, but he's out cold on the couch. | 7 AC 8 AC
    So they have to plead with their sister to rescue them. | 9 AC
    And she names her price.
    They rip up the sign, she stands the ladder back up, and up she goes to join them in the treehouse. | 10 AC 11 AC 12 AC
    And now she runs the club. | 13 AC
  anomic: |
    The father built a little house up in the tree. | 1 AC
    And the boys put up a, a sign. | 2 +++.
    It said no girls. | 3 AC
    And the sister was mad. | 4 AC
    And the wind knocked over the, the, you climb on it, it has rungs. | 6 AC
    And they hollered and hollered. | 7 ++.
    But the father was asleep on the, um, the bed. | 8 ++-
    So they tore up the thing. | 10 ++.
    And she picked up the, the stairs. | 11 ++-
    And she climbed up. | 12 ++.
    And she got to be the, um, the, oh, it's no use. | 13 ++.
  broca: |
    Daddy, uh, treehouse. | 1 +.+
    Sign. No girls. | 3 AC
    Sister mad. | 4 +.+
    Boys climb. | 5 ++.
    Wind, uh, ladder. Whoosh. | 6 +.+
    Daddy sleep. | 8 ++.
    Uh, beg. Sister, help, please. | 9 .+++
    Rip, uh, sign. | 10 .++
    Okay.
    Girl, uh, pres, president. | 13 +.+
  wernicke: |
    Well the father built a birdhouse for them to go up and be in. | 1 ++-
    And the boys hung a sign on the door with all the wording. | 2 AC
    And their mother was furious about it. | 4 -++
    And they had their own way of it for a time, as they will.
    And the wind knocked over the letter. | 6 ++-
    And the boys are shouting for their father, shouting blue mercy. | 7 AC
    And he's sweeping on the sofa, dead to the world. | 8 +-+
    And they begged the sister for money. | 9 +++-
    And she climbed up in the trellamy with the rest of them. | 12 ++-
    And she was the queen of the May, or whatever they have. | 13 ++-
