// Stand-ins for ssh hosts, for the tests of nqueens-spread.
#pragma once

#include <sstream>
#include <string>

#include "cli/records/record.hpp"
#include "shell.hpp"

// `fake BODY` puts a stand-in in front of nqueens, which runs BODY before the real program. For a
// part of the count itself, it sets $part and logs it to `calls`. bin/foreign is a record of a
// release that cuts differently. `on_pause BODY` replaces each wait between tries.
// `fake_parallel BODY` runs BODY before GNU parallel.
//
// Some releases of GNU parallel refuse a HOME or a TMPDIR whose name is not plain.
inline Outcome with_hosts(const std::string& script) {
  return shell(R"sh(
    make_plain_folder; mkdir bin $plain/tmp
    export HOME=$plain TMPDIR=$plain/tmp PATH="$PWD/bin:$PATH:$BUILD"
    unset SHELL PARALLEL_SSH NQUEENS_REMOTE SSHPASS SSH_ASKPASS_REQUIRE PERL_BADLANG
    cat >bin/foreign
    cp "$SOURCE/tests/program/fake-ssh" bin/ssh; chmod +x bin/ssh
    stand_in() {
      name=$1; shift
      printf '%s\n' '#!/bin/sh' '. "$SOURCE/tests/support/prelude.sh"' "$@" >bin/$name
      chmod +x bin/$name
    }
    fake() {
      stand_in nqueens 'case $1:$4 in --record:??) part=$3; echo $3 >>calls; esac' "$1" \
        'exec "$BIN/nqueens" "$@"'
    }
    fake_parallel() {
      export REAL_PARALLEL="$(command -v parallel)"
      stand_in parallel "$1" 'exec "$REAL_PARALLEL" "$@"'
    }
    wait_for_clean_up() { wait_until '[ -z "$(ls $plain/tmp)" ]'; }
    on_pause() { stand_in sleep '[ $1 -le 60 ] || exit' 'echo $1 >>pauses' "$1"; }  # parallel sleeps too
    fake ''; on_pause ''; trap 'wait_for_clean_up; rm -r $plain' EXIT
  )sh" + script,
               nqueens::cli::format_record({"9.9", 1, {1, 2}, "future", 1}) + '\n');
}

// For the start of a script. Once a job has written its $PARALLEL_PID to the file `parallel_pid`,
// `wait_for_pause` waits until that parallel is stopped.
inline const std::string pause_watch = R"sh(
  real_ps=$(command -v ps) && ps -p $$ >&2 || exit
  wait_for_pause() { wait_until '"$real_ps" -o stat= -p $(cat parallel_pid) | grep -q T'; }
)sh";

// What is on stderr beside the log of a count that goes well.
inline std::string complaints(const Outcome& outcome) {
  std::istringstream lines(outcome.err);
  std::string others;
  for (std::string line; std::getline(lines, line);) {
    if (!contains(line, "nqueens: found ") && !contains(line, "nqueens: saved part "))
      others += line + '\n';
  }
  return others;
}
