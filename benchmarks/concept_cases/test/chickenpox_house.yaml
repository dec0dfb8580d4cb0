concepts:
  - Emma | caught | chickenpox | at school
  - The mother | bathed | Emma | in oatmeal
  - Her brother | teased / made fun of | Emma
  - Her brother | caught | chickenpox
  - The children | scratched | their spots
  - The mother | put | socks | on their hands
  - The father | had never had | chickenpox
  - The father | slept | in a tent
  - The family | cancelled | their vacation
  - The children | went back | to school
  - The father | found | a spot | on his nose
  - The children | brought | soup | to their father
retellings:
  healthy: |
    Emma picks up chickenpox at school, and her mom gives her oatmeal baths. | 1 AC 2 AC
    Her brother's calling her names and laughing at her, and sure enough he comes down with it too. | 3 AC 4 AC
    They're both clawing at their spots, so Mom puts socks over their hands. | 5 AC 6 AC
    Now, Dad never had it as a kid, so he spends his nights in a tent in the yard. | 7 AC 8 AC
    They have to call off their trip. | 9 AC
    Finally the kids are back at school, and that very morning he sees a spot on the end of his nose. | 10 AC 11 AC
    So then it's the kids bringing him soup. | 12 AC
  anomic: |
    The girl got the, um, the measles at school. | 1 ++-+
    And the mother gave her a bath in, in some kind of stuff. | 2 +++.
    And the brother laughed at her. | 3 AC
    And then he got it, the chicken, chickenpox. | 4 AC
    And they were scratching. | 5 ++.
    So the mother put, um, what you wear on your feet, inside your shoes, on their hands. | 6 AC
    And the father slept outside in a, a, for camping, you put it up with poles. | 8 AC
    And they cancelled the, um, what was it. | 9 ++.
    And then he found a spot on his, his chin. | 11 +++-
    Poor man.
  broca: |
    Girl, uh, chicken pok. School. | 1 +.++
    Bath. Oatmeal. | 2 .+.+
    Brother tease. | 3 ++.
    Ha ha. Uh, brother too. Pox. | 4 +.+
    Scratch, scratch. | 5 .+.
    Sock, uh, hand. | 6 ..++
    Dad, uh, tent. Sleep. | 8 AC
    Vacation, no. Cancel. | 9 .++
    Dad, uh, nose. Spot! | 11 +.++
    Soup.
  wernicke: |
    The little girl caught the chicken pops over at the school. | 1 AC
    And the mother baked her in the oatmeal to take the sting out. | 2 +-++
    And her brother caught the fenders the same as she did. | 4 ++-
    And it's itchy, oh it's a misery, I had it in the service.
    And the mother put socks on their heads so they wouldn't. | 6 +++-
    And the father he never had the chickenpox in his life. | 7 AC
    So she slept in a tent out of the way of it. | 8 -++
    And the children went back to work. | 10 ++-
    And then what do you know, there it is, big as life.
    And they brought the soap to their father on a tray. | 12 ++-+
