-- Walking into a brazier lights it. The last one opens the gates of its room.
function bump(cell)
  game.set(cell.x, cell.y, "f")
  game.vars.fires = game.vars.fires + 1
  local cold = #game.find(cell.glyph)
  if cold > 0 then
    game.say("It burns. " .. cold .. " more to light.")
  else
    game.say("All " .. game.vars.fires .. " are burning, and the gate sinks into the floor.")
    for _, gate in ipairs(game.find("G")) do
      game.set(gate.x, gate.y, ".")
    end
  end
  return false
end
