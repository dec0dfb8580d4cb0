concepts:
  - Rose | met | Albert | at a dance
  - Albert | joined | the navy
  - Albert | sent | letters | to Rose
  - Her father | hid | the letters | in the attic
  - Rose | married | a pharmacist
  - Albert | moved | to Australia
  - A builder | found | the letters | sixty years later
  - The builder | brought | the letters | to Rose
  - Her granddaughter | traced / tracked down | Albert
  - Albert | came back | to England
  - Rose | married | Albert
  - The couple | danced | to their old song
retellings:
  healthy: |
    Rose and Albert met at a dance when they were teenagers. | 1 AC
    Then he went off into the navy, and he wrote to her every week. | 2 AC 3 AC
    Only her dad didn't approve, and he stashed the letters up in the loft. | 4 AC
    So she thought he'd forgotten her, and she ended up marrying a chemist, and Albert emigrated to Australia. | 5 AC 6 AC
    Sixty years go by, and a builder doing up the old house comes across them and takes them round to her. | 7 AC 8 AC
    They're both widowed by this point.
    The granddaughter finds him on the internet, and he flies home to England. | 9 AC 10 AC
    And the two of them got married, in their eighties. | 11 AC
  anomic: |
    Rose met him at a, with the music, a dance. | 1 AC
    And he went in the army. | 2 ++-
    And he sent her lots of, um, you put a stamp on them. | 3 AC
    But her father hid them. | 4 +++.
    And she married another man, he was a, oh, something. | 5 ++.
    And he went to live in, with the kangaroos. | 6 AC
    And then a man who was fixing the house found them. | 7 +++.
    And the girl, she did something on the, the thing.
    And he came back. | 10 ++.
    And she married him, Albert. | 11 AC
    And they danced. | 12 ++.
  broca: |
    Rose, Albert. Meet. Dance. | 1 AC
    Navy. Ship.
    Write letter, letter, letter. | 3 .++.
    Father hide. Bad. | 4 ++..
    Albert, uh, Aus-tray-ya. | 6 +.+
    Sixteen year. Find letter. | 7 .++-
    Oh my.
    Come back. | 10 .+.
    Old, old. But, uh, marry! Rose and Albert. | 11 AC
    Dance. Old song. | 12 .++
  wernicke: |
    Oh she met Albert at the dance, and they were just as thick as anything. | 1 AC
    And he joined the gravy and off he went. | 2 ++-
    And he's sending her the lettuces all the time. | 3 ++-+
    And her brother hid the letters in the cellar, so she never had it. | 4 -++-
    So she married a farmer. | 5 ++-
    And it went along for the longest of the long, as it does.
    And the builder he found the letters, sixty years after, and he brought them to the doctor. | 7 AC 8 +++-
    And everybody's calling and who is it and where is it.
    And Albert came back to Ingram. | 10 ++-
    And they were prancing to their old song, la da da. | 12 +-+
