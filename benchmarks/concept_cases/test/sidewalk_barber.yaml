concepts:
  - Marcus | owns | a barbershop
  - Marcus | saw | a homeless man | outside the station
  - The man | needed | a job
  - Marcus | cut | the man's hair | for free
  - The man | cried | at the mirror
  - A hotel | hired | the man
  - Marcus | carries | a chair | to the park | every Sunday
  - The police | ordered | Marcus | to stop
  - The city | gave | Marcus | a permit / license
  - The man | gave | Marcus | silver scissors
  - Twenty barbers | have joined | Marcus
retellings:
  healthy: |
    Marcus has his own barbershop. | 1 AC
    And one day he notices this guy who's living on the street, out in front of the train station. | 2 AC
    They get talking, and the guy's desperate for work, but he looks a mess. | 3 AC
    So Marcus gives him a haircut, no charge. | 4 AC
    And when he looks in the mirror he just breaks down in tears. | 5 AC
    And he actually gets taken on by a hotel. | 6 AC
    So now Sundays Marcus lugs a chair down to the park and does anyone who wants it. | 7 AC
    At one point the cops told him to knock it off, but he got a permit from the city. | 8 AC 9 AC
    And there's about twenty other barbers doing it with him now. | 11 AC
  anomic: |
    He has a shop where you get your hair done, for men. | 1 AC
    And he saw a man who didn't have any, any place to live. | 2 +++.
    And he cut his hair and he didn't take any money. | 4 AC
    And the man cried. | 5 ++.
    And then a, a restaurant hired him. | 6 -++
    So now he takes his, um, his thing to the park. | 7 ++.+.
    And the, the ones in blue with the badge, they said you have to stop. | 8 AC
    But then they gave him a, oh, what's it called, a. | 9 .++.
    And the man came back and gave him some, snip snip, to cut with, silver ones. | 10 AC
    It's right on the tip of my tongue.
  broca: |
    Barber. Marcus.
    Man, uh, homeless. Station. | 2 ..++
    Need job. | 3 .++
    Cut hair. Free. | 4 .+++
    Mirror. Man cry. | 5 AC
    Hotel, uh, hire. | 6 ++.
    Monday, no, Sunday. Park. Chair. | 7 ..+++
    Police. Stop! Stop! | 8 +..+
    Okay now.
    Uh, scissor.
    Ten barber, uh, join. | 11 -+.
  wernicke: |
    He's got a butcher shop, this Marcus, and a good one too. | 1 ++-
    And he sees the homeless fellow outside of the stanchion there. | 2 +++-
    And he says come on, I'll do it for you, we'll get you all the way you were.
    And he cut the man's grass for free. | 4 ++-+
    And the man was crying in the window, looking at himself. | 5 ++-
    Every Sunday he's carrying the table to the park. | 7 ++-++
    And the police they told him to stop it, stop it right now. | 8 AC
    But you can't, you have to have the ones that go with it.
    So the city gave him a hermit. | 9 +++-
    And then he gave the man the silver scissors and that was the end. | 10 -+-+
