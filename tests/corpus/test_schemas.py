from narrative_chains.corpus import find_events, find_schemas, measure_schemas

from .scripts import VOYAGE, corpus_of, scripted, store_of


def test_planted_schemas_are_found_with_their_order_and_roles(planted, answer):
    schemas = {schema["verbs"][0]: schema for schema in answer("schemas", planted)}
    assert set(schemas) == {"arrest", "board"}
    trial = schemas["arrest"]
    assert trial["pattern"] == "(A, arrest, B) (A, charge, B) (B, plead, _) (C, sentence, B)"
    assert trial["roles"]["A"] == {"Police": 30}
    assert list(trial["roles"]["B"]) == ["Thief", "Clerk"]
    assert (trial["support"], trial["support_by_steps"]) == (30, {"4": 30})
    assert len({passage["doc_id"] for passage in trial["examples"]}) == 3
    for passage in trial["examples"]:
        assert [event["verb"] for event in passage["events"]] == trial["verbs"]
        assert passage["events"][0]["sentence"].startswith("Police arrest")


def test_a_schemas_pattern_can_be_searched_for(planted):
    schemas = find_schemas(planted)
    assert schemas
    for schema in schemas:
        assert find_events(planted, schema.pattern).document_count == schema.support


def test_schemas_cover_unseen_documents_and_those_of_shuffled_chains_do_not(planted, command):
    coverage = measure_schemas(planted)
    assert 10 < coverage["unseen_documents"] < 40
    assert coverage["schemas"]["documents"] > 30
    assert coverage["schemas_of_shuffled_chains"]["documents"] < 10
    assert coverage["schemas_in_shuffled_documents"]["events"] < coverage["schemas"]["events"] / 2
    assert "Schemas from shuffled chains" in command("schemas", planted, "--measure").stdout


def test_chance_gives_no_schema(tmp_path, command):
    store = corpus_of(tmp_path / "store", [";;;;"])
    assert "No sequence recurs" in command("schemas", store).stdout


def test_a_refrain_in_one_document_is_no_schema(tmp_path):
    stories = [scripted("song", f"{VOYAGE.format('Tom')};" * 50), scripted("tale", "Anna sing _")]
    assert find_schemas(store_of(tmp_path / "store", stories)) == []


def test_a_store_without_events_has_no_schema(tmp_path):
    assert find_schemas(store_of(tmp_path / "store", [scripted("blank", "")])) == []
