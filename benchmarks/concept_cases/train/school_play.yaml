concepts:
  - Priya / the girl | wanted | the lead role / the main part
  - The teacher | gave | the role / the part | to Jess
  - Priya / the girl | played / was | a tree
  - Priya / the girl | learned / memorized | all the lines
  - Jess | lost | her voice
  - The teacher | asked | Priya | to take over
  - Priya / the girl | was | nervous / scared
  - Priya / the girl | sang | beautifully / well
  - The audience / the people / everyone | clapped / applauded / cheered
  - Jess | brought / gave | Priya | flowers
retellings:
  healthy: |
    Priya had her heart set on the lead, but the teacher picked Jess for it, and Priya got stuck being a tree. | 1 AC 2 AC 3 AC
    Still, she knew every line by heart. | 4 AC
    On opening night Jess comes down with laryngitis. | 5 AC
    So the teacher asks Priya to step in. | 6 AC
    She's a bundle of nerves, but her singing is wonderful and she gets a standing ovation. | 7 AC 8 AC 9 AC
    And afterwards Jess shows up with a bouquet for her. | 10 AC
  anomic: |
    There's two girls and a teacher.
    She wanted the, the big part. | 1 .++
    But Priya was a tree. | 3 AC
    And the other girl, she lost her, um, she couldn't talk. | 5 AC
    And she asked her. | 6 .+..
    And Priya was scared. | 7 AC
    And she sang. | 8 ++.
    And they all, um, with the hands, clapped. | 9 AC
    The flowers were pretty.
  broca: |
    Girl, uh, play. School.
    Tree. Ha.
    Jess, voice, gone. | 5 AC
    Teacher ask. | 6 ++..
    Nervous. | 7 ..+
    Sing. Beautiful. | 8 .++
    Clap clap. | 9 .+
    Flowers.
  wernicke: |
    Priya wanted the lead roll more than anything. | 1 AC
    And the doctor gave the part to Jess. | 2 -+++
    And Priya played a bush. | 3 ++-
    And she forgot all the lines. | 4 +-+
    And Jess lost her purse, so she couldn't. | 5 ++-
    And it's all up to the one now.
    And he sang beautifully. | 8 -++
    And the audience was just frabbing. | 9 +-
    And Jess brought her some flounders. | 10 +++-
transcripts:
  - |
    The teacher gave, um, gave it. To Jess. | 2 AC
    Priya learned. Lines, all the lines. | 4 AC
    Jess lost. | 5 ++.
    Voice. Priya's voice is nice.
    Mother ask. | 6 -+..
    Danced beautifully. | 8 .-+
    Brought candy. | 10 .+.-
