// Each judge's test treats the file to paste by that judge's rules, on Linux and outside it.
#include <string>

#include "support/catch.hpp"
#include "support/copy.hpp"

namespace {

const std::string algospot_fails = "samples.short.algospot (Failed)\n";
const std::string boj_fails = "samples.short.boj (Failed)\n";

// Runs the script twice: with `build` configured for this system, and for one that is not Linux.
void check_on_any_system(const std::string& script, const std::string& expected) {
  for (const std::string configure : {"cmake -B build $no_catch2 >&2\n", "leave_linux\n"}) {
    CAPTURE(configure);
    check_in_a_copy(configure + script, expected);
  }
}

}  // namespace

TEST_CASE("a solution for one judge gets that judge's verdict on any system") {
  const auto [solution, outcome] = GENERATE(values<Example>({
      {"s|(at_end()) {  // BOJ|(true) {  //|",
       "samples.short.algospot (Failed)\nalgospot-all-sizes.in: wrong answer\ngreen\n"},
      {"s|(at_end()) {  // BOJ|(true) {  //|; s/= count_plain/= n < 4 ? 0 : count_plain/",
       "samples.short.algospot (Failed)\nalgospot-all-sizes.in: wrong answer\n"
       "samples.short.boj (Failed)\nboj-01.in: wrong answer\n"},
      {"s|(at_end()) {  // BOJ|(false) {  //|",
       "green\nsamples.short.boj (Failed)\nboj-01.in: exit status: 1\n"},
  }));
  CAPTURE(solution);
  check_on_any_system("edit src/submit/main.cpp '" + solution + R"('
    for judge in algospot boj; do verdict -L short -R short.$judge; grep '[.]in: ' log; done)",
                      outcome);
}

TEST_CASE("each judge's test takes and refuses the code that its judge does") {
  const std::string only_boj_takes_it = algospot_fails + "compile cleanly\ngreen\n";
  const auto [code, outcome] = GENERATE_COPY(values<Example>({
      {"int last(int n) { int row[n]; row[n - 1] = n; return row[n - 1]; }", only_boj_takes_it},
      {"int sum(std::pair<int, int> p) { auto [a, b] = p; return a + b; }", only_boj_takes_it},
      {"int mask = 0b1111;", only_boj_takes_it},
      {"typeof(1) size;", only_boj_takes_it},
      {"#ifndef BOJ\n#error\n#endif", only_boj_takes_it},
      {"#ifndef ONLINE_JUDGE\nFILE* in = std::freopen(\"/dev/null\", \"r\", stdin);\n#endif",
       algospot_fails + "green\n"},
      {"using namespace std; int data; int get() { return data; }",
       "green\n" + boj_fails + "compile cleanly\n"},
      {"#ifdef NDEBUG\n#error\n#endif", "green\ngreen\n"},
  }));
  CAPTURE(code);
  check_on_any_system("echo '" + code + R"(' >>src/submit/main.cpp
    for judge in algospot boj; do verdict -R short.$judge; grep -o 'compile cleanly' log; done)",
                      outcome);
}

// Any answer may come of a missing return, so this program is wrong before it gets there.
TEST_CASE("a failed test shows the compiler's warning with its line on every run") {
  check_on_any_system(R"(
    printf '%s\n' 'int main() {}' 'bool is_safe(int n) { if (n > 1) return false; }' \
      >src/submit/main.cpp
    for judge in algospot boj algospot boj; do
      verdict -R short.$judge >&2; grep -c '/src/submit/main.cpp:2:.*-W.*return-type' log
      sleep 1 # some makes compare whole seconds
    done)",
                      "1\n1\n1\n1\n");
}

TEST_CASE("both judges' tests warn of the common slips") {
  check_on_any_system(R"(
    printf '%s\n' '#include <cstdio>' 'int main() {}' \
      'int read_size(int n) { return std::scanf("%d", n); }' \
      'int is_last(int r, int n) { if (r = n) return 1; return 0; }' \
      'void report(int r) {' '  if (r); std::puts("found");' '}' >src/submit/main.cpp
    for judge in algospot boj; do
      verdict -R short.$judge >&2
      grep -o '[0-9]*:[0-9]*: warning' log | cut -d : -f 1 | sort -u | xargs
    done)",
                      "3 4 6\n3 4 6\n");
}

TEST_CASE("a compiler's error names the file to mend and not its copy") {
  check_on_any_system(R"sh(
    printf '%s\n' 'int main() {' 'return misspelt; }' >src/submit/main.cpp
    for judge in algospot boj; do
      verdict -R short.$judge >&2; named=$(sed -n 's/:2:[0-9]*: error.*//p' log)
      [ "$named" -ef src/submit/main.cpp ] && echo original || echo "$named"
    done)sh",
                      "original\noriginal\n");
}

TEST_CASE("outside Linux only a judge's own warnings show and none fails the whole suite") {
  check_in_a_copy(R"(
    edit src/submit/main.cpp 's/^int main() {/& int unused, max_cases = 0;/'
    leave_linux -DNQUEENS_ALL_TESTS=ON
    verdict -V -R 'short.(algospot|boj)'; grep -o '[[]-W[a-z-]*' log | sort -u)",
                  "green\n[-Wunused-variable\n");
}

TEST_CASE("outside Linux the file to paste is tested as it stands") {
  check_in_a_copy(R"(
    leave_linux; verdict -L short -j 4
    sleep 1 # some makes compare whole seconds
    edit src/submit/main.cpp 's/2 [*] found/found/'; verdict -R 'short.(algospot|boj)' -j 4 | sort)",
                  "green\n" + algospot_fails + boj_fails);
}

TEST_CASE("outside Linux only the judges' tests build their executables and never both at once") {
  check_in_a_copy(R"(
    leave_linux -G 'Unix Makefiles'
    grep -Eo 'all: .*nqueens_(judge|short)' build/CMakeFiles/Makefile2 | grep -o 'nqueens_.*'
    grep -o 'RESOURCE_LOCK "[a-z_]*"' build/tests/CTestTestfile.cmake | uniq -c | xargs)",
                  "nqueens_judge\n2 RESOURCE_LOCK build_folder\n");
}
