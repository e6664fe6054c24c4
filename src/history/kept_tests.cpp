#include "history/kept_tests.hpp"

#include "text/message.hpp"

namespace upsolve::history {
namespace {

std::vector<KeptTest> tests_where(const Database& database, std::string_view condition,
                                  const std::vector<Value>& values) {
  const std::string query = text::format(
      "SELECT key, name, title_en, title_ko, input, answer, legal_by, answered_by, ground, number "
      "FROM tests JOIN problems ON id = problem WHERE {} "
      "ORDER BY name, id, iif(legal_by = '', number, -number)",
      condition);
  std::vector<KeptTest> tests;
  database.run(query, values, [&](Row& row) {
    tests.push_back({KnownProblem::in(row), row.text(), row.text_or_null(), row.text(), row.text(),
                     row.text(), row.integer()});
  });
  return tests;
}

}  // namespace

KeptTest keep(const Database& database, const KeptTest& test) {
  KeptTest kept = test;
  database.change([&] {
    const std::int64_t problem = enter(database, test.problem);
    const std::vector<KeptTest> twins =
        tests_where(database, "problem = ? AND input = ?", {problem, Bytes{test.input}});
    if (test.number > 0) {
      database.run("DELETE FROM tests WHERE problem = ? AND input = ?",
                   {problem, Bytes{test.input}});
    } else if (twins.empty()) {
      kept.number = database.integer("SELECT max(number) FROM tests WHERE problem = ?", {problem})
                        .value_or(0) +
                    1;
    } else if (test.was_found() && !twins.front().was_found()) {
      kept = twins.front();
    } else {
      kept.number = twins.front().number;
      // An old answer does not stand on a new ground.
      if (!kept.answer && !kept.was_found()) {
        kept.answer = twins.front().answer;
        kept.answered_by = twins.front().answered_by;
      }
    }
    database.run(
        "REPLACE INTO tests (problem, number, input, answer, legal_by, answered_by, ground) "
        "VALUES (?, ?, ?, ?, ?, ?, ?)",
        {problem, kept.number, Bytes{kept.input},
         kept.answer ? Value(Bytes{*kept.answer}) : Value(), kept.legal_by, kept.answered_by,
         kept.ground});
  });
  return kept;
}

std::vector<KeptTest> kept_tests(const Database& database, const Scope& scope) {
  return tests_where(database, within(scope), {value_of(scope)});
}

void discard(const Database& database, const std::vector<KeptTest>& tests) {
  database.change([&] {
    for (const KeptTest& test : tests) {
      const Scope scope = test.problem.id;
      database.run(text::format("DELETE FROM tests WHERE {} AND number = ?2", within(scope)),
                   {value_of(scope), test.number});
    }
    drop_unused_problems(database);
  });
}

}  // namespace upsolve::history
