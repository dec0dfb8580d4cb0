"""One file for each kind of page. A GET shows a page, and every other method answers in JSON."""
