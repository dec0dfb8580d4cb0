concepts:
  - The grandmother | carried | a basket
  - The girl | fed | the ducks
  - The saleswoman | weighed | the apples
  - The girl | lost | her ribbon
  - The grandmother | paid | for the apples
transcripts:
  - |
    The grandmother carried a basket. | 1 AC
    She fed the ducks. | 2 .++
  - |
    The saleswoman weighed the apples. | 3 AC
    She lost her ribbon. | 4 .++
    She paid for the apples. | 5 .++
  - |
    The girl fed the ducks. | 2 AC
    She lost her ribbon. | 4 AC
    She paid for the apples. | 5 .++
  - |
    The grandmother carried a basket. | 1 AC
    She paid for the apples. | 5 AC
  - |
    There was a girl.
    She carried a basket. | 1 .++
    And she fed the ducks. | 2 AC
  - |
    the saleswoman was there
    and she weighed the apples | 3 AC
    and she fed the ducks | 2 .++
