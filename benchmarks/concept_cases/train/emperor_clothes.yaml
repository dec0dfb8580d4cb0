concepts:
  - The emperor loved new clothes.
  - Two swindlers came to the palace.
  - The swindlers promised a magic cloth.
  - The emperor gave them gold.
  - The swindlers pretended to weave.
  - The minister saw nothing.
  - The minister praised the cloth.
  - The emperor took off his clothes.
  - The emperor marched through the town.
  - A child shouted that he was naked.
  - The crowd laughed.
  - The swindlers escaped.
retellings:
  healthy: |
    This emperor is just crazy about having new outfits. | 1 AC
    A couple of con men show up at court and say they'll make him a magical fabric that stupid people can't see. | 2 AC 3 AC
    He pays them a fortune in gold, and they sit there acting like they're weaving. | 4 AC 5 AC
    His minister can't see a thing, but he says it's gorgeous. | 6 AC 7 AC
    So the emperor strips and parades down the main street. | 8 AC 9 AC
    Until a little kid yells out, he's got nothing on. | 10 AC
    And everyone cracks up. | 11 AC
  anomic: |
    The king, he liked things to wear, new ones. | 1 AC
    And two men came. | 2 AI
    And he gave them some, um, some of that. | 4 AI
    And they pretended. | 5 AI
    And the other man didn't see anything. | 6 AC
    And he walked through the, all through the, um. | 9 AI
    And a little boy said he doesn't have any clothes on. | 10 AC
    And the people laughed. | 11 AC
    And they got away, the two. | 12 AC
  broca: |
    King. Clothes, love. | 1 AC
    Two man. Bad.
    Gold.
    Uh, weave, no weave. Fake. | 5 AI
    King walk. | 9 AI
    Boy, uh, naked! Naked! | 10 AI
    Laugh. | 11 AI
  wernicke: |
    The emperor he hated new clothes. | 1 IC
    And three swindlers came to the palace. | 2 IC
    And they promised him a magic carpet. | 3 IC
    And he gave them silver. | 4 IC
    And they're working at it day and night, the way you do.
    And the minister he praised the cloth. | 7 AC
    And she took off her clothes. | 8 IC
    And he marched through the trelm. | 9 IC
    And the crowd cried. | 11 IC
