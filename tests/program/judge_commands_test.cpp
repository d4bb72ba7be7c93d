// How the samples tests compile a submission on Linux: with each judge's own command.
#include "support/catch.hpp"
#include "support/copy.hpp"

TEST_CASE("a compiler's warning fails only the whole suite") {
  check_in_a_copy(R"(
    edit src/submit/main.cpp 's/^int main() {/& int unused;/'
    cmake -B build $no_catch2 >&2; verdict -R short.boj
    cmake -B build -DNQUEENS_ALL_TESTS=ON >&2; verdict -R short.boj; grep -o 'compile cleanly' log)",
                  "green\nsamples.short.boj (Failed)\ncompile cleanly\n");
}

TEST_CASE("only the whole suite defines DEBUG and a failure shows the compiler's flags") {
  check_in_a_copy(R"(
    printf '%s\n' '#ifdef DEBUG' 'int here = std::puts("here");' '#endif' >>src/submit/main.cpp
    cmake -B build $no_catch2 >&2; verdict -L short -E current
    cmake -B build -DNQUEENS_ALL_TESTS=ON >&2; verdict -L short -E current; grep -o .-DDEBUG. log)",
                  "green\nsamples.short.unoptimised (Failed)\n'-DDEBUG'\n");
}

// The compiler is named in two words, as `ccache g++` is. The stand-in never passes -static on,
// since this machine may have no static libraries.
TEST_CASE("the samples tests use the judges' flags and link statically where the compiler can") {
  check_in_a_copy(R"sh(
    stand_in launch 'case $* in *Main.cc* | *submission.cpp*) echo "$*" >>"$WORK/commands"; esac
      case "$* $NO_STATIC" in *-static*yes) exit 1; esac
      for word; do shift; [ "$word" = -static ] || set -- "$@" "$word"; done; exec "$@"'
    export CXX='launch c++'
    cmake -B build $no_catch2 >&2; verdict -R short.algospot; verdict -R short.boj
    echo 'int main() {}' >build/submit/main.cpp; verdict -R fast.algospot >&2  # compiles at once
    NO_STATIC=yes cmake -B build >&2; verdict -R short.boj
    cat "$WORK/commands")sh",
                  "green\ngreen\ngreen\n"
                  "c++ -O3 submission.cpp -pedantic-errors --std=c++0x -Wall -Werror=vla\n"
                  "c++ Main.cc -o Main -O2 -Wall -lm -static -std=gnu++17 -DONLINE_JUDGE -DBOJ\n"
                  "c++ -O3 submission.cpp -pedantic-errors --std=c++0x\n"
                  "c++ Main.cc -o Main -O2 -Wall -lm -std=gnu++17 -DONLINE_JUDGE -DBOJ\n");
}
