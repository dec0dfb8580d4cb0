concepts:
  - The old emperor | needed | an heir / a successor
  - The emperor | gave | each child | a seed
  - Ping | planted | his seed | in a pot
  - Ping | watered | the seed | every day
  - The seed | did not grow
  - The other children | brought | tall flowers | to the palace
  - Ping | brought | his empty pot | to the palace
  - The children | mocked | Ping
  - The emperor | had boiled | the seeds
  - The other children | had cheated
  - The emperor | chose | Ping
retellings:
  healthy: |
    The emperor of China is getting on in years and he needs someone to take over the throne. | 1 AC
    So every child in the country gets one seed from him. | 2 AC
    This little boy Ping puts his in a flowerpot and waters it daily, but it never comes up. | 3 AC 4 AC 5 AC
    A year later all the other kids show up at the palace with these enormous blooms. | 6 AC
    And Ping comes in carrying a pot with nothing in it, and they all snicker at him. | 7 +++. 8 AC
    But it turns out the emperor had cooked the seeds, so the rest of them had all swapped theirs. | 9 AC 10 AC
    And he picks Ping, for being truthful. | 11 AC
  anomic: |
    The king, the Chinese king, he was old and he needed a, somebody to be next. | 1 AC
    And he gave all the children a, a little, um, a nut. | 2 +++-
    And the boy planted it. | 3 +++.
    And he put water on it every day. | 4 AC
    And it didn't grow. | 5 AC
    And the other ones brought big, um, big, they smell nice, roses and that. | 6 +++.
    And he brought his thing. | 7 ++..
    And the king had, on the stove, in the hot water, he did that to the seeds. | 9 AC
    So he picked the boy. | 11 AC
  broca: |
    Emp, emper. Old.
    Seed. Give, uh, kids. | 2 .+++
    Ping plant. Pot. | 3 ++.+
    Water, water. Every day. | 4 .+.+
    No grow. | 5 .+
    Kids, uh, flower. Big flower. | 6 +.+.
    Ping, empty. Empty pot. | 7 +.+.
    Laugh. | 8 .+.
    Boil! Seed, boil. | 9 .++
    Cheat. | 10 .+
    Ping, uh, king now.
  wernicke: |
    The old emperor needed a chair, somebody to do it after him. | 1 AC
    And he gave each of the children a sneed, a little bit of a seed. | 2 AC
    And Ping painted his seed in the pot. | 3 +-++
    And he watered it every year, morning and night. | 4 +++-
    I always had tomatoes, mine came up fine, all along the fence.
    And the other children brought their tall towers to the palace. | 6 ++-+
    And he's standing there with what he's got and it's not what they've got.
    And the emperor had frozen the seeds, the whole lot. | 9 +-+
    And the emperor chose the dorrity one, and that was that. | 11 ++-
