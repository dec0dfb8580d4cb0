concepts:
  - Drive to the gas station.
  - Turn off the engine.
  - Open the tank.
  - Insert your card.
  - Choose the fuel.
  - Put the nozzle in the tank.
  - Squeeze the handle.
  - Hang up the nozzle.
  - Close the tank.
  - Take the receipt.
retellings:
  healthy: |
    You pull in at the filling station and shut the car off. | 1 AC 2 AC
    Pop the gas cap, stick your credit card in the slot and pick which grade you want. | 3 AC 4 AC 5 AC
    The nozzle goes into the tank, and you hold down the trigger till it clicks. | 6 AC 7 AC
    Then you put it back on the pump and screw the cap back on. | 8 AC 9 AC
    It costs a fortune these days.
  anomic: |
    You drive to the, the place. | 1 AI
    And turn it off, the motor. | 2 AC
    And you open the, the little door. | 3 AC
    And put in your, your plastic, your card. | 4 AC
    And you put the thing in. | 6 AI
    And you squeeze. | 7 AI
    And you close it up. | 9 AC
    And you get the little paper. | 10 AC
  broca: |
    Gas station.
    Engine off. | 2 AC
    Open. | 3 AI
    Card.
    Nozzle, tank. | 6 AI
    Squeeze handle. | 7 AC
    Hang up. | 8 AI
    Go home.
  wernicke: |
    You drive to the train station. | 1 IC
    And you turn on the engine. | 2 IC
    And you open the tank up. | 3 AC
    And you insert your key. | 4 IC
    And it goes round and round with the numbers.
    And you put the noodle in the tank. | 6 IC
    And you squeeze the hambel. | 7 AC
    And take the recipe. | 10 IC
