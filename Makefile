# Short ways in to the CMake build. Each first installs the Debian packages that it lacks.

JOBS ?= $(shell nproc)
OUT = build
PREFIX ?= /usr/local
MAKEFLAGS += --no-print-directory
C_FILES = $(shell find $(wildcard src cmake fuzz include examples tests bench web packaging) -name '*.[ch]' | sort)
SCRIPTS = .ci/run $(shell find scripts packaging tests -name '*.sh' -o -name '*.bash' | sort)

# $(call build,PRESET,TARGET,whether to configure the tests[,more for CMake])
# A warning stops only the builds for testing: a player may have a compiler that we have not seen.
build = cmake --preset $(1) -DBUILD_TESTING=$(3) -DFLIPSCREEN_WERROR=$(3) $(4) --log-level=WARNING && \
        cmake --build --preset $(1) --target $(2) --parallel $(JOBS)

.PHONY: help play install package page windows arm dist test bench fuzz lint format clean
.NOTPARALLEL:

help:
	@echo 'make play [GAME=FILE]  build the program and play'
	@echo 'make install           install it, the library and the libretro core in PREFIX'
	@echo 'make package           make a .deb of the same, in build/'
	@echo 'make page              make the whole player as one web page, in build/'
	@echo 'make windows           make a zip of the program and the core for Windows, in build/'
	@echo 'make arm               make a zip of the core for 64-bit ARM Linux, in build/'
	@echo 'make dist              gather those four and their source in build/dist/'
	@echo 'make test              run the tests on every host, and under the sanitizers'
	@echo 'make bench             measure the speed of the rules'
	@echo 'make fuzz [SECONDS=N]  feed bad copies, worlds and recordings to the readers'
	@echo 'make lint              check the format, the code, the layers and the names'
	@echo 'make format            format all C and JavaScript'
	@echo 'make clean             remove what was built'

# What players are given, and the same with the tests of every host.
release = $(call build,release,$(1),OFF,-DFLIPSCREEN_WEB=ON $(2))
tested_release = $(call build,release,$(1),ON,-DFLIPSCREEN_WEB=ON -DFLIPSCREEN_CROSS_TESTS=ON)

# Without a display the program writes a playable page, which takes the WebAssembly toolchain. With
# one, that is used only if an earlier build has used it.
DESKTOP = $(DISPLAY)$(WAYLAND_DISPLAY)
PLAY_WEB = $(if $(DESKTOP),$(if $(wildcard build/release/wasm/*.deflated),ON,OFF),ON)
play:
	@scripts/install-packages.sh build $(if $(DESKTOP),,web)
	$(call build,release,flipscreen,OFF,-DFLIPSCREEN_WEB=$(PLAY_WEB))
	build/release/flipscreen $(if $(value GAME),'$(subst ','\'',$(value GAME))')

install:
	@scripts/install-packages.sh build web libretro
	$(call release,installable,-DCMAKE_INSTALL_PREFIX:PATH='$(PREFIX)')
	cmake --install build/release --strip
	if [ -z '$(DESTDIR)' ] && [ "$$(id -u)" = 0 ]; then ldconfig; fi

package:
	@scripts/install-packages.sh build web libretro package
	$(call release,installable,-DCMAKE_INSTALL_PREFIX=/usr)
	cpack --config build/release/CPackConfig.cmake -B $(OUT)

page:
	@scripts/install-packages.sh build web
	$(call release,flipscreen)
	build/release/flipscreen web -o $(OUT)/flipscreen.html

windows arm:
	@scripts/install-packages.sh build web libretro $@
	$(call release,$@)
	cpack --config build/release/$@/CPackConfig.cmake -B $(OUT)

dist:
	rm -rf build/dist && mkdir -p build/dist
	$(MAKE) OUT=build/dist page windows arm package
	scripts/pack-source.sh build/dist
	cd build/dist && rm -r _CPack_Packages && sha256sum flipscreen* >SHA256SUMS

test:
	@scripts/install-packages.sh build web libretro windows arm test-libraries test-tools \
	    browser emulators
	@scripts/install-node-packages.sh
	$(call tested_release,all)
	ctest --preset release --parallel $(JOBS) --no-tests=error
	$(call build,sanitize,all,ON)
	ctest --preset sanitize --parallel $(JOBS) --no-tests=error --label-exclude browser
	scripts/check-plain-build.sh $(JOBS)

bench:
	@scripts/install-packages.sh build
	$(call build,release,bench,OFF)

SECONDS ?= 1200
fuzz:
	@scripts/install-packages.sh build fuzz
	$(call build,fuzz,fuzz_copy fuzz_world fuzz_skin fuzz_recording,OFF)
	for target in copy world skin recording; do scripts/fuzz.sh $$target $(SECONDS) || exit; done

lint:
	@scripts/install-packages.sh build web libretro windows test-libraries format lint
	@scripts/check-layers.sh
	@scripts/check-games.sh
	@scripts/check-type-names.sh
	shellcheck $(SCRIPTS)
	@scripts/install-node-packages.sh
	npm run --silent lint
	@clang-format --dry-run --Werror $(C_FILES)
	cmake --preset dev -DBUILD_TESTING=ON --log-level=WARNING
	$(call tested_release,windows-configure)
	@JOBS=$(JOBS) scripts/tidy.sh build/dev build/release/windows build/release/wasm \
	    $(filter %.c,$(C_FILES))

format:
	@scripts/install-packages.sh format
	@clang-format -i $(C_FILES)
	@scripts/install-node-packages.sh
	@npm run --silent format

clean:
	rm -rf build
