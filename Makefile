PYTHON ?= python3
BIN := .venv/bin

.PHONY: test lint format installed quality

test: .venv/.ready
	$(BIN)/pytest --numprocesses 2 --dist loadfile

lint: .venv/.ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/.ready
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

installed: .venv/.ready
	PYTHON=$(PYTHON) bash .ci/installed

quality: .venv/.ready
	$(BIN)/python -m benchmarks.quality $(DATA) --floor

.venv/.ready: setup.cfg pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e ".[dev]"
	touch $@
