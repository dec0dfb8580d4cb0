concepts:
  - Grandma | slipped | on the ice
  - Grandma | broke | her hip
  - The postman | found | Grandma
  - The postman | called | an ambulance
  - A surgeon | operated | on Grandma
  - The grandchildren | drew | pictures
  - The grandchildren | visited | Grandma
  - Grandma | walked | with a frame
  - Grandma | walked | with a stick
  - Grandma | baked | a pie | for the postman
retellings:
  healthy: |
    Grandma took a spill on the ice and fractured her hip. | 1 AC 2 AC
    Luckily the mailman came across her and phoned for an ambulance. | 3 AC 4 AC
    She had to have surgery. | 5 .++
    The grandkids came to see her and brought drawings they'd done. | 7 AC 6 AC
    At first she got around with a walker, and later just with a cane. | 8 AC 9 AC
    And once she was better she made the mailman a pie. | 10 AC
  anomic: |
    The old lady, she fell. | 1 ++.
    It was on the ice that the kids were playing.
    She broke her, um, this part here. | 2 ++.
    And the man who brings the letters found her. | 3 AC
    And he called the, the, with the siren. | 4 AC
    And the kids came to visit. | 7 ++.
    And she's walking with a, a stick. | 9 AC
    And she baked a cake for him. | 10 ++-+
  broca: |
    Grandma, ice. Fall. | 1 AC
    Hip. Broke. | 2 .++
    Mailman.
    Call, uh, ambulance. | 4 .++
    Doctor, cut. | 5 ++.
    Kids, picture. | 6 +.+
    Walk. Slow. | 8 .+.
    Pie. Thank you.
  wernicke: |
    Grandpa slipped on the ice out front. | 1 -++
    And she broke her lip. | 2 ++-
    And the milkman found her lying there. | 3 -++
    And he called an amblance. | 4 AC
    And they did what they do in there, I had it done myself.
    And the grandchildren they drew some pitchers. | 6 AC
    And she walked with a flame. | 8 ++-
    And she zorped a pie for the postman. | 10 +-++
transcripts:
  - |
    Slip, uh, banana. | 1 .+-
    He broke, um. | 2 -+.
    The policeman found, you know. | 3 -+.
    Call, uh, fireman. | 4 .+-
    Hospital.
    The kids drew something. | 6 ++.
    Bake bread. | 10 .+-.
utterances:
  - [3, "AB", "It was late and Grandma got tired."]
  - [4, "+-+", "The postman gorbled an ambulance."]
  - [9, "++.", "Grandma walked."]
  - [2, "AB", "she had it"]
