-- Stands in for the example's main.lua: loads it, and then clicks and types as a player would.
require("fail")
require("example")
local views = {}
for _, name in ipairs({ "board_view", "map_view" }) do
  local View = require(name)
  local new = View.new
  function View.new(...)
    views[name] = new(...)
    return views[name]
  end
end

local function play(move)
  local board = views.board_view
  love.mousepressed(board:centre(board.game:place_of(move.a)))
  love.mousepressed(board:centre(board.game:place_of(move.b)))
end

local function report()
  local shown, draw_text = {}, love.graphics.print
  function love.graphics.print(text, ...)
    shown[#shown + 1] = text
    draw_text(text, ...)
  end
  love.update(1)
  love.draw()
  love.graphics.print = draw_text
  print(table.concat(shown, "; ", 1, 3))
end

local function play_into_a_dead_end()
  repeat
    love.keypressed("n")
    local game = views.board_view.game
    while game:status() == "playing" do play(game:moves()[1]) end
  until game:status() == "stuck"
end

local function follow_hints()
  while views.board_view.game:status() == "playing" do
    love.keypressed("h")
    local marked = views.board_view.marked
    play({ a = next(marked), b = next(marked, (next(marked))) })
  end
end

function love.run()
  love.load({ "example" })
  love.keypressed("h")
  report()
  play_into_a_dead_end()
  report()
  love.keypressed("u")
  report()
  love.keypressed("r")
  follow_hints()
  local map = views.map_view
  while not map.run:finished() do love.mousepressed(map:place_of(map.run:choices()[1])) end
  report()
  return function() return 0 end
end
