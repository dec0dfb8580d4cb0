concepts:
  - The sailor | threw | a rope
  - The captain | read | a map
  - The waitress | dropped | a tray
  - The aunt | bought | a fish
  - The boy | caught | a crab
  - The grandfather | lit | his pipe
  - The painter | fetched | a brush / it
  - The girl | fed | the gulls
  - The aunt hugged the boy.
  - The captain lived with his sister.
utterances:
  - [1, "++.", "He threw it."]
  - [3, "++.", "She dropped it."]
  - [4, "++.", "she bought it"]
  - [5, "++.", "He caught it."]
  - [7, "++.", "he fetched it"]
  - [7, "++.", "The painter got it."]
  - [2, "++.", "The captain read it."]
transcripts:
  - |
    The captain read a map. | 2 AC
    He threw a rope. | 1 .++
    The aunt bought a fish. | 4 AC
    She dropped a tray. | 3 .++
  - |
    The grandfather lit his pipe. | 6 AC
    He caught a crab. | 5 .++
    The waitress dropped a tray. | 3 AC
    She fed the gulls. | 8 .++
  - |
    The sailor threw a rope. | 1 AC
    He read a map. | 2 .++
    The girl fed the gulls. | 8 AC
    She bought a fish. | 4 .++
  - |
    The boy caught a crab. | 5 AC
    He fetched a brush. | 7 .++
    The aunt bought a fish. | 4 AC
    She fed the gulls. | 8 .++
  - |
    The aunt was a teacher.
    It was windy and the boy lost his cap.
    Her neighbour drove them to the station.
  - |
    The captain was an old man.
    The boat leaked and a sailor got wet.
    His sister took them in her van.
