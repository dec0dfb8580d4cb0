concepts:
  - Ingrid | had | a car accident
  - The doctors | said | she would never walk
  - Ingrid | spent | a year | in the hospital
  - Her husband | visited | her | every day
  - Ingrid | learned | to walk again
  - Ingrid | began | to run
  - Ingrid | entered | a marathon
  - Ingrid | fell | near the finish
  - A stranger | helped | her | up
  - Ingrid | finished | the marathon
  - Ingrid | now coaches | injured children
retellings:
  healthy: |
    This woman, Ingrid, was in a terrible car crash, and her doctors told her she'd never walk again. | 1 AC 2 AC
    She was in the hospital for a whole year, and her husband came to see her every single day. | 3 AC 4 AC
    Little by little she taught herself to walk, and then she took up running. | 5 AC 6 AC
    Eventually she signed up for a marathon. | 7 AC
    Right before the finish line she collapsed, and some man she didn't even know picked her up. | 8 AC 9 AC
    And she completed the race. | 10 AC
    These days she trains kids who've been hurt. | 11 AC
  anomic: |
    The lady had a, a wreck, with the car. | 1 AC
    And they said she wouldn't walk. | 2 .++
    She was in the hospital a long time. | 3 ++.+
    And her, um, her brother came every day. | 4 -+.+
    And she learned to walk. | 5 AC
    And she went in a, one of those long races. | 7 AC
    And she fell down. | 8 ++.
    But she finished it. | 10 AC
    And now she helps the, um, the, oh shoot. | 11 ++.
  broca: |
    Woman. Car, uh, crash. | 1 +.+
    Doctor say no walk. | 2 AC
    Hospital, one year. | 3 ..++
    Husband, every day. | 4 +..+
    Slow, slow. Walk. | 5 ..+
    Run! | 6 ..+
    Uh, fall down. | 8 .+.
    Man help. | 9 ++..
    Finish. | 10 .+.
    Me too, uh, therapy.
  wernicke: |
    Well Ingrid had a boat accident, a real bad one. | 1 ++-
    And the lawyers said she would never walk. | 2 -++
    And she spent a week in the hospital with all of them. | 3 ++-+
    I was in there too you know, and they were very good to me.
    And she learned to talk again. | 5 ++-
    And she's going and going, more than you'd think.
    And he entered the marathon. | 7 -++
    And a strindle helped her up. | 9 -+++
    And she finished the whole marabon. | 10 AC
    And now she does it with the others.
