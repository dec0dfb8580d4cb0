concepts:
  - text: Gather the dirty clothes.
    elements: [Gather, the clothes]
    alternatives:
      - [get, collect, pick up, take out, find, bring, need]
      - [the laundry, the wash, shirts, the basket]
  - text: Get the detergent.
    elements: [Get, the detergent]
    alternatives:
      - [take out, grab, find, need, use, have]
      - [soap, washing powder, Tide]
  - text: Sort the clothes by color.
    elements: [Sort, the clothes]
    alternatives:
      - [separate, divide, make piles of]
      - [them, the whites, the darks, the colors]
  - text: Put the clothes in the washer.
    elements: [Put, the clothes, in the washer]
    alternatives:
      - [throw, load, place, stuff]
      - [them, the laundry, the whites]
      - [in the machine, in the washing machine, in the tub]
  - text: Pour the detergent in the washer.
    elements: [Pour, the detergent]
    alternatives:
      - [put, add, measure]
      - [soap, washing powder, it]
  - text: Start the washer.
    elements: [Start, the washer]
    alternatives:
      - [turn on, run, push the button on, switch on]
      - [it, the machine, the water]
  - text: Move the clothes to the dryer.
    elements: [Move, the clothes, to the dryer]
    alternatives:
      - [put, throw, hang, transfer]
      - [them, the laundry]
      - [in the dryer, on the line, outside]
  - text: Fold the clothes.
    elements: [Fold, the clothes]
    alternatives:
      - [iron, put away]
      - [them, the laundry, everything]
utterances: []
transcripts:
  - |
    oh well I I get my clothes and my soap | 1 AC 2 AC
    and I put 'em in the the machine | 4 AC
    and put the soap in | 5 AC
    and turn it on | 6 AC
    and when it's done I take 'em out and put 'em in the dryer | 7 AC
    and that's it
  - |
    um clothes
    um washer
    um put in soap | 5 AC
    and um wait
    and um dryer
    and fold | 8 AI
  - |
    well my wife does that mostly
    but you take the the stuff and you put it in the thing | 4 AI
    and then you pour the the sugar no not sugar the soap | 5 AC
    and it goes round and round
    and then you put the clothes in the oven | 7 IC
    and then you got clean ones
  - |
    first you would need to get the laundry from upstairs | 1 AC
    you separate the whites and the darks | 3 AC
    then you put the whites in the in the washing machine and you add a cup of detergent | 4 AC 5 AC
    then I would uh I would go watch t_v
    and then fold 'em up | 8 AC
