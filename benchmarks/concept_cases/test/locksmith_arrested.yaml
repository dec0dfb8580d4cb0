concepts:
  - A widow | lost | her keys
  - The widow | phoned | a locksmith
  - The locksmith | arrived | after dark
  - The widow | waited | in a cafe
  - The locksmith | drilled | the lock
  - A neighbor | phoned | the police
  - An officer | handcuffed / arrested | the locksmith
  - The widow | explained | the mistake
  - The officer | dropped | the handcuff key | down a drain
  - The locksmith | opened | the handcuffs | with a hairpin
  - The neighbor | paid | the bill
retellings:
  healthy: |
    So this woman, she's a widow, gets home and can't find her keys anywhere, and she calls a locksmith. | 1 AC 2 AC
    It's already dark by the time he shows up. | 3 AC
    It's cold out, so she goes and sits in the coffee shop until he's done. | 4 AC
    Well, the guy next door sees a stranger drilling out the lock and dials nine one one. | 5 AC 6 AC
    And a cop comes and slaps the cuffs on the poor man. | 7 AC
    She comes running back and tells him it's all a misunderstanding. | 8 AC
    But then the cop fumbles the little key, and down the storm drain it goes. | 9 AC
    So the locksmith has to pick the cuffs himself, with one of her bobby pins. | 10 AC
    And the neighbor felt so bad he picked up the tab. | 11 AC
  anomic: |
    This lady, her husband's passed, and she lost her, um, what you open the door with. | 1 AC
    So she called the, the man, oh, he does the locks. | 2 AC
    And he came. | 3 ++.
    And she went and waited in the, um, the place. | 4 ++.
    And he's doing the, with the thing, I have one in my garage.
    And the one next door called the fire, no, the police. | 6 AC
    And the policeman arrested him. | 7 AC
    And then the policeman dropped the key down the, down the sink. | 9 +++-
    So the lock man got them open, the cuffs, with a, it's a little, oh, shoot. | 10 +++.
    And that's about it.
  broca: |
    Lady, uh, keys. Lost. | 1 AC
    Call, uh, lock, locksmith. | 2 .++
    Night.
    Drill, drill the lock. | 5 .++
    Neighbor, uh, uh, police. | 6 +.+
    Cop arrest him. | 7 AC
    No, no, no!
    Key, uh, drop. Drain. | 9 .+++
    Oh boy.
    Open, uh, hair, hairpin. | 10 .+.+
    Neighbor pay. | 11 ++.
  wernicke: |
    Well she's a widow woman and she lost her cheese, couldn't find them anyplace. | 1 ++-
    So she calls up the blacksmith, and he's a very good one, they all are. | 2 ++-
    And he gets there first thing in the morning. | 3 ++-
    And he's drilling on the lock and going around and around with it. | 5 AC
    And somebody has to say something about it, naturally, I would too.
    So the officer he arrested the sornickle. | 7 ++-
    And she explained the whole mistake, the this and the that of it. | 8 AC
    And then the widow dropped the key right down the drain. | 9 -+++
    And it all came out the way it comes out.
    And the neighbor paid the pill. | 11 ++-
