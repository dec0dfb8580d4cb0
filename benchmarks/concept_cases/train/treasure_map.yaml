concepts:
  - Two children | found | a map | in a bottle
  - The children | rowed | to an island
  - The children | dug | under a palm tree
  - The children | found | an old shoe
  - The girl | turned | the map | around
  - The children | dug | near a rock
  - The children | found | a chest
  - The boy | opened | the chest
  - The chest | was full | of books
  - The children | read | the books | on the beach
retellings:
  healthy: |
    a couple of kids discover a map inside a bottle and take a rowboat out to the island | 1 AC 2 AC
    they dig under a palm and all they come up with is an old shoe | 3 AC 4 AC
    then the girl realizes it's upside down and flips the map over | 5 AC
    so this time they dig by a big rock and they hit a treasure chest | 6 AC 7 AC
    the boy pries it open and it's nothing but books | 8 AC 9 AC
    so they sit on the sand reading them | 10 AC
  anomic: |
    the kids found a a paper with the X | 1 +++.
    and they went to the island | 2 AC
    and they dug | 3 ++.
    and they found a um for your foot | 4 AC
    there's a rock and a palm tree
    and they found a box | 7 AC
    and he opened it | 8 AC
    and it was full of um oh you know | 9 ++.
    and they read them | 10 +++.
  broca: |
    boy girl
    map uh bottle | 1 ..++
    boat island | 2 ..+
    dig dig tree | 3 .++
    shoe no good
    dig rock | 6 .++
    chest
    open | 8 .+.
    books ha
    read beach | 10 .+.+
  wernicke: |
    these two children found a mop in a bottle | 1 ++-+
    and they flew to an island | 2 +-+
    and they're at it and at it and nothing doing
    and they found an old shoe | 4 AC
    and the boy turned the map around | 5 -+++
    and they dug near a river | 6 ++-
    and they found a great big chust | 7 AC
    and the chest was full of bricks | 9 ++-
    I always wanted to find something like that
transcripts:
  - |
    There were two dogs and they found a map. | 1 -++.
    Swim, uh, island. | 2 .-+
    Found hat. | 4 .+-
    Dig near rock. | 6 .++
    She opened, um. | 8 -+.
    They liked it, they liked them all.
    Read newspaper. | 10 .+-.
  - |
    The kids dig. | 3 ++.
    Then they find a shoe. | 4 AC
    The girl turns the map over. | 5 AC
    And they dig. | 6 ++.
    And they find something. | 7 ++.
utterances:
  - [5, "..++", "Map around."]
