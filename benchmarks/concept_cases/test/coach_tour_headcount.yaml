concepts:
  - A tour bus | stopped | at a waterfall
  - A woman | changed | her jacket | in the restroom
  - The driver | counted | the passengers
  - The driver | did not recognize | the woman
  - The driver | reported | a missing tourist | to the police
  - The passengers | searched | the cliffs
  - The woman | joined / helped with | the search
  - The police | searched | the river
  - A policeman | showed | a photo
  - The woman | recognized | herself
  - The woman | apologized / said sorry | to everyone
  - The driver | bought | coffee | for the searchers
retellings:
  healthy: |
    I think this one really happened, in Iceland.
    A busload of tourists pulls up at a waterfall, and one lady goes in the bathroom and puts on a different coat. | 1 AC 2 AC
    So when the driver counts everybody, he doesn't realize who she is. | 3 AC 4 AC
    And he calls the police and tells them he's got a tourist missing. | 5 AC
    The whole group goes out combing the cliffs, and she's right there searching along with them. | 6 AC 7 AC
    The police are dragging the river. | 8 AC
    Finally one of the officers holds up a picture, and she goes, wait, that's me. | 9 AC 10 AC
    She was mortified, she told them all how sorry she was. | 11 AC
  anomic: |
    The bus stopped at the, where the water comes down off the rocks. | 1 AC
    And a lady changed her, um, her shoes, in the ladies' room. | 2 ++-+
    And the driver was counting. | 3 ++.
    And he didn't know her. | 4 AC
    So he told the, the cops that somebody was missing. | 5 AC
    And the people looked all over the, the, I don't have that word. | 6 ++.
    And she helped them look. | 7 AC
    And then the officer showed a, a thing. | 9 ++.
    And she saw it was her. | 10 AC
    And they all had, um, coffee.
  broca: |
    Bus stop. Water, uh, waterfall. | 1 AC
    Lady, uh, coat. Change. Red, blue. | 2 +++.
    Driver count. | 3 ++.
    Uh oh. Missing. Call police. | 5 .+++
    Look, look, look. Cliff. | 6 .++
    Lady too! Look! | 7 AC
    Police, river. | 8 +.+
    Picture.
    Me! It's me! | 10 ..+
    Sorry, sorry. | 11 .+.
    Funny.
  wernicke: |
    Well the bus stopped at the watermelon so they could all get a look at it. | 1 ++-
    And this woman changed his jacket in the kitchen. | 2 ++--
    And the driver's counting up the passengers, two, four, nine, eleven. | 3 AC
    And it's not coming out to what it was coming in.
    And the firemen searched the river, up and down with the long ones. | 8 -++
    And she's helping with the search too, she's a very good helper. | 7 AC
    And the policeman shows them a frodagin. | 9 ++-
    And she recognized her sister, right there. | 10 ++-
    So the driver sold coffee for all the searchers, and that was the end of the beginning. | 12 +-++
