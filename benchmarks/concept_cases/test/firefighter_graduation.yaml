concepts:
  - A fire | broke out | in an apartment building
  - Frank | heard | a baby | crying
  - Frank | carried | the baby | down a ladder
  - The family | moved | to another state
  - Frank | kept | her photo | in his helmet
  - The girl | grew up | to be a paramedic
  - Frank | had | a heart attack | in a diner
  - The paramedic | saved / revived | Frank
  - The paramedic | saw | the photo | in his wallet
  - Frank | recognized | her scar
  - Frank | walked | her | down the aisle
retellings:
  healthy: |
    Years ago an apartment block caught fire. | 1 AC
    And this fireman, Frank, heard a baby wailing, and he got her and brought her down the ladder. | 2 AC 3 AC
    The family moved out of state afterwards, so he never knew what became of her. | 4 AC
    But he always had her picture tucked inside his helmet. | 5 AC
    Well, she becomes a paramedic. | 6 AC
    And twenty-five years later Frank's eating at a diner and has a heart attack, and she's the one who brings him back. | 7 AC 8 AC
    She goes in his wallet for ID and sees the picture. | 9 AC
    It's her!
    And when she got married it was Frank who took her down the aisle. | 11 AC
  anomic: |
    There was a fire in a, a big building where people live. | 1 AC
    And the man, Frank, he heard a baby. | 2 +++.
    And he carried her down the stairs. | 3 +++-
    And they moved away. | 4 ++.
    And he kept her picture in his, his hard hat, that they wear. | 5 AC
    And she grew up and she was a, in the ambulance, she helps you. | 6 AC
    And he had a stroke, like me, in the restaurant. | 7 ++-+
    And she saved him. | 8 AC
    And he recognized her, um, here, the, from the, oh shoot. | 10 ++.
    And then there was a wedding.
  broca: |
    Fire. Apartment. | 1 +.+
    Baby cry. Frank hear. | 2 AC
    Ladder. Carry down. | 3 .+.+
    Picture, uh, helmet. | 5 ..++
    Long time. Long, long.
    Girl, uh, nurse. | 6 +.-
    Frank, heart. Attack. | 7 +.+.
    Girl save him. | 8 AC
    Wallet. Oh! Me!
    Wedding. Walk, uh, aisle. | 11 .+.+
  wernicke: |
    There was a fire broke out in the department store. | 1 ++-
    And Frank he heard the baby frying in there. | 2 +++-
    And he carried the baby down the latter, right down. | 3 AC
    And they went their way and he went his way, and that's the way.
    And he kept her tomato in his helmet all that time. | 5 ++-+
    And she grew up to be a parakeet, a paramet, one of those. | 6 ++-
    And he had a heart attack with his dinner. | 7 +++-
    And Frank saved her, just in time. | 8 -+-
    And he says I know that, I know that one.
    And he walked her down the aisle and everybody had some. | 11 AC
