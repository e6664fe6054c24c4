// The names of an input's values in their order, from a format block or from prose.
#include <algorithm>
#include <map>

#include "input/inference/statement/parsed.hpp"
#include "input/inference/statement/pattern.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::inference {
namespace {

constexpr std::size_t kMostMentions = 32;
constexpr std::size_t kMostLimits = 400;
// "The first line and the second" are one clause.
constexpr std::size_t kShortestClause = 24;

const Pattern& name_pattern() {
  static const Pattern kName(kNamePattern, "A_i");
  return kName;
}

// Gathers the names as they come, each once.
class MentionList {
 public:
  // `all` is every text that names will come from.
  explicit MentionList(const std::vector<std::string>& all) {
    static const Pattern kNumbered(R"(^[A-Za-z0-9]+(?:_\d+)*$|^\w+_[a-hs-z]$)", "x_1");
    for (const std::string& line : all) {
      for (const Match& name : name_pattern().all_in(line)) {
        const bool has_dots = text::contains(line, "…") && text::contains(name[0], "_");
        if (has_dots || !kNumbered.is_in(name.groups[0]) ||
            text::contains_any(name[0], {"_0", "_3", "_i"})) {
          arrays_.insert(base_of(name[0]));
        }
        subscripts_[base_of(name[0])].insert(std::string(text::after(name.groups[0], "_")));
      }
    }
  }

  void add(const std::string& written, int clause) {
    const std::string name = name_for(written);
    const bool is_subscripted = name != text::replaced(written, "_", "");
    const auto known = std::ranges::find(mentions_, name, &Mention::name);
    if (known != mentions_.end()) {
      // "The array A has N values. Then come A_1 to A_N."
      if (known->is_subscripted || !is_subscripted) return;
      mentions_.erase(known);
    }
    if (mentions_.size() < kMostMentions) mentions_.push_back({name, clause, is_subscripted});
  }

  void add_count(const std::string& name, int clause, bool is_of_lines) {
    counts_.emplace_back(name, clause);
    if (is_of_lines) {
      line_counts_.insert(name);
      clause_of_lines_ = clause;
    } else if (clause == clause_of_lines_) {
      matrix_clauses_.insert(clause);
    }
  }

  void add_width(int values, int clause) { widths_.emplace(clause, values); }

  void end_clause(int clause) {
    const bool is_named = std::ranges::count(mentions_, clause, &Mention::clause) > 0;
    if (!is_named && mentions_.size() < kMostMentions) mentions_.push_back({"", clause});
  }

  std::vector<Mention> finish() {
    for (Mention& mention : mentions_) {
      for (Mention& counter : mentions_) {
        if (&counter == &mention) break;
        if (counter.name.empty() || !is_counted_by(mention, counter)) continue;
        mention.counters.push_back(counter.name);
        counter.counts = true;
      }
    }
    for (Mention& mention : mentions_) {
      mention.counts |= std::ranges::count(counts_, mention.name, &Counted::first) > 0;
      mention.counts_lines = line_counts_.contains(mention.name);
      // These two are said once for a line.
      mention.is_along_line = mention.is_down_lines = matrix_clauses_.erase(mention.clause) > 0;
      if (const auto width = widths_.extract(mention.clause)) {
        mention.values_on_line = width.mapped();
      }
    }
    return std::move(mentions_);
  }

 private:
  using Counted = std::pair<std::string, int>;

  // X_1 and X_2 are two names, unless X is an array.
  [[nodiscard]] std::string name_for(const std::string& written) const {
    const std::string base = base_of(written);
    const auto is_counter = [&](const std::string& subscript) {
      return std::ranges::any_of(mentions_,
                                 [&](const Mention& earlier) { return earlier.name == subscript; });
    };
    const auto subscripts = subscripts_.find(base);
    const bool is_array =
        arrays_.contains(base) ||
        (subscripts != subscripts_.end() && std::ranges::any_of(subscripts->second, is_counter));
    return is_array ? base : text::replaced(written, "_", "");
  }

  [[nodiscard]] bool is_counted_by(const Mention& mention, const Mention& counter) const {
    if (std::ranges::count(counts_, Counted(counter.name, mention.clause)) > 0) return true;
    const auto subscripts = subscripts_.find(mention.name);
    if (!mention.is_subscripted || subscripts == subscripts_.end()) return false;
    return std::ranges::any_of(subscripts->second, [&](const std::string& subscript) {
      // In c_11c_12 the second c is no part of a subscript.
      return text::contains(text::replaced(subscript, mention.name + '_', "_"), counter.name);
    });
  }

