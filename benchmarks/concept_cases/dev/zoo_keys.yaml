concepts:
  - The zookeeper / the keeper / the man | fed / gave food to | the monkeys
  - A monkey | stole / took / grabbed | the keys
  - The zookeeper / the keeper / the man | went / walked | home
  - The monkey | unlocked / opened | his cage
  - The monkey | freed / let out | the elephant
  - The monkey | freed / let out | the giraffe
  - The animals / they | followed | the zookeeper / the man
  - The animals / they | lay down / slept | in the bedroom
  - The wife / the woman | turned on / switched on | the light / the lamp
  - The wife / the woman | screamed / yelled
  - The wife / the woman | led / took / walked | the animals | back to the zoo
retellings:
  healthy: |
    it's closing time and the keeper's giving the monkeys their supper | 1 AC
    and one of them lifts the keys right off his belt | 2 AC
    he heads home none the wiser | 3 AC
    the monkey lets himself out of his cage and then he releases the elephant and the giraffe | 4 AC 5 AC 6 AC
    and they all trail along behind the keeper and curl up in his bedroom | 7 AC 8 AC
    his wife hears something and flips on the light and lets out a shriek | 9 AC 10 AC
    and then she marches the whole lot of them back to the zoo | 11 AC
  anomic: |
    the man at the zoo is feeding the um the monkeys | 1 AC
    and the monkey took his his for the lock | 2 ++.
    and he opened the cage | 4 AC
    and he let out the big one with the trunk | 5 AC
    and he let out the other one | 6 ++.
    and they followed the man | 7 AC
    and the wife turned on the the thing | 9 ++.
    and she screamed | 10 AC
    and she took them back | 11 AC
  broca: |
    zoo
    man feed | 1 ++.
    monkey uh keys | 2 +.+
    open cage | 4 .++
    elephant out | 5 .++
    uh follow follow | 7 .+.
    bedroom sleep | 8 .++
    light on | 9 .++
    aah
    back zoo | 11 ...+
  wernicke: |
    the zookeeper he was feeding the donkeys there | 1 ++-
    and the monkey stole the cheese right off of him | 2 ++-
    and he went on home like nothing | 3 AC
    and the monkey locked his cage | 4 +-+
    and he gets this one and he gets that one
    and the monkey freed the ephalant | 5 AC
    and the animals all lay down in the kitchen | 8 ++-
    and the wife turned on the radio | 9 ++-
    and I'd have done the same thing believe me
    and he led the animals back to the zoo | 11 -+++
