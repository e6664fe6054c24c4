upsolve_add_layer(render
  SOURCES html.cpp html_plot.cpp html_scene.cpp markup.cpp screen.cpp svg_figure.cpp terminal.cpp
          terminal_figure.cpp
  USES upsolve_doc)
upsolve_embed(upsolve_render page.css page.js)
