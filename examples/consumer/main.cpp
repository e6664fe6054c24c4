#include <iostream>
#include <upsolve/upsolve.hpp>

int main() {
  using upsolve::Input;
  const Input house = Input::text("1\n1 3\n5 0 0\n");
  std::cout << upsolve::solve("rabbit-house", house);

  try {
    upsolve::solve("rabbit-house", Input::text("1\n1 3\n5 0 x\n"));
  } catch (const upsolve::InputError& error) {
    const upsolve::Place& place = error.finding().place;
    std::cout << "line " << place.line << ", column " << place.column << '\n';
  }

  const upsolve::CheckResult result =
      upsolve::check("rabbit-house", house, Input::text("Case #1: 8"));
  std::cout << (result.accepted() ? "accepted" : "rejected") << '\n';
}
