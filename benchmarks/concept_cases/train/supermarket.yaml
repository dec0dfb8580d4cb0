concepts:
  - A mother | put | her toddler | in the cart
  - The mother | talked | to a friend
  - The toddler | grabbed | a bottle
  - The toddler | put | the bottle | in the friend's cart
  - The toddler | grabbed | a box of cookies
  - The toddler | ate | the cookies
  - The friend | went | to the checkout
  - The cashier | found | the bottle
  - The friend | was embarrassed
  - The mother | paid | for the cookies
retellings:
  healthy: |
    A woman sits her little one in the shopping cart, and then she runs into a friend and they get to chatting. | 1 AC 2 AC
    While they're not looking the kid takes a bottle off the shelf and drops it in the other lady's cart. | 3 AC 4 AC
    The friend goes up to the register, and the clerk pulls out this bottle, and she's mortified. | 7 AC 8 AC 9 AC
    Oh, and I forgot, the kid also got hold of some cookies and ate every one. | 5 AC 6 AC
    So the mom has to pay for those. | 10 AC
  anomic: |
    The mother has the baby in the, the thing with wheels. | 1 AC
    She's talking to her, um, her sister. | 2 ++-
    There's a lot of bottles on the shelf.
    And the baby got a bottle. | 3 AC
    And he put it in the, um. | 4 +++.
    And he's eating something. | 6 ++.
    The friend has a nice coat.
    And she was, oh, her face is red, embarrassed. | 9 AC
    And the mother paid. | 10 ++.
  broca: |
    Store. Mom, baby.
    Talk, talk, talk. | 2 .+.
    Baby, uh, bottle. | 3 +.+
    Cookies. Eat. | 6 .++
    Uh, lady.
    Oh no.
    Pay. | 10 .+.
  wernicke: |
    The father put the toddler in the cart, and off they go. | 1 -+++
    And they're going on about this and about that.
    And the toddler grabbed a bottom, a great big one. | 3 ++-
    And he glicked a box of cookies. | 5 +-+
    And he never ate the cookies. | 6 +-+
    And the friend went to the airport. | 7 ++-
    You have to watch them every minute.
    And the cashier found the morple in there. | 8 ++-
    And she was so proud. | 9 +-
transcripts:
  - |
    Um, daddy, uh, talk. | 2 -+.
    Baby take, uh, can. | 3 ++-
    Eat, uh, crackers. | 6 .+-
    Go to bank. | 7 .+-
    Happy. No, no. Yes.
    The man paid. | 10 -+.
