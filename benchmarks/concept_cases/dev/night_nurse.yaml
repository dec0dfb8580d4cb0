concepts:
  - Denise | worked | as a night nurse
  - Denise | cared for | an old soldier
  - The soldier | had | no visitors
  - Denise | read | letters | to the soldier
  - The soldier | had lost touch | with his daughter
  - Denise | searched | for the daughter
  - Denise | wrote | a letter | to the daughter
  - The daughter | flew | from Canada
  - The daughter | forgave | her father
  - The soldier | died | a week later
  - Denise | still visits | the daughter
retellings:
  healthy: |
    This was about a woman named Denise who was a nurse on the night shift. | 1 AC
    One of the patients she looked after was an old veteran, and nobody ever came to see him. | 2 AC 3 AC
    She'd sit and read him his old letters. | 4 AC
    It turned out he hadn't spoken to his daughter in, I think, thirty years. | 5 AC
    So Denise tracked the daughter down and sent her a letter. | 6 AC 7 AC
    And the daughter got on a plane from Canada and they made their peace. | 8 AC 9 AC
    He passed away about a week after that. | 10 AC
    I thought it was really touching.
  anomic: |
    She was a, um, in the hospital, a nurse, at night. | 1 AC
    And she took care of a man, he was in the army. | 2 AC
    And nobody came. | 3 .++
    And she read things to him. | 4 ++.+
    And he had a daughter.
    And the nurse looked for her. | 6 AC
    And she came on the plane from, um, up north somewhere. | 8 ++.
    And then he died. | 10 ++.
    And they're still, they still see each other, the two ladies. | 11 AC
  broca: |
    Nurse. Night, night. | 1 ..+
    Old man, uh, army.
    Alone. Sad.
    Read, uh, letter. | 4 .++.
    Daughter, uh, where? Where?
    Nurse write. | 7 ++..
    Canada. Fly. | 8 .++
    Hug.
    Man die. One week. | 10 AC
  wernicke: |
    Well Denise she was working as a teacher, all night long. | 1 ++-
    And she was taking care of this old shoulder, soldier. | 2 AC
    And he had lots of visitors, he really did. | 3 ++-
    And she would be reading the pelters to him, and so on and so on. | 4 ++-+
    And that's the way it is when you get to be that way.
    And she wrote a letter to the mother. | 7 +++-
    And the son flew in from Canada. | 8 -++
    And they had it all out and it was fine and dandy.
    And she died a week later. | 10 -++
