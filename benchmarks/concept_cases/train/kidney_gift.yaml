concepts:
  - Ray | needed | a kidney
  - His brother | was not | a match
  - Ray | wore | a sign | on his shirt
  - A tourist | photographed | the shirt
  - The photo | spread | online
  - A teacher | saw | the photo
  - The teacher | drove | six hundred miles
  - The teacher | donated | her kidney
  - The operation | succeeded
  - Ray | walked | the teacher | down the aisle
retellings:
  healthy: |
    Ray was waiting on a kidney transplant, and his own brother turned out to be incompatible. | 1 AC 2 AC
    So he had a message printed on his T-shirt and went around in it. | 3 AC
    Somebody on vacation snapped a picture of it, and it went viral. | 4 AC 5 AC
    A schoolteacher came across it, and she got in her car and came six hundred miles to give him one of hers. | 6 AC 7 AC 8 AC
    The surgery went fine. | 9 AC
    And when she got married, he was the one who gave her away. | 10 AC
  anomic: |
    He needed a, a part, inside. | 1 ++.
    And the brother didn't match. | 2 AC
    And he wore a thing on his shirt. | 3 ++.+
    And somebody took a picture of the shirt. | 4 .++
    And a lady, a teacher, saw it. | 6 AC
    And she drove a long way. | 7 ++.
    And she gave him her kidney. | 8 AC
    And it worked. | 9 AC
    People can be good.
  broca: |
    Man sick. Kidney, need. | 1 AC
    Brother, no. | 2 ++.
    Shirt.
    Picture, uh, internet. | 5 +.+
    Teacher see. | 6 ++.
    Drive, drive. | 7 .+.
    Give kidney. | 8 .++
    Wedding.
  wernicke: |
    Ray he needed a liver. | 1 ++-
    And his brother was a match. | 2 +-+
    And he wore a sign on his hat. | 3 +++-
    And they put it all on there, everybody's got one of those now.
    And a preacher saw the photo. | 6 -++
    And she flew six hundred miles. | 7 +-+
    And she donated her kibney. | 8 AC
    And the operation failed. | 9 +-
