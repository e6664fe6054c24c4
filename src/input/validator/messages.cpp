#include "input/validator/messages.hpp"

#include <nlohmann/json.hpp>

#include "text/message.hpp"

namespace nlohmann {

template <class Value>
struct adl_serializer<std::optional<Value>> {  // NOLINT(readability-identifier-naming)
  static void to_json(json& fields, const std::optional<Value>& value) {
    if (value) fields = *value;
  }
  static void from_json(const json& fields, std::optional<Value>& value) {
    if (!fields.is_null()) value = fields.get<Value>();
  }
};

}  // namespace nlohmann

namespace upsolve::algo {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Odometer, choices, kept, budget, last_budget, most_ways,
                                   is_clipped, is_done, is_partial)
}  // namespace upsolve::algo

namespace upsolve::problem {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Mutation, seed, shape, constants)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Recipe, family, size, fill, cases)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Series, field, name, is_text, values, low, high, top_field,
                                   count_fields)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Sketch, form, rows, first_vertex, vertices, first_line)
}  // namespace upsolve::problem

namespace upsolve::validator {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Site, key, name, line, kind, is_bounded)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Habit, site, is_known, head, body, is_single, events, above,
                                   level, below, bounded_by, counted_by, least, most, step, limit,
                                   is_count, is_bound, partner, has_been_disconnected, closing,
                                   closes_line, diagonal, letters, first_letters, last_letters,
                                   marks, decimals, pool)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Study, habits, examples, counts_cases, most_cases)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Request, kind, notes, graph_form, recipes, seed, is_one_case,
                                   size, pass, step, odometer, mutation)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Summary, is_legal, is_decided, reason, line, values, largest,
                                   has_empty_word, step)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Limit, site, name, line, is_length, is_size, is_outer, top)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Reply, summaries, notes, limits, can_write, steps, size,
                                   next_step, cases, sketches, series, odometer)

namespace {

// Inputs may be tens of megabytes, so they follow the CBOR as they are, each after its length.
void add_part(std::string_view part, std::string& bytes) {
  bytes.append(text::format("{}\n", part.size())).append(part);
}

std::string_view take_part(std::string_view& bytes) {
  const std::size_t length = text::leading_number(bytes).value_or(0);
  bytes = text::after(bytes, "\n");
  const std::string_view part = bytes.substr(0, length);
  bytes = bytes.substr(length);
  return part;
}

std::string first_part(const nlohmann::json& fields) {
  std::string cbor;
  nlohmann::json::to_cbor(fields, cbor);
  std::string bytes;
  add_part(cbor, bytes);
  return bytes;
}

}  // namespace

std::string packed(const Request& request) {
  std::string bytes = first_part(request);
  for (const std::string& input : request.inputs) add_part(input, bytes);
  return bytes;
}

std::string packed(const Reply& reply) {
  std::string bytes = first_part(reply);
  for (const Summary& summary : reply.summaries) add_part(summary.text, bytes);
  return bytes;
}

std::string packed(const Study& study) {
  Study brief = study;
  while (!brief.habits.empty() && brief.habits.back().site.key == 0) brief.habits.pop_back();
  return first_part(brief);
}

Request request_in(std::string_view bytes) {
  Request request = nlohmann::json::from_cbor(take_part(bytes));
  while (!bytes.empty()) request.inputs.emplace_back(take_part(bytes));
  return request;
}

Reply reply_in(std::string_view bytes) {
  Reply reply = nlohmann::json::from_cbor(take_part(bytes));
  for (Summary& summary : reply.summaries) summary.text = take_part(bytes);
  return reply;
}

Study study_in(std::string_view bytes) {
  Study study = bytes.empty() ? Study{} : nlohmann::json::from_cbor(take_part(bytes)).get<Study>();
  study.habits.resize(kMostSites);
  return study;
}

}  // namespace upsolve::validator
