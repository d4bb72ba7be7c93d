# shellcheck shell=sh
# What every test's script may use. SOURCE, BUILD and BIN come from shell.cpp.

PATH=$BIN:$PATH
plain=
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

# The path is relative, so that it holds none of the characters of TMPDIR.
wait_for_file() {
  wait_until "[ -e '$1' ]"
}

# Sets `plain` to a new folder with a plain name, for tools that cannot bear what TMPDIR may hold.
make_plain_folder() {
  [ -z "$plain" ] || return 0
  plain=$(mktemp -d /tmp/nqueens-test-XXXXXX)
  trap 'rm -rf "$plain"' EXIT
}

# Unpacks the build's archive into `prefix`. In a folder with brackets, cpack would pack nothing.
unpack_archive() {
  make_plain_folder
  cpack --config "$BUILD/CPackConfig.cmake" -B "$plain" >&2
  mkdir prefix
  tar -xzf "$plain"/nqueens-*.tar.gz -C prefix --strip-components 1
}

# Puts faulty_disk.cpp into all later commands. LD_PRELOAD cannot take a path that has a blank.
use_faulty_disk() {
  export LD_LIBRARY_PATH="$BIN${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}" LD_PRELOAD=libfaulty_disk.so
}

# Runs a command that must obey the permissions of files, as root otherwise need not. For Linux.
without_privilege() {
  if [ "$(id -u)" = 0 ]; then
    setpriv --inh-caps=-all --bounding-set=-all "$@"
  else
    "$@"
  fi
}
