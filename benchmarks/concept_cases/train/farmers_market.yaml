concepts:
  - Leon | grew | pumpkins
  - Leon | loaded | his truck
  - Leon | drove | to the market
  - The truck | hit | a bump
  - The pumpkins | rolled | down the street
  - A pumpkin | knocked over | the postman
  - Some children | collected | the pumpkins
  - Leon | paid | the children
  - Leon | sold | the pumpkins
  - Leon | gave | the last pumpkin | to the postman
retellings:
  healthy: |
    Leon's a pumpkin grower. | 1 AC
    He piles his pickup high and sets off for the market. | 2 AC 3 AC
    On the way the truck goes over a pothole, and all the pumpkins go bouncing down the road. | 4 AC 5 AC
    One of them bowls the mailman right over. | 6 AC
    A bunch of kids gather them all up, and he gives the kids a dollar each. | 7 AC 8 AC
    He sells out, except for one, and that last one goes to the mailman. | 9 AC 10 .+++
  anomic: |
    He grew the big orange ones, for Halloween. | 1 AC
    And he loaded up the, um, the. | 2 ++.
    And he drove there. | 3 ++.
    And it hit something. | 4 ++.
    And they all rolled. | 5 ++.
    And one knocked over the man who brings the letters. | 6 AC
    And the kids picked them up. | 7 AC
    And he sold them. | 9 AC
    And he gave one away. | 10 +++.
  broca: |
    Pumpkin. Farmer.
    Truck, uh, load. | 2 .++
    Drive. | 3 .+.
    Bump!
    Roll, roll, street. | 5 .++
    Mailman, uh, down. Ow. | 6 ..+
    Kids pick up. | 7 ++.
    Pay. | 8 .+.
    Sell pumpkin. | 9 .++
  wernicke: |
    This man he grew bananas, lots of them. | 1 ++-
    And he loaded his wagon. | 2 ++-
    And he walked to the market. | 3 +-+
    And the truck hit a tree. | 4 ++-
    And the pumpkins rolled down the stairs. | 5 ++-
    And a pumpkin knocked over the milkman. | 6 ++-
    Oh it was a sight, you should have seen it.
    And the children collected the pumpkims. | 7 AC
    And the children paid Leon. | 8 -+-
    And he gave the last pumpkin to the dorfer. | 10 +++-
