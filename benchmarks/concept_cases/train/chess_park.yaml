concepts:
  - An old man | played | chess | in the park
  - A girl | watched | him | every day
  - The man | taught | the girl | the rules
  - The girl | lost | a hundred games
  - The girl | beat | the man
  - The man | stopped | coming
  - The girl | visited | him | in the hospital
  - The man | gave | her | his chess set
  - The girl | became | a champion
  - The girl | teaches | children | in the park
retellings:
  healthy: |
    there's an elderly fellow who's always at the chess tables in the park | 1 AC
    and day after day this little girl stands there looking on | 2 AC
    so he shows her how the game works | 3 AC
    he beats her a hundred times before she finally wins one off him | 4 AC 5 AC
    then one day he doesn't show up anymore | 6 AC
    she goes to see him in the hospital and he tells her the board and pieces are hers | 7 AC 8 AC
    she goes on to win the championship | 9 AC
    and these days she's back in that same park giving kids lessons | 10 AC
  anomic: |
    the old man played that game with the kings and the horses | 1 +++.
    and a girl watched | 2 ++..
    and he taught her | 3 +++.
    and she lost a lot | 4 ++.
    and then she beat him | 5 AC
    and he got sick
    and she went to see him in the the place | 7 +++.
    and he gave her his um his stuff | 8 +++.
    and she got to be the best a champion | 9 AC
  broca: |
    old man chess park | 1 +.++
    girl watch | 2 ++..
    teach | 3 .+..
    lose lose lose | 4 .+.
    uh girl win | 5 ++.
    hospital
    give uh chess | 8 .+.+
    champion
  wernicke: |
    an old man played cards in the park | 1 ++-+
    and a boy watched him every day | 2 -+++
    and you move them here and you move them there
    and she won a hundred games | 4 +-+
    and the man he stopped coming | 6 AC
    and she visited him in the hotel | 7 +++-
    and he gave her his chest set | 8 AC
    and she became a shampoon | 9 ++-
