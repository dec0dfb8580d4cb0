"""Tables that are applied to a corpus, plays, and the stores of earlier releases."""

import re
import shutil
from pathlib import Path

import pytest

from extraction.store import ChainStore

PLAY = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>
<sp><speaker>Anna</speaker><p>I have sold the goose.</p></sp>
<sp><speaker>Tom</speaker><p>I loved that bird.</p></sp>
</body></text></TEI>"""
TABLE = "doc_id;kind;name;character\r\nplay;speech;I have sold;The widow\r\nlost;name;Anna;A\r\n"


@pytest.mark.slow
def test_a_table_corrects_a_play_whose_other_speakers_stay(server):
    path = server.post("/corpora", [("files", ("play.xml", PLAY))], name="Plays", lang="en")["go"]
    [document] = re.findall(r'href="([^"]+)">play<', server.settled(path))

    def speakers():
        [folder] = server.folder.glob(f"*/{path.split('/')[-1]}/*/corpus")
        story = ChainStore(folder).story("play")
        names = {character.entity: character.name for character in story.characters}
        return [names[quote.speaker] for quote in story.quotes]

    server.post(f"{path}/corrections", {"table": ("cast.csv", TABLE)})
    assert "cast.csv, line 3 is not used" in server.settled(f"{path}/corrections")
    assert speakers() == ["The widow", "Tom"]
    server.post(f"{document}/undo", revision=1)
    server.settled(document)
    assert speakers() == ["Anna", "Tom"]

    server.post(f"{path}/questions/columns", {"table": ("about.csv", "id,genre\nplay,farce\n")})
    assert "<option>genre</option>" in server.settled(f"{path}/questions")


@pytest.mark.parametrize("release", ["format_1", "format_2"])
def test_an_earlier_releases_store_is_read_and_not_corrected(server, release):
    shard = next((Path(__file__).parent.parent / release).rglob("chains-00000.parquet"))
    shutil.copytree(shard.parent, server.folder / release)
    path = server.post("/corpora/stores", store=release)["go"]
    document = re.findall(r'href="([^"]+/documents/\d+)"', server.settled(path))[0]
    assert 'class="character person"' in server.client.get(document).text
    refusal = server.client.post(f"{document}/word", data={"revision": 0, "place": 0, "name": "A"})
    assert "An earlier release made this store" in refusal.text
