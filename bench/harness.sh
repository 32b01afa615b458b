# shellcheck shell=bash
# What the scripts of this folder share. Sourcing it sets $home to the checkout.

home=$(CDPATH='' cd -P "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/find-jdk.sh
. "$home/scripts/find-jdk.sh"
# shellcheck source=scripts/build.sh
. "$home/scripts/build.sh"
# shellcheck source=scripts/install-tools.sh
. "$home/scripts/install-tools.sh"
PATH=$tools/nodejs/bin:$PATH

# bench/compare gives the last line of a failed run as its reason.
die() {
  say "$*"
  exit 1
}

usage() {
  echo "usage: $*" >&2
  exit 2
}

# Takes a word, and the least and the most that it may be.
is_between() { [[ $1 =~ ^(0|[1-9][0-9]{0,8})$ ]] && (($1 >= $2 && $1 <= $3)); }

# Takes a need_ function. Standard output is kept for the result.
provide() {
  local missing=''
  "$1" >&2
  [ -z "$missing" ] || die "this could not be installed: $(printf '%s' "$missing" | tr -s '\n ' ' ')"
}

prepare_machine() {
  { taskset -c 0 true && taskset -c 1 true; } 2>/dev/null ||
    die "the harnesses need Linux, taskset, and cores 0 and 1"
  ulimit -n "$(ulimit -Hn)" 2>/dev/null || true
}

# Sets $workload, $players, $warmup and $measure from a peer's arguments.
read_arguments() {
  workload=${1:-} players=${2:-} warmup=${3:-15} measure=${4:-20}
  [[ $# -le 4 && $workload =~ ^(field|crowd)$ ]] && is_between "$players" 4 30000 &&
    is_between "$warmup" 0 9999 && is_between "$measure" 1 9999 && return
  usage "$0 field|crowd PLAYERS(4..30000) [WARMUP_S=15] [MEASURE_S=20]"
}

# Runs the command in the array $server on core 0, then that in $bots on core 1, and stops both.
# Takes the seconds that joining may last.
#
#   server WORKLOAD PLAYERS LIFETIME_S                                 prints "port N" when ready
#   bots WORKLOAD PLAYERS WARMUP_S MEASURE_S JOIN_LIMIT_S PORT SERVER_PID   prints the result
run_peer() {
  local join_limit_s=$1 start_limit_s=60 port='' status=0 tenths
  local bots_limit_s=$((join_limit_s + warmup + measure + 30))
  server_log=$(mktemp) server_pid='' bots_pid=''
  trap stop_peer EXIT
  trap 'exit 130' INT TERM HUP

  taskset -c 0 "${server[@]:?}" "$workload" "$players" $((start_limit_s + bots_limit_s)) \
    >"$server_log" 2>&1 &
  server_pid=$!
  for ((tenths = 0; tenths < start_limit_s * 10; tenths++)); do
    port=$(sed -n 's/^port //p' "$server_log")
    if [ -n "$port" ] || ! kill -0 "$server_pid" 2>/dev/null; then break; fi
    sleep 0.1
  done
  if [ -z "$port" ]; then
    show_server_log
    die "the server did not start"
  fi

  timeout -k 5 "$bots_limit_s" taskset -c 1 "${bots[@]:?}" \
    "$workload" "$players" "$warmup" "$measure" "$join_limit_s" "$port" "$server_pid" &
  bots_pid=$!
  wait "$bots_pid" || status=$?
  bots_pid=''
  if ! kill -0 "$server_pid" 2>/dev/null; then
    show_server_log
    die "the server ended during the run"
  fi
  [ "$status" != 124 ] || die "the bots did not finish in $bots_limit_s s"
  return "$status"
}

show_server_log() { sed -n '/^port /d; 1,40s/^/server: /p' "$server_log" >&2; }

# The server goes first, so that it does not work through everyone's departure.
stop_peer() {
  [ -z "$server_pid" ] || kill -KILL "$server_pid" || true
  [ -z "$bots_pid" ] || kill "$bots_pid" || true
  wait
  rm -f "$server_log"
} 2>/dev/null

# Apart from the project's own packages, with a lock file of its own.
install_colyseus() {
  cd "$home/bench/colyseus" || return
  [ package-lock.json -nt node_modules/.package-lock.json ] || return 0
  npm ci --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error >&2
}

# Takes Maven's goals.
minestom_maven() {
  JAVA_HOME=$(find_jdk) MAVEN_OPTS="-XX:TieredStopAtLevel=1 ${MAVEN_OPTS:-}" \
    "$home/mvnw" -B -q -f "$home/bench/minestom/pom.xml" "$@" >&2
}
