SWIFT_FLAGS ?=
DEMO_OUT := openbutton-out

.PHONY: demo test example lint release picture packages

# Checks and draws the example app, whose defects are deliberate. A debug build, which `make test` shares.
demo: packages
	swift build $(SWIFT_FLAGS) --product openbutton
	.build/debug/openbutton check Examples/Shop || [ $$? -eq 1 ]
	.build/debug/openbutton render Examples/Shop --locale all --appearance light,dark --out $(DEMO_OUT)

# The end-to-end test runs the programs that `swift test` builds. Only the system's Python has pyatspi.
test: packages
	@scripts/install-packages test
	swift test $(SWIFT_FLAGS)
	/usr/bin/python3 Tests/EndToEnd/test_window.py
	scripts/test-example $(SWIFT_FLAGS)

# Tests Examples/TipJar, which depends on OpenButton as an app does: by git URL.
example: packages
	scripts/test-example $(SWIFT_FLAGS)

lint:
	swift format lint --strict --parallel --recursive Package.swift Plugins Sources Tests Examples Benchmarks

# Builds .build/release/openbutton.
release: packages
	swift build $(SWIFT_FLAGS) -c release --product openbutton

# Remakes the pictures in docs/images.
picture: demo
	@scripts/install-packages test
	scripts/screenshot $(DEMO_OUT)/index.html docs/images/shop.png
	swift run $(SWIFT_FLAGS) StyledButtons docs/images/styled-button.png

packages:
	@scripts/install-packages build
