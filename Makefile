SWIFT_FLAGS ?=
DEMO_OUT := openbutton-out

.PHONY: demo test lint release picture packages

# Draws the buttons of the example app. A debug build, which `make test` shares.
demo: packages
	swift build $(SWIFT_FLAGS) --product openbutton
	.build/debug/openbutton render Examples/Shop --appearance light,dark --out $(DEMO_OUT)

test: packages
	swift test $(SWIFT_FLAGS)

lint:
	swift format lint --strict --parallel --recursive Package.swift Sources Tests

# Builds .build/release/openbutton.
release: packages
	swift build $(SWIFT_FLAGS) -c release --product openbutton

# Remakes the README's picture from the demo's page.
picture: demo
	@scripts/install-packages picture
	scripts/screenshot $(DEMO_OUT)/index.html docs/images/shop.png

packages:
	@scripts/install-packages build
