"""German nouns for people and animals, by class and sex."""

from functools import lru_cache

from extraction.languages.reference_terms import Being, Sex, by_word

BEINGS = by_word(
    {
        (Being.CHILD, Sex.UNKNOWN): "kind baby säugling kleine waise",
        (Being.YOUTH, Sex.MALE): "junge knabe bub bube jüngling bursche bursch junker",
        (Being.YOUTH, Sex.FEMALE): "mädchen mädel mägdlein jungfrau jungfer fräulein dirne maid",
        (Being.ADULT, Sex.MALE): "mann kerl herr greis",
        (Being.ADULT, Sex.FEMALE): "frau weib dame greisin",
        (Being.ADULT, Sex.UNKNOWN): "alte alter",
        (Being.ANYONE, Sex.UNKNOWN): "mensch person leute fremde fremder freund gast besucher "
        "reisende wanderer gefährte kamerad gesell geselle geschöpf narr schelm bösewicht "
        "spitzbube dummling liebling liebste geliebte gefangene arme reiche kranke held besitzer",
        (Being.BEAST, Sex.UNKNOWN): "tier untier bestie ungeheuer ungetüm vieh vogel fisch",
        (Being.SPOUSE, Sex.MALE): "gemahl gatte ehemann bräutigam freier witwer",
        (Being.SPOUSE, Sex.FEMALE): "gemahlin gattin ehefrau braut witwe",
        (Being.OFFSPRING, Sex.MALE): "sohn prinz enkel neffe",
        (Being.OFFSPRING, Sex.FEMALE): "tochter prinzessin enkelin nichte",
        (Being.SIBLING, Sex.MALE): "bruder vetter",
        (Being.SIBLING, Sex.FEMALE): "schwester base cousine",
        (Being.SIBLING, Sex.UNKNOWN): "geschwister zwilling",
        (Being.PARENT, Sex.MALE): "vater papa",
        (Being.PARENT, Sex.FEMALE): "mutter mama",
        (Being.PARENT, Sex.UNKNOWN): "eltern",
        (Being.ELDER, Sex.MALE): "großvater opa onkel oheim pate gevatter",
        (Being.ELDER, Sex.FEMALE): "großmutter oma tante muhme",
        (Being.RULER, Sex.MALE): "könig kaiser sultan zar kalif herzog graf fürst baron meister "
        "herrscher",
        (Being.MAGICAL, Sex.MALE): "zauberer hexenmeister riese zwerg troll teufel kobold wichtel "
        "männchen männlein gott",
        (Being.MAGICAL, Sex.FEMALE): "hexe zauberin fee nixe",
        (Being.MAGICAL, Sex.UNKNOWN): "elfe geist gespenst engel",
        (Being.TRADE, Sex.MALE): "müller jäger holzhacker förster fischer bauer schneider "
        "schuster schmied schäfer hirt hirte ritter soldat matrose räuber kutscher wächter "
        "kellner polizist pfarrer priester mönch einsiedler wirt diener knecht koch bäcker "
        "metzger gärtner kaufmann arzt doktor lehrer richter bürgermeister hauptmann kapitän bote "
        "bettler dieb spielmann weber lehrling nachbar fahrer offizier schüler student marschall",
        (Being.TRADE, Sex.FEMALE): "magd zofe amme nonne kammerjungfer kammerfrau",
        (Being.ANIMAL, Sex.UNKNOWN): "adler affe ameise bär biber biene bock dachs drache "
        "eichhörnchen eidechse elefant elster ente esel eule falke fliege floh fohlen frosch "
        "fuchs gans gaul geiß grille habicht hahn hase henne hirsch huhn hund igel kalb kamel "
        "kaninchen kater katze krähe krebs kröte kuh käfer lamm lerche löwe maulwurf maus möwe "
        "nachtigall ochse otter papagei pfau pferd rabe ratte reh reiher ross roß schaf "
        "schildkröte schimmel schlange schmetterling schnecke schwalbe schwan schwein spatz "
        "sperling spinne stier storch taube tiger wal wespe wolf wurm zaunkönig ziege",
    }
)
_DIMINUTIVES = ("chen", "lein")
_WITHOUT_UMLAUT = str.maketrans("äöü", "aou")
# A compound's last part tells its class, but a short ending is often chance: "Sch-reh".
_SHORTEST_LAST_PART = 4
_SHORTEST_FIRST_PART = 3


@lru_cache(maxsize=50_000)
def being(lemma: str) -> tuple[Being, Sex]:
    """Return a noun's class and sex, also for "Königstochter", "Töchterlein" and "Wirtin"."""
    cuts = range(_SHORTEST_FIRST_PART, len(lemma) - _SHORTEST_LAST_PART + 1)
    for part in (lemma, *(lemma[cut:] for cut in cuts)):
        if part in BEINGS:
            return BEINGS[part]
        if part.endswith(_DIMINUTIVES) and (listed := _listed_stem(part[:-4])):
            kind, sex = listed  # a "Bursche" may be a grown man, and a "Bübchen" is a child
            return Being.CHILD if kind == Being.YOUTH else kind, sex
        if part.endswith("in") and (listed := _listed_stem(part[:-2])):
            return listed[0], Sex.FEMALE
    return Being.UNLISTED, Sex.UNKNOWN


def _listed_stem(stem: str) -> tuple[Being, Sex] | None:
    plain = stem.translate(_WITHOUT_UMLAUT)
    forms = (stem, plain, f"{stem}e", f"{plain}e")
    return next((BEINGS[form] for form in forms if form in BEINGS), None)
