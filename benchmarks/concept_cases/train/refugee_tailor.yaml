concepts:
  - Samir | was | a tailor | in Syria
  - A bomb | destroyed | his shop
  - Samir | fled | to Canada
  - Samir | spoke | no English
  - A bride | lived | next door
  - The zipper | broke | on her dress
  - The bride's mother | knocked | on Samir's door
  - Samir | repaired / fixed / mended | the dress
  - A photographer | posted | a picture
  - Strangers | sent | a sewing machine
  - Samir | opened | a new shop
retellings:
  healthy: |
    Samir used to make clothes for a living back in Syria, until his shop was flattened by a bomb. | 1 AC 2 AC
    He escaped to Canada with his family, and he didn't have a word of English. | 3 AC 4 AC
    Four days after he gets there, the woman next door is getting married, and the zip on her gown goes. | 5 AC 6 AC
    Her mom comes banging on his door, really just to borrow pliers. | 7 AC
    And he sews the dress up perfectly. | 8 AC
    The wedding photographer put a photo online, and people he'd never met mailed him a sewing machine. | 9 AC 10 AC
    Now he has his own store again. | 11 AC
  anomic: |
    He was a, he sews things, over there in that country. | 1 +++.
    And his shop got destroyed. | 2 .++
    And he went to Canada, he ran away. | 3 AC
    He couldn't speak it. | 4 ++.
    And the, um, the thing broke on her dress. | 6 .++
    And the mother knocked. | 7 ++.
    And he fixed it. | 8 AC
    And they sent him a machine, for sewing. | 10 .++
    And he opened a, a, a place. | 11 ++.
  broca: |
    Tailor. Syria. | 1 ..++
    Bomb. Shop gone. | 2 AC
    Canada.
    No English. | 4 ..+
    Wedding. Zipper, uh, broke. | 6 ++.
    Knock knock. | 7 .+.
    Man fix dress. | 8 AC
    Picture.
    New shop. Open. | 11 .++
  wernicke: |
    Samir he was a sailor in Syria. | 1 ++-+
    And a flood destroyed his shop. | 2 -++
    So he fled to Mexico. | 3 ++-
    And he spoke beautiful English. | 4 ++-
    It takes a while to get the hang of a place.
    And the button broke on her dress. | 6 -++
    And he was repairing the drest for her. | 8 AC
    And a photographer posted a plocker. | 9 ++-
    And strangers sent a washing machine. | 10 ++-
    And he closed a new shop. | 11 +-+
