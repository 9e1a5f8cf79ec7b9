PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
READY := $(VENV)/installed
CATALOGUES := $(patsubst %.po,%.mo,$(wildcard kiosk/locales/*.po))

.PHONY: play test lint translations wheel clean

play: $(READY) $(CATALOGUES)  ## Open the cabinet. Folders put into sticks/ act as USB sticks.
	mkdir -p sticks
	$(BIN)/kiosk run --sticks sticks $(ARGS)

test: $(READY) $(CATALOGUES)
	$(BIN)/pytest $(ARGS)

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

translations: $(READY)  ## Bring the .po files in line with the texts in the source.
	$(BIN)/python tools/translations.py

wheel: $(READY)
	$(BIN)/pip wheel --no-deps --wheel-dir dist .

clean:
	rm -rf $(VENV) dist $(CATALOGUES)

$(READY): pyproject.toml constraints.txt
	tools/make-venv $(PYTHON) $(VENV)
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

%.mo: %.po | $(READY)
	$(BIN)/python tools/build_hook.py
