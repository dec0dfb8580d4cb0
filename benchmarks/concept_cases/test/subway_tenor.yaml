concepts:
  - Mateo | cleaned | subway stations | at night
  - Mateo | sang | opera | on the empty platform
  - A student | filmed | Mateo
  - Millions | watched | the video
  - A conductor | invited | Mateo | to an audition
  - Mateo | forgot | the words
  - The conductor | handed | Mateo | a mop
  - Mateo | sang | beautifully / perfectly
  - His coworkers | bought | a suit | for Mateo
  - Mateo | sang | at the opera house
  - His mother | sat | in the front row
  - Mateo | kept | his cleaning job
retellings:
  healthy: |
    Mateo's a night janitor in the subway. | 1 AC
    And when the platform was deserted he'd belt out arias. | 2 AC
    Some college kid recorded him on her phone, and it got millions of views. | 3 AC 4 AC
    So an orchestra conductor asks him to come try out. | 5 AC
    And he's so nervous his mind goes blank, he can't remember the lyrics. | 6 AC
    And the conductor, this is the best bit, gives him a mop to hold. | 7 AC
    And then he sings like an angel. | 8 AC
    The guys from work chipped in and got him a suit. | 9 AC
    And he performed at the opera house with his mom right there in the first row. | 10 AC 11 AC
  anomic: |
    He cleaned the, under the ground where the trains stop. | 1 +++.
    And he would sing there, the fancy kind, Italian, like Pavarotti. | 2 +++.
    And somebody took a movie of him. | 3 .++
    And a man with the, the stick, he leads the music, he asked him to come. | 5 +++.
    And he forgot the, um, the, well, like me. | 6 ++.
    So the man gave him a broom. | 7 +++-
    And then he sang just beautiful. | 8 AC
    And his friends at work bought him something to wear, a, jacket and pants. | 9 AC
    And his mother was sitting there. | 11 ++.
    And he still has his job, cleaning. | 12 AC
  broca: |
    Man clean. Subway. Night. | 1 AC
    Sing. Opera. Laaa. | 2 .++.
    Phone, uh, girl.
    Million watch. | 4 ++.
    Uh, try. Words, forget. | 6 .++
    Mop. Give mop. | 7 .+.+
    Oh, beautiful. Sing beautiful. | 8 .++
    Suit.
    Sister, front row. | 11 -.+
    Cry. Me, cry.
  wernicke: |
    He's cleaning the subway stations in the morning when there's nobody. | 1 +++-
    And he sings the opera all over the empty flatform. | 2 AC
    And a student filled him up with the little one they have. | 3 +-+
    And millions of them were watching the radio. | 4 ++-
    So come on down, he says, and we'll see what you have of it.
    And he forgot the birds, every one. | 6 ++-
    And the conductor handed him a map. | 7 +++-
    And then it was all right, it came right out of the top.
    And he sang at the White House. | 10 ++-
    And his mother sat in the front row with her pocketbook. | 11 AC
    But he quit his cleaning job, he likes it there. | 12 +-+
