concepts:
  - Jamal | stuttered
  - His teacher | entered | Jamal | in a spelling contest
  - Jamal | studied | the dictionary
  - His sister | tested | Jamal | every evening
  - Jamal | won | the school contest
  - Jamal | traveled | to the capital
  - Jamal | froze | on the stage
  - His sister | waved | from the audience
  - Jamal | sang | the letters
  - Jamal | came | second
  - The town | gave | Jamal | a parade
retellings:
  healthy: |
    it's about a boy called jamal who has a stammer | 1 AC
    and his teacher signs him up for a spelling bee | 2 AC
    so he pores over the dictionary and his sister quizzes him night after night | 3 AC 4 AC
    he takes first place at his school | 5 AC
    and off he goes to the capital for the big one | 6 AC
    but once he's up on stage he can't get a word out | 7 AC
    then he sees his sister out in the crowd waving | 8 AC
    and he gets the idea to sing the letters instead | 9 AC
    he ends up runner up | 10 AC
  anomic: |
    the boy he had trouble talking like me he stuttered | 1 AC
    and the teacher put him in a um a thing | 2 +++.
    and he studied the big book with all the words | 3 AC
    and the sister helped
    and he won | 5 ++.
    and he went to the the place | 6 ++.
    and he sang them the letters | 9 AC
    and he didn't win but it was good
    and they gave him a um with the band and the marching a parade | 11 .+++
  broca: |
    boy stutter | 1 AC
    spell
    uh study study | 3 .+.
    sister uh test | 4 ++..
    win school | 5 .++
    stage uh freeze | 7 .++
    sister wave | 8 ++.
    sing | 9 .+.
    uh two number two | 10 ..+
    parade
  wernicke: |
    this jamal he was a limper he limped | 1 +-
    and his mother entered him in the spelling contest | 2 -+++
    and he studied the newspaper | 3 ++-
    and you have to know them all every one of them
    and he lost the school contest | 5 +-+
    and she traveled to the capital | 6 -++
    and he froze on the stage | 7 AC
    and he sang the numbers | 9 ++-
    and he came in first | 10 ++-
    and the town gave him a pralimer | 11 +++-
