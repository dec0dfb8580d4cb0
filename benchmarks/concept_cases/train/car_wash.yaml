concepts:
  - Victor | washed | his car
  - A bird | dirtied | the car
  - Victor | washed | the car | again
  - A truck | splashed | mud | on the car
  - Victor | shouted | at the driver
  - Victor | drove | to a car wash
  - Victor | left | the window | open
  - Victor | got soaked
  - His wife | laughed | at him
  - His wife | handed | him | a towel
retellings:
  healthy: |
    Victor's out in the driveway scrubbing his car, and no sooner is he done than a bird makes a mess on it. | 1 AC 2 AC
    So he washes it all over again. | 3 AC
    Then a truck goes through a puddle and sprays it with mud, and he's yelling at the guy driving. | 4 AC 5 AC
    He gives up and takes it to the car wash, only he forgets to roll up the window and he's drenched. | 6 AC 7 AC 8 AC
    His wife thinks it's hysterical, but she does get him a towel. | 9 AC 10 AC
  anomic: |
    The man is washing the car. | 1 AC
    It's a nice car, a red one.
    And a bird, he did something on the car. | 2 +.+
    And a, a big one, a bus, splashed it. | 4 -+.+
    And he's yelling. | 5 ++.
    So he went to the, the place. | 6 ++.
    And the window was open. | 7 ..++
    And he got all wet. | 8 AC
    And she gave him a, a, to dry off. | 10 +++.
  broca: |
    Man wash car. | 1 AC
    Bird. Oh no.
    Again, wash. | 3 .+.+
    Truck, uh, mud. | 4 +.+.
    Hey! Hey!
    Window open. | 7 ..++
    Wet, wet. | 8 .+
    Wife laugh. | 9 ++.
    Towel.
  wernicke: |
    Victor he washed his cat real good. | 1 ++-
    And here comes this one and there it goes again.
    And a truck splashed milk all on the car. | 4 ++-+
    And he whispered at the driver. | 5 +-+
    I had a Buick for twenty years.
    And he left the door open. | 7 ++-+
    And he got all blooshed. | 8 +-
    And his mother laughed at him. | 9 -++
    And she handed him a trowel. | 10 +++-
transcripts:
  - |
    Wash, uh, boat. | 1 .+-
    Bus splash. | 4 -+..
    The woman shouted. | 5 -+.
    Left door open. | 7 .+-+
    Sister laugh. | 9 -+.
    Give him, uh, blanket. | 10 .++-
utterances:
  - [7, "AB", "The window is dirty."]
  - [5, "AB", "It snowed and the driver got cold."]
  - [10, "AB", "he did it"]
