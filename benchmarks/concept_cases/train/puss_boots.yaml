concepts:
  - A miller | left | his son | a cat
  - The cat | asked | for boots
  - The cat | caught | a rabbit
  - The cat | brought | the rabbit | to the king
  - The son | bathed | in the river
  - The cat | hid | his clothes
  - The king | gave | the son | fine clothes
  - The ogre | turned | into a mouse
  - The cat | ate | the mouse
  - The son | married | the princess
retellings:
  healthy: |
    all the youngest son inherits from the miller is the cat | 1 AC
    the cat says get me a pair of boots | 2 AC
    he snares a rabbit and presents it at court to the king | 3 AC 4 AC
    then he has the lad take a dip in the river and stuffs his rags under a rock | 5 AC 6 AC
    so the king has him dressed in a splendid suit | 7 AC
    then he tricks an ogre into becoming a mouse and gobbles him up | 8 AC 9 AC
    and the boy gets the castle and the king's daughter for a wife | 10 AC
  anomic: |
    the boy got a cat from his father | 1 AC
    and the cat wanted some um for his feet | 2 ++.
    and he caught a a bunny | 3 AC
    and he took it to the the big man | 4 +++.
    and the boy went in the water | 5 AC
    and the giant turned into a little um | 8 ++.
    and the cat ate him | 9 AC
    and he got married | 10 ++.
  broca: |
    cat boots | 2 +.+
    catch rabbit | 3 .++
    king
    boy uh swim | 5 ++.
    hide clothes | 6 .++
    ogre mouse | 8 +.+
    eat | 9 .+.
    marry princess | 10 .++
  wernicke: |
    the miller left his son a cow | 1 +++-
    and the cat asked for books | 2 ++-
    and he's a smart one he knows how to get along
    and he brought the rabbit to the queen | 4 +++-
    and the son bathed in the river | 5 AC
    and the cat washed his clothes | 6 +-+
    and the ogre turned into a house | 8 ++-
    and the mouse ate the cat | 9 -+-
    and he married the prinzess | 10 AC
