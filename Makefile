PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
READY := $(VENV)/installed
CATALOGUES := $(patsubst %.po,%.mo,$(wildcard kiosk/locales/*.po))

.PHONY: play test test-wheel lint translations wheel clean

play: $(READY) $(CATALOGUES)  ## Open the cabinet. Folders put into sticks/ act as USB sticks.
	mkdir -p sticks
	$(BIN)/kiosk run --sticks sticks $(ARGS)

test: $(READY) $(CATALOGUES)
	$(BIN)/pytest $(ARGS)

test-wheel: wheel  ## Install the wheel elsewhere, and play a duel there in French.
	cd "$$(mktemp -d)" && trap 'rm -rf "$$PWD"' EXIT && $(abspath $(BIN))/python -m venv . && \
	bin/pip install --quiet --constraint $(CURDIR)/constraints.txt $(CURDIR)/dist/*.whl && \
	bin/kiosk demo duel --headless --lang fr --shots shots | grep '"finished": true'

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

translations: $(READY)  ## Bring the .po files in line with the texts in the source.
	$(BIN)/python tools/translations.py

wheel: $(READY)
	rm -rf dist
	$(BIN)/pip wheel --quiet --no-deps --wheel-dir dist .

clean:
	rm -rf $(VENV) dist $(CATALOGUES)

$(READY): pyproject.toml constraints.txt
	tools/make-venv $(PYTHON) $(VENV)
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

%.mo: %.po | $(READY)
	$(BIN)/python tools/build_hook.py
