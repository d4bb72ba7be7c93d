#include "cli/judge_input.hpp"

#include <cstdio>
#include <random>
#include <string>
#include <vector>

#include "support/catch.hpp"

namespace {

// A file that lasts as long as its object. On Windows, std::tmpfile may need an administrator.
struct ScratchFile {
  const std::string name = "judge-input-" + std::to_string(std::random_device()());
  std::FILE* const stream = std::fopen(name.c_str(), "w+b");

  ~ScratchFile() {
    std::fclose(stream);
    std::remove(name.c_str());
  }
};

// Reads `text` as a file, which must hold nothing but the cases.
std::vector<int> parse(const std::string& text) {
  const ScratchFile file;
  std::fwrite(text.data(), 1, text.size(), file.stream);
  std::rewind(file.stream);
  nqueens::cli::JudgeInput input(file.stream);
  std::vector<int> sizes = input.read_sizes();
  CHECK_FALSE(input.check_end());
  return sizes;
}

// A random valid input in either judge's format, saved in a random style.
struct RandomInput {
  std::vector<int> sizes;
  std::string text;

  explicit RandomInput(std::mt19937& random) : sizes(1 + random() % 6) {
    const auto space = [&](std::size_t at_least) {
      std::string blanks(at_least + random() % 3, ' ');
      for (char& blank : blanks) blank = " \t\n\v\f\r"[random() % 6];
      return blanks;
    };
    if (random() % 2 == 0) text = "\xef\xbb\xbf";
    text += space(0);
    if (sizes.size() > 1 || random() % 2 == 0) text += std::to_string(sizes.size());
    for (int& size : sizes) {
      size = static_cast<int>(1 + random() % 28);
      text += space(1) + std::string(random() % 2, '0') + std::to_string(size);
    }
    text += space(0);
  }
};

}  // namespace

TEST_CASE("the reader returns the sizes however the input was saved") {
  std::mt19937 random(1);
  for (int trial = 0; trial < 1000; ++trial) {
    const RandomInput input(random);
    CAPTURE(input.text);
    REQUIRE(parse(input.text) == input.sizes);
  }
}

TEST_CASE("the reader refuses any stray byte in front of a digit") {
  std::mt19937 random(2);
  for (int byte = 0; byte < 256; ++byte) {
    if (std::string("+0123456789 \t\n\v\f\r\x1a").find(static_cast<char>(byte)) !=
        std::string::npos) {
      continue;
    }
    std::string text = RandomInput(random).text;
    const std::size_t start = random() % (text.find_last_of("0123456789") + 1);
    text.insert(text.find_first_of("0123456789", start), 1, static_cast<char>(byte));
    CAPTURE(text);
    REQUIRE_THROWS_AS(parse(text), std::runtime_error);
  }
}

TEST_CASE("the reader takes 10000000 cases") {
  std::string text = "10000000\n";
  for (int i = 0; i < 10000000; ++i) text += "4\n";
  CHECK(parse(text).size() == 10000000);
}
