-- Switch: walking into it opens its gates, or closes them again.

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

function bump(cell)
  for _, gate in ipairs(gates_from(cell.fields.gate)) do
    if game.get(gate.x, gate.y, gate.phase) == gate.glyph then
      game.set(gate.x, gate.y, gate.ground, gate.phase)
    elseif is_open_and_empty(gate) then
      game.set(gate.x, gate.y, gate.glyph, gate.phase)
    end
  end
  if cell.fields.becomes ~= "" then
    game.set(cell.x, cell.y, cell.fields.becomes)
  end
  return false
end
