-- Draws a game, and turns clicks into its moves.
local BoardView = {}
BoardView.__index = BoardView

local CELL = 60
local NEWS = { playing = "link two tiles", won = "cleared", stuck = "a dead end: undo or rescue" }
local HINT_NEWS = {
  solvable = "this move is safe",
  unsolvable = "a dead end lies ahead: undo or rescue",
  undecided = "this move looks best; ask again to think on",
}

function BoardView.new(game, left, top)
  local view = setmetatable({ game = game, left = left, top = top }, BoardView)
  view:show({ path = {}, slides = {}, status = game:status() })
  return view
end

-- Starts to animate what a move, an undo, a rescue or a reshuffle changed, if it was made.
function BoardView:show(change)
  if not change then return end
  self.news, self.marked = NEWS[change.status], {}
  self.path, self.came_from, self.progress = change.path, {}, 0
  for _, slide in ipairs(change.slides) do self.came_from[slide.tile] = slide.from end
end

function BoardView:hint()
  if self.game:status() ~= "playing" then return end
  local hint = self.game:hint()
  self.news, self.marked = HINT_NEWS[hint.verdict], { [hint.move.a] = true, [hint.move.b] = true }
end

function BoardView:click(x, y)
  local cell = self.game:cell_at(math.ceil((y - self.top) / CELL), math.ceil((x - self.left) / CELL))
  local change = cell and self.selected and self.game:play(self.selected, cell)
  self:show(change)
  self.selected = not change and cell ~= self.selected and cell or nil
end

function BoardView:update(seconds)
  self.progress = math.min(1, self.progress + seconds * 3)
end

function BoardView:centre(row, col)
  return self.left + (col - 0.5) * CELL, self.top + (row - 0.5) * CELL
end

function BoardView:draw_tile(tile)
  local to_x, to_y = self:centre(self.game:place_of(tile.cell))
  local from_x, from_y = self:centre(self.game:place_of(self.came_from[tile.id] or tile.cell))
  local x, y = from_x + (to_x - from_x) * self.progress, from_y + (to_y - from_y) * self.progress
  local half = tile.cell == self.selected and 22 or 27
  local function tint(phase) return 0.78 + 0.22 * math.sin(tile.kind * 2.4 + phase) end
  if self.marked[tile.cell] then
    love.graphics.setColor(1, 0.3, 0.2)
    love.graphics.rectangle("fill", x - 31, y - 31, 62, 62, 10)
    half = 24
  end
  love.graphics.setColor(tint(0), tint(2), tint(4))
  love.graphics.rectangle("fill", x - half, y - half, 2 * half, 2 * half, 8)
  love.graphics.setColor(0, 0, 0)
  love.graphics.printf(string.char(64 + tile.kind), math.floor(x) - 30, math.floor(y) - 9, 60, "center")
end

function BoardView:draw()
  for _, tile in ipairs(self.game:tiles()) do self:draw_tile(tile) end
  love.graphics.setColor(1, 0.8, 0.2, 1 - self.progress)
  for i = 2, #self.path do
    local x, y = self:centre(self.path[i - 1].row, self.path[i - 1].col)
    love.graphics.line(x, y, self:centre(self.path[i].row, self.path[i].col))
  end
end

return BoardView
