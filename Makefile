PYTHON ?= python3
BIN := .venv/bin
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)

TO_PLAY := ca-certificates python3-venv libportaudio2 espeak-ng libatomic1
TO_TEST := chromium flite pulseaudio pulseaudio-utils libasound2-plugins util-linux
# The last three are in Debian's non-free section.
TO_TRAIN := flite festival festvox-kdlpc16k libttspico-utils rhvoice rhvoice-english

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

.PHONY: play serve demo learn install test benchmark lexicon phrases phone-model clean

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
	$(call system_packages,scowl flite $(if $(shell command -v npm),,npm))
	$(BIN)/python -m lexicon.build

phrases: install
	$(BIN)/python -m voicekeeper.language.manual > docs/phrases.md

# Trains voicekeeper/hearing/whisper/phone_model.npz again, in about an hour. Give -j2 or more.
phone-model: export OPENBLAS_NUM_THREADS = 1
phone-model: build/speech/1.done build/speech/2.done
	build/torch/bin/python -m training.fit build/speech voicekeeper/hearing/whisper/phone_model.npz 46

build/speech/%.done: build/torch/installed
	mkdir -p build/speech
	build/torch/bin/python -m training.record build/speech $* 5000
	touch $@

build/torch/installed: .venv/installed
	$(call system_packages,$(TO_TRAIN))
	$(PYTHON) -m venv build/torch
	build/torch/bin/pip install --quiet -e '.[benchmark]' 'torch==2.13.*'
	touch $@

clean:
	rm -rf .venv build dist
