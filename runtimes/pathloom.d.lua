---@meta pathloom
-- Types and help for pathloom.lua, which editors read through LuaLS. A game need not ship it.
-- Generated from Pathloom's src/kernel by `npm run runtimes`: do not edit.

---@class pathloom.BoardOptions
---@field seed? string|integer # the same seed and options give the same level
---@field rows? integer # rows of cells (default: 8)
---@field cols? integer # columns of cells (default: 18)
---@field kinds? integer # kinds of tile; a quarter of the tiles unless given
---@field kindPool? integer # draw the board's kinds from 1 to this many
---@field fill? "even"|"mirror"|"tail" # how many tiles each kind gets (default: even)
---@field gravity? "none"|"down"|"up"|"left"|"right"|"split-vertical"|"split-horizontal"|"merge-vertical"|"merge-horizontal"|"shear-horizontal"|"shear-vertical"|"split"|"merge" # how the tiles slide after every move (default: none)
---@field border? boolean # let paths run round the outside of the grid (default: true)
---@field shape? "rectangle"|"diamond"|"ring"|"heart"|"cross"|"pyramid"|"frame"|(string|integer[])[] # a drawing, or a built-in shape
---@field keepShape? boolean # keep tiles out of the shape's gaps (default: false)
---@field solvable? boolean # make sure that the board can be won (default: true)
---@field difficulty? number # from 0 (easiest) to 1 (hardest)
---@field winRate? number # the share of careless games that clear the board
---@field generator? integer # a pin: with 2, a release that could not give this very level would refuse
---@field minWinRate? number # the least share of careless games that clear the board
---@field walls? integer # tile cells that become walls (default: 0)
---@field gaps? integer # tile cells that are left empty (default: 0)
---@field symmetry? "none"|"mirror"|"rotate" # make walls and gaps the same from left and right, or upside down (default: none)
---@field ice? integer|(string|integer[])[] # frozen tiles, which thaw when a tile beside them goes (default: 0)
---@field stacks? integer|(string|integer[])[] # tiles that have another beneath them (default: 0)
---@field partners? boolean|string[][] # a kind matches only its partner; couples of names give a word and its meaning (default: false)
---@field gravitySequence? ("none"|"down"|"up"|"left"|"right"|"split-vertical"|"split-horizontal"|"merge-vertical"|"merge-horizontal"|"shear-horizontal"|"shear-vertical"|"split"|"merge")[] # gravities that the moves take in turn, round and round
---@field useKinds? integer[] # the very kinds to use; among partners, the couples
---@field gravityMap? string[] # the way that each cell's tile slides, as rows of ^ v < > and . for not at all
---@field settle? "pack"|"shift" # whether sliding tiles close every gap, or only the cells that the move emptied (default: pack)
---@field counts? integer[] # the tiles of each kind, in order; among partners, of each couple

---@class pathloom.Board
---@field format string
---@field version integer # 3 if it has `gravityMap` or `settle`; else 2 if it has `frozen`, `under`, `match` or `gravitySequence`.
---@field generator? string # The algorithm that made the board, such as `board/2`.
---@field seed? string
---@field stage? string # The campaign stage that the board belongs to.
---@field rows integer
---@field cols integer
---@field gravity string # How the tiles slide after every move.
---@field gravitySequence? string[] # The gravities that the moves take in turn. `gravity` is the first.
---@field gravityMap? string[] # The way that each cell's tile slides, as rows of `^ v < >`, and `.` for not at all. `gravity` is `none`.
---@field settle? string # `shift` if a move closes only the cells that it emptied.
---@field border boolean # Whether paths may run round the outside of the grid.
---@field match? string # `partner` if kind 2k − 1 matches only kind 2k.
---@field cells integer[] # Row by row from the top left: 0 is empty, -1 a wall, -2 a hole, 1 or more a tile's kind.
---@field under? integer[] # For each cell, the kind beneath its tile, or 0.
---@field frozen? integer[] # The cells whose tile is frozen.
---@field names? string[] # The names of kinds 1, 2…
---@field solution? pathloom.Move[] # Moves that clear the board.
---@field rating? pathloom.Rating # Measured when the board was tuned by `difficulty`, `winRate` or `minWinRate`.
---@field options? pathloom.BoardOptions # With `seed`, these make the board again.
---@field data? table<string, any> # The game's own, such as a time limit. Pathloom carries it and never reads it.
---@field [string] any # The game's own.

