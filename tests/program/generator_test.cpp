// src/submit/generate.cmake, after a learner has edited its sources or the file that it writes.
#include <string>

#include "support/catch.hpp"
#include "support/copy.hpp"

namespace {

// The edit must be valid: src/main.cpp still compiles. The result has one border and no wrapping.
void check_generated_after(const std::string& edit) {
  CAPTURE(edit);
  check_in_a_copy(R"(set -e
    main=src/main.cpp plain=src/nqueens/plain.hpp
    write() { file=$1; shift; printf '%s\n' "$@" >$file; }
  )" + edit + R"(
    c++ -std=c++11 -I src -fsyntax-only $main
    generate; cp src/submit/main.cpp pasted.cpp
    c++ -std=c++11 -pedantic-errors pasted.cpp; echo 8 | ./a.out
    grep -o -e 'The method ends here' -e 'namespace nqueens' -e 'nqueens::' pasted.cpp)",
                  "92\nThe method ends here\n");
}

}  // namespace

TEST_CASE("the short submission can be generated from an edited main.cpp") {
  check_generated_after(GENERATE(
      R"(edit $main 's/max_cases/most_cases/g')", R"(edit $main 's/^const int/constexpr int/')",
      R"(edit $main 's|count.hpp"|& // the counter|')",
      R"(edit $main 's|#include "nqueens/count.hpp"|#include<nqueens/count.hpp>|')",
      R"(edit $main 's/count_solutions/detail::count_plain/')",
      R"(edit $main 's/^const int max_cases/using namespace nqueens; &/
                     s/nqueens::count_solutions/detail::count_plain/')",
      R"(edit $main 's/^const int max_cases/using namespace nqueens::detail; &/')",
      R"(edit $main 's/nqueens::count_solutions(n)/count_solutions(n)/
                     s/^int main() {/& using nqueens::count_solutions;/')",
      R"(edit $main 's/nqueens::max/max/; s/^const int max_cases/const int max_board_size = 14; &/')",
      R"(edit $main 's/^int main() {/& const int is_inline = 1; if (!is_inline) return 1;/')",
      R"(write more 'constexpr int one() { return 1; }' 'static_assert(one() == 1, "");'
         cat more >>$main)",
      R"(write more 'namespace details { int one = 1;' '}  // namespace details' 'int two = details::one;'
         cat more >>$main)"));
}

TEST_CASE("the short submission can be generated from a main.cpp of one's own") {
  const std::string includes = GENERATE(R"('#include <cstdio>' '' '#include "nqueens/count.hpp"')",
                                        R"('#include "nqueens/count.hpp"' '#include <cstdio>')",
                                        R"('#include <cstdio>' '#include "nqueens/count.hpp"' \
                                           '#include "nqueens/plain.hpp"' '' '#include <cstdint>')");
  check_generated_after("write $main " + includes + R"( \
    'int main() { std::printf("%d\n", static_cast<int>(nqueens::count_solutions(8))); }')");
}

TEST_CASE("the short submission can be generated however plain.hpp writes its namespaces") {
  const std::string closing = GENERATE(
      "'}}  // namespace nqueens::detail'", "'}' '}'",
      "'} // namespace detail' '' '} // namespace nqueens'",
      "'}' '}  // namespace nqueens::detail'",
      "'}  // namespace detail' 'inline int one() { return 1; }' '}  // namespace nqueens'");
  check_generated_after("write closing " + closing + R"(
    edit $plain '$d; s/^namespace nqueens { /namespace nqueens {\
/'
    cat closing >>$plain)");
}

TEST_CASE("the short submission can be generated from a plain.hpp that includes the limit") {
  check_generated_after(R"(edit $plain 's|#include <cstdint>|&\
#include "base/board_size.hpp"|')");
}

TEST_CASE("a quoted header that is not ours is left to the compiler") {
  const std::string source = GENERATE("src/main.cpp", "src/nqueens/plain.hpp");
  CAPTURE(source);
  check_in_a_copy("edit " + source + R"( 's|#include <cstdint>|#include "stdio.h"\
#ifdef LOCAL\
#include "debug.h"\
#endif\
// Needed here:\
#include "sys/types.h"\
&|'
    cmake -B build $no_catch2 >&2 && generate
    grep -h -e Needed -e 'debug[.]h' src/submit/main.cpp build/submit/main.cpp
    c++ -std=c++11 src/submit/main.cpp && echo 8 | ./a.out)",
                  "#include <debug.h>\n// Needed here:\n#include <debug.h>\n// Needed here:\n92\n");
}

// With a pattern that takes quadratic time, the long line would need hours.
TEST_CASE("the generator ends on sources of any length") {
  check_in_a_copy(R"(
    edit src/main.cpp 's|#include "nqueens/count.hpp"|&\
#include "nqueens/unique.hpp"|'
    printf '// %01000000d\n' 0 >>src/main.cpp
    (ulimit -t 60; generate) && c++ -std=c++11 src/submit/main.cpp && echo 8 | ./a.out)",
                  "92\n");
}

TEST_CASE("CRLF and byte-order marks are no edit") {
  check_in_a_copy(R"(
    for file in src/main.cpp src/nqueens/plain.hpp src/submit/main.cpp src/submit/*.sha256; do
      { printf '\357\273\277'; awk '{ printf "%s\r\n", $0 }' $file; } >saved; mv saved $file
    done
    cmake -DCHECK=ON -P src/submit/generate.cmake && echo current
    echo '// mine' >>src/main.cpp; generate; tail -n 1 src/submit/main.cpp)",
                  "current\n// mine\n");
}

TEST_CASE("the generator keeps an edited file to paste and writes a missing one") {
  const std::string also = GENERATE("", "echo // >>src/main.cpp", "rm src/submit/*.sha256");
  CAPTURE(also);
  check_in_a_copy(also + R"(
    echo '// mine' >>src/submit/main.cpp; cp -R src before
    generate 2>log || grep -o 'move that file away' log; diff -r src before
    mv src/submit/main.cpp mine.cpp; generate && grep -c -e '// mine' -e 'int main' src/submit/main.cpp
    cmake -DCHECK=ON -P src/submit/generate.cmake && echo current)",
                  "move that file away\n1\ncurrent\n");
}

// As after `git checkout` of the two files that the learner knows about.
TEST_CASE("the generator renews the hash beside a file to paste that is fresh already") {
  check_in_a_copy(R"(
    echo // >>src/main.cpp; generate
    for file in src/main.cpp src/submit/main.cpp; do cp "$SOURCE/$file" $file; done
    cmake -DCHECK=ON -P src/submit/generate.cmake 2>log || grep -o 'lacks a change' log
    generate && diff -r src/submit "$SOURCE/src/submit" && echo renewed)",
                  "lacks a change\nrenewed\n");
}
