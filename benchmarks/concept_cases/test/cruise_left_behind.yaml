concepts:
  - Two sisters | went | on a cruise
  - The ship | stopped | at an island
  - The sisters | rented | a scooter
  - The scooter | ran out | of gas
  - A farmer | drove | the sisters | to the harbor
  - The ship | had left / had sailed
  - The sisters | paid | a fisherman | with a watch
  - The fisherman | chased | the ship
  - The sisters | climbed | a rope ladder
  - The passengers | cheered / clapped
  - The captain | scolded | the sisters
  - The sisters | stayed | on board | at the next port
retellings:
  healthy: |
    Okay. Two sisters take a Caribbean cruise together. | 1 AC
    The ship docks at this little island for the day, and they hire a moped to go exploring. | 2 AC 3 AC
    Way up in the hills the tank runs dry. | 4 AC
    A farmer gives them a lift down to the port, but by then the ship's already pulled out. | 5 AC 6 AC
    They've got no cash, so they give a fisherman a watch as payment, and he goes tearing after the ship. | 7 AC 8 AC
    They have to go up the side on a rope ladder, with everybody on deck applauding. | 9 AC 10 AC
    And the captain gives them a real talking-to. | 11 AC
    So I guess they learned their lesson.
  anomic: |
    Two ladies, they're sisters, and they went on a, a vacation on the big ship. | 1 AC
    And it stopped at a, um, a place. | 2 ++.
    And they rented a bicycle. | 3 ++-
    And it ran out of, of, what you put in the car to make it go. | 4 AC
    And a man, he had chickens, a farmer, he drove them. | 5 +++.
    But the ship was gone. | 6 AC
    So they paid the fishing man with a, oh, it's right here, I have one. Shoot. | 7 +++.
    And they climbed up the thing. | 9 ++.
    And the, the boss of the ship was yelling at them. | 11 AC
    And the next time it stopped they didn't get off. | 12 AC
  broca: |
    Sister, two. Cruise. | 1 +.+
    Island. Pretty.
    Rent, uh, scoo, scooter. | 3 .++
    Putt putt putt. No gas. | 4 .++
    Uh, farmer, truck, drive. | 5 ++..
    Ship gone! | 6 AC
    Watch. Fish, uh, fisherman, pay. | 7 .+++
    Fast, fast.
    Climb. | 9 .+.
    People clap. | 10 AC
    Captain, uh, ooh. Mad.
  wernicke: |
    Now these two brothers went on a cruise, and they had everything you could eat on it. | 1 -++
    And the ship stopped at an eyelid, with the trees and so forth. | 2 ++-
    And they rented a little marboon to go around and around. | 3 ++-
    And it ran out of milk, wouldn't you know it. | 4 ++-
    So they're here and it's there, and never the one nor the other.
    And the fisherman he chased that ship, he really gave it the business. | 8 AC
    And the girls climbed right up the rope latter. | 9 AC
    And all the passengers were cheesing and cheesing. | 10 +-
    And the captain thanked them, don't you ever do that. | 11 +-+
    We went on one in eighty-nine, my wife and the other one.
