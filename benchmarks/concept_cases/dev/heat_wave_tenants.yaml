concepts:
  - A heat wave | hit | the city
  - Omar | delivered | mail
  - Omar | noticed | a full mailbox
  - Omar | knocked | on Mrs. Bell's door
  - Nobody | answered
  - The janitor | unlocked / opened | the door
  - Mrs. Bell | was lying | on the floor
  - Omar | cooled | her | with wet towels
  - The janitor | called | an ambulance
  - The tenants | bought | an air conditioner | for Mrs. Bell
  - Mrs. Bell | makes | lemonade | for Omar
retellings:
  healthy: |
    The city was in the middle of a terrible heat wave, over a hundred for days. | 1 AC
    And Omar's out delivering the mail, and he sees that one box is stuffed full. | 2 AC 3 AC
    It belongs to an older lady, Mrs. Bell.
    So he goes up and bangs on her door, and there's no answer. | 4 AC 5 AC
    He gets the super, who lets them in with his key, and there she is collapsed on the kitchen floor. | 6 AC 7 AC
    Omar puts wet towels on her to bring her temperature down while the super phones for an ambulance. | 8 AC 9 AC
    She pulls through, and everyone in the building chips in and gets her an AC unit. | 10 AC
    And now she fixes him a glass of lemonade every day. | 11 AC
  anomic: |
    It was very hot in the city, for a long time, a hot spell. | 1 AC
    And this man brings the, the letters. | 2 AC
    And he saw that her, um, her thing was full. | 3 ++.
    So he knocked. | 4 ++.
    And nobody came to the door. | 5 AC
    And the, the one who fixes things in the building, he opened it. | 6 AC
    And she was lying on the, on the ceiling. No. On the floor. | 7 AC
    And he cooled her off with some wet, um, blankets. | 8 +++-
    And somebody called the, the, with the lights, takes you to the hospital. | 9 .++
    And they got her a fan. | 10 .+-+
    That was nice of them.
  broca: |
    Hot. Hot, hot. Whew.
    Omar, uh, mail. | 2 +.+
    Knock, knock. | 4 .+.
    No answer. | 5 AC
    Key. Open. | 6 .+.
    Lady, uh, floor. | 7 +.+
    Towel, wet. Cool. | 8 .+.+
    Am, ambulance.
    Me too. Stroke. Floor.
    Uh, lemonade. Lady make. | 11 +++.
  wernicke: |
    They were having a heat wave all over the city, you could hardly stand up to it. | 1 AC
    And Omar he delivers the milk, every day to every one of them. | 2 ++-
    And he noticed the mailbox was empty, all crammed in. | 3 ++-
    So he's knocking on her prindle, hello, hello. | 4 ++-
    And the dentist unlocked the door for him. | 6 -++
    And he was lying on the floor, the poor old lady. | 7 -++
    And they did what they do with the ones they had, and that brought it around.
    And the tenants bought her an air commissioner. | 10 ++-+
    And she makes lemolade for him, and he drinks it right down to the ground. | 11 AC
