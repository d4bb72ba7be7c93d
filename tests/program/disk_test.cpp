// A long count on unusual disks, and among other users' files.
#include <cerrno>
#include <string>

#include "support/catch.hpp"
#include "support/folder.hpp"

namespace {

Outcome resume_when(const std::string& function, int error, const std::string& more = "") {
  return with_folder("use_faulty_disk; FAULTY_" + function + '=' + std::to_string(error) + ' ' +
                     more + " nqueens --resume $count; echo $? $(ls $folder)");
}

const std::string finished = "365596\n0 1 2 3 4\n";
const std::string stopped = "1\n";

}  // namespace

TEST_CASE("a disk that cannot sync takes a count") {
  CHECK(resume_when("fsync", GENERATE(EINVAL, ENOTSUP, ENOSYS, 524)).out == finished);
}

TEST_CASE("a sync that fails even once stops the count") {
  const Outcome outcome = resume_when("fsync", GENERATE(EIO, ENOSPC, 523, 525), "FAULTY_TIMES=1");
  CHECK(outcome.out == stopped);
  CHECK(contains(outcome.err, "cannot write records-1.2.0-14-4/.draft: "));
}

TEST_CASE("a file system without locks takes a count and the user is told") {
  const Outcome outcome = resume_when("flock", GENERATE(ENOLCK, ENOSYS, EOPNOTSUPP, 524));
  CHECK(outcome.out == finished);
  CHECK(contains(outcome.err, "no locks"));
}

TEST_CASE("any other failure to lock stops the count") {
  const Outcome outcome = resume_when("flock", GENERATE(EBADF, EIO));
  CHECK(outcome.out == stopped);
  CHECK(contains(outcome.err, "cannot lock records-1.2.0-14-4/.lock: "));
}

TEST_CASE("a draft that a virus scanner holds for a moment does not end the count") {
  CHECK(resume_when(GENERATE("rename", "remove"), EACCES, "FAULTY_TIMES=8").out == finished);
}

TEST_CASE("a draft that is held for good ends the count and its record is shown") {
  const Outcome outcome = resume_when("rename", EACCES);
  CHECK(outcome.out == stopped);
  CHECK(contains(outcome.err, "Permission denied; keep this record: nqueens "));
}

TEST_CASE("a lock file that cannot be written still keeps a second copy out") {
  const Outcome outcome = with_folder(R"(
    without_privilege true || exit
    : >$folder/.lock; chmod a-w $folder/.lock; mkfifo in
    without_privilege nqueens --save $count <in &
    exec 3>in; record 1 >&3; wait_for_file $folder/1
    without_privilege nqueens --resume $count; echo $?
    exec 3>&-; wait; without_privilege nqueens --resume $count)");
  CHECK(outcome.out == "1\n365596\n");
  CHECK(contains(outcome.err, "another copy"));
}

TEST_CASE("a lock file that cannot be opened stops the count") {
  const Outcome outcome = with_folder(R"(: >$folder/.lock; chmod 0 $folder/.lock
    without_privilege nqueens --resume $count; echo $? $(ls $folder))");
  CHECK(outcome.out == stopped);
  CHECK(contains(outcome.err, "cannot lock records-1.2.0-14-4/.lock: Permission denied"));
}

TEST_CASE("a finished count may lie in a folder that cannot be written") {
  const std::string leftover = GENERATE("", "echo >.draft", "mv 4 .draft", "mv 4 .draft; : >.lock");
  const Outcome outcome =
      with_folder("(cd $folder; for i in 1 2 3 4; do record $i >$i; done; " + leftover + R"()
    chmod a-w $folder; without_privilege nqueens --resume $count; chmod u+w $folder)");
  CAPTURE(leftover, outcome.err);
  CHECK(outcome.out == "365596\n");
}

TEST_CASE("what the user may not read is named once and the count goes on") {
  const Outcome outcome = with_folder(R"(
    mkdir -m 0 $folder/lost+found; : >$folder/private; chmod 0 $folder/private
    without_privilege nqueens --resume $count
    without_privilege nqueens --sum $folder
    without_privilege nqueens --sum $folder $folder/lost+found; rmdir $folder/lost+found)");
  CHECK(outcome.out == "365596\n365596\n");
  CHECK(occurrences(outcome.err, "skipped records-1.2.0-14-4/lost+found: Permission denied") == 2);
  CHECK(occurrences(outcome.err, "skipped records-1.2.0-14-4/private: Permission denied") == 2);
  CHECK(contains(outcome.err, "cannot read records-1.2.0-14-4/lost+found: Permission denied"));
}
