-- Chaser: it moves one cell toward the player after each move, and its touch loses the run.
-- A slow one moves on every second move. With a range, it waits until the player is that near.

local function sign(number)
  return number > 0 and 1 or number < 0 and -1 or 0
end

function bump()
  game.say("The chaser has caught you.")
  game.lose()
end

local function try_step(cell, dx, dy)
  local x, y = cell.x + dx, cell.y + dy
  if x == game.player.x and y == game.player.y then
    bump()
  elseif dx == dy or not game.is_free(x, y) then
    return false
  end
  game.move(cell.x, cell.y, x, y)
  return true
end

function turn(cell)
  local x, y = game.player.x, game.player.y
  local dx, dy = x - cell.x, y - cell.y
  local range = cell.fields.range
  if cell.fields.slow and (x + y) % 2 == 1 then return end
  if range > 0 and math.abs(dx) + math.abs(dy) > range then return end
  if math.abs(dx) >= math.abs(dy) then
    return try_step(cell, sign(dx), 0) or try_step(cell, 0, sign(dy))
  end
  return try_step(cell, 0, sign(dy)) or try_step(cell, sign(dx), 0)
end
