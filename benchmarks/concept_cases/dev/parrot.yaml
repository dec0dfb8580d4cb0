concepts:
  - An old woman | kept | a parrot
  - The parrot | copied | her voice
  - The woman | went | to church
  - Two burglars | opened | the back door
  - The burglars | put | the silver | in a sack
  - The parrot | shouted | at the burglars
  - The burglars | were frightened
  - The burglars | dropped | the sack
  - The burglars | jumped | over the fence
  - The woman | came | home
  - The woman | found | the sack
  - The woman | gave | the parrot | a biscuit
retellings:
  healthy: |
    So there's this old lady with a pet parrot, and the bird can imitate her voice perfectly. | 1 AC 2 AC
    Sunday morning she's off to church, and a couple of crooks force the back door. | 3 AC 4 AC
    They're stuffing her silverware into a bag when the parrot starts yelling at them. | 5 AC 6 AC
    Scares them half to death. | 7 AC
    They let go of the bag and hop the fence. | 8 AC 9 AC
    When she gets home she sees the bag on the floor and figures it out. | 10 AC 11 AC
    So the parrot gets a cracker from her. | 12 AC
  anomic: |
    The lady has a bird, a, a talking bird. | 1 AC
    She went to the, um, on Sunday, you know. | 3 ++.
    And two men came in the back door. | 4 AC
    And they put the things in a bag. | 5 ++.+
    And the bird yelled. | 6 ++.
    And they were scared. | 7 AC
    And they jumped over the, the wall. | 9 AC
    And she came home. | 10 AC
    And she gave him a, a, something to eat. | 12 +++.
  broca: |
    Lady, uh, parrot. | 1 +.+
    Talk, talk.
    Lady go church. | 3 AC
    Uh, bad men. Two. Door. | 4 +.+
    Silver, bag. | 5 ..++
    Parrot, uh, yell. | 6 ++.
    Scared. | 7 .+
    Run. Fence. | 9 ..+
    Home. Oh!
    Cookie, bird. | 12 ..++
  wernicke: |
    This old man had a parrot, had it for years. | 1 -++
    And it would do just like the other one did.
    And the woman went to school that morning. | 3 ++-
    And these two burglars they opened up the back drawer. | 4 ++-
    And they're putting the silver in the sack, one after the other. | 5 AC
    And the carrot shouted at them, get out of there. | 6 -++
    And the burglars were all flommed. | 7 +-
    And they crawled under the fence. | 9 +--
    And she had it all to do over again.
    And the parrot gave the woman a biscuit. | 12 -+-+
