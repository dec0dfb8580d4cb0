concepts:
  - The farmer | was | tired / weary
  - The road | was | muddy / wet
  - The hens | were | in a crate
  - The customers | were | rude / mean
  - The eggs | were | broken / cracked
  - The wife | was | happy / glad
  - The keys | are | on the table
  - The soup | is | hot
  - Nora was a cook in a big hotel.
  - Felix was a pilot during the war.
  - The house was a ruin at the edge of town.
utterances:
  - [1, "AC", "Farmer, uh, tired."]
  - [1, "AC", "farmer um weary"]
  - [2, "AC", "Road muddy."]
  - [2, "AC", "road uh wet"]
  - [3, "AC", "Hens in crate."]
  - [4, "AC", "Customer, uh, mean."]
  - [4, "AC", "customers rude"]
  - [5, "AC", "Eggs cracked."]
  - [6, "AC", "wife um glad"]
  - [6, "AC", "Wife happy."]
  - [7, "AC", "Keys on table."]
  - [8, "AC", "soup uh hot"]
  - [6, "++-", "The wife was sad."]
  - [9, "AI", "Nora was a cook."]
  - [10, "AI", "Felix was a pilot."]
  - [11, "AI", "The house was a ruin."]
transcripts:
  - |
    Nora was a cook. | 9 AI
    It snowed and a guest got lost.
    Felix was a pilot. | 10 AI
  - |
    Farmer tired. | 1 AC
    Rain, rain.
    Road, uh, muddy. | 2 AC
    Eggs broken. | 5 AC
    Soup hot. | 8 AC
    Wife glad. | 6 AC