---@class pathloom.Move
---@field a integer
---@field b integer

---@class pathloom.Rating
---@field winRate number # The share of games that cleared the board.
---@field winRateLow number # The lower end of the 95% confidence interval of `winRate`.
---@field winRateHigh number # The upper end of the 95% confidence interval of `winRate`.
---@field choices number # The mean number of legal pairs, over all positions in which the player moved.
---@field openingMoves integer # The number of legal pairs before the first move.
---@field links pathloom.TurnShares
---@field games integer
---@field effort? number # The mean looks that a move costs the scanning player, where that was measured.

---@class pathloom.TurnShares
---@field straight number
---@field oneTurn number
---@field twoTurns number

---@class pathloom.SolveOptions
---@field budget? integer # how many steps the search may take; a step is one move tried, or 256 link tests (default: 500000)

---@class pathloom.Solved
---@field verdict string
---@field solution? pathloom.Move[] # The moves that clear a solvable board.
---@field reason? string # Why it cannot be won.
---@field steps number # How much of the budget was spent.

---@class pathloom.RateOptions
---@field games? integer # games to play; unless given, fewer on a very large board (default: 1000)
---@field seed? string|integer # the same seed gives a board the same rating (default: )
---@field player? "careless"|"scanning" # who plays; the scanning player also measures effort (default: careless)

---@class pathloom.SavedGame
---@field format string
---@field version integer # 3 if its board is, or it has a `spawn` or `edit` step; else 2 if its board is, or it has a `rescue` step.
---@field board pathloom.Board # The board as the game began.
---@field history pathloom.SavedStep[]
---@field undone integer # How many steps at the end of `history` have been undone, and can be redone.
---@field cells integer[] # The board's `cells` as they stand, against which the history is checked.
---@field nextId? integer # The id for the next new tile, once one has been added.

---@class pathloom.SavedStep
---@field action string # A rescue that leaves the occupied cells and the ice as they were is saved as a `reshuffle`.
---@field cells integer[] # The cells whose tiles a move, a removal or an edit took. After a reshuffle or a rescue, the new cell of each tile in order, plus the number of cells if it lies beneath.
---@field frozen? integer[] # After a rescue, the cells whose tile is frozen, if any are.
---@field opened? integer[] # The walls that an edit opened.
---@field added? pathloom.Tile[] # The tiles that a spawn or an edit added.
---@field solution? pathloom.Move[] # After a reshuffle, a rescue or some spawns, moves that clear the board.

---@class pathloom.Tile
---@field id integer # Never changes: the index of the tile's cell when the game began, plus the number of cells if it lay beneath. A tile that is added in play gets one above all that there have been.
---@field kind integer
---@field cell integer
---@field frozen? boolean # Present while the tile is frozen.
---@field under? integer # The kind beneath it, if there is one.
---@field [string] any # The game's own.

---@class pathloom.Point
---@field row integer
---@field col integer

---@class pathloom.Change
---@field path pathloom.Point[] # The corners of the link to draw. Empty unless a move was played or redone.
---@field removed pathloom.Tile[] # The tiles that left the board, with the cells that they left.
---@field restored pathloom.Tile[] # The tiles that an undo put back.
---@field slides pathloom.Slide[] # At most one for each tile. They all happen together.
---@field status string # Judged after the tiles have fallen.
---@field thawed? pathloom.Tile[] # In a game with ice or stacks: the tiles that thawed, with their cells before any slide.
---@field uncovered? pathloom.Tile[] # Likewise, the tiles that came into view from beneath another.
---@field refrozen? pathloom.Tile[] # The tiles that an undo, a reshuffle or a rescue put under ice, with their new cells.
---@field covered? pathloom.Tile[] # Likewise, the tiles that it put beneath another.
---@field added? pathloom.Tile[] # After a spawn or an edit, and its undo or redo: the tiles that are new to the board.
---@field opened? integer[] # Likewise, the walls that became empty cells.
---@field closed? integer[] # After the undo of a spawn or an edit: the cells that are walls again.

---@class pathloom.Slide
---@field tile integer # The tile's `id`.
---@field from integer
---@field to integer

---@class pathloom.GameReshuffleOptions
---@field difficulty? number # from 0 (easiest) to 1 (hardest)

---@class pathloom.SpawnOptions
---@field pairs? integer # how many pairs to add (default: 1)
---@field kinds? integer[] # the kinds to draw from; those that the board began with unless given

