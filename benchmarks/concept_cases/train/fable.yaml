concepts:
  - text: A crow stole a piece of cheese.
  - text: The crow sat in a tree.
  - text: A hungry fox saw the cheese.
  - text: The fox praised the crow's voice because he wanted the cheese.
  - text: The crow opened her beak to sing.
  - text: The cheese fell to the ground.
  - text: The fox ate the cheese.
  - text: The crow felt foolish.
utterances:
  - [1, AC, "the crow took some cheese"]
  - [1, AC, "the bird stole the the chease"]
  - [1, AI, "crow steal"]
  - [1, AI, "crow ... cheese"]
  - [1, IC, "the crow stole a piece of bread"]
  - [1, II, "owl steal"]
  - [1, AB, "the crow does not like the rain"]
  - [2, AC, "it was up in a tree"]
  - [2, AI, "sitting in tree"]
  - [2, IC, "the crow sat on a fence"]
  - [3, AC, "fox see cheese"]
  - [3, AI, "the fox saw the uh you know"]
  - [3, IC, "a hungry dog saw the cheese"]
  - [3, AB, "the fox and the cheese were in my book"]
  - [4, AC, "the fox told the crow she had a lovely voice"]
  - [4, IC, "the fox insulted the crow's voice"]
  - [4, AI, "the fox praised"]
  - [6, AC, "the cheese dropped down on the ground"]
  - [6, AI, "cheese fall"]
  - [6, IC, "the cheese fell into the river"]
  - [6, II, "apple fall"]
  - [7, AC, "the fox gobbled up the cheese"]
  - [7, IC, "the cheese ate the fox"]
  - [7, IC, "the fox never ate the cheese"]
  - [7, AI, "he he ate the the um"]
  - [7, II, "eat the bread"]
  - [7, AB, "the fox smelled like cheese"]
  - [8, AC, "the crow felt so stupid"]
  - [8, IC, "the crow felt proud"]
  - [8, AB, "the crow flew home"]
transcripts:
  - |
    there's a crow and she's got some cheese that she stole | 1 AC
    and she's sitting up in a tree | 2 AC
    along comes a fox
    he sees the cheese and he wants it | 3 AC
    so he says oh what a pretty bird
    and she starts to sing | 5 AI
    and it falls | 6 AI
    and he eats it | 7 AC
