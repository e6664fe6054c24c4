#include "history/attempts.hpp"

#include "algo/hash.hpp"
#include "text/message.hpp"

namespace upsolve::history {
namespace {

// A source is often judged again as it is.
std::int64_t enter_source(const Database& database, std::string_view source) {
  const std::vector<Value> values{static_cast<std::int64_t>(algo::hash_of(source)), Bytes{source}};
  const auto known = database.integer("SELECT id FROM sources WHERE hash = ? AND text = ?", values);
  if (known) return *known;
  database.run("INSERT INTO sources (hash, text) VALUES (?, ?)", values);
  return database.last_inserted();
}

// Beside one max(), SQLite takes a bare column from the row that has it.
void count_again(const Database& database, const Scope& scope) {
  database.run(text::format("UPDATE problems SET (tries, is_solved, last_attempt, last_verdict) = "
                            "(SELECT count(*), total(solves) > 0, max(id), verdict FROM attempts "
                            "WHERE problem = problems.id) WHERE {}",
                            scope ? "key = ?1" : "?1 IS NULL"),
               {value_of(scope)});
}

std::vector<Attempt> attempts_where(const Database& database, std::string_view condition,
                                    const Value& value, std::int64_t most) {
  const std::string query = text::format(
      "SELECT key, name, title_en, title_ko, argument, file, language, verdict, solves, score, "
      "max_score, mistake, cause_en, cause_ko, attempts.id, "
      "strftime('%Y-%m-%dT%H:%M:%SZ', time, 'unixepoch'), day, "
      "strftime('%H:%M', time, 'unixepoch', 'localtime') "
      "FROM attempts JOIN problems ON problems.id = problem WHERE attempts.id IN "
      "(SELECT id FROM attempts WHERE {} ORDER BY id DESC LIMIT ?2) ORDER BY attempts.id DESC",
      condition);
  std::vector<Attempt> attempts;
  database.run(query, {value, most}, [&](Row& row) {
    attempts.push_back({KnownProblem::in(row), row.text(), row.text(), row.text(), row.text(),
                        row.integer() != 0, row.real(), row.real(), row.text(), row.message(),
                        row.integer(), row.text(), row.text(), row.text()});
  });
  return attempts;
}

std::optional<Attempt> last_where(const Database& database, std::string_view condition,
                                  const Value& value) {
  const std::vector<Attempt> attempts = attempts_where(database, condition, value, 1);
  return attempts.empty() ? std::nullopt : std::optional(attempts.front());
}

}  // namespace

const char* within(const Scope& scope) {
  return scope ? "problem = (SELECT id FROM problems WHERE key = ?1)" : "?1 IS NULL";
}

Value value_of(const Scope& scope) { return scope ? Value(*scope) : Value(); }

std::int64_t record(const Database& database, const Attempt& attempt, std::string_view source) {
  std::int64_t number = 0;
  database.change([&] {
    database.run(
        "INSERT INTO attempts (problem, argument, time, day, file, source, language, verdict, "
        "solves, score, max_score, mistake, cause_en, cause_ko) VALUES (?, ?, "
        "strftime('%s', 'now'), date('now', 'localtime'), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {enter(database, attempt.problem), attempt.argument, attempt.file,
         enter_source(database, source), attempt.language, attempt.verdict,
         std::int64_t{attempt.solves ? 1 : 0}, attempt.score, attempt.max_score, attempt.mistake,
         attempt.cause.english, attempt.cause.korean});
    number = database.last_inserted();
    count_again(database, attempt.problem.id);
  });
  return number;
}

void record_cause(const Database& database, std::int64_t number, std::string_view mistake,
                  const Message& cause) {
  database.run("UPDATE attempts SET mistake = ?, cause_en = ?, cause_ko = ? WHERE id = ?",
               {mistake, cause.english, cause.korean, number});
}

void record_report(const Database& database, std::int64_t number, const Message& report) {
  database.run("UPDATE attempts SET report_en = ?, report_ko = ? WHERE id = ?",
               {report.english, report.korean, number});
}

Message report_of(const Database& database, const Attempt& attempt) {
  Message report;
  database.run("SELECT report_en, report_ko FROM attempts WHERE id = ?", {attempt.number},
               [&](Row& row) { report = row.message(); });
  return report;
}

std::vector<Attempt> latest_attempts(const Database& database, const Scope& scope,
                                     std::int64_t most) {
  return attempts_where(database, within(scope), value_of(scope), most);
}

std::optional<Attempt> attempt_numbered(const Database& database, std::int64_t number) {
  return last_where(database, "id = ?1", number);
}

std::optional<Attempt> last_attempt_with(const Database& database, std::string_view file) {
  return last_where(database, "file = ?1", file);
}

std::string source_of(const Database& database, const Attempt& attempt) {
  std::string source;
  database.run("SELECT text FROM sources WHERE id = (SELECT source FROM attempts WHERE id = ?)",
               {attempt.number}, [&](Row& row) { source = row.text(); });
  return source;
}

std::vector<Solution> solutions_of(const Database& database, std::string_view id,
                                   std::string_view other_than, std::int64_t most) {
  std::vector<Solution> solutions;
  database.run(
      "SELECT language, text FROM (SELECT source, language, verdict, max(id) AS last, "
      "total(solves) AS solved FROM attempts "
      "WHERE problem = (SELECT id FROM problems WHERE key = ?) GROUP BY source) "
      "JOIN sources ON sources.id = source WHERE solved > 0 AND verdict = 'AC' AND text != ? "
      "ORDER BY last DESC LIMIT ?",
      {id, Bytes{other_than}, most}, [&](Row& row) {
        solutions.push_back({row.text(), row.text()});
      });
  return solutions;
}

std::int64_t forget(const Database& database, const Scope& scope,
                    std::optional<std::int64_t> number) {
  std::int64_t count = 0;
  // Otherwise the text would stay in the file's free pages.
  database.run("PRAGMA secure_delete = ON");
  database.change([&] {
    count = database.run(
        text::format("DELETE FROM attempts WHERE {} AND id = coalesce(?2, id)", within(scope)),
        {value_of(scope), number ? Value(*number) : Value()});
    database.run("DELETE FROM sources WHERE id NOT IN (SELECT source FROM attempts)");
    count_again(database, scope);
    drop_unused_problems(database);
  });
  database.give_space_back();
  return count;
}

}  // namespace upsolve::history
