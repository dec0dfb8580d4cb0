concepts:
  - Frank | grew | too many zucchini
  - His family | was tired | of zucchini
  - Frank | filled | a basket
  - Frank | left | the basket | on the Garcias' doorstep
  - The Garcias | passed / gave | the basket | to the mailman
  - The mailman | gave | the basket | to a widow
  - The widow | baked | six loaves
  - The widow | left | a loaf | on Frank's doorstep
  - Frank's children | loved | the bread
  - Frank | asked | for the recipe
  - Frank | planted | tomatoes | the next year
retellings:
  healthy: |
    Frank's garden produced way more zucchini than anybody could use, and his family was sick of the sight of it. | 1 AC 2 AC
    So he fills up a basket and drops it on the Garcias' front step. | 3 AC 4 AC
    They don't want it either, so they palm it off on the mailman, and he takes it to this widow down the street. | 5 AC 6 AC
    She bakes, I think it was five loaves of zucchini bread. | 7 ++-
    And she puts one at Frank's door. | 8 AC
    His kids can't get enough of it, so he asks her how she makes it, and that's how he finds out. | 9 AC 10 AC
    Next year he went with tomatoes. | 11 AC
  anomic: |
    Frank grew too many of those, um, cucumbers. | 1 ++-
    And his family was tired of, of all that stuff. | 2 ++.
    So he filled up a, a thing with a handle, it's woven. | 3 AC
    And he left it at the, at somebody's, I don't know the name. | 4 +++.
    And those people gave it to the, the man who brings the letters. | 5 AC
    And he gave it to a lady, her husband died. | 6 AC
    And she baked. | 7 ++.
    And the kids loved the bread. | 9 AC
    And he asked for the, the receipt, the, no, the recipe. | 10 AC
    And next year he planted, um, the red ones, oh, what are they. | 11 ++.+
  broca: |
    Man, uh, grow. Zu, zukini. Too many. | 1 AC
    Family, uh, tired. | 2 ++.
    Basket.
    Give, uh, mailman. | 5 .+.+
    Widow, uh, bake. Six, six bread. | 7 AC
    Kids love. Mmm. | 9 ++.
    Next year, uh, potato. | 11 ..-+
    Funny.
  wernicke: |
    Frank he grew too many bikinis, they were coming up all over the place. | 1 ++-
    And enough is enough, they told him, we've had it up to the top.
    So he emptied a basket right up full. | 3 +-+
    And he left the basket on the Garcias' roof. | 4 +++-
    And the Garcias gave the basket to the milkman. | 5 +++-
    And around it goes and around it goes, everybody's got one.
    And the window baked six loaves, she was a good one for that. | 7 -++
    And she left a loaf on Frank's doorstep. | 8 AC
    And his children they just glommered that bread. | 9 +-+
    And he planted some tomatoes and I don't blame him. | 11 +++.
