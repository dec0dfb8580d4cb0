concepts:
  - A woman | hangs | laundry | on the line
  - A boy | leaves | the gate | open
  - A goat | enters / comes into | the yard
  - The goat | eats | a sock
  - A sheet | falls | on the goat
  - The goat | runs | down the street
  - The mailman | sees | a ghost
  - The mailman | falls | off his bicycle
  - The goat | knocks over | a fruit stand
  - The woman | pulls | the sheet | off the goat
  - The boy | washes | the sheet
retellings:
  healthy: |
    Let's see. A lady's pegging her wash out on the clothesline. | 1 AC
    Her son goes off to play and doesn't shut the gate, so a goat wanders into the yard. | 2 AC 3 AC
    It starts munching on a sock, and it tugs so hard that a bedsheet comes down on top of it. | 4 AC 5 AC
    Now it can't see, and it goes charging down the road. | 6 AC
    The mailman thinks he's seeing a ghost and tumbles off his bike. | 7 AC 8 AC
    It sends a fruit stall flying. | 9 AC
    Finally the lady catches up and whips the sheet off it. | 10 AC
    And the last picture is the boy scrubbing the sheet in a tub, looking very sorry for himself. | 11 AC
  anomic: |
    She's hanging up the, the clothes. | 1 +++.
    And the boy left the, the door in the fence, he left it open. | 2 AC
    And a sheep comes in the yard. | 3 -++
    And it's eating a, um, goes on your foot, under the shoe. | 4 AC
    And the thing falls on it. | 5 .++
    And it's running. | 6 ++.
    And this man, with the letters, he falls off his, his, um. | 8 ++.
    And the goat, it's a goat, it knocks over all the stuff. | 9 ++.
    And she pulls the sheet off. | 10 +++.
    And he has to wash it, the boy. | 11 AC
  broca: |
    Mom, uh, hang. Clothes. | 1 +++.
    Gate open. | 2 ..++
    Goat. Eat sock. | 4 AC
    Sheet, uh, fall down. Goat. | 5 AC
    Run! Street. | 6 .++
    Mailman, uh, ghost! Aah! | 7 +.+
    Bike, fall. | 8 .++
    Apples, oranges. Mess.
    Boy wash. Ha. | 11 ++.
  wernicke: |
    Now she's hanging the lottery on the line, getting it all aired. | 1 ++-+
    And the little fellow left the gate open, they never think. | 2 AC
    And in comes the coat, right in the yard. | 3 -++
    And he's eating a rock, they'll eat anything those ones. | 4 ++-
    And then it's all over white and he doesn't know his front from his Friday.
    And the milkman sees a ghost. | 7 -++
    And he falls off his bisker. | 8 ++-
    And the woman pulls the sheet off the dog. | 10 +++-
    And that's him there with the bubbles.
