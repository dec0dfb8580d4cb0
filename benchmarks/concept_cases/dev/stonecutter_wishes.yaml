concepts:
  - A stonecutter | was | unhappy / discontented
  - A spirit | granted | his wishes
  - The stonecutter | became | a prince
  - The sun | burned | the prince
  - The prince | became | the sun
  - A cloud | covered | the sun
  - The man | became | a cloud
  - The cloud | flooded | the fields
  - The rain | could not move | a rock
  - The man | became | the rock
  - A workman | struck | the rock | with a hammer
  - The man | became | a stonecutter | again
retellings:
  healthy: |
    There's a stonecutter who's fed up with his lot, and a mountain spirit gives him whatever he wishes for. | 1 AC 2 AC
    First he's turned into a prince. | 3 AC
    But he gets scorched by the sun, so he thinks, well, that's more powerful, and he becomes the sun. | 4 AC 5 AC
    Then a cloud blocks him out, so he turns into a cloud. | 6 AC 7 AC
    And he rains and rains, but there's one boulder the rain can't budge. | 9 AC
    So now he's the boulder. | 10 AC
    And then he feels this tap, tap, tap, and it's some guy hitting him with a hammer. | 11 AC
    So he winds up a stonecutter, right back where he started. | 12 AC
  anomic: |
    He cuts stones, and he's not happy. | 1 AC
    And he turns into a, the king's son. | 3 AC
    And the sun burned him. | 4 AC
    So he turned into that, the sun. | 5 AC
    And then a, a white, up in the sky, it rains from it, it covered him up. | 6 AC
    And then he turned into another thing. | 7 ++.
    And he flooded all the, um, all the. | 8 ++.
    I'm getting them out of order.
    And he turned into a rock. | 10 AC
    And a man hit him with a, a wrench. | 11 +++-
    And then he was a stone man, stonecutter, again. | 12 AC
  broca: |
    Man. Not happy. | 1 +.+
    Wish, wish.
    Prince.
    Sun, uh, burn. Ow. | 4 ++.
    Man, uh, turn into sun. | 5 AC
    Cloud cover. | 6 ++.
    Rain, rain. Flood. | 8 .+.
    Rock, no move. | 9 .++
    Hammer. Hit, hit, rock. | 11 .+++
    Again. Cutter again. | 12 ..++
  wernicke: |
    The stonecutter was very happy, he didn't like any of it. | 1 ++-
    And the spinach granted all his wishes, one after the next. | 2 -++
    So he became a princess with the gold and the umbrellas. | 3 ++-
    And then he's this one and then he's that one, he can't sit still.
    And a crowd came and covered up the sun. | 6 -++
    And he became a cloud, and he flooded the fields something terrible. | 7 AC 8 AC
    We had that in the basement, it took a week.
    And then he became the clock. | 10 ++-
    And the workman was plissing the rock with a hammer. | 11 +-++
    And there you are, it's the same as it was before it wasn't.
