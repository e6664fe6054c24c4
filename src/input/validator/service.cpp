#include "input/validator/service.hpp"

#include "embedded/bridge.hpp.hpp"
#include "embedded/stand_in.hpp.hpp"
#include "input/tree/cut.hpp"
#include "input/tree/mutate.hpp"
#include "input/tree/shrink.hpp"
#include "input/tree/sketches.hpp"
#include "input/validator/cases.hpp"
#include "input/validator/maker.hpp"
#include "input/validator/parsed.hpp"
#include "sandbox/guest.hpp"
#include "text/strings.hpp"

namespace upsolve::validator {
namespace {

// The shrinker takes the first that fails, so most of a long list would be made in vain.
constexpr std::size_t kLegalStepsAtOnce = 6;
constexpr Number kWorkForSteps = 60 * kWorkOfARun;
constexpr std::size_t kMostTurnsAlone = 20;
constexpr std::size_t kMostReadsTakenApart = 10'000;

std::vector<Site> sites_in(const Habits& habits) {
  std::vector<Site> sites;
  for (const Habit& habit : habits) {
    if (habit.site.key != 0) sites.push_back(habit.site);
  }
  return sites;
}

class Service {
 public:
  Service(std::string_view notes, const Validate& validate)
      : study_(study_in(notes)), runner_(validate, sites_in(study_.habits)) {}

  Reply answer(Request request) {
    request_ = std::move(request);
    if (request_.odometer) return next_in_order(*request_.odometer);
    if (request_.kind == Request::Kind::study) return study_examples();
    Reply reply;
    for (std::uint64_t seed = request_.seed; const problem::Recipe& recipe : request_.recipes) {
      reply.summaries.push_back(summary_of(make(recipe, seed++)));
    }
    for (const std::string& input : request_.inputs) {
      Trace trace = runner_.read(input);
      if (request_.kind == Request::Kind::read) {
        reply.summaries.emplace_back(summary_of(trace)).text.clear();
        continue;
      }
      if (!trace.is_legal()) trace = runner_.read(text::tidied(input));
      if (request_.kind == Request::Kind::cases) return split(trace);
      if (trace.is_legal()) return edit(trace);
    }
    return reply;
  }

 private:
  [[nodiscard]] Summary summary_of(const std::optional<Trace>& trace) const {
    if (!trace) return {};
    Summary summary{trace->text, trace->is_legal(), trace->ending != Trace::Ending::too_long,
                    trace->reason, static_cast<int>(trace->last_line) + 1};
    summary.largest.resize(runner_.sites().size());
    for (const Read& read : trace->reads) {
      summary.values += values_in(read);
      summary.has_empty_word |=
          read.kind == Kind::word && read.length == 0 && study_.habits[read.site].most > 0;
      summary.largest[read.site] = std::max(summary.largest[read.site], read.value);
    }
    return summary;
  }

  Reply study_examples() {
    study_ = study(runner_, request_.inputs);
    Reply reply{.notes = packed(study_)};
    const Habits& habits = study_.habits;
    for (int site = 0; const Habit& habit : habits) {
      if (const std::optional<Number> top = ceiling_of(habits, site)) {
        const bool is_length = habit.site.kind == Kind::word;
        reply.limits.push_back({site, habit.site.name.data(), habit.site.line, is_length,
                                is_length || habit.is_size(), has(outer_sizes(habits), site),
                                *top});
      }
      ++site;
    }
    reply.can_write = std::ranges::any_of(study_.examples, [&](const std::string& input) {
      return runner_.mend(habits, runner_.read(input)).has_value();
    });
    for (const std::string& input : study_.examples) {
      const Summary one_case = summary_of(first_case_of(runner_.read(input)));
      if (one_case.is_legal) reply.summaries = {one_case};
    }
    reply.can_write &= !reply.summaries.empty();
    return reply;
  }

  Reply next_in_order(const algo::Odometer& start) {
    constexpr int kRowsAtOnce = 32;
    const std::shared_ptr<void> memory = sandbox::shared_memory(sizeof start);
    algo::Odometer& odometer = *new (memory.get()) algo::Odometer(start);
    Plan plan{.odometer = &odometer};
    if (study_.most_cases > 0) plan.caps.front() = 1;
    Reply reply;
    for (int row = 0; row < kRowsAtOnce && !odometer.is_done; ++row, odometer.advance()) {
      const Trace trace = runner_.write(study_.habits, plan);
      if (trace.is_legal() && odometer.is_new()) reply.summaries.push_back(summary_of(trace));
      if (trace.ending != Trace::Ending::too_long) continue;
      odometer.is_partial = odometer.is_done = true;
      break;
    }
    reply.odometer = odometer;
    return reply;
  }

  // As an input by itself.
  std::optional<Trace> first_case_of(Trace trace) {
    if (study_.most_cases == 0 || trace.reads.front().value == 1) return trace;
    const std::vector<std::string> cases = cases_in(trace);
    if (cases.empty()) return std::nullopt;
    return runner_.read(problem::counted_input({cases.data(), 1}));
  }

