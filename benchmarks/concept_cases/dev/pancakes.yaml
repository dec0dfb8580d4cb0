concepts:
  - Crack / break | two eggs / the eggs | into a bowl / in a dish
  - Add / pour in / put in | milk
  - Add / put in / sift | flour
  - Stir / mix / whisk / beat | the batter / it / everything
  - Heat / warm up | a pan / the skillet / the griddle
  - Melt / put | butter / oil | in the pan
  - Pour / put / ladle | the batter / the mix | into the pan
  - Flip / turn over | the pancake / it
  - Put / slide | the pancake / it | on a plate
  - Pour / add / put on | syrup / honey
retellings:
  healthy: |
    First you'd break a couple of eggs into a bowl. | 1 AC
    Then in goes your milk, and you add about a cup of flour, and you whisk it till it's smooth. | 2 AC 3 AC 4 AC
    Get your frying pan nice and hot. | 5 AC
    Drop a little butter in the pan. | 6 AC
    Then you spoon some batter into the pan and wait for the bubbles. | 7 AC
    Flip it, give it another minute, and slide it onto a plate. | 8 AC 9 AC
    And I like to drown mine in syrup. | 10 AC
  anomic: |
    You get the eggs and you crack them. | 1 ++.
    And you put in the, the white stuff, from the cow, milk. | 2 AC
    And you put in the sugar, no. | 3 +-
    And stir it up. | 4 AC
    Then you heat the, um, the thing. | 5 +.
    And you pour it in the pan. | 7 AC
    And then turn it over. | 8 AC
    And then you eat it.
  broca: |
    Eggs. Bowl.
    Uh, milk.
    Mix, mix. | 4 +.
    Pan, uh, hot. | 5 AC
    Butter, pan. | 6 .++
    Pour. | 7 +..
    Wait. Flip. | 8 +.
    Uh, syrup on. | 10 AC
    Mmm, good.
  wernicke: |
    Oh I've made a million of those, my mother showed me how.
    You crack two apples into the bowl. | 1 +-+
    And you add your mulk and you add your flower and all that business. | 2 AC 3 AC
    And you go around and around with the other one.
    And you heat up the sink real good. | 5 +-
    And you pour the gravy into the pan. | 7 +-+
    And you snib the pancake when it's time. | 8 -+
    And put it on the floor and there you are. | 9 ++-
