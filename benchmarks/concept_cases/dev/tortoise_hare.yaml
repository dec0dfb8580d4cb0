concepts:
  - The hare | mocked | the tortoise
  - The tortoise | challenged | the hare | to a race
  - The fox | started | the race
  - The hare | ran | far ahead
  - The hare | ate | some carrots
  - The hare | fell asleep | under a tree
  - The tortoise | kept walking
  - The tortoise | passed | the hare
  - The hare | woke up
  - The hare | ran | to the finish line
  - The tortoise | won | the race
  - The animals | cheered
retellings:
  healthy: |
    The hare's always making fun of the tortoise for being slow. | 1 AC
    So the tortoise says, fine, I'll race you. | 2 AC
    Off they go, and the hare shoots way out in front. | 4 AC
    He's so far ahead that he stops to munch on some carrots and then takes a nap under a tree. | 5 AC 6 AC
    The tortoise just plods along and goes right by him. | 7 AC 8 AC
    By the time the hare wakes up and sprints for the finish, it's too late. | 9 AC 10 AC
    The tortoise comes in first and all the animals are cheering. | 11 AC 12 AC
  anomic: |
    The rabbit and the, the slow one, the turtle.
    The rabbit laughed at the turtle. | 1 AC
    And they had a race.
    And the rabbit ran way ahead. | 4 AC
    And he ate some, some orange, um, things. | 5 ++.
    And he went to sleep. | 6 ++.
    And the turtle kept on going. | 7 AC
    And then the rabbit woke up. | 9 AC
    But the turtle won. | 11 ++.
  broca: |
    Rabbit, turtle. Race.
    Fox, uh, go! | 3 ++.
    Rabbit fast, fast. | 4 ++.
    Uh, sleep. Tree. | 6 .++
    Turtle, uh, walk, walk, walk. | 7 AC
    Wake up. | 9 .+
    Oh no.
    Turtle win. | 11 ++.
    Yay.
  wernicke: |
    Well the one was teasing the other one, you know how they get. | 1 .+.
    And the wolf started the race for them. | 3 -++
    And the hare he ran way ahead of the whole outfit. | 4 AC
    And he ate some potatoes there. | 5 ++-
    And the tortoise fell asleep under a tree. | 6 -++
    And it's a good long while, a good long while it was.
    And the tortle passed the hare. | 8 AC
    And the hare won the race, yes he did. | 11 -++
    And all the animals were sprocking. | 12 +-
