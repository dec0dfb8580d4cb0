concepts:
  - text: The mother gave the girl a basket of food.
  - text: The girl walked through the forest.
  - text: The girl met a wolf.
  - text: The wolf ran to the grandmother's house.
  - text: The wolf swallowed the grandmother.
  - text: The wolf put on the grandmother's clothes because he wanted to fool the girl.
  - text: The girl noticed the wolf's big teeth.
  - text: A hunter heard the screams.
  - text: The hunter killed the wolf with an axe.
  - text: The grandmother was safe.
utterances:
  - [1, AC, "the girl got a basket of goodies from her mom"]
  - [1, AI, "mother give basket"]
  - [1, IC, "the mother gave the girl a bicycle"]
  - [1, II, "father gave a basket"]
  - [2, AC, "the girl she goes through the woods"]
  - [2, AC, "girl walk forest"]
  - [2, IC, "the girl walked through the city"]
  - [2, AB, "Girl. Forest."]
  - [2, AI, "um walking in the forest"]
  - [3, AC, "the little girl runs into a wolf"]
  - [3, AC, "the girl met a woolf"]
  - [3, IC, "the girl met a bear"]
  - [3, AI, "the girl met somebody"]
  - [4, AC, "the wolf hurried over to grandma's"]
  - [4, AI, "wolf run"]
  - [4, AB, "the wolf had a long tail"]
  - [5, AC, "the wolf ate up the granny"]
  - [5, AC, "he swallowed the gramother"]
  - [5, IC, "the grandmother swallowed the wolf"]
  - [5, IC, "the wolf swallowed the grandmother no the grandfather"]
  - [5, II, "fox eat"]
  - [6, AC, "the wolf dressed up in grandma's clothes"]
  - [6, AI, "wolf ... clothes"]
  - [7, IC, "the girl noticed the wolf's big feet"]
  - [8, AC, "a hunter heard somebody yelling"]
  - [8, IC, "the hunter didn't hear the screams"]
  - [9, AI, "the hunter killed the wolf"]
  - [9, IC, "the hunter killed the wolf with a gun"]
  - [9, II, "killed the dog"]
  - [10, AC, "grandma was okay"]
  - [10, AB, "the grandmother lived far away"]
  - [3, AB, "girl, wolf, basket, forest, grandmother, hunter, axe, teeth"]
transcripts:
  - |
    there was a little girl with a red um hood
    and her mother gave her a basket with with food in it | 1 AC
    so she's walking through the woods | 2 AC
    and she meets a wolf | 3 AC
    and he runs ahead to the grandma's house | 4 AC
    and he eats her | 5 AC
    and then he gets in the bed
    and then a hunter came
    and he killed him | 9 AI
    and grandma was alright | 10 AC
  - |
    girl
    red
    um mother um basket | 1 AI
    walk walk | 2 AI
    trees
    wolf
    bad
    eat grandma | 5 AI
    teeth
    oh my
    hunter kill | 9 AI
    yes
  - |
    oh I know this one
    the boy is walking in the forest | 2 IC
    and it's a long way to go
    and the fox he swallowed the grandmother | 5 IC
    and put on her her stuff | 6 AI
    my granddaughter likes that
    and the hunter heard the screaming | 8 AC
    and that was that
