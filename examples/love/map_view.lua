-- Draws a run, and turns clicks into its visits.
local MapView = {}
MapView.__index = MapView

local ROOM_COLORS = {
  elite = { 0.72, 0.2, 0.25 }, rest = { 0.88, 0.46, 0.17 }, shop = { 0.18, 0.56, 0.36 },
  event = { 0.25, 0.5, 0.77 }, treasure = { 0.75, 0.6, 0.15 }, boss = { 0.45, 0.2, 0.6 },
}

function MapView.new(run, left, top)
  return setmetatable({ run = run, left = left, top = top }, MapView)
end

function MapView:place_of(node)
  return self.left + node.x, self.top + node.y
end

function MapView:click(x, y)
  for _, node in ipairs(self.run:choices()) do
    local node_x, node_y = self:place_of(node)
    if (node_x - x) ^ 2 + (node_y - y) ^ 2 < 20 ^ 2 then self.run:visit(node.id) end
  end
end

function MapView:draw()
  local run = self.run
  love.graphics.setColor(1, 1, 1, 0.3)
  for _, node in ipairs(run.nodes) do
    local x, y = self:place_of(node)
    for _, id in ipairs(node.next) do love.graphics.line(x, y, self:place_of(run.nodes[id])) end
  end
  for _, node in ipairs(run.nodes) do
    local x, y = self:place_of(node)
    love.graphics.setColor(ROOM_COLORS[node.room] or { 0.36, 0.42, 0.5 })
    love.graphics.circle("fill", x, y, node == run.current and 22 or 16)
    love.graphics.setColor(1, 1, 1)
    love.graphics.printf(node.room:sub(1, 2), math.floor(x) - 30, math.floor(y) - 9, 60, "center")
  end
  for _, node in ipairs(run:choices()) do
    local x, y = self:place_of(node)
    love.graphics.circle("line", x, y, 20)
  end
end

return MapView
