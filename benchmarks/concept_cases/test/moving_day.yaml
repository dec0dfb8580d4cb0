concepts:
  - The Parkers / the family / they | moved / went | to a new house / to another town
  - The movers / the men | loaded / packed / filled | the truck / the van
  - The cat / Tiger | climbed / jumped / got | into a box
  - A mover / the man | taped / closed / shut | the box
  - The daughter / Emma / the girl | looked for / searched for | the cat
  - The daughter / Emma / the girl | cried / was sad
  - The family / they | drove away / left | without the cat
  - The movers / the men | unloaded / emptied | the truck / the van
  - The mother / mom | heard | a noise / a meow
  - The mother / mom | opened | the box
  - The cat / Tiger | jumped out / came out
  - The daughter / Emma / the girl | hugged / held | the cat
retellings:
  healthy: |
    This family's moving to a new place, and the moving guys are putting everything on the truck. | 1 AC 2 AC
    While no one's watching, the cat crawls into one of the boxes, and one of the men seals it up. | 3 AC 4 AC
    The little girl hunts everywhere for her cat and she's in tears. | 5 AC 6 AC
    But they have to leave without him. | 7 AC
    At the other end the mom hears this meowing, so she cuts the box open and out pops the cat. | 9 AC 10 AC 11 AC
    And the girl gives him a big hug. | 12 AC
  anomic: |
    They're moving. | 1 ++.
    And the men are loading the, the big car. | 2 AC
    And the cat got in a, in a, a thing. | 3 ++.
    And the man closed it. | 4 AC
    And the girl is looking for the cat. | 5 AC
    And she's crying. | 6 AC
    And they get to the new house.
    And the mother heard something. | 9 ++.
    And she opened the, the bag, the box. | 10 AC
    And there he is.
    And the girl is happy.
  broca: |
    Move. New house. | 1 .++
    Men, uh, truck. | 2 +.+
    Cat in box. | 3 AC
    Tape. | 4 .+.
    Girl, uh, look, look. | 5 ++.
    Cry. | 6 .+
    Drive. No cat. | 7 .++
    Meow.
    Mom open. | 10 ++.
    Cat out. | 11 AC
    Hug. | 12 .+.
  wernicke: |
    These people are moving to a new horse, with all their belongings. | 1 ++-
    And the men they're loading up the trunk, the truck, with this and with that. | 2 AC
    And the dog jumped into the box. | 3 -++
    And nobody knows a thing about the thing.
    And the boy is looking for the cat all over creation. | 5 -++
    We moved eleven times when I was in the service.
    And the mother she heard a fleeber. | 9 ++-
    And she closed the box to see. | 10 +-+
    And the cat jumped out, how about that. | 11 AC
    And he's hugging it. | 12 -++
