concepts:
  - The queen was jealous of Snow White.
  - The queen ordered a hunter to kill Snow White.
  - The hunter let Snow White go.
  - Snow White found a cottage in the woods.
  - Seven dwarfs lived in the cottage.
  - Snow White cleaned the cottage.
  - The queen disguised herself as an old woman.
  - The queen gave Snow White a poisoned apple.
  - Snow White fell asleep.
  - A prince kissed Snow White.
  - Snow White woke up.
retellings:
  healthy: |
    the queen can't stand that Snow White is prettier she's green with envy | 1 AC
    so she tells her huntsman to go kill the girl | 2 AC
    but he can't do it and he sets her free | 3 AC
    she stumbles on this little house in the forest that's home to seven dwarfs | 4 AC 5 AC
    and she tidies the place up | 6 AC
    then the queen dresses up as an old hag and brings her an apple with poison in it | 7 AC 8 AC
    she goes into a deep sleep until the prince gives her a kiss and she wakes | 9 AC 10 AC 11 AC
  anomic: |
    the queen was um she was jealous | 1 AI
    and the girl went in the woods
    and she found a a little place | 4 AI
    and there's seven of them the little men
    and she cleaned it | 6 AC
    and the queen gave her a um a red one you eat it | 8 AI
    and she went to sleep | 9 AC
    and somebody kissed her | 10 AI
    and she woke up | 11 AC
  broca: |
    queen mirror mirror
    uh jealous | 1 AI
    hunter uh no kill | 3 AI
    house woods | 4 AI
    seven
    clean clean | 6 AI
    apple poison | 8 AI
    sleep | 9 AI
    prince kiss | 10 AI
  wernicke: |
    the king was jealous of Snow White | 1 IC
    and he's supposed to do it but he doesn't do it
    and she found a castle in the woods | 4 IC
    and five dwarfs lived in the cottage | 5 IC
    and she splanned the cottage from top to bottom | 6 IC
    and the queen gave her a poisoned banana | 8 IC
    you can't trust anybody these days
    and Snow White kissed a prince | 10 IC
    and she didn't wake up | 11 IC
