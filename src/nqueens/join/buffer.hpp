#pragma once
// Memory that starts on a cache line and is not cleared, so that only what is used costs any.

#include <cstdint>
#include <memory>

namespace nqueens { namespace detail {

template <class Item>
class Buffer {
 public:
  // Makes room for `size` items. If that takes more memory, the old ones are lost.
  Item* reserve(std::size_t size) {
    if (size > capacity_ || !bytes_) {
      bytes_.reset();
      capacity_ = 0;
      bytes_.reset(new char[size * sizeof(Item) + cache_line]);
      capacity_ = size;
    }
    return data();
  }

  Item* data() const {
    const std::size_t excess = reinterpret_cast<std::uintptr_t>(bytes_.get()) % cache_line;
    return reinterpret_cast<Item*>(bytes_.get() + cache_line - excess);
  }

 private:
  static constexpr std::size_t cache_line = 64;

  std::unique_ptr<char[]> bytes_;
  std::size_t capacity_ = 0;
};

}}  // namespace nqueens::detail
