# Joins the files in PAGE and the compiled player.js into player.html, in the current folder.
file(READ player.js webassembly)
file(READ ${PAGE}/page.css style)
file(READ ${PAGE}/licences.txt licences)
foreach(name core painter input screens main)
  file(READ ${PAGE}/${name}.js text)
  string(APPEND scripts "${text}")
endforeach()
file(READ ${PAGE}/page.html page)
string(CONFIGURE "${page}" page @ONLY)
# An export that runs meanwhile never reads half of it.
file(WRITE player.html.new "${page}")
file(RENAME player.html.new player.html)
