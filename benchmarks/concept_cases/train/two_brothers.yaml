concepts:
  - A farmer | had | two sons
  - The father | died
  - The older brother | took | the farm
  - The younger brother | got | a donkey
  - The younger brother | went | to the city
  - The younger brother | sold | water
  - The younger brother | became rich
  - A drought | ruined | the farm
  - The older brother | went | to the city
  - The older brother | begged | for food
  - The younger brother | recognized | him
  - The brothers | shared | the money
retellings:
  healthy: |
    There's a farmer with two boys, and when he passes away the elder one grabs the farm. | 1 AC 2 AC 3 AC
    All the younger one's left with is a donkey. | 4 AC
    He heads for the city and makes a fortune selling water. | 5 AC 6 AC 7 AC
    Meanwhile there's no rain and the drought destroys the farm. | 8 AC
    So the older brother winds up in the city too, begging for scraps. | 9 AC 10 AC
    His little brother realizes who he is, and they split the money. | 11 AC 12 AC
  anomic: |
    A man had two sons. | 1 AC
    And he died. | 2 AC
    One of them took the farm. | 3 .++
    And the young one got a, a horse, not a horse, but like a horse. | 4 ++-
    He went to the city. | 5 AC
    And he sold stuff. | 6 ++.
    The farm was far from the city.
    And the old one, he was begging. | 10 ++.
    And they shared it. | 12 ++.
  broca: |
    Two son. | 1 ..+
    Father die. | 2 AC
    Big brother, farm. | 3 +.+
    Little brother, donkey. | 4 +.+
    Go city. | 5 .++
    Water, sell. Rich! | 6 .++ 7 .+
    No rain.
    Beg. | 10 .+.
    Brother, brother. Hug.
  wernicke: |
    The farmer had two daughters. | 1 ++-
    And the younger brother took the farm, the whole thing. | 3 -++
    And he goes and he comes and he does very well with it.
    And the younger brother he sold wine there. | 6 ++-
    And he became poor as anything. | 7 +-
    And a flood ruined the farm. | 8 -++
    And the older brother went to the city. | 9 AC
    And he was prebbing for food. | 10 +-+
    And the sisters shared the money. | 12 -++
transcripts:
  - |
    Had three sons. | 1 .+-
    There's the mother and she dies. | 2 -+
    Got a camel. | 4 .+-
    Little brother go city. | 5 AC
    Sell, uh, milk. | 6 .+-
    They wanted it and they couldn't have it.
    Home.
    Shared the food. | 12 .+-
