// What `listen` says of each problem that comes.
#include "app/replay.hpp"
#include "app/views/views.hpp"

namespace upsolve::app {

doc::Blocks blocks_of(const Imported& imported) {
  using text::say;
  const catalogue::Import& files = imported.files;
  Message facts =
      text::counted(static_cast<std::int64_t>(imported.samples), "sample", "samples", "예제");
  if (imported.has_reference) facts = say("{} and a reference", "{}, 기준 풀이 있음", facts);
  if (!files.is_new) facts = say("{}; imported before", "{}. 전에 가져온 문제입니다", facts);
  doc::Blocks blocks{
      doc::Line{{{doc::untranslated(text::shortened(imported.title, 200)), doc::Role::plain, true},
                 {say(" ({})", " ({})", facts), doc::Role::blank}}}};
  const auto add_note = [&](const Message& note) {
    blocks.emplace_back(doc::Line{{{note, doc::Role::focus}}, 2, true});
  };
  if (!files.differing.empty()) {
    add_note(say("Yours differ from what was sent, and are kept: {}",
                 "받은 내용과 다르지만 그대로 둔 파일: {}", text::joined(files.differing, ", ")));
  }
  if (imported.remark) add_note(*imported.remark);
  blocks.emplace_back(
      doc::Line{{{doc::untranslated(upsolve_command("judge " + path_word(files.source)))}}, 2});
  return blocks;
}

Json to_json(const Imported& imported, Language language) {
  Json object{{"folder", imported.files.folder.string()},
              {"source", imported.files.source.string()},
              {"title", imported.title},
              {"link", imported.link},
              {"samples", imported.samples},
              {"new", imported.files.is_new},
              {"has_reference", imported.has_reference},
              {"kept", imported.files.differing}};
  if (imported.remark) object["message"] = imported.remark->in(language);
  return object;
}

}  // namespace upsolve::app
