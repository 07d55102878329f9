# Each target installs what it needs first: see scripts/setup.
LINT_VERSION := v2.15.0
LINT := bin/golangci-lint-$(LINT_VERSION)

# The packages that share data among goroutines. ImGui's bindings would take minutes to build again for the race detector.
CONCURRENT = ./internal/source/... ./internal/unity/project ./internal/effects ./internal/library ./internal/record ./internal/cli \
	./internal/assist ./internal/lsp $(shell go list ./internal/studio/... | grep -v '/ui$$\|/app$$')

.PHONY: run build compile test test-drivers lint bench fuzz dist clean

# Opens the window or, with no display, renders the gallery.
run: build
	@if [ "$$(uname)" != Linux ] || [ -n "$$DISPLAY" ]; then bin/viewer $(ARGS); else scripts/gallery; fi

build:
	@scripts/setup build
	@$(MAKE) --no-print-directory compile

compile:
	scripts/go-build -o bin/ ./cmd/viewer

test:
	@scripts/setup test
	@$(MAKE) --no-print-directory -j2 compile $(LINT)
	$(LINT) run
	go vet ./...
	go test ./...
	go test -race $(CONCURRENT)

# Runs the tests that draw on two more drivers. It needs micromamba.
test-drivers: build
	@scripts/setup test
	scripts/test-drivers

lint: build $(LINT)
	$(LINT) run

$(LINT):
	GOBIN="$(CURDIR)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
	mv bin/golangci-lint $@

bench: build
	@scripts/setup bench
	bench/run

# Runs every fuzz target for FUZZTIME.
FUZZTIME ?= 10m
fuzz: build
	@scripts/setup test
	scripts/fuzz $(FUZZTIME)

dist:
	scripts/dist

clean:
	rm -rf bin dist gallery
