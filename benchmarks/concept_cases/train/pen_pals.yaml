concepts:
  - Yuki | threw | a bottle | into the sea
  - The bottle | held | a letter
  - A fisherman | found | the bottle | in Alaska
  - His daughter | answered | the letter
  - The girls | wrote | for forty years
  - An earthquake | destroyed | Yuki's house
  - Yuki | lost | all the letters
  - Her friend | sent | copies
  - Yuki | flew | to Alaska
  - The women | met | at the airport
retellings:
  healthy: |
    As a child Yuki tossed a bottle in the ocean with a note inside. | 1 AC 2 AC
    It washed up in Alaska, where a fisherman picked it up, and his daughter wrote back. | 3 AC 4 AC
    The two kept up a correspondence for four decades. | 5 AC
    Then Yuki's home was flattened in a quake, and every one of the letters was gone. | 6 AC 7 AC
    But her friend had kept duplicates and mailed them over. | 8 AC
    Last year Yuki finally took a plane to Alaska, and they saw each other for the first time, right there in arrivals. | 9 AC 10 AC
  anomic: |
    The girl threw a, a glass thing, a bottle, in the water. | 1 AC
    And it had a paper in it, a letter. | 2 AC
    And a man found it, way up north. | 3 +++.
    And they wrote for a long time. | 5 ++.
    And the, when the ground shakes, it wrecked her house. | 6 AC
    And she lost them. | 7 AC
    And she flew over there. | 9 ++.
    And they met. | 10 ++.
  broca: |
    Bottle. Throw. Sea. | 1 .+++
    Letter.
    Man find, Alaska. | 3 ++.+
    Write, write. Forty year. | 5 .++
    Earthquake. House, gone. | 6 AC
    Sad.
    Airplane.
    Meet. Hug. | 10 .+.
  wernicke: |
    Yuki threw a bottle into the street. | 1 +++-
    And the bottle held a ladder. | 2 ++-
    And a fisherman found it in Africa. | 3 +++-
    And they go back and forth, it's a wonderful thing.
    And the girls wrote for forty years. | 5 AC
    And a fire destroyed her house. | 6 -++
    And her friend sent the poppies. | 8 ++-
    And he flew to Alaska. | 9 -++
    And the women met at the airpork. | 10 AC
