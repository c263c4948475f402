PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet

.PHONY: run test test-tools

run: $(VENV)/.installed
	$(BIN)/hearts-tutor serve $(ARGS)

test: test-tools node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python scripts/check_front_end.py
	$(BIN)/python -c "from tutor.advisor.readiness import warm_up; warm_up()"
	$(BIN)/pytest -n 2 --dist worksteal -ra $(ARGS)

test-tools: $(VENV)/.installed-dev
	@$(BIN)/python scripts/install_test_tools.py

node_modules/.installed: package.json package-lock.json | test-tools
	npm ci --include=dev --ignore-scripts --no-audit --no-fund
	touch $@

$(VENV)/pyvenv.cfg:
	@$(PYTHON) -c "import sys; sys.version_info >= (3, 11) or sys.exit('Hearts Tutor needs Python 3.11 or later. Try: make PYTHON=python3.12 run')"
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(VENV)/pyvenv.cfg
	@echo "Installing Hearts Tutor into $(VENV) ..."
	$(INSTALL) --editable .
	touch $@

$(VENV)/.installed-dev: pyproject.toml constraints.txt | $(VENV)/pyvenv.cfg
	$(INSTALL) --constraint constraints.txt --editable ".[dev]"
	touch $@
