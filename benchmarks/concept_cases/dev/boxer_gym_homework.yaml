concepts:
  - Tony | was | a boxing champion
  - Tony | lost | his money | by gambling
  - Tony | slept | in his car
  - A boy | tried to steal | the car
  - Tony | taught | the boy | to box
  - A priest | lent | Tony | the church basement
  - Tony | opened | a gym
  - The children | must finish | their homework | before training
  - Tony | sold | his belt | to buy gloves
  - The boy | became | a police officer / policeman
  - The boy | bought back | the belt
  - Tony | hung | the belt | over the door
retellings:
  healthy: |
    Tony used to be a champion boxer, but he gambled away everything he'd earned. | 1 AC 2 AC
    He ended up sleeping in his car. | 3 AC
    And one night a kid tries to steal it, with him in it. | 4 AC
    And instead of turning him in, Tony gives him boxing lessons. | 5 AC
    A priest lets him use the basement of the church and he starts a gym down there. | 6 AC 7 AC
    The rule is, the kids don't get to train until their homework's done. | 8 AC
    He even sold his title belt so they could have gloves. | 9 AC
    And that first kid is a cop now, and he hunted down the belt and bought it back for him. | 10 AC 11 AC
  anomic: |
    He was a fighter, with the gloves, the best one, the champ. | 1 AC
    And he lost all his money. | 2 +++.
    And he was sleeping in his truck. | 3 ++-
    And a boy was going to take it, steal it. | 4 AC
    And he taught him how to do it, the, this. | 5 +++.
    And the father, at the church, he let him have the downstairs. | 6 AC
    And the kids have to do their, from school, the work they bring home. | 8 +++.
    And he sold his, um, his thing. | 9 ++..
    And the boy got to be a fireman. | 10 ++-
    And he bought it back, the belt, that's the word. | 11 AC
    And he hung it up. | 12 +++.
  broca: |
    Tony, box. Champ. | 1 +.+
    Gamble. Money gone. | 2 .+++
    Sleep car. | 3 .++
    Boy steal. | 4 ++.
    Teach boy. Pow, pow. | 5 .++.
    Church, uh, down.
    Open gym. | 7 .++
    Homework first. | 8 ..++
    Belt, sell. Glove. | 9 .+++
    Boy, now, cop. | 10 +.+
    Belt. Door. | 12 ..++
  wernicke: |
    He was the boxing champagne of the whole world. | 1 ++-
    And he lost his honey with the gambling. | 2 ++-+
    And he's down and he's out and he's in there with the windows up.
    And a girl tried to steal the car. | 4 -++
    And he taught the boy to bake, left, right, left. | 5 +++-
    And the priest lent him the church bracelet. | 6 +++-
    And he opened up a gym and they all came running. | 7 AC
    And they've got to finish their housework before the training. | 8 ++-+
    My father was the same way about it.
    And the boy brought back the felt, he paid for it and everything. | 11 ++-
    And he hung it over the floor. | 12 +++-
