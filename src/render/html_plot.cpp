#include <algorithm>
#include <cmath>
#include <iterator>

#include "render/markup.hpp"
#include "render/pictures.hpp"

namespace upsolve::render {
namespace {

using text::format;

constexpr double kLeft = 72;
constexpr double kRight = 500;
constexpr double kTop = 16;
constexpr double kBottom = 270;

// From one power of ten to another.
class Axis {
 public:
  Axis(const std::vector<double>& values, double from_pixel, double to_pixel)
      : first_(static_cast<int>(std::floor(std::log10(*std::ranges::min_element(values))))),
        last_(static_cast<int>(std::floor(std::log10(*std::ranges::max_element(values)))) + 1),
        from_(from_pixel),
        to_(to_pixel) {}

  [[nodiscard]] double pixel_of(double value) const {
    return from_ + (to_ - from_) * (std::log10(value) - first_) / (last_ - first_);
  }

  [[nodiscard]] std::vector<double> ticks() const {
    std::vector<double> ticks;
    const int stride = (last_ - first_) / 8 + 1;
    for (int power = first_; power <= last_; power += stride) ticks.push_back(std::pow(10, power));
    return ticks;
  }

 private:
  int first_;
  int last_;
  double from_;
  double to_;
};

std::string line(std::string_view kind, double x1, double y1, double x2, double y2) {
  return format(R"(<path class="{}" d="M{:.1f} {:.1f}L{:.1f} {:.1f}"/>)", kind, x1, y1, x2, y2);
}

std::string label(std::string_view kind, double x, double y, std::string_view text) {
  return format(R"(<text class="{}" x="{:.1f}" y="{:.1f}">{}</text>)", kind, x, y, as_text(text));
}

std::string grid_of(const Axis& across, const Axis& up) {
  std::string svg;
  for (const double tick : across.ticks()) {
    const double x = across.pixel_of(tick);
    svg +=
        line("rule", x, kTop, x, kBottom) + label("label", x, kBottom + 14, format("{:.9g}", tick));
  }
  for (const double tick : up.ticks()) {
    const double y = up.pixel_of(tick);
    svg += line("rule", kLeft, y, kRight, y) +
           label("label end", kLeft - 6, y, format("{:.9g}", tick));
  }
  return svg;
}

}  // namespace

std::string html_of(const doc::Plot& plot, Language language) {
  std::vector<doc::Plot::Point> points;
  std::ranges::copy_if(plot.points, std::back_inserter(points),
                       [](const doc::Plot::Point& point) { return point.x > 0 && point.y > 0; });
  if (points.empty()) return "";
  std::vector<double> xs;
  std::vector<double> ys;
  for (const doc::Plot::Point& point : points) {
    xs.push_back(point.x);
    ys.push_back(point.y);
  }
  for (const doc::Plot::Level& level : plot.levels) {
    if (level.y > 0) ys.push_back(level.y);
  }
  const Axis across(xs, kLeft, kRight);
  const Axis up(ys, kBottom, kTop);
  std::string svg = grid_of(across, up);

  const doc::Plot::Point& last = points.back();
  if (plot.slope > 0) {
    // The line stops where it falls to the lowest point.
    const double lowest = *std::ranges::min_element(ys);
    const double x = std::max(xs.front(), last.x * std::pow(lowest / last.y, 1 / plot.slope));
    svg += line("trend", across.pixel_of(x), up.pixel_of(last.y * std::pow(x / last.x, plot.slope)),
                across.pixel_of(last.x), up.pixel_of(last.y));
  }
  // Only the highest has its label above it, so that those of close levels do not meet.
  for (const doc::Plot::Level& level : plot.levels) {
    if (level.y <= 0) continue;
    const double y = up.pixel_of(level.y);
    const bool is_highest =
        &level == &*std::ranges::max_element(plot.levels, {}, &doc::Plot::Level::y);
    svg += line(format("level {}", class_of(level.role)), kLeft, y, kRight, y) +
           label("note start", kLeft + 6, is_highest ? y - 10 : y + 12, level.label.in(language));
  }
  for (const doc::Plot::Point& point : points) {
    svg += format(
        R"(<circle class="point" tabindex="0" role="img" aria-label="{}" cx="{:.1f}" cy="{:.1f}" r="5"/>)",
        as_text(point.label, language), across.pixel_of(point.x), up.pixel_of(point.y));
  }
  svg += label("label", (kLeft + kRight) / 2, kBottom + 34, plot.x_title.in(language));
  return captioned(plot.y_title, framed("plot", 530, 316, svg), language);
}

}  // namespace upsolve::render
