concepts:
  - A skier | ignored | the warning sign
  - An avalanche | buried | the skier
  - His friend | called | the rescue team
  - A helicopter | brought | a dog
  - The dog | sniffed | the snow
  - The dog | barked
  - The rescuers | dug | a hole
  - The rescuers | pulled | the skier | out of the snow
  - The helicopter | flew | the skier | to the hospital
  - The skier | had | a broken leg
  - The skier | adopted | the dog
retellings:
  healthy: |
    The story's about a guy who ended up adopting the dog that saved his life. | 11 AC
    He was skiing and paid no attention to a danger sign, and he got buried in an avalanche. | 1 AC 2 AC
    His buddy radioed mountain rescue, and they flew a search dog in by helicopter. | 3 AC 4 AC
    It nosed around in the snow and started barking, so the team dug down and dragged him out. | 5 AC 6 AC 7 ++. 8 +++.
    He was airlifted to the hospital with nothing worse than a fractured leg. | 9 .+++ 10 AC
  anomic: |
    The man was skiing and there was a sign.
    And all the snow came down on him. | 2 AC
    His friend called somebody. | 3 ++.
    And the, the plane, the one that goes around, it brought a dog. | 4 AC
    The dog is in the snow.
    And he barked. | 6 AC
    And they dug. | 7 ++.
    And they got him out. | 8 +++.
    And he broke his arm. | 10 ++-
    And he kept the dog. | 11 AC
  broca: |
    Ski. Sign, no.
    Snow, boom. Bury. | 2 ++.
    Friend, uh, call. | 3 ++.
    Helicopter, dog. | 4 +.+
    Sniff, sniff. | 5 .+.
    Dig. | 7 .+.
    Man out. | 8 ..++
    Fly, hospital. | 9 .+.+
    Leg broke. | 10 ..+
  wernicke: |
    The skier he ignored the warming sign. | 1 AC
    And an ambulance buried the skier. | 2 -++
    And they've got to get somebody, and quick.
    And the helicopter brought a cat. | 4 ++-
    And the dog was snoofing the snow. | 5 AC
    And the dog meowed. | 6 +-
    And the rescuers they dug a big trable. | 7 ++-
    And they pushed the skier out of the snow. | 8 +-++
    And it flew him to the hotel. | 9 +++-
    And the dog adopted the skier. | 11 -+-
transcripts:
  - |
    A swimmer ignored the, the thing. | 1 -+.
    Call, uh, taxi. | 3 .+-
    It was a wolf that sniffed the snow. | 5 -++
    Dig, uh, tunnel. | 7 AI
    Flew to the beach. | 9 .+.-
    Broken arm. | 10 ..-
    And he's doing it and doing it for them.
utterances:
  - [8, "..++", "Skier out of snow."]
  - [2, "AB", "The skier likes coffee."]
