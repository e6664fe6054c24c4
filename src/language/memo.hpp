// What a problem's programs have made or answered before, kept in the cache from one judging to the
// next.
#pragma once

#include <cstdio>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "language/cache.hpp"

namespace upsolve::language {

// Safe on any thread, and for many judgings at once. It keeps nothing that it cannot write.
class Memo {
 public:
  // `owner` changes with all that the answers depend on, other than the questions.
  Memo(const Cache& cache, const std::string& owner);

  [[nodiscard]] std::optional<std::string> answer_to(std::string_view question) const;
  // Unless it is full.
  void keep(std::string_view question, std::string_view answer);

 private:
  // It comes before each answer in the file. Both are hashes.
  struct Heading {
    std::uint64_t question;
    std::uint64_t answer;
    std::int64_t bytes;
  };
  struct Closer {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
  };

  const Cache& cache_;
  mutable std::mutex mutex_;
  std::unique_ptr<std::FILE, Closer> file_;
  std::int64_t bytes_ = 0;
  // By question, each with where its answer starts.
  std::unordered_map<std::uint64_t, std::pair<Heading, std::int64_t>> index_;
};

}  // namespace upsolve::language
