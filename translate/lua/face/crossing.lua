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

-- A copy of the kernel's data, whose indexes count from `origin`. As in an exported level, a whole
-- number is an integer, and a key that holds null is left out.
local function outward(value, origin, is_index)
  if type(value) == "number" then
    if is_index then value = value + origin end
    return value % 1 == 0 and math_abs(value) < 2 ^ 53 and math_floor(value) or value
  end
  if type(value) ~= "table" or value == NULL then return value end
  if value[1] ~= nil then
    local items = list_with_room(#value, 0)
    for at = 1, #value do items[at] = outward(value[at], origin, is_index) end
    return items
  end
  local copy = {}
  for key, item in next, value do
    if item ~= NULL then
      copy[key] = outward(item, OWN_KEYS[key] and 0 or origin, INDEX_KEYS[key])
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
  local copy = getmetatable(record) and setmetatable({}, { __index = record }) or {}
  for key, item in next, record do copy[key] = item end
  for key in next, getmetatable(record) and INDEX_KEYS or record do
    if INDEX_KEYS[key] then
      local item = record[key]
      copy[key] = is_list(item) and map_list(item, lowered) or lowered(item)
    end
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

-- The keys of a map's `fixed` are floors, so `{ [1] = "rest" }` is no list there.
local function with_named_floors(options)
  local fixed = field_of(options, "fixed")
  if not is_list(fixed) then return options end
  local copy = {}
  for key, item in next, options do copy[key] = item end
  copy.fixed = {}
  for floor, rooms in ipairs(fixed) do copy.fixed[int_text(floor)] = rooms end
  return copy
end
