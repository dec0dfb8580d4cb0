concepts:
  - The king | locked | Daedalus and his son | in a tower
  - Daedalus | collected | feathers
  - Daedalus | made | wings
  - Daedalus | warned | Icarus | about the sun
  - The father and son | jumped / leapt | from the window
  - Icarus | flew | too high
  - The sun | melted | the wax
  - Icarus | fell | into the sea
  - Daedalus | saw | feathers | on the waves
  - Daedalus | buried | his son | on an island
  - Daedalus | never flew | again
retellings:
  healthy: |
    Right, so Daedalus is this inventor, and the king has him and his boy shut up in a tower. | 1 AC
    And he starts saving up the feathers the gulls drop, and out of those and some candle wax he puts together two pairs of wings. | 2 AC 3 AC
    He tells Icarus, whatever you do, stay away from the sun. | 4 AC
    And out the window they both go. | 5 AC
    Well, he's a teenager, so of course he goes up way higher than he should. | 6 AC
    The wax melts in the sun and he plunges into the ocean. | 7 AC 8 AC
    And all the father can see when he looks back is some feathers floating on the water. | 9 AC
    He lays the boy to rest on a little island nearby. | 10 AC
    It's pretty grim for a kids' story, actually.
  anomic: |
    I can't do the names, they're Greek.
    The king locked them up, the man and his boy, in a, a, oh, shoot. | 1 +++.
    And the father saved all the, off the birds, what they're covered with. | 2 AC
    And he made these, um, these things. | 3 ++.
    And he told the boy, now you be careful of the moon, not the moon, the sun. | 4 AC
    And they jumped. | 5 ++.
    But the boy went up too far. | 6 AC
    And the, the glue melted. | 7 .+-
    And he fell in the, in the water. | 8 AC
    And the father, he buried him. | 10 +++.
    And he didn't fly any more after that. | 11 AC
  broca: |
    Uh, king. Lock, lock up. Tower. | 1 ++.+
    Bird, uh, fedder, fedder.
    Dad make, uh, wings. | 3 AC
    Two. Two.
    Jump. Window. | 5 .++
    Boy, uh, fly, high, high, too high. | 6 AC
    Hot. Oh no.
    Melt. | 7 .+.
    Fall, uh, water. | 8 .++
    Dad cry. Yeah.
  wernicke: |
    Oh yes, well, the king he locked the father and the boy in a towel, way up where they keep them. | 1 +++-
    And the father was collecting all the leathers, every day a little more of it. | 2 ++-
    And he made the wings, beautiful, you couldn't buy them like that. | 3 AC
    And he says now listen, I'm telling you the same as I told the other fellow.
    And the girl flew too high, up and up and over. | 6 -++
    And the sun froze all the wax on it. | 7 +-+
    So she fell in the sea, and that's a long way to go for your dinner. | 8 -++
    And the father married his son on the island there. | 10 +-++
    I was on an island in the service, we had all of that.
