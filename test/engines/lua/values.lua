-- What is Lua's own: tables, null, counting from 1, and keeping out of the game's way.
setmetatable(_G, {
  __index = function(_, name) error("read the global " .. name, 2) end,
  __newindex = function(_, name) error("made the global " .. name, 2) end,
})
local pathloom = require("pathloom")

local function same(one, other)
  if type(one) ~= "table" or type(other) ~= "table" then return tostring(one) == tostring(other) end
  for key in pairs(one) do if not same(one[key], other[key]) then return false end end
  for key in pairs(other) do if one[key] == nil then return false end end
  return true
end

local function refusal(result, refused)
  assert(result == nil and refused.code and refused.reason and refused.fields)
  return refused
end

local function says(refused, text)
  assert(refused.message:find(text, 1, true), refused.message)
end

-- A generated level is the exported one, down to how its numbers print.
local board, map = pathloom.generate_board({ seed = 7.0 }), pathloom.generate_map({ seed = "连" })
assert(same(board, require("board")) and same(map, require("map")))
assert(same(pathloom.generate_spire_map({ seed = "ABC" }), require("spire")))
assert(pathloom.generate_board().seed ~= pathloom.generate_board().seed)

local lifted = pathloom.generate_map({ seed = 1, preset = "standard", rooms = { elite = pathloom.null } })
for _, node in ipairs(lifted.nodes) do assert(node.room ~= "elite") end
lifted.options.seed = lifted.seed
assert(same(pathloom.generate_map(lifted.options).nodes, lifted.nodes))
assert(not pcall(function() pathloom.null.x = 1 end))

-- A table whose keys are floors is no list, even if they run from 1.
for _, floors in ipairs({ { 1 }, { 0, 1 }, { 1, 2, 4 }, { "1" } }) do
  local fixed, widths, pools, counts = {}, {}, {}, {}
  for _, floor in ipairs(floors) do
    fixed[floor], widths[floor], pools[floor], counts[floor] = "a", 3, { a = 1 }, 1
  end
  for _, options in ipairs({ { fixed = fixed }, { pools = pools }, { rooms = { a = { perRouteIn = counts }, b = {} } } }) do
    options.seed, options.widthAt, options.rooms = 1, widths, options.rooms or { a = {}, b = {} }
    local plain = assert(pathloom.generate_map(options))
    options.seed = nil
    local campaign = { stages = { { name = "act", levels = 2, map = options, overrides = { { seed = 1 } } } } }
    assert(same(assert(assert(pathloom.plan_pack(campaign)):level(2)).nodes, plain.nodes))
    local rooms = ""
    for _, node in ipairs(plain.nodes) do rooms = rooms .. (node.floor == 1 and node.room or "") end
    assert(rooms == "aaa", rooms)
  end
end
refusal(pathloom.generate_map({ rooms = { {}, {} } }))

-- A level that came straight from JSON would be played one cell out, so it is known and refused.
for seed = 1, 40 do
  local json = pathloom.new_game(pathloom.generate_board({ seed = seed, shape = "diamond", kinds = 2, ice = 2 })):save().board
  says(refusal(pathloom.solve(json)), "as lua again")
  assert(select(2, pcall(pathloom.new_game, json)):find("as lua again"))
end

-- A refusal shows its message, and one that is handed on is the answer.
local odd = refusal(pathloom.generate_board({ rows = 7, cols = 7 }))
assert(tostring(odd) == "pathloom: " .. odd.message and "! " .. odd == "! " .. tostring(odd))
for _, name in ipairs({ "new_game", "new_run" }) do
  assert(select(2, pcall(pathloom[name], nil, odd)) == tostring(odd))
end
for _, name in ipairs({ "solve", "rate", "analyze_map", "restore_game", "restore_run" }) do
  assert(refusal(pathloom[name](nil, odd)) == odd)
end

says(refusal(pathloom.generate_board({ kind_pool = 9 })), '"kindPool"')
says(refusal(pathloom.generate_board({ rows = print })), "a function")
says(refusal(pathloom.generate_board({ rows = 0 / 0 })), "NaN")
says(refusal(pathloom.generate_board({ "wide", rows = 2 })), "1")
says(refusal(pathloom.analyze_map(map, { from = 999 })), "from 1 to " .. #map.nodes .. ", got 999")
local refused = refusal(pathloom.generate_board({ shape = { "oo", 5 } }))
says(refused, "shape[2]")
assert(same(refused.fields, { { "shape", "2" } }) and pathloom.describe(refused, "zh"):find("必须"))
assert(not pcall(pathloom.describe, refused, "fr"))

local game = pathloom.new_game(board)
assert(game:cell_at(1.5, 1) == nil and tostring(game:cell_at(2.0, 1.0)) == "19")
says(select(3, game:play(0, 1)), "from 1 to 144, got 0")
assert(game:play(board.solution[1].a, board.solution[1].b) and #game.solution == 71)
assert(game:save().history[1].cells[1] == board.solution[1].a - 1)
assert(game:undo() and same(game.solution, board.solution) and same(game.cells, board.cells))

local turning = { rows = 2, cols = 2, cells = { 1, 1, 2, 2 }, gravitySequence = { "up", "left" } }
game = pathloom.new_game(turning)
assert(game:play(1, 2) and game.gravity == "left" and game:undo() and game.gravity == "up")

-- Nothing is shared, with the caller or between results.
local run = pathloom.new_run(map)
run:visit(1).room = "looted"
assert(same(map, require("map")) and run:save().map.nodes[1].room == "looted")
board.options.rows, refused.details.wanted.reason = 0, nil
assert(same(pathloom.generate_board({ seed = 7 }), require("board")))

-- A game's own fields come back whatever their names, and a tile keeps them as it moves.
run.current.row, run.current.to, run.map.cell, run.map.solution = 5, { 5 }, 5, { { a = 5 } }
assert(same(pathloom.restore_run(run:save()).map, run.map))
board.row, board.nodes, board.frozen = 5, { { id = 5 } }, { 5 }
game = pathloom.restore_game(pathloom.new_game(board):save())
assert(game:board().row == 5 and game:board().nodes[1].id == 5 and game:board().frozen[1] == 5)
game:tiles()[1].sprite = print
local tile = game:tiles()[1]
assert(game:reshuffle() and tile.sprite == print)

local ring = {}
ring.ring = ring
local unsaveable = { print, io.stdout, math.huge, { [5] = true }, { 1, n = 7 }, ring, rawget(math, "maxinteger") }
for _, value in ipairs(unsaveable) do
  board.data = { time = 60, odd = value }
  game = pathloom.new_game(board)
  assert(game:board().data.time == 60 and type(game:board().data.odd) == type(value))
  says(refusal(game:save()), value == ring and "board.data" or "board.data.odd")
  run.nodes[2].odd = value
  says(refusal(run:save()), "map.nodes[2].odd")
end
run.current.next[1] = 999
assert(select(2, pcall(run.choices, run)):find("pathloom: nodes[1].next", 1, true))

print("done")