---@class pathloom.EditOptions
---@field remove? integer[] # the cells whose tile goes
---@field open? integer[] # the walls that become empty cells
---@field add? pathloom.EditOptions.Add[] # new tiles, for cells that are empty by then

---@class pathloom.EditOptions.Add
---@field cell integer
---@field kind integer

---@class pathloom.AdviceOptions
---@field budget? integer # how many steps the search may take (default: 20000)

---@class pathloom.Hint
---@field verdict string # Whether the position can still be won. Only when it is `solvable` is `move` sure to be safe.
---@field move? pathloom.Move # Absent when there is no legal move.

---@class pathloom.MapOptions
---@field seed? string|integer # the same seed and options give the same level
---@field generator? integer # a pin: with 2, a release that could not give this very level would refuse
---@field preset? "standard"|"balanced"|"bare"|"risky"|"lively" # ready-made room rules (default: standard)
---@field floors? integer|integer[] # floors, not counting the boss (default: 15)
---@field method? "two-pass"|"walk" # how the floors are linked (default: two-pass)
---@field width? integer|integer[] # two-pass: how many nodes a floor has
---@field widths? integer[] # two-pass: the number of nodes on each floor
---@field branching? number # two-pass: how tangled the map is, from 0 to 4 (default: 1)
---@field walks? integer # walk: how many walks climb (default: 6)
---@field columns? integer # walk: the width of the grid (default: 7)
---@field starts? integer|integer[] # how many nodes floor 0 has
---@field widthAt? table<integer|string, integer|integer[]> # how many nodes these floors have; one of one node is linked to all of its neighbours
---@field boss? boolean # put a boss above the top floor (default: true)
---@field rooms? table<string, pathloom.MapOptions.Room|pathloom.Null> # the rooms by name; null removes one of the preset's
---@field fixed? table<integer|string, string|pathloom.Null> # the room of a whole floor; a negative floor counts from the top, and null frees a floor
---@field distinctForks? boolean|pathloom.MapOptions.DistinctForks # give the nodes of a fork different rooms (default: true)
---@field distinctBranches? boolean # no two ways from one node to another pass the same rooms
---@field maxCorridor? integer|pathloom.Null # no route passes more than this many nodes in a row that offer no choice
---@field pools? table<integer|string, table<string, number>> # for a floor or a span such as 1..3, the only rooms that it holds, with their odds
---@field layout? pathloom.MapOptions.Layout # where the nodes are drawn, in pixels

---@class pathloom.MapOptions.Room
---@field weight? number # relative odds where the rules leave a choice; 0 means only on fixed floors (default: 1)
---@field minFloor? integer|pathloom.Null # the room's lowest floor; a negative one counts from the top
---@field maxFloor? integer|pathloom.Null # the room's highest floor; a negative one counts from the top
---@field ["repeat"]? boolean # when false, the room is never at both ends of a link (default: true)
---@field maxStreak? integer|pathloom.Null # no route passes more than this many in a row
---@field minGap? integer|pathloom.Null # on every route, at least this many other nodes lie between two of the room
---@field total? integer|integer[]|pathloom.Null # how many the whole map has: [least, most]
---@field totalIn? table<integer|string, integer|integer[]>|pathloom.Null # for a span of floors such as 8..-2, how many the map has there: [least, most]
---@field perRoute? integer|integer[]|pathloom.Null # how many every route passes, fixed floors included: [least, most]
---@field maxGap? integer|pathloom.Null # no route has more than this many nodes in a row without the room
---@field perFloor? integer|integer[]|pathloom.Null # how many any one floor holds, fixed floors aside: [least, most]
---@field perRouteIn? table<integer|string, integer|integer[]>|pathloom.Null # for a span of floors such as 8..-2, how many every route passes there: [least, most]
---@field someRoute? pathloom.MapOptions.Room.SomeRoute|pathloom.Null # a safe route and a greedy one that the map must have
---@field notAfter? string[]|pathloom.Null # no link leads from one of these rooms to this one
---@field after? string|pathloom.Null # every route to this room has passed that one before
---@field variants? table<string, number|pathloom.MapOptions.Room.Variant>|string[]|pathloom.Null # the room's encounters, of which each of its nodes gets one: names, or weights or options by name
---@field variantGap? integer|pathloom.Null # no route meets one variant on two floors that are this many or fewer apart
---@field data? table<string, any>|pathloom.Null # the game's own, copied to each node of the room
---@field label? string # what a drawing calls the room
---@field color? string # the room's colour in a drawing
---@field icon? string # the name of a built-in icon, or a short text such as an emoji

