#include <array>
#include <optional>

#include "app/views/report_parts.hpp"

namespace upsolve::app {
namespace {

using problem::Extent;
using text::say;

// "N = 100000, M = 50", of those that are at their limits or of all.
std::optional<Message> listing_of(const std::vector<Extent>& extents, bool takes_all) {
  std::optional<Message> list;
  for (const Extent& extent : extents) {
    if (!takes_all && !extent.is_at_limit()) continue;
    const Message item = say("{} = {}", "{} = {}", extent.name, extent.largest);
    list = list ? say("{}, {}", "{}, {}", *list, item) : item;
  }
  return list;
}

Message shortfall_of(const Extent& extent) {
  if (extent.largest < extent.limit / 100) {
    return say("{} stayed under 1% of its range: it went up to {}, and may be {}.",
               "{}의 값은 범위의 1%에도 못 미쳤습니다: 최대 {}, 상한 {}.", extent.name,
               extent.largest, extent.limit);
  }
  return say("{} did not reach its limit: it went up to {}, and may be {}.",
             "{}의 값은 상한에 닿지 못했습니다: 최대 {}, 상한 {}.", extent.name, extent.largest,
             extent.limit);
}

struct DropLook {
  const char* code;
  text::Phrase words;
};

DropLook look_of(judge::Drop::Kind kind) {
  constexpr auto kDrops = std::to_array<DropLook>(
      {{"illegal", {"the validator rejects", "검증기가 거부한"}},
       {"reference_failed", {"a reference fails on", "기준 풀이가 실패한"}},
       {"references_differ", {"the references differ on", "기준 풀이끼리 답이 다른"}},
       {"unstable_answer",
        {"the reference's answer is not sure on", "기준 풀이의 답을 믿을 수 없는"}},
       {"undefined_behaviour",
        {"the reference has undefined behaviour on", "기준 풀이에 정의되지 않은 동작이 있는"}},
       {"checker_failed", {"the checker fails on", "체커가 실패한"}},
       {"generator_failed", {"a generator failed to make", "생성기가 만들지 못한"}}});
  return kDrops[static_cast<std::size_t>(kind)];
}

Message words_for(judge::Drop::Kind kind, const diagnose::Dropped& dropped) {
  Message words = say("Dropped: {0} that {1} ({2}).", "{1} {0}는 버렸습니다({2}).",
                      text::counted(dropped.inputs, "input", "inputs", "입력"), look_of(kind).words,
                      dropped.first_reason);
  if (dropped.failures == 0 || kind == judge::Drop::Kind::illegal) return words;
  return say("{} Your program would have failed {} of them.",
             "{} 그중 {}개는 버리지 않았다면 실패로 판정됐을 입력입니다.", words, dropped.failures);
}

Message words_for(const diagnose::Branches& branches) {
  constexpr std::size_t kMostListed = 3;
  Message words = say("On {} of the small inputs, your program took {} of its {} branches.",
                      "작은 입력 {0}개에서 프로그램의 분기 {2}개 중 {1}개를 지났습니다.",
                      branches.inputs, branches.taken, branches.count);
  for (const diagnose::Branches::Missed& missed :
       std::span(branches.missed).first(std::min(branches.missed.size(), kMostListed))) {
    words =
        say("{} A condition on line {} was never {}.", "{} {}번째 줄의 조건이 {}인 적은 없습니다.",
            words, missed.line, missed.way ? say("true", "참") : say("false", "거짓"));
  }
  return words;
}

Json fields_of(const diagnose::Coverage& coverage, Language language) {
  Json sizes = Json::array();
  for (const Extent& extent : coverage.extents) {
    sizes.push_back(
        {{"name", extent.name.in(language)}, {"largest", extent.largest}, {"limit", extent.limit}});
  }
  return {{"inputs", coverage.inputs},
          {"largest_bytes", coverage.largest_bytes},
          {"reached_limits", coverage.has_reached_limits},
          {"sizes", sizes}};
}

}  // namespace

doc::Blocks coverage_blocks(const diagnose::SearchReport& report) {
  const diagnose::Coverage& compared = report.compared;
  const diagnose::Coverage& unanswered = report.unanswered;
  doc::Blocks blocks;
  const auto add = [&](const Message& sentence) { blocks.emplace_back(doc::Paragraph{sentence}); };
  if (report.is_exhaustive) {
    add(say("Every legal input was tried.", "가능한 입력을 모두 시도했습니다."));
    return blocks;
  }
  if (const std::optional<Message> reached = listing_of(compared.extents, false)) {
    add(report.checks_answers
            ? say("Compared up to the limit: {}.", "상한까지 비교했습니다: {}.", *reached)
            : say("Run up to the limit: {}.", "상한까지 실행했습니다: {}.", *reached));
  }
  for (const Extent& extent : compared.extents) {
    if (!extent.is_at_limit()) add(shortfall_of(extent));
  }
  if (compared.extents.empty() && !compared.has_reached_limits) {
    add(say("It is not known whether the inputs came near the problem's limits.",
            "입력이 문제의 제한에 가까웠는지는 알 수 없습니다."));
  }
  if (report.branches) add(words_for(*report.branches));
  for (const auto& [kind, dropped] : report.dropped) add(words_for(kind, dropped));
  if (!report.checks_answers) {
    add(say("Without --against, the answers were not checked: only crashes, time and memory were.",
            "--against가 없어 답은 확인하지 않았습니다. 런타임 에러, 시간, 메모리만 봤습니다."));
  }
  if (unanswered.inputs == 0) return blocks;
  add(
      say("On {} that the reference could not answer (up to {}), your program did not crash or "
          "run out of time or memory. Its answers there were not checked.",
          "기준 풀이가 답하지 못한 {}(최대 {})에서는 런타임 에러, 시간 초과, 메모리 초과가 "
          "없었습니다. 그 출력이 맞는지는 확인하지 못했습니다.",
          text::counted(unanswered.inputs, "input", "inputs", "입력"),
          listing_of(unanswered.extents, true)
              .value_or(say("{} bytes", "{}바이트", unanswered.largest_bytes))));
  return blocks;
}

doc::Blocks search_blocks(const diagnose::SearchReport& report) {
  if (const std::optional<diagnose::Fault>& fault = report.fault) {
    if (fault->party == judge::Party::program) return origin_blocks(*fault);
    return fault->source ? findings_of(fault->diagnosis, *fault->source) : doc::Blocks{};
  }
  const diagnose::Coverage& compared = report.compared;
  doc::Blocks blocks{
      doc::Heading{say("What the search tried", "반례 탐색에서 시도한 것")},
      doc::Paragraph{say("{} of up to {} bytes, in {:.1f} s: {} from generators, {} small and {} "
                         "large ones of upsolve's making.",
                         "{}(최대 {}바이트, {:.1f}초): 생성기의 입력 {}개, upsolve가 만든 작은 "
                         "입력 {}개와 큰 입력 {}개.",
                         text::counted(compared.inputs, "input", "inputs", "입력"),
                         compared.largest_bytes, report.seconds, report.generated, report.modelled,
                         compared.inputs - report.generated - report.modelled)}};
  doc::append(blocks, coverage_blocks(report));
  return blocks;
}

Json coverage_json(const diagnose::SearchReport& report, Language language) {
  Json fields = fields_of(report.compared, language);
  fields["exhaustive"] = report.is_exhaustive;
  if (const std::optional<diagnose::Branches>& branches = report.branches) {
    Json missed = Json::array();
    for (const auto& one : branches->missed) {
      missed.push_back({{"line", one.line}, {"never", one.way}});
    }
    fields["branches"] = {{"taken", branches->taken},
                          {"of", branches->count},
                          {"inputs", branches->inputs},
                          {"missed", missed}};
  }
  if (const std::optional<diagnose::Slowest>& slowest = report.slowest) {
    fields["slowest"] = {{"seconds", rounded(slowest->seconds, 1000)},
                         {"reference_seconds", rounded(slowest->reference_seconds, 1000)},
                         {"warned", slowest->is_warned_of}};
  }
  if (!report.checks_answers) fields["answers_checked"] = false;
  if (report.unanswered.inputs > 0) fields["unanswered"] = fields_of(report.unanswered, language);
  for (const auto& [kind, dropped] : report.dropped) {
    fields["dropped"].push_back({{"reason", look_of(kind).code},
                                 {"inputs", dropped.inputs},
                                 {"failures", dropped.failures},
                                 {"message", dropped.first_reason.in(language)}});
  }
  return fields;
}

}  // namespace upsolve::app
