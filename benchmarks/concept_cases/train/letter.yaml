concepts:
  - {text: Get a sheet of paper., elements: [Get / take / find / grab, a sheet of paper / paper / a card]}
  - {text: Write the letter., elements: [Write / type, the letter / a note / it]}
  - {text: Fold the letter in three., elements: [Fold, the letter / paper / it]}
  - {text: Put the letter in an envelope., elements: [Put / slide / stick, the letter / it / paper, in an envelope]}
  - {text: Write the address on the envelope., elements: [Write / put, the address / the name, on the envelope / on the front]}
  - {text: Stick a stamp on the corner., elements: [Stick / put on / add / lick, a stamp]}
  - {text: Take the letter to the mailbox., elements: [Take / drop / put / bring, the letter / it, to the mailbox / post office]}
utterances:
  - [1, AC, "you need to get some paper"]
  - [1, IC, "get a napkin"]
  - [1, AB, "get comfortable"]
  - [2, AC, "I write my letter"]
  - [2, IC, "read the letter"]
  - [2, AI, "um write"]
  - [3, AC, "then fold it up"]
  - [3, IC, "fold the towel"]
  - [4, AC, "the letter goes in the embelope"]
  - [4, AI, "letter um envelope"]
  - [4, IC, "put the letter in a drawer"]
  - [5, AI, "write the address"]
  - [5, II, "write the phone number"]
  - [6, AC, "put a stamp on there"]
  - [6, AI, "stick the thingy on"]
  - [7, AC, "walk it down to the post office"]
  - [7, IC, "take the letter to the bank"]
  - [7, AB, "the mailman is late"]
transcripts:
  - |
    okay I get a piece of paper and a pen | 1 AC
    and I write a note to my sister | 2 AC
    and then I put it in the envelope | 4 AC
    and write the the address | 5 AI
    put a stamp on it | 6 AC
    and take it out to the mailbox | 7 AC
  - |
    paper
    pen
    um write | 2 AI
    um fold | 3 AI
    stamp
    bye bye
