// nqueens-spread must find nqueens and its helpers, however it was installed or linked to.
#include <string>

#include "support/catch.hpp"
#include "support/hosts.hpp"

namespace {

// `install_to PREFIX` installs from a build of its own. `counts COMMAND` tries a command on a host,
// with no nqueens on the PATH but perhaps the user's own.
void check_output(const std::string& script, const std::string& expected) {
  const Outcome outcome = with_hosts(R"sh(set -e
    rm bin/nqueens; PATH=$PWD/bin:${PATH#*"$BIN":}; PATH=${PATH%":$BUILD"}
    install_to() { borrow_build build; cmake --install build --prefix "$PWD/$1" >&2; }
    counts() { "$1" 8 alpha; rm -r records-* ssh_calls; }
  )sh" + script);
  CAPTURE(outcome.err);
  CHECK(outcome.status == 0);
  CHECK(outcome.out == expected);
}

}  // namespace

#ifdef NQUEENS_FAULTY_DISK
TEST_CASE("the build and the install need no symbolic link") {
  check_output(R"(
    use_faulty_disk; export FAULTY_symlink=1
    cmake -E create_symlink a b || echo no links
    install_to prefix; counts build/nqueens-spread; counts prefix/bin/nqueens-spread)",
               "no links\n92\n92\n");
}
#endif

TEST_CASE("an install keeps the modes of the folders that exist") {
  check_output(R"(
    mkdir -p private/bin private/share shared/bin; chmod 700 private/*; chmod 2775 shared/bin
    install_to private; install_to shared; ls -ld private/bin private/share shared/bin | cut -c -10)",
               "drwx------\ndrwx------\ndrwxrwsr-x\n");
}

TEST_CASE("an install works if bin is a link") {
  check_output(R"(
    mkdir -p prefix dotfiles/scripts; ln -s ../dotfiles/scripts prefix/bin; install_to prefix
    test -L prefix/bin; counts prefix/bin/nqueens-spread; counts dotfiles/scripts/nqueens-spread)",
               "92\n92\n");
}

TEST_CASE("an install can be moved and the user can link to its command") {
  check_output(R"(
    install_to prefix; rm -r build; mv prefix "Bob's [a, b]"
    ln -s "../Bob's [a, b]/bin/nqueens-spread" bin/relative
    ln -s "$PWD/Bob's [a, b]/bin/nqueens-spread" bin/absolute
    counts Bob*/bin/nqueens-spread; counts relative; counts absolute)",
               "92\n92\n92\n");
}

// The checkout's script may have no permission to execute.
TEST_CASE("a link to the script in the checkout counts on a host") {
  check_output(R"(
    ln -s "$SOURCE/src/cli/spread/nqueens-spread" "$BIN/nqueens" bin; sh bin/nqueens-spread 8 alpha)",
               "92\n");
}

TEST_CASE("a build and an install replace the links of 1.5.0 and do not write through them") {
  check_output(R"(
    mkdir -p build/spread prefix/bin prefix/libexec/nqueens
    old='build/spread/nqueens-spread prefix/libexec/nqueens/nqueens-spread'
    echo old | tee $old >&2
    ln -s spread/nqueens-spread build; ln -s ../libexec/nqueens/nqueens-spread prefix/bin
    install_to prefix; find build prefix -type l; cat $old
    counts build/nqueens-spread; counts prefix/bin/nqueens-spread)",
               "old\nold\n92\n92\n");
}

TEST_CASE("the command in the cpack archive counts on a host") {
  check_output("unpack_archive; counts prefix/bin/nqueens-spread", "92\n");
}
