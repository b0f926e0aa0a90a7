-- A board on the left and a map on the right. Both were exported by the pathloom command.
local pathloom = require("pathloom")
local board, map = require("board"), require("map")

local CELL, BOARD_LEFT, BOARD_TOP, MAP_LEFT = 60, 50, 120, 590
local ROOM_COLORS = {
  elite = { 0.72, 0.2, 0.25 }, rest = { 0.88, 0.46, 0.17 }, shop = { 0.18, 0.56, 0.36 },
  event = { 0.25, 0.5, 0.77 }, treasure = { 0.75, 0.6, 0.15 }, boss = { 0.45, 0.2, 0.6 },
}

local game, run = pathloom.new_game(board), pathloom.new_run(map)
local selected, status = nil, game:status()
-- The last move's path, and the cell that each sliding tile left, while `progress` runs to 1.
local path, came_from, progress = {}, {}, 1

local function centre(row, col)
  return BOARD_LEFT + (col - 0.5) * CELL, BOARD_TOP + (row - 0.5) * CELL
end

local function animate(change)
  path, came_from, progress, status = change.path, {}, 0, change.status
  for _, slide in ipairs(change.slides) do came_from[slide.tile] = slide.from end
end

function love.mousepressed(x, y)
  local cell = game:cell_at(math.ceil((y - BOARD_TOP) / CELL), math.ceil((x - BOARD_LEFT) / CELL))
  local change = cell and selected and game:play(selected, cell)
  if change then animate(change) end
  selected = not change and cell ~= selected and cell or nil
  for _, node in ipairs(run:choices()) do
    if (MAP_LEFT + node.x - x) ^ 2 + (node.y - y) ^ 2 < 20 ^ 2 then run:visit(node.id) end
  end
end

function love.keypressed(key)
  local change = key == "r" and game:reshuffle()
  if change then animate(change) end
end

function love.update(seconds)
  progress = math.min(1, progress + seconds * 3)
end

local function label(text, x, y)
  love.graphics.printf(text, math.floor(x) - 50, math.floor(y) - 7, 100, "center")
end

local function draw_board()
  for _, tile in ipairs(game:tiles()) do
    local to_x, to_y = centre(game:place_of(tile.cell))
    local from_x, from_y = centre(game:place_of(came_from[tile.id] or tile.cell))
    local x, y = from_x + (to_x - from_x) * progress, from_y + (to_y - from_y) * progress
    local half = tile.cell == selected and 22 or 28
    local function tint(phase) return 0.78 + 0.22 * math.sin(tile.kind * 2.4 + phase) end
    love.graphics.setColor(tint(0), tint(2), tint(4))
    love.graphics.rectangle("fill", x - half, y - half, 2 * half, 2 * half, 8)
    love.graphics.setColor(0, 0, 0)
    label(string.char(64 + tile.kind), x, y)
  end
  love.graphics.setColor(1, 0.8, 0.2, 1 - progress)
  for i = 2, #path do
    local x, y = centre(path[i - 1].row, path[i - 1].col)
    love.graphics.line(x, y, centre(path[i].row, path[i].col))
  end
end

local function draw_map()
  love.graphics.setColor(1, 1, 1, 0.3)
  for _, node in ipairs(map.nodes) do
    for _, id in ipairs(node.next) do
      love.graphics.line(MAP_LEFT + node.x, node.y, MAP_LEFT + map.nodes[id].x, map.nodes[id].y)
    end
  end
  for _, node in ipairs(map.nodes) do
    love.graphics.setColor(ROOM_COLORS[node.room] or { 0.36, 0.42, 0.5 })
    love.graphics.circle("fill", MAP_LEFT + node.x, node.y, node == run.current and 20 or 14)
    love.graphics.setColor(1, 1, 1)
    label(node.room:sub(1, 2), MAP_LEFT + node.x, node.y)
  end
  for _, node in ipairs(run:choices()) do love.graphics.circle("line", MAP_LEFT + node.x, node.y, 19) end
end

function love.draw()
  love.graphics.clear(0.08, 0.22, 0.27)
  love.graphics.setLineWidth(3)
  draw_board()
  draw_map()
  local room = run.current and run.current.room or "none yet"
  love.graphics.print(("Board: %s (R reshuffles). Room: %s."):format(status, room), BOARD_LEFT, 30)
end
