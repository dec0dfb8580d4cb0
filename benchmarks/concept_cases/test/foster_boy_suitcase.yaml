concepts:
  - A social worker | brought | Danny | to the Millers
  - Danny | would not unpack | his suitcase
  - Danny | hid | bread | under his bed
  - Mrs Miller | found | the bread
  - Mrs Miller | put | a box of snacks | in his room
  - Danny | broke | a lamp
  - Danny | waited | by the door | with his suitcase
  - Mr Miller | glued / mended | the lamp
  - Mr Miller | marked | Danny's height | on the wall
  - Danny | unpacked | his clothes
  - The Millers | adopted | Danny
retellings:
  healthy: |
    Danny's a foster kid, and his caseworker drops him off with a couple called the Millers. | 1 AC
    He refuses to take anything out of his suitcase, and he's stashing bread under the bed. | 2 AC 3 AC
    When Mrs. Miller comes across it she doesn't scold him, she just leaves a box of snacks in his room. | 4 AC 5 AC
    Then one day he smashes a lamp by accident, and he goes and stands at the door with his suitcase, figuring that's it. | 6 AC 7 AC
    But Mr. Miller just sticks the lamp back together. | 8 AC
    And then he pencils Danny's height on the wall and says, we'll check again next year. | 9 AC
    That night Danny finally puts his clothes away. | 10 AC
    And they end up adopting him. | 11 AC
  anomic: |
    A lady, from the, from the government, for children, she brought the boy to these people, the Millers. | 1 AC
    And he wouldn't unpack. | 2 ++.
    And he hid some, um, crackers under the bed. | 3 ++-+
    And the wife found the stuff. | 4 ++.
    And she put a box of things to eat in his room. | 5 AC
    And he broke the, the light, on the table. | 6 AC
    And he waited by the door with his, his, um. | 7 +++.
    But the husband fixed it, the lamp. | 8 AC
    And he marked how tall he was. | 9 +++.
    And they, what's the word, they made him their own son, with the judge. | 11 AC
  broca: |
    Boy. Danny. New house.
    Scared.
    Bread, uh, hide. Bed. | 3 .+++
    Lamp, uh, break. | 6 .++
    Door. Wait, wait. Suitcase. | 7 .+++
    Man, uh, glue. | 8 ++.
    Okay, okay. Stay.
    Uh, unpack. | 10 .+.
    Adop, adopt boy. | 11 .++
  wernicke: |
    The social walker brought the boy over to the Millers to stay a spell. | 1 AC
    And he wouldn't unpack his briefcase, no sir. | 2 ++-
    And he hid the bread under the bread, under the bed, for later on. | 3 AC
    And the missus she lost the bread when she was cleaning. | 4 +-+
    And you have to go easy with them, they've had a lot of the other.
    And he broke a lamb, all in pieces. | 6 ++-
    And the mister he gloffed the lamp, good as new. | 8 +-+
    And he marked the boy's weight on the wall. | 9 ++-+
    And she unpacked all his clothes. | 10 -++
    And the Millers adapted him, adopted him, for keeps. | 11 AC
