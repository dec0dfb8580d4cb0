concepts:
  - A librarian / Vera | heard | a noise
  - Vera | opened | the book drop / the return box
  - Vera | found | a kitten
  - The kitten | was | frozen / cold
  - Vera | bathed / washed | the kitten | in the sink
  - The children | named | the kitten | Comma
  - A visitor | complained | about the cat
  - The council | banned | the cat | from the library
  - The children | wrote | letters | to the council
  - The council | changed | its mind
  - The cat | lived | in the library | for nineteen years
retellings:
  healthy: |
    One winter morning this librarian hears a funny sound coming from the box where you return the books. | 1 AC
    She opens it up and discovers a kitten in there, half frozen. | 2 AC 3 AC 4 AC
    She gives it a warm bath in the sink. | 5 AC
    The kids who come in call it Comma, which I thought was cute. | 6 AC
    But then some visitor with allergies makes a complaint about it, and the council says the cat's not allowed in the library any more. | 7 AC 8 AC
    So the kids all write to the council. | 9 ++.+
    And the council backs down. | 10 AC
    And he stayed in that library for the next nineteen years. | 11 AC
  anomic: |
    the lady with the books she heard something | 1 ++.
    and she opened the um the box | 2 AC
    and she found a baby a baby cat | 3 AC
    it was so cold | 4 AC
    and she washed it in the in the oh you know | 5 +++.
    and they gave it a name I can't remember it | 6 .++.
    and a man didn't like it and he complained | 7 ++.
    and the children wrote things | 9 ++..
    and it lived there a long time | 11 +++.
  broca: |
    Noise. Hear noise. | 1 .++
    Open. | 2 .+.
    Kitty, uh, cold, cold. | 4 AC
    Wash, uh, sink. | 5 .+.+
    Man, uh, mad.
    Cat out. No cat library. | 8 ..++
    Kids write letter. | 9 +++.
    Okay. Okay.
    Nineteen year. Cat live, uh, nineteen year. | 11 ++.+
  wernicke: |
    She was hearing a noise, there was something going on. | 1 AC
    So she opens up the oven and has a look. | 2 ++-
    And she found a puppy, poor little thing. | 3 ++-
    And the kitten was boiling hot. | 4 ++-
    And she bathed the kitten in the trindle. | 5 +++-
    And they all come in and they all go out, that's what it's for.
    And the cat complained about the visitor. | 7 -+-
    And the children wrote letters to the king. | 9 +++-
    And the cat lived in the library for nine days. | 11 +++-
