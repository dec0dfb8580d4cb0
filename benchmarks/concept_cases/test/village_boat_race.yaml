concepts:
  - The village | challenged | the college | to a boat race
  - The students | had | a new boat
  - The villagers | patched / mended | an old boat
  - The butcher | steered
  - The students | took | the lead
  - The students | waved | to the crowd
  - Their boat | hit | the bridge
  - The students | fell | into the river
  - The villagers | rescued | the students
  - Both crews | crossed | the finish line | in one boat
  - The judge | declared | a tie / a draw
  - The crews | threw | the butcher | into the river
retellings:
  healthy: |
    So this little village challenges the local college to a rowing race. | 1 AC
    The college boys have a shiny new boat, whereas the villagers have to patch up some leaky old tub, with the butcher doing the steering. | 2 AC 3 AC 4 AC
    Of course the students shoot out ahead. | 5 AC
    But they're so busy waving at the spectators that they plow right into the bridge, and they all end up in the water. | 6 AC 7 AC 8 AC
    The villagers stop and fish them out. | 9 AC
    So both teams go over the line in the same boat, and the judge calls it a dead heat. | 10 AC 11 AC
    And then to celebrate they all toss the butcher in the river. | 12 AC
  anomic: |
    It was a race, with boats, the town and the, the school.
    And the students had a new one. | 2 AC
    And the town people fixed up an old one. | 3 AC
    And the, the man who cuts the meat, he was steering. | 4 AC
    And the students got in front. | 5 AC
    And their boat hit the, um, the, oh, what is it. | 7 ++.
    And they fell in. | 8 ++.
    And the town people saved them. | 9 AC
    And the, somebody said it was a tie. | 11 .++
    And they threw the baker in the water. | 12 ++-+
  broca: |
    Boat. Race.
    College, uh, new boat. | 2 +.+
    Old boat, uh, patch, patch. | 3 .++
    Boys wave. Hi, hi. | 6 ++.
    Hit, uh, bridge. Crash. | 7 .++
    Fall. Water. | 8 .++
    Uh, help. Pull out. | 9 .+.
    One boat, everybody. Finish. | 10 +.++
    Tie.
    Butcher, uh, throw. Splash. | 12 .++.
  wernicke: |
    The village challenged the cottage to a boat race, to see who was the most of it. | 1 ++-+
    And the students had a new coat, very expensive. | 2 ++-
    And the butcher was stirring, left, right, left. | 4 +-
    And the students are waving to the crowd like they were the president. | 6 AC
    And the boat hit the fridge, bang. | 7 ++-
    And the teachers all fell in the river. | 8 -++
    You have to watch where you're watching, I always told mine that.
    And the villagers restued the students, every one. | 9 AC
    And the judge declared a marnish, so nobody could be sore. | 11 ++-
    And they had a good time with the rest of the time.
