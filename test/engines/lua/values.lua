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

for _, fixed in ipairs({ { [1] = "event" }, { [0] = "monster", [1] = "event" }, { ["1"] = "event" } }) do
  for _, node in ipairs(assert(pathloom.generate_map({ seed = 1, fixed = fixed })).nodes) do
    assert(node.floor ~= 1 or node.room == "event")
  end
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
run:visit(1).room, run.current.next[1] = "looted", 1
assert(same(map, require("map")) and run:save().map.nodes[1].room ~= "looted")
board.options.rows, refused.details.wanted.reason = 0, nil
assert(same(pathloom.generate_board({ seed = 7 }), require("board")))

print("done")
