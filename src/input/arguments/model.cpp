#include "input/arguments/model.hpp"

#include <algorithm>
#include <tuple>

#include "input/arguments/describing.hpp"
#include "input/arguments/examples.hpp"
#include "input/description/model.hpp"
#include "text/characters.hpp"

namespace upsolve::arguments {
namespace {

using problem::Cases;

constexpr int kMostFields = 150;

// The parts of the model are its functions, and share it.
class Translator : public std::enable_shared_from_this<Translator> {
 public:
  Translator(Encoding encoding, problem::InputModel inner)
      : encoding_(std::move(encoding)), inner_(std::move(inner)) {}

  [[nodiscard]] const problem::InputModel& inner() const { return inner_; }

  Cases make_cases(const std::vector<problem::Recipe>& recipes, algo::Random& random) const {
    return decoded(inner_.maker->make_cases(recipes, random));
  }

  std::optional<std::string> make_input(const problem::Recipe& recipe, algo::Random& random) const {
    const std::optional<std::string> made = inner_.maker->make_input(recipe, random);
    return made ? std::optional(encoding_.decoded(*made)) : std::nullopt;
  }

  Cases next_in_order(algo::Odometer& odometer) const {
    return decoded(inner_.next_in_order(odometer));
  }

  // Many encodings have one meaning, so each step must be seen to lead downhill.
  [[nodiscard]] algo::Neighbours<std::string> smaller(const std::string& input) const {
    algo::Neighbours<std::string> passes;
    const auto before = std::make_shared<const std::string>(encoded(input));
    if (before->empty()) return passes;
    algo::add_converted(
        passes, inner_.smaller(*before),
        [self = shared_from_this(), before, bytes = input.size()](const std::string& numbers) {
          std::string next = self->encoding_.decoded(numbers);
          const std::string after = next.size() == bytes ? self->encoded(next) : "";
          const bool is_less =
              next.size() <= bytes && std::pair(after.size(), std::string_view(after)) <
                                          std::pair(before->size(), std::string_view(*before));
          return is_less ? std::optional(std::move(next)) : std::nullopt;
        });
    return passes;
  }

  [[nodiscard]] std::optional<std::string> mutated(const std::string& input,
                                                   const problem::Mutation& mutation) const {
    const std::optional<std::string> other = inner_.mutated(encoded(input), mutation);
    return other ? std::optional(encoding_.decoded(*other)) : std::nullopt;
  }

  [[nodiscard]] int size_of(const std::string& input) const {
    return inner_.scaling->size_of(encoded(input));
  }

  [[nodiscard]] std::string cut_down(const std::string& input, int size) const {
    return encoding_.decoded(inner_.scaling->cut_down(encoded(input), size));
  }

  [[nodiscard]] std::optional<Finding> violation_in(const std::string& name,
                                                    std::string_view input) const {
    try {
      const std::optional<Finding> fault = inner_.violation_in(name, encoding_.encoded(input));
      return fault ? std::optional(Finding{{name}, renamed(fault->cause)}) : std::nullopt;
    } catch (const InputError& error) {
      return Finding{{name}, renamed(error.finding().cause)};
    }
  }

  [[nodiscard]] std::optional<std::vector<problem::Extent>> extents_of(
      std::string_view input) const {
    std::optional<std::vector<problem::Extent>> extents = inner_.extents_of(encoded(input));
    if (!extents) return extents;
    for (problem::Extent& extent : *extents) extent.name = renamed(extent.name);
    return extents;
  }

  [[nodiscard]] std::int64_t value_count(const std::string& input) const {
    return inner_.value_count(encoded(input));
  }

  [[nodiscard]] std::vector<problem::Sketch> sketches_of(const std::string& input) const {
    std::vector<problem::Sketch> sketches = inner_.sketches_of(encoded(input));
    std::erase_if(sketches, [](const problem::Sketch& one) {
      return one.form == problem::Sketch::Form::grid;
    });
    return sketches;
  }

