# shellcheck shell=bash
# Sourced by ./throng and scripts/test.

# Where scripts/test puts the programs that the system's package manager does not have.
tools=${XDG_CACHE_HOME:-${HOME:-}/.cache}/throng/tools

# The major version of the JDK in a folder; nothing for a JRE, which cannot build.
jdk_version() {
  [ -x "$1/bin/javac" ] && [ -f "$1/release" ] &&
    sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$1/release"
}

# Prints the home of JDK 25, or else of a later one, or else says how to get it and fails.
find_jdk() {
  local candidate version later='' on_path=''
  if command -v javac >/dev/null; then
    on_path=$(readlink -f "$(command -v javac)" 2>/dev/null) || true
  fi
  for candidate in \
    "${JAVA_HOME:-}" \
    "${on_path%/bin/javac}" \
    {"${CONDA_PREFIX:-}","$tools/openjdk"}/lib/jvm \
    /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
    {,"${HOME:-}"}/Library/Java/JavaVirtualMachines/*/Contents/Home \
    {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${HOME:-}"/{.sdkman/candidates/java,.jdks,.asdf/installs/java,.local/share/mise/installs/java}/*; do
    version=$(jdk_version "$candidate") || continue
    if [ "$version" = 25 ]; then
      printf '%s\n' "$candidate"
      return
    elif [ -z "$later" ] && [ "${version:-0}" -gt 25 ]; then
      later=$candidate
    fi
  done
  if [ -n "$later" ]; then
    printf '%s\n' "$later"
    return
  fi
  cat >&2 <<'ADVICE'
throng: JDK 25 was not found. Install it, or set JAVA_HOME if it is somewhere unusual:
  Debian 13, Ubuntu   sudo apt-get install openjdk-25-jdk-headless
  macOS               brew install --cask temurin@25
  anywhere            unpack a JDK from https://adoptium.net into ~/.jdks
ADVICE
  return 1
}
