concepts:
  - The woman opened an umbrella.
  - The little girl jumped over a puddle.
  - Her sister waved to the bus.
  - The little girl dropped a mitten.
  - The woman picked up the mitten.
transcripts:
  - |
    The woman opened an umbrella. | 1 AC
    She jumped over a puddle. | 2 AI
  - |
    Her sister waved to the bus. | 3 AC
    She picked up the mitten. | 5 AI
  - |
    The little girl jumped over a puddle. | 2 AC
    She dropped a mitten. | 4 AC
    She opened an umbrella. | 1 AI
  - |
    The woman opened her umbrella. | 1 AC
    She dropped a mitten. | 4 AI
    She picked it up, the mitten. | 5 AC
