concepts:
  - Freezing rain | coated / covered | the roads
  - Tanya | went | into labor
  - Her husband | called | the midwife
  - The midwife's car | slid | into a ditch
  - The husband | called | his neighbor
  - The neighbor | was | a vet
  - The neighbor | skated | to their house
  - The husband | fainted / passed out
  - The neighbor | delivered | a girl
  - The midwife | arrived | on a snowplow
  - The parents | named | the baby | after the neighbor
retellings:
  healthy: |
    There's an ice storm, and the freezing rain has glazed over all the roads. | 1 AC
    And naturally that's the night Tanya's contractions start. | 2 AC
    Her husband rings the midwife, but on the way over her car skids off into a ditch. | 3 AC 4 AC
    So in a panic he phones the woman next door, who happens to be a veterinarian. | 5 AC 6 AC
    And she actually comes over to their place on ice skates. | 7 AC
    The husband keels over, he's no use at all. | 8 AC
    And the vet delivers a healthy baby girl. | 9 AC
    The midwife shows up an hour later riding on a plow. | 10 AC
    And they name the baby after the vet. | 11 AC
  anomic: |
    It was all ice on the roads, from the rain. | 1 AC
    And the wife started to, you know, the baby was coming. | 2 AC
    And he called the, um, the, it's a long word, the lady. | 3 ++.
    But her car went in the, off the side there, in the ditch. | 4 AC
    So he called the neighbor. | 5 AC
    And she's a doctor, but for dogs and cows. | 6 AC
    And she skied over. | 7 +-.
    And he, um, he went out cold. | 8 AC
    And she delivered the baby. | 9 ++.
    And they named it, um, something. I don't remember what. | 11 +++.
  broca: |
    Ice. Road, all over. | 1 +.+
    Tanya, uh, labor. Ow, ow. | 2 +.+
    Car slide. Ditch. | 4 AC
    Call, uh, neighbor. | 5 .++
    Vet. Ha.
    Skate! | 7 .+.
    Husband, uh, faint. Boom. | 8 AC
    Baby. Boy. No, girl.
    Name, uh, same. Neighbor, baby, same name. | 11 .+++
  wernicke: |
    It was raining that hard kind and it was no good for anybody to be on.
    And Tanya she went into lumber, right in the night. | 2 ++-
    And her husband called the midnight, hurry up, he says. | 3 ++-
    And the car slid into the dish. | 4 ++-
    And the neighbor was a vet, so she knew about all the different ones. | 6 AC
    And she's skating over to their house, zip zip. | 7 AC
    And the husband he painted, right there on the rug. | 8 +-
    And she delivered a little boy, pink as anything. | 9 ++-
    And the midwife came on a snorfle, but it was over and done by the time. | 10 ++-
    I have three myself, two of each.
