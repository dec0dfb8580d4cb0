concepts:
  - An electrician | parked | his white van | outside the bank
  - A caterer | parked | her white van | behind it
  - The caterer | left | her keys | in the van
  - The electrician | drove off | in the caterer's van
  - The caterer | reported | a theft
  - The electrician | smelled | garlic
  - The electrician | discovered | trays of lasagna
  - A policewoman | stopped / pulled over | the electrician
  - The policewoman | escorted | the van | to the banquet
  - The oven | broke down | at the banquet
  - The electrician | repaired / fixed | the oven
  - The caterer | gave | the electrician | dinner
retellings:
  healthy: |
    An electrician leaves his white van in front of the bank, and a caterer pulls in right behind with an identical one. | 1 AC 2 AC
    She leaves the keys in the ignition. | 3 AC
    He comes out, not paying attention, and takes off in hers. | 4 AC
    So she tells the police it's been stolen. | 5 AC
    A few miles on he gets a whiff of garlic, looks in back, and finds all these pans of lasagna. | 6 AC 7 AC
    Right then a policewoman pulls him over. | 8 AC
    Once it's sorted out she leads the van to the banquet, sirens and all. | 9 AC
    And it's lucky he's there, because the oven dies and he gets it going again. | 10 ++. 11 AC
  anomic: |
    The man, he does the wires, he parked his van at the, um, where the money is. | 1 AC
    And the lady that cooks for parties, she parked hers too. | 2 +++.
    And she left her purse in it. | 3 ++-+
    And he drove away in her van. | 4 AC
    And he smelled, um, onions. | 6 ++-
    And he found the, it's Italian, flat noodles in layers, with cheese. | 7 AC
    And the police lady stopped him. | 8 AC
    And they went to the, the thing.
    And the stove broke. | 10 ++.
    And he fixed it. | 11 AC
    And she gave him some, you know. | 12 +++.
  broca: |
    Van. White. Two van.
    Man park. Bank. | 1 ++.+
    Lady, keys. | 3 +.+.
    Drive, uh, wrong van. | 4 .++
    Smell. Garlic. | 6 .++
    La, lasagna.
    Cop, uh, pull over. | 8 ++.
    Oven broke. | 10 ++.
    Man fix. | 11 ++.
    Eat. Good.
  wernicke: |
    The optician parked his white van outside of the bank, where you would. | 1 -+++
    And she's got one just the same as the same one.
    And she left her keys in the van, which you should never. | 3 AC
    And he drives off in the lady's boat. | 4 ++-
    And the caterer she reported a fire. | 5 ++-
    And he's smelling the garlip, garlic, pew. | 6 AC
    And he discovers all the trays of magonia. | 7 ++-
    And it's woo woo woo all the way down the street.
    And the oven broke down at the blanket. | 10 ++-
    And the policewoman repaired the oven. | 11 -++
    And they all had plenty.
