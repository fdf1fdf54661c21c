-- Doorway: in a room's right or bottom edge it leads to the next room, and in the left or top edge
-- to the one before. The player comes in through the nearest doorway in the opposite edge.
-- A link in "to" leads it elsewhere. In a game of levels it is an exit.

-- The step from a cell in an edge into its room.
local function inward(cell)
  local width, height = game.size(cell.phase)
  if cell.x == 0 then return 1, 0 end
  if cell.x == width - 1 then return -1, 0 end
  return 0, cell.y == 0 and 1 or cell.y == height - 1 and -1 or 0
end

local function opposite_doorway(cell)
  local dx, dy = inward(cell)
  local rooms, nearest, least = game.phases(), nil, math.huge
  for index, room in ipairs(rooms) do
    local other_room = room == cell.phase and dx ~= dy and rooms[index - dx - dy]
    for _, other in ipairs(other_room and game.find(cell.glyph, other_room) or {}) do
      local other_dx, other_dy = inward(other)
      local distance = math.abs(dx == 0 and other.x - cell.x or other.y - cell.y)
      if other_dx == -dx and other_dy == -dy and distance < least then
        nearest, least = other, distance
      end
    end
  end
  return nearest
end

function enter(cell)
  local to = cell.fields.to or opposite_doorway(cell)
  if to then
    local dx, dy = inward(to)
    local role = game.role(to.x + dx, to.y + dy, to.phase)
    if role ~= "floor" then dx, dy = 0, 0 end
    game.move_player(to.x + dx, to.y + dy, to.phase)
  elseif game.in_levels() then
    game.reach_exit()
  else
    game.say("This doorway leads nowhere. Put one in the opposite edge of the next room, or link it.")
  end
end
