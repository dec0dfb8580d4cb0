concepts:
  - Three pigs | left | their mother's home
  - The first pig | built | a house of straw
  - The second pig | built | a house of sticks
  - The third pig | built | a house of bricks
  - The wolf | blew down | the straw house
  - The first pig | ran | to his brother
  - The wolf | blew down | the stick house
  - The two pigs | hid | in the brick house
  - The wolf | could not blow down | the brick house
  - The wolf | climbed down | the chimney
  - The wolf | fell | into a pot of boiling water
  - The pigs | lived | happily
retellings:
  healthy: |
    Okay, so there's three little pigs and they move out of their mom's place. | 1 AC
    The first one's kind of lazy, so he throws together a house out of straw. | 2 AC
    The second one uses sticks for his. | 3 AC
    And the third one, he takes his time and he builds a brick house. | 4 AC
    Well, along comes the big bad wolf, and he huffs and he puffs and he blows the straw house down. | 5 AC
    So that pig runs over to his brother's. | 6 AC
    And the wolf knocks down the one made of sticks too. | 7 AC
    So now the two of them go hide out in the brick house. | 8 AC
    And he blows and blows but he can't get the brick house down. | 9 AC
    So he decides to come down the chimney, and he lands right in a big pot of boiling water. | 10 AC 11 AC
    And that's the end of him.
  anomic: |
    There was three, um, pigs.
    And the first one made his out of, oh, what is it, the stuff that horses eat, hay. | 2 AC
    And the second pig made a house of, um, I can't think of it. | 3 ++.
    And the last pig built a house with bricks. | 4 AC
    And the, the fox, no, the wolf came and he blew the first house down. | 5 AC
    And the pig ran away. | 6 ++.
    And then he blew the, the other thing. | 7 ++.
    But he couldn't do it with the brick one. | 9 AC
    So he went down the, the, you know, on the roof. | 10 ++.
    And he fell in the water. | 11 AC
    And they were happy. | 12 AC
  broca: |
    Pig. Three pig.
    Uh, one, uh, straw house. | 2 +.+
    And, uh, sticks.
    Bricks, uh, build. | 4 .++
    Wolf blow house down. | 5 AC
    Run, run. | 6 .+.
    Oh boy.
    Uh, brick, no. No blow. | 9 .++
    Wolf, uh, chimney. | 10 +.+
    Hot water. Fall. | 11 .++
    Yeah. Good.
  wernicke: |
    Well these are the three little dogs and they went away from their mother. | 1 -++
    And the first one he was building a horse of straw, that's how they did it then. | 2 ++-
    And the other one had his all fixed up the way he wanted, with the things and the other things.
    And the third pig he built it with blanters, real good ones. | 4 ++-
    I had one of those myself, years ago.
    And the bear comes and blows down the straw house. | 5 -++
    And it goes on and on like that, over and over.
    And the wolf he climbed down the window. | 10 ++-
    And he frembled into the boiling water, and there it was. | 11 +-+
    So that's what they did with it.
