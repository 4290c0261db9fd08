PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-redis stress bench browsers screenshots chromium

run: .venv/runtime-installed
	$(BIN)/streamlit run serve.py $(ARGS)

test: .venv/dev-installed node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npx eslint .
	$(BIN)/pytest -n 2 tests/unit tests/rooms tests/app
	$(BIN)/python -m tests.support.chromium
	$(BIN)/pytest -n 2 tests/browser $(ARGS)

test-redis: chromium
	$(BIN)/pytest -n 2 tests/with_redis $(ARGS)

stress: chromium
	$(BIN)/pytest tests/browser/stress.py $(ARGS)

bench: chromium
	$(BIN)/python -m tests.benchmarks $(ARGS)

browsers: .venv/dev-installed
	$(BIN)/python -m tests.other_browsers

screenshots: chromium
	$(BIN)/python -m tests.screenshots

chromium: .venv/dev-installed
	$(BIN)/python -m tests.support.chromium

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/runtime-installed: requirements.txt | $(BIN)/pip
	$(BIN)/pip install --quiet -r requirements.txt
	touch $@

.venv/dev-installed: requirements.txt requirements-dev.txt | $(BIN)/pip
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --silent --no-audit --no-fund
