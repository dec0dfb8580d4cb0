concepts:
  - Four girls | trained | for the relay
  - The fastest runner | sprained / twisted | her ankle
  - The coach | chose | Keisha
  - Keisha | dropped | the baton | in practice
  - Keisha | practiced | with a rolling pin
  - Her brother | timed | her
  - The team | fell behind | in the final
  - The leading runner | dropped | the baton
  - Keisha | passed | two runners
  - The team | won | the silver medal
  - Keisha | gave | her medal | to the injured girl
retellings:
  healthy: |
    Four high school girls have been training all season for the relay. | 1 AC
    And right before the championship their best sprinter turns her ankle. | 2 AC
    So the coach picks Keisha to fill in. | 3 AC
    Trouble is, at practice she keeps fumbling the baton. | 4 AC
    So every night she's out in the yard doing handoffs with her mother's rolling pin, with her brother on the stopwatch. | 5 AC 6 AC
    In the final they're trailing badly, but then the girl out in front drops her baton. | 7 AC 8 AC
    Keisha overtakes two people and they take silver. | 9 AC 10 AC
    And she hangs her medal around the neck of the girl who got hurt. | 11 AC
  anomic: |
    There were four girls getting ready for the, the race where you hand it to the next one. | 1 AC
    And the fast one hurt her, um, her wrist. | 2 ++-
    So the coach picked this other girl, Keisha. | 3 AC
    And she dropped the, the stick. | 4 +++.
    So she practiced with a, from the kitchen, you roll out the pie with it. | 5 AC
    And her brother was there.
    And then in the big race the one who was winning dropped it. | 8 AC
    And she passed some of them. | 9 ++.
    And they won the, um, not the gold. The second one. | 10 AC
    And she gave her thing to the girl with the bad foot. | 11 ++.+
  broca: |
    Girls. Four. Relay. | 1 +.+
    Ankle, uh, twist. Ow. | 2 .++
    Coach, uh, Keisha. You. | 3 +.+
    Drop. Drop. Oh no. | 4 .+..
    Home, uh, practice, practice. | 5 .+.
    Race. Go, go.
    Pass. One, two. | 9 .++
    Win, uh, gold. | 10 .+-
    Give medal. Friend, ankle. | 11 .+++
  wernicke: |
    These four girls were training for the railway, they go around as hard as they can. | 1 ++-
    And the fastest one sprained her uncle. | 2 ++-
    So the coach chose Keisha, you're the one for it, he says. | 3 AC
    And he dropped the bacon in practice, over and over. | 4 -+-+
    And she was practicing with a safety pin at home. | 5 ++-
    And it's just a matter of getting it to where it's supposed to be got.
    And she plassed two runners, whoosh. | 9 AC
    And the team won the silver mendicle. | 10 ++-
    And everybody was as proud as they could be about the whole situation.
