concepts:
  - A flood | destroyed | the village school
  - Mr. Okafor | was | the only teacher
  - Mr. Okafor | saved | the books
  - The children | had | nowhere to learn
  - Mr. Okafor | borrowed | a boat
  - Mr. Okafor | turned | the boat | into a classroom
  - The boat | picked up | the children | each morning
  - A reporter | wrote | about the boat
  - People | sent | money
  - The village | built | a new school
  - Mr. Okafor | still teaches | on the boat
retellings:
  healthy: |
    There was a flood that wiped out the school in this little village. | 1 AC
    They only had the one teacher, Mr. Okafor, and he managed to rescue the books. | 2 AC 3 AC
    But the kids had no place to study. | 4 AC
    So he got a fisherman to lend him a boat and he converted it into a classroom. | 5 AC 6 AC
    It would go around every morning collecting the children. | 7 AC
    Some journalist did a story on it, and donations started pouring in. | 8 AC 9 .++
    So the village was able to put up a new school. | 10 AC
    But apparently he's teaching on that boat to this day. | 11 AC
  anomic: |
    There was a lot of water, a flood, and it ruined the school. | 1 AC
    And the teacher, I don't remember his name, he saved the, the things you read. | 3 AC
    And he got a boat. | 5 AC
    And he made it into a, a, for the kids. | 6 +++.
    And it picked them up. | 7 +++.
    And somebody wrote about it. | 8 .++
    And people sent, um, dollars. | 9 AC
    And they built a new one. | 10 AC
  broca: |
    Water. Big water. School, gone. | 1 +.+
    Teacher. One. | 2 ..+
    Books, uh, save. | 3 .++
    Boat.
    Boat, uh, classroom. | 6 ..++
    Kids, morning. | 7 ..++
    Newspaper.
    Money, send. | 9 .++
    New school. | 10 ..+
    Good man.
  wernicke: |
    It was a fire that destroyed the school, the whole school. | 1 -++
    And Mr. Okafor he was the only preacher they had. | 2 ++-
    And he saved the boots, as many as he could. | 3 ++-
    And what are you going to do, you've got to do something.
    So he borrowed a bus. | 5 ++-
    And he turned it into a clastroom. | 6 AC
    And they'd come and they'd go and they'd come again.
    And the people sent flowers from all over. | 9 ++-
    And the village blemmed a new school. | 10 +-+
    And he's still at it.
