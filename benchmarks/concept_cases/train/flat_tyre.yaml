concepts:
  - text: A/the woman was driving to work.
    elements: [A/the woman, was driving]
    alternatives:
      - [she, the lady, the driver, the mother]
      - [drives, is in her car, is going down the road, rides]
  - text: The car ran over a nail.
    elements: [The car, ran over, a nail]
    alternatives:
      - [it, she, the wheel, the tire]
      - [hit, went over, picked up]
      - [a screw, glass, something sharp]
  - text: The tire went flat.
    elements: [The tire, went flat]
    alternatives:
      - [it, the wheel]
      - [is flat, blew, popped, lost air]
  - text: The woman was worried.
    elements: [The woman, was, worried]
    alternatives:
      - [she, the lady, the driver]
      - [is, looks, gets]
      - [upset, scared, unhappy, frustrated]
  - text: The woman waves at a truck.
    elements: [The woman, waves, at a truck]
    alternatives:
      - [she, the lady, the driver]
      - [flags down, signals, stops, calls]
      - [a pickup, a van, a tractor]
  - text: A farmer comes to help.
    elements: [A farmer, comes, to help]
    alternatives:
      - [he, a man, the trucker, someone]
      - [stops, arrives, pulls over, is there]
      - [to assist, to fix it, to the rescue]
  - text: The farmer changes the tire.
    elements: [The farmer, changes, the tire]
    alternatives:
      - [he, the man, the trucker]
      - [fixes, replaces, puts on, repairs]
      - [it, the wheel, the spare, the flat]
  - text: The woman offers money.
    elements: [The woman, offers, money]
    alternatives:
      - [she, the lady]
      - [gives, holds out, tries to pay, hands]
      - [cash, a tip, ten dollars]
  - text: The farmer refuses the money.
    elements: [The farmer, refuses]
    alternatives:
      - [he, the man]
      - [says no, won't take it, shakes his head, doesn't want it]
utterances: []
transcripts:
  - |
    all right she's she's driving along in her car | 1 AC
    and she hits a a nail or something | 2 AC
    and now the the tire's flat | 3 AC
    and she doesn't know what to do
    so she she waves to this this truck | 5 AC
    and the guy stops and and helps her | 6 AC
    and he he fixes it | 7 AC
    and she wants to give him some money | 8 AC
    and he says no no that's okay | 9 AC
  - |
    uh car
    uh lady drive | 1 AC
    and uh pop
    tire flat | 3 AC
    oh no
    uh man
    and uh fix | 7 AC
    and uh thank you
    yeah
  - |
    well she's going somewhere I don't know where
    and then there's this this thing here
    and the the window went flat | 3 IC
    and she's standing there
    and there's a cow and a fence
    and he's changing the the uh oh I know it | 7 AI
    and then they're talking
    that's all
  - |
    the man is drivin' | 1 IC
    and and nail
    and the the tiger [: tire] is is blow | 3 AC
    very upset | 4 AI
    and farmer come | 6 AI
    give the the money | 8 AI
  - |
    I had a car like that once
    it's a road and it's out in the country
    she's got a a purse
    and that's a truck
    he has a hat
    and she is waving | 5 AI
    and that's it
