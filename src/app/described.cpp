#include "app/described.hpp"

#include <algorithm>
#include <limits>

#include "app/files.hpp"
#include "library/input.hpp"
#include "text/characters.hpp"
#include "text/plain_text.hpp"

namespace upsolve::app {
namespace {

using problem::Recipe;
using text::say;

// Small enough to read.
constexpr int kUsualDescribedSize = 10;
constexpr int kUsualDescribedCases = 3;
// Every value is held, at some fifty bytes.
constexpr std::size_t kMostValidatedMb = 32;

}  // namespace

std::string described_input(const DescribedInputRequest& request) {
  return input_from(*described_in(request.format), request);
}

std::string input_from(const problem::InputModel& inputs, const DescribedInputRequest& request) {
  const int most = inputs.maker->max_cases;
  if (request.cases.value_or(1) > most) {
    throw UsageError(
        inputs.has_case_count()
            ? say("{} allows at most {} cases", "{}의 케이스는 {}개까지입니다",
                  text::escaped(request.format), most)
            : say("--cases needs `cases T:` with T from 1, which {} does not have",
                  "--cases를 쓰려면 {}에 1부터 시작하는 T와 `cases T:`가 있어야 합니다",
                  text::escaped(request.format)));
  }
  algo::Random random(request.seed);
  Recipe recipe{(request.seed + 2) % inputs.maker->families,
                request.size.value_or(kUsualDescribedSize),
                request.size ? Recipe::Fill::full : Recipe::Fill::any,
                request.cases.value_or(request.size ? 1 : std::min(most, kUsualDescribedCases))};
  for (;; --recipe.cases) {
    if (std::optional<std::string> input = inputs.maker->make_input(recipe, random)) return *input;
    if (!request.cases) continue;
    throw UsageError(say("no input of {} cases was found that keeps all the limits",
                         "제한을 모두 지키면서 케이스가 {}개인 입력을 찾지 못했습니다",
                         recipe.cases));
  }
}

Validation validate_by_description(const std::string& format, const Input& input) {
  const std::shared_ptr<const problem::InputModel> model = described_in(format);
  text::Source source = InputOpener::open(input);
  return validation_by(*model, source.name(), text::plain_text(source));
}

Validation validation_by(const problem::InputModel& inputs, const std::string& name,
                         const std::string& plain) {
  if (plain.size() > kMostValidatedMb << 20) {
    throw InputError(InputError::Kind::unreadable, {name},
                     say("an input of more than {} MB cannot be held against a description",
                         "{} MB보다 큰 입력은 형식 설명으로 검증할 수 없습니다", kMostValidatedMb));
  }
  const Validation validation{inputs.violation_in(name, plain)};
  return validation.valid() ? sizes_in(inputs, plain) : validation;
}

Validation sizes_in(const problem::InputModel& inputs, const std::string& plain) {
  Validation validation;
  const std::vector<problem::Extent> extents =
      inputs.extents_of(plain).value_or(std::vector<problem::Extent>());
  const auto as_int = [](const problem::Extent& extent) {
    return static_cast<int>(
        std::min<std::int64_t>(extent.largest, std::numeric_limits<int>::max()));
  };
  // The number of cases is the first of them.
  const std::size_t counts = inputs.has_case_count() && !extents.empty() ? 1 : 0;
  validation.cases = counts > 0 ? as_int(extents.front()) : 1;
  for (const problem::Extent& extent : std::span(extents).subspan(counts)) {
    validation.largest_size = std::max(validation.largest_size, as_int(extent));
  }
  return validation;
}

}  // namespace upsolve::app
