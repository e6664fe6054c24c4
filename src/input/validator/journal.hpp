// Where a run of the validator writes down what it reads. Each run is a child process, since a
// validator keeps state and ends by exiting, so this is in memory that outlasts it.
#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "input/validator/stand_in/bridge.hpp"
#include "input/validator/trace.hpp"

namespace upsolve::validator {

inline constexpr std::size_t kMostReads = 6'000'000;
inline constexpr std::size_t kMostBytes = 64 << 20;

class Journal {
 public:
  explicit Journal(const std::vector<Site>& known);

  [[nodiscard]] std::vector<Site> sites() const;
  [[nodiscard]] const Site& site(int number) const { return page_.sites[number]; }
  int site_of(const Call& call, Kind kind);

  // The run is too long once it has more reads than this.
  void begin(std::size_t most_reads);
  // `given` is the input, unless the run wrote it.
  [[nodiscard]] Trace trace(bool has_passed, std::string_view given) const;

  // These are for the child.
  void add(Read read);
  void write(std::string_view text);
  [[nodiscard]] std::string_view written() const { return {bytes_.data(), page_.bytes}; }
  [[nodiscard]] std::uint32_t line() const { return page_.line; }
  void end_line() { ++page_.line; }
  void begin_case() { starts_case_ = true; }
  void reach_end() { page_.has_reached_end = true; }
  [[noreturn]] void reject(std::string_view reason);
  [[noreturn]] void give_up();

 private:
  struct Page {
    std::array<Site, kMostSites> sites;
    int site_count;
    std::size_t reads;
    std::size_t bytes;
    std::uint32_t line;
    bool has_reached_end;
    bool is_too_long;
    std::array<char, 256> reason;
  };

  std::vector<std::shared_ptr<void>> memory_;
  Page& page_;
  std::span<Read> reads_;
  std::span<char> bytes_;
  std::size_t most_reads_ = 0;
  bool starts_case_ = false;
};

}  // namespace upsolve::validator
