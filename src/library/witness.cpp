// Reading a witness, and writing it as JSON. Its names and symbols are ours, and need no escapes.
#include <algorithm>
#include <span>
#include <utility>

#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/writer.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve {
namespace {

template <class PutItem>
void put_array(std::size_t count, text::Writer& output, const PutItem& put_item) {
  output.put('[');
  for (std::size_t i = 0; i < count; ++i) {
    if (i > 0) output.put(',');
    put_item(i);
  }
  output.put(']');
}

void put_grid(const Witness::Grid& grid, text::Writer& output) {
  put_array(grid.size(), output, [&](std::size_t row) {
    put_array(grid[row].size(), output, [&](std::size_t col) { output.put(grid[row][col]); });
  });
}

void put_list(const Witness::List& list, text::Writer& output) {
  auto value = list.values.begin();
  put_array(list.size(), output, [&](std::size_t /*item*/) {
    for (char before = '{'; const Witness::Field& field : list.fields) {
      output.put(std::exchange(before, ','), '"', field.name, "\":");
      if (field.symbols.empty()) {
        output.put(*value++);
      } else {
        output.put('"', field.symbols.at(*value++), '"');
      }
    }
    output.put('}');
  });
}

}  // namespace

int Witness::List::at(std::size_t item, std::string_view field) const {
  const auto found = std::ranges::find(fields, field, &Field::name);
  if (found == fields.end() || item >= size()) {
    throw UsageError(text::say("the list has no item {} with the field {}",
                               "목록에 {1} 필드가 있는 {0}번 항목이 없습니다", item,
                               text::quoted(field)));
  }
  return values[item * fields.size() + (found - fields.begin())];
}

void Witness::write_json(const Sink& output) const {
  text::Writer writer(output);
  writer.put('{');
  std::string_view comma;
  const auto put_key = [&](const std::string& name) {
    writer.put(std::exchange(comma, ","), '"', name, "\":");
  };
  for (const auto& [name, number] : numbers) {
    put_key(name);
    writer.put(number);
  }
  for (const auto& [name, grid] : grids) {
    put_key(name);
    put_grid(grid, writer);
  }
  for (const auto& [name, list] : lists) {
    put_key(name);
    put_list(list, writer);
  }
  writer.put('}');
  writer.flush();
}

}  // namespace upsolve
