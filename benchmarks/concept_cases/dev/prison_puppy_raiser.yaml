concepts:
  - Ray | went | to prison | for robbery
  - Ray | fought | with the guards
  - The warden | gave | Ray | a puppy
  - The puppy | slept | in his cell
  - Ray | trained | the dog | for two years
  - The dog | went | to a blind woman
  - Ray | missed | the dog
  - The woman | wrote | to the judge
  - Ray | was released / got out | early
  - The dog | recognized | Ray | at the gate
  - Ray | trains | guide dogs | for a living
retellings:
  healthy: |
    Ray was doing time for a robbery, and he was trouble, always getting into it with the guards. | 1 AC 2 AC
    And the warden, of all things, hands him a puppy. | 3 AC
    It's a program they have.
    It slept right there in the cell with him, and he spent two years training it. | 4 AC 5 AC
    Then it was placed with a woman who's blind, and he missed it terribly. | 6 AC 7 AC
    She was so grateful that she sent the judge a letter, and they let Ray out ahead of time. | 8 AC 9 AC
    And she's there at the gate, and the dog knows him instantly. | 10 AC
    And that's his job now, he trains seeing eye dogs. | 11 AC
  anomic: |
    Ray went to jail, because he, he did something. | 1 +++.
    And he was fighting all the time. | 2 ++.
    And the boss of the jail gave him a baby dog. | 3 AC
    And it slept in his, his, um. | 4 ++.
    And he taught it, sit and stay and all that, for two months. | 5 +++-
    And then it went to a lady who can't see. | 6 AC
    And she wrote to the lawyer, no, the, yeah, the lawyer. | 8 ++-
    And he got out. | 9 ++.
    And the dog remembered him. | 10 +++.
    I have a dog, she's a, oh, I can't say that either.
  broca: |
    Ray, jail. Rob bank. | 1 +.++
    Fight, fight. | 2 .+.
    Puppy. Aw.
    Sleep, uh, cell. | 4 .++
    Train dog. Two year. | 5 .+++
    Lady, blind. Dog go. | 6 AC
    Ray, uh, sad.
    Lady write. Judge. | 8 AC
    Out! Early. | 9 .++
    Gate. Dog, uh, know him. | 10 AC
    Good.
  wernicke: |
    He went to college for robbery, this one, and he was in there good. | 1 ++-+
    And he's fighting with the gardens all day. | 2 ++-
    So the warden gave him a kitten, here you take it. | 3 +++-
    And it was with him and he was with it and they had it all together.
    And he trained the dog for two years, up and down. | 5 AC
    And the dog went to a deaf woman. | 6 ++-
    And oh he missed that dog, I know I would. | 7 AC
    And she wrote to the fudge, the judge. | 8 AC
    And the dog he reckonized her right at the gate. | 10 ++-+
    And now he strebbles the guide dogs, that's his living. | 11 +-++
