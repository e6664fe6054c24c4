#include "input/validator/model.hpp"

#include <limits>
#include <mutex>
#include <unordered_map>

#include "input/validator/edges.hpp"
#include "input/validator/maker.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::validator {
namespace {

using problem::Cases;
using problem::CaseSpan;
using problem::Recipe;
using text::say;

// Values grow with the size too, so sizes go this far even where the lengths are short.
constexpr Number kLeastSizeAtLimits = 1000;

int size_at(const std::vector<Limit>& limits) {
  Number size = kLeastSizeAtLimits;
  for (const Limit& limit : limits) {
    if (limit.is_size) size = std::max(size, std::min(limit.top, kMostValues));
  }
  return static_cast<int>(size);
}

Message name_of(const Limit& limit) {
  const std::string name = text::escaped(limit.name);
  const Message own = name.empty() ? say("the value at the validator's line {}",
                                         "검증기 {}번째 줄의 값", limit.line)
                                   : Message{name, name};
  return limit.is_length ? say("the length of {}", "{}의 길이", own) : own;
}

// The n of "int n = inf.readInt(1, 100);".
std::string variable_on(std::string_view line) {
  if (text::contains(text::after(line, "inf.read"), "=")) return "";
  const std::vector<std::string_view> words = text::words_of(text::before(line, "inf.read"));
  if (words.size() < 2 || words.back() != "=") return "";
  const std::string_view name = words[words.size() - 2];
  return std::string(std::ranges::all_of(name, text::is_word_character) ? name : "");
}

// A value that the validator gives no name takes that of its variable, if that is clear.
std::string name_of(const Site& site, std::string_view source) {
  const std::string_view own(site.name.data(),
                             std::ranges::find(site.name, '\0') - site.name.begin());
  if (!own.empty() || site.line < 1) return std::string(own);
  const std::vector<std::string_view> lines = text::lines_of(source);
  return site.line <= lines.size() ? variable_on(lines[site.line - 1]) : "";
}

std::size_t hash_of(std::string_view text) { return std::hash<std::string_view>()(text); }

// Asks the service in the sandbox. The parts of the model are its functions, and share it.
class Client : public std::enable_shared_from_this<Client> {
 public:
  Client(Ask ask, Reply study, std::string_view source)
      : ask_(std::move(ask)),
        study_(std::move(study)),
        graph_form_(graph_form_in(source)),
        counts_cases_(study_in(study_.notes).counts_cases),
        most_cases_(static_cast<int>(
            std::min<Number>(study_in(study_.notes).most_cases, problem::kMostCasesInABatch))),
        some_case_(case_in(study_.summaries.at(0).text)) {
    for (const Habit& habit : study_in(study_.notes).habits) {
      names_.push_back(name_of(habit.site, source));
    }
    for (Limit& limit : study_.limits) {
      if (limit.site >= 0 && limit.site < std::ssize(names_)) limit.name = names_[limit.site];
    }
  }

  [[nodiscard]] const std::vector<Limit>& limits() const { return study_.limits; }
  // In a batch; 0 if an input has no cases.
  [[nodiscard]] int most_cases() const { return most_cases_; }

  std::optional<Finding> violation_in(const std::string& name, std::string_view input) {
    return violation_of(summary_of(input), name);
  }

  Cases cases_of(text::Source& input) {
    const Reply reply = ask({Request::Kind::cases, {input.rest()}});
    const Summary whole = reply.summaries.empty() ? Summary{} : reply.summaries.front();
    if (reply.cases.empty()) {
      const Finding none{{input.name()}, say("it has no cases", "케이스가 없습니다")};
      const Finding fault = violation_of(whole, input.name()).value_or(none);
      throw InputError(InputError::Kind::malformed, fault.place, fault.cause);
    }
    Cases cases;
    std::string_view rest = text::after(whole.text, "\n");
    const std::scoped_lock lock(mutex_);
    for (const auto& [bytes, values] : reply.cases) {
      value_counts_[hash_of(cases.emplace_back(rest.substr(0, bytes)))] = values;
      rest.remove_prefix(cases.back().size());
    }
    return cases;
  }

  [[nodiscard]] bool has_room(CaseSpan cases, const std::string& /*next*/) const {
    return std::ssize(cases) < most_cases_;
  }

  bool allows(CaseSpan cases) { return summary_of(problem::counted_input(cases)).is_legal; }

  Cases cases_alone(const std::string& input) {
    Cases cases;
    for (Summary& summary : ask({Request::Kind::turns, {input}}).summaries) {
      if (!summary.is_legal) return {};
      cases.push_back(std::move(summary.text));
    }
    return cases;
  }

