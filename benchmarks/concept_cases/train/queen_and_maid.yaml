concepts:
  - The queen looked out of the window.
  - The maid polished the crown.
  - The princess hid the crown.
  - The maid searched the garden.
  - The queen rang a bell.
transcripts:
  - |
    The queen looked out of the window. | 1 AC
    She polished the crown. | 2 AI
  - |
    The maid polished the crown. | 2 AC
    She hid the crown. | 3 AI
    She searched the garden. | 4 AC
  - |
    The princess hid the crown. | 3 AC
    She rang a bell. | 5 AI
  - |
    The queen looked out the window. | 1 AC
    She rang a bell. | 5 AC
    She searched the garden. | 4 AI
  - |
    the maid searched the garden | 4 AC
    and she rang a bell | 5 AI
