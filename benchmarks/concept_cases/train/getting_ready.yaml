concepts:
  - Ben | took off | his pyjamas
  - Ben | put on | his coat
  - Ben | switched off | the radio
  - Ben | picked up | his bag
  - Ben was a driver for a large company.
utterances:
  - [1, ".++", "Pyjamas off."]
  - [2, ".++", "Uh, coat on."]
  - [2, "AB", "Coat."]
  - [3, ".++", "Radio off."]
  - [4, ".++", "Bag up."]
  - [5, "AI", "Ben was a driver."]
transcripts:
  - |
    Morning.
    Uh, pyjamas off. | 1 .++
    Coat on. | 2 .++
    Radio.
    Ben, uh, bag. | 4 +.+
