# Every target does its own set-up. The README gives the plain commands, for Windows.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PYTEST := $(BIN)/python -m pytest

.PHONY: play web apk flet-apk test test-all test-android check bench screens soak chromium

play: $(VENV)/.game
	$(BIN)/loveletter play $(ARGS)

web: $(VENV)/.game
	$(BIN)/loveletter build web --out build/site $(ARGS)

apk: $(VENV)/.game
	sh tools/android-tools.sh
	$(BIN)/loveletter build android --out build/love-letter.apk $(ARGS)

flet-apk: $(VENV)/.tools
	$(BIN)/flet build apk --yes $(ARGS)

test: chromium
	$(PYTEST) -n 2 --dist worksteal -m "not slow and not android" $(ARGS)

# All that `test` leaves out. A browser test spends much of its time waiting, hence the third worker.
test-all: chromium
	sh tools/android-tools.sh --tests
	$(PYTEST) -n 3 --dist worksteal -m "slow or android" $(ARGS)

test-android: chromium
	sh tools/android-tools.sh --tests
	$(PYTEST) -m android $(ARGS)

check: $(VENV)/.tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tools.check_scripts

bench: chromium
	$(BIN)/python -m benchmarks.engine
	$(BIN)/python -m benchmarks.bots
	$(BIN)/python -m benchmarks.exploiter
	$(BIN)/python -m benchmarks.startup
	$(BIN)/python -m benchmarks.touch
	$(BIN)/python -m benchmarks.memory
	$(BIN)/python -m benchmarks.history
	$(BIN)/python -m benchmarks.files
	$(BIN)/python -m benchmarks.pace

screens: chromium
	$(BIN)/python -m tools.screens $(ARGS)

# Every test with "soak" in its name or among its marks.
soak: chromium
	LOVELETTER_SOAK=1 $(PYTEST) -n 2 --dist worksteal -k soak $(ARGS)

chromium: $(VENV)/.tools
	sh tools/chromium.sh $(BIN)/python

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV) || { rm -rf $(VENV); exit 1; }

$(VENV)/.game: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.tools: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@ $(VENV)/.game
