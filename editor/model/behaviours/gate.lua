-- Gate: it stops the player. A switch or a pressure plate opens it by taking it off the grid.

function bump()
  return false
end
