concepts:
  - Martin | joined | a desert tour
  - The guide | gave | Martin | the oldest camel
  - Martin | complained | about the camel
  - A sandstorm | covered | the trail
  - The guide | lost | his compass
  - The tourists | ran out | of water
  - The old camel | smelled | water
  - The tourists | followed | the old camel
  - They | reached | a well
  - Martin | gave | the camel | his dates
  - Martin | sends | money | every year
retellings:
  healthy: |
    Martin signs up for one of those tours across the Sahara. | 1 AC
    And the guide sticks him with the oldest camel they have, and he gripes about her the whole first day. | 2 AC 3 AC
    Then a sandstorm blows in and wipes out the track. | 4 AC
    On top of that the guide can't find his compass, and pretty soon the group has no water left. | 5 AC 6 AC
    But the old camel picks up the scent of water and starts walking, and they all go along behind her. | 7 AC 8 AC
    Sure enough, they come to a well. | 9 AC
    Martin's so grateful he feeds her all his dates. | 10 AC
    And he still sends money over for her upkeep. | 11 +++.
  anomic: |
    He went on a tour, where it's all sand, the desert. | 1 AC
    And the man in charge gave him the oldest, um, horse. It's not a horse. With the hump. | 2 AC
    And he complained. | 3 ++.
    And then it got real windy.
    And the guide lost his, his, it's round, it tells you where north is. | 5 AC
    And they didn't have any more, um, any more. | 6 ++.
    And the camel, camel, that's it, she smelled something. | 7 ++.
    And they followed her. | 8 AC
    And they got to the, the thing. | 9 ++.
    And he gave her his raisins. | 10 +++-
  broca: |
    Martin. Desert, uh, tour. | 1 +.+
    Camel. Old, old, old.
    Sand, uh, storm. Cover up. | 4 ++.
    Guide, uh, lose, uh, clock. | 5 ++-
    Water all gone. | 6 .++
    Camel smell. Sniff, sniff, water. | 7 AC
    People follow. | 8 ++.
    And, uh, drink. Ahh.
    Money. Send. Every year. | 11 .+++
  wernicke: |
    This fellow Martin joined up with a dessert tour, way out where they have it so hot. | 1 AC
    And the guide gave him the oldest cannibal in the whole outfit. | 2 +++-
    And he's complaining about the weather, I don't want this one, I want that one. | 3 ++-
    And then the snowstorm covered up the trail. | 4 -++
    And nobody had a notion of the notion of it.
    And the old camel she heard the water, they can do that. | 7 +-+
    And they all followed the old kellimer right along. | 8 ++-
    And they got to a well, and it was well and good. | 9 AC
    And he sends the honey every year, just like a clock. | 11 ++-+
