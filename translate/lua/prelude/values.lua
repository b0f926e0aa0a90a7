-- JSON's null, which a table cannot hold as `nil`. It is known by its key, as another thread gets
-- only a copy.
local NULL_KEY = "pathloom.null"
local NULL = setmetatable({ [NULL_KEY] = true }, {
  __tostring = function() return NULL_KEY end,
  __tojson = function() return "null" end,
  __newindex = function() error("pathloom.null cannot be changed", 2) end,
})

local function is_keyed(value) return type(value) == "table" and not rawget(value, NULL_KEY) end

-- That of lua-cjson is a null pointer, which each C library prints in its own way.
local function is_null(value)
  if type(value) == "table" then return rawget(value, NULL_KEY) == true end
  if type(value) ~= "userdata" then return false end
  local address = tostring(value):match("^userdata: (.*)") or ""
  return address == "NULL" or address == "(nil)" or address:find("^0x?0*$") ~= nil
end

local function is_flag(value) return type(value) == "boolean" end
local function is_number(value) return type(value) == "number" end
local function is_whole(value) return type(value) == "number" and value % 1 == 0 end
local function is_text(value) return type(value) == "string" end

-- A table whose only keys are 1, 2, 3..., and perhaps the `n` that `table.pack` adds. So an empty
-- table is both a list and an object.
local function is_list(value)
  if type(value) ~= "table" then return false end
  if value[1] == nil then return next(value) == nil end
  local count = value.n == nil and 0 or -1
  -- `#` may or may not see a gap.
  for _ in next, value do
    count = count + 1
    if count > 0 and value[count] == nil then return false end
  end
  return true
end

local function is_object(value)
  return is_keyed(value) and (value[1] == nil or not is_list(value))
end

local function foreign_reason(value)
  local kind = type(value)
  if kind == "function" then return "a-function" end
  local is_foreign = kind == "userdata" and not is_null(value) or kind == "thread" or kind == "cdata"
  return is_foreign and "a-foreign-value" or ""
end

local function loss_reason(value)
  if type(value) == "number" then return value == value and value + 0.0 ~= value and "a-long-integer" or "" end
  if type(value) ~= "table" then return "" end
  local wanted = is_list(value) and "number" or "string"
  for key in next, value do
    if type(key) ~= wanted then return "other-keys" end
  end
  return ""
end

local function as_float(value)
  return value + 0.0
end

local function as_int(value)
  if value > MOST_INT then return MOST_INT end
  if value < -MOST_INT then return -MOST_INT end
  return value > 0 and math_floor(value) or value < 0 and math_ceil(value) + 0 or 0
end

-- Never -0, and from Lua 5.3 on an integer if an `int` could hold it.
local function plain_number(value)
  if value % 1 == 0 and value >= -MOST_INT and value <= MOST_INT then return as_int(value) end
  return value + 0.0
end

local function ints_within(list, least, most)
  local count = #list
  local copy = list_with_room(count, 0)
  for at = 1, count do
    local item = list[at]
    if type(item) ~= "number" or item % 1 ~= 0 or item < least or item > most then return nil end
    copy[at] = item == 0 and 0 or math_floor(item)
  end
  return copy
end

local function field_of(object, name)
  if type(object) == "table" then return object[name] end
  return nil
end

local function may_inherit(object) return getmetatable(object) ~= nil end

local function reshaped(object) return object end

-- A key that is a number is taken for its text, as it would be in JSON.
local function get_entry(dictionary, name)
  local item = dictionary[name]
  if item == nil then return dictionary[tonumber(name)] end
  return item
end

-- Sorted, so that of two faults the same one is always found first.
local function names_of(dictionary)
  local names = {}
  for key in next, dictionary do
    if type(key) == "string" then names[#names + 1] = key end
    if type(key) == "number" then names[#names + 1] = number_text(key) end
  end
  if #names > 1 then sort_texts(names) end
  return names
end

-- These two serve `or`, where the value may be `false`.

local function or_else(value, fallback)
  if value == nil then return fallback end
  return value
end

local function boxed(value)
  return value ~= nil and { value } or nil
end
