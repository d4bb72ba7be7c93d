// The project as others take it, outside the checkout.
#include <string>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace {

// Of the program in README.md, built with the CMake lines in src/README.md.
const std::string manual_output = "92\n12\n14772512\n1846955\n1\n2\n";
const std::string consumer_output = "8 73712\n";  // four counts in each order

void check_output(const std::string& script, const std::string& expected) {
  const Outcome outcome = shell(R"(set -e
    run_consumer() {
      cp -R "$SOURCE/tests/program/consumer" .
      for own_first in ON OFF; do
        rm -rf consumer/build
        cmake -S consumer -B consumer/build -DOWN_FIRST=$own_first "$@" >&2
        cmake --build consumer/build >&2
        consumer/build/nqueens
      done | uniq -c | xargs
    }
    # Prints a page's code block in the language $2 that holds the word $3.
    block() {
      sed -n "/^...$2\$/,/^...\$/p" "$SOURCE/$1" | awk -v RS='`' "/$3/" | sed 1d
    }
    run_manual() {
      mkdir manual
      block README.md cpp main >manual/main.cpp
      { echo 'cmake_minimum_required(VERSION 3.16)'; echo 'project(manual CXX)'
        block src/README.md cmake "$1"; block src/README.md cmake add_executable
      } >manual/CMakeLists.txt
      cmake -S manual -B manual/build -DCMAKE_CXX_STANDARD=11 "$2" >&2
      cmake --build manual/build >&2
      manual/build/app
    }
  )" + script);
  CAPTURE(outcome.err);
  CHECK(outcome.status == 0);
  CHECK(outcome.out == expected);
}

}  // namespace

TEST_CASE("the cpack archive has working programs and serves find_package") {
  check_output(R"(
    unpack_archive
    prefix/bin/nqueens 8
    prefix/bin/nqueens-spread 8
    run_consumer -DCMAKE_PREFIX_PATH="$PWD/prefix"
    run_manual find_package -DCMAKE_PREFIX_PATH="$PWD/prefix")",
               "92\n92\n" + consumer_output + manual_output);
}

TEST_CASE("the tests of cpack leave the list of the user's installed files as it was") {
  const char* const manifest = NQUEENS_BINARY_DIR "/install_manifest.txt";
  const std::string before = read_file(manifest);
  check_output("unpack_archive; ls prefix", "bin\ninclude\nshare\n");
  CHECK(read_file(manifest) == before);
}

TEST_CASE("FetchContent from a git URL gives the library alone") {
  check_output(R"(
    git init -q -b main origin
    cp -R "$SOURCE/CMakeLists.txt" "$SOURCE/src" "$SOURCE/tests" origin
    git -C origin add .
    git -C origin -c user.name=test -c user.email= -c commit.gpgsign=false commit -qm copy
    run_consumer -DNQUEENS_URL="file://$PWD/origin"
    cmake --install consumer/build --prefix prefix >&2
    test -f prefix/include/nqueens/count.hpp -a -f prefix/share/cmake/nqueens/nqueens-config.cmake
    test ! -e prefix/bin -a ! -e prefix/share/doc
    run_manual FetchContent -DNQUEENS_URL="file://$PWD/origin")",
               consumer_output + manual_output);
}

TEST_CASE("a project may keep us out of its install or choose our folders") {
  check_output(R"sh(
    printf '%s\n' 'cmake_minimum_required(VERSION 3.16)' 'project(host CXX)' \
      'add_subdirectory("$ENV{SOURCE}" nqueens)' >CMakeLists.txt
    install_with() { cmake -B build "$@" >&2; cmake --install build --prefix prefix >&2; }
    install_with -DNQUEENS_INSTALL=OFF; test ! -e prefix
    install_with -DNQUEENS_INSTALL=ON -DCMAKE_INSTALL_INCLUDEDIR=headers -DCMAKE_INSTALL_DATADIR=data
    ls prefix; run_manual find_package -Dnqueens_DIR="$PWD/prefix/data/cmake/nqueens")sh",
               "data\nheaders\n" + manual_output);
}

TEST_CASE("a project that pulls us in keeps its install folders and its version") {
  check_output(R"sh(
    echo 'int mine;' >mine.cpp
    printf '%s\n' 'cmake_minimum_required(VERSION 3.16)' 'project(host CXX)' \
      'add_subdirectory("$ENV{SOURCE}" nqueens)' 'add_library(mine mine.cpp)' 'install(TARGETS mine)' \
      'file(WRITE version "[${CMAKE_PROJECT_VERSION}]")' >CMakeLists.txt
    cmake -B build -DCMAKE_INSTALL_PREFIX=/usr >&2; cmake --build build >&2
    DESTDIR=$PWD/root cmake --install build >&2; find root -name libmine.a; cat version)sh",
               "root/usr/lib/libmine.a\n[]");
}

TEST_CASE("the library can be installed without building anything") {
  check_output(R"(
    cmake -S "$SOURCE" -B build -DBUILD_TESTING=OFF >&2
    cmake --install build --component nqueens_library --prefix prefix >&2; ls prefix
    run_manual find_package -DCMAKE_PREFIX_PATH="$PWD/prefix")",
               "include\nshare\n" + manual_output);
}

TEST_CASE("every link in the installed manual leads to a file") {
  check_output(R"sh(
    unpack_archive
    for page in $(find prefix -name '*.md'); do
      for link in $(grep -o '](\([^#:)]*\)[#)]' $page | tr -d ']()#'); do
        if [ -f "$(dirname $page)/$link" ]; then echo found; else echo "$page: $link"; fi
      done
    done | uniq)sh",
               "found\n");
}
