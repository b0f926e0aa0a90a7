--- Plays Pathloom's boards and maps in Lua 5.1 and LuaJIT. MIT licence.
--
--     local pathloom = require("pathloom")
--     local game = pathloom.new_game(require("board")) -- pathloom board --out board.lua
--     local run = pathloom.new_run(require("map"))     -- pathloom map --out map.lua
--
-- Cells, rows, columns of a board and node ids count from 1; floors count from 0.
-- A malformed level raises an error. A refused action returns nil and a reason, and changes
-- nothing. Read the fields of a game or a run freely, but change them only through its methods.
local pathloom = { EMPTY = 0, WALL = -1, HOLE = -2 }

local EMPTY, HOLE = pathloom.EMPTY, pathloom.HOLE
local MAX_SIDE, MAX_KIND = 100, 2147483647

-- Checking levels ---------------------------------------------------------------------------------

local function is_whole(value, min, max)
  return type(value) == "number" and value % 1 == 0 and value >= min and value <= max
end

local function must_be(name, expected, value)
  local shown = type(value) == "string" and '"' .. value .. '"' or tostring(value)
  return ("%s must be %s, got %s"):format(name, expected, shown)
end

local function header_problem(level, format)
  if type(level) ~= "table" then return must_be("the level", "a table", level) end
  if (level.format or format) ~= format then return must_be("format", format, level.format) end
  if (level.version or 1) ~= 1 then
    return must_be("version", "1", level.version) .. ": update pathloom.lua"
  end
end

-- Gravity -----------------------------------------------------------------------------------------

-- A packing names the side that tiles slide to, or one side for each half of the board.
local SPLIT_VERTICAL = { "up", "down", halves = "row" }
local SPLIT_HORIZONTAL = { "left", "right", halves = "col" }
local MERGE_VERTICAL = { "down", "up", halves = "row" }
local MERGE_HORIZONTAL = { "right", "left", halves = "col" }

-- The packings that follow every move, in order.
local GRAVITIES = {
  none = {},
  down = { { "down" } },
  up = { { "up" } },
  left = { { "left" } },
  right = { { "right" } },
  ["split-vertical"] = { SPLIT_VERTICAL },
  ["split-horizontal"] = { SPLIT_HORIZONTAL },
  ["merge-vertical"] = { MERGE_VERTICAL },
  ["merge-horizontal"] = { MERGE_HORIZONTAL },
  ["shear-horizontal"] = { { "left", "right", halves = "row" } },
  ["shear-vertical"] = { { "down", "up", halves = "col" } },
  split = { SPLIT_VERTICAL, SPLIT_HORIZONTAL },
  merge = { MERGE_VERTICAL, MERGE_HORIZONTAL },
}

local STEPS = { up = { -1, 0 }, down = { 1, 0 }, left = { 0, -1 }, right = { 0, 1 } }

-- Where a packing sends the tile at a place, or nil where no tile can be.
local function side_at(game, packing, row, col)
  local cell = game:cell_at(row, col)
  if not cell or game.cells[cell] < EMPTY then return nil end
  local in_second_half = packing.halves == "row" and row > game.rows / 2
    or packing.halves == "col" and col > game.cols / 2
  return packing[in_second_half and 2 or 1]
end

