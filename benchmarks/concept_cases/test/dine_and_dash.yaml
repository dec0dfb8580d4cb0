concepts:
  - A couple | ordered | steak and champagne
  - The woman | slipped out | through the kitchen
  - The man | climbed out | of the restroom window
  - The waitress | had to pay | the bill
  - The man | had forgotten | his jacket
  - The waitress | found | a business card | in the pocket
  - The man | worked | as a piano tuner
  - The waitress | booked / made | an appointment
  - The man | tuned | her piano
  - The waitress | handed | the man | the restaurant bill
  - The man | blushed / went red
  - The man | left | a large tip
retellings:
  healthy: |
    A couple goes to a fancy place and has steak and champagne, the works. | 1 AC
    Then she sneaks out by way of the kitchen, and he goes out the men's room window. | 2 AC 3 AC
    And the waitress gets stuck with the check. | 4 AC
    But he's left his jacket on the chair, and she finds his card in the pocket. | 5 AC 6 AC
    He tunes pianos for a living. | 7 AC
    So she calls and sets up an appointment, and she lets him tune her whole piano. | 8 AC 9 AC
    And when he asks for his money she hands him the check from that night. | 10 AC
    He turns beet red, pays up, and tips her very generously. | 11 AC 12 AC
  anomic: |
    A man and a lady, they ordered steak and the, the bubbly wine. | 1 AC
    And she snuck out. | 2 ++.
    And he climbed out the, um, in the bathroom, the window. | 3 AC
    And the girl that brings the food, she had to pay. | 4 ++.
    But he forgot his hat. | 5 ++-
    And she found a, a little thing in the pocket. | 6 ++.+
    And he was a, he worked on pianos, to make them sound right. | 7 AC
    So he came to her house.
    And she gave him the bill, from the restaurant. | 10 AC
    And he got all, um, in the face, red. | 11 AC
  broca: |
    Steak. Champagne.
    Woman, uh, kitchen. Sneak. | 2 AC
    Man, window. | 3 +.+
    Waitress pay. Not fair. | 4 ++.
    Jacket. Forget. | 5 .++
    Card, uh, pocket. | 6 ..++
    Tune piano. Come, tune. | 9 .++
    Here. Bill. | 10 ...+
    Tip. Big tip. | 12 ..+
  wernicke: |
    This couple ordered the steak and shampoo, nothing but the best. | 1 ++-
    And the woman slips out through the kitchen, toodle-oo. | 2 AC
    And the man climbed into the restroom window. | 3 +-+
    And there's nobody there to do what you're supposed to do.
    And he'd forgotten his jacklet, his jacket. | 5 AC
    And the waiter found a business card in the pocket. | 6 -+++
    And he works as a tuna fisher. | 7 ++-
    And he comes and tunes her banjo, plink plink. | 9 ++-
    And she says now how do you like that, and he didn't.
    And he left a tiny little tip. | 12 ++-
