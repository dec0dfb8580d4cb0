concepts:
  - Walter bought a lottery ticket.
  - Walter put the ticket in his jacket.
  - His wife gave the jacket to a charity shop.
  - Walter heard the numbers on the radio.
  - Walter searched the house.
  - Walter ran to the charity shop.
  - A student had bought the jacket.
  - The student found the ticket.
  - The student brought the ticket to Walter.
  - Walter shared the money with the student.
retellings:
  healthy: |
    Walter picks up a lottery ticket and slips it into his coat pocket. | 1 AC 2 AC
    His wife, not knowing, donates the coat to a thrift store. | 3 AC
    That night the numbers are read out on the radio and he realises he's won. | 4 AC
    He turns the house upside down, then races down to the thrift store, but the coat's already been sold to a college kid. | 5 AC 6 AC 7 AC
    Luckily the kid's honest.
    He discovers the ticket and takes it round to Walter, and Walter splits the winnings with him. | 8 AC 9 AC 10 AC
  anomic: |
    He bought a, for the lottery, the little paper. | 1 AC
    And he put it in his, um. | 2 AI
    And his wife gave it away, the jacket. | 3 AI
    And he heard the numbers. | 4 AI
    And he looked all over the house. | 5 AC
    And he ran to the place. | 6 AI
    And a young man, he goes to college, he found it, the ticket. | 8 AC
    And he brought it. | 9 AI
    And they were happy about it.
  broca: |
    Man buy ticket. | 1 AC
    Pocket.
    Wife, uh, give jacket. | 3 AI
    Radio. Win! Win!
    Look, look, house. | 5 AI
    Run. | 6 AI
    Student find. | 8 AI
    Money, uh, share. Half. | 10 AI
  wernicke: |
    Walter he bought a train ticket that day. | 1 IC
    And he put the ticket in his shoe. | 2 IC
    And his daughter gave the jacket to a charity shop. | 3 IC
    And he heard the numbers on the telephone. | 4 IC
    Well you can imagine how that went over.
    And he searched the houze. | 5 AC
    And a soldier had bought the jacket. | 7 IC
    And the student lost the ticket. | 8 IC
    And Walter shared the pimble with the student. | 10 IC
