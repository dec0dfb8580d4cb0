concepts:
  - Mr. Lund hung a feeder in a tree.
  - A squirrel stole the seeds.
  - Mr. Lund put the feeder on a pole.
  - The squirrel climbed the pole.
  - Mr. Lund greased the pole.
  - The squirrel slid down.
  - The squirrel jumped from the roof.
  - The feeder crashed to the ground.
  - Mr. Lund gave up.
  - Mr. Lund built a table for the squirrel.
retellings:
  healthy: |
    a man puts up a bird feeder on a branch and a squirrel makes off with all the birdseed | 1 AC 2 AC
    so he mounts it on a post and the squirrel just shinnies up it | 3 AC 4 AC
    he smears the post with vaseline and down the little guy slips | 5 AC 6 AC
    next thing it takes a flying leap off the roof | 7 AC
    and the whole feeder comes smashing down | 8 AC
    so he throws in the towel and makes the squirrel its own little picnic table | 9 AC 10 AC
  anomic: |
    he hung the thing for the birds in a tree | 1 AC
    and the one with the bushy tail took the food | 2 AC
    and he put it on a um a long | 3 AI
    and it climbed up | 4 AI
    and he put some stuff on the pole | 5 AI
    and it jumped | 7 AI
    and it fell on the ground the feeder | 8 AC
    and he built something for it | 10 AI
  broca: |
    bird
    squirrel uh steal | 2 AI
    pole
    climb climb | 4 AI
    grease pole | 5 AI
    slide down | 6 AI
    roof jump | 7 AI
    man give up | 9 AC
    table
  wernicke: |
    he hung a feeder in the garage | 1 IC
    and a rabbit stole the seeds | 2 IC
    and they'll get it if they want it they always do
    and the squirrel climbed the pole | 4 AC
    and she greased the pole | 5 IC
    and the squirrel slid up | 6 IC
    and it jumped from the roof | 7 AC
    and he built a stable for the squirrel | 10 IC
