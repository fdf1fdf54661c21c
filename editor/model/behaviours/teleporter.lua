-- Teleporter: it moves the player to the thing that "to" links to. With no link, that is the next
-- teleporter of its kind in the phase.

local function next_teleporter(cell)
  local all = game.find(cell.glyph)
  for index, other in ipairs(all) do
    if other.x == cell.x and other.y == cell.y then return all[index % #all + 1] end
  end
end

function enter(cell)
  local to = cell.fields.to or next_teleporter(cell)
  if to.phase ~= cell.phase or game.is_free(to.x, to.y) then
    game.move_player(to.x, to.y, to.phase)
  end
end
