concepts:
  - Ruth | inherited | a piano
  - Ruth | lived | on an island
  - Four fishermen | carried | the piano | to the harbour
  - The fishermen | loaded | the piano | onto a ferry
  - A storm | hit | the ferry
  - The piano | slid | across the deck
  - The captain | tied | the piano | to the mast
  - The ferry | reached | the island
  - The fishermen | carried | the piano | up the hill
  - The piano | did not fit | through the door
  - Ruth | played | the piano | in the garden
  - The neighbours | danced
retellings:
  healthy: |
    Okay, so there's this woman, Ruth, and her aunt leaves her a piano in her will. | 1 AC
    The trouble is that her home is on a tiny island. | 2 AC
    So she gets four fishermen to lug it down to the harbour, and they heave it on board the ferry. | 3 AC 4 AC
    Halfway over they run into this terrible storm, and the piano goes skidding from one side of the deck to the other. | 5 AC 6 AC
    The captain lashes it to the mast with a rope. | 7 AC
    Anyway they make it to the island in the end. | 8 AC
    And after all that, it's too wide for her front door. | 10 AC
    So she just sits down and plays it right there in the garden, and everybody from next door comes over and dances. | 11 AC 12 AC
  anomic: |
    This lady, she got a, um, you play it, black and white, a piano, from somebody who died. | 1 AC
    And she lived on a, oh, with water all around it. | 2 AC
    And the men carried it down to the, to the place. | 3 +++.
    And they put it on the boat. | 4 AC
    And it was bad, the weather was bad, you know.
    And it slid. | 6 ++.
    And the captain tied it to the, um, the thing. | 7 +++.
    And they carried it again, up the hill. | 9 AC
    And it wouldn't go in. | 10 ++.
    So she played it outside, in the yard. | 11 AC
  broca: |
    Lady. Uh, piano.
    Live, uh, island. | 2 .++
    Men, uh, four men carry. | 3 ++..
    Boat.
    Storm, uh, big storm.
    Piano slide, slide. | 6 ++.
    Captain, uh, tie. Rope. | 7 ++..
    Door, uh, no fit. | 10 .++
    Play garden. | 11 .+.+
    Dance, dance. Happy. | 12 .+
  wernicke: |
    Well she inherited this big violin, and it was a beauty. | 1 ++-
    And she was living on a mountain, way out where they have them. | 2 ++-
    And the fishermen they loaded the piano onto the train. | 4 +++-
    And it goes and it goes, I've been on those myself.
    And the piano was sliding across the fleck there. | 6 AC
    And the captain he cut the piano to the mast. | 7 +-++
    And they carried the plandle up the hill. | 9 +-++
    And it fit through the door just fine. | 10 +-+
    And he played the piano in the garden. | 11 -+++
    And that's all there is to it, really.
