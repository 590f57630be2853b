# `make play` and `make test` install what they need into .venv and web/node_modules.

BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
TOOLS := PATH="$(CURDIR)/$(BIN):$$PATH"
PAGE := src/dudo/server/static/version
PAGE_SOURCES := $(wildcard web/*.* web/licenses/*) $(shell find web/src src/dudo/words/locales -type f ! -name '*.py*')
NEWEST := 3.15

.PHONY: play test lint format generate puzzles lock tools newest crosscheck browsers layouts training \
	bench-server bench-club bench-tournament bench-engine bench-frames bench-bots bench-hand-bots \
	bench-coach

play: $(PAGE)
	@$(BIN)/dudo serve --lan --table $(ARGS)

# A test often waits for a server or a browser, so two cores carry three of them.
test: lint
	@$(BIN)/python scripts/programs.py
	@$(BIN)/python -m compileall -q src
	$(TOOLS) pytest --numprocesses=3 --dist=worksteal -rsfE $(ARGS)

lint: tools
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(TOOLS) python -m scripts.generate --check
	$(TOOLS) npm --prefix web run --silent check

newest: tools
	$(TOOLS) sh scripts/newest_python.sh $(NEWEST)

crosscheck: .venv/for-crosscheck $(PAGE)
	$(BIN)/pytest crosscheck

# With no window manager the focus follows the pointer, which a small screen puts over the window.
browsers: .venv/for-browsers $(PAGE)
	@$(BIN)/python scripts/programs.py browsers
	xvfb-run --auto-servernum --server-args="-screen 0 600x1000x24" $(BIN)/pytest browsers $(ARGS)

layouts: tools
	@$(BIN)/python scripts/programs.py
	$(BIN)/pytest layouts --numprocesses=auto --maxprocesses=4 --dist=worksteal $(ARGS)

training: .venv/for-training $(PAGE)
	$(BIN)/mypy training examples/learner.py
	$(BIN)/pytest training $(ARGS)

bench-engine: .venv/for-crosscheck $(PAGE)
	$(BIN)/python -m benchmarks.engine
	$(BIN)/python -m benchmarks.batch

bench-server: tools
	@$(TOOLS) npm --prefix benchmarks/server ci --silent --ignore-scripts --no-audit --no-fund
	@$(TOOLS) python -m benchmarks.server $(ARGS)

bench-club: tools
	$(BIN)/python -m benchmarks.club

bench-tournament: tools
	$(BIN)/python -m benchmarks.tournament

bench-bots: tools
	$(BIN)/python -m benchmarks.bots $(ARGS)

bench-hand-bots: tools
	$(BIN)/python -m benchmarks.hand_bots $(ARGS)

bench-coach: tools
	$(BIN)/python -m benchmarks.coach $(ARGS)

bench-frames: tools
	@$(BIN)/python scripts/programs.py
	$(BIN)/python -m benchmarks.frames

format: tools
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(TOOLS) npm --prefix web run --silent format

puzzles: tools
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m scripts.puzzles $(ARGS)

generate: tools
	$(TOOLS) python -m scripts.generate

LOCK := $(BIN)/uv pip compile --quiet --universal --generate-hashes --no-header --no-annotate \
	--python-version 3.11 pyproject.toml
lock: .venv/for-tests
	$(LOCK) --output-file requirements/play.txt
	$(LOCK) --output-file requirements/test.txt --constraint requirements/play.txt --group dev
	$(LOCK) --output-file requirements/crosscheck.txt --constraint requirements/test.txt \
		--group crosscheck
	$(LOCK) --output-file requirements/browsers.txt --constraint requirements/test.txt \
		--group browsers

tools: $(PAGE) web/node_modules/for-tests

.venv/made:
	@sh scripts/make_venv.sh $(PYTHON)
	@touch $@

.venv/for-play: requirements/play.txt .venv/made
	@echo "Installing what Dudo needs. This takes a minute, once."
	@$(PIP) --requirement $<
	@touch $@

.venv/for-tests: requirements/test.txt .venv/for-play
	$(PIP) --requirement $<
	@touch $@

.venv/for-crosscheck .venv/for-browsers: .venv/for-%: requirements/%.txt .venv/for-tests
	$(PIP) --requirement $<
	@touch $@

.venv/for-training: training/requirements.txt .venv/for-tests
	$(PIP) --requirement $<
	@touch $@

# Installing the project builds the page.
$(PAGE): .venv/for-play pyproject.toml $(PAGE_SOURCES)
	@$(PIP) --no-deps --editable .

# After the page, whose build may have installed only what it needs itself.
web/node_modules/for-tests: web/package-lock.json .venv/for-tests | $(PAGE)
	$(TOOLS) npm --prefix web ci --silent --no-audit --no-fund
	@touch $@
