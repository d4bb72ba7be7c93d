# shellcheck shell=sh
# What every test's script may use. SOURCE, BUILD and BIN come from shell.cpp.

PATH=$BIN:$PATH
plain=
export SHELL=/bin/sh # `script` would take the user's
export LC_ALL=C      # the user's locale may translate messages, or may not be installed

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

# Makes the build folder $1, which borrows the compiled program. Installing or packing $BUILD itself
# would overwrite its install_manifest.txt, which the user needs in order to uninstall.
borrow_build() {
  cmake -S "$SOURCE" -B "$1" -G 'Unix Makefiles' -DBUILD_TESTING=OFF \
    -DCMAKE_SKIP_INSTALL_ALL_DEPENDENCY=ON >&2
  cp "$BIN/nqueens" "$1"
}

# Unpacks cpack's archive into `prefix`. In a folder with brackets, cpack would pack nothing.
unpack_archive() {
  make_plain_folder
  borrow_build packed
  cpack --config packed/CPackConfig.cmake -B "$plain" >&2
  rm -r packed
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
