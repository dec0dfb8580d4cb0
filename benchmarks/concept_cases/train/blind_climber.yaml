concepts:
  - Tessa | lost | her sight | at thirteen
  - Tessa | was | angry
  - Her uncle | took | Tessa | to a climbing gym
  - Tessa | learned | to climb by touch
  - Tessa | trained | every day
  - Her coach | doubted | Tessa
  - Tessa | climbed | the highest mountain in Africa
  - Tessa | broke | her ankle
  - Her friends | carried | Tessa | down
  - Tessa | founded | a school | for blind children
  - Tessa | wants | to climb again
retellings:
  healthy: |
    This one was an interview with a woman called Tessa, who went blind when she was thirteen. | 1 AC
    She said she was furious about it for a long time. | 2 AC
    Then her uncle brought her along to one of those indoor climbing places, and she figured out how to climb by feeling for the holds. | 3 AC 4 AC
    She practised daily, even though her own coach didn't believe in her. | 5 AC 6 AC
    And eventually she got to the top of Africa's tallest mountain. | 7 AC
    She fractured her ankle up there, so her friends had to bring her down on their backs. | 8 AC 9 AC
    Now she's set up a school. | 10 +++.
    It was pretty inspiring, honestly.
  anomic: |
    She couldn't see, she lost her, her eyes, her sight. | 1 +++.
    And she was mad. | 2 AC
    And somebody in the family took her to the place. | 3 .++.
    And she learned it. | 4 ++.
    She did it every day, training. | 5 AC
    And she climbed a, a big one, I don't know where. | 7 ++.
    And she broke her, down here by the foot. | 8 AC
    And they carried her. | 9 .++.
    And she started a school for the kids that can't see. | 10 AC
    She wants to do it again, the climbing. | 11 AC
  broca: |
    Girl, uh, blind. Thirteen. | 1 AC
    Mad. Mad. | 2 ..+
    Uncle.
    Climb, uh, touch, touch. | 4 ..+
    Every day.
    Climb mountain. Africa. | 7 .++
    Ankle, uh, broke. | 8 .++
    Friends carry. | 9 ++..
    School, uh, blind kids. | 10 ..++
  wernicke: |
    Well she lost her hearing at thirteen, and that's a hard age. | 1 ++-+
    And she was delighted. | 2 ++-
    And her aunt took her to a climbing gym. | 3 -+++
    And she was training every year. | 5 ++-
    You have to keep at it or it doesn't come to anything.
    And she climbed the highest building in Africa. | 7 ++-
    And she broke her elbow. | 8 ++-
    And her friends they sparkled her down. | 9 +-++
    And he founded a school for blind children. | 10 -+++
