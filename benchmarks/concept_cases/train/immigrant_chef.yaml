concepts:
  - Samir | left | Syria | during the war
  - Samir | arrived | in Germany
  - Samir | did not speak | German
  - Samir | washed | dishes | in a restaurant
  - The cook | fell ill
  - Samir | cooked | his mother's recipes
  - The guests | loved | the food
  - Samir | opened | his own restaurant
  - Samir | hires | other refugees
  - His mother | joined | him | last year
retellings:
  healthy: |
    Samir fled Syria when the war was on and ended up in Germany without a word of German. | 1 AC 2 AC 3 AC
    He got a job as a dishwasher at a restaurant. | 4 AC
    One night the chef was out sick, so Samir made some dishes his mom had taught him, and the customers went crazy for them. | 5 AC 6 AC 7 AC
    Now he's got a place of his own, and he makes a point of employing refugees. | 8 AC 9 AC
    I don't remember what they said about his mother.
  anomic: |
    He left, um, his country, because of the war. | 1 ++.+
    And he came to Germany. | 2 AC
    And he couldn't speak it. | 3 AC
    So he washed the, the plates. | 4 +++.
    And the cook got sick. | 5 AC
    And he cooked. | 6 ++.
    And they loved it. | 7 .++
    He opened a, a, um. | 8 ++.
    And his mother came. | 10 ++..
  broca: |
    Man. War. Leave. | 1 ++.+
    Germany.
    No speak. | 3 .+.
    Wash dishes. | 4 .++.
    Cook, sick. | 5 AC
    Mother, recipe. | 6 ..+
    Mmm. Love it. | 7 .++
    Restaurant, own. | 8 ..+
  wernicke: |
    Samir he left Spain during the war. | 1 ++-+
    And he gets there and he doesn't know what's what.
    And he spoke German, not a bit. | 3 AC
    And he washed the windows in a restaurant. | 4 ++-+
    And the crook fell ill. | 5 -+
    And he cooked his mother's receipts. | 6 ++-
    And the guests hated the food, they kept coming back. | 7 +-+
    And she opened her own restaurant. | 8 -++
    And he fires the other refugees. | 9 +-+
transcripts:
  - |
    She left. | 1 -+..
    Arrive, uh, France. | 2 .+-
    Wash, uh, cars. | 4 .+-.
    There was a waiter and he fell ill. | 5 -+
    They're asking and asking for it.
    Opened a garage. | 8 .+-
    Father come. | 10 -+..
