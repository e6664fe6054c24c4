#include "builtin/dessert-cafe/dessert_cafe.hpp"
#include "builtin/kit/adapter.hpp"

namespace upsolve::dessert_cafe {

const builtin::AnyDefinition& definition() { return builtin::kAdapter<DessertCafe>; }

}  // namespace upsolve::dessert_cafe
