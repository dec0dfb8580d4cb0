PYTHON ?= python3
PARSES ?= runs/parses
BIN := .venv/bin
READY := .venv/.installed
# torch goes first, so that pip takes the pinned build before another package asks for any.
INSTALL = -m pip install -q -c $(CURDIR)/constraints.txt

.PHONY: run install test test-quick lint check-wheel check-git weights starter

run: $(READY)
	$(BIN)/python train.py experiment=german_bpemb

install: $(READY)

test: $(READY)-dev
	NARRATIVE_CHAINS_NO_DOWNLOAD=1 $(BIN)/pytest -q -n 2

test-quick: $(READY)-dev
	NARRATIVE_CHAINS_NO_DOWNLOAD=1 $(BIN)/pytest -q -n 2 -m "not slow"

lint: $(READY)-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# Install into an empty environment, and use every main command from an unrelated folder.
check-wheel check-git: $(READY)
	$(BIN)/python scripts/check_install.py $(@:check-%=%)

# Each step reads what the ones before it wrote.
weights: $(READY)
	$(BIN)/python scripts/fit_word_lists.py $(DATA)/corpora
	$(BIN)/python scripts/fit_meaning.py $(DATA)/coref
	$(BIN)/python scripts/train_coref.py $(DATA) --parse-cache $(PARSES)
	$(BIN)/python scripts/fit_realis.py $(DATA)/events/litbank/train --quality fast
	$(BIN)/python scripts/fit_realis.py $(DATA)/events/litbank/train --quality accurate
	$(BIN)/python scripts/fit_centring.py $(DATA)/corpora
	$(BIN)/python scripts/fit_scorer.py
	$(BIN)/python scripts/fit_scorer.py --prose $(DATA)/concepts/content_units
	$(BIN)/python scripts/fit_judge.py $(DATA)/concepts/bats
	$(MAKE) starter NOVELS=$(DATA)/corpora

starter: $(READY)
	$(BIN)/python scripts/build_starter.py $(NOVELS) --parse-cache $(PARSES)

$(READY): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python $(INSTALL) torch
	$(BIN)/python $(INSTALL) -e .
	touch $@

$(READY)-dev: $(READY)
	$(BIN)/python $(INSTALL) -e ".[dev]"
	touch $@
