#include "long_count.hpp"

#include "counting.hpp"
#include "print.hpp"
#include "record_folder.hpp"
#include "record_reader.hpp"
#include "system.hpp"

namespace nqueens::cli {

namespace {

void print_total(const Request& request, const Ledger& ledger, const std::string& skipped) {
  const std::uint64_t total = ledger.total(skipped);
  print(std::to_string(request.is_unique ? unique_among(request, ledger.n(), total) : total) +
        '\n');
  if (!skipped.empty()) tell("skipped " + skipped);
  if (ledger.confirmed() == 0) return;
  tell(std::to_string(ledger.confirmed()) + " of " + std::to_string(ledger.parts()) +
       " parts confirmed by an equal share from another pass");
}

ProgressLine announce(const RecordFolder& folder) {
  const Ledger& ledger = folder.ledger();
  if (ledger.found() > 0 && is_terminal(Stream::errors)) {
    tell("found " + std::to_string(ledger.found()) + " of " + std::to_string(ledger.parts()) +
         " parts in " + folder.name());
  }
  return ProgressLine(ledger.n(), ledger.found(), ledger.parts());
}

template <class Visit>
void for_each_missing_part(const Ledger& ledger, const Visit& visit) {
  for (const Gap gap : ledger.missing()) {
    for (std::uint64_t index = gap.first; index <= gap.last; ++index)
      visit(detail::Part{static_cast<std::uint32_t>(index), ledger.parts()});
  }
}

}  // namespace

void print_sum(const Request& request) {
  Ledger ledger;
  RecordReader reader([&](const Record& record, const Place& place) { ledger.add(record, place); });
  if (request.files.empty()) {
    prompt("Paste the records, then type");
    reader.read("-");
  }
  for (const std::string& path : request.files) reader.read(path);
  print_total(request, ledger, reader.skipped());
}

void resume(const Request& request) {
  RecordFolder folder(request.sizes.front(), request.parts);
  ProgressLine line = announce(folder);
  for_each_missing_part(folder.ledger(), [&](detail::Part part) {
    folder.save(count_part(request, folder.ledger().n(), part, line));
    line.set_parts_done(folder.ledger().found());
  });
  line.erase();
  print_total(request, folder.ledger(), folder.skipped());
}

void print_missing_parts(const Request& request) {
  const RecordFolder folder(request.sizes.front(), request.parts);
  for_each_missing_part(folder.ledger(), [](detail::Part part) {
    write(std::to_string(part.index) + '/' + std::to_string(part.parts) + '\n');
  });
  flush();
}

void save_input(const Request& request) {
  RecordFolder folder(request.sizes.front(), request.parts);
  const Ledger& ledger = folder.ledger();
  ProgressLine line = announce(folder);
  prompt("Paste the records, then type");
  if (!is_terminal(Stream::input)) line.show();
  RecordReader reader([&](const Record& record, const Place& place) {
    // One host with the wrong release must not end the count of the others.
    if (const auto objection = ledger.objection_to(record, place)) {
      line.erase();
      tell("not saved: " + *objection);
    } else if (!ledger.knows(record)) {
      folder.save(record);
    }
    line.set_parts_done(ledger.found());
  });
  reader.read("-");
  line.erase();
  print_total(request, ledger, ledger.missing().empty() ? folder.skipped() : reader.skipped());
}

}  // namespace nqueens::cli
