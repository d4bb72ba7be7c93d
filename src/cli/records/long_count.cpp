#include "long_count.hpp"

#include <csignal>
#include <iostream>

#include "../counting.hpp"
#include "../print.hpp"
#include "../system.hpp"
#include "folder.hpp"
#include "reader.hpp"
#include "writer.hpp"

namespace nqueens::cli {

namespace {

std::string out_of_all_parts(std::size_t some, const Ledger& ledger) {
  return std::to_string(some) + " of " + std::to_string(ledger.parts()) + " parts";
}

void tell_audits(const Ledger& ledger) {
  const std::size_t confirmed = ledger.parts_with(Audit::other_pass);
  const std::size_t repeated = ledger.parts_with(Audit::same_pass);
  if (confirmed == 0 && repeated == 0) return;
  std::string message =
      out_of_all_parts(confirmed, ledger) + " confirmed by an equal share from another pass";
  if (repeated > 0) {
    message += "; " + std::to_string(repeated) +
               " repeated by the same pass, which does no harm but confirms nothing";
  }
  tell(message);
}

void print_total(const Request& request, const Ledger& ledger) {
  tell_audits(ledger);
  const std::uint64_t total = ledger.total();
  print(std::to_string(request.is_unique ? unique_among(request, ledger.n(), total) : total) +
        '\n');
}

void tell_skipped(const RecordReader& reader) {
  for (const std::string& description : reader.skipped()) tell("skipped " + description);
}

void announce(const RecordFolder& folder, const Ledger& ledger) {
  tell("found " + out_of_all_parts(ledger.found(), ledger) + " in " +
       std::filesystem::absolute(folder.path()).u8string());
}

ProgressLine progress_of(const Ledger& ledger) {
  return ProgressLine(ledger.n(), ledger.found(), ledger.parts());
}

// A terminal shows the progress line. A log gets a line for each part instead.
void save_and_report(FolderWriter& writer, const Record& record, ProgressLine& line) {
  writer.save(record);
  const Ledger& ledger = writer.ledger();
  line.set_parts_done(ledger.found());
  if (is_terminal(Stream::errors)) return;
  tell("saved part " + std::to_string(record.part.index) + "; " +
       out_of_all_parts(ledger.found(), ledger) + " are done");
}

template <class Visit>
void for_each_missing_part(const Ledger& ledger, const Visit& visit) {
  for (const Gap gap : ledger.missing()) {
    for (std::uint64_t index = gap.first; index <= gap.last; ++index)
      visit(detail::Part{static_cast<std::uint32_t>(index), ledger.parts()});
  }
}

void count_missing_parts(const Request& request, RecordFolder& folder) {
  FolderWriter writer(folder);
  ProgressLine line = progress_of(writer.ledger());
  for_each_missing_part(writer.ledger(), [&](detail::Part part) {
    save_and_report(writer, count_part(request, writer.ledger().n(), part, line), line);
  });
}

// A new writer gives a leftover draft its name. The total does not depend on that, because a draft
// is read like any other file.
void name_draft_if_possible(RecordFolder& folder) try {
  if (std::filesystem::exists(folder.draft())) const FolderWriter writer(folder);
} catch (const std::runtime_error&) {
  return;  // the folder is read-only or in use
}

// Returns the records that needed no saving, since the folder knew them.
std::vector<Record> save_records_of_stdin(RecordFolder& folder) {
  FolderWriter writer(folder);
  const Ledger& ledger = writer.ledger();
  announce(folder, ledger);
  prompt("Paste the records, then type");
  ProgressLine line = progress_of(ledger);
  if (!is_terminal(Stream::input)) line.show();

  std::vector<Record> repeats;
  bool has_accepted = false;
  bool has_refused = false;
  // One bad host must not end the count of the others.
  const auto refuse = [&](const std::string& reason) {
    line.erase();
    tell("not saved: " + reason);
    has_refused = true;
  };
  const auto take = [&](const Record& record, const Place& place) {
    if (const auto objection = ledger.objection_to(record, place))
      return refuse(with_record(*objection, record));
    has_accepted = true;
    if (ledger.knows(record)) return repeats.push_back(record);
    save_and_report(writer, record, line);
  };
  RecordReader reader(take, refuse);
  reader.read_stdin();
  line.erase();
  tell_skipped(reader);
  const bool had_other_text = has_refused || !reader.skipped().empty();
  if (had_other_text && !has_accepted)
    throw std::runtime_error("the input holds no sound record of this count");
  return repeats;
}

// A record that is already in the pipe would vanish with it, and its writer would never know. This
// takes only what is waiting, which GCC's library can tell and others may not.
void show_unread_records() {
  constexpr std::size_t pipe_capacity = 1 << 16;
  std::string unread;
  char byte = 0;
  while (unread.size() < 2 * pipe_capacity && std::cin.readsome(&byte, 1) == 1) unread += byte;
  for (const Record& record : find_records(unread).records) tell(with_record("not saved", record));
}

}  // namespace

void print_records(const Request& request) {
#ifdef SIGPIPE
  std::signal(SIGPIPE, SIG_IGN);  // or a closed pipe would end the program, record and all
#endif
  for (const int n : request.sizes) {
    ProgressLine line(n);
    const Record record = count_part(request, n, *request.part, line);
    line.erase();
    try {
      print(format_record(record) + '\n');
    } catch (const std::system_error& error) {
      throw std::runtime_error(with_record(error.what(), record));
    }
  }
}

void print_sum(const Request& request) {
  Ledger ledger;
  RecordReader reader([&](const Record& record, const Place& place) { ledger.add(record, place); });
  if (request.files.empty()) {
    prompt("Paste the records, then type");
    reader.read_stdin();
  }
  for (const std::string& path : request.files) {
    if (path == "-") {
      reader.read_stdin();
    } else {
      reader.read(path);
    }
  }
  tell_skipped(reader);
  print_total(request, ledger);
}

// A finished count needs no writer, so its folder may be read-only. The total comes from a fresh
// reading, because an audit may have added its record in the meantime.
void resume(const Request& request) {
  RecordFolder folder(request.sizes.front(), request.parts);
  const Ledger at_start = folder.read();
  announce(folder, at_start);
  if (at_start.missing().empty()) {
    name_draft_if_possible(folder);
  } else {
    count_missing_parts(request, folder);
  }
  print_total(request, folder.read());
}

void print_missing_parts(const Request& request) {
  RecordFolder folder(request.sizes.front(), request.parts);
  for_each_missing_part(folder.read(), [](detail::Part part) {
    write(std::to_string(part.index) + '/' + std::to_string(part.parts) + '\n');
  });
  flush();
}

void save_input(const Request& request) {
  RecordFolder folder(request.sizes.front(), request.parts);
  std::vector<Record> repeats;
  try {
    repeats = save_records_of_stdin(folder);
  } catch (const std::exception&) {
    show_unread_records();
    throw;
  }
  Ledger ledger = folder.read();
  for (const Record& record : repeats) ledger.add(record, {"stdin", 1});  // perhaps meant as audits
  print_total(request, ledger);
}

}  // namespace nqueens::cli