  Cases make_cases(const std::vector<Recipe>& recipes, algo::Random& random) {
    Cases made = make(recipes, true, random);
    for (std::string& input : made) input = case_in(input);
    return made;
  }

  std::optional<std::string> make_input(const Recipe& recipe, algo::Random& random) {
    return std::move(make({recipe}, false, random).front());
  }

  std::optional<std::vector<problem::Extent>> extents_of(std::string_view input) {
    const Summary summary = summary_of(input);
    if (!summary.is_legal || limits().empty()) return std::nullopt;
    std::vector<problem::Extent> extents;
    for (const Limit& limit : limits()) {
      const bool is_read = limit.site >= 0 && limit.site < std::ssize(summary.largest);
      extents.push_back({name_of(limit), is_read ? summary.largest[limit.site] : 0, limit.top,
                         limit.site == 0 && counts_cases_});
    }
    return extents;
  }

  std::int64_t value_count(const std::string& one_case) {
    {
      const std::scoped_lock lock(mutex_);
      const auto known = value_counts_.find(hash_of(one_case));
      if (known != value_counts_.end()) return known->second;
    }
    const Summary summary = summary_of(input_with(one_case));
    return summary.is_legal ? summary.values : std::ssize(one_case);
  }

  int size_of(const std::string& one_case) {
    const Number size = ask({Request::Kind::survey, {input_with(one_case)}}).size;
    return static_cast<int>(std::min(size, kMostValues));
  }

  std::string cut_down(const std::string& one_case, int size) {
    const Reply reply =
        ask({.kind = Request::Kind::cut_down, .inputs = {input_with(one_case)}, .size = size});
    if (!reply.summaries.empty() && reply.summaries[0].is_legal) {
      return case_in(reply.summaries[0].text);
    }
    algo::Random random(size);
    return make_cases({{kFamilies - 1, size, Recipe::Fill::large}}, random).front();
  }

  algo::Neighbours<std::string> smaller(const std::string& one_case) {
    const auto steps = std::make_shared<Steps>(Steps{input_with(one_case)});
    algo::Neighbours<std::string> passes;
    for (const std::size_t count : ask({Request::Kind::survey, {steps->input}}).steps) {
      passes.push_back(
          {count, std::bind_front(&Client::take_step, shared_from_this(), steps, passes.size())});
    }
    return passes;
  }

  Cases next_in_order(algo::Odometer& odometer) {
    const Reply reply = ask({.kind = Request::Kind::in_order, .odometer = odometer});
    odometer = reply.odometer.value_or(algo::Odometer{.is_done = true, .is_partial = true});
    Cases cases;
    for (const Summary& summary : reply.summaries) cases.push_back(case_in(summary.text));
    return cases;
  }

  std::optional<std::string> mutated(const std::string& input, const problem::Mutation& mutation) {
    Reply reply = ask({.kind = Request::Kind::mutate, .inputs = {input}, .mutation = mutation});
    if (reply.summaries.empty() || !reply.summaries[0].is_legal) return std::nullopt;
    return std::move(reply.summaries[0].text);
  }

  std::vector<problem::Sketch> sketches_of(const std::string& input) {
    return ask({Request::Kind::sketch, {input}}).sketches;
  }

  std::vector<problem::Series> series_of(const std::string& input) {
    std::vector<problem::Series> all = ask({Request::Kind::sketch, {input}}).series;
    for (problem::Series& series : all) {
      if (series.field >= 0 && series.field < std::ssize(names_)) {
        series.name = names_[series.field];
      }
    }
    return all;
  }

 private:
  // What came of the steps of a pass from `first` up to `end`.
  struct Steps {
    std::string input;
    std::size_t pass = 0;
    std::size_t first = 0;
    std::size_t end = 0;
    std::vector<Summary> legal{};
  };

  std::optional<std::string> take_step(const std::shared_ptr<Steps>& steps, std::size_t pass,
                                       std::size_t step) {
    if (pass != steps->pass || step < steps->first || step >= steps->end) {
      Reply reply = ask(
          {.kind = Request::Kind::smaller, .inputs = {steps->input}, .pass = pass, .step = step});
      // A request that goes unanswered ends the pass.
      const std::size_t end = reply.next_step > step ? reply.next_step : SIZE_MAX;
      *steps = {std::move(steps->input), pass, step, end, std::move(reply.summaries)};
    }
    const auto found = std::ranges::find(steps->legal, step, &Summary::step);
    return found != steps->legal.end() ? std::optional(case_in(found->text)) : std::nullopt;
  }

  [[nodiscard]] std::string input_with(const std::string& one_case) const {
    return most_cases_ > 0 ? problem::counted_input({&one_case, 1}) : one_case;
  }

