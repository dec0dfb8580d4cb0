concepts:
  - A student | ordered | a pizza
  - The driver | lost | the address
  - The driver | knocked | on the wrong door
  - An old man | answered | the door
  - It | was | the man's birthday
  - The man | was | alone
  - The driver | gave | the man | the pizza
  - The driver | sang | a song
  - The student | called | the restaurant
  - The manager | was angry | with the driver
  - The driver | brought | a second pizza | to the student
  - The student | visited | the old man
retellings:
  healthy: |
    A college kid phones for a pizza, but the delivery guy misplaces the address and ends up knocking at the wrong house. | 1 AC 2 AC 3 AC
    This old fellow comes to the door, and it happens to be his birthday and he's all by himself. | 4 AC 5 AC 6 AC
    So the driver just lets him have the pizza and sings Happy Birthday. | 7 AC 8 AC
    Meanwhile the student's ringing up the restaurant wondering where his dinner is, and the boss chews the driver out. | 9 AC 10 AC
    He takes another pizza over to the student and explains. | 11 AC
    And the student goes over to see the old man too. | 12 AC
  anomic: |
    A boy, a student, he ordered a, um, with the cheese, a pizza. | 1 AC
    And the driver lost the, the paper with the number. | 2 AC
    He knocked on a door, the wrong one. | 3 AC
    And there's an old man.
    It was his, um, when you get a cake. | 5 AC
    And he gave him the pizza. | 7 AC
    And he sang. | 8 ++.
    And the, the boss was mad. | 10 ++.
    And he brought another one. | 11 +++.
  broca: |
    Pizza. Order. | 1 .++
    Driver, uh, lost. | 2 ++.
    Knock knock. Wrong. | 3 .++
    Old man. Birthday. | 5 ..+
    Alone. | 6 ..+
    Give pizza. | 7 .+.+
    Sing. | 8 .+.
    Boss, mad. | 10 ++.
    Uh, two pizza.
    Nice.
  wernicke: |
    Well the student ordered a hamburger to be brought. | 1 ++-
    And the driver he lost the dress, he didn't have it. | 2 ++-
    And he knocked on the wrong window. | 3 ++-
    And an old lady answered the door. | 4 -++
    And it was a special one, you only get one a year.
    And the driver sold the man the pizza. | 7 +-++
    And he sang a little tong for him. | 8 ++-
    And they're calling and calling and where is it.
    And the manager was pleased with the driver. | 10 +-+
    And it all came out in the wash.
