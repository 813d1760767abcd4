# Every target sets up .venv first. Pass options with ARGS, as in: make fuzz ARGS="--seconds 60"
PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
TEST := $(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=loadfile
BENCH := $(BIN)/pytest bench --ignore=bench/test_campaign.py -q --benchmark-min-rounds=3 --benchmark-max-time=0.5

.PHONY: help fuzz differential test test-all test-long lint bench bench-save bench-compare bench-campaigns corpus strength accuracy mutation

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile | expand -t 18

fuzz: $(READY) ## Cross-check the three Darkness solvers
	@$(BIN)/darkgrid fuzz $(ARGS)

differential: $(READY) ## Run only the differential tests of the Darkness solvers
	$(BIN)/pytest tests/darkness/test_differential.py $(ARGS)

test: $(READY) ## Run the tests, but for the slowest
	$(TEST) -m "not slow" $(ARGS)

test-all: $(READY) ## Run all the tests
	$(TEST) $(ARGS)

test-long: $(READY) ## Run them all with 30 times the examples, on a fresh seed
	$(TEST) --hypothesis-profile=long $(ARGS)

lint: $(READY) ## Run ruff, mypy and import-linter
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

bench: $(READY) ## Run the benchmarks, but for the long runs; the plot goes to .benchmarks
	$(BENCH) --benchmark-quiet $(ARGS)

bench-save: $(READY) ## Run them, and save the times in .benchmarks
	$(BENCH) --benchmark-quiet --benchmark-autosave $(ARGS)

bench-compare: $(READY) ## Run them beside the times saved last
	$(BENCH) --benchmark-compare --benchmark-columns=min,median,rounds $(ARGS)

bench-campaigns: $(READY) ## Measure long runs: two jobs against one, and memory
	$(BIN)/pytest bench/test_campaign.py -q $(ARGS)

corpus: $(READY) ## Regenerate the counterexample corpus
	@$(BIN)/darkgrid corpus regenerate $(ARGS)

strength: $(READY) ## Count the hard wrong solutions that each kind of search catches
	@$(BIN)/python -m tools.strength $(ARGS)

accuracy: $(READY) ## Try stress on the problems in tools/trials
	@$(BIN)/python -m tools.accuracy $(ARGS)

mutation: $(READY) ## Measure the suite on mutants of the solvers and the validator
	$(BIN)/pip install --quiet -e ".[mutation]"
	$(BIN)/python -m tools.mutation $(ARGS)

$(READY): pyproject.toml setup.py
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "darkgrid needs Python 3.11 or later: try make PYTHON=python3.11")'
	@echo "Setting up .venv (once)..." >&2
	@$(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --disable-pip-version-check -e ".[dev]"
	@touch $@
