-- Pushable block: the player pushes it one cell, if there is room behind it.

function bump(cell, dx, dy)
  local side_view = game.mode == "platform"
  local x, y = cell.x + dx, cell.y + dy
  if not game.is_free(x, y) or (side_view and dy ~= 0) then
    return false
  end
  while side_view and game.is_free(x, y + 1) and game.role(x, y + 1) ~= "platform" do
    y = y + 1
  end
  game.move(cell.x, cell.y, x, y)
end
