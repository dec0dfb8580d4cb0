import textwrap

import pytest

from extraction.errors import InputError
from narrative_chains.concepts import read_retelling


def said(*arguments, **options):
    return [utterance.text for utterance in read_retelling(*arguments, **options).utterances]


def test_plain_text_loses_fillers_and_repetitions(saved):
    path = saved("a.txt", "Um, the the boy was, uh, s- sick. They went to the ER.")
    assert said(path) == ["the boy was, sick.", "They went to the ER."]
    assert read_retelling(path).utterances[0].written == "Um, the the boy was, uh, s- sick."


def test_lines_part_utterances_unless_they_are_wrapped_prose(saved):
    assert said(saved("a.txt", "nurse on island\nboy sick\n")) == ["nurse on island", "boy sick"]
    assert said(saved("b.txt", "Marta was a\nnurse.\n")) == ["Marta was a nurse."]


def test_silence_is_written_down_and_an_empty_file_is_a_mistake(saved):
    assert said(saved("a.txt", "[no response]")) == []
    with pytest.raises(InputError, match="is empty"):
        read_retelling(saved("b.txt", "\n"))


ASKED, TOLD, PROBED, ENDED = (
    "Who had the cheese?",
    "The crow had it.",
    "Did a fox come?",
    "It fell.",
)
LAYOUTS = {
    "colons": "Clinician: {0}\nPatient: {1}\nClinician: {2}\nPatient: {3}",
    "lower case": "slp: {0}\npatient: {1}\nslp: {2}\npatient: {3}",
    "one line": "Clinician: {0} Patient: {1} Clinician: {2} Patient: {3}",
    "times first": "[00:00:01] Clinician: {0}\n[00:00:09] Patient: {1}\n"
    "[00:00:20] Clinician: {2}\n[00:00:25] Patient: {3}",
    "times last": "Examiner (0:01): {0}\nClient (0:09):\n{1}\nExaminer (0:20): {2}\n"
    "Client (0:25): {3}",
    "labels above": "Examiner\n{0}\n\nParticipant\n{1}\n\nExaminer\n{2}\n\nParticipant\n{3}",
    "a table": "Speaker\tWords\nExaminer\t{0}\nPatient\t{1}\nExaminer\t{2}\nPatient\t{3}",
    "bold": "**Speech therapist:** {0}\n**Patient:** {1}\n**Speech therapist:** {2}\n"
    "**Patient:** {3}",
    "numbered": "1. Dr. Lee: {0}\n2. Mr Ito: {1}\n3. Dr. Lee: {2}\n4. Mr Ito: {3}",
    "a head": "The crow\nPatient: Jo Ito\nClinician: Ann Lee\nDate of birth: 3 May 1950\n\n"
    "Clinician: {0}\nJo: {1}\nClinician: {2}\nJo: {3}",
    "initials": "E: {0}\nC: {1}\nE: {2}\nC: {3}",
    "salt": "$ Child, Examiner\n+ CA: 5;7\n- 0:00\nE {0}\nC {1}\n= points\nE {2}\n: :03\nC {3}",
    "salt without speakers": "E {0}\nC {1}\nE {2}\nC {3}",
    "subtitles": "WEBVTT\n\n1\n00:00:01.000 --> 00:00:04.000\n<v Clinician>{0}</v>\n\n"
    "2\n00:00:09.000 --> 00:00:12.000\n<v Jo Ito>{1}</v>\n\n"
    "3\n00:00:20.000 --> 00:00:22.000\nClinician: {2}\n\n"
    "4\n00:00:25.000 --> 00:00:39.000\nJo Ito: {3}",
    "dashes": "Clinician - {0}\nJo – {1}\nClinician—{2}\nJo - {3}",
    "bullets": "- Clinician: {0}\n- Patient: {1}\n• Clinician: {2}\n* Patient: {3}",
    "brackets": "[Clinician] {0}\n[Patient] {1}\n[Mary] {2}\n[Patient] {3}",
    "a column each": "Time\tSLP\tPatient\tNotes\n0:01\t{0}\t{1}\ttired\n\t{2}\t\n\t\t{3}",
    "words first": "No\tUtterance\tScore\tSpeaker\n1\t{0}\t\tINV\n2\t{1}\tAC\tPAR\n3\t{3}\t\tPAR",
    "no header": "0:01\tClinician\t{0}\n0:05\tJo\t{1}\n0:09\tClinician\t{2}\n0:12\tJo\t{3}",
    "bars": "| SLP | {0} |\n| Patient | {1} |\nSLP | {2}\nPatient | {3}",
    "within a line": "Patient: {1} Clinician - {2} patient: {3}",
    "a third speaker": "Clinician: {0}\nPatient: {1}\nmary: {2}\nPatient: {3}",
    "notes": "Patient: {1}\nNote: he asked\n{2}\nPatient: {3}\nExaminer's comments\n{0}",
    "notes below plain text": "{1}\n{3}\n\nObservations\n{2}",
    "remarks": "Patient: {1} ({2})\n(He meant the fox. It ran.)\nPatient: {3} {{laughs}}",
    "srt": "1\n00:00:01,000 --> 00:00:04,000\n- Clinician: {0}\n- Patient: {1}\n\n"
    "2\n00:00:05,000 --> 00:00:06,000\n<i>Clinician: {2}</i> Patient: {3}\n",
    "two voices in a cue": "WEBVTT\n\nSTYLE\n::cue {{}}\n\n00:01.000 --> 00:04.000\n"
    "<v Examiner>{0}</v> <v Jo>{1}</v>\n\nNOTE\n{2}\n\n00:05.000 --> 00:06.000\n<v Jo>{3}",
    "interjection": "Name: Jo Ito\nDate: 3 May\n{1} [Clinician: {2}] {3}",
}
RECORDER = "Speaker 1  0:01\n{0}\n\nSpeaker 2  0:05\n{1}\n\nSpeaker 1  0:20\n{2}\n\n"
RECORDER += "Speaker 2  0:25\n{3}\n\nSpeaker 1  0:35\nThank you."


