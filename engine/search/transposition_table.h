#pragma once

#include <vector>

#include "engine/rules/fast/indexed_position.h"

namespace sakkok {

// What earlier searching found out about positions. It starts tiny and grows with the work, so that
// a short search does not pay for clearing it.
class TranspositionTable {
 public:
  enum class Bound : std::uint8_t { None, Upper, Lower, Exact };

  struct Entry {
    std::uint64_t key = 0;
    FastMove move = FastMove::pass();
    std::int16_t score = 0;
    std::int8_t depth = 0;
    Bound bound = Bound::None;
  };

  static constexpr std::size_t kMaxBytes = std::size_t{16} << 20;

  const Entry* find(std::uint64_t key) const {
    const Entry& entry = entries_[key & (entries_.size() - 1)];
    return entry.key == key && entry.bound != Bound::None ? &entry : nullptr;
  }

  void store(const Entry& entry) { entries_[entry.key & (entries_.size() - 1)] = entry; }

  // Makes room for a search of so many positions, of which about one in four is stored.
  void prepare_for(std::int64_t nodes) {
    const std::size_t wanted =
        std::min(std::bit_ceil(static_cast<std::size_t>(nodes) / 2), kMaxBytes / sizeof(Entry));
    if (wanted <= entries_.size()) return;
    std::vector<Entry> earlier(wanted);
    earlier.swap(entries_);
    for (const Entry& entry : earlier) {
      if (entry.bound != Bound::None) store(entry);
    }
  }

  std::size_t bytes() const { return entries_.size() * sizeof(Entry); }

 private:
  std::vector<Entry> entries_ = std::vector<Entry>(256);
};

}  // namespace sakkok
