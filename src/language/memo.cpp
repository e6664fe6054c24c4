#include "language/memo.hpp"

#include "sandbox/guest.hpp"
#include "sandbox/job.hpp"

namespace upsolve::language {
namespace {

constexpr CacheArea kMemos{"memos", 60};
constexpr std::int64_t kMostMemoBytes = 48 * sandbox::kMegabyte;
constexpr std::size_t kMostAnswers = 20'000;

// It is quick, and need be the same only for one build of upsolve.
std::uint64_t quick_hash_of(std::string_view text) { return std::hash<std::string_view>()(text); }

}  // namespace

Memo::Memo(const Cache& cache, const std::string& owner) : cache_(cache) {
  if (cache.is_temporary()) return;
  const std::optional<sandbox::Path> folder =
      cache.folder(kMemos, owner + sandbox::stamp_of(sandbox::kOwnProgram),
                   [](const sandbox::Path& /*empty*/) { return true; });
  if (folder) file_.reset(std::fopen((*folder / "answers").c_str(), "a+be"));
  // Unbuffered, an answer is added in one write, which no other judging's can come between.
  if (file_ && std::setvbuf(file_.get(), nullptr, _IONBF, 0) != 0) file_.reset();
  for (Heading heading{}; file_ && std::fseek(file_.get(), bytes_, SEEK_SET) == 0 &&
                          std::fread(&heading, sizeof heading, 1, file_.get()) == 1 &&
                          heading.bytes >= 0 && heading.bytes <= kMostMemoBytes;
       bytes_ += heading.bytes) {
    bytes_ += sizeof heading;
    index_[heading.question] = {heading, bytes_};
  }
}

std::optional<std::string> Memo::answer_to(std::string_view question) const {
  const std::uint64_t hash = quick_hash_of(question);
  const std::scoped_lock lock(mutex_);
  const auto found = index_.find(hash);
  if (found == index_.end()) return std::nullopt;
  const auto& [heading, start] = found->second;
  std::string answer(heading.bytes, '\0');
  const bool is_whole = std::fseek(file_.get(), start, SEEK_SET) == 0 &&
                        std::fread(answer.data(), 1, answer.size(), file_.get()) == answer.size() &&
                        quick_hash_of(answer) == heading.answer;
  return is_whole ? std::optional(std::move(answer)) : std::nullopt;
}

void Memo::keep(std::string_view question, std::string_view answer) {
  const Heading heading{quick_hash_of(question), quick_hash_of(answer), std::ssize(answer)};
  const std::scoped_lock lock(mutex_);
  if (!file_ || bytes_ + heading.bytes > kMostMemoBytes || index_.size() >= kMostAnswers) return;
  const std::string entry =
      std::string(reinterpret_cast<const char*>(&heading), sizeof heading).append(answer);
  if (std::fseek(file_.get(), 0, SEEK_END) != 0 ||
      std::fwrite(entry.data(), entry.size(), 1, file_.get()) != 1) {
    bytes_ = kMostMemoBytes;
    return;
  }
  bytes_ = std::ftell(file_.get());
  index_[heading.question] = {heading, bytes_ - heading.bytes};
  cache_.note_growth(entry.size());
}

}  // namespace upsolve::language
