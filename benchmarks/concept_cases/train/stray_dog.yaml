concepts:
  - A stray dog | followed | Sam | home
  - Sam | hid | the dog | in the garage
  - Sam | fed | the dog | sausages
  - His mother | heard | barking
  - The mother | was | allergic
  - The mother | took | the dog | to a shelter
  - Sam | cried | all night
  - The dog | escaped | from the shelter
  - The dog | scratched | at the door
  - The grandfather | adopted | the dog
  - Sam | walks | the dog | on Sundays
retellings:
  healthy: |
    Sam's walking home and this mutt with no owner tags along behind him. | 1 AC
    He keeps it secretly in the garage and sneaks it sausages. | 2 AC 3 AC
    But his mom hears it bark, and she has allergies. | 4 AC 5 AC
    So off it goes to the pound. | 6 .+++
    The poor kid's in tears the whole night. | 7 AC
    Well, the dog breaks out of there and turns up pawing at their front door. | 8 AC 9 AC
    In the end Grandpa takes it in, and Sam gets to take it for a walk every Sunday. | 10 AC 11 AC
  anomic: |
    A dog followed the boy. | 1 +++.
    And he hid it where the car goes. | 2 AC
    And he gave it some, some things to eat. | 3 +++.
    And the mother heard it. | 4 ++.
    And it made her sneeze, she was, what is it, allergic. | 5 AC
    And she took it away. | 6 +++.
    And he cried. | 7 ++.
    And the dog got out. | 8 ++.
    And the old man, the grandpa, he kept it. | 10 AC
  broca: |
    Dog follow. | 1 ++..
    Hide, garage. | 2 .+.+
    Sausage.
    Woof woof.
    Mom, uh, allergic. | 5 AC
    Boy cry. Night. | 7 AC
    Door, scratch. | 9 .++
    Grandpa, dog. | 10 +.+
    Sunday, walk. | 11 .+.+
  wernicke: |
    A stray cat followed Sam home. | 1 -+++
    And he hid the dog in the garbage. | 2 +++-
    And he's feeding it the sossiges. | 3 AC
    And his father heard the barking. | 4 -++
    And she wasn't allergic at all. | 5 +-+
    And they're good company, I had three.
    And he laughed all night. | 7 +-+
    And the dog scratched at the window. | 9 ++-
    And the grandfather he plonded the dog. | 10 +-+
