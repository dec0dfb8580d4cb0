"""German pet names that are not just the start of their first name."""

from extraction.languages.reference_terms import full_names_by_pet_name

PET_NAMES = full_names_by_pet_name(
    """
    anna: ännchen änne; anton: toni; antonie: toni tony; barbara: bärbel babette; charlotte: lotte
    lottchen; christine: tine stine; dorothea: dora dorchen dörte; elisabeth: else elise liese
    lieschen liesel lisbeth betty; friederike: rike riekchen; friedrich: fritz; georg: jörg;
    gertrud: trude trudchen; hans: hänschen hänsel; heinrich: heinz heiner; helene: lene lenchen
    leni; henriette: jette jettchen; johann: hans hannes; johanna: hanna hanne hannchen; johannes:
    hans hannes; josef: sepp; joseph: sepp; karoline: lina line; katharina: käthe käthchen kathi
    kathrin trine; konrad: kurt kunz; leonore: lore; magdalene: lene lenchen leni; margarete: grete
    gretchen gretel; margarethe: grete gretchen gretel; marie: mieze; mathilde: tilde thilde;
    nikolaus: klaus; rosa: röschen rose; rudolf: rolf; therese: resi; wilhelmine: minna minchen
    """
)