def dialogue(saved, layout):
    return saved("a.txt", layout.format(ASKED, TOLD, PROBED, ENDED))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_only_the_patients_words_are_read(saved, layout):
    path = dialogue(saved, LAYOUTS[layout])
    assert said(path) == [TOLD, ENDED]
    with pytest.raises(InputError, match='no speaker "Nobody"'):
        read_retelling(path, "Nobody")


def test_labels_that_do_not_say_who_is_who_need_a_choice(saved):
    path = dialogue(saved, RECORDER)
    with pytest.raises(InputError, match="--speaker: Speaker 1, Speaker 2"):
        read_retelling(path)
    assert said(path, "speaker2") == [TOLD, ENDED]
    assert read_retelling(path, "Speaker 2").duration == 30
    path = saved("b.txt", f"Ann: {ASKED}\nJo: {TOLD}")
    with pytest.raises(InputError, match="--speaker: Ann, Jo"):
        read_retelling(path)
    assert said(path, "jo") == [TOLD]


def test_an_examiner_is_never_scored_for_want_of_another_label(saved):
    with pytest.raises(InputError, match="only an examiner"):
        read_retelling(saved("a.txt", f"Examiner: {PROBED} {TOLD}"))
    assert said(saved("b.txt", "boy sick\nDoctor\nboat")) == ["boy sick", "Doctor", "boat"]


