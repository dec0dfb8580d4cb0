concepts:
  - Agnes | sang | in the church choir
  - Agnes | had | a stroke
  - Agnes | could not speak
  - A therapist | played | an old hymn
  - Agnes | sang | every word
  - Her husband | wept
  - Agnes | practiced | for a year
  - The choir | visited | Agnes | at home
  - Agnes | sang | a solo | at Christmas
  - The audience | stood up
retellings:
  healthy: |
    Agnes had been a member of the choir at her church for years. | 1 AC
    Then she suffered a stroke, which left her without any speech. | 2 AC 3 AC
    One day her therapist put on a hymn from way back, and out came all the words, she sang the whole thing. | 4 AC 5 AC
    Her husband broke down in tears. | 6 AC
    She worked at it for twelve months. | 7 AC
    And at the Christmas service she did a solo and got a standing ovation. | 9 AC 10 AC
  anomic: |
    She sang at the, where you pray, with the group. | 1 AC
    And she had a, what I had. | 2 ++.
    And she couldn't talk. | 3 AC
    And the lady played a song. | 4 AC
    And she sang it all. | 5 AC
    And he cried. | 6 AC
    And they came to see her. | 8 +++.
    And she sang by herself at, um, the holiday. | 9 +++.
  broca: |
    Choir.
    Stroke. Me too. | 2 ..+
    No talk. | 3 .+
    Music. Sing, sing! | 5 .+.
    Husband cry. | 6 AC
    Practice, one year. | 7 .++
    Christmas, solo. | 9 ..++
    Clap.
  wernicke: |
    Agnes she danced in the church choir. | 1 +-+
    And she had a stroke, she did. | 2 AC
    And she couldn't walk. | 3 +-
    And they come in and they do this with you and that with you.
    And her brother wept. | 6 -+
    And she practiced for a week. | 7 ++-
    And the choir visited her at home. | 8 AC
    And she sang a solo at Easter. | 9 +++-
    And the ordience stood up. | 10 AC
