upsolve_add_layer(description NOT_IN_LIBRARY
  SOURCES analysis.cpp chain.cpp constraints.cpp cuts.cpp description.cpp dice.cpp draft.cpp
          expression.cpp model.cpp formula.cpp graphs.cpp items.cpp layout.cpp ledger.cpp lines.cpp
          lowerings.cpp modifiers.cpp piece.cpp read.cpp spec.cpp tokens.cpp walk.cpp words.cpp
  USES upsolve_problem)
