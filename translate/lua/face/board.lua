local MOVE_KEYS = { "a", "b" }
local TILE_LISTS = { "removed", "restored", "covered", "added" }

-- A shallow copy of a board, whose indexes are moved.
local function shifted_board(board, by)
  local copy = shifted(board, by, field_of(board, "version") == 1 and {} or { "frozen" })
  return with_each(copy, "solution", function(move) return shifted(move, by, MOVE_KEYS) end)
end

local function is_won_by_solution(board)
  local read = kernel.read_board(board, {})
  if is_refusal(read) then return false end
  return not kernel.replay(kernel.Position.new(kernel.grid_of(read)), read.solution).fault
end

-- A board as the kernel takes it, or a refusal of one that came straight from JSON.
local function inward_board(board)
  local given = shifted_board(board, -1)
  local has_moves = field_of(field_of(board, "solution"), 1) ~= nil
  local is_json = has_moves and is_won_by_solution(board) and not is_won_by_solution(given)
  return is_json and counted_from_0({ "solution" }) or given
end

--- A board that can be won under its own rules, with the moves that win it.
---@param options? pathloom.BoardOptions
---@return pathloom.Board? board
---@return pathloom.Refusal? refusal
function pathloom.generate_board(options)
  return answer(kernel.generate_board(options), options)
end

--- Whether a board can be won: `{ verdict, steps }`, and a `solution` or a `reason` if there is one.
---@param board pathloom.Board|table|nil
---@param options? pathloom.SolveOptions|pathloom.Refusal
---@return pathloom.Solved? solved
---@return pathloom.Refusal? refusal
function pathloom.solve(board, options)
  if is_passed_on(board, options) then return nil, options end
  local given = inward_board(board)
  local solved = is_refusal(given) and given or kernel.solve(given, options)
  if solved.flaw then solved.reason, solved.flaw = pathloom.describe(solved.flaw), nil end
  return answer(solved, board, 1)
end

--- Measures a board by the games of a model player.
---@param board pathloom.Board|table|nil
---@param options? pathloom.RateOptions|pathloom.Refusal
---@return pathloom.Rating? rating
---@return pathloom.Refusal? refusal
function pathloom.rate(board, options)
  if is_passed_on(board, options) then return nil, options end
  local given = inward_board(board)
  return answer(is_refusal(given) and given or kernel.rate(given, options), board, 1)
end

--- A board in play. Read its fields freely, but change them only through its methods.
---@class pathloom.Game
---@field rows integer
---@field cols integer
---@field gravity string # That of the next move.
---@field border boolean
---@field cells integer[] # As they now stand.
---@field solution? pathloom.Move[] # The level's own until the player leaves them, and new ones after a reshuffle or a rescue.
local Game = {}
Game.__index = Game

-- The lasting table of each of these tiles, brought up to date. A game may keep fields on it.
local function follow(game, tiles)
  return map_list(tiles, function(tile)
    local lasting = game._tile_by_id[tile.id] or tile
    lasting.kind, lasting.cell, lasting.frozen, lasting.under = tile.kind, tile.cell, tile.frozen, tile.under
    game._tile_by_id[tile.id] = lasting
    return lasting
  end)
end

local function catch_up(game)
  local board = game._game:board()
  refill(game.cells, board.cells)
  game.gravity = board.gravity
  game._tiles = follow(game, outward(game._game:tiles(), 1))
  local moves = outward(game._game:known_solution(), 1)
  local is_known = #moves > 0 or game.solution and #game._tiles == 0
  game.solution = is_known and moves or nil
  return game
end

local function game_of(played, own)
  local board = played:board()
  local game = { _game = played, _own = own, _tile_by_id = {}, cells = {}, solution = {} }
  game.rows, game.cols, game.border = board.rows, board.cols, board.border
  return catch_up(setmetatable(game, Game))
end

-- What a step returns: a change to animate; or nil, the refusal's field `why`, and all of it.
local function change_of(game, outcome, why, input)
  if outcome == nil then return nil end
  local change, refusal = answer(outcome, input, 1)
  if not change then return nil, refusal[why], refusal end
  for _, key in ipairs(TILE_LISTS) do change[key] = change[key] and follow(game, change[key]) end
  catch_up(game)
  return change
end

--- Starts a game on a board, which needs only `rows`, `cols` and `cells`. A malformed one raises an
-- error.
---@param board pathloom.Board|table|nil
---@param refusal? pathloom.Refusal
---@return pathloom.Game
function pathloom.new_game(board, refusal)
  if is_passed_on(board, refusal) then raise(refusal) end
  local given = inward_board(board)
  local played = is_refusal(given) and given or kernel.new_game(given)
  if is_refusal(played) then raise(refusal_of(played, board, 1)) end
  return game_of(played, own_copy(kernel.own_board_fields(board), {}))
end

--- The game that `save` was called on, with its undo and redo history; or nil and a refusal.
---@param saved pathloom.SavedGame|table|nil
---@param refusal? pathloom.Refusal
---@return pathloom.Game? game
---@return pathloom.Refusal? refusal
function pathloom.restore_game(saved, refusal)
  if is_passed_on(saved, refusal) then return nil, refusal end
  local played = kernel.restore_game(saved)
  local own = is_refusal(played) and played or kernel.saved_board_fields(saved)
  if is_refusal(own) then return answer(own, saved) end
  return game_of(played, stored(own))
end

--- The cell at a row and column, or nil if there is none: off the board, or at a fraction.
---@param row number
---@param col number
---@return integer?
function Game:cell_at(row, col)
  if not is_whole(row) or not is_whole(col) then return nil end
  if row < 1 or row > self.rows or col < 1 or col > self.cols then return nil end
  return math_floor((row - 1) * self.cols + col)
end

