"""What is known of one text, each part worked out when it is first needed."""

from functools import cached_property, lru_cache

from extraction.documents.cleaning import clean
from extraction.documents.gutenberg import without_boilerplate
from extraction.documents.records import LONGEST_DOCUMENT, TOO_LONG, Document
from extraction.errors import InputError
from extraction.events import Story
from extraction.extractor import Extractor
from extraction.files import cache_dir
from extraction.parse import Parse
from narrative_chains.stories.language_choice import language_of
from narrative_chains.stories.masking import Masked, mask_names


def has_words(text: str) -> bool:
    """Return whether a text holds anything that could be a story."""
    return any(map(str.isalnum, without_boilerplate(text)))


class Reading:
    """One text.

    Attributes:
        text: The text as it was given, which offsets point into.
        language: The language that it is read in.
    """

    def __init__(self, text: str, extractor: Extractor) -> None:
        if len(text) > LONGEST_DOCUMENT:
            raise InputError(TOO_LONG)
        self.text = text
        self.language = extractor.parser.language
        self._extractor = extractor

    @cached_property
    def clean_text(self) -> str:
        """The story on one line, in today's spelling."""
        return " ".join(clean(self.text, self.language.code).text.split())

    @cached_property
    def parse(self) -> Parse:
        """Its words and their trees."""
        return self._extractor.parser.parse(self.text)

    @cached_property
    def masked(self) -> Masked:
        """The story without its names."""
        return mask_names(self.parse)

    @cached_property
    def story(self) -> Story:
        """Its events and characters. Even a single event is a chain, so short texts have some."""
        analysis = self._extractor.analyse_parse(self.parse)
        return self._extractor.story_of(Document("", self.text), analysis)


class Reader:
    """Makes readings, and loads a language's pipeline when a text first needs it.

    Args:
        lang: A language's code, or "multi" to read each text in its own.
        cache: Whether parses are kept on disk.
        quality: Of the coreference behind `Reading.story`: "fast" or "accurate".
        device: Where the accurate resolver runs.
    """

    def __init__(
        self, lang: str, cache: bool = False, quality: str = "fast", device: str | None = None
    ) -> None:
        self._lang = lang
        self._parse_cache = cache_dir("parses") if cache else None
        self._quality = quality
        self._device = device
        self._extractors: dict[str, Extractor] = {}

    @staticmethod
    @lru_cache(maxsize=2)
    def shared(lang: str, quality: str, device: str | None) -> "Reader":
        """Return one reader for these settings, so that its models are loaded once."""
        return Reader(lang, quality=quality, device=device)

    def __call__(self, text: str) -> Reading:
        """Return the reading of a text."""
        code = language_of(text, self._lang).code
        if code not in self._extractors:
            self._extractors[code] = Extractor(
                code,
                quality=self._quality,
                min_length=1,
                device=self._device,
                parse_cache=self._parse_cache,
            )
        return Reading(text, self._extractors[code])

    def pipelines(self) -> dict[str, str]:
        """Return the version of each spaCy pipeline that has been used, by its name."""
        versions = (extractor.parser.version for extractor in self._extractors.values())
        return dict(version.rsplit("-", 1) for version in versions)

    def resolvers(self) -> dict[str, str]:
        """Return the version of the coreference resolver of each language that has been read."""
        extractors = self._extractors.items()
        return {f"coreference ({code})": each.resolver.version for code, each in extractors}
