concepts:
  - Lena | grew up | near the sea
  - Lena | studied | biology | at university
  - Lena | dived | on a coral reef
  - The reef | was dying
  - Lena | started | a charity
  - The charity | grows | young coral | in tanks
  - Volunteers | plant | the coral | on the reef
  - The fish | have returned | to the reef
  - Lena | received | a prize | from the president
  - Lena | wants | to protect the ocean
retellings:
  healthy: |
    This was an interview with a marine scientist, Lena, and her whole mission is to save the oceans. | 10 AC
    She spent her childhood on the coast and went on to do a biology degree at college. | 1 AC 2 AC
    One time she was scuba diving on a reef and she saw that it was dying off. | 3 AC 4 AC
    So she founded a nonprofit that raises baby coral in tanks, and then they have volunteers who go out and attach it to the reef. | 5 AC 6 AC 7 AC
    And now the fish are coming back. | 8 ++.
    She even won some kind of award. | 9 +++.
  anomic: |
    She lived by the water when she was little. | 1 AC
    And she studied, um, oh, one of the sciences. | 2 ++..
    And she went down under, she dived. | 3 ++.
    And it was all dying, the, the reef. | 4 AC
    And they grow the little ones in, in, in things. | 6 .++.
    The ocean is very big.
    And the fish came back. | 8 ++.
    And the president gave her a, a prize. | 9 AC
  broca: |
    Lady, uh, ocean.
    Dive. | 3 .+.
    Coral, uh, dead. Sad. | 4 AC
    Tanks. Grow. | 6 .+.+
    People plant. | 7 ++..
    Fish, fish, back! | 8 ++.
    Prize, president. | 9 ..++
  wernicke: |
    Lena she grew up near the mountains. | 1 ++-
    And she studied history at the university for quite a while. | 2 ++-+
    And she's down in there with all of them, and it's not what it was.
    And the roof was dying. | 4 -+
    So she started a chabbity. | 5 AC
    And the volunteers they plant the carrots on the reef. | 7 ++-+
    I like a nice piece of fish on a Friday.
    And he received a prize from the president. | 9 -+++
    And she wants to destroy the ocean, that's her whole thing. | 10 ++-
transcripts:
  - |
    He studied, um, something. | 2 -+..
    Dived on a rock. | 3 .+-
    There was a forest and it was dying. | 4 -+
    Started a, a shop. | 5 .+-
    The birds came back. | 8 -+.
    She wanted to, and she did, and that's how it was.
utterances:
  - [1, "++.", "Lena grew up."]
