-- Ice: the player slides on in the direction that they came in.

function enter()
  game.slide(game.player.dx, game.mode == "platform" and 0 or game.player.dy)
end
