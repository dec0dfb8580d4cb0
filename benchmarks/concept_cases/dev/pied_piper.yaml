concepts:
  - Rats | overran | the town
  - A piper | arrived | in a colourful coat
  - The mayor | promised | the piper | gold
  - The piper | played | his pipe / his flute
  - The rats | followed | the piper | to the river
  - The rats | drowned
  - The mayor | refused | to pay
  - The children | followed | the piper | into a mountain
  - The mountain | closed
  - A lame boy | was left | behind
  - The boy | told | the parents
retellings:
  healthy: |
    The town of Hamelin was absolutely crawling with rats. | 1 AC
    And one day this piper turns up wearing a coat of all different colours, and the mayor says he'll give him a bag of gold if he gets rid of them. | 2 AC 3 AC
    So he strikes up a tune on his pipe and leads all the rats down to the river, where they drown. | 4 AC 5 AC 6 AC
    But then the mayor won't pay up. | 7 AC
    So this time it's the kids who go dancing after him, right inside a mountain, and it seals up behind them. | 8 AC 9 AC
    The only one left behind is a little boy on crutches. | 10 AC
    Moral is, pay your contractors.
  anomic: |
    The town was full of, um, mice. | 1 -++
    And a man came, the one with the pipe. | 2 ++.
    And the, the head of the town promised him gold. | 3 AC
    And he played his, you blow in it, it has holes. | 4 AC
    And they all went after him down to the, the, um. | 5 +++.
    And they drowned. | 6 AC
    But the head man said no, I'm not paying. | 7 AC
    So the children followed him. | 8 +++.
    And there was one boy, he had a bad, um, leg.
    And he told the mothers and fathers. | 11 AC
  broca: |
    Rats. Rats, rats. Ugh.
    Man come. Coat, uh, red, yellow, green. | 2 AC
    Play, uh, fute. | 4 .++
    Rat, uh, river. | 5 +..+
    Drown. | 6 .+
    Money? No.
    Mayor, no pay. | 7 AC
    Kids follow. Uh, moun, mountain. | 8 ++.+
    Shut. | 9 .+
    Sad. Sad.
  wernicke: |
    Well the hats were all over the town, in the cupboards and everywhere you'd want to sit. | 1 -++
    And the mayor promised him the silver, the piper fellow, all he could carry. | 3 +++-
    So he's playing his piano down the street. | 4 ++-
    And the rats followed him to the river and they were all grommled in there. | 5 AC 6 +-
    And then it came to the part where you do the part, and it wasn't so.
    The mayor refused to pray. | 7 ++-
    And the chickens followed him into the mountain, all the little ones. | 8 -+++
    And the mountain closed up. | 9 AC
    I have three myself and they never call.
