concepts:
  - A boy watched the sheep on a hill.
  - The boy was bored.
  - The boy shouted that a wolf was coming.
  - The villagers ran up the hill.
  - The boy laughed at the villagers.
  - The boy tricked the villagers again.
  - The villagers were angry.
  - A real wolf came out of the forest.
  - The boy screamed for help.
  - Nobody believed the boy.
  - The wolf killed the sheep.
retellings:
  healthy: |
    a shepherd boy is up on the hillside minding the flock | 1 AC
    and he's got nothing to do and he's bored stiff | 2 AC
    so for fun he yells that there's a wolf | 3 AC
    and all the people from the village come rushing up the hill | 4 AC
    and he just laughs at them | 5 AC
    next day he fools them a second time and now they're really mad | 6 AC 7 AC
    then one day an actual wolf does come out of the woods | 8 AC
    and he's hollering for help but no one believes him | 9 AC 10 AC
    and the wolf eats the sheep | 11 AC
    so the moral is don't lie
  anomic: |
    there's a boy and he's watching the um the animals the sheep | 1 AI
    and he yells wolf wolf | 3 AC
    and the people ran up there | 4 AI
    and he laughed | 5 AI
    and he did it to them again | 6 AC
    and they were um oh what's the word
    and then the real one came the wolf | 8 AI
    and he yelled for help | 9 AC
    and they didn't believe him | 10 AC
    and the wolf got the um the things | 11 AI
  broca: |
    boy uh sheep | 1 AI
    uh bored | 2 AI
    wolf wolf
    people run | 4 AI
    ha ha ha
    uh people mad | 7 AC
    and then uh wolf come | 8 AI
    help help | 9 AI
    no
    sheep dead | 11 AI
  wernicke: |
    the girl was watching the sheep up on the hill there | 1 IC
    and it was a long day of it I'll tell you
    and he shouts that a tiger is coming | 3 IC
    and the villagers they ran up the stairs | 4 IC
    and there wasn't any of it at all
    and the pillagers were angry as can be | 7 IC
    and a real wolf came out of the closet | 8 IC
    and everybody believed the boy | 10 IC
    and the wolf he tarbled the sheep | 11 IC
    and that's how come you shouldn't
