// What upsolve outside a sandbox asks of upsolve inside it, where the validator's code may run.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "input/validator/study.hpp"
#include "problem/input_model.hpp"

namespace upsolve::validator {

struct Request {
  // A `survey` is of what shrinking could do. `cases` are those that T counts, and `turns` those of
  // any loop that is most of the input, each as an input by itself.
  enum class Kind {
    study,
    read,
    make,
    survey,
    in_order,
    mutate,
    smaller,
    cut_down,
    cases,
    turns,
    sketch
  };

  Kind kind = Kind::read;
  // For `study`, the examples; for `make` and `in_order`, none; else one.
  std::vector<std::string> inputs{};
  // The `notes` of the study.
  std::string notes{};
  std::optional<problem::Sketch::Form> graph_form{};
  // For `make`.
  std::vector<problem::Recipe> recipes{};
  std::uint64_t seed = 0;
  bool is_one_case = false;
  // For `cut_down`.
  int size = 1;
  // For `smaller`: it goes on from this step until it has a few that are legal.
  std::size_t pass = 0;
  std::size_t step = 0;
  std::optional<algo::Odometer> odometer{};
  problem::Mutation mutation{};
};

// An input, with the validator's view of it.
struct Summary {
  std::string text{};
  bool is_legal = false;
  // Otherwise it took too long to tell.
  bool is_decided = true;
  std::string reason{};
  int line = 0;
  Number values = 0;
  // By site.
  std::vector<Number> largest{};
  // Where other inputs have letters.
  bool has_empty_word = false;
  // Of shrinking, if one led to it.
  std::size_t step = 0;
};

struct Limit {
  int site = 0;
  std::string name{};
  unsigned line = 0;
  bool is_length = false;
  // It makes the input longer.
  bool is_size = false;
  bool is_outer = false;
  Number top = 0;
};

struct Reply {
  std::vector<Summary> summaries{};
  // Of a study, whose summary is of an input with one case.
  std::string notes{};
  std::vector<Limit> limits{};
  bool can_write = false;
  // Of a survey: the number of steps in each pass, and the largest size.
  std::vector<std::size_t> steps{};
  Number size = 1;
  // The first that `smaller` has not tried.
  std::size_t next_step = 0;
  // The bytes and the values of each of the `cases`, which end the summary's text.
  std::vector<std::pair<std::size_t, Number>> cases{};
  // Both of a `sketch`.
  std::vector<problem::Sketch> sketches{};
  std::vector<problem::Series> series{};
  // Where `in_order` has got to.
  std::optional<algo::Odometer> odometer{};
};

std::string packed(const Request& request);
std::string packed(const Reply& reply);
std::string packed(const Study& study);
// These throw std::exception.
Request request_in(std::string_view bytes);
Reply reply_in(std::string_view bytes);
Study study_in(std::string_view bytes);

}  // namespace upsolve::validator
