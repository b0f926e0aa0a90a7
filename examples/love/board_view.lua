-- Draws a game, and turns clicks into its moves.
local pathloom = require("pathloom")

local BoardView = {}
BoardView.__index = BoardView

local NEWS = { playing = "link two tiles", won = "cleared", stuck = "a dead end: undo or rescue" }
local HINT_NEWS = {
  solvable = "this move is safe",
  unsolvable = "a dead end lies ahead: undo or rescue",
  undecided = "this move looks best; ask again to think on",
}

function BoardView.new(game, left, top, cell)
  local view = setmetatable({ game = game, start = game:board(), left = left, top = top, cell = cell }, BoardView)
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

function BoardView:press(key)
  if key == "h" then self:hint() end
  if key == "u" then self:show(self.game:undo()) end
  if key == "r" then self:show(self.game:rescue()) end
  if key == "s" then self:show(self.game:reshuffle()) end
end

function BoardView:click(x, y)
  local cell = self.game:cell_at(math.ceil((y - self.top) / self.cell), math.ceil((x - self.left) / self.cell))
  local change = cell and self.selected and self.game:play(self.selected, cell)
  self:show(change)
  self.selected = not change and cell ~= self.selected and cell or nil
end

function BoardView:update(seconds)
  self.progress = math.min(1, self.progress + seconds * 3)
end

function BoardView:centre(row, col)
  return self.left + (col - 0.5) * self.cell, self.top + (row - 0.5) * self.cell
end

local function square(mode, x, y, half)
  love.graphics.rectangle(mode, x - half, y - half, 2 * half, 2 * half, half / 4)
end

local function use_colour_of(kind)
  local function tint(phase) return 0.78 + 0.22 * math.sin(kind * 2.4 + phase) end
  love.graphics.setColor(tint(0), tint(2), tint(4))
end

function BoardView:label_of(kind)
  if self.start.names then return self.start.names[kind] end
  return kind <= 26 and string.char(64 + kind) or tostring(kind - 26)
end

function BoardView:draw_tile(tile)
  local to_x, to_y = self:centre(self.game:place_of(tile.cell))
  local from_x, from_y = self:centre(self.game:place_of(self.came_from[tile.id] or tile.cell))
  local x, y = from_x + (to_x - from_x) * self.progress, from_y + (to_y - from_y) * self.progress
  local half = self.cell * (tile.cell == self.selected and 0.37 or 0.45)
  if self.marked[tile.cell] then
    love.graphics.setColor(1, 0.3, 0.2)
    square("fill", x, y, self.cell * 0.52)
    half = self.cell * 0.4
  end
  if tile.under then
    love.graphics.setColor(0.75, 0.5, 0.25)
    square("fill", x + 3, y + 3, half - 3)
    x, y, half = x - 3, y - 3, half - 3
  end
  use_colour_of(tile.kind)
  square("fill", x, y, half)
  love.graphics.setColor(0, 0, 0)
  love.graphics.printf(self:label_of(tile.kind), math.floor(x) - 30, math.floor(y) - 9, 60, "center")
  if tile.frozen then
    love.graphics.setColor(0.2, 0.5, 0.9, 0.6)
    square("fill", x, y, half)
    love.graphics.setColor(1, 1, 1)
    square("line", x, y, half - 1)
  end
end

function BoardView:draw()
  love.graphics.setColor(0.35, 0.37, 0.4)
  for cell, content in ipairs(self.start.cells) do
    local x, y = self:centre(self.game:place_of(cell))
    if content == pathloom.WALL then love.graphics.circle("fill", x, y, self.cell * 0.45) end
  end
  for _, tile in ipairs(self.game:tiles()) do self:draw_tile(tile) end
  love.graphics.setColor(1, 0.8, 0.2, 1 - self.progress)
  for i = 2, #self.path do
    local x, y = self:centre(self.path[i - 1].row, self.path[i - 1].col)
    love.graphics.line(x, y, self:centre(self.path[i].row, self.path[i].col))
  end
end

return BoardView
