#include "app/verify.hpp"

#include <algorithm>

#include "algo/random.hpp"
#include "catalogue/collections/index.hpp"
#include "catalogue/find.hpp"
#include "catalogue/imports/bundle.hpp"
#include "text/characters.hpp"

namespace upsolve::app {
namespace {

using text::say;

// Then its verdicts come from its programs more than from its files.
bool rests_on_programs(const problem::Problem& problem) {
  const auto has_stored_answers = [](const problem::Group& group) {
    return !group.is_sample && std::ranges::all_of(group.tests, [](const problem::Test& test) {
      return test.answer && !test.maker;
    });
  };
  const bool has_programs = problem.reference || !problem.validators.empty() ||
                            (problem.groups.empty() && !problem.refusal);
  return !problem.generators.empty() ||
         (has_programs && std::ranges::none_of(problem.groups, has_stored_answers));
}

VerifiedFolder verify_folder(const sandbox::Path& folder, bool is_in_collection,
                             const sandbox::Host& host) {
  try {
    const problem::Problem problem = catalogue::open_folder(folder);
    VerifiedFolder verified{folder, problem.location ? problem.location->layout : "",
                            judge::verify(problem, host)};
    judge::Verification& result = verified.result;
    const bool needs_programs = rests_on_programs(problem);
    if (needs_programs && !problem.reference) {
      result.missing.emplace_back("reference");
      result.notes.push_back(say("it has no reference", "기준 풀이가 없습니다"));
    }
    if (problem.reference && !result.fault && (needs_programs || is_in_collection)) {
      verified.self_test = run_self_test(problem, host, result);
    }
    return verified;
  } catch (const InputError& error) {
    return {.folder = folder, .result = {.fault = error.message()}};
  } catch (const UsageError& error) {
    return {.folder = folder, .result = {.fault = error.message()}};
  }
}

}  // namespace

VerifiedFolder::State VerifiedFolder::state() const {
  if (result.fault) return State::failed;
  if (!result.missing.empty()) return State::partial;
  const bool is_proven = self_test
                             ? self_test->has_gone_well() && result.accepts_answers != false &&
                                   result.rejects_spoiled != false
                             : result.accepts_answers == true && result.rejects_spoiled == true;
  return is_proven ? State::ok : State::unproven;
}

std::vector<VerifiedFolder> verify_folders(
    const VerifyRequest& request, const sandbox::Host& host, const judge::OnStep& on_step,
    const std::function<void(const VerifiedFolder&)>& on_folder) {
  const bool is_place = catalogue::unpacked(request.root).has_value();
  const std::optional<catalogue::Collection> collection =
      is_place ? std::nullopt : catalogue::collection_named(request.root);
  if (!is_place && !collection) {
    throw UsageError(say("{} is not a folder or a zip file, nor a collection's name",
                         "{}: 폴더나 zip 파일이 아니고, 컬렉션 이름도 아닙니다",
                         text::escaped(request.root)));
  }
  const sandbox::Path root = collection ? collection->folder : sandbox::Path(request.root);
  std::vector<sandbox::Path> folders = catalogue::problem_folders(root);
  if (request.sample) {
    algo::Random(request.seed).shuffle(folders);
    folders.resize(std::min(*request.sample, folders.size()));
  }
  if (folders.empty()) folders = {root};  // Then its failure says what a problem looks like.
  std::vector<VerifiedFolder> all;
  for (const sandbox::Path& folder : folders) {
    on_step(doc::untranslated(text::format("{}/{} {}", all.size() + 1, folders.size(),
                                           text::escaped(catalogue::folder_name(folder)))));
    on_folder(all.emplace_back(verify_folder(folder, collection.has_value(), host)));
  }
  return all;
}

}  // namespace upsolve::app
