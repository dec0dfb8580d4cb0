concepts:
  - The fox | invited | the stork | to dinner
  - The fox | served | soup | on a plate
  - The stork | could not eat | the soup
  - The fox | laughed
  - The stork | went home | hungry
  - The stork | invited | the fox | to dinner
  - The stork | served | fish | in a tall jar
  - The fox | could not reach | the fish
  - The stork | ate | the fish
  - The fox | apologised / said sorry
retellings:
  healthy: |
    The fox asks the stork over for supper, and as a joke he dishes up soup on a flat plate. | 1 AC 2 AC
    With her long beak she can't get any of it, and he thinks that's hilarious. | 3 AC 4 AC
    She leaves for home with an empty stomach. | 5 AC
    So the next week she has him round for dinner, and she brings out fish in a long thin vase. | 6 AC 7 AC
    He can't get at it, and she gobbles up all the fish herself. | 8 AC 9 AC
    I suppose the moral is you get what you give.
  anomic: |
    The fox invited the, the bird with the long legs. | 1 +++.
    And he served soup. | 2 +++.
    And the bird couldn't eat it. | 3 AC
    And the fox was laughing. | 4 AC
    And the bird went home. | 5 ++.
    And then the bird invited the fox to come and eat. | 6 AC
    And she served something in a tall, um, a jar. | 7 ++.+
    And the fox couldn't. | 8 ++.
    And he said he was sorry. | 10 AC
  broca: |
    Fox. Bird.
    Soup, uh, plate. | 2 ..++
    Bird no eat. | 3 ++.
    Ha ha. Fox laugh. | 4 AC
    Hungry.
    Fish, jar. Tall. | 7 ..++
    Fox, uh, no reach. | 8 ++.
    Bird eat fish. | 9 AC
    Sorry. | 10 .+
  wernicke: |
    The wolf invited the stork to dinner one time. | 1 -+++
    And the fox served the soup on a pillow. | 2 +++-
    And the stork could eat the soup very well. | 3 +-+
    And the fox he cried. | 4 +-
    And back and forth they go with it.
    And the stork invited the fox to church. | 6 +++-
    And the stork served the fish in a tall jarb. | 7 AC
    And the fox could not reach the meeble. | 8 ++-
    And the fish ate the stork. | 9 -+-