---@class pathloom.MapOptions.Room.SomeRoute
---@field atMost? integer # some route passes at most this many
---@field atLeast? integer # some route passes at least this many

---@class pathloom.MapOptions.Room.Variant
---@field weight? number # relative odds among the room's variants (default: 1)
---@field minFloor? integer # its lowest floor; a negative one counts from the top
---@field maxFloor? integer # its highest floor; a negative one counts from the top
---@field unique? boolean # it is on at most one node of the map (default: false)
---@field data? table<string, any> # the game's own, merged over the room's onto each of its nodes

---@class pathloom.MapOptions.DistinctForks
---@field except string[] # the rooms that may share a fork

---@class pathloom.MapOptions.Layout
---@field orientation? "up"|"down"|"left"|"right"|"inward"|"outward" # the way that a run travels across the picture (default: up)
---@field floorSpacing? integer # the least pixels between floors (default: 80)
---@field nodeSpacing? integer # the least pixels between a floor's nodes (default: 80)
---@field jitterAcross? integer # the most pixels that a node is nudged sideways (default: 15)
---@field jitterAlong? integer # the most pixels that a node is nudged off its floor (default: 20)
---@field nodeRadius? integer # the radius of a node's disc in pixels (default: 14)
---@field at? table<integer|string, pathloom.MapOptions.Layout.At> # for a span of floors, or boss, their own spacings and jitters; floorSpacing is from the floor below

---@class pathloom.MapOptions.Layout.At
---@field floorSpacing? integer # the least pixels between floors
---@field nodeSpacing? integer # the least pixels between a floor's nodes
---@field jitterAcross? integer # the most pixels that a node is nudged sideways
---@field jitterAlong? integer # the most pixels that a node is nudged off its floor

---@class pathloom.RouteMap
---@field format string
---@field version integer # 2 if it is laid out in rings.
---@field generator? string # The algorithm that made the map, such as `"map/2"`.
---@field seed? string
---@field stage? string # The campaign stage that the map belongs to.
---@field floors integer # Not counting the boss, which is on the floor with this number.
---@field picture pathloom.Picture
---@field nodes pathloom.MapNode[] # Sorted by floor, then column.
---@field options? pathloom.MapOptions # With `seed`, these make the map again.
---@field data? table<string, any> # The game's own, such as a time limit. Pathloom carries it and never reads it.
---@field [string] any # The game's own.

---@class pathloom.Picture
---@field width number
---@field height number
---@field nodeRadius number

---@class pathloom.MapNode
---@field id integer # The node's index in `nodes`.
---@field floor integer
---@field column integer # The rank from the left in a two-pass map, and the grid column otherwise.
---@field room string
---@field x number # Pixels from the left of the picture.
---@field y number # Pixels from the top of the picture.
---@field next integer[] # The ids of the nodes that this one leads to.
---@field burning? boolean # Marks the burning elite of a Spire map.
---@field variant? string # The encounter, event or boss that the node holds, if its room has `variants`.
---@field data? table<string, any> # The game's own, such as a reward, from its room and variant. Pathloom carries it and never reads it.
---@field [string] any # The game's own.

---@class pathloom.SpireOptions
---@field seed? string|integer # the seed as the game shows it
---@field decimalSeed? string|integer # the seed as a save file holds it
---@field act? integer # the act (default: 1)
---@field ascension? integer # the ascension level (default: 0)
---@field layout? pathloom.MapOptions.Layout # where the nodes are drawn, in pixels

---@class pathloom.RouteOptions
---@field from? integer # the id of the node to start at; any on floor 0 unless given

---@class pathloom.MapAnalysis
---@field routes number # How many routes there are. Approximate past 2^53.
---@field rooms table<string, pathloom.RoomCounts> # Every room that the map holds or that its options name, the boss included.
---@field longestStreak integer # The most of one room in a row on any route.
---@field longestCorridor integer # The most nodes in a row with only one link onward, as `maxCorridor` counts them.
---@field fewestChoices integer # The fewest forks that any route passes. The choice of a start is not counted.

---@class pathloom.RoomCounts
---@field total integer # On all the routes together, each node counted once.
---@field minPerRoute integer
---@field maxPerRoute integer

