#!/usr/bin/env bash
# Installs what is missing and runs the named stages, or all of them:
#   unit      the tests, on the build that ships
#   package   installing, the packages, and both ways to link the library
#   sanitize  the C++ tests and some command tests under ASan and UBSan, then each fuzzer for
#             FUZZ_SECONDS (15)
#   arm64     the library's tests, cross-compiled and run under qemu
#   lint      formatters, linters and type checkers
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/conda.sh
source scripts/conda.sh
PATH+=:$conda_root/clang-format/bin:$conda_root/clang-tools/bin

# With these settings, one checkout can use what another has compiled. Clang's precompiled headers
# name the checkout that they were made in, so its builds go without.
ccache="env;CCACHE_BASEDIR=$PWD;CCACHE_NOHASHDIR=1;CCACHE_SLOPPINESS=pch_defines,time_macros;ccache"

# build PRESET [LAUNCHER]
build() {
  cmake --preset "$1" --log-level=WARNING -DCMAKE_CXX_COMPILER_LAUNCHER="${2:-}"
  cmake --build --preset "$1" --parallel "$(nproc)"
}

stage_unit() {
  build test "$ccache"
  ctest --preset test --parallel "$(nproc)"
}

stage_package() {
  build test "$ccache"
  CMAKE_CXX_COMPILER_LAUNCHER=$ccache tests/package.sh build
}

stage_sanitize() {
  build sanitize
  ctest --preset sanitize --parallel "$(nproc)"
  tests/fuzz/run.sh build-sanitize "${FUZZ_SECONDS:-15}"
}

is_arm64() { [[ $(uname -m) == aarch64 ]]; }

stage_arm64() {
  if is_arm64; then return; fi
  scripts/unpack-arm64.sh build-arm64/root libfmt-dev '~n^libfmt[0-9]+$' libhwy-dev '~n^libhwy[0-9]' \
    libc6 libutf8proc-dev libgtest-dev libgmock-dev librapidcheck-dev
  build arm64 "$ccache"
  ctest --preset arm64 --parallel "$(nproc)"
}

# Wrong programs are test data.
sources() {
  find bench examples include scripts src tests \( -name wrong -o -name node_modules \) -prune \
    -o -name "$1" -print0
}

lint_pages() {
  local tools=node_modules/.bin
  $tools/eslint -c scripts/web/eslint.config.mjs src/render/page.js src/web/page scripts/web \
    src/language/{callers,servers} src/code/drivers
  $tools/tsc -p src/web/page
  $tools/tsc --strict --noEmit --allowJs --checkJs --module node16 --types node src/{code,language}/*/*.js
  $tools/stylelint -c scripts/web/stylelint.json src/render/page.css src/web/page/*.css
}

stage_lint() {
  { sources '*.[ch]pp' && sources '*.[ch]'; } | xargs -0 clang-format-14 --dry-run --Werror
  shellcheck .ci/run scripts/*.sh tests/*.sh tests/fuzz/*.sh
  sources '*.py' | xargs -0 flake8 --max-line-length 100
  classes=$(mktemp -d)
  sources '*.java' | xargs -0 -n 1 javac -J-XX:TieredStopAtLevel=1 -Xlint:all -Werror -d "$classes"
  rm -r "$classes"
  mypy --strict --cache-dir build-lint/mypy bench scripts/tidy.py src/{code,language}/*/*.py
  lint_pages
  sources '*.c' | xargs -0 -I {} clang-tidy-22 --quiet {} -- -std=gnu17
  cmake --preset lint --log-level=WARNING
  sources '*.cpp' | xargs -0 scripts/tidy.py build-lint
}

# Runs a command in a process group of its own, with only the processor time that others leave.
start_in_background() {
  log=$(mktemp)
  set -m
  {
    renice --priority 19 --pid "$BASHPID" >/dev/null
    "$@"
  } </dev/null >"$log" 2>&1 &
  background=$!
  set +m
  trap 'kill -- "-$background" 2>/dev/null || true; rm -f "$log"' EXIT
}

finish_background() {
  local status=0
  wait "$background" || status=$?
  trap - EXIT
  cat "$log"
  rm "$log"
  return $status
}

run_stages() {
  for stage in "$@"; do
    echo "== $stage"
    "stage_$stage"
  done
}

(($# > 0)) || set -- unit package sanitize arm64 lint
# These judge programs, which often leaves a core idle. The others only need time, and fill the gaps.
judging=()
others=()
for stage in "$@"; do
  case $stage in
    unit | package | sanitize) judging+=("$stage") ;;
    arm64 | lint) others+=("$stage") ;;
    *)
      echo "Unknown stage '$stage'; choose from unit, package, sanitize, arm64, lint." >&2
      exit 2
      ;;
  esac
done

scripts/install-packages.sh build build-tests
# Before any build, since the page's bundler looks in that folder too.
if [[ " $* " == *" lint "* && ! node_modules/.package-lock.json -nt package-lock.json ]]; then
  npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
fi
purposes=(judge test bench)
if [[ " $* " == *" arm64 "* ]] && ! is_arm64; then purposes+=(arm64); fi
if [[ " $* " =~ " unit "|" package " ]]; then
  echo "== building, and installing what the tests need"
  start_in_background build test "$ccache"
  scripts/install-packages.sh "${purposes[@]}"
  finish_background
else
  scripts/install-packages.sh "${purposes[@]}"
fi

if ((${#judging[@]} > 0 && ${#others[@]} > 0)); then
  start_in_background run_stages "${others[@]}"
  run_stages "${judging[@]}"
  finish_background
else
  run_stages "$@"
fi
echo "Passed: $*"
