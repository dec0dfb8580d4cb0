concepts:
  - Rosa | grew | apples
  - Rosa | owed | money | to the bank
  - Hail | dented / damaged | the apples
  - Hail | smashed | the greenhouse
  - The supermarket | refused | the apples
  - Rosa | cried | in the orchard
  - Her father | repaired | an old press
  - They | made | cider
  - Her daughter | painted | the labels
  - The cider | won | a prize | at the fair
  - Rosa | repaid | the bank
  - The supermarket | ordered | a thousand bottles
retellings:
  healthy: |
    Rosa's an apple grower, and she's deep in debt to the bank. | 1 AC 2 AC
    A week before harvest there's a hailstorm that bruises every apple she's got and shatters the greenhouse too. | 3 AC 4 AC
    The supermarket won't take fruit that looks like that. | 5 AC
    So she just sits down among the trees and has a good cry. | 6 AC
    But her dad fixes up this old press from the barn, and they turn the whole crop into cider. | 7 AC 8 AC
    It takes first place at the county fair. | 10 AC
    She pays off the loan, and the kicker is that the same supermarket puts in an order for a thousand bottles. | 11 AC 12 AC
  anomic: |
    She grew, um, peaches. Not peaches. Apples. | 1 AC
    And she owed a lot of money. | 2 +++.
    And the, the ice balls came out of the sky and hurt the apples. | 3 AC
    And they broke the, the other thing too. | 4 ++.
    And the grocery store said no, we don't want them. | 5 AC
    And she cried. | 6 ++.
    And her brother fixed the old, the thing that squeezes them. | 7 -++
    And they made, um, you drink it, it's from apples. | 8 AC
    And the girl painted the, the, oh, for heaven's sake. | 9 ++.
    And it won a ribbon. | 10 +++.
    And she paid them back, the bank. | 11 AC
  broca: |
    Rosa. Apple, uh, grow. | 1 AC
    Hail. Bam, bam, bam. Apple, uh, ruin. | 3 AC
    Store, no. No thank you. | 5 ++.
    Cry. | 6 .+.
    Dad, uh, fix. | 7 ++.
    Make, uh, wine. | 8 .+-
    Fair. Win! Blue ribbon. | 10 .+++
    Bank, uh, pay, pay. Done. | 11 .++
    Bottles. Lot.
  wernicke: |
    She's growing all the onions on the trees, Rosa is, and she's had them a good while. | 1 ++-
    And the bank owed her money, so that was a worry. | 2 -++-
    And down comes the hail and it smashed up the greenhorse. | 4 AC
    And they were all poked and poked, you wouldn't want to be one.
    And the supermarket refused the plimmets. | 5 ++-
    So her father repaired the old dress, he was always handy that way. | 7 ++-
    And they made spider, gallons of it. | 8 ++-
    And it won a prize at the church. | 10 +++-
    And the supermarket ordered a thousand bottles, and more power to them. | 12 AC
