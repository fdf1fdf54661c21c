-- Pressure plate: its gates are open while the player or a thing stands on it.

-- The gate that a link leads to, and each "next_gate" after it, as they are painted.
local function gates_from(link)
  local gates = {}
  while link and #gates < 100 do
    local gate = game.painted(link.x, link.y, link.phase)
    for _, other in ipairs(gates) do
      if other.x == gate.x and other.y == gate.y and other.phase == gate.phase then return gates end
    end
    gates[#gates + 1] = gate
    link = gate.fields.next_gate
  end
  return gates
end

local function is_open_and_empty(gate)
  local player = game.player
  return game.get(gate.x, gate.y, gate.phase) == gate.ground
    and not (player.x == gate.x and player.y == gate.y and player.phase == gate.phase)
end

local function name_for(what, cell)
  return what .. " " .. cell.x .. "," .. cell.y .. " in " .. cell.phase
end

-- A gate counts the plates that hold it open, so that any one of them is enough.
local function press(cell, weight)
  local plate = name_for("plate", cell)
  local change = weight - game.vars[plate]
  game.vars[plate] = weight
  for _, gate in ipairs(gates_from(cell.fields.gate)) do
    local plates = name_for("plates of gate", gate)
    game.vars[plates] = game.vars[plates] + change
    if game.vars[plates] == 0 then
      if is_open_and_empty(gate) then game.set(gate.x, gate.y, gate.glyph, gate.phase) end
    elseif game.get(gate.x, gate.y, gate.phase) == gate.glyph then
      game.set(gate.x, gate.y, gate.ground, gate.phase)
    end
  end
end

function turn(cell)
  press(cell, game.player.x == cell.x and game.player.y == cell.y and 1 or 0)
end

function covered(cell)
  press(cell, 1)
end

function leave(cell)
  press(cell, 0)
end
