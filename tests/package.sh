#!/usr/bin/env bash
# Tries what users get from a finished build, away from the checkout: package.sh BUILD
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
build=$(cd "$1" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp -r "$root/examples" .

quietly() {
  "$@" >log 2>&1 || { cat log && return 1; }
}

expect() {
  [[ $2 == "$3" ]] || { echo "$1: expected '$3', got '$2'" && return 1; }
  echo "ok: $1"
}

try_prefix() {
  ls "$2"/share/{man/man1/upsolve.1,bash-completion/completions/upsolve,doc/upsolve/LICENSE} \
    "$2"/share/{zsh/vendor-completions/_upsolve,fish/vendor_completions.d/upsolve.fish} >/dev/null
  expect "$1" "$(env -i "$2/bin/upsolve" solve rabbit-house examples/rabbit-house.in)" \
    $'Case #1: 7\nCase #2: 35'
}

try_consumer() {
  quietly cmake -S examples/consumer -B "$1" "${@:2}"
  quietly cmake --build "$1" --parallel "$(nproc)"
  expect "$1" "$("$1/consumer")" $'Case #1: 7\nline 3, column 5\nrejected'
}

quietly cmake --install "$build" --prefix staged
mv staged moved
try_prefix "cmake --install" moved
expect "no path of the checkout" "$(grep -rlF "$root/" moved || true)" ""
try_consumer find_package -DCMAKE_PREFIX_PATH="$scratch/moved"

quietly cpack --config "$build/CPackConfig.cmake" -B packages
dpkg-deb --extract packages/upsolve_*.deb deb
try_prefix ".deb" deb/usr
mkdir tarball
tar -xf packages/upsolve-*.tar.gz -C tarball --strip-components 1
try_prefix "tarball" tarball

# A repository of the files as they are now, committed or not.
mkdir repository
cp -r "$root"/{CMakeLists.txt,cmake,include,src} repository
quietly git -C repository init --initial-branch main
quietly git -C repository add .
quietly git -C repository -c user.name=test -c user.email=test@localhost commit --message test
try_consumer FetchContent -DUPSOLVE_GIT_URL="file://$scratch/repository"
