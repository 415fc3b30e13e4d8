# Needs Python 3.15 or later. Everything else is installed into .venv or semkg's cache.
PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
INSTALL := "$(BIN)/uv" pip install --quiet --compile-bytecode --constraints constraints.txt

.PHONY: demo test lint pytest browser wheel bench constraints
.NOTPARALLEL:

demo: .venv/installed
	.venv/bin/semkg summarize examples/flood

test: lint pytest wheel

lint: .venv/installed-dev
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy --strict
	.venv/bin/lint-imports

pytest: .venv/installed-dev browser
	.venv/bin/python -m compileall -q semkg
	.venv/bin/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder

# The page's tests use Chromium or Chrome from PATH, and without one Playwright's own.
browser: .venv/installed-dev
	command -v chromium || command -v chromium-browser || command -v google-chrome || \
		.venv/bin/playwright install --only-shell chromium

# Build the wheel from the sdist, and run it away from the checkout with only its own dependencies.
wheel: .venv/installed-dev
	set -e; work=$$(mktemp -d); export SEMKG_HOME="$$work/home"; unset SEMKG_NEO4J_URI; \
	trap '"$(BIN)/semkg" db stop >/dev/null; rm -rf "$$work"' EXIT; trap 'exit 130' INT TERM; \
	PATH="$(BIN):$$PATH" python -m build --installer uv --outdir "$$work/dist" .; \
	cp -R examples/flood constraints.txt "$$work"; cd "$$work"; \
	"$(BIN)/python" -m venv --without-pip venv; \
	$(INSTALL) --python venv dist/*.whl; \
	venv/bin/semkg summarize flood >summary.txt; \
	cat summary.txt; test -s summary.txt; \
	venv/bin/semkg summarize flood --format html | grep -c 'class="timeline"'

# Speed beside the peers: see docs/speed.md. ARGS may name groups of rows, or be --tiny.
bench: .venv/installed
	.venv/bin/python -m benchmarks.speed "$(or $(DATA),$(error Give the data folder: make bench DATA=folder))" $(ARGS)

# Pin what pyproject.toml asks for. Existing pins stay unless ARGS=--upgrade.
constraints: .venv/bin/uv
	.venv/bin/uv pip compile --quiet --universal --python-version 3.15 --all-extras --no-annotate \
		--custom-compile-command "make constraints" --output-file constraints.txt $(ARGS) pyproject.toml

.venv/bin/uv:
	test -x .venv/bin/pip || $(PYTHON) -m venv .venv
	.venv/bin/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt uv

.venv/installed: pyproject.toml constraints.txt | .venv/bin/uv
	$(INSTALL) --python .venv --editable .
	touch $@

.venv/installed-dev: pyproject.toml constraints.txt | .venv/bin/uv
	$(INSTALL) --python .venv --editable ".[dev]"
	touch $@
