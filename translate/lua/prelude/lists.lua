-- A list is a Lua sequence. The kernel's indexes count from 0, so each is moved up where it is used.

-- An empty list with room for some items, which spares it from growing by steps.
local list_with_room
do
  local load_table_new = package and package.preload and package.preload["table.new"]
  local unpack, NOTHING, MOST_UNPACKED = rawget(table, "unpack") or unpack, {}, 2000
  list_with_room = load_table_new and load_table_new() or function(count)
    if count > MOST_UNPACKED then return {} end
    return { unpack(NOTHING, 1, count) }
  end
end

local function ints(count, value)
  local items = list_with_room(count, 0)
  for at = 1, count do items[at] = value end
  return items
end

local floats, flags, sort_ints = ints, ints, table.sort

local function list_copy(items)
  local count = #items
  local copy = list_with_room(count, 0)
  for at = 1, count do copy[at] = items[at] end
  return copy
end

local function list_slice(items, from, to)
  local part = {}
  for at = from + 1, math_min(to or #items, #items) do part[at - from] = items[at] end
  return part
end

local function list_concat(items, others)
  local both, count = list_copy(items), #items
  for at = 1, #others do both[count + at] = others[at] end
  return both
end

local function list_index_of(items, item)
  for at = 1, #items do
    if items[at] == item then return at - 1 end
  end
  return -1
end

local function list_push(items, item)
  items[#items + 1] = item
end

local function take_last(items)
  local last = #items
  local item = items[last]
  items[last] = nil
  return item
end

local function list_fill(items, item)
  for at = 1, #items do items[at] = item end
end

local function list_reverse(items)
  local count = #items
  for at = 1, math_floor(count / 2) do
    items[at], items[count + 1 - at] = items[count + 1 - at], items[at]
  end
end

local function list_shorten(items, length)
  for at = #items, length + 1, -1 do items[at] = nil end
end

-- A long list of small numbers. Lua has no tighter way to keep them.
local Shorts = {}
Shorts.__index = Shorts

function Shorts.new() return setmetatable({}, Shorts) end
function Shorts:capacity() return #self end
function Shorts:get(at) return self[at + 1] end
function Shorts:set(at, value) self[at + 1] = value end

function Shorts:grow(capacity)
  for at = #self + 1, capacity do self[at] = 0 end
end

local IntMap = {}
IntMap.__index = IntMap

function IntMap.new() return setmetatable({ entries = {}, count = 0 }, IntMap) end
function IntMap:size() return self.count end
function IntMap:has(key) return self.entries[key] ~= nil end
function IntMap:get(key, fallback) return self.entries[key] or fallback end
function IntMap:clear() self.entries, self.count = {}, 0 end

function IntMap:set(key, value)
  if not self.entries[key] then self.count = self.count + 1 end
  self.entries[key] = value
end

function IntMap:remove(key)
  if self.entries[key] then self.count = self.count - 1 end
  self.entries[key] = nil
end
