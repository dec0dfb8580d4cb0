concepts:
  - A butcher | wanted | a new sign
  - The painter | forgot | his glasses
  - The painter | misspelled | the word sausages
  - The butcher | refused | to pay
  - A student | posted | a photo | online
  - Tourists | came | to see the sign
  - The butcher | sold out | of sausages
  - The painter | corrected / fixed | the sign | at night
  - The tourists | stopped coming
  - The butcher | paid | the painter | double
  - The painter | misspelled | the word | again
retellings:
  healthy: |
    The butcher needs a new sign for his shop. | 1 AC
    But the painter's left his glasses at home, and he spells sausages wrong. | 2 AC 3 AC
    The butcher says, I'm not paying for that. | 4 AC
    Then some college kid puts a picture on the internet and it goes viral. | 5 AC
    Tourists are coming from all over to look at the sign, and he can't keep sausages in stock. | 6 AC 7 AC
    Now the painter doesn't know any of this, and he feels terrible, so he sneaks over one night and fixes it. | 8 AC
    And the tourists dry up. | 9 AC
    So the butcher ends up paying him twice as much, and he spells it wrong all over again. | 10 AC 11 AC
  anomic: |
    The meat man wanted a new, um, over the door, with the name on it. | 1 AC
    And the painter forgot his, these, his, oh, for heaven's sake. | 2 ++.
    And he spelled it wrong, the word, hamburgers. | 3 ++-
    And the meat man wouldn't pay. | 4 AC
    And somebody put a picture on the, the computer, for everybody. | 5 .+++
    And the people came, the ones on vacation. | 6 ++.
    And then the painter fixed it. | 8 +++.
    And they didn't come anymore. | 9 AC
    So he had to, um, he had to do it, you know, the other way.
  broca: |
    Butcher want sign. | 1 AC
    Painter, uh, glasses. Forgot. | 2 AC
    Spell wrong. Sau, sausage. | 3 .++
    No pay. No. | 4 .++
    Photo.
    People, people, people.
    Sell out. | 7 .+.
    Night, uh, fix. | 8 .+.+
    Uh oh.
    Pay double. | 10 .+.+
    Again. Spell wrong again. | 11 .+.+
  wernicke: |
    The baker wanted a new sign, a big one for the top of it. | 1 -++
    And the painter forgot his gloves, so he can't see a thing. | 2 ++-
    And he puts it up there with the esses and the other esses.
    And the butcher he refused to play. | 4 ++-
    And a student posted a fonnick online, the way they do now. | 5 ++-+
    And here come the tourists to see the sign, busloads. | 6 AC
    And the painter he fixed the sign at lunchtime. | 8 +++-
    And the tourists kept on coming. | 9 +-
    And the painter paid the butcher double, and he was glad to get it. | 10 -+-+
    So it's six of one.
