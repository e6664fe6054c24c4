#!/usr/bin/env bash
# Installs what is missing, builds build/upsolve, and solves an example.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/install-packages.sh build
cmake --preset release --log-level=WARNING
cmake --build --preset release --parallel "$(nproc)"

echo
echo '$ build/upsolve solve rabbit-house examples/rabbit-house.in'
build/upsolve solve rabbit-house examples/rabbit-house.in
