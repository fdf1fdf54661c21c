-- Crumbling floor: it becomes another tile when the player has left it. Unless "becomes" says
-- which, that is a hazard or a wall, and in a side view air.

function leave(cell)
  local glyph = cell.fields.becomes
  if glyph == "" and game.mode == "platform" then
    glyph = game.glyph_of("floor")
  elseif glyph == "" then
    glyph = game.glyph_of("hazard") or game.glyph_of("solid")
  end
  game.set(cell.x, cell.y, glyph or "")
end
