"""What the review page is given, and ways to look at it."""

import csv

from ..constructed import MARKUP, scored

SCORES = [scored("one", "AC AI AB", (1, 0, 2), duration=96), scored(MARKUP, "AB AB II")]


def field(page, number):
    return page.get_by_label(f"Concept {number}", exact=True)


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as table:
        return list(csv.DictReader(table))


def warns_on_leaving(page):
    return not page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")
