upsolve_add_layer(render USES upsolve_doc)
upsolve_embed(upsolve_render page.css page.js)
