concepts:
  - Walter | repaired | tractors | for forty years
  - His wife | died | in the spring
  - Walter | could not sleep
  - Walter | collected | scrap metal / junk
  - Walter | welded | a horse
  - Walter | put | the horse | beside the highway
  - Drivers | stopped | to take pictures
  - A neighbor | complained | to the mayor
  - The mayor | bought | the horse
  - Walter | welded | an eagle | for the school
  - His granddaughter | helps | Walter | on Saturdays
retellings:
  healthy: |
    So Walter was a tractor mechanic, had been for forty years. | 1 AC
    And then one spring he lost his wife, and after that he'd just lie awake all night. | 2 AC 3 AC
    So to keep busy he started picking up old bits of iron, plow blades and chains and so on. | 4 AC
    And he welded them together into this life-size horse, and stood it out by the main road. | 5 AC 6 AC
    And people driving past would pull over for a photo. | 7 AC
    Well, the guy next door didn't care for that, and he went griping to the mayor. | 8 AC
    Which backfired, because the mayor came out, had a look, and bought it. | 9 AC
    Since then he's done an eagle too. | 10 +++.
    And his granddaughter comes over weekends and gives him a hand, Saturdays I think they said. | 11 AC
  anomic: |
    Walter, he fixed the, um, on the farm, you drive it and it pulls the plow. | 1 +++.
    And his wife passed. | 2 ++.
    And he was up all night, he just couldn't. | 3 AC
    So he went around and got a lot of, oh, stuff. | 4 ++.
    And with the torch he made a cow, no, not a cow, a horse. | 5 AC
    It was beautiful, really.
    And he put it out by the, by the, hm. | 6 +++.
    And the people in the cars stopped. | 7 ++.
    And the, he's the head of the town, he paid him for it and took it. | 9 AC
    And then he made a, an owl, for the school. | 10 ++-+
    And the little girl, his son's girl, she helps him. | 11 +++.
  broca: |
    Walter. Uh, tractor, fix. Forty year. | 1 AC
    Wife, uh, dead. | 2 ++.
    Sad, sad. Me too, my wife.
    No sleep. | 3 .+
    Uh, junk. Junk, junk.
    Weld, uh, h-horse. Big. | 5 .++
    Car stop. Picture. | 7 AC
    Neighbor, uh, oh boy.
    Mayor buy. | 9 ++.
    And, uh, eagle. School. | 10 ..++
    Yeah. Nice.
  wernicke: |
    Now this fellow he was fixing the tractors for four years, and he knew all about it. | 1 +++-
    And his mother died in the spring, poor thing. | 2 -++
    And you go around and around with it and what are you going to do.
    So he's collecting up all the scrap medal he can get. | 4 AC
    And he welded a great big forrin, with the legs and all of that. | 5 ++-
    And he put it right by the kitchen where they go by. | 6 +++-
    And they all had their own ones for doing it, click click.
    And the neighbor was complaining to the minister. | 8 ++-
    But the mayor he sold the horse, so that was all right. | 9 +-+
    And his grandmother helps him every Saturday. | 11 -+++
