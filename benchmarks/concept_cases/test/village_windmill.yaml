concepts:
  - A drought | ruined | the family's crops
  - Kofi | had to leave | school
  - Kofi | borrowed | a science book | from the library
  - Kofi | took apart | his father's bicycle
  - Kofi | built | a windmill
  - The villagers | laughed at / mocked | Kofi
  - The windmill | lit | a bulb
  - Kofi | built | a water pump | for his mother
  - A reporter | wrote | about Kofi
  - Strangers | paid | for his education
  - Kofi | became | an engineer
  - Kofi | gave | his father | a new bicycle
retellings:
  healthy: |
    It's about a boy in Africa, Kofi.
    There was no rain one year and it wiped out everything his family had planted. | 1 AC
    So he had to drop out of school, they couldn't afford it. | 2 AC
    But he checked a science book out of the library, and there was a diagram in it. | 3 AC
    And he stripped his dad's bike for parts and put up a windmill. | 4 AC 5 AC
    The whole village was making fun of him, right up until the thing got a light bulb glowing. | 6 AC 7 AC
    Then a journalist did a piece on him, and people he'd never met covered his tuition. | 9 AC 10 AC
    He's an engineer now. | 11 AC
    Oh, and I forgot, he also rigged up a pump for his mom so she'd have water. | 8 AC
    And the first thing he did with his salary was get his dad a brand new bike. | 12 AC
  anomic: |
    It was very dry, and that killed the, what they grow to eat. | 1 AC
    And the boy couldn't go to school anymore. | 2 AC
    So he got a book from the, the, oh, I go there every week. | 3 +++.
    And he took his father's thing apart. | 4 ++.
    And he built a, it's tall, and the wind makes it go around. | 5 AC
    And everybody laughed. | 6 ++.
    But then the light came on. | 7 .++
    And he made another, a different thing, for his mother. | 8 ++.+
    And then, um, I lost it. Hang on.
    Some people he didn't know paid for his schooling. | 10 AC
    And he became a, an architect, is that it? | 11 ++-
  broca: |
    No rain. Corn, uh, dead. | 1 AC
    Boy, uh, school, no more. | 2 AC
    Book. Li-berry. | 3 ..++
    Uh, bike.
    Boy make, uh, win-mill. | 5 AC
    People laugh. Ha ha. | 6 ++.
    But, uh, light! Light on! | 7 .++
    Pump. Mama. | 8 ..++
    Uh, money, money.
    Now, engine, uh, engineer. | 11 ..+
    Daddy, new car. No. Car. Ugh. | 12 ..+-
  wernicke: |
    Well they had the flood and it ruined all their crops. | 1 -++
    And the young one he had to leave the stool. | 2 ++-
    But he was a smart one, he was always into the this and the that.
    He borrowed a blenter from the library and he looked at it all over. | 3 ++-+
    And he built a windmill, a windle, a wendor. | 5 ++-
    And all the people there were laughing at her. | 6 ++-
    And it went and went and it was just as bright as you please.
    And a porter wrote all about him in the paper. | 9 -++
    I get the paper but I don't do it so much now.
    And he gave his father a new bicycle, and wasn't that nice. | 12 AC
