import json
import random

import pytest

from extraction.coref.builtin import QUALITIES
from extraction.extractor import Extractor

STORIES = {
    "en": (
        'Anna found a letter in the garden. She opened it and read it twice. "I know this hand," '
        "she said. Then she called her well-known brother.\n\n"
        "Tom came at noon. He took the letter, burned it and left the house. "
        "Anna never forgave him."
    ),
    "de": (
        'Anna fand einen Brief im Garten. Sie öffnete ihn und las ihn zweimal. "Ich kenne diese '
        'Schrift", sagte sie. Dann rief sie ihren Bruder an.\n\n'
        "Der Müller kam am Mittag. Er nahm den Brief, verbrannte ihn und verließ das Haus. "
        "Anna verzieh ihm nie."
    ),
}


@pytest.fixture(scope="session")
def stories():
    return STORIES


@pytest.fixture(scope="session")
def extractors():
    return {lang: Extractor(lang) for lang in STORIES}


@pytest.fixture(scope="session")
def accurate_extractors():
    return {lang: Extractor(lang, quality="accurate") for lang in STORIES}


@pytest.fixture(scope="session", params=QUALITIES)
def readers(request):
    """The extractors of each quality in turn."""
    return request.getfixturevalue(
        "extractors" if request.param == "fast" else "accurate_extractors"
    )


@pytest.fixture(scope="session")
def write_corpus():
    """Write different English documents of about 1,000 characters each as JSON Lines."""

    def write(path, documents):
        chance = random.Random(0)
        names = ["Anna", "Mary", "Susan", "Emma", "Laura", "Alice"]
        with path.open("w", encoding="utf-8") as file:
            for number in range(documents):
                parts = [STORIES["en"].replace("Anna", name) for name in chance.sample(names, 4)]
                print(json.dumps({"id": f"d{number}", "text": "\n\n".join(parts)}), file=file)
        return path

    return write