-- The runs of cells that pack together, each listed from the end where its tiles gather.
local function cut_into_stretches(game)
  local stretches = {}
  for _, packing in ipairs(GRAVITIES[game.gravity]) do
    for cell = 1, #game.cells do
      local row, col = game:place_of(cell)
      local side = side_at(game, packing, row, col)
      local step = STEPS[side]
      if side and side_at(game, packing, row + step[1], col + step[2]) ~= side then
        local stretch = {}
        while side_at(game, packing, row, col) == side do
          stretch[#stretch + 1] = game:cell_at(row, col)
          row, col = row - step[1], col - step[2]
        end
        stretches[#stretches + 1] = stretch
      end
    end
  end
  return stretches
end

local function put(game, cell, tile)
  game._tile_at[cell] = tile
  game.cells[cell] = tile and tile.kind or EMPTY
end

-- Tells the tiles where they now are, and lists those that have moved.
local function collect_slides(game)
  local slides = {}
  for cell = 1, #game.cells do
    local tile = game._tile_at[cell]
    if tile and tile.cell ~= cell then
      slides[#slides + 1] = { tile = tile.id, from = tile.cell, to = cell }
      tile.cell = cell
    end
  end
  return slides
end

local function remove_pair(game, a, b)
  put(game, a, nil)
  put(game, b, nil)
  for _, stretch in ipairs(game._stretches) do
    local packed = 0
    for _, cell in ipairs(stretch) do
      local tile = game._tile_at[cell]
      if tile then
        packed = packed + 1
        put(game, cell, nil)
        put(game, stretch[packed], tile)
      end
    end
  end
  return collect_slides(game)
end

-- Paths -------------------------------------------------------------------------------------------

-- A path of at most two turns leaves one tile along its row, follows some column (its lane), and
-- reaches the other tile along that one's row; or does the same with rows and columns exchanged.

local function is_open(value)
  return value == EMPTY or value == HOLE
end

-- The first and last lanes that a path can reach from `cell`, which lies in lane `own`.
local function reach(game, cell, own, stride, count)
  local cells, origin = game.cells, cell - own * stride
  local first, last = own, own
  while first > 1 and is_open(cells[origin + (first - 1) * stride]) do first = first - 1 end
  while last < count and is_open(cells[origin + (last + 1) * stride]) do last = last + 1 end
  if game.border and first == 1 then first = 0 end
  if game.border and last == count then last = count + 1 end
  return first, last
end

-- The columns that a path between two tiles can follow, or else the rows.
local function open_lanes(game, a, b, by_column)
  local line_a, lane_a = game:place_of(a)
  local line_b, lane_b = game:place_of(b)
  local stride, line_stride, count = 1, game.cols, game.cols
  if not by_column then
    line_a, lane_a, line_b, lane_b = lane_a, line_a, lane_b, line_b
    stride, line_stride, count = game.cols, 1, game.rows
  end
  local lanes = {}
  if line_a == line_b then return lanes end
  local first_a, last_a = reach(game, a, lane_a, stride, count)
  local first_b, last_b = reach(game, b, lane_b, stride, count)
  for lane = math.max(first_a, first_b), math.min(last_a, last_b) do
    local line, goal = math.min(line_a, line_b) + 1, math.max(line_a, line_b)
    if lane < 1 or lane > count then line = goal end
    local origin = 1 + (lane - 1) * stride - line_stride
    while line < goal and is_open(game.cells[origin + line * line_stride]) do line = line + 1 end
    if line == goal then lanes[#lanes + 1] = lane end
  end
  return lanes
end

local function is_linked(game, a, b)
  return #open_lanes(game, a, b, true) > 0 or #open_lanes(game, a, b, false) > 0
end

-- Fewest turns, then shortest. Among equals, a column lane, and then the one nearest the top left.
local function simplest_path(game, a, b)
  local from, to, best, best_detour = {}, {}, nil, nil
  from.row, from.col = game:place_of(a)
  to.row, to.col = game:place_of(b)
  for _, axis in ipairs({ "col", "row" }) do
    for _, lane in ipairs(open_lanes(game, a, b, axis == "col")) do
      local path = { from }
      for _, tip in ipairs({ from, to }) do
        local corner = { row = tip.row, col = tip.col }
        corner[axis] = lane
        if lane ~= tip[axis] then path[#path + 1] = corner end
      end
      path[#path + 1] = to
      local detour = math.max(0, lane - math.max(from[axis], to[axis]))
        + math.max(0, math.min(from[axis], to[axis]) - lane)
      if not best or #path < #best or (#path == #best and detour < best_detour) then
        best, best_detour = path, detour
      end
    end
  end
  return best
end

-- Up to `limit` pairs of `tiles` that a path joins, in their order, as moves.
local function linked_pairs(game, tiles, limit, any_kind)
  local next_alike, first_of = {}, {}
  for i = #tiles, 1, -1 do
    local group = any_kind or tiles[i].kind
    next_alike[i], first_of[group] = first_of[group], i
  end
  local moves = {}
  for i, tile in ipairs(tiles) do
    local j = next_alike[i]
    while j do
      if is_linked(game, tile.cell, tiles[j].cell) then
        moves[#moves + 1] = { a = tile.cell, b = tiles[j].cell }
        if #moves == limit then return moves end
      end
      j = next_alike[j]
    end
  end
  return moves
end

-- Boards ------------------------------------------------------------------------------------------

--- A board in play. It has `rows`, `cols`, `gravity`, `border` and `cells`, as they now stand.
-- `solution` lists moves that clear it from here: the level's own until the player leaves them,
-- then nil, and new ones after a reshuffle.
local Game = {}
Game.__index = Game

local function board_problem(level)
  for _, side in ipairs({ "rows", "cols" }) do
    if not is_whole(level[side], 1, MAX_SIDE) then
      return must_be(side, "a whole number from 1 to " .. MAX_SIDE, level[side])
    end
  end
  if level.gravity ~= nil and not GRAVITIES[level.gravity] then
    return must_be("gravity", "a mode such as none, down or merge", level.gravity)
  end
  if level.border ~= nil and type(level.border) ~= "boolean" then
    return must_be("border", "true or false", level.border)
  end
  local size = level.rows * level.cols
  if type(level.cells) ~= "table" or #level.cells ~= size then
    return ("cells must list %d values, one for every cell, row by row"):format(size)
  end
  for cell = 1, size do
    if not is_whole(level.cells[cell], HOLE, MAX_KIND) then
      return must_be("cells[" .. cell .. "]", "0, -1, -2 or a kind from 1 up", level.cells[cell])
    end
  end
  if level.solution == nil then return nil end
  if type(level.solution) ~= "table" then return must_be("solution", "a list", level.solution) end
  for i, move in ipairs(level.solution) do
    if type(move) ~= "table" or not is_whole(move.a, 1, size) or not is_whole(move.b, 1, size) then
      return ("solution[%d] must name cells a and b from 1 to %d"):format(i, size)
    end
  end
end

-- An unchecked game on a copy of the board.
local function set_up(level)
  local game = setmetatable({ cells = {}, _tile_at = {}, _random = 1 }, Game)
  game.rows, game.cols = level.rows, level.cols
  game.gravity, game.border = level.gravity or "none", level.border ~= false
  for cell, kind in ipairs(level.cells) do
    game.cells[cell] = kind
    if kind > EMPTY then game._tile_at[cell] = { id = cell, kind = kind, cell = cell } end
  end
  game._stretches = level._stretches or cut_into_stretches(game)
  return game
end

--- Starts a game on a board, which needs only `rows`, `cols` and `cells`, and is not changed.
function pathloom.new_game(level)
  local problem = header_problem(level, "pathloom-board") or board_problem(level)
  if problem then error("pathloom: " .. problem, 2) end
  local game = set_up(level)
  if level.solution then
    game.solution = {}
    for i, move in ipairs(level.solution) do game.solution[i] = { a = move.a, b = move.b } end
    -- Catches a level read from JSON, whose cells count from 0.
    local first = game.solution[1]
    if first and not game:find_path(first.a, first.b) then
      error("pathloom: solution[1] is not a legal move: export the board as lua again", 2)
    end
  end
  return game
end

--- The cell at a row and column, or nil off the board.
function Game:cell_at(row, col)
  if row < 1 or row > self.rows or col < 1 or col > self.cols then return nil end
  return (row - 1) * self.cols + col
end

--- The row and column of a cell.
function Game:place_of(cell)
  return math.floor((cell - 1) / self.cols) + 1, (cell - 1) % self.cols + 1
end

--- The tiles on the board, each `{ id, kind, cell }`. A tile's id is the cell where it began.
function Game:tiles()
  local tiles = {}
  for cell = 1, #self.cells do tiles[#tiles + 1] = self._tile_at[cell] end
  return tiles
end

--- The corners `{ row, col }` of the path that would remove two tiles, both ends included. Row or
-- column 0, and one past the last, are the border. If the move is illegal, returns nil and one of
-- "off-board", "same-cell", "no-tile", "different-kinds" and "no-path".
function Game:find_path(a, b)
  local cells = self.cells
  if not is_whole(a, 1, #cells) or not is_whole(b, 1, #cells) then return nil, "off-board" end
  if a == b then return nil, "same-cell" end
  if cells[a] <= EMPTY or cells[b] <= EMPTY then return nil, "no-tile" end
  if cells[a] ~= cells[b] then return nil, "different-kinds" end
  local path = simplest_path(self, a, b)
  if not path then return nil, "no-path" end
  return path
end

--- Every legal move `{ a, b }`, with `a` below `b`, sorted by `a` and then by `b`.
function Game:moves()
  return linked_pairs(self, self:tiles())
end

--- "playing", "won", or "stuck" when tiles are left and no move is legal.
function Game:status()
  local tiles = self:tiles()
  if #tiles == 0 then return "won" end
  return #linked_pairs(self, tiles, 1) > 0 and "playing" or "stuck"
end

--- Removes two tiles and lets the rest fall. Returns `{ path, removed, slides, status }`, in which
-- the slides `{ tile, from, to }` all happen together; or nil and a reason, as `find_path` does.
function Game:play(a, b)
  local path, reason = self:find_path(a, b)
  if not path then return nil, reason end
  local planned = self.solution and table.remove(self.solution, 1) or {}
  if not (planned.a == a and planned.b == b or planned.a == b and planned.b == a) then
    self.solution = nil
  end
  local removed = { self._tile_at[a], self._tile_at[b] }
  local slides = remove_pair(self, a, b)
  return { path = path, removed = removed, slides = slides, status = self:status() }
end

-- Reshuffling -------------------------------------------------------------------------------------

local DEALS, FAIR_DEALS = 40, 4

-- Each game has its own stream (Park and Miller's), so that a replay repeats its reshuffles.
local function shuffle(game, list)
  for i = #list, 2, -1 do
    game._random = game._random * 48271 % 2147483647
    local j = game._random % i + 1
    list[i], list[j] = list[j], list[i]
  end
  return list
end

-- Plays `tiles` off a trial board, taking them from the front of the list where it can, and leaves
-- in the list those that walls strand. When it finds no legal move (or, unless `fair`, without
-- looking), it makes one by swapping the kinds of two tiles that are still there. Kinds do not
-- affect paths or gravity, so the moves already played would be as legal had it been dealt that way.
local function play_and_repair(trial, tiles, fair)
  local solution = {}
  while #tiles > 0 do
    local move = fair and linked_pairs(trial, tiles, 1)[1] or linked_pairs(trial, tiles, 1, true)[1]
    if not move then return nil end
    local a, b = trial._tile_at[move.a], trial._tile_at[move.b]
    for i = #tiles, 1, -1 do
      local tile = tiles[i]
      if tile == a or tile == b then
        table.remove(tiles, i)
      elseif tile.kind == a.kind and b.kind ~= a.kind then
        tile.kind, b.kind = b.kind, tile.kind
      end
    end
    remove_pair(trial, move.a, move.b)
    solution[#solution + 1] = move
  end
  return solution
end

-- Returns a kind for each occupied cell and the moves that then clear the board, or nil.
local function find_deal(game)
  local stranded = {}
  for deal = 1, DEALS do
    local trial, kinds = set_up(game), {}
    local dealt = trial:tiles()
    for i, tile in ipairs(shuffle(game, trial:tiles())) do kinds[i] = tile.kind end
    for i, tile in ipairs(dealt) do tile.kind = kinds[i] end
    -- Cells that were stranded before go first, while they still have partners in reach.
    local queue = {}
    for _, tile in ipairs(shuffle(game, trial:tiles())) do
      table.insert(queue, stranded[tile.id] and 1 or #queue + 1, tile)
    end
    local solution = play_and_repair(trial, queue, deal <= FAIR_DEALS)
    if solution then return dealt, solution end
    for _, tile in ipairs(queue) do stranded[tile.id] = true end
  end
end

--- Deals the tiles again over the same cells, so that the board can be won to the end, and sets
-- `solution`. Returns what `play` does, with no path; or nil and "impossible" when a kind has an
-- odd count, or "gave-up" when no deal was found, which only walls can cause.
function Game:reshuffle()
  local tiles_of = {}
  for _, tile in ipairs(self:tiles()) do
    tiles_of[tile.kind] = tiles_of[tile.kind] or {}
    table.insert(tiles_of[tile.kind], tile)
  end
  for _, tiles in pairs(tiles_of) do
    if #tiles % 2 == 1 then return nil, "impossible" end
  end
  local dealt, solution = find_deal(self)
  if not dealt then return nil, "gave-up" end
  for _, place in ipairs(dealt) do put(self, place.id, table.remove(tiles_of[place.kind])) end
  self.solution = solution
  return { path = {}, removed = {}, slides = collect_slides(self), status = self:status() }
end

-- Maps --------------------------------------------------------------------------------------------

--- One player's way up a map. It has the map's `nodes`, the nodes `visited` so far, and the
-- `current` one, which is nil before the first visit.
local Run = {}
Run.__index = Run

local function map_problem(level)
  local nodes = level.nodes
  if type(nodes) ~= "table" or #nodes == 0 then return "nodes must list at least one node" end
  for id, node in ipairs(nodes) do
    local name = "nodes[" .. id .. "]"
    if type(node) ~= "table" then return must_be(name, "a table", node) end
    if node.id ~= id then
      return must_be(name .. ".id", id, node.id) .. ": export the map as lua again"
    end
    if not is_whole(node.floor, 0, #nodes) then
      return must_be(name .. ".floor", "a whole number from 0 up", node.floor)
    end
    if type(node.next) ~= "table" then return must_be(name .. ".next", "a list", node.next) end
    for _, to in ipairs(node.next) do
      if not is_whole(to, id + 1, #nodes) then
        return must_be(name .. ".next", "ids of later nodes", to)
      end
    end
  end
end

--- Starts a run below floor 0 of a map, which is not changed.
function pathloom.new_run(level)
  local problem = header_problem(level, "pathloom-map") or map_problem(level)
  if problem then error("pathloom: " .. problem, 2) end
  return setmetatable({ nodes = level.nodes, visited = {} }, Run)
end

--- The nodes that may be visited next: at first those of floor 0, and none when the run is over.
function Run:choices()
  local choices = {}
  if self.current then
    for i, id in ipairs(self.current.next) do choices[i] = self.nodes[id] end
  else
    for _, node in ipairs(self.nodes) do
      if node.floor == 0 then choices[#choices + 1] = node end
    end
  end
  return choices
end

--- Moves to one of the choices and returns it; or nil and "unknown-node", "finished" or
-- "not-linked".
function Run:visit(id)
  if not is_whole(id, 1, #self.nodes) then return nil, "unknown-node" end
  local choices = self:choices()
  for _, node in ipairs(choices) do
    if node.id == id then
      self.current = node
      table.insert(self.visited, node)
      return node
    end
  end
  return nil, #choices == 0 and "finished" or "not-linked"
end

--- Every node that can still be visited, in order of id.
function Run:reachable()
  local reachable, ahead = {}, {}
  for _, node in ipairs(self:choices()) do ahead[node.id] = true end
  -- Links lead to higher ids, so one pass in order finds them all.
  for id, node in ipairs(self.nodes) do
    if ahead[id] then
      reachable[#reachable + 1] = node
      for _, to in ipairs(node.next) do ahead[to] = true end
    end
  end
  return reachable
end

--- Takes back the last visit. Returns false if there was none.
function Run:undo()
  local undone = table.remove(self.visited)
  self.current = self.visited[#self.visited]
  return undone ~= nil
end

return pathloom
