concepts:
  - {text: The baker was inside his shop., elements: [The baker / he* / the man / the cook, was / is / stands, inside / in the shop / in the bakery / behind the counter]}
  - {text: A/the boy was riding a skateboard., elements: [A/the boy / he / kid / Johnny, was riding / rides / is on / is playing with / skates, a skateboard / board]}
  - {text: The boy crashes into the baker's/shop's table., elements: [The boy / he / the skateboard, crashes into / hits / runs into / goes into / bumps, the baker's/shop's table / stand / cart]}
  - {text: The wedding cake falls on the ground., elements: [The cake / it, falls / drops / goes down / lands / is knocked off]}
  - {text: The baker was angry., elements: [The baker / he / the man, was / gets / looks, angry / mad / upset / not happy]}
  - {text: The baker comes out of the door., elements: [The baker / he / the man, comes / runs / goes / steps, out of the door / outside / out]}
  - {text: The boy apologized to the baker., elements: [The boy / he, apologized / says sorry / is sorry]}
  - {text: Two birds are eating the crumbs., elements: [Two birds / pigeons / they, are eating / peck at / get, the crumbs / the cake / it]}
utterances:
  - [2, AC, "Billy's on his skateboard"]
  - [2, AI, "he's riding one of those things"]
  - [2, IC, "she is riding a skateboard"]
  - [3, AC, "he ran smack into the table"]
  - [3, AI, "boy ... boom ... table"]
  - [4, AC, "down goes the cake"]
  - [4, IC, "the pie fell down"]
  - [4, AB, "it is a beautiful cake"]
  - [5, AI, "mad mad"]
  - [5, AC, "the man's not too happy about that"]
  - [5, IC, "the baker was delighted"]
  - [7, AC, "the kid said he was sorry"]
  - [8, AC, "the birds are having a feast on the cake"]
  - [8, IC, "two mice are eating the crumbs"]
transcripts:
  - |
    okay looks like a a young man is is riding his skateboard down the street | 2 AC
    and he's not watching where he's going
    and he goes right into the the table there | 3 AC
    and the cake is on the floor | 4 AC
    and the man the baker I guess he is he comes running out | 6 AC
    and I don't know if he's gonna call his mother or what
    that's all I can see
  - |
    boy
    um board
    fast fast
    and uh table
    cake um fall | 4 AC
    man
    oh boy
    um yelling
    bird one two
    eat | 8 AC
    that's it
  - |
    well he's got one of them things and he's going along
    and then this here this is a this is a table
    and I think he hit it | 3 AC
    and it's all over the place
    I had a cake like that at my wedding
    and the man is in the store | 1 AC
    he's looking at it
    and he's mad | 5 AC
    and there's some birds
  - |
    the little girl is is skating on a skapeboard | 2 IC
    and the and the the bread fell | 4 IC
    and this one is talking to that one
    and uh the door
    and sorry | 7 AI
    and dogs eating | 8 II
