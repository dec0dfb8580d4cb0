concepts:
  - A hedgehog met a deer.
  - The deer insulted the hedgehog's legs.
  - The hedgehog proposed a race.
  - The hedgehog's wife hid at the finish.
  - The deer galloped across the field.
  - The wife shouted that she was first.
  - The deer demanded another race.
  - The deer collapsed.
  - The hedgehogs won a coin.
  - The hedgehogs went home.
retellings:
  healthy: |
    A hedgehog bumps into a stag, who makes a nasty crack about his short legs. | 1 AC 2 AC
    So the little guy says, all right, let's race. | 3 AC
    He has his missus crouch out of sight at the finish line. | 4 AC
    The stag goes tearing over the field, and up she pops and calls out, I'm here already, I beat you. | 5 AC 6 AC
    He insists on a rematch, over and over, until he drops. | 7 AC 8 AC
    So they pocket the gold piece and stroll on home. | 9 AC 10 AC
  anomic: |
    The little prickly one met a, with the antlers. | 1 AC
    And he said something about him. | 2 AI
    And he said let's have a, a race. | 3 AC
    And the wife hid. | 4 AI
    And the deer ran and ran across the, um. | 5 AI
    And he wanted to do it again. | 7 AC
    And the deer fell down. | 8 AC
    And they got some, some money. | 9 AC
  broca: |
    Hedgehog. Deer.
    Leg, short, ha ha.
    Race.
    Wife, uh, hide. | 4 AI
    Deer fast, fast. | 5 AI
    Again, again. | 7 AI
    Deer, uh, fall down. | 8 AC
    Win. | 9 AI
    Home.
  wernicke: |
    A hedgehog met a bear. | 1 IC
    And the deer insulted his ears. | 2 IC
    And they're going to see who can do it and who can't.
    And the wife she hid at the start. | 4 IC
    And the deer galloped across the feeld. | 5 AC
    And the deer he collapsed, he sure did. | 8 AC
    And the hedgehogs lost a coin. | 9 IC
    And they went to the glome. | 10 IC