@pytest.mark.parametrize(
    ("content", "line"),
    [
        ("Clinician: {0}\nPatient: {1}\n\nHe could not say that it fell.", 4),
        ("{1}\nExaminer: {2}\nPatient: {3}", 1),
        ("Patient: {1}\nFox: Sing for me.\n{3}", 3),
        ("Patient: {1} Mary: {3}", 1),
        ("Patient: {1}\nMary - {3}", 2),
        ("Patient: {1}\nFamily member: {3}", 2),
        ("Patient: {1}\nNote: tired\n\n{3}", 4),
        ("Examiner\n{0}\nPatient\n{1}\nMary\n{3}", 5),
        ("Patient: {1}\n{2}\nPatient: {3}", 2),
        ("Clinician: {0}\nPatient: {1}\nHe could not say that it fell.", 3),
        ("Patient: {1}\nHe could not say that it fell.\nClinician: {2}", 2),
        ("Patient: {1}\n    he could not say that it fell", 2),
        ("Patient: crow um cheese\nmeant that it fell", 2),
        ("Clinician: {0}\n{1}\nPatient: {3}", 2),
        ("Patient\n{1}\n\nHe could not say that it fell.", 4),
        ("{1}\n---\nHe could not say that it fell.", 3),
        ("Examiner,{0}\nPatient,{1}", 1),
        ("Speaker,Utterance\nJS,{0}\nBM,{1}", 1),
        ("Jane,{0}\nBob,{1}", 1),
        ("Jane Doe, {0}\nBob Ito, {1}", 1),
        ("Jane / {0}\nBob / {1}", 1),
        ("S1 {0}\nS2 {1}", 1),
        ("JANE {0}\nBOBBY {1}", 1),
        ("{0} (Examiner)\n{1} (Patient)", 1),
        ("{1}\n// meant that it fell", 2),
        ("Jane; {0}\nBob; {1}", 1),
        ('"Jane","{0}"\n"Bob","{1}"', 1),
        ("1,0:01,Jane,{0}\n2,0:05,Bob,{1}", 1),
        ("{0},Jane\n{1},Bob", 1),
        ("jane,did it fall\nbob,no", 1),
        ("examiner, did it fall\npatient, no", 1),
        ("Jane  0:01\n{0}\n\nBob  0:05\n{1}", 1),
        ("Examiner: {0}\n{1}\nExaminer: {2}\nPatient: {3}", 2),
        ("Patient: {1}\n---\n{3}", 3),
        ("Patient: {1}\nPatient was too tired to say that it fell.", 2),
        ("Q. {0}\nA. {1}", 1),
        ("Jane. {0}\nBob. {1}", 1),
        ("Jane. Tell me of the crow.\nBob. {1}\nJane. And the fox.\nBob. {3}", 1),
        ("Dr. Lee. {0}\n{1}\nDr. Lee. {2}\n{3}", 1),
        ("Jane - {0}\nBob - {1}", 1),
        ("Jane\n{0}\n\nBob\n{1}", 1),
        ("[Jane] {0}\n[Bob] {1}", 1),
        ("JS {0}\nBM {1}", 1),
        ("Clinician {0}\nPatient {1}", 1),
        ("- {0}\n- {1}", 1),
        ("{0}\t{1}\n{2}\t{3}", 1),
        ("Patient\t{1}\tmeant the fox", 1),
        ("Speaker\tWords\nPatient\t{1}\n\t{2}", 3),
        ("WEBVTT\n\n00:01.000 --> 00:02.000\n<v Jo>{1}\n\n00:03.000 --> 00:04.000\n{2}", 6),
        ("WEBVTT\n\n00:01.000 --> 00:02.000\n{1}\n\n00:03 -> 00:04\n{3}", 6),
        ("WEBVTT\n\n00:01.000 --> 00:02.000\n>> {0}\n>> {1}", 3),
        ("*PAR:\t{1}\nINV:\t{2}", 2),
        ("*PAR:\t{1}\n{2}", 2),
        ("$ Child, Examiner\nC {1}\n{2}", 3),
        ("$ Child, Examiner\nC {1}\nM {2}", 3),
    ],
)
def test_a_line_whose_speaker_is_in_doubt_is_refused(saved, content, line):
    with pytest.raises(InputError, match=rf"a.txt: line {line} \("):
        read_retelling(dialogue(saved, content))


@pytest.mark.parametrize("width", [36, 45, 60, 72])
def test_a_wrapped_turn_is_whole_and_a_remark_below_it_is_refused(saved, width):
    told = (
        "The crow had a piece of cheese in her beak. Then came Reynard and he praised her voice. "
        "She opened her beak to sing. It fell. Reynard ate it and went on his way home."
    )
    turns = f"Clinician: {ASKED}\n{textwrap.fill(f'Patient: {told}', width)}\nPatient: No."
    assert " ".join(said(saved("a.txt", turns))) == f"{told} No."
    with pytest.raises(InputError, match="He was tired"):
        read_retelling(saved("b.txt", f"{turns}\nHe was tired."))
    assert said(saved("c.txt", "Patient: The crow\nhad it.")) == [TOLD]


def test_naming_the_speaker_settles_what_a_dash_means(saved):
    assert said(dialogue(saved, "Jane  0:01\n{0}\n\nBob  0:05\n{1}"), "Bob") == [TOLD]
    assert said(dialogue(saved, "Jane - {0}\nBob - {1}"), "Bob") == [TOLD]


@pytest.mark.parametrize(
    ("name", "speaker", "words"),
    [
        ("table_names.docx", "Bob", "No."),
        ("table_2col.docx", None, "No. Dog ran."),
        ("table_notes.docx", None, "Girl."),
        ("bullets.docx", None, "No."),
        ("tab_initials.txt", "BM", "No. Yes."),
        ("named_once.txt", None, "Girl. Yes."),
        ("notes_after2.txt", None, "Girl. Dog."),
        ("note.vtt", None, "Girl. Dog."),
        ("caps_first.txt", None, "Cinderella Ball."),
        (
            "rolling-subtitles-1.vtt",
            None,
            "the old man climbed the ladder and he reached for the cat but then "
            "the ladder fell on the grass",
        ),
        (
            "subtitle-per-word-1.srt",
            None,
            "The girl scrubbed the floor all day long. Then a fairy gave her a dress.",
        ),
    ],
)
def test_files_as_clinics_save_them(files, name, speaker, words):
    assert " ".join(said(files / "transcripts" / name, speaker)) == words
    if speaker:
        with pytest.raises(InputError, match="several speakers"):
            read_retelling(files / "transcripts" / name)


