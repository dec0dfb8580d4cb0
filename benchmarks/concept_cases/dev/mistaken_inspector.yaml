concepts:
  - A chef | expected | a health inspector
  - The staff | scrubbed | the kitchen
  - A salesman | came in | with a clipboard
  - The chef | served | lobster | to the salesman
  - The real inspector | came in | through the back door
  - The chef | mistook | her | for the new dishwasher
  - The inspector | washed | pots | for two hours
  - The salesman | tried to sell | insurance
  - The inspector | showed | her badge
  - The chef | fainted / passed out
  - The restaurant | passed | the inspection
retellings:
  healthy: |
    This chef knows the health inspector's due, so he has everybody scour the kitchen top to bottom. | 1 AC 2 AC
    In walks a man with a clipboard, who's really just a salesman, and the chef brings him lobster. | 3 AC 4 AC
    Meanwhile the actual inspector lets herself in the back way. | 5 AC
    He figures she's the new dishwasher, and she spends two hours doing pots. | 6 AC 7 AC
    Over dessert the man starts pitching insurance. | 8 AC
    And that's when she flashes her badge, and the chef keels right over. | 9 AC 10 AC
    But they passed, because she'd seen for herself how clean it was. | 11 ++.
  anomic: |
    The cook was waiting for the, the one that checks if it's clean. | 1 AC
    So the workers cleaned the, um, the kitchen. | 2 AC
    And a man came in with a, a, one of those. | 3 ++.
    And the cook gave him crab. | 4 ++-+
    And then the real one came, a lady. | 5 ++.
    And he thought she was the, to wash the dishes. | 6 AC
    So she washed the pans, for a long time. | 7 +++.
    And then she showed her, her thing. | 9 ++.
    And he, um, boom, he passed out. | 10 AC
    But it was okay.
  broca: |
    Chef. Nervous.
    Scrub, scrub. Kitchen. | 2 .++
    Man, uh, clipboard. | 3 +.+
    Lobster. Mmm.
    Lady come. Back door. | 5 AC
    Wash pot. Two hour. | 7 .+++
    Sell, uh, surance. | 8 .++
    Badge!
    Chef faint. | 10 AC
    Pass. Okay. | 11 .+.
  wernicke: |
    The chief, the chef is expecting a health inspector any time now. | 1 AC
    And the staff they scrubbed the chicken till it shined. | 2 ++-
    And a salesman comes in with a surfboard under his arm. | 3 ++-
    And it's yes sir and no sir and have some more of it.
    And the real inspector came in through the roof. | 5 ++-
    And he washed the pots for two years. | 7 -++-
    And the salesman's trying to sell the endorrance. | 8 ++-
    And she showed her badge, here I am. | 9 AC
    Well you can imagine, I'd have been the same.
    And the restaurant failed the inspection, with flying colors. | 11 +-+
