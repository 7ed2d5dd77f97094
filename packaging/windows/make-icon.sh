#!/bin/bash
# Makes flipscreen.ico again after flipscreen.svg has changed. Needs librsvg2-bin and icoutils.
set -euo pipefail
cd "$(dirname "$0")"
pictures=$(mktemp -d)
trap 'rm -r "$pictures"' EXIT

for size in 16 20 24 32 40 48 64 256; do
    rsvg-convert --width $size --height $size --output "$pictures/$size.png" ../flipscreen.svg
done
icotool --create --output flipscreen.ico "$pictures"/??.png --raw "$pictures/256.png"