--- The row and column of a cell.
---@param cell integer
---@return integer row
---@return integer col
function Game:place_of(cell)
  return math_floor((cell - 1) / self.cols) + 1, (cell - 1) % self.cols + 1
end

--- The tiles on the board, each `{ id, kind, cell }`, with `frozen` and `under` while they apply.
-- A tile's id never changes, and its table follows it as it slides.
---@return pathloom.Tile[]
function Game:tiles()
  return list_copy(self._tiles)
end

--- The corners `{ row, col }` of the path that would remove two tiles, both ends included. Row or
-- column 0, and one past the last, are the border. If the move is illegal, returns nil and a
-- reason, such as "off-board", "no-tile", "same-cell", "different-kinds" or "no-path".
---@param a integer
---@param b integer
---@return pathloom.Point[]? path
---@return string? reason
function Game:find_path(a, b)
  a, b = lowered(a), lowered(b)
  local path = kernel.find_path(self._game:board(), a, b)
  if not is_refusal(path) and #path > 0 then return outward(path, 1) end
  return nil, self._game:verdict_after(a, b).phrase.details.cause.reason
end

--- Removes two tiles and lets the rest fall. Returns `{ path, removed, restored, slides, status }`,
-- whose slides `{ tile, from, to }` all happen together; or nil and a reason, as `find_path` does.
---@param a integer
---@param b integer
---@return pathloom.Change? change
---@return string? reason
---@return pathloom.Refusal? refusal
function Game:play(a, b)
  return change_of(self, self._game:play(lowered(a), lowered(b)), "reason")
end

--- As `play`, for a power-up: the two tiles need no path.
---@param a integer
---@param b integer
---@return pathloom.Change? change
---@return string? reason
---@return pathloom.Refusal? refusal
function Game:remove_pair(a, b)
  return change_of(self, self._game:remove_pair(lowered(a), lowered(b)), "reason")
end

--- Rearranges the tiles so that the board can be won. Returns what `play` does; or nil and
-- "impossible" or "gave-up".
---@param options? pathloom.GameReshuffleOptions
---@return pathloom.Change? change
---@return string? code
---@return pathloom.Refusal? refusal
function Game:reshuffle(options)
  return change_of(self, self._game:reshuffle(options), "code")
end

--- Makes a lost position winnable by moving few tiles, and returns what `reshuffle` does. It never
-- fails in a game that could be won at its start.
---@return pathloom.Change? change
---@return string? code
---@return pathloom.Refusal? refusal
function Game:rescue()
  return change_of(self, self._game:rescue(), "code")
end

--- Adds `pairs` of some `kinds` to empty cells, so that a position that could be won still can.
-- Returns what `play` does, with the tiles `added`; or nil and a reason, such as "no-room".
---@param options? pathloom.SpawnOptions
---@return pathloom.Change? change
---@return string? reason
---@return pathloom.Refusal? refusal
function Game:spawn(options)
  return change_of(self, self._game:spawn(options), "reason", options)
end

--- Takes `{ remove, open, add }` as one step: the cells whose tiles go, the walls that break, and
-- new tiles `{ cell, kind }`. Returns what `spawn` does, with the cells `opened`. It promises no win.
---@param edit pathloom.EditOptions
---@return pathloom.Change? change
---@return string? reason
---@return pathloom.Refusal? refusal
function Game:edit(edit)
  local given = with_each(shifted(edit, -1, { "remove", "open" }), "add", function(tile)
    return shifted(tile, -1, { "cell" })
  end)
  return change_of(self, self._game:edit(given), "reason", edit)
end

--- Takes back the last step, and returns what `play` does. Nil if there is none.
---@return pathloom.Change?
function Game:undo()
  return change_of(self, self._game:undo())
end

--- Takes the last undone step again. Nil if there is none.
---@return pathloom.Change?
function Game:redo()
  return change_of(self, self._game:redo())
end

--- `{ verdict, move }`: a move that keeps the board winnable; or, while the verdict is "undecided",
-- the most promising. Asked again about the same position, it goes on with its search.
---@param options? pathloom.AdviceOptions
---@return pathloom.Hint hint # Nil only if the options are refused.
---@return pathloom.Refusal? refusal
function Game:hint(options)
  return answer(self._game:hint(options))
end

--- Whether the board could not be won after this legal move. Nil alone if the budget ran out.
---@param a integer
---@param b integer
---@param options? pathloom.AdviceOptions
---@return boolean? loses
---@return pathloom.Refusal? refusal
function Game:would_lose(a, b, options)
  local verdict, refusal = answer(self._game:verdict_after(lowered(a), lowered(b), options))
  if verdict == nil or verdict == "undecided" then return nil, refusal end
  return verdict == "unsolvable"
end

--- The whole game as plain data, for `restore_game` in any of Pathloom's languages. A field of the
-- board's that JSON cannot hold is refused by its path.
---@return pathloom.SavedGame? saved
---@return pathloom.Refusal? refusal
function Game:save()
  return answer_save(kernel.with_board_fields(self._game:save(), self._own), { board = self._own })
end

--- A copy of the board as it stands, with the game's own fields.
---@return pathloom.Board
function Game:board()
  local board = answer(self._game:board())
  for name, value in next, own_copy(self._own, {}) do board[name] = value end
  return board
end

--- Every legal move `{ a, b }`, with `a` below `b`, sorted by `a` and then by `b`.
---@return pathloom.Move[]
function Game:moves() return answer(self._game:moves()) end

--- "playing", "won", or "stuck" when tiles are left and no move is legal.
---@return "playing"|"won"|"stuck"
function Game:status() return self._game:status() end

---@return boolean
function Game:can_undo() return self._game:can_undo() end

---@return boolean
function Game:can_redo() return self._game:can_redo() end