---@class pathloom.ScoredRoute
---@field nodes integer[] # The ids of the route's nodes, from its start to the top.
---@field score number

---@class pathloom.SavedRun
---@field format string
---@field version integer # 2 if the run has a flight or a map in rings.
---@field map pathloom.RouteMap
---@field visited integer[] # The ids of the nodes visited, in order.
---@field flown? integer[] # The ids of those that were flown to where no link led.

---@class pathloom.VisitOptions
---@field fly? boolean # go to any node of the next floor, linked or not (default: false)

---@class pathloom.PackStage
---@field name string
---@field type string
---@field first number # The index in the pack of the stage's first level.
---@field levels number

---@class pathloom.Campaign
---@field ["$schema"]? string # where an editor finds the schema of this file
---@field format? "pathloom-campaign"
---@field version? integer
---@field seed? string|integer # level i of a stage has the seed <seed>/<stage name>/<i>
---@field stages pathloom.Campaign.Stage[] # runs of boards or of maps, in the order of play

---@class pathloom.Campaign.Stage
---@field name string # unique in the campaign; it is part of each level's seed
---@field levels? integer # how many levels to generate
---@field files? any[] # levels made by hand, by their paths from the campaign file
---@field board? any # the options of boards; any may be a ramp or a cycle
---@field map? any # the options of maps; any may be a ramp or a cycle
---@field data? table<string, any> # the game's own; any part may be a ramp, a cycle or a timer
---@field overrides? table<integer|string, pathloom.Campaign.Stage.Override> # changes to single levels, by their index in the stage, from 0

---@class pathloom.Campaign.Stage.Override
---@field seed? string|integer # the level's whole seed
---@field file? any # a level made by hand that takes its place
---@field board? any # the options of boards; any may be a ramp or a cycle
---@field map? any # the options of maps; any may be a ramp or a cycle
---@field data? table<string, any> # the game's own; any part may be a ramp, a cycle or a timer

---@class pathloom.PackOptions
---@field seed? string|integer # replaces the campaign's own seed

---@class pathloom.Null
local null = {}

--- Cells, the rows and columns of a board, and node ids count from 1; floors count from 0.
---@class pathloom
---@field EMPTY 0
---@field WALL -1
---@field HOLE -2
---@field null pathloom.Null # JSON's null, which removes a preset's rule or room.
local pathloom = {}

--- The message of a refusal, in "en" or "zh".
---@param refusal pathloom.Refusal
---@param language? "en"|"zh"
---@return string
function pathloom.describe(refusal, language) end

--- Why a request was refused. `tostring` and `assert` show its message.
---@class pathloom.Refusal
---@field code "invalid-input"|"impossible"|"gave-up"|"too-large"
---@field reason string # A stable name for the cause, such as "odd-cells".
---@field message string
---@field fields string[][] # The keys that lead to each option at fault.
---@field details table<string, any> # What `describe` needs.
local Told = {}

--- A board that can be won under its own rules, with the moves that win it.
---@param options? pathloom.BoardOptions
---@return pathloom.Board? board
---@return pathloom.Refusal? refusal
function pathloom.generate_board(options) end

--- Whether a board can be won: `{ verdict, steps }`, and a `solution` or a `reason` if there is one.
---@param board pathloom.Board|table|nil
---@param options? pathloom.SolveOptions|pathloom.Refusal
---@return pathloom.Solved? solved
---@return pathloom.Refusal? refusal
function pathloom.solve(board, options) end

--- Measures a board by the games of a model player.
---@param board pathloom.Board|table|nil
---@param options? pathloom.RateOptions|pathloom.Refusal
---@return pathloom.Rating? rating
---@return pathloom.Refusal? refusal
function pathloom.rate(board, options) end

--- A board in play. Read its fields freely, but change them only through its methods.
---@class pathloom.Game
---@field rows integer
---@field cols integer
---@field gravity string # That of the next move.
---@field border boolean
---@field cells integer[] # As they now stand.
---@field solution? pathloom.Move[] # The level's own until the player leaves them, and new ones after a reshuffle or a rescue.
local Game = {}

--- Starts a game on a board, which needs only `rows`, `cols` and `cells`. A malformed one raises an
--- error.
---@param board pathloom.Board|table|nil
---@param refusal? pathloom.Refusal
---@return pathloom.Game
function pathloom.new_game(board, refusal) end

