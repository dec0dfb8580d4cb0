concepts:
  - The family | was watching | television
  - Lightning | struck | a pole
  - The lights | went out
  - The baby | cried
  - The father | looked | for a flashlight
  - The father | tripped | over the dog
  - The mother | lit | candles
  - The grandmother | told | a ghost story
  - The children | made | shadows | on the wall
  - The lights | came back on
  - The children | switched off | the lights
retellings:
  healthy: |
    The whole family's sitting in front of the TV when a bolt of lightning hits the pole outside and the power goes. | 1 AC 2 AC 3 AC
    The baby starts bawling. | 4 AC
    Dad goes hunting for a torch and falls right over the dog. | 5 AC 6 AC
    So Mom gets some candles going, and Grandma starts in on a spooky story about a ghost. | 7 AC 8 AC
    The kids do shadow puppets. | 9 +++.
    And they're having such a good time that when the electricity is restored, the kids turn the lights off again. | 10 AC 11 AC
  anomic: |
    They were all watching the, the box, the TV. | 1 AC
    And there was a storm.
    And the lights went off. | 3 AC
    And the little one cried. | 4 AC
    And the dad was looking for the, um, the. | 5 ++.
    And he tripped. | 6 ++.
    And the mom lit the, they're wax, you have them on a cake. | 7 AC
    And the old lady told something. | 8 ++.
    And then they came on again, the lights. | 10 AC
  broca: |
    Watch TV. | 1 .++
    Boom! Lightning.
    Dark. Light out. | 3 AC
    Baby cry. | 4 AC
    Dad, uh, trip. Dog. | 6 AC
    Candle.
    Grandma, uh, story. Ghost. | 8 +.+
    Light on. | 10 AC
    Off. Kids, uh, off. | 11 ++.
  wernicke: |
    The family they were watching the radio together. | 1 ++-
    And the lightning struck a cow. | 2 ++-
    And all the likes, the lights went out. | 3 AC
    And the baby was laughing. | 4 +-
    And the father looked for a hammer. | 5 ++-
    And he tripped over the cat. | 6 ++-
    And so it was all right in a way and in a way it wasn't.
    And the mother lit the sprangles. | 7 ++-
    And the grandfather told a ghost story. | 8 -++
    And the children made shadows on the floor. | 9 +++-
