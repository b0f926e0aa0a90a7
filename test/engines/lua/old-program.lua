-- Whatever a program for release 1.0 could rely on. It passes with that release's runtime too.
local pathloom = require("pathloom")
assert(pathloom.EMPTY == 0 and pathloom.WALL == -1 and pathloom.HOLE == -2)

local function refusal(...)
  local result, reason = ...
  assert(result == nil)
  return reason
end

local function raises(pattern, open, level)
  local is_sound, message = pcall(open, level)
  assert(not is_sound and message:find("pathloom: .*" .. pattern), message)
end

-- A game's own fields may be anything, even under names that levels use.
local level = { rows = 2, cols = 3, gravity = "down", cells = { 1, 2, 3, 1, 3, 2 }, seed = 42, names = print }
level.solution, level.owner = { { a = 1, b = 4 } }, level
local game = pathloom.new_game(level)
assert(game.rows == 2 and game.cols == 3 and game.gravity == "down" and game.border == true)
assert(game:cell_at(2, 1) == 4 and game:cell_at(0, 1) == nil and select(2, game:place_of(6)) == 3)
assert(#game:find_path(1, 4) == 2 and game:find_path(1, 4)[2].row == 2)
assert(refusal(game:find_path(1, 7)) == "off-board" and refusal(game:play("1", 4)) == "off-board")
assert(refusal(game:find_path(1, 1)) == "same-cell" and refusal(game:find_path(1, 2)) == "different-kinds")
assert(refusal(game:find_path(2, 6)) == "no-path" and game.solution[1].b == 4)

-- The tables that a game hands out go on following it.
local cells, tile = game.cells, game:tiles()[1]
local change = game:play(4, 1)
assert(cells[1] == 0 and (change.removed[1] == tile or change.removed[2] == tile))
assert(level.cells[1] == 1 and #level.solution == 1 and refusal(game:play(1, 2)) == "no-tile")
assert(change.status == "stuck" and game:status() == "stuck" and #game:moves() == 0)
tile = game:tiles()[1]
assert(#game:reshuffle().path == 0 and cells[tile.cell] == tile.kind)
local solution = game.solution
while #solution > 0 do assert(game:play(solution[1].a, solution[1].b)) end
assert(game:status() == "won" and #game.solution == 0 and #game:tiles() == 0)

game = pathloom.new_game({ rows = 1, cols = 4, cells = { 1, 1, 2, 2 }, solution = { { a = 1, b = 2 }, { a = 3, b = 4 } } })
assert(game:play(3, 4) and game.solution == nil)
assert(refusal(pathloom.new_game({ rows = 1, cols = 2, cells = { 1, 2 } }):reshuffle()) == "impossible")
assert(pathloom.new_game(setmetatable({}, { __index = { rows = 1, cols = 2, cells = { 1, 1 } } })):play(1, 2))

raises("rows", pathloom.new_game, { rows = 0, cols = 1, cells = {} })
raises("", pathloom.new_game, nil)
raises("cells%[2%]", pathloom.new_game, { rows = 1, cols = 2, cells = { 1, "x" } })
raises("as lua again", pathloom.new_game, { rows = 1, cols = 3, cells = { 0, 1, 1 }, solution = { { a = 1, b = 2 } } })

-- A map needs only its links, and its nodes keep the game's own fields.
local sprite = setmetatable({}, {})
local map = { nodes = { { id = 1, floor = 0, next = { 2 }, loot = { 5 } }, { id = 2, floor = 1, next = {}, sprite = sprite } } }
map.nodes[1].map = map
local run = pathloom.new_run(map)
local visited = run.visited
assert(run.current == nil and #run:reachable() == 2 and run:undo() == false)
assert(refusal(run:visit(2)) == "not-linked" and refusal(run:visit(0)) == "unknown-node")
assert(run:visit(1) == run.nodes[1] and run.current.loot[1] == 5 and run:choices()[1].sprite == sprite)
assert(run:visit(2) == visited[2] and refusal(run:visit(1)) == "finished")
assert(run:undo() == true and run.current == run.nodes[1] and #visited == 1)
raises("as lua again", pathloom.new_run, { nodes = { { id = 0, floor = 0, next = {} } } })

print("done")
