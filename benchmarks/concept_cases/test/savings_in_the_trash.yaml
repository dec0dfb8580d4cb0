concepts:
  - A barber | hid | his savings | in an old boot
  - His apprentice | tidied / cleaned | the back room
  - The apprentice | threw | the boot | in the trash
  - The garbage truck | emptied | the bin
  - The barber | chased | the truck | on a scooter
  - The driver | dumped | the load | in a yard
  - The barber | dug | through the garbage
  - The apprentice | found | the wrong boot
  - The driver | found | the right boot
  - The barber | promised | the driver | free haircuts
  - The driver | was | bald
  - The barber | took | the money | to the bank
retellings:
  healthy: |
    There's a barber who keeps his life savings stashed in an old boot. | 1 AC
    His apprentice, trying to be helpful, straightens up the back room and tosses the boot in the garbage. | 2 AC 3 AC
    By the time anybody realizes, the truck's already emptied the can. | 4 AC
    So the barber goes tearing after it on a scooter. | 5 AC
    The driver tips everything out in a yard, and the barber's rooting through all this trash. | 6 AC 7 AC
    The kid comes up with a boot, but it's not the one. | 8 AC
    It's the driver who finally finds the right one. | 9 AC
    The barber tells him he can have free haircuts for life, and the guy takes off his cap and he hasn't got a hair on his head. | 10 AC 11 AC
  anomic: |
    The barber hid his money in a, um, an old sock. | 1 +++-
    And the boy, the one that's learning, he cleaned up. | 2 ++.
    And he threw it in the trash. | 3 AC
    And the truck came.
    And the barber chased it on a, a little, oh, what are they. | 5 +++.
    And the driver dumped it all out. | 6 +++.
    And the barber dug in the, the stuff. | 7 ++.
    And the driver found it, the boot, that's it, boot, the good one. | 9 AC
    And he was, um, he had no hair. | 11 AC
    And the barber took the money to the, the library, no. Bank. | 12 AC
  broca: |
    Barber. Money, uh, boot. | 1 +.++
    Boy clean. | 2 ++.
    Throw. Trash. | 3 .+.+
    Oh no.
    Chase truck. Scooter. | 5 .+++
    Dig, dig. Stink. | 7 .+.
    Driver find. | 9 ++.
    Free haircut. | 10 ...+
    Driver, uh, bald! | 11 +.+
    Bank.
  wernicke: |
    The barber he hid his shavings in an old boot, years and years of it. | 1 ++-+
    And the apprentice tidied the back room so it's all spick and spack. | 2 AC
    And she threw the boot in the river. | 3 -++-
    And away it goes, and away he goes.
    The truck is chasing the barber on a scooter. | 5 -+-+
    And he's digging through the garbage with the peels and the pools. | 7 AC
    And the driver found the right boat. | 9 ++-
    And the barber promised him free harkles for the rest of his days. | 10 +++-
    And that was a good one on him.
    And he took the money to the bank, where it belongs. | 12 AC