  [[nodiscard]] std::string case_in(std::string_view input) const {
    return std::string(most_cases_ > 0 ? text::after(input, "\n") : input);
  }

  // Remembers what the reply tells of each input in it.
  Reply ask(Request request) {
    request.notes = study_.notes;
    request.graph_form = graph_form_;
    Reply reply = ask_(request);
    const std::scoped_lock lock(mutex_);
    for (Summary& summary : reply.summaries) {
      if (summary.text.empty()) continue;
      std::string text = std::exchange(summary.text, "");
      summaries_[hash_of(text)] = summary;
      summary.text = std::move(text);
    }
    return reply;
  }

  Summary summary_of(std::string_view input) {
    const std::size_t hash = hash_of(input);
    {
      const std::scoped_lock lock(mutex_);
      if (const auto known = summaries_.find(hash); known != summaries_.end()) return known->second;
    }
    const Reply reply = ask({.inputs = {std::string(input)}});
    const std::scoped_lock lock(mutex_);
    return summaries_[hash] = reply.summaries.empty() ? Summary{} : reply.summaries[0];
  }

  std::vector<std::string> make(const std::vector<Recipe>& recipes, bool is_one_case,
                                algo::Random& random) {
    const int seed = random.between(0, std::numeric_limits<int>::max());
    std::vector<std::string> made(recipes.size(), input_with(some_case_));
    Reply reply = ask({.kind = Request::Kind::make,
                       .recipes = recipes,
                       .seed = static_cast<std::uint64_t>(seed),
                       .is_one_case = is_one_case});
    for (std::size_t i = 0; i < std::min(made.size(), reply.summaries.size()); ++i) {
      if (reply.summaries[i].is_legal) made[i] = std::move(reply.summaries[i].text);
    }
    return made;
  }

  Ask ask_;
  Reply study_;
  // By site.
  std::vector<std::string> names_;
  std::optional<problem::Sketch::Form> graph_form_;
  bool counts_cases_;
  int most_cases_;
  // For when a request goes unanswered.
  std::string some_case_;
  std::mutex mutex_;
  // By the hashes of their texts: inputs without those, and the cases that inputs were cut into.
  std::unordered_map<std::size_t, Summary> summaries_;
  std::unordered_map<std::size_t, Number> value_counts_;
};

}  // namespace

problem::InputModel model_of(Ask ask, Reply study, std::optional<int> max_size,
                             std::string_view source) {
  const auto client = std::make_shared<Client>(std::move(ask), std::move(study), source);
  const auto its = [&](auto function) { return std::bind_front(function, client); };
  const std::vector<Limit>& limits = client->limits();
  const int largest = max_size.value_or(size_at(limits));
  problem::InputModel model{
      .legal_by = problem::LegalBy::validator,
      .maker = problem::shared<problem::InputMaker>(
          {.families = kFamilies,
           .max_size = largest,
           .max_cases = std::ranges::any_of(limits, &Limit::is_outer) ? largest : 1,
           .make_cases = its(&Client::make_cases),
           .make_input = its(&Client::make_input)}),
      .smaller = its(&Client::smaller),
      .next_in_order = its(&Client::next_in_order),
      .mutated = its(&Client::mutated),
      .violation_in = its(&Client::violation_in),
      .extents_of = its(&Client::extents_of),
      .value_count = its(&Client::value_count),
      .sketches_of = its(&Client::sketches_of),
      .series_of = its(&Client::series_of)};
  const bool has_cases = client->most_cases() > 0;
  if (has_cases) {
    model.case_rules =
        problem::shared<problem::CaseRules>({its(&Client::has_room), its(&Client::allows)});
    model.cases_of = its(&Client::cases_of);
  } else {
    model.cases_alone = its(&Client::cases_alone);
  }
  const auto sizes_a_case = [&](const Limit& limit) {
    return limit.is_size && (limit.site > 0 || !has_cases);
  };
  if (std::ranges::any_of(limits, sizes_a_case)) {
    model.scaling =
        problem::shared<problem::Scaling>({.most_cases = std::max(client->most_cases(), 1),
                                           .size_of = its(&Client::size_of),
                                           .cut_down = its(&Client::cut_down)});
  }
  return model;
}

std::optional<Finding> violation_of(const Summary& summary, const std::string& name) {
  if (summary.is_legal) return std::nullopt;
  if (!summary.is_decided) {
    return Finding{{name},
                   say("the validator takes too long on it", "검증기가 제시간에 끝나지 않습니다")};
  }
  const std::string reason = text::escaped(summary.reason);
  return Finding{{name, summary.line, 1},
                 reason.empty() ? say("the validator rejects it", "검증기가 거부합니다")
                                : Message{reason, reason}};
}

}  // namespace upsolve::validator
