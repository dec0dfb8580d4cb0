concepts:
  - A reporter | confused | two names
  - The newspaper | printed | the cobbler's obituary
  - The cobbler | read | the notice | at breakfast
  - Neighbors | brought | casseroles | to his wife
  - The bank | closed / froze | his account
  - The landlord | advertised | his shop
  - The cobbler | marched | to the newspaper office
  - The reporter | spilled | her tea
  - The newspaper | printed | an apology
  - The cobbler | threw | a party
  - The cobbler | framed | the obituary
retellings:
  healthy: |
    A young reporter gets two names mixed up, and the paper runs an obituary for the shoemaker, who's perfectly fine. | 1 AC 2 AC
    He reads it over his eggs that morning. | 3 AC
    Pretty soon the neighbors are showing up with casseroles for his wife. | 4 AC
    The bank freezes his account, and the landlord's got the shop listed for rent. | 5 AC 6 AC
    So he storms down to the paper, and the reporter thinks she's seeing a ghost and knocks over her coffee. | 7 AC 8 ++-
    They publish an apology. | 9 AC
    And he has a big party, and he's got the obituary hanging in a frame. | 10 AC 11 AC
  anomic: |
    The girl that writes for the paper, she mixed up the names. | 1 AC
    And the paper put in that he died, the man that fixes shoes. | 2 AC
    And he read it at, um, supper. | 3 +++-
    And the neighbors brought, oh, things, to his wife. | 4 ++.+
    And the bank closed his, his, um. | 5 ++.
    And he wasn't dead at all.
    So he went down there. | 7 ++.
    And she spilled her, what she was, in the cup, tea. | 8 AC
    And the paper said they were sorry. | 9 AC
    And he had a party. | 10 AC
  broca: |
    Name, name. Mix up. | 1 .++
    Paper, uh, obit, obituary. | 2 +.+
    Shoe man read. Me? Dead? | 3 ++..
    Wife, uh, casserole, casserole. | 4 ..++
    Bank, uh, close. | 5 ++.
    Mad. Mad.
    Spill tea. | 8 .++
    Party!
    Frame it. Wall. | 11 .+.
  wernicke: |
    Well the porter confused the two names, the one for the other. | 1 -++
    And the newspaper printed the cobbler's dictionary. | 2 ++-
    And he's reading the notice at breakfast and he says well I'll be. | 3 AC
    And the neighbors brought the camisoles to his daughter. | 4 ++--
    And they all want a piece of it, that's how they are when you go.
    And the bank opened his account. | 5 +-+
    And the landlord he abbertised the shop. | 6 AC
    And she marched down to the post office. | 7 -+-
    And it was all straightened around, more or less.
    And the cobbler he flamed the obituary and hung it up. | 11 +-+
