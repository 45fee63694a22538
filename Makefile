PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint installs

run: .venv/.app
	$(BIN)/langid-lab app

test: .venv/.dev
	$(BIN)/pytest -n 2 --dist loadfile

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

installs: | $(BIN)/pip
	$(BIN)/python -m scripts.check_installs

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.app: requirements.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -e .
	touch $@

.venv/.dev: requirements.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -e ".[dev]"
	touch $@ .venv/.app
