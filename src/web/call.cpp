#include "web/call.hpp"

#include "app/views/page_report.hpp"
#include "render/html.hpp"
#include "sandbox/cancel.hpp"
#include "text/strings.hpp"
#include "web/calls/calls.hpp"
#include "web/throttle.hpp"

namespace upsolve::web {
namespace {

using Answerer = Json (*)(Call&);

// Its `job` has done all that is needed.
Json stop_job(Call& /*call*/) { return Json::object(); }

Answerer answerer_named(std::string_view name) {
  static const std::map<std::string_view, Answerer> kAnswerers{{"find", find_problems},
                                                               {"news", tell_news},
                                                               {"add-collection", add_collection},
                                                               {"paste", paste_problem},
                                                               {"read", read_problem},
                                                               {"explain", explain_input},
                                                               {"draft", open_draft},
                                                               {"save", keep_draft},
                                                               {"shelve", shelve_code},
                                                               {"shelf", list_shelf},
                                                               {"pasted", read_pasted},
                                                               {"delete", delete_problem},
                                                               {"setup", read_setup},
                                                               {"set-program", set_own_program},
                                                               {"format", try_format},
                                                               {"outline", outline_problem},
                                                               {"browse", browse_folder},
                                                               {"watch", watch_source},
                                                               {"judge", judge_source},
                                                               {"run", run_source},
                                                               {"stop", stop_job},
                                                               {"tests", list_tests},
                                                               {"add-test", add_own_test},
                                                               {"remove-test", remove_own_test},
                                                               {"history", recall_attempts},
                                                               {"attempt", recall_source}};
  const auto found = kAnswerers.find(name);
  return found == kAnswerers.end() ? nullptr : found->second;
}

// A command needs the whole path, and a source is to stay as it is.
// NOLINTNEXTLINE(misc-no-recursion): as deep as our own answers.
void shorten_in(Json& value, const sandbox::Path& file) {
  if (value.is_string()) {
    value = text::replaced(value.get_ref<std::string&>(), file.string(), file.filename().string());
  }
  if (!value.is_structured()) return;
  for (const auto& item : value.items()) {
    if (item.key() != "replay" && item.key() != "fix" && item.key() != "text") {
      shorten_in(item.value(), file);
    }
  }
}

Json ending_of(Answerer answerer, Call& call) {
  try {
    return {{"result", answerer(call)}};
  } catch (const Error& error) {
    return {{"error", app::without_options(error.message().in(call.language))}};
  } catch (const sandbox::Cancelled&) {
    return {{"stopped", true}};
  } catch (const std::exception& error) {
    return {{"error",
             text::say("internal error: {}", "내부 오류: {}", error.what()).in(call.language)}};
  }
}

}  // namespace

Call::Call(const nlohmann::json& arguments, SharedState& state, const Send& send,
           std::stop_token stop)
    : shared(state),
      language(arguments.contains("lang") && arguments["lang"] == "ko" ? Language::korean
                                                                       : Language::english),
      cancel(std::move(stop)),
      arguments_(arguments),
      send_(send) {}

std::string Call::html_of(const doc::Blocks& blocks) const {
  return render::fragment_of(app::without_options(blocks), language);
}

Json Call::words_of(const std::vector<Message>& warnings) const {
  Json all = Json::array();
  for (const Message& warning : warnings) all.push_back(app::without_options(warning.in(language)));
  return all;
}

void Call::tell(Json event) {
  const std::scoped_lock lock(mutex_);
  if (!shortened_.empty()) shorten_in(event, shortened_);
  send_(app::json_text(event) + '\n');
}

std::function<void(const Message&)> Call::step_teller() {
  const auto throttle =
      std::make_shared<Throttle>(std::chrono::milliseconds(100), [this](const std::string& step) {
        tell({{"step", step}});
      });
  return [this, throttle](const Message& step) { throttle->offer(step.in(language)); };
}

void Call::shorten(const sandbox::Path& file) {
  const std::scoped_lock lock(mutex_);
  shortened_ = file;
}

Response answer_call(std::string_view name, const std::string& body, SharedState& shared) {
  const Answerer answerer = answerer_named(name);
  const auto arguments =
      std::make_shared<const nlohmann::json>(nlohmann::json::parse(body, nullptr, false));
  if (answerer == nullptr || !arguments->is_object()) return {400, "upsolve has no such call.\n"};
  const std::stop_source stopper;
  if (const auto job = arguments->find("job"); job != arguments->end() && job->is_string()) {
    shared.begin_job(*job, stopper);
  }
  const auto work = [=, &shared](const Send& send, const std::stop_token& leaving) {
    const std::stop_callback on_leaving(leaving, [&] { stopper.request_stop(); });
    Call call(*arguments, shared, send, stopper.get_token());
    call.tell(ending_of(answerer, call));
  };
  return {.status = 200, .type = "application/x-ndjson", .work = work};
}

}  // namespace upsolve::web
