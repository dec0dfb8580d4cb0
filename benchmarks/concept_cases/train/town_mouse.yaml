concepts:
  - The town mouse | visited | the country mouse
  - The country mouse | served | beans
  - The town mouse | disliked / hated | the food
  - The town mouse | invited | his cousin / the country mouse | to the city
  - The mice | travelled / went | to the city
  - The mice | ate | cake
  - A cat | attacked / chased | the mice
  - The mice | hid | in a hole
  - The mice | ate | cheese
  - A dog | attacked / chased | the mice
  - The country mouse | went | home
retellings:
  healthy: |
    A mouse from the city goes to stay with his cousin out in the country. | 1 AC
    The country mouse puts out some beans for supper, and the city one turns up his nose at the meal. | 2 AC 3 AC
    He says to his cousin, come to the city with me, so off they both go to town. | 4 AC 5 AC
    They're tucking into a cake when a cat pounces on them, and they have to dive into a hole. | 6 AC 7 AC 8 AC
    Later they try the cheese, and this time a dog comes after them. | 9 AC 10 AC
    So the country mouse has had enough and heads back to the farm. | 11 AC
  anomic: |
    The town mouse came to see the other one. | 1 AC
    And the country one gave him some, um, some stuff. | 2 ++.
    And he didn't like it. | 3 AC
    So they went to the, the big place, the city. | 5 AC
    And they ate. | 6 ++.
    And a, it says meow, it chased them. | 7 AC
    And they hid. | 8 ++.
    And then another one came.
    And the country mouse went away. | 11 ++.
  broca: |
    Two mouse.
    Beans. Yuck.
    Go city. | 5 .++
    Eat cake. | 6 .++
    Cat! Cat chase. | 7 ++.
    Hide, uh, hole. | 8 .++
    Cheese.
    Dog chase mouse. | 10 AC
    Go home. | 11 .++
  wernicke: |
    The town rabbit he visited the country mouse. | 1 -++
    And the country mouse was serving steak. | 2 ++-
    And the town mouse loved the food. | 3 +-+
    And so they travelled to the sitty, the two of them. | 5 AC
    And the mice ate the candles. | 6 ++-
    And the mice attacked the cat. | 7 -+-
    And they hid in a gorm. | 8 ++-
    And it goes on like that for quite a while.
    And the town mouse went home. | 11 -++
