# Needs Python 3.10 or later, with pip. Everything is installed into $(VENV).
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test lint

demo: $(VENV)/.plain
	$(BIN)/incremental-coref resolve examples/abstract.txt --to pretty
	$(BIN)/incremental-coref resolve examples/abstract.txt --to text
	@printf '\nTo go on: . $(BIN)/activate && incremental-coref --help\n'

test: $(VENV)/.dev
	$(BIN)/python -m pytest

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.plain: pyproject.toml | $(BIN)/python
	@echo 'Installing into $(VENV); this takes a minute, once.'
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	@echo 'Installing into $(VENV); this takes a minute or two, once.'
	$(BIN)/python -m pip install --quiet --editable '.[dev,learn,cluster]'
	@touch $@ $(VENV)/.plain
