concepts:
  - A poor man | begged | his rich brother | for food
  - The brother | gave | the man | a ham
  - The man | traded / swapped | the ham | for a magic mill
  - The mill | ground out | a feast
  - The man | became | rich
  - A sea captain | stole | the mill
  - The captain | asked | the mill | for salt
  - The captain | could not stop | the mill
  - Salt | filled | the ship
  - The ship | sank
  - The mill | still turns | on the sea floor
  - The sea | is | salty
retellings:
  healthy: |
    It's Christmas Eve and a poor man goes to ask his wealthy brother for something to eat, and the brother throws him a ham. | 1 AC 2 AC
    And on the way home he meets some dwarves and exchanges the ham for a magic hand mill. | 3 AC
    It churns out a whole banquet, anything you like, and pretty soon he's rolling in money. | 4 AC 5 AC
    Then a ship's captain makes off with it, and out at sea he tells it to make salt. | 6 AC 7 AC
    But he never learned how to shut it off. | 8 AC
    The salt piles up till the boat's full, and down she goes. | 9 AC 10 AC
    And the mill's still grinding away on the bottom, which is why seawater's salty. | 11 AC 12 AC
  anomic: |
    The poor one asked his brother for food. | 1 AC
    And the brother gave him a, it's meat, from a pig, you have it at Easter. | 2 AC
    And he traded it for a, a gadget. | 3 +++.
    And he got rich. | 5 AC
    And the man who runs the boat, he stole the, the grinder. | 6 AC
    And he asked it for sugar. No. Pepper. | 7 +++-
    And he couldn't stop it. | 8 AC
    And the stuff filled up the boat. | 9 .++
    And it went down. | 10 AC
    And that's why the ocean is, um, tastes like that. | 12 ++.
  broca: |
    Two brother. Rich, poor.
    Ham.
    Trade. Uh, mill. Magic. | 3 .+.+
    Food, food, food.
    Captain, uh, steal it. | 6 AC
    Salt, please. | 7 .+.+
    Stop! Stop! Can't stop. | 8 .+.
    Boat sink. | 10 AC
    Ocean, uh, salty. | 12 +.+
  wernicke: |
    The poor man was begging his rich mother for some food, just a little to get by. | 1 ++-+
    And she gave him a lamb. | 2 -++-
    And he traded the ham for a magic pill that does it all by itself. | 3 +++-
    And out it comes and out it comes, you never saw so much of it.
    And he got very rich. | 5 AC
    And the sea captain sold the mill in the night when they weren't looking. | 6 +-+
    And the captain couldn't start it, it just kept on. | 8 +-+
    And the salt filled up the whole shop. | 9 ++-
    And the ship blundled right under. | 10 +-
    And the sea is salty, you can taste it yourself. | 12 AC
