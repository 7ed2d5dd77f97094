#!/bin/bash
# Runs a command with a Wine of its own, whose files are kept in PREFIX for the next time.
# Usage: wine.sh PREFIX COMMAND [WORD]...
set -euo pipefail
export WINEPREFIX=$1 WINEDEBUG=-all LC_ALL=C.UTF-8
# Wine would otherwise download Mono and Gecko, add menus to the desktop, and debug a crash.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d'
shift
export FLIPSCREEN_ORIGINALS=${FLIPSCREEN_ORIGINALS:-${XDG_DATA_HOME:-$HOME/.local/share}/flipscreen/games}
# Wine links the profile's folders to those of the home that it is made in.
export HOME=$WINEPREFIX/home
unset XDG_CONFIG_HOME XDG_DATA_HOME WAYLAND_DISPLAY
mkdir -p "$HOME"

trap 'wineserver --kill || true' EXIT
[[ -e $WINEPREFIX/system.reg ]] || { DISPLAY='' wineboot --init >/dev/null 2>&1 && wineserver --wait; }
# Wine's own services would keep open the pipes of whichever program started them.
wineserver --persistent >/dev/null 2>&1
wine cmd /c exit >/dev/null 2>&1
"$@"
