"""Have a language model turn unlabelled stories into triples for `experiment=story_encoder`.

Each story's opening gets retellings that keep its plot and change the surface, and look-alikes
that keep its words and change the plot.
"""

import argparse
import json
from itertools import cycle
from pathlib import Path

from extraction.documents.gutenberg import without_boilerplate
from extraction.documents.reader import read_all
from extraction.documents.records import ReadOptions
from extraction.files import write_text
from extraction.languages import get_language
from extraction.outputs import check_output
from narrative_chains.concepts.drafting.asking import Asker, Question
from narrative_chains.concepts.drafting.language_models import LocalModel, ServerModel
from narrative_chains.evaluation.similarity.renaming import opening
from narrative_chains.messages import friendly_errors

_WORDS = 300
_TEMPERATURE = 0.7
_PROMPT = "{task} Write in {language}, and answer with the text alone.\n\n{story}"
_SAME_PLOT = (
    "Retell this passage with other characters, another time and place, and other words. Keep "
    "what happens, who does it to whom, the order and the outcome.",
    "Sum up what happens in this passage in five sentences, without any names.",
)
_TRANSLATION = "Translate this passage."
_OTHER_PLOT = (
    "Copy this passage, but let two main characters swap what they do and suffer in its most "
    "important events. Change as few words as you can.",
    "Copy this passage, but turn its outcome into the opposite. Change as few words as you can.",
)


def triples(
    stories: list[str], asker: Asker, lang: str, other_lang: str | None
) -> list[dict[str, str]]:
    """Return rows of anchor_text, text_a and text_b. A failed reply costs only its own rows."""

    def rewritten(task: str, code: str) -> list[object]:
        name = get_language(code).name
        prompts = (_PROMPT.format(task=task, language=name, story=story) for story in stories)
        return list(
            asker.ask([Question(prompt, str, _TEMPERATURE) for prompt in prompts], "Writing")
        )

    alike = [rewritten(task, lang) for task in _SAME_PLOT]
    if other_lang:
        alike.append(rewritten(_TRANSLATION, other_lang))
    unlike = [rewritten(task, lang) for task in _OTHER_PLOT]
    return [
        {"anchor_text": story, "text_a": same, "text_b": other}
        for retellings, look_alikes in zip(alike, cycle(unlike))
        for story, same, other in zip(stories, retellings, look_alikes, strict=True)
        if isinstance(same, str) and isinstance(other, str) and story not in (same, other)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", type=Path, nargs="+", help="files or folders of stories")
    parser.add_argument("--lang", required=True)
    parser.add_argument("--out", type=Path, required=True, help="a .jsonl file")
    parser.add_argument("--model", required=True, help="its name on the server, or on the hub")
    parser.add_argument("--server", help="an OpenAI-compatible address; by default it runs here")
    parser.add_argument("--translate-to", help="a language's code, to train for lang=multi")
    parser.add_argument("--limit", type=int, default=2000, help="the most stories")
    options = parser.parse_args()
    check_output(options.out, options.paths)
    documents = read_all(options.paths, ReadOptions(options.lang))
    spread = documents[:: max(len(documents) // options.limit, 1)][: options.limit]
    stories = [opening(without_boilerplate(document.text), _WORDS) for document in spread]
    model = (
        ServerModel(options.server, options.model) if options.server else LocalModel(options.model)
    )
    rows = triples(list(filter(None, stories)), Asker(model), options.lang, options.translate_to)
    write_text(options.out, "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows))
    print(f"{len(rows):,} triples of {len(stories):,} stories are in {options.out}")


if __name__ == "__main__":
    with friendly_errors():
        main()
