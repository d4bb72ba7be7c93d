# shellcheck shell=sh
# What every test's script may use. shell.cpp sets SOURCE, BUILD and BIN before it reads this.

PATH=$BIN:$PATH
export SHELL=/bin/sh # `script` would take the user's

# Waits for an event: for a condition to hold. It gives up after some minutes, so that a fault
# fails its test and leaves no process behind. `command -p` passes over a stand-in for sleep.
wait_until() {
  looks=0
  until eval "$1"; do
    looks=$((looks + 1))
    if [ "$looks" = 10000 ]; then
      echo "gave up waiting until $1"
      exit 1
    fi
    command -p sleep 0.02
  done
}

wait_for_file() {
  wait_until "[ -e '$1' ]"
}

# Runs a command that must obey the permissions of files, as root otherwise need not. For Linux.
without_privilege() {
  if [ "$(id -u)" = 0 ]; then
    setpriv --inh-caps=-all --bounding-set=-all "$@"
  else
    "$@"
  fi
}