  std::optional<Trace> make(const problem::Recipe& recipe, std::uint64_t seed) {
    Maker maker(runner_, study_.habits, seed, request_.is_one_case && study_.most_cases > 0);
    std::optional<Trace> trace = maker.make(recipe);
    if (!trace && !study_.examples.empty()) {
      trace = maker.vary(runner_.read(study_.examples[seed % study_.examples.size()]));
    }
    return trace && request_.is_one_case ? first_case_of(std::move(*trace)) : trace;
  }

  [[nodiscard]] Reply split(const Trace& trace) const {
    Reply reply{{summary_of(trace)}};
    if (!trace.is_legal()) return reply;
    Run starts = case_starts_in(trace);
    starts.push_back(trace.reads.size());
    for (std::size_t i = 0; const std::string& one_case : cases_in(trace)) {
      Number values = 1;
      for (std::size_t read = starts[i]; read < starts[i + 1]; ++read) {
        values += values_in(trace.reads[read]);
      }
      reply.cases.emplace_back(one_case.size(), values);
      ++i;
    }
    return reply;
  }

  Reply edit(const Trace& trace) {
    const Parsed parsed(trace, study_, request_.graph_form);
    const tree::Tree& tree = parsed.tree();
    Reply reply;
    const auto add = [&](const tree::Edit& edit) {
      reply.summaries.push_back(summary_of(runner_.mend(study_.habits, parsed.script_of(edit))));
    };
    switch (request_.kind) {
      case Request::Kind::smaller:
        return smaller(trace, parsed);
      case Request::Kind::cut_down:
        add(tree::scaled(tree, request_.size));
        break;
      case Request::Kind::mutate:
        add(tree::mutation_of(parsed.tree_as_seen(), request_.mutation));
        break;
      case Request::Kind::sketch:
        reply.sketches = tree::sketches_in(tree, std::bind_front(&Parsed::spelling_of, &parsed));
        reply.series = tree::series_in(tree, std::bind_front(&Parsed::spelling_of, &parsed));
        break;
      case Request::Kind::turns:
        if (trace.reads.size() > kMostReadsTakenApart) break;
        std::ranges::for_each(parsed.turns_alone(kMostTurnsAlone), add);
        break;
      default:
        for (const tree::Pass& pass : tree::passes_over(tree)) reply.steps.push_back(pass.count);
        reply.size = tree::largest_size_in(tree);
    }
    return reply;
  }

  Reply smaller(const Trace& original, const Parsed& parsed) {
    const auto is_smaller = [&](const Trace& trace) {
      return trace.text.size() == original.text.size()
                 ? tree::is_plainer(Parsed(trace, study_).tree(), parsed.tree())
                 : trace.text.size() < original.text.size();
    };
    const tree::Pass pass = tree::pass_over(parsed.tree(), request_.pass);
    const Number last_work = runner_.work() + kWorkForSteps;
    Reply reply{.next_step = request_.step};
    while (reply.next_step < pass.count && reply.summaries.size() < kLegalStepsAtOnce &&
           runner_.work() < last_work) {
      const std::size_t step = reply.next_step++;
      const std::optional<tree::Edit> edit = pass.make(step);
      if (!edit) continue;
      const std::optional<Trace> trace = runner_.mend(study_.habits, parsed.script_of(*edit));
      if (trace && is_smaller(*trace)) reply.summaries.emplace_back(summary_of(trace)).step = step;
    }
    return reply;
  }

  Request request_;
  Study study_;
  Runner runner_;
};

Validate loaded(const sandbox::Path& library) {
  auto* const bridge = static_cast<Bridge**>(sandbox::symbol_in(library, "upsolve_bridge"));
  const auto start = reinterpret_cast<int (*)(int, char**)>(sandbox::symbol_in(library, "main"));
  return [=](Bridge& own) {
    *bridge = &own;
    std::string name = "validator";
    std::array<char*, 2> arguments{name.data(), nullptr};
    return start(1, arguments.data());
  };
}

}  // namespace

std::string stand_in_header() {
  return std::string(embedded::kBridgeHpp).append(embedded::kStandInHpp);
}

Reply answer(const Request& request, const Validate& validate) {
  return Service(request.notes, validate).answer(request);
}

void serve_if_asked(std::span<char*> words) {
  if (words.size() != 2 || words[0] != kServiceWord) return;
  const Validate validate = loaded(words[1]);
  // Reading a study and mapping a journal take longer than making a small input.
  std::optional<Service> service;
  std::string notes;
  sandbox::serve_inputs([&](const std::string& bytes) {
    const Request request = request_in(bytes);
    if (!service || request.notes != notes) service.emplace(notes = request.notes, validate);
    return packed(service->answer(request));
  });
}

}  // namespace upsolve::validator
