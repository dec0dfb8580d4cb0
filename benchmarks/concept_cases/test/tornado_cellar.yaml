concepts:
  - The sky | turned | green
  - Loretta | heard | the siren
  - Loretta | took | her grandson | to the cellar
  - The grandson | went back | for his rabbit
  - Loretta | bolted / locked | the door
  - They | sang | hymns | in the dark
  - The tornado | tore off | the roof
  - A tree | blocked | the door
  - The grandson | blew | a whistle
  - The neighbors | moved | the tree | with a tractor
  - The neighbors | rebuilt | the house
retellings:
  healthy: |
    It's out in Oklahoma, and one afternoon the sky goes this weird green color. | 1 AC
    Loretta hears the siren go off, so she hustles her grandson down to the storm cellar. | 2 AC 3 AC
    Except he runs back in to get his pet rabbit, and gives her a heart attack. | 4 AC
    She gets the door latched just in time, and they sit there in the pitch black singing church songs. | 5 AC 6 AC
    The twister rips the roof right off. | 7 AC
    Afterwards they can't get out because there's a tree lying across the door. | 8 AC
    So the boy keeps blowing his whistle until the neighbors come and drag it off with a tractor. | 9 AC 10 AC
    And that summer those same folks put her house back up. | 11 AC
  anomic: |
    The sky got, um, a funny color. | 1 ++.
    And the grandma heard the, the loud thing that warns you, woo woo. | 2 AC
    And she took the boy down to the, the basement. | 3 AC
    And he went back for his cat. His, yes, his cat. | 4 ++-
    And they sang. | 6 ++..
    And the, the big wind that goes around, it took off the, the top of the house. | 7 AC
    And something was blocking the door. | 8 .++
    And he blew on his, um, oh, I know it. It's gone. | 9 ++.
    And the people next door came and moved the tree. | 10 +++.
    So they were all right.
  broca: |
    Sky, uh, green. | 1 +.+
    Siren.
    Grandma, boy, down, down. Cellar. | 3 +.++
    Bunny! Go back. | 4 .++
    Lock door. | 5 .++
    Dark. Sing. | 6 .+.+
    Tor, tor-nay-do. Roof, whoosh, off. | 7 AC
    Stuck.
    Boy blow, uh, horn. | 9 ++-
    Tractor, uh, tree, pull. | 10 .+++
    Good people.
  wernicke: |
    Oh it was a bad one, the sky was turning all gravy. | 1 ++-
    And Loretta hears the sirene going, and she knows what that's for. | 2 AC
    So she takes her husband up to the attic, come on, come on. | 3 ++--
    And they had to get the other little business that he had.
    And they were singing hymns in the park, all the old ones. | 6 +++-
    And the tomato tore the roof right off. | 7 -++
    I've seen them do that, it's a shame how they do.
    And the neighbors moved the tree with a skalper. | 10 +++-
    And they built the house all over again, nice as you please. | 11 AC
