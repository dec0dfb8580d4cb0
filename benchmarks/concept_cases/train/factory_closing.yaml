concepts:
  - The factory closed.
  - Martin lost his job.
  - Martin did not tell his wife.
  - Martin sat in the library every day.
  - The librarian noticed Martin.
  - She lent him a book about bees.
  - His wife found out the truth.
  - The wife sold her car.
  - They bought twenty hives.
  - They sell honey at the market.
retellings:
  healthy: |
    When the plant shut down, Martin was laid off. | 1 AC 2 AC
    He was so ashamed that he kept it from his wife, and spent his days at the library instead. | 3 AC 4 AC
    He caught the librarian's eye, and she had him take home a beekeeping book. | 5 AC 6 AC
    Eventually his wife learned what was going on. | 7 AC
    But she wasn't angry.
    She got rid of her car to raise the cash for twenty beehives. | 8 AC 9 AC
    Now they've got a honey stall at the farmers' market. | 10 AC
  anomic: |
    The place where he worked, it closed. | 1 AC
    And he didn't have a job. | 2 AC
    And he didn't tell. | 3 AI
    And he sat in the, with the books, every day. | 4 AC
    And she gave him a book about, um, those things. | 6 AI
    And the wife found out. | 7 AC
    And she sold her, her, um. | 8 AI
    And they sell the sweet stuff, honey. | 10 AI
  broca: |
    Factory, uh, close. | 1 AC
    No job. | 2 AI
    Secret.
    Library. Sit, sit. | 4 AI
    Book, bee. | 6 AI
    Wife sell car. | 8 AC
    Twenty.
    Honey, market. | 10 AI
  wernicke: |
    The factory opened up. | 1 IC
    And Martin lost his dog. | 2 IC
    And he told his wife. | 3 IC
    And you have to have something to do with yourself all day.
    And the librarian she noticed him. | 5 AC
    And she lent him a book about trees. | 6 IC
    And the wife sold her house. | 8 IC
    And they bought twenty knives. | 9 IC
    And they sell the honey at the marpet. | 10 AC
