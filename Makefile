PYTHON ?= python3
BIN := .venv/bin
WORKERS ?= 2

# The rules, the contracts and the docs, and one file of play for each part.
QUICK := tests/test_docs.py tests/contracts tests/geo $(wildcard tests/*/test_*_rules.py) \
	tests/bot/test_courier.py tests/games/test_guesses.py tests/medals/test_catalogue.py \
	tests/backoffice/test_moderation.py tests/tomapan/relay/test_log.py

.PHONY: run test test-quick test-slow test-postgres check messages

run: .venv/.run
	$(BIN)/python manage.py serve

test: .venv/.dev node_modules/.package-lock.json
	npm test
	$(BIN)/pytest -n $(WORKERS) --dist worksteal -m "not slow"

test-quick: .venv/.dev
	$(BIN)/pytest -n $(WORKERS) --dist worksteal -m "not slow" $(QUICK)

test-slow: .venv/.dev node_modules/.package-lock.json
	$(BIN)/pytest -n 2 --dist worksteal -m slow

test-postgres: .venv/.dev node_modules/.package-lock.json
	$(BIN)/python -m tests.services $(BIN)/pytest -n 2 --dist worksteal --reuse-db -m database

check: .venv/.dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run
	$(BIN)/python manage.py translations --check
	npm run check

messages: .venv/.dev
	$(BIN)/python manage.py translations

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: requirements.txt | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.txt
	touch $@

.venv/.dev: requirements.txt requirements-s3.txt requirements-dev.txt | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements-dev.txt
	touch $@ .venv/.run

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
