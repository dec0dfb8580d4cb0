concepts:
  - Agnes | lived | in a lighthouse
  - Her father | rowed | to town
  - A storm | kept | her father | away
  - The lamp | went out
  - Agnes | climbed | the stairs
  - Agnes | lit | the lamp
  - A ship | saw | the light
  - The ship | avoided | the rocks
  - Agnes | stayed awake | all night
  - Her father | came back | in the morning
  - The captain | sent | Agnes | a gift
retellings:
  healthy: |
    Agnes was a young girl whose home was a lighthouse. | 1 AC
    One day her dad took the rowboat into town for supplies, and he got stranded there by a storm. | 2 AC 3 AC
    That night the lamp blew out. | 4 AC
    So she went up all those steps by herself and got it burning again. | 5 AC 6 AC
    A passing ship spotted the light just in time and steered clear of the rocks. | 7 AC 8 AC
    She didn't sleep the whole night. | 9 AC
    Her father returned the next morning. | 10 AC
    And later she got a present from the captain. | 11 AC
  anomic: |
    The girl lived in a, a tall, with the light, by the ocean. | 1 AC
    And her father went to town. | 2 AC
    And there was a storm.
    And the, the thing went out. | 4 .+
    So she climbed up the ladder. | 5 ++-
    And she lit it. | 6 AC
    And the boat saw it. | 7 AC
    And it didn't hit the, um, the, oh. | 8 ++.
    And her father came back. | 10 ++.
    And the captain sent her something. | 11 +++.
  broca: |
    Girl, lighthouse. | 1 +.+
    Father, uh, boat, town. | 2 +.+
    Storm. Bad.
    Lamp out. | 4 AC
    Climb, climb. | 5 .+.
    Uh, match. Light it. | 6 .++
    Ship, uh, see. | 7 ++.
    Rocks, no. | 8 .++
    Morning, daddy. | 10 +.+
    Present.
  wernicke: |
    Agnes she lived in a greenhouse out there on the end. | 1 ++-
    And her mother rowed to town for the things. | 2 -++
    And it got to blowing so you couldn't do a thing with it.
    And the lamp went out on her. | 4 AC
    And she climbed up the stales, all the way. | 5 AC
    And she broke the lamp. | 6 +-+
    And a train saw the light. | 7 -++
    And that's a long time for a little one.
    And her father came back in the evening. | 10 ++-
    And the captain sent her a porrit. | 11 +++-
