concepts:
  - Walter | found | a yellow vest
  - Walter | stood | at the town parking lot
  - Drivers | paid | Walter | two dollars
  - The parking lot | was | free
  - Walter | filled | the potholes
  - The mayor | wanted | to give him a medal
  - Her secretary | searched | the payroll
  - Walter | did not work | for the town
  - Walter | confessed / owned up | to the judge
  - The judge | fined | Walter
  - The drivers | paid | the fine
  - The mayor | hired | Walter
retellings:
  healthy: |
    Walter comes across one of those yellow safety vests, and he plants himself at the entrance to the town lot. | 1 AC 2 AC
    And everybody who drives in hands him two bucks. | 3 AC
    The thing is, it doesn't cost anything to park there. | 4 AC
    But he takes care of the place, he even patches the potholes. | 5 AC
    After years of this the mayor decides he deserves a medal. | 6 AC
    Her secretary goes through the payroll, and it turns out he's never been a town employee. | 7 AC 8 AC
    He comes clean in front of the judge and gets a fine. | 9 AC 10 .++
    But the drivers all chip in and cover it. | 11 AC
    And then the mayor gives him the job for real. | 12 AC
  anomic: |
    Walter found a yellow, um, a yellow hat. | 1 ++-
    And he stood where you put the cars. | 2 AC
    And the people in the cars paid him. | 3 +++.
    But it was free, the lot. | 4 AC
    And he filled up the, the holes in the road. | 5 AC
    And the, she runs the town, she wanted to give him a, a something. | 6 ++.
    And they looked and looked. | 7 .+.
    And he didn't work there, not for the town. | 8 AC
    And he had to go to, um, with the robe.
    And then she hired him. | 12 AC
  broca: |
    Walter. Vest, yellow. | 1 +.+
    Stand. Park, parking lot. | 2 .++
    Two dollar, two dollar. Pay. | 3 .+.+
    But free! | 4 ..+
    Mayor, uh, medal. | 6 +.+
    Uh, who? Who?
    Judge, uh, fine. | 10 ++.
    Drivers pay. | 11 ++.
    Hire. Yeah. | 12 .+.
  wernicke: |
    Walter he found a yellow vesk and he put it right on. | 1 AC
    And he's standing at the train station all the day long. | 2 ++-
    And the drivers paid him two hundred dollars, here you go, here you go. | 3 +++-
    And he's filling up the teapots so it's smooth. | 5 ++-
    And everybody thinks the world of it, why wouldn't they?
    And her secretary searched the sparrel, up and down. | 7 ++-
    And Walter worked for the town, you see, that was the trouble. | 8 +-+
    So he confessed to the priest. | 9 ++-
    And the drivers they paid the fine, every nickel. | 11 AC
    And the mayor fired him and they were all happy. | 12 +-+