--- The game that `save` was called on, with its undo and redo history; or nil and a refusal.
---@param saved pathloom.SavedGame|table|nil
---@param refusal? pathloom.Refusal
---@return pathloom.Game? game
---@return pathloom.Refusal? refusal
function pathloom.restore_game(saved, refusal) end

--- The cell at a row and column, or nil if there is none: off the board, or at a fraction.
---@param row number
---@param col number
---@return integer?
function Game:cell_at(row, col) end

--- The row and column of a cell.
---@param cell integer
---@return integer row
---@return integer col
function Game:place_of(cell) end

--- The tiles on the board, each `{ id, kind, cell }`, with `frozen` and `under` while they apply.
--- A tile's id never changes, and its table follows it as it slides.
---@return pathloom.Tile[]
function Game:tiles() end

--- The corners `{ row, col }` of the path that would remove two tiles, both ends included. Row or
--- column 0, and one past the last, are the border. If the move is illegal, returns nil and a
--- reason, such as "off-board", "no-tile", "same-cell", "different-kinds" or "no-path".
---@param a integer
---@param b integer
---@return pathloom.Point[]? path
---@return string? reason
function Game:find_path(a, b) end

--- Removes two tiles and lets the rest fall. Returns `{ path, removed, restored, slides, status }`,
--- whose slides `{ tile, from, to }` all happen together; or nil and a reason, as `find_path` does.
---@param a integer
---@param b integer
---@return pathloom.Change? change
---@return string? reason
---@return pathloom.Refusal? refusal
function Game:play(a, b) end

--- As `play`, for a power-up: the two tiles need no path.
---@param a integer
---@param b integer
---@return pathloom.Change? change
---@return string? reason
---@return pathloom.Refusal? refusal
function Game:remove_pair(a, b) end

--- Rearranges the tiles so that the board can be won. Returns what `play` does; or nil and
--- "impossible" or "gave-up".
---@param options? pathloom.GameReshuffleOptions
---@return pathloom.Change? change
---@return string? code
---@return pathloom.Refusal? refusal
function Game:reshuffle(options) end

--- Makes a lost position winnable by moving few tiles, and returns what `reshuffle` does. It never
--- fails in a game that could be won at its start.
---@return pathloom.Change? change
---@return string? code
---@return pathloom.Refusal? refusal
function Game:rescue() end

--- Adds `pairs` of some `kinds` to empty cells, so that a position that could be won still can.
--- Returns what `play` does, with the tiles `added`; or nil and a reason, such as "no-room".
---@param options? pathloom.SpawnOptions
---@return pathloom.Change? change
---@return string? reason
---@return pathloom.Refusal? refusal
function Game:spawn(options) end

--- Takes `{ remove, open, add }` as one step: the cells whose tiles go, the walls that break, and
--- new tiles `{ cell, kind }`. Returns what `spawn` does, with the cells `opened`. It promises no win.
---@param edit pathloom.EditOptions
---@return pathloom.Change? change
---@return string? reason
---@return pathloom.Refusal? refusal
function Game:edit(edit) end

--- Takes back the last step, and returns what `play` does. Nil if there is none.
---@return pathloom.Change?
function Game:undo() end

--- Takes the last undone step again. Nil if there is none.
---@return pathloom.Change?
function Game:redo() end

--- `{ verdict, move }`: a move that keeps the board winnable; or, while the verdict is "undecided",
--- the most promising. Asked again about the same position, it goes on with its search.
---@param options? pathloom.AdviceOptions
---@return pathloom.Hint hint # Nil only if the options are refused.
---@return pathloom.Refusal? refusal
function Game:hint(options) end

--- Whether the board could not be won after this legal move. Nil alone if the budget ran out.
---@param a integer
---@param b integer
---@param options? pathloom.AdviceOptions
---@return boolean? loses
---@return pathloom.Refusal? refusal
function Game:would_lose(a, b, options) end

--- The whole game as plain data, for `restore_game` in any of Pathloom's languages. A field of the
--- board's that JSON cannot hold is refused by its path.
---@return pathloom.SavedGame? saved
---@return pathloom.Refusal? refusal
function Game:save() end

--- A copy of the board as it stands, with the game's own fields.
---@return pathloom.Board
function Game:board() end

--- Every legal move `{ a, b }`, with `a` below `b`, sorted by `a` and then by `b`.
---@return pathloom.Move[]
function Game:moves() end

