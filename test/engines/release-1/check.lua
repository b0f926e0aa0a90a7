-- Plays the cases in the current folder, and prints what happened as JSON, counting from 0.
local pathloom = require("pathloom")

local function json(value)
  if type(value) == "string" then return '"' .. value .. '"' end
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for i, item in ipairs(value) do parts[i] = json(item) end
  if #value > 0 or next(value) == nil then return "[" .. table.concat(parts, ",") .. "]" end
  for key, item in pairs(value) do parts[#parts + 1] = json(key) .. ":" .. json(item) end
  return "{" .. table.concat(parts, ",") .. "}"
end

local function each(list, convert)
  local converted = {}
  for i, item in ipairs(list) do converted[i] = convert(item) end
  return converted
end

local function same(value) return value end
local function id_of(item) return item.id - 1 end
local function from_zero(record)
  local lowered = {}
  for key, value in pairs(record) do lowered[key] = value - 1 end
  return lowered
end

local function play_board(level, taps)
  local game = pathloom.new_game(level)
  local steps = each(taps, function(tap)
    local step = { moves = each(game:moves(), from_zero) }
    local change, reason = game:play(tap[1] + 1, tap[2] + 1)
    step.reason, step.cells = reason, each(game.cells, same)
    if change then
      step.path, step.slides = each(change.path, from_zero), each(change.slides, from_zero)
      step.removed, step.status = each(change.removed, id_of), change.status
    end
    return step
  end)
  -- Reshuffles a half-played board, as well as the one that the game ended on.
  local halfway = pathloom.new_game(level)
  for i = 1, #taps / 2 do halfway:play(taps[i][1] + 1, taps[i][2] + 1) end
  local reshuffles = each({ halfway, game }, function(played)
    local before = each(played.cells, same)
    local change, reason = played:reshuffle()
    if not change then return { before = before, reason = reason } end
    local slides, solution = each(change.slides, from_zero), each(played.solution, from_zero)
    return { before = before, cells = played.cells, slides = slides, solution = solution }
  end)
  return { steps = steps, reshuffles = reshuffles }
end

local function walk_map(level, visits)
  local run = pathloom.new_run(level)
  return each(visits, function(id)
    local reason = id == -2 and tostring(run:undo()) or select(2, run:visit(id + 1)) or "ok"
    return { reason = reason, choices = each(run:choices(), id_of), reachable = each(run:reachable(), id_of) }
  end)
end

local actions, report = require("actions"), { boards = {}, maps = {} }
for i, taps in ipairs(actions.taps) do report.boards[i] = play_board(require("board-" .. i - 1), taps) end
for i, visits in ipairs(actions.visits) do report.maps[i] = walk_map(require("map-" .. i - 1), visits) end
print(json(report))
