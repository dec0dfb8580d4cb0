concepts:
  - A miller and his son | led | a donkey | to market
  - Some girls | laughed | at them
  - The son | rode | the donkey
  - An old man | scolded | the son
  - The miller | rode | the donkey
  - Some women | scolded | the miller
  - The father and son | rode | together
  - A traveller | pitied / felt sorry for | the donkey
  - The father and son | carried | the donkey | on a pole
  - The donkey | kicked
  - The donkey | fell | off a bridge
  - The miller | had pleased | nobody
retellings:
  healthy: |
    A miller and his boy are walking their donkey to market. | 1 AC
    And some girls make fun of them for going on foot, so the boy gets on. | 2 AC 3 AC
    Then an old guy tells the kid off for making his father walk. | 4 AC
    So they switch and the dad rides it, and now he gets an earful from a bunch of women. | 5 AC 6 AC
    So they both ride. | 7 AC
    And someone passing on the road says, that poor animal. | 8 AC
    So they actually sling the donkey from a pole and carry it. | 9 AC
    And it starts thrashing its legs and goes over the side of a bridge. | 10 AC 11 AC
    He tried to make everybody happy and he didn't satisfy a single one. | 12 AC
  anomic: |
    A man and his son were taking the, the horse, well, it's not a horse, hee-haw, to the market. | 1 AC
    And the girls laughed. | 2 ++.
    So the boy rode on it. | 3 AC
    And somebody yelled at him. | 4 .++
    So then the father rode. | 5 ++.
    And that was no good either.
    And then the two of them rode. | 7 AC
    And then they carried the donkey on a, a long, um, oh. | 9 +++.
    And it fell off the, the thing that goes over the river. | 11 AC
    And you can't, there's a saying, I can't get it.
  broca: |
    Dad, boy, donkey.
    Walk, uh, market. | 1 .+.+
    Girls laugh. | 2 ++.
    Boy ride. | 3 ++.
    Old man, uh, shame, shame! | 4 ++.
    Dad ride donkey. | 5 AC
    No good.
    Carry! Carry donkey. | 9 .++.
    Kick. | 10 .+
    Bridge, uh, fall down. | 11 .++
    Stupid.
  wernicke: |
    The miller and his son were leading the turkey to market on a nice day. | 1 ++-+
    And the girls were all laughing at them, ha ha ha. | 2 AC
    So the daughter rode on the donkey. | 3 -++
    And everybody has something to say about it, they always do, it's up and it's down.
    And the women were scalding the pillar. | 6 +--
    And then they rode together, the father and the son, both on the top. | 7 AC
    And the donkey carried them on a pole. | 9 -+-+
    And the donkey fell off the fridge. | 11 ++-
    And he pleased everybody, the miller, and that was his trouble. | 12 ++-
