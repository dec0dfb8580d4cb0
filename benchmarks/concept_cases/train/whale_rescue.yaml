concepts:
  - A whale | was trapped / was caught | in a net
  - A fisherman | saw / spotted | the whale
  - The fisherman | radioed / called | the coast guard
  - Divers | arrived | by boat
  - The divers | jumped | into the water
  - The divers | cut | the ropes / the net
  - The whale | watched | the divers
  - The whale | swam | in circles
  - The whale | touched / nudged | each diver
  - The whale | swam | out to sea
  - The divers | burned | the net
retellings:
  healthy: |
    A humpback had got itself all tangled up in a fishing net, and a guy out fishing noticed it. | 1 AC 2 AC
    He got on the radio to the coast guard, and they sent out a boatload of divers. | 3 AC 4 AC
    The divers went over the side and spent hours sawing through the lines. | 5 ++. 6 AC
    And the whole time the whale kept its eye on them. | 7 AC
    When it was free it went round and round, and then it came up and gave every one of them a little bump with its nose. | 8 AC 9 AC
    Like it was saying thank you.
    And then it headed off into the open ocean. | 10 AC
  anomic: |
    The big fish, the whale, it was stuck. | 1 ++.
    And a man who fishes saw it. | 2 AC
    And he called the, um, the ones who help. | 3 ++.
    And the divers came. | 4 ++.
    And they cut the, the, all that stuff. | 6 ++.
    And it looked at them. | 7 AC
    And it touched them all. | 9 AC
    And it swam away. | 10 ++.
    I like animals.
  broca: |
    Whale, uh, stuck. Net. | 1 AC
    Man see. | 2 ++.
    Radio. Help.
    Diver, uh, jump, water. | 5 AC
    Cut, cut, cut. | 6 .+.
    Swim, circle. | 8 .++
    Touch. | 9 .+.
    Bye bye.
    Burn net. | 11 .++
  wernicke: |
    There was a shark that was trapped in a net. | 1 -++
    And a policeman saw the whale. | 2 -++
    And he radioed the post office. | 3 ++-
    And the divers arrived by car. | 4 ++-
    And they jumped into the warter. | 5 AC
    And they were tying the ropes. | 6 +-+
    It's a big job and somebody has to see to it.
    And the divers watched the whale. | 7 -+-
    And the whale swam in squares. | 8 ++-
    And they burned the boat. | 11 ++-
