concepts:
  - A clockmaker | repaired | the town clock
  - The clockmaker | set | the clock | an hour fast
  - The baker | opened | her shop | too early
  - The bus | left | without passengers
  - The teacher | sent | the children | home
  - Two robbers | had planned | a raid | for closing time
  - The jeweler | closed | his shop | too early
  - The robbers | found | the shutters down
  - The robbers | got stuck / were trapped | in the skylight
  - The clockmaker | spotted | the robbers | from the tower
  - The mayor | thanked | the clockmaker
retellings:
  healthy: |
    A clockmaker fixes the big clock in town, only he sets it an hour ahead. | 1 AC 2 AC
    And it throws everybody off.
    The baker opens her shop way too early, the bus pulls out empty, the teacher lets the kids go home. | 3 AC 4 AC 5 AC
    Now, a pair of crooks had a holdup planned for right at closing. | 6 AC
    But the jeweler's already shut his store, an hour before he should have, so they get there and find the shutters down. | 7 AC 8 AC
    They try the skylight and get wedged in it. | 9 AC
    The clockmaker's back up in the tower, and he sees them from there. | 10 AC
    So instead of getting in trouble he gets a thank-you from the mayor. | 11 AC
  anomic: |
    The man fixed the, the big one, that tells the time for the town. | 1 AC
    But he set it wrong, an hour slow. | 2 +++-
    And the bread lady opened too early. | 3 ++.+
    And the, um, the train left with nobody on it. | 4 -++
    And the teacher sent them, um, the kids. | 5 +++.
    And there were two bad guys.
    And the man with the rings and necklaces, he closed his store. | 7 +++.
    And the bad guys got stuck in the, the window in the roof. | 9 AC
    And the clock man saw them from up in the, the, up there. | 10 +++.
    And the mayor said thank you to him. | 11 AC
  broca: |
    Clock. Fix. | 1 .++
    Uh, one hour. Fast. | 2 ...+
    Baker, early. | 3 +..+
    Bus go. Empty. | 4 AC
    Kids, home. | 5 ..++
    Robber. Two.
    Close, uh, jewel, jeweler. | 7 ++..
    Stuck. Stuck. | 9 .+.
    Tower, uh, see. | 10 .+.+
    Mayor, thank you. | 11 ++.
  wernicke: |
    The clockmaker repaired the town clock, way up on the top of the top. | 1 AC
    And he set the clock a week fast. | 2 +++-
    So everybody's going when they should be coming.
    And the baker opened her shop too late. | 3 +++-
    And the bus left without any messengers. | 4 ++-
    And the preacher sent the children home. | 5 -+++
    And these two rubbers, robbers, they had a raid all planned. | 6 +++.
    And they found the shudders down, tight as a drum. | 8 AC
    And they got stuck in the flashlight, with their legs out. | 9 ++-
    And the mayor spanked the clockmaker, and shook his hand. | 11 +-+
    And that's all the time there was.
