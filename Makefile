# Every target only calls tasks.py, which also works without make: python tasks.py run
ifeq ($(OS),Windows_NT)
PYTHON ?= python
else
PYTHON ?= $(shell command -v python3 || command -v python)
endif
ifeq ($(PYTHON),)
$(error Card Parlor needs Python 3.11 or newer, and none is installed. Get it from python.org)
endif

ARGUMENTS =
# Some shells export HOST as the machine's name, so only one given to make itself counts.
ifeq ($(origin HOST),command line)
run: ARGUMENTS = --host "$(HOST)"
endif

.PHONY: run test lint site screenshots bench
run test lint site screenshots bench:
	@"$(PYTHON)" tasks.py $@ $(ARGUMENTS)
