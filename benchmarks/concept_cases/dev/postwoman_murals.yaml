concepts:
  - Nadia | delivered | the mail | in a mining town
  - The mine | closed / shut down
  - Young families | left | the town
  - Nadia | painted | a miner | on the post office wall
  - The council | fined | Nadia
  - The old miners | paid | the fine
  - The baker | asked | for a mural
  - Nadia | painted | a wheat field | on the bakery
  - Schoolchildren | painted | the bus stop
  - Tourists | come | to see the murals
  - The hotel | reopened
  - The council | apologized | to Nadia
  - The town | elected | Nadia | mayor
retellings:
  healthy: |
    Nadia was the mail carrier in a little mining town. | 1 AC
    And when the pit shut, all the young families moved away, and the place got really grim. | 2 AC 3 AC
    So one night she paints this huge miner on the side of the post office. | 4 AC
    And the council slaps her with a fine, but the retired miners pass the hat and pay it. | 5 AC 6 AC
    Then the baker wants one, so she does a field of wheat on his shop. | 7 AC 8 AC
    And it kind of snowballs.
    Now they get busloads of tourists coming to look at the walls, and the hotel's back in business. | 10 AC 11 AC
    The council had to tell her they were sorry. | 12 AC
    And she got voted in as mayor. | 13 .+++
  anomic: |
    She brought the letters around to the houses. | 1 +++.
    And the, where they dig the coal, it closed. | 2 AC
    And the people left. | 3 ++.
    And she painted a man, one of the diggers, on the wall of the bank. | 4 +++-
    And they made her pay, a, a ticket. | 5 .++
    But the old men paid it. | 6 AC
    And she painted another one on the, the bread store. | 8 ++.+
    And the kids painted something too. | 9 ++.
    And now people come on vacation to see the pictures. | 10 AC
    And the town made her the, the president, no, that's not it. | 13 +++-
  broca: |
    Nadia. Mail. | 1 +.+.
    Mine close. | 2 AC
    Empty. Sad.
    Paint, uh, miner. Wall. | 4 .+++
    Fine. Hundred dollar.
    Old miner pay. | 6 ++.
    Baker, uh, me too, me too. | 7 ++.
    Kids paint. Bus, uh, bus stop. | 9 AC
    Tourist come. | 10 ++.
    Hotel open. | 11 AC
    Now, Nadia, mayor! | 13 ..++
  wernicke: |
    She delivered the milk in the mining town, door to door. | 1 ++-+
    And the mind closed up and there wasn't any more of it. | 2 AC
    And the young families all left town, goodbye. | 3 AC
    So she painted a sailor on the post office wall. | 4 ++-+
    And the cancel fined her for that. | 5 -++
    And they said no sir, we'll see about it, and they did see about it.
    And the baker asked for a murrow of his own. | 7 ++-
    And she painted the wheat field on the battery. | 8 +++-
    And the terrorists come to see the murals, with their cameras. | 10 -++
    And it's all colors now, every color they make.
    And the town erected him mayor. | 13 +--+
