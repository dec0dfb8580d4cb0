concepts:
  - A farmer owned a goose.
  - The goose laid a golden egg.
  - The farmer sold the egg at the market.
  - The goose laid another egg the next morning.
  - The farmer bought a bigger house.
  - His wife wanted more gold.
  - The wife gave the farmer a knife.
  - The farmer killed the goose.
  - They found no gold inside.
  - They became poor again.
retellings:
  healthy: |
    There's a farmer who has a goose, and one day out comes an egg made of solid gold. | 1 AC 2 AI
    He takes it to market and gets a good price for it. | 3 AC
    And the following morning she lays a second one. | 4 AC
    Pretty soon he's moved them into a mansion.
    But his wife gets greedy, one egg a day isn't enough gold for her. | 6 AC
    So she hands him a knife and he slaughters the poor bird. | 7 AC 8 AC
    And of course they don't find a scrap of gold in there. | 9 AC
    And they end up as broke as they were before. | 10 AC
  anomic: |
    The farmer had a, it's like a duck but bigger. | 1 AC
    And it laid a, um, a gold one, an egg. | 2 AC
    And he sold it. | 3 AI
    And he bought a, a, oh, what is it. | 5 AI
    And the wife wanted more. | 6 AI
    She gave him something. | 7 AI
    And he killed it. | 8 AC
    And there was nothing.
    And that's a lesson for you.
  broca: |
    Farmer, uh, goose. | 1 AI
    Gold egg. Lay gold egg. | 2 AI
    Sell, uh, market. | 3 AI
    Money, money.
    Buy house. Big. | 5 AI
    Wife want more, more gold. | 6 AC
    Knife.
    Kill. | 8 AI
    No gold. | 9 AI
    Poor. Poor again. | 10 AI
  wernicke: |
    The farmer he owned a goat, a real nice one. | 1 IC
    And the goose it laid a golden leg, egg. | 2 AC
    And he sold the egg at the church. | 3 IC
    And he went and bought a bigger horse. | 5 IC
    And you can never tell with these things what they'll be.
    And the husband wanted more gold. | 6 IC
    And she gave the farmer a spoon. | 7 IC
    And the farmer he vorned the goose. | 8 IC
    And they found all kinds of gold inside. | 9 IC
    And they became rich again. | 10 IC
