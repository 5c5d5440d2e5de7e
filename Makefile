PYTHON ?= python3
BIN := .venv/bin
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)

TO_PLAY := ca-certificates python3-venv libportaudio2 espeak-ng libatomic1
TO_TEST := chromium flite pulseaudio pulseaudio-utils libasound2-plugins util-linux
TO_TRAIN := flite festival festvox-kdlpc16k

# Installs whichever of these Debian packages are missing. Elsewhere it does nothing.
define system_packages
	@if command -v apt-get >/dev/null; then \
	  missing=$$(for p in $(1); do dpkg -s $$p 2>/dev/null | grep -q 'ok installed' || echo $$p; done); \
	  if [ -n "$$missing" ]; then \
	    $(SUDO) apt-get update && \
	    $(SUDO) env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $$missing; \
	  fi; \
	fi
endef

.PHONY: play serve demo learn install test benchmark lexicon phrases head clean

play demo learn: install
	$(BIN)/voicekeeper $@ $(ARGS)

serve: install
	$(BIN)/voicekeeper serve --share $(ARGS)

install: .venv/installed

.venv/installed: pyproject.toml
	$(call system_packages,$(TO_PLAY))
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -e .
	touch $@

.venv/installed-%: .venv/installed
	$(BIN)/pip install --quiet -e '.[$*]'
	touch $@

# Ubuntu has no package called chromium, so there the browser is Playwright's own.
HAS_CHROMIUM_PACKAGE := $(shell grep -qs '^ID=debian' /etc/os-release && echo yes)

test: .venv/installed-test
	$(call system_packages,$(if $(HAS_CHROMIUM_PACKAGE),$(TO_TEST),$(filter-out chromium,$(TO_TEST))))
	$(if $(HAS_CHROMIUM_PACKAGE),,$(BIN)/playwright install --with-deps chromium)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest $(ARGS)

benchmark: .venv/installed-benchmark
	$(call system_packages,flite)
	$(BIN)/python -m benchmarks $(ARGS)

lexicon: install
	$(call system_packages,scowl $(if $(shell command -v npm),,npm))
	$(BIN)/python -m lexicon.build

phrases: install
	$(BIN)/python -m voicekeeper.language.manual > docs/phrases.md

# Trains voicekeeper/hearing/whisper/phone_head.npz again. Give -j2 or more.
SEEDS := 1 2
head: $(SEEDS:%=build/encoded/%.done)
	$(PYTHON) -m venv build/torch
	build/torch/bin/pip install --quiet numpy 'torch==2.13.*'
	build/torch/bin/python -m training.fit build/encoded voicekeeper/hearing/whisper/phone_head.npz 10

build/encoded/ready: .venv/installed-benchmark
	$(call system_packages,$(TO_TRAIN))
	$(BIN)/python -c 'from voicekeeper.hearing.models import fetch_whisper; fetch_whisper()'
	mkdir -p build/encoded
	touch $@

build/encoded/%.done: build/encoded/ready
	$(BIN)/python -m training.encode build/encoded $* 3500
	touch $@

clean:
	rm -rf .venv build dist
