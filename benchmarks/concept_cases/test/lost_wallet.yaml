concepts:
  - An old man | bought | a newspaper
  - The man | dropped | his wallet
  - A girl | picked up | the wallet
  - The man | got on | a bus
  - The girl | ran | after the bus
  - The girl | borrowed | a bicycle
  - The man | went | into a cafe
  - The man | could not pay | for his coffee
  - The waiter | was annoyed
  - The girl | returned | the wallet
  - The man | thanked | the girl
  - The man | bought | the girl | an ice cream
retellings:
  healthy: |
    An elderly gentleman is getting a paper at the newsstand, and his wallet slips out of his pocket. | 1 AC 2 AC
    A little girl sees it and grabs it, but he's already boarding the bus. | 3 AC 4 AC
    She chases the bus for a while, and then a friend lends her a bike. | 5 AC 6 AC
    He stops in at a coffee shop, and when the bill comes he has no money to pay for his coffee. | 7 AC 8 AC
    The waiter's getting pretty irritated. | 9 AC
    Just then the girl shows up and hands him back his wallet. | 10 AC
    He's so grateful that he treats her to an ice cream. | 12 AC
  anomic: |
    The old man was buying a, a magazine. | 1 ++-
    And he dropped his, um, where you keep the money. | 2 AC
    And a girl picked it up. | 3 AC
    He got on the, the, oh dear. | 4 ++.
    And she ran and ran. | 5 ++.
    And she got a bike from somebody. | 6 AC
    And he couldn't pay. | 8 ++.
    And the, the guy who works there was mad. | 9 AC
    And she gave it back. | 10 AC
    And he said thank you to her. | 11 AC
    And he bought her a, something cold. | 12 +++.
  broca: |
    Old man. Uh, paper. | 1 +.+
    Wallet, uh, drop. | 2 .++
    Girl.
    Man, uh, bus. | 4 +.+
    Girl run. | 5 ++.
    Uh, bike. Fast.
    Coffee. No money. | 8 .++
    Girl give wallet. | 10 AC
    Thank you, thank you. | 11 .+.
    Ice cream.
  wernicke: |
    This old gentleman he bought a noosepaper like he does. | 1 AC
    And he dropped his keys right there on the way of it. | 2 ++-
    And a boy picked up the wallet, and he says what's this. | 3 -++
    And the man got on the train and away it went. | 4 ++-
    And it's going here and there, and everybody is going.
    And he goes into the cafe to have a little something. | 7 AC
    I like mine black, always did.
    And the waiter was very dorful with him. | 9 +-
    And the girl she stole the wallet to him. | 10 +-+
    And he bought her a sandwich and it was all right. | 12 +++-
