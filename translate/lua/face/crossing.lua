-- What passes between a game, which counts from 1, and the kernel, which counts from 0.

local pathloom = { EMPTY = 0, WALL = -1, HOLE = -2, null = NULL }

local function set_of(...)
  local set = {}
  for _, name in ipairs({ ... }) do set[name] = true end
  return set
end

-- The keys that hold a cell, a row, a column or a node's id, or a list of them.
local INDEX_KEYS = set_of(
  "a", "b", "cell", "col", "from", "frozen", "id", "next", "nodes", "row", "tile", "to"
)
-- The keys below which the names are the game's own, and nothing is an index.
local OWN_KEYS = set_of("data", "options", "rooms")
-- The keys of a level that list records with indexes in them.
local RECORD_LISTS = set_of("nodes", "solution")

-- Before Lua 5.3, a number has only one way to be stored and printed.
local HAS_INTEGERS = tostring(1.0) ~= "1"

local function number_out(number)
  return number % 1 == 0 and math_abs(number) < 2 ^ 53 and math_floor(number) or number
end

-- A copy of the kernel's data, whose indexes count from `origin`. As in an exported level, a whole
-- number is an integer, and a key that holds null is left out.
local function outward(value, origin, lists_indexes)
  if type(value) ~= "table" or value == NULL then return value end
  local is_sequence = value[1] ~= nil
  local copy = is_sequence and #value > 4 and list_with_room(#value, 0) or {}
  for key, item in next, value do
    local kind, is_index = type(item), lists_indexes and is_sequence or INDEX_KEYS[key]
    if kind == "number" then
      item = item + (is_index and origin or 0)
      copy[key] = HAS_INTEGERS and number_out(item) or item
    elseif kind ~= "table" then
      copy[key] = item
    elseif item ~= NULL or is_sequence then
      copy[key] = outward(item, OWN_KEYS[key] and 0 or origin, is_index)
    end
  end
  return copy
end

local function map_list(list, convert)
  local converted = {}
  for at = 1, #list do converted[at] = convert(list[at]) end
  return converted
end

-- Whatever is no number is left for the kernel to refuse.
local function lowered(index)
  return type(index) == "number" and index - 1 or index
end

-- A shallow copy of a record, whose indexes count from 0. Its other fields may hold anything, such
-- as sprites, so they are not looked into.
local function lowered_record(record)
  if not is_object(record) then return record end
  local copy = {}
  for key, item in next, record do
    if INDEX_KEYS[key] then item = is_list(item) and map_list(item, lowered) or lowered(item) end
    copy[key] = item
  end
  return copy
end

-- A level as the kernel takes it.
local function inward(level)
  local copy = lowered_record(level)
  if not is_object(copy) then return copy end
  for key in next, RECORD_LISTS do
    if is_list(level[key]) then copy[key] = map_list(level[key], lowered_record) end
  end
  return copy
end

-- In place, as a game may be holding the table.
local function refill(held, latest)
  for key in next, held do held[key] = latest[key] end
  for key, item in next, latest do held[key] = item end
  return held
end
