concepts:
  - The father | read | the newspaper
  - The son | bounced | a ball
  - The grandfather | dozed | in a chair
  - The son | broke | a lamp
  - The father | fetched | a broom
transcripts:
  - |
    The father read the newspaper. | 1 AC
    He bounced a ball. | 2 .++
  - |
    The grandfather dozed in a chair. | 3 AC
    He broke a lamp. | 4 .++
  - |
    The son bounced a ball. | 2 AC
    He broke a lamp. | 4 AC
    He fetched a broom. | 5 .++
  - |
    The father was reading the paper. | 1 AC
    He fetched a broom. | 5 AC
  - |
    the father read the newspaper | 1 AC
    and he dozed in a chair | 3 .++
    and he broke the lamp | 4 .++
