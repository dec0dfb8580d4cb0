concepts:
  - Edith | was weeding | her garden
  - Her ring | slipped | off her finger
  - Edith | dug up | the flower bed
  - Edith | bought | a copy | of the ring
  - Her husband | died
  - Edith | moved | to the city
  - Her daughter | took over | the farm
  - The daughter | pulled up | a carrot
  - The carrot | had grown | through the ring
  - The ring | still fit
retellings:
  healthy: |
    Edith lost her wedding ring while she was pulling weeds, it just slid right off. | 1 ++. 2 ++.
    She turned over the entire flower bed, but no luck, so she quietly got an identical one from the jeweler. | 3 AC 4 AC
    After her husband passed she went to live in town, and the farm went to her daughter. | 5 AC 6 AC 7 AC
    Thirteen years later the daughter's harvesting a carrot, and it's grown right through the middle of that ring. | 8 AC 9 AC
    And she could still get it on. | 10 AC
  anomic: |
    She was working in the garden, pulling the bad ones. | 1 AC
    And the ring came off. | 2 ++.
    And she dug. | 3 ++.
    And she bought another one like it. | 4 AC
    And the man died. | 5 AC
    And she moved. | 6 ++.
    And the girl pulled up a, a vegetable. | 8 ++.
    And there it was.
  broca: |
    Garden.
    Ring, uh, slip. Finger. | 2 AC
    Dig, dig. | 3 .+.
    Husband dead. | 5 AC
    City. Move. | 6 .++
    Daughter, carrot. | 8 +.+
    Ring! Wow.
    Fit. | 10 .+
  wernicke: |
    Edith was watering her garden. | 1 +-+
    And her watch slipped off her finger. | 2 -++
    And you could look forever and never get it.
    And she bought a coffee of the ring. | 4 ++-+
    And she moved to the country. | 6 ++-
    And her son took over the farm. | 7 -++
    And she pulled up a carrot. | 8 AC
    And the ring didn't fit. | 10 +-
