concepts:
  - Wash the vegetables.
  - Peel the potatoes.
  - Chop the onions.
  - Melt butter in a pot.
  - Fry the onions.
  - Add the potatoes.
  - Pour in the stock.
  - Cover the pot.
  - Add salt.
  - Serve the soup in bowls.
retellings:
  healthy: |
    First you give all your veggies a good rinse. | 1 AC
    You take the skins off the potatoes and you dice up an onion or two. | 2 AC 3 AC
    Then get some butter melting in a big saucepan, and sauté the onions in that. | 4 AC 5 AC
    In go the potatoes, and then the broth. | 6 AC 7 AC
    Put the lid on and leave it half an hour. | 8 AC
    My mother always put a bay leaf in, but I don't bother.
    And then you ladle it into bowls. | 10 AC
  anomic: |
    You wash the, all the stuff. | 1 AI
    And you peel the, um, the spuds. | 2 AC
    And you cut up the ones that make you cry. | 3 AC
    And you melt some, some of that. | 4 AI
    And you cook the onions. | 5 AC
    And you pour it in. | 7 AI
    And you put in salt. | 9 AC
    And then you eat.
  broca: |
    Wash. | 1 AI
    Potato, uh, peel. | 2 AC
    Onion.
    Butter, pot. | 4 AI
    Fry, fry. | 5 AI
    Uh, lid on. | 8 AC
    Salt.
    Soup, bowl. | 10 AI
    Mmm.
  wernicke: |
    You have to wash the dishes first of all. | 1 IC
    And you peel your tomatoes. | 2 IC
    And you're chopping the unyuns up. | 3 AC
    And you freeze the butter in a pot. | 4 IC
    And it gets to going the way it goes, and you let it.
    And you pour in the gribbin. | 7 IC
    And add sugar. | 9 IC
    And you serve the soup in boats. | 10 IC
    We had it every day, we had to.