def test_a_growing_subtitle_counts_once_and_words_said_again_twice(saved):
    cues = {1: "The", 2: "The crow", 3: "The crow had it.", 9: "The crow had it."}
    blocks = (f"00:0{at}.000 --> 00:0{at}.900\n \n{words}" for at, words in cues.items())
    retelling = read_retelling(saved("a.vtt", "\n\n".join(["WEBVTT", *blocks])))
    assert [one.written for one in retelling.utterances] == [TOLD, TOLD]
    assert retelling.duration == 8.9


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.md", "# Crow\n\n**Clinician:** {0}\n**Patient:** {1} {3}\n\n## Notes\n\n{2}"),
        ("b.md", "| Speaker | Words |\n|---|---|\n| SLP | {0} |\n| Jo | {1} {3} |"),
        ("c.md", "## Examiner\n{0}\n## Patient\n- {1}\n- {3}"),
        (
            "a.html",
            "<table><tr><td>SLP<td>{0}<tr><td rowspan=2>Patient<td>{1}<tr><td>{3}</table>",
        ),
        ("a.csv", "Speaker,Utterance,Comment\nSLP,{0},\nJo,{1},{2}\nJo,{3},"),
    ],
)
def test_headings_lists_and_tables_are_structure(saved, name, content):
    assert said(saved(name, content.format(ASKED, TOLD, PROBED, ENDED))) == [TOLD, ENDED]


def test_speech_that_looks_like_a_label_is_kept(saved):
    lines = ["Once upon a time: a girl", "Clock 12:00", "Time to go: run"]
    lines += [
        "12:00 she ran",
        "Well, Cinderella left",
        "Okay, Prince came",
        "Oh, Prince left",
        "Ball, shoe, prince",
    ]
    assert " ".join(said(saved("a.txt", "\n".join(lines)))) == " ".join(lines)


@pytest.mark.parametrize(
    "content",
    [
        "Crow. Cheese.\nFox. Sing.\nCrow. Open mouth.\nThe cheese fall.",
        "Crow. Cheese.\nFox. Sing.\nCheese. What is it? Fall.",
        "Crow. Cheese.\nCrow. Sing.",
        "Well. What was it?\nWell. A crow?",
    ],
)
def test_one_word_sentences_are_no_labels(saved, content):
    assert " ".join(said(saved("a.txt", content))).split() == content.split()


def test_a_word_file_and_a_pdf_read_as_their_text_does(tmp_path, word_file):
    from matplotlib.figure import Figure

    turns = [("Clinician", ASKED), ("Patient", TOLD), ("Clinician", PROBED), ("Patient", ENDED)]
    lines = [f"{label}: {words}" for label, words in turns]
    word_file("a.docx", *lines)
    word_file("b.docx", turns)
    page = Figure()
    for place, line in enumerate(lines):
        page.text(0.1, 0.9 - place / 28, line)
    page.savefig(tmp_path / "c.pdf")
    for name in ("a.docx", "b.docx", "c.pdf"):
        assert said(tmp_path / name) == [TOLD, ENDED], name


def test_a_word_file_keeps_its_tabs_and_the_lines_in_a_box(word_file):
    turns = f"Jane</w:t><w:tab/><w:t>{ASKED}", f"Bob</w:t><w:tab/><w:t>{TOLD}"
    assert said(word_file("a.docx", *turns), "Bob") == [TOLD]
    box = [[f"Patient: {TOLD}</w:t><w:br/><w:t>He was tired."]]
    with pytest.raises(InputError, match="He was tired"):
        read_retelling(word_file("b.docx", box))


def test_a_name_in_a_subtitle_of_its_own_is_speech(saved):
    words = "Then Cinderella ran. The Prince came.".split()
    cues = (f"00:0{at}.000 --> 00:0{at}.900\n{word}" for at, word in enumerate(words))
    assert " ".join(said(saved("a.vtt", "\n\n".join(["WEBVTT", *cues])))).split() == words


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.cha", "*PAR:\tthe dog [: cat ran .", "not closed"),
        ("a.cha", "@Bg:\tOne\n*PAR:\thi .\n@Eg:\tTwo", "has not begun"),
        ("a.csv", "Speaker,Words\nPatient,", "nobody speaks"),
        ("a.wav", "RIFF", "sound recording"),
        ("a.txt", "word " * 10_001, "10,000 words"),
    ],
    ids=["bracket", "gem", "no words", "sound", "long"],
)
def test_a_doubtful_transcript_is_refused_with_the_cause(saved, name, content, cause):
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        read_retelling(saved(name, content))


def test_a_third_language_gets_a_warning(saved):
    path = saved("a.txt", "Le corbeau tenait un fromage dans son bec, et le renard est venu.")
    assert "French" in read_retelling(path).warnings[0]
