#include "app/collection.hpp"

#include <algorithm>

#include "app/replay.hpp"
#include "catalogue/collections/index.hpp"
#include "text/characters.hpp"

namespace upsolve::app {
namespace {

using catalogue::Collection;
using catalogue::Freshness;
using text::say;

class CollectionManager {
 public:
  CollectionManager(const CollectionRequest& request, const catalogue::OnProgress& on_step,
                    const std::stop_token& cancel)
      : request_(request), on_step_(on_step), cancel_(cancel), result_{request.action} {}

  CollectionResult run() {
    using Action = CollectionRequest::Action;
    if (request_.name && request_.action != Action::add) {
      throw UsageError(
          say("--name is only for `collection add`", "--name은 `collection add`에만 씁니다"));
    }
    std::optional<sandbox::Lock> lock;
    if (request_.action != Action::list && !catalogue::clones_folder().empty()) {
      lock = catalogue::take_clones(cancel_);
    }
    if (request_.action == Action::add) {
      add(catalogue::collection_from(subject("SOURCE"), request_.name));
    } else if (request_.action == Action::remove) {
      remove(named(subject("NAME")));
    } else {
      for (const Collection& one :
           request_.subject ? std::vector{named(*request_.subject)} : catalogue::collections()) {
        visit(one);
      }
    }
    return std::move(result_);
  }

 private:
  [[nodiscard]] const std::string& subject(std::string_view word) const {
    if (request_.subject) return *request_.subject;
    throw UsageError(say("{} is missing; see `{}`", "{} 인자가 없습니다. `{}` 참고", word,
                         upsolve_command("collection --help")));
  }

  static Collection named(const std::string& name) {
    if (const auto found = catalogue::collection_named(name)) return *found;
    throw UsageError(say("there is no collection {}; `{}` names them",
                         "{} 컬렉션이 없습니다. 목록: `{}`", text::quoted(name),
                         upsolve_command("collection list")));
  }

  CollectionState state_of(const Collection& collection, Freshness freshness) {
    if (on_step_) {
      on_step_(say("listing the problems of {}", "{}의 문제를 읽는 중", collection.name));
    }
    const std::vector<catalogue::Indexed> problems = catalogue::problems_in(collection, freshness);
    if (!sandbox::is_folder(collection.folder)) {
      result_.warnings.push_back(say("the folder of {} is gone: {}", "{}의 폴더가 없습니다: {}",
                                     collection.name, text::escaped(collection.folder.string())));
    }
    return {collection, problems.size(), problems.empty() ? "" : problems.front().name};
  }

  [[nodiscard]] std::optional<Message> failure_to_pull(const Collection& collection) const {
    try {
      catalogue::pull(collection, on_step_, cancel_);
      return std::nullopt;
    } catch (const Error& error) {
      return say("{} is not updated: {}", "{} 컬렉션을 갱신하지 못했습니다: {}", collection.name,
                 error.message());
    }
  }

  // For `list` and `update`, where a failure is that collection's alone.
  void visit(const Collection& collection) {
    const bool renews = request_.action == CollectionRequest::Action::update;
    const std::optional<Message> failure =
        renews && !collection.url.empty() ? failure_to_pull(collection) : std::nullopt;
    CollectionState state{collection};
    try {
      state = state_of(collection, renews ? Freshness::anew : Freshness::kept);
    } catch (const InputError& error) {
      state.failure = say("{}: {}", "{}: {}", collection.name, error.message());
    }
    if (failure) state.failure = failure;
    result_.collections.push_back(std::move(state));
  }

  // Adding the same again is no error, so that a script may do it every time.
  static bool is_among(const std::vector<Collection>& all, const Collection& added) {
    const auto one = std::ranges::find_if(all, [&](const Collection& known) {
      return known.name == added.name || known.folder == added.folder;
    });
    if (one == all.end()) return false;
    if (*one == added) return true;
    throw UsageError(
        say("there is already a collection {}, for {}; remove it, or add another with --name",
            "{} 컬렉션이 이미 있습니다({}). 지우거나, 다른 것은 --name으로 추가하세요", one->name,
            text::escaped(one->url.empty() ? one->folder.string() : one->url)));
  }

  void add(const Collection& collection) {
    // So that a clash is told before the wait.
    const bool is_known = is_among(catalogue::collections(), collection);
    const bool clones = !collection.url.empty() && !catalogue::is_cloned(collection);
    if (clones) {
      catalogue::clone(collection, on_step_, cancel_);
    } else if (!collection.url.empty() && !is_known) {
      // `remove` kept it, perhaps long ago.
      if (const auto failure = failure_to_pull(collection)) result_.warnings.push_back(*failure);
    }
    if (result_.collections.emplace_back(state_of(collection, Freshness::anew)).problems == 0) {
      if (clones) catalogue::remove_clone(collection);
      throw InputError(InputError::Kind::malformed, {.source = subject("SOURCE")},
                       say("has no problems under it", "그 아래에 문제가 없습니다"));
    }
    catalogue::change_collections([&](std::vector<Collection>& all) {
      if (!is_among(all, collection)) all.push_back(collection);
    });
  }

  void remove(const Collection& collection) {
    const bool has_clone = !collection.url.empty() && sandbox::is_folder(collection.folder);
    const bool keeps_clone = has_clone && catalogue::has_own_work(collection);
    catalogue::change_collections([&](std::vector<Collection>& all) {
      std::erase_if(all, [&](const Collection& one) { return one.name == collection.name; });
    });
    result_.collections.push_back({collection});
    if (keeps_clone) {
      result_.warnings.push_back(say("{} has changes of yours, so it is not deleted",
                                     "{} 폴더에는 직접 바꾼 내용이 있어 지우지 않았습니다",
                                     text::escaped(collection.folder.string())));
    } else if (has_clone) {
      catalogue::remove_clone(collection);
    }
  }

  const CollectionRequest& request_;
  const catalogue::OnProgress& on_step_;
  const std::stop_token& cancel_;
  CollectionResult result_;
};

}  // namespace

std::vector<Message> CollectionResult::failures() const {
  std::vector<Message> all;
  for (const CollectionState& one : collections) {
    if (one.failure) all.push_back(*one.failure);
  }
  return all;
}

CollectionResult manage_collections(const CollectionRequest& request,
                                    const catalogue::OnProgress& on_step,
                                    const std::stop_token& cancel) {
  return CollectionManager(request, on_step, cancel).run();
}

}  // namespace upsolve::app
