concepts:
  - The farmer milked the cow.
  - The boy kicked a bucket.
  - The postman brought a parcel.
  - The boy opened the parcel.
  - The farmer laughed at the postman.
transcripts:
  - |
    The farmer milked the cow. | 1 AC
    He kicked a bucket. | 2 AI
  - |
    The postman brought a parcel. | 3 AC
    He opened the parcel. | 4 AI
  - |
    The boy kicked a bucket. | 2 AC
    He opened the parcel. | 4 AC
  - |
    The boy kicked the bucket over. | 2 AC
    He milked the cow. | 1 AI
    He brought a parcel. | 3 AI
  - |
    the farmer is milking the cow | 1 AC
    and he laughs at the postman | 5 AC
  - |
    A postman came up the path.
    He brought a parcel. | 3 AC
    He kicked a bucket. | 2 AI
