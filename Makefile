SWIFT_FLAGS ?=
RELEASE_FLAGS = $(SWIFT_FLAGS) -c release
PREFIX ?= /usr/local
# Some shells leave the tilde of PREFIX=~/.local as it is.
INSTALLED = $(DESTDIR)$(PREFIX:~/%=$(HOME)/%)
LAST_RELEASE := 76e0b92
FUZZ_ROUNDS ?= 20000
DEMO_OUT := openbutton-out
QUIET_PC := $(CURDIR)/.build/pkgconfig
export OPENBUTTON_CACHE ?= $(CURDIR)/.build/results
export PKG_CONFIG_PATH := $(QUIET_PC):$(PKG_CONFIG_PATH)

.PHONY: demo test test-release pixels api example lint release install uninstall dist fuzz bench picture packages

# Checks and draws the example app, whose defects are deliberate. A debug build, which `make test` shares.
demo: packages
	swift build $(SWIFT_FLAGS) --product openbutton
	.build/debug/openbutton check Examples/Shop || [ $$? -eq 1 ]
	.build/debug/openbutton render Examples/Shop --locale all --appearance light,dark --out $(DEMO_OUT)

# The end-to-end test runs the programs that `swift test` builds. Only the system's Python has pyatspi.
test: packages
	@scripts/install-packages test
	swift test $(SWIFT_FLAGS)
	.build/debug/ExtendingApp
	/usr/bin/python3 Tests/EndToEnd/test_window.py
	/usr/bin/python3 Tests/Cases/run.py
	/usr/bin/python3 Tests/Manual/test_manual.py
	/usr/bin/python3 -B -m unittest discover -s Tests/Scripts
	scripts/test-example $(SWIFT_FLAGS)

# `CALayer.make`, `ViewClassFacts` and `FoundationTag` lean on how the compiler lays classes out, so optimised code runs them too.
test-release: packages
	swift run $(RELEASE_FLAGS) CompilerProbe

# Redraws the pictures from real iOS that lie beside the repository, and prints how far ours are from them.
pixels: packages
	swift run $(SWIFT_FLAGS) ReferencePixels ../shared/reference/pixels

# Fails if a program written against the last release would no longer compile.
api: packages
	scripts/check-api $(LAST_RELEASE)

# Tests Examples/TipJar, which depends on OpenButton as an app does: by git URL.
example: packages
	scripts/test-example $(SWIFT_FLAGS)

lint:
	swift format lint --strict --parallel --recursive Package.swift Plugins Sources Tests Examples Benchmarks

# Builds .build/release/openbutton.
release: packages
	swift build $(RELEASE_FLAGS) --product openbutton

install: release
	@scripts/install-packages install
	scripts/install .build/release "$(INSTALLED)"

uninstall:
	cd "$(INSTALLED)" && rm -rf bin/openbutton lib/openbutton share/doc/openbutton \
		share/bash-completion/completions/openbutton share/zsh/site-functions/_openbutton

# Writes a tarball and a .deb to dist/.
dist: release
	@scripts/install-packages install
	@scripts/install-packages dist
	scripts/dist .build/release dist

# A long run of the fuzzer that `make test` runs briefly. FUZZ_SEED is the first round.
fuzz: packages
	FUZZ_ROUNDS=$(FUZZ_ROUNDS) swift test $(SWIFT_FLAGS) --filter FuzzTests

# Prints the figures of docs/performance.md.
bench: release
	@scripts/install-packages bench
	swift build $(RELEASE_FLAGS) --product Benchmarks
	scripts/bench

# Remakes the pictures in docs/images.
picture: demo
	@scripts/install-packages test
	scripts/screenshot $(DEMO_OUT)/index.html docs/images/shop.png
	scripts/diff-picture .build/debug/openbutton docs/images/diff.png
	swift run $(SWIFT_FLAGS) StyledButtons docs/images/styled-button.png

packages:
	@scripts/install-packages build
	@scripts/quiet-pkg-config $(QUIET_PC)
