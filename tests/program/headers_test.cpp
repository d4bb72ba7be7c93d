// The library's headers beside other people's code.
#include <string>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace {

// ours.hpp includes all our headers, and theirs.hpp the standard and intrinsics headers they use.
void check_silence(const std::string& script) {
  const Outcome outcome = shell(R"sh(set -e
    cp -R "$SOURCE/src/nqueens" .
    headers=$(find nqueens -name '[!.]*.hpp')
    for header in $headers; do echo "#include <$header>"; done >ours.hpp
    grep -h '^#include <[a-z_]*>' $headers >theirs.hpp
    printf '%s\n' '#ifdef __x86_64__' '#include <immintrin.h>' '#elif defined(__aarch64__)' \
      '#include <arm_neon.h>' '#endif' >>theirs.hpp
    compile='c++ -std=c++11 -pedantic-errors -Wall -Wextra -I .'
  )sh" + script);
  INFO(outcome.out + outcome.err);
  CHECK(outcome.out.empty());
  CHECK(outcome.err.empty());
  CHECK(outcome.status == 0);
}

}  // namespace

TEST_CASE("each header compiles alone") {
  check_silence(
      "while read -r line; do echo $line | $compile -fsyntax-only -x c++ -; done <ours.hpp");
}

TEST_CASE("the headers serve two translation units of one program") {
  check_silence(R"(
    cp ours.hpp one.cpp; cp ours.hpp two.cpp
    echo 'std::uint64_t other() { return nqueens::count_unique(13); }' >>one.cpp
    echo 'std::uint64_t other(); int main() { return other() != nqueens::count_unique(13, 2); }' >>two.cpp
    $compile -pthread one.cpp two.cpp; ./a.out)");
}

// .ci/run tries the real headers, which a user's machine may lack.
TEST_CASE("the headers bear the macros of windows.h and curses and X11") {
  check_silence(R"(
    printf '#define %s\n' 'min(a, b) !' 'max(a, b) !' 'small char' near far IN OUT 'ERROR 0' \
      'border(...) !' 'timeout(...) !' 'OK 0' 'None 0' 'Status int' 'Bool int' |
      cat theirs.hpp - ours.hpp | $compile -fsyntax-only -x c++ -)");
}

// Memory that is freed is overwritten here, so that a use of it shows without a sanitizer.
TEST_CASE("a count may run before main and after it") {
  check_silence(R"(
    $compile "$SOURCE/tests/program/consumer/main.cpp"
    [ $(MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 ./a.out | grep -c 73712) = 4 ])");
}

TEST_CASE("the headers define and remove no macros but their own") {
  check_silence(R"(
    $compile -dM -E -x c++ theirs.hpp >before
    cat theirs.hpp ours.hpp | $compile -dM -E -x c++ - | sort - before | uniq -u >changed
    grep -q NQUEENS_ changed
    sed '/^#define NQUEENS_/d' changed
    awk '/^# *(define|undef)/ && $2 !~ /^NQUEENS_/' $headers)");
}

TEST_CASE("the headers keep the rules of oj-bundle") {
  check_silence(R"(
    awk 'FNR == 1 && $0 != "#pragma once" || /^#include "/ && depth > 0 { print FILENAME, $0 }
         /^#if/ { ++depth } /^#endif/ { --depth }' $headers)");
}
