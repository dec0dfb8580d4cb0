concepts:
  - Mr. Okafor | hired | two roofers
  - The rain | smudged | the address
  - The roofers | drove | to the wrong house
  - The roofers | tore off | the old shingles
  - A nurse | was sleeping | inside
  - The nurse | saw | the sky | through her ceiling
  - The nurse | shouted / yelled | at the roofers
  - Mr. Okafor | waited | all day
  - The boss | offered | the nurse | a free roof
  - The roofers | finished | both roofs | by Friday
  - The boss | bought | a waterproof pen
retellings:
  healthy: |
    A Mr. Okafor books a couple of roofers, but the address gets all blurry in the rain. | 1 AC 2 AC
    So they pull up at the wrong place and start ripping off the old shingles. | 3 AC 4 AC
    And there's a nurse asleep in there, she works nights, I suppose. | 5 AC
    She opens her eyes and she's looking at blue sky through the ceiling. | 6 AC
    Well, she goes out and screams at those two guys. | 7 AC
    Their boss says he'll do her roof at no charge. | 9 AC
    And they had both roofs done by Friday. | 10 AC
    Oh, and I forgot, poor Mr. Okafor sat there the entire day waiting. | 8 AC
  anomic: |
    The man, I can't say his name, he hired two guys for the roof. | 1 AC
    And the rain messed up the, where he lives, the number and the street. | 2 AC
    So they went to the wrong house. | 3 AC
    And they tore off all the, um, the things. | 4 ++.
    And a lady was sleeping in there, a doctor. | 5 -++
    And she looked up and she saw the, the sky. | 6 +++.
    And she yelled. | 7 ++.
    And the boss said she could have it for free, the roof. | 9 AC
    And they finished both of them by, um, Monday, Tuesday, Wednesday, Thursday, Friday. Friday. | 10 AC
    And he bought a, oh, something. | 11 ++.
  broca: |
    Roof. Two men.
    Rain, uh, address. | 2 +.+
    Drive. Wrong house. | 3 .++
    Rip, rip, rip. | 4 .+.
    Nurse sleep. | 5 ++.
    Wake up. Sky!
    Yell. Hey! | 7 .+.
    Man wait, wait. All day. | 8 AC
    Boss, uh, free. Free roof. | 9 +..+
    Pen.
  wernicke: |
    He fired two roofers, this Mister Oka, Okafor, to come and do it for him. | 1 +-+
    And the snow smudged up the address so you couldn't tell. | 2 -++
    And so they drove over to the right house. | 3 ++-
    And they're tearing off the old shinkles, all of them, zip zip. | 4 AC
    And she's in there like you would be, minding her own.
    And the nurse sees the ocean right through her ceiling. | 6 ++-+
    And the roofers were shouting at the nurse. | 7 -+-
    I did that work, not that work but the other, thirty years.
    And they finished up both the roofs by Christmas. | 10 +++-
    And the boss bought a waterproof pelk. | 11 ++-
