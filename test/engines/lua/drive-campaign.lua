-- Stands in for the example's main.lua, and plays its campaign against the clock.
require("fail")
require("example")
local CampaignView, view = require("campaign_view"), nil
local new = CampaignView.new
function CampaignView.new(...)
  view = new(...)
  return view
end

local function report()
  local shown, draw_text = {}, love.graphics.print
  function love.graphics.print(text) shown[#shown + 1] = text end
  love.draw()
  love.graphics.print = draw_text
  print(table.concat(shown, "; ", 1, 3))
end

local function clear_after(seconds)
  local board = view.board
  love.update(seconds)
  for _, move in ipairs(view.level.solution) do
    love.mousepressed(board:centre(board.game:place_of(move.a)))
    love.mousepressed(board:centre(board.game:place_of(move.b)))
  end
  love.update(0)
end

function love.run()
  love.load({ "example" })
  love.keypressed("c")
  for _, seconds in ipairs({ 60, 45, 30, 10 }) do
    love.update(seconds)
    if not view.outcome then clear_after(0) end
    report()
    love.mousepressed(0, 0)
  end
  while view.number < #view.levels do
    love.draw()
    clear_after(1)
    assert(view.outcome == "won", "level " .. view.number .. " was not cleared")
    love.mousepressed(0, 0)
  end
  clear_after(view.level.data.stars.two)
  report()
  return function() return 0 end
end
