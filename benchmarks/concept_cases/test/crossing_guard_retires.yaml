concepts:
  - Mr Lee | worked | as a crossing guard | for thirty years
  - Mr Lee | knew | every child's name
  - A girl | dropped | her mitten | in the road
  - A truck | skidded | on the ice
  - Mr Lee | pushed | the girl | to safety
  - The truck | hit | Mr Lee
  - An ambulance | took | Mr Lee | to hospital
  - The children | made | cards
  - The parents | collected / raised | money
  - The town | installed | a traffic light
  - Mr Lee | returned | in the spring
  - The girl | brought | flowers | to Mr Lee
retellings:
  healthy: |
    Mr. Lee had been the crossing guard for thirty years, and he knew all the kids by name. | 1 AC 2 AC
    One winter morning a little girl drops her mitten in the street and goes back for it, just as a truck starts sliding on the ice. | 3 AC 4 AC
    He shoves her out of the way and gets hit by the truck himself. | 5 AC 6 AC
    He's rushed to the hospital by ambulance. | 7 AC
    The kids all make get-well cards, the parents take up a collection, and the town finally puts in a stoplight. | 8 AC 9 AC 10 AC
    It always takes an accident, doesn't it?
    Come spring he's back, and the girl's there to hand him a bouquet. | 11 AC 12 AC
  anomic: |
    He was the, the man who helps the children cross the street, for a long time. | 1 +++.
    And he knew all their names. | 2 AC
    And a girl dropped her, um, her scarf in the road. | 3 ++-+
    And a truck was, it was slipping on the, the, um. | 4 ++.
    And he pushed her. | 5 +++.
    And it hit him. | 6 AC
    And the, the thing with the siren took him to the hospital. | 7 AC
    And the children made those, um, oh, you know. | 8 ++.
    And the town put in a, red, yellow, green, for the cars. | 10 AC
    And he came back. | 11 ++.
  broca: |
    Man. Guard. Thirty year. | 1 +.++
    Girl, uh, mitten. Drop. | 3 +++.
    Truck, uh, ice. | 4 +.+
    Push girl. | 5 .++.
    Hit. Oh, bad. | 6 .+.
    Am, ambu, ambulance. Hospital. | 7 +..+
    Kids make card. | 8 AC
    Money.
    Spring, uh, come back. | 11 .++
    Flowers. Yeah.
  wernicke: |
    He worked as a lifeguard for thirty years, right there on the corner. | 1 ++-+
    And he knew all the children's numbers, every one. | 2 ++-
    And here it comes one day, cold as the dickens, and nobody's ready.
    And a train skidded on the ice. | 4 -++
    And he pushed the little girl over where it was safe. | 5 AC
    And he hit the truck, the poor man. | 6 -+-
    And the ambulance took him to the hopsital. | 7 AC
    And the parents were collecting the murrows, a whole lot of it. | 9 ++-
    And they all did their part of the parts.
    And the boy brought flowers to him. | 12 -+++
