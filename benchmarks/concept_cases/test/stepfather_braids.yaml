concepts:
  - Zoe's mother | married | Carl
  - Zoe | ignored | Carl
  - The mother | went away | on a business trip
  - Zoe | needed | braids | for picture day
  - Carl | tangled | her hair
  - Zoe | locked herself | in the bathroom
  - Carl | watched | videos | all night
  - Carl | practised | on a mop
  - Carl | braided | her hair | perfectly
  - The photographer | praised / admired | the braids
  - Zoe | gave | the photo | to Carl
  - Zoe | called | Carl | Dad
retellings:
  healthy: |
    Zoe's mom got remarried, to a guy named Carl, and Zoe wouldn't give him the time of day. | 1 AC 2 AC
    Then Mom has to travel for work, right when Zoe needs her hair braided for school pictures. | 3 AC 4 AC
    Carl has a go and gets her hair all in knots, and she shuts herself in the bathroom. | 5 AC 6 AC
    So he stays up the entire night watching tutorials and practicing on a mop. | 7 AC 8 AC
    And in the morning he does her braids flawlessly. | 9 AC
    When the picture comes she gives it to him, and that's the first time she calls him Dad. | 11 AC 12 AC
  anomic: |
    The mother married a man, Carl, I think. | 1 AC
    And the girl wouldn't look at him or talk to him. | 2 AC
    And the mother went away. | 3 ++.
    And the girl needed the, um, where you twist the hair, three pieces, for the pictures. | 4 AC
    And he got it all, all knotted up, her hair. | 5 AC
    And she locked herself in the, the kitchen. | 6 ++-
    So he watched those things all night. | 7 ++.+
    And he practiced on a, a broom, no, well, a broom. | 8 ++-
    And then he did her hair up just right. | 9 AC
    And she called him Dad. | 12 AC
  broca: |
    Mom marry. | 1 ++.
    Girl, uh, no. Hmph.
    Mom, uh, trip. | 3 +.+
    Hair, uh, tangle. | 5 .++
    Lock. Baffroom. | 6 .++
    Man, uh, video. All night. | 7 +.++
    Mop! Practice. | 8 .++
    Morning. Braid, uh, perfect. | 9 .+.+
    Picture.
    Girl say, uh, Dad. | 12 ++.+
  wernicke: |
    Her mother buried Carl, they had a cake and everything. | 1 +-+
    And the girl adored him, she wouldn't have a thing to do with it. | 2 +-+
    And the mother went off on a business trip to wherever they send them. | 3 AC
    And it's got to be just so for the occasion, you know how they are.
    And he tangled up her shoes something awful. | 5 ++-
    And he was watching the vennicles all night long. | 7 ++-+
    And he practiced on a map. | 8 ++-
    And the photographer said what beautiful braids, beautiful. | 10 AC
    And she gave the photo to her uncle. | 11 +++-
    And that was the making of it right there.
