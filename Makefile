PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
READY := $(VENV)/installed
CATALOGUES := $(patsubst %.po,%.mo,$(wildcard kiosk/locales/*.po))

SUITE ?= bookworm
ARCH =
PIP_FOR_ := $(BIN)/pip
PIP_FOR_arm64 := $(BIN)/python tools/pip_for_pi.py

.PHONY: play setup test test-page test-wheel test-appliance test-arm test-arm-limits endurance lint lint-system screenshots translations wheel wheels copy clean

play: $(READY) $(CATALOGUES)  ## Open the cabinet. Folders put into sticks/ act as USB sticks.
	mkdir -p sticks
	$(BIN)/kiosk run --sticks sticks $(ARGS)

setup: $(READY) $(CATALOGUES)

test: setup
	$(BIN)/python -m compileall -q kiosk  # or each of some 500 child processes may do it again
	$(BIN)/pytest --numprocesses=auto --dist=worksteal $(ARGS)

test-page: $(READY) $(CATALOGUES)  ## Use the teacher page. Needs chromium and chromium-driver.
	$(BIN)/pytest tests/web/browser $(ARGS)

test-wheel: wheel  ## Install the wheel elsewhere, and play a duel there in French.
	cd "$$(mktemp -d)" && trap 'rm -rf "$$PWD"' EXIT && $(abspath $(BIN))/python -m venv . && \
	bin/pip install --quiet --constraint $(CURDIR)/constraints.txt $(CURDIR)/dist/*.whl && \
	bin/kiosk demo duel --headless --lang fr --shots shots | grep '"finished": true'

test-appliance: $(READY)  ## Install into a Debian guest in QEMU, and use it. See docs/developers/testing.md.
	SUITE=$(SUITE) $(BIN)/pytest --verbose tests/appliance $(ARGS)

test-arm: wheel $(CATALOGUES)  ## Compare an emulated Pi 3's results with this PC's. See docs/developers/testing.md.
	SUITE=$(SUITE) $(BIN)/pytest tests/arm/test_bundle.py tests/arm/test_same_results.py $(ARGS)

test-arm-limits: wheel $(CATALOGUES)  ## Run each kind of child process under a kernel with a Pi 5's 16K pages.
	$(BIN)/pytest --capture=no tests/arm/test_memory_limits.py $(ARGS)

endurance: $(READY) $(CATALOGUES)  ## A monkey's school days. ARGS="--hours 1 --seeds 3 4" for fewer.
	$(BIN)/python -m tests.endurance $(ARGS)

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-system:  ## Needs shellcheck and systemd.
	shellcheck --external-sources .ci/run install.sh tools/make-venv systemd/common.sh \
		$$(grep --directories=skip --files-with-matches '^#!/bin/' systemd/* tests/appliance/*)
	tests/appliance/verify-units

screenshots: $(READY) $(CATALOGUES)  ## Draw the pictures in docs/ by playing the cabinet.
	$(BIN)/python -m tools.screenshots

translations: $(READY)  ## Bring the .po files in line with the texts in the source.
	$(BIN)/python tools/translations.py

wheel: $(READY)
	rm -rf dist
	$(BIN)/pip wheel --quiet --no-deps --wheel-dir dist .

wheels: wheel  ## All that `install.sh --wheels dist` needs on a machine like this one, or with ARCH=arm64 on a Pi.
	$(or $(PIP_FOR_$(ARCH)),$(error ARCH must be arm64, or left out)) download --quiet --only-binary=:all: \
		--constraint constraints.txt --dest dist "$$(echo dist/*.whl)[cards]"

copy:  ## Copy what install.sh needs to ~/arcade-kiosk on PI=USER@NAME.local. An earlier copy is set aside.
	tar --create --gzip --exclude=__pycache__ --transform='s,^,arcade-kiosk/,S' \
		install.sh systemd kiosk packs tools pyproject.toml constraints.txt README.md LICENSE $(wildcard dist) | \
	ssh $(or $(PI),$(error Name the Pi, as in: make copy PI=USER@NAME.local)) 'new=$$(mktemp -d -p .) && \
		tar -xzm -C "$$new" && mv --backup=numbered -T "$$new/arcade-kiosk" arcade-kiosk && rmdir "$$new"'

clean:
	rm -rf $(VENV) dist $(CATALOGUES) kiosk/engine/latin/*.ttf kiosk/packs/formats/languages.json

$(READY): pyproject.toml constraints.txt
	tools/make-venv $(PYTHON) $(VENV)
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[cards,dev]'
	touch $@

%.mo: %.po kiosk/engine/latin/characters.txt | $(READY)
	$(BIN)/python tools/build_hook.py
