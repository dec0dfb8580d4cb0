concepts:
  - A monkey | lived | in a mango tree
  - The monkey | gave | mangoes | to a crocodile
  - The crocodile | gave | mangoes | to his wife
  - The wife | wanted | the monkey's heart
  - The crocodile | invited | the monkey | to dinner
  - The monkey | rode | on the crocodile's back
  - The crocodile | revealed / confessed | the plan
  - The monkey | claimed | that his heart was in the tree
  - The crocodile | swam back | to the bank
  - The monkey | climbed | the tree
  - Their friendship | ended
retellings:
  healthy: |
    A monkey has his home in a mango tree by the river, and every day he tosses a few mangoes down to a crocodile. | 1 AC 2 AC
    The croc takes some home to his wife. | 3 AC
    And she figures if the fruit's that sweet, imagine the monkey, and she wants his heart. | 4 AC
    So he asks the monkey over for supper, and the monkey hops on his back and off they go. | 5 AC 6 AC
    Halfway across, the dope blurts out the whole scheme. | 7 AC
    And the monkey says, oh, you should have told me, I left my heart in the tree. | 8 AC
    So the crocodile swims back to shore, and the monkey shoots up the tree. | 9 AC 10 AC
    And that was the end of that friendship. | 11 AC
  anomic: |
    The monkey lived in a tree, some kind of fruit. | 1 AC
    And he gave some, um, peaches to the, the big green one with the teeth, in the river. | 2 ++-+
    And his wife wanted the monkey's, um, in here, it beats. | 4 AC
    So he invited him. | 5 +++.
    And the monkey rode on his, on his, oh, come on. | 6 ++.
    And the monkey said, it's back in the tree, my heart. | 8 AC
    He was pretty, um, what's the word. Smart.
    So the croc, crocodile swam back. | 9 ++.
    And the monkey climbed up. | 10 ++.
    And they weren't friends any more. | 11 AC
  broca: |
    Monkey, uh, tree. Mango. | 1 +.+
    Croc-dile. Friend.
    Give mango. | 2 .++.
    Wife, uh, bad. Want heart. | 4 AC
    Monkey ride. Back. | 6 AC
    Water, water.
    Monkey say, uh, heart, tree. | 8 AC
    Swim back. | 9 .+.
    Climb. Fast! | 10 .+.
    Ha ha.
  wernicke: |
    The donkey lived up in the mango tree and he had it pretty good. | 1 -++
    And he's giving the tangos to the crocodile, have another, have another. | 2 ++-+
    And the crocodile gave the mangoes to his husband. | 3 +++-
    And she wanted the monkey's hat, she had to have it. | 4 ++-
    You know how they get when they see it in the window.
    So the crocodile invites the monkey to dinner at such and such. | 5 AC
    And they're out in the middle of it and he says this and he says that.
    And the crocodile flew back to the bank. | 9 +-+
    And the monkey climbed up the stairs and stayed there. | 10 ++-
