# shellcheck shell=bash
# Builds the server and the play client when their sources changed.
# Sourced by ./throng and scripts/test, which set $home to the checkout.

builds=${home:?}/target/launcher

say() { printf 'throng: %s\n' "$*" >&2; }

# In the C locale, which containers and services start in, Java can open only ASCII paths.
use_utf8() {
  if [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ]; then
    export LC_ALL=C.UTF-8
  fi
}

server_sources() { find pom.xml .mvn ./*/pom.xml ./*/src/main -type f -print0; }

client_sources() {
  find package.json package-lock.json tsconfig.base.json sdk/typescript web/play \
    protocol/src/main/protobuf \
    \( -name node_modules -o -name dist -o -name test \) -prune -o -type f -print0
}

# Goes by content, so switching branches back and forth builds nothing twice.
fingerprint() { (cd "$home" && "$1" | xargs -0 cksum | LC_ALL=C sort | cksum | tr ' ' -); }

holds() { [ -f "$1" ] && [ "$(cat "$1")" = "$2" ]; }

# Runs a command while no other launcher builds. The kernel drops the lock if this one is killed.
alone() {
  mkdir -p "$builds"
  (
    if command -v flock >/dev/null; then flock 9; else perl -e 'flock STDIN, 2 or die' <&9; fi
    cd "$home" && "$@" 9>&- </dev/null
  ) 9>>"$builds/lock"
}

# Sets $jars to a folder of jars that never changes, so a running server survives the next build.
prepare_server() {
  jars=$builds/jars-$(fingerprint server_sources)
  [ -d "$jars" ] || alone build_server
}

build_server() {
  [ ! -d "$jars" ] || return 0
  say "building the server (the first time takes a minute or two)"
  local names
  names=$(server_sources | LC_ALL=C sort -z | cksum)
  if ! holds "$builds/server-files" "$names"; then
    rm -rf ./*/target/launcher # Maven would keep the output of a file that is gone.
    echo "$names" >"$builds/server-files"
  fi
  rm -rf cli/target/launcher/dependency
  if ! MAVEN_OPTS="-XX:TieredStopAtLevel=1 ${MAVEN_OPTS:-}" ./mvnw -B -Dquick -Dmaven.test.skip \
    -Dbuild.folder=target/launcher -Plauncher -pl cli,python -am package >"$builds/server.log" 2>&1; then
    grep -m 20 '^\[ERROR\]' "$builds/server.log" >&2 || tail -n 20 "$builds/server.log" >&2
    say "the build failed; see $builds/server.log"
    return 1
  fi
  cp cli/target/launcher/throng-cli-*.jar cli/target/launcher/dependency/
  # Off the class path, until a game has a Python script.
  mkdir cli/target/launcher/dependency/python
  cp python/target/launcher/throng-python-*.jar cli/target/launcher/dependency/python/
  forget_old_jars
  mv cli/target/launcher/dependency "$jars"
}

forget_old_jars() {
  # shellcheck disable=SC2012 # These names hold only digits and dashes.
  (cd "$builds" && ls -t | sed -n '/^jars-/p' | tail -n +4 | xargs rm -rf)
}

node_wanted='Node.js ^20.19 || ^22.13 || >=24, with npm'

# Takes a version such as 22.13.1. The range is that of "engines" in package.json.
node_fits() {
  [[ $1 =~ ^v?([0-9]+)\.([0-9]+) ]] || return 1
  local major=${BASH_REMATCH[1]} minor=${BASH_REMATCH[2]}
  ((major == 20 && minor >= 19 || major == 22 && minor >= 13 || major >= 24))
}

has_node() { command -v npm >/dev/null && node_fits "$(node --version 2>/dev/null)"; }

# npm writes the second file at the end of every install.
install_node_modules() {
  if [ package-lock.json -nt node_modules/.package-lock.json ]; then
    npm ci --include=dev --no-audit --no-fund
  fi
}

prepare_client() {
  client=$(fingerprint client_sources)
  if client_is_built; then
    return 0
  elif ! has_node; then
    say "the play client needs $node_wanted (https://nodejs.org)"
    return 1
  fi
  alone build_client
}

client_is_built() { [ -f "$home/web/play/dist/index.html" ] && holds "$builds/client" "$client"; }

build_client() {
  ! client_is_built || return 0
  say "building the play client"
  if ! { install_node_modules && npm run build; } >"$builds/client.log" 2>&1; then
    say "the play client did not build; see $builds/client.log"
    return 1
  fi
  echo "$client" >"$builds/client"
}
