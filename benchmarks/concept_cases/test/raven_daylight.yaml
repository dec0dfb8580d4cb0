concepts:
  - The world | was | dark
  - An old chief | kept | the light | in boxes
  - Raven | turned | into a pine needle
  - The chief's daughter | swallowed | the needle
  - The daughter | gave birth | to a boy
  - The boy | cried / begged | for the boxes
  - The boy | let out | the stars
  - The boy | let out | the moon
  - The boy | turned | into a raven
  - Raven | escaped | through the smoke hole
  - The soot | blackened | his feathers
  - Raven | put | the sun | in the sky
retellings:
  healthy: |
    In the beginning there's no light anywhere in the world, because this old chief is hoarding it all in three boxes. | 1 AC 2 AC
    So Raven changes himself into a pine needle and floats in the stream, and the chief's daughter drinks it down. | 3 AC 4 AC
    And she has a baby boy, who's really Raven. | 5 AC
    He screams for those boxes till grandpa caves in. | 6 AC
    And first he releases the stars, and then the moon. | 7 AC 8 AC
    When he gets the last one, he changes back into a raven and gets away up the smoke hole. | 9 AC 10 AC
    And he hangs the sun up in the sky. | 12 AC
    Oh, and he used to be white. It was the soot that turned his feathers black. | 11 AC
  anomic: |
    It was all dark, the whole world. | 1 AC
    And the old man kept the light in, um, in jars. | 2 +++-
    And the bird, the black one, he turned into a little, off a pine tree, they're sharp. | 3 AC
    And the girl swallowed it. | 4 AC
    And she had a boy. | 5 AC
    And he cried and cried. | 6 ++.
    And he let out the, they twinkle. | 7 AC
    And he let out the other thing. | 8 ++.
    And he got out through the, um, the window. | 10 ++-
    And he put the sun up. | 12 +++.
    It's from Alaska or someplace.
  broca: |
    Dark. World dark. | 1 +.+
    Chief, uh, box. Light. | 2 +.++
    Bird.
    Girl, uh, swallow. | 4 ++.
    Baby. Waa, waa.
    Stars, uh, let out. | 7 .++
    Moon, too. | 8 ..+
    Uh, uh, I know it. Can't.
    Feather, black. | 11 .++
    Sun. Sky. | 12 ..++
  wernicke: |
    The world was all dark, you couldn't see to find your shoes. | 1 AC
    And the old chef kept the light in his boxes. | 2 -+++
    And the raisin turned into a pine needle, how he did it I don't know. | 3 -++
    And the daughter followed the needle, right down with the water. | 4 +-+
    And along comes the little one, and he wants it and he wants it, they're all alike.
    And the boy let out the cars. | 7 ++-
    And he let out the moon, up it went. | 8 AC
    And Raven escaped through the smeck tarrow. | 10 ++-
    And he put the sun in the sky, and it's been there ever since, except today. | 12 AC
