# The short way in. CMake does the building; `make help` lists the targets.
BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
PREFIX ?= /usr/local
CTEST_FLAGS ?=
NINJA_FLAGS ?=
FUZZ_SECONDS ?= 180
# The commit of version 1.0.
RELEASED = efc51ea
# PACKAGES=true leaves the system's packages alone.
PACKAGES ?= src/packaging/install-packages.sh

CONFIGURE = CMAKE_GENERATOR=Ninja cmake -S . --log-level=WARNING $(CMAKE_FLAGS)

.PHONY: all program web install uninstall package test test-web lint bench fuzz clean help
.NOTPARALLEL:

# A changed program may draw an unchanged scene differently.
all: program ## Build build/sponno, and with it turn scenes/ into output/
	$(BUILD)/sponno build $$([ $(BUILD)/drawn -nt $(BUILD)/sponno ] || echo --redraw)
	@touch $(BUILD)/drawn

program: ## Build build/sponno and the editor's server only
	@$(PACKAGES) build
	$(CONFIGURE) -B $(BUILD)
	cmake --build $(BUILD) -j $(JOBS) --target programs -- $(NINJA_FLAGS)

web: ## Build build/web/sponno.html: the editor and its engine in one file
	@$(PACKAGES) build web
	CMAKE_GENERATOR=Ninja emcmake cmake -S . -B $(BUILD)/web --log-level=WARNING $(CMAKE_FLAGS)
	cmake --build $(BUILD)/web -j $(JOBS)

install: program ## Copy the programs and the manual to PREFIX, under DESTDIR if that is set
	DESTDIR="$(DESTDIR)" cmake --install $(BUILD) --prefix "$(PREFIX)"

uninstall: ## Remove what install copied, given the same PREFIX and DESTDIR
	cd "$(DESTDIR)$(PREFIX)" && rm -rf bin/sponno libexec/sponno share/sponno share/doc/sponno \
		share/man/man1/sponno.1.gz share/bash-completion/completions/sponno

package: program ## Make a Debian package in build/
	@$(PACKAGES) package
	cpack --config $(BUILD)/CPackConfig.cmake -B $(BUILD)

test: ## Build and run the tests
	@$(PACKAGES) build test
	$(CONFIGURE) -B $(BUILD) -DSPONNO_TESTS=ON
	cmake --build $(BUILD) -j $(JOBS) -- $(NINJA_FLAGS)
	ctest --test-dir $(BUILD) -j $(JOBS) --output-on-failure --no-tests=error --timeout 600 $(CTEST_FLAGS)

test-web: web ## Test sponno.html in a browser, and against the native program
	@$(PACKAGES) test
	$(CONFIGURE) -B $(BUILD) -DSPONNO_TESTS=ON
	cmake --build $(BUILD) -j $(JOBS) --target test_web test_serve
	tests/web/run.sh $(BUILD)

lint: ## Check formatting, layering, scripts and C++, as CI does
	.ci/run format layers shell js tidy

bench: web $(BUILD)/released/build/sponno ## Measure speed beside other tools, and beside version 1.0
	@$(PACKAGES) build bench
	$(CONFIGURE) -B $(BUILD) -DCMAKE_BUILD_TYPE=Release -DSPONNO_BENCH=ON
	SPONNO_TABLE="$(abspath $(BUILD)/web/sponno.html)" SPONNO_RELEASED="$(abspath $(BUILD)/released/build/sponno)" \
		cmake --build $(BUILD) -j $(JOBS) --target bench

# Its server is left out, since that does not compile on newer systems.
$(BUILD)/released/build/sponno:
	@$(PACKAGES) build
	mkdir -p $(BUILD)/released
	git archive $(RELEASED) | tar -x -C $(BUILD)/released
	sed -i '/^add_dependencies(sponno sponno-serve)/d' $(BUILD)/released/CMakeLists.txt
	CMAKE_GENERATOR=Ninja cmake -S $(BUILD)/released -B $(BUILD)/released/build --log-level=WARNING
	cmake --build $(BUILD)/released/build -j $(JOBS) --target sponno

fuzz: ## Run each fuzzer for FUZZ_SECONDS, under the sanitizers
	@$(PACKAGES) build fuzz
	@command -v node >/dev/null || $(PACKAGES) node
	$(CONFIGURE) -B build-fuzz -DCMAKE_CXX_COMPILER=clang++ -DSPONNO_FUZZ=ON -DSPONNO_SANITIZE=ON \
		-DCMAKE_BUILD_TYPE=Fuzz -DCMAKE_CXX_FLAGS_FUZZ="-O1 -gline-tables-only"
	cmake --build build-fuzz -j $(JOBS) --target fuzzers
	tests/fuzz/run.sh build-fuzz $(FUZZ_SECONDS) $(FUZZERS)

clean: ## Remove what was compiled
	rm -rf build build-sanitize build-fuzz

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile | expand -t 11
