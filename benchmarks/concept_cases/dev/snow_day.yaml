concepts:
  - Paula | looked | out of the window
  - Paula | put on | her boots
  - Paula | built | a snowman
  - Her brother | threw | a snowball
  - The snowball | hit | the snowman
  - The snowman's head | fell off
  - Paula | was angry
  - Paula | threw | a snowball | at her brother
  - Their father | came | outside
  - The children | built | a new snowman
  - The father | gave | the snowman | his hat
  - The family | drank | hot chocolate
retellings:
  healthy: |
    Paula wakes up and looks outside and it's snowed. | 1 AC
    So she pulls her boots on and goes out and makes a snowman. | 2 AC 3 AC
    Then her brother lobs a snowball, and it smacks into the snowman and the head comes off. | 4 AC 5 AC 6 AC
    She's furious. | 7 AC
    She throws one right back at him. | 8 AC
    So Dad comes out to break it up. | 9 AC
    And the two kids make another snowman together. | 10 AC
    Dad even puts his own hat on it. | 11 AC
    And then they all go in and have cocoa. | 12 AC
  anomic: |
    The girl, um, Paula, she sees the snow.
    She puts on her, um, her shoes, the big ones for snow. | 2 AC
    And she made a, a, oh, you know. | 3 ++.
    And the boy threw a snowball. | 4 AC
    And the head fell down. | 6 AC
    And she was, um, not happy. | 7 AC
    And she threw something at him. | 8 ++.+
    And then they made a new snowman. | 10 AC
    And the father gave it his, his scarf. | 11 +++-
    And they drank some, um, hot stuff. | 12 ++.
  broca: |
    Snow. Uh, girl.
    Boots on. | 2 .++
    Make, uh, snowman. | 3 .++
    Brother. Throw. | 4 ++.
    Head, uh, off. | 6 AC
    Mad! | 7 .+
    Uh, daddy.
    Again. Snowman again. | 10 ..+
    Hat.
    Uh, drink, uh, choc, chocolate. | 12 .++
  wernicke: |
    She's looking out of the mirror there, this Paula, and it's all white. | 1 ++-
    And she puts on her gloves, which you have to. | 2 ++-
    And she's building a snowbin, a snowman, a great big one. | 3 AC
    And her sister throws a snowball and there it goes. | 4 -++
    And the whole thing is just, well, you can see what it is.
    And Paula was so happy about it. | 7 +-
    We used to have that up north all the time.
    And the mother comes outside. | 9 -++
    And they're all having the one with the other one.
    And the family drank some hot prindle. | 12 ++-
