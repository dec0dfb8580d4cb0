"""The principal parts of German strong and mixed verbs, which tales use and news does not."""

# Infinitive, past tense, participle. A dash stands for a participle that another verb has too.
_PRINCIPAL_PARTS = """
backen buk gebacken, befehlen befahl befohlen, beginnen begann begonnen, beißen biss gebissen,
bergen barg geborgen, bersten barst geborsten, biegen bog gebogen, bieten bot geboten,
binden band gebunden, bitten bat gebeten, blasen blies geblasen, bleiben blieb geblieben,
braten briet gebraten, brechen brach gebrochen, brennen brannte gebrannt,
bringen brachte gebracht, denken dachte gedacht, dreschen drosch gedroschen,
dringen drang gedrungen, empfangen empfing empfangen, empfehlen empfahl empfohlen,
empfinden empfand empfunden, erlöschen erlosch erloschen, erschrecken erschrak erschrocken,
erwägen erwog erwogen, essen aß gegessen, fahren fuhr gefahren, fallen fiel gefallen,
fangen fing gefangen, fechten focht gefochten, finden fand gefunden, flechten flocht geflochten,
fliegen flog geflogen, fliehen floh geflohen, fließen floss geflossen, fressen fraß gefressen,
frieren fror gefroren, gebären gebar geboren, geben gab gegeben, gedeihen gedieh gediehen,
gehen ging gegangen, gelingen gelang gelungen, gelten galt gegolten, genesen genas genesen,
genießen genoss genossen, geschehen geschah geschehen, gewinnen gewann gewonnen,
gießen goss gegossen, gleichen glich geglichen, gleiten glitt geglitten, graben grub gegraben,
greifen griff gegriffen, halten hielt gehalten, hängen hing gehangen, hauen hieb gehauen,
heben hob gehoben, heißen hieß geheißen, helfen half geholfen, kennen kannte gekannt,
klimmen klomm geklommen, klingen klang geklungen, kneifen kniff gekniffen, kommen kam gekommen,
kriechen kroch gekrochen, laden lud geladen, lassen ließ gelassen, laufen lief gelaufen,
leiden litt gelitten, leihen lieh geliehen, lesen las gelesen, liegen lag gelegen,
lügen log gelogen, meiden mied gemieden, melken molk gemolken, messen maß gemessen,
nehmen nahm genommen, nennen nannte genannt, pfeifen pfiff gepfiffen, preisen pries gepriesen,
quellen quoll gequollen, raten riet geraten, reiben rieb gerieben, reißen riss gerissen,
reiten ritt geritten, rennen rannte gerannt, riechen roch gerochen, ringen rang gerungen,
rinnen rann geronnen, rufen rief gerufen, saufen soff gesoffen, saugen sog gesogen,
schaffen schuf geschaffen, scheiden schied geschieden, scheinen schien geschienen,
schelten schalt gescholten, scheren schor geschoren, schieben schob geschoben,
schießen schoss geschossen, schlafen schlief geschlafen, schlagen schlug geschlagen,
schleichen schlich geschlichen, schleifen schliff geschliffen, schließen schloss geschlossen,
schlingen schlang geschlungen, schmeißen schmiss geschmissen, schmelzen schmolz geschmolzen,
schneiden schnitt geschnitten, schreiben schrieb geschrieben, schreien schrie geschrien,
schreiten schritt geschritten, schweigen schwieg geschwiegen, schwellen schwoll geschwollen,
schwimmen schwamm geschwommen, schwinden schwand geschwunden, schwingen schwang geschwungen,
schwören schwor geschworen, sehen sah gesehen, senden sandte gesandt, sieden sott gesotten,
singen sang gesungen, sinken sank gesunken, sinnen sann gesonnen, sitzen saß gesessen,
speien spie gespien, spinnen spann gesponnen, sprechen sprach gesprochen,
sprießen spross gesprossen, springen sprang gesprungen, stechen stach gestochen,
stehen stand gestanden, stehlen stahl gestohlen, steigen stieg gestiegen, sterben starb gestorben,
stinken stank gestunken, stoßen stieß gestoßen, streichen strich gestrichen,
streiten stritt gestritten, tragen trug getragen, treffen traf getroffen, treiben trieb getrieben,
treten trat getreten, trinken trank getrunken, trügen trog getrogen, tun tat getan,
verderben verdarb verdorben, verdrießen verdross verdrossen, vergessen vergaß vergessen,
verlieren verlor verloren, verlöschen verlosch verloschen, verzeihen verzieh verziehen,
wachsen wuchs gewachsen, waschen wusch gewaschen, weichen wich gewichen, weisen wies gewiesen,
wenden wandte gewandt, werben warb geworben, werden ward geworden, werfen warf geworfen,
wiegen wog gewogen, winden wand gewunden, wissen wusste gewusst, ziehen zog gezogen,
zwingen zwang gezwungen,
gebieten gebot -, gedenken gedachte -, geraten geriet -, gestehen gestand -
"""
_ROWS = [row.split() for row in _PRINCIPAL_PARTS.split(",")]


def _key(form: str) -> str:
    return form.replace("ß", "ss")


STRONG_INFINITIVES = frozenset(infinitive for infinitive, _, _ in _ROWS)
# The keys are spelled with "ss" for "ß", since older and Swiss texts differ in that.
PAST_SINGULAR = {_key(past): infinitive for infinitive, past, _ in _ROWS}
PAST_PLURAL = {
    past.removesuffix("e") + "en": infinitive for past, infinitive in PAST_SINGULAR.items()
}
PARTICIPLES = {
    _key(participle): infinitive for infinitive, _, participle in _ROWS if participle != "-"
}

# A subjunctive is the past with an umlaut. These verbs also have one with an older vowel.
_OLDER_STEMS = """
befehlen beföhl, beginnen begönn, empfehlen empföhl, gelten gölt, gewinnen gewönn, heben hüb,
helfen hülf, rinnen rönn, schelten schölt, schwimmen schwömm, schwören schwür, sinnen sönn,
spinnen spönn, stehen stünd, sterben stürb, verderben verdürb, werben würb, werfen würf
"""
# These stems more often belong to "führen", "drängen" and other weak verbs.
_WEAK_STEMS = ("führ", "dräng", "flöss", "schält", "tränk", "zwäng")
_UMLAUTS = str.maketrans("aou", "äöü")
_SUBJUNCTIVE_STEMS = {
    past.removesuffix("e").translate(_UMLAUTS): infinitive
    for past, infinitive in PAST_SINGULAR.items()
    if past != past.translate(_UMLAUTS)
} | {stem: infinitive for infinitive, stem in map(str.split, _OLDER_STEMS.split(","))}
SUBJUNCTIVES = {
    stem + ending: infinitive
    for stem, infinitive in _SUBJUNCTIVE_STEMS.items()
    for ending in ("e", "est", "en", "et")
    if stem not in _WEAK_STEMS and stem + "en" != infinitive
}