  std::set<std::string> arrays_;
  std::map<std::string, std::set<std::string>> subscripts_;
  std::vector<Counted> counts_;
  std::set<std::string> line_counts_;
  int clause_of_lines_ = description::kNone;
  // As "N lines of M integers".
  std::set<int> matrix_clauses_;
  // By clause.
  std::map<int, int> widths_;
  std::vector<Mention> mentions_;
};

// c(1,2) and c1,2 are cells too.
std::string with_marked_cells(std::string_view line) {
  static const Pattern kCell(R"((?<![A-Za-z_])([A-Za-z])(?:\((\w+), ?(\w+)\)|([1-9A-Z]),(\w)))",
                             "c(1,2)");
  static const Pattern kNextCell(R"(([A-Za-z])(_\d+)(?=\1_))", "c_11c_12");
  return kNextCell.replaced(kCell.replaced(line, " $1_$2$4_$3$5 "), "$1$2 ");
}

// Such as query_1 or case_T, which stand for what is told elsewhere.
bool is_placeholder(const std::string& name) {
  static const Pattern kPlaceholder("(?i)^(?:query|case|test|dataset|input)", "query");
  return kPlaceholder.is_in(name);
}

void find_spread(const std::vector<std::string>& lines, Mention& mention) {
  int lines_with_it = 0;
  for (const std::string& line : lines) {
    const std::ptrdiff_t times =
        std::ranges::count(name_pattern().all_in(line), mention.name,
                           [](const Match& one) { return base_of(one[0]); });
    mention.is_along_line |= times > 1 && text::contains(line, "…");
    lines_with_it += times > 0 ? 1 : 0;
  }
  mention.is_down_lines = lines_with_it > 1;
}

// With N for its counter, A_2N is doubled, and "u_1 … u_N_1" has one value less.
void find_surplus(const std::string& block, Mention& mention) {
  if (mention.counters.size() != 1) return;
  mention.is_doubled =
      Pattern(text::format(R"(\b{}_2_?{})", mention.name, mention.counters.front())).is_in(block);
  // A subscript has lost its sign, and is far more often N-1 than N+1.
  const Pattern ends(text::format(R"(\b{0}_([012])\b.*\b{0}_{1}(?:_([12]))?\b)", mention.name,
                                  mention.counters.front()));
  for (const Match& match : ends.all_in(block)) {
    mention.surplus = 1 - std::stoi(match[1]) - std::stoi('0' + match[2]);
  }
}

std::vector<Mention> mentions_in_block(const std::vector<std::string>& lines) {
  MentionList list(lines);
  for (int clause = 0; clause < std::ssize(lines); ++clause) {
    for (const Match& name : name_pattern().all_in(lines[clause])) list.add(name[0], clause);
  }
  std::vector<Mention> mentions = list.finish();
  const auto is_case = [](const Mention& mention) {
    return is_placeholder(mention.name) && !text::lower_case(mention.name).starts_with('q');
  };
  if (!mentions.empty() && !is_case(mentions.back())) std::erase_if(mentions, is_case);
  const std::string block = text::joined(lines, " ");
  for (Mention& mention : mentions) {
    if (mention.is_subscripted) {
      find_spread(lines, mention);
      find_surplus(block, mention);
    }
    if (is_placeholder(mention.name)) mention.name.clear();
  }
  return mentions;
}

// The lines of the input's format blocks. Those for kinds of query start with a number.
std::vector<std::string> block_in(std::span<const Sentence> sentences) {
  std::vector<std::string> lines;
  for (const Sentence& sentence : sentences) {
    if (sentence.is_format && sentence.part == Part::input && !sentence.text.empty() &&
        !text::is_digit(sentence.text.front())) {
      lines.push_back(with_marked_cells(sentence.text));
    }
  }
  // U1 and UM with dots between them have lost their subscripts.
  static const Pattern kRun(R"((?s)\b([A-Za-z])1\b(?=.*[…:].*\b\g{1}[A-Za-z]\b))", "U1 U2 … UM");
  const std::string whole = text::joined(lines, "\n");
  for (const Match& run : kRun.all_in(whole)) {
    const Pattern element(text::format(R"(\b({})([A-Za-z\d])\b)", run[1]));
    for (std::string& line : lines) line = element.replaced(line, "$1_$2");
  }
  return lines;
}

// 3 for "three integers", and 0 if it gives no such number.
int width_in(std::string_view words) {
  static const Pattern kWidth(
      R"((?<!\S)(?:(두|two)|(세|three)|(네|four)|(다섯|five)|(여섯|six)) ?)"
      R"((?:개씩|(?:개의 )?(?:정수|자연수|실수)|(?:[a-z-]+ )?(?:integers|numbers)))",
      "three integers");
  const std::vector<Match> matches = kWidth.all_in(words);
  if (matches.empty()) return 0;
  int group = 1;
  while (matches.front().groups[group].empty()) ++group;
  return group + 1;
}

class ClauseReader {
 public:
  ClauseReader(const std::vector<std::string>& texts, const std::vector<Limit>& limits)
      : list_(texts) {
    for (const Limit& limit : limits) {
      const std::string sides = limit.left + ' ' + limit.right;
      for (const Match& name : name_pattern().all_in(sides)) {
        limited_.insert(base_of(name[0]));
      }
    }
  }

