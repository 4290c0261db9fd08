PYTHON ?= python3
APP ?= app.py
BIN := .venv/bin
NO_BROWSER := tests/unit tests/rooms tests/app
BASIC_GAME := tests/browser/test_playing_on_one_screen.py

.PHONY: run dev catalogues quick test test-browser test-redis test-long test-newest mutants stress bench browsers screenshots chromium

run: .venv/runtime-installed
	$(BIN)/streamlit run serve.py $(ARGS)

# One run at a time: a save can start two, and the second would meet the first's half-made imports.
dev: .venv/runtime-installed
	$(BIN)/python -m streamlit run $(APP) --client.showErrorDetails=full --server.runOnSave=true \
		--server.fileWatcherType=auto --server.folderWatchList=tictactoe \
		--runner.fastReruns=false $(ARGS)

catalogues: .venv/runtime-installed
	mkdir -p build
	$(BIN)/pybabel --quiet extract --keyword marked_up --no-location \
		--output build/sentences.pot app.py tictactoe
	for catalogue in tictactoe/words/locale/*.po; do \
		$(BIN)/pybabel --quiet update --input-file build/sentences.pot --output-file $$catalogue \
			--locale $$(basename $$catalogue .po) --no-wrap --no-fuzzy-matching --ignore-obsolete \
			--ignore-pot-creation-date || exit; \
	done

quick: .venv/dev-installed
	$(BIN)/pytest -m "not exhaustive" $(NO_BROWSER) $(ARGS)

test: chromium node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npx eslint .
	npx prettier --check "tictactoe/**/*.{js,css}"
	$(BIN)/pytest -n 2 --dist worksteal $(NO_BROWSER)
	$(BIN)/pytest -n 2 $(BASIC_GAME) $(ARGS)

test-browser: chromium node_modules/.package-lock.json
	$(BIN)/pytest -n 2 --dist worksteal tests/browser --ignore $(BASIC_GAME) $(ARGS)

test-redis: chromium
	$(BIN)/pytest -n 2 tests/with_redis $(ARGS)

test-long: chromium
	$(BIN)/pytest -n 2 -m long $(ARGS)

# In an environment of its own, so that the pinned release stays where it is. What is left out holds
# the pin alone to its browsers and its download: 1.69 needs newer ones, and fetches an icon font.
test-newest: chromium node_modules/.package-lock.json
	$(PYTHON) -m venv build/newest
	build/newest/bin/pip install --quiet -r requirements-dev.txt
	build/newest/bin/pip install --quiet --upgrade streamlit
	build/newest/bin/pytest -n 2 --ignore tests/browser/test_using_an_old_browser.py \
		-k "not (no_icon_font or arrives_compressed)" $(ARGS)

# From the start each time: mutmut would keep the verdicts of tests that have since changed.
mutants: .venv/dev-installed
	rm -rf build/mutants
	$(BIN)/mutmut run --max-children 4
	$(BIN)/mutmut results
	$(BIN)/mutmut export-cicd-stats
	cat build/mutants/mutmut-cicd-stats.json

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
