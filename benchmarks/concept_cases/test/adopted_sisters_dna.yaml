concepts:
  - Two sisters | were separated | as babies
  - An American couple | adopted | Grace
  - A French couple | adopted | Mina
  - Grace | took | a DNA test
  - Mina | took | the same test | years later
  - Grace | received | an email
  - The sisters | talked | all night
  - Mina | flew | to Chicago
  - Grace | waited | at the airport | with flowers
  - The sisters | wore | the same coat
  - The sisters | are looking | for their mother
retellings:
  healthy: |
    These two sisters got split up when they were just infants. | 1 AC
    Grace was adopted by Americans, and Mina went to a family in France. | 2 AC 3 AC
    And neither knew about the other.
    Anyway Grace does one of those DNA kits, and nothing comes of it. | 4 AC
    But a few years on Mina does the very same one. | 5 AC
    And this email pops up in Grace's inbox saying you have a sibling. | 6 AC
    They were on the phone from evening till the sun came up. | 7 AC
    Then Mina flew over to Boston, and Grace was standing there at arrivals with a bouquet. | 8 ++- 9 AC
    And the funny part was they had identical coats on. | 10 AC
    Now they're trying to find their birth mom. | 11 AC
  anomic: |
    There's two girls, sisters, and they got taken apart from each other. | 1 ++.
    One, Grace, some people from here, from America, they adopted her. | 2 AC
    And the other one was somewhere else.
    And Grace took a, you spit in the tube and it tells who your family is. | 4 AC
    And her sister took it too. | 5 +++.
    And she got a, on the computer, a, uh, a something. | 6 ++.
    And they talked and talked. | 7 ++.
    And the sister flew to, it's windy, it's, oh, Chi, Chicago. | 8 AC
    And Grace was waiting with the, um, roses. | 9 ++.+
    And they had on the same hat. | 10 ++-
    And that's all I've got.
  broca: |
    Two sister. Baby. Apart. | 1 AC
    Grace, America. | 2 +.+
    And, uh, uh, France.
    Test. D, N, A. | 4 ..+
    Uh, email. Wow.
    Talk, talk, talk. All night. | 7 .++
    Mina fly. | 8 ++.
    Airport, uh, flower. | 9 ..++
    Coat, same! Same! | 10 ..+
    Mother, uh, look. Look for. | 11 .++
  wernicke: |
    These were the two brothers and they got separated when they were little babies. | 1 -++
    And the American people they adapted Grace and brought her along. | 2 AC
    And the other ones had theirs over there in the other way of it.
    And Grace took a driving test to see about it. | 4 ++-
    And it comes in and it says here you are, and my goodness.
    And they were walking all night long, the two of them, just telling it. | 7 +-+
    And Mina she flew to Shamoga. | 8 ++-
    And the other girl's waiting at the airport with her flounders. | 9 +++-
    And now they're looking for their mother, and I hope so, I had a good one. | 11 AC