  // `limits` are the sentence's own.
  void add(const std::string& sentence, std::span<Limit> limits) {
    static const Pattern kMarker(
        R"((?:첫|둘|셋|넷|다섯|[두세네] ?번)(?: ?번?째)? ?(?:줄|행|에)|다음|이어|이후|마지막 ?줄|각 테스트|각각의 테스트|)"
        R"(^(?:그리고 )?\w ?개의 (?:각 )?줄|\w\+\d ?번째 줄에|)"
        R"((?i:(?:first|second|third|fourth|last|only) line|next|following|then\b|followed by|)"
        R"(each (?:test )?case|\b\w+ (?:more )?lines follow))",
        "The next line has");
    std::size_t done = 0;
    for (const Match& marker : kMarker.all_in(sentence)) {
      add_part(sentence, done, marker.start, limits);
      done = marker.start;
      if (clause_bytes_ < kShortestClause || !has_marker_) {
        has_marker_ = true;
        continue;
      }
      list_.end_clause(clause_++);
      clause_bytes_ = 0;
    }
    add_part(sentence, done, sentence.size(), limits);
  }

  std::vector<Mention> finish() {
    list_.end_clause(clause_);
    return list_.finish();
  }

 private:
  void add_part(const std::string& sentence, std::size_t from, std::size_t to,
                std::span<Limit> limits) {
    static const Pattern kCounted(
        R"(^ ?(?:[-+*] ?\w+ ?)*\)? ?(?:개|줄|행|명|자리|글자|(?:[a-z-]+ ){0,2}(?:lines|rows|integers|numbers|cases|characters|strings|values)\b))",
        " space-separated integers");
    static const Pattern kAside(R"(^ ?(?:[-+] ?\w+ ?)?(?:번|의 |-?th\b))", "-th");
    static const Pattern kOfLines(R"(^ ?(?:개의? ?(?:각 )?)?(?:줄|행|(?:more )?(?:lines|rows)))",
                                  " lines");
    static const Pattern kLastLine(R"(^(?: ?\+ ?\w+)++\)? ?번?째 ?줄 ?까지)", "+1번째 줄까지");
    const std::string words = without_comparisons(sentence).substr(from, to - from);
    for (const Match& name : name_pattern().all_in(words)) {
      const std::string_view after = std::string_view(words).substr(name.end());
      if (!is_name(name[0], after)) continue;
      if ((kCounted.is_in(after) || kLastLine.is_in(after)) && name[0] != "a") {
        list_.add_count(name[0], clause_, kOfLines.is_in(after));
        if (clause_ == 0 && !text::contains(words.substr(0, name.start), name[0])) {
          list_.add(name[0], 0);
        }
      } else if (!kAside.is_in(after)) {
        list_.add(name[0], clause_);
      }
    }
    if (const int width = width_in(words); width > 0) list_.add_width(width, clause_);
    for (Limit& limit : limits) {
      if (limit.offset >= from) limit.clause = clause_;
    }
    clause_bytes_ += to - from;
  }

  [[nodiscard]] bool is_name(const std::string& word, std::string_view after) const {
    static const Pattern kShort(R"(^[A-Za-z](?:\d|_\w+)?$|^[A-Z]{2}$)", "x1");
    static const Pattern kNoun(R"(^ (?!and\b|is\b|are\b|will\b)[a-z]{2})", " string");
    // In "the number of cases ≤ 9" a word of prose stands by a sign.
    static const Pattern kProse("^(?:[ij]|[Tt]he|of|to|in|is|and|or|with|will|that)$", "the");
    if (kProse.is_in(word)) return false;
    if ((word == "a" || word == "A" || word == "I") && kNoun.is_in(after)) return false;
    return kShort.is_in(word) || limited_.contains(base_of(word));
  }

  MentionList list_;
  std::set<std::string> limited_;
  int clause_ = 0;
  std::size_t clause_bytes_ = 0;
  bool has_marker_ = false;
};

}  // namespace

void read_mentions_and_limits(std::span<const Sentence> sentences, ParsedStatement& statement) {
  std::vector<std::string> texts;
  // Each sentence's limits start here.
  std::vector<std::size_t> starts{0};
  for (const Sentence& sentence : sentences) {
    if (sentence.part != Part::story) texts.push_back(sentence.text);
    for (Limit& limit : sentence.is_format ? std::vector<Limit>() : limits_in(sentence.text)) {
      limit.part = sentence.part;
      limit.sentence = sentence.as_written;
      if (statement.limits.size() < kMostLimits) statement.limits.push_back(std::move(limit));
    }
    starts.push_back(statement.limits.size());
  }
  statement.mentions = mentions_in_block(block_in(sentences));
  statement.has_format_block = !statement.mentions.empty();
  if (statement.has_format_block || sentences.empty()) return;
  ClauseReader prose(texts, statement.limits);
  for (std::size_t at = 0; at < sentences.size(); ++at) {
    if (sentences[at].part != Part::input) continue;
    prose.add(sentences[at].text,
              std::span(statement.limits).subspan(starts[at], starts[at + 1] - starts[at]));
  }
  statement.mentions = prose.finish();
}

}  // namespace upsolve::inference
