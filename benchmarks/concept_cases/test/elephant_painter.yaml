concepts:
  - A painter | paints | a bench | at the zoo
  - The painter | leaves | his bucket | by the fence
  - An elephant | sucks up | the paint
  - A bee | lands | on the elephant's trunk
  - The elephant | sneezes
  - The paint | splashes / splatters | a zebra
  - The paint | splashes | a lady
  - The lady | hits | the painter | with her handbag
  - The keeper | washes | the zebra | with a hose
  - The elephant | washes | the lady
  - The painter | sits | on the wet bench
retellings:
  healthy: |
    Okay, we're at the zoo and a man's painting a bench bright green. | 1 AC
    He leaves the can sitting next to the fence, and the elephant reaches over and slurps up the paint. | 2 AC 3 AC
    Then a bee settles on its trunk and, achoo, it lets out an enormous sneeze. | 4 AC 5 AC
    And the paint goes all over a zebra, and all over a very well-dressed woman. | 6 AC 7 AC
    She blames the painter and wallops him with her purse. | 8 AC
    The zookeeper hoses down the zebra, and the elephant, trying to be helpful, gives the lady a shower. | 9 AC 10 AC
    And the poor painter's so worn out he plops down on the bench he just painted. | 11 AC
  anomic: |
    He's painting the, the long seat, at the zoo. | 1 AC
    And he leaves his, um, his pail there. | 2 +++.
    And the big one with the trunk, the elephant, he drinks up the paint. | 3 AC
    And a fly gets on his nose. | 4 -++
    And he, he coughs. | 5 +-
    And the paint gets on the, the horse with the stripes. | 6 AC
    And it gets on the lady too. | 7 AC
    And she hits him with her, her thing. | 8 +++.
    And the man that takes care of them is washing the, um, the animal. | 9 ++..
    And then he sits down, the painter. | 11 ++.
  broca: |
    Zoo. Man paint. Bench. | 1 AC
    El, elphant. Suck. Paint. | 3 AC
    Bee. Bzz.
    Sneeze! | 5 .+
    Zebra, uh, paint, all over. | 6 +.+
    Lady, oh my. Green.
    Purse. Hit, hit. | 8 .+.+
    Hose, uh, wash, uh, tiger. | 9 .+-+
    Man sit. Wet. Bench. Oh no. | 11 AC
  wernicke: |
    He's painting a branch at the zoo, giving it a good coat. | 1 ++-+
    And he leaves his bucket by the fence, which I wouldn't have. | 2 AC
    And the elevator sucks up all the paint. | 3 -++
    And there's a little tiny one, and that starts up the whole procedure.
    And the elephant freezes, kerchoo. | 5 +-
    And the paint splashes on the zeeblo. | 6 AC
    And the lady kisses the painter with her handbag, good and hard. | 8 +-++
    And the elephant's washing the baby, hat and all. | 10 ++-
    And he's had about enough of it, and so have I.
