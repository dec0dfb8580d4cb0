concepts:
  - Carlos | flew | to Chicago
  - Carlos | picked up | the wrong suitcase
  - Carlos | took | a taxi | to the hotel
  - Carlos | opened | the suitcase
  - The suitcase | was full | of dresses
  - Carlos | called | the airline
  - A woman | called | Carlos
  - The woman | had | his suit
  - They | met | in a café
  - They | swapped | the suitcases
  - Carlos | invited | the woman | to dinner
  - They | got married | a year later
retellings:
  healthy: |
    Carlos catches a flight to Chicago for work, and at baggage claim he walks off with somebody else's bag. | 1 AC 2 AC
    He doesn't notice until he's at the hotel and unzips it, and it's nothing but dresses. | 4 AC 5 AC
    He rings the airline, who are no help at all. | 6 AC
    Then he gets a phone call from a woman who's ended up with his suit. | 7 AC 8 AC
    So they arrange to meet at a coffee shop and trade bags. | 9 AC 10 AC
    He asks her out to dinner, and twelve months on they tie the knot. | 11 AC 12 AC
  anomic: |
    He went on the plane to, um, that big city. | 1 ++.
    And he got the wrong one, the wrong, you put your clothes in it. | 2 AC
    And he took a cab. | 3 +++.
    And he opened it. | 4 AC
    And it was all ladies' things in there. | 5 ++.
    And he called the, the people. | 6 ++.
    And a lady called him. | 7 AC
    And they met somewhere. | 9 ++.
    And he asked her to go and eat in the evening. | 11 AC
    And they got married. | 12 ++.
  broca: |
    Man fly, uh, Chicago. | 1 AC
    Wrong bag. Wrong. | 2 ..+
    Taxi, hotel. | 3 ..++
    Open. Oh no. | 4 .+.
    Dress, dress, dress.
    Lady call. | 7 ++.
    Coffee. Meet. | 9 .++
    Uh, switch. | 10 .+.
    Married. | 12 .+.
  wernicke: |
    So Carlos he flew to China on the thing. | 1 ++-
    And he picked up the right suitcase. | 2 ++-
    And he took a bicycle to the hotel. | 3 ++-+
    And he closed the suitcase to see what's what. | 4 +-+
    And the suitcase was full of dretches. | 5 AC
    And he called the doctor about it. | 6 ++-
    And I said well that's the way they do it now.
    And they met in a prison. | 9 ++-
    And he invited the woman to the funeral. | 11 +++-
    And they got divorced a year later. | 12 +-+
