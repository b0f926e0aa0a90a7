-- What passes between a game, which counts from 1, and the kernel, which counts from 0.

---@class pathloom.Null
local null = NULL

--- Cells, the rows and columns of a board, and node ids count from 1; floors count from 0.
---@class pathloom
---@field EMPTY 0
---@field WALL -1
---@field HOLE -2
---@field null pathloom.Null # JSON's null, which removes a preset's rule or room.
local pathloom = { EMPTY = 0, WALL = -1, HOLE = -2, null = null }

local function set_of(...)
  local set = {}
  for _, name in ipairs({ ... }) do set[name] = true end
  return set
end

-- The keys that hold a cell, a row, a column or a node's id, or a list of them.
local INDEX_KEYS = set_of(
  "a", "b", "cell", "closed", "col", "from", "frozen", "id", "next", "nodes", "open", "opened",
  "remove", "row", "tile", "to"
)
-- The keys below which the names are the game's own, and nothing is an index.
local OWN_KEYS = set_of("data", "options", "rooms")

-- Before Lua 5.3, a number has only one way to be stored and printed.
local HAS_INTEGERS = tostring(1.0) ~= "1"

local function number_out(number)
  return number % 1 == 0 and math_abs(number) < 2 ^ 53 and math_floor(number) or number
end

-- A copy of the kernel's data, whose indexes count from `origin`. As in an exported level, a whole
-- number is an integer, and a key that holds null is left out.
local function outward(value, origin, lists_indexes)
  if type(value) ~= "table" or is_null(value) then return value end
  local is_sequence = value[1] ~= nil
  local copy = is_sequence and #value > 4 and list_with_room(#value, 0) or {}
  for key, item in next, value do
    local kind, is_index = type(item), lists_indexes and is_sequence or INDEX_KEYS[key]
    if kind == "number" then
      item = item + (is_index and origin or 0)
      copy[key] = HAS_INTEGERS and number_out(item) or item
    elseif kind == "string" or kind == "boolean" then
      copy[key] = item
    elseif is_sequence or not is_null(item) then
      copy[key] = outward(item, OWN_KEYS[key] and 0 or origin, is_index)
    end
  end
  return copy
end

-- A copy of all or part of a save, which keeps the JSON's own numbers and every null.
-- `stand_in` takes the place of `pathloom.null`.
local function stored(value, stand_in)
  if type(value) == "number" then return number_out(value) end
  if type(value) ~= "table" then return value end
  if is_null(value) then return stand_in or value end
  local copy = {}
  for key, item in next, value do copy[key] = stored(item, stand_in) end
  return copy
end

-- A copy of what is the game's own. Objects, such as sprites, are known by their metatables, and are
-- not copied unless `is_part` has them.
local function own_copy(whole, is_part)
  local copies = {}
  local function copy_of(value)
    if type(value) ~= "table" then return value end
    local class = getmetatable(value)
    if copies[value] or class ~= nil and not is_part[value] then return copies[value] or value end
    local copy = {}
    copies[value] = copy
    for key, item in next, value do copy[key] = copy_of(item) end
    return is_object(class) and setmetatable(copy, class) or copy
  end
  return copy_of(whole)
end

local function map_list(list, convert)
  local converted = {}
  for at = 1, #list do converted[at] = convert(list[at]) end
  return converted
end

-- In place, as a game may be holding the table.
local function refill(held, latest)
  for key in next, held do held[key] = latest[key] end
  for key, item in next, latest do held[key] = item end
  return held
end

-- The functions below leave whatever is malformed for the kernel to refuse.

local function moved(index, by)
  return type(index) == "number" and index + by or index
end

local function lowered(index)
  return moved(index, -1)
end

-- A shallow copy of a record, in which the indexes under some keys are moved. Its other fields may
-- be the game's own, whatever their names.
local function shifted(record, by, keys)
  if not is_object(record) then return record end
  local copy = refill({}, record)
  for _, key in ipairs(keys) do
    local item = record[key]
    copy[key] = is_list(item) and map_list(item, function(index) return moved(index, by) end) or moved(item, by)
  end
  return copy
end

-- A shallow copy of a record, in which each item of one list is converted.
local function with_each(record, key, convert)
  if not is_object(record) or not is_list(record[key]) then return record end
  local copy = refill({}, record)
  copy[key] = map_list(record[key], convert)
  return copy
end
