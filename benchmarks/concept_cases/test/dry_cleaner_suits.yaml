concepts:
  - A groom | took | his suit | to the dry cleaner
  - A magician | took | his suit | to the same shop
  - The clerk | swapped | the tickets
  - The groom | wore | the magician's suit | to the church
  - The groom | reached | for the ring
  - The groom | pulled out | a string of scarves
  - The bride | giggled / laughed
  - The magician | found | the ring | on stage
  - The magician | took | a taxi | to the church
  - The magician | pulled | the ring | from the bride's ear
  - The guests | clapped / applauded
  - The clerk | got | a slice of cake
retellings:
  healthy: |
    There's a guy about to get married, and he drops his suit off at the cleaner's. | 1 AC
    And a magician brings his in to the very same place. | 2 AC
    The girl at the counter gets the tickets mixed up. | 3 AC
    So the groom turns up at the church in the magician's suit. | 4 AC
    He goes into his pocket for the ring, and what he pulls out is scarf after scarf, all knotted together. | 5 AC 6 AC
    Luckily the bride just gets the giggles. | 7 AC
    Across town the magician discovers the ring in the middle of his act, up on stage, and he grabs a cab. | 8 AC 9 +++.
    And he makes a whole thing of it, produces the ring from behind her ear, and gets a big round of applause from the guests. | 10 AC 11 AC
  anomic: |
    The one getting married, he took his, um, jacket and pants to the cleaners. | 1 AC
    And the other one, that does the tricks, he took his there too. | 2 AC
    And they got, um, it was all wrong.
    So the groom wore the trick man's suit. | 4 +++.
    And he reached in for the, the, for her finger, the gold. | 5 AC
    And he pulled out all these, um, towels. | 6 ++-
    And the magic man found the ring. | 8 +++.
    And he took a bus, no, a taxi to the church. | 9 AC
    And he pulled the ring out of her, her nose. | 10 +++-
    And everybody, um, with their hands, clapped. | 11 AC
    And there was cake.
  broca: |
    Groom, uh, suit. Cleaner. | 1 +.++
    Magic man, suit. Same. | 2 +.++
    Ticket, uh, swap. | 3 .++
    Church.
    Ring? Ring? No.
    Pull, uh, scarf, scarf, scarf. | 6 .++
    Bride laugh. | 7 AC
    Taxi. Fast.
    Ring, uh, ear. | 10 ..++
    Clap. | 11 .+
  wernicke: |
    The groom he took his soup to the dry cleaner, to get it all nice. | 1 ++-+
    And the musician took his suit to the same shop. | 2 -+++
    And the clerk she swapped around the tickles, the tickets. | 3 AC
    And there he is, standing up in front of God and everybody.
    And he's pulling out the farnels, long long ones, red and all. | 6 ++-
    And the bride, he's laughing, the bride is. | 7 AC
    And the magician lost the ring on the stage. | 8 +-++
    And he took an airplane to the church. | 9 ++-+
    And it was just so, and they did what they do.
    And the clerk got a slice of ham out of it. | 12 ++-
