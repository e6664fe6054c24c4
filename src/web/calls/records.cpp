// The user's own tests and attempts.
#include "app/views/exact_text.hpp"
#include "app/views/views.hpp"
#include "web/calls/calls.hpp"

namespace upsolve::web {
namespace {

app::OwnTests manage(const app::TestRequest& request, const Call& call) {
  return app::manage_tests(request, {}, [&] { return call.cancel; });
}

}  // namespace

Json list_tests(Call& call) {
  Json tests = Json::array();
  for (const history::KeptTest& test :
       manage({app::TestRequest::Action::list, call.text("problem")}, call).tests) {
    Json& fields = tests.emplace_back(
        Json{{"name", test.name()}, {"number", test.number}, {"bytes", test.input.size()}});
    const std::string answer = test.answer.value_or("");
    if (test.input.size() + answer.size() > app::kLargestCopied) continue;
    fields.update({{"input", test.input}, {"output", answer}});
  }
  return {{"tests", tests}};
}

Json add_own_test(Call& call) {
  const sandbox::TemporaryFolder folder;
  const auto file_of = [&](const char* name) {
    sandbox::write_file(folder.path() / name, call.text(name));
    return (folder.path() / name).string();
  };
  app::TestRequest request{app::TestRequest::Action::add, call.text("problem"), file_of("input")};
  if (!call.text("output").empty()) request.answer = file_of("output");
  if (call.has("replaces")) request.replaces = call.at("replaces");
  call.shorten(folder.path() / "input");
  const app::OwnTests added = manage(request, call);
  return {{"name", added.tests.at(0).name()},
          {"output", added.tests.at(0).answer.value_or("").substr(0, app::kLargestCopied)},
          {"warnings", call.words_of(added.warnings)}};
}

Json remove_own_test(Call& call) {
  manage({app::TestRequest::Action::remove, call.text("problem"), call.text("name")}, call);
  return Json::object();
}

Json recall_attempts(Call& call) {
  constexpr std::int64_t kMostRecalled = 200;
  app::HistoryRequest request{.most = kMostRecalled};
  if (call.has("problem")) request.problem = call.text("problem");
  const app::HistoryReport past = app::look_back(request);
  Json fields = app::to_json(past, call.language);
  for (std::size_t i = 0; i < past.attempts.size(); ++i) {
    fields["attempts"][i]["argument"] = past.attempts[i].argument;
  }
  return fields;
}

Json recall_source(Call& call) {
  const app::OldSource source =
      app::old_source({}, std::to_string(call.at("number").get<std::int64_t>()));
  Json fields = app::to_json(source, call.language);
  call.shorten(source.attempt.file);
  if (const Json report = Json::parse(source.report.in(call.language), nullptr, false);
      report.is_object()) {
    fields["report"] = report;
  }
  return fields;
}

}  // namespace upsolve::web
