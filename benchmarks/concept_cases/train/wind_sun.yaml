concepts:
  - The wind and the sun argued.
  - A traveler walked along the road.
  - The traveler wore a coat.
  - The wind blew hard.
  - The traveler buttoned his coat.
  - The wind gave up.
  - The sun shone warmly.
  - The traveler began to sweat.
  - The traveler took off his coat.
  - The sun won the contest.
retellings:
  healthy: |
    the sun and the north wind are having a quarrel about who's stronger | 1 AC
    and along the road comes a man in an overcoat | 2 AC 3 AC
    the wind goes first and blasts him with all its might | 4 AC
    but he only does the coat up tighter | 5 AC
    so the wind quits | 6 AC
    then the sun beams down nice and warm and he gets all hot and sweaty and peels it off | 7 AC 8 AC 9 AC
    so the sun's the winner | 10 AC
  anomic: |
    the wind and the other one were fighting | 1 AI
    and a man was walking | 2 AI
    and he had a a jacket on | 3 AC
    and it blew and blew real hard | 4 AC
    and he held on to it
    and the sun came out and it was warm | 7 AC
    and he took off his um his thing | 9 AI
    and the sun won | 10 AI
  broca: |
    wind sun fight | 1 AC
    man coat | 3 AI
    blow blow | 4 AI
    cold
    sun shine | 7 AI
    sweat | 8 AI
    coat off | 9 AI
  wernicke: |
    the wind and the moon they argued | 1 IC
    and a traveler walked along the road | 2 AC
    and he wore a goat | 3 IC
    and it's one way and then it's the other way with the weather
    and he unbuttoned his coat | 5 IC
    and the sun shone warmly | 7 AC
    and he took off his shoes | 9 IC
    and the wind won the contest | 10 IC
