concepts:
  - Mei | found | a violin | in the attic
  - The violin | belonged | to her grandfather
  - Mei | asked | for lessons
  - Her parents | could not afford | a teacher
  - A neighbor | heard | Mei | playing
  - The neighbor | taught | Mei | for free
  - Mei | practiced | every night
  - Mei | lost | her first competition
  - Mei | won | her second competition
  - Mei | joined | an orchestra
  - Mei | played | at the neighbor's funeral
retellings:
  healthy: |
    When Mei was little she came across a violin up in the attic that had been her grandfather's. | 1 AC 2 AC
    She begged for lessons, but her folks didn't have the money for a teacher. | 3 AC 4 AC
    Then the man next door overheard her playing and gave her lessons for nothing. | 5 AC 6 AC
    She practiced every evening. | 7 AC
    The first contest she entered, she lost. | 8 AC
    But she won the next one. | 9 AC
    She ended up getting into an orchestra. | 10 AC
    And years later, when the neighbor died, she performed at his funeral. | 11 AC
  anomic: |
    The girl found a, a guitar, no, not a guitar, a violin. | 1 +++.
    It was her grandpa's. | 2 AC
    And they didn't have enough money. | 4 .+.
    But the man next door, he taught her. | 6 +++.
    And she practiced all the time. | 7 AC
    And she won a, a thing. | 9 ++.
    And she got in the, with all the people playing, the orchestra. | 10 AC
    And he died.
    And she played for him at the, at the, um. | 11 ++.
  broca: |
    Girl. Uh, attic, violin. | 1 +.++
    Grandpa.
    No money. | 4 .+.
    Neighbor, uh, teach. Free. | 6 ++.+
    Practice, practice. | 7 .+.
    Lose. | 8 .+.
    And, uh, win! | 9 .+.
    Orchestra.
    Funeral, play. | 11 .++
    Sad. Beautiful.
  wernicke: |
    This little Mei she found a piano up in the attic. | 1 ++-+
    And it belonged to her grandmother from way back. | 2 ++-
    And she wanted to have them, but you can't always have them.
    And a neighbor heard her plaving. | 5 AC
    And Mei taught the neighbor for free. | 6 -+-+
    And she practiced every morning, every single one. | 7 ++-
    My sister was musical, she could do anything.
    And he won the second competition. | 9 -++
    And she joined the army. | 10 ++-
    And she played at the neighbor's wedding. | 11 ++-
