-- A board on the left and a map on the right, both generated from the day's date.
-- C turns to a whole game, which is played from a pack.
if not love.filesystem.getInfo("pathloom.lua") then
  error("Copy the runtime into this folder first: npx pathloom runtime lua --out .")
end
local pathloom = require("pathloom")
local BoardView, MapView = require("board_view"), require("map_view")
local CampaignView = require("campaign_view")

local BOARD = { rows = 6, cols = 8, kinds = 20, gravity = "down" }
local MAP = {
  preset = "lively",
  floors = 7,
  width = { 3, 4 },
  layout = { floorSpacing = 60, jitterAlong = 8, jitterAcross = 4 },
}
local KEYS = "H hint     U undo     R rescue     S shuffle     N next seed     C campaign"
local NO_PACK = "Build the pack in this folder: npx pathloom pack ../campaigns/phone.yaml --out levels.lua"

local first_seed, round = nil, 0
local seed, board, map
local campaign, in_campaign, footer = nil, false, KEYS

local function deal()
  seed = round == 0 and first_seed or first_seed .. "/" .. round
  BOARD.seed, MAP.seed = seed, seed
  board = BoardView.new(pathloom.new_game(assert(pathloom.generate_board(BOARD))), 50, 150, 60)
  map = MapView.new(pathloom.new_run(assert(pathloom.generate_map(MAP))), 610, 70)
end

local function turn_campaign()
  if love.filesystem.getInfo("levels.lua") then
    campaign, in_campaign = campaign or CampaignView.new(require("levels")), not in_campaign
  else
    footer = KEYS .. "\n" .. NO_PACK
  end
end

-- `love . SEED` plays another seed.
function love.load(args)
  love.graphics.setNewFont(15)
  first_seed = args[1] or os.date("%Y-%m-%d")
  deal()
end

function love.mousepressed(x, y)
  if in_campaign then return campaign:click(x, y) end
  board:click(x, y)
  map:click(x, y)
end

function love.keypressed(key)
  if key == "c" then return turn_campaign() end
  if in_campaign then return campaign:press(key) end
  board:press(key)
  if key == "n" then
    round = round + 1
    deal()
  end
end

function love.update(seconds)
  if in_campaign then return campaign:update(seconds) end
  board:update(seconds)
end

function love.draw()
  love.graphics.clear(0.08, 0.22, 0.27)
  love.graphics.setLineWidth(3)
  if in_campaign then return campaign:draw() end
  board:draw()
  map:draw()
  love.graphics.setColor(1, 1, 1)
  love.graphics.print("Seed: " .. seed, 50, 30)
  love.graphics.print("Board: " .. board.news, 50, 60)
  love.graphics.print("Room: " .. (map.run.current and map.run.current.room or "none yet"), 640, 30)
  love.graphics.print(footer, 50, 580)
end