  // A class's calls have arguments that are never used.
  [[nodiscard]] std::vector<problem::Series> series_of(const std::string& input) const {
    const Fields& fields = encoding_.fields;
    std::vector<problem::Series> all;
    for (problem::Series& series : inner_.series_of(encoded(input))) {
      int id = 0;
      while (id < fields.size() && variable_name(id) != series.name) ++id;
      if (id == fields.size() || fields[id].name.empty() ||
          (fields[id].parent != kNoField && fields[fields.root_of(id)].name == "calls")) {
        continue;
      }
      const Field& field = fields[id];
      series.name = name_of(id);
      while (series.name.ends_with(']') && !text::is_digit(series.name.end()[-2])) {
        series.name.resize(series.name.size() - 3);
      }
      series.is_text = field.kind == Field::Kind::choice;
      for (std::string& value :
           series.is_text ? std::span(series.values) : std::span<std::string>()) {
        const Json& choice = field.choices.at(std::stoul(value));
        value = choice.is_string() ? choice.get<std::string>() : choice.dump();
      }
      // The letters of "push" or "true" tell nothing.
      if (!series.is_text || std::ranges::all_of(series.values, [](const std::string& one) {
            return one.size() == 1;
          })) {
        all.push_back(std::move(series));
      }
    }
    return all;
  }

 private:
  // Empty for arguments of another shape, which the description then refuses.
  [[nodiscard]] std::string encoded(std::string_view input) const {
    try {
      return encoding_.encoded(input);
    } catch (const InputError&) {
      return "";
    }
  }

  [[nodiscard]] Cases decoded(Cases cases) const {
    for (std::string& one : cases) one = encoding_.decoded(one);
    return cases;
  }

  [[nodiscard]] std::string name_of(int id) const {
    const Field& field = encoding_.fields[id];
    return field.name + (field.has_length() ? ".length" : "");
  }

  [[nodiscard]] Message renamed(Message words) const {
    for (int id = 0; id < encoding_.fields.size(); ++id) {
      const std::string name = text::escaped(name_of(id));
      words = {text::replaced(words.english, variable_name(id), name),
               text::replaced(words.korean, variable_name(id), name)};
    }
    return words;
  }

  Encoding encoding_;
  problem::InputModel inner_;
};

problem::InputModel parts_of(const std::shared_ptr<const Translator>& translator) {
  const auto its = [&](auto function) { return std::bind_front(function, translator); };
  const problem::InputModel& inner = translator->inner();
  problem::InputMaker maker = *inner.maker;
  maker.make_cases = its(&Translator::make_cases);
  maker.make_input = its(&Translator::make_input);
  problem::InputModel model{.legal_by = problem::LegalBy::inferred,
                            .maker = problem::shared(maker),
                            .smaller = its(&Translator::smaller),
                            .next_in_order = its(&Translator::next_in_order),
                            .mutated = its(&Translator::mutated),
                            .violation_in = its(&Translator::violation_in),
                            .extents_of = its(&Translator::extents_of),
                            .value_count = its(&Translator::value_count),
                            .sketches_of = its(&Translator::sketches_of),
                            .series_of = its(&Translator::series_of)};
  if (inner.scaling) {
    model.scaling = problem::shared<problem::Scaling>({.most_cases = 1,
                                                       .size_of = its(&Translator::size_of),
                                                       .cut_down = its(&Translator::cut_down)});
  }
  return model;
}

}  // namespace

Model model_of(const problem::Call& call, const std::vector<std::string>& inputs,
               const problem::Passages& statement, std::optional<int> max_size) {
  std::vector<Values> examples;
  for (const std::string& input : inputs) {
    std::optional<Values> values = values_of(input);
    if (values && values->size() == call.names.size()) examples.push_back(std::move(*values));
  }
  const std::string whole = text_of(statement);
  if (examples.empty() || Fields(call, examples, whole).size() > kMostFields) {
    throw InputError(InputError::Kind::malformed, {},
                     text::say("the examples do not show the form of the arguments",
                               "예제로는 인자의 형태를 알 수 없습니다"));
  }
  Described found = described(call, examples, whole);
  const auto translator = std::make_shared<const Translator>(
      std::move(found.encoding),
      description::model_of("", found.description, max_size, description::Origin::statement));
  problem::InputModel model = parts_of(translator);
  if (whole.empty()) model.extents_of = problem::InputModel::unknown().extents_of;
  return {problem::shared(std::move(model)), found.unkept, found.guessed, found.has_small_result};
}

std::size_t count_in(std::string_view input) { return values_of(input).value_or(Values()).size(); }

std::string tidied(std::string input) {
  const std::optional<Values> values = values_of(input);
  return values ? text_of(*values) : std::move(input);
}

}  // namespace upsolve::arguments
