concepts:
  - A poor man | found | a crane | in a trap
  - The man | freed / released | the crane
  - A young woman | knocked | at his door
  - The man | married | the woman
  - The wife | wove | beautiful cloth
  - The man | sold | the cloth | at the market
  - The man | demanded | more cloth
  - The wife | grew | thin
  - The man | peeked | into her room
  - The crane | was pulling out | her feathers
  - The crane | flew away | over the mountains
retellings:
  healthy: |
    It's a Japanese story, I believe.
    A poor farmer comes across a crane caught in a snare, and he lets it go. | 1 AC 2 AC
    That night there's a knock at the door and it's a young woman, and before long they're married. | 3 AC 4 AC
    She weaves this gorgeous silk, always with the door shut, and he gets a fortune selling it. | 5 AC 6 +++.
    And he gets greedy and keeps pushing her for more of it, and she's wasting away. | 7 AC 8 AC
    Finally he sneaks a look into her room, and there's the crane at the loom, plucking out her own feathers. | 9 AC 10 AC
    And once he's seen her she can't stay, so she flies off. | 11 ++.
  anomic: |
    A man found a, a big bird, a goose, in a trap. | 1 ++-+
    And he let it go. | 2 AC
    And a lady came and she, um, on the door, knocked. | 3 AC
    And they had a, they got married. | 4 AC
    And she made this lovely, um, stuff. | 5 ++.
    And he sold it at the, where they have all the stalls. | 6 AC
    And she got very, not fat, the other way. | 8 AC
    And he looked in. | 9 ++.
    And it was her all along, she was the bird.
    And she flew away over the, the, oh, dear. | 11 ++.
  broca: |
    Man find, uh, crane. Trap. | 1 AC
    Let go. | 2 .+.
    Night. Snow.
    Woman, uh, knock knock. | 3 ++.
    Marry. | 4 .+.
    Wife, uh, cloth. Beautiful. | 5 +.+
    Sell. Money, money. | 6 .+..
    Man want more. More cloth. | 7 AC
    Peek. | 9 .+.
    Oh! Bird!
    Pull, uh, hair. No. Feather. | 10 .++
    Bye bye.
  wernicke: |
    This poor man found a train in a trap, and it was hurting something awful. | 1 ++-+
    So he undid all of that and he freed it. | 2 AC
    And a young woman was knocking on his head at all hours. | 3 ++-
    And they went along together like you do, with the one and the other one.
    And the wife was weaving the most beautiful sloam. | 5 ++-
    And he bought the cloth at the market. | 6 +-++
    And she got fatter and fatter, it was a shame to see it. | 8 ++-
    And he peeked in her room, which I never would. | 9 AC
    And the crane swam away over the mountains, and good luck to her. | 11 +-+
