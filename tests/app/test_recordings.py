import io
import json

import numpy as np
import pytest

from extraction.errors import InputError
from narrative_chains.concepts import read_retelling
from narrative_chains.concepts.recordings.drafts import DraftLine, as_chat
from narrative_chains.concepts.recordings.sound import as_wav, read_sound, stretches_of

TINY = "--model", "openai/whisper-tiny"
HISS = np.random.default_rng(0).normal(0, 300, 5 * 16_000).astype(np.int16)


@pytest.mark.slow
def test_a_draft_is_scored_only_once_someone_has_said_who_speaks(command, speech, tmp_path):
    out = tmp_path / "draft.cha"
    done = command("concepts", "transcribe", speech, "--out", out, *TINY, "--json")
    asking, baking, eating = json.loads(done.stdout)["utterances"]
    assert "story" in asking["text"].lower() and "girl" in baking["text"].lower()
    assert asking["start"] == pytest.approx(1, abs=0.3)
    assert eating["start"] - baking["end"] == pytest.approx(4, abs=0.5)
    with pytest.raises(InputError, match="UNK"):
        read_retelling(out)

    draft = out.read_text(encoding="utf-8")
    out.write_text(draft.replace("*UNK", "*INV", 1).replace("*UNK", "*PAR"), encoding="utf-8")
    retelling = read_retelling(out)
    assert len(retelling.utterances) == 2
    assert retelling.duration == pytest.approx(eating["end"] - baking["start"])
    again = command("concepts", "transcribe", speech, "--out", out, *TINY, check=False)
    assert "--force" in again.stderr


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (as_wav(bytes(160_000)), "is silent"),
        (as_wav(HISS.tobytes()), "only steady noise"),
        (as_wav(HISS[:10].tobytes()), "is silent"),
        (as_wav(b""), "is damaged, or holds no sound"),
        (b"RIFF" + bytes(range(256)) * 20, "is damaged"),
        (b"", "is damaged"),
    ],
    ids=["zeros", "hiss", "ten samples", "header only", "garbage", "empty"],
)
def test_silence_and_damage_get_no_words(command, tmp_path, content, cause):
    (file := tmp_path / "session.wav").write_bytes(content)
    done = command("concepts", "transcribe", file, *TINY, check=False)
    assert done.returncode == 1 and cause in done.stderr and "session.wav" in done.stderr
    assert list(tmp_path.iterdir()) == [file]


def test_a_playlist_opens_no_other_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "other.wav").write_bytes(as_wav(HISS.tobytes()))
    with pytest.raises(InputError, match="holds no sound"):
        read_sound(io.BytesIO(b"ffconcat version 1.0\nfile other.wav\n"), "list.wav")


def test_speech_without_a_pause_is_cut_for_whisper_and_none_is_lost():
    syllables = np.tile(np.repeat([1, 0.01], [3200, 1600]), 250)
    stretches = stretches_of((np.resize(HISS, len(syllables)) * 10 * syllables).astype(np.int16))
    assert max(end - start for start, end in stretches) <= 30
    assert sum(end - start for start, end in stretches) == pytest.approx(75, abs=0.2)


def test_a_clinicians_words_come_back_from_chat(tmp_path):
    lines = [
        DraftLine(0, 1, "Go on.", "INV"),
        DraftLine(2, 4, 'She, um, said "no". The slippy [: slipper]... fell?', "PAR"),
        DraftLine(5, 6, "Thank you.", "noise"),
    ]
    (file := tmp_path / "a.cha").write_text(as_chat(lines, "a.wav"), encoding="utf-8")
    retelling = read_retelling(file)
    assert [one.text for one in retelling.utterances] == ["She said no The slipper fell"]
    assert retelling.duration == 2
