concepts:
  - Helen | worked | at a bank | in London
  - Helen | collapsed / fainted | on the train
  - Her doctor | told | Helen | to rest
  - Helen | sold | her apartment
  - Helen | bought | a farm | in Wales
  - Her goats | escaped | into the churchyard
  - An old shepherd | mended | her fence
  - The shepherd | taught | Helen | to make cheese
  - Her cheese | won | a gold medal
  - Helen | named | the cheese | after the shepherd
  - Helen | sells | cheese | to her old boss
retellings:
  healthy: |
    Helen had a high-powered job at a London bank, until one morning she passed out on the train. | 1 AC 2 AC
    And her doctor said, you have got to take it easy. | 3 AC
    So she sold her flat and bought a little farm in Scotland. | 4 AC 5 +++-
    She hadn't a clue what she was doing.
    The goats got loose in the graveyard by the church. | 6 AC
    And this old shepherd took pity on her and fixed the fence, and he showed her how cheese is made. | 7 AC 8 AC
    And hers went on to take gold at some competition. | 9 AC
    It's called Old Emrys, she gave it the shepherd's name. | 10 AC
    And her former boss buys it from her, which she seemed to enjoy. | 11 AC
  anomic: |
    She worked at the, where the money is, in London. | 1 AC
    And she fainted on the bus. | 2 ++-
    And the doctor talked to her.
    So she sold her, her place where she lived. | 4 AC
    And she bought a farm. | 5 +++.
    And the, not sheep, the other ones, with the beard, they got out. | 6 ++.
    And an old man came and fixed the, the, it goes around the field. | 7 AC
    And he taught her to make the, um, the stuff. | 8 +++.
    Cheese! That's it.
    And it won. | 9 ++.
    And she sells it to the man she used to work for. | 11 AC
  broca: |
    Helen, bank. London. | 1 +.++
    Train, uh, faint. | 2 .++
    Doctor say rest. | 3 ++.+
    Buy farm. | 5 .++.
    Goat, goat, goat.
    Run away. Church. | 6 .++
    Old man, uh, fix. | 7 ++.
    Teach, uh, cheese. | 8 .+.+
    Win! Silver. | 9 .+-
    Mm. I like cheese.
  wernicke: |
    She was working at the tank in London, with all the figures and the figuring. | 1 ++-+
    And she collapsed right on the train there. | 2 AC
    And the daughter told her to rest, you've got to. | 3 -+++
    So she burned her apartment and she bought a farm in Wales. | 4 +-+ 5 AC
    And all her coats escaped into the churchyard. | 6 -++
    And he comes along, the old one, and he does what he does, very nicely.
    And the shepherd taught her to make the chairs. | 8 +++-
    And it won a gold pemmel. | 9 ++-
    And she named it after something or other. | 10 +++.
    And that's how they get it to you.
