# VENV, PYTHON and SWIPL may be set on the command line: see docs/install.md.
VENV ?= .venv
BIN = $(VENV)/bin
READY = $(VENV)/.ready
PROLOG = $(BIN)/swipl -q --on-warning=status --on-error=status -p library=prolog
TREEBANK = examples/treebank
DEMO = build/demo

.PHONY: setup demo test test-prolog test-python lint lock

setup: $(READY)

$(READY): pyproject.toml requirements.lock scripts/setup.sh
	VENV='$(VENV)' PYTHON='$(PYTHON)' SWIPL='$(SWIPL)' sh scripts/setup.sh
	@touch $@

test: test-prolog test-python

test-prolog: $(READY)
	$(PROLOG) -g 'load_files(user:[$(subst $() ,$(COMMA),$(patsubst %,"%",$(wildcard tests/prolog/*.plt)))], [])' -g run_tests -t halt

test-python: $(READY)
	$(BIN)/pytest $(TESTS)

COMMA = ,

lock:
	uv pip compile --quiet --universal --all-extras --no-header --no-annotate \
		--python-version 3.11 pyproject.toml -o requirements.lock
