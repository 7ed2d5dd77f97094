#!/bin/bash
# Installs what checks and tests the JavaScript, unless it is up to date. Debian's ESLint is too old
# to parse it, so these come from npm.
set -euo pipefail
cd "$(dirname "$0")/.."

# Debian's npm conflicts with a Node.js from elsewhere, which brings its own.
command -v npm >/dev/null || scripts/install-packages.sh node
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci >&2
