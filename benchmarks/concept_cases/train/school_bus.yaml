concepts:
  - The bus driver / Mr. Pike | felt | dizzy / faint / ill
  - The driver | collapsed / passed out / fainted
  - The bus | drifted / swerved | toward a ditch
  - A boy / Dylan | ran | to the front
  - The boy | grabbed / took | the steering wheel
  - The boy | stepped / pressed | on the brake
  - The bus | stopped
  - A girl / his sister | called | an ambulance / 911
  - The ambulance | took | the driver | to the hospital
  - The driver | recovered / got better
  - The mayor | thanked | the boy
retellings:
  healthy: |
    It's about a school bus, and one afternoon the driver starts feeling light-headed and then he just blacks out at the wheel. | 1 AC 2 AC
    And the bus starts heading for a ditch. | 3 AC
    One of the kids, a boy, maybe twelve, rushes up to the front, gets hold of the wheel and slams on the brakes. | 4 AC 5 AC 6 AC
    And it comes to a halt just in time. | 7 AC
    Meanwhile a girl phones for an ambulance. | 8 AC
    The driver turned out to be fine. | 10 AC
    I think there was some kind of ceremony.
  anomic: |
    The man who drives, he was feeling, um, not right, dizzy. | 1 AC
    And he fell over. | 2 AC
    And the bus was going to the, the, on the side. | 3 ++.
    And a boy ran up. | 4 ++.
    And he grabbed the, oh, the round thing you turn. | 5 AC
    And he stepped on the gas, no, not the gas, the brake. | 6 AC
    And somebody called them. | 8 .+.
    And they took the driver to the, um, I was there too, the hospital. | 9 .+++
    And the big man in the town said thank you to the boy. | 11 AC
  broca: |
    Bus. Kids.
    Driver, uh, sick. | 1 +.+
    Faint. | 2 .+
    Boy run. | 4 ++.
    Uh, wheel, grab wheel. | 5 .++
    Brake.
    Bus stop. | 7 AC
    Girl call, uh, nine one one. | 8 AC
    Hospital.
    Better now. | 10 .+
  wernicke: |
    The pilot was feeling dizzy, and I know just how that is. | 1 -++
    And the bus was drifting toward the ocean. | 3 ++-
    And the boy he ran to the back as fast as he could. | 4 ++-
    And he grabbed the steering wheel all right. | 5 AC
    And he was stepping on the crandle. | 6 ++-
    And it was all one thing after another with them.
    And the girl called a taxi. | 8 ++-
    And the driver died. | 10 +-
    And the mayor was thanking the girl for all that. | 11 ++-
