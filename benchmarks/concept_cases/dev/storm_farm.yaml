concepts:
  - A storm | approached | the farm
  - The farmer | called | his dog
  - The dog | gathered | the sheep
  - The sheep | ran | into the barn
  - The farmer | shut | the barn
  - The farmer | counted | the sheep
  - One lamb | was missing
  - The dog | ran | to the river
  - The dog | found | the lamb
  - The farmer | pulled | the lamb | out of the mud
  - The farmer | carried | the lamb | home
  - His wife | fed | the lamb
retellings:
  healthy: |
    There's a big storm heading for this farm, so the farmer whistles for his dog. | 1 AC 2 AC
    The dog rounds up all the sheep and they go into the barn. | 3 AC 4 AC
    He closes the barn door and does a head count, and he's one lamb short. | 5 AC 6 ++. 7 AC
    So the dog races down to the river, and there he finds the little lamb stuck in the mud. | 8 AC 9 AC
    The farmer hauls it out of the mud and brings it back to the house. | 10 AC 11 AC
    And his wife gives it a bottle by the fire. | 12 AC
  anomic: |
    It was going to, um, a storm was coming. | 1 ++.
    And the man, the farmer, called the dog. | 2 AC
    And the dog got all the, the goats together. | 3 ++-
    And they ran in the, the building, the barn. | 4 AC
    And he counted them. | 6 AC
    And one was gone, a baby one. | 7 AC
    And the dog went to the, um, the, oh, I can't say it. | 8 ++.
    And the farmer pulled it out. | 10 +++.
    And he carried it home. | 11 AC
    And the wife, she was there too.
  broca: |
    Rain. Big, big.
    Dog, uh, sheep. | 3 +.+
    Run, uh, barn. | 4 .++
    Farmer shut. | 5 ++.
    One, two, three. Uh oh.
    Baby gone. | 7 AC
    Dog, river. | 8 +.+
    Mud. Pull, pull. | 10 .+.+
    Home.
    Wife, uh, milk. | 12 ++.
  wernicke: |
    Well it's coming up a big one, and you'd better get ready for it.
    And the farmer calls his horse, come here, come here. | 2 ++-
    And the dog is gathering up all the shemps. | 3 ++-
    And the sheep ran into the church, all of them. | 4 ++-
    And the farmer he opened the barn up tight. | 5 +-+
    And he's doing this and doing this and it's not right.
    And the dog found the little lamp down there. | 9 ++-
    And the doctor pulled the lamb out of the mud. | 10 -+++
    And his wife was feeding the baby, and it was very nice of her. | 12 ++-
