concepts:
  - A crow was thirsty.
  - The crow flew over a farm.
  - The crow found a jug.
  - The water was too low.
  - The crow pushed the jug.
  - The jug was too heavy.
  - The crow picked up a pebble.
  - The crow dropped pebbles into the jug.
  - The water rose.
  - The crow drank the water.
retellings:
  healthy: |
    It's a hot day and this crow is dying for a drink. | 1 AC
    She's flying above a farm and comes across a pitcher. | 2 AC 3 AC
    But the water's so far down that she can't reach it. | 4 AC
    She tries shoving the pitcher over, only it weighs too much. | 5 AC 6 AC
    So then she has an idea.
    She gets a little stone in her beak, and one by one she plops stones into the pitcher. | 7 AC 8 AC
    The water level comes up, and she gets her drink. | 9 AC 10 AC
  anomic: |
    the black bird was um he wanted to drink he was thirsty | 1 AC
    and he flew around | 2 AI
    and he found a a thing | 3 AI
    and he pushed it | 5 AC
    but it was heavy too heavy | 6 AC
    and he dropped the little the little rocks | 8 AI
    and it came up the water did | 9 AC
    and he drank | 10 AI
  broca: |
    Crow, uh, thirsty. | 1 AC
    Fly. | 2 AI
    Jug.
    Water low. Low. | 4 AC
    Push, push. No. | 5 AI
    Stone, uh, drop, drop. | 8 AI
    Up, up.
    Drink water. | 10 AI
  wernicke: |
    Now the crow he was hungry, awful hungry. | 1 IC
    And he swam over a farm. | 2 IC
    And he found a jub there. | 3 AC
    And the water was too high. | 4 IC
    And he's thinking about it this way and that way.
    And he picked up a feather. | 7 IC
    And he dropped the pebbles into the well. | 8 IC
    And the milk rose. | 9 IC
    And the crow he drank the worbin. | 10 IC
