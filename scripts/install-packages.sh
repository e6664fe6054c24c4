#!/usr/bin/env bash
# Installs the Debian or Ubuntu packages that are missing for the given purposes: build, markdown,
# judge, build-tests, test, arm64, bench. If any is too old or cannot be had, it installs none, and
# fails.
set -euo pipefail
# shellcheck source=scripts/conda.sh
source "$(dirname "$0")/conda.sh"

declare -A needs=(
  [build]="g++ cmake ninja-build libfmt-dev libhwy-dev nlohmann-json3-dev
           libgumbo-dev libmd4c-dev libseccomp-dev libutf8proc-dev libyaml-cpp-dev
           libminizip-dev libpcre2-dev libtomlplusplus-dev zlib1g-dev libsqlite3-dev libevent-dev
           libtree-sitter-dev esbuild libjs-katex fonts-katex"
  [markdown]="libmd4c-dev"
  [judge]="bubblewrap gcc g++ python3 git libboost-dev"
  [build-tests]="libgtest-dev libgmock-dev librapidcheck-dev python3-pytest ccache"
  [test]="clang libclang-rt-dev lld llvm
          clang-format-14 clang-tidy-22 clang-tools-22 flake8 mypy shellcheck make file patch dpkg-dev
          mandoc zsh fish qemu-user default-jdk-headless chromium chromium-driver python3-selenium
          mono-mcs libmono-system-numerics4.0-cil"
  [arm64]="g++-aarch64-linux-gnu qemu-user"
  [bench]="python3 hyperfine time"
)
declare -A oldest=(
  [g++]=4:12 [cmake]=3.25 [libfmt-dev]=9 [libhwy-dev]=1.0.3 [esbuild]=0.17
)
[[ " $* " == *" build "* ]] || oldest=()
# Other versions format and warn differently, and few systems have these.
declare -A from_conda=(
  [clang-format-14]="clang-format clang-format-14"
  [clang-tidy-22]="clang-tools clang-tools=22"
  [clang-tools-22]="clang-tools clang-tools=22"
)

wanted=()
for purpose in "$@"; do
  read -rd '' -a packages <<<"${needs[$purpose]}" || true
  wanted+=("${packages[@]}")
done

# Old contests' checkers need Python 2, which Debian no longer has. Without it their tests skip.
if [[ " $* " == *" test "* && ! -x $conda_root/python2/bin/python2.7 ]]; then
  conda_install python2 python=2.7 || echo "Without Python 2, the tests that need it will skip." >&2
fi

if ! command -v dpkg-query >/dev/null; then
  echo "This is not Debian, so nothing is installed. You need the likes of: ${wanted[*]}" >&2
  exit 0
fi

installed_version() {
  dpkg-query --show --showformat='${db:Status-Status} ${Version}\n' "$1" 2>/dev/null |
    sed -n 's/^installed //p' | tail -n 1 || true
}

# Without that option, an unknown "g++" is taken for a regular expression.
offered_version() {
  LC_ALL=C apt-cache -o APT::Cmd::Pattern-Only=true policy "$1" |
    sed -n 's/^ *Candidate: \([0-9].*\)/\1/p'
}

# is_recent PACKAGE VERSION
is_recent() { [[ -n $2 ]] && dpkg --compare-versions "$2" ge "${oldest[$1]:-$2}"; }

missing=()
for package in "${wanted[@]}"; do
  is_recent "$package" "$(installed_version "$package")" || missing+=("$package")
done
# By the command, since other packages of Node.js bring their own npm and conflict with Debian's.
if [[ " $* " == *" build "* ]] && ! command -v npm >/dev/null; then missing+=(npm); fi
((${#missing[@]} > 0)) || exit 0

as_root=()
if ((EUID != 0)); then
  if ! command -v sudo >/dev/null; then
    echo "Some packages are missing. Run as root: apt-get install ${missing[*]}" >&2
    exit 1
  fi
  as_root=(sudo)
fi
"${as_root[@]}" apt-get update -qq

offered=()
unfit=()
for package in "${missing[@]}"; do
  version=$(offered_version "$package")
  if is_recent "$package" "$version"; then
    offered+=("$package")
  elif [[ -v from_conda[$package] ]]; then
    read -ra words <<<"${from_conda[$package]}"
    conda_install "${words[@]}"
  else
    unfit+=("$package (${version:-not offered}${oldest[$package]:+, needs ${oldest[$package]}})")
  fi
done
if ((${#unfit[@]} > 0)); then
  echo "The system's packages will not do:" >&2
  printf '  %s\n' "${unfit[@]}" >&2
  exit 1
fi
((${#offered[@]} > 0)) || exit 0

echo "Installing: ${offered[*]}"
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
  apt-get install -qq --no-install-recommends "${offered[@]}" >/dev/null
