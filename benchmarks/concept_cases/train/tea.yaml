concepts:
  - {text: Fill the kettle with water., elements: [Fill / put in, the kettle / pot, with water]}
  - {text: Boil the water., elements: [Boil / heat / warm up, the water / it / kettle]}
  - {text: Get a cup from the cupboard., elements: [Get / take out / grab / find, a cup / mug]}
  - {text: Put a tea bag in the cup., elements: [Put / drop / place, a tea bag / the tea, in the cup / in the mug]}
  - {text: Pour the water into the cup., elements: [Pour / add / put, the water, into the cup / over the tea]}
  - {text: Add milk or sugar if you like., elements: [Add / put in / stir in, milk / sugar / honey]}
  - {text: Drink the tea., elements: [Drink / sip / enjoy, the tea / it]}
utterances:
  - [1, AC, "you fill up the kettle with some water"]
  - [1, AI, "fill the kettle"]
  - [1, IC, "fill the kettle with milk"]
  - [2, AC, "wait till the water's boiling"]
  - [2, IC, "freeze the water"]
  - [2, AI, "um boil"]
  - [3, AC, "I get me a mug"]
  - [3, IC, "get a plate"]
  - [3, AB, "get ready"]
  - [4, AC, "stick the teabag in your cup"]
  - [4, AI, "tea bag um cup"]
  - [4, AI, "put the thing in the cup"]
  - [4, IC, "put the coffee in the cup"]
  - [5, II, "pour the juice"]
  - [6, AC, "I put a little shugar in"]
  - [6, IC, "add some salt"]
  - [7, AC, "and then you drink it"]
  - [7, AB, "I don't like tea"]
transcripts:
  - |
    well first I put water in the kettle | 1 AC
    and I heat it up | 2 AC
    then I get a cup and a tea bag | 3 AC
    and put that in the cup | 4 AC
    and pour the the hot water | 5 AI
    and drink it | 7 AC
  - |
    tea
    um water
    boil | 2 AC
    cup
    um sugar
    mmm good
    drink | 7 AI
