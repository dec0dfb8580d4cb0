concepts:
  - Edith | worked | as a nanny
  - Edith | photographed | strangers | in the street
  - Edith | showed | the pictures | to nobody
  - Edith | stored | the film | in a trunk
  - A young man | bought | the trunk | at an auction
  - The man | developed | the film | in his bathroom
  - A museum | rejected / turned down | the pictures
  - The man | found | Edith | in a nursing home
  - The man | showed | the pictures | to Edith
  - Edith | remembered | every face
  - A gallery | exhibited | her work
  - Crowds | lined up | around the block
retellings:
  healthy: |
    Edith was a nanny all her life. | 1 AC
    And on her days off she'd take pictures of random people on the street, but she never let anyone see them. | 2 AC 3 AC
    The rolls just went into a trunk. | 4 .+++
    Decades later a young guy picks up the trunk at a garage sale. | 5 +++-
    And he develops them in his own bathroom and realizes they're brilliant. | 6 AC
    He tried a museum, and they said no thanks. | 7 AC
    But he did locate Edith, she was in a care home, and he brought the prints for her to look at. | 8 AC 9 AC
    And she knew every one of those faces. | 10 AC
    In the end a gallery put on a show of her photos and there was a line around the block. | 11 AC 12 AC
  anomic: |
    She took care of other people's children, that was her job. | 1 AC
    And she took pictures of people outside, on the street. | 2 AC
    And she put it all in a, a big, um. | 4 ++..
    And a young man bought it at the, going once, going twice. | 5 AC
    And he did the film, he made it come out, in his kitchen. | 6 +++-
    And the, the place didn't want them. | 7 .++
    And he found her in a home for old people. | 8 AC
    And he showed her. | 9 ++.+
    And she remembered. | 10 ++.
    And a lot of people stood in line. | 12 ++.
  broca: |
    Edith. Nanny. | 1 +.+
    Camera. Click, click.
    Show nobody. | 3 .+.+
    Film, uh, trunk. | 4 ..++
    Man buy. Auction. | 5 ++.+
    Museum, no. No want. | 7 ++.
    Find her. Old. Hospital. | 8 .++-
    Remember. All face. | 10 .++
    Famous now.
    People, line, line, line. | 12 ++.
  wernicke: |
    She was working as a granny for the different families. | 1 ++-
    And she telegraphed the strangers in the street, all kinds of them. | 2 +-++
    And she showed the pictures to everybody. | 3 +++-
    And it was all in there, down in under, for the years and years.
    And a young man bought the skunk at the auction. | 5 ++-+
    And he's developing the film in the bathroom, in the dark of it. | 6 AC
    And he found her in the nursery school, ninety years old. | 8 +++-
    And she remembered every place, that's him, that's her. | 10 ++-
    And the gallery they exibbeted all her work. | 11 AC
    And it's a good thing too, or where would you be.
