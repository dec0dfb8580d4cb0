concepts:
  - text: Walter Okafor drove a bus for thirty years
  - text: One winter night, he found a lost boy on his bus
  - text: The boy could not speak English
  - text: Walter shared his dinner with the boy
  - text: The police located the boy's parents
  - text: The boy grew up to be a doctor
  - text: Years later, the doctor saved Walter's life
  - text: Walter believes that kindness always comes back
utterances:
  - [1, AC, "Walter was a bus driver for thirty years"]
  - [1, AI, "he drove a bus"]
  - [1, IC, "Walter drove a truck for thirty years"]
  - [1, IC, "Walter drove a bus for three years"]
  - [1, II, "drove a taxi"]
  - [2, AC, "he found a little kid who was lost on the bus"]
  - [2, AI, "found boy"]
  - [2, IC, "he found a lost dog on his bus"]
  - [2, AB, "the bus was very cold"]
  - [3, AC, "the kid didn't know any English"]
  - [3, AC, "boy no speak English"]
  - [3, IC, "the boy could speak English"]
  - [3, IC, "the boy could not speak Spanish"]
  - [4, AC, "Walter gave the boy some of his supper"]
  - [4, AI, "Walter um dinner um boy"]
  - [4, AI, "shared his dinner"]
  - [4, AB, "Walter liked his job"]
  - [5, AC, "the cops found his mom and dad"]
  - [5, AI, "police find"]
  - [5, IC, "the police arrested the boy's parents"]
  - [6, AC, "the boy became a dockter"]
  - [6, IC, "the boy grew up to be a lawyer"]
  - [6, AB, "I have to see the doctor tomorrow"]
  - [7, AC, "the doctor he saved his life"]
  - [7, IC, "Walter saved the doctor's life"]
  - [7, AI, "saved his life"]
  - [8, AC, "he thinks if you're kind it comes back to you"]
  - [8, AB, "Walter came back to the garage"]
transcripts:
  - |
    this man Walter he drove a bus | 1 AI
    and one night there was a boy on there
    and he didn't speak English | 3 AC
    so Walter gave him half his his dinner | 4 AC
    and the police came
    and they found the parents | 5 AC
    and later on that boy became a doctor | 6 AC
    and he saved Walter's life | 7 AC
    it was a good story
  - |
    bus
    um man drive bus | 1 AI
    cold
    boy
    um no English | 3 AI
    food
    police
    um doctor
    save life | 7 AI
    wow
  - |
    Walter was driving the train for thirty years | 1 IC
    and he found a little girl | 2 II
    and I don't know they did something
    and he shared his his whatever it is | 4 AI
    and the boy turned out to be a teacher | 6 IC
    and everybody was happy
