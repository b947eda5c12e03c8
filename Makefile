PYTHON ?= python3
BIN := .venv/bin

.PHONY: run demo test check bench

run: .venv/demo.installed
	@$(BIN)/katharsys --or-demo

demo: .venv/demo.installed
	@$(BIN)/katharsys demo

test: .venv/dev.installed
	$(BIN)/pytest -q -n auto

check: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/dev.installed
	$(BIN)/python -m bench $(ROWS)

.venv/%.installed: pyproject.toml constraints.txt
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable ".[$*]"
	touch $@
