# shellcheck shell=bash
# Installs the outside programs that the tests need, if they are missing.
# Sourced by scripts/test, after find-jdk.sh and build.sh.

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

from_apt() {
  command -v apt-get >/dev/null || return 1
  if [ -z "${apt_is_updated:-}" ]; then
    as_root apt-get -qq update || return 1
    apt_is_updated=yes
  fi
  apt-cache show "$1" >/dev/null 2>&1 &&
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "$@"
}

from_brew() { command -v brew >/dev/null && brew install "$@"; }

# Takes NAME or NAME=VERSION, and installs it in $tools/NAME.
from_conda_forge() {
  command -v micromamba >/dev/null &&
    micromamba create -q -y -p "${tools:?}/${1%%=*}" -c conda-forge "$1"
}

has_jdk() { find_jdk >/dev/null 2>&1; }

has_chromium() {
  [ -n "${CHROMIUM:-}" ] || type -P chromium || type -P chromium-browser || type -P google-chrome
} >/dev/null

has_shellcheck() { command -v shellcheck >/dev/null; }

has_openssl() { command -v openssl >/dev/null; }

install_jdk() {
  from_apt openjdk-25-jdk-headless || from_brew --cask temurin@25 || from_conda_forge openjdk=25
}

# Debian 12 and Ubuntu 24.04 have Node.js 18, so their package comes last.
install_node() { from_conda_forge nodejs=22 || from_brew node || from_apt nodejs npm; }

install_chromium() { from_apt chromium || from_brew --cask chromium; }

install_shellcheck() { from_apt shellcheck || from_brew shellcheck || from_conda_forge shellcheck; }

install_openssl() { from_apt openssl || from_brew openssl; }

# Takes the suffix of a has_ and an install_ function, and what to call the program.
need() {
  "has_$1" && return
  say "installing $2"
  "install_$1" || true
  hash -r
  "has_$1" && return
  say "could not install $2; install it, and run scripts/test again"
  return 1
}

install_tools() {
  PATH=$tools/nodejs/bin:$tools/shellcheck/bin:$PATH
  need jdk "JDK 25"
  need node "Node.js 20.19 or later, with npm"
  need chromium "Chromium (or set CHROMIUM to the path of one)"
  need shellcheck ShellCheck
  need openssl OpenSSL
}
