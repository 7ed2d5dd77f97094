#!/bin/bash
# Installs the Debian packages that the named purposes need and this machine lacks.
# Usage: install-packages.sh PURPOSE...
set -euo pipefail

declare -A packages=(
    [build]="gcc libc6-dev cmake pkgconf libsdl2-dev libarchive-dev zlib1g-dev
             libz80ex-dev libspng-dev libgif-dev libcjson-dev libyaml-dev"
    [web]="clang lld wasi-libc libclang-rt-dev-wasm32 llvm binaryen zopfli dpkg-dev"
    [windows]="g++-mingw-w64-x86-64-win32 dpkg-dev"
    [arm]="gcc-aarch64-linux-gnu libc6-dev-arm64-cross dpkg-dev"
    [emulators]="wine wine64 qemu-user"
    [test-libraries]="libcmocka-dev libspectrum-dev libpng-dev"
    [browser]="chromium firefox-esr"
    [node]="nodejs npm"
    [libretro]="retroarch-dev"
    [package]="dpkg-dev file"
    [test-tools]="retroarch zsh mandoc desktop-file-utils
                  xvfb xdotool x11-xkb-utils"
    [fuzz]="clang libclang-rt-dev libomp-dev"
    [format]="clang-format"
    [lint]="clang-tidy libomp-dev shellcheck"
)

wanted=()
for purpose in "$@"; do
    for package in ${packages[$purpose]:?is not a purpose}; do
        wanted+=("$package")
    done
done

if ! command -v apt-get >/dev/null; then
    echo "This is not Debian. If a step fails, install the equivalents of: ${wanted[*]}" >&2
    exit 0
fi

missing=()
for package in "${wanted[@]}"; do
    status=$(dpkg-query --show --showformat='${db:Status-Abbrev}' "$package" 2>/dev/null || true)
    [[ $status == *[ih]i* ]] || missing+=("$package")
done
((${#missing[@]} > 0)) || exit 0

apt=(env DEBIAN_FRONTEND=noninteractive apt-get --quiet -o DPkg::Lock::Timeout=300)
if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
        echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    apt=(sudo "${apt[@]}")
fi

echo "Installing ${missing[*]}" >&2
# A broken third-party source fails the update, but need not stop the installation.
"${apt[@]}" update >&2 || true
"${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >&2
