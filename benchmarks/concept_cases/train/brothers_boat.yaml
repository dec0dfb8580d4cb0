concepts:
  - The father | built | a boat
  - The son | painted | the boat
  - The grandfather | sewed | the sail
  - The father | forgot | the plug
  - The boat | filled | with water
  - The son | bailed | with a boot
  - The grandfather | rowed | to the shore
  - The mother | brought | towels
  - The father | caught | a cold
retellings:
  healthy: |
    the dad puts together a little sailboat and the kid does the paint job | 1 AC 2 AC
    grandpa stitches up a sail for it | 3 AC
    but dad never remembered to put the plug in | 4 AC
    so the water comes pouring in till it's full | 5 AC
    the boy's scooping it out with his wellington while the old man rows them back to land | 6 AC 7 AC
    mom's waiting there with towels | 8 AC
    and dad's sneezing for a week he's got a terrible cold | 9 AC
  anomic: |
    the father built a boat | 1 AC
    he painted it | 2 .++
    and the grandpa sewed the um the big cloth the sail | 3 AC
    he forgot the plug | 4 .++
    and it got full of water | 5 AC
    and the boy used his shoe no his boot to get it out | 6 AC
    and she brought towels I mean blankets | 8 ++-
    and somebody got sick
  broca: |
    dad build boat | 1 AC
    boy paint | 2 ++.
    sail
    uh oh water boat | 5 +.+
    boot
    grandpa row row | 7 ++.
    mom towel | 8 +.+
    achoo
  wernicke: |
    the father he built a boat a barn really | 1 ++-
    and she painted the boat | 2 -++
    and the grandmother sewed the sail | 3 -++
    and it's all the way out there and you can't get back
    and the boat filled with sand | 5 ++-
    and the grandfather rowed to the shore | 7 AC
    and the mother brought the trowels | 8 ++-
    and the father caught a fish | 9 ++-
