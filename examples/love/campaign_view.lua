-- Plays a pack, level by level. The timer, the stars and the coins come from each level's data.
local pathloom = require("pathloom")
local BoardView = require("board_view")

local CampaignView = {}
CampaignView.__index = CampaignView

local KEYS = "H hint\nU undo\nR rescue\nN next level\nB back\nC leave"
local LEFT, BAR_WIDTH = 50, 300

function CampaignView.new(levels)
  local view = setmetatable({ levels = levels, coins = 0 }, CampaignView)
  view:open(1)
  return view
end

function CampaignView:open(number)
  self.number = (number - 1) % #self.levels + 1
  local level = self.levels[self.number]
  local cell = math.floor(math.min(72, 580 / level.rows, 520 / level.cols))
  local left, top = 700 - level.cols * cell / 2, 320 - level.rows * cell / 2
  self.board = BoardView.new(pathloom.new_game(level), left, top, cell)
  self.level, self.seconds, self.outcome = level, 0, nil
end

-- What finishing now would earn.
function CampaignView:stars()
  local data = self.level.data
  if self.seconds >= data.time then return 0 end
  return self.seconds <= data.stars.three and 3 or self.seconds <= data.stars.two and 2 or 1
end

function CampaignView:update(seconds)
  self.board:update(seconds)
  if self.outcome then return end
  local data = self.level.data
  if self.board.game:status() == "won" then
    self.outcome, self.coins = "won", self.coins + data.coins
    return
  end
  self.seconds = math.min(self.seconds + seconds, data.time)
  if self.seconds == data.time then self.outcome = "late" end
end

function CampaignView:click(x, y)
  if not self.outcome then return self.board:click(x, y) end
  self:open(self.outcome == "won" and self.number + 1 or self.number)
end

function CampaignView:press(key)
  if key == "n" then self:open(self.number + 1) end
  if key == "b" then self:open(self.number - 1) end
  if not self.outcome then self.board:press(key) end
end

local function draw_star(x, y, is_earned)
  local points = { x, y }
  for step = 0, 10 do
    local angle, radius = step * math.pi / 5, step % 2 == 0 and 24 or 10
    points[#points + 1] = x + radius * math.sin(angle)
    points[#points + 1] = y - radius * math.cos(angle)
  end
  love.graphics.setColor(1, 0.8, 0.2, is_earned and 1 or 0.15)
  love.graphics.polygon("fill", points)
end

-- The bar runs down, past a mark wherever a star is lost.
function CampaignView:draw_timer(top)
  local data = self.level.data
  local function width_at(seconds) return BAR_WIDTH * (1 - seconds / data.time) end
  love.graphics.setColor(1, 1, 1, 0.15)
  love.graphics.rectangle("fill", LEFT, top, BAR_WIDTH, 18)
  love.graphics.setColor(0.4, 0.85, 0.6)
  love.graphics.rectangle("fill", LEFT, top, width_at(self.seconds), 18)
  love.graphics.setColor(1, 0.8, 0.2)
  for _, seconds in pairs(data.stars) do
    love.graphics.rectangle("fill", LEFT + width_at(seconds) - 1, top - 4, 3, 26)
  end
end

function CampaignView:news()
  if self.outcome == "late" then return "out of time: click to try again" end
  if self.outcome == "won" then return "cleared, " .. self:stars() .. " of 3 stars: click to go on" end
  return self.board.news
end

function CampaignView:draw()
  local data = self.level.data
  self.board:draw()
  self:draw_timer(150)
  for star = 1, 3 do draw_star(LEFT + 60 * star - 36, 215, star <= self:stars()) end
  love.graphics.setColor(1, 1, 1)
  love.graphics.print(("Level %d of %d: %s"):format(self.number, #self.levels, self.level.stage), LEFT, 30)
  love.graphics.print("Board: " .. self:news(), LEFT, 60)
  love.graphics.print(("Time: %d     Coins: %d"):format(math.ceil(data.time - self.seconds), self.coins), LEFT, 120)
  love.graphics.print(data.tip or "", LEFT, 270)
  love.graphics.print(KEYS, LEFT, 490)
end

return CampaignView
