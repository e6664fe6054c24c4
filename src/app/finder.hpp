// Finds a problem as its name is typed, among all that the user has. Safe on many threads.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "sandbox/files.hpp"
#include "upsolve/errors.hpp"

namespace upsolve::app {

struct Suggestion {
  // In the order in which they are offered.
  enum class Source { history, imports, built_in, collection };
  enum class Standing { untried, tried, solved };

  Source source;
  // What opens it.
  std::string argument;
  std::string name;
  Message title;
  std::string origin{};
  // See problem::Problem. Empty if it is the real path of `argument`.
  std::string id{};
  Standing standing = Standing::untried;
  // See ListedProblem.
  bool lacks_reference = false;
  std::string collection{};
  std::vector<std::string> tags{};
  std::string level{};
};

// What is empty lets any problem through.
struct Wish {
  // A number, a title, a link, a path, or words as catalogue::Search takes them.
  std::string words;
  std::string collection{};
  std::string tag{};
  std::string level{};
  bool is_unsolved_only = false;
};

struct Suggestions {
  std::vector<Suggestion> best{};
  bool has_more = false;
  // What there is to choose from.
  std::vector<std::string> collections{};
  std::vector<std::string> tags{};
  std::vector<std::string> levels{};
  std::vector<Message> warnings{};
};

class Finder {
 public:
  explicit Finder(sandbox::Path imports) : imports_(std::move(imports)) {}

  // Without a wish, the latest come first.
  [[nodiscard]] Suggestions find(const Wish& wish, std::size_t most);
  // The next search looks at the disk again.
  void forget() { is_outdated_ = true; }

 private:
  struct Index;

  std::shared_ptr<const Index> index();

  sandbox::Path imports_;
  std::atomic<bool> is_outdated_ = true;
  std::mutex mutex_;
  std::shared_ptr<const Index> index_;
};

}  // namespace upsolve::app
