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

# try_consumer NAME FOLDER OPTIONS..., where FOLDER has a copy of the consumer.
try_consumer() {
  quietly cmake -G Ninja -S "$2/consumer" -B "$2/$1" "${@:3}"
  quietly cmake --build "$2/$1" --parallel "$(nproc)"
  expect "$1" "$("$2/$1/consumer")" $'Case #1: 7\nline 3, column 5\nrejected'
}

quietly cmake --install "$build" --prefix staged
mv staged moved
try_prefix "cmake --install" moved
expect "no path of the checkout" "$(grep -rlF "$root/" moved || true)" ""
try_consumer find_package examples -DCMAKE_PREFIX_PATH="$scratch/moved"

quietly cpack --config "$build/CPackConfig.cmake" -B packages
dpkg-deb --extract packages/upsolve_*.deb deb
try_prefix ".deb" deb/usr
mkdir tarball
tar -xf packages/upsolve-*.tar.gz -C tarball --strip-components 1
try_prefix "tarball" tarball

# A repository of the files as they are now, committed or not. It and its consumer stay in the build
# folder, so that the next run fetches and compiles only what has changed.
kept=$build/fetch-content
mkdir -p "$kept/repository"
git() { quietly command git -C "$kept/repository" -c user.name=test -c user.email=test@localhost "$@"; }
git init --initial-branch main
rm -rf "${kept:?}"/repository/*
cp -r "$root"/{CMakeLists.txt,cmake,include,src} "$kept/repository"
git add --all
git commit --allow-empty --message test
cp -rup "$root/examples/consumer" "$kept"
try_consumer FetchContent "$kept" -DUPSOLVE_GIT_URL="file://$kept/repository"
