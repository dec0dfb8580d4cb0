"""Group the forms of names into characters.

The fullest names come first. Each shorter form then joins the character that it fits and is most
often near, unless the text shows the two side by side, as it does a father and his son.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import permutations

import numpy as np

from extraction.cast.usage import NameForm, sex_of
from extraction.languages.reference_terms import Sex
from extraction.languages.referring import Referring

SCENE = 200  # tokens
# One person's names stand beside each other once, and in this share of their common scenes.
# A name without a title may do so twice as often, since people are addressed by it.
_BESIDE_ITSELF = 0.03
# Two names that share no word are one person's if one answers to the other this often.
FEWEST_ANSWERS, ANSWERED_SHARE = 3, 0.4
_WOMAN_BY_SURNAME = 0.3  # how much less a bare surname suits a woman
_MANY_TAGS, _FEWEST_COUPLES = 20, 3
_SAME_SEX = 0.2  # added to an affinity, whose nearness runs from 0 to 1
_YOUNGER = 3  # weighs a share of a character's places against that nearness
USUAL_SHARE = 0.03  # a title in fewer of a character's places may be a joke
_SHORTEST_STEM = 3  # letters, of a pet name


@dataclass(eq=False)
class Group:
    """The forms of one character's name.

    Attributes:
        forms: The forms.
        shared: Each form that is only a surname, with the other characters that it would fit.
    """

    forms: list[NameForm]
    shared: dict[NameForm, list["Group"]] = field(default_factory=dict)

    def __len__(self) -> int:
        return sum(map(len, self.forms))

    def heads(self, without: NameForm | None = None) -> list[int]:
        """Return the heads of its mentions in text order."""
        forms = (form for form in self.forms if form is not without)
        return sorted(mention.head for form in forms for mention in form.mentions)


def group_names(forms: Sequence[NameForm], referring: Referring) -> list[Group]:
    """Return the characters that bear these names. Places and the like are left out."""
    grouper = _Grouper(forms, referring)
    for form in sorted(forms, key=grouper.order):
        grouper.place(form)
    grouper.join_by_answers()
    return [group for group in grouper.groups if not grouper.persons.isdisjoint(group.forms)]


def distances(heads: Sequence[int], others: Sequence[int]) -> np.ndarray:
    """Return for each of `heads` how many tokens away the nearest of the sorted `others` is."""
    padded = np.array([-np.inf, *others, np.inf])
    after = np.searchsorted(padded, heads)
    return np.minimum(padded[after] - heads, heads - padded[after - 1])


class _Grouper:
    def __init__(self, forms: Sequence[NameForm], referring: Referring) -> None:
        self._referring = referring
        self._ranked = {form.parts[0] for form in forms if form.rank and len(form.parts) == 1}
        self.persons = {form for form in forms if form.is_person}
        # "Fanny Price" is a person if Fanny is one, but "Lucas Lodge" is not for Lady Lucas's sake.
        alone = {form.parts[0] for form in self.persons if len(form.parts) == 1}
        first_names = alone - self._ranked
        self.persons |= {
            form
            for form in forms
            if len(form.parts) > 1 and (form.parts[-1] in alone or form.parts[0] in first_names)
        }
        # The full name that a surname answers to, as Mr. Gradgrind does to "Tom Gradgrind".
        self._answering = {
            speaker: form
            for form in forms
            for speaker, count in form.answered_as.most_common(1)
            if count >= FEWEST_ANSWERS and len(form.parts) > 1 and speaker.parts == form.parts[-1:]
        }
        self._groups_with: dict[str, list[Group]] = defaultdict(list)  # by a word of the name
        self.groups: list[Group] = []
        self._as_first_name: Counter[str] = Counter()  # less how often it is a surname
        for form in self.persons:
            if len(form.parts) > 1:
                self._as_first_name.update(dict.fromkeys(form.parts[:-1], len(form)))
                self._as_first_name[form.parts[-1]] -= len(form)
        first_names_alone = filter(self._is_first_name, forms)
        self._narrated_names = {form.parts[0] for form in first_names_alone if form.is_narrators}

    def order(self, form: NameForm) -> tuple[bool, bool, bool, bool, int]:
        """Full names, first names, surnames with a title, bare surnames; the commonest first.

        A surname that answers to a full name has its claim to it before the first name has.
        """
        is_surname = not self._first_name(form)
        is_bare = is_surname and not form.titled_sex
        return len(form.parts) == 1, form not in self._answering, is_surname, is_bare, -len(form)

    def place(self, form: NameForm) -> None:
        """Add a form to the character that it suits best, or make it a new one."""
        new = Group([form])
        is_thing = len(form.parts) > 1 and form not in self.persons  # "Lucas Lodge"
        words = [] if is_thing else list(self._words(form))
        related = dict.fromkeys(group for word in words for group in self._groups_with[word])
        fitting = [
            group
            for group in related
            if any(self._is_related(form, other) for other in group.forms) and self._fit(new, group)
        ]
        owners = [group for group in fitting if not self._are_two(form, group)]
        if owners:
            owner = max(owners, key=lambda group: self._affinity(form, group))
            owner.forms.append(form)
        else:
            self.groups.append(owner := new)
        if not self._first_name(form) and len(fitting) > 1:
            owner.shared[form] = [
                group
                for group in fitting
                if group is not owner and sex_of(group.forms) == sex_of(owner.forms)
            ]
        for word in words:
            if owner not in self._groups_with[word]:
                self._groups_with[word].append(owner)

    def join_by_answers(self) -> None:
        """Join "Miss Dashwood" to Elinor, if it is she who answers to it."""
        group_of = {form: group for group in self.groups for form in group.forms}
        for group in sorted(self.groups, key=len):
            answers: Counter[Group] = Counter()
            for form in group.forms:
                for speaker, count in form.answered_as.items():
                    answers[group_of[speaker]] += count
                if form.nickname_of:
                    answers[group_of[form.nickname_of]] += FEWEST_ANSWERS
            for other, count in answers.most_common(1):
                is_usual = count >= max(FEWEST_ANSWERS, ANSWERED_SHARE * answers.total())
                if other is group or not is_usual or _are_side_by_side(group, other):
                    continue
                if self._fit(group, other):
                    other.forms += group.forms
                    other.shared |= group.shared
                    group_of |= dict.fromkeys(group.forms, other)
                    self.groups.remove(group)

    def _are_two(self, form: NameForm, group: Group) -> bool:
        """A narrator does not call one woman Kitty and Catherine, or Maria and Lady Bertram.

        Nor is the narrator's James the husband in "Mr. and Mrs. Morland".
        """
        if self._first_name(form):
            is_loose = not any(form.parts[0] in other.parts for other in group.forms)
        else:
            is_loose = form.rank in self._referring.married_ranks
        is_second_name = (is_loose and form.is_narrators) or form.in_couple >= _FEWEST_COUPLES
        if is_second_name and any(one.parts[0] in self._narrated_names for one in group.forms):
            return True
        # Nor does a narrator tag many speeches "said Tom", and many "said Mr. Gradgrind".
        for one, other in permutations(([form], group.forms)):
            by_first_name = sum(f.as_speaker for f in one if self._is_first_name(f))
            by_surname = sum(f.as_speaker for f in other if f.rank and not self._first_name(f))
            if min(by_first_name, by_surname) >= _MANY_TAGS:
                return True
        return _are_side_by_side(Group([form]), group, _BESIDE_ITSELF * (1 if form.rank else 2))

    def _is_first_name(self, form: NameForm) -> bool:
        return len(form.parts) == 1 and bool(self._first_name(form))

    def _first_name(self, form: NameForm) -> str:
        word = form.parts[0]
        if len(form.parts) > 1 or self._as_first_name[word] > 0:
            return word
        is_listed = word in self._referring.first_names or word in self._referring.pet_names
        return (
            word
            if not self._as_first_name[word] and (is_listed or word not in self._ranked)
            else ""
        )

    def _surname(self, form: NameForm) -> str:
        return form.parts[-1] if len(form.parts) > 1 or not self._first_name(form) else ""

    def _words(self, form: NameForm) -> Iterator[str]:
        """Yield what a related name would share with this one."""
        yield from form.parts
        if first_name := self._first_name(form):
            yield first_name[:_SHORTEST_STEM]
            yield from sorted(self._full_names(first_name))

    def _is_related(self, form: NameForm, other: NameForm) -> bool:
        # "From London Lydia came" has two names, the last a first name. London stays a town.
        is_run_on = len(other.parts) > 1 and self._as_first_name[other.parts[-1]] > 0
        if form not in self.persons and (other not in self.persons or is_run_on):
            return False
        if len(form.parts) > 1:
            # Only friends say "Eliza Bennet", while the narrator's Tom and Thomas Bertram are two.
            is_pet_name = not (form.narrated and other.narrated)
            is_pet_name &= self._are_alike(form.parts[0], other.parts[0])
            is_same = is_pet_name or form.parts[0] == other.parts[0]
            return is_same and form.parts[-1] == other.parts[-1]
        first_names = self._first_name(form), self._first_name(other)
        may_be_alike = all(first_names) and self.persons.issuperset((form, other))
        return form.parts[0] in other.parts or (may_be_alike and self._are_alike(*first_names))

    def _are_alike(self, first_name: str, other: str) -> bool:
        """Whether two first names can be one person's, as "Fred" and "Frederick" can."""
        if first_name == other or self._full_names(first_name) & self._full_names(other):
            return True
        short, full = sorted((first_name, other), key=len)
        # "Johnson" is no fuller form of John, nor "Marabar" of Mary.
        is_first_name = self._as_first_name[full] > 0 or full in self._referring.first_names
        is_pet_name = full.endswith(tuple(filter(None, self._referring.pet_endings)))
        if full == f"{short}s" or not (is_first_name or is_pet_name):
            return False
        stems = (short.removesuffix(ending) for ending in self._referring.pet_endings)
        return any(len(stem) >= _SHORTEST_STEM and full.startswith(stem) for stem in stems)

    def _full_names(self, first_name: str) -> set[str]:
        """Return the listed names that this one may stand for, with or without a pet ending."""
        stems = (first_name.removesuffix(ending) for ending in self._referring.pet_endings)
        return {name for stem in stems for name in self._referring.pet_names.get(stem, ())}

    def _fit(self, group: Group, other: Group) -> bool:
        """Whether nothing in the names themselves tells two characters apart."""
        sexes = {sex_of(one.forms, any(map(self._first_name, one.forms))) for one in (group, other)}
        if sexes == {Sex.FEMALE, Sex.MALE}:
            return False
        for mark in ("rank", "age"):
            usual = _usual(group, mark), _usual(other, mark)
            if all(usual) and usual[0].isdisjoint(usual[1]):
                return False
        return not any(self._differ(one, two) for one in group.forms for two in other.forms)

    def _differ(self, form: NameForm, other: NameForm) -> bool:
        shorter, longer = sorted((form, other), key=lambda one: len(one.parts))
        if len(shorter.parts) == 1 and shorter.parts[0] in longer.parts:
            return False
        grows = longer.mentions[0].head > shorter.mentions[0].head
        if grows and len(longer.parts) > len(shorter.parts) > 1:
            return True  # a text gives the fullest name first
        surnames = self._surname(form), self._surname(other)
        first_names = self._first_name(form), self._first_name(other)
        has_other_first_name = all(first_names) and not self._are_alike(*first_names)
        # "Lizzy" and "Eliza" are alike only by way of Elizabeth, so only full names can differ.
        return (all(surnames) and surnames[0] != surnames[1]) or (
            has_other_first_name and len(longer.parts) > 1
        )

    def _affinity(self, form: NameForm, group: Group) -> float:
        heads = [mention.head for mention in form.mentions]
        nearness = float(np.mean(SCENE / (SCENE + distances(heads, group.heads()))))
        answers = sum(form.answered_as[other] for other in group.forms)
        affinity = nearness + answers / (1 + form.answered_as.total())
        affinity += self._answering.get(form) in group.forms
        affinity += any(form.parts[0] in other.parts for other in group.forms)
        titled = sum(len(other) for other in group.forms if form.titled_sex == other.titled_sex > 0)
        if not form.rank:  # "Mutter Weber" is rather "Frau Weber" than Anna Weber
            affinity += titled / len(group)
        elif not self._first_name(form):  # "Miss Bennet" is the eldest, and "Miss Lydia" is not
            affinity -= _YOUNGER * self._share_by_first_name(form, group)
        affinity += _SAME_SEX * (form.titled_sex == sex_of(group.forms) > 0)
        is_bare_surname = not (self._first_name(form) or form.titled_sex)
        if is_bare_surname and sex_of(group.forms) == Sex.FEMALE:
            return _WOMAN_BY_SURNAME * affinity
        return affinity

    def _share_by_first_name(self, form: NameForm, group: Group) -> float:
        """Return how often a character has this form's title before a first name, against it."""
        titled = (one for one in group.forms if one.rank == form.rank and self._first_name(one))
        count = sum(map(len, titled))
        return count / (count + len(form))


def _usual(group: Group, mark: str) -> set[str]:
    """Return the ranks or the ages that a character is usually given."""
    fewest = USUAL_SHARE * len(group)
    return {getattr(form, mark) for form in group.forms if len(form) >= fewest} - {""}


def _are_side_by_side(group: Group, other: Group, share: float = _BESIDE_ITSELF) -> bool:
    pairs = ((form, neighbour) for form in group.forms for neighbour in other.forms)
    count = sum(one.beside[two] for one, two in pairs if one.parts != two.parts)
    if count <= 1:
        return False
    heads = group.heads(), other.heads()
    together = min((distances(*pair) < SCENE).sum() for pair in (heads, heads[::-1]))
    return bool(count > 1 + share * together)
