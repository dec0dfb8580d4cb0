concepts:
  - Persephone | was picking | flowers | in a meadow
  - The ground | split open
  - Hades | carried off / kidnapped | Persephone
  - Her mother | searched | for Persephone | with a torch
  - The crops | died
  - The people | went hungry
  - Zeus | sent | a messenger | to Hades
  - Persephone | had eaten | six seeds
  - Persephone | returned | to her mother
  - The flowers | bloomed | again
  - Persephone | spends | every winter | underground
retellings:
  healthy: |
    This is the one that explains the seasons.
    Persephone's out in a field gathering flowers when the earth cracks open and Hades snatches her. | 1 AC 2 AC 3 AC
    Her mom, who's the harvest goddess, hunts for her everywhere. | 4 +++.
    And meanwhile all the crops wither and everybody's starving. | 5 AC 6 AC
    So finally Zeus has a messenger go down and talk to Hades. | 7 AC
    And she does get to come home to her mom, and everything's in flower again. | 9 AC 10 AC
    But, oh, I should've said, while she was down there she ate six pomegranate seeds. | 8 AC
    So she has to go back below for the winter each year. | 11 AC
  anomic: |
    The girl was picking, um, daisies and so on, flowers. | 1 +++.
    And the ground opened up. | 2 AC
    And the bad one, the one that's king down below, he took her away. | 3 AC
    And the mother looked for her with a, a stick with fire on it. | 4 AC
    And all the, the stuff died. | 5 .+
    And people had nothing to eat. | 6 AC
    So somebody sent a, um. Oh, I don't know. | 7 .+..
    And the girl ate six, they're little and red, six beans. | 8 ++-
    And she came back. | 9 ++.
    And that's why we have, when it's cold.
  broca: |
    Girl, uh, pick flower. | 1 +++.
    Boom!
    Man, horse, black.
    Grab. Grab girl. | 3 .++
    Mama look, look, look. | 4 ++..
    Corn, uh, dead. | 5 AC
    People hungry. | 6 AC
    Uh, eat. One, two, three, four, five. Five seed. | 8 .+-
    Come back. Mama. | 9 .++
    Winter, uh, under. Under ground. | 11 ..++
  wernicke: |
    She was out there picking the flounders in the meadow, just as nice as you please. | 1 ++-+
    And the ceiling split wide open. | 2 -+
    And here he comes with all his business, and I said oh boy, here we go.
    And her father's searching for her with a torch, up one and down the other. | 4 -+++
    And the crops were all dying and the people were so thirsty. | 5 AC 6 +-
    And Zeus he sent a passenger down to Hades. | 7 ++-+
    Because you have to have it signed or they won't take it.
    And the flowers bloomed again, all the pretty ones. | 10 AC
    And she spends every summer under the ground, and I don't blame her. | 11 ++-+
