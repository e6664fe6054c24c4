#include <zlib.h>

#include <algorithm>
#include <map>
#include <memory>
#include <nlohmann/json.hpp>

#include "catalogue/files/data_file.hpp"
#include "catalogue/imports/bundle.hpp"
#include "catalogue/imports/companion.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

constexpr const char* kCphNgFolder = ".cph-ng";

// Empty if it is damaged or too large.
std::string gunzipped(const Path& file) {
  constexpr std::size_t kLargestSaved = 256 << 20;
  const std::unique_ptr<gzFile_s, decltype(&gzclose)> packed(gzopen(file.c_str(), "rbe"), gzclose);
  std::string whole;
  std::string piece(64 << 10, '\0');
  while (packed && whole.size() < kLargestSaved) {
    const int count = gzread(packed.get(), piece.data(), static_cast<unsigned>(piece.size()));
    if (count == 0) return whole;
    if (count < 0) break;
    whole.append(piece, 0, count);
  }
  return "";
}

class CphNgReader {
 public:
  using Value = nlohmann::json;

  explicit CphNgReader(const Path& file) : saved_(Value::parse(gunzipped(file))) {
    for (const Path& part : sandbox::real_path(file).parent_path()) {
      if (part != kCphNgFolder) sources_folder_ /= part;
    }
  }

  // Nothing if a field has the wrong type.
  std::optional<SentProblem> read() {
    Value sent{{"name", field({"/name"})},
               {"url", field({"/url"})},
               {"timeLimit", field({"/overrides/timeLimitMs", "/timeLimit"})},
               {"memoryLimit", field({"/overrides/memoryLimitMb", "/memoryLimit"})},
               {"interactive", !field({"/interactor"}).is_null()},
               {"tests", Value::array()}};
    for (const Value& test : tests()) {
      if (test.value("isDisabled", false)) continue;
      const std::string stem = text::format("sample-{}", sent["tests"].size() + 1);
      sent["tests"].push_back({{"input", text_or_link(test.at("stdin"), stem + ".in")},
                               {"output", text_or_link(test.at("answer"), stem + ".ans")}});
    }
    for (const std::string role : {"checker", "interactor"}) {
      if (!saved_.contains(role) || saved_.at(role).is_null()) continue;
      const Path program = found(saved_.at(role).at("path"));
      links_[role + program.extension().string()] = program;
    }
    return SentProblem::in(sent.dump());
  }

  // By their names in the folder.
  [[nodiscard]] const std::map<std::string, Path>& links() const { return links_; }

 private:
  // Under the first of its names that this version has.
  [[nodiscard]] Value field(std::initializer_list<const char*> names) const {
    for (const char* name : names) {
      if (saved_.contains(Value::json_pointer(name))) return saved_.at(Value::json_pointer(name));
    }
    return nullptr;
  }

  // A list at first, and from version 0.3.7 a map with an order.
  [[nodiscard]] std::vector<Value> tests() const {
    const Value all = field({"/testcases", "/tcs"});
    if (!all.is_object()) return all;
    std::vector<Value> ordered;
    for (const std::string& id :
         field({"/testcaseOrder", "/tcOrder"}).get<std::vector<std::string>>()) {
      if (all.contains(id)) ordered.push_back(all.at(id));
    }
    return ordered;
  }

  std::string text_or_link(const Value& data, const std::string& name) {
    if (!data.value("useFile", data.contains("path"))) return data.at("data");
    links_[name] = found(data.contains("path") ? data.at("path") : data.at("data"));
    return "";
  }

  // Its paths are absolute, and the workspace may since have moved, even from Windows.
  [[nodiscard]] Path found(const std::string& saved_path) const {
    const Path path = text::replaced(saved_path, "\\", "/");
    const Path source = text::replaced(field({"/src/path"}).get<std::string>(), "\\", "/");
    const Path moved =
        (sources_folder_ / path.lexically_relative(source.parent_path())).lexically_normal();
    return is_file(moved) || !path.is_absolute() ? moved : path;
  }

  Value saved_;
  Path sources_folder_;
  std::map<std::string, Path> links_;
};

}  // namespace

bool is_cph_ng_file(const Path& file) {
  return file.extension() == ".bin" && std::count(file.begin(), file.end(), kCphNgFolder) > 0;
}

std::vector<Path> cph_ng_files_for(const Path& source) {
  std::vector<Path> files;
  for (Path above = source; above.has_relative_path();) {
    above = above.parent_path();
    const Path file = (above / kCphNgFolder / source.lexically_relative(above)).concat(".bin");
    if (is_file(file)) files.push_back(file);
  }
  return files;
}

void unpack_cph_ng(const Path& file, const Path& folder) {
  std::optional<SentProblem> saved;
  std::map<std::string, Path> links;
  try {
    CphNgReader reader(file);
    saved = reader.read();
    links = reader.links();
  } catch (const nlohmann::json::exception&) {
    saved.reset();
  }
  if (!saved) {
    throw InputError(InputError::Kind::malformed, {.source = file},
                     text::say("expected cph-ng's problem, as gzipped JSON with its tests",
                               "cph-ng가 gzip으로 압축해 저장한, 테스트가 든 JSON이어야 합니다"));
  }
  saved->save_as_editors(folder);
  for (const auto& [name, target] : links) {
    if (!name.starts_with("sample-") && !is_file(target)) {
      throw InputError(
          InputError::Kind::unreadable, {.source = file},
          text::say("{} is missing", "{} 파일이 없습니다", text::escaped(target.string())));
    }
    std::error_code ignored;  // A test that lacks its file says so.
    remove(folder / name, ignored);
    create_symlink(target, folder / name, ignored);
  }
}

}  // namespace upsolve::catalogue
