-- Sign: walking into it shows its text.

function bump(cell)
  game.say(cell.fields.text)
  return false
end
