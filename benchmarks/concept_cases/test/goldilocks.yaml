concepts:
  - Three bears | went | for a walk
  - Goldilocks | entered | the bears' house
  - Goldilocks | tasted | the father's porridge
  - Goldilocks | ate | the baby's porridge
  - Goldilocks | sat | in the baby's chair
  - The chair | broke
  - Goldilocks | went | upstairs
  - Goldilocks | fell asleep | in the baby's bed
  - The bears | came | home
  - The baby bear | cried
  - The bears | found | Goldilocks
  - Goldilocks | ran | into the forest
retellings:
  healthy: |
    Well, the three bears make porridge and it's too hot, so they go out for a stroll. | 1 AC
    And Goldilocks comes along and lets herself into their house. | 2 AC
    She tries Papa Bear's porridge, too hot. | 3 AC
    Mama's is too cold.
    The baby's porridge is just right, and she eats it all up. | 4 AC
    Same thing with the chairs, she sits in the little one and it falls to pieces. | 5 AC 6 AC
    Then she heads upstairs and dozes off in the baby's bed. | 7 AC 8 AC
    When the bears get back they see the mess. | 9 AC
    And they discover her lying there. | 11 AC
    She wakes up screaming and runs off into the woods. | 12 AC
  anomic: |
    The bears, they went out walking. | 1 AC
    And the girl, Goldie, Goldilocks, she went in the house. | 2 AC
    And she ate the baby's, um, the stuff in the bowl. | 4 ++.
    And she sat on the, the, oh, for heaven's sake. | 5 ++.
    And the chair broke. | 6 AC
    Then she was tired.
    And she went to sleep in the little bed. | 8 AC
    And then the bears came home. | 9 AC
    And the little one was crying. | 10 AC
    And she ran away. | 12 ++.
  broca: |
    Bear. Mama, papa, baby.
    Uh, walk. | 1 .+.
    Girl, uh, house. | 2 +.+
    Eat, eat, uh, porridge. | 4 .++
    Chair. Oh no. Broke. | 6 AC
    Uh, tired.
    Girl sleep bed. | 8 AC
    Bears home. | 9 +.+
    Uh, who? Who?
    Run. | 12 .+.
  wernicke: |
    Well the three lions went out for a walk like they always do. | 1 -++
    And this little girl she comes into their house and she's looking at all of it. | 2 AC
    And she ate up the baby's coffee, every bit. | 4 ++-
    And this one's too much and that one's too much, you know how it is.
    And the table broke right under. | 6 -+
    So he went on upstairs. | 7 -++
    And she was glimping in the baby's bed for the longest time. | 8 +-+
    And they came home with the rest of it. | 9 .++
    And I never did care for that.
    And she ran into the kitchen and that's all she wrote. | 12 ++-
