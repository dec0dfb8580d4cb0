concepts:
  - Frank | cleaned out | the attic
  - Frank | held | a yard sale
  - A boy | bought | an old painting | for five dollars
  - The boy | gave | the painting | to his aunt
  - The aunt | noticed | a signature
  - An expert | examined | the painting
  - The painting | was worth | a million dollars
  - Frank | read | the news
  - Frank | fainted
  - The aunt | shared | the money | with Frank
retellings:
  healthy: |
    Frank empties his attic and puts it all out on the lawn to sell. | 1 AC 2 AC
    A kid picks up a dusty old picture for five bucks as a present for his aunt. | 3 AC 4 AC
    She sees that it's signed, so she has an appraiser take a look at it. | 5 AC 6 AC
    And it's valued at a million. | 7 AC
    When Frank sees it in the paper he passes out cold. | 8 AC 9 AC
    But she's decent about it, and goes halves with him. | 10 AC
  anomic: |
    He cleaned out the, the top of the house. | 1 AC
    And he had a sale. | 2 AC
    And a boy bought a, a picture. | 3 +++.
    And he gave it to his, his, some relative. | 4 +++.
    And she noticed something. | 5 ++.
    And it was worth a lot. | 7 ++.
    And he fell down, he fainted. | 9 AC
    And she gave him some of the money. | 10 AC
  broca: |
    Attic. Clean. | 1 .++
    Sale.
    Boy buy, uh, picture. Five dollar. | 3 AC
    Aunt.
    Name, uh, sign, see. | 5 .++
    Million! Million!
    Man faint. | 9 AC
    Share. | 10 .+..
  wernicke: |
    Frank he cleaned out the cellar. | 1 ++-
    And he held a yard sail, a sale. | 2 AC
    And a girl bought an old painting for five dollars. | 3 -+++
    And people will buy anything, they really will.
    And the aunt noticed a spider. | 5 ++-
    And the expert he examined the patient. | 6 ++-
    And it was worth a hundred dollars. | 7 ++-
    And Frank glorped. | 9 +-
    And she kept the money from Frank. | 10 +-++
