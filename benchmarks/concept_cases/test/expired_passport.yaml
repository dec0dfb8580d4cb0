concepts:
  - Howard and Jean | booked | a trip to Portugal
  - They | took | a taxi | to the airport
  - The clerk | checked | their passports
  - Howard's passport | had expired / was out of date
  - Jean | flew | alone
  - Howard | took | a bus | to the passport office
  - Howard | waited | for six hours
  - Howard | got | a new passport
  - Jean | toured | Lisbon | with two nuns
  - Howard | arrived | on Thursday
  - Howard | gave | Jean | roses
  - Jean | keeps | the passports | in her purse
retellings:
  healthy: |
    So there's this couple, Howard and Jean, and for their anniversary they've booked themselves a vacation in Portugal. | 1 AC
    They get a cab out to the airport, all excited. | 2 AC
    And the agent at the desk looks over their passports and says, sir, yours ran out in March. | 3 AC 4 AC
    Which is my nightmare, by the way.
    Well, Jean's not about to waste her ticket, so she gets on the plane without him. | 5 AC
    He has to ride the bus downtown to the passport office, and he sits there six hours before they finally issue him a new one. | 6 AC 7 AC 8 AC
    Meanwhile she's seeing all the sights of Lisbon with a couple of nuns she met. | 9 AC
    He turns up a few days late with a bunch of roses for her. | 10 ++. 11 AC
    And ever since, she's the one who holds on to the passports. | 12 +++.
  anomic: |
    Howard and his wife, they signed up for a trip to, oh, it's next to Spain. Portugal. | 1 AC
    And they took the, the yellow car that you pay, out to the airport. | 2 AC
    And the lady at the counter looked at their, um, their things. | 3 ++.
    And his passport was too old, it was no good anymore. | 4 AC
    So the wife went on the plane by herself. | 5 AC
    And he took a train, no, a bus, to the, the place. | 6 +++.
    And he waited and waited, I forget how many. | 7 ++.
    And he got a new one. | 8 AC
    And he brought her some, um, they have thorns, they're red, you give them on Valentine's. | 11 AC
    That's about all I can get.
  broca: |
    Man, wife. Uh, Por, Portugal.
    Taxi, uh, airport. | 2 ..++
    Passport, uh, expire. Him. Oh no. | 4 AC
    Wife fly. Bye bye. | 5 ++.
    Uh, wait. Wait. Four, five, six hour. | 7 .++
    New passport. Yes. | 8 ..+
    Wife, uh, two nun, walk around, look, look. | 9 ++.+
    Tuesday, uh, man come. | 10 ++-
    Roses.
    Happy.
  wernicke: |
    Well these two, Howard and Jean, they booked a trip to Pennsylvania, and they were all set up for it. | 1 ++-
    And they took a tractor to the airport the way you usually do. | 2 ++-+
    And the clerk is checking their fandles, one for him and one for her. | 3 ++-
    And he says no, no, that's not the one we were having about, not this year.
    So Jean flew all alone, and I don't blame her. | 5 AC
    And Howard waited for six years in there. | 7 ++-
    And they gave him a brand new postcard with his face on it. | 8 ++-
    And it all came around to the other side of it.
    And he gave Jean the rozzes, beautiful rozzes. | 11 AC
    And now he keeps the passports in his shoe, so there you are. | 12 -++-
