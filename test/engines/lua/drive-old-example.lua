-- Stands in for the example's main.lua: loads it, and then clicks as a player would.
require("example")
local board, map = require("board"), require("map")

local function click_cell(cell)
  local row, col = math.floor((cell - 1) / board.cols), (cell - 1) % board.cols
  love.mousepressed(50 + (col + 0.5) * 60, 120 + (row + 0.5) * 60)
end

local function frame()
  love.update(0.1)
  love.draw()
end

function love.run()
  local shown, draw_text = nil, love.graphics.print
  function love.graphics.print(text, ...)
    shown = text
    draw_text(text, ...)
  end
  frame()
  print(shown)
  for _, move in ipairs(board.solution) do
    click_cell(move.a)
    click_cell(move.b)
    frame()
  end
  local node = map.nodes[1]
  while node do
    love.mousepressed(590 + node.x, node.y)
    node = map.nodes[node.next[1]]
  end
  frame()
  print(shown)
  return function() return 0 end
end

function love.errorhandler(message)
  io.stderr:write(debug.traceback(message))
  os.exit(1)
end
