concepts:
  - Find a box.
  - Wrap the gift in paper.
  - Put the gift in the box.
  - Tape the box.
  - Write the address on the label.
  - Take the parcel to the post office.
  - The clerk weighs the parcel.
  - Pay for the stamps.
  - Keep the receipt.
retellings:
  healthy: |
    well you need to get hold of a carton that's the right size | 1 AC
    you roll the present up in some tissue paper and pack it in there | 2 AC 3 AC
    seal it up good with tape | 4 AC
    then you fill out a label with where it's going | 5 AC
    and you bring it down to the post office where they put it on the scale | 6 AC 7 AC
    there's always a line
    you pay your postage and hang on to the slip they give you | 8 AC 9 AC
  anomic: |
    you get a um a box | 1 AC
    and you wrap it | 2 AI
    and put the present in the box | 3 AC
    and you use the sticky stuff
    and you write the the where they live on it | 5 AI
    and you take it to the um the place | 6 AI
    and the lady weighs it | 7 AC
    and you pay | 8 AI
  broca: |
    box
    uh wrap paper | 2 AI
    tape tape | 4 AI
    write uh address | 5 AI
    post office
    weigh | 7 AI
    stamp pay | 8 AC
    done
  wernicke: |
    you find yourself a bottle | 1 IC
    and you wrap the gift in pepper | 2 IC
    and you take the gift out of the box | 3 IC
    and it has to be just so or they won't have it
    and you tape up the box | 4 AC
    and you take the parcel to the library | 6 IC
    and the clerk he dorbles the parcel | 7 IC
    and you throw away the receipt | 9 IC
