concepts:
  - Walter | planted | a hedge
  - The hedge | shaded | his neighbour's roses
  - The neighbour | complained | to Walter
  - Walter | slammed | the door
  - The neighbour | cut down | the hedge | at night
  - Walter | called | the police
  - The two men | did not speak | for a year
  - Walter | broke | his hip
  - The neighbour | mowed / cut | Walter's lawn
  - Walter | apologized | to the neighbour
  - The two men | built | a bench
retellings:
  healthy: |
    So this fellow Walter puts in a hedge, and it gets so tall that the roses next door aren't getting any sun. | 1 AC 2 AC
    The neighbor comes over and gives Walter an earful about it, and Walter just bangs the door shut in his face. | 3 AC 4 AC
    Which, you know, not a great idea.
    Because the neighbor sneaks out after dark with a saw and takes the whole hedge down. | 5 AC
    Walter gets the cops out, and for a year the two of them don't say a word to each other. | 6 AC 7 AC
    Then Walter has a fall and fractures his hip. | 8 AC
    And he looks out one day and there's the neighbor doing his lawn for him. | 9 AC
    So he tells him he's sorry, and they end up making a bench together, right where the hedge was. | 10 AC 11 AC
  anomic: |
    Walter, he planted a, um, it's a row of bushes, like a wall. | 1 AC
    And the man next door had some, oh, they have thorns, my wife loves them.
    And he went and complained. | 3 ++.
    And Walter slammed the, the thing. | 4 ++.
    So the other man chopped the bushes down. | 5 +++.
    And Walter called the, the firemen, no, not firemen, police. | 6 AC
    And they didn't talk for a month. | 7 ++-
    Then Walter broke his, um, his knee. | 8 ++-
    And the next door man cut the grass for him. | 9 AC
    And they made a, a, oh, it's gone. | 11 ++.
    It was nice, anyway.
  broca: |
    Walter, uh, plant. Hedge. | 1 AC
    Big, big.
    Roses, uh, no sun. | 2 .++
    Mad. Oh, mad.
    Door, uh, slam! | 4 .++
    Night. Neighbor, uh, cut, cut. | 5 ++.+
    Police.
    No talk. One year. | 7 .++
    Walter, uh, hip. Ow. | 8 +.+
    Neighbor mow. | 9 ++.
    Sorry, sorry, uh, Walter say. | 10 ++.
    Good now.
  wernicke: |
    Well this Walter he planted a fence all along the side of it there. | 1 ++-
    And it was getting more and more the way they do, I've had that myself.
    And the neighbor was complaining to Walter, up and down and all over. | 3 AC
    And she slammed the door, boom, just like that. | 4 -++
    So the neighbor he cut down the fradge in the morning. | 5 ++--
    And Walter calls up the plumber, get over here. | 6 ++-
    And it was a long one, a long long one of those.
    And Walter he broke his hip, poor soul. | 8 AC
    And the neighbor was morking his lawn for him very nicely. | 9 +-+
    And the both of them built a little bemch and that's as far as I went. | 11 AC
