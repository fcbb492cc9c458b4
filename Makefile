PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PY := $(BIN)/python
INSTALL ?= $(PY) -m pip install -q --disable-pip-version-check
PORT_FLAG = $(if $(PORT),--port "$(PORT)")
# Tests that wait for a serial port or a page leave their core to another.
WAITING_WORKERS = $(shell $(PY) -c "import os; print(os.cpu_count() + 1)")
PROFILE_FLAG = $(if $(PROFILE),--profile "$(PROFILE)")

.PHONY: play web site test flash sync lint solver emulator test-browser test-pico pico bench soak pictures screens views translations schematics hardware case test-hardware

play: .venv/has-base  ## the simulator
	@$(PY) -m bidglass sim

web: .venv/has-base  ## the game in a browser; PORT= is optional, and LAN=1 opens it to phones
	@$(PY) -m bidglass web $(PORT_FLAG) $(if $(LAN),--lan)

site: .venv/has-base node_modules/has-packages  ## the page as static files for any web host, in build/site; needs Node.js
	@$(PY) -m bidglass._site.build

test: .venv/has-test  ## the tests that need only Python packages
	$(PY) -m pytest -q -n auto --dist worksteal --ignore tests/pico --ignore tests/browser --ignore tests/fabrication

flash: .venv/has-base  ## install on a Pico; PORT=, PROFILE= and BOARD= are optional
	@$(PY) -m bidglass flash $(PORT_FLAG) $(PROFILE_FLAG) $(if $(BOARD),--board "$(BOARD)")

sync: .venv/has-base  ## send boards, tracks and puzzles; PORT= and DIR= are optional
	@$(PY) -m bidglass sync $(PORT_FLAG) $(if $(DIR),"$(DIR)")

lint: .venv/has-lint .venv/has-stubs node_modules/has-packages
	$(PY) -m ruff check
	$(PY) -m ruff format --check
	$(PY) -m mypy host/bidglass shared_rules hardware
	$(PY) -m mypy --config-file mypy-pico.ini firmware/handheld shared_rules host/bidglass/_device/on_device
	npx biome ci
	npx tsc

solver: .venv/has-solver  ## compile the solver's source into its two committed files; the compiler takes 400 MB
	$(PY) -m bidglass._firmware.machine_code

emulator: .venv/has-test  ## build what the emulated Pico needs; the targets that use it do so themselves
	@$(PY) -m tests.pico.toolchain

test-browser: .venv/has-browser node_modules/has-packages emulator  ## the tests in Chromium, some with the emulated Pico
	$(PY) -m pytest -q -n $(WAITING_WORKERS) --dist worksteal tests/browser

test-pico: emulator  ## the tests on the emulated Pico
	$(PY) -m pytest -q -n $(WAITING_WORKERS) --dist worksteal tests/pico

test-hardware: .venv/has-test .venv/has-hardware  ## the checks of the committed board and case; they need no KiCad
	$(PY) -m pytest -q -n auto tests/fabrication

pico: .venv/has-test  ## start an emulated Pico and print its serial port; KEEP=1 keeps its flash
	@$(PY) -m tests.pico $(PROFILE_FLAG) $(if $(KEEP),--keep)

bench: .venv/has-browser node_modules/has-packages emulator  ## FULL=1, POSITIONS=FILE and ONLY=SECTION are optional
	@$(PY) -m tests.bench $(ONLY) $(if $(FULL),--full) $(if $(POSITIONS),--positions "$(POSITIONS)")

soak: .venv/has-fuzz .venv/has-browser emulator  ## the long checks: random gestures, power cuts, fuzzing, saved games, the club, the solver against the oracle
	$(PY) -m tests.tools.soak $(ONLY)

pictures: .venv/has-test  ## redraw docs/screens from the key scripts
	$(PY) -m tests.tools.pictures

screens: .venv/has-test  ## draw every screen into build/; LANGUAGE_CODE= is optional
	$(PY) -m tests.tools.screens $(or $(LANGUAGE_CODE),en)

views: .venv/has-test .venv/has-browser  ## draw every view of the page into build/; LANGUAGE_CODE= is optional
	$(PY) -m tests.tools.views $(or $(LANGUAGE_CODE),en)

translations: .venv/has-base  ## bring the .po files in line with the source; NEW=fr starts one
	$(PY) -m bidglass._firmware.update_translations $(NEW)

schematics: .venv/has-test  ## redraw the schematic, netlist and wiring table
	$(PY) -m hardware.schematics

hardware: schematics .venv/has-hardware .venv/has-renderings  ## make and check the circuit board and the case; needs KiCad 6
	@$(PY) -m hardware

case: .venv/has-hardware  ## a case for your own OLED and printer, into build/case; OPTIONS=--help lists its measures
	@$(PY) -m hardware.case $(OPTIONS)

# Whether this Python is new enough and has these modules.
usable = $(filter yes,$(shell $(1) -c "import sys, $(2); sys.version_info < (3, 10) or print('yes')" 2>&1 || echo no))
NO_PYTHON = Bidglass needs Python 3.10 or later with its venv module, and $(PYTHON) is not that. \
  Install one (python.org, 'brew install python' or 'apt install python3-venv'); \
  if it has another name, add PYTHON=python3.13 or the like to this command

# A .venv that an old Python or a failed run has left is replaced.
.venv/has-python:
	$(if $(call usable,$(PY),pip),,$(if $(call usable,$(PYTHON),ensurepip),$(PYTHON) -m venv --clear .venv,$(error $(NO_PYTHON))))
	@touch $@

.venv/has-base: pyproject.toml .venv/has-python
	$(INSTALL) -e .
	@touch $@

node_modules/has-packages: package.json
	$(if $(shell command -v npm),,$(error This needs Node.js 18 or later, with npm. Install it, and run this again))
	npm install --no-package-lock --no-audit --no-fund
	@touch $@

.venv/has-stubs: .venv/has-python
	$(INSTALL) --upgrade --target .venv/pico-stubs "micropython-rp2-rpi_pico-stubs==1.29.*"
	@touch $@

# The tests check the circuit, so they need its libraries too.
.venv/has-%: pyproject.toml .venv/has-python
	$(INSTALL) -e ".[$(if $(filter test,$*),test$(COMMA)schematics,$*)]"
	@touch $@
COMMA := ,