--- "playing", "won", or "stuck" when tiles are left and no move is legal.
---@return "playing"|"won"|"stuck"
function Game:status() end

---@return boolean
function Game:can_undo() end

---@return boolean
function Game:can_redo() end

--- A map whose links never cross, and whose rooms keep every rule.
---@param options? pathloom.MapOptions
---@return pathloom.RouteMap? map
---@return pathloom.Refusal? refusal
function pathloom.generate_map(options) end

--- The map that Slay the Spire has for a seed, act and ascension.
---@param options? pathloom.SpireOptions
---@return pathloom.RouteMap? map
---@return pathloom.Refusal? refusal
function pathloom.generate_spire_map(options) end

--- Counts a map's routes, and how many of each room they pass: `{ routes, rooms }`.
---@param map pathloom.RouteMap|table|nil
---@param options? pathloom.RouteOptions|pathloom.Refusal
---@return pathloom.MapAnalysis? analysis
---@return pathloom.Refusal? refusal
function pathloom.analyze_map(map, options) end

--- The route whose rooms' scores add up to most: `{ nodes, score }`.
---@param map pathloom.RouteMap|table|nil
---@param scores table<string, number>
---@param options? pathloom.RouteOptions
---@return pathloom.ScoredRoute? route
---@return pathloom.Refusal? refusal
function pathloom.best_route(map, scores, options) end

--- One player's way up a map.
---@class pathloom.Run
---@field map pathloom.RouteMap # Its own copy, which a game may change and add to.
---@field nodes pathloom.MapNode[] # Those of that copy.
---@field visited pathloom.MapNode[]
---@field current? pathloom.MapNode # Nil before the first visit.
local Run = {}

--- Starts a run below floor 0 of a map, whose nodes need only `id`, `floor` and `next`. A malformed
--- one raises an error.
---@param map pathloom.RouteMap|table|nil
---@param refusal? pathloom.Refusal
---@return pathloom.Run
function pathloom.new_run(map, refusal) end

--- The run that `save` was called on; or nil and a refusal.
---@param saved pathloom.SavedRun|table|nil
---@param refusal? pathloom.Refusal
---@return pathloom.Run? run
---@return pathloom.Refusal? refusal
function pathloom.restore_run(saved, refusal) end

--- The nodes that may be visited next: at first those of floor 0, and none when the run is over.
---@return pathloom.MapNode[]
function Run:choices() end

--- Moves to one of the choices, or with `{ fly = true }` to any node of the next floor, and returns
--- it; or nil and "unknown-node", "finished" or "not-linked".
---@param id integer
---@param options? pathloom.VisitOptions
---@return pathloom.MapNode? node
---@return string? reason
---@return pathloom.Refusal? refusal
function Run:visit(id, options) end

--- Every node that can still be visited, in order of id.
---@return pathloom.MapNode[]
function Run:reachable() end

--- The nodes to show under fog: every floor up to `floors_ahead` above the current one.
---@param floors_ahead number
---@return pathloom.MapNode[] nodes # Nil only if the number is refused.
---@return pathloom.Refusal? refusal
function Run:visible(floors_ahead) end

--- Takes back the last visit. Returns false if there was none.
---@return boolean
function Run:undo() end

--- The run as plain data, for `restore_run` in any of Pathloom's languages. It holds the map as the
--- game has left it, and a field that JSON cannot hold is refused by its path.
---@return pathloom.SavedRun? saved
---@return pathloom.Refusal? refusal
function Run:save() end

--- Whether there is nowhere left to go.
---@return boolean
function Run:finished() end

--- A checked campaign, any level of which can be made without the others.
---@class pathloom.Pack
---@field seed string
---@field size integer # The number of levels.
---@field stages pathloom.PackStage[]
local Pack = {}

--- Checks a whole campaign without generating anything. The option `seed` replaces its own.
---@param campaign pathloom.Campaign
---@param options? pathloom.PackOptions
---@return pathloom.Pack? pack
---@return pathloom.Refusal? refusal
function pathloom.plan_pack(campaign, options) end

--- A board or a map, with its `stage` and its `data`. The first is 1.
---@param index integer
---@return pathloom.Board|pathloom.RouteMap|nil level
---@return pathloom.Refusal? refusal
function Pack:level(index) end

return pathloom
-- Checksum: 744e4ff72c
