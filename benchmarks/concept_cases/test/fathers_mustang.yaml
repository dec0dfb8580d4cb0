concepts:
  - Carl | owned | a red Mustang
  - His daughter | needed | an operation
  - Carl | sold | the car | to pay the hospital
  - The daughter | recovered / got well
  - The daughter | searched | for the car | for ten years
  - The daughter | found | the car | in a barn
  - The farmer | sold | the car | to the daughter
  - Her brother | rebuilt | the engine
  - The children | blindfolded | Carl | on his birthday
  - Carl | recognized | the sound of the engine
  - Carl | drove | his wife | to the coast
retellings:
  healthy: |
    Carl had this red Mustang that was his pride and joy. | 1 AC
    But his little girl had to have surgery, so he let the car go to cover the hospital bills. | 2 AC 3 AC
    She came through fine. | 4 AC
    And when she grew up and heard about it, she spent ten years hunting for that car. | 5 AC
    She finally turned it up in somebody's barn, and bought it off the farmer. | 6 AC 7 AC
    Her brother redid the motor. | 8 AC
    So on his seventieth birthday the kids put a blindfold on their dad and start it up. | 9 AC
    And he knows it just from how the engine sounds. | 10 AC
    There wasn't a dry eye.
    And off he went with his wife, drove her to the seaside. | 11 AC
  anomic: |
    He had a car, a red, it's a Ford, it's a horse name. | 1 AC
    And his daughter needed a, a, they had to, um. | 2 ++.
    So he sold it. | 3 +++.
    And she got better. | 4 AC
    And she looked for it for a long time. | 5 +++.
    And she found it in a garage, on a farm. | 6 +++-
    And her husband, her, no, her brother, he fixed the, under the hood, what makes it go. | 8 AC
    And they covered up his eyes. | 9 +++.
    And he knew the sound of it. | 10 AC
    And he drove his wife someplace. | 11 +++.
  broca: |
    Mustang. Red. Nice.
    Daughter sick. Op-ration. | 2 +.+
    Dad sell car. | 3 +++.
    Better. Girl better. | 4 AC
    Look, look. Ten year. | 5 .+.+
    Barn! Find. | 6 .+.+
    Brother, uh, engine. | 8 +.+
    Birthday. Eyes, uh, cover. | 9 .+.+
    Vroom. Cry.
    Drive. Wife. Mountain. | 11 .++-
    Me, Chevy.
  wernicke: |
    He had a red mustache and he drove it everywhere. | 1 ++-
    And his daughter needed the operation, so what can you do. | 2 AC
    He bought the car to pay the hospital. | 3 +-++
    And it all came out in the wash, thank goodness.
    And she searched for that car for ten minutes. | 5 +++-
    And she found it in a barn with the chickens on it. | 6 AC
    And the farmer sold her the cow. | 7 ++-+
    And her brother rebuilt the whole indrum. | 8 ++-
    And they had him out there with the cake and don't look, don't look.
    And he drove his wife to the toast, the coast, and away they went. | 11 AC
