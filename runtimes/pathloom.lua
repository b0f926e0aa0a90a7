--- Generates, solves and plays Pathloom's boards and maps, seed for seed as in JavaScript.
-- For Lua 5.1 to 5.4 and LuaJIT. MIT licence.
-- Generated from src/kernel and translate/lua by `npm run runtimes`: do not edit.
--
--     local pathloom = require("pathloom")
--     local game = pathloom.new_game(pathloom.generate_board({ seed = "daily" }))
--     local run = pathloom.new_run(pathloom.generate_map({ seed = 7 }))
--
-- Cells, the rows and columns of a board, and node ids count from 1; floors count from 0. A
-- function returns its result, or else nil and a refusal `{ code, reason, message, fields }`. Options
-- are spelled as in the files, such as `kindPool`. Nothing that is passed is changed. What a game
-- calls is at the end of this file, after "face/refusals", and in docs/lua.md.
---@diagnostic disable

-- prelude/numbers ---------------------------------------------------------------------------------

local getmetatable, setmetatable, next, type = getmetatable, setmetatable, next, type
local math_abs, math_ceil, math_floor, math_sqrt = math.abs, math.ceil, math.floor, math.sqrt
local math_max, math_min = math.max, math.min

if 2 ^ 52 + 1 - 2 ^ 52 ~= 1 then
  error("pathloom: this Lua has 32-bit floats, as with LUA_32BITS, and would make other levels than "
    .. "everywhere else: build it with doubles, or ship exported levels", 0)
end

local MOST_INT = 2147483647

-- Half up. Adding 0.5 first would round the number just below 0.5 to 1.
local function math_round(value)
  local below = math_floor(value)
  return value - below >= 0.5 and below + 1 or below
end

local function round_down(amount)
  return math_floor(amount) + 0.0
end

local function int_text(value)
  return ("%d"):format(value)
end

-- The shortest digits that read back as this number, as JavaScript writes them: 7.0 is "7".
local function number_text(value)
  if value ~= value then return "NaN" end
  if value < 0 then return "-" .. number_text(-(value + 0.0)) end
  if value == math.huge then return "Infinity" end
  if value == 0 then return "0" end
  if value % 1 == 0 and value < 2 ^ 53 then return ("%.0f"):format(value) end
  local written
  for decimals = 0, 16 do
    written = ("%." .. decimals .. "e"):format(value)
    if tonumber(written) == value + 0.0 then break end
  end
  local first, others, power = written:match("^(%d)[^%de]*(%d*)e(.*)$")
  local digits, point = first .. others, tonumber(power) + 1
  if point > 21 or point <= -6 then
    return ("%s%s%se%+d"):format(first, others == "" and "" or ".", others, point - 1)
  end
  if point <= 0 then return "0." .. ("0"):rep(-point) .. digits end
  if point >= #digits then return digits .. ("0"):rep(point - #digits) end
  return digits:sub(1, point) .. "." .. digits:sub(point + 1)
end

-- Only for a level that is given no seed. A game may never have seeded `math.random`, and it is not
-- for a library to seed it, so the time is stirred in.
local function unseeded_below(count)
  local moment = os and os.time and os.clock and os.time() + math_floor(os.clock() * 1e6) or 0
  local draw = math.random(0, 32767) + 32768
  return math_floor(moment % 2 ^ 32 * draw % 1000003 % count)
end

-- prelude/lists -----------------------------------------------------------------------------------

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

-- prelude/text ------------------------------------------------------------------------------------

-- Text is stored as UTF-8, but measured, hashed and sorted by UTF-16 unit.

local units_of, text_of, sort_texts
do
  local byte, char = string.byte, string.char

  -- The code point that starts at a byte, and its length. A stray byte stands for itself.
  local function decode(text, at)
    local lead = byte(text, at)
    if lead < 0xc2 or lead > 0xf4 then return lead, 1 end
    local length = lead < 0xe0 and 2 or lead < 0xf0 and 3 or 4
    local point = lead % (length == 2 and 0x20 or length == 3 and 0x10 or 0x08)
    for later = at + 1, at + length - 1 do
      local tail = byte(text, later)
      if not tail or tail < 0x80 or tail > 0xbf then return lead, 1 end
      point = point * 0x40 + tail - 0x80
    end
    return point, length
  end

  local function encode(point)
    if point < 0x80 then return char(point) end
    local function tail(scale) return 0x80 + math_floor(point / scale) % 0x40 end
    if point < 0x800 then return char(0xc0 + math_floor(point / 0x40), tail(1)) end
    if point < 0x10000 then return char(0xe0 + math_floor(point / 0x1000), tail(0x40), tail(1)) end
    return char(0xf0 + math_floor(point / 0x40000), tail(0x1000), tail(0x40), tail(1))
  end

  function units_of(text)
    local units, at = {}, 1
    while at <= #text do
      local point, length = decode(text, at)
      if point >= 0x10000 then
        units[#units + 1] = 0xd800 + math_floor((point - 0x10000) / 0x400)
        point = 0xdc00 + point % 0x400
      end
      units[#units + 1] = point
      at = at + length
    end
    return units
  end

  function text_of(units)
    local characters, at = {}, 1
    while at <= #units do
      local point, low = units[at], units[at + 1] or 0
      if point >= 0xd800 and point < 0xdc00 and low >= 0xdc00 and low < 0xe000 then
        point, at = 0x10000 + (point - 0xd800) * 0x400 + low - 0xdc00, at + 1
      end
      characters[#characters + 1] = encode(point)
      at = at + 1
    end
    return table.concat(characters)
  end

  -- Lua's own `<` follows the locale.
  local function precedes(one, other)
    local a, b = byte(one, 1), byte(other, 1)
    if a ~= b and a and b and a < 0x80 and b < 0x80 then return a < b end
    one, other = units_of(one), units_of(other)
    for at = 1, math_min(#one, #other) do
      if one[at] ~= other[at] then return one[at] < other[at] end
    end
    return #one < #other
  end

  function sort_texts(texts)
    table.sort(texts, precedes)
  end
end

local function text_length(text)
  return text:find("[\128-\255]") and #units_of(text) or #text
end

local function split_text(text, separator)
  local parts, from = {}, 1
  repeat
    local found = text:find(separator, from, true)
    parts[#parts + 1] = text:sub(from, (found or 0) - 1)
    from = found and found + #separator
  until not found
  return parts
end

local join_texts = table.concat

-- prelude/values ----------------------------------------------------------------------------------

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

-- prelude/words -----------------------------------------------------------------------------------

-- Arithmetic on 32-bit words: by LuaJIT's bit operations where they are, and otherwise by tables.

local Xoshiro = {}
Xoshiro.__index = Xoshiro

local WORD = 4294967296
-- Each takes and gives words from 0 to 2^32 - 1.
local xor, shifted_right
local stir
do
  local bit = rawget(_G, "jit") and rawget(_G, "bit")
  -- Makes the generator's state of four words.
  local keep

  if bit then
    local bxor, lshift, rol, tobit = bit.bxor, bit.lshift, bit.rol, bit.tobit

    function xor(a, b)
      return bxor(a, b) % WORD
    end

    function keep(a, b, c, d)
      return { tobit(a), tobit(b), tobit(c), tobit(d) }
    end

    -- The xoshiro128** generator of David Blackman and Sebastiano Vigna: 32 bits, divided by 2^32.
    function Xoshiro:next()
      local s0, s1 = self[1], self[2]
      local s2, s3 = bxor(self[3], s0), bxor(self[4], s1)
      self[1], self[2] = bxor(s0, s3), bxor(s1, s2)
      self[3], self[4] = bxor(s2, lshift(s1, 9)), rol(s3, 11)
      return rol(s1 * 5, 7) * 9 % WORD / WORD
    end
  else
    -- `XOR[a][b]` for any two bytes. Each row doubles an earlier one.
    local XOR = { [0] = list_with_room(255) }
    for b = 0, 255 do XOR[0][b] = b end
    local top = 1
    for a = 1, 255 do
      if a == 2 * top then top = a end
      local row, lower = list_with_room(255), XOR[a - top]
      for first = 0, 255, 2 * top do
        for b = first, first + top - 1 do row[b], row[b + top] = lower[b + top], lower[b] end
      end
      XOR[a] = row
    end

    function xor(a, b)
      local a0, b0, a_low, b_low = a % 0x100, b % 0x100, a % 0x10000, b % 0x10000
      local low = XOR[a0][b0] + XOR[(a_low - a0) / 0x100][(b_low - b0) / 0x100] * 0x100
      if b == b_low then return a - a_low + low end
      return xor((a - a_low) / 0x10000, (b - b_low) / 0x10000) * 0x10000 + low
    end

    function keep(...)
      local state = {}
      for _, word in ipairs({ ... }) do
        for place = 0, 3 do state[#state + 1] = math_floor(word / 0x100 ^ place) % 0x100 end
      end
      return state
    end

    -- The same step on the four words a, b, c and d, each kept as four bytes from the lowest.
    function Xoshiro:next()
      local a0, a1, a2, a3 = XOR[self[1]], XOR[self[2]], XOR[self[3]], XOR[self[4]]
      local b0, b1, b2, b3 = self[5], self[6], self[7], self[8]
      local c0, c1, c2, c3 = a0[self[9]], a1[self[10]], a2[self[11]], a3[self[12]]
      local x0, x1, x2, x3 = XOR[b0], XOR[b1], XOR[b2], XOR[b3]
      local d0, d1, d2, d3 = x0[self[13]], x1[self[14]], x2[self[15]], x3[self[16]]
      self[1], self[2], self[3], self[4] = a0[d0], a1[d1], a2[d2], a3[d3]
      self[5], self[6], self[7], self[8] = x0[c0], x1[c1], x2[c2], x3[c3]
      -- c is c xor (b shifted left by 9).
      self[9] = c0
      self[10] = XOR[c1][b0 * 2 % 0x100]
      self[11] = XOR[c2][b1 * 2 % 0x100 + (b0 >= 0x80 and 1 or 0)]
      self[12] = XOR[c3][b2 * 2 % 0x100 + (b1 >= 0x80 and 1 or 0)]
      -- d is turned left by 11.
      local e0, e1, e2, e3 = d0 % 0x20, d1 % 0x20, d2 % 0x20, d3 % 0x20
      self[13], self[14] = e3 * 8 + (d2 - e2) / 0x20, e0 * 8 + (d3 - e3) / 0x20
      self[15], self[16] = e1 * 8 + (d0 - e0) / 0x20, e2 * 8 + (d1 - e1) / 0x20
      local fivefold = (b0 + b1 * 0x100 + b2 * 0x10000 + b3 * 0x1000000) * 5 % WORD
      local low = fivefold % 0x2000000
      return (low * 0x80 + (fivefold - low) / 0x2000000) * 9 % WORD / WORD
    end
  end

  -- By halves, as the whole product would not be exact in a float.
  local function multiply(word, high, low)
    return (word * high % 0x10000 * 0x10000 + word * low) % WORD
  end

  function shifted_right(word, scale)
    return (word - word % scale) / scale
  end

  -- The 32-bit finaliser of MurmurHash3.
  local function avalanche(word)
    word = multiply(xor(word, (word - word % 0x10000) / 0x10000), 0x85eb, 0xca6b)
    word = multiply(xor(word, (word - word % 0x2000) / 0x2000), 0xc2b2, 0xae35)
    return xor(word, (word - word % 0x10000) / 0x10000)
  end

  -- The state is a hash of the UTF-16 units of both texts.
  function Xoshiro.new(seed, stream)
    local units = units_of(seed)
    local a, b, c, d = xor(0x243f6a88, #units), 0x85a308d3, 0x13198a2e, 0x03707344
    units = list_concat(units, units_of(stream))
    for at = 1, #units + 2 do
      a = avalanche(xor((a + d) % WORD, units[at] or 0))
      b = avalanche((b + a) % WORD)
      c = avalanche((c + b) % WORD)
      d = avalanche((d + c) % WORD)
    end
    return setmetatable(keep(a, b, c, d - d % 2 + 1), Xoshiro)
  end

  -- Folds a value into a signed 32-bit hash.
  function stir(hash, value)
    local product = multiply((hash + value) % WORD, 0x9e37, 0x79b1)
    local word = xor(product, shifted_right(hash % WORD, 0x8000))
    return math_floor(word > MOST_INT and word - WORD or word)
  end
end

-- prelude/bits ------------------------------------------------------------------------------------

-- The bits of whole numbers from 0 to 2^31 - 1.

local POWERS_OF_TWO = { [0] = 1 }
for place = 1, 31 do POWERS_OF_TWO[place] = 2 * POWERS_OF_TWO[place - 1] end

local bit_and, bit_or, bit_xor
do
  local bit = rawget(_G, "jit") and rawget(_G, "bit")
  if bit then
    bit_and, bit_or, bit_xor = bit.band, bit.bor, bit.bxor
  else
    -- A sum is the bits that differ, and twice those that are shared. `math_floor` gives integers in Lua 5.3.
    function bit_and(a, b) return math_floor((a + b - xor(a, b)) / 2) end
    function bit_or(a, b) return math_floor((a + b + xor(a, b)) / 2) end
    function bit_xor(a, b) return math_floor(xor(a, b)) end
  end
end

-- prelude/spire-stream ----------------------------------------------------------------------------

-- The random stream of Slay the Spire: xorshift128+ as libGDX has it. A 64-bit number is two words.
-- They are floats, as some Luas have integers of only 32 bits.

local SpireStream = {}
SpireStream.__index = SpireStream

do
  local function shifted_left(word, scale)
    return word % (WORD / scale) * scale
  end

  -- The product of two words, as its high word and its low one.
  local function widen(a, b)
    local bottom = a * (b % 0x10000)
    local middle = a * shifted_right(b, 0x10000) + shifted_right(bottom, 0x10000)
    return shifted_right(middle, 0x10000), middle % 0x10000 * 0x10000 + bottom % 0x10000
  end

  -- `(number xor (number shifted right by 33)) * factor`, modulo 2^64.
  local function mix(high, low, factor_high, factor_low)
    low, factor_high, factor_low = xor(low, shifted_right(high, 2)), factor_high % WORD, factor_low % WORD
    local carry, product_low = widen(low, factor_low)
    local _, one = widen(high, factor_low)
    local _, other = widen(low, factor_high)
    return (carry + one + other) % WORD, product_low
  end

  -- The 64-bit finaliser of MurmurHash3.
  local function finalise(high, low)
    high, low = mix(high, low, 0xff51afd7, 0xed558ccd)
    high, low = mix(high, low, 0xc4ceb9fe, 0x1a85ec53)
    return mix(high, low, 0, 1)
  end

  -- `word` is a 64-bit seed as four numbers of 16 bits, the lowest first.
  function SpireStream.new(word)
    local high, low = word[4] * 2 ^ 16 + word[3], word[2] * 2 ^ 16 + word[1]
    high, low = finalise(high + low == 0 and WORD / 2 or high, low)
    return setmetatable({ high, low, finalise(high, low) }, SpireStream)
  end

  -- A whole number from 0 to `count - 1`, for a count below 2^15.
  function SpireStream:below(count)
    local high, low, newer_high, newer_low = self[1], self[2], self[3], self[4]
    high = xor(high, shifted_left(high, 2 ^ 23) + shifted_right(low, 2 ^ 9))
    low = xor(low, shifted_left(low, 2 ^ 23))
    low = xor(low, shifted_right(low, 2 ^ 17) + shifted_left(high, 2 ^ 15))
    low = xor(xor(low, newer_low), shifted_right(newer_low, 2 ^ 26) + shifted_left(newer_high, 2 ^ 6))
    high = xor(high, shifted_right(high, 2 ^ 17))
    high = xor(xor(high, newer_high), shifted_right(newer_high, 2 ^ 26))
    self[1], self[2], self[3], self[4] = newer_high, newer_low, high, low

    -- The output is the sum of the state's two numbers, and the draw is its top 63 bits.
    local top = (high + newer_high + shifted_right(low + newer_low, WORD)) % WORD
    local bottom = shifted_right((low + newer_low) % WORD, 2)
    local remainder = (top % count * (WORD / 2 % count) + bottom) % count
    -- The last run of values below 2^63 is incomplete, and would favour the low remainders.
    if top == WORD - 1 and bottom - remainder + count > WORD / 2 then return self:below(count) end
    return math_floor(remainder)
  end
end

-- What the modules below export.
local kernel = {}

-- core/refusal ------------------------------------------------------------------------------------

do
  -- The kernel throws nothing: a function that cannot answer returns one of these instead.
  local Refusal = {}
  Refusal.__index = Refusal

  function Refusal.new(code, phrase, fields)
    return setmetatable({
      code = code,
      phrase = phrase,
      -- The keys that lead to each option at fault, such as `["rooms", "elite", "perRoute"]`.
      fields = fields,
    }, Refusal)
  end

  local function say(reason, details)
    return { reason = reason, details = details }
  end

  local function invalid(reason, details, fields)
    return Refusal.new("invalid-input", say(reason, details), fields)
  end

  local function impossible(reason, details, fields)
    return Refusal.new("impossible", say(reason, details), fields)
  end

  local function gave_up(reason, details, fields)
    return Refusal.new("gave-up", say(reason, details), fields)
  end

  local function too_large(reason, details, fields)
    return Refusal.new("too-large", say(reason, details), fields)
  end

  kernel.Refusal = Refusal
  kernel.say = say
  kernel.invalid = invalid
  kernel.impossible = impossible
  kernel.gave_up = gave_up
  kernel.too_large = too_large
end

-- board/deal/blame --------------------------------------------------------------------------------

do
  local Refusal, say = kernel.Refusal, kernel.say

  -- A dealer's refusal says only what the walls do. This words it for one who asked for a shape.
  local function blame_shape(refusal)
    local reason = refusal.code == "impossible" and "shape-unclearable" or "shape-not-cleared"
    return Refusal.new(
      refusal.code, say(reason, { cause = refusal.phrase }), { { "shape" } }
    )
  end

  -- This, for one who drew ice or stacks.
  local function blame_drawings(refusal, fields)
    local reason = refusal.code == "impossible" and "drawn-unclearable" or "drawn-not-cleared"
    local phrase = say(reason, { drawn = list_copy(fields), cause = refusal.phrase })
    return Refusal.new(refusal.code, phrase, fields)
  end

  -- And this, for one who asked for a reshuffle.
  local function blame_arrangement(refusal)
    local reason = refusal.code == "impossible" and "no-arrangement" or "no-arrangement-found"
    return Refusal.new(refusal.code, say(reason, { cause = refusal.phrase }), {})
  end

  kernel.blame_shape = blame_shape
  kernel.blame_drawings = blame_drawings
  kernel.blame_arrangement = blame_arrangement
end

-- core/order --------------------------------------------------------------------------------------

do
  -- The numbers from 0 to `count - 1`.
  local function indexes(count)
    local items = ints(count, 0)
    for at = 0, count - 1 do
      items[at + 1] = at
    end
    return items
  end

  -- The indexes of `keys`, from that of the lowest key to that of the highest. Equal keys keep their
  -- order, which no language's own sort promises, so this is a merge sort.
  local function rising_order(keys)
    local count = #keys
    local order = indexes(count)
    local merged = ints(count, 0)
    local width = 1
    while width < count do
      local first = 0
      while first < count do
        local middle = math_min(first + width, count)
        local end_ = math_min(middle + width, count)
        local left = first
        local right = middle
        for at = first + 1, end_ do
          if right == end_
            or left < middle and keys[order[left + 1] + 1] <= keys[order[right + 1] + 1]
          then
            merged[at] = order[left + 1]
            left = left + 1
          else
            merged[at] = order[right + 1]
            right = right + 1
          end
        end
        first = first + 2 * width
      end
      local spare = order
      order = merged
      merged = spare
      width = width * 2
    end
    return order
  end

  local function swap_items(list, a, b)
    local item = list[a + 1]
    list[a + 1] = list[b + 1]
    list[b + 1] = item
  end

  kernel.indexes = indexes
  kernel.rising_order = rising_order
  kernel.swap_items = swap_items
end

-- core/random -------------------------------------------------------------------------------------

do
  -- The draws that a seed gives to one stage of a generator. Streams with different names are
  -- independent, so a change to one stage leaves the draws of the others alone.
  local Random = {}
  Random.__index = Random

  function Random.new(seed, stream)
    return setmetatable({
      source = Xoshiro.new(seed, stream),
    }, Random)
  end

  -- A number from 0 up to, but not including, 1.
  function Random:fraction()
    return self.source:next()
  end

  -- A whole number from 0 to `count - 1`. Each one's odds are within 2^-32 of even.
  function Random:below(count)
    return math_floor(self.source:next() * count)
  end

  -- A whole number from `least` to `most`, both included.
  function Random:between(least, most)
    return least + math_floor(self.source:next() * (most - least + 1))
  end

  function Random:chance(probability)
    return self.source:next() < probability
  end

  -- A toss of a fair coin.
  function Random:heads()
    return self.source:next() >= 0.5
  end

  -- Shuffles in place (Fisher–Yates).
  function Random:shuffle(items)
    local source = self.source
    for last = #items - 1, 1, -1 do
      local other = math_floor(source:next() * (last + 1))
      local item = items[last + 1]
      items[last + 1] = items[other + 1]
      items[other + 1] = item
    end
  end

  kernel.Random = Random
end

-- board/rules/grid --------------------------------------------------------------------------------

do
  local say = kernel.say

  -- The values in `cells` that are not tiles. A tile is its kind: 1 or more.
  local EMPTY = 0
  local WALL = -1
  local HOLE = -2
  -- Stands for a tile whose kind is yet to be dealt.
  local BLANK = 1

  local NO_CELL = -1

  -- An arrow is the code of its character in a `gravity_map`.
  local UP = 0x5e
  local DOWN = 0x76
  local LEFT = 0x3c
  local RIGHT = 0x3e
  local NO_ARROW = 0x2e

  local function with_layers(grid, cells, under, frozen)
    local rows = grid.rows
    local cols = grid.cols
    local border = grid.border
    local gravities = grid.gravities
    local gravity_map = grid.gravityMap
    local is_shifting = grid.isShifting
    local is_partnered = grid.isPartnered
    return {
      rows = rows,
      cols = cols,
      cells = cells,
      border = border,
      gravities = gravities,
      gravityMap = gravity_map,
      isShifting = is_shifting,
      frozen = frozen,
      under = under,
      isPartnered = is_partnered,
    }
  end

  -- The same size, rules and obstacles, with other cells.
  local function with_cells(grid, cells)
    return with_layers(grid, cells, grid.under, grid.frozen)
  end

  -- Whether any tile that can be seen may be picked, and goes with any other of its kind.
  local function has_plain_tiles(grid)
    return #grid.frozen == 0 and #grid.under == 0 and not grid.isPartnered
  end

  -- Whether no tile ever slides.
  local function is_still(grid)
    local gravity_map = grid.gravityMap
    for i = 1, #gravity_map do
      local row = gravity_map[i]
      local arrow_list = units_of(row)
      for j = 1, #arrow_list do
        local arrow = arrow_list[j]
        if arrow ~= NO_ARROW then return false end
      end
    end
    return #grid.gravities == 1 and grid.gravities[1] == "none"
  end

  -- The cells with every tile made into `value`: `BLANK`, or `EMPTY`.
  local function replace_tiles(cells, value)
    local replaced = list_copy(cells)
    for cell = 1, #replaced do
      if replaced[cell] > EMPTY then replaced[cell] = value end
    end
    return replaced
  end

  local function count_tiles(cells)
    local tiles = 0
    for cell = 1, #cells do
      if cells[cell] > EMPTY then tiles = tiles + 1 end
    end
    return tiles
  end

  -- Those beneath included.
  local function count_all_tiles(grid)
    return count_tiles(grid.cells) + count_tiles(grid.under)
  end

  -- The cells that share a side with this one.
  local function neighbours_of(grid, cell)
    local cols = grid.cols
    local neighbours = {}
    if cell >= cols then neighbours[#neighbours + 1] = cell - cols end
    if cell + cols < #grid.cells then neighbours[#neighbours + 1] = cell + cols end
    if cell % cols > 0 then neighbours[#neighbours + 1] = cell - 1 end
    if cell % cols < cols - 1 then neighbours[#neighbours + 1] = cell + 1 end
    return neighbours
  end

  -- Whether what a caller passed is an index into the grid's cells.
  local function is_cell(grid, value)
    return is_whole(value) and as_float(value) >= 0 and as_float(value) < #grid.cells
  end

  local function point_of(grid, cell)
    return { row = math_floor(cell / grid.cols), col = cell % grid.cols }
  end

  -- The rows and the columns between two cells.
  local function distance_between(grid, a, b)
    local cols = grid.cols
    return math_abs(math_floor(a / cols) - math_floor(b / cols)) + math_abs(a % cols - b % cols)
  end

  -- A cell as a refusal names it.
  local function name_cell(grid, cell)
    local the_point = point_of(grid, cell)
    local row = the_point.row
    local col = the_point.col
    return say("cell", { cell = cell, row = row, col = col })
  end

  local function list_tile_cells(grid)
    local cells = grid.cells
    local found = {}
    local cell = 0
    while cell < #cells do
      if cells[cell + 1] > EMPTY then found[#found + 1] = cell end
      cell = cell + 1
    end
    return found
  end

  kernel.EMPTY = EMPTY
  kernel.WALL = WALL
  kernel.HOLE = HOLE
  kernel.BLANK = BLANK
  kernel.NO_CELL = NO_CELL
  kernel.UP = UP
  kernel.DOWN = DOWN
  kernel.LEFT = LEFT
  kernel.RIGHT = RIGHT
  kernel.NO_ARROW = NO_ARROW
  kernel.with_layers = with_layers
  kernel.with_cells = with_cells
  kernel.has_plain_tiles = has_plain_tiles
  kernel.is_still = is_still
  kernel.replace_tiles = replace_tiles
  kernel.count_tiles = count_tiles
  kernel.count_all_tiles = count_all_tiles
  kernel.neighbours_of = neighbours_of
  kernel.is_cell = is_cell
  kernel.point_of = point_of
  kernel.distance_between = distance_between
  kernel.name_cell = name_cell
  kernel.list_tile_cells = list_tile_cells
end

-- board/rules/links -------------------------------------------------------------------------------

do
  local EMPTY, WALL = kernel.EMPTY, kernel.WALL

  -- The link test.
  --
  -- A path of at most two turns leaves one end along its row, follows some column (its lane), and
  -- reaches the other end along that one's row; or does the same with rows and columns exchanged.
  -- Any segment may have no length. So two cells are linked when their free spans share a lane that
  -- nothing between them blocks. Most pairs share none, and are turned down by the spans alone.
  local Links = {}
  Links.__index = Links

  function Links.new(grid)
    local self = setmetatable({
      rows = nil,
      cols = nil,
      -- How far paths may run outside the grid: 1 or 0.
      margin = nil,
      is_blocked = nil,
      -- The spans of each blocked cell: the first and last column, and the first and last row, that a
      -- straight path from it reaches.
      left = nil,
      right = nil,
      top = nil,
      bottom = nil,
    }, Links)
    local rows = grid.rows
    local cols = grid.cols
    local cells = grid.cells
    self.rows = rows
    self.cols = cols
    self.margin = grid.border and 1 or 0
    self.is_blocked = flags(#cells, false)
    self.left = ints(#cells, 0)
    self.right = ints(#cells, 0)
    self.top = ints(#cells, 0)
    self.bottom = ints(#cells, 0)
    self:load(cells)
    return self
  end

  -- Whether a path joins two different blocked cells.
  function Links:linked(a, b)
    -- Two spans overlap unless one ends before the other begins, and both cannot. So a product tells.
    local right = self.right
    local left = self.left
    local a_key = a + 1
    local b_key = b + 1
    if (right[a_key] - left[b_key]) * (right[b_key] - left[a_key]) >= 0 then
      local first = math_max(left[a_key], left[b_key])
      if self:has_clear_column(a, b, first, math_min(right[a_key], right[b_key])) then
        return true
      end
    end
    local bottom = self.bottom
    local top = self.top
    if (bottom[a_key] - top[b_key]) * (bottom[b_key] - top[a_key]) < 0 then return false end
    return self:has_clear_row(
      a, b, math_max(top[a_key], top[b_key]), math_min(bottom[a_key], bottom[b_key])
    )
  end

  -- Whether a path between two blocked cells can have this column as its lane.
  function Links:linked_by_column(a, b, col)
    local left = self.left
    local right = self.right
    local is_shared = col >= left[a + 1] and col <= right[a + 1] and col >= left[b + 1]
      and col <= right[b + 1]
    return is_shared and self:has_clear_column(a, b, col, col)
  end

  function Links:linked_by_row(a, b, row)
    local top = self.top
    local bottom = self.bottom
    local is_shared = row >= top[a + 1] and row <= bottom[a + 1] and row >= top[b + 1]
      and row <= bottom[b + 1]
    return is_shared and self:has_clear_row(a, b, row, row)
  end

  function Links:is_blocked_at(cell)
    return self.is_blocked[cell + 1]
  end

  -- Whether no path can leave a blocked cell, which is then linked with its neighbours alone.
  function Links:is_enclosed(cell)
    return self.right[cell + 1] - self.left[cell + 1] + self.bottom[cell + 1] - self.top[cell + 1] == 0
  end

  -- Blocks or frees a cell, and tells the four cells that bound its spans how far they now see.
  function Links:set(cell, is_blocked)
    local is_blocked2 = self.is_blocked
    local cell_key = cell + 1
    if is_blocked2[cell_key] == is_blocked then return end
    if is_blocked then self:survey(cell) end
    is_blocked2[cell_key] = is_blocked
    local cols = self.cols
    local row = math_floor(cell / cols)
    local col = cell - row * cols
    local left = self.left[cell_key]
    local right = self.right[cell_key]
    local top = self.top[cell_key]
    local bottom = self.bottom[cell_key]
    if left > 0 then self.right[row * cols + left] = is_blocked and col - 1 or right end
    if right < cols - 1 then
      self.left[row * cols + right + 2] = is_blocked and col + 1 or left
    end
    if top > 0 then
      self.bottom[(top - 1) * cols + col + 1] = is_blocked and row - 1 or bottom
    end
    if bottom < self.rows - 1 then
      self.top[(bottom + 1) * cols + col + 1] = is_blocked and row + 1 or top
    end
  end

  -- Lets a free cell be an end of `linked`, without blocking it, until the next `set`.
  function Links:survey(cell)
    local cols = self.cols
    local row = math_floor(cell / cols)
    local col = cell - row * cols
    local left = col
    local is_blocked = self.is_blocked
    while left > 0 and not is_blocked[row * cols + left] do
      left = left - 1
    end
    local right = col
    while right < cols - 1 and not is_blocked[row * cols + right + 2] do
      right = right + 1
    end
    local top = row
    while top > 0 and not is_blocked[(top - 1) * cols + col + 1] do
      top = top - 1
    end
    local bottom = row
    local rows = self.rows
    while bottom < rows - 1 and not is_blocked[(bottom + 1) * cols + col + 1] do
      bottom = bottom + 1
    end
    local margin = self.margin
    local cell_key = cell + 1
    self.left[cell_key] = left == 0 and 0 - margin or left
    self.right[cell_key] = right == cols - 1 and right + margin or right
    self.top[cell_key] = top == 0 and 0 - margin or top
    self.bottom[cell_key] = bottom == rows - 1 and bottom + margin or bottom
  end

  -- Takes on the state of another `Links` of the same size.
  function Links:copy_from(other)
    self.is_blocked = list_copy(other.is_blocked)
    self.left = list_copy(other.left)
    self.right = list_copy(other.right)
    self.top = list_copy(other.top)
    self.bottom = list_copy(other.bottom)
  end

  -- As blocking each cell in turn, but only the neighbours to the left and above need telling.
  function Links:load(cells)
    local rows = self.rows
    local cols = self.cols
    local margin = self.margin
    local is_blocked = self.is_blocked
    local left = self.left
    local right = self.right
    local top = self.top
    local bottom = self.bottom
    local blocked_row = ints(cols, -1)
    for row = 0, rows - 1 do
      local blocked_col = -1
      for col = 0, cols - 1 do
        local cell = row * cols + col
        if cells[cell + 1] > EMPTY or cells[cell + 1] == WALL then
          local above = blocked_row[col + 1]
          is_blocked[cell + 1] = true
          left[cell + 1] = blocked_col < 0 and 0 - margin or blocked_col + 1
          right[cell + 1] = cols - 1 + margin
          top[cell + 1] = above < 0 and 0 - margin or above + 1
          bottom[cell + 1] = rows - 1 + margin
          if blocked_col >= 0 then right[row * cols + blocked_col + 1] = col - 1 end
          if above >= 0 then bottom[above * cols + col + 1] = row - 1 end
          blocked_col = col
          blocked_row[col + 1] = row
        end
      end
    end
  end

  function Links:has_clear_column(a, b, first, last)
    local cols = self.cols
    if first < 0 or last == cols then return true end
    local from = (math_floor(math_min(a, b) / cols) + 1) * cols
    local end_ = math_floor(math_max(a, b) / cols) * cols
    local is_blocked = self.is_blocked
    for col = first, last do
      local cell = from + col
      while cell < end_ and not is_blocked[cell + 1] do
        cell = cell + cols
      end
      if cell >= end_ then return true end
    end
    return false
  end

  function Links:has_clear_row(a, b, first, last)
    if first < 0 or last == self.rows then return true end
    local cols = self.cols
    local col_a = a % cols
    local col_b = b % cols
    local from = math_min(col_a, col_b) + 1
    local end_ = math_max(col_a, col_b)
    local is_blocked = self.is_blocked
    for row = first, last do
      local col = from
      while col < end_ and not is_blocked[row * cols + col + 1] do
        col = col + 1
      end
      if col >= end_ then return true end
    end
    return false
  end

  kernel.Links = Links
end

-- board/rules/pair --------------------------------------------------------------------------------

do
  local NO_PAIR = -1

  local function pair_of(first, second)
    return first * 32768 + second
  end

  local function first_of(pair)
    return math_floor(pair / 32768)
  end

  local function second_of(pair)
    return pair % 32768
  end

  -- A set of pairs, in either order of their tiles, that forgets the newest first.
  local PairStack = {}
  PairStack.__index = PairStack

  function PairStack.new()
    return setmetatable({
      members = IntMap.new(),
      order = {},
    }, PairStack)
  end

  function PairStack:size()
    return #self.order
  end

  function PairStack:has(a, b)
    return #self.order > 0 and self.members:has(pair_of(math_min(a, b), math_max(a, b)))
  end

  function PairStack:add(a, b)
    if self:has(a, b) then return end
    local pair = pair_of(math_min(a, b), math_max(a, b))
    self.members:set(pair, 1)
    self.order[#self.order + 1] = pair
  end

  function PairStack:shrink_to(size)
    while #self.order > size do
      self.members:remove(take_last(self.order))
    end
  end

  kernel.NO_PAIR = NO_PAIR
  kernel.pair_of = pair_of
  kernel.first_of = first_of
  kernel.second_of = second_of
  kernel.PairStack = PairStack
end

-- board/rules/whereabouts -------------------------------------------------------------------------

do
  local EMPTY, NO_CELL, count_all_tiles = kernel.EMPTY, kernel.NO_CELL, kernel.count_all_tiles

  local NO_TILE = -1

  -- Where the tiles are: a position shares its own with its mover and its obstacles alone. Tiles
  -- are numbered in the order of their cells at the start, first those on top and then those beneath.
  local Whereabouts = {}
  Whereabouts.__index = Whereabouts

  function Whereabouts.new(grid)
    local self = setmetatable({
      -- `NO_CELL` once a tile has gone. One that lies beneath another keeps the cell that it began in.
      cell_of = nil,
      -- The tile on top.
      tile_at = nil,
      -- How many obstacles keep each tile from being picked.
      holds = nil,
      -- Each tile's kind as the grid has it.
      values = nil,
    }, Whereabouts)
    local cells = grid.cells
    local under = grid.under
    local tiles = count_all_tiles(grid)
    local cell_of = ints(tiles, NO_CELL)
    local tile_at = ints(#cells, NO_TILE)
    local values = ints(tiles, 0)
    local tile = 0
    for cell = 0, #cells - 1 do
      if cells[cell + 1] > EMPTY then
        cell_of[tile + 1] = cell
        tile_at[cell + 1] = tile
        values[tile + 1] = cells[cell + 1]
        tile = tile + 1
      end
    end
    for cell = 0, #under - 1 do
      if under[cell + 1] ~= EMPTY then
        cell_of[tile + 1] = cell
        values[tile + 1] = under[cell + 1]
        tile = tile + 1
      end
    end
    self.cell_of = cell_of
    self.tile_at = tile_at
    self.holds = ints(tiles, 0)
    self.values = values
    return self
  end

  kernel.NO_TILE = NO_TILE
  kernel.Whereabouts = Whereabouts
end

-- board/obstacles/ice -----------------------------------------------------------------------------

do
  local NO_TILE, neighbours_of = kernel.NO_TILE, kernel.neighbours_of

  -- A frozen tile slides with its ice, and thaws when a move takes a tile from a cell beside it.
  local Ice = {}
  Ice.__index = Ice

  function Ice.new(grid, whereabouts)
    local self = setmetatable({
      -- The tiles thawed so far, and how many there were before each move.
      thawed = {},
      thawed_before = {},
      is_frozen = flags(#whereabouts.cell_of, false),
      grid = grid,
      whereabouts = whereabouts,
    }, Ice)
    self:reset()
    return self
  end

  function Ice:strike(pair, a, b)
    self.thawed_before[#self.thawed_before + 1] = #self.thawed
    if #self.thawed == #self.grid.frozen then return end
    self:thaw_around(a)
    self:thaw_around(b)
  end

  function Ice:undo_strike(pair)
    local kept = take_last(self.thawed_before)
    while #self.thawed > kept do
      self:freeze(take_last(self.thawed))
    end
  end

  function Ice:reset()
    list_shorten(self.thawed, 0)
    list_shorten(self.thawed_before, 0)
    local frozen = self.grid.frozen
    for i = 1, #frozen do
      local cell = frozen[i]
      self:freeze(self.whereabouts.tile_at[cell + 1])
    end
  end

  function Ice:freeze(tile)
    self.is_frozen[tile + 1] = true
    self.whereabouts.holds[tile + 1] = self.whereabouts.holds[tile + 1] + 1
  end

  function Ice:thaw_around(cell)
    local whereabouts = self.whereabouts
    local tile_at = whereabouts.tile_at
    local is_frozen = self.is_frozen
    local holds = whereabouts.holds
    local thawed = self.thawed
    local neighbour_list = neighbours_of(self.grid, cell)
    for i = 1, #neighbour_list do
      local neighbour = neighbour_list[i]
      local tile = tile_at[neighbour + 1]
      local tile_key = tile + 1
      if tile ~= NO_TILE and is_frozen[tile_key] then
        is_frozen[tile_key] = false
        holds[tile_key] = holds[tile_key] - 1
        thawed[#thawed + 1] = tile
      end
    end
  end

  kernel.Ice = Ice
end

-- board/obstacles/stacks --------------------------------------------------------------------------

do
  local NO_TILE, first_of, second_of = kernel.NO_TILE, kernel.first_of, kernel.second_of

  -- A stack slides as one. When its top tile goes, the one beneath takes its place at once.
  local Stacks = {}
  Stacks.__index = Stacks

  function Stacks.new(whereabouts)
    local self = setmetatable({
      -- The tile that lay beneath each tile at the start, or `NO_TILE`.
      beneath = nil,
      whereabouts = nil,
      homes = nil,
    }, Stacks)
    local cell_of = whereabouts.cell_of
    local tile_at = whereabouts.tile_at
    self.beneath = ints(#cell_of, NO_TILE)
    self.whereabouts = whereabouts
    self.homes = list_copy(cell_of)
    for tile = 0, #cell_of - 1 do
      local top = tile_at[cell_of[tile + 1] + 1]
      if top ~= tile then self.beneath[top + 1] = tile end
    end
    self:reset()
    return self
  end

  function Stacks:strike(pair, a, b)
    self:uncover(self.beneath[first_of(pair) + 1], a)
    self:uncover(self.beneath[second_of(pair) + 1], b)
  end

  function Stacks:undo_strike(pair)
    self:cover(self.beneath[first_of(pair) + 1])
    self:cover(self.beneath[second_of(pair) + 1])
  end

  function Stacks:reset()
    local beneath = self.beneath
    for i = 1, #beneath do
      local tile = beneath[i]
      self:cover(tile)
    end
  end

  function Stacks:uncover(tile, cell)
    if tile == NO_TILE then return end
    local cell_of = self.whereabouts.cell_of
    local tile_at = self.whereabouts.tile_at
    local holds = self.whereabouts.holds
    cell_of[tile + 1] = cell
    tile_at[cell + 1] = tile
    holds[tile + 1] = holds[tile + 1] - 1
  end

  function Stacks:cover(tile)
    if tile == NO_TILE then return end
    self.whereabouts.cell_of[tile + 1] = self.homes[tile + 1]
    self.whereabouts.holds[tile + 1] = self.whereabouts.holds[tile + 1] + 1
  end

  kernel.Stacks = Stacks
end

-- board/obstacles/obstacles -----------------------------------------------------------------------

do
  local Ice, NO_TILE, Stacks = kernel.Ice, kernel.NO_TILE, kernel.Stacks

  -- The obstacles of one position, and what can be seen of them.
  local Obstacles = {}
  Obstacles.__index = Obstacles

  function Obstacles.new(grid, whereabouts)
    local self = setmetatable({
      -- Those that the board has, in the order in which a move strikes them.
      all = {},
      ice = nil,
      stacks = nil,
    }, Obstacles)
    local ice = #grid.frozen > 0 and Ice.new(grid, whereabouts) or nil
    local stacks = #grid.under > 0 and Stacks.new(whereabouts) or nil
    if ice ~= nil then self.all[#self.all + 1] = ice end
    if stacks ~= nil then self.all[#self.all + 1] = stacks end
    self.ice = ice
    self.stacks = stacks
    return self
  end

  function Obstacles:is_frozen(tile)
    local ice = self.ice
    if ice == nil then
      return false
    else
      return ice.is_frozen[tile + 1]
    end
  end

  -- The tile beneath one that is in play, or `NO_TILE`.
  function Obstacles:beneath(tile)
    local stacks = self.stacks
    return stacks == nil and NO_TILE or stacks.beneath[tile + 1]
  end

  kernel.Obstacles = Obstacles
end

-- board/rules/match -------------------------------------------------------------------------------

-- Which kinds go together. Ordinarily a kind matches itself. Among partners, kinds 2k − 1 and 2k are
-- a couple, and match only each other.
do
  local EMPTY = kernel.EMPTY

  -- What a kind shares with all that it matches: itself, or the number of its couple.
  local function family_of(grid, kind)
    return grid.isPartnered and math_floor(kind / 2) + kind % 2 or kind
  end

  -- The kind that matches this one.
  local function counterpart_of(grid, kind)
    if not grid.isPartnered then return kind end
    -- The highest kind of all has no partner.
    if kind == MOST_INT then return EMPTY end
    return kind % 2 == 1 and kind + 1 or kind - 1
  end

  kernel.family_of = family_of
  kernel.counterpart_of = counterpart_of
end

-- board/rules/gravity -----------------------------------------------------------------------------

-- Every gravity is a drawing: an arrow on each cell, which says which way its tile slides.
do
  local NAMED_GRAVITIES = {
    { name = "none", quarters = {} },
    { name = "down", quarters = { "vvvv" } },
    { name = "up", quarters = { "^^^^" } },
    { name = "left", quarters = { "<<<<" } },
    { name = "right", quarters = { ">>>>" } },
    { name = "split-vertical", quarters = { "^^vv" } },
    { name = "split-horizontal", quarters = { "<><>" } },
    { name = "merge-vertical", quarters = { "vv^^" } },
    { name = "merge-horizontal", quarters = { "><><" } },
    { name = "shear-horizontal", quarters = { "<<>>" } },
    { name = "shear-vertical", quarters = { "v^v^" } },
    { name = "split", quarters = { "^^vv", "<><>" } },
    { name = "merge", quarters = { "vv^^", "><><" } },
  }

  local function list_names()
    local names = {}
    for i = 1, #NAMED_GRAVITIES do
      local gravity = NAMED_GRAVITIES[i]
      names[#names + 1] = gravity.name
    end
    return names
  end

  local GRAVITIES = list_names()

  local function quarters_of(gravity)
    return NAMED_GRAVITIES[list_index_of(GRAVITIES, gravity) + 1].quarters
  end

  local function packs_twice(gravity)
    return #quarters_of(gravity) == 2
  end

  local function enlarge(quarters, rows, cols)
    local arrows = ints(rows * cols, 0)
    for row = 0, rows - 1 do
      local left = row < math_floor(rows / 2) and 0 or 2
      for col = 0, cols - 1 do
        arrows[row * cols + col + 1] = quarters[(col < math_floor(cols / 2) and left or left + 1) + 1]
      end
    end
    return arrows
  end

  -- The drawings by which tiles slide after a move, each as the arrow of every cell.
  local function drawings_of(grid, move)
    local gravities = grid.gravities
    local gravity_map = grid.gravityMap
    if #gravity_map > 0 then return { units_of(join_texts(gravity_map, "")) } end
    local drawings = {}
    local quarters_list = quarters_of(gravities[move % #gravities + 1])
    for i = 1, #quarters_list do
      local quarters = quarters_list[i]
      drawings[#drawings + 1] = enlarge(units_of(quarters), grid.rows, grid.cols)
    end
    return drawings
  end

  kernel.GRAVITIES = GRAVITIES
  kernel.packs_twice = packs_twice
  kernel.drawings_of = drawings_of
end

-- board/rules/pass --------------------------------------------------------------------------------

do
  local DOWN, EMPTY, LEFT, RIGHT = kernel.DOWN, kernel.EMPTY, kernel.LEFT, kernel.RIGHT
  local UP, drawings_of, indexes = kernel.UP, kernel.drawings_of, kernel.indexes

  -- A longest run of cells that bear one arrow and lie along it. A cell with none is one by itself.
  local Stretch = {}
  Stretch.__index = Stretch

  function Stretch.new(foot, rise, size)
    return setmetatable({
      -- The cell at the end where the tiles gather.
      foot = foot,
      -- Leads from one cell to the next, away from the foot.
      rise = rise,
      size = size,
    }, Stretch)
  end

  -- A drawing applied to one board: the stretches that its arrows, walls and holes make, and which of
  -- them are loose, having changed since they last settled.
  local Pass = {}
  Pass.__index = Pass

  function Pass.new(grid, arrows)
    local self = setmetatable({
      stretches = {},
      -- The index of the stretch at each cell that can hold a tile.
      stretch_at = ints(#grid.cells, -1),
      loose = nil,
      is_loose = nil,
    }, Pass)
    for row = 0, grid.rows - 1 do
      for col = 0, grid.cols - 1 do
        self:add_stretch_from(grid, arrows, row, col)
      end
    end
    -- A board may start with tiles in mid-air, so the first move packs every stretch.
    self.loose = indexes(#self.stretches)
    self.is_loose = flags(#self.stretches, true)
    return self
  end

  -- Notes that a tile has come to a cell, or left it.
  function Pass:loosen(cell)
    local index = self.stretch_at[cell + 1]
    if self.is_loose[index + 1] then return end
    self.is_loose[index + 1] = true
    self.loose[#self.loose + 1] = index
  end

  -- Whether two cells that can hold tiles lie in one stretch, so that their tiles slide together.
  function Pass:joins(a, b)
    return self.stretch_at[a + 1] == self.stretch_at[b + 1]
  end

  -- The cell where the tiles of this one's stretch gather.
  function Pass:foot_of(cell)
    return self.stretches[self.stretch_at[cell + 1] + 1].foot
  end

  function Pass:loosen_all()
    local stretch_at = self.stretch_at
    local stretches = self.stretches
    for i = 1, #stretches do
      local stretch = stretches[i]
      -- `loosen`, written out.
      local index = stretch_at[stretch.foot + 1]
      if not self.is_loose[index + 1] then
        self.is_loose[index + 1] = true
        self.loose[#self.loose + 1] = index
      end
    end
  end

  function Pass:is_settled()
    return #self.loose == 0
  end

  -- A loose stretch, whose tiles the caller slides before it calls `settle`.
  function Pass:next_loose()
    return self.stretches[self.loose[#self.loose] + 1]
  end

  function Pass:settle()
    local index = take_last(self.loose)
    self.is_loose[index + 1] = false
  end

  -- Adds the stretch whose foot is this cell, if it is one.
  function Pass:add_stretch_from(grid, arrows, row, col)
    local cells = grid.cells
    local cols = grid.cols
    local foot = row * cols + col
    local foot_key = foot + 1
    if cells[foot_key] < EMPTY then return end
    local arrow = arrows[foot_key]
    local down = (arrow == DOWN and 1 or 0) - (arrow == UP and 1 or 0)
    local across = (arrow == RIGHT and 1 or 0) - (arrow == LEFT and 1 or 0)
    local rise = 0 - down * cols - across
    -- The cells between this one and the edge that the arrow points to, and those the other way.
    local ahead = 0
    if down ~= 0 then ahead = down > 0 and grid.rows - 1 - row or row end
    if across ~= 0 then ahead = across > 0 and cols - 1 - col or col end
    if ahead > 0 and cells[foot - rise + 1] >= EMPTY and arrows[foot - rise + 1] == arrow then
      return
    end
    local behind = math_abs(down) * (grid.rows - 1) + math_abs(across) * (cols - 1) - ahead
    local size = 0
    local stretch_at = self.stretch_at
    local stretches = self.stretches
    while size <= behind do
      local cell = foot + size * rise
      local cell_key = cell + 1
      if cells[cell_key] < EMPTY or arrows[cell_key] ~= arrow then break end
      stretch_at[cell_key] = #stretches
      size = size + 1
    end
    stretches[#stretches + 1] = Stretch.new(foot, rise, size)
  end

  -- The passes that follow a move, counted from 0. There are none, one, or two under `split` and `merge`.
  local function passes_of(grid, move)
    local passes = {}
    local arrows_list = drawings_of(grid, move)
    for i = 1, #arrows_list do
      local arrows = arrows_list[i]
      passes[#passes + 1] = Pass.new(grid, arrows)
    end
    return passes
  end

  kernel.Stretch = Stretch
  kernel.Pass = Pass
  kernel.passes_of = passes_of
end

-- board/rules/mover -------------------------------------------------------------------------------

do
  local NO_CELL, NO_TILE, passes_of = kernel.NO_CELL, kernel.NO_TILE, kernel.passes_of

  -- Takes tiles out of their cells and lets them fall, and keeps a journal by which to undo it.
  local Mover = {}
  Mover.__index = Mover

  function Mover.new(grid, whereabouts)
    local self = setmetatable({
      -- The journal: for every removal and slide so far, the tile and the cell that it left.
      tiles = {},
      cells = {},
      -- The passes of each gravity that the board has, and all of them in one list.
      passes_by_turn = {},
      passes = {},
      cell_of = nil,
      tile_at = nil,
      is_shifting = nil,
    }, Mover)
    local gravities = grid.gravities
    self.cell_of = whereabouts.cell_of
    self.tile_at = whereabouts.tile_at
    self.is_shifting = grid.isShifting
    for turn = 0, #gravities - 1 do
      local earliest = list_index_of(gravities, gravities[turn + 1])
      local own = earliest < turn and self.passes_by_turn[earliest + 1]
        or self:add_passes(grid, turn)
      self.passes_by_turn[#self.passes_by_turn + 1] = own
    end
    return self
  end

  -- Takes a tile out of its cell.
  function Mover:take(tile)
    self.tiles[#self.tiles + 1] = tile
    self.cells[#self.cells + 1] = self.cell_of[tile + 1]
    self:lift(tile)
  end

  -- Lets the tiles slide after the move with this number, which took two from cells `a` and `b`.
  function Mover:fall(move, a, b)
    local passes_by_turn = self.passes_by_turn
    local passes = passes_by_turn[move % #passes_by_turn + 1]
    for at = 1, #passes do
      local pass = passes[at]
      local stretches = pass.stretches
      while #pass.loose ~= 0 do
        self:slide(stretches[pass.loose[#pass.loose] + 1], a, b)
        -- `settle`, written out.
        local last = pass.loose[#pass.loose]
        pass.loose[#pass.loose] = nil
        pass.is_loose[last + 1] = false
      end
    end
  end

  -- Puts the tile of the journal's last entry back.
  function Mover:undo()
    -- `take_last`, written out.
    local tiles = self.tiles
    local last = tiles[#tiles]
    tiles[#tiles] = nil
    local cell_of = self.cell_of
    local passes = self.passes
    local last_key = last + 1
    if cell_of[last_key] ~= NO_CELL then
      -- `lift`, written out.
      local cell = cell_of[last_key]
      cell_of[last_key] = NO_CELL
      local cell_key = cell + 1
      self.tile_at[cell_key] = NO_TILE
      for at = 1, #passes do
        -- `loosen`, written out.
        local pass = passes[at]
        local index = pass.stretch_at[cell_key]
        if not pass.is_loose[index + 1] then
          pass.is_loose[index + 1] = true
          pass.loose[#pass.loose + 1] = index
        end
      end
    end
    -- `take_last`, written out.
    local cells = self.cells
    local last2 = cells[#cells]
    cells[#cells] = nil
    -- `put`, written out.
    cell_of[last_key] = last2
    local last_key2 = last2 + 1
    self.tile_at[last_key2] = last
    for at = 1, #passes do
      -- `loosen`, written out.
      local pass = passes[at]
      local index = pass.stretch_at[last_key2]
      if not pass.is_loose[index + 1] then
        pass.is_loose[index + 1] = true
        pass.loose[#pass.loose + 1] = index
      end
    end
  end

  -- Puts every tile where `start` has it, and empties the journal.
  function Mover:reset(start)
    list_shorten(self.tiles, 0)
    list_shorten(self.cells, 0)
    local cell_of = self.cell_of
    local cell_of2 = start.cell_of
    for tile = 1, #cell_of do
      cell_of[tile] = cell_of2[tile]
    end
    local tile_at = self.tile_at
    local tile_at2 = start.tile_at
    for cell = 1, #tile_at do
      tile_at[cell] = tile_at2[cell]
    end
    local passes = self.passes
    for i = 1, #passes do
      local pass = passes[i]
      local stretch_at = pass.stretch_at
      local stretches = pass.stretches
      for j = 1, #stretches do
        local stretch = stretches[j]
        -- `loosen`, written out.
        local index = stretch_at[stretch.foot + 1]
        if not pass.is_loose[index + 1] then
          pass.is_loose[index + 1] = true
          pass.loose[#pass.loose + 1] = index
        end
      end
    end
  end

  function Mover:add_passes(grid, turn)
    local own = passes_of(grid, turn)
    for i = 1, #own do
      local pass = own[i]
      self.passes[#self.passes + 1] = pass
    end
    return own
  end

  -- Closes every gap in a stretch; or, where tiles shift, only those that the move left.
  function Mover:slide(stretch, a, b)
    local foot = stretch.foot
    local landing = foot
    local rise = stretch.rise
    local tile_at = self.tile_at
    local is_shifting = self.is_shifting
    for height = 0, stretch.size - 1 do
      local cell = foot + height * rise
      local tile = tile_at[cell + 1]
      if tile ~= NO_TILE or is_shifting and cell ~= a and cell ~= b then
        if tile ~= NO_TILE and cell ~= landing then
          -- `take`, written out.
          self.tiles[#self.tiles + 1] = tile
          local cell_of = self.cell_of
          local tile_key = tile + 1
          self.cells[#self.cells + 1] = cell_of[tile_key]
          -- `lift`, written out.
          local cell2 = cell_of[tile_key]
          cell_of[tile_key] = NO_CELL
          local cell_key = cell2 + 1
          tile_at[cell_key] = NO_TILE
          local passes = self.passes
          for at = 1, #passes do
            -- `loosen`, written out.
            local pass = passes[at]
            local index = pass.stretch_at[cell_key]
            if not pass.is_loose[index + 1] then
              pass.is_loose[index + 1] = true
              pass.loose[#pass.loose + 1] = index
            end
          end
          -- `put`, written out.
          cell_of[tile_key] = landing
          tile_at[landing + 1] = tile
          for at = 1, #passes do
            -- `loosen`, written out.
            local pass = passes[at]
            local index = pass.stretch_at[landing + 1]
            if not pass.is_loose[index + 1] then
              pass.is_loose[index + 1] = true
              pass.loose[#pass.loose + 1] = index
            end
          end
        end
        landing = landing + rise
      end
    end
  end

  function Mover:lift(tile)
    local passes = self.passes
    local cell = self.cell_of[tile + 1]
    self.cell_of[tile + 1] = NO_CELL
    self.tile_at[cell + 1] = NO_TILE
    for at = 1, #passes do
      passes[at]:loosen(cell)
    end
  end

  function Mover:put(tile, cell)
    local passes = self.passes
    self.cell_of[tile + 1] = cell
    self.tile_at[cell + 1] = tile
    for at = 1, #passes do
      passes[at]:loosen(cell)
    end
  end

  kernel.Mover = Mover
end

-- board/rules/numbering ---------------------------------------------------------------------------

do
  local UNNUMBERED = -1

  -- Numbers values of 0 or more from 0, in the order in which they are first met.
  local Numbering = {}
  Numbering.__index = Numbering

  function Numbering.new(small_values)
    return setmetatable({
      -- The value that has each number.
      values = {},
      large = IntMap.new(),
      -- Most values are small, and a list is several times quicker than a map.
      small = ints(small_values, UNNUMBERED),
    }, Numbering)
  end

  function Numbering:number_of(value)
    local is_small = value < #self.small
    local known = is_small and self.small[value + 1] or self.large:get(value, UNNUMBERED)
    if known ~= UNNUMBERED then return known end
    local fresh = #self.values
    self.values[#self.values + 1] = value
    if is_small then
      self.small[value + 1] = fresh
    else
      self.large:set(value, fresh)
    end
    return fresh
  end

  kernel.Numbering = Numbering
end

-- board/rules/path --------------------------------------------------------------------------------

do
  local point_of = kernel.point_of

  -- How many turns the simplest path takes between two cells that are known to be linked.
  local function count_turns(grid, links, a, b)
    local cols = grid.cols
    local row = math_floor(a / cols)
    local col = a - row * cols
    if not links:linked_by_column(a, b, col) and not links:linked_by_row(a, b, row) then
      return 2
    end
    return (row == math_floor(b / cols) or col == b % cols) and 0 or 1
  end

  local function distance(a, b)
    return math_abs(a.row - b.row) + math_abs(a.col - b.col)
  end

  local function length_of(path)
    local length = 0
    for at = 1, #path - 1 do
      length = length + distance(path[at], path[at + 1])
    end
    return length
  end

  local function simpler(best, path)
    if #best == 0 or #path < #best then return path end
    return #path == #best and length_of(path) < length_of(best) and path or best
  end

  -- Leaves out the corners that a segment of no length makes.
  local function corners_of(from, lane_start, lane_end, to)
    local corners = { from }
    if distance(lane_start, lane_end) > 0 then
      if distance(from, lane_start) > 0 then corners[#corners + 1] = lane_start end
      if distance(lane_end, to) > 0 then corners[#corners + 1] = lane_end end
    end
    corners[#corners + 1] = to
    return corners
  end

  -- The corners of the path with fewest turns, then shortest, both ends included; empty if there is
  -- none. Among equals, a column lane wins over a row lane, and then the lane nearest the top left.
  local function simplest_path(grid, links, a, b)
    local from = point_of(grid, a)
    local to = point_of(grid, b)
    local best = {}
    for col = -1, grid.cols do
      if links:linked_by_column(a, b, col) then
        best = simpler(
          best,
          corners_of(from, { row = from.row, col = col }, { row = to.row, col = col }, to)
        )
      end
    end
    for row = -1, grid.rows do
      if links:linked_by_row(a, b, row) then
        best = simpler(
          best,
          corners_of(from, { row = row, col = from.col }, { row = row, col = to.col }, to)
        )
      end
    end
    return best
  end

  kernel.count_turns = count_turns
  kernel.simplest_path = simplest_path
end

-- board/rules/roster ------------------------------------------------------------------------------

do
  local pair_of, swap_items = kernel.pair_of, kernel.swap_items

  -- Which tiles are still in play, by kind. Tiles and kinds are both numbered from 0. Removing a
  -- tile, putting it back and drawing a match all take constant time. Hot loops read the lists
  -- directly, and only the methods here change them. Their order decides levels, and may not change.
  local Roster = {}
  Roster.__index = Roster

  function Roster.new(kind_of, kinds)
    local self = setmetatable({
      size = 0,
      -- How many pairs of tiles in play are of one kind, whether linked or not.
      matches = 0,
      highest_count = 0,
      kind_of = nil,
      -- The first `size` are in play.
      tiles = nil,
      -- The tiles of kind `k` start at `start[k]`, and the first `count[k]` of them are in play.
      by_kind = nil,
      start = nil,
      count = nil,
      place_in_tiles = nil,
      place_in_kind = nil,
      kinds_with_count = nil,
    }, Roster)
    local total = #kind_of
    self.kind_of = kind_of
    self.tiles = ints(total, 0)
    self.by_kind = ints(total, 0)
    self.start = ints(kinds + 1, 0)
    self.count = ints(kinds, 0)
    self.place_in_tiles = ints(total, 0)
    self.place_in_kind = ints(total, 0)
    self.kinds_with_count = ints(total + 1, 0)
    self.kinds_with_count[1] = kinds
    local start = self.start
    for tile = 1, total do
      start[kind_of[tile] + 2] = start[kind_of[tile] + 2] + 1
    end
    for kind = 0, kinds - 1 do
      start[kind + 2] = start[kind + 2] + start[kind + 1]
    end
    for tile = 0, total - 1 do
      self:add(tile)
    end
    return self
  end

  function Roster:add(tile)
    local tile_key = tile + 1
    local kind = self.kind_of[tile_key]
    local count = self.count
    local kind_key = kind + 1
    local twins = count[kind_key]
    local place = self.start[kind_key] + twins
    local size = self.size
    self.place_in_tiles[tile_key] = size
    self.tiles[size + 1] = tile
    self.size = self.size + 1
    self.place_in_kind[tile_key] = place
    self.by_kind[place + 1] = tile
    local twins_key = twins + 1
    count[kind_key] = twins_key
    self.matches = self.matches + twins
    local kinds_with_count = self.kinds_with_count
    kinds_with_count[twins_key] = kinds_with_count[twins_key] - 1
    kinds_with_count[twins_key + 1] = kinds_with_count[twins_key + 1] + 1
    if twins == self.highest_count then self.highest_count = self.highest_count + 1 end
  end

  function Roster:remove(tile)
    local tile_key = tile + 1
    local kind = self.kind_of[tile_key]
    local count = self.count
    local kind_key = kind + 1
    local twins = count[kind_key] - 1
    self.size = self.size - 1
    -- `fill_gap`, written out.
    local place_in_tiles = self.place_in_tiles
    local place = place_in_tiles[tile_key]
    local tiles = self.tiles
    local size = self.size
    local size_key = size + 1
    tiles[place + 1] = tiles[size_key]
    place_in_tiles[tiles[size_key] + 1] = place
    -- `fill_gap`, written out.
    local last = self.start[kind_key] + twins
    local place_in_kind = self.place_in_kind
    local place2 = place_in_kind[tile_key]
    local by_kind = self.by_kind
    local last_key = last + 1
    by_kind[place2 + 1] = by_kind[last_key]
    place_in_kind[by_kind[last_key] + 1] = place2
    count[kind_key] = twins
    self.matches = self.matches - twins
    local kinds_with_count = self.kinds_with_count
    local twins_key = twins + 1
    kinds_with_count[twins_key + 1] = kinds_with_count[twins_key + 1] - 1
    kinds_with_count[twins_key] = kinds_with_count[twins_key] + 1
    if kinds_with_count[self.highest_count + 1] == 0 then
      self.highest_count = self.highest_count - 1
    end
  end

  -- Gives two tiles in play each other's kinds.
  function Roster:swap_kinds(a, b)
    self.by_kind[self.place_in_kind[a + 1] + 1] = b
    self.by_kind[self.place_in_kind[b + 1] + 1] = a
    swap_items(self.place_in_kind, a, b)
    swap_items(self.kind_of, a, b)
  end

  -- Another tile of this one's kind. There must be one.
  function Roster:draw_twin(tile, random)
    local kind = self.kind_of[tile + 1]
    return self:twin(tile, kind, random:below(self.count[kind + 1] - 1))
  end

  -- Two tiles of one kind, uniformly among the `matches`. There must be one.
  function Roster:draw_match(random)
    local tiles = self.tiles
    local size = self.size
    local kind_of = self.kind_of
    local count = self.count
    -- Every tile gets as many tickets as the commonest kind has twins, and spare tickets are void.
    local tickets = self.highest_count - 1
    while true do
      local tile = tiles[random:below(size) + 1]
      local ticket = random:below(tickets)
      local kind = kind_of[tile + 1]
      if ticket < count[kind + 1] - 1 then
        return pair_of(tile, self:twin(tile, kind, ticket))
      end
    end
  end

  function Roster:twin(tile, kind, index)
    -- With no branch, as the processor could not guess on which side of the tile its twin lies.
    local place = self.start[kind + 1] + index
    return self.by_kind[place + (place >= self.place_in_kind[tile + 1] and 1 or 0) + 1]
  end

  kernel.Roster = Roster
end

-- board/rules/position ----------------------------------------------------------------------------

do
  local EMPTY, Links, Mover, NO_CELL = kernel.EMPTY, kernel.Links, kernel.Mover, kernel.NO_CELL
  local NO_TILE, Numbering, Obstacles = kernel.NO_TILE, kernel.Numbering, kernel.Obstacles
  local Roster, Whereabouts, count_turns = kernel.Roster, kernel.Whereabouts, kernel.count_turns
  local counterpart_of, family_of = kernel.counterpart_of, kernel.family_of
  local first_of, has_plain_tiles = kernel.first_of, kernel.has_plain_tiles
  local is_still, second_of, simplest_path = kernel.is_still, kernel.second_of, kernel.simplest_path
  local swap_items = kernel.swap_items

  -- A board in play: the one place where moves are made. Tiles keep their numbers as they move.
  local Position = {}
  Position.__index = Position

  function Position.new(grid)
    local self = setmetatable({
      -- What has been asked of the position so far, from which budgets are reckoned without a clock.
      link_tests = 0.0,
      tiles_moved = 0.0,
      -- Where each move so far begins in the mover's journal.
      move_starts = {},
      -- A copy that is never played, kept from the first `restart` on.
      untouched = nil,
      -- The board before any move.
      opening = nil,
      -- Among partners, the roster's kinds are the couples. Tiles beneath are in play too.
      roster = nil,
      -- Whether two tiles that may be played stay so until one of them goes.
      moves_keep = nil,
      -- As `cell_of`, for hot loops.
      cell_of_tile = nil,
      side_steps = nil,
      is_plain = nil,
      whereabouts = nil,
      links = nil,
      mover = nil,
      obstacles = nil,
    }, Position)
    local whereabouts = Whereabouts.new(grid)
    local values = whereabouts.values
    local families = Numbering.new(#grid.cells)
    local kind_of = ints(#values, 0)
    local tile = 0
    while tile < #values do
      kind_of[tile + 1] = families:number_of(family_of(grid, values[tile + 1]))
      tile = tile + 1
    end
    self.opening = grid
    self.roster = Roster.new(kind_of, #families.values)
    self.moves_keep = is_still(grid)
    self.side_steps = { -1, 1, -grid.cols, grid.cols }
    self.is_plain = has_plain_tiles(grid)
    self.whereabouts = whereabouts
    self.cell_of_tile = whereabouts.cell_of
    self.links = Links.new(grid)
    self.mover = Mover.new(grid, whereabouts)
    self.obstacles = Obstacles.new(grid, whereabouts)
    return self
  end

  -- `NO_CELL` once the tile has left the board.
  function Position:cell_of(tile)
    return self.cell_of_tile[tile + 1]
  end

  -- The tile on top, or `NO_TILE`.
  function Position:tile_at(cell)
    return self.whereabouts.tile_at[cell + 1]
  end

  -- The tile beneath one that is in play, or `NO_TILE`.
  function Position:beneath(tile)
    return self.obstacles:beneath(tile)
  end

  function Position:is_in_play(tile)
    return self.cell_of_tile[tile + 1] ~= NO_CELL
  end

  function Position:is_frozen(tile)
    return self.obstacles:is_frozen(tile)
  end

  -- Whether no obstacle holds a tile that is in play.
  function Position:is_free(tile)
    return self.whereabouts.holds[tile + 1] == 0
  end

  -- The tile's kind as `cells` has it.
  function Position:kind_value_of(tile)
    return self.whereabouts.values[tile + 1]
  end

  -- Whether the kinds of two tiles go together.
  function Position:are_counterparts(a, b)
    local values = self.whereabouts.values
    return values[b + 1] == counterpart_of(self.opening, values[a + 1])
  end

  -- Whether two tiles in play would go together now, if a path joined them.
  function Position:may_pair(a, b)
    return self:are_counterparts(a, b)
      and (self.is_plain or self:is_free(a) and self:is_free(b))
  end

  -- Whether a path joins two tiles on top, whatever their kinds.
  function Position:linked(a, b)
    self.link_tests = self.link_tests + 1
    return self.links:linked(self.cell_of_tile[a + 1], self.cell_of_tile[b + 1])
  end

  -- Whether two tiles in play are a move.
  function Position:is_legal(a, b)
    self.link_tests = self.link_tests + 1
    -- `linked`, written out.
    local cell_of_tile = self.cell_of_tile
    local a2 = cell_of_tile[a + 1]
    local b2 = cell_of_tile[b + 1]
    local linked = false
    local links = self.links
    local right = links.right
    local left = links.left
    local a_key = a2 + 1
    local b_key = b2 + 1
    if (right[a_key] - left[b_key]) * (right[b_key] - left[a_key]) >= 0 then
      local first = math_max(left[a_key], left[b_key])
      if links:has_clear_column(a2, b2, first, math_min(right[a_key], right[b_key])) then
        linked = true
      end
    end
    if not linked then
      local bottom = links.bottom
      local top = links.top
      if (bottom[a_key] - top[b_key]) * (bottom[b_key] - top[a_key]) >= 0 then
        linked = links:has_clear_row(
          a2, b2, math_max(top[a_key], top[b_key]), math_min(bottom[a_key], bottom[b_key])
        )
      end
    end
    if linked then
      -- `may_pair`, written out.
      local whereabouts = self.whereabouts
      local values = whereabouts.values
      local a_key2 = a + 1
      local kind = values[a_key2]
      local counterpart_of
      if not self.opening.isPartnered then
        counterpart_of = kind
      elseif kind == MOST_INT then
        counterpart_of = EMPTY
      else
        counterpart_of = kind % 2 == 1 and kind + 1 or kind - 1
      end
      local holds = whereabouts.holds
      local b_key2 = b + 1
      linked = values[b_key2] == counterpart_of
        and (self.is_plain or holds[a_key2] == 0 and holds[b_key2] == 0)
    end
    return linked
  end

  -- Whether a tile is hemmed in on every side by others than its twins, and so is in no move.
  function Position:is_hemmed_in(tile)
    local tile_at = self.whereabouts.tile_at
    local kind_of = self.roster.kind_of
    local cell = self.cell_of_tile[tile + 1]
    if not self.links:is_enclosed(cell) then return false end
    -- A step past the end of a row finds no neighbour, but at worst a twin that is then tested.
    local side_steps = self.side_steps
    for i = 1, #side_steps do
      local step = side_steps[i]
      local beside = cell + step
      if beside >= 0 and beside < #tile_at and tile_at[beside + 1] ~= NO_TILE
        and kind_of[tile_at[beside + 1] + 1] == kind_of[tile + 1]
      then
        return false
      end
    end
    return true
  end

  function Position:path_of(pair)
    local from = self.cell_of_tile[first_of(pair) + 1]
    return simplest_path(
      self.opening, self.links, from, self.cell_of_tile[second_of(pair) + 1]
    )
  end

  -- The turns in the simplest path of a pair that is linked.
  function Position:turns_of(pair)
    local from = self.cell_of_tile[first_of(pair) + 1]
    return count_turns(
      self.opening, self.links, from, self.cell_of_tile[second_of(pair) + 1]
    )
  end

  -- A pair as the cells that its tiles are in now.
  function Position:move_of(pair)
    local a = self.cell_of_tile[first_of(pair) + 1]
    local b = self.cell_of_tile[second_of(pair) + 1]
    return { a = math_min(a, b), b = math_max(a, b) }
  end

  -- A number below 2^16. Positions of one board that agree in it on every cell play alike.
  function Position:signature_of(cell)
    local tile = self.whereabouts.tile_at[cell + 1]
    if tile == NO_TILE then return 0 end
    if self.is_plain then return self.roster.kind_of[tile + 1] + 1 end
    -- A tile's own number tells its kind and what lies beneath it.
    return 2 * tile + (self:is_free(tile) and 1 or 2)
  end

  -- The board as it stands, with its gravities turned so that the next one is first.
  function Position:grid()
    local rows = self.opening.rows
    local cols = self.opening.cols
    local border = self.opening.border
    local gravities = self.opening.gravities
    local gravity_map = self.opening.gravityMap
    local is_shifting = self.opening.isShifting
    local is_partnered = self.opening.isPartnered
    local cells = list_copy(self.opening.cells)
    local under = ints(#self.opening.under, EMPTY)
    local frozen = {}
    local has_stack = false
    for cell = 0, #cells - 1 do
      local tile = self:tile_at(cell)
      cells[cell + 1] = tile == NO_TILE and math_min(cells[cell + 1], EMPTY) or self:kind_value_of(tile)
      if tile ~= NO_TILE and not self.is_plain then
        if self:is_frozen(tile) then frozen[#frozen + 1] = cell end
        if self:beneath(tile) ~= NO_TILE then
          under[cell + 1] = self:kind_value_of(self:beneath(tile))
          has_stack = true
        end
      end
    end
    if not has_stack then list_shorten(under, 0) end
    local turn = #self.move_starts % #gravities
    local turned = list_concat(list_slice(gravities, turn), list_slice(gravities, 0, turn))
    return {
      rows = rows,
      cols = cols,
      cells = cells,
      border = border,
      gravities = turned,
      gravityMap = gravity_map,
      isShifting = is_shifting,
      frozen = frozen,
      under = under,
      isPartnered = is_partnered,
    }
  end

  -- Makes `scratch` the link test of this position, for a caller to experiment on.
  function Position:copy_links_to(scratch)
    scratch:copy_from(self.links)
  end

  -- Gives two tiles in play each other's kinds, for good: a dealer's repair.
  function Position:swap_kinds(a, b)
    self.roster:swap_kinds(a, b)
    swap_items(self.whereabouts.values, a, b)
  end

  -- Removes two tiles, unchecked, and lets the others fall.
  function Position:play(pair)
    local mover = self.mover
    local tiles = mover.tiles
    local start = #tiles
    local roster = self.roster
    roster:remove(math_floor(pair / 32768))
    roster:remove(pair % 32768)
    -- `take`, written out.
    local tile = math_floor(pair / 32768)
    tiles[#tiles + 1] = tile
    local cells = mover.cells
    local cell_of = mover.cell_of
    local tile_key = tile + 1
    cells[#cells + 1] = cell_of[tile_key]
    -- `lift`, written out.
    local cell = cell_of[tile_key]
    cell_of[tile_key] = NO_CELL
    local tile_at = mover.tile_at
    local cell_key = cell + 1
    tile_at[cell_key] = NO_TILE
    local passes = mover.passes
    for at = 1, #passes do
      -- `loosen`, written out.
      local pass = passes[at]
      local index = pass.stretch_at[cell_key]
      if not pass.is_loose[index + 1] then
        pass.is_loose[index + 1] = true
        pass.loose[#pass.loose + 1] = index
      end
    end
    -- `take`, written out.
    local tile2 = pair % 32768
    tiles[#tiles + 1] = tile2
    local tile_key2 = tile2 + 1
    cells[#cells + 1] = cell_of[tile_key2]
    -- `lift`, written out.
    local cell2 = cell_of[tile_key2]
    cell_of[tile_key2] = NO_CELL
    local cell_key2 = cell2 + 1
    tile_at[cell_key2] = NO_TILE
    for at = 1, #passes do
      -- `loosen`, written out.
      local pass = passes[at]
      local index = pass.stretch_at[cell_key2]
      if not pass.is_loose[index + 1] then
        pass.is_loose[index + 1] = true
        pass.loose[#pass.loose + 1] = index
      end
    end
    if not self.is_plain then
      local start_key = start + 1
      local all = self.obstacles.all
      for i = 1, #all do
        local obstacle = all[i]
        obstacle:strike(pair, cells[start_key], cells[start_key + 1])
      end
    end
    if not self.moves_keep then
      -- `fall`, written out.
      local move = #self.move_starts
      local start_key = start + 1
      local a = cells[start_key]
      local b = cells[start_key + 1]
      local passes_by_turn = mover.passes_by_turn
      local passes2 = passes_by_turn[move % #passes_by_turn + 1]
      for at = 1, #passes2 do
        local pass = passes2[at]
        local stretches = pass.stretches
        while #pass.loose ~= 0 do
          mover:slide(stretches[pass.loose[#pass.loose] + 1], a, b)
          -- `settle`, written out.
          local last = pass.loose[#pass.loose]
          pass.loose[#pass.loose] = nil
          pass.is_loose[last + 1] = false
        end
      end
    end
    self.move_starts[#self.move_starts + 1] = start
    -- Most cells that a tile left have been filled again, so the links hear only the outcome.
    local tile_at2 = self.whereabouts.tile_at
    local links = self.links
    local cell_of_tile = self.cell_of_tile
    for at = start + 1, #tiles do
      links:set(cells[at], tile_at2[cells[at] + 1] ~= NO_TILE)
      if cell_of_tile[tiles[at] + 1] ~= NO_CELL then
        links:set(cell_of_tile[tiles[at] + 1], true)
      end
    end
    self.tiles_moved = self.tiles_moved + (#tiles - start)
  end

  -- The number of moves played, which is a point that `rewind` can return to.
  function Position:mark()
    return #self.move_starts
  end

  -- The cells that tiles have left or come to since a mark. One may be listed several times.
  function Position:cells_touched_since(mark)
    local touched = {}
    local move_starts = self.move_starts
    if mark == #move_starts then return touched end
    local mover = self.mover
    local tiles = mover.tiles
    local cells = mover.cells
    local cell_of_tile = self.cell_of_tile
    local mark_key = mark + 1
    local at = move_starts[mark_key]
    while at < #tiles do
      touched[#touched + 1] = cells[at + 1]
      if cell_of_tile[tiles[at + 1] + 1] ~= NO_CELL then
        touched[#touched + 1] = cell_of_tile[tiles[at + 1] + 1]
      end
      at = at + 1
    end
    return touched
  end

  function Position:rewind(mark)
    local touched = self:cells_touched_since(mark)
    local move_starts = self.move_starts
    while #move_starts > mark do
      self:undo_move()
    end
    local tile_at = self.whereabouts.tile_at
    local links = self.links
    for at = 1, #touched do
      links:set(touched[at], tile_at[touched[at] + 1] ~= NO_TILE)
    end
  end

  -- As rewinding to the start, but in a time that does not grow with the moves played.
  function Position:restart()
    local untouched = self.untouched or Position.new(self.opening)
    self.untouched = untouched
    local cell_of_tile = self.cell_of_tile
    for tile = 0, #cell_of_tile - 1 do
      if cell_of_tile[tile + 1] == NO_CELL then self.roster:add(tile) end
    end
    list_shorten(self.move_starts, 0)
    self.mover:reset(untouched.whereabouts)
    -- `copy_from`, written out.
    local links = self.links
    local links2 = untouched.links
    links.is_blocked = list_copy(links2.is_blocked)
    links.left = list_copy(links2.left)
    links.right = list_copy(links2.right)
    links.top = list_copy(links2.top)
    links.bottom = list_copy(links2.bottom)
    if self.is_plain then return end
    list_fill(self.whereabouts.holds, 0)
    local all = self.obstacles.all
    for i = 1, #all do
      local obstacle = all[i]
      obstacle:reset()
    end
  end

  function Position:undo_move()
    -- `take_last`, written out.
    local move_starts = self.move_starts
    local last = move_starts[#move_starts]
    move_starts[#move_starts] = nil
    -- A move's first two entries are its removals, and the rest are slides.
    local mover = self.mover
    local tiles = mover.tiles
    local cell_of = mover.cell_of
    local tile_at = mover.tile_at
    local passes = mover.passes
    local cells = mover.cells
    while #tiles > last + 2 do
      -- `undo`, written out.
      -- `take_last`, written out.
      local last2 = tiles[#tiles]
      tiles[#tiles] = nil
      local last_key = last2 + 1
      if cell_of[last_key] ~= NO_CELL then
        -- `lift`, written out.
        local cell = cell_of[last_key]
        cell_of[last_key] = NO_CELL
        local cell_key = cell + 1
        tile_at[cell_key] = NO_TILE
        for at = 1, #passes do
          -- `loosen`, written out.
          local pass = passes[at]
          local index = pass.stretch_at[cell_key]
          if not pass.is_loose[index + 1] then
            pass.is_loose[index + 1] = true
            pass.loose[#pass.loose + 1] = index
          end
        end
      end
      -- `take_last`, written out.
      local last3 = cells[#cells]
      cells[#cells] = nil
      -- `put`, written out.
      cell_of[last_key] = last3
      local last_key2 = last3 + 1
      tile_at[last_key2] = last2
      for at = 1, #passes do
        -- `loosen`, written out.
        local pass = passes[at]
        local index = pass.stretch_at[last_key2]
        if not pass.is_loose[index + 1] then
          pass.is_loose[index + 1] = true
          pass.loose[#pass.loose + 1] = index
        end
      end
    end
    local last_key = last + 1
    local first = tiles[last_key]
    local second = tiles[last_key + 1]
    local all = self.obstacles.all
    for at = #all, 1, -1 do
      all[at]:undo_strike(first * 32768 + second)
    end
    local roster = self.roster
    roster:add(second)
    roster:add(first)
    -- `undo`, written out.
    -- `take_last`, written out.
    local last2 = tiles[#tiles]
    tiles[#tiles] = nil
    local last_key2 = last2 + 1
    if cell_of[last_key2] ~= NO_CELL then
      -- `lift`, written out.
      local cell = cell_of[last_key2]
      cell_of[last_key2] = NO_CELL
      local cell_key = cell + 1
      tile_at[cell_key] = NO_TILE
      for at = 1, #passes do
        -- `loosen`, written out.
        local pass = passes[at]
        local index = pass.stretch_at[cell_key]
        if not pass.is_loose[index + 1] then
          pass.is_loose[index + 1] = true
          pass.loose[#pass.loose + 1] = index
        end
      end
    end
    -- `take_last`, written out.
    local last3 = cells[#cells]
    cells[#cells] = nil
    -- `put`, written out.
    cell_of[last_key2] = last3
    local last_key3 = last3 + 1
    tile_at[last_key3] = last2
    for at = 1, #passes do
      -- `loosen`, written out.
      local pass = passes[at]
      local index = pass.stretch_at[last_key3]
      if not pass.is_loose[index + 1] then
        pass.is_loose[index + 1] = true
        pass.loose[#pass.loose + 1] = index
      end
    end
    -- `undo`, written out.
    -- `take_last`, written out.
    local last4 = tiles[#tiles]
    tiles[#tiles] = nil
    local last_key4 = last4 + 1
    if cell_of[last_key4] ~= NO_CELL then
      -- `lift`, written out.
      local cell = cell_of[last_key4]
      cell_of[last_key4] = NO_CELL
      local cell_key = cell + 1
      tile_at[cell_key] = NO_TILE
      for at = 1, #passes do
        -- `loosen`, written out.
        local pass = passes[at]
        local index = pass.stretch_at[cell_key]
        if not pass.is_loose[index + 1] then
          pass.is_loose[index + 1] = true
          pass.loose[#pass.loose + 1] = index
        end
      end
    end
    -- `take_last`, written out.
    local last5 = cells[#cells]
    cells[#cells] = nil
    -- `put`, written out.
    cell_of[last_key4] = last5
    local last_key5 = last5 + 1
    tile_at[last_key5] = last4
    for at = 1, #passes do
      -- `loosen`, written out.
      local pass = passes[at]
      local index = pass.stretch_at[last_key5]
      if not pass.is_loose[index + 1] then
        pass.is_loose[index + 1] = true
        pass.loose[#pass.loose + 1] = index
      end
    end
  end

  kernel.Position = Position
end

-- board/rules/loose-game --------------------------------------------------------------------------

do
  local EMPTY, Links = kernel.EMPTY, kernel.Links

  local WORK_PER_FREED_CELL = 8

  -- The loose game, in which a tile may leave alone, once a path joins it to the cell of any twin,
  -- whether or not that twin is still there. No obstacle holds a tile, and a cell is free as soon as
  -- any of its tiles has left.
  --
  -- Only for positions whose moves keep. There every real move is a loose one too, and freeing a cell
  -- never breaks a link, so one greedy pass decides the loose game, and losing it is a proof. Its
  -- answers decide levels, so a stronger test for the solver belongs elsewhere.
  local LooseGame = {}
  LooseGame.__index = LooseGame

  function LooseGame.new(position, ruled_out)
    return setmetatable({
      -- The work done so far, in link tests or their equal.
      work = 0.0,
      freed = 0,
      position = position,
      -- Pairs that are known to be in no solution.
      ruled_out = ruled_out,
      links = Links.new(position.opening),
      is_freed = flags(#position.roster.kind_of, false),
    }, LooseGame)
  end

  -- Whether some tile could never go, even under the loose rule.
  function LooseGame:is_deadlocked()
    -- `copy_links_to`, written out.
    -- `copy_from`, written out.
    local position = self.position
    local links = position.links
    local links2 = self.links
    links2.is_blocked = list_copy(links.is_blocked)
    links2.left = list_copy(links.left)
    links2.right = list_copy(links.right)
    links2.top = list_copy(links.top)
    links2.bottom = list_copy(links.bottom)
    list_fill(self.is_freed, false)
    self.freed = 0
    -- The kinds that may still have a tile to free. Each round keeps those that do.
    -- `indexes`, written out.
    local roster = position.roster
    local count = #roster.count
    local items = ints(count, 0)
    for at = 0, count - 1 do
      items[at + 1] = at
    end
    local left = #items
    local freed_before = -1
    local size = roster.size
    while freed_before < self.freed and self.freed < size do
      freed_before = self.freed
      local kept = 0
      for at = 1, left do
        items[kept + 1] = items[at]
        if self:try_kind(items[at]) then kept = kept + 1 end
      end
      left = kept
    end
    local freed = self.freed
    self.work = self.work + WORK_PER_FREED_CELL * freed
    return freed < size
  end

  -- Tries each pair of a kind that is not yet freed, and says whether a tile of it is left. A
  -- `PairScan` would stop at every pair here, which makes a plain board a tenth slower to deal.
  function LooseGame:try_kind(kind)
    local position = self.position
    local roster = position.roster
    local start = roster.start
    local kind_key = kind + 1
    local end_ = start[kind_key] + roster.count[kind_key]
    local is_left = false
    local links = self.links
    local is_blocked = links.is_blocked
    local ruled_out = self.ruled_out
    local order = ruled_out.order
    local is_freed = self.is_freed
    local by_kind = roster.by_kind
    local cell_of_tile = position.cell_of_tile
    local right = links.right
    local left = links.left
    local members = ruled_out.members
    for a = start[kind_key], end_ - 1 do
      local a_key = a + 1
      for b = a_key + 1, end_ do
        if not is_freed[by_kind[a_key] + 1] or not is_freed[by_kind[b] + 1] then
          -- `try_pair`, written out.
          local a2 = by_kind[a_key]
          local b2 = by_kind[b]
          local one = cell_of_tile[a2 + 1]
          local other = cell_of_tile[b2 + 1]
          local one_key = one + 1
          if not is_blocked[one_key] then links:survey(one) end
          local other_key = other + 1
          if not is_blocked[other_key] then links:survey(other) end
          self.work = self.work + 1
          -- `linked`, written out.
          local linked = false
          if (right[one_key] - left[other_key]) * (right[other_key] - left[one_key]) >= 0 then
            local first = math_max(left[one_key], left[other_key])
            if links:has_clear_column(
              one, other, first, math_min(right[one_key], right[other_key])
            )
            then
              linked = true
            end
          end
          if not linked then
            local bottom = links.bottom
            local top = links.top
            if (bottom[one_key] - top[other_key]) * (bottom[other_key] - top[one_key]) >= 0 then
              linked = links:has_clear_row(
                one, other, math_max(top[one_key], top[other_key]),
                math_min(bottom[one_key], bottom[other_key])
              )
            end
          end
          if linked
            and (#order <= 0 or not members:has(math_min(a2, b2) * 32768 + math_max(a2, b2)))
          then
            -- `are_counterparts`, written out.
            local values = position.whereabouts.values
            local kind2 = values[a2 + 1]
            local counterpart_of
            if not position.opening.isPartnered then
              counterpart_of = kind2
            elseif kind2 == MOST_INT then
              counterpart_of = EMPTY
            else
              counterpart_of = kind2 % 2 == 1 and kind2 + 1 or kind2 - 1
            end
            if values[b2 + 1] == counterpart_of then
              if not is_freed[a2 + 1] then
                local a_key2 = a2 + 1
                is_freed[a_key2] = true
                self.freed = self.freed + 1
                links:set(cell_of_tile[a_key2], false)
              end
              if not is_freed[b2 + 1] then
                local b_key = b2 + 1
                is_freed[b_key] = true
                self.freed = self.freed + 1
                links:set(cell_of_tile[b_key], false)
              end
            end
          end
        end
      end
      if not is_freed[by_kind[a_key] + 1] then is_left = true end
    end
    return is_left
  end

  function LooseGame:try_pair(a, b)
    local links = self.links
    local one = self.position:cell_of(a)
    local other = self.position:cell_of(b)
    if not links:is_blocked_at(one) then links:survey(one) end
    if not links:is_blocked_at(other) then links:survey(other) end
    self.work = self.work + 1
    if not links:linked(one, other) or self.ruled_out:has(a, b) then return end
    if not self.position:are_counterparts(a, b) then return end
    self:free(a)
    self:free(b)
  end

  function LooseGame:free(tile)
    if self.is_freed[tile + 1] then return end
    self.is_freed[tile + 1] = true
    self.freed = self.freed + 1
    self.links:set(self.position:cell_of(tile), false)
  end

  kernel.LooseGame = LooseGame
end

-- board/rules/pair-scan ---------------------------------------------------------------------------

do
  local EMPTY, NO_CELL, NO_PAIR = kernel.EMPTY, kernel.NO_CELL, kernel.NO_PAIR

  -- The loop over pairs. It goes through every two of some tiles that are in play, and tests no further
  -- than it is asked to, since a large board has millions.
  --
  --     scan.overKind(kind);
  --     for (let pair = scan.next(); pair !== NO_PAIR; pair = scan.next()) …
  local PairScan = {}
  PairScan.__index = PairScan

  function PairScan.new(position, wanted)
    return setmetatable({
      -- The places of the last pair, and the place after the last tile.
      first = 0,
      second = 0,
      end_ = 0,
      next_kind = MOST_INT,
      position = position,
      is_legal_only = wanted == "legal",
      tiles = position.roster.by_kind,
    }, PairScan)
  end

  -- Starts again, with the tiles from place `first` up to `end`. They must stay in their places.
  function PairScan:over(tiles, first, end_)
    self.tiles = tiles
    self.first = first
    self.second = first
    self.end_ = end_
    self.next_kind = MOST_INT
  end

  function PairScan:over_kind(kind)
    local by_kind = self.position.roster.by_kind
    local start = self.position.roster.start
    local count = self.position.roster.count
    self:over(by_kind, start[kind + 1], start[kind + 1] + count[kind + 1])
  end

  -- Starts again, with each kind in turn.
  function PairScan:over_all()
    self:over(self.position.roster.by_kind, 0, 0)
    self.next_kind = 0
  end

  -- `NO_PAIR` when there are no more, after which the scan must be started again.
  function PairScan:next()
    local first = self.first
    local tested = self.second
    local end_ = self.end_
    local position = self.position
    local links = position.links
    local right = links.right
    local roster = position.roster
    local count = roster.count
    local tiles = self.tiles
    local cell_of_tile = position.cell_of_tile
    local is_legal_only = self.is_legal_only
    local left = links.left
    local start = roster.start
    local kind = self.next_kind
    while true do
      while first < end_ - 1 do
        local a = tiles[first + 1]
        local a_key = a + 1
        local second = tested + 1
        while second < end_ and cell_of_tile[a_key] ~= NO_CELL do
          repeat -- Once, so that `break` goes on to the next round.
            local b = tiles[second + 1]
            if cell_of_tile[b + 1] == NO_CELL then break end
            if is_legal_only then
              -- `is_legal`, written out.
              position.link_tests = position.link_tests + 1
              -- `linked`, written out.
              local a2 = cell_of_tile[a_key]
              local b2 = cell_of_tile[b + 1]
              local linked = false
              local a_key2 = a2 + 1
              local b_key = b2 + 1
              if (right[a_key2] - left[b_key]) * (right[b_key] - left[a_key2]) >= 0 then
                local first2 = math_max(left[a_key2], left[b_key])
                if links:has_clear_column(a2, b2, first2, math_min(right[a_key2], right[b_key])) then
                  linked = true
                end
              end
              if not linked then
                local bottom = links.bottom
                local top = links.top
                if (bottom[a_key2] - top[b_key]) * (bottom[b_key] - top[a_key2]) >= 0 then
                  linked = links:has_clear_row(
                    a2, b2, math_max(top[a_key2], top[b_key]),
                    math_min(bottom[a_key2], bottom[b_key])
                  )
                end
              end
              if linked then
                -- `may_pair`, written out.
                local whereabouts = position.whereabouts
                local values = whereabouts.values
                local kind2 = values[a_key]
                local counterpart_of
                if not position.opening.isPartnered then
                  counterpart_of = kind2
                elseif kind2 == MOST_INT then
                  counterpart_of = EMPTY
                else
                  counterpart_of = kind2 % 2 == 1 and kind2 + 1 or kind2 - 1
                end
                local holds = whereabouts.holds
                local b_key2 = b + 1
                linked = values[b_key2] == counterpart_of
                  and (position.is_plain or holds[a_key] == 0 and holds[b_key2] == 0)
              end
              if not linked then break end
            end
            self.first = first
            self.second = second
            self.end_ = end_
            self.next_kind = kind
            return a * 32768 + b
          until true
          second = second + 1
        end
        tested = first + 1
        first = first + 1
      end
      if kind >= #count then return NO_PAIR end
      first = start[kind + 1]
      tested = first
      end_ = first + count[kind + 1]
      kind = kind + 1
    end
  end

  kernel.PairScan = PairScan
end

-- board/rules/safe-moves --------------------------------------------------------------------------

-- What follows when moves keep. Levels rest on these, so what they do may not change.
do
  local EMPTY, NO_PAIR, first_of = kernel.EMPTY, kernel.NO_PAIR, kernel.first_of
  local second_of = kernel.second_of

  -- A move after which the rest of its kind, at most one more pair, can go too.
  local function safe_pair(position, kind)
    local roster = position.roster
    local kind_key = kind + 1
    local first = roster.start[kind_key]
    local links = position.links
    local right = links.right
    local count = roster.count
    local by_kind = roster.by_kind
    local cell_of_tile = position.cell_of_tile
    local left = links.left
    local first_key = first + 1
    if count[kind_key] == 2 then
      -- `is_legal`, written out.
      local a = by_kind[first_key]
      local b = by_kind[first_key + 1]
      position.link_tests = position.link_tests + 1
      -- `linked`, written out.
      local a2 = cell_of_tile[a + 1]
      local b2 = cell_of_tile[b + 1]
      local linked = false
      local a_key = a2 + 1
      local b_key = b2 + 1
      if (right[a_key] - left[b_key]) * (right[b_key] - left[a_key]) >= 0 then
        local first2 = math_max(left[a_key], left[b_key])
        if links:has_clear_column(a2, b2, first2, math_min(right[a_key], right[b_key])) then
          linked = true
        end
      end
      if not linked then
        local bottom = links.bottom
        local top = links.top
        if (bottom[a_key] - top[b_key]) * (bottom[b_key] - top[a_key]) >= 0 then
          linked = links:has_clear_row(
            a2, b2, math_max(top[a_key], top[b_key]), math_min(bottom[a_key], bottom[b_key])
          )
        end
      end
      if linked then
        -- `may_pair`, written out.
        local whereabouts = position.whereabouts
        local values = whereabouts.values
        local a_key2 = a + 1
        local kind2 = values[a_key2]
        local counterpart_of
        if not position.opening.isPartnered then
          counterpart_of = kind2
        elseif kind2 == MOST_INT then
          counterpart_of = EMPTY
        else
          counterpart_of = kind2 % 2 == 1 and kind2 + 1 or kind2 - 1
        end
        local holds = whereabouts.holds
        local b_key2 = b + 1
        linked = values[b_key2] == counterpart_of
          and (position.is_plain or holds[a_key2] == 0 and holds[b_key2] == 0)
      end
      if linked then return by_kind[first_key] * 32768 + by_kind[first_key + 1] end
    end
    if count[kind_key] ~= 4 then return NO_PAIR end
    for mate = 1, 3 do
      -- `is_legal`, written out.
      local a = by_kind[first_key]
      local b = by_kind[first + mate + 1]
      position.link_tests = position.link_tests + 1
      -- `linked`, written out.
      local a2 = cell_of_tile[a + 1]
      local b2 = cell_of_tile[b + 1]
      local linked = false
      local a_key = a2 + 1
      local b_key = b2 + 1
      if (right[a_key] - left[b_key]) * (right[b_key] - left[a_key]) >= 0 then
        local first2 = math_max(left[a_key], left[b_key])
        if links:has_clear_column(a2, b2, first2, math_min(right[a_key], right[b_key])) then
          linked = true
        end
      end
      if not linked then
        local bottom = links.bottom
        local top = links.top
        if (bottom[a_key] - top[b_key]) * (bottom[b_key] - top[a_key]) >= 0 then
          linked = links:has_clear_row(
            a2, b2, math_max(top[a_key], top[b_key]), math_min(bottom[a_key], bottom[b_key])
          )
        end
      end
      if linked then
        -- `may_pair`, written out.
        local whereabouts = position.whereabouts
        local values = whereabouts.values
        local a_key2 = a + 1
        local kind2 = values[a_key2]
        local counterpart_of
        if not position.opening.isPartnered then
          counterpart_of = kind2
        elseif kind2 == MOST_INT then
          counterpart_of = EMPTY
        else
          counterpart_of = kind2 % 2 == 1 and kind2 + 1 or kind2 - 1
        end
        local holds = whereabouts.holds
        local b_key2 = b + 1
        linked = values[b_key2] == counterpart_of
          and (position.is_plain or holds[a_key2] == 0 and holds[b_key2] == 0)
      end
      if linked then
        local third = by_kind[first + (mate == 1 and 2 or 1) + 1]
        local fourth = by_kind[first + (mate == 3 and 2 or 3) + 1]
        -- `is_legal`, written out.
        position.link_tests = position.link_tests + 1
        -- `linked`, written out.
        local a3 = cell_of_tile[third + 1]
        local b3 = cell_of_tile[fourth + 1]
        local linked2 = false
        local a_key2 = a3 + 1
        local b_key2 = b3 + 1
        if (right[a_key2] - left[b_key2]) * (right[b_key2] - left[a_key2]) >= 0 then
          local first2 = math_max(left[a_key2], left[b_key2])
          if links:has_clear_column(a3, b3, first2, math_min(right[a_key2], right[b_key2])) then
            linked2 = true
          end
        end
        if not linked2 then
          local bottom = links.bottom
          local top = links.top
          if (bottom[a_key2] - top[b_key2]) * (bottom[b_key2] - top[a_key2]) >= 0 then
            linked2 = links:has_clear_row(
              a3, b3, math_max(top[a_key2], top[b_key2]),
              math_min(bottom[a_key2], bottom[b_key2])
            )
          end
        end
        if linked2 then
          -- `may_pair`, written out.
          local whereabouts = position.whereabouts
          local values = whereabouts.values
          local third_key = third + 1
          local kind2 = values[third_key]
          local counterpart_of
          if not position.opening.isPartnered then
            counterpart_of = kind2
          elseif kind2 == MOST_INT then
            counterpart_of = EMPTY
          else
            counterpart_of = kind2 % 2 == 1 and kind2 + 1 or kind2 - 1
          end
          local holds = whereabouts.holds
          local fourth_key = fourth + 1
          linked2 = values[fourth_key] == counterpart_of
            and (position.is_plain or holds[third_key] == 0 and holds[fourth_key] == 0)
        end
        if linked2 then return by_kind[first_key] * 32768 + by_kind[first + mate + 1] end
      end
    end
    return NO_PAIR
  end

  -- Plays moves that cannot lose, until there is none, and adds them to `line`.
  --
  -- Only for positions whose moves keep. There any solution still works once all the remaining tiles
  -- of a kind are gone.
  local function play_safe_moves(position, line)
    local kinds = #position.roster.count
    local quiet_kinds = 0
    local kind = 0
    while quiet_kinds < kinds do
      quiet_kinds = quiet_kinds + 1
      local pair = safe_pair(position, kind)
      while pair ~= NO_PAIR do
        position:play(pair)
        line[#line + 1] = pair
        quiet_kinds = 1
        pair = safe_pair(position, kind)
      end
      kind = kind + 1 == kinds and 0 or kind + 1
    end
  end

  -- Notes that a legal pair loses, now and later: a solution that played it later could have played
  -- it now. If one more pair of the kind is left, a solution that played that would play this too.
  local function rule_out(position, losers, loser)
    local by_kind = position.roster.by_kind
    local start = position.roster.start
    local count = position.roster.count
    local kind_of = position.roster.kind_of
    local a = first_of(loser)
    local b = second_of(loser)
    local kind = kind_of[a + 1]
    losers:add(a, b)
    if count[kind + 1] ~= 4 then return end
    local rest = {}
    local at = start[kind + 1]
    while at < start[kind + 1] + 4 do
      if by_kind[at + 1] ~= a and by_kind[at + 1] ~= b then
        rest[#rest + 1] = by_kind[at + 1]
      end
      at = at + 1
    end
    losers:add(rest[1], rest[2])
  end

  kernel.play_safe_moves = play_safe_moves
  kernel.rule_out = rule_out
end

-- board/deal/careful-play -------------------------------------------------------------------------

do
  local LooseGame, NO_PAIR, PairScan = kernel.LooseGame, kernel.NO_PAIR, kernel.PairScan
  local PairStack, indexes = kernel.PairStack, kernel.indexes
  local play_safe_moves, rule_out = kernel.play_safe_moves, kernel.rule_out

  local MOST_RUNS = 4
  local DEAD_ENDS_PER_RUN = 4

  -- Tries to win a shuffle on which moves keep, as it lies. It makes every safe move before it risks
  -- one, and at a dead end takes back risks until the position shows no deadlock. Each run begins with
  -- the kinds that the last was left with. It is not the solver, which may improve: this decides levels.
  local CarefulPlay = {}
  CarefulPlay.__index = CarefulPlay

  function CarefulPlay.new(position, random)
    local self = setmetatable({
      -- The moves so far, which win once `wins` has said so.
      line = {},
      losers = PairStack.new(),
      risks = {},
      position = position,
      scan = PairScan.new(position, "legal"),
      kinds = indexes(#position.roster.count),
    }, CarefulPlay)
    random:shuffle(self.kinds)
    return self
  end

  function CarefulPlay:wins()
    local position = self.position
    local risks = self.risks
    local loose = LooseGame.new(position, self.losers)
    for dead_ends = 0, MOST_RUNS * DEAD_ENDS_PER_RUN - 1 do
      self:play_on()
      if position.roster.size == 0 then return true end
      if #risks > 0 and dead_ends % DEAD_ENDS_PER_RUN == DEAD_ENDS_PER_RUN - 1 then
        self:put_leftovers_first()
        self:back_to(risks[1])
        list_shorten(risks, 0)
      else
        repeat
          if #risks == 0 then return false end
          local risk = take_last(risks)
          local loser = self.line[risk.depth + 1]
          self:back_to(risk)
          rule_out(position, self.losers, loser)
        until not loose:is_deadlocked()
      end
    end
    return false
  end

  function CarefulPlay:play_on()
    local position = self.position
    local line = self.line
    play_safe_moves(position, line)
    local pair = self:next_risk()
    while pair ~= NO_PAIR do
      self.risks[#self.risks + 1] = { depth = #line, losers = self.losers:size() }
      position:play(pair)
      line[#line + 1] = pair
      play_safe_moves(position, line)
      pair = self:next_risk()
    end
  end

  function CarefulPlay:next_risk()
    local scan = self.scan
    local roster = scan.position.roster
    local start = roster.start
    local count = self.position.roster.count
    local losers = self.losers
    local order = losers.order
    local count2 = roster.count
    local by_kind = roster.by_kind
    local members = losers.members
    local kinds = self.kinds
    for i = 1, #kinds do
      local kind = kinds[i]
      local kind_key = kind + 1
      if count[kind_key] ~= 0 then
        -- `over_kind`, written out.
        -- `over`, written out.
        local first = start[kind_key]
        local end_ = start[kind_key] + count2[kind_key]
        scan.tiles = by_kind
        scan.first = first
        scan.second = first
        scan.end_ = end_
        scan.next_kind = MOST_INT
        local pair = scan:next()
        while pair ~= NO_PAIR do
          -- `has`, written out.
          local a = math_floor(pair / 32768)
          local b = pair % 32768
          if #order <= 0 or not members:has(math_min(a, b) * 32768 + math_max(a, b)) then
            return pair
          end
          pair = scan:next()
        end
      end
    end
    return NO_PAIR
  end

  function CarefulPlay:back_to(risk)
    self.position:rewind(risk.depth)
    list_shorten(self.line, risk.depth)
    self.losers:shrink_to(risk.losers)
  end

  function CarefulPlay:put_leftovers_first()
    local left = {}
    local gone = {}
    local kinds = self.kinds
    for i = 1, #kinds do
      local kind = kinds[i]
      if self.position.roster.count[kind + 1] > 0 then
        left[#left + 1] = kind
      else
        gone[#gone + 1] = kind
      end
    end
    list_reverse(left)
    self.kinds = list_concat(left, gone)
  end

  kernel.CarefulPlay = CarefulPlay
end

-- board/obstacles/scatter -------------------------------------------------------------------------

-- Draws the places of a request's walls, gaps, stacks and ice.
do
  local BLANK, EMPTY, WALL = kernel.BLANK, kernel.EMPTY, kernel.WALL
  local count_tiles, impossible, indexes = kernel.count_tiles, kernel.impossible, kernel.indexes
  local list_tile_cells, with_cells = kernel.list_tile_cells, kernel.with_cells
  local with_layers = kernel.with_layers

  -- For a board that is to keep what it has.
  local NO_SCATTER = { walls = 0, gaps = 0, gapCell = EMPTY, symmetry = "none", stacks = 0, ice = 0 }

  -- The eight cells round one, in turn from above: the even ones share a side with it.
  local RING_ROWS = { -1, -1, 0, 1, 1, 1, 0, -1 }
  local RING_COLS = { 0, 1, 1, 1, 0, -1, -1, -1 }

  -- The tile cells that may become walls or gaps: those with no ice or stack drawn on them.
  local function list_open_cells(shape)
    local cells = list_copy(shape.cells)
    local frozen = shape.frozen
    for i = 1, #frozen do
      local cell = frozen[i]
      cells[cell + 1] = EMPTY
    end
    for cell = 1, #shape.under do
      if shape.under[cell] ~= EMPTY then cells[cell] = EMPTY end
    end
    return list_tile_cells(with_cells(shape, cells))
  end

  -- The cell that a symmetry makes the same as this one.
  local function image_of(grid, cell, symmetry)
    if symmetry == "none" then return cell end
    if symmetry == "rotate" then return #grid.cells - 1 - cell end
    return cell + grid.cols - 1 - 2 * (cell % grid.cols)
  end

  -- The open cells that are their own image.
  local function list_middles(shape, symmetry)
    local middles = {}
    local cell_list = list_open_cells(shape)
    for i = 1, #cell_list do
      local cell = cell_list[i]
      if image_of(shape, cell, symmetry) == cell then middles[#middles + 1] = cell end
    end
    return middles
  end

  -- Each open cell whose image comes later and is open too, followed by that image.
  local function list_image_pairs(shape, symmetry)
    local open = list_open_cells(shape)
    local is_open_cell = flags(#shape.cells, false)
    for i = 1, #open do
      local cell = open[i]
      is_open_cell[cell + 1] = true
    end
    local pairs = {}
    for i = 1, #open do
      local cell = open[i]
      local image = image_of(shape, cell, symmetry)
      if image > cell and is_open_cell[image + 1] then
        pairs[#pairs + 1] = cell
        pairs[#pairs + 1] = image
      end
    end
    return pairs
  end

  -- Refuses counts that the shape has no room for.
  local function refuse_scatter(shape, scatter)
    local walls = scatter.walls
    local gaps = scatter.gaps
    local stacks = scatter.stacks
    local ice = scatter.ice
    local symmetry = scatter.symmetry
    if walls + gaps + stacks + ice == 0 then return nil end
    local cells = count_tiles(shape.cells)
    local tops = cells - walls - gaps
    if tops < 2 then
      return impossible(
        "no-room-for-tiles", { taken = walls + gaps, cells = cells },
        { { walls > 0 and "walls" or "gaps" } }
      )
    end
    if stacks > tops then
      return impossible(
        "too-many-stacks", { stacks = stacks, most = tops }, { { "stacks" } }
      )
    end
    -- The first move needs two tiles that are not frozen.
    if ice > tops - 2 then
      return impossible("too-much-ice", { ice = ice, most = tops - 2 }, { { "ice" } })
    end
    local field = { (walls % 2 == 1 or gaps == 0) and "walls" or "gaps" }
    local taken = walls + gaps
    local open = #list_open_cells(shape)
    if taken > open then
      return impossible("no-room-beside-drawn", { taken = taken, most = open }, { field })
    end
    if symmetry == "none" then return nil end
    local is_mirror = symmetry == "mirror"
    local middles = #list_middles(shape, symmetry)
    if walls % 2 + gaps % 2 > middles then
      local reason = is_mirror and "odd-mirror" or "odd-rotation"
      return impossible(reason, { field = list_copy(field) }, { field, { "symmetry" } })
    end
    local most = #list_image_pairs(shape, symmetry) + middles
    if taken <= most then return nil end
    local cramped = is_mirror and "no-room-to-mirror" or "no-room-to-rotate"
    return impossible(cramped, { taken = taken, most = most }, { field, { "symmetry" } })
  end

  -- `count` of the cells, or as many as there are, in rising order.
  local function draw_cells(cells, count, random)
    local left = list_copy(cells)
    local drawn = {}
    while #drawn < count and #left > 0 do
      local at = random:below(#left)
      drawn[#drawn + 1] = left[at + 1]
      left[at + 1] = left[#left]
      left[#left] = nil
    end
    sort_ints(drawn)
    return drawn
  end

  -- A blank board with a second blank beneath some of its tiles.
  local function scatter_stacks(blank, stacks, random)
    if stacks == 0 then return blank end
    local under = ints(#blank.cells, EMPTY)
    local cell_list = draw_cells(list_tile_cells(blank), stacks, random)
    for i = 1, #cell_list do
      local cell = cell_list[i]
      under[cell + 1] = BLANK
    end
    return with_layers(blank, blank.cells, under, blank.frozen)
  end

  local function is_open(grid, centre_row, centre_col, place)
    local row = centre_row + RING_ROWS[place + 1]
    local col = centre_col + RING_COLS[place + 1]
    if row < 0 or row >= grid.rows or col < 0 or col >= grid.cols then return grid.border end
    return grid.cells[row * grid.cols + col + 1] ~= WALL
  end

  -- Whether a wall here would part some of the cell's neighbours, as far as the ring round it shows.
  local function may_sever(grid, cell)
    local row = math_floor(cell / grid.cols)
    local col = cell % grid.cols
    local arcs = 0
    for side = 0, 7, 2 do
      if is_open(grid, row, col, side) then
        local goes_on = is_open(grid, row, col, side + 1) and is_open(grid, row, col, (side + 2) % 8)
        if not goes_on then arcs = arcs + 1 end
      end
    end
    return arcs > 1
  end

  -- Puts `value` on `count` groups of `size` places that still hold tiles. A wall is put where it may
  -- shut tiles in only once no other place is left.
  local function place_groups(grid, cells, places, size, count, value)
    local left = count
    local is_wary_list = { value == WALL, false }
    for i = 1, #is_wary_list do
      local is_wary = is_wary_list[i]
      local at = 0
      while left > 0 and at + size <= #places do
        local first = places[at + 1]
        local last = places[at + size]
        if cells[first + 1] > EMPTY and (not is_wary or not may_sever(grid, first)) then
          cells[first + 1] = value
          if is_wary and last ~= first and may_sever(grid, last) then
            cells[first + 1] = BLANK
          else
            cells[last + 1] = value
            left = left - 1
          end
        end
        at = at + size
      end
    end
  end

  local function shuffle_in_twos(cells, random)
    local order = indexes(math_floor(#cells / 2))
    random:shuffle(order)
    local shuffled = {}
    for i = 1, #order do
      local at = order[i]
      shuffled[#shuffled + 1] = cells[2 * at + 1]
      shuffled[#shuffled + 1] = cells[2 * at + 2]
    end
    return shuffled
  end

  local function scatter_walls(shape, scatter, random)
    local walls = scatter.walls
    local gaps = scatter.gaps
    local gap_cell = scatter.gapCell
    local symmetry = scatter.symmetry
    if walls + gaps == 0 then return shape end
    local cells = list_copy(shape.cells)
    local grid = with_cells(shape, cells)
    local places = symmetry == "none" and list_open_cells(shape) or list_middles(shape, symmetry)
    random:shuffle(places)
    if symmetry == "none" then
      place_groups(grid, cells, places, 1, walls, WALL)
      place_groups(grid, cells, places, 1, gaps, gap_cell)
      return grid
    end
    -- An odd one goes in the middle, whose other cells then count two at a time like the rest.
    place_groups(grid, cells, places, 1, walls % 2, WALL)
    place_groups(grid, cells, places, 1, gaps % 2, gap_cell)
    local middles = {}
    local cell_list = places
    for i = 1, #cell_list do
      local cell = cell_list[i]
      if cells[cell + 1] > EMPTY then middles[#middles + 1] = cell end
    end
    places = shuffle_in_twos(list_concat(list_image_pairs(shape, symmetry), middles), random)
    place_groups(grid, cells, places, 2, math_floor(walls / 2), WALL)
    place_groups(grid, cells, places, 2, math_floor(gaps / 2), gap_cell)
    return grid
  end

  -- The shape with walls, gaps and stacks at random places.
  local function scatter_on(shape, scatter, random)
    return scatter_stacks(scatter_walls(shape, scatter, random), scatter.stacks, random)
  end

  -- The options whose counts change how many tiles there are, or where, and that are above 0.
  local function counts_given(scatter)
    local fields = {}
    if scatter.walls > 0 then fields[#fields + 1] = { "walls" } end
    if scatter.gaps > 0 then fields[#fields + 1] = { "gaps" } end
    if scatter.stacks > 0 then fields[#fields + 1] = { "stacks" } end
    return fields
  end

  kernel.NO_SCATTER = NO_SCATTER
  kernel.list_open_cells = list_open_cells
  kernel.image_of = image_of
  kernel.refuse_scatter = refuse_scatter
  kernel.draw_cells = draw_cells
  kernel.scatter_on = scatter_on
  kernel.counts_given = counts_given
end

-- board/obstacles/freezing ------------------------------------------------------------------------

-- Two ways to freeze tiles so that a board can still be won.
do
  local Position, draw_cells, first_of = kernel.Position, kernel.draw_cells, kernel.first_of
  local list_tile_cells, second_of = kernel.list_tile_cells, kernel.second_of
  local with_layers = kernel.with_layers

  -- Freezes tiles of a dealt board that `pairs` thaw before they play them, if there are enough.
  local function freeze_along(grid, pairs, ice, random)
    local tops = list_tile_cells(grid)
    -- With every tile frozen at first, those that are thawed by their turn are the ones to choose from.
    local position = Position.new(with_layers(grid, grid.cells, grid.under, tops))
    local thawable = {}
    for i = 1, #pairs do
      local pair = pairs[i]
      local tile_list = { first_of(pair), second_of(pair) }
      for j = 1, #tile_list do
        local tile = tile_list[j]
        if tile < #tops and not position:is_frozen(tile) then
          thawable[#thawable + 1] = tops[tile + 1]
        end
      end
      position:play(pair)
    end
    if #thawable < ice then return nil end
    return with_layers(grid, grid.cells, grid.under, draw_cells(thawable, ice, random))
  end

  -- Freezes tiles of a blank board at random, but for two that are linked, for a dealer to start on.
  local function freeze_all_but(blank, opening, ice, random)
    local cells = {}
    local cell_list = list_tile_cells(blank)
    for i = 1, #cell_list do
      local cell = cell_list[i]
      if cell ~= opening.a and cell ~= opening.b then cells[#cells + 1] = cell end
    end
    return with_layers(blank, blank.cells, blank.under, draw_cells(cells, ice, random))
  end

  kernel.freeze_along = freeze_along
  kernel.freeze_all_but = freeze_all_but
end

-- core/glimpse ------------------------------------------------------------------------------------

do
  local say = kernel.say
  local glimpse

  local LONGEST_QUOTE = 40
  local LONGEST_LIST = 4

  -- The text, or its start and an ellipsis if it is long.
  local function shorten(text)
    if text_length(text) <= LONGEST_QUOTE then return text end
    local units = units_of(text)
    local last = units[LONGEST_QUOTE]
    local splits_pair = last >= 0xd800 and last < 0xdc00
    return text_of(
      list_slice(units, 0, splits_pair and LONGEST_QUOTE - 1 or LONGEST_QUOTE)
    ) .. "…"
  end

  local function glimpse_list(items)
    local summary = say("a-list-of", { count = #items })
    if #items > LONGEST_LIST then return summary end
    local kept = {}
    for i = 1, #items do
      local item = items[i]
      if not is_number(item) and not is_text(item) and not is_flag(item) then return summary end
      kept[#kept + 1] = glimpse(item)
    end
    return kept
  end

  -- As much of a user's value as a refusal keeps: small, plain, and sharing nothing with it.
  function glimpse(value)
    if value == nil then return say("nothing", {}) end
    local foreign = foreign_reason(value)
    if foreign ~= "" then return say(foreign, {}) end
    if is_text(value) then return shorten(value) end
    if is_list(value) then return glimpse_list(value) end
    return is_object(value) and say("an-object", {}) or value
  end

  kernel.LONGEST_QUOTE = LONGEST_QUOTE
  kernel.shorten = shorten
  kernel.glimpse = glimpse
end

-- board/rules/referee -----------------------------------------------------------------------------

-- Judges the moves that a player or a stored solution claims.
do
  local NO_TILE, Refusal, first_of = kernel.NO_TILE, kernel.Refusal, kernel.first_of
  local glimpse, invalid, is_cell = kernel.glimpse, kernel.invalid, kernel.is_cell
  local name_cell, pair_of, say = kernel.name_cell, kernel.pair_of, kernel.say
  local second_of = kernel.second_of

  local function refuse_pair(position, reason, pair)
    local a = name_cell(position.opening, position:cell_of(first_of(pair)))
    local b = name_cell(position.opening, position:cell_of(second_of(pair)))
    return invalid(reason, { a = a, b = b }, {})
  end

  -- The tiles in two cells, if they would go together given a path.
  local function judge_match(position, a, b)
    local grid = position.opening
    if not is_cell(grid, a) or not is_cell(grid, b) then
      local got = glimpse((is_cell(grid, a) and { b } or { a })[1])
      return invalid("off-board", { first = 0, last = #grid.cells - 1, got = got }, {})
    end
    local one = position:tile_at(as_int(a))
    local other = position:tile_at(as_int(b))
    if one == NO_TILE or other == NO_TILE then
      return invalid(
        "no-tile",
        { cell = name_cell(grid, as_int((one == NO_TILE and { a } or { b })[1])) }, {}
      )
    end
    if one == other then
      return invalid("same-cell", { cell = name_cell(grid, as_int(a)) }, {})
    end
    if position:is_frozen(one) or position:is_frozen(other) then
      return invalid("frozen", {
        cell = name_cell(grid, as_int((position:is_frozen(one) and { a } or { b })[1])),
      }, {})
    end
    local pair = pair_of(one, other)
    if position:may_pair(one, other) then return pair end
    local refusal = refuse_pair(position, "different-kinds", pair)
    local what = say(grid.isPartnered and "not-partners" or "unlike-kinds", {})
    refusal.phrase.details["what"] = what
    return refusal
  end

  -- The tiles in two cells, if they are a legal move.
  local function judge_move(position, a, b)
    local pair = judge_match(position, a, b)
    if getmetatable(pair) == Refusal then return pair end
    if position:linked(first_of(pair), second_of(pair)) then return pair end
    return refuse_pair(position, "no-path", pair)
  end

  -- Plays a claimed solution as far as it is legal, and puts the tiles back.
  local function replay(position, solution)
    local mark = position:mark()
    local result = { pairs = {} }
    for i = 1, #solution do
      local move = solution[i]
      local pair = judge_move(position, move.a, move.b)
      if getmetatable(pair) == Refusal then
        result.fault = say("solution-illegal", { step = #result.pairs, cause = pair.phrase })
        break
      end
      result.pairs[#result.pairs + 1] = pair
      position:play(pair)
    end
    local left = position.roster.size
    if result.fault == nil and left > 0 then
      result.fault = say("solution-short", { left = left })
    end
    position:rewind(mark)
    return result
  end

  -- The cells that `pairs` are in as each comes to be played. Puts the tiles back.
  local function moves_of(position, pairs)
    local mark = position:mark()
    local moves = {}
    for i = 1, #pairs do
      local pair = pairs[i]
      moves[#moves + 1] = position:move_of(pair)
      position:play(pair)
    end
    position:rewind(mark)
    return moves
  end

  kernel.judge_match = judge_match
  kernel.judge_move = judge_move
  kernel.replay = replay
  kernel.moves_of = moves_of
end

-- board/rules/regions -----------------------------------------------------------------------------

do
  local EMPTY, WALL, impossible = kernel.EMPTY, kernel.WALL, kernel.impossible
  local name_cell, neighbours_of = kernel.name_cell, kernel.neighbours_of

  local NO_REGION = -1

  local function flood(grid, region_at, source, region)
    local pending = { source }
    while #pending > 0 do
      local cell = take_last(pending)
      if grid.cells[cell + 1] ~= WALL and region_at[cell + 1] == NO_REGION then
        region_at[cell + 1] = region
        local neighbour_list = neighbours_of(grid, cell)
        for i = 1, #neighbour_list do
          local neighbour = neighbour_list[i]
          pending[#pending + 1] = neighbour
        end
      end
    end
  end

  -- Numbers the regions that walls cut a board into, and gives the region of each cell. Neither a
  -- path nor a sliding tile ever leaves its region. The border joins all that touch it.
  local function regions_of(grid)
    local rows = grid.rows
    local cols = grid.cols
    local cells = grid.cells
    local region_at = ints(#cells, NO_REGION)
    local cell = 0
    while grid.border and cell < #cells do
      local row = math_floor(cell / cols)
      local col = cell % cols
      local is_on_edge = row == 0 or col == 0 or row == rows - 1 or col == cols - 1
      if is_on_edge then flood(grid, region_at, cell, 0) end
      cell = cell + 1
    end
    local regions = 1
    for cell = 0, #cells - 1 do
      if cells[cell + 1] ~= WALL and region_at[cell + 1] == NO_REGION then
        flood(grid, region_at, cell, regions)
        regions = regions + 1
      end
    end
    return region_at
  end

  -- Refuses a board with a region whose tiles, those beneath included, are odd in number.
  local function refuse_odd_region(grid)
    local cells = grid.cells
    local under = grid.under
    local region_at = regions_of(grid)
    local counts = ints(#cells + 1, 0)
    for cell = 1, #cells do
      if cells[cell] > EMPTY then
        counts[region_at[cell] + 1] = counts[region_at[cell] + 1] + (#under > 0 and under[cell] > EMPTY and 2 or 1)
      end
    end
    for cell = 0, #cells - 1 do
      if cells[cell + 1] > EMPTY then
        local count = counts[region_at[cell + 1] + 1]
        if count % 2 ~= 0 then
          return impossible(
            count == 1 and "shut-in-alone" or "shut-in-odd",
            { cell = name_cell(grid, cell), tiles = count }, {}
          )
        end
      end
    end
    return nil
  end

  kernel.regions_of = regions_of
  kernel.refuse_odd_region = refuse_odd_region
end

-- board/deal/sightlines ---------------------------------------------------------------------------

do
  local EMPTY, Links, NO_CELL, WALL = kernel.EMPTY, kernel.Links, kernel.NO_CELL, kernel.WALL
  local replace_tiles, with_cells = kernel.replace_tiles, kernel.with_cells

  -- Which cells a path could join if the board held nothing but its walls.
  local Sightlines = {}
  Sightlines.__index = Sightlines

  function Sightlines.new(grid)
    local self = setmetatable({
      links = nil,
    }, Sightlines)
    local cells = replace_tiles(grid.cells, EMPTY)
    self.links = Links.new(with_cells(grid, cells))
    for cell = 0, #cells - 1 do
      if cells[cell + 1] ~= WALL then self.links:survey(cell) end
    end
    return self
  end

  function Sightlines:joins(a, b)
    return self.links:linked(a, b)
  end

  -- The lowest of some other cells that `cell` can reach, or `NO_CELL`.
  function Sightlines:first_in_sight(cell, others)
    local first = NO_CELL
    for i = 1, #others do
      local other = others[i]
      if (first == NO_CELL or other < first) and self.links:linked(cell, other) then
        first = other
      end
    end
    return first
  end

  kernel.Sightlines = Sightlines
end

-- board/deal/matching -----------------------------------------------------------------------------

do
  local NO_CELL, indexes = kernel.NO_CELL, kernel.indexes

  -- A cell's part in the tree of one search.
  local UNSEEN = 0
  local OUTER = 1
  local INNER = 2

  -- Pairs up as many of a set of cells as sightlines allow, and mends the pairs as cells come and go
  -- (Jack Edmonds's blossom algorithm).
  local Matching = {}
  Matching.__index = Matching

  function Matching.new(sightlines, cells)
    return setmetatable({
      -- Counts the cells that searches have started from or passed through.
      visits = 0,
      members = 0,
      -- The changes since the last `commit`.
      undos = {},
      seen = {},
      queue = {},
      sightlines = sightlines,
      is_member = flags(cells, false),
      mate = ints(cells, NO_CELL),
      -- The tree of one search. Only the cells in `seen` differ from their first values.
      label = ints(cells, UNSEEN),
      came_from = ints(cells, NO_CELL),
      base = indexes(cells),
    }, Matching)
  end

  function Matching:has(cell)
    return self.is_member[cell + 1]
  end

  -- `NO_CELL` if it has none.
  function Matching:mate_of(cell)
    return self.mate[cell + 1]
  end

  function Matching:is_single(cell)
    return self.is_member[cell + 1] and self.mate[cell + 1] == NO_CELL
  end

  function Matching:add(cell)
    self:change(cell, NO_CELL, true)
  end

  -- Takes a cell out, which leaves its mate single.
  function Matching:remove(cell)
    local mate = self.mate[cell + 1]
    self:change(cell, NO_CELL, false)
    if mate ~= NO_CELL then self:change(mate, NO_CELL, true) end
  end

  function Matching:pair(a, b)
    self:change(a, b, true)
    self:change(b, a, true)
  end

  function Matching:commit()
    list_shorten(self.undos, 0)
  end

  -- Takes back every change since the last `commit`.
  function Matching:revert()
    while #self.undos > 0 do
      local the_undo = take_last(self.undos)
      local cell = the_undo.cell
      local mate = the_undo.mate
      local is_member = the_undo.isMember
      self:assign(cell, mate, is_member)
    end
  end

  -- Gives a single cell a mate, re-pairing others as needed. If that fails with no limit on visits,
  -- no matching pairs every cell.
  --
  -- @param singles Every cell that is single, among others.
  function Matching:augment(root, singles, most_visits)
    local queue = self.queue
    local seen = self.seen
    local goals = {}
    for i = 1, #singles do
      local cell = singles[i]
      if cell ~= root and self:is_single(cell) then goals[#goals + 1] = cell end
    end
    self:mark(root, OUTER)
    self:search(goals, math_min(most_visits, self.members))
    for i = 1, #seen do
      local cell = seen[i]
      self.label[cell + 1] = UNSEEN
      self.base[cell + 1] = cell
    end
    list_shorten(seen, 0)
    list_shorten(queue, 0)
  end

  -- Visits the queue until a cell has a goal in sight, and grows the tree from each that has none.
  function Matching:search(goals, most_visits)
    local queue = self.queue
    local sightlines = self.sightlines
    local is_member = self.is_member
    local will_succeed = false
    local at = 0
    while at < #queue and at < most_visits do
      local outer = queue[at + 1]
      local goal = sightlines:first_in_sight(outer, goals)
      self.visits = self.visits + 1
      if goal ~= NO_CELL then
        self:flip_path(outer, goal)
        return
      end
      for other = 0, #is_member - 1 do
        if is_member[other + 1] and other ~= outer and sightlines:joins(outer, other) then
          self:grow(outer, other)
          -- Growing is the dear part. Once all that will be visited are queued, the outcome is known.
          if not will_succeed and #queue >= most_visits then
            will_succeed = self:sees_any(list_slice(queue, at + 1, most_visits), goals)
            if not will_succeed then
              self.visits = self.visits + (most_visits - at - 1)
              return
            end
          end
        end
      end
      at = at + 1
    end
  end

  function Matching:sees_any(cells, goals)
    for i = 1, #cells do
      local cell = cells[i]
      if self.sightlines:first_in_sight(cell, goals) ~= NO_CELL then return true end
    end
    return false
  end

  function Matching:flip_path(outer, single)
    self.came_from[single + 1] = outer
    local cell = single
    while cell ~= NO_CELL do
      local next = self.mate[self.came_from[cell + 1] + 1]
      self:pair(cell, self.came_from[cell + 1])
      cell = next
    end
  end

  function Matching:grow(outer, other)
    if self.label[other + 1] == UNSEEN then
      self.came_from[other + 1] = outer
      self:mark(other, INNER)
      self:mark(self.mate[other + 1], OUTER)
    elseif self.label[other + 1] == OUTER and self:base_of(outer) ~= self:base_of(other) then
      local base = self:common_base(outer, other)
      self:shrink(outer, other, base)
      self:shrink(other, outer, base)
    end
  end

  function Matching:common_base(a, b)
    local passed = IntMap.new()
    -- Climbing from both ends in turn costs no more than the blossom that it finds.
    local climbers = { a, b }
    local turn = 1
    while true do
      turn = 1 - turn
      if climbers[turn + 1] ~= NO_CELL then
        local base = self:base_of(climbers[turn + 1])
        if passed:has(base) then return base end
        passed:set(base, 1)
        climbers[turn + 1] = self.mate[base + 1] == NO_CELL and NO_CELL
          or self.came_from[self.mate[base + 1] + 1]
      end
    end
  end

  -- Folds one side of an odd cycle into its base, so that the path may run round it either way.
  function Matching:shrink(start, across, base)
    local cell = start
    local from = across
    while self:base_of(cell) ~= base do
      self.came_from[cell + 1] = from
      from = self.mate[cell + 1]
      if self.label[from + 1] == INNER then self:mark(from, OUTER) end
      if self.base[cell + 1] == cell then self.base[cell + 1] = base end
      if self.base[from + 1] == from then self.base[from + 1] = base end
      cell = self.came_from[from + 1]
    end
  end

  function Matching:base_of(start)
    local base = self.base
    local cell = start
    while base[cell + 1] ~= cell do
      base[cell + 1] = base[base[cell + 1] + 1]
      cell = base[cell + 1]
    end
    return cell
  end

  function Matching:mark(cell, label)
    self.label[cell + 1] = label
    self.seen[#self.seen + 1] = cell
    if label == OUTER then self.queue[#self.queue + 1] = cell end
  end

  function Matching:change(cell, mate, is_member)
    self.undos[#self.undos + 1] = { cell = cell, mate = self.mate[cell + 1], isMember = self.is_member[cell + 1] }
    self:assign(cell, mate, is_member)
  end

  function Matching:assign(cell, mate, is_member)
    self.members = self.members + ((is_member and 1 or 0) - (self.is_member[cell + 1] and 1 or 0))
    self.mate[cell + 1] = mate
    self.is_member[cell + 1] = is_member
  end

  kernel.Matching = Matching
end

-- board/deal/wall-guard ---------------------------------------------------------------------------

do
  local Matching, NO_CELL, NO_PAIR = kernel.Matching, kernel.NO_CELL, kernel.NO_PAIR
  local NO_TILE, list_tile_cells, pair_of = kernel.NO_TILE, kernel.list_tile_cells, kernel.pair_of

  -- How far to look for a new mate before judging a move too risky.
  local VISITS_PER_MOVE = 24

  -- Steers a deal among walls. Walls can leave the last tiles out of each other's sight, so the
  -- guard keeps a mate in sight for every occupied cell, and turns down moves that would strand one.
  local WallGuard = {}
  WallGuard.__index = WallGuard

  function WallGuard.new(grid, sightlines)
    local self = setmetatable({
      -- The occupied cells that have no mate.
      stranded = {},
      set_up_visits = 0,
      matching = nil,
    }, WallGuard)
    local cells = grid.cells
    local cols = grid.cols
    local matching = Matching.new(sightlines, #cells)
    self.matching = matching
    local occupied = list_tile_cells(grid)
    for i = 1, #occupied do
      local cell = occupied[i]
      matching:add(cell)
    end
    -- No tile can come between neighbours, so they make the best mates.
    for i = 1, #occupied do
      local cell = occupied[i]
      if matching:is_single(cell) then
        local below = cell + cols
        if (cell + 1) % cols ~= 0 and matching:is_single(cell + 1) then
          matching:pair(cell, cell + 1)
        elseif below < #cells and matching:is_single(below) then
          matching:pair(cell, below)
        end
      end
    end
    self.stranded = self:mend(occupied, MOST_INT)
    self.set_up_visits = matching.visits
    matching:commit()
    return self
  end

  -- How many cells the judging of moves has visited.
  function WallGuard:visits()
    return self.matching.visits - self.set_up_visits
  end

  -- A tile and its mate, if a path joins them now.
  function WallGuard:linked_mates(position, tile)
    local mate = self.matching:mate_of(position:cell_of(tile))
    if mate == NO_CELL then return NO_PAIR end
    local other = position:tile_at(mate)
    return position:linked(tile, other) and pair_of(tile, other) or NO_PAIR
  end

  -- Whether playing a pair strands no more cells. If so, the guard moves on to the position after
  -- it, and the caller must play it next.
  function WallGuard:admits(position, pair)
    local stranded = self:mend(self:follow(position, pair), VISITS_PER_MOVE)
    if #stranded > #self.stranded then
      self.matching:revert()
      return false
    end
    self.matching:commit()
    self.stranded = stranded
    return true
  end

  -- Moves on to the position after a pair that the caller will play, whatever it strands.
  function WallGuard:allow(position, pair)
    self.stranded = self:mend(self:follow(position, pair), MOST_INT)
    self.matching:commit()
  end

  -- Makes the members those cells that a move leaves occupied. Returns any that may be single.
  function WallGuard:follow(position, pair)
    local matching = self.matching
    local unsure = list_copy(self.stranded)
    local mark = position:mark()
    position:play(pair)
    local cell_list = position:cells_touched_since(mark)
    for i = 1, #cell_list do
      local cell = cell_list[i]
      local is_occupied = position:tile_at(cell) ~= NO_TILE
      if matching:has(cell) ~= is_occupied then
        if is_occupied then
          matching:add(cell)
          unsure[#unsure + 1] = cell
        else
          if matching:mate_of(cell) ~= NO_CELL then unsure[#unsure + 1] = matching:mate_of(cell) end
          matching:remove(cell)
        end
      end
    end
    position:rewind(mark)
    return unsure
  end

  -- Finds mates for those of `cells` that are single, and returns the ones that stay so.
  function WallGuard:mend(cells, most_visits)
    local matching = self.matching
    local singles = self:singles_among(cells)
    for i = 1, #singles do
      local cell = singles[i]
      if matching:is_single(cell) then matching:augment(cell, singles, most_visits) end
    end
    return self:singles_among(singles)
  end

  function WallGuard:singles_among(cells)
    local singles = {}
    for i = 1, #cells do
      local cell = cells[i]
      if self.matching:is_single(cell) then singles[#singles + 1] = cell end
    end
    return singles
  end

  kernel.WallGuard = WallGuard
end

-- board/deal/work ---------------------------------------------------------------------------------

-- The generator's prices, in link tests or their equal. Its budgets are counted in this work and never
-- by a clock, so the prices decide levels. They are charged for what is asked of a position, however
-- it answers, which leaves the link test and the solver free to improve.
do
  local PER_TILE_MOVED = 4
  local PER_GUARD_VISIT = 32
  local PER_CELL_SET_UP = 16
  local PER_SEARCH_STEP = 256

  local function work_of_play(position)
    return position.link_tests + PER_TILE_MOVED * position.tiles_moved
  end

  local function work_of_guarding(visits)
    return PER_GUARD_VISIT * visits
  end

  -- For setting up a deal and its player.
  local function work_of_set_up(cells)
    return PER_CELL_SET_UP * cells + 0.0
  end

  -- For storing a position, or looking it up.
  local function work_of_remembering(cells)
    return math_floor(cells / 4) + 0.0
  end

  -- The steps of the last-resort search: one for each move tried, and more for other work.
  local function search_steps(moves_tried, work)
    return moves_tried + math_floor(work / PER_SEARCH_STEP)
  end

  kernel.work_of_play = work_of_play
  kernel.work_of_guarding = work_of_guarding
  kernel.work_of_set_up = work_of_set_up
  kernel.work_of_remembering = work_of_remembering
  kernel.search_steps = search_steps
end

-- board/deal/last-resort/blank-walk ---------------------------------------------------------------

do
  local NO_PAIR, NO_TILE, PairScan = kernel.NO_PAIR, kernel.NO_TILE, kernel.PairScan
  local Position, pair_of = kernel.Position, kernel.pair_of

  -- How many rows and columns away to look for a tile's partner, before looking everywhere.
  local REACH = 7
  -- How near to the last move a new link is likely to begin, and how many tiles there to try.
  local NEAR = 1
  local ANCHORS = 4

  -- The most pairs to draw in search of a move. With `FEW_TILES` or fewer, all are tried instead.
  local MOST_DRAWS = 256
  local DRAWS_AT_ONCE = 32
  local FEW_TILES = 8

  -- Plays one game on a blank board, whose tiles are all alike, so that any link is a move.
  local BlankWalk = {}
  BlankWalk.__index = BlankWalk

  function BlankWalk.new(blank, random, guard)
    return setmetatable({
      solution = {},
      last_pair = NO_PAIR,
      -- The position's mark before the last move.
      last_mark = 0,
      position = Position.new(blank),
      random = random,
      guard = guard,
    }, BlankWalk)
  end

  -- Whether it cleared the board. It fails only where walls leave no two tiles linked.
  function BlankWalk:run()
    local position = self.position
    while position.roster.size > 0 do
      local pair = position.roster.size > FEW_TILES and self:drawn_link() or self:first_link()
      if pair == NO_PAIR then pair = self:new_link() end
      if pair == NO_PAIR then pair = self:admitted_link() end
      if pair == NO_PAIR then pair = self:any_link() end
      if pair == NO_PAIR then return false end
      self.solution[#self.solution + 1] = position:move_of(pair)
      self.last_pair = pair
      self.last_mark = position:mark()
      position:play(pair)
    end
    return true
  end

  -- Whether the guard, if there is one, lets this pair be played. If so, it must be.
  function BlankWalk:admits(pair)
    local guard = self.guard
    return guard == nil or guard:admits(self.position, pair)
  end

  function BlankWalk:drawn_link()
    local position = self.position
    local random = self.random
    local roster = position.roster
    local rounds = math_ceil(math_min(roster.matches, MOST_DRAWS) / DRAWS_AT_ONCE)
    for _ = 1, rounds * DRAWS_AT_ONCE do
      local tile = roster.by_kind[random:below(roster.size) + 1]
      local twin = roster:draw_twin(tile, random)
      if position:linked(tile, twin) and self:admits(pair_of(tile, twin)) then
        return pair_of(tile, twin)
      end
    end
    return NO_PAIR
  end

  function BlankWalk:first_link()
    local scan = PairScan.new(self.position, "legal")
    scan:over_kind(0)
    local pair = scan:next()
    while pair ~= NO_PAIR do
      if self:admits(pair) then return pair end
      pair = scan:next()
    end
    return NO_PAIR
  end

  -- A link that the last move opened.
  function BlankWalk:new_link()
    local position = self.position
    local random = self.random
    local last_pair = self.last_pair
    if last_pair == NO_PAIR then return NO_PAIR end
    local the_move = self.solution[#self.solution]
    local a = the_move.a
    local b = the_move.b
    local anchors = list_concat(self:tiles_around(a, NEAR), self:tiles_around(b, NEAR))
    random:shuffle(anchors)
    local at = 0
    while at < #anchors and at < ANCHORS do
      local anchor = anchors[at + 1]
      local partners = self:linked_around(anchor)
      local opened = {}
      position:rewind(self.last_mark)
      for i = 1, #partners do
        local partner = partners[i]
        if not position:linked(anchor, partner) then opened[#opened + 1] = partner end
      end
      position:play(last_pair)
      if #opened ~= 0 then
        local link = pair_of(anchor, opened[random:below(#opened) + 1])
        if self:admits(link) then return link end
      end
      at = at + 1
    end
    return NO_PAIR
  end

  -- From a random tile on, tries a link from each to a tile nearby, and then to its mate.
  function BlankWalk:admitted_link()
    local position = self.position
    local random = self.random
    local guard = self.guard
    local roster = position.roster
    local first = random:below(roster.size)
    local at = 0
    while at < roster.size do
      local tile = roster.tiles[(first + at) % roster.size + 1]
      local partners = self:linked_around(tile)
      if #partners > 0 then
        local near = pair_of(tile, partners[random:below(#partners) + 1])
        if self:admits(near) then return near end
      end
      if guard ~= nil then
        local mates = guard:linked_mates(position, tile)
        if mates ~= NO_PAIR and self:admits(mates) then return mates end
      end
      at = at + 1
    end
    return NO_PAIR
  end

  -- Any two tiles that are linked, however far apart, and whatever the guard thinks of them.
  function BlankWalk:any_link()
    local position = self.position
    local guard = self.guard
    local tiles = position.roster.tiles
    local size = position.roster.size
    local first = self.random:below(size)
    for at = 0, size - 1 do
      local tile = tiles[(first + at) % size + 1]
      for place = 1, size do
        if tiles[place] ~= tile and position:linked(tile, tiles[place]) then
          local link = pair_of(tile, tiles[place])
          if guard ~= nil then guard:allow(position, link) end
          return link
        end
      end
    end
    return NO_PAIR
  end

  function BlankWalk:linked_around(tile)
    local position = self.position
    local linked = {}
    local other_list = self:tiles_around(position:cell_of(tile), REACH)
    for i = 1, #other_list do
      local other = other_list[i]
      if other ~= tile and position:linked(tile, other) then linked[#linked + 1] = other end
    end
    return linked
  end

  function BlankWalk:tiles_around(centre, reach)
    local position = self.position
    local rows = position.opening.rows
    local cols = position.opening.cols
    local last_row = math_min(rows - 1, math_floor(centre / cols) + reach)
    local first_col = math_max(0, centre % cols - reach)
    local last_col = math_min(cols - 1, centre % cols + reach)
    local tiles = {}
    for row = math_max(0, math_floor(centre / cols) - reach), last_row do
      for col = first_col, last_col do
        local tile = position:tile_at(row * cols + col)
        if tile ~= NO_TILE then tiles[#tiles + 1] = tile end
      end
    end
    return tiles
  end

  kernel.BlankWalk = BlankWalk
end

-- board/deal/last-resort/lost-blanks --------------------------------------------------------------

do
  local NO_TILE, work_of_remembering = kernel.NO_TILE, kernel.work_of_remembering

  local MOST_CELLS = 16777216
  local NOT_STORED = -1

  -- The positions of a blank board that the last resort has proved lost. Of two with one hash, only
  -- the later is kept, and a full store starts again: so the hash and the size decide levels too.
  local LostBlanks = {}
  LostBlanks.__index = LostBlanks

  function LostBlanks.new(position)
    return setmetatable({
      work = 0.0,
      offsets = IntMap.new(),
      -- Which cells hold a tile in each stored position, and after them in the current one.
      store = Shorts.new(),
      used = 0,
      position = position,
      cells = #position.opening.cells,
    }, LostBlanks)
  end

  function LostBlanks:has_current()
    if self.used == 0 then return false end
    local offset = self.offsets:get(self:copy_current(), NOT_STORED)
    if offset == NOT_STORED then return false end
    for cell = 0, self.cells - 1 do
      if self.store:get(offset + cell) ~= self.store:get(self.used + cell) then return false end
    end
    return true
  end

  function LostBlanks:add_current()
    if self.used + 2 * self.cells > MOST_CELLS then
      self.offsets:clear()
      self.used = 0
    end
    local needed = self.used + 2 * self.cells
    if needed > self.store:capacity() then
      self.store:grow(math_min(4 * needed, MOST_CELLS))
    end
    self.offsets:set(self:copy_current(), self.used)
    self.used = self.used + self.cells
  end

  -- Returns a hash of the copy.
  function LostBlanks:copy_current()
    local hash = 0
    for cell = 0, self.cells - 1 do
      local held = self.position:tile_at(cell) == NO_TILE and 0 or 1
      self.store:set(self.used + cell, held)
      hash = stir(hash, held)
    end
    self.work = self.work + work_of_remembering(self.cells)
    return math_floor(hash / 4)
  end

  kernel.LostBlanks = LostBlanks
end

-- board/deal/last-resort/clearing-search ----------------------------------------------------------

do
  local LooseGame, LostBlanks, NO_PAIR = kernel.LooseGame, kernel.LostBlanks, kernel.NO_PAIR
  local PairScan, PairStack, Random = kernel.PairScan, kernel.PairStack, kernel.Random
  local first_of, indexes, play_safe_moves = kernel.first_of, kernel.indexes, kernel.play_safe_moves
  local search_steps, second_of = kernel.search_steps, kernel.second_of
  local work_of_play = kernel.work_of_play

  local BUDGET = 100000
  -- With more pairs of tiles than this, a deadlock is too rare and too slow to look for.
  local DEADLOCK_MATCHES = 4096
  -- The shortest run gives up after this many dead ends.
  local DEAD_ENDS_PER_RUN = 16

  -- Searches for an order in which to clear a blank board, whose tiles are all alike. The order that it
  -- finds decides a level, so it is not the solver, which may improve. That one explains the method.
  local ClearingSearch = {}
  ClearingSearch.__index = ClearingSearch

  function ClearingSearch.new(position)
    local self = setmetatable({
      -- The clearing, once the verdict is `solvable`.
      line = {},
      random = Random.new("", "solve"),
      ruled_out = PairStack.new(),
      moves_tried = 0,
      position = position,
      lost = LostBlanks.new(position),
      loose = nil,
      order = nil,
    }, ClearingSearch)
    self.loose = LooseGame.new(position, self.ruled_out)
    self.order = indexes(position.roster.size)
    return self
  end

  function ClearingSearch:decide()
    local runs = 0
    while true do
      runs = runs + 1
      -- 1, 2, 1, 4, 1, 2, 1, 8… times the shortest run.
      local dead_ends = DEAD_ENDS_PER_RUN
      local rest = runs
      while rest % 2 == 0 do
        dead_ends = dead_ends * 2
        rest = math_floor(rest / 2)
      end
      local verdict = self:run(dead_ends)
      self.position:rewind(0)
      if verdict ~= "undecided" or self:is_spent() then return verdict end
      list_shorten(self.line, 0)
      self.ruled_out:shrink_to(0)
      self.random:shuffle(self.order)
    end
  end

  function ClearingSearch:run(most_dead_ends)
    local stack = { self:enter() }
    local dead_ends = 0
    while self.position.roster.size > 0 do
      local fork = stack[#stack]
      local pair = fork.hasMoves and self:next_pair(fork) or NO_PAIR
      if self:is_spent() or dead_ends == most_dead_ends then return "undecided" end
      if pair ~= NO_PAIR then
        self.moves_tried = self.moves_tried + 1
        self.position:play(pair)
        self.line[#self.line + 1] = pair
        stack[#stack + 1] = self:enter()
      else
        if not fork.wasKnownLost then
          -- The later shuffles, and so the levels, depend on this draw.
          if dead_ends == 0 then self.random:fraction() end
          dead_ends = dead_ends + 1
          self.lost:add_current()
        end
        stack[#stack] = nil
        if #stack == 0 then return "unsolvable" end
        self.ruled_out:shrink_to(fork.ruledOut)
        self:retreat_to(stack[#stack])
      end
    end
    return "solvable"
  end

  function ClearingSearch:enter()
    if self.position.moves_keep then play_safe_moves(self.position, self.line) end
    local scan = PairScan.new(self.position, "legal")
    scan:over(self.order, 0, #self.order)
    local was_known_lost = self.lost:has_current()
    return {
      mark = self.position:mark(),
      depth = #self.line,
      ruledOut = self.ruled_out:size(),
      wasKnownLost = was_known_lost,
      hasMoves = not was_known_lost,
      scan = scan,
    }
  end

  function ClearingSearch:next_pair(fork)
    local scan = fork.scan
    local pair = scan:next()
    while pair ~= NO_PAIR do
      if not self.ruled_out:has(first_of(pair), second_of(pair)) then return pair end
      pair = scan:next()
    end
    return NO_PAIR
  end

  function ClearingSearch:retreat_to(fork)
    local position = self.position
    local line = self.line
    local ruled_out = self.ruled_out
    local roster = position.roster
    local a = first_of(line[fork.depth + 1])
    local b = second_of(line[fork.depth + 1])
    position:rewind(fork.mark)
    list_shorten(line, fork.depth)
    if not position.moves_keep then return end
    ruled_out:add(a, b)
    if roster.matches <= DEADLOCK_MATCHES and self.loose:is_deadlocked() then
      fork.hasMoves = false
    end
  end

  function ClearingSearch:is_spent()
    local work = work_of_play(self.position) + self.loose.work + self.lost.work
    return search_steps(self.moves_tried, work) >= BUDGET
  end

  kernel.ClearingSearch = ClearingSearch
end

-- board/deal/last-resort/last-resort --------------------------------------------------------------

-- For walls that the dealer's own walks could not get round. Its draws decide levels.
do
  local BlankWalk, ClearingSearch = kernel.BlankWalk, kernel.ClearingSearch
  local Position, Sightlines, WallGuard = kernel.Position, kernel.Sightlines, kernel.WallGuard
  local count_tiles, gave_up, impossible = kernel.count_tiles, kernel.gave_up, kernel.impossible
  local indexes, is_still, moves_of = kernel.indexes, kernel.is_still, kernel.moves_of
  local name_cell, refuse_odd_region = kernel.name_cell, kernel.refuse_odd_region
  local work_of_guarding, work_of_play = kernel.work_of_guarding, kernel.work_of_play

  local FREE_WALKS = 3
  local GUARDED_WALKS = 24
  local GUARDED_WORK = 20000000.0

  -- Blanks need no shuffling, but the levels of every seed depend on the draws that one makes.
  local function skip_shuffle(count, random)
    random:shuffle(indexes(count))
  end

  -- Moves that clear a blank board, by ever more careful methods: free walks, guarded walks, and a
  -- search. A refusal says only what the walls do, and is for the caller to word.
  local function clear_as_last_resort(blank, random)
    local tiles = count_tiles(blank.cells)
    for _ = 1, FREE_WALKS do
      skip_shuffle(tiles, random)
      local walk = BlankWalk.new(blank, random, nil)
      if walk:run() then return walk.solution end
    end
    local shut_in = refuse_odd_region(blank)
    if shut_in ~= nil then return shut_in end

    local sightlines = Sightlines.new(blank)
    local work = 0.0
    local leftover = 0
    local walks = 0
    while walks < GUARDED_WALKS and work < GUARDED_WORK do
      local guard = WallGuard.new(blank, sightlines)
      -- Under gravity a stranded tile may yet slide into sight of another.
      if #guard.stranded > 0 and is_still(blank) then
        return impossible("no-partner", { cell = name_cell(blank, guard.stranded[1]) }, {})
      end
      skip_shuffle(tiles, random)
      local walk = BlankWalk.new(blank, random, guard)
      if walk:run() then return walk.solution end
      work = work + (work_of_play(walk.position) + work_of_guarding(guard:visits() + 0.0))
      leftover = walk.position.roster.tiles[1]
      walks = walks + 1
    end

    local position = Position.new(blank)
    local cell = name_cell(blank, position:cell_of(leftover))
    local search = ClearingSearch.new(position)
    local verdict = search:decide()
    if verdict == "unsolvable" then
      return impossible("always-stranded", { cell = cell }, {})
    end
    if verdict == "undecided" then return gave_up("stranded-so-far", { cell = cell }, {}) end
    skip_shuffle(math_floor(tiles / 2), random)
    return moves_of(position, search.line)
  end

  kernel.clear_as_last_resort = clear_as_last_resort
end

-- board/deal/dominoes -----------------------------------------------------------------------------

do
  local NO_TILE, pair_of = kernel.NO_TILE, kernel.pair_of

  -- In a hundred. Where a pair falls as one neither way, it lies flat, and spoils no other row; but a
  -- drawn gravity may have wide fields of such cells, which would all be stripes.
  local function upright_odds(blank, pass, cell, aligned)
    if pass == nil or pass:joins(cell, cell + blank.cols) then return aligned end
    if pass:joins(cell, cell + 1) then return 100 - aligned end
    return #blank.gravityMap > 0 and 50 or 0
  end

  -- Pairs of tiles side by side, which share no tile and leave few over. Two stacks side by side give
  -- a second pair beneath.
  --
  -- @param pass The first packing, if tiles slide. Only a pair in one of its stretches falls as one.
  -- @param aligned How many pairs in a hundred lie that way where both ways are open; or, with no
  -- `pass`, stand upright.
  local function cover_with_dominoes(blank, whereabouts, pass, aligned, random)
    local cols = blank.cols
    local tile_at = whereabouts.tile_at
    local cell_of = whereabouts.cell_of
    local is_used = flags(#tile_at, false)
    local beneath_at = ints(#tile_at, NO_TILE)
    for tile = 0, #cell_of - 1 do
      if tile_at[cell_of[tile + 1] + 1] ~= tile then
        beneath_at[cell_of[tile + 1] + 1] = tile
      end
    end
    local dominoes = {}
    local cell = 0
    while cell < #tile_at do
      if tile_at[cell + 1] ~= NO_TILE and not is_used[cell + 1] then
        local below = cell + cols
        local can_stand = below < #tile_at and tile_at[below + 1] ~= NO_TILE
        local can_lie = (cell + 1) % cols ~= 0 and tile_at[cell + 2] ~= NO_TILE and not is_used[cell + 2]
        if can_stand or can_lie then
          local stands
          if can_lie then
            stands = can_stand and random:below(100) < upright_odds(blank, pass, cell, aligned)
          else
            stands = true
          end
          local other = stands and below or cell + 1
          is_used[other + 1] = true
          dominoes[#dominoes + 1] = pair_of(tile_at[cell + 1], tile_at[other + 1])
          if beneath_at[cell + 1] ~= NO_TILE and beneath_at[other + 1] ~= NO_TILE then
            dominoes[#dominoes + 1] = pair_of(beneath_at[cell + 1], beneath_at[other + 1])
          end
        end
      end
      cell = cell + 1
    end
    return dominoes
  end

  kernel.cover_with_dominoes = cover_with_dominoes
end

-- board/deal/spread -------------------------------------------------------------------------------

do
  local MOST_TWINS_SEEN = 2000000
  -- What a twin in the same cell adds to a piece's crowding, of which one further off adds a part.
  local CROWDING = 5040

  -- Pushes twins apart, among pieces that lie in given cells: tiles, or whole dominoes.
  local Spread = {}
  Spread.__index = Spread

  function Spread.new(cell_of, cols)
    local self = setmetatable({
      row_of = {},
      col_of = {},
    }, Spread)
    for i = 1, #cell_of do
      local cell = cell_of[i]
      self.row_of[#self.row_of + 1] = math_floor(cell / cols)
      self.col_of[#self.col_of + 1] = cell % cols
    end
    return self
  end

  -- Tries so many swaps of two pieces' kinds, and keeps those that leave twins less crowded.
  function Spread:part(roster, tries, random)
    local size = roster.size
    local matches = roster.matches
    local swaps = math_min(
      tries, math_floor(MOST_TWINS_SEEN / (1 + math_floor(4 * matches / size)))
    )
    local first = random:below(size)
    for swap = 0, swaps - 1 do
      local a = (first + swap) % size
      local b = random:below(size)
      if self:relief(roster, a, b) + self:relief(roster, b, a) > 0 then
        roster:swap_kinds(a, b)
      end
    end
  end

  -- How much less crowded by its twins a piece would be in the place of another.
  function Spread:relief(roster, piece, place)
    local row_of = self.row_of
    local col_of = self.col_of
    local by_kind = roster.by_kind
    local start = roster.start
    local count = roster.count
    local kind_of = roster.kind_of
    local first = start[kind_of[piece + 1] + 1]
    local relief = 0
    for at = first + 1, first + count[kind_of[piece + 1] + 1] do
      local twin = by_kind[at]
      if twin ~= piece then
        local now = math_abs(row_of[twin + 1] - row_of[piece + 1]) + math_abs(col_of[twin + 1] - col_of[piece + 1])
        local moved = math_abs(row_of[twin + 1] - row_of[place + 1]) + math_abs(col_of[twin + 1] - col_of[place + 1])
        relief = relief + (math_floor(CROWDING / (now + 1)) - math_floor(CROWDING / (moved + 1)))
      end
    end
    return relief
  end

  kernel.Spread = Spread
end

-- board/deal/layout -------------------------------------------------------------------------------

do
  local Roster, Spread, Whereabouts = kernel.Roster, kernel.Spread, kernel.Whereabouts
  local cover_with_dominoes, first_of = kernel.cover_with_dominoes, kernel.first_of
  local passes_of, second_of = kernel.passes_of, kernel.second_of

  -- The range of spacings, in which 0 is a fair shuffle. Below it, so many thousandths of the pairs
  -- are dominoes, and past them all, more of those fall as one. Above it, twins are pushed apart.
  local CLOSEST = -1150
  local FURTHEST = 1000
  local ALL_DOMINOES = -1000

  -- Under gravity, the dominoes in a hundred that fall as one. With more, a board looks sorted.
  local USUALLY_ALIGNED = 75
  -- With all of them, every seed would give the same stripes.
  local MOST_ALIGNED = 96
  -- The swaps tried for each tile at the furthest spacing, and for each brick.
  local SWAPS_PER_TILE = 4
  local SWAPS_PER_BRICK = 24
  local UNLAID = -1

  -- Lays tiles on one blank board, with twins as close together or as far apart as is asked.
  local Layout = {}
  Layout.__index = Layout

  function Layout.new(blank, pairs, kinds, random)
    return setmetatable({
      -- Set before the first layout, if at all.
      grain = "any",
      -- Made when a spacing first needs them.
      pass = nil,
      spread = nil,
      whereabouts = Whereabouts.new(blank),
      blank = blank,
      random = random,
      -- The kind of each pair of tiles, from 0 to `kinds - 1`.
      pairs = pairs,
      kinds = kinds,
    }, Layout)
  end

  -- The kind of each tile.
  function Layout:lay(spacing)
    local random = self.random
    local kind_of = ints(2 * #self.pairs, UNLAID)
    local left = list_copy(self.pairs)
    if spacing < 0 then
      local dominoes = self:dominoes(spacing)
      local wanted = math_floor((#left * -spacing + 500) / 1000)
      if wanted < #dominoes then list_shorten(dominoes, wanted) end
      random:shuffle(left)
      local kinds = {}
      while #kinds < #dominoes do
        kinds[#kinds + 1] = take_last(left)
      end
      if self.grain ~= "any" and #kinds > 0 then self:part_bricks(dominoes, kinds) end
      for at = 1, #kinds do
        local first = first_of(dominoes[at])
        local second = second_of(dominoes[at])
        kind_of[first + 1] = kinds[at]
        kind_of[second + 1] = kinds[at]
      end
    end
    local loose = list_concat(left, left)
    random:shuffle(loose)
    for tile = 1, #kind_of do
      if kind_of[tile] == UNLAID then kind_of[tile] = take_last(loose) end
    end
    if spacing > 0 then self:part_tiles(kind_of, spacing) end
    return kind_of
  end

  -- Places for dominoes, in a random order.
  function Layout:dominoes(spacing)
    local blank = self.blank
    local random = self.random
    if self.pass == nil and self.grain == "any" then
      local passes = passes_of(blank, 0)
      if #passes > 0 then self.pass = passes[1] end
    end
    local dominoes = cover_with_dominoes(
      blank, self.whereabouts, self.pass, self:aligned(spacing), random
    )
    random:shuffle(dominoes)
    return dominoes
  end

  function Layout:aligned(spacing)
    if self.grain ~= "any" then return self.grain == "upright" and 100 or 0 end
    if self.pass == nil then return 50 end
    local beyond = math_max(0, ALL_DOMINOES - spacing)
    return USUALLY_ALIGNED + math_floor(beyond * (MOST_ALIGNED - USUALLY_ALIGNED) / (ALL_DOMINOES - CLOSEST))
  end

  -- Keeps the bricks of a kind far apart, as a pair that is taken from two of them puts all the
  -- rest out of step.
  function Layout:part_bricks(bricks, kinds)
    local cells = {}
    for i = 1, #bricks do
      local brick = bricks[i]
      cells[#cells + 1] = self.whereabouts.cell_of[first_of(brick) + 1]
    end
    local spread = Spread.new(cells, self.blank.cols)
    spread:part(
      Roster.new(kinds, self.kinds), SWAPS_PER_BRICK * #kinds, self.random
    )
  end

  function Layout:part_tiles(kind_of, spacing)
    local spread = self.spread or Spread.new(self.whereabouts.cell_of, self.blank.cols)
    self.spread = spread
    local tries = math_floor(#kind_of * SWAPS_PER_TILE * spacing / FURTHEST)
    spread:part(Roster.new(kind_of, self.kinds), tries, self.random)
  end

  kernel.CLOSEST = CLOSEST
  kernel.FURTHEST = FURTHEST
  kernel.Layout = Layout
end

-- board/deal/tiles --------------------------------------------------------------------------------

-- Between grids and lists of tiles, which are in the order in which a position numbers them.
do
  local EMPTY, Numbering, first_of = kernel.EMPTY, kernel.Numbering, kernel.first_of
  local second_of = kernel.second_of

  -- @param tiles The kind of each tile, with equal kinds next to each other.
  local function stock_of(tiles)
    local kinds = Numbering.new(#tiles)
    local pairs = {}
    local at = 0
    while at < #tiles do
      list_push(pairs, kinds:number_of(tiles[at + 1]))
      at = at + 2
    end
    return { pairs = pairs, values = kinds.values }
  end

  -- Returns the first tile that is left for the next layer.
  local function fill_layer(layer, kinds, first)
    local tile = first
    for cell = 1, #layer do
      if layer[cell] > EMPTY then
        layer[cell] = kinds[tile + 1]
        tile = tile + 1
      end
    end
    return tile
  end

  -- The blank board with a kind on each of its tiles.
  local function with_kinds(blank, kinds, is_partnered)
    local rows = blank.rows
    local cols = blank.cols
    local border = blank.border
    local gravities = blank.gravities
    local gravity_map = blank.gravityMap
    local is_shifting = blank.isShifting
    local frozen = blank.frozen
    local cells = list_copy(blank.cells)
    local under = list_copy(blank.under)
    fill_layer(under, kinds, fill_layer(cells, kinds, 0))
    return {
      rows = rows,
      cols = cols,
      cells = cells,
      border = border,
      gravities = gravities,
      gravityMap = gravity_map,
      isShifting = is_shifting,
      frozen = frozen,
      under = under,
      isPartnered = is_partnered,
    }
  end

  -- Turns each tile's couple into one of its two kinds, so that every pair has both.
  local function split_couples(kinds, pairs, random)
    for i = 1, #pairs do
      local pair = pairs[i]
      local first = first_of(pair)
      local second = second_of(pair)
      local side = random:below(2)
      kinds[first + 1] = 2 * kinds[first + 1] - side
      kinds[second + 1] = 2 * kinds[second + 1] - 1 + side
    end
  end

  kernel.stock_of = stock_of
  kernel.with_kinds = with_kinds
  kernel.split_couples = split_couples
end

-- board/deal/probe --------------------------------------------------------------------------------

do
  local NO_PAIR, NO_TILE, WALL = kernel.NO_PAIR, kernel.NO_TILE, kernel.WALL
  local pair_of = kernel.pair_of

  -- Up, right, down and left: a step of 1 or 3 along this list is a turn.
  local DOWN = { -1, 0, 1, 0 }
  local ACROSS = { 0, 1, 0, -1 }

  -- Finds linked tiles by following a random path, at a cost that grows with its length and not with
  -- the number of tiles.
  local Probe = {}
  Probe.__index = Probe

  function Probe.new(position, random)
    return setmetatable({
      -- How many free cells of the board the last ray passed.
      passed = 0,
      position = position,
      random = random,
    }, Probe)
  end

  -- Two free tiles that a path joins through an empty cell, or from an occupied one; or `NO_PAIR`.
  function Probe:link_at(cell)
    local position = self.position
    local random = self.random
    -- One draw settles the way out, the way back, and the side to which the path turns.
    local choice = random:below(24)
    local out = choice % 4
    local back = (out + 1 + math_floor(choice / 4) % 3) % 4
    local own = position:tile_at(cell)
    local first = own == NO_TILE and self:cast(cell, back) or own
    if first == NO_TILE or not position:is_free(first) then return NO_PAIR end
    local second = self:cast(cell, out)
    local steps = self.passed == 0 and 0 or random:below(self.passed + 1)
    if steps > 0 then
      local corner = cell + steps * (DOWN[out + 1] * position.opening.cols + ACROSS[out + 1])
      second = self:cast(corner, (out + (choice < 12 and 1 or 3)) % 4)
    end
    if second == NO_TILE or not position:is_free(second) then return NO_PAIR end
    return pair_of(first, second)
  end

  -- The first tile that way from a cell; `NO_TILE` if a wall or the edge comes first.
  function Probe:cast(from, way)
    local position = self.position
    local rows = position.opening.rows
    local cols = position.opening.cols
    local cells = position.opening.cells
    local row = math_floor(from / cols) + DOWN[way + 1]
    local col = from % cols + ACROSS[way + 1]
    self.passed = 0
    while row >= 0 and row < rows and col >= 0 and col < cols
      and cells[row * cols + col + 1] ~= WALL do
      local tile = position:tile_at(row * cols + col)
      if tile ~= NO_TILE then return tile end
      self.passed = self.passed + 1
      row = row + DOWN[way + 1]
      col = col + ACROSS[way + 1]
    end
    return NO_TILE
  end

  kernel.Probe = Probe
end

-- board/deal/walk ---------------------------------------------------------------------------------

do
  local NO_CELL, NO_PAIR, NO_TILE = kernel.NO_CELL, kernel.NO_PAIR, kernel.NO_TILE
  local PairScan, Probe, distance_between = kernel.PairScan, kernel.Probe, kernel.distance_between
  local first_of, second_of = kernel.first_of, kernel.second_of

  -- The most matches to test in search of a move, and the fewest while such searches keep failing.
  local MOST_PATIENCE = 256
  local LEAST_PATIENCE = 12
  -- Of a kind with more tiles than this, only so many are tried at a time.
  local WINDOW = 10
  -- How many paths to follow through the last move's cells, and then from any tile.
  local NEAR_PROBES = 6
  local FAR_PROBES = 12

  -- Deal and repair: plays one game on a shuffled board, and wherever play sticks, swaps the kinds of
  -- two tiles so that a pair that is linked becomes a match.
  --
  -- Paths, gravity and obstacles depend on where tiles are, never on their kinds, and a swap touches
  -- only tiles that are still in play. So the moves already made stay legal, and all are a solution.
  local Walk = {}
  Walk.__index = Walk

  function Walk.new(position, random, guard, choosiness)
    return setmetatable({
      pairs = {},
      solution = {},
      patience = MOST_PATIENCE,
      position = position,
      random = random,
      guard = guard,
      scan = PairScan.new(position, "legal"),
      probe = Probe.new(position, random),
      -- How many links a repair compares, to take the longest.
      choosiness = choosiness,
      kind = random:below(#position.roster.count),
    }, Walk)
  end

  -- Whether it cleared the board. Only walls and obstacles can leave no two free tiles linked.
  function Walk:run()
    local position = self.position
    local roster = position.roster
    local pairs = self.pairs
    local cell_of_tile = position.cell_of_tile
    local solution = self.solution
    while roster.size > 0 do
      local pair = self:find_move()
      if pair == NO_PAIR then pair = self:repair() end
      if pair == NO_PAIR then return false end
      pairs[#pairs + 1] = pair
      -- `move_of`, written out.
      local a = cell_of_tile[math_floor(pair / 32768) + 1]
      local b = cell_of_tile[pair % 32768 + 1]
      solution[#solution + 1] = { a = math_min(a, b), b = math_max(a, b) }
      position:play(pair)
    end
    return true
  end

  -- Goes round the kinds from where it last stopped, until it finds a move or loses patience.
  function Walk:find_move()
    local roster = self.position.roster
    local matches = roster.matches
    local left = math_min(matches, self.patience)
    local source = self.random.source
    local count = roster.count
    local start = roster.start
    local scan = self.scan
    local by_kind = roster.by_kind
    local guard = self.guard
    while left > 0 do
      self.kind = self.kind + 1 == #count and 0 or self.kind + 1
      local kind = self.kind
      local kind_key = kind + 1
      local size = count[kind_key]
      if size ~= 0 then
        local first = start[kind_key] + (size > WINDOW and math_floor(source:next() * (size - WINDOW + 1)) or 0)
        local tried = math_min(size, WINDOW)
        -- `over`, written out.
        local end_ = first + tried
        scan.tiles = by_kind
        scan.first = first
        scan.second = first
        scan.end_ = end_
        scan.next_kind = MOST_INT
        local pair = scan:next()
        while pair ~= NO_PAIR do
          -- `admits`, written out.
          local holds = not self:leaves_lone_stack(pair)
          if holds then
            local holds2 = guard == nil
            if not holds2 then
              -- `admits`, written out.
              local guard2 = guard
              local admits
              -- `mend`, written out.
              local cells = guard2:follow(self.position, pair)
              -- `singles_among`, written out.
              local singles = {}
              local matching = guard2.matching
              local is_member = matching.is_member
              local mate = matching.mate
              for i = 1, #cells do
                local cell = cells[i]
                local cell_key = cell + 1
                if is_member[cell_key] and mate[cell_key] == NO_CELL then singles[#singles + 1] = cell end
              end
              for i = 1, #singles do
                local cell = singles[i]
                local cell_key = cell + 1
                if is_member[cell_key] and mate[cell_key] == NO_CELL then
                  matching:augment(cell, singles, 24)
                end
              end
              -- `singles_among`, written out.
              local singles2 = {}
              for i = 1, #singles do
                local cell = singles[i]
                local cell_key = cell + 1
                if is_member[cell_key] and mate[cell_key] == NO_CELL then
                  singles2[#singles2 + 1] = cell
                end
              end
              if #singles2 > #guard2.stranded then
                -- `revert`, written out.
                local undos = matching.undos
                while #undos > 0 do
                  -- `take_last`, written out.
                  local last = undos[#undos]
                  undos[#undos] = nil
                  -- `assign`, written out.
                  local is_member2 = last.isMember
                  local cell = last.cell
                  local cell_key = cell + 1
                  matching.members = matching.members + ((is_member2 and 1 or 0) - (is_member[cell_key] and 1 or 0))
                  mate[cell_key] = last.mate
                  is_member[cell_key] = is_member2
                end
                admits = false
              else
                -- `commit`, written out.
                list_shorten(matching.undos, 0)
                guard2.stranded = singles2
                admits = true
              end
              holds2 = admits
            end
            holds = holds2
          end
          if holds then
            self.patience = math_min(MOST_PATIENCE, 2 * self.patience)
            return pair
          end
          pair = scan:next()
        end
        left = left - math_floor(tried * (tried - 1) / 2)
      end
    end
    -- On a large board nearly every move needs a repair, and to look far for one is a waste.
    if matches > MOST_PATIENCE then
      self.patience = math_max(LEAST_PATIENCE, math_floor(self.patience / 2))
    else
      self.patience = MOST_PATIENCE
    end
    return NO_PAIR
  end

  -- Makes a match of two linked tiles.
  function Walk:repair()
    local position = self.position
    local pair = self:probe_for_link()
    if pair == NO_PAIR then pair = self:any_link() end
    if pair == NO_PAIR or position:are_counterparts(first_of(pair), second_of(pair)) then
      return pair
    end
    position:swap_kinds(
      second_of(pair), position.roster:draw_twin(first_of(pair), self.random)
    )
    return pair
  end

  -- Looks first for a link that the last move opened. An older one would have been a move in earlier
  -- positions too, and repairs would add up to an easy board.
  function Walk:probe_for_link()
    local position = self.position
    local random = self.random
    local roster = position.roster
    local opened = self:cells_opened()
    local best = NO_PAIR
    local found = 0
    local tries = 0
    while tries < NEAR_PROBES + FAR_PROBES and found < self.choosiness do
      local is_near = tries < NEAR_PROBES and #opened > 0
      if not is_near and #opened > 0 and found > 0 then break end
      local cell = is_near and opened[tries % #opened + 1]
        or position:cell_of(roster.tiles[random:below(roster.size) + 1])
      local link = self.probe:link_at(cell)
      if link ~= NO_PAIR then
        found = found + 1
        if best == NO_PAIR or self:length_of(link) > self:length_of(best) then best = link end
      end
      tries = tries + 1
    end
    return best ~= NO_PAIR and self:admits(best) and best or NO_PAIR
  end

  function Walk:cells_opened()
    local position = self.position
    local opened = {}
    local cell_list = position:cells_touched_since(math_max(0, position:mark() - 1))
    for i = 1, #cell_list do
      local cell = cell_list[i]
      if position:tile_at(cell) == NO_TILE then opened[#opened + 1] = cell end
    end
    return opened
  end

  -- Tries every two free tiles. If the guard admits none that are linked, it is overruled.
  function Walk:any_link()
    local position = self.position
    local guard = self.guard
    local tiles = position.roster.tiles
    local size = position.roster.size
    local first = self.random:below(size)
    local free = {}
    for at = 0, size - 1 do
      local tile = tiles[(first + at) % size + 1]
      if position:is_free(tile) then free[#free + 1] = tile end
    end
    local mates = guard == nil and NO_PAIR or self:admitted_mates(guard, free)
    if mates ~= NO_PAIR then return mates end
    local scan = PairScan.new(position, "all")
    scan:over(free, 0, #free)
    local link = scan:next()
    while link ~= NO_PAIR do
      if position:linked(first_of(link), second_of(link))
        and not self:leaves_lone_stack(link)
      then
        if guard ~= nil then guard:allow(position, link) end
        return link
      end
      link = scan:next()
    end
    return NO_PAIR
  end

  function Walk:admitted_mates(guard, free)
    for i = 1, #free do
      local tile = free[i]
      local mates = guard:linked_mates(self.position, tile)
      if mates ~= NO_PAIR and self.position:is_free(second_of(mates)) and self:admits(mates) then
        return mates
      end
    end
    return NO_PAIR
  end

  -- Whether this pair may be played. If so, it must be.
  function Walk:admits(pair)
    local guard = self.guard
    return not self:leaves_lone_stack(pair)
      and (guard == nil or guard:admits(self.position, pair))
  end

  -- The last two tiles cannot be one on the other.
  function Walk:leaves_lone_stack(pair)
    local position = self.position
    local tiles = position.roster.tiles
    local size = position.roster.size
    if size ~= 4 then return false end
    for at = 1, size do
      local is_left = tiles[at] ~= first_of(pair) and tiles[at] ~= second_of(pair)
      if is_left and position:beneath(tiles[at]) ~= NO_TILE then return true end
    end
    return false
  end

  function Walk:length_of(link)
    local position = self.position
    local the_move = position:move_of(link)
    local a = the_move.a
    local b = the_move.b
    return distance_between(position.opening, a, b)
  end

  kernel.Walk = Walk
end

-- board/deal/dealer -------------------------------------------------------------------------------

do
  local BLANK, CarefulPlay, Layout = kernel.BLANK, kernel.CarefulPlay, kernel.Layout
  local Position, Refusal, Sightlines = kernel.Position, kernel.Refusal, kernel.Sightlines
  local WALL, Walk, WallGuard = kernel.WALL, kernel.Walk, kernel.WallGuard
  local clear_as_last_resort, count_tiles = kernel.clear_as_last_resort, kernel.count_tiles
  local first_of, freeze_along, gave_up = kernel.first_of, kernel.freeze_along, kernel.gave_up
  local has_plain_tiles, impossible = kernel.has_plain_tiles, kernel.impossible
  local is_still, name_cell = kernel.is_still, kernel.name_cell
  local refuse_odd_region, replay = kernel.refuse_odd_region, kernel.replay
  local second_of, split_couples = kernel.second_of, kernel.split_couples
  local with_kinds, work_of_guarding = kernel.with_kinds, kernel.work_of_guarding
  local work_of_play, work_of_set_up = kernel.work_of_play, kernel.work_of_set_up

  -- Past these sizes, shuffles are nearly all lost or all easily won, and fairness needs no help.
  local MOST_FAIR_PAIRS = 160
  local MOST_FAIR_TWINS = 4
  local FAIR_SHUFFLES = 2
  local FREE_WALKS = 3
  local GUARDED_WALKS = 4
  -- On a board that is to be hard, a repair takes the longest of this many links.
  local HARD_CHOOSINESS = 3

  -- What each tile of a layout in play has come to be in `cells`.
  local function kinds_in(position, values)
    local kinds = ints(#position.roster.kind_of, 0)
    for tile = 0, #kinds - 1 do
      kinds[tile + 1] = values[position:kind_value_of(tile)]
    end
    return kinds
  end

  -- Deals winnable boards on one blank, from one stock, and counts the work.
  local Dealer = {}
  Dealer.__index = Dealer

  function Dealer.new(blank, stock, ice, random)
    return setmetatable({
      work = 0.0,
      -- The cell of a tile that the last failed walk was left with.
      leftover = 0,
      -- Set once free walks have failed among walls.
      sightlines = nil,
      -- That of the last board, which serves again if a later deal fails.
      clearing = { pairs = {}, solution = {} },
      blank = blank,
      stock = stock,
      layout = Layout.new(blank, stock.pairs, #stock.values, random),
      -- How many tiles to freeze once a board is dealt.
      ice = ice,
      random = random,
    }, Dealer)
  end

  -- A board that is as near to a fair shuffle as a winnable one can be. A repair takes out the very
  -- trap that the dealer fell into, so first it tries to win a shuffle as it lies. Under gravity no
  -- move is safe, and that would take a search too slow for an interpreter.
  function Dealer:deal_fairly()
    local blank = self.blank
    local layout = self.layout
    local stock = self.stock
    local is_small = #stock.pairs <= MOST_FAIR_PAIRS and #stock.pairs <= MOST_FAIR_TWINS * #stock.values
    if not is_small or not is_still(blank) then return self:deal_anyhow() end
    for _ = 1, FAIR_SHUFFLES do
      local position = self:position_of(layout:lay(0))
      local play = CarefulPlay.new(position, self.random)
      local is_won = play:wins()
      self.work = self.work + work_of_play(position)
      if is_won then
        local won = self:finish(kinds_in(position, stock.values), self:still_clearing(play.line))
        if won ~= nil then return won end
      end
    end
    return self:deal_anyhow()
  end

  -- A shuffle with as many repairs as it needs, if a few walks find one that can be won.
  function Dealer:deal_anyhow()
    for walks = 0, FREE_WALKS + GUARDED_WALKS - 1 do
      if walks == FREE_WALKS and not self:start_guarding() then break end
      local dealt = self:settle(self.layout:lay(0), self.stock.values, 1)
      if dealt ~= nil then return dealt end
    end
    return nil
  end

  -- Where walks have failed: searches for a clearing, or says what stands in the way.
  function Dealer:deal_by_search()
    local blank = self.blank
    local random = self.random
    local bare = with_kinds(blank, ints(2 * #self.stock.pairs, BLANK), false)
    if count_tiles(blank.cells) - #blank.frozen < 2 then
      return impossible("no-two-free", {}, {})
    end
    local stuck = refuse_odd_region(bare)
      or gave_up("stranded-so-far", { cell = name_cell(blank, self.leftover) }, {})
    if not has_plain_tiles(bare) then return stuck end
    local solution = clear_as_last_resort(bare, random)
    if getmetatable(solution) == Refusal then return solution end
    self.clearing = { pairs = replay(Position.new(bare), solution).pairs, solution = solution }
    local dealt = self:name_clearing()
    if dealt == nil then return gave_up("too-icy", { ice = self.ice }, { { "ice" } }) end
    return dealt
  end

  -- Another board on a blank that has had one, with twins as far apart as `spacing` says.
  function Dealer:deal_again(spacing, last)
    local choosiness = spacing > 0 and HARD_CHOOSINESS or 1
    for _ = 1, FREE_WALKS do
      local dealt = self:settle(self.layout:lay(spacing), self.stock.values, choosiness)
      if dealt ~= nil then return dealt end
    end
    return self:name_clearing() or last
  end

  -- Makes a layout winnable, if one walk does.
  --
  -- @param values What each kind of the layout is in `cells`.
  function Dealer:settle(kind_of, values, choosiness)
    local blank = self.blank
    local sightlines = self.sightlines
    local position = self:position_of(kind_of)
    local guard = sightlines ~= nil and WallGuard.new(blank, sightlines) or nil
    local walk = Walk.new(position, self.random, guard, choosiness)
    local is_cleared = walk:run()
    self.work = self.work + (work_of_play(position) + (guard == nil and 0.0 or work_of_guarding(guard:visits() + 0.0)))
    if not is_cleared then
      self.leftover = self.layout.whereabouts.cell_of[position.roster.tiles[1] + 1]
      return nil
    end
    return self:finish(
      kinds_in(position, values), { pairs = walk.pairs, solution = walk.solution }
    )
  end

  -- A layout in play. Its kinds count from 1 there, and each matches itself.
  function Dealer:position_of(kind_of)
    local kinds = list_copy(kind_of)
    for tile = 1, #kinds do
      kinds[tile] = kinds[tile] + 1
    end
    self.work = self.work + work_of_set_up(#self.blank.cells)
    return Position.new(with_kinds(self.blank, kinds, false))
  end

  -- Whether there are walls, and hope that a guard will steer a walk round them.
  function Dealer:start_guarding()
    local blank = self.blank
    if list_index_of(blank.cells, WALL) < 0 then return true end
    if refuse_odd_region(blank) ~= nil then return false end
    self.sightlines = Sightlines.new(blank)
    return true
  end

  -- Where nothing slides, every move is between the cells in which its tiles began.
  function Dealer:still_clearing(pairs)
    local cell_of = self.layout.whereabouts.cell_of
    local solution = {}
    for i = 1, #pairs do
      local pair = pairs[i]
      local a = cell_of[first_of(pair) + 1]
      local b = cell_of[second_of(pair) + 1]
      solution[#solution + 1] = { a = math_min(a, b), b = math_max(a, b) }
    end
    return { pairs = pairs, solution = solution }
  end

  -- Gives each move of the known clearing a kind.
  function Dealer:name_clearing()
    local clearing = self.clearing
    local stock = self.stock
    local pairs = list_copy(stock.pairs)
    self.random:shuffle(pairs)
    local kinds = ints(2 * #pairs, 0)
    for at = 1, #pairs do
      local first = first_of(clearing.pairs[at])
      local second = second_of(clearing.pairs[at])
      kinds[first + 1] = stock.values[pairs[at] + 1]
      kinds[second + 1] = kinds[first + 1]
    end
    return self:finish(kinds, clearing)
  end

  -- Lays partners and ice on a solution, which they leave a solution.
  function Dealer:finish(kinds, clearing)
    local blank = self.blank
    local random = self.random
    local ice = self.ice
    if blank.isPartnered then split_couples(kinds, clearing.pairs, random) end
    local bare = with_kinds(blank, kinds, blank.isPartnered)
    local grid = ice == 0 and bare or freeze_along(bare, clearing.pairs, ice, random)
    if grid == nil then return nil end
    self.clearing = clearing
    return { grid = grid, solution = clearing.solution }
  end

  kernel.Dealer = Dealer
end

-- board/deal/tail-completion ----------------------------------------------------------------------

do
  -- Tail completion: draws all but `kinds` of the tiles freely, which leaves room to complete every
  -- odd count, and gives whatever room is then left to one kind.
  --
  -- The leftover is even, because `tiles` is and every count has been made so.
  local function tail_completion(tiles, kinds, random)
    local counts = ints(kinds, 0)
    for _ = 1, tiles - kinds do
      local kind = random:below(kinds)
      counts[kind + 1] = counts[kind + 1] + 1
    end
    local leftover = kinds
    -- Every kind is looked at: one that was never drawn must not end the scan.
    for kind = 1, kinds do
      if counts[kind] % 2 ~= 0 then
        counts[kind] = counts[kind] + 1
        leftover = leftover - 1
      end
    end
    local commonest = random:below(kinds)
    counts[commonest + 1] = counts[commonest + 1] + leftover
    return counts
  end

  kernel.tail_completion = tail_completion
end

-- board/deal/fills --------------------------------------------------------------------------------

-- Which tiles a board holds.
do
  local tail_completion = kernel.tail_completion

  local FILLS = { "even", "mirror", "tail" }

  local function spread_evenly(pairs, kinds, random)
    local counts = ints(kinds, 2 * math_floor(pairs / kinds))
    for kind = 1, pairs % kinds do
      counts[kind] = counts[kind] + 2
    end
    random:shuffle(counts)
    return counts
  end

  local function draw_and_mirror(pairs, kinds, random)
    local counts = ints(kinds, 0)
    for _ = 1, pairs do
      local kind = random:below(kinds)
      counts[kind + 1] = counts[kind + 1] + 2
    end
    return counts
  end

  -- An even count for each kind. The counts add up to `tiles`.
  local function count_kinds(fill, tiles, kinds, random)
    if fill == "even" then return spread_evenly(math_floor(tiles / 2), kinds, random) end
    if fill == "mirror" then return draw_and_mirror(math_floor(tiles / 2), kinds, random) end
    return tail_completion(tiles, kinds, random)
  end

  -- The kind of every tile that a board will hold, with equal kinds next to each other.
  local function fill_tiles(fill, tiles, kinds, random)
    local counts = count_kinds(fill, tiles, #kinds, random)
    local filled = {}
    for kind = 1, #kinds do
      local copy = 0
      while copy < counts[kind] do
        filled[#filled + 1] = kinds[kind]
        copy = copy + 1
      end
    end
    return filled
  end

  -- `count` different kinds from 1 to `pool`, in rising order (Floyd's sampling).
  local function draw_kinds(count, pool, random)
    local kinds = ints(count, 0)
    if count == pool then
      for at = 0, count - 1 do
        kinds[at + 1] = at + 1
      end
      return kinds
    end
    local taken = IntMap.new()
    for at = 0, count - 1 do
      local highest = pool - count + 1 + at
      local drawn = random:between(1, highest)
      kinds[at + 1] = taken:has(drawn) and highest or drawn
      taken:set(kinds[at + 1], 1)
    end
    sort_ints(kinds)
    return kinds
  end

  kernel.FILLS = FILLS
  kernel.fill_tiles = fill_tiles
  kernel.draw_kinds = draw_kinds
end

-- board/obstacles/bricks --------------------------------------------------------------------------

-- Obstacles for a board of bricks: dominoes that all lie one way, in step. To take a whole brick moves
-- the others as wholes under any gravity, so long as each wall, gap and stack is a whole brick too.
do
  local BLANK, EMPTY, count_tiles = kernel.BLANK, kernel.EMPTY, kernel.count_tiles
  local image_of, list_open_cells = kernel.image_of, kernel.list_open_cells
  local scatter_on, with_layers = kernel.scatter_on, kernel.with_layers

  local function with_counts(scatter, walls, gaps, stacks)
    local gap_cell = scatter.gapCell
    local symmetry = scatter.symmetry
    local ice = scatter.ice
    return {
      walls = walls,
      gaps = gaps,
      gapCell = gap_cell,
      symmetry = symmetry,
      stacks = stacks,
      ice = ice,
    }
  end

  -- A shape seen as a smaller grid, each of whose cells is a brick.
  local Brickwork = {}
  Brickwork.__index = Brickwork

  function Brickwork.new(shape, is_upright)
    local self = setmetatable({
      shape = shape,
      is_upright = is_upright,
      cols = is_upright and shape.cols or math_floor(shape.cols / 2),
      -- `BLANK` for each brick whose cells are both open to obstacles.
      bricks = nil,
      cells = nil,
      under = nil,
    }, Brickwork)
    self.bricks = ints(
      self.cols * (is_upright and math_floor(shape.rows / 2) or shape.rows), EMPTY
    )
    self.cells = list_copy(shape.cells)
    self.under = #shape.under > 0 and list_copy(shape.under) or ints(#shape.cells, EMPTY)
    local open = ints(#shape.cells, EMPTY)
    local cell_list = list_open_cells(shape)
    for i = 1, #cell_list do
      local cell = cell_list[i]
      open[cell + 1] = BLANK
    end
    for brick = 0, #self.bricks - 1 do
      local halves = self:cells_of(brick)
      self.bricks[brick + 1] = math_min(open[halves[1] + 1], open[halves[2] + 1])
    end
    return self
  end

  -- Puts the few that make no whole brick together, in a corner, where they disturb least.
  function Brickwork:spare(rest, random)
    local shape = self.shape
    local bricks = self.bricks
    local cols = self.cols
    local coarse = self:coarse()
    local open = list_open_cells(coarse)
    if #open == 0 then return end
    local corners = { 0, cols - 1, #bricks - cols, #bricks - 1 }
    local brick = corners[random:below(#corners) + 1]
    if bricks[brick + 1] ~= BLANK then brick = open[random:below(#open) + 1] end
    local spared = ints(#shape.cells, EMPTY)
    local each_list = { brick, image_of(coarse, brick, rest.symmetry) }
    for i = 1, #each_list do
      local each = each_list[i]
      if bricks[each + 1] == BLANK then
        bricks[each + 1] = EMPTY
        local cell_list = self:cells_of(each)
        for j = 1, #cell_list do
          local cell = cell_list[j]
          spared[cell + 1] = BLANK
        end
      end
    end
    local scattered = scatter_on(with_layers(shape, spared, {}, {}), rest, random)
    for cell = 0, #spared - 1 do
      if spared[cell + 1] == BLANK then self:copy(scattered, cell, cell) end
    end
  end

  function Brickwork:fill(whole, random)
    local shape = self.shape
    local bricks = self.bricks
    local cells = self.cells
    local under = self.under
    local scattered = scatter_on(self:coarse(), whole, random)
    for brick = 0, #bricks - 1 do
      if bricks[brick + 1] == BLANK then
        local cell_list = self:cells_of(brick)
        for i = 1, #cell_list do
          local cell = cell_list[i]
          self:copy(scattered, brick, cell)
        end
      end
    end
    if count_tiles(under) == 0 then list_shorten(under, 0) end
    return with_layers(shape, cells, under, shape.frozen)
  end

  function Brickwork:copy(scattered, from, to)
    self.cells[to + 1] = scattered.cells[from + 1]
    if #scattered.under > 0 then self.under[to + 1] = scattered.under[from + 1] end
  end

  function Brickwork:coarse()
    local shape = self.shape
    local bricks = self.bricks
    local cols = self.cols
    return {
      rows = self.is_upright and math_floor(shape.rows / 2) or shape.rows,
      cols = cols,
      cells = bricks,
      border = shape.border,
      gravities = { "none" },
      gravityMap = {},
      isShifting = false,
      frozen = {},
      under = {},
      isPartnered = false,
    }
  end

  function Brickwork:cells_of(brick)
    local cols = self.shape.cols
    local row = math_floor(brick / self.cols)
    local col = brick % self.cols
    local first = self.is_upright and 2 * row * cols + col or row * cols + 2 * col
    return { first, first + (self.is_upright and cols or 1) }
  end

  -- As `scatter_on`, with the places in bricks; or nothing, if they do not fit so.
  local function scatter_in_bricks(shape, scatter, is_upright, random)
    local walls = scatter.walls
    local gaps = scatter.gaps
    local stacks = scatter.stacks
    local symmetry = scatter.symmetry
    local is_symmetric = symmetry ~= "none"
    if is_symmetric and (is_upright and shape.rows or shape.cols) % 2 == 1 then return nil end
    -- Under a symmetry, each brick has its image.
    local group = is_symmetric and 4 or 2
    local rest = with_counts(scatter, walls % group, gaps % group, stacks % 2)
    local whole = with_counts(
      scatter, math_floor((walls - rest.walls) / 2),
      math_floor((gaps - rest.gaps) / 2), math_floor(stacks / 2)
    )
    local wall = Brickwork.new(shape, is_upright)
    if rest.walls + rest.gaps + rest.stacks > 0 then wall:spare(rest, random) end
    local grid = wall:fill(whole, random)
    local is_whole = count_tiles(grid.cells) == count_tiles(shape.cells) - walls - gaps
      and count_tiles(grid.under) == count_tiles(shape.under) + stacks
    return is_whole and grid or nil
  end

  kernel.scatter_in_bricks = scatter_in_bricks
end

-- board/deal/placer -------------------------------------------------------------------------------

do
  local BLANK, Dealer, NO_PAIR = kernel.BLANK, kernel.Dealer, kernel.NO_PAIR
  local PairScan, Position, Refusal = kernel.PairScan, kernel.Position, kernel.Refusal
  local blame_drawings, blame_shape = kernel.blame_drawings, kernel.blame_shape
  local count_all_tiles, count_tiles = kernel.count_all_tiles, kernel.count_tiles
  local counts_given, freeze_all_but = kernel.counts_given, kernel.freeze_all_but
  local gave_up, impossible = kernel.gave_up, kernel.impossible
  local scatter_in_bricks, scatter_on = kernel.scatter_in_bricks, kernel.scatter_on
  local with_kinds = kernel.with_kinds

  -- How often to draw the places of obstacles again, and the most work to spend on that.
  local MOST_DRAWINGS = 200
  local MOST_WORK = 40000000.0
  local LATE_DRAWINGS = 3000
  local LATE_WORK = 240000000.0
  -- Past this share of the tiles, a solution seldom thaws enough by luck.
  local DENSE_ICE = 0.6

  local function has_first_move(blank)
    local bare = with_kinds(blank, ints(count_all_tiles(blank), BLANK), false)
    local scan = PairScan.new(Position.new(bare), "legal")
    scan:over_kind(0)
    return scan:next() ~= NO_PAIR
  end

  -- Draws the places of a request's obstacles until they are ones that can be cleared.
  local Placer = {}
  Placer.__index = Placer

  function Placer.new(shape, scatter, stock, random)
    return setmetatable({
      -- That of the drawings that came to nothing.
      work = 0.0,
      drawn = 0,
      shape = shape,
      scatter = scatter,
      stock = stock,
      random = random,
    }, Placer)
  end

  -- @param is_tuned Whether the board will be dealt again, so that a fair one would be a waste.
  function Placer:first(is_tuned)
    local walls = self.scatter.walls
    local gaps = self.scatter.gaps
    local stacks = self.scatter.stacks
    local ice = self.scatter.ice
    -- Among walls and stacks, too few shuffles can be won as they lie.
    local deals_fairly = not is_tuned and walls + stacks + #self.shape.under == 0
    local drawings = walls + gaps + stacks + ice == 0 and 1 or MOST_DRAWINGS
    local dealer = self:draw("any")
    while true do
      local dealt
      if deals_fairly then
        dealt = dealer:deal_fairly()
      else
        dealt = dealer:deal_anyhow()
      end
      if dealt ~= nil then return { dealer = dealer, dealt = dealt } end
      self.work = self.work + dealer.work
      if self.drawn == drawings or self.work >= MOST_WORK then break end
      dealer = self:draw("any")
    end
    local searched = self:search_or_refuse(dealer)
    if getmetatable(searched) ~= Refusal or searched.code == "impossible" then
      return searched
    end
    local late = self:persist()
    if late == nil then return searched end
    return late
  end

  -- Other places, if there can be any, and one more drawing finds them. With a grain, they are bricks.
  function Placer:another(grain)
    if grain == "any" and #counts_given(self.scatter) == 0 then return nil end
    return self:try_drawing(grain)
  end

  -- What most seeds find soon, a few find late: so it draws on for far longer before it gives up.
  function Placer:persist()
    local tries = 0
    while tries < LATE_DRAWINGS and self.work < LATE_WORK do
      local placing = self:try_drawing("any")
      if placing ~= nil then
        -- A tuner's budget is not to pay for this.
        self.work = 0.0
        return placing
      end
      tries = tries + 1
    end
    return nil
  end

  function Placer:try_drawing(grain)
    local dealer = self:draw(grain)
    dealer.layout.grain = grain
    local dealt = dealer:deal_anyhow()
    if dealt ~= nil then return { dealer = dealer, dealt = dealt } end
    self.work = self.work + dealer.work
    return nil
  end

  -- Every other time, dense ice is frozen first, with one move left open, for the dealer to thaw.
  function Placer:draw(grain)
    local shape = self.shape
    local scatter = self.scatter
    local stock = self.stock
    local random = self.random
    local ice = scatter.ice
    local bricks
    if grain == "any" then
      bricks = nil
    else
      bricks = scatter_in_bricks(shape, scatter, grain == "upright", random)
    end
    local blank = bricks or scatter_on(shape, scatter, random)
    self.drawn = self.drawn + 1
    if self.drawn % 2 == 1 and self:has_dense_ice() then
      local scouted = Dealer.new(blank, stock, 0, random):deal_anyhow()
      if scouted ~= nil then
        local icy = freeze_all_but(blank, scouted.solution[1], ice, random)
        return Dealer.new(icy, stock, 0, random)
      end
    end
    return Dealer.new(blank, stock, ice, random)
  end

  function Placer:has_dense_ice()
    local ice = self.scatter.ice
    local walls = self.scatter.walls
    local gaps = self.scatter.gaps
    return ice > DENSE_ICE * (count_tiles(self.shape.cells) - walls - gaps)
  end

  function Placer:search_or_refuse(dealer)
    local is_frozen_shut = #self.shape.frozen > 0 and not has_first_move(dealer.blank)
    local dealt = is_frozen_shut and impossible("no-first-move", {}, {}) or dealer:deal_by_search()
    if getmetatable(dealt) ~= Refusal then return { dealer = dealer, dealt = dealt } end
    local counts = counts_given(self.scatter)
    local drawn = {}
    if #self.shape.frozen > 0 then drawn[#drawn + 1] = { "ice" } end
    if #self.shape.under > 0 then drawn[#drawn + 1] = { "stacks" } end
    if self:has_dense_ice() and (#counts > 0 or #dealer.blank.frozen > 0) then
      counts[#counts + 1] = { "ice" }
    end
    -- What is proved of one drawing of the places is not proved of them all.
    if #counts > 0 then
      return gave_up(
        "places-not-found", { counts = list_copy(counts), cause = dealt.phrase },
        list_concat(counts, drawn)
      )
    end
    if #dealt.fields > 0 then return dealt end
    return #drawn > 0 and blame_drawings(dealt, drawn) or blame_shape(dealt)
  end

  kernel.Placer = Placer
end

-- core/limits -------------------------------------------------------------------------------------

-- Input past one of these is refused as `too-large`.
do
  -- The link test has room for 126.
  local MOST_SIDE = 100
  local MOST_COUPLES = 200000
  local LONGEST_NAME = 200
  local MOST_FLOORS = 500
  local MOST_FLOOR_WIDTH = 64
  local MOST_ROOM_TYPES = 64
  local MOST_SEED_LENGTH = 1024
  local MOST_GAMES = 1000000
  local MOST_NESTING = 32
  -- Of a game's own `data`, in which every value counts one, and so does every character.
  local MOST_DATA_SIZE = 100000

  kernel.MOST_SIDE = MOST_SIDE
  kernel.MOST_COUPLES = MOST_COUPLES
  kernel.LONGEST_NAME = LONGEST_NAME
  kernel.MOST_FLOORS = MOST_FLOORS
  kernel.MOST_FLOOR_WIDTH = MOST_FLOOR_WIDTH
  kernel.MOST_ROOM_TYPES = MOST_ROOM_TYPES
  kernel.MOST_SEED_LENGTH = MOST_SEED_LENGTH
  kernel.MOST_GAMES = MOST_GAMES
  kernel.MOST_NESTING = MOST_NESTING
  kernel.MOST_DATA_SIZE = MOST_DATA_SIZE
end

-- core/schema -------------------------------------------------------------------------------------

-- Schemas: what a value must be, as plain data. An option is one `Entry` of a table, from which its
-- check, default, flag, JSON Schema, form field and C# property all follow.
do
  local MOST_DATA_SIZE = kernel.MOST_DATA_SIZE

  -- No bound in practice: every whole number up to it is exact in a `float`.
  local UNBOUNDED = 9007199254740991.0

  local function schema_of(kind, least, most, parts)
    return {
      kind = kind,
      least = least,
      most = most,
      isLimit = false,
      isNullable = false,
      isSkippable = kind == "own",
      isNumeral = false,
      names = {},
      parts = parts,
      entries = {},
      wanted = "",
    }
  end

  local function whole(least, most)
    return schema_of("whole", least, most, {})
  end

  local function number_between(least, most)
    return schema_of("number", least, most, {})
  end

  local function flag()
    return schema_of("flag", 0.0, 0.0, {})
  end

  local function text()
    return schema_of("text", 0.0, UNBOUNDED, {})
  end

  -- The key of a dictionary whose names may be numbers, such as floors.
  local function numeral()
    local schema = text()
    schema.isNumeral = true
    return schema
  end

  local function one_of(names)
    local schema = schema_of("choice", 0.0, 0.0, {})
    schema.names = names
    return schema
  end

  -- The `version` of a stored document, which is refused by name if it is above `newest`.
  local function version_of(format, newest)
    local schema = schema_of("version", 1.0, newest + 0.0, {})
    schema.names = { format }
    return schema
  end

  local function list_of(item)
    return schema_of("list", 0.0, UNBOUNDED, { item })
  end

  -- Options: an unknown name is refused, with the nearest known one.
  local function options_of(entries)
    local schema = schema_of("options", 0.0, 0.0, {})
    schema.entries = entries
    return schema
  end

  -- Stored data: unknown fields are passed over, so that a later release may add some.
  local function record_of(entries)
    local schema = schema_of("record", 0.0, 0.0, {})
    schema.entries = entries
    return schema
  end

  -- An object whose names the user chooses.
  local function dictionary_of(key, item)
    return schema_of("dictionary", 0.0, 0.0, { key, item })
  end

  -- Names the phrase for what is wanted, whose details are `least`, `most` and `names`.
  local function worded(schema, wanted)
    schema.wanted = wanted
    return schema
  end

  -- One of several forms, of which the first that takes the value's type judges it.
  local function either(forms, wanted)
    return worded(schema_of("either", 0.0, 0.0, forms), wanted)
  end

  -- Any JSON, which is copied whole.
  local function any_data()
    return schema_of("data", 0.0, UNBOUNDED, {})
  end

  -- A game's own `data`: a JSON object of limited size. One that is unfit stops only a save.
  local function own_data()
    return schema_of("own", 0.0, MOST_DATA_SIZE + 0.0, {})
  end

  -- Any value, passed on as it is, for another check to judge.
  local function anything()
    return schema_of("anything", 0.0, 0.0, {})
  end

  -- The five that follow change the schema that they are given, so give them a new one.
  -- Bounds the length of a text or list.
  local function sized(schema, least, most)
    schema.least = least
    schema.most = most
    return schema
  end

  local function limited(schema)
    schema.isLimit = true
    return schema
  end

  local function skippable(schema)
    schema.isSkippable = true
    return schema
  end

  local function nullable(schema)
    schema.isNullable = true
    return schema
  end

  local function required(name, schema, help)
    return { name = name, schema = schema, isRequired = true, help = help }
  end

  local function optional(name, schema, help)
    return { name = name, schema = schema, isRequired = false, help = help }
  end

  local function defaulted(name, schema, fallback, help)
    return {
      name = name,
      schema = schema,
      isRequired = false,
      fallback = fallback,
      help = help,
    }
  end

  kernel.UNBOUNDED = UNBOUNDED
  kernel.whole = whole
  kernel.number_between = number_between
  kernel.flag = flag
  kernel.text = text
  kernel.numeral = numeral
  kernel.one_of = one_of
  kernel.version_of = version_of
  kernel.list_of = list_of
  kernel.options_of = options_of
  kernel.record_of = record_of
  kernel.dictionary_of = dictionary_of
  kernel.worded = worded
  kernel.either = either
  kernel.any_data = any_data
  kernel.own_data = own_data
  kernel.anything = anything
  kernel.sized = sized
  kernel.limited = limited
  kernel.skippable = skippable
  kernel.nullable = nullable
  kernel.required = required
  kernel.optional = optional
  kernel.defaulted = defaulted
end

-- board/solver/steps ------------------------------------------------------------------------------

-- Budgets are reckoned in steps and never by a clock, so that every machine gives the same verdict.
do
  -- A step is one move tried, or this many link tests or their equal.
  local WORK_PER_STEP = 256
  local WORK_PER_TILE_MOVED = 4

  -- All that has been asked of a position, in link tests or their equal.
  local function work_on(position)
    return position.link_tests + WORK_PER_TILE_MOVED * position.tiles_moved
  end

  kernel.WORK_PER_STEP = WORK_PER_STEP
  kernel.work_on = work_on
end

-- board/solver/cursor -----------------------------------------------------------------------------

do
  local Position, WORK_PER_STEP, first_of = kernel.Position, kernel.WORK_PER_STEP, kernel.first_of
  local pair_of, second_of, work_on = kernel.pair_of, kernel.second_of, kernel.work_on

  -- How many first moves two lines share.
  local function shared_length(one, other)
    local most = math_min(#one, #other)
    for at = 0, most - 1 do
      local pair = one[at + 1]
      if other[at + 1] ~= pair and other[at + 1] ~= pair_of(second_of(pair), first_of(pair)) then
        return at
      end
    end
    return most
  end

  -- A position that several searches take turns with. It goes from line to line by the shortest way.
  local Cursor = {}
  Cursor.__index = Cursor

  function Cursor.new(opening)
    return setmetatable({
      -- The pairs played since the opening.
      line = {},
      moves_tried = 0.0,
      position = Position.new(opening),
    }, Cursor)
  end

  function Cursor:play(pair)
    self.position:play(pair)
    self.line[#self.line + 1] = pair
    self.moves_tried = self.moves_tried + 1
  end

  -- Goes to where the first `length` pairs of a line lead.
  function Cursor:go_to(target, length)
    local shared = math_min(shared_length(self.line, target), length)
    self.position:rewind(shared)
    list_shorten(self.line, shared)
    for at = shared + 1, length do
      self:play(target[at])
    end
  end

  -- Is told where one who played on the position itself has left it.
  function Cursor:adopt(line)
    list_shorten(self.line, 0)
    for i = 1, #line do
      local pair = line[i]
      self.line[#self.line + 1] = pair
    end
  end

  function Cursor:steps()
    return self.moves_tried + work_on(self.position) / WORK_PER_STEP
  end

  kernel.shared_length = shared_length
  kernel.Cursor = Cursor
end

-- board/solver/position-hash ----------------------------------------------------------------------

do
  local NO_TILE, Random = kernel.NO_TILE, kernel.Random

  local HASHES = 1073741789
  -- Small enough that a sum of keys times signatures is exact in a `float`.
  local KEYS = 4194304

  -- Hashes a position as it stands: each cell's signature times a random key, summed.
  local PositionHash = {}
  PositionHash.__index = PositionHash

  function PositionHash.new(position)
    local self = setmetatable({
      -- The work done so far, in link tests or their equal.
      work = 0.0,
      position = nil,
      keys = nil,
    }, PositionHash)
    local random = Random.new("", "keys")
    local keys = floats(#position.opening.cells, 0.0)
    for cell = 1, #keys do
      keys[cell] = random:below(KEYS) + 0.0
    end
    self.position = position
    self.keys = keys
    return self
  end

  -- Goes by the tiles in play, which are few where most dead ends lie.
  function PositionHash:current()
    local sum = 0.0
    local position = self.position
    local roster = position.roster
    local tiles = roster.tiles
    local tile_at = position.whereabouts.tile_at
    local cell_of_tile = position.cell_of_tile
    local keys = self.keys
    for at = 1, roster.size do
      local cell = cell_of_tile[tiles[at] + 1]
      -- `signature_of`, written out.
      local signature_of
      local cell_key = cell + 1
      local tile = tile_at[cell_key]
      if tile == NO_TILE then
        signature_of = 0
      elseif position.is_plain then
        signature_of = roster.kind_of[tile + 1] + 1
      else
        signature_of = 2 * tile + (position.whereabouts.holds[tile + 1] == 0 and 1 or 2)
      end
      sum = sum + keys[cell_key] * signature_of
    end
    self.work = self.work + math_floor(#keys / 4)
    local wraps = math_floor(sum / HASHES) + 0.0
    return math_floor(sum - wraps * HASHES)
  end

  kernel.PositionHash = PositionHash
end

-- board/solver/dead-positions ---------------------------------------------------------------------

do
  local NO_TILE, PositionHash = kernel.NO_TILE, kernel.PositionHash

  -- 32 MB of cells, and as many positions as a map holds in a few more.
  local MOST_DEAD_CELLS = 16777216
  local MOST_POSITIONS = 131072
  local NOT_STORED = -1

  -- Positions from which the board cannot be won. Each is kept whole, so that a clash of hashes can
  -- cost time but never a verdict. Its tiles are counted there, and so its place in a sequence of
  -- gravities is too. When the store is full it starts again, which bounds memory.
  local DeadPositions = {}
  DeadPositions.__index = DeadPositions

  function DeadPositions.new(position)
    return setmetatable({
      offsets = IntMap.new(),
      -- The cells of each stored position, and then zeros.
      store = Shorts.new(),
      used = 0,
      position = position,
      size = #position.opening.cells,
      hash = PositionHash.new(position),
    }, DeadPositions)
  end

  -- The work done so far, in link tests or their equal.
  function DeadPositions:work()
    return self.hash.work
  end

  function DeadPositions:has_current()
    if self.used == 0 then return false end
    local offset = self.offsets:get(self.hash:current(), NOT_STORED)
    if offset == NOT_STORED then return false end
    local position = self.position
    local tile_at = position.whereabouts.tile_at
    local store = self.store
    for cell = 0, self.size - 1 do
      local held = store:get(offset + cell)
      -- `signature_of`, written out.
      local signature_of
      local tile = tile_at[cell + 1]
      if tile == NO_TILE then
        signature_of = 0
      elseif position.is_plain then
        signature_of = position.roster.kind_of[tile + 1] + 1
      else
        signature_of = 2 * tile + (position.whereabouts.holds[tile + 1] == 0 and 1 or 2)
      end
      if held ~= signature_of then return false end
    end
    return true
  end

  function DeadPositions:add_current()
    local size = self.size
    local offsets = self.offsets
    local store = self.store
    if self.used + size > MOST_DEAD_CELLS or offsets:size() == MOST_POSITIONS then
      offsets:clear()
      for at = 0, self.used - 1 do
        store:set(at, 0)
      end
      self.used = 0
    end
    local used = self.used
    if used + size > store:capacity() then
      -- `capacity_for`, written out.
      local needed = used + size
      local capacity = MOST_DEAD_CELLS
      while math_floor(capacity / 4) >= needed do
        capacity = math_floor(capacity / 4)
      end
      store:grow(capacity)
    end
    local position = self.position
    local roster = position.roster
    local tiles = roster.tiles
    local tile_at = position.whereabouts.tile_at
    local cell_of_tile = position.cell_of_tile
    for at = 1, roster.size do
      local cell = cell_of_tile[tiles[at] + 1]
      -- `signature_of`, written out.
      local signature_of
      local tile = tile_at[cell + 1]
      if tile == NO_TILE then
        signature_of = 0
      elseif position.is_plain then
        signature_of = roster.kind_of[tile + 1] + 1
      else
        signature_of = 2 * tile + (position.whereabouts.holds[tile + 1] == 0 and 1 or 2)
      end
      store:set(used + cell, signature_of)
    end
    offsets:set(self.hash:current(), used)
    self.used = self.used + size
  end

  kernel.DeadPositions = DeadPositions
end

-- board/rules/legal-pairs -------------------------------------------------------------------------

do
  local NO_PAIR, PairScan, first_of = kernel.NO_PAIR, kernel.PairScan, kernel.first_of
  local pair_of, second_of = kernel.pair_of, kernel.second_of

  -- Counts the legal pairs as far as `most`, and adds them to `found` if there is one.
  local function scan_legal_pairs(position, most, found)
    local scan = PairScan.new(position, "legal")
    -- `over_all`, written out.
    scan.tiles = scan.position.roster.by_kind
    scan.first = 0
    scan.second = 0
    scan.end_ = 0
    scan.next_kind = MOST_INT
    scan.next_kind = 0
    local legal = 0
    while legal < most do
      local pair = scan:next()
      if pair == NO_PAIR then break end
      if found ~= nil then found[#found + 1] = pair end
      legal = legal + 1
    end
    return legal
  end

  local function has_legal_pair(position)
    return scan_legal_pairs(position, 1, nil) > 0
  end

  local function count_legal_pairs(position)
    return scan_legal_pairs(position, MOST_INT, nil)
  end

  local function list_legal_pairs(position)
    local pairs = {}
    scan_legal_pairs(position, MOST_INT, pairs)
    return pairs
  end

  -- The legal pairs by their cells, sorted by `a` and then by `b`.
  local function list_legal_moves(position)
    local cell_pairs = {}
    local pair_list = list_legal_pairs(position)
    for i = 1, #pair_list do
      local pair = pair_list[i]
      local the_move = position:move_of(pair)
      local a = the_move.a
      local b = the_move.b
      cell_pairs[#cell_pairs + 1] = pair_of(a, b)
    end
    sort_ints(cell_pairs)
    local moves = {}
    for i = 1, #cell_pairs do
      local cells = cell_pairs[i]
      moves[#moves + 1] = { a = first_of(cells), b = second_of(cells) }
    end
    return moves
  end

  -- A legal pair, uniformly among all, or `NO_PAIR`. Drawing matches until one is linked is several
  -- times cheaper than listing them, so the list is made only when the draws find nothing.
  local function draw_legal_pair(position, random)
    local roster = position.roster
    for _ = math_floor(roster.matches / 2) + 1, 2, -1 do
      local pair = roster:draw_match(random)
      if position:is_legal(first_of(pair), second_of(pair)) then return pair end
    end
    local pairs = list_legal_pairs(position)
    return #pairs == 0 and NO_PAIR or pairs[random:below(#pairs) + 1]
  end

  kernel.has_legal_pair = has_legal_pair
  kernel.count_legal_pairs = count_legal_pairs
  kernel.list_legal_pairs = list_legal_pairs
  kernel.list_legal_moves = list_legal_moves
  kernel.draw_legal_pair = draw_legal_pair
end

-- board/solver/frontier ---------------------------------------------------------------------------

do
  local NO_PAIR, first_of, pair_of = kernel.NO_PAIR, kernel.first_of, kernel.pair_of
  local second_of = kernel.second_of

  local NO_PLACE = -1
  local NO_CANDIDATE = -1
  -- A board of few kinds has too many pairs to keep track of, and those met later get no turn.
  local MOST_CANDIDATES = 1024
  local PLACES_PER_CANDIDATE = 6
  -- The nth time that a pair is taken, its claim falls by this much promise over the root of n.
  local FATIGUE = 14
  local WORK_PER_CANDIDATE = 2

  -- A pair, and the places where it was legal but passed over.
  local Candidate = {}
  Candidate.__index = Candidate

  function Candidate.new(pair)
    return setmetatable({
      -- The most promising is first.
      places = {},
      times_taken = 0,
      fatigue = 0.0,
      pair = pair,
    }, Candidate)
  end

  -- The positions that games have passed through, called places, and the moves left untried in them.
  -- Pairs take turns, each from its most promising place. So one that is seldom legal, which is often
  -- the way out, gets as many games as one that always is.
  local Frontier = {}
  Frontier.__index = Frontier

  function Frontier.new(root)
    return setmetatable({
      -- The work done so far, in link tests or their equal.
      work = 0.0,
      -- For each place: the one before it, the move between the two, and its promise.
      parents = {},
      arrivals = {},
      promises = {},
      candidates = {},
      candidate_of_pair = IntMap.new(),
      root = root,
    }, Frontier)
  end

  function Frontier:size()
    return #self.parents
  end

  -- Numbers the position at the end of a line, whose last move was made in `parent`.
  function Frontier:add_place(parent, line, promise)
    self.parents[#self.parents + 1] = parent
    self.arrivals[#self.arrivals + 1] = parent == NO_PLACE and NO_PAIR or line[#line]
    self.promises[#self.promises + 1] = promise
    return #self.parents - 1
  end

  function Frontier:add_turning(place, pair)
    local promises = self.promises
    local index = self:candidate_of(pair)
    if index == NO_CANDIDATE then return end
    local places = self.candidates[index + 1].places
    local promise = promises[place + 1]
    if #places < PLACES_PER_CANDIDATE then
      places[#places + 1] = place
    elseif promise <= promises[places[#places] + 1] then
      return
    end
    local at = #places - 1
    while at > 0 and promises[places[at] + 1] < promise do
      places[at + 1] = places[at]
      at = at - 1
    end
    places[at + 1] = place
  end

  function Frontier:take_turning()
    local candidate = self:best_candidate()
    if candidate == nil then return nil end
    local place = candidate.places[1]
    candidate.places = list_slice(candidate.places, 1)
    candidate.times_taken = candidate.times_taken + 1
    candidate.fatigue = candidate.fatigue + FATIGUE / math_sqrt(candidate.times_taken + 0.0)
    local moves = { candidate.pair }
    local at = place
    while self.parents[at + 1] ~= NO_PLACE do
      moves[#moves + 1] = self.arrivals[at + 1]
      at = self.parents[at + 1]
    end
    list_reverse(moves)
    local turning = { place = place, line = list_concat(self.root, moves) }
    return turning
  end

  function Frontier:best_candidate()
    local best
    local most = 0.0
    local candidates = self.candidates
    for i = 1, #candidates do
      local candidate = candidates[i]
      if #candidate.places ~= 0 then
        local claim = self.promises[candidate.places[1] + 1] - candidate.fatigue
        if best == nil or not (claim <= most) then
          best = candidate
          most = claim
        end
      end
    end
    self.work = self.work + WORK_PER_CANDIDATE * #self.candidates
    return best
  end

  function Frontier:candidate_of(pair)
    local candidates = self.candidates
    local a = first_of(pair)
    local b = second_of(pair)
    local key = a < b and pair or pair_of(b, a)
    local index = self.candidate_of_pair:get(key, NO_CANDIDATE)
    if index ~= NO_CANDIDATE or #candidates == MOST_CANDIDATES then return index end
    self.candidate_of_pair:set(key, #candidates)
    candidates[#candidates + 1] = Candidate.new(key)
    return #candidates - 1
  end

  kernel.NO_PLACE = NO_PLACE
  kernel.Frontier = Frontier
end

-- board/solver/move-sense -------------------------------------------------------------------------

do
  local NO_CELL, NO_TILE, first_of = kernel.NO_CELL, kernel.NO_TILE, kernel.first_of
  local passes_of, second_of = kernel.passes_of, kernel.second_of

  -- As a number of tiles that slide. It is halved for a gravity's second pass.
  local HARM_OF_PARTING = 6
  -- What makes a position promising. A kind's last two tiles are a risk, as neither has another twin.
  local PROMISE_OF_MOVE_MADE = 0.6
  local PROMISE_OF_PLAYABLE_KIND = 2
  local RISK_OF_LAST_PAIR = 1
  local RISK_OF_PARTED_PAIR = 2

  -- One pass, cell by cell.
  local Slope = {}
  Slope.__index = Slope

  function Slope.new(grid, pass)
    local self = setmetatable({
      -- Leads to the next cell away from where tiles gather.
      rise = ints(#grid.cells, 0),
      -- How many cells lie that way in the same stretch.
      room = ints(#grid.cells, 0),
    }, Slope)
    local stretches = pass.stretches
    for i = 1, #stretches do
      local stretch = stretches[i]
      local foot = stretch.foot
      local rise = stretch.rise
      local size = stretch.size
      for height = 0, size - 1 do
        self.rise[foot + height * rise + 1] = rise
        self.room[foot + height * rise + 1] = size - 1 - height
      end
    end
    return self
  end

  local function slopes_of(grid, turn)
    local slopes = {}
    local pass_list = passes_of(grid, turn)
    for i = 1, #pass_list do
      local pass = pass_list[i]
      slopes[#slopes + 1] = Slope.new(grid, pass)
    end
    return slopes
  end

  -- Two rules of thumb for play under gravity. Make few tiles slide, which keeps the other moves. And
  -- do not leave a kind's last two tiles in different halves, which neither will ever leave. It also
  -- tells how promising a position is.
  local MoveSense = {}
  MoveSense.__index = MoveSense

  function MoveSense.new(position)
    local self = setmetatable({
      -- For each gravity of the board in turn.
      slopes = {},
      position = nil,
    }, MoveSense)
    local grid = position.opening
    self.position = position
    for turn = 0, #grid.gravities - 1 do
      local earliest = list_index_of(grid.gravities, grid.gravities[turn + 1])
      self.slopes[#self.slopes + 1] = earliest < turn and self.slopes[earliest + 1] or slopes_of(grid, turn)
    end
    return self
  end

  -- How much harm a legal move is likely to do.
  function MoveSense:harm_of(pair)
    local position = self.position
    local by_kind = position.roster.by_kind
    local start = position.roster.start
    local count = position.roster.count
    local kind_of = position.roster.kind_of
    local a = first_of(pair)
    local b = second_of(pair)
    local kind = kind_of[a + 1]
    -- The cells of the two tiles that the move leaves, if it leaves two.
    local one = NO_CELL
    local other = NO_CELL
    local at = start[kind + 1]
    while count[kind + 1] == 4 and at < start[kind + 1] + 4 do
      if by_kind[at + 1] ~= a and by_kind[at + 1] ~= b then
        other = one
        one = position:cell_of(by_kind[at + 1])
      end
      at = at + 1
    end
    local harm = 0
    local parting = HARM_OF_PARTING
    local slope_list = self.slopes[position:mark() % #self.slopes + 1]
    for i = 1, #slope_list do
      local slope = slope_list[i]
      harm = harm + (self:count_above(slope, a) + self:count_above(slope, b))
      if one ~= NO_CELL and slope.rise[one + 1] ~= slope.rise[other + 1] then
        harm = harm + parting
      end
      parting = math_floor(parting / 2)
    end
    return harm
  end

  -- How hopeful the position is, given its legal pairs, which are listed kind by kind.
  function MoveSense:promise_of(pairs)
    local position = self.position
    local by_kind = position.roster.by_kind
    local start = position.roster.start
    local count = position.roster.count
    local kind_of = position.roster.kind_of
    local slopes = self.slopes[position:mark() % #self.slopes + 1]
    local promise = PROMISE_OF_MOVE_MADE * position:mark()
    local last_kind = -1
    for i = 1, #pairs do
      local pair = pairs[i]
      local kind = kind_of[first_of(pair) + 1]
      if kind ~= last_kind then promise = promise + PROMISE_OF_PLAYABLE_KIND end
      last_kind = kind
    end
    for kind = 1, #count do
      if count[kind] == 2 then
        promise = promise - RISK_OF_LAST_PAIR
        if #slopes ~= 0 then
          local rise = slopes[1].rise
          local a = position:cell_of(by_kind[start[kind] + 1])
          local b = position:cell_of(by_kind[start[kind] + 2])
          if rise[a + 1] ~= rise[b + 1] then promise = promise - RISK_OF_PARTED_PAIR end
        end
      end
    end
    return promise
  end

  function MoveSense:count_above(slope, tile)
    local position = self.position
    local cell = position:cell_of(tile)
    local rise = slope.rise[cell + 1]
    local tiles = 0
    while tiles < slope.room[cell + 1]
      and position:tile_at(cell + (tiles + 1) * rise) ~= NO_TILE do
      tiles = tiles + 1
    end
    return tiles
  end

  kernel.MoveSense = MoveSense
end

-- board/solver/explorer ---------------------------------------------------------------------------

do
  local Frontier, MoveSense, NO_PAIR = kernel.Frontier, kernel.MoveSense, kernel.NO_PAIR
  local NO_PLACE, PositionHash = kernel.NO_PLACE, kernel.PositionHash
  local WORK_PER_STEP, first_of = kernel.WORK_PER_STEP, kernel.first_of
  local list_legal_pairs, second_of = kernel.list_legal_pairs, kernel.second_of

  -- An easy game needs only its ending mended, so the first round takes back no more moves than this.
  local FIRST_REACH = 16
  -- For each move taken back, in a round that keeps some.
  local PLACES_PER_MOVE = 2
  -- A round starts no game after so many places, which bounds memory.
  local MOST_PLACES = 8192
  -- The most harm that a game may overlook in a move. Each draws its own share of this.
  local MOST_DARING = 30
  -- A pair's whim is the sum of its tiles', wrapped round at this, so no tile is always lucky.
  local WHIMS = 256
  -- The harm that is overlooked to remove a tile which every game leaves.
  local MOST_URGENCY = 8
  -- The share of a tile's urgency that the latest game decides.
  local RECENCY = 0.1
  -- A game may cross so many positions that were seen before, since it may yet leave them.
  local MOST_REPEATS = 3
  local WORK_PER_PLACE = 72
  local WORK_PER_MOVE_WEIGHED = 8
  local WORK_PER_TILE_REVIEWED = 2

  -- Looks for a win by whole games. Each starts with a move that an earlier one passed over, goes on by
  -- rule of thumb and luck, and ends when it is stuck or keeps meeting positions seen before.
  --
  -- It proves no loss. But under gravity most games stick in the same few places, which a depth-first
  -- search reaches again and again by the same moves in other orders.
  local Explorer = {}
  Explorer.__index = Explorer

  -- @param lead A line through the position, which the first game plays on from.
  function Explorer.new(cursor, root_length, lead, random)
    return setmetatable({
      -- Hashes alone: a clash only ends a game early.
      seen = IntMap.new(),
      -- Where the last move of the game in hand was made.
      place = NO_PLACE,
      -- How much harm the game in hand may overlook in a move.
      daring = 0.0,
      -- How many moves of the longest game this round took back, and how many places it may visit.
      reach = 0,
      most_places = 0,
      repeats = 0,
      work = 0.0,
      -- The longest game so far. Like every line here, it begins at the cursor's opening.
      longest = lead,
      cursor = cursor,
      hash = PositionHash.new(cursor.position),
      random = random,
      -- How many moves lead to the position in question. They are never taken back.
      root_length = root_length,
      sense = MoveSense.new(cursor.position),
      frontier = Frontier.new(lead),
      -- For each tile, higher the more of the recent games have left it.
      urgency = floats(#cursor.position.roster.kind_of, 0.0),
      -- Each tile's luck. It lasts a whole game, so a pair can be put off until its tiles find others.
      whims = ints(#cursor.position.roster.kind_of, 0),
      -- The game under way when the last budget ran out.
      paused = lead,
    }, Explorer)
  end

  -- Explores for `budget` more steps. If it wins, `longest` is a solution.
  function Explorer:advance(budget)
    local cursor = self.cursor
    local roster = cursor.position.roster
    cursor:go_to(self.paused, #self.paused)
    local end_ = self:clock() + budget
    while roster.size > 0 and self:clock() < end_ do
      local pair = self:visit()
      if pair == NO_PAIR then
        self:start_game()
      else
        cursor:play(pair)
      end
    end
    self.paused = list_copy(cursor.line)
    self:note_line()
    return roster.size == 0
  end

  -- In steps. Others use the cursor too, so only the difference across a call is this one's.
  function Explorer:clock()
    return self.cursor:steps() + (self.work + self.hash.work + self.frontier.work) / WORK_PER_STEP
  end

  -- Chooses a move, and leaves the others to later games. There is none where the game ends.
  function Explorer:visit()
    local cursor = self.cursor
    local frontier = self.frontier
    local hash = self.hash:current()
    local is_new = not self.seen:has(hash)
    if is_new then
      self.seen:set(hash, 1)
    else
      self.repeats = self.repeats + 1
    end
    if self.repeats > MOST_REPEATS then return NO_PAIR end
    local pairs = list_legal_pairs(cursor.position)
    if #pairs == 0 then return NO_PAIR end
    local chosen = #pairs == 1 and pairs[1] or self:choose(pairs)
    local promise = is_new and #pairs > 1 and self.sense:promise_of(pairs) or 0.0
    self.place = frontier:add_place(self.place, cursor.line, promise)
    for i = 1, #pairs do
      local pair = pairs[i]
      if is_new and pair ~= chosen then frontier:add_turning(self.place, pair) end
    end
    self.work = self.work + (WORK_PER_PLACE + WORK_PER_MOVE_WEIGHED * #pairs)
    return chosen
  end

  -- The least harmful, give or take.
  function Explorer:choose(pairs)
    local urgency = self.urgency
    local whims = self.whims
    local best = NO_PAIR
    local least = 0.0
    for i = 1, #pairs do
      local pair = pairs[i]
      local a = first_of(pair)
      local b = second_of(pair)
      local whim = (whims[a + 1] + whims[b + 1]) % WHIMS / WHIMS
      local harm = self.sense:harm_of(pair) - urgency[a + 1] - urgency[b + 1] + self.daring * whim
      if best == NO_PAIR or not (harm >= least) then
        best = pair
        least = harm
      end
    end
    return best
  end

  -- Ends the game in hand, and goes to where the next begins.
  function Explorer:start_game()
    local cursor = self.cursor
    local urgency = self.urgency
    local frontier = self.frontier
    self:note_line()
    for tile = 0, #urgency - 1 do
      local latest = cursor.position:is_in_play(tile) and MOST_URGENCY or 0
      urgency[tile + 1] = urgency[tile + 1] + RECENCY * (latest - urgency[tile + 1])
      self.whims[tile + 1] = self.random:below(WHIMS)
    end
    self.work = self.work + WORK_PER_TILE_REVIEWED * #urgency
    self.daring = MOST_DARING * self.random:fraction()
    self.repeats = 0
    local turning
    if frontier:size() < self.most_places then
      turning = frontier:take_turning()
    else
      turning = nil
    end
    if turning == nil then
      self:start_round()
    else
      self.place = turning.place
      cursor:go_to(turning.line, #turning.line)
    end
  end

  -- Forgets the places so far, and takes back more of the longest game than the last round did.
  function Explorer:start_round()
    local longest = self.longest
    local root_length = self.root_length
    self.reach = math_min(math_max(FIRST_REACH, 2 * self.reach), #longest - root_length)
    local kept = #longest - self.reach
    self.most_places = kept == root_length and MOST_PLACES
      or math_min(PLACES_PER_MOVE * self.reach, MOST_PLACES)
    self.seen:clear()
    self.work = self.work + self.frontier.work
    self.frontier = Frontier.new(list_slice(longest, 0, kept))
    self.place = NO_PLACE
    self.cursor:go_to(longest, kept)
  end

  function Explorer:note_line()
    local line = self.cursor.line
    if #line > #self.longest then self.longest = list_copy(line) end
  end

  kernel.Explorer = Explorer
end

-- board/solver/move-order -------------------------------------------------------------------------

do
  local Random, indexes, rising_order = kernel.Random, kernel.indexes, kernel.rising_order

  -- The order in which a run tries moves: first the kinds that were left over at dead ends.
  local MoveOrder = {}
  MoveOrder.__index = MoveOrder

  function MoveOrder.new(roster)
    local self = setmetatable({
      -- The tiles of each kind that were in play at the start.
      tiles_of = {},
      random = Random.new("", "solve"),
      kinds = nil,
      -- Lower for a kind that is more often left over.
      credit = nil,
    }, MoveOrder)
    local by_kind = roster.by_kind
    local start = roster.start
    local count = roster.count
    self.kinds = indexes(#count)
    self.credit = floats(#count, 0.0)
    local kind = 0
    while kind < #count do
      local tiles = list_slice(by_kind, start[kind + 1], start[kind + 1] + count[kind + 1])
      sort_ints(tiles)
      self.tiles_of[#self.tiles_of + 1] = tiles
      kind = kind + 1
    end
    return self
  end

  -- Old blame fades, and some noise keeps the runs from repeating each other.
  function MoveOrder:blame_leftovers(roster)
    local credit = self.credit
    local kinds = self.kinds
    for i = 1, #kinds do
      local kind = kinds[i]
      credit[kind + 1] = credit[kind + 1] / 2 - (roster.count[kind + 1] > 0 and 1 or 0) - self.random:fraction()
    end
  end

  function MoveOrder:reorder()
    local kinds = self.kinds
    for i = 1, #kinds do
      local kind = kinds[i]
      self.random:shuffle(self.tiles_of[kind + 1])
    end
    self.kinds = rising_order(self.credit)
  end

  kernel.MoveOrder = MoveOrder
end

-- board/solver/search -----------------------------------------------------------------------------

do
  local DeadPositions, LooseGame = kernel.DeadPositions, kernel.LooseGame
  local MoveOrder, NO_PAIR, PairScan = kernel.MoveOrder, kernel.NO_PAIR, kernel.PairScan
  local PairStack, WORK_PER_STEP, first_of = kernel.PairStack, kernel.WORK_PER_STEP, kernel.first_of
  local play_safe_moves, rule_out = kernel.play_safe_moves, kernel.rule_out
  local second_of, work_on = kernel.second_of, kernel.work_on

  -- With more matches than this, a deadlock is too rare and too slow to look for.
  local DEADLOCK_MATCHES = 4096
  -- The shortest run gives up after this many dead ends.
  local DEAD_ENDS_PER_RUN = 16
  -- Where moves keep, a run seldom meets a position twice, and most boards take no more runs than this.
  local FORGETFUL_RUNS = 4

  -- 1, 2, 1, 4, 1, 2, 1, 8…: mostly short runs, and now and then a long one.
  local function length_of_run(run)
    local length = 1
    while run % (2 * length) == 0 do
      length = length * 2
    end
    return length
  end

  -- A position on the current line of play, and how far its moves have been tried.
  local Branch = {}
  Branch.__index = Branch

  function Branch.new(mark, depth, ruled_out, was_known_dead, scan)
    return setmetatable({
      -- Whether a move has lost here, so that a deadlock is worth looking for before the next.
      is_suspect = false,
      -- How many kinds have been begun on, in the run's order. The scan is among the last one's tiles.
      kinds_begun = 0,
      mark = mark,
      -- The lengths of the line and of the ruled-out pairs at this position.
      depth = depth,
      ruled_out = ruled_out,
      was_known_dead = was_known_dead,
      scan = scan,
    }, Branch)
  end

  -- Depth-first search, in runs of growing length. Its stack is its own, so it can stop at any step and
  -- go on later.
  --
  -- An early mistake shows only deep in the game, so one long search can drown below it. Each run
  -- therefore starts afresh, trying first the kinds that were left over at earlier dead ends. What a
  -- run has proved dead is kept for the later ones, and a run that finishes is a proof.
  local Search = {}
  Search.__index = Search

  function Search.new(position, dead)
    local self = setmetatable({
      -- The moves from the first position to the one in hand: in the end, a solution.
      line = {},
      -- The line that has come nearest to winning. Its first move is not known to lose.
      longest = {},
      stack = {},
      -- Where moves keep: pairs that no solution from here on plays.
      ruled_out = PairStack.new(),
      runs = 0,
      dead_ends = 0,
      budget = 0.0,
      moves_tried = 0.0,
      -- Others may use the position and the dead ones between two calls, and their work is not counted.
      own_work = 0.0,
      others_work = 0.0,
      position = position,
      origin = position:mark(),
      order = MoveOrder.new(position.roster),
      dead = dead,
      loose = nil,
    }, Search)
    self.loose = LooseGame.new(position, self.ruled_out)
    return self
  end

  -- Searches for `budget` more steps. The position must be at the end of `line`, and is left so.
  function Search:advance(budget)
    self.budget = self.budget + budget
    self.others_work = self:all_work() - self.own_work
    if self.runs == 0 then self:start_run() end
    local verdict = self:explore()
    self.own_work = self:all_work() - self.others_work
    self:note_line()
    return verdict
  end

  function Search:steps()
    return self.moves_tried + math_floor((self:all_work() - self.others_work) / WORK_PER_STEP)
  end

  function Search:explore()
    local position = self.position
    local stack = self.stack
    while position.roster.size > 0 do
      if self:steps() >= self.budget then return "undecided" end
      local branch = stack[#stack]
      local pair = branch.was_known_dead and NO_PAIR or self:next_pair(branch)
      if pair ~= NO_PAIR and not (branch.is_suspect and self.loose:is_deadlocked()) then
        self.moves_tried = self.moves_tried + 1
        position:play(pair)
        self.line[#self.line + 1] = pair
        stack[#stack + 1] = self:enter()
      else
        self:abandon(branch)
        if #stack == 0 then return "unsolvable" end
        self:retreat_to(stack[#stack])
        if self.dead_ends == DEAD_ENDS_PER_RUN * length_of_run(self.runs) then
          self:start_run()
        end
      end
    end
    return "solvable"
  end

  function Search:start_run()
    if self.runs > 0 then self.order:reorder() end
    self.runs = self.runs + 1
    self.dead_ends = 0
    self.position:rewind(self.origin)
    list_shorten(self.line, 0)
    self.ruled_out:shrink_to(0)
    list_shorten(self.stack, 0)
    self.stack[#self.stack + 1] = self:enter()
  end

  -- Gives up the branch in hand, all of whose moves lose.
  function Search:abandon(branch)
    if not branch.was_known_dead then
      if self.dead_ends == 0 then self.order:blame_leftovers(self.position.roster) end
      self.dead_ends = self.dead_ends + 1
      if not self.position.moves_keep or self.runs > FORGETFUL_RUNS then
        self.dead:add_current()
      end
      self:note_line()
    end
    self.stack[#self.stack] = nil
    self.ruled_out:shrink_to(branch.ruled_out)
    local line = self.line
    local longest = self.longest
    if #self.stack == 1 and #longest > 0 and longest[1] == line[1] then
      list_shorten(longest, 0)
    end
  end

  function Search:note_line()
    if #self.line > #self.longest then self.longest = list_copy(self.line) end
  end

  function Search:enter()
    local position = self.position
    local line = self.line
    if position.moves_keep then play_safe_moves(position, line) end
    local scan = PairScan.new(position, "legal")
    return Branch.new(
      position:mark(), #line, self.ruled_out:size(), self.dead:has_current(), scan
    )
  end

  function Search:next_pair(branch)
    local kinds = self.order.kinds
    local tiles_of = self.order.tiles_of
    local count = self.position.roster.count
    local scan = branch.scan
    while true do
      local pair = scan:next()
      while pair ~= NO_PAIR do
        if not self.ruled_out:has(first_of(pair), second_of(pair)) then return pair end
        pair = scan:next()
      end
      local rank = branch.kinds_begun
      while rank < #kinds and count[kinds[rank + 1] + 1] == 0 do
        rank = rank + 1
      end
      if rank == #kinds then return NO_PAIR end
      branch.kinds_begun = rank + 1
      local tiles = tiles_of[kinds[rank + 1] + 1]
      scan:over(tiles, 0, #tiles)
    end
  end

  -- Goes back to a branch whose last move has been proved to lose.
  function Search:retreat_to(branch)
    local position = self.position
    local line = self.line
    local loser = line[branch.depth + 1]
    position:rewind(branch.mark)
    list_shorten(line, branch.depth)
    if not position.moves_keep then return end
    rule_out(position, self.ruled_out, loser)
    branch.is_suspect = position.roster.matches <= DEADLOCK_MATCHES
  end

  function Search:all_work()
    return work_on(self.position) + self.dead:work() + self.loose.work
  end

  -- Decides a position within `budget` steps, and leaves it as it was.
  local function search(position, budget)
    local mark = position:mark()
    local searching = Search.new(position, DeadPositions.new(position))
    local verdict = searching:advance(budget)
    position:rewind(mark)
    return {
      verdict = verdict,
      pairs = searching.line,
      steps = math_min(searching:steps(), budget),
    }
  end

  kernel.Search = Search
  kernel.search = search
end

-- board/solver/inquiry ----------------------------------------------------------------------------

do
  local Explorer, Random, Search = kernel.Explorer, kernel.Random, kernel.Search

  -- Under gravity, the search and the explorer take turns of so many steps.
  local SEARCH_TURN = 100
  local EXPLORER_TURN = 300
  -- Each turn begins by replaying a game, whose cost grows as the square of its tiles. Past so many, turns do too.
  local TILES_OF_SHORT_TURNS = 256

  -- Whether one position of a game can be won: a question that is answered a little at a time.
  local Inquiry = {}
  Inquiry.__index = Inquiry

  -- @param lead A line through the position that is worth building on.
  function Inquiry.new(cursor, dead, root, lead)
    local self = setmetatable({
      verdict = "undecided",
      explorer = nil,
      searched = 0.0,
      explored = 0.0,
      -- The pairs that lead to the position from the cursor's opening.
      root = nil,
      -- From the opening too: a solution, or else the line that has come nearest to one.
      line = nil,
      cursor = nil,
      search = nil,
      pace = nil,
      spent = nil,
    }, Inquiry)
    cursor:go_to(root, #root)
    self.root = root
    self.line = lead
    self.cursor = cursor
    self.search = Search.new(cursor.position, dead)
    local size = cursor.position.roster.size / TILES_OF_SHORT_TURNS
    self.pace = math_max(1, math_floor(size * size))
    -- The first turn is short, so that one small budget gets some of each.
    self.spent = self.pace * SEARCH_TURN - math_floor(SEARCH_TURN / 2) + 0.0
    return self
  end

  function Inquiry:advance(budget)
    if self.verdict ~= "undecided" then return end
    if self.cursor.position.moves_keep then
      self:search_for(budget)
      return
    end
    local end_ = self.spent + budget
    local search_turn = self.pace * SEARCH_TURN
    local round = search_turn + self.pace * EXPLORER_TURN
    while self.verdict == "undecided" and self.spent < end_ do
      local rounds = math_floor(self.spent / round) + 0.0
      local into = self.spent - rounds * round
      local steps = math_min(
        end_ - self.spent, (into < search_turn and search_turn or round) - into
      )
      if into < search_turn then
        self:search_for(steps)
      else
        self:explore_for(steps)
      end
      self.spent = self.spent + steps
    end
    -- A game keeps its questions, and an answered one needs no memory of places.
    if self.verdict ~= "undecided" then self.explorer = nil end
  end

  -- The steps that the search and the explorer have really taken.
  function Inquiry:steps()
    return self.searched + math_floor(self.explored)
  end

  -- Spends a budget on the search alone, which is what can prove a loss.
  function Inquiry:search_for(budget)
    local cursor = self.cursor
    local search = self.search
    local root = self.root
    cursor:go_to(list_concat(root, search.line), #root + #search.line)
    self.verdict = search:advance(budget)
    self.searched = search:steps()
    cursor:adopt(list_concat(root, search.line))
    -- Where moves keep, every game ends near the last tile, and only the search knows which lose.
    local is_better = #root + #search.longest > #self.line
    if is_better or cursor.position.moves_keep then
      self.line = list_concat(root, search.longest)
    end
  end

  function Inquiry:explore_for(budget)
    local cursor = self.cursor
    local root = self.root
    local line = self.line
    local explorer = self.explorer
      or Explorer.new(cursor, #root, line, Random.new("", "explore/" .. int_text(#root)))
    self.explorer = explorer
    local before = explorer:clock()
    if explorer:advance(budget) then self.verdict = "solvable" end
    self.explored = self.explored + (explorer:clock() - before)
    if #explorer.longest >= #line then self.line = explorer.longest end
  end

  kernel.Inquiry = Inquiry
end

-- board/solver/simple-flaws -----------------------------------------------------------------------

do
  local NO_TILE, Numbering, WALL = kernel.NO_TILE, kernel.Numbering, kernel.WALL
  local counterpart_of, glimpse = kernel.counterpart_of, kernel.glimpse
  local has_legal_pair, name_cell = kernel.has_legal_pair, kernel.name_cell
  local regions_of, say = kernel.regions_of, kernel.say

  -- Counts the tiles of each kind in each region, which no tile leaves.
  local function find_surplus(position, region_at)
    local is_partnered = position.opening.isPartnered
    local kind_of = position.roster.kind_of
    local count = position.roster.count
    local size = position.roster.size
    local groups = Numbering.new(#count)
    -- Two counts for each group: the tiles of an even kind, and of an odd one.
    local counts = ints(2 * size, 0)
    local cells = {}
    local tiles = {}
    local places = {}
    local cell = 0
    while cell < #region_at do
      local tile = position:tile_at(cell)
      while tile ~= NO_TILE do
        local group = groups:number_of(region_at[cell + 1] * #count + kind_of[tile + 1])
        local place = 2 * group + position:kind_value_of(tile) % 2
        counts[place + 1] = counts[place + 1] + 1
        cells[#cells + 1] = cell
        tiles[#tiles + 1] = tile
        places[#places + 1] = place
        tile = position:beneath(tile)
      end
      cell = cell + 1
    end
    for at = 1, #places do
      local own = counts[places[at] + 1]
      local counterparts = counts[places[at] + 1 - 2 * (places[at] % 2) + 1]
      if not (is_partnered and { own <= counterparts } or { own % 2 == 0 })[1] then
        return {
          cell = cells[at],
          kind = position:kind_value_of(tiles[at]),
          tiles = own,
          counterparts = counterparts,
        }
      end
    end
    return nil
  end

  local function name_kind(kind, names)
    if kind < 1 or kind > #names then return kind end
    return glimpse(names[kind])
  end

  local function say_couple(position, surplus, names)
    local kind = surplus.kind
    local tiles = surplus.tiles
    local counterparts = surplus.counterparts
    local partner = name_kind(counterpart_of(position.opening, kind), names)
    return say("uneven-couple", {
      kind = name_kind(kind, names),
      tiles = tiles,
      partner = partner,
      counterparts = counterparts,
    })
  end

  -- Names a kind that has an odd count, or more tiles than its partner, if there is one.
  local function unpaired_kind(position, names)
    local opening = position.opening
    local is_suspect = opening.isPartnered
    local count_list = position.roster.count
    for i = 1, #count_list do
      local count = count_list[i]
      if count % 2 == 1 then is_suspect = true end
    end
    if not is_suspect then return nil end
    local surplus = find_surplus(position, ints(#opening.cells, 0))
    if surplus == nil then return nil end
    if opening.isPartnered then return say_couple(position, surplus, names) end
    return say(
      "odd-kind", { kind = name_kind(surplus.kind, names), tiles = surplus.tiles }
    )
  end

  -- Why a position cannot be won, when that takes no search to see.
  local function simple_flaw(position, names)
    local opening = position.opening
    local unpaired = unpaired_kind(position, names)
    if unpaired ~= nil then return unpaired end
    if position.roster.size > 0 and not has_legal_pair(position) then
      return say("no-first-move", {})
    end
    if list_index_of(opening.cells, WALL) < 0 then return nil end
    local shut_in = find_surplus(position, regions_of(opening))
    if shut_in == nil then return nil end
    local cell = name_cell(opening, shut_in.cell)
    if opening.isPartnered then
      return say(
        "shut-in-couple", { cell = cell, cause = say_couple(position, shut_in, names) }
      )
    end
    return say(
      "shut-in-kind",
      { cell = cell, tiles = shut_in.tiles, kind = name_kind(shut_in.kind, names) }
    )
  end

  kernel.unpaired_kind = unpaired_kind
  kernel.simple_flaw = simple_flaw
end

-- board/game/plan ---------------------------------------------------------------------------------

-- A plan is the pairs of tiles that win, or that won from some earlier position.
do
  local Cursor, NO_TILE, first_of = kernel.Cursor, kernel.NO_TILE, kernel.first_of
  local pair_of, second_of = kernel.pair_of, kernel.second_of

  -- How many times to go through an old plan, playing whichever of its pairs are legal.
  local ROUNDS = 8

  -- Drops the tiles that have gone, and pairs up the partners that they left behind.
  local function pair_up(position, ends)
    local kind_of = position.roster.kind_of
    local count = position.roster.count
    local pairs = {}
    local waiting = ints(#count, NO_TILE)
    for at = 0, #ends - 1, 2 do
      local first = ends[at + 1]
      local second = ends[at + 2]
      local has_first = first ~= NO_TILE and position:is_in_play(first)
      local has_second = second ~= NO_TILE and position:is_in_play(second)
      if has_first and has_second then pairs[#pairs + 1] = pair_of(first, second) end
      if has_first ~= has_second then
        local tile = has_first and first or second
        local twin = waiting[kind_of[tile + 1] + 1]
        if twin ~= NO_TILE then pairs[#pairs + 1] = pair_of(twin, tile) end
        waiting[kind_of[tile + 1] + 1] = twin == NO_TILE and tile or NO_TILE
      end
    end
    return pairs
  end

  -- @param ends The two tiles of each pair in turn, either of which may be `NO_TILE`.
  local function play_along(cursor, ends)
    local position = cursor.position
    local pending = pair_up(position, ends)
    for _ = 1, ROUNDS do
      local blocked = {}
      local pair_list = pending
      for i = 1, #pair_list do
        local pair = pair_list[i]
        if position:is_legal(first_of(pair), second_of(pair)) then
          cursor:play(pair)
        else
          blocked[#blocked + 1] = pair
        end
      end
      if #blocked == #pending then return end
      pending = blocked
    end
  end

  -- Plays as much of an old plan as a few rounds can.
  local function follow_plan(cursor, old)
    local ends = {}
    for i = 1, #old do
      local pair = old[i]
      ends[#ends + 1] = first_of(pair)
      ends[#ends + 1] = second_of(pair)
    end
    play_along(cursor, ends)
  end

  -- As much of a plan as can be played once its board has been edited, with the new tiles first.
  --
  -- @param old_ids The id of each tile that the plan names; and `ids`, of each tile of `grid`.
  local function carry_plan(plan, old_ids, added, grid, ids)
    local tile_with_id = IntMap.new()
    for tile = 0, #ids - 1 do
      tile_with_id:set(ids[tile + 1], tile)
    end
    local ends = {}
    for i = 1, #added do
      local tile = added[i]
      ends[#ends + 1] = tile_with_id:get(tile.id, NO_TILE)
      ends[#ends + 1] = NO_TILE
    end
    for i = 1, #plan do
      local pair = plan[i]
      ends[#ends + 1] = tile_with_id:get(old_ids[first_of(pair) + 1], NO_TILE)
      ends[#ends + 1] = tile_with_id:get(old_ids[second_of(pair) + 1], NO_TILE)
    end
    local cursor = Cursor.new(grid)
    play_along(cursor, ends)
    return cursor.line
  end

  kernel.follow_plan = follow_plan
  kernel.carry_plan = carry_plan
end

-- board/game/advisor ------------------------------------------------------------------------------

do
  local Cursor, DeadPositions, Inquiry = kernel.Cursor, kernel.DeadPositions, kernel.Inquiry
  local UNBOUNDED, count_all_tiles = kernel.UNBOUNDED, kernel.count_all_tiles
  local defaulted, follow_plan, options_of = kernel.defaulted, kernel.follow_plan, kernel.options_of
  local shared_length, simple_flaw, whole = kernel.shared_length, kernel.simple_flaw, kernel.whole

  -- Enough to win nearly every position that can be won. A caller with a frame to keep gives less.
  local HINT_BUDGET = 20000
  local ADVICE_OPTIONS = options_of({
    defaulted(
      "budget", whole(0.0, UNBOUNDED), HINT_BUDGET,
      "how many steps the search may take"
    ),
  })

  -- Enough to ask about every move of a position in turn.
  local MOST_INQUIRIES = 64

  local function passes_through(line, root)
    return shared_length(line, root) == #root
  end

  -- Answers questions about the positions of one table, each named by the line that leads to it. It
  -- keeps its latest inquiries open, and what one proves lost is known to all.
  local Advisor = {}
  Advisor.__index = Advisor

  function Advisor.new(opening)
    return setmetatable({
      -- Made at the first question that the plan does not answer.
      cursor = nil,
      dead = nil,
      -- The last one asked is last.
      inquiries = {},
      opening = opening,
      tiles = count_all_tiles(opening),
    }, Advisor)
  end

  -- Spends up to `budget` steps on a position, unless `plan` passes through it or can be adapted.
  function Advisor:advise(root, plan, budget)
    if 2 * #plan == self.tiles and passes_through(plan, root) then
      return { verdict = "solvable", line = plan }
    end
    local inquiry = self:recall(root) or self:open(list_copy(root), plan)
    self.inquiries[#self.inquiries + 1] = inquiry
    if #self.inquiries > MOST_INQUIRIES then
      self.inquiries = list_slice(self.inquiries, 1)
    end
    inquiry:advance(budget)
    local advice = { verdict = inquiry.verdict, line = {} }
    if inquiry.verdict ~= "unsolvable" then advice.line = inquiry.line end
    return advice
  end

  -- Takes the inquiry into this position out of the list, if it is there.
  function Advisor:recall(root)
    local inquiries = self.inquiries
    for at = 0, #inquiries - 1 do
      local inquiry = inquiries[at + 1]
      if #inquiry.root == #root and passes_through(inquiry.root, root) then
        self.inquiries = list_concat(list_slice(inquiries, 0, at), list_slice(inquiries, at + 1))
        return inquiry
      end
    end
    return nil
  end

  function Advisor:open(root, plan)
    local cursor = self.cursor or Cursor.new(self.opening)
    local dead = self.dead or DeadPositions.new(cursor.position)
    self.cursor = cursor
    self.dead = dead
    cursor:go_to(root, #root)
    follow_plan(cursor, plan)
    local lead = list_copy(cursor.line)
    local inquiries = self.inquiries
    for i = 1, #inquiries do
      local earlier = inquiries[i]
      if #earlier.line > #lead and passes_through(earlier.line, root) then
        lead = earlier.line
      end
    end
    local inquiry = Inquiry.new(cursor, dead, root, lead)
    if 2 * #lead == self.tiles then
      inquiry.verdict = "solvable"
    elseif simple_flaw(cursor.position, {}) ~= nil then
      inquiry.verdict = "unsolvable"
    end
    return inquiry
  end

  kernel.HINT_BUDGET = HINT_BUDGET
  kernel.ADVICE_OPTIONS = ADVICE_OPTIONS
  kernel.Advisor = Advisor
end

-- board/game/slots --------------------------------------------------------------------------------

-- A slot is a place for one tile: a cell, or a cell plus the number of cells for the tile beneath.
do
  local EMPTY, Numbering, count_tiles = kernel.EMPTY, kernel.Numbering, kernel.count_tiles
  local replace_tiles, with_cells = kernel.replace_tiles, kernel.with_cells
  local with_layers = kernel.with_layers

  -- The kind in each slot, or what `cells` has where there is no tile.
  local function kinds_by_slot(grid)
    local cells = grid.cells
    local under = grid.under
    return list_concat(cells, #under > 0 and under or ints(#cells, EMPTY))
  end

  -- In rising order, which is the order in which a position numbers its tiles.
  local function occupied_slots(grid)
    local kinds = kinds_by_slot(grid)
    local slots = {}
    local slot = 0
    while slot < #kinds do
      if kinds[slot + 1] > EMPTY then slots[#slots + 1] = slot end
      slot = slot + 1
    end
    return slots
  end

  -- The walls, holes and rules of `grid`, with other tiles and ice.
  local function arrange(grid, kinds, frozen)
    local cells = replace_tiles(grid.cells, EMPTY)
    for cell = 1, #cells do
      if kinds[cell] > EMPTY then cells[cell] = kinds[cell] end
    end
    local under = list_slice(kinds, #cells)
    if count_tiles(under) == 0 then list_shorten(under, 0) end
    return with_layers(grid, cells, under, frozen)
  end

  -- The grid after an edit that has been judged. A tile takes its ice with it, and uncovers any beneath.
  local function apply_edit(grid, edit)
    local size = #grid.cells
    local kinds = kinds_by_slot(grid)
    local is_removed = flags(size, false)
    local cell_list = edit.cells
    for i = 1, #cell_list do
      local cell = cell_list[i]
      kinds[cell + 1] = kinds[cell + size + 1]
      kinds[cell + size + 1] = EMPTY
      is_removed[cell + 1] = true
    end
    local cells = list_copy(grid.cells)
    local cell_list = edit.opened or {}
    for i = 1, #cell_list do
      local cell = cell_list[i]
      cells[cell + 1] = EMPTY
    end
    local tile_list = edit.added or {}
    for i = 1, #tile_list do
      local tile = tile_list[i]
      kinds[tile.cell + 1] = tile.kind
    end
    local frozen = {}
    local cell_list = grid.frozen
    for i = 1, #cell_list do
      local cell = cell_list[i]
      if not is_removed[cell + 1] then frozen[#frozen + 1] = cell end
    end
    return arrange(with_cells(grid, cells), kinds, frozen)
  end

  -- Whether tiles may lie in these slots, with ice on these cells. Both lists must be rising.
  local function can_hold(grid, slots, frozen)
    local size = #grid.cells
    local has_tile = flags(size, false)
    for at = 0, #slots - 1 do
      local slot = slots[at + 1]
      if slot >= 2 * size or at > 0 and slot <= slots[at] then return false end
      if (slot < size and { grid.cells[slot + 1] < EMPTY }
        or { not has_tile[slot - size + 1] })[1]
      then
        return false
      end
      has_tile[slot % size + 1] = true
    end
    for at = 0, #frozen - 1 do
      local cell = frozen[at + 1]
      if cell >= size or not has_tile[cell + 1] or at > 0 and cell <= frozen[at] then
        return false
      end
    end
    return true
  end

  -- The slot to which each tile of one grid must go to make another, which has the same tiles.
  --
  -- @param is_sparing Whether a tile stays if its slot is to hold its kind. In a reshuffle it need not.
  local function destinations_in(from, to, is_sparing)
    local before = kinds_by_slot(from)
    local after = kinds_by_slot(to)
    local kinds = Numbering.new(#after)
    local vacancies = {}
    for slot = #after - 1, 0, -1 do
      if after[slot + 1] > EMPTY and (not is_sparing or after[slot + 1] ~= before[slot + 1]) then
        local kind = kinds:number_of(after[slot + 1])
        if kind == #vacancies then
          vacancies[#vacancies + 1] = { slot }
        else
          vacancies[kind + 1][#vacancies[kind + 1] + 1] = slot
        end
      end
    end
    local destinations = {}
    local slot_list = occupied_slots(from)
    for i = 1, #slot_list do
      local slot = slot_list[i]
      if is_sparing and after[slot + 1] == before[slot + 1] then
        destinations[#destinations + 1] = slot
      else
        list_push(
          destinations, take_last(vacancies[kinds:number_of(before[slot + 1]) + 1])
        )
      end
    end
    return destinations
  end

  -- How many tiles must move to make one grid into another.
  local function count_moved(from, to)
    local before = kinds_by_slot(from)
    local after = kinds_by_slot(to)
    local moved = 0
    for slot = 1, #before do
      if before[slot] > EMPTY and before[slot] ~= after[slot] then moved = moved + 1 end
    end
    return moved
  end

  kernel.kinds_by_slot = kinds_by_slot
  kernel.occupied_slots = occupied_slots
  kernel.arrange = arrange
  kernel.apply_edit = apply_edit
  kernel.can_hold = can_hold
  kernel.destinations_in = destinations_in
  kernel.count_moved = count_moved
end

-- board/game/steps --------------------------------------------------------------------------------

-- The three sorts of step: moves, edits, and those that rearrange the tiles.
do
  local function is_move(step)
    return step.action == "play" or step.action == "remove"
  end

  -- A spawn is an edit whose tiles the game chose.
  local function is_edit(step)
    return step.action == "edit" or step.action == "spawn"
  end

  kernel.is_move = is_move
  kernel.is_edit = is_edit
end

-- board/game/table --------------------------------------------------------------------------------

do
  local EMPTY, NO_TILE, Position = kernel.EMPTY, kernel.NO_TILE, kernel.Position
  local apply_edit, arrange, carry_plan = kernel.apply_edit, kernel.arrange, kernel.carry_plan
  local has_legal_pair, is_edit, moves_of = kernel.has_legal_pair, kernel.is_edit, kernel.moves_of
  local pair_of, replay, shared_length = kernel.pair_of, kernel.replay, kernel.shared_length

  local function is_in_view(sighting)
    return sighting.slot == sighting.cell
  end

  local function tile_of(sighting)
    local id = sighting.id
    local kind = sighting.kind
    local cell = sighting.cell
    local tile = { id = id, kind = kind, cell = cell }
    if sighting.isFrozen then tile.frozen = true end
    if sighting.under ~= EMPTY then tile.under = sighting.under end
    return tile
  end

  -- A position whose tiles have the ids that a UI knows them by. Every step but a move lays a new one.
  local Table = {}
  Table.__index = Table

  -- @param id_at The id of the tile in each slot.
  function Table.new(grid, id_at)
    local self = setmetatable({
      -- The pairs that have gone since the table was laid.
      line = {},
      ids = {},
      -- Legal pairs from where it was laid, which follow from the steps alone; and their moves, if they win.
      plan = {},
      solution = {},
      position = nil,
    }, Table)
    local position = Position.new(grid)
    self.position = position
    for tile = 0, position.roster.size - 1 do
      local cell = position:cell_of(tile)
      self.ids[#self.ids + 1] = id_at[(position:tile_at(cell) == tile and cell or cell + #grid.cells) + 1]
    end
    return self
  end

  -- Is told a solution, before any move. What is wrong in it is passed over.
  function Table:learn(solution)
    local the_replay = replay(self.position, solution)
    local pairs = the_replay.pairs
    local fault = the_replay.fault
    self.plan = pairs
    if fault == nil then self.solution = solution end
  end

  -- What is left of the solution; none once play has left it.
  function Table:solution_left()
    local line = self.line
    local solution = self.solution
    local is_on_it = shared_length(line, self.plan) == #line
    return list_slice(solution, is_on_it and math_min(#line, #solution) or #solution)
  end

  -- The tiles that a move or a removal takes.
  function Table:pair_in(step)
    local position = self.position
    return pair_of(position:tile_at(step.cells[1]), position:tile_at(step.cells[2]))
  end

  function Table:play(pair)
    self.position:play(pair)
    self.line[#self.line + 1] = pair
  end

  -- Takes back all but so many of `line`.
  function Table:rewind(mark)
    self.position:rewind(mark)
    list_shorten(self.line, mark)
  end

  -- Every tile in play, in the order of their slots.
  function Table:sightings()
    local position = self.position
    local cells = #position.opening.cells
    local tops = {}
    local buried = {}
    for cell = 0, cells - 1 do
      local tile = position:tile_at(cell)
      if tile ~= NO_TILE then
        tops[#tops + 1] = self:sight(tile, cell, cell)
        local beneath = position:beneath(tile)
        if beneath ~= NO_TILE then
          buried[#buried + 1] = self:sight(beneath, cell, cell + cells)
        end
      end
    end
    return #buried == 0 and tops or list_concat(tops, buried)
  end

  -- The tiles on top, in the order of their cells.
  function Table:tiles()
    local tiles = {}
    local sighting_list = self:sightings()
    for i = 1, #sighting_list do
      local sighting = sighting_list[i]
      if is_in_view(sighting) then tiles[#tiles + 1] = tile_of(sighting) end
    end
    return tiles
  end

  function Table:status()
    if self.position.roster.size == 0 then return "won" end
    return has_legal_pair(self.position) and "playing" or "stuck"
  end

  -- The table that a step lays, if it is not a move.
  function Table:after(step)
    local next = is_edit(step) and self:edited(step) or self:rearranged(step)
    if step.solution ~= nil then
      next:learn(step.solution)
    elseif is_edit(step) then
      next.plan = self:carry(self.plan, step, next)
      if 2 * #next.plan == #next.ids then next.solution = moves_of(next.position, next.plan) end
    end
    return next
  end

  -- What serves of a plan of this table on the one that an edit lays.
  function Table:carry(plan, edit, next)
    return carry_plan(plan, self.ids, edit.added or {}, next.position.opening, next.ids)
  end

  function Table:edited(step)
    local grid = self.position:grid()
    local size = #grid.cells
    local id_at = ints(2 * size, 0)
    local sighting_list = self:sightings()
    for i = 1, #sighting_list do
      local sighting = sighting_list[i]
      id_at[sighting.slot + 1] = sighting.id
    end
    local cells = step.cells
    for i = 1, #cells do
      local cell = cells[i]
      id_at[cell + 1] = id_at[cell + size + 1]
    end
    local tile_list = step.added or {}
    for i = 1, #tile_list do
      local tile = tile_list[i]
      id_at[tile.cell + 1] = tile.id
    end
    return Table.new(apply_edit(grid, step), id_at)
  end

  -- A reshuffle or a rescue moves each of `sightings()` to its slot.
  function Table:rearranged(step)
    local grid = self.position:grid()
    local id_at = ints(2 * #grid.cells, 0)
    local sightings = self:sightings()
    local kinds = ints(#id_at, EMPTY)
    for at = 1, #sightings do
      kinds[step.cells[at] + 1] = sightings[at].kind
      id_at[step.cells[at] + 1] = sightings[at].id
    end
    local frozen = step.action == "reshuffle" and grid.frozen or step.frozen or {}
    return Table.new(arrange(grid, kinds, frozen), id_at)
  end

  function Table:sight(tile, cell, slot)
    local position = self.position
    local beneath = position:beneath(tile)
    return {
      id = self.ids[tile + 1],
      kind = position:kind_value_of(tile),
      cell = cell,
      slot = slot,
      isFrozen = position:is_frozen(tile),
      under = beneath == NO_TILE and EMPTY or position:kind_value_of(beneath),
    }
  end

  kernel.is_in_view = is_in_view
  kernel.tile_of = tile_of
  kernel.Table = Table
end

-- board/game/change -------------------------------------------------------------------------------

do
  local Numbering, is_in_view, tile_of = kernel.Numbering, kernel.is_in_view, kernel.tile_of

  -- What a UI must animate to get from `before` to the table as it stands.
  --
  -- @param has_obstacles Whether the game began with any. If not, a change has no lists for them.
  local function change_since(before, table, path, has_obstacles)
    local change = {
      path = path,
      removed = {},
      restored = {},
      slides = {},
      status = table:status(),
    }
    local thawed = {}
    local uncovered = {}
    local refrozen = {}
    local covered = {}
    -- An id's number is its tile's place in `before`, or past the end for one that was not there.
    local places = Numbering.new(2 * #table.position.opening.cells)
    for i = 1, #before do
      local was = before[i]
      places:number_of(was.id)
    end
    local is_left = flags(#before, false)
    local now_list = table:sightings()
    for i = 1, #now_list do
      local now = now_list[i]
      local place = places:number_of(now.id)
      if place >= #before then
        change.restored[#change.restored + 1] = tile_of(now)
      else
        local was = before[place + 1]
        is_left[place + 1] = true
        if was.cell ~= now.cell and (is_in_view(was) or is_in_view(now)) then
          change.slides[#change.slides + 1] = { tile = now.id, from = was.cell, to = now.cell }
        end
        if was.isFrozen and not now.isFrozen then
          thawed[#thawed + 1] = { id = now.id, kind = now.kind, cell = was.cell }
        end
        if not is_in_view(was) and is_in_view(now) then
          uncovered[#uncovered + 1] = { id = now.id, kind = now.kind, cell = was.cell }
        end
        if not was.isFrozen and now.isFrozen then refrozen[#refrozen + 1] = tile_of(now) end
        if is_in_view(was) and not is_in_view(now) then covered[#covered + 1] = tile_of(now) end
      end
    end
    for place = 1, #before do
      if not is_left[place] then
        change.removed[#change.removed + 1] = tile_of(before[place])
      end
    end
    if not has_obstacles then return change end
    change.thawed = thawed
    change.uncovered = uncovered
    change.refrozen = refrozen
    change.covered = covered
    return change
  end

  -- The tiles that an edit brought are new, and not put back.
  local function as_edit(change, edit)
    change.added = change.restored
    change.restored = {}
    change.opened = list_copy(edit.opened or {})
    return change
  end

  local function as_undone_edit(change, edit)
    change.added = {}
    change.opened = {}
    change.closed = list_copy(edit.opened or {})
    return change
  end

  kernel.change_since = change_since
  kernel.as_edit = as_edit
  kernel.as_undone_edit = as_undone_edit
end

-- core/suggest ------------------------------------------------------------------------------------

do
  local indexes, say, shorten = kernel.indexes, kernel.say, kernel.shorten

  -- A name is close if it takes at most one slip for every so many letters.
  local LETTERS_PER_SLIP = 3

  local function lower_case_units(text)
    local units = units_of(text)
    for at = 1, #units do
      local is_capital = units[at] >= 0x41 and units[at] <= 0x5a
      if is_capital then units[at] = units[at] + 0x20 end
    end
    return units
  end

  -- The fewest letters to add, drop, change or swap with a neighbour to turn one into the other.
  local function count_slips(from, to)
    local older = indexes(#to + 1)
    local old = older
    for row = 1, #from do
      local slips = ints(#to + 1, row)
      for col = 1, #to do
        local change = from[row] == to[col] and 0 or 1
        slips[col + 1] = math_min(math_min(old[col + 1], slips[col]) + 1, old[col] + change)
        local is_swap = row > 1 and col > 1 and from[row] == to[col - 1] and from[row - 1] == to[col]
        if is_swap then slips[col + 1] = math_min(slips[col + 1], older[col - 1] + 1) end
      end
      older = old
      old = slips
    end
    return old[#to + 1]
  end

  -- Offers the name that `typed` is a slip for, if one is close, and otherwise the whole list.
  local function suggest(typed, names)
    local word = lower_case_units(shorten(typed))
    local nearest = ""
    local fewest = MOST_INT
    for i = 1, #names do
      local name = names[i]
      local letters = lower_case_units(name)
      local slips = count_slips(word, letters)
      local allowed = math_floor(math_max(#word, #letters) / LETTERS_PER_SLIP)
      if slips <= allowed and slips < fewest then
        nearest = name
        fewest = slips
      end
    end
    if fewest == MOST_INT then return say("choose-from", { names = list_copy(names) }) end
    return say("did-you-mean", { name = nearest })
  end

  kernel.lower_case_units = lower_case_units
  kernel.suggest = suggest
end

-- core/wanted -------------------------------------------------------------------------------------

do
  local UNBOUNDED, say = kernel.UNBOUNDED, kernel.say

  local function names_in(schema)
    local names = list_copy(schema.names)
    local parts = schema.parts
    for i = 1, #parts do
      local part = parts[i]
      names = list_concat(names, part.names)
    end
    return names
  end

  -- What a schema takes, to finish the sentence "it must be…".
  local function wanted_by(schema)
    local kind = schema.kind
    local least = schema.least
    local most = schema.most
    local names = schema.names
    if schema.wanted ~= "" then
      return say(schema.wanted, { least = least, most = most, names = names_in(schema) })
    end
    if kind == "whole" and most == UNBOUNDED then
      return say("whole-from", { least = least })
    end
    if kind == "whole" then return say("whole-between", { least = least, most = most }) end
    if kind == "number" and least == -UNBOUNDED then return say("a-number", {}) end
    if kind == "number" then return say("number-between", { least = least, most = most }) end
    if kind == "version" and most == least then return say("exactly", { value = least }) end
    if kind == "version" then return say("whole-between", { least = least, most = most }) end
    if kind == "choice" and #names == 1 then return say("exactly", { value = names[1] }) end
    if kind == "choice" then return say("one-of", { names = list_copy(names) }) end
    if kind == "flag" then return say("true-or-false", {}) end
    if kind == "text" then return say("text", {}) end
    return say(kind == "list" and "a-list" or "an-object", {})
  end

  -- What a text or list that is too long must be.
  local function wanted_length(schema)
    return say(
      schema.kind == "text" and "at-most-characters" or "at-most-items",
      { most = schema.most }
    )
  end

  kernel.wanted_by = wanted_by
  kernel.wanted_length = wanted_length
end

-- core/check --------------------------------------------------------------------------------------

-- The one checker of options and stored data.
do
  local MOST_NESTING, Refusal, UNBOUNDED = kernel.MOST_NESTING, kernel.Refusal, kernel.UNBOUNDED
  local glimpse, say, suggest = kernel.glimpse, kernel.say, kernel.suggest
  local wanted_by, wanted_length = kernel.wanted_by, kernel.wanted_length

  local function is_object_kind(schema)
    return schema.kind == "options" or schema.kind == "record"
  end

  local function is_empty(value)
    if is_list(value) then return #value == 0 end
    return is_object(value) and #names_of(value) == 0
  end

  local function takes_type(schema, value)
    local kind = schema.kind
    if kind == "whole" or kind == "number" or kind == "version" then
      return is_number(value)
    end
    if kind == "choice" or kind == "text" then return is_text(value) end
    if kind == "flag" then return is_flag(value) end
    if kind == "list" then return is_list(value) end
    if kind == "dictionary" and schema.parts[1].isNumeral then return is_keyed(value) end
    if kind == "own" or kind == "dictionary" then return is_object(value) end
    -- Some languages write an empty object as an empty list.
    if is_object_kind(schema) then return is_object(value) or is_empty(value) end
    if kind ~= "either" then return value ~= nil end
    local parts = schema.parts
    for i = 1, #parts do
      local form = parts[i]
      if takes_type(form, value) then return true end
    end
    return false
  end

  -- Each method returns its copy, or else notes the fault and returns `nil`.
  local Checker = {}
  Checker.__index = Checker

  function Checker.new()
    return setmetatable({
      code = "invalid-input",
      fault = say("", {}),
      -- The keys that lead to the fault. They are gathered on the way out, so success costs nothing.
      steps = {},
      -- The size so far of the data that is being copied.
      size = 0.0,
      is_stored = false,
    }, Checker)
  end

  function Checker:copy_whole(schema, value)
    self.is_stored = schema.kind == "record"
    local is_no_object = is_object_kind(schema) and not is_object(value)
    if is_no_object then
      return self:must_be(wanted_by(schema), value)
    else
      return self:copy(schema, value)
    end
  end

  function Checker:copy(schema, value)
    local kind = schema.kind
    if schema.isNullable and is_null(value) then return value end
    if not takes_type(schema, value) then return self:copy_misfit(schema, value) end
    if kind == "whole" or kind == "number" then return self:copy_number(schema, value) end
    if kind == "choice" then return self:copy_choice(schema, value) end
    if kind == "list" then return self:copy_list(schema, value) end
    if kind == "options" or kind == "record" then return self:copy_entries(schema, value) end
    if kind == "text" then return self:fits(schema, text_length(value), value) end
    if kind == "version" then return self:copy_version(schema, value) end
    if kind == "dictionary" then return self:copy_dictionary(schema, value) end
    if kind == "data" or kind == "own" then
      self.size = 0.0
      return self:copy_data(value, 0, schema.most)
    end
    local parts = schema.parts
    for i = 1, #parts do
      local form = parts[i]
      if takes_type(form, value) then return self:copy(form, value) end
    end
    return value
  end

  -- Lua has one empty table, so what it stored may have `{}` for `[]`, or the other way round.
  function Checker:copy_misfit(schema, value)
    local no_items = {}
    local no_fields = {}
    if self.is_stored and is_empty(value) and schema.kind ~= "own" then
      if takes_type(schema, no_items) then return self:copy(schema, no_items) end
      if takes_type(schema, no_fields) then return self:copy(schema, no_fields) end
    end
    return self:must_be(wanted_by(schema), value)
  end

  function Checker:copy_number(schema, value)
    local amount = as_float(value)
    local is_sound = amount >= schema.least and (schema.kind == "number" or is_whole(value))
    if is_sound and amount <= schema.most then return plain_number(amount) end
    if is_sound and schema.isLimit then return self:past_limit(wanted_by(schema), value) end
    return self:must_be(wanted_by(schema), value)
  end

  function Checker:copy_choice(schema, name)
    local names = schema.names
    if list_index_of(names, name) >= 0 then return name end
    if #names == 1 then return self:must_be(wanted_by(schema), name) end
    return self:fail(
      "unknown-choice", { got = glimpse(name), advice = suggest(name, names) }
    )
  end

  function Checker:copy_version(schema, value)
    local version = as_float(value)
    if version > schema.most then
      return self:fail(
        "newer-version",
        { version = version, format = schema.names[1], newest = schema.most }
      )
    end
    if is_whole(value) and version >= schema.least then return plain_number(version) end
    return self:must_be(wanted_by(schema), value)
  end

  function Checker:copy_list(schema, value)
    local items = value
    if self:fits(schema, #items, value) == nil then return nil end
    local item = schema.parts[1]
    if item.kind == "whole" then
      -- A game may have its cells checked on every frame.
      local numbers = ints_within(value, as_int(item.least), as_int(item.most))
      if numbers ~= nil then return numbers end
    end
    local copies = {}
    local at = 0
    while at < #items do
      local copy = self:copy(item, items[at + 1])
      if copy == nil then return self:leave(int_text(at)) end
      copies[#copies + 1] = copy
      at = at + 1
    end
    return copies
  end

  function Checker:copy_entries(schema, value)
    local copies = {}
    local source = not is_object(value) and copies or value
    local count = 0
    local entries = schema.entries
    for i = 1, #entries do
      local entry = entries[i]
      local given = field_of(source, entry.name)
      if given ~= nil or entry.isRequired then
        local copy
        if given == nil then
          copy = self:fail("missing", {})
        else
          copy = self:copy(entry.schema, given)
        end
        if copy == nil then
          if not entry.schema.isSkippable or schema.kind ~= "record" then
            return self:leave(entry.name)
          end
          self.code = "invalid-input"
          self.steps = {}
        else
          copies[entry.name] = copy
          count = count + 1
        end
      end
    end
    if schema.kind == "record" then return copies end
    local names = names_of(source)
    return #names == count and copies or self:refuse_stranger(schema, source, copies)
  end

  function Checker:refuse_stranger(schema, source, copies)
    local known = {}
    local entries = schema.entries
    for i = 1, #entries do
      local entry = entries[i]
      known[#known + 1] = entry.name
    end
    local name_list = names_of(source)
    for i = 1, #name_list do
      local name = name_list[i]
      if list_index_of(known, name) < 0 and get_entry(source, name) ~= nil then
        self:fail("unknown-option", { advice = suggest(name, known) })
        return self:leave(name)
      end
    end
    return copies
  end

  function Checker:copy_dictionary(schema, value)
    local copies = {}
    local source = is_keyed(value) and value or copies
    local name_list = names_of(source)
    for i = 1, #name_list do
      local name = name_list[i]
      local given = get_entry(source, name)
      if given ~= nil then
        if self:copy(schema.parts[1], name) == nil then return self:leave(name) end
        local copy = self:copy(schema.parts[2], given)
        if copy == nil then return self:leave(name) end
        copies[name] = copy
      end
    end
    return copies
  end

  function Checker:copy_data(value, depth, most)
    self.size = self.size + (is_text(value) and 1 + text_length(value) + 0.0 or 1.0)
    if self.size > most then return self:too_large("data-too-large", { most = most }) end
    -- Data of limited size is a game's own, and must come back from a save as it is.
    local loss = most < UNBOUNDED and loss_reason(value) or ""
    if loss ~= "" then
      return self:fail("must-be", { wanted = say("json-data", {}), got = say(loss, {}) })
    end
    -- Nought times a number that is not finite is NaN.
    if is_number(value) and 0 * as_float(value) == 0 then
      return plain_number(as_float(value))
    end
    if value == nil or is_number(value) or foreign_reason(value) ~= "" then
      return self:must_be(say("json-data", {}), value)
    end
    if not is_list(value) and not is_object(value) then return value end
    if depth == MOST_NESTING then
      return self:too_large("nested-too-deep", { most = MOST_NESTING })
    end
    if is_list(value) then
      local items = {}
      local item_list = value
      for i = 1, #item_list do
        local item = item_list[i]
        local copy = self:copy_data(item, depth + 1, most)
        if copy == nil then return self:leave_data(int_text(#items)) end
        items[#items + 1] = copy
      end
      return items
    end
    local copies = {}
    local name_list = names_of(value)
    for i = 1, #name_list do
      local name = name_list[i]
      local given = get_entry(value, name)
      if given ~= nil then
        self.size = self.size + text_length(name)
        local copy = self:copy_data(given, depth + 1, most)
        if copy == nil then return self:leave_data(name) end
        copies[name] = copy
      end
    end
    return copies
  end

  -- The text or list itself, if its length is within bounds.
  function Checker:fits(schema, length, value)
    if length >= schema.least and length <= schema.most then return value end
    if length > schema.most and schema.isLimit then
      return self:past_limit(wanted_length(schema), value)
    end
    return self:must_be(wanted_by(schema), value)
  end

  function Checker:must_be(wanted, got)
    return self:fail("must-be", { wanted = wanted, got = glimpse(got) })
  end

  function Checker:past_limit(wanted, got)
    return self:too_large("past-limit", { wanted = wanted, got = glimpse(got) })
  end

  function Checker:too_large(reason, details)
    self.code = "too-large"
    return self:fail(reason, details)
  end

  function Checker:fail(reason, details)
    self.fault = say(reason, details)
    return nil
  end

  -- A limit is passed by the data as a whole, and not by the part that was reached last.
  function Checker:leave_data(step)
    if self.code == "too-large" then
      return nil
    else
      return self:leave(step)
    end
  end

  function Checker:leave(step)
    local outer = { step }
    self.steps = list_concat(outer, self.steps)
    return nil
  end

  -- Copies a value if it passes a schema, and otherwise refuses its first fault.
  --
  -- @param subject The reason of the phrase that names the whole value, such as `board-options`.
  -- @param within Where the value lies in a larger document.
  local function check(schema, value, subject, within)
    local checker = Checker.new()
    local copy = checker:copy_whole(schema, value)
    if copy ~= nil then return { value = copy } end
    local field = list_concat(within, checker.steps)
    local code = checker.code
    local fault = checker.fault
    if #field == 0 then
      fault.details["field"] = say(subject, {})
    else
      fault.details["field"] = list_copy(field)
    end
    return Refusal.new(code, fault, #field == 0 and {} or { field })
  end

  kernel.check = check
end

-- core/options ------------------------------------------------------------------------------------

do
  local Refusal, check = kernel.Refusal, kernel.check
  local is_same_value

  local function is_same_list(items, others)
    if #items ~= #others then return false end
    for at = 1, #items do
      if not is_same_value(items[at], others[at]) then return false end
    end
    return true
  end

  function is_same_value(value, other)
    if is_number(value) then
      return is_number(other) and as_float(value) == as_float(other)
    end
    if is_text(value) then return is_text(other) and value == other end
    if is_flag(value) then return is_flag(other) and value == other end
    if is_list(value) then return is_list(other) and is_same_list(value, other) end
    if not is_object(value) or not is_object(other) then
      return is_null(value) and is_null(other)
    end
    local names = names_of(value)
    if #names ~= #names_of(other) then return false end
    for i = 1, #names do
      local name = names[i]
      if not is_same_value(get_entry(value, name), get_entry(other, name)) then return false end
    end
    return true
  end

  -- Checked options, read by name. One that was not given has the default of its table.
  local Options = {}
  Options.__index = Options

  function Options.new(table, checked)
    return setmetatable({
      table = table,
      -- Only those that were given.
      checked = checked,
    }, Options)
  end

  -- Whether the caller gave this option.
  function Options:has(name)
    return field_of(self.checked, name) ~= nil
  end

  -- `nil` if it was not given and has no default. A default is shared: never change it.
  function Options:value(name)
    local given = field_of(self.checked, name)
    if given == nil then
      return self:fallback_of(name)
    else
      return given
    end
  end

  -- Whether both give the same options. Seeds may differ.
  function Options:is_same_as(other)
    return self:is_within(other) and other:is_within(self)
  end

  function Options:whole(name)
    return as_int(self:value(name))
  end

  function Options:number(name)
    return as_float(self:value(name))
  end

  function Options:flag(name)
    return self:value(name)
  end

  function Options:text(name)
    return self:value(name)
  end

  -- The options within an option, such as a map's `layout`, whose own table is `table`.
  function Options:within(name, table)
    local none = {}
    return Options.new(table, or_else(field_of(self.checked, name), none))
  end

  function Options:is_within(other)
    local name_list = names_of(self.checked)
    for i = 1, #name_list do
      local name = name_list[i]
      if name ~= "seed"
        and not is_same_value(self:value(name), field_of(other.checked, name))
      then
        return false
      end
    end
    return true
  end

  function Options:fallback_of(name)
    local entries = self.table.entries
    for i = 1, #entries do
      local entry = entries[i]
      if entry.name == name then return entry.fallback end
    end
    return nil
  end

  -- Checks a caller's options against their table. Giving none is giving an empty object.
  local function read_options(table, given, subject)
    local none = {}
    if given == nil then return Options.new(table, none) end
    local checked = check(table, given, subject, {})
    if getmetatable(checked) == Refusal then return checked end
    return Options.new(table, checked.value)
  end

  kernel.Options = Options
  kernel.read_options = read_options
end

-- board/game/edit ---------------------------------------------------------------------------------

-- Judges a game's own changes to its board: tiles that go, walls that open, and tiles that come.
do
  local EMPTY, Position, Refusal, WALL = kernel.EMPTY, kernel.Position, kernel.Refusal, kernel.WALL
  local apply_edit, invalid, is_cell = kernel.apply_edit, kernel.invalid, kernel.is_cell
  local list_of, name_cell, optional = kernel.list_of, kernel.name_cell, kernel.optional
  local options_of, read_options = kernel.options_of, kernel.read_options
  local record_of, required, unpaired_kind = kernel.record_of, kernel.required, kernel.unpaired_kind
  local whole, worded = kernel.whole, kernel.worded

  -- One that is off the board is refused later, by the board's own bounds.
  local CELL = worded(whole(-MOST_INT + 0.0, MOST_INT + 0.0), "a-cell-index")

  local EDIT_OPTIONS = options_of({
    optional("remove", list_of(CELL), "the cells whose tile goes"),
    optional("open", list_of(CELL), "the walls that become empty cells"),
    optional(
      "add",
      list_of(
        record_of(
          { required("cell", CELL, ""), required("kind", whole(1.0, MOST_INT + 0.0), "") }
        )
      ),
      "new tiles, for cells that are empty by then"
    ),
  })

  -- The step that a caller asks for, yet to be judged. Its tiles have ids from `first_id` on.
  local function read_edit(given, first_id)
    local options = read_options(EDIT_OPTIONS, given, "the-edit")
    if getmetatable(options) == Refusal then return options end
    local step = { action = "edit", cells = {} }
    if options:has("remove") then step.cells = options:value("remove") end
    if options:has("open") then step.opened = options:value("open") end
    if not options:has("add") then return step end
    local added = {}
    local tile_list = options:value("add")
    for i = 1, #tile_list do
      local tile = tile_list[i]
      added[#added + 1] = { id = first_id + #added, kind = tile.kind, cell = tile.cell }
    end
    step.added = added
    return step
  end

  local function is_empty_edit(step)
    return #step.cells + #(step.opened or {}) + #(step.added or {}) == 0
  end

  local function refuse_cell(grid, reason, name, cell)
    return invalid(reason, { name = name, cell = name_cell(grid, cell) }, { { name } })
  end

  -- Refuses a list with a cell that is off the board, or is in it twice.
  local function refuse_cells(grid, name, cells)
    local is_listed = flags(#grid.cells, false)
    for i = 1, #cells do
      local cell = cells[i]
      if not is_cell(grid, cell) then
        return invalid(
          "off-board", { first = 0, last = #grid.cells - 1, got = cell }, { { name } }
        )
      end
      if is_listed[cell + 1] then return refuse_cell(grid, "cell-twice", name, cell) end
      is_listed[cell + 1] = true
    end
    return nil
  end

  -- Refuses an edit that cannot be made on these cells.
  local function refuse_edit(grid, step)
    local under = grid.under
    local cells = list_copy(grid.cells)
    local opened = step.opened or {}
    local filled = {}
    local tile_list = step.added or {}
    for i = 1, #tile_list do
      local tile = tile_list[i]
      filled[#filled + 1] = tile.cell
    end
    local stray = refuse_cells(grid, "remove", step.cells) or refuse_cells(grid, "open", opened)
      or refuse_cells(grid, "add", filled)
    if stray ~= nil then return stray end
    local cell_list = step.cells
    for i = 1, #cell_list do
      local cell = cell_list[i]
      if cells[cell + 1] <= EMPTY then
        return refuse_cell(grid, "nothing-to-remove", "remove", cell)
      end
      cells[cell + 1] = #under > 0 and under[cell + 1] or EMPTY
    end
    for i = 1, #opened do
      local cell = opened[i]
      if cells[cell + 1] ~= WALL then
        return refuse_cell(grid, "nothing-to-open", "open", cell)
      end
      cells[cell + 1] = EMPTY
    end
    for i = 1, #filled do
      local cell = filled[i]
      if cells[cell + 1] ~= EMPTY then return refuse_cell(grid, "cell-taken", "add", cell) end
    end
    return nil
  end

  -- Refuses an edit that can be made, but would leave a tile with none to match it.
  local function refuse_odd_edit(grid, step, names)
    local cause = unpaired_kind(Position.new(apply_edit(grid, step)), names)
    if cause ~= nil then return invalid("odd-edit", { cause = cause }, {}) end
    return nil
  end

  kernel.EDIT_OPTIONS = EDIT_OPTIONS
  kernel.read_edit = read_edit
  kernel.is_empty_edit = is_empty_edit
  kernel.refuse_edit = refuse_edit
  kernel.refuse_odd_edit = refuse_odd_edit
end

-- core/data ---------------------------------------------------------------------------------------

-- A game's own fields, `data` among them, which a level or a node carries and the kernel never reads.
do
  local MOST_DATA_SIZE, Refusal, any_data = kernel.MOST_DATA_SIZE, kernel.Refusal, kernel.any_data
  local check, optional, own_data, say = kernel.check, kernel.optional, kernel.own_data, kernel.say
  local sized = kernel.sized

  local DATA_ENTRY = optional("data", own_data(), "the game's own, such as a time limit")

  local OWN_FIELD = sized(any_data(), 0.0, MOST_DATA_SIZE + 0.0)

  -- A copy of `data`, if there is any that a level may carry.
  local function copy_of_data(data)
    if data == nil then return nil end
    local checked = check(DATA_ENTRY.schema, data, "", {})
    if getmetatable(checked) == Refusal then return nil end
    return checked.value
  end

  local function is_kept(schema, name)
    local entries = schema.entries
    for i = 1, #entries do
      local entry = entries[i]
      if entry.name == name then return not entry.schema.isSkippable end
    end
    return false
  end

  -- The fields that a check of a record may leave behind. Their values are not copies.
  local function own_fields(record, schema)
    local fields = record
    local own = {}
    local name_list = names_of(fields)
    for i = 1, #name_list do
      local name = name_list[i]
      local value
      if is_kept(schema, name) then
        value = nil
      else
        value = get_entry(fields, name)
      end
      if value ~= nil then own[name] = value end
    end
    return own
  end

  -- Adds to the kernel's copy of a record a copy of each own field that it lacks, or refuses the first
  -- that would not come back from JSON.
  local function add_own_fields(copy, own, within)
    local fields = copy
    local given = own
    local name_list = names_of(given)
    for i = 1, #name_list do
      local name = name_list[i]
      if get_entry(fields, name) == nil then
        local checked = check(OWN_FIELD, get_entry(given, name), "", list_concat(within, { name }))
        if getmetatable(checked) == Refusal then
          local reason = checked.phrase.reason
          local details = checked.phrase.details
          if reason == "must-be" then details["wanted"] = say("saveable-data", {}) end
          if reason == "nested-too-deep" then checked.phrase.reason = "too-deep-to-save" end
          return checked
        end
        fields[name] = checked.value
      end
    end
    return fields
  end

  kernel.DATA_ENTRY = DATA_ENTRY
  kernel.copy_of_data = copy_of_data
  kernel.own_fields = own_fields
  kernel.add_own_fields = add_own_fields
end

-- board/options/shapes ----------------------------------------------------------------------------

do
  local BLANK, EMPTY, Refusal, WALL = kernel.BLANK, kernel.EMPTY, kernel.Refusal, kernel.WALL
  local count_tiles, invalid = kernel.count_tiles, kernel.invalid
  local replace_tiles = kernel.replace_tiles

  local SHAPES = { "rectangle", "diamond", "ring", "heart", "cross", "pyramid", "frame" }

  -- The marks of a drawing, and the cell that each stands for.
  local MARKS = "o.#"
  local MARKED_CELLS = { BLANK, EMPTY, WALL }

  local function is_in_heart(x, y, slack)
    if y >= -0.15 then return x <= (1 - y) * 0.85 + slack * 0.6 end
    local is_in_lobe = (x - 0.5) * (x - 0.5) + 0.6 * (y + 0.35) * (y + 0.35) <= 0.27
    return is_in_lobe or y > -0.5 and x < 0.5
  end

  -- Whether a shape covers a cell. `x` is the distance of the cell's centre from the board's upright
  -- axis, from 0 to 1, so every shape is symmetric; `y` runs from -1 at the top to 1 at the bottom.
  -- `slack` is half a cell, in the units of the shorter side.
  local function covers(name, x, y, slack)
    if name == "rectangle" then return true end
    if name == "diamond" then return x + math_abs(y) <= 1 + slack / 2 end
    if name == "ring" then return x * x + y * y <= 1.05 and x * x + y * y >= 0.24 end
    if name == "cross" then return math_min(x, math_abs(y)) <= math_max(0.4, slack) end
    if name == "pyramid" then return x <= (y + 1 + slack) / 2 + slack / 4 end
    if name == "frame" then return math_max(x, math_abs(y)) >= 0.5 end
    return is_in_heart(x, y, slack)
  end

  -- The cells of a built-in shape, whose tiles are always even in number; with no name, all cells.
  local function scale_shape(name, rows, cols)
    local cells = ints(rows * cols, BLANK)
    if name == "" then return cells end
    local slack = 1 / math_min(rows, cols)
    for row = 0, rows - 1 do
      for col = 0, cols - 1 do
        local x = math_abs(2 * col + 1 - cols) / cols
        if not covers(name, x, (2 * row + 1 - rows) / rows, slack) then
          cells[row * cols + col + 1] = EMPTY
        end
      end
    end
    if count_tiles(cells) % 2 == 1 then
      -- Only a middle column can make the count odd, so changing its centre keeps the symmetry.
      local centre = math_floor(rows / 2) * cols + math_floor(cols / 2)
      cells[centre + 1] = cells[centre + 1] == BLANK and EMPTY or BLANK
    end
    return cells
  end

  local function character_at(units, at)
    local has_two_units = units[at + 1] >= 0xd800 and units[at + 1] < 0xdc00 and at + 1 < #units
    return text_of(list_slice(units, at, has_two_units and at + 2 or at + 1))
  end

  -- One row of the drawing that the option `name` holds.
  local function read_row(drawn, row, name)
    if not is_text(drawn) then return replace_tiles(drawn, BLANK) end
    local marks = units_of(MARKS)
    local units = units_of(drawn)
    local cells = {}
    for col = 0, #units - 1 do
      local mark = list_index_of(marks, units[col + 1])
      if mark >= 0 then
        cells[#cells + 1] = MARKED_CELLS[mark + 1]
      else
        local stray = character_at(units, col)
        if name == "shape" then
          return invalid("stray-mark", { row = row, mark = stray }, { { name } })
        end
        return invalid(
          "stray-obstacle", { field = { name }, row = row, mark = stray }, { { name } }
        )
      end
    end
    return cells
  end

  -- The cells of a shape drawn as rows of `o`, `.` and `#`, or of numbers as `cells` has them.
  local function read_drawing(drawing)
    local cells = {}
    local wanted = 0
    for row = 0, #drawing - 1 do
      local drawn = drawing[row + 1]
      local line = read_row(drawn, row, "shape")
      if getmetatable(line) == Refusal then return line end
      if row == 0 then wanted = #line end
      if #line ~= wanted then
        local padding = is_text(drawn) and "\".\"" or "0"
        return invalid(
          "ragged-shape",
          { row = row, first = 0, cells = #line, wanted = wanted, padding = padding },
          { { "shape" } }
        )
      end
      for i = 1, #line do
        local cell = line[i]
        cells[#cells + 1] = cell
      end
    end
    return cells
  end

  kernel.SHAPES = SHAPES
  kernel.scale_shape = scale_shape
  kernel.character_at = character_at
  kernel.read_row = read_row
  kernel.read_drawing = read_drawing
end

-- board/options/gravities -------------------------------------------------------------------------

-- How tiles slide, as options and stored boards both say it.
do
  local DOWN, LEFT, MOST_SIDE = kernel.DOWN, kernel.LEFT, kernel.MOST_SIDE
  local NO_ARROW, RIGHT, Refusal, UP = kernel.NO_ARROW, kernel.RIGHT, kernel.Refusal, kernel.UP
  local character_at, defaulted, invalid = kernel.character_at, kernel.defaulted, kernel.invalid
  local limited, list_of, one_of = kernel.limited, kernel.list_of, kernel.one_of
  local optional, packs_twice, sized = kernel.optional, kernel.packs_twice, kernel.sized
  local text, worded = kernel.text, kernel.worded

  local ARROWS = { UP, DOWN, LEFT, RIGHT, NO_ARROW }

  local GRAVITY_MAP_ENTRY = optional(
    "gravityMap",
    worded(
      limited(
        sized(
          list_of(worded(limited(sized(text(), 1.0, MOST_SIDE + 0.0)), "a-row-of-arrows")),
          1.0, MOST_SIDE + 0.0
        )
      ),
      "rows-of-arrows"
    ),
    "the way that each cell's tile slides, as rows of ^ v < > and . for not at all"
  )

  local SETTLE_ENTRY = defaulted(
    "settle", one_of({ "pack", "shift" }), "pack",
    "whether sliding tiles close every gap, or only the cells that the move emptied"
  )

  -- A sequence that never turns is one gravity.
  local function read_gravities(fields)
    local gravity = fields:value("gravity")
    if not fields:has("gravitySequence") then return { gravity } end
    local sequence = fields:value("gravitySequence")
    local first = sequence[1]
    if fields:has("gravity") and gravity ~= first then
      return invalid(
        "two-gravities", { gravity = gravity, first = first },
        { { "gravity" }, { "gravitySequence" } }
      )
    end
    for i = 1, #sequence do
      local each = sequence[i]
      if each ~= first then return sequence end
    end
    return { first }
  end

  local function refuse_map(map, rows, cols)
    local fields = { { "gravityMap" } }
    if #map ~= rows then return invalid("map-rows", { drawn = #map, rows = rows }, fields) end
    for row = 0, rows - 1 do
      local units = units_of(map[row + 1])
      for col = 0, #units - 1 do
        if list_index_of(ARROWS, units[col + 1]) < 0 then
          return invalid("stray-arrow", { row = row, mark = character_at(units, col) }, fields)
        end
      end
      if #units ~= cols then
        return invalid("map-cols", { row = row, drawn = #units, cols = cols }, fields)
      end
    end
    return nil
  end

  -- Reads `gravity`, `gravity_sequence`, `gravity_map` and `settle`, for a board of this size.
  local function read_sliding(fields, rows, cols)
    local gravities = read_gravities(fields)
    if getmetatable(gravities) == Refusal then return gravities end
    local is_shifting = fields:has("settle") and fields:text("settle") == "shift"
    local named = fields:has("gravitySequence") and "gravitySequence" or "gravity"
    for i = 1, #gravities do
      local gravity = gravities[i]
      if is_shifting and packs_twice(gravity) then
        return invalid("shift-packs-twice", { gravity = gravity }, { { "settle" }, { named } })
      end
    end
    local sliding = { gravities = gravities, gravityMap = {}, isShifting = is_shifting }
    if not fields:has("gravityMap") then return sliding end
    -- A board with a map says `none`, as does a form that was left at its default.
    if named ~= "gravity" or gravities[1] ~= "none" then
      return invalid(
        "gravity-beside-map", { field = { named } }, { { "gravityMap" }, { named } }
      )
    end
    sliding.gravityMap = fields:value("gravityMap")
    local refusal = refuse_map(sliding.gravityMap, rows, cols)
    if refusal ~= nil then return refusal end
    return sliding
  end

  -- Whether an unchecked object has `settle: "shift"`, or a `gravity_map` that begins with an arrow or a dot.
  local function is_drawn_or_shifting(board)
    local settle = field_of(board, "settle")
    if is_text(settle) and settle == "shift" then return true end
    local map = field_of(board, "gravityMap")
    if not is_list(map) or #map == 0 or not is_text(map[1]) then return false end
    local units = units_of(map[1])
    return #units > 0 and list_index_of(ARROWS, units[1]) >= 0
  end

  kernel.GRAVITY_MAP_ENTRY = GRAVITY_MAP_ENTRY
  kernel.SETTLE_ENTRY = SETTLE_ENTRY
  kernel.read_sliding = read_sliding
  kernel.is_drawn_or_shifting = is_drawn_or_shifting
end

-- core/pin ----------------------------------------------------------------------------------------

-- The option `generator`, by which a request says whose levels it expects.
do
  local invalid, optional, whole = kernel.invalid, kernel.optional, kernel.whole

  -- The number that every board and map records. Raise it only if seeds give other levels.
  local GENERATOR = 2

  local PIN_ENTRY = optional(
    "generator", whole(1.0, GENERATOR + 0.0),
    "a pin: with 2, a release that could not give this very level would refuse"
  )

  local function refuse_retired_pin(options)
    if not options:has("generator") or options:whole("generator") == GENERATOR then
      return nil
    end
    return invalid("generator-retired", {}, { { "generator" } })
  end

  kernel.GENERATOR = GENERATOR
  kernel.PIN_ENTRY = PIN_ENTRY
  kernel.refuse_retired_pin = refuse_retired_pin
end

-- core/seed ---------------------------------------------------------------------------------------

do
  local UNBOUNDED, either, limited = kernel.UNBOUNDED, kernel.either, kernel.limited
  local sized, text, whole, worded = kernel.sized, kernel.text, kernel.whole, kernel.worded

  -- No 0, 1, i, l or o, so that a chosen seed can be read off a screen.
  local SEED_CHARACTERS = "23456789abcdefghjkmnpqrstuvwxyz"
  local CHOSEN_SEED_LENGTH = 10

  -- Text or a safe integer. `7` and `"7"` are one seed, and `"007"` is another.
  local function seed_schema(longest)
    local as_written = limited(sized(text(), 0.0, longest + 0.0))
    return either({ as_written, worded(whole(-UNBOUNDED, UNBOUNDED), "a-seed") }, "a-seed")
  end

  -- A checked seed as a level records it. Choosing a missing one is the only unseeded draw.
  local function resolve_seed(seed)
    if is_text(seed) then return seed end
    if seed ~= nil then return number_text(as_float(seed)) end
    local characters = units_of(SEED_CHARACTERS)
    local chosen = {}
    while #chosen < CHOSEN_SEED_LENGTH do
      chosen[#chosen + 1] = characters[unseeded_below(#characters) + 1]
    end
    return text_of(chosen)
  end

  kernel.seed_schema = seed_schema
  kernel.resolve_seed = resolve_seed
end

-- board/options/table -----------------------------------------------------------------------------

-- Every option of boards, each declared here and nowhere else.
do
  local FILLS, GRAVITIES = kernel.FILLS, kernel.GRAVITIES
  local GRAVITY_MAP_ENTRY, HOLE = kernel.GRAVITY_MAP_ENTRY, kernel.HOLE
  local LONGEST_NAME, MOST_COUPLES = kernel.LONGEST_NAME, kernel.MOST_COUPLES
  local MOST_GAMES, MOST_SEED_LENGTH = kernel.MOST_GAMES, kernel.MOST_SEED_LENGTH
  local MOST_SIDE, PIN_ENTRY, SETTLE_ENTRY = kernel.MOST_SIDE, kernel.PIN_ENTRY, kernel.SETTLE_ENTRY
  local SHAPES, UNBOUNDED, defaulted = kernel.SHAPES, kernel.UNBOUNDED, kernel.defaulted
  local either, flag, limited, list_of = kernel.either, kernel.flag, kernel.limited, kernel.list_of
  local number_between, one_of, optional = kernel.number_between, kernel.one_of, kernel.optional
  local options_of, seed_schema, sized = kernel.options_of, kernel.seed_schema, kernel.sized
  local text, whole, worded = kernel.text, kernel.whole, kernel.worded

  local SIDE = limited(whole(1.0, MOST_SIDE + 0.0))
  local SHARE = number_between(0.0, 1.0)
  local SEED = seed_schema(MOST_SEED_LENGTH)

  local COUNT = whole(0.0, MOST_SIDE * MOST_SIDE + 0.0)
  local MOST_TURNS = 64
  local MOST_PAIRS = MOST_SIDE * MOST_SIDE

  local ROW_OF_MARKS = worded(limited(sized(text(), 1.0, MOST_SIDE + 0.0)), "a-drawn-row")
  local ROW_OF_NUMBERS = worded(
    limited(
      sized(
        list_of(worded(whole(HOLE + 0.0, MOST_INT + 0.0), "a-cell")), 1.0,
        MOST_SIDE + 0.0
      )
    ),
    "a-drawn-row"
  )
  local DRAWN_ROW = either({ ROW_OF_MARKS, ROW_OF_NUMBERS }, "a-drawn-row")
  local DRAWING = worded(limited(sized(list_of(DRAWN_ROW), 1.0, MOST_SIDE + 0.0)), "a-drawing")
  local COUNT_OR_DRAWING = either({ COUNT, DRAWING }, "a-count-or-drawing")

  local WORD = worded(limited(sized(text(), 1.0, LONGEST_NAME + 0.0)), "a-name")
  local COUPLE = worded(sized(list_of(WORD), 2.0, 2.0), "a-couple")

  local function list_of_some(item, most)
    return worded(limited(sized(list_of(item), 1.0, most + 0.0)), "a-list-of-some")
  end

  -- These three are also fields of a stored board.
  local GRAVITY_ENTRY = defaulted(
    "gravity", one_of(GRAVITIES), "none", "how the tiles slide after every move"
  )
  local BORDER_ENTRY = defaulted("border", flag(), true, "let paths run round the outside of the grid")

  local SEQUENCE_ENTRY = optional(
    "gravitySequence", list_of_some(one_of(GRAVITIES), MOST_TURNS),
    "gravities that the moves take in turn, round and round"
  )

  local DIFFICULTY_ENTRY = optional("difficulty", SHARE, "from 0 (easiest) to 1 (hardest)")

  -- A board records these only if they were given.
  local EXTRA_ENTRIES = {
    optional(
      "minWinRate", SHARE, "the least share of careless games that clear the board"
    ),
    defaulted("walls", COUNT, 0, "tile cells that become walls"),
    defaulted("gaps", COUNT, 0, "tile cells that are left empty"),
    defaulted(
      "symmetry", one_of({ "none", "mirror", "rotate" }), "none",
      "make walls and gaps the same from left and right, or upside down"
    ),
    defaulted(
      "ice", COUNT_OR_DRAWING, 0,
      "frozen tiles, which thaw when a tile beside them goes"
    ),
    defaulted("stacks", COUNT_OR_DRAWING, 0, "tiles that have another beneath them"),
    defaulted(
      "partners",
      either({ flag(), list_of_some(COUPLE, MOST_COUPLES) }, "flag-or-couples"), false,
      "a kind matches only its partner; couples of names give a word and its meaning"
    ),
    SEQUENCE_ENTRY,
    optional(
      "useKinds", list_of_some(whole(1.0, MOST_INT + 0.0), MOST_PAIRS),
      "the very kinds to use; among partners, the couples"
    ),
    GRAVITY_MAP_ENTRY,
    SETTLE_ENTRY,
    optional(
      "counts", list_of_some(whole(0.0, 2 * MOST_SIDE * MOST_SIDE + 0.0), MOST_PAIRS),
      "the tiles of each kind, in order; among partners, of each couple"
    ),
  }

  local MAIN_ENTRIES = {
    optional("seed", SEED, "the same seed and options give the same level"),
    defaulted("rows", SIDE, 8, "rows of cells"),
    defaulted("cols", SIDE, 18, "columns of cells"),
    optional(
      "kinds", whole(1.0, UNBOUNDED),
      "kinds of tile; a quarter of the tiles unless given"
    ),
    optional(
      "kindPool", whole(1.0, MOST_INT + 0.0),
      "draw the board's kinds from 1 to this many"
    ),
    defaulted("fill", one_of(FILLS), "even", "how many tiles each kind gets"),
    GRAVITY_ENTRY,
    BORDER_ENTRY,
    optional(
      "shape", either({ one_of(SHAPES), DRAWING }, "a-shape"),
      "a drawing, or a built-in shape"
    ),
    defaulted("keepShape", flag(), false, "keep tiles out of the shape's gaps"),
    defaulted("solvable", flag(), true, "make sure that the board can be won"),
    DIFFICULTY_ENTRY,
    optional("winRate", SHARE, "the share of careless games that clear the board"),
    PIN_ENTRY,
  }

  local BOARD_OPTIONS = options_of(list_concat(MAIN_ENTRIES, EXTRA_ENTRIES))

  local BUDGET = whole(0.0, UNBOUNDED)
  local BUDGET_HELP = "how many steps the search may take; a step is one move tried, or 256 link tests"

  local SOLVE_BUDGET = 500000
  local SOLVE_OPTIONS = options_of({ defaulted("budget", BUDGET, SOLVE_BUDGET, BUDGET_HELP) })

  local RATE_OPTIONS = options_of({
    defaulted(
      "games", limited(whole(1.0, MOST_GAMES + 0.0)), 1000,
      "games to play; unless given, fewer on a very large board"
    ),
    defaulted("seed", SEED, "", "the same seed gives a board the same rating"),
    defaulted(
      "player", one_of({ "careless", "scanning" }), "careless",
      "who plays; the scanning player also measures effort"
    ),
  })

  local GAME_RESHUFFLE_OPTIONS = options_of({ DIFFICULTY_ENTRY })

  kernel.SIDE = SIDE
  kernel.SHARE = SHARE
  kernel.GRAVITY_ENTRY = GRAVITY_ENTRY
  kernel.BORDER_ENTRY = BORDER_ENTRY
  kernel.SEQUENCE_ENTRY = SEQUENCE_ENTRY
  kernel.EXTRA_ENTRIES = EXTRA_ENTRIES
  kernel.BOARD_OPTIONS = BOARD_OPTIONS
  kernel.SOLVE_BUDGET = SOLVE_BUDGET
  kernel.SOLVE_OPTIONS = SOLVE_OPTIONS
  kernel.RATE_OPTIONS = RATE_OPTIONS
  kernel.GAME_RESHUFFLE_OPTIONS = GAME_RESHUFFLE_OPTIONS
end

-- board/options/stored-schema ---------------------------------------------------------------------

-- What a stored board holds.
do
  local BORDER_ENTRY, DATA_ENTRY = kernel.BORDER_ENTRY, kernel.DATA_ENTRY
  local GRAVITY_ENTRY, GRAVITY_MAP_ENTRY = kernel.GRAVITY_ENTRY, kernel.GRAVITY_MAP_ENTRY
  local HOLE, MOST_SIDE, SEQUENCE_ENTRY = kernel.HOLE, kernel.MOST_SIDE, kernel.SEQUENCE_ENTRY
  local SETTLE_ENTRY, SHARE, SIDE = kernel.SETTLE_ENTRY, kernel.SHARE, kernel.SIDE
  local UNBOUNDED, any_data, dictionary_of = kernel.UNBOUNDED, kernel.any_data, kernel.dictionary_of
  local list_of, number_between, one_of = kernel.list_of, kernel.number_between, kernel.one_of
  local optional, record_of, required = kernel.optional, kernel.record_of, kernel.required
  local text, version_of, whole = kernel.text, kernel.version_of, kernel.whole
  local worded = kernel.worded

  local BOARD_FORMAT = "pathloom-board"
  local NEWEST_BOARD = 3
  local TALLY = whole(0.0, MOST_INT + 0.0)
  local STORED_MOVES = list_of(record_of({ required("a", TALLY, ""), required("b", TALLY, "") }))
  local KIND_NAMES = list_of(text())

  local STORED_RATING = record_of({
    required("winRate", SHARE, ""),
    required("winRateLow", SHARE, ""),
    required("winRateHigh", SHARE, ""),
    required("choices", number_between(-UNBOUNDED, UNBOUNDED), ""),
    required("openingMoves", TALLY, ""),
    required(
      "links",
      record_of({
        required("straight", SHARE, ""),
        required("oneTurn", SHARE, ""),
        required("twoTurns", SHARE, ""),
      }),
      ""
    ),
    required("games", whole(1.0, MOST_INT + 0.0), ""),
    optional("effort", number_between(0.0, UNBOUNDED), ""),
  })

  -- The fields that play needs.
  local GRID_ENTRIES = {
    optional("format", one_of({ BOARD_FORMAT }), ""),
    optional("version", version_of(BOARD_FORMAT, NEWEST_BOARD), ""),
    required("rows", SIDE, ""),
    required("cols", SIDE, ""),
    GRAVITY_ENTRY,
    BORDER_ENTRY,
    required(
      "cells", list_of(worded(whole(HOLE + 0.0, MOST_INT + 0.0), "a-cell")),
      "row by row: 0 is empty, -1 a wall, -2 a hole, 1 or more a tile's kind"
    ),
  }

  local VERSION_2_ENTRIES = {
    SEQUENCE_ENTRY,
    optional("match", one_of({ "partner" }), "kind 2k − 1 matches only kind 2k"),
    optional(
      "under", list_of(whole(0.0, MOST_INT + 0.0)),
      "for each cell, the kind beneath its tile, or 0"
    ),
    optional(
      "frozen", list_of(whole(0.0, MOST_SIDE * MOST_SIDE + 0.0)),
      "the cells whose tile is frozen"
    ),
  }

  local VERSION_3_ENTRIES = { GRAVITY_MAP_ENTRY, SETTLE_ENTRY }

  local OTHER_ENTRIES = {
    optional("generator", text(), "the algorithm that made the board"),
    optional("seed", text(), "with options, makes the board again"),
    optional("stage", text(), "the campaign stage that the board belongs to"),
    optional("names", KIND_NAMES, "the names of kinds 1, 2…"),
    optional(
      "solution", STORED_MOVES,
      "pairs of indexes into cells, as they stand at each move"
    ),
    optional("rating", STORED_RATING, "what a model player makes of the board"),
    optional(
      "options", dictionary_of(text(), any_data()), "with seed, make the board again"
    ),
    DATA_ENTRY,
  }

  -- For each version from 1, what play needs of a board; and then all that it holds.
  local STORED_GRIDS = {
    record_of(GRID_ENTRIES),
    record_of(list_concat(GRID_ENTRIES, VERSION_2_ENTRIES)),
    record_of(
      list_concat(list_concat(GRID_ENTRIES, VERSION_2_ENTRIES), VERSION_3_ENTRIES)
    ),
  }

  local function with_other_entries(grid)
    return record_of(list_concat(grid.entries, OTHER_ENTRIES))
  end

  local STORED_BOARD_1 = with_other_entries(STORED_GRIDS[1])
  local STORED_BOARD = with_other_entries(STORED_GRIDS[3])
  local STORED_BOARDS = { STORED_BOARD_1, with_other_entries(STORED_GRIDS[2]), STORED_BOARD }

  kernel.BOARD_FORMAT = BOARD_FORMAT
  kernel.NEWEST_BOARD = NEWEST_BOARD
  kernel.TALLY = TALLY
  kernel.STORED_MOVES = STORED_MOVES
  kernel.KIND_NAMES = KIND_NAMES
  kernel.STORED_GRIDS = STORED_GRIDS
  kernel.STORED_BOARD = STORED_BOARD
  kernel.STORED_BOARDS = STORED_BOARDS
end

-- board/options/stored ----------------------------------------------------------------------------

-- Reads a board as it is stored, or made by hand, and turns a grid back into one.
do
  local BOARD_FORMAT, EMPTY, KIND_NAMES = kernel.BOARD_FORMAT, kernel.EMPTY, kernel.KIND_NAMES
  local MOST_SIDE, NEWEST_BOARD, Options = kernel.MOST_SIDE, kernel.NEWEST_BOARD, kernel.Options
  local Refusal, STORED_BOARDS = kernel.Refusal, kernel.STORED_BOARDS
  local STORED_GRIDS, STORED_MOVES, check = kernel.STORED_GRIDS, kernel.STORED_MOVES, kernel.check
  local count_tiles, has_plain_tiles = kernel.count_tiles, kernel.has_plain_tiles
  local invalid, is_drawn_or_shifting = kernel.invalid, kernel.is_drawn_or_shifting
  local name_cell, read_sliding, too_large = kernel.name_cell, kernel.read_sliding, kernel.too_large

  -- In a board that names an older version, a field with a name from a newer one is the game's own. But
  -- arrows or `shift` can only be rules, which a designer has added without minding the version.
  local function version_in(board)
    local version
    if is_object(board) then
      version = field_of(board, "version")
    else
      version = nil
    end
    local is_older = is_whole(version) and as_float(version) >= 1 and as_float(version) < NEWEST_BOARD
    return is_older and not is_drawn_or_shifting(board) and as_int(version) or NEWEST_BOARD
  end

  local function refuse_count(name, cells, rows, cols)
    local details = { name = name, cells = cells, rows = rows, cols = cols, needed = rows * cols }
    return invalid("wrong-cell-count", details, { { name } })
  end

  local function refuse_bare_cell(grid, name, cell)
    return invalid(
      "obstacle-without-tile", { name = name, cell = name_cell(grid, cell) },
      { { name } }
    )
  end

  local function grid_in(stored, fields)
    local rows = stored.rows
    local cols = stored.cols
    local cells = stored.cells
    local has_under = stored.under ~= nil
    local under = stored.under or {}
    if #cells ~= rows * cols then return refuse_count("cells", #cells, rows, cols) end
    if has_under and #under ~= #cells then
      return refuse_count("under", #under, rows, cols)
    end
    local sliding = read_sliding(fields, rows, cols)
    if getmetatable(sliding) == Refusal then return sliding end
    local gravities = sliding.gravities
    local gravity_map = sliding.gravityMap
    local is_shifting = sliding.isShifting
    local frozen = {}
    local border = fields:flag("border")
    local is_partnered = stored.match ~= nil
    local grid = {
      rows = rows,
      cols = cols,
      cells = cells,
      border = border,
      gravities = gravities,
      gravityMap = gravity_map,
      isShifting = is_shifting,
      frozen = frozen,
      under = under,
      isPartnered = is_partnered,
    }
    for cell = 0, #under - 1 do
      if under[cell + 1] ~= EMPTY and cells[cell + 1] <= EMPTY then
        return refuse_bare_cell(grid, "under", cell)
      end
    end
    if has_under and count_tiles(under) == 0 then list_shorten(under, 0) end
    if stored.frozen == nil then return grid end

    local is_frozen = flags(#cells, false)
    local cell_list = stored.frozen
    for i = 1, #cell_list do
      local cell = cell_list[i]
      if cell >= #cells or cells[cell + 1] <= EMPTY then
        return refuse_bare_cell(grid, "frozen", cell)
      end
      is_frozen[cell + 1] = true
    end
    local cell = 0
    while cell < #cells do
      if is_frozen[cell + 1] then frozen[#frozen + 1] = cell end
      cell = cell + 1
    end
    return grid
  end

  -- Checks only what play needs of a board.
  local function read_grid(board)
    local schema = STORED_GRIDS[version_in(board)]
    local checked = check(schema, board, "the-board", {})
    if getmetatable(checked) == Refusal then return checked end
    return grid_in(checked.value, Options.new(schema, checked.value))
  end

  -- The oldest whose readers, which pass over newer fields, would not misplay the board.
  local function version_needed(grid)
    if #grid.gravityMap > 0 or grid.isShifting then return 3 end
    return has_plain_tiles(grid) and #grid.gravities == 1 and 1 or 2
  end

  -- A board that holds only a grid. The absent fields are listed to fix the order of a file.
  local function board_of(grid)
    local gravities = grid.gravities
    local gravity_map = grid.gravityMap
    local frozen = grid.frozen
    local under = grid.under
    return {
      format = BOARD_FORMAT,
      version = version_needed(grid),
      rows = grid.rows,
      cols = grid.cols,
      gravity = gravities[1],
      gravitySequence = #gravities > 1 and list_copy(gravities) or nil,
      gravityMap = #gravity_map > 0 and list_copy(gravity_map) or nil,
      settle = grid.isShifting and "shift" or nil,
      border = grid.border,
      match = grid.isPartnered and "partner" or nil,
      cells = list_copy(grid.cells),
      under = #under > 0 and list_copy(under) or nil,
      frozen = #frozen > 0 and list_copy(frozen) or nil,
    }
  end

  -- A checked copy of a stored or hand-made board, with its header and rules filled in.
  local function read_board(given, within)
    -- Before the schema, which would go through every cell of a huge list first.
    local cells
    if is_object(given) then
      cells = field_of(given, "cells")
    else
      cells = nil
    end
    if is_list(cells) and #cells > MOST_SIDE * MOST_SIDE then
      local details = { side = MOST_SIDE, cells = #cells }
      return too_large("too-many-cells", details, { list_concat(within, { "cells" }) })
    end
    local schema = STORED_BOARDS[version_in(given)]
    local checked = check(schema, given, "the-board", within)
    if getmetatable(checked) == Refusal then return checked end
    local fields = Options.new(schema, checked.value)
    local grid = grid_in(checked.value, fields)
    if getmetatable(grid) == Refusal then return grid end
    local board = board_of(grid)
    if fields:has("generator") then board.generator = fields:text("generator") end
    if fields:has("seed") then board.seed = fields:text("seed") end
    if fields:has("stage") then board.stage = fields:text("stage") end
    if fields:has("names") then board.names = fields:value("names") end
    if fields:has("solution") then board.solution = fields:value("solution") end
    if fields:has("rating") then board.rating = fields:value("rating") end
    if fields:has("options") then board.options = fields:value("options") end
    if fields:has("data") then board.data = fields:value("data") end
    return board
  end

  local function grid_of(board)
    local rows = board.rows
    local cols = board.cols
    local cells = board.cells
    local border = board.border
    return {
      rows = rows,
      cols = cols,
      cells = cells,
      border = border,
      gravities = board.gravitySequence or { board.gravity },
      gravityMap = board.gravityMap or {},
      isShifting = board.settle ~= nil,
      frozen = board.frozen or {},
      under = board.under or {},
      isPartnered = board.match ~= nil,
    }
  end

  -- A copy of the solution of a board that has passed `read_grid`, if it is a list of moves.
  local function sound_solution(board)
    local solution = field_of(board, "solution")
    if solution == nil then return nil end
    local checked = check(STORED_MOVES, solution, "the-board", {})
    if getmetatable(checked) == Refusal then return nil end
    return checked.value
  end

  -- A copy of the names of a board that has passed `read_grid`, or none if they are not sound.
  local function sound_names(board)
    local names = field_of(board, "names")
    if names == nil then return {} end
    local checked = check(KIND_NAMES, names, "the-board", {})
    if getmetatable(checked) == Refusal then return {} end
    return checked.value
  end

  kernel.version_in = version_in
  kernel.read_grid = read_grid
  kernel.board_of = board_of
  kernel.read_board = read_board
  kernel.grid_of = grid_of
  kernel.sound_solution = sound_solution
  kernel.sound_names = sound_names
end

-- board/options/drawn-obstacles -------------------------------------------------------------------

-- `ice` and `stacks` as drawings, which fix their cells.
do
  local BLANK, EMPTY, Refusal = kernel.BLANK, kernel.EMPTY, kernel.Refusal
  local count_tiles, impossible, invalid = kernel.count_tiles, kernel.impossible, kernel.invalid
  local is_still, list_tile_cells = kernel.is_still, kernel.list_tile_cells
  local name_cell, neighbours_of, read_row = kernel.name_cell, kernel.neighbours_of, kernel.read_row
  local with_layers = kernel.with_layers

  local function marked_cells(shape, options, name)
    local rows = shape.rows
    local cols = shape.cols
    local marked = {}
    if not is_list(options:value(name)) then return marked end
    local drawing = options:value(name)
    local field = { name }
    if #drawing ~= rows then
      return invalid(
        "drawing-rows", { field = field, drawn = #drawing, rows = rows }, { { name } }
      )
    end
    for row = 0, rows - 1 do
      local marks = read_row(drawing[row + 1], row, name)
      if getmetatable(marks) == Refusal then return marks end
      if #marks ~= cols then
        local details = { field = field, row = row, drawn = #marks, cols = cols }
        return invalid("drawing-cols", details, { { name } })
      end
      for col = 0, cols - 1 do
        if marks[col + 1] == BLANK then marked[#marked + 1] = row * cols + col end
      end
    end
    for i = 1, #marked do
      local cell = marked[i]
      if shape.cells[cell + 1] ~= BLANK then
        return invalid(
          "mark-without-tile", { field = field, cell = name_cell(shape, cell) },
          { { name } }
        )
      end
    end
    return marked
  end

  local function refuse_ice(blank)
    if count_tiles(blank.cells) - #blank.frozen < 2 then
      return impossible("all-frozen", {}, { { "ice" } })
    end
    if not is_still(blank) then return nil end
    -- Where nothing slides, a thaw spreads only from tile to neighbouring tile.
    local is_frozen = flags(#blank.cells, false)
    local frozen = blank.frozen
    for i = 1, #frozen do
      local inner_cell = frozen[i]
      is_frozen[inner_cell + 1] = true
    end
    local thawing = {}
    local inner_cell_list = list_tile_cells(blank)
    for i = 1, #inner_cell_list do
      local inner_cell = inner_cell_list[i]
      if not is_frozen[inner_cell + 1] then thawing[#thawing + 1] = inner_cell end
    end
    while #thawing > 0 do
      local neighbour_list = neighbours_of(blank, take_last(thawing))
      for i = 1, #neighbour_list do
        local neighbour = neighbour_list[i]
        if is_frozen[neighbour + 1] then thawing[#thawing + 1] = neighbour end
        is_frozen[neighbour + 1] = false
      end
    end
    local cell = list_index_of(is_frozen, true)
    if cell < 0 then return nil end
    return impossible("never-thaws", { cell = name_cell(blank, cell) }, { { "ice" } })
  end

  -- The blank board with the ice and stacks that are drawn for it.
  local function with_drawn_obstacles(shape, options)
    local frozen = marked_cells(shape, options, "ice")
    if getmetatable(frozen) == Refusal then return frozen end
    local stacked = marked_cells(shape, options, "stacks")
    if getmetatable(stacked) == Refusal then return stacked end
    local under = ints(#stacked > 0 and #shape.cells or 0, EMPTY)
    for i = 1, #stacked do
      local cell = stacked[i]
      under[cell + 1] = BLANK
    end
    local blank = with_layers(shape, shape.cells, under, frozen)
    local refusal
    if #frozen > 0 then
      refusal = refuse_ice(blank)
    else
      refusal = nil
    end
    if refusal ~= nil then return refusal end
    return blank
  end

  -- How many of an obstacle to scatter: none, if it is drawn.
  local function count_to_scatter(options, name)
    return is_list(options:value(name)) and 0 or options:whole(name)
  end

  kernel.with_drawn_obstacles = with_drawn_obstacles
  kernel.count_to_scatter = count_to_scatter
end

-- board/options/blank -----------------------------------------------------------------------------

-- The board that a request's size, shape and rules describe, with a blank for every tile.
do
  local EMPTY, HOLE, Refusal, invalid = kernel.EMPTY, kernel.HOLE, kernel.Refusal, kernel.invalid
  local read_drawing, read_sliding = kernel.read_drawing, kernel.read_sliding
  local scale_shape, with_drawn_obstacles = kernel.scale_shape, kernel.with_drawn_obstacles

  -- A side that is not given is that of any drawing.
  local function side_of(options, side)
    local name_list = { "gravityMap", "ice", "stacks" }
    for i = 1, #name_list do
      local name = name_list[i]
      if not options:has(side) and is_list(options:value(name)) then
        local drawing = options:value(name)
        if side == "rows" then return #drawing end
        return is_text(drawing[1]) and #units_of(drawing[1]) or #drawing[1]
      end
    end
    return options:whole(side)
  end

  local function refuse_side(options, name, drawn)
    if not options:has(name) or options:whole(name) == drawn then return nil end
    local details = { field = { name }, given = options:whole(name), drawn = drawn }
    return invalid("side-beside-drawing", details, { { name }, { "shape" } })
  end

  local function blank_of(options)
    local shape = options:value("shape")
    local is_drawn = is_list(shape)
    local rows = is_drawn and #shape or side_of(options, "rows")
    local name = is_text(shape) and options:text("shape") or ""
    local cells = is_drawn and read_drawing(shape)
      or scale_shape(name, rows, side_of(options, "cols"))
    if getmetatable(cells) == Refusal then return cells end
    local cols = math_floor(#cells / rows)
    local refusal = refuse_side(options, "rows", rows) or refuse_side(options, "cols", cols)
    if refusal ~= nil then return refusal end
    local sliding = read_sliding(options, rows, cols)
    if getmetatable(sliding) == Refusal then return sliding end
    local gravities = sliding.gravities
    local gravity_map = sliding.gravityMap
    local is_shifting = sliding.isShifting
    if options:flag("keepShape") then
      for cell = 1, #cells do
        if cells[cell] == EMPTY then cells[cell] = HOLE end
      end
    end
    local partners = options:value("partners")
    local is_partnered = is_list(partners) or partners ~= nil and partners
    local border = options:flag("border")
    local bare = {
      rows = rows,
      cols = cols,
      cells = cells,
      border = border,
      gravities = gravities,
      gravityMap = gravity_map,
      isShifting = is_shifting,
      frozen = {},
      under = {},
      isPartnered = is_partnered,
    }
    return with_drawn_obstacles(bare, options)
  end

  kernel.blank_of = blank_of
end

-- board/options/counts ----------------------------------------------------------------------------

-- `counts`, which fixes how many tiles each kind has.
do
  local impossible, invalid = kernel.impossible, kernel.invalid

  -- Refuses counts that other options contradict, or that are not the board's tiles.
  local function refuse_counts(options, tiles)
    if not options:has("counts") then return nil end
    local rival_list = { "kinds", "kindPool", "fill" }
    for i = 1, #rival_list do
      local rival = rival_list[i]
      if options:has(rival) then
        return invalid("beside-counts", { field = { rival } }, { { "counts" }, { rival } })
      end
    end
    local counts = options:value("counts")
    local kinds = options:has("useKinds") and #options:value("useKinds") or #counts
    if kinds ~= #counts then
      return invalid(
        "counts-per-kind", { counts = #counts, kinds = kinds },
        { { "counts" }, { "useKinds" } }
      )
    end
    local sum = 0.0
    for at = 0, #counts - 1 do
      if counts[at + 1] % 2 == 1 then
        return invalid("odd-count", { at = at, count = counts[at + 1] }, { { "counts" } })
      end
      sum = sum + counts[at + 1]
    end
    return sum ~= tiles
      and impossible("counts-sum", { sum = sum, tiles = tiles }, { { "counts" } })
      or nil
  end

  -- The kind of every tile, with equal kinds next to each other.
  local function counted_tiles(options)
    local counts = options:value("counts")
    local named = options:has("useKinds") and options:value("useKinds") or {}
    local tiles = {}
    local at = 0
    while at < #counts do
      local kind = #named > 0 and named[at + 1] or at + 1
      local copy = 0
      while copy < counts[at + 1] do
        tiles[#tiles + 1] = kind
        copy = copy + 1
      end
      at = at + 1
    end
    return tiles
  end

  kernel.refuse_counts = refuse_counts
  kernel.counted_tiles = counted_tiles
end

-- board/options/kinds -----------------------------------------------------------------------------

-- Which kinds a request's board may have. Among partners, these count couples.
do
  local glimpse, impossible, invalid = kernel.glimpse, kernel.impossible, kernel.invalid
  local too_large = kernel.too_large

  -- A player could not tell which of two tiles with one name is the partner.
  local function refuse_shared_name(names)
    local couple_of = {}
    for at = 0, #names - 1 do
      local earlier = get_entry(couple_of, names[at + 1]) or math_floor(at / 2)
      if earlier ~= math_floor(at / 2) then
        local details = { name = glimpse(names[at + 1]), first = earlier, second = math_floor(at / 2) }
        return invalid("name-in-two-couples", details, { { "partners" } })
      end
      couple_of[names[at + 1]] = earlier
    end
    return nil
  end

  -- Takes the kinds from `use_kinds`, if it is given.
  local function name_kinds(plan, options)
    if not options:has("useKinds") then return nil end
    local named = list_copy(options:value("useKinds"))
    sort_ints(named)
    if options:has("kindPool") or options:has("kinds") and plan.count ~= #named then
      local rival = options:has("kindPool") and "kindPool" or "kinds"
      return invalid(
        "kinds-named-twice", { field = { rival } }, { { rival }, { "useKinds" } }
      )
    end
    for at = 1, #named - 1 do
      if named[at + 1] == named[at] then
        return invalid("kind-repeated", { kind = named[at + 1] }, { { "useKinds" } })
      end
    end
    plan.named = named
    plan.count = #named
    plan.pool = named[#named]
    return nil
  end

  local function refuse_count(plan, options, tiles)
    -- A kind may have a count of 0.
    if options:has("counts") or plan.count <= math_floor(tiles / 2) then return nil end
    local kinds = options:has("kinds") and options:number("kinds") or plan.count + 0.0
    local details = {
      kinds = kinds,
      needed = 2 * kinds,
      tiles = tiles,
      most = math_floor(tiles / 2),
    }
    if options:has("useKinds") then
      return impossible("too-many-named-kinds", details, { { "useKinds" } })
    end
    return impossible("too-many-kinds", details, { { "kinds" } })
  end

  local function refuse_pool(plan, options, is_partnered)
    local count = plan.count
    local pool = plan.pool
    local couples = #plan.names > 0 and math_floor(#plan.names / 2) or math_floor(MOST_INT / 2)
    if is_partnered and math_max(count, pool) > couples then
      local name = options:has("useKinds") and "useKinds" or "kindPool"
      if count > couples and not options:has("useKinds") then
        name = options:has("counts") and "counts" or "kinds"
      end
      local details = { field = { name }, wanted = math_max(count, pool), couples = couples }
      if #plan.names == 0 then return too_large("too-high-couple", details, { { name } }) end
      return impossible("too-few-couples", details, { { name }, { "partners" } })
    end
    if pool >= count then return nil end
    return impossible(
      "small-kind-pool", { kinds = count, kindPool = pool },
      { { "kindPool" }, { "kinds" } }
    )
  end

  local function plan_kinds(options, tiles, is_partnered)
    local plan = { count = math_floor((tiles + 3) / 4), pool = 0, named = {}, names = {} }
    local partners = options:value("partners")
    if is_list(partners) then
      local couple_list = partners
      for i = 1, #couple_list do
        local couple = couple_list[i]
        for j = 1, #couple do
          local name = couple[j]
          plan.names[#plan.names + 1] = name
        end
      end
      plan.pool = math_floor(#plan.names / 2)
      plan.count = math_min(plan.pool, math_floor(tiles / 2))
    end
    if options:has("kindPool") then plan.pool = options:whole("kindPool") end
    if options:has("kindPool") and #plan.names > 0 then
      plan.count = math_min(plan.count, plan.pool)
    end
    if options:has("kinds") then plan.count = options:whole("kinds") end
    if options:has("counts") then plan.count = #options:value("counts") end
    if plan.pool == 0 then plan.pool = plan.count end
    local refusal = refuse_shared_name(plan.names) or name_kinds(plan, options)
      or refuse_count(plan, options, tiles) or refuse_pool(plan, options, is_partnered)
    if refusal ~= nil then return refusal end
    return plan
  end

  kernel.plan_kinds = plan_kinds
end

-- board/options/plan ------------------------------------------------------------------------------

-- Checks a board's options against each other, and works out what they leave unsaid.
do
  local BOARD_OPTIONS, EMPTY = kernel.BOARD_OPTIONS, kernel.EMPTY
  local EXTRA_ENTRIES, GENERATOR, HOLE = kernel.EXTRA_ENTRIES, kernel.GENERATOR, kernel.HOLE
  local Refusal, blank_of, count_all_tiles = kernel.Refusal, kernel.blank_of, kernel.count_all_tiles
  local count_to_scatter, counts_given = kernel.count_to_scatter, kernel.counts_given
  local impossible, invalid, plan_kinds = kernel.impossible, kernel.invalid, kernel.plan_kinds
  local read_options, refuse_counts = kernel.read_options, kernel.refuse_counts
  local refuse_retired_pin, refuse_scatter = kernel.refuse_retired_pin, kernel.refuse_scatter

  -- What a board records as its `generator`. It also names the stream that deals it.
  local BOARD_GENERATOR = "board/" .. int_text(GENERATOR)

  -- A board records these, in this order, if they were given or have a default.
  local RECORDED = {
    "fill", "solvable", "gravity", "border", "shape", "keepShape", "kindPool",
    "difficulty", "winRate",
  }

  local function refuse_tiles(options, blank, scatter, tiles)
    local rows = blank.rows
    local cols = blank.cols
    local counts = counts_given(scatter)
    if #blank.under > 0 then counts[#counts + 1] = { "stacks" } end
    if #counts > 0 then
      return impossible(
        "odd-with-obstacles", { tiles = tiles, counts = list_copy(counts) }, counts
      )
    end
    local shape = options:value("shape")
    if shape == nil then
      return impossible(
        "odd-cells", { rows = rows, cols = cols, cells = tiles },
        { { "rows" }, { "cols" } }
      )
    end
    if is_text(shape) then
      return impossible(
        "shape-too-small", { rows = rows, cols = cols, shape = shape }, { { "shape" } }
      )
    end
    return impossible(
      tiles == 0 and "no-tiles" or "odd-tiles", { tiles = tiles }, { { "shape" } }
    )
  end

  local function refuse_tuning(options)
    local name_list = { "difficulty", "minWinRate", "winRate" }
    for i = 1, #name_list do
      local name = name_list[i]
      if name ~= "winRate" and options:has(name) and options:has("winRate") then
        return invalid("two-tunings", { field = { name } }, { { name }, { "winRate" } })
      end
      if options:has(name) and not options:flag("solvable") then
        return invalid("tuned-shuffle", { field = { name } }, { { name }, { "solvable" } })
      end
    end
    return nil
  end

  -- Makes every check that needs no generating.
  local function plan_board(given)
    local options = read_options(BOARD_OPTIONS, given, "board-options")
    if getmetatable(options) == Refusal then return options end
    local retired = refuse_retired_pin(options)
    if retired ~= nil then return retired end
    local blank = blank_of(options)
    if getmetatable(blank) == Refusal then return blank end
    local scatter = {
      walls = options:whole("walls"),
      gaps = options:whole("gaps"),
      gapCell = options:flag("keepShape") and HOLE or EMPTY,
      symmetry = options:value("symmetry"),
      stacks = count_to_scatter(options, "stacks"),
      ice = count_to_scatter(options, "ice"),
    }
    local misfit = refuse_scatter(blank, scatter)
    if misfit ~= nil then return misfit end
    local tiles = count_all_tiles(blank) - scatter.walls - scatter.gaps + scatter.stacks
    if tiles == 0 or tiles % 2 == 1 then
      return refuse_tiles(options, blank, scatter, tiles)
    end
    local miscount = refuse_counts(options, tiles)
    if miscount ~= nil then return miscount end
    local kinds = plan_kinds(options, tiles, blank.isPartnered)
    if getmetatable(kinds) == Refusal then return kinds end
    local clash = refuse_tuning(options)
    if clash ~= nil then return clash end
    return {
      options = options,
      blank = blank,
      scatter = scatter,
      tiles = tiles,
      kinds = kinds,
    }
  end

  -- The options as a board records them: without the seed, and with the main defaults filled in.
  local function record_options(plan)
    local options = plan.options
    local blank = plan.blank
    local recorded = { rows = blank.rows, cols = blank.cols }
    -- With its seed, a record must make the board again, so it leaves out what would be refused.
    local is_counted = options:has("counts")
    local is_mapped = options:has("gravityMap")
    if not is_counted then recorded["kinds"] = plan.kinds.count end
    for i = 1, #RECORDED do
      local name = RECORDED[i]
      local value = name == "gravity" and blank.gravities[1] or options:value(name)
      local is_replaced = name == "fill" and is_counted or name == "gravity" and is_mapped
      if value ~= nil and not is_replaced then recorded[name] = value end
    end
    recorded["generator"] = GENERATOR
    for i = 1, #EXTRA_ENTRIES do
      local entry = EXTRA_ENTRIES[i]
      if options:has(entry.name) then recorded[entry.name] = options:value(entry.name) end
    end
    return recorded
  end

  kernel.BOARD_GENERATOR = BOARD_GENERATOR
  kernel.plan_board = plan_board
  kernel.record_options = record_options
end

-- board/tune/match-list ---------------------------------------------------------------------------

do
  local EMPTY, NO_CELL, NO_PAIR = kernel.EMPTY, kernel.NO_CELL, kernel.NO_PAIR
  local PairScan = kernel.PairScan

  -- Every two tiles of one kind, from which to draw legal pairs with few link tests.
  local MatchList = {}
  MatchList.__index = MatchList

  function MatchList.new(position)
    local self = setmetatable({
      matches = {},
      position = nil,
      -- The matches from here on are known to have lost a tile.
      live = nil,
    }, MatchList)
    local scan = PairScan.new(position, "all")
    self.position = position
    local kind = 0
    while kind < #position.roster.count do
      scan:over_kind(kind)
      local pair = scan:next()
      while pair ~= NO_PAIR do
        self.matches[#self.matches + 1] = pair
        pair = scan:next()
      end
      kind = kind + 1
    end
    self.live = #self.matches
    return self
  end

  -- Call this when the tiles have been put back.
  function MatchList:restart()
    self.live = #self.matches
  end

  -- Shuffles the list only as far as its first legal pair, which is uniform among them all.
  function MatchList:draw_legal(random)
    local position = self.position
    if position.roster.size == 0 then return NO_PAIR end
    local source = random.source
    local matches = self.matches
    local cell_of_tile = position.cell_of_tile
    for last = self.live - 1, 0, -1 do
      local last_key = last + 1
      local at = math_floor(source:next() * last_key)
      local at_key = at + 1
      local pair = matches[at_key]
      local a = math_floor(pair / 32768)
      local b = pair % 32768
      matches[at_key] = matches[last_key]
      if cell_of_tile[a + 1] ~= NO_CELL and cell_of_tile[b + 1] ~= NO_CELL then
        matches[last_key] = pair
        -- `is_legal`, written out.
        position.link_tests = position.link_tests + 1
        -- `linked`, written out.
        local a2 = cell_of_tile[a + 1]
        local b2 = cell_of_tile[b + 1]
        local linked = false
        local links = position.links
        local right = links.right
        local left = links.left
        local a_key = a2 + 1
        local b_key = b2 + 1
        if (right[a_key] - left[b_key]) * (right[b_key] - left[a_key]) >= 0 then
          local first = math_max(left[a_key], left[b_key])
          if links:has_clear_column(a2, b2, first, math_min(right[a_key], right[b_key])) then
            linked = true
          end
        end
        if not linked then
          local bottom = links.bottom
          local top = links.top
          if (bottom[a_key] - top[b_key]) * (bottom[b_key] - top[a_key]) >= 0 then
            linked = links:has_clear_row(
              a2, b2, math_max(top[a_key], top[b_key]), math_min(bottom[a_key], bottom[b_key])
            )
          end
        end
        if linked then
          -- `may_pair`, written out.
          local whereabouts = position.whereabouts
          local values = whereabouts.values
          local a_key2 = a + 1
          local kind = values[a_key2]
          local counterpart_of
          if not position.opening.isPartnered then
            counterpart_of = kind
          elseif kind == MOST_INT then
            counterpart_of = EMPTY
          else
            counterpart_of = kind % 2 == 1 and kind + 1 or kind - 1
          end
          local holds = whereabouts.holds
          local b_key2 = b + 1
          linked = values[b_key2] == counterpart_of
            and (position.is_plain or holds[a_key2] == 0 and holds[b_key2] == 0)
        end
        if linked then return pair end
      else
        self.live = self.live - 1
        local live = self.live
        local live_key = live + 1
        matches[last_key] = matches[live_key]
        matches[live_key] = pair
      end
    end
    return NO_PAIR
  end

  kernel.MatchList = MatchList
end

-- board/tune/tally --------------------------------------------------------------------------------

do
  local count_legal_pairs = kernel.count_legal_pairs

  -- How many standard deviations a 95% interval reaches to each side.
  local Z = 1.96

  -- To four decimals, for a value from 0 to 2^31.
  local function rounded(value)
    -- The whole part is set aside, as ten thousand times it may not fit an `int`.
    local units = math_floor(value) + 0.0
    local scaled = units * 10000
    return (scaled + math_round(value * 10000 - scaled)) / 10000
  end

  -- What a model player's games on one board add up to.
  local Tally = {}
  Tally.__index = Tally

  function Tally.new()
    return setmetatable({
      games = 0,
      wins = 0,
      -- The moves that were watched, by the turns in their paths.
      moves_by_turns = floats(3, 0.0),
      -- The legal pairs, summed over the positions of those moves.
      choices_seen = 0.0,
      efforts = 0.0,
      squared_efforts = 0.0,
    }, Tally)
  end

  function Tally:count_move(turns, choices)
    self.moves_by_turns[turns + 1] = self.moves_by_turns[turns + 1] + 1
    self.choices_seen = self.choices_seen + choices
  end

  -- The mean looks that a move cost in one game.
  function Tally:count_effort(looks)
    self.efforts = self.efforts + looks
    self.squared_efforts = self.squared_efforts + looks * looks
  end

  function Tally:effort()
    return self.efforts / self.games
  end

  -- The standard deviation of the games' efforts, as a share of their mean.
  function Tally:effort_spread()
    local games = self.games
    local efforts = self.efforts
    local squares = games * self.squared_efforts / (efforts * efforts) - 1
    return games == 1 and 0.0 or math_sqrt(math_max(0.0, squares) * games / (games - 1))
  end

  function Tally:count_game(is_won)
    self.games = self.games + 1
    if is_won then self.wins = self.wins + 1 end
  end

  function Tally:win_rate()
    return self.wins / self.games
  end

  -- The mean number of legal pairs in the games that were watched.
  function Tally:choices()
    return self:per_move(self.choices_seen)
  end

  -- Sums up the games, of which at least one must have been watched, played from `opening`.
  function Tally:rating(opening)
    local games = self.games
    local moves_by_turns = self.moves_by_turns
    local wins = self.wins + 0.0
    -- Wilson's interval, which stays honest near 0 and 1, where many boards are.
    local centre = (wins + Z * Z / 2) / (games + Z * Z)
    local reach = Z * math_sqrt(wins * (games - wins) / games + Z * Z / 4) / (games + Z * Z)
    return {
      winRate = rounded(self:win_rate()),
      winRateLow = rounded(math_max(0.0, centre - reach)),
      winRateHigh = rounded(centre + reach),
      choices = rounded(self:choices()),
      openingMoves = count_legal_pairs(opening),
      links = {
        straight = rounded(self:per_move(moves_by_turns[1])),
        oneTurn = rounded(self:per_move(moves_by_turns[2])),
        twoTurns = rounded(self:per_move(moves_by_turns[3])),
      },
      games = games,
    }
  end

  function Tally:rating_with_effort(opening)
    local rating = self:rating(opening)
    rating.effort = rounded(self:effort())
    return rating
  end

  function Tally:per_move(sum)
    local moves_by_turns = self.moves_by_turns
    return sum / math_max(1.0, moves_by_turns[1] + moves_by_turns[2] + moves_by_turns[3])
  end

  kernel.rounded = rounded
  kernel.Tally = Tally
end

-- board/tune/careless-player ----------------------------------------------------------------------

do
  local MatchList, NO_PAIR, Tally = kernel.MatchList, kernel.NO_PAIR, kernel.Tally
  local count_legal_pairs, draw_legal_pair = kernel.count_legal_pairs, kernel.draw_legal_pair
  local first_of, second_of = kernel.first_of, kernel.second_of

  -- Past this many matches, a position's legal pairs are estimated from as many draws.
  local COUNTED_MATCHES = 1024
  -- With more matches a tile than this, listing them costs more than it saves.
  local LISTED_MATCHES_PER_TILE = 8

  -- Plays one board again and again, picking uniformly among the legal pairs. Its draws decide ratings
  -- and tuned levels, and so may not change.
  local CarelessPlayer = {}
  CarelessPlayer.__index = CarelessPlayer

  function CarelessPlayer.new(position, random)
    local self = setmetatable({
      tally = Tally.new(),
      position = nil,
      random = nil,
      match_list = nil,
    }, CarelessPlayer)
    local matches = position.roster.matches
    local size = position.roster.size
    self.position = position
    self.random = random
    self.match_list = matches <= LISTED_MATCHES_PER_TILE * size and MatchList.new(position) or nil
    return self
  end

  -- Plays one game, and puts the tiles back.
  function CarelessPlayer:play()
    local pair = self:draw()
    while pair ~= NO_PAIR do
      self.position:play(pair)
      pair = self:draw()
    end
    self:end_game()
  end

  -- As `play`, and gives the game's moves if it was won, or else none.
  function CarelessPlayer:play_for_solution()
    local position = self.position
    local moves = {}
    local pair = self:draw()
    while pair ~= NO_PAIR do
      moves[#moves + 1] = position:move_of(pair)
      position:play(pair)
      pair = self:draw()
    end
    if position.roster.size > 0 then list_shorten(moves, 0) end
    self:end_game()
    return moves
  end

  -- As `play`, and also counts the choices and turns, which costs several times more.
  function CarelessPlayer:watch()
    local position = self.position
    local pair = self:draw()
    while pair ~= NO_PAIR do
      self.tally:count_move(position:turns_of(pair), self:count_choices())
      position:play(pair)
      pair = self:draw()
    end
    self:end_game()
  end

  function CarelessPlayer:draw()
    local match_list = self.match_list
    local position = self.position
    local random = self.random
    return match_list == nil and draw_legal_pair(position, random)
      or match_list:draw_legal(random)
  end

  function CarelessPlayer:end_game()
    local match_list = self.match_list
    local position = self.position
    self.tally:count_game(position.roster.size == 0)
    position:restart()
    if match_list ~= nil then match_list:restart() end
  end

  function CarelessPlayer:count_choices()
    local position = self.position
    local random = self.random
    local roster = position.roster
    if roster.matches <= COUNTED_MATCHES then return count_legal_pairs(position) + 0.0 end
    local hits = 0.0
    for _ = 1, COUNTED_MATCHES do
      local match = roster:draw_match(random)
      if position:is_legal(first_of(match), second_of(match)) then hits = hits + 1 end
    end
    return hits * roster.matches / COUNTED_MATCHES
  end

  kernel.CarelessPlayer = CarelessPlayer
end

-- board/tune/knots --------------------------------------------------------------------------------

-- Traps. A knot is a square of A B over B A, of which no path joins either diagonal. Each kind's two
-- other tiles lie side by side elsewhere, as a lure: a player who takes both lures is lost.
do
  local EMPTY, first_of, passes_of = kernel.EMPTY, kernel.first_of, kernel.passes_of
  local rising_order, second_of = kernel.rising_order, kernel.second_of
  local swap_items = kernel.swap_items

  -- Whether the square is full, and each of its tiles rests only on others of it.
  local function is_steady(cells, passes, square)
    for i = 1, #square do
      local cell = square[i]
      if cells[cell + 1] <= EMPTY then return false end
      for j = 1, #passes do
        local pass = passes[j]
        if list_index_of(square, pass:foot_of(cell)) < 0 then return false end
      end
    end
    return true
  end

  local function list_steady_corners(blank)
    local cells = blank.cells
    local cols = blank.cols
    local gravities = blank.gravities
    local passes = {}
    for turn = 0, #gravities - 1 do
      local pass_list = passes_of(blank, turn)
      for i = 1, #pass_list do
        local pass = pass_list[i]
        passes[#passes + 1] = pass
      end
    end
    local corners = {}
    local corner = 0
    while corner + cols + 1 < #cells do
      if (corner + 1) % cols ~= 0
        and is_steady(
        cells, passes, { corner, corner + 1, corner + cols, corner + cols + 1 }
      )
      then
        corners[#corners + 1] = corner
      end
      corner = corner + 1
    end
    return corners
  end

  -- Ties knots into the layouts of one blank board.
  local Knots = {}
  Knots.__index = Knots

  function Knots.new(blank, layout, random)
    return setmetatable({
      is_tied = {},
      blank = blank,
      layout = layout,
      random = random,
      -- The top left cells of the squares that gravity leaves where they are.
      corners = list_steady_corners(blank),
    }, Knots)
  end

  -- Ties up to `count` knots. So that a dealer does not fall for the lures, each tile of a knot and
  -- the lure that it must go with get a kind of their own, which stands for the true one.
  --
  -- @param stands_for The true kind for each, to which the new ones are added.
  function Knots:tie(kind_of, stands_for, count)
    local cols = self.blank.cols
    local tile_at = self.layout.whereabouts.tile_at
    local kinds = self:list_kinds(kind_of, #stands_for)
    local lures = self.layout:dominoes(0)
    self.is_tied = flags(#kind_of, false)
    self.random:shuffle(self.corners)
    local squares = {}
    local corners = self.corners
    for i = 1, #corners do
      local corner = corners[i]
      if #squares == count or 2 * #squares + 1 >= #kinds then break end
      local square = {
        tile_at[corner + 1],
        tile_at[corner + cols + 2],
        tile_at[corner + 2],
        tile_at[corner + cols + 1],
      }
      if self:claim(square) then squares[#squares + 1] = square end
    end
    local diagonal = 0
    for i = 1, #lures do
      local lure = lures[i]
      if diagonal == 2 * #squares then break end
      if self:claim({ first_of(lure), second_of(lure) }) then
        local square = squares[math_floor(diagonal / 2) + 1]
        local end_ = 2 * (diagonal % 2)
        self:bind(
          kind_of, stands_for, kinds[diagonal + 1], square[end_ + 1], first_of(lure)
        )
        self:bind(
          kind_of, stands_for, kinds[diagonal + 1], square[end_ + 2], second_of(lure)
        )
        diagonal = diagonal + 1
      end
    end
  end

  -- The kinds with four tiles or more. Those with fewest leave fewest ways out, and come first.
  function Knots:list_kinds(kind_of, kinds)
    local counts = ints(kinds, 0)
    for i = 1, #kind_of do
      local kind = kind_of[i]
      counts[kind + 1] = counts[kind + 1] + 1
    end
    local keys = {}
    for i = 1, #counts do
      local count = counts[i]
      keys[#keys + 1] = count + self.random:fraction()
    end
    local fit = {}
    local kind_list = rising_order(keys)
    for i = 1, #kind_list do
      local kind = kind_list[i]
      if counts[kind + 1] >= 4 then fit[#fit + 1] = kind end
    end
    return fit
  end

  function Knots:claim(tiles)
    for i = 1, #tiles do
      local tile = tiles[i]
      if self.is_tied[tile + 1] then return false end
    end
    for i = 1, #tiles do
      local tile = tiles[i]
      self.is_tied[tile + 1] = true
    end
    return true
  end

  -- Brings two tiles of a kind to these places, and makes them a kind of their own.
  function Knots:bind(kind_of, stands_for, kind, one, other)
    local tile_list = { one, other }
    for i = 1, #tile_list do
      local tile = tile_list[i]
      swap_items(kind_of, tile, list_index_of(kind_of, kind))
      kind_of[tile + 1] = #stands_for
    end
    stands_for[#stands_for + 1] = stands_for[kind + 1]
  end

  kernel.Knots = Knots
end

-- board/tune/scale --------------------------------------------------------------------------------

-- The scale of difficulty. Efforts are compared as grades, which are whole 64ths of a doubling: so
-- equal steps are equal factors, and no engine's logarithm has a say in a level.
do
  local GRADES_PER_DOUBLING = 64

  -- From a quarter too little to a quarter too much is this many grades to either side of a centre.
  local QUARTER = 24
  -- A quarter less is more grades than a quarter more, so that centre is this far below.
  local LOPSIDEDNESS = 4

  -- The effort at difficulty 0, which every gravity can reach.
  local EASIEST_EFFORT = 3.6
  -- That of a board of dominoes, for a scale that would otherwise be narrow.
  local DOMINO_EFFORT = 2.1
  -- Below this, the top falls more slowly, since the last moves cost two looks whatever is dealt.
  local SMALL_TOP = 8.0

  -- The grade of a number from 2^-16 up.
  local function grade_of(value)
    local rest = value * 65536
    local grade = -16 * GRADES_PER_DOUBLING
    while rest >= 2 do
      rest = rest / 2
      grade = grade + GRADES_PER_DOUBLING
    end
    -- Squaring doubles a logarithm, which brings its next binary digit before the point.
    local digit = math_floor(GRADES_PER_DOUBLING / 2)
    while digit > 0 do
      rest = rest * rest
      if not (rest < 2) then
        rest = rest / 2
        grade = grade + digit
      end
      digit = math_floor(digit / 2)
    end
    return grade
  end

  -- The centre of the grades that are within a quarter of this one.
  local function centre_of(grade)
    return grade - LOPSIDEDNESS
  end

  -- The centre of the grades that this one is within a quarter of.
  local function truth_around(grade)
    return grade + LOPSIDEDNESS
  end

  -- The top of the scale is what every gravity can reach, fitted to measurements: it grows with the
  -- tiles to the power 1.6, until a move costs a look and a half for each, and falls as twins abound.
  local function scale_of(tiles, kinds)
    local by_size = math_floor(8 * grade_of(tiles + 0.0) / 5) - grade_of(13.4)
    local twins = grade_of((tiles / kinds - 1) / 3)
    local by_twins = twins > 0 and -math_floor(17 * twins / 10) or math_floor(-6 * twins / 10)
    local fitted = math_min(by_size + by_twins, grade_of(1.5 * tiles))
    local hardest = fitted + math_floor(math_max(0, grade_of(SMALL_TOP) - fitted) / 4)
    local lowest = math_min(grade_of(DOMINO_EFFORT), hardest - grade_of(1.5))
    local easiest = math_min(grade_of(EASIEST_EFFORT), math_max(lowest, hardest - grade_of(6.0)))
    return { easiest = easiest, hardest = hardest }
  end

  local function grade_at(scale, difficulty)
    local thousandths = math_floor(difficulty * 1000)
    return scale.easiest + math_floor((thousandths * (scale.hardest - scale.easiest) + 500) / 1000)
  end

  kernel.GRADES_PER_DOUBLING = GRADES_PER_DOUBLING
  kernel.QUARTER = QUARTER
  kernel.EASIEST_EFFORT = EASIEST_EFFORT
  kernel.grade_of = grade_of
  kernel.centre_of = centre_of
  kernel.truth_around = truth_around
  kernel.scale_of = scale_of
  kernel.grade_at = grade_at
end

-- board/tune/aim ----------------------------------------------------------------------------------

do
  local CLOSEST, FURTHEST, centre_of = kernel.CLOSEST, kernel.FURTHEST, kernel.centre_of
  local grade_at, packs_twice, scale_of = kernel.grade_at, kernel.packs_twice, kernel.scale_of

  -- Measured: the spacing that on average gives an effort so many hundredths up the scale.
  local MARKS = { -18, -8, 8, 25, 43, 58, 69, 79, 98, 108, 120 }
  local SPACINGS = { CLOSEST, -1000, -850, -700, -500, -300, -150, 0, 150, 400, FURTHEST }

  -- Measured: a spacing falls short on a small board, and overshoots where two packings part dominoes.
  local MOST_SMALL_PAIRS = 45
  local SMALL_SHORTFALL = 28
  local TWO_PACKINGS_EXCESS = 48

  -- The spacing of twins to deal at for a difficulty. It sets a board's effort to within a third or so,
  -- and each miss corrects it, which is how one difficulty comes to mean one effort under every rule.
  local Aim = {}
  Aim.__index = Aim

  function Aim.new(dealer, difficulty)
    local self = setmetatable({
      deals = 0,
      -- The grade of effort that is wanted.
      target = nil,
      scale = nil,
      -- The grade to deal for, which makes up for the misses so far.
      grade = nil,
    }, Aim)
    local pairs = dealer.stock.pairs
    local values = dealer.stock.values
    self.scale = scale_of(2 * #pairs, #values)
    self.target = centre_of(grade_at(self.scale, difficulty))
    self.grade = self.target
    if #pairs <= MOST_SMALL_PAIRS then
      self.grade = self.grade + SMALL_SHORTFALL
    elseif packs_twice(dealer.blank.gravities[1]) then
      self.grade = self.grade - math_floor(TWO_PACKINGS_EXCESS * (1 - difficulty))
    end
    return self
  end

  function Aim:spacing()
    local easiest = self.scale.easiest
    local hardest = self.scale.hardest
    local mark = math_floor(100 * (self.grade - easiest) / (hardest - easiest))
    if mark <= MARKS[1] then return CLOSEST end
    for at = 1, #MARKS - 1 do
      if mark <= MARKS[at + 1] then
        local rise = SPACINGS[at + 1] - SPACINGS[at]
        return SPACINGS[at] + math_floor(rise * (mark - MARKS[at]) / (MARKS[at + 1] - MARKS[at]))
      end
    end
    return FURTHEST
  end

  -- Each miss counts for less than the last, so that the aim settles on their mean.
  function Aim:correct(miss)
    self.deals = self.deals + 1
    self:ease(math_round(miss / math_min(self.deals + 0.0 + 0.5, 4.0)))
  end

  -- Aims so many grades lower, but no further than a quarter of the scale beyond either end.
  function Aim:ease(grades)
    local easiest = self.scale.easiest
    local hardest = self.scale.hardest
    local beyond = math_floor((hardest - easiest) / 4)
    self.grade = math_max(easiest - beyond, math_min(hardest + beyond, self.grade - grades))
  end

  kernel.MOST_SMALL_PAIRS = MOST_SMALL_PAIRS
  kernel.Aim = Aim
end

-- board/tune/scanning-player ----------------------------------------------------------------------

do
  local EMPTY, NO_TILE, Tally = kernel.EMPTY, kernel.NO_TILE, kernel.Tally
  local count_turns, first_of, second_of = kernel.count_turns, kernel.first_of, kernel.second_of

  -- The weight of two neighbours. Weights are whole, so that their sums are the same everywhere.
  local NEAREST_WEIGHT = 720720
  -- Past this many matches, a position is judged by a sample with so many legal pairs in it.
  local LISTED_MATCHES = 2048
  local SAMPLED_PAIRS = 48
  -- A match costs about this many times more to draw than to test in its turn.
  local DRAW_COST = 8
  -- To test a tile against so many twins costs less than to see whether it can move at all.
  local FEW_TWINS = 4
  -- With more tiles than this in play, one move changes a position little.
  local HUGE_TILES = 1500
  -- A sample of such a position is then worth keeping, if it took more draws than this.
  local DEAR_DRAWS = 2048
  -- The further moves that it serves.
  local REUSES = 8

  -- A model of a person, who spends time looking for a pair and sees near pairs first. A legal pair's
  -- weight is 1 over the rows and columns between its cells. The player picks one by weight, at a cost
  -- in looks of the tiles in view over the sum of the weights.
  local ScanningPlayer = {}
  ScanningPlayer.__index = ScanningPlayer

  function ScanningPlayer.new(position, random)
    local self = setmetatable({
      tally = Tally.new(),
      -- The legal pairs that were last found, and the sum of the weights as far as each.
      pairs = {},
      sums = {},
      found = 0,
      total = 0.0,
      -- How many legal pairs the position is thought to have, and their weight in neighbours.
      choices = 0.0,
      weight = 0.0,
      -- How many more moves those pairs may serve.
      reuses = 0,
      position = nil,
      random = nil,
      row_of = nil,
    }, ScanningPlayer)
    local cells = position.opening.cells
    local cols = position.opening.cols
    self.position = position
    self.random = random
    self.row_of = ints(#cells, 0)
    for cell = 0, #cells - 1 do
      self.row_of[cell + 1] = math_floor(cell / cols)
    end
    return self
  end

  function ScanningPlayer:watch()
    -- `count_tiles`, written out.
    local position = self.position
    local opening = position.opening
    local cells = opening.cells
    local tiles = 0
    for cell = 1, #cells do
      if cells[cell] > EMPTY then tiles = tiles + 1 end
    end
    local in_view = tiles
    local looks = 0.0
    local source = self.random.source
    local tally = self.tally
    local moves_by_turns = tally.moves_by_turns
    local stacks = position.obstacles.stacks
    local sums = self.sums
    local pairs = self.pairs
    local cell_of_tile = position.cell_of_tile
    local links = position.links
    self:look()
    while self.found > 0 do
      looks = looks + in_view / self.weight
      -- `pick`, written out.
      local drawn = source:next() * self.total
      local at = 0
      while sums[at + 1] <= drawn do
        at = at + 1
      end
      local pair = pairs[at + 1]
      -- `turns_of`, written out.
      local from = cell_of_tile[math_floor(pair / 32768) + 1]
      -- `count_move`, written out.
      local turns = count_turns(opening, links, from, cell_of_tile[pair % 32768 + 1])
      moves_by_turns[turns + 1] = moves_by_turns[turns + 1] + 1
      tally.choices_seen = tally.choices_seen + self.choices
      if (stacks == nil and NO_TILE or stacks.beneath[math_floor(pair / 32768) + 1]) == NO_TILE then
        in_view = in_view - 1
      end
      if (stacks == nil and NO_TILE or stacks.beneath[pair % 32768 + 1]) == NO_TILE then
        in_view = in_view - 1
      end
      position:play(pair)
      self:look()
    end
    -- `count_effort`, written out.
    local looks2 = looks / math_max(1, #position.move_starts)
    tally.efforts = tally.efforts + looks2
    tally.squared_efforts = tally.squared_efforts + looks2 * looks2
    -- `count_game`, written out.
    local is_won = position.roster.size == 0
    tally.games = tally.games + 1
    if is_won then tally.wins = tally.wins + 1 end
    position:restart()
  end

  function ScanningPlayer:look()
    if self.reuses > 0 and self:reuse_sample() then return end
    self.reuses = 0
    if self.position.roster.matches <= LISTED_MATCHES or not self:draw_sample() then
      self:list_all()
    end
  end

  -- Half the time of a tuned board is spent here, and a `PairScan` would add a fifth to it.
  function ScanningPlayer:list_all()
    -- `forget`, written out.
    self.found = 0
    self.total = 0.0
    local position = self.position
    local roster = position.roster
    local count = roster.count
    local links = position.links
    local right = links.right
    local whereabouts = position.whereabouts
    local values = whereabouts.values
    local opening = position.opening
    local is_partnered = opening.isPartnered
    local start = roster.start
    local by_kind = roster.by_kind
    local cell_of_tile = position.cell_of_tile
    local left = links.left
    local bottom = links.bottom
    local top = links.top
    local is_plain = position.is_plain
    local holds = whereabouts.holds
    local row_of = self.row_of
    local cols = opening.cols
    local pairs = self.pairs
    local sums = self.sums
    local kind = 0
    while kind < #count do
      local end_ = start[kind + 1] + count[kind + 1]
      for a = start[kind + 1], end_ - 2 do
        local a_key = a + 1
        local tile = by_kind[a_key]
        if end_ - a > FEW_TWINS and position:is_hemmed_in(tile) then
          -- Levels rest on the count of tests, so those that are spared count too.
          position.link_tests = position.link_tests + (end_ - a - 1)
        else
          local tile_key = tile + 1
          for b = a_key + 1, end_ do
            -- `is_legal`, written out.
            local b2 = by_kind[b]
            position.link_tests = position.link_tests + 1
            -- `linked`, written out.
            local a2 = cell_of_tile[tile_key]
            local b3 = cell_of_tile[b2 + 1]
            local linked = false
            local a_key2 = a2 + 1
            local b_key = b3 + 1
            if (right[a_key2] - left[b_key]) * (right[b_key] - left[a_key2]) >= 0 then
              local first = math_max(left[a_key2], left[b_key])
              if links:has_clear_column(a2, b3, first, math_min(right[a_key2], right[b_key])) then
                linked = true
              end
            end
            if not linked then
              if (bottom[a_key2] - top[b_key]) * (bottom[b_key] - top[a_key2]) >= 0 then
                linked = links:has_clear_row(
                  a2, b3, math_max(top[a_key2], top[b_key]),
                  math_min(bottom[a_key2], bottom[b_key])
                )
              end
            end
            if linked then
              -- `may_pair`, written out.
              local kind2 = values[tile_key]
              local counterpart_of
              if not is_partnered then
                counterpart_of = kind2
              elseif kind2 == MOST_INT then
                counterpart_of = EMPTY
              else
                counterpart_of = kind2 % 2 == 1 and kind2 + 1 or kind2 - 1
              end
              local b_key2 = b2 + 1
              linked = values[b_key2] == counterpart_of
                and (is_plain or holds[tile_key] == 0 and holds[b_key2] == 0)
            end
            if linked then
              -- `add`, written out.
              local pair = tile * 32768 + by_kind[b]
              local found = self.found
              local a3 = cell_of_tile[math_floor(pair / 32768) + 1]
              local b4 = cell_of_tile[pair % 32768 + 1]
              local down = row_of[b4 + 1] - row_of[a3 + 1]
              local across = b4 - a3 - down * cols
              self.total = self.total + math_floor(NEAREST_WEIGHT / (math_abs(down) + math_abs(across)))
              if found == #pairs then
                pairs[#pairs + 1] = 0
                sums[#sums + 1] = 0.0
              end
              local found_key = found + 1
              pairs[found_key] = pair
              sums[found_key] = self.total
              self.found = self.found + 1
            end
          end
        end
      end
      kind = kind + 1
    end
    -- `estimate`, written out.
    self.choices = (self.found + 0.0) * 1
    self.weight = self.total * 1 / NEAREST_WEIGHT
  end

  -- Whether it found enough pairs before a list of them all would have been cheaper.
  function ScanningPlayer:draw_sample()
    local position = self.position
    local random = self.random
    local matches = position.roster.matches
    self:forget()
    local draws = 1
    while draws * DRAW_COST <= matches do
      local match = position.roster:draw_match(random)
      if position:is_legal(first_of(match), second_of(match)) then self:add(match) end
      if self.found >= SAMPLED_PAIRS then
        self:estimate(matches / draws)
        if position.roster.size > HUGE_TILES and draws > DEAR_DRAWS then self.reuses = REUSES end
        return true
      end
      draws = draws + 1
    end
    return false
  end

  -- Keeps those of the sample that are still legal, and its estimate. Whether there are any.
  function ScanningPlayer:reuse_sample()
    local position = self.position
    local sample = list_slice(self.pairs, 0, self.found)
    self.reuses = self.reuses - 1
    self:forget()
    for i = 1, #sample do
      local pair = sample[i]
      local a = first_of(pair)
      local b = second_of(pair)
      if position:is_in_play(a) and position:is_in_play(b) and position:is_legal(a, b) then
        self:add(pair)
      end
    end
    return self.found > 0
  end

  -- @param stands_for How many legal pairs there are for each that was found.
  function ScanningPlayer:estimate(stands_for)
    self.choices = self.found * stands_for
    self.weight = self.total * stands_for / NEAREST_WEIGHT
  end

  function ScanningPlayer:forget()
    self.found = 0
    self.total = 0.0
  end

  function ScanningPlayer:add(pair)
    local position = self.position
    local row_of = self.row_of
    local found = self.found
    local a = position:cell_of(first_of(pair))
    local b = position:cell_of(second_of(pair))
    local down = row_of[b + 1] - row_of[a + 1]
    local across = b - a - down * position.opening.cols
    self.total = self.total + math_floor(NEAREST_WEIGHT / (math_abs(down) + math_abs(across)))
    if found == #self.pairs then
      self.pairs[#self.pairs + 1] = 0
      self.sums[#self.sums + 1] = 0.0
    end
    self.pairs[found + 1] = pair
    self.sums[found + 1] = self.total
    self.found = self.found + 1
  end

  function ScanningPlayer:pick()
    local sums = self.sums
    local drawn = self.random:fraction() * self.total
    local at = 0
    while sums[at + 1] <= drawn do
      at = at + 1
    end
    return self.pairs[at + 1]
  end

  kernel.ScanningPlayer = ScanningPlayer
end

-- board/tune/gauge --------------------------------------------------------------------------------

do
  local Position, QUARTER, ScanningPlayer = kernel.Position, kernel.QUARTER, kernel.ScanningPlayer
  local count_tiles, grade_of, packs_twice = kernel.count_tiles, kernel.grade_of, kernel.packs_twice
  local rounded, work_of_play = kernel.rounded, kernel.work_of_play

  -- The grades in a change by a small share, for each whole of it: 64 / ln 2.
  local GRADES_PER_SHARE = 92.3
  -- A few games may agree by luck, so they are taken to differ by this many grades at least.
  local LEAST_SPREAD = 16.0
  -- A careful measure: the fewest games, the standard error in grades, and the most that it may take.
  local CAREFUL_GAMES = 12
  local TUMBLING_GAMES = 40
  local FINE_ERROR = 5.0
  local MOST_GAMES = 240
  local MOST_WORK = 6000000.0

  local function tumbles(grid)
    local gravities = grid.gravities
    local cells = grid.cells
    local frozen = grid.frozen
    local under = grid.under
    if #gravities > 1 then return true end
    local has_obstacles = #frozen + #under > 0
    return packs_twice(gravities[1]) and (has_obstacles or count_tiles(cells) < #cells)
  end

  -- Measures one board's effort, in grades, with as many games as a question about it needs.
  local Gauge = {}
  Gauge.__index = Gauge

  function Gauge.new(dealt, random)
    return setmetatable({
      dealt = dealt,
      -- Whether tiles slide past each other, so that one game in many may cost ten times the rest.
      is_tumbling = tumbles(dealt.grid),
      player = ScanningPlayer.new(Position.new(dealt.grid), random),
    }, Gauge)
  end

  function Gauge:play()
    self.player:watch()
  end

  function Gauge:games()
    return self.player.tally.games
  end

  function Gauge:work()
    return work_of_play(self.player.position)
  end

  function Gauge:grade()
    return grade_of(self.player.tally:effort())
  end

  function Gauge:distance_to(grade)
    return math_abs(self:grade() - grade)
  end

  -- The standard error of `grade`.
  function Gauge:error()
    local spread = GRADES_PER_SHARE * self.player.tally:effort_spread()
    return math_max(spread, LEAST_SPREAD) / math_sqrt(self:games() + 0.0)
  end

  -- Plays until `grade` is fit to record.
  function Gauge:measure()
    while self:wants_more(FINE_ERROR) do
      self:play()
    end
  end

  -- Plays until it is plain whether the effort lies within a quarter of `centre`, and says if not.
  function Gauge:misses(centre)
    if self:games() == 0 then self:play() end
    while self:wants_more(math_abs(self:distance_to(centre) - QUARTER) / 3) do
      self:play()
    end
    return self:distance_to(centre) > QUARTER
  end

  -- As `misses`, with the benefit of the doubt: a seed's level changes only if it was wrong.
  function Gauge:surely_misses(centre)
    return self:misses(centre) and self:distance_to(centre) - self:error() > QUARTER
  end

  function Gauge:effort()
    return rounded(self.player.tally:effort())
  end

  function Gauge:rating()
    return self.player.tally:rating_with_effort(self.player.position)
  end

  function Gauge:wants_more(error)
    if self:games() >= MOST_GAMES or self:work() >= MOST_WORK then return false end
    return self:games() < (self.is_tumbling and TUMBLING_GAMES or CAREFUL_GAMES)
      or self:error() > error
  end

  kernel.Gauge = Gauge
end

-- board/tune/steering -----------------------------------------------------------------------------

do
  local Aim, Gauge, MOST_SMALL_PAIRS = kernel.Aim, kernel.Gauge, kernel.MOST_SMALL_PAIRS
  local QUARTER, is_still = kernel.QUARTER, kernel.is_still

  -- Measured: how many grades one game may mislead by. It is less on a small board where nothing slides.
  local NOISE = 50
  local LOW_NOISE = 38
  -- A board is dropped once its mean is further off than `SLACK + PATIENCE / sqrt(games)`.
  local SLACK = 4
  local PATIENCE = 24
  -- The most deals and games for one board, and the most work where those are dear.
  local MOST_TRIALS = 80
  local MOST_WORK = 6000000.0

  -- The quick search for a difficulty. A board that strays is dropped, most after one game.
  local Steering = {}
  Steering.__index = Steering

  function Steering.new(dealer, difficulty, random)
    local self = setmetatable({
      work = 0.0,
      -- Whether the last search ended on a board that seemed near enough, and not for want of time.
      has_arrived = false,
      aim = nil,
      random = nil,
      noise = nil,
    }, Steering)
    local is_small = #dealer.stock.pairs <= MOST_SMALL_PAIRS
    self.aim = Aim.new(dealer, difficulty)
    self.random = random
    self.noise = is_small and is_still(dealer.blank) and LOW_NOISE or NOISE
    return self
  end

  -- A board near the target, or else the nearest that was found.
  function Steering:next(dealer, last)
    local last_work = self.work + MOST_WORK
    local best = self:try_deal(dealer, last)
    local trials = 1 + best:games()
    while self:doubt(best) > QUARTER and trials < MOST_TRIALS and self.work < last_work do
      local trial = self:try_deal(dealer, last)
      trials = trials + (1 + trial:games())
      if self:doubt(trial) < self:doubt(best) then best = trial end
    end
    self.has_arrived = self:doubt(best) <= QUARTER
    return best
  end

  function Steering:try_deal(dealer, last)
    local aim = self.aim
    local dealt_before = dealer.work
    local trial = Gauge.new(dealer:deal_again(aim:spacing(), last), self.random)
    repeat
      trial:play()
    until not (self:doubt(trial) > QUARTER) or not self:is_near(trial)
      or not (trial:work() < MOST_WORK)
    self.work = self.work + (dealer.work - dealt_before + trial:work())
    aim:correct(trial:grade() - aim.target)
    return trial
  end

  function Steering:is_near(trial)
    return trial:distance_to(self.aim.target) <= SLACK + PATIENCE / math_sqrt(trial:games() + 0.0)
  end

  -- How far off the board may well be, given how few games measured it.
  function Steering:doubt(trial)
    return trial:distance_to(self.aim.target) + self.noise / math_sqrt(trial:games() + 0.0)
  end

  kernel.Steering = Steering
end

-- board/tune/candidates ---------------------------------------------------------------------------

-- What the searches for a win rate share: boards to try, a careless player for each, and a budget.
do
  local CLOSEST, CarelessPlayer, Knots = kernel.CLOSEST, kernel.CarelessPlayer, kernel.Knots
  local Position, work_of_play = kernel.Position, kernel.work_of_play

  local MOST_WORK = 60000000.0
  local MOST_KNOTS = 8
  -- The new games, and the most work, with which a refusal measures each end of its range.
  local RANGE_GAMES = 100
  local RANGE_WORK = MOST_WORK / 16

  -- Deals boards with more dominoes or more knots, and has a careless player try them.
  local Candidates = {}
  Candidates.__index = Candidates

  function Candidates.new(placer, placing, random)
    local self = setmetatable({
      -- The work at which a search ends.
      budget = MOST_WORK,
      -- The boards that seem the hardest and the easiest of those that missed.
      extremes = {},
      -- That of play, and of the dealers before this one.
      other_work = 0.0,
      dealer = nil,
      placer = nil,
      random = nil,
      knots = nil,
      latest = nil,
    }, Candidates)
    local dealer = placing.dealer
    local dealt = placing.dealt
    self.placer = placer
    self.random = random
    self.knots = Knots.new(dealer.blank, dealer.layout, random)
    self.dealer = dealer
    self.latest = dealt
    return self
  end

  -- A board with a player who has not yet tried it.
  function Candidates:of(dealt)
    self.latest = dealt
    return {
      dealt = dealt,
      player = CarelessPlayer.new(Position.new(dealt.grid), self.random),
    }
  end

  -- The last board, which at first is the one that proved the placing.
  function Candidates:last()
    return self:of(self.latest)
  end

  function Candidates:spaced(spacing)
    return self:of(self.dealer:deal_again(spacing, self.latest))
  end

  function Candidates:steered(steering)
    return self:of(steering:next(self.dealer, self.latest).dealt)
  end

  -- @param bias From -1 (all dominoes) through 0 (a fair shuffle) to 1 (knotted).
  function Candidates:biased(bias)
    local dealer = self.dealer
    local random = self.random
    local hundredths = math_floor(bias * 100)
    if hundredths <= 0 then
      return self:spaced(-math_floor(-CLOSEST * hundredths * hundredths / 10000))
    end
    local kind_of = dealer.layout:lay(0)
    local values = list_copy(dealer.stock.values)
    self.knots:tie(
      kind_of, values, math_floor((MOST_KNOTS * hundredths + random:below(100)) / 100)
    )
    return self:of(dealer:settle(kind_of, values, 1) or dealer:deal_again(0, self.latest))
  end

  -- Moves the walls, gaps and stacks of later boards, if the request leaves their places open.
  function Candidates:place_again()
    local placing = self.placer:another("any")
    if placing == nil then return end
    self.other_work = self.other_work + self.dealer.work
    self.dealer = placing.dealer
    self.latest = placing.dealt
  end

  function Candidates:play(player, is_watched)
    local before = work_of_play(player.position)
    if is_watched then
      player:watch()
    else
      player:play()
    end
    self:charge(work_of_play(player.position) - before)
  end

  function Candidates:charge(work)
    self.other_work = self.other_work + work
  end

  function Candidates:work()
    return self.placer.work + self.dealer.work + self.other_work
  end

  function Candidates:is_spent()
    return self:work() >= self.budget
  end

  function Candidates:note_miss(candidate)
    local extremes = self.extremes
    local rate = candidate.player.tally:win_rate()
    while #extremes < 2 do
      extremes[#extremes + 1] = candidate
    end
    if rate < extremes[1].player.tally:win_rate() then extremes[1] = candidate end
    if rate > extremes[2].player.tally:win_rate() then extremes[2] = candidate end
  end

  -- Of the hardest and the easiest miss, the one that came nearer to a win rate.
  function Candidates:nearest_to(rate)
    local extremes = self.extremes
    local middle = (extremes[1].player.tally:win_rate() + extremes[2].player.tally:win_rate()) / 2
    return extremes[(rate < middle and 0 or 1) + 1].dealt
  end

  -- The win rates that the misses span. The few games that made one stand out flatter it, so only new ones count.
  function Candidates:range()
    local one = self:fresh_rate(self.extremes[1].player)
    local other = self:fresh_rate(self.extremes[2].player)
    return { low = math_min(one, other), high = math_max(one, other) }
  end

  function Candidates:fresh_rate(player)
    local tally = player.tally
    local games = tally.games
    local wins = tally.wins
    local last_work = self:work() + RANGE_WORK
    repeat
      self:play(player, false)
    until tally.games >= games + RANGE_GAMES or not (self:work() < last_work)
    return (tally.wins - wins) / (tally.games - games)
  end

  kernel.Candidates = Candidates
end

-- board/tune/rate-climb ---------------------------------------------------------------------------

do
  local Gauge, Whereabouts, swap_items = kernel.Gauge, kernel.Whereabouts, kernel.swap_items
  local with_kinds, work_of_play = kernel.with_kinds, kernel.work_of_play
  local work_of_set_up = kernel.work_of_set_up

  local MOST_WORK = 100000000.0
  local MOST_STEPS = 8000
  -- A climb that is still this far from its goal ends after a quarter of that.
  local HOPELESS = 0.3
  -- One step in so many tries a new deal, and one measures the best board anew, in case it was lucky.
  local DEAL_EVERY = 4
  local DOUBT_EVERY = 25
  local GAMES = 60
  -- A board is dropped once even this many more wins, or fewer, would not make it the best.
  local GRACE = 1.5
  -- A board that falls short by no more than this is put to the proof.
  local NEAR = 0.04
  -- An effort may stray by so many grades, and each one more counts as this much of a win rate.
  local FREE_GRADES = 8
  local COST_PER_GRADE = 0.005
  local EFFORT_GAMES = 12

  -- Hill climbing, for a win rate that too few deals have. Two tiles change places, and the board is
  -- kept if it comes nearer. Most traps outlive a swap elsewhere, so they are set or taken out one by
  -- one. A careless game that is won is the new board's solution.
  local RateClimb = {}
  RateClimb.__index = RateClimb

  function RateClimb.new(candidates, search, effort, random)
    return setmetatable({
      candidates = candidates,
      search = search,
      goal = search:goal(),
      -- The grade of effort to keep, if there is one.
      effort = effort,
      random = random,
    }, RateClimb)
  end

  function RateClimb:from(start)
    local candidates = self.candidates
    local search = self.search
    local work_before = candidates:work()
    candidates.budget = work_before + MOST_WORK
    local best = start
    local shortfall = 0.0
    local least = 1.0
    local spent = 0.0
    local step = 0
    while spent < (least > HOPELESS and 0.25 or 1.0) do
      repeat -- Once, so that `break` goes on to the next round.
        spent = math_max(step / MOST_STEPS, (candidates:work() - work_before) / MOST_WORK)
        if step % DOUBT_EVERY == 0 then
          shortfall = self:shortfall_of(best, 1.0)
          least = math_min(least, shortfall)
        else
          local rival = step % DEAL_EVERY == 0 and search:deal() or candidates:of(self:swap_in(best))
          if not self:keeps_up(rival, shortfall) then break end
          -- The games that it was chosen by flatter it.
          local measured = self:shortfall_of(rival.dealt, shortfall)
          if measured > shortfall then break end
          best = rival.dealt
          shortfall = measured
        end
        if shortfall > NEAR then break end
        local proof = candidates:of(best)
        if search:proves(proof.player) and self:keeps_effort(best) then return proof end
      until true
      step = step + 1
    end
    return nil
  end

  function RateClimb:swap_in(dealt)
    local random = self.random
    local grid = dealt.grid
    local the_whereabouts = Whereabouts.new(grid)
    local values = the_whereabouts.values
    swap_items(values, random:below(#values), random:below(#values))
    self.candidates:charge(work_of_set_up(#grid.cells))
    return { grid = with_kinds(grid, values, grid.isPartnered), solution = {} }
  end

  -- Whether a board is winnable, and its win rate lacks no more than `shortfall`.
  function RateClimb:keeps_up(candidate, shortfall)
    local dealt = candidate.dealt
    local player = candidate.player
    local tally = player.tally
    repeat
      local before = work_of_play(player.position)
      if #dealt.solution == 0 then
        dealt.solution = player:play_for_solution()
      else
        player:play()
      end
      self.candidates:charge(work_of_play(player.position) - before)
      if self:gap(tally:win_rate(), GRACE / tally.games) > shortfall then return false end
    until tally.games >= GAMES or self.candidates:is_spent()
    return #dealt.solution > 0 and self:gap(tally:win_rate(), 0.0) <= shortfall
  end

  -- How far a board is from the goal, by new games. Past `most`, it may be further than is said.
  function RateClimb:shortfall_of(dealt, most)
    local candidates = self.candidates
    local effort = self.effort
    local candidate = candidates:of(dealt)
    self:keeps_up(candidate, most)
    local gap = self:gap(candidate.player.tally:win_rate(), 0.0)
    if effort == nil or gap > most then return gap end
    local gauge = Gauge.new(dealt, self.random)
    repeat
      gauge:play()
    until gauge:games() >= EFFORT_GAMES or not (gauge:work() < MOST_WORK / 100)
    candidates:charge(gauge:work())
    return gap + COST_PER_GRADE * math_max(0, gauge:distance_to(effort) - FREE_GRADES)
  end

  -- How far the goal is from a win rate that may be off by `margin`.
  function RateClimb:gap(rate, margin)
    return math_max(0.0, math_max(self.goal.low - rate, rate - self.goal.high) - margin)
  end

  function RateClimb:keeps_effort(dealt)
    local effort = self.effort
    if effort == nil then return true end
    local gauge = Gauge.new(dealt, self.random)
    local is_kept = not gauge:misses(effort)
    self.candidates:charge(gauge:work())
    return is_kept
  end

  kernel.RateClimb = RateClimb
end

-- board/tune/retuning -----------------------------------------------------------------------------

do
  local Aim, Gauge, QUARTER = kernel.Aim, kernel.Gauge, kernel.QUARTER

  -- A board is dropped once it seems no better than the best, and measured with care if it lasts.
  local FEWEST_GAMES = 2
  local TRIAL_GAMES = 12
  -- The grades by which a board must be nearer than the best to take its place.
  local GAIN = 6
  -- The search ends after this much work, or so many deals that bring it no nearer.
  local MOST_WORK = 12000000.0
  local MOST_IDLE_DEALS = 24
  -- While even the best board is further off than this, which is 1.8 times, both are multiplied.
  local FAR = 54
  local FAR_PATIENCE = 5

  -- The careful search for a difficulty, for when the quick one is shown to have missed. It measures
  -- each board well, and lays bricks where gravity would tear other dominoes apart.
  local Retuning = {}
  Retuning.__index = Retuning

  function Retuning.new(placer, placing, difficulty, random)
    local self = setmetatable({
      ways = {},
      work = 0.0,
      placer = nil,
      placing = nil,
      random = nil,
      target = nil,
    }, Retuning)
    local grains = { "any", "upright", "flat" }
    self.placer = placer
    self.placing = placing
    self.random = random
    for i = 1, #grains do
      local grain = grains[i]
      self.ways[#self.ways + 1] = { grain = grain, aim = Aim.new(placing.dealer, difficulty) }
    end
    self.target = self.ways[1].aim.target
    return self
  end

  -- A board that is nearer to the target than the one that missed it, measured with care.
  function Retuning:improve(missed)
    local ways = self.ways
    local target = self.target
    -- Bricks only make a board easier.
    if missed:grade() < target then list_shorten(ways, 1) end
    local nearest = missed:distance_to(target)
    for i = 1, #ways do
      local way = ways[i]
      if nearest > FAR and way.grain ~= "any" then way.aim:ease(nearest) end
    end
    local best
    local best_way = ways[1]
    local idle = 0
    -- The ways take turns, and every other deal is by the one that has done best.
    local deals = 0
    while self:goes_on(nearest, idle) do
      local is_repeat = deals % 2 == 1 and (best ~= nil or nearest <= FAR)
      local way = is_repeat and best_way or ways[math_floor(deals / 2) % #ways + 1]
      local trial = self:try_deal(way, nearest - GAIN)
      idle = idle + 1
      if trial ~= nil and trial:distance_to(target) <= nearest - GAIN then
        best = trial
        best_way = way
        nearest = trial:distance_to(target)
        idle = 0
      end
      deals = deals + 1
    end
    return best
  end

  function Retuning:goes_on(nearest, idle)
    local patience = nearest > FAR and FAR_PATIENCE or 1
    if idle >= patience * MOST_IDLE_DEALS or self.work >= patience * MOST_WORK then
      return false
    end
    return nearest > QUARTER - GAIN
  end

  -- A new board, if its first games put it within `reach` of the target.
  function Retuning:try_deal(way, reach)
    local placer = self.placer
    local random = self.random
    local target = self.target
    local placed_before = placer.work
    local placing = way.grain == "any" and self.placing or placer:another(way.grain)
    self.work = self.work + (placer.work - placed_before)
    if placing == nil then return nil end
    local dealer = placing.dealer
    local dealt_before = dealer.work
    local trial = Gauge.new(dealer:deal_again(way.aim:spacing(), placing.dealt), random)
    repeat
      trial:play()
    until not self:is_open(trial, reach)
    self.work = self.work + (dealer.work - dealt_before + trial:work())
    way.aim:correct(trial:grade() - target)
    if trial:distance_to(target) > reach then return nil end
    -- The games that it was chosen by flatter it.
    local careful = Gauge.new(trial.dealt, random)
    careful:measure()
    self.work = self.work + careful:work()
    return careful
  end

  function Retuning:is_open(trial, reach)
    if trial:games() == TRIAL_GAMES or trial:work() >= MOST_WORK / 4 then return false end
    return trial:games() < FEWEST_GAMES
      or trial:distance_to(self.target) - trial:error() <= reach
  end

  kernel.Retuning = Retuning
end

-- board/tune/win-floor ----------------------------------------------------------------------------

do
  local CLOSEST, gave_up, work_of_play = kernel.CLOSEST, kernel.gave_up, kernel.work_of_play

  -- The games that show a floor to be met, and how many of them are watched.
  local FLOOR_GAMES = 160
  local LATE_FLOOR_GAMES = 560
  local WATCH_EVERY = 20
  -- The losses beyond its share that a board is forgiven early on.
  local GRACE = 4
  local DEAR_WORK = 2000000.0
  local MOST_DEALS = 600
  -- With no difficulty to keep, each deal that misses the floor brings twins this much closer.
  local EASING = 20
  -- Walls and stacks set traps of their own. After so many misses, every other deal has new ones.
  local EARLY_DEALS = 10
  -- A board that is only just good enough fails its proof every other time, so a climb aims higher.
  local HEADROOM = 0.04

  -- The wins that stand so many standard errors above a floor.
  local function wins_needed(floor, games, errors)
    return math_ceil(floor * games) + math_ceil(errors * math_sqrt(floor * (1 - floor) * games))
  end

  -- `min_win_rate`: deals until a careless player is shown to clear a board often enough.
  local FloorSearch = {}
  FloorSearch.__index = FloorSearch

  function FloorSearch.new(candidates, floor, steering)
    return setmetatable({
      deals = 0,
      candidates = candidates,
      floor = floor,
      -- Keeps the boards at a difficulty, if one is asked for.
      steering = steering,
    }, FloorSearch)
  end

  function FloorSearch:run()
    local candidates = self.candidates
    local floor = self.floor
    local steering = self.steering
    repeat
      if self.deals >= EARLY_DEALS and self.deals % 2 == 0 then candidates:place_again() end
      local candidate = steering == nil and self:deal_easier() or candidates:steered(steering)
      if self:meets_floor(candidate.player, self.deals >= EARLY_DEALS) then return candidate end
      candidates:note_miss(candidate)
      self.deals = self.deals + 1
    until self.deals >= MOST_DEALS
      or not (candidates:work() + (steering == nil and 0.0 or steering.work) < candidates.budget)
    local the_rate_range = candidates:range()
    local low = the_rate_range.low
    local high = the_rate_range.high
    local details = { minWinRate = floor, deals = self.deals, low = low, high = high }
    if high >= floor and self.deals < MOST_DEALS then
      return gave_up("floor-not-shown", details, { { "minWinRate" } })
    end
    if steering == nil then return gave_up("floor-missed", details, { { "minWinRate" } }) end
    return gave_up(
      "floor-missed-at-difficulty", details, { { "minWinRate" }, { "difficulty" } }
    )
  end

  function FloorSearch:goal()
    local needed = wins_needed(self.floor, LATE_FLOOR_GAMES, 3) / LATE_FLOOR_GAMES
    return { low = math_min(1.0, needed + HEADROOM), high = 1.0 }
  end

  function FloorSearch:deal()
    local candidates = self.candidates
    local steering = self.steering
    candidates:place_again()
    return candidates:spaced(steering == nil and CLOSEST or steering.aim:spacing())
  end

  function FloorSearch:proves(player)
    return self:meets_floor(player, true)
  end

  function FloorSearch:deal_easier()
    if self.deals == 0 then return self.candidates:last() end
    return self.candidates:spaced(math_max(CLOSEST, -EASING * self.deals))
  end

  -- Many boards are tried, and some will be lucky. So a board must end two standard errors above the
  -- floor, or three in more games once many have failed, and is dropped as soon as it loses faster
  -- than one that would. Where games are dear, it may stop early at three.
  function FloorSearch:meets_floor(player, is_late)
    local candidates = self.candidates
    local floor = self.floor
    local tally = player.tally
    local games = is_late and LATE_FLOOR_GAMES or FLOOR_GAMES
    local most_losses = math_max(0, games - wins_needed(floor, games, is_late and 3 or 2))
    repeat
      candidates:play(player, tally.games % WATCH_EVERY == 0)
      local losses = tally.games - tally.wins
      if losses > math_min(most_losses, GRACE + math_floor(most_losses * tally.games / games)) then
        return false
      end
      local is_dear = work_of_play(player.position) >= DEAR_WORK
      if is_dear and floor < 1 and tally.wins >= wins_needed(floor, tally.games, 3) then
        return true
      end
    until tally.games >= games or candidates:is_spent()
    return tally.games == games
  end

  kernel.FloorSearch = FloorSearch
end

-- board/tune/win-rate -----------------------------------------------------------------------------

do
  local gave_up, is_still = kernel.gave_up, kernel.is_still

  local MOST_DEALS = 3000
  -- How far a board's true rate may be from the target, and how far its measured one.
  local TOLERANCE = 0.05
  local MEASURED_TOLERANCE = 0.025
  -- Games enough for a standard error of 0.015; or of 0.011 under gravity, where time allows.
  local STILL_GAMES_PER_VARIANCE = 4400.0
  local FALLING_GAMES_PER_VARIANCE = 8800.0
  local LEAST_VARIANCE = 0.02
  local FEWEST_GAMES = 120
  local WATCHED_GAMES = 8
  -- How fast the deals' bias follows their misses.
  local STEERING = 0.08
  -- A search that ends with fewer deals than this was cut short by the size of the board.
  local FEW_DEALS = 200

  -- `win_rate`: deals until a board's careless win rate is measured to be the target. One is dropped as
  -- soon as its wins stray two standard deviations, which for most is within a few games, and each
  -- miss steers the next deal easier or harder.
  local WinRateSearch = {}
  WinRateSearch.__index = WinRateSearch

  function WinRateSearch.new(candidates, target)
    local self = setmetatable({
      bias = 0.0,
      candidates = nil,
      target = nil,
      variance = nil,
      games = nil,
    }, WinRateSearch)
    local is_still_board = is_still(candidates.dealer.blank)
    local per_variance = is_still_board and STILL_GAMES_PER_VARIANCE or FALLING_GAMES_PER_VARIANCE
    self.candidates = candidates
    self.target = target
    self.variance = math_max(target * (1 - target), LEAST_VARIANCE)
    self.games = math_max(FEWEST_GAMES, math_ceil(per_variance * self.variance))
    return self
  end

  function WinRateSearch:run()
    local candidates = self.candidates
    local target = self.target
    local deals = 0
    repeat
      local candidate = self:deal()
      if self:proves(candidate.player) then return candidate end
      candidates:note_miss(candidate)
      local surplus = self:surplus_of(candidate.player)
      if surplus > 0 then self.bias = math_min(1.0, self.bias + STEERING) end
      if surplus < 0 then self.bias = math_max(-1.0, self.bias - STEERING) end
      deals = deals + 1
    until deals >= MOST_DEALS or candidates:is_spent()
    local the_rate_range = candidates:range()
    local low = the_rate_range.low
    local high = the_rate_range.high
    local reason = deals < FEW_DEALS and "win-rate-too-slow" or "win-rate-missed"
    return gave_up(
      reason, { winRate = target, deals = deals, low = low, high = high },
      { { "winRate" } }
    )
  end

  function WinRateSearch:goal()
    return { low = self.target, high = self.target }
  end

  function WinRateSearch:deal()
    return self.candidates:biased(self.bias)
  end

  function WinRateSearch:proves(player)
    local candidates = self.candidates
    local games = self.games
    local tally = player.tally
    repeat
      candidates:play(player, tally.games >= games - WATCHED_GAMES)
    until tally.games >= games or not self:is_in_reach(player) or candidates:is_spent()
    return tally.games == games
      and math_abs(self:surplus_of(player) / games) <= MEASURED_TOLERANCE
  end

  function WinRateSearch:surplus_of(player)
    return player.tally.wins - self.target * player.tally.games
  end

  function WinRateSearch:is_in_reach(player)
    local reach = math_max(1.0, 2 * math_sqrt(self.variance * player.tally.games))
    return math_abs(self:surplus_of(player)) <= reach
  end

  kernel.TOLERANCE = TOLERANCE
  kernel.WinRateSearch = WinRateSearch
end

-- board/tune/tuner --------------------------------------------------------------------------------

do
  local Candidates, EASIEST_EFFORT = kernel.Candidates, kernel.EASIEST_EFFORT
  local FloorSearch, Gauge, QUARTER = kernel.FloorSearch, kernel.Gauge, kernel.QUARTER
  local RateClimb, Refusal, Retuning = kernel.RateClimb, kernel.Refusal, kernel.Retuning
  local Steering, TOLERANCE, WinRateSearch = kernel.Steering, kernel.TOLERANCE, kernel.WinRateSearch
  local grade_of, impossible, is_still = kernel.grade_of, kernel.impossible, kernel.is_still
  local truth_around = kernel.truth_around

  -- The scanning player's games on a board that was chosen by its win rate.
  local EFFORT_GAMES = 8
  local EFFORT_WORK = 2000000.0
  -- A game that takes this much work has moves enough to be a fair measure by itself.
  local LONG_GAME = 500000.0

  -- Whether a measure of few games can stand unchecked.
  local function is_trusted(quick, is_doubtful)
    if quick.is_tumbling then return false end
    return not is_doubtful or quick:work() >= LONG_GAME * quick:games()
  end

  local function rated(dealt, rating)
    return { grid = dealt.grid, solution = dealt.solution, rating = rating }
  end

  -- The quick measure, unless the careful one shows it to be off by more than a quarter.
  local function truer_of(quick, careful)
    if not careful:misses(truth_around(quick:grade())) then return quick end
    careful:measure()
    return careful
  end

  -- A board with the careless player's rating, and the scanning player's effort.
  local function rated_by(found, gauge)
    local tally = found.player.tally
    local position = found.player.position
    local rating = tally:rating(position)
    rating.effort = gauge:effort()
    return rated(found.dealt, rating)
  end

  -- The three ways of asking for a difficulty. Each begins with a quick search, which serves most
  -- requests. Only where that gives up, or new games show that it missed, does a careful one follow.
  local Tuner = {}
  Tuner.__index = Tuner

  function Tuner.new(placer, placing, random)
    return setmetatable({
      placer = placer,
      placing = placing,
      random = random,
    }, Tuner)
  end

  -- A board within a quarter of the scale, or else the nearest that was found.
  function Tuner:with_difficulty(difficulty)
    local dealer = self.placing.dealer
    local dealt = self.placing.dealt
    local steering = Steering.new(dealer, difficulty, self.random)
    local quick = steering:next(dealer, dealt)
    if is_trusted(quick, not steering.has_arrived) then
      return rated(quick.dealt, quick:rating())
    end
    local check = Gauge.new(quick.dealt, self.random)
    local better = self:retune(check, steering, difficulty)
    if better ~= nil then return rated(better.dealt, better:rating()) end
    return rated(quick.dealt, truer_of(quick, check):rating())
  end

  function Tuner:with_win_rate(target)
    local blank = self.placing.dealer.blank
    local stock = self.placing.dealer.stock
    -- Without gravity a move breaks no link, and with two of a kind there is no wrong partner.
    if target < 1 - TOLERANCE and is_still(blank) and #stock.pairs == #stock.values then
      return impossible("no-traps", { winRate = target }, { { "winRate" }, { "kinds" } })
    end
    local candidates = Candidates.new(self.placer, self.placing, self.random)
    local search = WinRateSearch.new(candidates, target)
    local found = search:run()
    if getmetatable(found) ~= Refusal then return self:with_effort(found) end
    local climb = RateClimb.new(candidates, search, nil, self.random)
    return self:climbed_or(climb:from(candidates:nearest_to(target)), found)
  end

  function Tuner:with_floor(floor)
    local candidates = Candidates.new(self.placer, self.placing, self.random)
    local search = FloorSearch.new(candidates, floor, nil)
    local found = search:run()
    if getmetatable(found) ~= Refusal then return self:with_effort(found) end
    local climb = RateClimb.new(candidates, search, nil, self.random)
    return self:climbed_or(climb:from(candidates:nearest_to(1.0)), found)
  end

  function Tuner:with_difficulty_and_floor(difficulty, floor)
    local random = self.random
    local steering = Steering.new(self.placing.dealer, difficulty, random)
    local target = steering.aim.target
    local candidates = Candidates.new(self.placer, self.placing, random)
    local search = FloorSearch.new(candidates, floor, steering)
    local found = search:run()
    local check = Gauge.new(
      getmetatable(found) == Refusal and candidates:nearest_to(1.0) or found.dealt,
      random
    )
    local glance = self:glance_at(check.dealt)
    local is_doubtful = not steering.has_arrived or glance:distance_to(target) > QUARTER
    if getmetatable(found) ~= Refusal and is_trusted(glance, is_doubtful) then
      return rated_by(found, glance)
    end

    local better = self:retune(check, steering, difficulty)
    if getmetatable(found) == Refusal or better ~= nil then
      local start = better or check
      local effort = start:distance_to(target) > QUARTER and start:grade() or target
      local top = RateClimb.new(candidates, search, effort, random):from(start.dealt)
      if top ~= nil then return self:with_measured_effort(top) end
    end
    if getmetatable(found) == Refusal then return found end
    return rated_by(found, truer_of(glance, check))
  end

  -- A better board, if this one missed. To look for one is worth its time after bad luck, and where
  -- bricks may make a board easier.
  function Tuner:retune(check, steering, difficulty)
    local target = steering.aim.target
    if not check:surely_misses(target) then return nil end
    local easy = math_max(target, grade_of(EASIEST_EFFORT))
    if not steering.has_arrived and check:grade() <= easy then return nil end
    return Retuning.new(self.placer, self.placing, difficulty, self.random):improve(check)
  end

  function Tuner:glance_at(dealt)
    local gauge = Gauge.new(dealt, self.random)
    repeat
      gauge:play()
    until gauge:games() >= EFFORT_GAMES or not (gauge:work() < EFFORT_WORK)
    return gauge
  end

  function Tuner:with_effort(found)
    local glance = self:glance_at(found.dealt)
    if is_trusted(glance, false) then return rated_by(found, glance) end
    return rated_by(found, truer_of(glance, Gauge.new(found.dealt, self.random)))
  end

  function Tuner:climbed_or(top, refusal)
    if top == nil then return refusal end
    return self:with_measured_effort(top)
  end

  function Tuner:with_measured_effort(top)
    local gauge = Gauge.new(top.dealt, self.random)
    gauge:measure()
    return rated_by(top, gauge)
  end

  kernel.Tuner = Tuner
end

-- board/reshuffle ---------------------------------------------------------------------------------

do
  local BOARD_GENERATOR, Dealer, EMPTY = kernel.BOARD_GENERATOR, kernel.Dealer, kernel.EMPTY
  local NO_SCATTER, Placer, Refusal = kernel.NO_SCATTER, kernel.Placer, kernel.Refusal
  local Tuner, blame_arrangement = kernel.Tuner, kernel.blame_arrangement
  local family_of, impossible, stock_of = kernel.family_of, kernel.impossible, kernel.stock_of
  local unpaired_kind = kernel.unpaired_kind

  -- Ice can strand a tile in most games and not in all, so it is worth many walks.
  local MOST_DEALS = 12

  -- The family of each tile, in rising order.
  local function families_on(grid)
    local tiles = {}
    local kind_list = list_concat(grid.cells, grid.under)
    for i = 1, #kind_list do
      local kind = kind_list[i]
      if kind > EMPTY then tiles[#tiles + 1] = family_of(grid, kind) end
    end
    sort_ints(tiles)
    return tiles
  end

  -- Deals the tiles of a grid again, in the cells that they occupy.
  local function redeal(grid, difficulty, random)
    local dealer = Dealer.new(grid, stock_of(families_on(grid)), 0, random)
    local fair = dealer:deal_fairly()
    local deals = 1
    while fair == nil and deals < MOST_DEALS do
      fair = dealer:deal_anyhow()
      deals = deals + 1
    end
    local first = fair == nil and dealer:deal_by_search() or fair
    if getmetatable(first) == Refusal then return first end
    if difficulty == nil then return first end
    local placer = Placer.new(grid, NO_SCATTER, dealer.stock, random)
    return Tuner.new(placer, { dealer = dealer, dealt = first }, random):with_difficulty(
      difficulty
    )
  end

  -- A stored `board/1` records a difficulty too, but on another scale.
  local function recorded_difficulty(board)
    if board.generator ~= BOARD_GENERATOR or board.options == nil then return nil end
    local recorded = get_entry(board.options, "difficulty")
    local is_sound = is_number(recorded) and as_float(recorded) >= 0 and as_float(recorded) <= 1
    return is_sound and as_float(recorded) or nil
  end

  -- The one asked for, or else the one that the board was made at.
  local function difficulty_of(board, options)
    return options:has("difficulty") and options:number("difficulty")
      or recorded_difficulty(board)
  end

  -- Deals the tiles of a position that was reached from `board`. Ice and stacks stay in their cells.
  local function deal_again(position, board, options, random)
    local unpaired = unpaired_kind(position, board.names or {})
    if unpaired ~= nil then return impossible("odd-reshuffle", { cause = unpaired }, {}) end
    local grid = position:grid()
    if position.roster.size == 0 then return { grid = grid, solution = {} } end
    local dealt = redeal(grid, difficulty_of(board, options), random)
    if getmetatable(dealt) == Refusal then return blame_arrangement(dealt) end
    return dealt
  end

  -- Lets a board that comes from a generated one be reshuffled as that one would be.
  local function pass_on_difficulty(from, to)
    if from.generator ~= BOARD_GENERATOR then return end
    to.generator = from.generator
    local difficulty = recorded_difficulty(from)
    if difficulty ~= nil then to.options = { difficulty = difficulty } end
  end

  kernel.redeal = redeal
  kernel.deal_again = deal_again
  kernel.pass_on_difficulty = pass_on_difficulty
end

-- board/solver/solve ------------------------------------------------------------------------------

do
  local Cursor, DeadPositions, Inquiry = kernel.Cursor, kernel.DeadPositions, kernel.Inquiry
  local Position, Refusal, SOLVE_OPTIONS = kernel.Position, kernel.Refusal, kernel.SOLVE_OPTIONS
  local moves_of, read_grid, read_options = kernel.moves_of, kernel.read_grid, kernel.read_options
  local replay, search, simple_flaw = kernel.replay, kernel.search, kernel.simple_flaw
  local sound_names, sound_solution = kernel.sound_names, kernel.sound_solution

  -- Under gravity, the explorer takes turns with the search for one part in so many of the budget.
  local SHARED_PART = 8

  local function read_budget(table, given)
    local options = read_options(table, given, "solve-options")
    if getmetatable(options) == Refusal then return options end
    return options:number("budget")
  end

  local function explore_and_search(position, budget)
    local cursor = Cursor.new(position.opening)
    local inquiry = Inquiry.new(cursor, DeadPositions.new(cursor.position), {}, {})
    local shared = math_floor(budget / SHARED_PART)
    -- The search wins many boards at its first try, so a head start often spares setting the explorer up.
    local head_start = math_min(math_floor(position.roster.size / 2), shared)
    inquiry:search_for(head_start + 0.0)
    inquiry:advance(shared - head_start + 0.0)
    if inquiry.verdict == "undecided" then inquiry:search_for(budget - shared) end
    return {
      verdict = inquiry.verdict,
      pairs = inquiry.line,
      steps = math_min(inquiry:steps(), budget),
    }
  end

  local function decide(position, names, budget)
    local flaw = simple_flaw(position, names)
    if flaw ~= nil then return { verdict = "unsolvable", flaw = flaw, steps = 0.0 } end
    local the_outcome = position.moves_keep and search(position, budget)
      or explore_and_search(position, budget)
    local verdict = the_outcome.verdict
    local pairs = the_outcome.pairs
    local steps = the_outcome.steps
    if verdict ~= "solvable" then return { verdict = verdict, steps = steps } end
    return { verdict = verdict, solution = moves_of(position, pairs), steps = steps }
  end

  -- Decides whether a board can be won under its own rules. The verdict is never wrong: when the
  -- budget runs out, it is `undecided`. A solution that the board carries is tried first.
  local function solve(board, options)
    local grid = read_grid(board)
    if getmetatable(grid) == Refusal then return grid end
    local budget = read_budget(SOLVE_OPTIONS, options)
    if getmetatable(budget) == Refusal then return budget end
    local position = Position.new(grid)
    local stored = sound_solution(board)
    if stored ~= nil and #stored <= budget and replay(position, stored).fault == nil then
      return { verdict = "solvable", solution = stored, steps = #stored + 0.0 }
    end
    return decide(position, sound_names(board), budget)
  end

  kernel.read_budget = read_budget
  kernel.solve = solve
end

-- board/game/timeline -----------------------------------------------------------------------------

do
  local Advisor, Table, grid_of = kernel.Advisor, kernel.Table, kernel.grid_of
  local indexes, is_edit, is_move = kernel.indexes, kernel.is_edit, kernel.is_move

  -- A game's steps, the table that they lead to, and what is known of winning from there. It judges none.
  local Timeline = {}
  Timeline.__index = Timeline

  function Timeline.new(start)
    local self = setmetatable({
      -- Every step. Those past `taken()` have been undone.
      steps = {},
      checkpoints = {},
      table = nil,
      -- Legal pairs from where the table was laid: the last line that was known to win.
      plan = nil,
      -- Above every id that a tile has had, in steps that were undone and replaced too.
      next_id = nil,
      advisor = nil,
    }, Timeline)
    local table = Table.new(grid_of(start), indexes(2 * #start.cells))
    table:learn(start.solution or {})
    self.table = table
    self.plan = table.plan
    self.next_id = 2 * #start.cells
    self.advisor = Advisor.new(table.position.opening)
    return self
  end

  function Timeline:taken()
    return #self.checkpoints
  end

  -- Makes a step the next one, in place of whatever had been undone.
  function Timeline:append(step)
    list_shorten(self.steps, #self.checkpoints)
    self.steps[#self.steps + 1] = step
    if not is_edit(step) then return end
    local tile_list = step.added or {}
    for i = 1, #tile_list do
      local tile = tile_list[i]
      self.next_id = tile.id + 1
    end
  end

  function Timeline:advance()
    local table = self.table
    local plan = self.plan
    local step = self.steps[#self.checkpoints + 1]
    self.checkpoints[#self.checkpoints + 1] = { table = table, mark = table.position:mark(), plan = plan }
    if is_move(step) then
      table:play(table:pair_in(step))
      return
    end
    local next = table:after(step)
    -- What hints have found is worth carrying over, unless the new table's own plan wins.
    local is_worth_it = is_edit(step) and #next.solution == 0
    self.plan = is_worth_it and table:carry(plan, step, next) or next.plan
    self.table = next
    self.advisor = Advisor.new(next.position.opening)
  end

  function Timeline:retreat()
    local the_checkpoint = take_last(self.checkpoints)
    local table = the_checkpoint.table
    local mark = the_checkpoint.mark
    local plan = the_checkpoint.plan
    table:rewind(mark)
    -- The advisor's lines hold every step taken, and only a move is one that it may advise.
    local was_played = self.steps[#self.checkpoints + 1].action == "play"
    if not was_played then self.advisor = Advisor.new(table.position.opening) end
    self.table = table
    self.plan = plan
  end

  -- Thinks about the position as it stands, and keeps a line that wins.
  function Timeline:consult(budget)
    local advice = self.advisor:advise(self.table.line, self.plan, budget)
    if advice.verdict == "solvable" then self.plan = advice.line end
    return advice
  end

  function Timeline:consult_after(pair, budget)
    return self.advisor:advise(list_concat(self.table.line, { pair }), self.plan, budget)
  end

  kernel.Timeline = Timeline
end

-- board/game/save ---------------------------------------------------------------------------------

do
  local Refusal, STORED_MOVES, TALLY = kernel.Refusal, kernel.STORED_MOVES, kernel.TALLY
  local UNBOUNDED, anything, can_hold = kernel.UNBOUNDED, kernel.anything, kernel.can_hold
  local check, invalid, is_edit = kernel.check, kernel.invalid, kernel.is_edit
  local is_move, judge_match, judge_move = kernel.is_move, kernel.judge_match, kernel.judge_move
  local list_of, number_between = kernel.list_of, kernel.number_between
  local occupied_slots, one_of, optional = kernel.occupied_slots, kernel.one_of, kernel.optional
  local read_board, record_of, refuse_edit = kernel.read_board, kernel.record_of, kernel.refuse_edit
  local replay, required, say = kernel.replay, kernel.required, kernel.say
  local version_of, whole = kernel.version_of, kernel.whole

  local GAME_FORMAT = "pathloom-game"

  -- Far more tiles than a game can add, and far from where an `int` ends.
  local ID = whole(0.0, math_floor(MOST_INT / 2) + 0.0)

  local ADDED_TILE = record_of({
    required("id", ID, ""),
    required("kind", whole(1.0, MOST_INT + 0.0), ""),
    required("cell", TALLY, ""),
  })

  local STORED_STEP = record_of({
    required(
      "action", one_of({ "play", "remove", "reshuffle", "rescue", "spawn", "edit" }),
      ""
    ),
    required("cells", list_of(whole(0.0, MOST_INT + 0.0)), ""),
    optional("frozen", list_of(whole(0.0, MOST_INT + 0.0)), ""),
    optional("opened", list_of(TALLY), ""),
    optional("added", list_of(ADDED_TILE), ""),
    optional("solution", STORED_MOVES, ""),
  })

  local STORED_GAME = record_of({
    required("format", one_of({ GAME_FORMAT }), ""),
    required("version", version_of(GAME_FORMAT, 3), ""),
    required("board", anything(), ""),
    required("history", list_of(STORED_STEP), ""),
    required("undone", TALLY, ""),
    required("cells", list_of(number_between(-UNBOUNDED, UNBOUNDED)), ""),
    optional("nextId", ID, ""),
  })

  local function damaged_game(field, fault)
    return invalid("damaged-game", { field = list_copy(field), fault = fault }, { field })
  end

  -- The oldest whose readers can play the board and know every step.
  local function version_for(board, history)
    local version = board.version
    for i = 1, #history do
      local step = history[i]
      if is_edit(step) then return 3 end
      if step.action == "rescue" and version == 1 then version = 2 end
    end
    return version
  end

  -- A checked copy of a save. Whether its steps can be taken is for `retrace` to say.
  local function read_save(given)
    local checked = check(STORED_GAME, given, "the-saved-game", {})
    if getmetatable(checked) == Refusal then return checked end
    local fields = checked.value
    local history = field_of(fields, "history")
    local undone = as_float(field_of(fields, "undone"))
    if undone > #history then
      return damaged_game(
        { "undone" }, say("too-much-undone", { undone = undone, steps = #history })
      )
    end
    local board = read_board(field_of(fields, "board"), { "board" })
    if getmetatable(board) == Refusal then return board end
    local cells = {}
    local value_list = field_of(fields, "cells")
    for i = 1, #value_list do
      local value = value_list[i]
      if value ~= as_int(value) then
        return damaged_game({ "cells" }, say("other-outcome", {}))
      end
      cells[#cells + 1] = as_int(value)
    end
    local saved = {
      format = GAME_FORMAT,
      version = version_for(board, history),
      board = board,
      history = history,
      undone = math_floor(undone),
      cells = cells,
    }
    local next_id = field_of(fields, "nextId")
    if next_id ~= nil then saved.nextId = as_int(next_id) end
    return saved
  end

  -- The tiles that a move or a removal takes, if it can.
  local function judge_step(table, action, a, b)
    return action == "play" and judge_move(table.position, a, b)
      or judge_match(table.position, a, b)
  end

  local function move_fault(table, step)
    if #step.cells ~= 2 then return say("not-two-cells", {}) end
    local pair = judge_step(table, step.action, step.cells[1], step.cells[2])
    if getmetatable(pair) == Refusal then return pair.phrase end
    return nil
  end

  local function edit_fault(timeline, step)
    local least = timeline.next_id
    local tile_list = step.added or {}
    for i = 1, #tile_list do
      local tile = tile_list[i]
      if tile.id < least then return say("old-id", { id = tile.id }) end
      least = tile.id + 1
    end
    local grid = timeline.table.position:grid()
    local refusal = refuse_edit(grid, step)
    return refusal ~= nil and refusal.phrase or nil
  end

  local function are_same_cells(one, other)
    if #one ~= #other then return false end
    for at = 1, #one do
      if one[at] ~= other[at] then return false end
    end
    return true
  end

  local function rearrangement_fault(table, step)
    local grid = table.position:grid()
    local filled = list_copy(step.cells)
    sort_ints(filled)
    if step.action == "reshuffle" and not are_same_cells(filled, occupied_slots(grid)) then
      return say("other-cells", {})
    end
    if step.action == "rescue" then
      local is_whole = #filled == table.position.roster.size
      if not is_whole or not can_hold(grid, filled, step.frozen or {}) then
        return say("misplaced-tiles", {})
      end
    end
    return nil
  end

  local function step_fault(timeline, step)
    local table = timeline.table
    if is_move(step) then return move_fault(table, step) end
    local fault
    if is_edit(step) then
      fault = edit_fault(timeline, step)
    else
      fault = rearrangement_fault(table, step)
    end
    if fault ~= nil or step.solution == nil then return fault end
    return replay(table:after(step).position, step.solution).fault
  end

  -- Takes the steps of a save on a timeline that has had none, unless one cannot be taken.
  local function retrace(timeline, saved)
    local history = saved.history
    for i = 1, #history do
      local step = history[i]
      local cause = step_fault(timeline, step)
      if cause ~= nil then
        return damaged_game(
          { "history", int_text(timeline:taken()) },
          say("not-replayable", { cause = cause })
        )
      end
      timeline:append(step)
      timeline:advance()
    end
    for _ = saved.undone + 1, 2, -1 do
      timeline:retreat()
    end
    timeline.next_id = math_max(timeline.next_id, saved.nextId or 0)
    if are_same_cells(timeline.table.position:grid().cells, saved.cells) then return nil end
    return damaged_game({ "cells" }, say("other-outcome", {}))
  end

  kernel.GAME_FORMAT = GAME_FORMAT
  kernel.read_save = read_save
  kernel.judge_step = judge_step
  kernel.are_same_cells = are_same_cells
  kernel.retrace = retrace
end

-- board/game/rescue/mending -----------------------------------------------------------------------

do
  local NO_PAIR, Position, draw_legal_pair = kernel.NO_PAIR, kernel.Position, kernel.draw_legal_pair
  local first_of, moves_of, pair_of = kernel.first_of, kernel.moves_of, kernel.pair_of
  local play_safe_moves, second_of = kernel.play_safe_moves, kernel.second_of

  -- One game, in which two tiles are swapped wherever play sticks. Paths, gravity and obstacles never
  -- depend on kinds, so the swaps could all have been made before the first move, and then the game
  -- is a solution. Unlike a dealer's walk it swaps only when it must.
  local Mending = {}
  Mending.__index = Mending

  function Mending.new(grid, random)
    return setmetatable({
      swaps = 0,
      line = {},
      position = Position.new(grid),
      random = random,
    }, Mending)
  end

  -- Plays at random, and tells whether that cleared the board within so many swaps.
  --
  -- @param pains How many swaps to compare wherever play sticks, and how often to seek a longer way
  -- on from the best of them.
  function Mending:wander(most_swaps, pains)
    while true do
      self:play_far(pains)
      if self.position.roster.size == 0 then return true end
      if self.swaps >= most_swaps or not self:swap_well(pains) then return false end
    end
  end

  -- Plays pairs that would clear the board, if only their kinds matched.
  function Mending:follow(pairs)
    for i = 1, #pairs do
      local pair = pairs[i]
      self:force(pair)
    end
  end

  -- The board with every swap made, once it has been cleared.
  function Mending:outcome()
    local position = self.position
    position:rewind(0)
    return { grid = position:grid(), solution = moves_of(position, self.line) }
  end

  -- Makes the swap, of some that are tried, after which play goes furthest. False if there is none.
  function Mending:swap_well(rivals)
    local position = self.position
    local line = self.line
    local mark = #line
    local best_swap = NO_PAIR
    local best_link = NO_PAIR
    local furthest = 0
    for _ = 1, rivals + 1 do
      local link = self:some_link()
      if link == NO_PAIR then return false end
      local swap = pair_of(second_of(link), self:counterpart_of(first_of(link)))
      local reach = 1
      if rivals > 0 then
        position:swap_kinds(first_of(swap), second_of(swap))
        self:play_on()
        reach = #line
        self:back_to(mark)
        position:swap_kinds(first_of(swap), second_of(swap))
      end
      if reach > furthest then
        furthest = reach
        best_swap = swap
        best_link = link
      end
    end
    position:swap_kinds(first_of(best_swap), second_of(best_swap))
    self.swaps = self.swaps + 1
    self:force(best_link)
    return true
  end

  -- Plays until stuck, then again from random moves of the longest way so far, and takes that.
  function Mending:play_far(retries)
    local position = self.position
    local line = self.line
    local first = #line
    self:play_on()
    local left = retries
    while left > 0 and position.roster.size > 0 and #line > first do
      local cut = first + self.random:below(#line - first)
      local rest = list_slice(line, cut)
      self:back_to(cut)
      self:play_on()
      if #line < cut + #rest then
        self:back_to(cut)
        self:follow(rest)
      end
      left = left - 1
    end
  end

  function Mending:play_on()
    local position = self.position
    while true do
      if position.moves_keep then play_safe_moves(position, self.line) end
      local pair = draw_legal_pair(position, self.random)
      if pair == NO_PAIR then return end
      self:force(pair)
    end
  end

  function Mending:back_to(mark)
    self.position:rewind(mark)
    list_shorten(self.line, mark)
  end

  function Mending:force(pair)
    local position = self.position
    if not position:are_counterparts(first_of(pair), second_of(pair)) then
      position:swap_kinds(second_of(pair), self:counterpart_of(first_of(pair)))
    end
    position:play(pair)
    self.line[#self.line + 1] = pair
  end

  -- One that no obstacle holds, if there is one, so that the player sees the swap.
  function Mending:counterpart_of(tile)
    local position = self.position
    local by_kind = position.roster.by_kind
    local start = position.roster.start
    local count = position.roster.count
    local kind_of = position.roster.kind_of
    local kind = kind_of[tile + 1]
    local offset = self.random:below(count[kind + 1])
    local held = tile
    for at = 0, count[kind + 1] - 1 do
      local other = by_kind[start[kind + 1] + (offset + at) % count[kind + 1] + 1]
      if other ~= tile and position:are_counterparts(tile, other) then
        if position:is_free(other) then return other end
        held = other
      end
    end
    return held
  end

  -- Two free tiles that a path joins, or `NO_PAIR`.
  function Mending:some_link()
    local position = self.position
    local free = {}
    local tile_list = list_slice(position.roster.tiles, 0, position.roster.size)
    for i = 1, #tile_list do
      local tile = tile_list[i]
      if position:is_free(tile) then free[#free + 1] = tile end
    end
    self.random:shuffle(free)
    for a = 0, #free - 1 do
      for b = a + 2, #free do
        if position:linked(free[a + 1], free[b]) then return pair_of(free[a + 1], free[b]) end
      end
    end
    return NO_PAIR
  end

  kernel.Mending = Mending
end

-- board/game/rescue/ending ------------------------------------------------------------------------

-- Rescues that make the tiles follow a solution which was found for others.
do
  local EMPTY, Mending, Position = kernel.EMPTY, kernel.Mending, kernel.Position
  local Refusal, SOLVE_BUDGET, arrange = kernel.Refusal, kernel.SOLVE_BUDGET, kernel.arrange
  local count_all_tiles, grid_of = kernel.count_all_tiles, kernel.grid_of
  local kinds_by_slot, moves_of = kernel.kinds_by_slot, kernel.moves_of
  local occupied_slots, redeal, replay = kernel.occupied_slots, kernel.redeal, kernel.replay
  local search = kernel.search

  -- The board as it began with a solution, or else any winnable deal of its tiles.
  local function winnable_form(start, random)
    local grid = grid_of(start)
    local position = Position.new(grid)
    local solution = start.solution or {}
    if replay(position, solution).fault == nil then
      return { grid = grid, solution = solution }
    end
    local dealt = redeal(grid, nil, random)
    if getmetatable(dealt) == Refusal then
      local the_outcome = search(position, SOLVE_BUDGET + 0.0)
      local verdict = the_outcome.verdict
      local pairs = the_outcome.pairs
      if verdict ~= "solvable" then return nil end
      return { grid = grid, solution = moves_of(position, pairs) }
    end
    return dealt
  end

  -- Puts the tiles of `grid` in the slots of a model, and swaps them until its solution is theirs.
  local function copy_solution(grid, model, random)
    local before = kinds_by_slot(grid)
    local wanted = kinds_by_slot(model.grid)
    local homeless = {}
    local slot_list = occupied_slots(grid)
    for i = 1, #slot_list do
      local slot = slot_list[i]
      if wanted[slot + 1] <= EMPTY then homeless[#homeless + 1] = before[slot + 1] end
    end
    local kinds = ints(#before, EMPTY)
    local slot_list = occupied_slots(model.grid)
    for i = 1, #slot_list do
      local slot = slot_list[i]
      kinds[slot + 1] = before[slot + 1] > EMPTY and before[slot + 1] or take_last(homeless)
    end
    -- Ice never helps a solution, so none need be added.
    local frozen = {}
    local cell_list = grid.frozen
    for i = 1, #cell_list do
      local cell = cell_list[i]
      if list_index_of(model.grid.frozen, cell) >= 0 then frozen[#frozen + 1] = cell end
    end
    local mending = Mending.new(arrange(grid, kinds, frozen), random)
    mending:follow(replay(Position.new(model.grid), model.solution).pairs)
    return mending:outcome()
  end

  -- The last resort. A solution of the board as it began passes through a position with as many tiles
  -- as are left now, and so at the same place in a sequence of gravities. Its cells can be cleared.
  local function borrow_ending(grid, start, random)
    local whole = winnable_form(start, random)
    if whole == nil then return nil end
    local position = Position.new(whole.grid)
    local the_replay = replay(position, whole.solution)
    local pairs = the_replay.pairs
    local played = #pairs - math_floor(count_all_tiles(grid) / 2)
    if played < 0 then return nil end
    local pair_list = list_slice(pairs, 0, played)
    for i = 1, #pair_list do
      local pair = pair_list[i]
      position:play(pair)
    end
    local ending = {
      grid = position:grid(),
      solution = moves_of(position, list_slice(pairs, played)),
    }
    local copy = copy_solution(grid, ending, random)
    -- An edit may have opened a wall that tiles rested on, or put the sequence out of step.
    return replay(Position.new(copy.grid), copy.solution).fault == nil and copy or nil
  end

  kernel.copy_solution = copy_solution
  kernel.borrow_ending = borrow_ending
end

-- board/game/vacancies ----------------------------------------------------------------------------

do
  local EMPTY, NO_CELL, passes_of = kernel.EMPTY, kernel.NO_CELL, kernel.passes_of

  -- The empty cell nearest the foot, or `NO_CELL`.
  local function first_gap(cells, stretch)
    local foot = stretch.foot
    local rise = stretch.rise
    local size = stretch.size
    local height = 0
    while height < size and cells[foot + height * rise + 1] ~= EMPTY do
      height = height + 1
    end
    return height < size and foot + height * rise or NO_CELL
  end

  -- The cell just behind the last tile, or `NO_CELL`.
  local function behind_tiles(cells, stretch)
    local foot = stretch.foot
    local rise = stretch.rise
    local size = stretch.size
    local height = size
    while height > 0 and cells[foot + (height - 1) * rise + 1] == EMPTY do
      height = height - 1
    end
    return height < size and foot + height * rise or NO_CELL
  end

  -- Finds the empty cells in which a new tile would not hang in the air.
  local Vacancies = {}
  Vacancies.__index = Vacancies

  function Vacancies.new(grid)
    local self = setmetatable({
      -- The passes of every gravity in turn, which ends with that of the last move.
      passes = {},
      is_shifting = grid.isShifting,
    }, Vacancies)
    for turn = 0, #grid.gravities - 1 do
      local pass_list = passes_of(grid, turn)
      for i = 1, #pass_list do
        local pass = pass_list[i]
        self.passes[#self.passes + 1] = pass
      end
    end
    return self
  end

  -- Whether a tile could come to a `snug` cell and go again, and no other tile would slide.
  function Vacancies:is_calm(cells)
    if self.is_shifting then return true end
    local passes = self.passes
    for i = 1, #passes do
      local pass = passes[i]
      local stretches = pass.stretches
      for j = 1, #stretches do
        local stretch = stretches[j]
        if first_gap(cells, stretch) ~= behind_tiles(cells, stretch) then return false end
      end
    end
    return true
  end

  -- The cells in which a tile is at rest under every gravity of the board. There may be none.
  function Vacancies:snug(cells)
    return self:resting_from(cells, 0)
  end

  -- The cells in which a tile is at rest after the last move: at least one, if any is empty.
  function Vacancies:any(cells)
    local length = #self.passes
    -- Where tiles shift, they stay wherever they are put.
    return self:resting_from(cells, self.is_shifting and length or math_max(0, length - 1))
  end

  function Vacancies:resting_from(cells, first)
    local passes = self.passes
    local rests = ints(#cells, 0)
    for at = first + 1, #passes do
      local stretches = passes[at].stretches
      for i = 1, #stretches do
        local stretch = stretches[i]
        local cell = self.is_shifting and behind_tiles(cells, stretch) or first_gap(cells, stretch)
        if cell ~= NO_CELL then rests[cell + 1] = rests[cell + 1] + 1 end
      end
    end
    local found = {}
    for cell = 0, #cells - 1 do
      if cells[cell + 1] == EMPTY and rests[cell + 1] == #passes - first then
        found[#found + 1] = cell
      end
    end
    return found
  end

  kernel.Vacancies = Vacancies
end

-- board/game/rescue/stranded ----------------------------------------------------------------------

-- For tiles that no swap can help: walls or ice leave them with no other to go with.
do
  local EMPTY, Mending, Vacancies = kernel.EMPTY, kernel.Mending, kernel.Vacancies
  local arrange, kinds_by_slot = kernel.arrange, kernel.kinds_by_slot
  local occupied_slots, work_on = kernel.occupied_slots, kernel.work_on

  local MOST_GAMES = 200
  local MOST_WORK = 4000000

  -- The slots in which the tiles still in play began.
  local function list_leftovers(position, only_frozen)
    local slots = occupied_slots(position.opening)
    local left = {}
    local tile = 0
    while tile < #slots do
      if position:is_in_play(tile) and (not only_frozen or position:is_frozen(tile)) then
        left[#left + 1] = slots[tile + 1]
      end
      tile = tile + 1
    end
    return left
  end

  local function without(cells, cell)
    local others = {}
    for i = 1, #cells do
      local other = cells[i]
      if other ~= cell then others[#others + 1] = other end
    end
    return others
  end

  -- Moves a tile to an empty cell. The top of a stack stays, and the tile beneath it goes instead.
  local function relocate(grid, slot, random)
    local size = #grid.cells
    local kinds = kinds_by_slot(grid)
    local cell = slot % size
    local from = kinds[cell + size + 1] > EMPTY and cell + size or cell
    local vacancies = Vacancies.new(grid):any(grid.cells)
    if #vacancies == 0 then return grid end
    local to = vacancies[random:below(#vacancies) + 1]
    kinds[to + 1] = kinds[from + 1]
    kinds[from + 1] = EMPTY
    return arrange(grid, kinds, without(grid.frozen, from))
  end

  -- Thaws the tiles that a game is left with, or moves one or two to empty cells, and plays again. A
  -- thaw is always kept, and a move if fewer tiles are then left.
  local function free_stranded(grid, random)
    local kept = grid
    local stranded = {}
    local tried = grid
    local work = 0.0
    local games = 0
    while games < MOST_GAMES and work < MOST_WORK do
      repeat -- Once, so that `break` goes on to the next round.
        local mending = Mending.new(tried, random)
        if mending:wander(MOST_INT, 0) then return mending:outcome() end
        local position = mending.position
        work = work + work_on(position)
        if #stranded == 0 or position.roster.size < #stranded then
          kept = tried
          local frozen = list_leftovers(position, true)
          stranded = list_leftovers(position, false)
          if #frozen > 0 then
            local cell = frozen[random:below(#frozen) + 1]
            tried = arrange(kept, kinds_by_slot(kept), without(kept.frozen, cell))
            list_shorten(stranded, 0)
            break
          end
        end
        random:shuffle(stranded)
        tried = relocate(kept, stranded[1], random)
        if games % 4 == 3 then tried = relocate(tried, stranded[2], random) end
      until true
      games = games + 1
    end
    return nil
  end

  kernel.free_stranded = free_stranded
end

-- board/game/rescue/rescue ------------------------------------------------------------------------

-- Makes a lost position winnable, by the gentlest of four means that works.
do
  local Mending, Position, Refusal = kernel.Mending, kernel.Position, kernel.Refusal
  local are_same_cells, blame_arrangement = kernel.are_same_cells, kernel.blame_arrangement
  local borrow_ending, copy_solution = kernel.borrow_ending, kernel.copy_solution
  local count_moved, deal_again = kernel.count_moved, kernel.deal_again
  local destinations_in, free_stranded = kernel.destinations_in, kernel.free_stranded
  local impossible, occupied_slots, redeal = kernel.impossible, kernel.occupied_slots, kernel.redeal
  local unpaired_kind, work_on = kernel.unpaired_kind, kernel.work_on

  local MOST_GAMES = 64
  -- The first games are careless, which is enough for most positions. The others take pains.
  local CARELESS_GAMES = 4
  local PAINS = 16
  -- No game is begun once they have cost this many link tests, or a quarter of it if two swaps do.
  local MOST_WORK = 4000000

  -- The best of some games that swap tiles as they need.
  local function swap_fewest(grid, random)
    local best
    local fewest = MOST_INT
    local work = 0.0
    local games = 0
    while games < MOST_GAMES and fewest > 2 do
      if work >= (fewest > 4 and MOST_WORK or math_floor(MOST_WORK / 4)) then break end
      local mending = Mending.new(grid, random)
      local is_cleared = mending:wander(
        math_floor((fewest - 1) / 2), games < CARELESS_GAMES and 0 or PAINS
      )
      work = work + work_on(mending.position)
      if is_cleared then
        best = mending:outcome()
        fewest = count_moved(grid, best.grid)
      end
      games = games + 1
    end
    return best
  end

  -- A step that keeps the occupied cells and the ice is a reshuffle, which every version of a save has.
  local function step_to(grid, rescued)
    local solution = rescued.solution
    local frozen = rescued.grid.frozen
    local cells = destinations_in(grid, rescued.grid, true)
    local filled = list_copy(cells)
    sort_ints(filled)
    if are_same_cells(filled, occupied_slots(grid)) and are_same_cells(frozen, grid.frozen) then
      return { action = "reshuffle", cells = cells, solution = solution }
    end
    if #frozen == 0 then return { action = "rescue", cells = cells, solution = solution } end
    return {
      action = "rescue",
      cells = cells,
      frozen = list_copy(frozen),
      solution = solution,
    }
  end

  -- For when no way was found to clear the cells that are occupied.
  local function move_stranded(grid, start, random)
    return free_stranded(grid, random) or borrow_ending(grid, start, random)
  end

  -- The step that rescues a position, which was reached by play from `start`.
  local function rescue_step(position, start, random)
    local unpaired = unpaired_kind(position, start.names or {})
    if unpaired ~= nil then return impossible("odd-reshuffle", { cause = unpaired }, {}) end
    local grid = position:grid()
    local swapped = swap_fewest(grid, random)
    if swapped ~= nil then return step_to(grid, swapped) end
    local dealt = redeal(grid, nil, random)
    if getmetatable(dealt) == Refusal then
      local moved = move_stranded(grid, start, random)
      if moved == nil then return blame_arrangement(dealt) end
      return step_to(grid, moved)
    end
    return step_to(grid, copy_solution(grid, dealt, random))
  end

  -- The step that deals the tiles again. Where their cells cannot be cleared, it first moves those that are stranded.
  local function reshuffle_step(position, start, options, random)
    local grid = position:grid()
    local dealt = deal_again(position, start, options, random)
    if getmetatable(dealt) ~= Refusal then
      return {
        action = "reshuffle",
        cells = destinations_in(grid, dealt.grid, false),
        solution = dealt.solution,
      }
    end
    if unpaired_kind(position, {}) ~= nil then return dealt end
    local moved = move_stranded(grid, start, random)
    if moved == nil then return dealt end
    local again = deal_again(Position.new(moved.grid), start, options, random)
    if getmetatable(again) == Refusal then return step_to(grid, moved) end
    return step_to(grid, again)
  end

  -- Whether the step would leave the board as it is, which then was not lost after all.
  local function is_idle(step, grid)
    return step.action == "reshuffle" and are_same_cells(step.cells, occupied_slots(grid))
  end

  kernel.rescue_step = rescue_step
  kernel.reshuffle_step = reshuffle_step
  kernel.is_idle = is_idle
end

-- board/game/sowing -------------------------------------------------------------------------------

do
  local BLANK, EMPTY, Links, NO_CELL = kernel.BLANK, kernel.EMPTY, kernel.Links, kernel.NO_CELL
  local distance_between = kernel.distance_between

  -- How many cells are tried for a pair's first tile, to find one that a path leads from.
  local MOST_STARTS = 12

  local APART = 2
  local ANY_DISTANCE = 1

  -- One choice of cells for new pairs. A pair that is laid in snug cells which a path joins is a move
  -- played backwards: to take it again gives back the position as it was, with at most less ice.
  local Sowing = {}
  Sowing.__index = Sowing

  function Sowing.new(grid, vacancies, random)
    return setmetatable({
      -- The two cells of each pair in turn.
      sown = {},
      -- How many pairs are such moves, and how many lie side by side.
      linked_pairs = 0,
      close_pairs = 0,
      grid = grid,
      vacancies = vacancies,
      random = random,
      cells = list_copy(grid.cells),
      links = Links.new(grid),
    }, Sowing)
  end

  -- Lays a pair as a move played backwards, and tells whether it found the cells.
  function Sowing:sow_linked()
    return self:try_linked(APART) or self:try_linked(ANY_DISTANCE)
  end

  -- Lays a pair in two cells of a board where nothing slides, if they are empty and a path joins them.
  function Sowing:sow_at(first, second)
    local cells = self.cells
    local links = self.links
    if cells[first + 1] ~= EMPTY or cells[second + 1] ~= EMPTY then return end
    links:survey(first)
    links:survey(second)
    if not links:linked(first, second) then return end
    self:mark(first, BLANK)
    self:finish_pair(first, second)
    self.linked_pairs = self.linked_pairs + 1
  end

  -- Lays a pair in any cells where it rests, and so far apart if it can. Two must be empty.
  function Sowing:sow_anywhere(least_distance)
    local first = self:shuffled(self.vacancies:any(self.cells))[1]
    self:mark(first, BLANK)
    local seconds = self:shuffled(self.vacancies:any(self.cells))
    local at = 0
    while at < #seconds - 1
      and distance_between(self.grid, first, seconds[at + 1]) < least_distance do
      at = at + 1
    end
    self:finish_pair(first, seconds[at + 1])
  end

  function Sowing:try_linked(least_distance)
    local firsts = self:shuffled(self.vacancies:snug(self.cells))
    local first_list = list_slice(firsts, 0, MOST_STARTS)
    for i = 1, #first_list do
      local first = first_list[i]
      self:mark(first, BLANK)
      local second = self:linked_with(first, least_distance)
      if second ~= NO_CELL then
        self:finish_pair(first, second)
        self.linked_pairs = self.linked_pairs + 1
        return true
      end
      self:mark(first, EMPTY)
    end
    return false
  end

  function Sowing:linked_with(first, least_distance)
    local links = self.links
    local cell_list = self:shuffled(self.vacancies:snug(self.cells))
    for i = 1, #cell_list do
      local cell = cell_list[i]
      if distance_between(self.grid, first, cell) >= least_distance then
        links:survey(cell)
        if links:linked(first, cell) then return cell end
      end
    end
    return NO_CELL
  end

  function Sowing:finish_pair(first, second)
    self:mark(second, BLANK)
    self.sown[#self.sown + 1] = first
    self.sown[#self.sown + 1] = second
    if distance_between(self.grid, first, second) == 1 then
      self.close_pairs = self.close_pairs + 1
    end
  end

  function Sowing:mark(cell, value)
    self.cells[cell + 1] = value
    self.links:set(cell, value ~= EMPTY)
  end

  function Sowing:shuffled(cells)
    self.random:shuffle(cells)
    return cells
  end

  kernel.APART = APART
  kernel.ANY_DISTANCE = ANY_DISTANCE
  kernel.Sowing = Sowing
end

-- board/game/spawn --------------------------------------------------------------------------------

-- Adds pairs to a game, so that a position that could be won still can.
do
  local ANY_DISTANCE, APART, Advisor = kernel.ANY_DISTANCE, kernel.APART, kernel.Advisor
  local EMPTY, HINT_BUDGET, MOST_SIDE = kernel.EMPTY, kernel.HINT_BUDGET, kernel.MOST_SIDE
  local Numbering, Refusal, Sowing = kernel.Numbering, kernel.Refusal, kernel.Sowing
  local UNBOUNDED, Vacancies = kernel.UNBOUNDED, kernel.Vacancies
  local counterpart_of, defaulted, gave_up = kernel.counterpart_of, kernel.defaulted, kernel.gave_up
  local impossible, invalid, list_of = kernel.impossible, kernel.invalid, kernel.list_of
  local moves_of, optional, options_of = kernel.moves_of, kernel.optional, kernel.options_of
  local read_options, say, sized = kernel.read_options, kernel.say, kernel.sized
  local whole, worded = kernel.whole, kernel.worded

  local SPAWN_OPTIONS = options_of({
    defaulted("pairs", whole(1.0, UNBOUNDED), 1, "how many pairs to add"),
    optional(
      "kinds",
      worded(
        sized(list_of(whole(1.0, MOST_INT + 0.0)), 1.0, MOST_SIDE * MOST_SIDE + 0.0),
        "a-list-of-some"
      ),
      "the kinds to draw from; those that the board began with unless given"
    ),
  })

  -- The steps that the solver has for each sowing, round by round.
  local BUDGETS = { 200, 1000, 5000 }
  -- For one more round, where the position is known to be winnable.
  local LAST_BUDGET = 80000
  -- A round ends after so many sowings, or so many that spent their budget.
  local MOST_SOWINGS = 32
  local MOST_UNDECIDED = 6
  -- Or sooner, once those have had so many tiles between them.
  local MOST_UNDECIDED_TILES = 2400
  -- Once a sowing is known to do, one that is better spread is sought only this many times more.
  local SPREAD_TRIES = 6

  -- Each kind that can be matched, once.
  local function kinds_among(grid, values)
    local kinds = Numbering.new(#values)
    for i = 1, #values do
      local value = values[i]
      if value > EMPTY and counterpart_of(grid, value) ~= EMPTY then kinds:number_of(value) end
    end
    return kinds.values
  end

  -- Tries sowings until one is known to do. Most often the first is made of moves played backwards,
  -- which needs no search. Any other must be solved. It never looks at what hints have found, so that
  -- a replay or a restored game gets the same tiles.
  local Spawner = {}
  Spawner.__index = Spawner

  function Spawner.new(timeline, kinds, pairs, random)
    local self = setmetatable({
      sowings = 0,
      timeline = nil,
      table = nil,
      grid = nil,
      kinds = nil,
      pairs = nil,
      random = nil,
      vacancies = nil,
      -- Whether to take the new pairs again would leave the other tiles and the gravity as they are.
      is_reversible = nil,
    }, Spawner)
    local grid = timeline.table.position:grid()
    local vacancies = Vacancies.new(grid)
    self.timeline = timeline
    self.table = timeline.table
    self.grid = grid
    self.kinds = kinds
    self.pairs = pairs
    self.random = random
    self.vacancies = vacancies
    self.is_reversible = pairs % #grid.gravities == 0 and vacancies:is_calm(grid.cells)
    return self
  end

  -- A step that keeps a win if there is one to keep, unless none is found.
  function Spawner:find()
    local table = self.table
    local advisor = Advisor.new(table.position.opening)
    for i = 1, #BUDGETS do
      local budget = BUDGETS[i]
      local step = self:find_within(budget + 0.0) or self:retrace()
      if step ~= nil then return step end
      local the_advice = advisor:advise(table.line, table.plan, budget + 0.0)
      local verdict = the_advice.verdict
      if verdict == "unsolvable" then return self:any_step() end
    end
    return nil
  end

  function Spawner:any_step()
    return self:step_of(self:sow(0))
  end

  -- One round.
  function Spawner:find_within(budget)
    local tiles = self.table.position.roster.size + 2 * self.pairs
    local best
    local left = MOST_SOWINGS
    local patience = math_min(MOST_UNDECIDED, math_ceil(MOST_UNDECIDED_TILES / tiles))
    while left > 0 and patience > 0 do
      left = left - 1
      local sowing = self:sow(self.sowings)
      self.sowings = self.sowings + 1
      local is_spread = 2 * sowing.close_pairs < self.pairs
      if best == nil or is_spread then
        local step = self:step_of(sowing)
        local is_sure = self.is_reversible and sowing.linked_pairs == self.pairs
        local verdict = is_sure and "solvable" or self:solve(step, budget)
        if verdict == "undecided" then patience = patience - 1 end
        if verdict == "solvable" then
          if is_spread then return step end
          best = step
          left = SPREAD_TRIES
        end
      end
    end
    return best
  end

  -- Chance seldom fills a board to the brim. Where nothing slides, the game's own moves do, played backwards.
  function Spawner:retrace()
    if not self.table.position.moves_keep then return nil end
    local steps = self.timeline.steps
    local sowing = Sowing.new(self.grid, self.vacancies, self.random)
    for at = self.timeline:taken(), 1, -1 do
      if steps[at].action == "play" then
        sowing:sow_at(steps[at].cells[1], steps[at].cells[2])
      end
      if sowing.linked_pairs == self.pairs then return self:step_of(sowing) end
    end
    return nil
  end

  -- Every other try links its pairs. One in four of them all lets pairs lie side by side, which may be the only way.
  function Spawner:sow(tries)
    local sowing = Sowing.new(self.grid, self.vacancies, self.random)
    local left = self.pairs
    while left > 0 and tries % 2 == 0 and sowing:sow_linked() do
      left = left - 1
    end
    while left > 0 do
      sowing:sow_anywhere(tries % 4 == 3 and ANY_DISTANCE or APART)
      left = left - 1
    end
    return sowing
  end

  -- Gives the pairs their kinds, as evenly as can be, and lists first the one that was laid last.
  function Spawner:step_of(sowing)
    local kinds = self.kinds
    local sown = sowing.sown
    local added = {}
    self.random:shuffle(kinds)
    for pair = 0, self.pairs - 1 do
      local kind = kinds[pair % #kinds + 1]
      local id = self.timeline.next_id + 2 * pair
      local at = #sown - 2 - 2 * pair
      added[#added + 1] = { id = id, kind = kind, cell = sown[at + 1] }
      added[#added + 1] = { id = id + 1, kind = counterpart_of(self.grid, kind), cell = sown[at + 2] }
    end
    return { action = "spawn", cells = {}, added = added }
  end

  -- Decides the position that a step leads to, and gives the step the solution if there is one.
  function Spawner:solve(step, budget)
    local the_table = self.table:after(step)
    local position = the_table.position
    local plan = the_table.plan
    local the_advice = Advisor.new(position.opening):advise({}, plan, budget)
    local verdict = the_advice.verdict
    local line = the_advice.line
    if verdict == "solvable" then step.solution = moves_of(position, line) end
    return verdict
  end

  -- The step that adds the pairs which a caller asks for.
  local function spawn_step(timeline, start, given, random)
    local options = read_options(SPAWN_OPTIONS, given, "spawn-options")
    if getmetatable(options) == Refusal then return options end
    local grid = timeline.table.position:grid()
    local offered = options:has("kinds") and options:value("kinds")
      or list_concat(start.cells, start.under or {})
    local kinds = kinds_among(grid, offered)
    if #kinds == 0 then return invalid("no-kinds", {}, { { "kinds" } }) end
    local pairs = options:number("pairs")
    local empty = 0
    local cells = grid.cells
    for i = 1, #cells do
      local value = cells[i]
      if value == EMPTY then empty = empty + 1 end
    end
    if 2 * pairs > empty then
      return impossible(
        "no-room", { pairs = pairs, cause = say("too-few-empty", { empty = empty }) },
        { { "pairs" } }
      )
    end
    local spawner = Spawner.new(timeline, kinds, options:whole("pairs"), random)
    local step = spawner:find()
    if step ~= nil then return step end
    -- Where a hint finds no win there is none to show, and a longer search would mostly stall a lost game.
    if timeline:consult(HINT_BUDGET + 0.0).verdict ~= "solvable" then
      return spawner:any_step()
    end
    local last = spawner:find_within(LAST_BUDGET + 0.0)
    if last ~= nil then return last end
    return gave_up(
      "no-room", { pairs = pairs, cause = say("no-winnable-place", {}) },
      { { "pairs" } }
    )
  end

  kernel.SPAWN_OPTIONS = SPAWN_OPTIONS
  kernel.spawn_step = spawn_step
end

-- board/game/game ---------------------------------------------------------------------------------

do
  local ADVICE_OPTIONS, GAME_FORMAT = kernel.ADVICE_OPTIONS, kernel.GAME_FORMAT
  local GAME_RESHUFFLE_OPTIONS, HINT_BUDGET = kernel.GAME_RESHUFFLE_OPTIONS, kernel.HINT_BUDGET
  local Random, Refusal, Timeline = kernel.Random, kernel.Refusal, kernel.Timeline
  local as_edit, as_undone_edit, board_of = kernel.as_edit, kernel.as_undone_edit, kernel.board_of
  local change_since, copy_of_data = kernel.change_since, kernel.copy_of_data
  local invalid, is_edit, is_empty_edit = kernel.invalid, kernel.is_edit, kernel.is_empty_edit
  local is_idle, judge_move, judge_step = kernel.is_idle, kernel.judge_move, kernel.judge_step
  local list_legal_moves, pass_on_difficulty = kernel.list_legal_moves, kernel.pass_on_difficulty
  local read_board, read_budget, read_edit = kernel.read_board, kernel.read_budget, kernel.read_edit
  local read_options, read_save = kernel.read_options, kernel.read_save
  local refuse_edit, refuse_odd_edit = kernel.refuse_edit, kernel.refuse_odd_edit
  local replay, rescue_step = kernel.replay, kernel.rescue_step
  local reshuffle_step, retrace = kernel.reshuffle_step, kernel.retrace
  local spawn_step = kernel.spawn_step

  -- A board in play: the object that a game's UI drives. A refused step changes nothing.
  local Game = {}
  Game.__index = Game

  function Game.new(start, timeline)
    return setmetatable({
      start = start,
      timeline = timeline,
    }, Game)
  end

  -- A copy of the board as it stands.
  function Game:board()
    local board = board_of(self.timeline.table.position:grid())
    pass_on_difficulty(self.start, board)
    local names = self.start.names
    if names ~= nil then board.names = list_copy(names) end
    board.data = copy_of_data(self.start.data)
    return board
  end

  function Game:status()
    return self.timeline.table:status()
  end

  -- The tiles in play, in the order of their cells.
  function Game:tiles()
    return self.timeline.table:tiles()
  end

  function Game:can_undo()
    return self.timeline:taken() > 0
  end

  function Game:can_redo()
    return self.timeline:taken() < #self.timeline.steps
  end

  function Game:moves()
    return list_legal_moves(self.timeline.table.position)
  end

  -- What is left of the board's own solution, or of the one that a later step gave; none once the
  -- player has left it. Lua and GDScript show this as a game's `solution`. The moves are not copies.
  function Game:known_solution()
    return self.timeline.table:solution_left()
  end

  -- Removes the tiles in two cells, if that is legal, and lets the others fall.
  function Game:play(a, b)
    return self:attempt("play", a, b)
  end

  -- As `play`, for a power-up: the two tiles need no path.
  function Game:remove_pair(a, b)
    return self:attempt("remove", a, b)
  end

  -- A move that keeps the board winnable; or, while the verdict is `undecided`, the most promising.
  -- Asked again about the same position, it goes on with its search.
  function Game:hint(options)
    local position = self.timeline.table.position
    local budget = read_budget(ADVICE_OPTIONS, options)
    if getmetatable(budget) == Refusal then return budget end
    local the_advice = self.timeline:consult(budget)
    local verdict = the_advice.verdict
    local line = the_advice.line
    local hint = { verdict = verdict }
    if #line > position:mark() then
      hint.move = position:move_of(line[position:mark() + 1])
    else
      local moves = self:moves()
      if #moves > 0 then hint.move = moves[1] end
    end
    return hint
  end

  -- Whether the board could be won after this legal move. A face's `would_lose` asks this.
  function Game:verdict_after(a, b, options)
    local budget = read_budget(ADVICE_OPTIONS, options)
    if getmetatable(budget) == Refusal then return budget end
    local pair = judge_move(self.timeline.table.position, a, b)
    if getmetatable(pair) == Refusal then
      return invalid("not-a-move", { cause = pair.phrase }, {})
    end
    return self.timeline:consult_after(pair, budget).verdict
  end

  -- Rearranges the tiles so that the board can be won. The same game gets the same arrangement.
  function Game:reshuffle(given)
    local position = self.timeline.table.position
    local options = read_options(GAME_RESHUFFLE_OPTIONS, given, "reshuffle-options")
    if getmetatable(options) == Refusal then return options end
    if position.roster.size == 0 then return self:no_change() end
    local step = reshuffle_step(position, self.start, options, self:random_for("reshuffle"))
    if getmetatable(step) == Refusal then return step end
    return self:take(step)
  end

  -- Makes a lost position winnable by moving few tiles. If a hint finds a win, no step is taken.
  function Game:rescue()
    local timeline = self.timeline
    local position = timeline.table.position
    local line = timeline.table.line
    if timeline:consult(HINT_BUDGET + 0.0).verdict == "solvable" then
      return self:no_change()
    end
    local step = rescue_step(position, self.start, self:random_for("rescue"))
    if getmetatable(step) == Refusal then return step end
    if not is_idle(step, position:grid()) then return self:take(step) end
    timeline.plan = list_concat(line, replay(position, step.solution or {}).pairs)
    return self:no_change()
  end

  -- Adds pairs to empty cells. A position that could be won still can.
  function Game:spawn(options)
    local step = spawn_step(self.timeline, self.start, options, self:random_for("spawn"))
    if getmetatable(step) == Refusal then return step end
    return self:take(step)
  end

  -- Removes tiles, opens walls and adds tiles, in that order, as one step. It promises no win.
  function Game:edit(given)
    local step = read_edit(given, self.timeline.next_id)
    if getmetatable(step) == Refusal then return step end
    if is_empty_edit(step) then return as_edit(self:no_change(), step) end
    local grid = self.timeline.table.position:grid()
    local refusal = refuse_edit(grid, step) or refuse_odd_edit(grid, step, self.start.names or {})
    if refusal ~= nil then return refusal end
    return self:take(step)
  end

  -- Takes back the last step, if there is one.
  function Game:undo()
    if not self:can_undo() then return nil end
    local timeline = self.timeline
    local before = timeline.table:sightings()
    timeline:retreat()
    local change = self:change_from(before, {})
    local step = timeline.steps[timeline:taken() + 1]
    return is_edit(step) and as_undone_edit(change, step) or change
  end

  -- Takes the last undone step again, if there is one.
  function Game:redo()
    return self:can_redo() and self:advance() or nil
  end

  -- The whole game as plain data, which shares nothing with it. It is never refused.
  function Game:save()
    local start = self.start
    local timeline = self.timeline
    local saved = {
      format = GAME_FORMAT,
      version = start.version,
      board = start,
      history = timeline.steps,
      undone = #timeline.steps - timeline:taken(),
      cells = list_copy(timeline.table.position:grid().cells),
    }
    if timeline.next_id > 2 * #start.cells then saved.nextId = timeline.next_id end
    return read_save(saved)
  end

  -- The same seed and the same number of steps give the same draws.
  function Game:random_for(action)
    return Random.new(
      self.start.seed or "", action .. "/" .. int_text(self.timeline:taken())
    )
  end

  function Game:attempt(action, a, b)
    local pair = judge_step(self.timeline.table, action, a, b)
    if getmetatable(pair) == Refusal then return pair end
    return self:take({ action = action, cells = { as_int(a), as_int(b) } })
  end

  function Game:take(step)
    self.timeline:append(step)
    return self:advance()
  end

  function Game:advance()
    local timeline = self.timeline
    local table = timeline.table
    local step = timeline.steps[timeline:taken() + 1]
    local path = {}
    if step.action == "play" then path = table.position:path_of(table:pair_in(step)) end
    local before = table:sightings()
    timeline:advance()
    local change = self:change_from(before, path)
    return is_edit(step) and as_edit(change, step) or change
  end

  function Game:no_change()
    return self:change_from(self.timeline.table:sightings(), {})
  end

  function Game:change_from(before, path)
    local has_obstacles = self.start.frozen ~= nil or self.start.under ~= nil
    return change_since(before, self.timeline.table, path, has_obstacles)
  end

  local function new_game(board)
    local start = read_board(board, {})
    if getmetatable(start) == Refusal then return start end
    return Game.new(start, Timeline.new(start))
  end

  -- The game that `save` was called on, with its undo and redo history.
  local function restore_game(given)
    local saved = read_save(given)
    if getmetatable(saved) == Refusal then return saved end
    local timeline = Timeline.new(saved.board)
    local refusal = retrace(timeline, saved)
    if refusal ~= nil then return refusal end
    return Game.new(saved.board, timeline)
  end

  kernel.Game = Game
  kernel.new_game = new_game
  kernel.restore_game = restore_game
end

-- board/game/own-fields ---------------------------------------------------------------------------

-- What a game has put on its board. A face holds it beside the `Game`, as it may be anything.
do
  local Refusal, STORED_BOARDS = kernel.Refusal, kernel.STORED_BOARDS
  local add_own_fields, own_fields = kernel.add_own_fields, kernel.own_fields
  local version_in = kernel.version_in

  -- Of a board that has passed `read_board`. Their values are not copies.
  local function own_board_fields(board)
    return own_fields(board, STORED_BOARDS[version_in(board)])
  end

  -- Of a save that has passed `restore_game`: copies, whose whole numbers are integers again.
  local function saved_board_fields(saved)
    local none = {}
    return add_own_fields(none, own_board_fields(field_of(saved, "board")), { "board" })
  end

  -- Completes what `Game.save` gave.
  local function with_board_fields(saved, own)
    local board = add_own_fields(field_of(saved, "board"), own, { "board" })
    if getmetatable(board) == Refusal then return board end
    local whole = saved
    whole["board"] = board
    return whole
  end

  kernel.own_board_fields = own_board_fields
  kernel.saved_board_fields = saved_board_fields
  kernel.with_board_fields = with_board_fields
end

-- board/generate ----------------------------------------------------------------------------------

do
  local BOARD_GENERATOR, Placer, Random = kernel.BOARD_GENERATOR, kernel.Placer, kernel.Random
  local Refusal, TOLERANCE, Tuner = kernel.Refusal, kernel.TOLERANCE, kernel.Tuner
  local WALL, board_of, counted_tiles = kernel.WALL, kernel.board_of, kernel.counted_tiles
  local draw_cells, draw_kinds, fill_tiles = kernel.draw_cells, kernel.draw_kinds, kernel.fill_tiles
  local impossible, list_tile_cells = kernel.impossible, kernel.list_tile_cells
  local plan_board, record_options = kernel.plan_board, kernel.record_options
  local resolve_seed, scatter_on, stock_of = kernel.resolve_seed, kernel.scatter_on, kernel.stock_of
  local with_kinds, with_layers = kernel.with_kinds, kernel.with_layers

  local function draw_tiles(plan, random)
    local count = plan.kinds.count
    local pool = plan.kinds.pool
    local named = plan.kinds.named
    local kinds = #named > 0 and named or draw_kinds(count, pool, random)
    return fill_tiles(plan.options:text("fill"), plan.tiles, kinds, random)
  end

  -- Without walls, links join all the tiles into one web, so one kind or couple always has a move.
  local function refuse_trapless(plan)
    local options = plan.options
    local blank = plan.blank
    local kinds = plan.kinds
    local walls = plan.scatter.walls
    local stacks = plan.scatter.stacks
    local ice = plan.scatter.ice
    local obstacles = walls + stacks + ice + #blank.frozen + #blank.under
    local has_traps = kinds.count > 1 or obstacles > 0 or list_index_of(blank.cells, WALL) >= 0
    if has_traps or not options:has("winRate") then return nil end
    local win_rate = options:number("winRate")
    if win_rate >= 1 - TOLERANCE then return nil end
    return impossible("one-kind", { winRate = win_rate }, { { "winRate" }, { "kinds" } })
  end

  local function deal_to_order(plan, stock, random)
    local options = plan.options
    local trapless = refuse_trapless(plan)
    if trapless ~= nil then return trapless end
    local placer = Placer.new(plan.blank, plan.scatter, stock, random)
    local placing = placer:first(options:has("difficulty") or options:has("winRate"))
    if getmetatable(placing) == Refusal then return placing end
    local tuner = Tuner.new(placer, placing, random)
    if options:has("winRate") then return tuner:with_win_rate(options:number("winRate")) end
    if options:has("minWinRate") then
      local floor = options:number("minWinRate")
      if not options:has("difficulty") then return tuner:with_floor(floor) end
      return tuner:with_difficulty_and_floor(options:number("difficulty"), floor)
    end
    if options:has("difficulty") then
      return tuner:with_difficulty(options:number("difficulty"))
    end
    return placing.dealt
  end

  -- A plain shuffle, which may well not be winnable.
  local function shuffle(plan, stock, random)
    local scatter = plan.scatter
    local is_partnered = plan.blank.isPartnered
    local blank = scatter_on(plan.blank, scatter, random)
    local frozen = list_concat(
      blank.frozen, draw_cells(list_tile_cells(blank), scatter.ice, random)
    )
    local kinds = {}
    local pairs = stock.pairs
    for i = 1, #pairs do
      local pair = pairs[i]
      local kind = stock.values[pair + 1]
      kinds[#kinds + 1] = is_partnered and 2 * kind - 1 or kind
      kinds[#kinds + 1] = is_partnered and 2 * kind or kind
    end
    random:shuffle(kinds)
    return {
      grid = with_kinds(
        with_layers(blank, blank.cells, blank.under, frozen), kinds, is_partnered
      ),
      solution = {},
    }
  end

  -- A board that can be won under its own rules. The same seed and options give the same board.
  local function generate_board(given)
    local plan = plan_board(given)
    if getmetatable(plan) == Refusal then return plan end
    local options = plan.options
    local names = plan.kinds.names
    local seed = resolve_seed(options:value("seed"))
    local random = Random.new(seed, BOARD_GENERATOR)
    local stock = stock_of(
      options:has("counts") and counted_tiles(options) or draw_tiles(plan, random)
    )
    local dealt = options:flag("solvable") and deal_to_order(plan, stock, random)
      or shuffle(plan, stock, random)
    if getmetatable(dealt) == Refusal then return dealt end
    local board = board_of(dealt.grid)
    if #names > 0 then board.names = names end
    if options:flag("solvable") then board.solution = dealt.solution end
    board.rating = dealt.rating
    board.generator = BOARD_GENERATOR
    board.seed = seed
    board.options = record_options(plan)
    return board
  end

  kernel.generate_board = generate_board
end

-- board/moves -------------------------------------------------------------------------------------

-- Questions about one position, quick enough to ask on every frame.
do
  local EMPTY, Links, Refusal = kernel.EMPTY, kernel.Links, kernel.Refusal
  local counterpart_of, glimpse, invalid = kernel.counterpart_of, kernel.glimpse, kernel.invalid
  local is_cell, read_grid, simplest_path = kernel.is_cell, kernel.read_grid, kernel.simplest_path

  local function refuse_cell(grid, name, got)
    local last = #grid.cells - 1
    return invalid(
      "not-a-cell", { name = name, first = 0, last = last, got = glimpse(got) }, {}
    )
  end

  -- Whether two cells hold tiles that may be picked, and whose kinds go together.
  local function are_matching(grid, a, b)
    local cells = grid.cells
    local frozen = grid.frozen
    if cells[a + 1] <= EMPTY or cells[b + 1] <= EMPTY then return false end
    return cells[b + 1] == counterpart_of(grid, cells[a + 1]) and list_index_of(frozen, a) < 0
      and list_index_of(frozen, b) < 0
  end

  -- The corners of the path that would remove the tiles in two cells; empty if there is none.
  local function find_path(board, a, b)
    local grid = read_grid(board)
    if getmetatable(grid) == Refusal then return grid end
    if not is_cell(grid, a) then return refuse_cell(grid, "a", a) end
    if not is_cell(grid, b) then return refuse_cell(grid, "b", b) end
    local from = as_int(a)
    local to = as_int(b)
    local none = {}
    if from == to or not are_matching(grid, from, to) then return none end
    return simplest_path(grid, Links.new(grid), from, to)
  end

  kernel.find_path = find_path
end

-- board/tune/rate ---------------------------------------------------------------------------------

do
  local CarelessPlayer, Position = kernel.CarelessPlayer, kernel.Position
  local RATE_OPTIONS, Random, Refusal = kernel.RATE_OPTIONS, kernel.Random, kernel.Refusal
  local ScanningPlayer, read_grid = kernel.ScanningPlayer, kernel.read_grid
  local read_options, resolve_seed = kernel.read_options, kernel.resolve_seed
  local work_of_play = kernel.work_of_play

  -- Unless `games` is given, play stops after about this much work.
  local MOST_WORK = 40000000.0

  local function watch_games(player, position, options)
    local is_capped = not options:has("games")
    for _ = options:whole("games") + 1, 2, -1 do
      player:watch()
      if is_capped and work_of_play(position) >= MOST_WORK then break end
    end
  end

  -- Measures a board by the games of a model player.
  local function rate(board, given)
    local grid = read_grid(board)
    if getmetatable(grid) == Refusal then return grid end
    local options = read_options(RATE_OPTIONS, given, "rate-options")
    if getmetatable(options) == Refusal then return options end
    local position = Position.new(grid)
    local random = Random.new(resolve_seed(options:value("seed")), "rate")
    if options:text("player") == "scanning" then
      local scanning = ScanningPlayer.new(position, random)
      watch_games(scanning, position, options)
      return scanning.tally:rating_with_effort(position)
    end
    local careless = CarelessPlayer.new(position, random)
    watch_games(careless, position, options)
    return careless.tally:rating(position)
  end

  kernel.rate = rate
end

-- core/quote --------------------------------------------------------------------------------------

-- Users' text as a message shows it: short, on one line, and with no control characters.
do
  local LONGEST_QUOTE, shorten = kernel.LONGEST_QUOTE, kernel.shorten

  local HEX_DIGITS = "0123456789abcdef"
  -- The characters that JSON escapes by a letter, and those letters.
  local ESCAPED = "\"\\\b\f\n\r\t"
  local ESCAPE_LETTERS = "\"\\bfnrt"

  local function character_of(text, at)
    return text_of({ units_of(text)[at + 1] })
  end

  local function hex_escape(unit)
    return "u00" .. character_of(HEX_DIGITS, math_floor(unit / 16)) .. character_of(HEX_DIGITS, unit % 16)
  end

  local function quote(text)
    local escaped = units_of(ESCAPED)
    local shown = ""
    -- Gathered into runs, so that the two halves of an emoji stay together.
    local run = {}
    local unit_list = units_of(shorten(text))
    for i = 1, #unit_list do
      local unit = unit_list[i]
      local letter = list_index_of(escaped, unit)
      if letter < 0 and unit >= 0x20 then
        local is_control = unit >= 0x7f and unit <= 0x9f or unit == 0x2028 or unit == 0x2029
        run[#run + 1] = is_control and 0xfffd or unit
      else
        local code = letter >= 0 and character_of(ESCAPE_LETTERS, letter) or hex_escape(unit)
        shown = shown .. text_of(run) .. "\\" .. code
        run = {}
      end
    end
    return "\"" .. shown .. text_of(run) .. "\""
  end

  local function is_digit(unit)
    return unit >= 0x30 and unit <= 0x39
  end

  local function is_plain_word(key)
    local units = units_of(key)
    local marks = units_of("_$-")
    for i = 1, #units do
      local unit = units[i]
      local is_latin = unit >= 0x41 and unit <= 0x5a or unit >= 0x61 and unit <= 0x7a
      local is_other_script = unit >= 0xa1 and unit <= 0x2027 or unit >= 0x3001 and unit <= 0xd7ff
      if not is_latin and not is_other_script and not is_digit(unit)
        and list_index_of(marks, unit) < 0
      then
        return false
      end
    end
    return #units > 0 and #units <= LONGEST_QUOTE
  end

  local function is_digits(key)
    local unit_list = units_of(key)
    for i = 1, #unit_list do
      local unit = unit_list[i]
      if not is_digit(unit) then return false end
    end
    return key ~= ""
  end

  -- `rooms.elite.perRoute[0]`. A key that is not a plain word is quoted.
  local function show_field(field)
    local shown = ""
    for i = 1, #field do
      local key = field[i]
      local name = is_plain_word(key) and key or quote(key)
      if shown == "" then
        shown = name
      elseif is_digits(key) then
        shown = shown .. "[" .. key .. "]"
      else
        shown = shown .. "." .. name
      end
    end
    return shown
  end

  kernel.quote = quote
  kernel.show_field = show_field
end

-- core/wording ------------------------------------------------------------------------------------

do
  local quote, show_field = kernel.quote, kernel.show_field

  -- Puts phrases into the sentences of one language. In a sentence, `{{name}}` stands for a detail:
  -- a phrase is worded in turn, and a list's items are joined by commas. A style may follow a colon.
  --
  -- | Style | Shows |
  -- | --- | --- |
  -- | `quote` | A user's value, with its text in quotes and a list in brackets. |
  -- | `field` | The keys that lead to an option, as `rooms.elite.perRoute[0]`. |
  -- | `fields` | A list of such options, as alternatives. |
  -- | `index` | A cell, row, column or node id, or a list of them, as the runtime counts. |
  -- | `share` | A number from 0 to 1, with two decimals. |
  -- | `#tile` | A count and an English noun: `1 tile`, `2 tiles`. |
  local Wording = {}
  Wording.__index = Wording

  -- @param origin The number of the first cell, row, column and node: 1 in Lua, and otherwise 0.
  -- @param labels What to call some options, by the name that they would otherwise be shown as.
  function Wording.new(tables, origin, labels)
    return setmetatable({
      tables = tables,
      origin = origin,
      labels = labels,
    }, Wording)
  end

  function Wording:knows(reason)
    return self:sentence_of(reason) ~= nil
  end

  function Wording:word(phrase)
    return self:fill(phrase.reason, phrase.details)
  end

  function Wording:sentence_of(reason)
    local tables = self.tables
    for i = 1, #tables do
      local table = tables[i]
      local sentence = get_entry(table, reason)
      if sentence ~= nil then return sentence end
    end
    return nil
  end

  function Wording:fill(reason, details)
    local pieces = split_text(self:sentence_of(reason) or reason, "{{")
    local filled = pieces[1]
    for at = 2, #pieces do
      local gap_and_rest = split_text(pieces[at], "}}")
      local name_and_style = split_text(gap_and_rest[1], ":")
      local style = #name_and_style > 1 and name_and_style[2] or ""
      local shown = self:show(get_entry(details, name_and_style[1]), style)
      filled = filled .. shown .. join_texts(list_slice(gap_and_rest, 1), "}}")
    end
    return filled
  end

  function Wording:show(detail, style)
    local is_quoted = style == "quote" or style == "index"
    if is_text(detail) then return is_quoted and quote(detail) or detail end
    if is_number(detail) then return self:show_number(detail, style) end
    if is_flag(detail) then return detail and "true" or "false" end
    if is_list(detail) then return self:show_list(detail, style) end
    if not is_object(detail) then return "null" end
    return self:fill(field_of(detail, "reason"), field_of(detail, "details"))
  end

  function Wording:show_number(detail, style)
    local amount = as_float(detail)
    if style == "index" then return number_text(amount + self.origin) end
    if style == "share" then
      local hundredths = math_round(amount * 100)
      return int_text(math_floor(hundredths / 100)) .. "." .. int_text(math_floor(hundredths / 10) % 10) .. int_text(hundredths % 10)
    end
    local noun = split_text(style, "#")
    if #noun == 1 then return number_text(amount) end
    return number_text(amount) .. " " .. noun[2] .. (amount == 1 and "" or "s")
  end

  function Wording:show_list(items, style)
    local item_style = style == "fields" and "field" or style
    local shown = {}
    for i = 1, #items do
      local item = items[i]
      shown[#shown + 1] = self:show(item, item_style)
    end
    if style == "quote" then return "[" .. join_texts(shown, ", ") .. "]" end
    if style ~= "field" then
      return join_texts(
        shown, self:fill(style == "fields" and "list-or" or "list-comma", {})
      )
    end
    local name = show_field(shown)
    return get_entry(self.labels, name) or name
  end

  kernel.Wording = Wording
end

-- map/options/forms -------------------------------------------------------------------------------

-- The forms that several options share, and how each is read once it has been checked.
do
  local MOST_FLOORS, MOST_FLOOR_WIDTH = kernel.MOST_FLOORS, kernel.MOST_FLOOR_WIDTH
  local UNBOUNDED, either, glimpse = kernel.UNBOUNDED, kernel.either, kernel.glimpse
  local invalid, limited, list_of = kernel.invalid, kernel.limited, kernel.list_of
  local nullable, number_between, numeral = kernel.nullable, kernel.number_between, kernel.numeral
  local say, sized, text, whole = kernel.say, kernel.sized, kernel.text, kernel.whole
  local worded = kernel.worded

  local LONGEST_NAME = 100
  local MOST_WEIGHT = 1e9
  local MINUS = 0x2d
  local ZERO = 0x30

  -- The least and the most, both included.
  local Bounds = {}
  Bounds.__index = Bounds

  function Bounds.new(least, most)
    return setmetatable({
      least = least,
      most = most,
    }, Bounds)
  end

  function Bounds:holds(count)
    return count >= self.least and count <= self.most
  end

  -- What lies within both. It is empty if its least is above its most.
  function Bounds:and_(other)
    return Bounds.new(math_max(self.least, other.least), math_min(self.most, other.most))
  end

  -- As an option or a message writes them.
  function Bounds:pair()
    return { self.least, self.most }
  end

  local function room_name_form()
    return worded(sized(text(), 1.0, LONGEST_NAME + 0.0), "a-room-name")
  end

  local function variant_name_form()
    return worded(sized(text(), 1.0, LONGEST_NAME + 0.0), "a-variant-name")
  end

  local function weight_form()
    return number_between(0.0, MOST_WEIGHT)
  end

  local function floor_form()
    return whole(-MOST_FLOORS + 0.0, MOST_FLOORS + 0.0)
  end

  -- A name such as `"-1"`, which `read_floor_key` judges.
  local function floor_key_form()
    return worded(numeral(), "a-floor-number")
  end

  local function floor_width_form()
    return limited(whole(1.0, MOST_FLOOR_WIDTH + 0.0))
  end

  -- One number, or `[least, most]`.
  local function range_form(each)
    return either(
      { each, worded(sized(list_of(each), 2.0, 2.0), "least-and-most") },
      "whole-or-bounds"
    )
  end

  local function count_form()
    return range_form(whole(0.0, UNBOUNDED))
  end

  -- How many of a room there may be. `null` lifts a preset's rule.
  local function room_count_form()
    return nullable(count_form())
  end

  -- `[least, most]`, or one number that is both.
  local function bounds_of(checked)
    if not is_list(checked) then return Bounds.new(as_int(checked), as_int(checked)) end
    local pair = checked
    return Bounds.new(as_int(pair[1]), as_int(pair[2]))
  end

  -- Refuses `[3, 2]`, which a schema lets through because JSON Schema cannot state the order.
  local function refuse_disorder(checked, field)
    if not is_list(checked) then return nil end
    local pair = checked
    if as_float(pair[1]) <= as_float(pair[2]) then return nil end
    return invalid("bounds-reversed", { field = field, got = glimpse(checked) }, { field })
  end

  local function read_bounds(checked, field)
    local disorder = refuse_disorder(checked, field)
    if disorder ~= nil then return disorder end
    return bounds_of(checked)
  end

  -- A negative floor counts from the top.
  local function from_bottom(floor, floors)
    return floor < 0 and floor + floors or floor
  end

  -- The number that a key spells in its one plain way. Any that no map could have stays too far.
  local function read_floor_key(key)
    local units = units_of(key)
    local first = #units > 0 and units[1] == MINUS and 1 or 0
    if first == #units or units[first + 1] == ZERO and #units > 1 then return nil end
    local size = 0
    for at = first + 1, #units do
      local digit = units[at] - ZERO
      if digit < 0 or digit > 9 then return nil end
      size = math_min(10 * size + digit, MOST_FLOORS + 1)
    end
    return first == 0 and size or -size
  end

  -- Refuses the key that ends `field`, which is not the `wanted` kind of name.
  local function refuse_key(field, wanted)
    local got = glimpse(field[#field])
    return invalid(
      "must-be", { field = field, wanted = say(wanted, {}), got = got }, { field }
    )
  end

  kernel.Bounds = Bounds
  kernel.room_name_form = room_name_form
  kernel.variant_name_form = variant_name_form
  kernel.weight_form = weight_form
  kernel.floor_form = floor_form
  kernel.floor_key_form = floor_key_form
  kernel.floor_width_form = floor_width_form
  kernel.range_form = range_form
  kernel.count_form = count_form
  kernel.room_count_form = room_count_form
  kernel.bounds_of = bounds_of
  kernel.refuse_disorder = refuse_disorder
  kernel.read_bounds = read_bounds
  kernel.from_bottom = from_bottom
  kernel.read_floor_key = read_floor_key
  kernel.refuse_key = refuse_key
end

-- map/options/spans -------------------------------------------------------------------------------

-- Options whose keys are floors: `7`, `-1`, or a span such as `8..-2`.
do
  local Bounds, Refusal, count_form = kernel.Bounds, kernel.Refusal, kernel.count_form
  local dictionary_of, from_bottom = kernel.dictionary_of, kernel.from_bottom
  local invalid, nullable, numeral = kernel.invalid, kernel.nullable, kernel.numeral
  local read_bounds, read_floor_key = kernel.read_bounds, kernel.read_floor_key
  local refuse_key, worded = kernel.refuse_key, kernel.worded

  -- A key that `read_spans` judges.
  local function span_key_form()
    return worded(numeral(), "a-span")
  end

  local function sorted_names(option)
    local names = names_of(option)
    sort_texts(names)
    return names
  end

  local function refuse_missing_floor(field, floors)
    return invalid(
      "no-such-floor",
      { field = field, floors = floors, least = -floors, most = floors - 1 },
      { field }
    )
  end

  -- The span that the key at the end of `field` names.
  local function read_span(field, floors)
    local ends = split_text(field[#field], "..")
    local first = read_floor_key(ends[1])
    local last = read_floor_key(ends[#ends])
    if #ends > 2 or first == nil or last == nil then return refuse_key(field, "a-span") end
    local from = from_bottom(first, floors)
    local to = from_bottom(last, floors)
    if math_min(from, to) < 0 or math_max(from, to) >= floors then
      return refuse_missing_floor(field, floors)
    end
    if from > to then
      return invalid("span-reversed", { field = field, from = from, to = to }, { field })
    end
    return Bounds.new(from, to)
  end

  -- The entries of the option at `within`, in order of key. It may be absent.
  local function read_spans(option, within, floors)
    local entries = {}
    if option == nil then return entries end
    local key_list = sorted_names(option)
    for i = 1, #key_list do
      local key = key_list[i]
      local field = list_concat(within, { key })
      local span = read_span(field, floors)
      if getmetatable(span) == Refusal then return span end
      entries[#entries + 1] = { span = span, value = get_entry(option, key), field = field }
    end
    return entries
  end

  local function span_counts_form()
    return nullable(dictionary_of(span_key_form(), count_form()))
  end

  local function read_span_counts(option, within, floors)
    local entries = read_spans(option, within, floors)
    if getmetatable(entries) == Refusal then return entries end
    local counts = {}
    for i = 1, #entries do
      local entry = entries[i]
      local span = entry.span
      local value = entry.value
      local field = entry.field
      local bounds = read_bounds(value, field)
      if getmetatable(bounds) == Refusal then return bounds end
      counts[#counts + 1] = { span = span, bounds = bounds, field = field }
    end
    return counts
  end

  -- A copy that shares no part with `option`, with its keys in the same order.
  local function copy_of_option(option)
    if is_list(option) then
      local items = {}
      local item_list = option
      for i = 1, #item_list do
        local item = item_list[i]
        items[#items + 1] = copy_of_option(item)
      end
      return items
    end
    if not is_object(option) then return option end
    local copy = {}
    local name_list = names_of(option)
    for i = 1, #name_list do
      local name = name_list[i]
      copy[name] = copy_of_option(get_entry(option, name))
    end
    return copy
  end

  -- A copy of an option with its keys in order, so that a map's record does not depend on theirs.
  local function in_key_order(option)
    if is_list(option) or not is_object(option) then return copy_of_option(option) end
    local ordered = {}
    local name_list = sorted_names(option)
    for i = 1, #name_list do
      local name = name_list[i]
      ordered[name] = in_key_order(get_entry(option, name))
    end
    return ordered
  end

  kernel.span_key_form = span_key_form
  kernel.sorted_names = sorted_names
  kernel.refuse_missing_floor = refuse_missing_floor
  kernel.read_span = read_span
  kernel.read_spans = read_spans
  kernel.span_counts_form = span_counts_form
  kernel.read_span_counts = read_span_counts
  kernel.copy_of_option = copy_of_option
  kernel.in_key_order = in_key_order
end

-- map/layout/options ------------------------------------------------------------------------------

do
  local defaulted, dictionary_of, one_of = kernel.defaulted, kernel.dictionary_of, kernel.one_of
  local optional, options_of = kernel.optional, kernel.options_of
  local span_key_form, whole = kernel.span_key_form, kernel.whole

  local MOST_PIXELS = 10000

  local function pixels(name, least, usual, help)
    return defaulted(name, whole(least + 0.0, MOST_PIXELS + 0.0), usual, help)
  end

  local SPACINGS = {
    pixels("floorSpacing", 1, 80, "the least pixels between floors"),
    pixels("nodeSpacing", 1, 80, "the least pixels between a floor's nodes"),
    pixels("jitterAcross", 0, 15, "the most pixels that a node is nudged sideways"),
    pixels(
      "jitterAlong", 0, 20, "the most pixels that a node is nudged off its floor"
    ),
  }

  -- A floor's own spacings have no defaults: what it leaves out is the layout's.
  local function floor_layout_form()
    local entries = {}
    for i = 1, #SPACINGS do
      local entry = SPACINGS[i]
      entries[#entries + 1] = optional(entry.name, entry.schema, entry.help)
    end
    return options_of(entries)
  end

  local LAYOUT_OPTIONS = options_of({
    defaulted(
      "orientation", one_of({ "up", "down", "left", "right", "inward", "outward" }),
      "up", "the way that a run travels across the picture"
    ),
    SPACINGS[1],
    SPACINGS[2],
    SPACINGS[3],
    SPACINGS[4],
    pixels("nodeRadius", 1, 14, "the radius of a node's disc in pixels"),
    optional(
      "at", dictionary_of(span_key_form(), floor_layout_form()),
      "for a span of floors, or boss, their own spacings and jitters; floorSpacing is from the floor below"
    ),
  })

  local LAYOUT_OPTION = optional("layout", LAYOUT_OPTIONS, "where the nodes are drawn, in pixels")

  local function layout_options(options)
    return options:within("layout", LAYOUT_OPTIONS)
  end

  kernel.LAYOUT_OPTION = LAYOUT_OPTION
  kernel.layout_options = layout_options
end

-- map/link/graph ----------------------------------------------------------------------------------

do
  -- Each node's neighbours in one direction: `nodes[start[node]]` up to `nodes[start[node + 1]]`.
  local Neighbours = {}
  Neighbours.__index = Neighbours

  function Neighbours.new(start, nodes)
    return setmetatable({
      start = start,
      nodes = nodes,
    }, Neighbours)
  end

  function Neighbours:of(node)
    local nodes = self.nodes
    local first = self.start[node + 1]
    local end_ = self.start[node + 2]
    -- Nearly every node has one or two, and writing those out is much quicker than slicing.
    if end_ == first + 1 then return { nodes[first + 1] } end
    return end_ == first + 2 and { nodes[first + 1], nodes[first + 2] }
      or list_slice(nodes, first, end_)
  end

  -- The same links, seen from their other ends, which are `count` nodes.
  function Neighbours:reversed(count)
    local start = self.start
    local nodes = self.nodes
    -- Each entry begins as the end of its node's run, and is counted down to the run's start.
    local back_start = ints(count + 1, 0)
    for link = 1, #nodes do
      back_start[nodes[link] + 1] = back_start[nodes[link] + 1] + 1
    end
    for node = 1, count do
      back_start[node + 1] = back_start[node + 1] + back_start[node]
    end
    local back_nodes = ints(#nodes, 0)
    for node = #start - 2, 0, -1 do
      local link = start[node + 1]
      while link < start[node + 2] do
        local other = nodes[link + 1]
        back_start[other + 1] = back_start[other + 1] - 1
        back_nodes[back_start[other + 1] + 1] = node
        link = link + 1
      end
    end
    return Neighbours.new(back_start, back_nodes)
  end

  -- A map's nodes and links, as the algorithms see them. Nodes are numbered floor by floor.
  local Graph = {}
  Graph.__index = Graph

  function Graph.new(floor_start, columns, up)
    return setmetatable({
      -- The first node of each floor, and at the end the number of nodes.
      floor_start = floor_start,
      -- Each node's column.
      columns = columns,
      -- The nodes that each node leads to.
      up = up,
    }, Graph)
  end

  -- Each node's floor.
  function Graph:list_floors()
    local floors = {}
    local floor = 1
    while floor < #self.floor_start do
      while #floors < self.floor_start[floor + 1] do
        floors[#floors + 1] = floor - 1
      end
      floor = floor + 1
    end
    return floors
  end

  -- Adds a floor with one node, which every node of the top floor leads to.
  function Graph:add_boss(column)
    local floor_start = self.floor_start
    local columns = self.columns
    local up = self.up
    local boss = #columns
    for node = floor_start[#floor_start - 1], boss - 1 do
      up.nodes[#up.nodes + 1] = boss
      up.start[node + 2] = #up.nodes
    end
    columns[#columns + 1] = column
    floor_start[#floor_start + 1] = #columns
    up.start[#up.start + 1] = #up.nodes
  end

  -- A list of zeros for each node or floor, to which the boss's item can be added without moving it.
  local function ints_before_boss(count)
    local items = ints(count + 1, 0)
    items[#items] = nil
    return items
  end

  kernel.Neighbours = Neighbours
  kernel.Graph = Graph
  kernel.ints_before_boss = ints_before_boss
end

-- map/records -------------------------------------------------------------------------------------

-- The records of a stored map.
do
  -- The room of the node above the top floor.
  local BOSS = "boss"

  -- The floor on which routes end: the boss's, if there is one.
  local function last_floor(map)
    local floors = map.floors
    local nodes = map.nodes
    return nodes[#nodes].floor == floors and floors or floors - 1
  end

  -- The first node of each floor, the boss's too, and at the end the number of nodes.
  local function list_floor_starts(map)
    local starts = {}
    local nodes = map.nodes
    for i = 1, #nodes do
      local node = nodes[i]
      while #starts <= node.floor do
        starts[#starts + 1] = node.id
      end
    end
    while #starts <= map.floors + 1 do
      starts[#starts + 1] = #map.nodes
    end
    return starts
  end

  kernel.BOSS = BOSS
  kernel.last_floor = last_floor
  kernel.list_floor_starts = list_floor_starts
end

-- map/layout/layout -------------------------------------------------------------------------------

-- The option `layout`, worked out for each floor.
do
  local BOSS, Bounds, Refusal = kernel.BOSS, kernel.Bounds, kernel.Refusal
  local in_key_order, invalid = kernel.in_key_order, kernel.invalid
  local layout_options, read_span = kernel.layout_options, kernel.read_span
  local sorted_names = kernel.sorted_names

  -- Pixels kept clear around each disc, so that touching never counts as clear.
  local DISC_MARGIN = 1

  -- Whether floors are rings, with the boss or the start in the middle.
  local function is_ringed(orientation)
    return orientation == "inward" or orientation == "outward"
  end

  local function restate(by_floor, entry, name, least)
    local stated = field_of(entry.value, name)
    if stated == nil then return end
    for floor = entry.span.least + 1, entry.span.most + 1 do
      by_floor[floor] = math_max(as_int(stated), least)
    end
  end

  -- Its lists have an item for each floor, the boss's too. Spacings leave room for the discs.
  local MapLayout = {}
  MapLayout.__index = MapLayout

  function MapLayout.new(options, spans, floors, has_boss)
    local self = setmetatable({
      orientation = nil,
      node_radius = nil,
      -- How near to a node's centre nothing else may come.
      clearance = nil,
      -- The distance from the floor below. One item more is for the edge above the last floor.
      floor_spacings = nil,
      node_spacings = nil,
      -- The most that a node is nudged: its jitter, or less where discs could otherwise meet.
      most_across = nil,
      most_along = nil,
      -- The largest `node_spacing` below the boss.
      widest_spacing = nil,
      floor_spacing = nil,
      node_spacing = nil,
      jitter_across = nil,
      jitter_along = nil,
      at = nil,
    }, MapLayout)
    local count = has_boss and floors + 1 or floors
    self.orientation = options:text("orientation")
    self.node_radius = options:whole("nodeRadius")
    self.floor_spacing = options:whole("floorSpacing")
    self.node_spacing = options:whole("nodeSpacing")
    self.jitter_across = options:whole("jitterAcross")
    self.jitter_along = options:whole("jitterAlong")
    if options:has("at") then
      self.at = options:value("at")
    else
      self.at = nil
    end
    local clearance = self.node_radius + DISC_MARGIN
    local gaps = ints(count + 1, math_max(self.floor_spacing, 2 * clearance))
    local spacings = ints(count, math_max(self.node_spacing, 2 * clearance))
    local across = ints(count, self.jitter_across)
    local along = ints(count, self.jitter_along)
    -- In rows the boss stands still, unless it is given a jitter of its own.
    if has_boss and not is_ringed(self.orientation) then
      across[floors + 1] = 0
      along[floors + 1] = 0
    end
    for i = 1, #spans do
      local entry = spans[i]
      restate(gaps, entry, "floorSpacing", 2 * clearance)
      restate(spacings, entry, "nodeSpacing", 2 * clearance)
      restate(across, entry, "jitterAcross", 0)
      restate(along, entry, "jitterAlong", 0)
    end
    local widest = 0
    for floor = 0, count - 1 do
      if floor < floors then widest = math_max(widest, spacings[floor + 1]) end
      local aside = math_min(spacings[floor + 1], widest)
      local ahead = math_min(gaps[floor + 1], gaps[floor + 2])
      across[floor + 1] = math_min(across[floor + 1], math_floor(aside / 2) - clearance)
      along[floor + 1] = math_min(along[floor + 1], math_floor(ahead / 2) - clearance)
    end
    self.clearance = clearance
    self.floor_spacings = gaps
    self.node_spacings = spacings
    self.most_across = across
    self.most_along = along
    self.widest_spacing = widest
    return self
  end

  -- The option as a map records it, with every default filled in.
  function MapLayout:record()
    local orientation = self.orientation
    local floor_spacing = self.floor_spacing
    local node_spacing = self.node_spacing
    local jitter_across = self.jitter_across
    local jitter_along = self.jitter_along
    local node_radius = self.node_radius
    local recorded = {
      orientation = orientation,
      floorSpacing = floor_spacing,
      nodeSpacing = node_spacing,
      jitterAcross = jitter_across,
      jitterAlong = jitter_along,
      nodeRadius = node_radius,
    }
    if self.at ~= nil then recorded["at"] = in_key_order(self.at) end
    return recorded
  end

  -- Spans may overlap, unless they give one floor two values for one thing.
  local function refuse_disagreement(one, other)
    local shared = one.span:and_(other.span)
    if shared.least > shared.most then return nil end
    local name_list = sorted_names(one.value)
    for i = 1, #name_list do
      local name = name_list[i]
      local rival = field_of(other.value, name)
      if rival ~= nil and as_int(rival) ~= as_int(field_of(one.value, name)) then
        local fields = { one.field, other.field }
        local details = { other = one.field, field = other.field, name = name, floor = shared.least }
        return invalid("layouts-overlap", details, fields)
      end
    end
    return nil
  end

  local function read_layout(given, floors, has_boss)
    local options = layout_options(given)
    local spans = {}
    local keys = options:has("at") and sorted_names(options:value("at")) or {}
    for i = 1, #keys do
      local key = keys[i]
      local field = { "layout", "at", key }
      if key == BOSS and not has_boss then
        return invalid("no-boss-floor", { field = field }, { field, { "boss" } })
      end
      local span = key == BOSS and Bounds.new(floors, floors) or read_span(field, floors)
      if getmetatable(span) == Refusal then return span end
      local entry = { span = span, value = get_entry(options:value("at"), key), field = field }
      for j = 1, #spans do
        local other = spans[j]
        local refusal = refuse_disagreement(other, entry)
        if refusal ~= nil then return refusal end
      end
      spans[#spans + 1] = entry
    end
    return MapLayout.new(options, spans, floors, has_boss)
  end

  kernel.is_ringed = is_ringed
  kernel.MapLayout = MapLayout
  kernel.read_layout = read_layout
end

-- map/options/presets -----------------------------------------------------------------------------

-- Ready-made rules. Their floors and counts are written for 15 floors, and scale to any height.
do
  local PRESET_NAMES = { "standard", "balanced", "bare", "risky", "lively" }
  local USUAL_FLOORS = 15
  local BARE_FLOORS = 8

  local function preset_floors(options)
    return options:text("preset") == "bare" and BARE_FLOORS or options:whole("floors")
  end

  local function preset_has_boss(options)
    return options:text("preset") ~= "bare" and options:flag("boss")
  end

  local function plain_rules(rooms)
    return { rooms = rooms, fixed = {}, mapRules = {} }
  end

  -- A minimum rounds down and a maximum up, so that scaling never tightens a rule.
  local function scaled_bounds(least, most, floors)
    return {
      math_floor(least * floors / USUAL_FLOORS),
      math_ceil(most * floors / USUAL_FLOORS),
    }
  end

  -- `standard`, and the presets that add to it.
  local function dungeon_rules(preset, floors)
    local min_floor = math_floor(5 * floors / USUAL_FLOORS)
    local elite = { weight = 16, minFloor = min_floor, ["repeat"] = false }
    local event = { weight = 22 }
    local monster = { weight = 45 }
    local rest = { weight = 12, minFloor = min_floor, ["repeat"] = false }
    local shop = { weight = 5, ["repeat"] = false }
    local treasure = { weight = 0 }
    if preset == "balanced" then elite["perRoute"] = scaled_bounds(2, 3, floors) end
    if preset == "risky" or preset == "lively" then
      elite["perRoute"] = scaled_bounds(1, 4, floors)
      local extremes = scaled_bounds(4, 1, floors)
      local some_route = { atLeast = extremes[1], atMost = extremes[2] }
      elite["someRoute"] = some_route
    end
    if preset ~= "standard" then
      rest["perRoute"] = scaled_bounds(2, 4, floors)
      shop["perRoute"] = scaled_bounds(1, 2, floors)
    end
    local map_rules = { distinctForks = true }
    if preset == "lively" then
      monster["maxStreak"] = 3
      map_rules["distinctBranches"] = true
      map_rules["maxCorridor"] = 4
    end
    local treasure_floor = math_min(math_round(8 * floors / USUAL_FLOORS), floors - 2)
    return {
      rooms = {
        elite = elite,
        event = event,
        monster = monster,
        rest = rest,
        shop = shop,
        treasure = treasure,
      },
      fixed = {
        { floor = treasure_floor, room = "treasure" },
        { floor = -1, room = "rest" },
        { floor = 0, room = "monster" },
      },
      mapRules = map_rules,
    }
  end

  -- The rules that a stored `map/1` was made to keep, which do not spread the shops.
  local function first_preset_rules(options, floors)
    if options:has("rooms") and not options:has("preset") then return plain_rules({}) end
    local preset = options:text("preset")
    if preset ~= "bare" then return dungeon_rules(preset, floors) end
    local monster = { weight = 1 }
    return plain_rules({ monster = monster })
  end

  -- Every route meets a shop once the player has had time to earn some gold.
  local function spread_shops(shop, floors)
    local span = scaled_bounds(6, 13, floors)
    local from = span[1]
    local to = math_min(span[2], floors - 1)
    local per_route_in = {}
    per_route_in[int_text(from) .. ".." .. int_text(to)] = scaled_bounds(1, 8, floors)
    shop["perFloor"] = { 0, 2 }
    shop["perRouteIn"] = per_route_in
  end

  -- Rooms that are given with no preset named are all the rules.
  local function preset_rules(options, floors)
    local rules = first_preset_rules(options, floors)
    local shop = get_entry(rules.rooms, "shop")
    if shop ~= nil and options:text("preset") ~= "standard" then
      spread_shops(shop, floors)
    end
    return rules
  end

  kernel.PRESET_NAMES = PRESET_NAMES
  kernel.USUAL_FLOORS = USUAL_FLOORS
  kernel.preset_floors = preset_floors
  kernel.preset_has_boss = preset_has_boss
  kernel.first_preset_rules = first_preset_rules
  kernel.preset_rules = preset_rules
end

-- map/options/shape -------------------------------------------------------------------------------

-- The options that decide a map's nodes and links.
do
  local Bounds, bounds_of, in_key_order = kernel.Bounds, kernel.bounds_of, kernel.in_key_order
  local preset_has_boss = kernel.preset_has_boss

  local TWO_PASS_OPTIONS = { "width", "widths", "branching" }
  local WALK_OPTIONS = { "walks", "columns" }

  local MapShape = {}
  MapShape.__index = MapShape

  function MapShape.new(options, floors)
    local self = setmetatable({
      -- The number of nodes on each floor, or an empty list if they are to be drawn.
      widths = {},
      starts = nil,
      -- For each floor, the least and the most nodes that the options allow.
      allowed = {},
      -- Two-pass: for each floor, the widths above 1 from which the floors above
      -- can be linked. One node can be linked to any floor.
      linkable = {},
      options = options,
      floors = floors,
      method = options:text("method"),
      width = bounds_of(options:value("width")),
      branching = options:number("branching"),
      walks = options:whole("walks"),
      columns = options:whole("columns"),
      has_boss = (options:has("boss") and { options:flag("boss") } or { preset_has_boss(options) })[1],
      -- For each floor, whether an option gives it a width of its own.
      is_stated = nil,
    }, MapShape)
    if options:has("widths") then
      local width_list = options:value("widths")
      for i = 1, #width_list do
        local width = width_list[i]
        self.widths[#self.widths + 1] = as_int(width)
      end
    end
    local usual = self.method == "walk" and Bounds.new(1, math_min(self.walks, self.columns))
      or self.width
    self.is_stated = flags(floors, false)
    for _ = 1, floors do
      self.allowed[#self.allowed + 1] = usual
    end
    return self
  end

  function MapShape:width_of(floor)
    return self.allowed[floor + 1]
  end

  -- Gives a floor a width of its own.
  function MapShape:state(floor, width)
    self.allowed[floor + 1] = width
    self.is_stated[floor + 1] = true
  end

  -- The option that decides how wide `floor` is.
  function MapShape:width_field(floor)
    if #self.widths > 0 then return { "widths" } end
    if floor == 0 and self.options:has("starts") then return { "starts" } end
    if self.is_stated[floor + 1] then return { "widthAt" } end
    return { self.method == "walk" and "walks" or "width" }
  end

  -- Two-pass: a width for `floor`, above one of `lower` nodes or none.
  function MapShape:draw_width(floor, lower, random)
    local linkable = self.linkable[floor + 1]
    local least = math_max(linkable.least, math_floor((lower + 1) / 2))
    local most = lower > 1 and math_min(linkable.most, 2 * lower) or linkable.most
    -- A floor that came to one node by chance is no choke point: the next widens as any other.
    if lower == 1 and not self.is_stated[floor] then most = math_min(most, least) end
    if least > most then return 1 end
    local may_be_one = self.allowed[floor + 1].least == 1 and (lower <= 2 or self.is_stated[floor + 1])
    if not may_be_one then return least == most and least or random:between(least, most) end
    local width = random:between(least - 1, most)
    return width < least and 1 or width
  end

  -- How many nodes may stand side by side. The picture allows for them all, whatever the seed.
  function MapShape:slots()
    if self.method == "walk" then return self.columns end
    local widest = #self.widths == 0 and self.width.most or 0
    local allowed = self.allowed
    for i = 1, #allowed do
      local width = allowed[i]
      widest = math_max(widest, width.most)
    end
    return widest
  end

  -- Writes the shape as options, with every default filled in.
  function MapShape:record(recorded)
    local options = self.options
    local starts = self.starts
    recorded["floors"] = self.floors
    recorded["method"] = self.method
    if self.method == "walk" then
      recorded["walks"] = self.walks
      recorded["columns"] = self.columns
    else
      if #self.widths == 0 then
        recorded["width"] = self.width:pair()
      else
        recorded["widths"] = list_copy(self.widths)
      end
      recorded["branching"] = self.branching
    end
    if starts ~= nil then recorded["starts"] = starts end
    if options:has("widthAt") then
      recorded["widthAt"] = in_key_order(options:value("widthAt"))
    end
    recorded["boss"] = self.has_boss
  end

  -- The options that only `method` takes.
  local function options_of_method(method)
    return method == "walk" and WALK_OPTIONS or TWO_PASS_OPTIONS
  end

  -- The heights that the options themselves allow, by `floors` or by `widths`.
  local function stated_floors(options)
    if options:has("floors") then return bounds_of(options:value("floors")) end
    return options:has("widths") and bounds_of(#options:value("widths")) or nil
  end

  kernel.MapShape = MapShape
  kernel.options_of_method = options_of_method
  kernel.stated_floors = stated_floors
end

-- map/rooms/node-data -----------------------------------------------------------------------------

-- The `data` that rooms and variants give their nodes.
do
  local MOST_DATA_SIZE, Refusal, check = kernel.MOST_DATA_SIZE, kernel.Refusal, kernel.check
  local in_key_order, own_data, sized = kernel.in_key_order, kernel.own_data, kernel.sized

  -- Every node gets a copy, so the nodes of a large map may each have less than one alone may.
  local MOST_DATA_IN_MAP = 10000000

  local function merge_data(under, over)
    if under == nil or over == nil then return or_else(over, under) end
    local merged = {}
    local data_list = { under, over }
    for i = 1, #data_list do
      local data = data_list[i]
      local name_list = names_of(data)
      for j = 1, #name_list do
        local name = name_list[j]
        merged[name] = get_entry(data, name)
      end
    end
    return in_key_order(merged)
  end

  -- @param places The most nodes that the map may have.
  local function refuse_heavy_data(data, field, places)
    if data == nil then return nil end
    local most = math_min(MOST_DATA_SIZE, math_floor(MOST_DATA_IN_MAP / places))
    local checked = check(sized(own_data(), 0.0, most + 0.0), data, "", field)
    return getmetatable(checked) == Refusal and checked or nil
  end

  kernel.merge_data = merge_data
  kernel.refuse_heavy_data = refuse_heavy_data
end

-- map/rooms/variant -------------------------------------------------------------------------------

-- One encounter, event or boss that a room's nodes may hold.
do
  local Bounds, MOST_FLOORS, Options = kernel.Bounds, kernel.MOST_FLOORS, kernel.Options
  local defaulted, flag, floor_form = kernel.defaulted, kernel.flag, kernel.floor_form
  local from_bottom, glimpse, invalid = kernel.from_bottom, kernel.glimpse, kernel.invalid
  local merge_data, optional, options_of = kernel.merge_data, kernel.optional, kernel.options_of
  local own_data, weight_form = kernel.own_data, kernel.weight_form

  local VARIANT_OPTIONS = options_of({
    defaulted("weight", weight_form(), 1, "relative odds among the room's variants"),
    optional(
      "minFloor", floor_form(), "its lowest floor; a negative one counts from the top"
    ),
    optional(
      "maxFloor", floor_form(),
      "its highest floor; a negative one counts from the top"
    ),
    defaulted("unique", flag(), false, "it is on at most one node of the map"),
    optional(
      "data", own_data(),
      "the game's own, merged over the room's onto each of its nodes"
    ),
  })

  local Variant = {}
  Variant.__index = Variant

  function Variant.new(name, options, floors, data)
    return setmetatable({
      name = name,
      weight = options:number("weight"),
      floors = Bounds.new(
        options:has("minFloor") and from_bottom(options:whole("minFloor"), floors) or 0,
        options:has("maxFloor") and from_bottom(options:whole("maxFloor"), floors)
          or MOST_FLOORS
      ),
      is_unique = options:flag("unique"),
      -- What its nodes carry: its own over its room's.
      data = data,
    }, Variant)
  end

  function Variant:may_be_on(floor)
    return self.weight > 0 and self.floors:holds(floor)
  end

  -- @param within The keys that lead to the variant, of which the last is its name.
  local function read_variant(stated, within, floors, room_data)
    local options = Options.new(VARIANT_OPTIONS, stated)
    local data = merge_data(room_data, options:value("data"))
    local variant = Variant.new(within[#within], options, floors, data)
    local min_floor = variant.floors.least
    local max_floor = variant.floors.most
    if min_floor <= max_floor then return variant end
    local field = list_concat(within, { "minFloor" })
    return invalid(
      "floors-reversed", { field = field, minFloor = min_floor, maxFloor = max_floor },
      { field }
    )
  end

  -- The option `variants` in its long form, from a list of names, or with weights for options.
  local function spell_out_variants(option, field)
    local variants = {}
    if is_list(option) then
      local name_list = option
      for i = 1, #name_list do
        local name = name_list[i]
        if get_entry(variants, name) ~= nil then
          return invalid("variant-twice", { field = field, variant = glimpse(name) }, { field })
        end
        local plain = {}
        variants[name] = plain
      end
      return variants
    end
    local name_list = names_of(option)
    for i = 1, #name_list do
      local name = name_list[i]
      local stated = get_entry(option, name)
      local weighted = { weight = stated }
      if is_number(stated) then
        variants[name] = weighted
      else
        variants[name] = stated
      end
    end
    return variants
  end

  kernel.VARIANT_OPTIONS = VARIANT_OPTIONS
  kernel.Variant = Variant
  kernel.read_variant = read_variant
  kernel.spell_out_variants = spell_out_variants
end

-- map/rooms/rulebook ------------------------------------------------------------------------------

-- The room rules of one map. Here and in the algorithms, a room is its index in order of name.
do
  local Bounds, MOST_FLOORS = kernel.Bounds, kernel.MOST_FLOORS
  local copy_of_option, from_bottom = kernel.copy_of_option, kernel.from_bottom
  local glimpse, invalid = kernel.glimpse, kernel.invalid
  local refuse_heavy_data, suggest = kernel.refuse_heavy_data, kernel.suggest

  local NO_ROOM = -1

  local NO_POOL = -1

  -- One room's rules, with its floors counted from the bottom.
  local Room = {}
  Room.__index = Room

  function Room.new(index, name, options, floors)
    return setmetatable({
      -- The rest is what its rules tell each other. Each is set by its rule's module.
      may_repeat = true,
      max_streak = MOST_INT,
      -- How many other nodes must lie between two of the room.
      spacing = 0,
      -- The option that does most to keep the room's nodes apart, or "".
      thinning = "",
      total = nil,
      per_route = nil,
      max_gap = nil,
      per_floor = nil,
      per_route_in = {},
      -- `some_route`: its `at_most` and its `at_least`.
      safe_route = MOST_INT,
      greedy_route = 0,
      not_after = {},
      after = NO_ROOM,
      variants = {},
      variant_gap = 0,
      -- Its place in the book, or `NO_ROOM` for the boss.
      index = index,
      name = name,
      weight = options:number("weight"),
      min_floor = options:has("minFloor") and from_bottom(options:whole("minFloor"), floors) or 0,
      max_floor = options:has("maxFloor") and from_bottom(options:whole("maxFloor"), floors)
        or MOST_FLOORS,
      data = (options:has("data") and { options:value("data") } or { nil })[1],
    }, Room)
  end

  function Room:keep_apart(spacing, option)
    if self.thinning ~= "" and spacing <= self.spacing then return end
    self.spacing = spacing
    self.thinning = option
  end

  -- The keys that lead to one of the room's options.
  function Room:field(option)
    return { "rooms", self.name, option }
  end

  -- @param places The most nodes that the map may have.
  function Room:refuse_data(places)
    local refusal = refuse_heavy_data(self.data, self:field("data"), places)
    local variants = self.variants
    for i = 1, #variants do
      local variant = variants[i]
      local field = { "rooms", self.name, "variants", variant.name, "data" }
      refusal = refusal or refuse_heavy_data(variant.data, field, places)
    end
    return refusal
  end

  -- How many `per_route_in` alone makes a route pass on the floors of `within`, from `floor` up.
  function Room:owed_on(floor, within)
    local from = math_max(floor, within.least)
    local most = 0
    local per_route_in = self.per_route_in
    for i = 1, #per_route_in do
      local count = per_route_in[i]
      local span = count.span
      local bounds = count.bounds
      if span.least >= from and span.most <= within.most then
        most = math_max(most, bounds.least)
      end
    end
    return most
  end

  local Rulebook = {}
  Rulebook.__index = Rulebook

  function Rulebook.new(floors, names, merged)
    return setmetatable({
      rooms = {},
      -- The options in force that state a rule of the whole map.
      map_rules = { distinctForks = false },
      -- The boss, if the options speak of it. Only its variants and data count.
      boss = nil,
      -- Whether any room gives its nodes a variant or data.
      is_furnished = false,
      pools = {},
      -- For each floor, the rooms that it can hold whatever the links are. Planning lists them.
      choices = {},
      -- For each floor, the odds of each of its choices by weight.
      shares = {},
      floors = floors,
      -- Without the boss, which is outside all rules.
      names = names,
      -- For each room, whether `distinct_forks` holds for it.
      is_fork_shy = flags(#names, false),
      -- Each floor's place in `pools`, if it has one.
      pool_index = ints(floors, NO_POOL),
      -- Each floor's room, or `NO_ROOM`.
      fixed = ints(floors, NO_ROOM),
      -- Each fixed floor's number, as the user or the preset wrote it.
      fixed_as = ints(floors, 0),
      -- The option `rooms` with the preset merged in.
      merged = merged,
    }, Rulebook)
  end

  function Rulebook:all_floors()
    return Bounds.new(0, self.floors - 1)
  end

  -- The room that the option at `field` names.
  function Rulebook:find_room(name, field)
    local room = list_index_of(self.names, name)
    if room >= 0 then return room end
    local advice = suggest(name, self.names)
    return invalid(
      "no-such-room", { field = field, room = glimpse(name), advice = advice },
      { field }
    )
  end

  function Rulebook:holds_only(floor, room)
    return #self.choices[floor + 1] == 1 and self.choices[floor + 1][1] == room
  end

  -- Takes a room from a floor's choices, unless it is the last.
  function Rulebook:bar(floor, room)
    local others = {}
    local other_list = self.choices[floor + 1]
    for i = 1, #other_list do
      local other = other_list[i]
      if other ~= room then others[#others + 1] = other end
    end
    if #others > 0 then self.choices[floor + 1] = others end
  end

  function Rulebook:pool_on(floor)
    local index = self.pool_index[floor + 1]
    return index ~= NO_POOL and self.pools[index + 1] or nil
  end

  function Rulebook:weight_on(floor, room)
    local index = self.pool_index[floor + 1]
    return index == NO_POOL and self.rooms[room + 1].weight
      or self.pools[index + 1].weights[room + 1]
  end

  function Rulebook:rooms_with_variants()
    local boss = self.boss
    local varied = {}
    local rooms = self.rooms
    for i = 1, #rooms do
      local room = rooms[i]
      if #room.variants > 0 then varied[#varied + 1] = room end
    end
    if boss ~= nil and #boss.variants > 0 then varied[#varied + 1] = boss end
    return varied
  end

  -- The option that says which rooms `floor` is offered.
  function Rulebook:choice_field(floor)
    if self.fixed[floor + 1] ~= NO_ROOM then return self:fixed_field(floor) end
    local pool = self:pool_on(floor)
    return pool == nil and { "rooms" } or pool.field
  end

  -- Fixes a floor, which may be counted from the top, or frees it with `NO_ROOM`.
  function Rulebook:fix(written, room)
    local floor = from_bottom(written, self.floors)
    self.fixed[floor + 1] = room
    self.fixed_as[floor + 1] = written
  end

  -- The option that fixes `floor`.
  function Rulebook:fixed_field(floor)
    return { "fixed", int_text(self.fixed_as[floor + 1]) }
  end

  -- Writes the rules as options that need no preset.
  function Rulebook:record(recorded)
    local fixed = {}
    for floor = 1, self.floors do
      local room = self.fixed[floor]
      if room ~= NO_ROOM then fixed[int_text(self.fixed_as[floor])] = self.names[room + 1] end
    end
    recorded["rooms"] = copy_of_option(self.merged)
    recorded["fixed"] = fixed
    local name_list = names_of(self.map_rules)
    for i = 1, #name_list do
      local name = name_list[i]
      recorded[name] = copy_of_option(get_entry(self.map_rules, name))
    end
  end

  kernel.NO_ROOM = NO_ROOM
  kernel.NO_POOL = NO_POOL
  kernel.Room = Room
  kernel.Rulebook = Rulebook
end

-- map/rooms/forced-floors -------------------------------------------------------------------------

-- A minimum that takes every place open to its room leaves those floors no other room.
do
  -- Whether the floor had a choice. Earlier proofs have seen to it that the room was among them.
  local function force(book, floor, room)
    if #book.choices[floor + 1] == 1 then return false end
    book.choices[floor + 1] = { room }
    return true
  end

  -- Narrows the book's `choices`, and returns the options that narrowed them.
  local function force_floors(shape, book)
    local choices = book.choices
    local causes = {}
    for index = 0, #book.rooms - 1 do
      local room = book.rooms[index + 1]
      local per_floor = room.per_floor
      local per_route_in = room.per_route_in
      for i = 1, #per_route_in do
        local count = per_route_in[i]
        local offering = {}
        for floor = count.span.least, count.span.most do
          if list_index_of(choices[floor + 1], index) >= 0 then offering[#offering + 1] = floor end
        end
        if #offering <= count.bounds.least then
          for j = 1, #offering do
            local floor = offering[j]
            if force(book, floor, index) then causes[#causes + 1] = count.field end
          end
        end
      end
      local floor = 0
      while per_floor ~= nil and floor < book.floors do
        local is_filled = per_floor.least >= shape:width_of(floor).most
        if is_filled and force(book, floor, index) then
          causes[#causes + 1] = room:field("perFloor")
        end
        floor = floor + 1
      end
    end
    return causes
  end

  kernel.force_floors = force_floors
end

-- map/rooms/needs ---------------------------------------------------------------------------------

-- What is known of one room before any link is drawn.
do
  -- The floors that offer a room.
  local RoomFloors = {}
  RoomFloors.__index = RoomFloors

  function RoomFloors.new(book, index)
    local self = setmetatable({
      -- For each floor, whether it may hold the room, and whether it can hold no other.
      may = {},
      must = {},
      book = book,
      index = index,
      room = book.rooms[index + 1],
      forced_floors = nil,
      -- The first and last open floors that offer the room. With none, they lie past the ends.
      first = nil,
      last = nil,
    }, RoomFloors)
    local forced = 0
    local first = book.floors
    local last = -1
    for floor = 0, book.floors - 1 do
      local offered = book.choices[floor + 1]
      local is_offered = list_index_of(offered, index) >= 0
      local is_forced = is_offered and #offered == 1
      self.may[#self.may + 1] = is_offered
      self.must[#self.must + 1] = is_forced
      if is_forced then forced = forced + 1 end
      if not is_forced and is_offered then
        first = math_min(first, floor)
        last = floor
      end
    end
    self.forced_floors = forced
    self.first = first
    self.last = last
    return self
  end

  kernel.RoomFloors = RoomFloors
end

-- map/rooms/link-wishes ---------------------------------------------------------------------------

-- What the rules ask of the links that leave a floor. Guides write it, and the linkers heed it.
do
  -- The leeway of a node whose routes need never fork.
  local AT_LEISURE = 1000000

  local LinkWishes = {}
  LinkWishes.__index = LinkWishes

  function LinkWishes.new(floors, stride)
    return setmetatable({
      -- For each node, how many in a row from it may have only one link. At 0 it must fork.
      leeway = ints(floors * stride, AT_LEISURE),
      -- For each floor, the leeway of a node that only forks lead to.
      fresh_leeway = ints(floors, AT_LEISURE),
      -- For each node, the nearest to its left with which it may not share a child, or -1.
      apart_from = ints(floors * stride, -1),
    }, LinkWishes)
  end

  -- Whether the nodes from `first` to `last` may all lead to one.
  function LinkWishes:may_meet(first, last)
    for node = first + 2, last + 1 do
      if self.apart_from[node] >= first then return false end
    end
    return true
  end

  kernel.AT_LEISURE = AT_LEISURE
  kernel.LinkWishes = LinkWishes
end

-- map/rooms/ascent --------------------------------------------------------------------------------

-- A map that the search is building from the bottom up, as the rules see it and steer it.
do
  local LinkWishes, NO_ROOM = kernel.LinkWishes, kernel.NO_ROOM

  -- The odds of all a floor's rooms together, by their weights alone.
  local ALL_ODDS = 1048576
  -- No rule makes a room more than this many times as likely as all the others.
  local STRONGEST_LIFT = 16
  -- The strain of a node past which its rule cannot be kept.
  local DEAD_END = 1000000000

  -- In two steps of 1,024, so that no product passes 32 bits.
  local function odds_of(wanted, against)
    if wanted >= STRONGEST_LIFT * against then return STRONGEST_LIFT * ALL_ODDS end
    return math_max(1, math_floor(1024 * wanted / against) * 1024)
  end

  -- Each floor has `stride` places, so a node is `floor * stride + rank`.
  local Ascent = {}
  Ascent.__index = Ascent

  function Ascent.new(shape, book)
    local self = setmetatable({
      -- For each room, those that no link may lead to from it.
      barred_after = {},
      has_distinct_forks = false,
      -- There are some only if a rule speaks of links.
      wishes = nil,
      -- Whether to urge late routes harder, and to settle for a floor sooner. Tall maps gain by it.
      is_brisk = false,
      -- The work done, in about what it takes to link a node or to give it a room.
      work = 0,
      -- The node in hand.
      floor = 0,
      rank = 0,
      node = 0,
      first_parent = 0,
      last_parent = 0,
      shape = shape,
      book = book,
      stride = shape:slots(),
      widths = nil,
      rooms = nil,
      columns = nil,
      -- Links never cross, so a node's parents are a run of nodes. On floor 0 the run is empty.
      first_parents = nil,
      last_parents = nil,
      -- With the walk method, how many walks pass each node.
      crowds = nil,
      -- For each floor, a number drawn with it, by which guides break ties.
      lots = nil,
      -- For each room at that node: whether it is barred, and the least and the most odds it gets.
      is_barred = nil,
      lifts = nil,
      caps = nil,
      -- For each room, how many more a route may pass above that node, as guides have settled it.
      headroom = nil,
      -- For each room, how many more the whole map may have.
      stock = nil,
    }, Ascent)
    -- One floor more than the map has, in which the search keeps its best try.
    local places = (book.floors + 1) * self.stride
    self.widths = ints(book.floors + 1, 0)
    self.lots = ints(book.floors + 1, 0)
    self.rooms = ints(places, 0)
    self.columns = ints(places, 0)
    self.first_parents = ints(places, 0)
    self.last_parents = ints(places, -1)
    self.crowds = ints(places, 0)
    local kinds = #book.rooms
    for _ = 1, kinds do
      self.barred_after[#self.barred_after + 1] = {}
    end
    self.is_barred = flags(kinds, false)
    self.lifts = ints(kinds, 0)
    self.caps = ints(kinds, ALL_ODDS)
    self.headroom = ints(kinds, 0)
    self.stock = ints(kinds, MOST_INT)
    return self
  end

  -- A number for each node, for a guide's own use.
  function Ascent:new_table()
    return ints(self.book.floors * self.stride, 0)
  end

  function Ascent:wish_for_links()
    local wishes = self.wishes or LinkWishes.new(self.book.floors, self.stride)
    self.wishes = wishes
    return wishes
  end

  -- The highest entry of a guide's table among the parents of the node in hand, or 0.
  function Ascent:most_among_parents(table)
    local most = 0
    for parent = self.first_parent + 1, self.last_parent + 1 do
      most = math_max(most, table[parent])
    end
    return most
  end

  -- Whether a parent of the node in hand leads to another node too.
  function Ascent:has_sibling(parent)
    local node = self.node
    local rank = self.rank
    if rank > 0 and self.last_parents[node] == parent then return true end
    return rank + 1 < self.widths[self.floor + 1] and self.first_parents[node + 2] == parent
  end

  -- Takes a node in hand, and bars what may not follow its parents or stand beside its siblings.
  function Ascent:enter(floor, rank, is_fork)
    local is_barred = self.is_barred
    local rooms = self.rooms
    local last_parents = self.last_parents
    local node = floor * self.stride + rank
    local first_parent = self.first_parents[node + 1]
    local last_parent = last_parents[node + 1]
    self.floor = floor
    self.rank = rank
    self.node = node
    self.first_parent = first_parent
    self.last_parent = last_parent
    for room = 1, #is_barred do
      is_barred[room] = false
    end
    for parent = first_parent + 1, last_parent + 1 do
      local room_list = self.barred_after[rooms[parent] + 1]
      for i = 1, #room_list do
        local room = room_list[i]
        is_barred[room + 1] = true
      end
    end
    if not is_fork then return end
    local twin = node - 1
    while twin >= node - rank and last_parents[twin + 1] >= first_parent do
      if self.book.is_fork_shy[rooms[twin + 1] + 1] then
        is_barred[rooms[twin + 1] + 1] = true
      end
      twin = twin - 1
    end
  end

  -- Takes back what guides have said of the last node.
  function Ascent:forget_advice()
    local lifts = self.lifts
    local caps = self.caps
    local headroom = self.headroom
    for room = 1, #caps do
      lifts[room] = 0
      caps[room] = ALL_ODDS
      headroom[room] = MOST_INT
    end
  end

  -- Whether siblings on a floor must differ. Above one node by chance, they do if they can.
  function Ascent:keeps_forks_distinct(floor)
    local book = self.book
    local widths = self.widths
    if not self.has_distinct_forks or floor == 0 or book.fixed[floor + 1] ~= NO_ROOM then
      return false
    end
    if widths[floor] > 1 then return true end
    return not self.shape.is_stated[floor] and #book.choices[floor + 1] >= widths[floor + 1]
  end

  -- Bars every other room.
  function Ascent:demand(room)
    for other = 0, #self.is_barred - 1 do
      if other ~= room then self.is_barred[other + 1] = true end
    end
  end

  -- Gives the room odds of at least `wanted` to `against`, whatever its weight.
  function Ascent:lift(room, wanted, against)
    self.lifts[room + 1] = math_max(self.lifts[room + 1], odds_of(wanted, against))
  end

  -- Gives the room odds of at most `allowed` to `against`, unless another rule lifts them.
  function Ascent:cap(room, allowed, against)
    if allowed < against then
      self.caps[room + 1] = math_min(self.caps[room + 1], odds_of(allowed, against))
    end
  end

  function Ascent:copy_floor(from, to)
    local rooms = self.rooms
    local columns = self.columns
    local first_parents = self.first_parents
    local last_parents = self.last_parents
    local crowds = self.crowds
    local stride = self.stride
    self.widths[to + 1] = self.widths[from + 1]
    self.lots[to + 1] = self.lots[from + 1]
    local rank = 0
    while rank < self.widths[from + 1] do
      local source = from * stride + rank
      local copy = to * stride + rank
      rooms[copy + 1] = rooms[source + 1]
      columns[copy + 1] = columns[source + 1]
      first_parents[copy + 1] = first_parents[source + 1]
      last_parents[copy + 1] = last_parents[source + 1]
      crowds[copy + 1] = crowds[source + 1]
      rank = rank + 1
    end
  end

  kernel.ALL_ODDS = ALL_ODDS
  kernel.DEAD_END = DEAD_END
  kernel.Ascent = Ascent
end

-- map/rooms/filling -------------------------------------------------------------------------------

do
  local BOSS, indexes = kernel.BOSS, kernel.indexes

  local NO_NODE = -1

  -- A map's links and rooms, as the rules judge them, whether it was generated or made by hand.
  local Filling = {}
  Filling.__index = Filling

  function Filling.new(book, graph, rooms)
    return setmetatable({
      book = book,
      graph = graph,
      -- Each node's room, as an index into `names`.
      rooms = rooms,
      -- Those of the book, and after them any others that a stored map holds, such as the boss.
      names = book.names,
      -- The links that lie on routes, and the nodes at which routes begin. A dead end is on none.
      onward = graph.up,
      starts = indexes(graph.floor_start[2]),
    }, Filling)
  end

  function Filling:add_boss(column)
    self.graph:add_boss(column)
    self.rooms[#self.rooms + 1] = #self.names
    local names = list_copy(self.names)
    names[#names + 1] = BOSS
    self.names = names
  end

  -- For each node, 1 if it holds `room`, and otherwise 0.
  function Filling:mark(room)
    local rooms = self.rooms
    local holds = ints(#rooms, 0)
    for node = 1, #rooms do
      if rooms[node] == room then holds[node] = 1 end
    end
    return holds
  end

  function Filling:count_on(span, room)
    local floor_start = self.graph.floor_start
    local count = 0
    for node = floor_start[span.least + 1] + 1, floor_start[span.most + 2] do
      if self.rooms[node] == room then count = count + 1 end
    end
    return count
  end

  -- For each node marked 1, the highest marked node from which links lead to it; else `NO_NODE`.
  function Filling:list_earlier(marks)
    local start = self.graph.up.start
    local nodes = self.graph.up.nodes
    local earlier = ints(#marks, NO_NODE)
    for node = 0, #marks - 1 do
      local latest = marks[node + 1] == 1 and node or earlier[node + 1]
      local link = start[node + 1]
      while link < start[node + 2] do
        earlier[nodes[link + 1] + 1] = math_max(earlier[nodes[link + 1] + 1], latest)
        link = link + 1
      end
      if marks[node + 1] == 0 then earlier[node + 1] = NO_NODE end
    end
    return earlier
  end

  kernel.NO_NODE = NO_NODE
  kernel.Filling = Filling
end

-- map/rooms/rule ----------------------------------------------------------------------------------

-- What every rule is made of. Each is one module of `rules/`, named in `rule-list.ts`.
do
  local impossible, show_field = kernel.impossible, kernel.show_field

  -- A book, with the rules that its options put in force.
  local RuleSet = {}
  RuleSet.__index = RuleSet

  function RuleSet.new(book)
    return setmetatable({
      -- The search and `check_map` both judge by these.
      rules = {},
      proofs = {},
      book = book,
    }, RuleSet)
  end

  -- A proof that no map keeps the rules in `fields`, which its sentence lists as the way out.
  local function clash(reason, details, fields)
    local distinct = {}
    local shown = {}
    for i = 1, #fields do
      local field = fields[i]
      local name = show_field(field)
      if list_index_of(shown, name) < 0 then
        shown[#shown + 1] = name
        distinct[#distinct + 1] = field
      end
    end
    details["fields"] = distinct
    return impossible(reason, details, distinct)
  end

  kernel.RuleSet = RuleSet
  kernel.clash = clash
end

-- map/rooms/pace ----------------------------------------------------------------------------------

-- The pace at which a route should gather a room over a span of floors.
--
-- A rule that waited for its last chance would crowd the room into the top floors, and one that took
-- its first chance, into the bottom ones. So what is still needed is spread evenly over the chances
-- that are left, and a route that falls behind that pace, or runs ahead of it, is under strain.
do
  local DEAD_END = kernel.DEAD_END

  -- Being off pace is measured in such parts of a room.
  local PARTS = 16
  -- Past this many parts, being further off pace is no worse. It keeps sums within an `int`.
  local FARTHEST = 128
  -- A route may be this many parts behind without strain.
  local GRACE = 4
  -- Where routes meet, the poorest counts, so each must gather faster than it would alone.
  local URGENCY = 2
  local FEW_ROOMS = 2
  local FLOORS_PER_SPARE = 8

  local function strain_of(parts)
    local off = math_min(parts, FARTHEST)
    return off <= 0 and 0 or off * off
  end

  local Pace = {}
  Pace.__index = Pace

  function Pace.new(book, room, span)
    local self = setmetatable({
      room = nil,
      spacing = nil,
      -- For each floor: 1 if it is in the span and offers the room among others, and otherwise 0.
      is_open = nil,
      -- For each floor, how many of the span's floors above it are open, and hold only the room.
      open = nil,
      forced = nil,
      -- The most that a route can pass above each floor, if it has another room there.
      most_after_other = nil,
      -- The least that every route must pass above each floor.
      owed = nil,
      all_open = nil,
      all_forced = nil,
    }, Pace)
    local floors = book.floors
    self.room = room
    self.spacing = book.rooms[room + 1].spacing
    self.is_open = ints(floors, 0)
    self.open = ints(floors, 0)
    self.forced = ints(floors, 0)
    self.most_after_other = ints(floors, 0)
    self.owed = ints(floors, 0)
    local open = 0
    local forced = 0
    local after_other = 0
    for floor = floors - 1, 0, -1 do
      self.open[floor + 1] = open
      self.forced[floor + 1] = forced
      self.most_after_other[floor + 1] = after_other
      self.owed[floor + 1] = math_max(forced, book.rooms[room + 1]:owed_on(floor + 1, span))
      local offered = book.choices[floor + 1]
      local is_offered = span:holds(floor) and list_index_of(offered, room) >= 0
      if is_offered and #offered == 1 then
        forced = forced + 1
      elseif is_offered then
        self.is_open[floor + 1] = 1
        open = open + 1
      end
      local next = floor + self.spacing
      local after_room = next < floors and self.most_after_other[next + 1] or 0
      if is_offered then after_other = math_max(after_other, after_room + 1) end
    end
    self.all_open = open
    self.all_forced = forced
    return self
  end

  -- Advises an open node, on a route that has passed `count` of the `least` that it needs.
  function Pace:urge(ascent, count, least)
    local floor = ascent.floor
    local need = least - count - self.forced[floor + 1]
    if need <= 0 then return end
    if least - count > self.most_after_other[floor + 1] then ascent:demand(self.room) end
    if ascent.is_brisk and need > FEW_ROOMS then
      -- Routes that all need many are told apart only by how far behind each is.
      local behind = self:behind(floor, count, least)
      if behind > 0 then ascent:lift(self.room, behind, 1) end
      return
    end
    local spare = self.open[floor + 1] + 1 - need - self.spacing * (need - 1)
    ascent:lift(self.room, URGENCY * need, spare)
  end

  -- Advises an open node, on a route that has passed `count` of the `most` that it may.
  function Pace:restrain(ascent, count, most)
    local floor = ascent.floor
    local allowed = most - count - self.owed[floor + 1]
    if allowed <= 0 then ascent.is_barred[self.room + 1] = true end
    -- To bring every route what a later span owes it, some have to be given half as many again.
    local free = math_max(
      0, allowed - math_floor((self.owed[floor + 1] - self.forced[floor + 1]) / 2)
    )
    ascent:cap(self.room, free, self.open[floor + 1] + 1 - free)
  end

  -- The strain of a route that has passed only `count`, up to a node on `floor`.
  function Pace:lag(floor, count, least)
    local need = least - count
    if need <= self.forced[floor + 1] then return 0 end
    if need > self.most_after_other[floor + 1] then return DEAD_END end
    return strain_of(self:behind(floor, count, least) - GRACE)
  end

  -- By how many parts a route that has passed `count` is behind the pace.
  function Pace:behind(floor, count, least)
    -- The pace aims to be done a little early, since the last chances cannot all be taken.
    local margin = 1 + math_floor(self.all_open / FLOORS_PER_SPARE)
    local left = math_max(0, self.open[floor + 1] - margin)
    local all = math_max(1, self.all_open - margin)
    local due = math_floor(PARTS * (least - self.all_forced) * left / all)
    return PARTS * (least - count - self.forced[floor + 1]) - due
  end

  -- The strain of a route that has passed as many as `count`.
  function Pace:lead(floor, count, most)
    local allowed = most - count
    if allowed < self.owed[floor + 1] then return DEAD_END end
    if allowed >= self.most_after_other[floor + 1] then return 0 end
    -- The first of the room may come at once, as it has to come whole.
    local kept = math_floor(
      PARTS * math_max(0, most - self.all_forced - 1) * self.open[floor + 1] / self.all_open
    )
    return strain_of(kept - PARTS * (allowed - self.forced[floor + 1]))
  end

  -- The strain of being `rooms / per` rooms off pace.
  local function strain_of_share(rooms, per)
    return rooms <= 0 and 0
      or strain_of(math_floor(PARTS * math_min(rooms, FARTHEST * per) / per))
  end

  kernel.Pace = Pace
  kernel.strain_of_share = strain_of_share
end

-- map/rooms/route-guide ---------------------------------------------------------------------------

do
  local DEAD_END, Pace, strain_of_share = kernel.DEAD_END, kernel.Pace, kernel.strain_of_share

  -- A shortage is far harder to make up for than being off pace.
  local SHORTAGE_WEIGHT = 16

  -- How many of a room the poorest and the richest route have passed, up to each node.
  local RouteCounts = {}
  RouteCounts.__index = RouteCounts

  function RouteCounts.new(ascent)
    return setmetatable({
      poorest = ascent:new_table(),
      richest = ascent:new_table(),
    }, RouteCounts)
  end

  -- Gives `node` the counts of the routes that arrive from the parents `first` to `last`.
  function RouteCounts:inherit(node, first, last)
    local poorest = self.poorest
    local richest = self.richest
    local low = first <= last and poorest[first + 1] or 0
    local high = first <= last and richest[first + 1] or 0
    for parent = first + 2, last + 1 do
      if poorest[parent] < low then low = poorest[parent] end
      if richest[parent] > high then high = richest[parent] end
    end
    poorest[node + 1] = low
    richest[node + 1] = high
  end

  -- Keeps every route's count of a room on a span of floors within bounds.
  local RouteGuide = {}
  RouteGuide.__index = RouteGuide

  function RouteGuide.new(ascent, room, span, bounds)
    return setmetatable({
      room = room,
      span = span,
      least = bounds.least,
      most = math_min(bounds.most, ascent.book.floors),
      pace = Pace.new(ascent.book, room, span),
      counts = RouteCounts.new(ascent),
    }, RouteGuide)
  end

  function RouteGuide:advise(ascent)
    local floor = ascent.floor
    local node = ascent.node
    local counts = self.counts
    local pace = self.pace
    if floor < self.span.least or floor > self.span.most then return end
    counts:inherit(node, ascent.first_parent, ascent.last_parent)
    if pace.is_open[floor + 1] == 0 then return end
    pace:urge(ascent, counts.poorest[node + 1], self.least)
    pace:restrain(ascent, counts.richest[node + 1], self.most)
  end

  function RouteGuide:settle(ascent, room)
    local floor = ascent.floor
    local node = ascent.node
    local headroom = ascent.headroom
    local poorest = self.counts.poorest
    local richest = self.counts.richest
    if floor > self.span.most then return 0 end
    if floor < self.span.least then return self:shortage(ascent) end
    if room == self.room then
      poorest[node + 1] = poorest[node + 1] + 1
      richest[node + 1] = richest[node + 1] + 1
    end
    -- What the poorest route still needs, the richest will pass too, as both may go on the same way.
    local allowed = math_min(headroom[self.room + 1], self.most - richest[node + 1])
    if self.least - poorest[node + 1] > allowed then return DEAD_END end
    if self.span.most == ascent.book.floors - 1 then headroom[self.room + 1] = allowed end
    local lag = self.pace:lag(floor, poorest[node + 1], self.least)
    local lead = self.pace:lead(floor, richest[node + 1], self.most)
    if lag == DEAD_END or lead == DEAD_END then return DEAD_END end
    return lag + lead + self:shortage(ascent)
  end

  -- The strain of a floor whose nodes need more of the room between them than the map may still
  -- have. Only links that bring the needy together can make up for that.
  function RouteGuide:shortage(ascent)
    local floor = ascent.floor
    local node = ascent.node
    local rank = ascent.rank
    if rank + 1 < ascent.widths[floor + 1] then return 0 end
    local short = -ascent.stock[self.room + 1]
    for other = node - rank + 1, node + 1 do
      short = short + math_max(0, self.least - self.counts.poorest[other])
    end
    return SHORTAGE_WEIGHT * strain_of_share(short, 1)
  end

  kernel.RouteCounts = RouteCounts
  kernel.RouteGuide = RouteGuide
end

-- map/rooms/rules/after ---------------------------------------------------------------------------

-- `after`: every route to this room has passed another, its key, before.
do
  local Bounds, NO_ROOM, Pace, Refusal = kernel.Bounds, kernel.NO_ROOM, kernel.Pace, kernel.Refusal
  local RoomFloors, RouteCounts, clash = kernel.RoomFloors, kernel.RouteCounts, kernel.clash
  local nullable, optional, room_name_form = kernel.nullable, kernel.optional, kernel.room_name_form
  local say = kernel.say

  -- A route that is late with its key is under strain, but it is for the room's rules to end it.
  local KEYLESS_STRAIN = 512

  -- The highest floor on which a route may first meet the room, or `floors` if it need never.
  local function latest_first_floor(floors)
    local book = floors.book
    local room = floors.room
    local forced = list_index_of(floors.must, true)
    local latest = math_min(forced < 0 and book.floors or forced, room.max_gap or book.floors)
    local per_route = room.per_route
    if per_route ~= nil and per_route.least > 0 then
      latest = math_min(latest, math_max(floors.last, forced) + 1 - per_route.least)
    end
    local per_route_in = room.per_route_in
    for i = 1, #per_route_in do
      local count = per_route_in[i]
      if count.bounds.least > 0 then
        latest = math_min(latest, count.span.most + 1 - count.bounds.least)
      end
    end
    return latest
  end

  -- Bars the room where the key may be missing, and brings the key in time where the room is due.
  local KeyGuide = {}
  KeyGuide.__index = KeyGuide

  function KeyGuide.new(ascent, room)
    local self = setmetatable({
      room = nil,
      key = nil,
      keys = nil,
      pace = nil,
      -- Whether every route needs the room.
      is_for_all = nil,
      -- The floor below which keys are wanted.
      due = nil,
    }, KeyGuide)
    local book = ascent.book
    local floors = RoomFloors.new(book, room)
    local after = floors.room.after
    local latest = latest_first_floor(floors)
    self.room = room
    self.key = after
    self.keys = RouteCounts.new(ascent)
    self.is_for_all = latest < book.floors
    local forced = list_index_of(floors.must, true)
    local last = math_min(latest, floors.last)
    -- A room that is not forced needs floors of its own to spread over.
    local early = last - math_floor(math_max(0, last - floors.first) / 3)
    self.due = forced >= 0 and forced == latest and forced or early
    self.pace = Pace.new(book, after, Bounds.new(0, self.due - 1))
    return self
  end

  function KeyGuide:advise(ascent)
    local floor = ascent.floor
    local node = ascent.node
    self.keys:inherit(node, ascent.first_parent, ascent.last_parent)
    -- The guides of the room's counts have advised by now, and lift it if the map still lacks it.
    -- They reckon with every node, and it can be on few.
    local is_wanted = ascent.lifts[self.room + 1] > 0
    if self.keys.poorest[node + 1] > 0 then
      if is_wanted and not self.is_for_all then ascent:lift(self.room, 1, 1) end
      return
    end
    ascent.is_barred[self.room + 1] = true
    if self.is_for_all then
      ascent:lift(self.key, 3, math_max(1, 2 * (self.due - floor - 1)))
    elseif is_wanted then
      ascent:lift(self.key, 1, math_max(2, self.due - floor))
    end
  end

  function KeyGuide:settle(ascent, room)
    local floor = ascent.floor
    local node = ascent.node
    local poorest = self.keys.poorest
    if room == self.key then poorest[node + 1] = poorest[node + 1] + 1 end
    if not self.is_for_all then return 0 end
    return math_min(KEYLESS_STRAIN, self.pace:lag(floor, poorest[node + 1], 1))
  end

  local After = {}
  After.__index = After

  function After.new(room)
    return setmetatable({
      room = room,
    }, After)
  end

  function After:field(book)
    return book.rooms[self.room + 1]:field("after")
  end

  function After:check(filling, problems)
    local book = filling.book
    local graph = filling.graph
    local rooms = filling.rooms
    local start = graph.up.start
    local nodes = graph.up.nodes
    local name = book.rooms[self.room + 1].name
    local after = book.rooms[self.room + 1].after
    -- For each node, whether some way from floor 0 arrives at it without the key.
    local is_keyless = flags(#rooms, false)
    for node = 0, #rooms - 1 do
      if node < graph.floor_start[2] or is_keyless[node + 1] then
        if rooms[node + 1] == self.room then
          local phrase = say("breaks-after", { node = node, room = name, key = book.names[after + 1] })
          problems[#problems + 1] = { code = "after", phrase = phrase }
        end
        if rooms[node + 1] ~= after then
          for link = start[node + 1] + 1, start[node + 2] do
            is_keyless[nodes[link] + 1] = true
          end
        end
      end
    end
  end

  function After:guide(ascent)
    return KeyGuide.new(ascent, self.room)
  end

  local AfterOption = {}
  AfterOption.__index = AfterOption

  function AfterOption.new()
    return setmetatable({
    }, AfterOption)
  end

  function AfterOption:entry()
    return optional(
      "after", nullable(room_name_form()),
      "every route to this room has passed that one before"
    )
  end

  function AfterOption:read(set, room, value)
    local key = set.book:find_room(value, room:field("after"))
    if getmetatable(key) == Refusal then return key end
    room.after = key
    set.rules[#set.rules + 1] = After.new(room.index)
    return nil
  end

  -- A room cannot be on a floor unless its key can be on a lower one.
  local function bar_before_keys(book)
    local rooms = book.rooms
    local choices = book.choices
    local is_below = flags(#rooms, false)
    for floor = 0, book.floors - 1 do
      local kept = {}
      local room_list = choices[floor + 1]
      for i = 1, #room_list do
        local room = room_list[i]
        if rooms[room + 1].after == NO_ROOM or is_below[rooms[room + 1].after + 1] then
          kept[#kept + 1] = room
        end
      end
      if #kept == 0 then
        local fields = {}
        local room_list = choices[floor + 1]
        for i = 1, #room_list do
          local room = room_list[i]
          fields[#fields + 1] = rooms[room + 1]:field("after")
        end
        fields[#fields + 1] = book:choice_field(floor)
        return clash("floor-before-key", { floor = floor }, fields)
      end
      choices[floor + 1] = kept
      for i = 1, #kept do
        local room = kept[i]
        is_below[room + 1] = true
      end
    end
    return nil
  end

  kernel.latest_first_floor = latest_first_floor
  kernel.AfterOption = AfterOption
  kernel.bar_before_keys = bar_before_keys
end

-- map/rooms/rules/distinct-forks ------------------------------------------------------------------

-- `distinct_forks`: off the fixed floors, the nodes that one node leads to hold different rooms, but
-- for those that it excepts. A floor of one node is let off, as it leads to all of the next.
do
  local NO_ROOM, Refusal, clash = kernel.NO_ROOM, kernel.Refusal, kernel.clash
  local defaulted, either, flag = kernel.defaulted, kernel.either, kernel.flag
  local list_of, options_of, required = kernel.list_of, kernel.options_of, kernel.required
  local room_name_form, say = kernel.room_name_form, kernel.say

  local DistinctForks = {}
  DistinctForks.__index = DistinctForks

  function DistinctForks.new()
    return setmetatable({
    }, DistinctForks)
  end

  function DistinctForks:field(book)
    return { "distinctForks" }
  end

  function DistinctForks:check(filling, problems)
    local book = filling.book
    local graph = filling.graph
    local rooms = filling.rooms
    local names = filling.names
    local start = graph.up.start
    local nodes = graph.up.nodes
    for floor = 1, book.floors - 1 do
      local is_below_one = graph.floor_start[floor + 1] - graph.floor_start[floor] == 1
      if book.fixed[floor + 1] == NO_ROOM and not is_below_one then
        local end_ = graph.floor_start[floor + 1]
        for node = graph.floor_start[floor], end_ - 1 do
          local first_link = start[node + 1]
          local end_link = start[node + 2]
          for link = first_link + 1, end_link - 1 do
            local to = nodes[link + 1]
            local room = rooms[to + 1]
            local first = first_link
            while first < link and rooms[nodes[first + 1] + 1] ~= room do
              first = first + 1
            end
            if first ~= link and (room >= #book.rooms or book.is_fork_shy[room + 1]) then
              local twin = nodes[first + 1]
              local phrase = say(
                "breaks-distinct-forks",
                { node = node, twin = twin, to = to, room = names[room + 1] }
              )
              problems[#problems + 1] = { code = "distinct-forks", phrase = phrase }
            end
          end
        end
      end
    end
  end

  function DistinctForks:guide(ascent)
    ascent.has_distinct_forks = true
    return nil
  end

  local DistinctForksOption = {}
  DistinctForksOption.__index = DistinctForksOption

  function DistinctForksOption.new()
    return setmetatable({
    }, DistinctForksOption)
  end

  function DistinctForksOption:entry()
    local except = required("except", list_of(room_name_form()), "the rooms that may share a fork")
    local form = either({ flag(), options_of({ except }) }, "flag-or-except")
    return defaulted(
      "distinctForks", form, true, "give the nodes of a fork different rooms"
    )
  end

  function DistinctForksOption:read(set, value)
    local book = set.book
    local is_fork_shy = book.is_fork_shy
    list_fill(is_fork_shy, true)
    local except
    if is_flag(value) then
      except = nil
    else
      except = field_of(value, "except")
    end
    local none = {}
    local name_list = or_else(except, none)
    for i = 1, #name_list do
      local name = name_list[i]
      local room = book:find_room(name, { "distinctForks", "except" })
      if getmetatable(room) == Refusal then return room end
      is_fork_shy[room + 1] = false
    end
    book.map_rules["distinctForks"] = value
    set.rules[#set.rules + 1] = DistinctForks.new()
    return nil
  end

  -- A floor that is wider than the one below is the far end of a fork, and needs two rooms.
  local function refuse_alike_forks(shape, book)
    for floor = 1, book.floors - 1 do
      local offered = book.choices[floor + 1]
      if #offered <= 1 and book.is_fork_shy[offered[1] + 1]
        and book.fixed[floor + 1] == NO_ROOM
        and shape:width_of(floor).least > shape:width_of(floor - 1).most
        and shape:width_of(floor - 1).least ~= 1
      then
        local room = book.names[offered[1] + 1]
        return clash(
          "fork-into-one-room", { floor = floor, room = room },
          { { "distinctForks" }, book:choice_field(floor) }
        )
      end
    end
    return nil
  end

  kernel.DistinctForksOption = DistinctForksOption
  kernel.refuse_alike_forks = refuse_alike_forks
end

-- map/rooms/rules/not-after -----------------------------------------------------------------------

-- `not_after`: no link leads from one of these rooms to this one.
do
  local Refusal, clash, list_of = kernel.Refusal, kernel.clash, kernel.list_of
  local nullable, optional, room_name_form = kernel.nullable, kernel.optional, kernel.room_name_form
  local say = kernel.say

  local NotAfter = {}
  NotAfter.__index = NotAfter

  function NotAfter.new(room)
    return setmetatable({
      room = room,
    }, NotAfter)
  end

  function NotAfter:field(book)
    return book.rooms[self.room + 1]:field("notAfter")
  end

  function NotAfter:check(filling, problems)
    local book = filling.book
    local rooms = filling.rooms
    local names = filling.names
    local start = filling.graph.up.start
    local nodes = filling.graph.up.nodes
    local name = book.rooms[self.room + 1].name
    local not_after = book.rooms[self.room + 1].not_after
    for node = 0, #rooms - 1 do
      for link = start[node + 1] + 1, start[node + 2] do
        local to = nodes[link]
        if rooms[to + 1] == self.room and list_index_of(not_after, rooms[node + 1]) >= 0 then
          local phrase = say(
            "breaks-not-after",
            { node = node, to = to, room = name, other = names[rooms[node + 1] + 1] }
          )
          problems[#problems + 1] = { code = "not-after", phrase = phrase }
        end
      end
    end
  end

  function NotAfter:guide(ascent)
    local not_after = ascent.book.rooms[self.room + 1].not_after
    for i = 1, #not_after do
      local other = not_after[i]
      ascent.barred_after[other + 1][#ascent.barred_after[other + 1] + 1] = self.room
    end
    return nil
  end

  local NotAfterOption = {}
  NotAfterOption.__index = NotAfterOption

  function NotAfterOption.new()
    return setmetatable({
    }, NotAfterOption)
  end

  function NotAfterOption:entry()
    return optional(
      "notAfter", nullable(list_of(room_name_form())),
      "no link leads from one of these rooms to this one"
    )
  end

  function NotAfterOption:read(set, room, value)
    local name_list = value
    for i = 1, #name_list do
      local name = name_list[i]
      local other = set.book:find_room(name, room:field("notAfter"))
      if getmetatable(other) == Refusal then return other end
      room.not_after[#room.not_after + 1] = other
    end
    if #room.not_after > 0 then set.rules[#set.rules + 1] = NotAfter.new(room.index) end
    return nil
  end

  local function linkable_rooms(book, floor, beside)
    local rooms = book.rooms
    local choices = book.choices
    local kept = {}
    local room_list = choices[floor + 1]
    for i = 1, #room_list do
      local room = room_list[i]
      local other_list = choices[beside + 1]
      for j = 1, #other_list do
        local other = other_list[j]
        local upper = floor > beside and room or other
        if list_index_of(rooms[upper + 1].not_after, floor > beside and other or room) < 0 then
          kept[#kept + 1] = room
          break
        end
      end
    end
    return kept
  end

  -- Every node has a link down and a link up, so a room needs one on each side that it may meet.
  local function bar_not_after(book)
    local rooms = book.rooms
    local choices = book.choices
    for upper = 1, book.floors - 1 do
      local kept = linkable_rooms(book, upper, upper - 1)
      if #kept == 0 then
        local fields = {}
        local room_list = choices[upper + 1]
        for i = 1, #room_list do
          local room = room_list[i]
          fields[#fields + 1] = rooms[room + 1]:field("notAfter")
        end
        fields[#fields + 1] = book:choice_field(upper - 1)
        fields[#fields + 1] = book:choice_field(upper)
        return clash("nothing-may-follow", { lower = upper - 1, upper = upper }, fields)
      end
      choices[upper + 1] = kept
    end
    -- Each room that is left may follow one below it, so no floor is emptied on the way down.
    for floor = book.floors - 2, 0, -1 do
      choices[floor + 1] = linkable_rooms(book, floor, floor + 1)
    end
    return nil
  end

  kernel.NotAfterOption = NotAfterOption
  kernel.bar_not_after = bar_not_after
end

-- map/rooms/rules/placement -----------------------------------------------------------------------

-- Which floors a room may be on: `weight`, `min_floor`, `max_floor` and `fixed`.
do
  local ALL_ODDS, BOSS, NO_ROOM, clash = kernel.ALL_ODDS, kernel.BOSS, kernel.NO_ROOM, kernel.clash
  local defaulted, dictionary_of = kernel.defaulted, kernel.dictionary_of
  local floor_form, floor_key_form = kernel.floor_form, kernel.floor_key_form
  local nullable, optional, room_name_form = kernel.nullable, kernel.optional, kernel.room_name_form
  local say, weight_form = kernel.say, kernel.weight_form

  local WEIGHT_OPTION = defaulted(
    "weight", weight_form(), 1,
    "relative odds where the rules leave a choice; 0 means only on fixed floors"
  )

  local MIN_FLOOR_OPTION = optional(
    "minFloor", nullable(floor_form()),
    "the room's lowest floor; a negative one counts from the top"
  )

  local MAX_FLOOR_OPTION = optional(
    "maxFloor", nullable(floor_form()),
    "the room's highest floor; a negative one counts from the top"
  )

  local FIXED_OPTION = optional(
    "fixed", dictionary_of(floor_key_form(), nullable(room_name_form())),
    "the room of a whole floor; a negative floor counts from the top, and null frees a floor"
  )

  -- The code of the problem with `room` on `floor`, or "" if it may be there.
  local function misplacement(book, room, floor)
    if room >= #book.rooms then return "unknown-room" end
    if book.fixed[floor + 1] ~= NO_ROOM then
      return book.fixed[floor + 1] == room and "" or "fixed"
    end
    if floor < book.rooms[room + 1].min_floor then return "min-floor" end
    if floor > book.rooms[room + 1].max_floor then return "max-floor" end
    if book:weight_on(floor, room) > 0 then return "" end
    return book:pool_on(floor) == nil and "weight" or "pool"
  end

  local Placement = {}
  Placement.__index = Placement

  function Placement.new()
    return setmetatable({
    }, Placement)
  end

  function Placement:field(book)
    return { "rooms" }
  end

  -- The search draws only from the book's `choices`.
  function Placement:guide(ascent)
    return nil
  end

  function Placement:check(filling, problems)
    local book = filling.book
    local rooms = filling.rooms
    local names = filling.names
    local floor_start = filling.graph.floor_start
    for floor = 0, book.floors - 1 do
      local fixed = book.fixed[floor + 1]
      local end_ = floor_start[floor + 2]
      for node = floor_start[floor + 1], end_ - 1 do
        local room = rooms[node + 1]
        local code = misplacement(book, room, floor)
        if code ~= "" and names[room + 1] ~= BOSS then
          local details = { node = node, floor = floor, room = names[room + 1] }
          if code == "fixed" then details["fixed"] = names[fixed + 1] end
          if code == "min-floor" then details["bound"] = book.rooms[room + 1].min_floor end
          if code == "max-floor" then details["bound"] = book.rooms[room + 1].max_floor end
          problems[#problems + 1] = { code = code, phrase = say("breaks-" .. code, details) }
        end
      end
    end
  end

  local function allows_none(count)
    return count ~= nil and count.most == 0
  end

  -- The room's option that keeps it off `floor`, or "".
  local function barring_option(book, index, floor)
    local room = book.rooms[index + 1]
    local is_fixed = book.fixed[floor + 1] ~= NO_ROOM
    -- A fixed floor wins over a room's own floors.
    if not is_fixed then
      if floor < room.min_floor then return "minFloor" end
      if floor > room.max_floor then return "maxFloor" end
      if allows_none(room.per_floor) then return "perFloor" end
    end
    if allows_none(room.total) then return "total" end
    return allows_none(room.per_route) and "perRoute" or ""
  end

  -- The option that keeps `room` off a floor that is not fixed.
  local function barring_field(book, room, floor)
    local pool = book:pool_on(floor)
    if pool ~= nil and pool.weights[room + 1] == 0 then return pool.field end
    local option = barring_option(book, room, floor)
    if option ~= "" then return book.rooms[room + 1]:field(option) end
    return book:weight_on(floor, room) == 0 and book.rooms[room + 1]:field("weight")
      or { "rooms" }
  end

  local function refuse_empty_floor(book, floor)
    if book.fixed[floor + 1] ~= NO_ROOM then
      local fixed = book.rooms[book.fixed[floor + 1] + 1]
      local option = barring_option(book, book.fixed[floor + 1], floor)
      local details = { floor = floor, room = fixed.name, option = option }
      return clash(
        "fixed-but-barred", details, { book:fixed_field(floor), fixed:field(option) }
      )
    end
    local fields = {}
    for room = 0, #book.rooms - 1 do
      fields[#fields + 1] = barring_field(book, room, floor)
    end
    return clash("floor-without-rooms", { floor = floor }, fields)
  end

  -- Lists the book's `choices`, unless some floor can hold no room.
  local function list_choices(book)
    local rooms = book.rooms
    local fixed = book.fixed
    for floor = 0, book.floors - 1 do
      local allowed = {}
      for room = 0, #rooms - 1 do
        local is_offered
        if fixed[floor + 1] == NO_ROOM then
          is_offered = book:weight_on(floor, room) > 0
        else
          is_offered = room == fixed[floor + 1]
        end
        if is_offered and barring_option(book, room, floor) == "" then
          allowed[#allowed + 1] = room
        end
      end
      if #allowed == 0 then return refuse_empty_floor(book, floor) end
      book.choices[#book.choices + 1] = allowed
    end
    return nil
  end

  local function shares_on(book, floor)
    local offered = book.choices[floor + 1]
    if #offered == 1 then return { ALL_ODDS } end
    local total = 0.0
    for i = 1, #offered do
      local room = offered[i]
      total = total + book:weight_on(floor, room)
    end
    local shares = {}
    for i = 1, #offered do
      local room = offered[i]
      shares[#shares + 1] = math_max(1, math_floor(book:weight_on(floor, room) / total * ALL_ODDS))
    end
    return shares
  end

  -- Lists the book's `shares`, once its `choices` are final.
  local function list_shares(book)
    for floor = 0, book.floors - 1 do
      book.shares[#book.shares + 1] = shares_on(book, floor)
    end
  end

  -- The options that keep `room` off some floors, for a refusal about too little space.
  local function confining_fields(book, room)
    local fields = {}
    if room.weight == 0 then fields[#fields + 1] = room:field("weight") end
    if room.thinning ~= "" then fields[#fields + 1] = room:field(room.thinning) end
    if room.min_floor > 0 then fields[#fields + 1] = room:field("minFloor") end
    if room.max_floor < book.floors - 1 then fields[#fields + 1] = room:field("maxFloor") end
    if allows_none(room.total) then fields[#fields + 1] = room:field("total") end
    if allows_none(room.per_route) then fields[#fields + 1] = room:field("perRoute") end
    if allows_none(room.per_floor) then fields[#fields + 1] = room:field("perFloor") end
    if #room.not_after > 0 then fields[#fields + 1] = room:field("notAfter") end
    if room.after ~= NO_ROOM then fields[#fields + 1] = room:field("after") end
    if #book.pools > 0 then fields[#fields + 1] = { "pools" } end
    local fixed_list = book.fixed
    for i = 1, #fixed_list do
      local fixed = fixed_list[i]
      if fixed ~= NO_ROOM then fields[#fields + 1] = { "fixed" } end
    end
    fields[#fields + 1] = { "floors" }
    return fields
  end

  -- Why some floors can hold only `room`: they are fixed, or no other room is allowed there.
  local function forcing_field(book, room)
    if list_index_of(book.fixed, room) >= 0 then return { "fixed" } end
    return { #book.pools > 0 and "pools" or "rooms" }
  end

  kernel.WEIGHT_OPTION = WEIGHT_OPTION
  kernel.MIN_FLOOR_OPTION = MIN_FLOOR_OPTION
  kernel.MAX_FLOOR_OPTION = MAX_FLOOR_OPTION
  kernel.FIXED_OPTION = FIXED_OPTION
  kernel.Placement = Placement
  kernel.barring_field = barring_field
  kernel.list_choices = list_choices
  kernel.list_shares = list_shares
  kernel.confining_fields = confining_fields
  kernel.forcing_field = forcing_field
end

-- map/rooms/rules/per-floor -----------------------------------------------------------------------

-- `per_floor`: how many of the room any one floor holds, fixed floors aside.
do
  local DEAD_END, NO_ROOM, Refusal = kernel.DEAD_END, kernel.NO_ROOM, kernel.Refusal
  local barring_field, clash, optional = kernel.barring_field, kernel.clash, kernel.optional
  local read_bounds, room_count_form, say = kernel.read_bounds, kernel.room_count_form, kernel.say

  local FloorGuide = {}
  FloorGuide.__index = FloorGuide

  function FloorGuide.new(room, bounds)
    return setmetatable({
      -- How many the floor in hand holds so far.
      count = 0,
      room = room,
      bounds = bounds,
    }, FloorGuide)
  end

  function FloorGuide:advise(ascent)
    local floor = ascent.floor
    local rank = ascent.rank
    if rank == 0 then self.count = 0 end
    if ascent.book.fixed[floor + 1] ~= NO_ROOM then return end
    if self.count >= self.bounds.most then ascent.is_barred[self.room + 1] = true end
    local need = self.bounds.least - self.count
    if need <= 0 then return end
    local spare = ascent.widths[floor + 1] - rank - need
    if spare <= 0 then
      ascent:demand(self.room)
    else
      ascent:lift(self.room, need, spare)
    end
  end

  function FloorGuide:settle(ascent, room)
    local floor = ascent.floor
    if room == self.room then self.count = self.count + 1 end
    if self.count >= self.bounds.least or ascent.book.fixed[floor + 1] ~= NO_ROOM then
      return 0
    end
    return ascent.rank == ascent.widths[floor + 1] - 1 and DEAD_END or 0
  end

  local PerFloor = {}
  PerFloor.__index = PerFloor

  function PerFloor.new(room, bounds)
    return setmetatable({
      room = room,
      bounds = bounds,
    }, PerFloor)
  end

  function PerFloor:field(book)
    return book.rooms[self.room + 1]:field("perFloor")
  end

  function PerFloor:check(filling, problems)
    local book = filling.book
    local rooms = filling.rooms
    local floor_start = filling.graph.floor_start
    for floor = 0, book.floors - 1 do
      local count = 0
      for node = floor_start[floor + 1] + 1, floor_start[floor + 2] do
        if rooms[node] == self.room then count = count + 1 end
      end
      if book.fixed[floor + 1] == NO_ROOM and not self.bounds:holds(count) then
        local room = book.names[self.room + 1]
        local phrase = say(
          "breaks-per-floor",
          { floor = floor, count = count, room = room, bounds = self.bounds:pair() }
        )
        problems[#problems + 1] = { code = "per-floor", phrase = phrase }
      end
    end
  end

  function PerFloor:guide(ascent)
    return FloorGuide.new(self.room, self.bounds)
  end

  local PerFloorOption = {}
  PerFloorOption.__index = PerFloorOption

  function PerFloorOption.new()
    return setmetatable({
    }, PerFloorOption)
  end

  function PerFloorOption:entry()
    return optional(
      "perFloor", room_count_form(),
      "how many any one floor holds, fixed floors aside: [least, most]"
    )
  end

  function PerFloorOption:read(set, room, value)
    local bounds = read_bounds(value, room:field("perFloor"))
    if getmetatable(bounds) == Refusal then return bounds end
    room.per_floor = bounds
    set.rules[#set.rules + 1] = PerFloor.new(room.index, bounds)
    return nil
  end

  -- Each floor must offer the rooms that it needs, have the nodes for them, and be filled.
  local function refuse_floor_counts(shape, book)
    for floor = 0, book.floors - 1 do
      if book.fixed[floor + 1] == NO_ROOM then
        local width = shape:width_of(floor)
        local wanted = 0
        local allowed = 0
        for index = 0, #book.rooms - 1 do
          local room = book.rooms[index + 1]
          local per_floor = room.per_floor
          local is_offered = list_index_of(book.choices[floor + 1], index) >= 0
          if is_offered then
            allowed = allowed + math_min(per_floor == nil and width.most or per_floor.most, width.most)
          end
          if per_floor ~= nil and per_floor.least ~= 0 then
            wanted = wanted + math_min(per_floor.least, width.most + 1)
            if not is_offered then
              local inner_fields = { room:field("perFloor"), barring_field(book, index, floor) }
              return clash("floor-lacks-room", { floor = floor, room = room.name }, inner_fields)
            end
          end
        end
        if wanted > width.most or allowed < width.least then
          local is_crowded = wanted > width.most
          local fields = {}
          local index_list = book.choices[floor + 1]
          for i = 1, #index_list do
            local index = index_list[i]
            local per_floor = book.rooms[index + 1].per_floor
            local binds = per_floor ~= nil and (not is_crowded or per_floor.least > 0)
            if binds then fields[#fields + 1] = book.rooms[index + 1]:field("perFloor") end
          end
          fields[#fields + 1] = shape:width_field(floor)
          local details = { floor = floor, nodes = is_crowded and width.most or width.least }
          return clash(is_crowded and "floor-minimums" or "floor-maximums", details, fields)
        end
      end
    end
    return nil
  end

  kernel.PerFloorOption = PerFloorOption
  kernel.refuse_floor_counts = refuse_floor_counts
end

-- map/routes/tally --------------------------------------------------------------------------------

-- The dynamic programme over routes. Routes are exponentially many, but what the poorest and the
-- richest of them hold beyond a node depends only on that node's neighbours.
do
  local Bounds = kernel.Bounds

  -- The leftmost of the nodes that have gathered most, if `sign` is 1, or least, if it is -1.
  local function best_of(nodes, gathered, sign)
    local best = nodes[1]
    for i = 1, #nodes do
      local node = nodes[i]
      local lead = sign * (gathered[node + 1] - gathered[best + 1])
      if lead > 0 or lead == 0 and node < best then best = node end
    end
    return best
  end

  local RouteTally = {}
  RouteTally.__index = RouteTally

  -- @param starts The nodes at which routes begin. There must be one.
  function RouteTally.new(onward, starts)
    return setmetatable({
      onward = onward,
      starts = starts,
      -- For each node, the least and the most that a route gathers from it to the top.
      least = ints(#onward.start - 1, 0),
      most = ints(#onward.start - 1, 0),
    }, RouteTally)
  end

  -- The least and the most that a route gathers, where a node is worth `values[node]`, 0 or more.
  function RouteTally:count(values)
    local least = self.least
    local most = self.most
    local start = self.onward.start
    local nodes = self.onward.nodes
    for node = #values - 1, 0, -1 do
      local low = start[node + 1] == start[node + 2] and 0 or MOST_INT
      local high = 0
      for link = start[node + 1] + 1, start[node + 2] do
        local other = nodes[link]
        if least[other + 1] < low then low = least[other + 1] end
        if most[other + 1] > high then high = most[other + 1] end
      end
      least[node + 1] = low + values[node + 1]
      most[node + 1] = high + values[node + 1]
    end
    return Bounds.new(
      least[best_of(self.starts, least, -1) + 1],
      most[best_of(self.starts, most, 1) + 1]
    )
  end

  -- A route that gathered the least at the last count: the leftmost, if several did.
  function RouteTally:poorest()
    return self:trace(self.least, -1)
  end

  function RouteTally:richest()
    return self:trace(self.most, 1)
  end

  function RouteTally:trace(gathered, sign)
    local route = {}
    local choices = self.starts
    while #choices > 0 do
      local node = best_of(choices, gathered, sign)
      route[#route + 1] = node
      choices = self.onward:of(node)
    end
    return route
  end

  kernel.RouteTally = RouteTally
end

-- map/rooms/one-route -----------------------------------------------------------------------------

-- What one route can pass of a room, under `repeat`, `max_streak`, `min_gap` and `max_gap`. Every map
-- has a route, and a route has one node on each floor, so what no sequence of floors can do, no map can.
do
  local Bounds, clash, confining_fields = kernel.Bounds, kernel.clash, kernel.confining_fields
  local forcing_field = kernel.forcing_field

  local function refuse_every_route(floors)
    local book = floors.book
    local room = floors.room
    local max_gap = room.max_gap
    if max_gap == nil then
      local causes = { room:field(room.thinning), forcing_field(book, room.index) }
      return clash("must-crowd", { room = room.name }, causes)
    end
    local details = { room = room.name, gap = math_min(max_gap, book.floors + 1) }
    local fields = { room:field("maxGap") }
    return clash(
      "gap-too-long", details, list_concat(fields, confining_fields(book, room))
    )
  end

  -- The least and the most of a room on a `span` of one route.
  --
  -- Entry `at` of the tables is for the sequences that end with a streak up to floor `at - 1`. An
  -- imagined room before the start and another after the end close the gaps.
  local function counts_on_one_route(floors, span)
    local room = floors.room
    local may = floors.may
    local must = floors.must
    local end_ = #may + 1
    local gap = math_min(room.max_gap or end_, end_)
    -- A streak that no rule limits is so many streaks of one, with nothing between them.
    local is_limited = room.spacing == 0 and room.max_streak < #may
    local longest = is_limited and room.max_streak or 1
    local spacing = is_limited and 1 or room.spacing
    local least = ints(end_ + 1, MOST_INT)
    local most = ints(end_ + 1, -1)
    least[1] = 0
    most[1] = 0
    for first = 1, end_ do
      if first >= end_ or may[first] then
        local low = MOST_INT
        local high = -1
        for last = first - 1, math_max(0, first - gap - 1), -1 do
          if first - last > spacing or last == 0 or first == end_ then
            low = math_min(low, least[last + 1])
            high = math_max(high, most[last + 1])
          end
          if last > 0 and must[last] then break end
        end
        if high >= 0 then
          if first == end_ then return Bounds.new(low, high) end
          local gain = 0
          local at = first
          while at < math_min(end_, first + longest) and may[at] do
            if span:holds(at - 1) then gain = gain + 1 end
            least[at + 1] = math_min(least[at + 1], low + gain)
            most[at + 1] = math_max(most[at + 1], high + gain)
            at = at + 1
          end
        end
      end
    end
    return refuse_every_route(floors)
  end

  kernel.counts_on_one_route = counts_on_one_route
end

-- map/rooms/rules/per-route -----------------------------------------------------------------------

-- `per_route`: how many of the room every route passes.
do
  local Bounds, Refusal, RouteGuide = kernel.Bounds, kernel.Refusal, kernel.RouteGuide
  local RouteTally, clash = kernel.RouteTally, kernel.clash
  local confining_fields, counts_on_one_route = kernel.confining_fields, kernel.counts_on_one_route
  local forcing_field, optional = kernel.forcing_field, kernel.optional
  local read_bounds, room_count_form, say = kernel.read_bounds, kernel.room_count_form, kernel.say

  -- Adds a problem for the poorest route if it passes too few, and the richest if too many.
  local function check_routes(filling, room, rule, code, problems)
    if #filling.starts == 0 then return end
    local span = rule.span
    local bounds = rule.bounds
    local floor_start = filling.graph.floor_start
    local holds = filling:mark(room)
    local node = 0
    while node < floor_start[span.least + 1] do
      holds[node + 1] = 0
      node = node + 1
    end
    for node = floor_start[span.most + 2] + 1, #holds do
      holds[node] = 0
    end
    local tally = RouteTally.new(filling.onward, filling.starts)
    local the_bounds = tally:count(holds)
    local least = the_bounds.least
    local most = the_bounds.most
    local is_poor_list = { true, false }
    for i = 1, #is_poor_list do
      local is_poor = is_poor_list[i]
      if not (is_poor and { least >= bounds.least } or { most <= bounds.most })[1] then
        local phrase = say("breaks-" .. code, {
          count = is_poor and least or most,
          room = filling.names[room + 1],
          from = span.least,
          to = span.most,
          bounds = bounds:pair(),
          nodes = is_poor and tally:poorest() or tally:richest(),
        })
        problems[#problems + 1] = { code = code, phrase = phrase }
      end
    end
  end

  local PerRoute = {}
  PerRoute.__index = PerRoute

  function PerRoute.new(room, bounds)
    return setmetatable({
      room = room,
      bounds = bounds,
    }, PerRoute)
  end

  function PerRoute:field(book)
    return book.rooms[self.room + 1]:field("perRoute")
  end

  function PerRoute:check(filling, problems)
    local book = filling.book
    local count = { span = book:all_floors(), bounds = self.bounds, field = self:field(book) }
    check_routes(filling, self.room, count, "per-route", problems)
  end

  function PerRoute:guide(ascent)
    local least = self.bounds.least
    local most = self.bounds.most
    local span = ascent.book:all_floors()
    -- What `per_route_in` will bring anyway need not be urged on the floors before its span.
    local is_owed = ascent.book.rooms[self.room + 1]:owed_on(0, span) >= least
    return RouteGuide.new(
      ascent, self.room, span, Bounds.new(is_owed and 0 or least, most)
    )
  end

  local PerRouteOption = {}
  PerRouteOption.__index = PerRouteOption

  function PerRouteOption.new()
    return setmetatable({
    }, PerRouteOption)
  end

  function PerRouteOption:entry()
    return optional(
      "perRoute", room_count_form(),
      "how many every route passes, fixed floors included: [least, most]"
    )
  end

  function PerRouteOption:read(set, room, value)
    local bounds = read_bounds(value, room:field("perRoute"))
    if getmetatable(bounds) == Refusal then return bounds end
    room.per_route = bounds
    set.rules[#set.rules + 1] = PerRoute.new(room.index, bounds)
    return nil
  end

  -- How many of a room a route must and may pass, unless the room's own rules clash.
  local function need_on_route(floors)
    local book = floors.book
    local room = floors.room
    local forced_floors = floors.forced_floors
    local possible = counts_on_one_route(floors, book:all_floors())
    if getmetatable(possible) == Refusal then return possible end
    local most = possible.most
    local owed = room:owed_on(0, book:all_floors())
    local least = math_max(possible.least, owed)
    local asked = room.per_route or Bounds.new(0, MOST_INT)
    local field = room:field("perRoute")
    local cause = room:field(owed > possible.least and "perRouteIn" or "maxGap")
    if asked.least > most then
      local details = { wanted = asked.least, room = room.name, most = most, floors = book.floors }
      local fields = { field }
      return clash(
        "route-too-short", details, list_concat(fields, confining_fields(book, room))
      )
    end
    if asked.most < least then
      local other = least > forced_floors and cause or forcing_field(book, floors.index)
      return clash(
        "route-too-full", { allowed = asked.most, room = room.name, least = least },
        { field, other }
      )
    end
    return {
      least = math_max(asked.least, least) - forced_floors,
      most = math_min(asked.most, most) - forced_floors,
      leastField = least > asked.least and cause or field,
      mostField = asked.most <= most and field
        or room:field(room.thinning == "" and "weight" or room.thinning),
    }
  end

  kernel.check_routes = check_routes
  kernel.PerRoute = PerRoute
  kernel.PerRouteOption = PerRouteOption
  kernel.need_on_route = need_on_route
end

-- map/rooms/rules/per-route-in --------------------------------------------------------------------

-- `per_route_in`: as `per_route`, counting only a span of floors.
do
  local Refusal, RouteGuide, check_routes = kernel.Refusal, kernel.RouteGuide, kernel.check_routes
  local clash, confining_fields = kernel.clash, kernel.confining_fields
  local counts_on_one_route, forcing_field = kernel.counts_on_one_route, kernel.forcing_field
  local optional, read_span_counts = kernel.optional, kernel.read_span_counts
  local span_counts_form = kernel.span_counts_form

  local PerRouteIn = {}
  PerRouteIn.__index = PerRouteIn

  function PerRouteIn.new(room, count)
    return setmetatable({
      room = room,
      count = count,
    }, PerRouteIn)
  end

  function PerRouteIn:field(book)
    return self.count.field
  end

  function PerRouteIn:check(filling, problems)
    check_routes(filling, self.room, self.count, "per-route-in", problems)
  end

  function PerRouteIn:guide(ascent)
    return RouteGuide.new(ascent, self.room, self.count.span, self.count.bounds)
  end

  local PerRouteInOption = {}
  PerRouteInOption.__index = PerRouteInOption

  function PerRouteInOption.new()
    return setmetatable({
    }, PerRouteInOption)
  end

  function PerRouteInOption:entry()
    return optional(
      "perRouteIn", span_counts_form(),
      "for a span of floors such as 8..-2, how many every route passes there: [least, most]"
    )
  end

  function PerRouteInOption:read(set, room, value)
    local counts = read_span_counts(value, room:field("perRouteIn"), set.book.floors)
    if getmetatable(counts) == Refusal then return counts end
    for i = 1, #counts do
      local count = counts[i]
      room.per_route_in[#room.per_route_in + 1] = count
      set.rules[#set.rules + 1] = PerRouteIn.new(room.index, count)
    end
    return nil
  end

  -- One route must be able to keep each span's bounds.
  local function refuse_span_counts(floors)
    local book = floors.book
    local room = floors.room
    local per_route_in = room.per_route_in
    for i = 1, #per_route_in do
      local count = per_route_in[i]
      local span = count.span
      local bounds = count.bounds
      local field = count.field
      local possible = counts_on_one_route(floors, span)
      if getmetatable(possible) == Refusal then return possible end
      if bounds.least > possible.most or bounds.most < possible.least then
        local details = {
          room = room.name,
          from = span.least,
          to = span.most,
          bounds = bounds:pair(),
          possible = possible:pair(),
        }
        local fields = { field }
        if bounds.least > possible.most then
          return clash(
            "span-cannot-hold", details, list_concat(fields, confining_fields(book, room))
          )
        end
        fields[#fields + 1] = room.max_gap == nil and forcing_field(book, floors.index) or room:field("maxGap")
        return clash("span-cannot-hold", details, fields)
      end
    end
    return nil
  end

  kernel.PerRouteIn = PerRouteIn
  kernel.PerRouteInOption = PerRouteInOption
  kernel.refuse_span_counts = refuse_span_counts
end

-- map/rooms/rules/repeat --------------------------------------------------------------------------

-- `repeat: false`: the room is never at both ends of a link.
do
  local clash, defaulted, flag, say = kernel.clash, kernel.defaulted, kernel.flag, kernel.say

  local NoRepeat = {}
  NoRepeat.__index = NoRepeat

  function NoRepeat.new(room)
    return setmetatable({
      room = room,
    }, NoRepeat)
  end

  function NoRepeat:field(book)
    return book.rooms[self.room + 1]:field("repeat")
  end

  function NoRepeat:check(filling, problems)
    local book = filling.book
    local graph = filling.graph
    local rooms = filling.rooms
    local start = graph.up.start
    local nodes = graph.up.nodes
    local room = self.room
    local end_ = graph.floor_start[book.floors]
    local node = 0
    while node < end_ do
      -- A loop this short is the quickest way past the other rooms.
      while node < end_ and rooms[node + 1] ~= room do
        node = node + 1
      end
      if node == end_ then break end
      for link = start[node + 1] + 1, start[node + 2] do
        local to = nodes[link]
        if rooms[to + 1] == room then
          local phrase = say("breaks-repeat", { node = node, to = to, room = book.names[room + 1] })
          problems[#problems + 1] = { code = "repeat", phrase = phrase }
        end
      end
      node = node + 1
    end
  end

  function NoRepeat:guide(ascent)
    ascent.barred_after[self.room + 1][#ascent.barred_after[self.room + 1] + 1] = self.room
    return nil
  end

  local RepeatOption = {}
  RepeatOption.__index = RepeatOption

  function RepeatOption.new()
    return setmetatable({
    }, RepeatOption)
  end

  function RepeatOption:entry()
    return defaulted(
      "repeat", flag(), true, "when false, the room is never at both ends of a link"
    )
  end

  function RepeatOption:read(set, room, value)
    if value then return nil end
    room.may_repeat = false
    room:keep_apart(1, "repeat")
    set.rules[#set.rules + 1] = NoRepeat.new(room.index)
    return nil
  end

  -- Whether floor `to` still has a choice.
  local function bar_repeat(book, from, to)
    local choices = book.choices
    local only = choices[from + 1][1]
    if #choices[from + 1] > 1 or book.rooms[only + 1].may_repeat then return true end
    local others = {}
    local room_list = choices[to + 1]
    for i = 1, #room_list do
      local room = room_list[i]
      if room ~= only then others[#others + 1] = room end
    end
    choices[to + 1] = others
    return #others > 0
  end

  local function refuse_repeat(book, lower, upper)
    local room = book.rooms[book.choices[lower + 1][1] + 1]
    local fields = { room:field("repeat"), book:choice_field(lower), book:choice_field(upper) }
    local details = { lower = lower, upper = upper, room = room.name }
    return clash("must-repeat", details, fields)
  end

  -- A floor with one choice bars it from its neighbours if it may not repeat, and so on in turn.
  local function bar_repeats(book)
    for floor = 1, book.floors - 1 do
      if not bar_repeat(book, floor - 1, floor) then
        return refuse_repeat(book, floor - 1, floor)
      end
    end
    -- No floor is emptied on the way down: one whose only room this is has barred it above.
    for floor = book.floors - 1, 1, -1 do
      bar_repeat(book, floor, floor - 1)
    end
    return nil
  end

  kernel.RepeatOption = RepeatOption
  kernel.bar_repeats = bar_repeats
end

-- map/rooms/rules/some-route ----------------------------------------------------------------------

-- `some_route`: the player has a safe way, which passes few of the room, and a greedy one.
do
  local DEAD_END, Pace, RouteCounts = kernel.DEAD_END, kernel.Pace, kernel.RouteCounts
  local RouteTally, UNBOUNDED, clash = kernel.RouteTally, kernel.UNBOUNDED, kernel.clash
  local confining_fields, forcing_field = kernel.confining_fields, kernel.forcing_field
  local nullable, optional, options_of = kernel.nullable, kernel.optional, kernel.options_of
  local say, whole = kernel.say, kernel.whole

  -- On each floor, the node best placed to carry each of the two routes is held to its pace.
  local ChampionGuide = {}
  ChampionGuide.__index = ChampionGuide

  function ChampionGuide.new(ascent, room)
    local self = setmetatable({
      safest = 0,
      greediest = 0,
      room = nil,
      at_most = nil,
      at_least = nil,
      may_repeat = nil,
      pace = nil,
      counts = nil,
    }, ChampionGuide)
    local book = ascent.book
    self.room = room
    self.at_most = math_min(book.rooms[room + 1].safe_route, book.floors)
    self.at_least = book.rooms[room + 1].greedy_route
    self.may_repeat = book.rooms[room + 1].spacing == 0
    self.pace = Pace.new(book, room, book:all_floors())
    self.counts = RouteCounts.new(ascent)
    return self
  end

  function ChampionGuide:advise(ascent)
    local node = ascent.node
    local pace = self.pace
    local counts = self.counts
    if ascent.rank == 0 then self:choose_champions(ascent) end
    if pace.is_open[ascent.floor + 1] == 0 then return end
    if node == self.greediest then
      pace:urge(ascent, counts.richest[node + 1], self.at_least)
    end
    if node == self.safest then
      pace:restrain(ascent, counts.poorest[node + 1], self.at_most)
    end
  end

  function ChampionGuide:settle(ascent, room)
    local floor = ascent.floor
    local node = ascent.node
    local poorest = self.counts.poorest
    local richest = self.counts.richest
    if room == self.room then
      poorest[node + 1] = poorest[node + 1] + 1
      richest[node + 1] = richest[node + 1] + 1
    end
    local strain = 0
    if node == self.greediest then
      strain = strain + self.pace:lag(floor, richest[node + 1], self.at_least)
    end
    if node == self.safest then
      strain = strain + self.pace:lead(floor, poorest[node + 1], self.at_most)
    end
    return math_min(strain, DEAD_END)
  end

  function ChampionGuide:choose_champions(ascent)
    local floor = ascent.floor
    local node = ascent.node
    local first_parents = ascent.first_parents
    local last_parents = ascent.last_parents
    local poorest = self.counts.poorest
    local richest = self.counts.richest
    local width = ascent.widths[floor + 1]
    -- Each room breaks its ties in its own way, or all would want the same node.
    local lot = math_floor(ascent.lots[floor + 1] / (1 + width * self.room)) % width
    local fewest = MOST_INT
    local most = -1
    for turn = 0, width - 1 do
      local other = node + (lot + turn) % width
      self.counts:inherit(other, first_parents[other + 1], last_parents[other + 1])
      -- Of two that are equally rich, the better is one that may take another at once.
      local promise = 2 * richest[other + 1] + (self:may_take(ascent, other) and 1 or 0)
      if promise > most then
        most = promise
        self.greediest = other
      end
      if poorest[other + 1] <= fewest then
        fewest = poorest[other + 1]
        self.safest = other
      end
    end
  end

  function ChampionGuide:may_take(ascent, node)
    if self.may_repeat then return true end
    for parent = ascent.first_parents[node + 1] + 1, ascent.last_parents[node + 1] + 1 do
      if ascent.rooms[parent] == self.room then return false end
    end
    return true
  end

  local SomeRoute = {}
  SomeRoute.__index = SomeRoute

  function SomeRoute.new(room)
    return setmetatable({
      room = room,
    }, SomeRoute)
  end

  function SomeRoute:field(book)
    return book.rooms[self.room + 1]:field("someRoute")
  end

  function SomeRoute:check(filling, problems)
    if #filling.starts == 0 then return end
    local name = filling.book.rooms[self.room + 1].name
    local safe_route = filling.book.rooms[self.room + 1].safe_route
    local greedy_route = filling.book.rooms[self.room + 1].greedy_route
    local tally = RouteTally.new(filling.onward, filling.starts)
    local the_bounds = tally:count(filling:mark(self.room))
    local least = the_bounds.least
    local most = the_bounds.most
    if least > safe_route then
      local phrase = say("breaks-safe-route", { room = name, count = least, bound = safe_route })
      problems[#problems + 1] = { code = "some-route", phrase = phrase }
    end
    if most < greedy_route then
      local phrase = say("breaks-greedy-route", { room = name, count = most, bound = greedy_route })
      problems[#problems + 1] = { code = "some-route", phrase = phrase }
    end
  end

  function SomeRoute:guide(ascent)
    return ChampionGuide.new(ascent, self.room)
  end

  local SomeRouteOption = {}
  SomeRouteOption.__index = SomeRouteOption

  function SomeRouteOption.new()
    return setmetatable({
    }, SomeRouteOption)
  end

  function SomeRouteOption:entry()
    return optional(
      "someRoute",
      nullable(
        options_of({
          optional("atMost", whole(0.0, UNBOUNDED), "some route passes at most this many"),
          optional(
            "atLeast", whole(0.0, UNBOUNDED), "some route passes at least this many"
          ),
        })
      ),
      "a safe route and a greedy one that the map must have"
    )
  end

  function SomeRouteOption:read(set, room, value)
    room.safe_route = as_int(or_else(field_of(value, "atMost"), MOST_INT))
    room.greedy_route = as_int(or_else(field_of(value, "atLeast"), 0))
    if room.safe_route ~= MOST_INT or room.greedy_route > 0 then
      set.rules[#set.rules + 1] = SomeRoute.new(room.index)
    end
    return nil
  end

  -- The two routes are routes like any other.
  --
  -- @param on_route Leaves out the floors that are forced.
  -- @param narrowing The option that leaves the map one route, which must then be both.
  local function refuse_some_route(floors, on_route, narrowing)
    local book = floors.book
    local room = floors.room
    local forced_floors = floors.forced_floors
    local safe_route = room.safe_route
    local greedy_route = room.greedy_route
    local total = room.total
    local field = room:field("someRoute")
    local least = on_route.least + forced_floors
    if safe_route < least then
      local cause = on_route.least > 0 and on_route.leastField or forcing_field(book, floors.index)
      return clash(
        "no-safe-route", { room = room.name, bound = safe_route, least = least },
        { field, cause }
      )
    end
    local fitting = on_route.most + forced_floors
    local most = total == nil and fitting or math_min(fitting, total.most)
    local causes = confining_fields(book, room)
    if narrowing ~= nil and safe_route < most then
      most = safe_route
      causes = { narrowing }
    elseif most < fitting then
      causes = { room:field("total") }
    elseif room.per_route ~= nil and room.per_route.most == most then
      causes = { room:field("perRoute") }
    end
    if greedy_route <= most then return nil end
    local details = { room = room.name, bound = greedy_route, most = most }
    local fields = { field }
    return clash("no-greedy-route", details, list_concat(fields, causes))
  end

  kernel.SomeRouteOption = SomeRouteOption
  kernel.refuse_some_route = refuse_some_route
end

-- map/rooms/total-guide ---------------------------------------------------------------------------

do
  local DEAD_END = kernel.DEAD_END

  -- Spreads what a span of floors still needs, and may still have, over the nodes that are likely to come.
  local TotalGuide = {}
  TotalGuide.__index = TotalGuide

  function TotalGuide.new(ascent, room, span, bounds)
    local self = setmetatable({
      room = nil,
      span = nil,
      is_whole_map = nil,
      least = nil,
      most = nil,
      -- For each node, how many the span has up to it.
      counts = nil,
      -- For each floor: 1 if it offers the room among others.
      is_open = nil,
      -- For each floor, how many nodes above it are likely to be open to the room, and forced to it.
      open = nil,
      forced = nil,
      -- For each floor, the least and the most of the room that can be above it.
      fewest = nil,
      greatest = nil,
    }, TotalGuide)
    local book = ascent.book
    local shape = ascent.shape
    local floors = book.floors
    self.room = room
    self.span = span
    self.is_whole_map = span.least == 0 and span.most == floors - 1
    self.least = bounds.least
    self.most = math_min(bounds.most, floors * ascent.stride)
    self.counts = ascent:new_table()
    self.is_open = ints(floors, 0)
    self.open = ints(floors, 0)
    self.forced = ints(floors, 0)
    self.fewest = ints(floors, 0)
    self.greatest = ints(floors, 0)
    local open = 0
    local forced = 0
    local fewest = 0
    local greatest = 0
    for floor = floors - 1, 0, -1 do
      self.open[floor + 1] = open
      self.forced[floor + 1] = forced
      self.fewest[floor + 1] = fewest
      self.greatest[floor + 1] = greatest
      local offered = book.choices[floor + 1]
      if span:holds(floor) and list_index_of(offered, room) >= 0 then
        local width = shape:width_of(floor)
        local usual = math_floor((width.least + width.most + 1) / 2)
        greatest = greatest + width.most
        if #offered == 1 then
          forced = forced + usual
          fewest = fewest + width.least
        else
          open = open + usual
          self.is_open[floor + 1] = 1
        end
      end
    end
    return self
  end

  function TotalGuide:advise(ascent)
    local floor = ascent.floor
    local node = ascent.node
    local rank = ascent.rank
    local count = 0
    if rank > 0 then
      count = self.counts[node]
    elseif floor > 0 then
      count = self.counts[node - ascent.stride + ascent.widths[floor]]
    end
    self.counts[node + 1] = count
    if self.is_open[floor + 1] == 0 then return end
    local chances = self.open[floor + 1] + ascent.widths[floor + 1] - rank
    local need = self.least - count - self.forced[floor + 1]
    local allowed = math_max(1, self.most - count - self.forced[floor + 1])
    if count + self.fewest[floor + 1] >= self.most then
      ascent.is_barred[self.room + 1] = true
    end
    if need > 0 then ascent:lift(self.room, need, math_max(0, chances - need)) end
    ascent:cap(self.room, allowed, chances - allowed)
  end

  function TotalGuide:settle(ascent, room)
    local floor = ascent.floor
    local node = ascent.node
    if room == self.room and self.span:holds(floor) then
      self.counts[node + 1] = self.counts[node + 1] + 1
    end
    local need = self.least - self.counts[node + 1]
    local allowed = self.most - self.counts[node + 1]
    if self.is_whole_map then
      ascent.headroom[self.room + 1] = math_min(ascent.headroom[self.room + 1], allowed)
      ascent.stock[self.room + 1] = allowed
    end
    if allowed < self.fewest[floor + 1] then return DEAD_END end
    local nodes_left = ascent.widths[floor + 1] - 1 - ascent.rank
    return need > nodes_left + self.greatest[floor + 1] and DEAD_END or 0
  end

  kernel.TotalGuide = TotalGuide
end

-- map/rooms/rules/total ---------------------------------------------------------------------------

-- `total`: how many of the room the whole map has.
do
  local Bounds, Refusal, TotalGuide = kernel.Bounds, kernel.Refusal, kernel.TotalGuide
  local clash, confining_fields = kernel.clash, kernel.confining_fields
  local forcing_field, optional = kernel.forcing_field, kernel.optional
  local read_bounds, room_count_form, say = kernel.read_bounds, kernel.room_count_form, kernel.say

  local Total = {}
  Total.__index = Total

  function Total.new(room, bounds)
    return setmetatable({
      room = room,
      bounds = bounds,
    }, Total)
  end

  function Total:field(book)
    return book.rooms[self.room + 1]:field("total")
  end

  function Total:check(filling, problems)
    local count = filling:count_on(filling.book:all_floors(), self.room)
    if self.bounds:holds(count) then return end
    local room = filling.names[self.room + 1]
    local phrase = say("breaks-total", { count = count, room = room, bounds = self.bounds:pair() })
    problems[#problems + 1] = { code = "total", phrase = phrase }
  end

  function Total:guide(ascent)
    return TotalGuide.new(ascent, self.room, ascent.book:all_floors(), self.bounds)
  end

  local TotalOption = {}
  TotalOption.__index = TotalOption

  function TotalOption.new()
    return setmetatable({
    }, TotalOption)
  end

  function TotalOption:entry()
    return optional(
      "total", room_count_form(), "how many the whole map has: [least, most]"
    )
  end

  function TotalOption:read(set, room, value)
    local bounds = read_bounds(value, room:field("total"))
    if getmetatable(bounds) == Refusal then return bounds end
    room.total = bounds
    set.rules[#set.rules + 1] = Total.new(room.index, bounds)
    return nil
  end

  -- How many of a room the map must and may have, unless the room's own rules clash.
  --
  -- @param widths The least and the most nodes on each floor.
  -- @param sides Every map has at least this many routes that share no node.
  local function need_in_map(floors, on_route, widths, sides, is_one_route)
    local book = floors.book
    local room = floors.room
    local may = floors.may
    local must = floors.must
    local per_floor = room.per_floor or Bounds.new(0, MOST_INT)
    local crowd = 0
    local least_forced = 0
    local most_forced = 0
    local open_nodes = 0
    for floor = 1, book.floors do
      local width = widths[floor]
      if must[floor] then
        least_forced = least_forced + width.least
        most_forced = most_forced + width.most
      elseif may[floor] then
        open_nodes = open_nodes + math_min(width.most, per_floor.most)
        crowd = crowd + per_floor.least
      end
    end
    local least = math_max(on_route.least * sides, crowd)
    local least_field = crowd > on_route.least * sides and room:field("perFloor") or on_route.leastField
    local most = (is_one_route or on_route.most == 0) and on_route.most or open_nodes

    local asked = room.total or Bounds.new(0, MOST_INT)
    local field = room:field("total")
    if asked.least > most + most_forced then
      local fields = room.per_route == nil and { field } or { field, room:field("perRoute") }
      if room.per_floor ~= nil then fields[#fields + 1] = room:field("perFloor") end
      local few = { wanted = asked.least, room = room.name, most = most + most_forced }
      return clash("map-too-small", few, list_concat(fields, confining_fields(book, room)))
    end
    if asked.most < least + least_forced then
      local cause = least > 0 and least_field or forcing_field(book, floors.index)
      local many = { allowed = asked.most, room = room.name, least = least + least_forced }
      return clash("map-too-full", many, { field, cause })
    end
    return {
      least = math_max(asked.least - most_forced, least),
      most = math_min(asked.most - least_forced, most),
      leastField = asked.least - most_forced > least and field or least_field,
      mostField = asked.most - least_forced <= most and field or on_route.mostField,
    }
  end

  kernel.Total = Total
  kernel.TotalOption = TotalOption
  kernel.need_in_map = need_in_map
end

-- map/rooms/rules/variants ------------------------------------------------------------------------

-- `variants` and `variant_gap`: the encounter on each node.
do
  local NO_NODE, Refusal, UNBOUNDED = kernel.NO_NODE, kernel.Refusal, kernel.UNBOUNDED
  local VARIANT_OPTIONS, clash = kernel.VARIANT_OPTIONS, kernel.clash
  local dictionary_of, either = kernel.dictionary_of, kernel.either
  local forcing_field, invalid, list_of = kernel.forcing_field, kernel.invalid, kernel.list_of
  local nullable, optional, read_variant = kernel.nullable, kernel.optional, kernel.read_variant
  local say, sorted_names = kernel.say, kernel.sorted_names
  local variant_name_form, weight_form = kernel.variant_name_form, kernel.weight_form
  local whole = kernel.whole

  local function has_only_uniques(room)
    local variants = room.variants
    for i = 1, #variants do
      local variant = variants[i]
      if variant.weight > 0 and not variant.is_unique then return false end
    end
    return #room.variants > 0
  end

  -- A room whose variants are all unique can be on no more nodes than it has variants.
  local UniqueSupply = {}
  UniqueSupply.__index = UniqueSupply

  function UniqueSupply.new(room)
    return setmetatable({
      room = room,
    }, UniqueSupply)
  end

  function UniqueSupply:prove(shape, book)
    local index = self.room.index
    local name = self.room.name
    local variants = self.room.variants
    local total = self.room.total
    local per_route = self.room.per_route
    local least = 0
    local cause = forcing_field(book, index)
    for floor = 0, book.floors - 1 do
      if book:holds_only(floor, index) then least = least + shape:width_of(floor).least end
    end
    if per_route ~= nil and per_route.least > least then
      least = per_route.least
      cause = self.room:field("perRoute")
    end
    if total ~= nil and total.least > least then
      least = total.least
      cause = self.room:field("total")
    end
    if least <= #variants then return nil end
    local details = { room = name, least = least, most = #variants }
    return clash("too-few-uniques", details, { self.room:field("variants"), cause })
  end

  local VariantsOption = {}
  VariantsOption.__index = VariantsOption

  function VariantsOption.new()
    return setmetatable({
    }, VariantsOption)
  end

  function VariantsOption:entry()
    local each = either({ weight_form(), VARIANT_OPTIONS }, "weight-or-options")
    local forms = { dictionary_of(variant_name_form(), each), list_of(variant_name_form()) }
    local help = "the room's encounters, of which each of its nodes gets one: names, or weights or options by name"
    return optional("variants", nullable(either(forms, "some-variants")), help)
  end

  function VariantsOption:read(set, room, value)
    local name_list = sorted_names(value)
    for i = 1, #name_list do
      local name = name_list[i]
      local within = { "rooms", room.name, "variants", name }
      local variant = read_variant(get_entry(value, name), within, set.book.floors, room.data)
      if getmetatable(variant) == Refusal then return variant end
      room.variants[#room.variants + 1] = variant
    end
    if has_only_uniques(room) then set.proofs[#set.proofs + 1] = UniqueSupply.new(room) end
    return nil
  end

  local VariantGapOption = {}
  VariantGapOption.__index = VariantGapOption

  function VariantGapOption.new()
    return setmetatable({
    }, VariantGapOption)
  end

  function VariantGapOption:entry()
    local help = "no route meets one variant on two floors that are this many or fewer apart"
    return optional("variantGap", nullable(whole(0.0, UNBOUNDED)), help)
  end

  function VariantGapOption:read(set, room, value)
    room.variant_gap = math_min(as_int(value), set.book.floors)
    if #room.variants > 0 then return nil end
    local field = room:field("variantGap")
    return invalid("gap-without-variants", { field = field }, { field })
  end

  local function refuse_bare_floor(room, floor)
    if #room.variants == 0 then return nil end
    local variants = room.variants
    for i = 1, #variants do
      local variant = variants[i]
      if variant:may_be_on(floor) then return nil end
    end
    local field = room:field("variants")
    return invalid(
      "floor-without-variants", { field = field, floor = floor, room = room.name },
      { field }
    )
  end

  -- A room's variants must cover every floor that it may be on.
  local function refuse_uncovered(book, has_boss)
    for floor = 0, book.floors - 1 do
      local room_list = book.choices[floor + 1]
      for i = 1, #room_list do
        local room = room_list[i]
        local refusal = refuse_bare_floor(book.rooms[room + 1], floor)
        if refusal ~= nil then return refusal end
      end
    end
    local boss = book.boss
    if has_boss and boss ~= nil then
      return refuse_bare_floor(boss, book.floors)
    else
      return nil
    end
  end

  -- The reason of what is wrong with a variant on a floor, or "".
  local function variant_fault(room, name, floor, is_again)
    if name == "" then return "variant-missing" end
    local variants = room.variants
    for i = 1, #variants do
      local variant = variants[i]
      if variant.name == name then
        if not variant:may_be_on(floor) then return "variant-misplaced" end
        return is_again and variant.is_unique and "breaks-unique" or ""
      end
    end
    return "variant-unknown"
  end

  local function check_gap(filling, held, floors, room, variant, problems)
    local gap = filling.book.rooms[room + 1].variant_gap
    local marks = ints(#held, 0)
    for node = 1, #held do
      if filling.rooms[node] == room and held[node] == variant then marks[node] = 1 end
    end
    local earlier = filling:list_earlier(marks)
    for to = 0, #held - 1 do
      local node = earlier[to + 1]
      if node ~= NO_NODE and floors[to + 1] - floors[node + 1] <= gap then
        local phrase = say(
          "breaks-variant-gap", { node = node, to = to, variant = variant, gap = gap }
        )
        problems[#problems + 1] = { code = "variant-gap", phrase = phrase }
      end
    end
  end

  -- The exact check.
  --
  -- @param held Each node's variant, or "" where it has none.
  local function check_variants(filling, held, problems)
    local room_list = filling.book:rooms_with_variants()
    for i = 1, #room_list do
      local room = room_list[i]
      local index = list_index_of(filling.names, room.name)
      local floors = filling.graph:list_floors()
      local used = {}
      for node = 0, #held - 1 do
        if filling.rooms[node + 1] == index then
          local floor = floors[node + 1]
          local variant = held[node + 1]
          local is_again = list_index_of(used, variant) >= 0
          local reason = variant_fault(room, variant, floor, is_again)
          if reason ~= "" then
            local phrase = say(reason, { node = node, floor = floor, room = room.name, variant = variant })
            problems[#problems + 1] = {
              code = reason == "breaks-unique" and "variant-unique" or "variant",
              phrase = phrase,
            }
          elseif not is_again then
            used[#used + 1] = variant
          end
        end
      end
      if room.variant_gap ~= 0 then
        for j = 1, #used do
          local variant = used[j]
          check_gap(filling, held, floors, index, variant, problems)
        end
      end
    end
  end

  kernel.has_only_uniques = has_only_uniques
  kernel.VariantsOption = VariantsOption
  kernel.VariantGapOption = VariantGapOption
  kernel.refuse_uncovered = refuse_uncovered
  kernel.check_variants = check_variants
end

-- map/rooms/contradictions ------------------------------------------------------------------------

-- Contradictions that arithmetic can show. Each is a condition that every map of the shape would
-- have to meet, so `impossible` is never said wrongly. What passes here may still have no answer.
do
  local Bounds, Refusal, RoomFloors = kernel.Bounds, kernel.Refusal, kernel.RoomFloors
  local bar_before_keys, bar_not_after = kernel.bar_before_keys, kernel.bar_not_after
  local bar_repeats, clash, force_floors = kernel.bar_repeats, kernel.clash, kernel.force_floors
  local list_choices, need_in_map = kernel.list_choices, kernel.need_in_map
  local need_on_route, refuse_alike_forks = kernel.need_on_route, kernel.refuse_alike_forks
  local refuse_floor_counts = kernel.refuse_floor_counts
  local refuse_some_route, refuse_span_counts = kernel.refuse_some_route, kernel.refuse_span_counts
  local refuse_uncovered = kernel.refuse_uncovered

  local function is_counted(room)
    if room.total ~= nil or room.per_route ~= nil then return true end
    if room.max_gap ~= nil or #room.per_route_in > 0 then return true end
    if room.max_streak ~= MOST_INT or room.thinning == "minGap" then return true end
    return room.safe_route ~= MOST_INT or room.greedy_route > 0
  end

  -- The floors at which some room's floors begin, or above which they end.
  local function list_edges(rooms, floors)
    local edges = { 0 }
    for floor = 1, floors do
      local is_edge = floor == floors
      for i = 1, #rooms do
        local room = rooms[i]
        if room.first == floor or room.last + 1 == floor then is_edge = true end
      end
      if is_edge then edges[#edges + 1] = floor end
    end
    return edges
  end

  local function refuse_stretch(rooms, needs, stretch, free, whose)
    local from = stretch.least
    local to = stretch.most
    local wanted = 0
    local allowed = 0
    local needy = {}
    local reaching = {}
    for room = 1, #rooms do
      local first = rooms[room].first
      local last = rooms[room].last
      local need = needs[room]
      if first >= from and last <= to and need.least > 0 then
        wanted = wanted + need.least
        needy[#needy + 1] = need.leastField
      end
      if first <= to and last >= from then
        allowed = allowed + need.most
        reaching[#reaching + 1] = need.mostField
      end
    end
    if wanted <= free.most and allowed >= free.least then return nil end
    local is_crowded = wanted > free.most
    local details = {
      sum = is_crowded and wanted or allowed,
      from = from,
      to = to,
      free = is_crowded and free.most or free.least,
    }
    local fields = is_crowded and needy or reaching
    fields[#fields + 1] = { "floors" }
    return clash(
      whose .. "-" .. (is_crowded and "minimums" or "maximums"), details, fields
    )
  end

  -- Over each stretch of floors, the rooms confined to it must fit into its places, and the rooms
  -- that reach into it must be enough to fill them.
  --
  -- @param places The least and the most places on each floor: one on a route, or the floor's nodes.
  -- @param whose Whose places they are: `route` or `map`.
  local function refuse_sharing(book, rooms, needs, places, whose)
    local fewest_below = { 0 }
    local most_below = { 0 }
    for floor = 1, book.floors do
      local is_open = #book.choices[floor] > 1
      fewest_below[#fewest_below + 1] = fewest_below[floor] + (is_open and places[floor].least or 0)
      most_below[#most_below + 1] = most_below[floor] + (is_open and places[floor].most or 0)
    end
    local edges = list_edges(rooms, book.floors)
    local low = 0
    while low < #edges do
      for high = #edges, low + 2, -1 do
        local from = edges[low + 1]
        local end_ = edges[high]
        local free = Bounds.new(
          fewest_below[end_ + 1] - fewest_below[from + 1],
          most_below[end_ + 1] - most_below[from + 1]
        )
        local refusal = refuse_stretch(rooms, needs, Bounds.new(from, end_ - 1), free, whose)
        if refusal ~= nil then return refusal end
      end
      low = low + 1
    end
    return nil
  end

  local function refuse_counts(shape, book)
    local widths = {}
    local one_each = {}
    -- The two-pass method links the leftmost nodes into one route, and the rightmost into another.
    local sides = shape.method == "two-pass" and 2 or 1
    local is_one_route = true
    for floor = 0, book.floors - 1 do
      widths[#widths + 1] = shape:width_of(floor)
      one_each[#one_each + 1] = Bounds.new(1, 1)
      if widths[floor + 1].least == 1 then sides = 1 end
      if widths[floor + 1].most > 1 then is_one_route = false end
    end
    local narrowing = shape.columns == 1 and { "columns" } or shape:width_field(book.floors - 1)
    local rooms = {}
    local on_route = {}
    local in_map = {}
    for room = 0, #book.rooms - 1 do
      local floors = RoomFloors.new(book, room)
      local overfull = refuse_span_counts(floors)
      if overfull ~= nil then return overfull end
      local route_need = need_on_route(floors)
      if getmetatable(route_need) == Refusal then return route_need end
      local map_need = need_in_map(floors, route_need, widths, sides, is_one_route)
      if getmetatable(map_need) == Refusal then return map_need end
      local refusal = refuse_some_route(floors, route_need, is_one_route and narrowing or nil)
      if refusal ~= nil then return refusal end
      rooms[#rooms + 1] = floors
      on_route[#on_route + 1] = route_need
      in_map[#in_map + 1] = map_need
    end
    return refuse_sharing(book, rooms, on_route, one_each, "route")
      or refuse_sharing(book, rooms, in_map, widths, "map")
  end

  local function refuse_choices(shape, set)
    local book = set.book
    local refusal = bar_repeats(book) or bar_before_keys(book) or bar_not_after(book)
      or bar_repeats(book) or refuse_floor_counts(shape, book)
      or refuse_uncovered(book, shape.has_boss) or refuse_alike_forks(shape, book)
    if refusal ~= nil then return refusal end
    local proofs = set.proofs
    for i = 1, #proofs do
      local proof = proofs[i]
      local proved = proof:prove(shape, book)
      if proved ~= nil then return proved end
    end
    local rooms = book.rooms
    for i = 1, #rooms do
      local room = rooms[i]
      if is_counted(room) then return refuse_counts(shape, book) end
    end
    return nil
  end

  -- On the way, it lists the book's `choices`.
  local function refuse_contradictions(shape, set)
    local book = set.book
    local refusal = list_choices(book) or refuse_choices(shape, set)
    if refusal ~= nil then return refusal end
    local causes = force_floors(shape, book)
    local forced
    if #causes > 0 then
      forced = refuse_choices(shape, set)
    else
      forced = nil
    end
    if forced == nil then return nil end
    return clash(
      forced.phrase.reason, forced.phrase.details, list_concat(causes, forced.fields)
    )
  end

  kernel.refuse_contradictions = refuse_contradictions
end

-- map/options/merge-fixed -------------------------------------------------------------------------

-- Merges the option `fixed` into a preset's fixed floors.
do
  local NO_ROOM, Refusal, from_bottom = kernel.NO_ROOM, kernel.Refusal, kernel.from_bottom
  local glimpse, impossible = kernel.glimpse, kernel.impossible
  local read_floor_key, refuse_key = kernel.read_floor_key, kernel.refuse_key
  local refuse_missing_floor = kernel.refuse_missing_floor

  local function merge_floor(book, given, key)
    local floors = book.floors
    local field = { "fixed", key }
    -- `refuse_fixed_keys` has seen to it that the key is a number.
    local written = read_floor_key(key) or 0
    local floor = from_bottom(written, floors)
    if floor < 0 or floor >= floors then return refuse_missing_floor(field, floors) end
    local name = get_entry(given, key)
    -- Every floor has two numbers, one from the bottom and one from the top.
    local twin = int_text(written < 0 and floor or floor - floors)
    local twin_name = get_entry(given, twin)
    if not is_text(name) then
      if not is_text(twin_name) then book:fix(written, NO_ROOM) end
      return nil
    end
    local room = book:find_room(name, field)
    if getmetatable(room) == Refusal then return room end
    if is_text(twin_name) and twin_name ~= name then
      local details = { key = key, twin = twin, room = glimpse(name), other = glimpse(twin_name) }
      return impossible("fixed-twice", details, { field, { "fixed", twin } })
    end
    book:fix(written, room)
    return nil
  end

  local function merge_fixed(book, preset, given)
    for i = 1, #preset do
      local fixed = preset[i]
      local room = list_index_of(book.names, fixed.room)
      local pool = book:pool_on(from_bottom(fixed.floor, book.floors))
      -- A room that was removed takes its fixed floor with it, as does a pool for that very floor.
      if room >= 0 and (pool == nil or not pool.isOneFloor) then book:fix(fixed.floor, room) end
    end
    if given == nil then return nil end
    local keys = names_of(given)
    sort_texts(keys)
    for i = 1, #keys do
      local key = keys[i]
      local refusal = merge_floor(book, given, key)
      if refusal ~= nil then return refusal end
    end
    return nil
  end

  -- Refuses a key of `fixed` that is no number, which a schema cannot see.
  local function refuse_fixed_keys(options, within)
    local fixed = field_of(options, "fixed")
    if fixed == nil then return nil end
    local key_list = names_of(fixed)
    for i = 1, #key_list do
      local key = key_list[i]
      if read_floor_key(key) == nil then
        return refuse_key(list_concat(within, { "fixed", key }), "a-floor-number")
      end
    end
    return nil
  end

  kernel.merge_fixed = merge_fixed
  kernel.refuse_fixed_keys = refuse_fixed_keys
end

-- map/rooms/rules/distinct-branches ---------------------------------------------------------------

-- `distinct_branches`: no two ways from one node to another pass the same rooms in the same order.
-- A way that touches the boss, or a floor of one node, is exempt.
--
-- Two nodes of a floor are *twins* if ways with the same rooms lead to them from one node. The rule
-- is broken exactly where twins share a child.
do
  local DEAD_END, NO_NODE, flag = kernel.DEAD_END, kernel.NO_NODE, kernel.flag
  local optional, say = kernel.optional, kernel.say

  -- Gathers the twins of one floor from those of the floor below.
  local TwinStep = {}
  TwinStep.__index = TwinStep

  function TwinStep.new(filling, first, width)
    return setmetatable({
      twins = {},
      filling = filling,
      first = first,
      width = width,
      -- For each two ranks, whether they are among `twins`.
      is_listed = ints(width * width, 0),
    }, TwinStep)
  end

  -- Takes both ways a step on. Returns the node at which two different ways meet, if any do.
  function TwinStep:follow(pair)
    local first = self.first
    local width = self.width
    local rooms = self.filling.rooms
    local start = self.filling.graph.up.start
    local nodes = self.filling.graph.up.nodes
    if width == 1 then return NO_NODE end
    local one = start[pair.left + 1]
    while one < start[pair.left + 2] do
      local other = start[pair.right + 1]
      while other < start[pair.right + 2] do
        local left = math_min(nodes[one + 1], nodes[other + 1])
        local right = math_max(nodes[one + 1], nodes[other + 1])
        if left == right and pair.left ~= pair.right then return left end
        local place = (left - first) * width + right - first
        if left ~= right and rooms[left + 1] == rooms[right + 1]
          and self.is_listed[place + 1] ~= 1
        then
          self.is_listed[place + 1] = 1
          self.twins[#self.twins + 1] = { origin = pair.origin, left = left, right = right }
        end
        other = other + 1
      end
      one = one + 1
    end
    return NO_NODE
  end

  -- Tells the linker which nodes must not meet. Links never cross, so twins keep their sides.
  local TwinGuide = {}
  TwinGuide.__index = TwinGuide

  function TwinGuide.new(ascent)
    return setmetatable({
      wishes = ascent:wish_for_links(),
      -- For each node and each rank to its left, whether the two are twins.
      is_twin = flags(ascent.book.floors * ascent.stride * ascent.stride, false),
    }, TwinGuide)
  end

  function TwinGuide:advise(ascent)
  end

  function TwinGuide:settle(ascent, room)
    local floor = ascent.floor
    local node = ascent.node
    local rank = ascent.rank
    local stride = ascent.stride
    local widths = ascent.widths
    local wishes = self.wishes
    if widths[floor + 1] > 1
      and not wishes:may_meet(ascent.first_parent, ascent.last_parent)
    then
      return DEAD_END
    end
    local may_pair = floor > 0 and widths[floor] > 1
    wishes.apart_from[node + 1] = NO_NODE
    for other = 0, rank - 1 do
      local left = node - rank + other
      local is_twin = may_pair and ascent.rooms[left + 1] == room and self:have_twin_ways(ascent, left)
      self.is_twin[node * stride + other + 1] = is_twin
      if is_twin then wishes.apart_from[node + 1] = left end
    end
    return 0
  end

  -- Whether `left` and the node in hand share a parent, or have parents that are twins.
  function TwinGuide:have_twin_ways(ascent, left)
    local stride = ascent.stride
    local first_parents = ascent.first_parents
    local last_parents = ascent.last_parents
    if last_parents[left + 1] == ascent.first_parent then return true end
    local below = (ascent.floor - 1) * stride
    for parent = ascent.first_parent, ascent.last_parent do
      for other = first_parents[left + 1], last_parents[left + 1] do
        if self.is_twin[parent * stride + other - below + 1] then return true end
      end
    end
    return false
  end

  local DistinctBranches = {}
  DistinctBranches.__index = DistinctBranches

  function DistinctBranches.new()
    return setmetatable({
    }, DistinctBranches)
  end

  function DistinctBranches:field(book)
    return { "distinctBranches" }
  end

  -- It stops at the first, as a dense map made by hand may have millions.
  function DistinctBranches:check(filling, problems)
    local floor_start = filling.graph.floor_start
    local twins = {}
    local floor = 0
    while floor + 1 < filling.book.floors do
      local first = floor_start[floor + 1]
      local above = floor_start[floor + 2]
      -- A node is where two ways may part.
      local node = first
      while node < above and above - first > 1 do
        twins[#twins + 1] = { origin = node, left = node, right = node }
        node = node + 1
      end
      local step = TwinStep.new(filling, above, floor_start[floor + 3] - above)
      local pair_list = twins
      for i = 1, #pair_list do
        local pair = pair_list[i]
        local to = step:follow(pair)
        if to ~= NO_NODE then
          local origin = pair.origin
          local left = pair.left
          local right = pair.right
          local phrase = say(
            "breaks-distinct-branches",
            { from = origin, to = to, left = left, right = right }
          )
          problems[#problems + 1] = { code = "distinct-branches", phrase = phrase }
          return
        end
      end
      twins = step.twins
      floor = floor + 1
    end
  end

  function DistinctBranches:guide(ascent)
    return TwinGuide.new(ascent)
  end

  local DistinctBranchesOption = {}
  DistinctBranchesOption.__index = DistinctBranchesOption

  function DistinctBranchesOption.new()
    return setmetatable({
    }, DistinctBranchesOption)
  end

  function DistinctBranchesOption:entry()
    local help = "no two ways from one node to another pass the same rooms"
    return optional("distinctBranches", flag(), help)
  end

  function DistinctBranchesOption:read(set, value)
    set.book.map_rules["distinctBranches"] = value
    set.rules[#set.rules + 1] = DistinctBranches.new()
    return nil
  end

  kernel.DistinctBranchesOption = DistinctBranchesOption
end

-- map/routes/rows ---------------------------------------------------------------------------------

-- Rows of like nodes along a route: streaks of one room, gaps without it, and corridors.
do
  -- The longest row of linked nodes whose marks are all 1.
  local function longest_row(onward, marks)
    local start = onward.start
    local nodes = onward.nodes
    local lengths = ints(#marks, 0)
    local row = { from = 0, length = 0 }
    for node = #marks - 1, 0, -1 do
      if marks[node + 1] ~= 0 then
        local beyond = 0
        for link = start[node + 1] + 1, start[node + 2] do
          beyond = math_max(beyond, lengths[nodes[link] + 1])
        end
        lengths[node + 1] = beyond + 1
        if lengths[node + 1] >= row.length then
          row.from = node
          row.length = lengths[node + 1]
        end
      end
    end
    return row
  end

  -- Marks the nodes that have only one link onward, but for those that could have no more: on the top
  -- floor, or just below a floor of one node.
  local function mark_corridors(onward, floor_start, floors)
    local start = onward.start
    local marks = ints(#start - 1, 0)
    local floor = 0
    while floor + 1 < floors do
      if floor_start[floor + 3] - floor_start[floor + 2] ~= 1 then
        for node = floor_start[floor + 1], floor_start[floor + 2] - 1 do
          if start[node + 2] - start[node + 1] == 1 then marks[node + 1] = 1 end
        end
      end
      floor = floor + 1
    end
    return marks
  end

  kernel.longest_row = longest_row
  kernel.mark_corridors = mark_corridors
end

-- map/rooms/rules/max-corridor --------------------------------------------------------------------

-- `max_corridor`: no route passes more than so many nodes in a row that have only one link onward.
do
  local AT_LEISURE, DEAD_END, UNBOUNDED = kernel.AT_LEISURE, kernel.DEAD_END, kernel.UNBOUNDED
  local longest_row, mark_corridors = kernel.longest_row, kernel.mark_corridors
  local nullable, optional, say, whole = kernel.nullable, kernel.optional, kernel.say, kernel.whole

  -- Tells the linker how soon each node's routes must fork. Rooms do not concern it.
  local CorridorGuide = {}
  CorridorGuide.__index = CorridorGuide

  function CorridorGuide.new(ascent, most)
    local self = setmetatable({
      most = nil,
      wishes = nil,
      -- For each floor, how many in a row from it are counted, before one that is sure not to be.
      counted = nil,
    }, CorridorGuide)
    local shape = ascent.shape
    self.most = most
    self.wishes = ascent:wish_for_links()
    self.counted = ints(shape.floors, 0)
    for floor = shape.floors - 2, 0, -1 do
      if shape:width_of(floor + 1).most > 1 then
        self.counted[floor + 1] = self.counted[floor + 2] + 1
      end
      if most < self.counted[floor + 1] then self.wishes.fresh_leeway[floor + 1] = most end
    end
    return self
  end

  function CorridorGuide:advise(ascent)
  end

  function CorridorGuide:settle(ascent, room)
    local floor = ascent.floor
    local node = ascent.node
    local leeway = self.wishes.leeway
    local left = self.most
    for parent = ascent.first_parent, ascent.last_parent do
      local is_counted = ascent.widths[floor + 1] > 1 and not ascent:has_sibling(parent)
      if is_counted then left = math_min(left, leeway[parent + 1] - 1) end
    end
    leeway[node + 1] = left < self.counted[floor + 1] and left or AT_LEISURE
    return left < 0 and DEAD_END or 0
  end

  local MaxCorridor = {}
  MaxCorridor.__index = MaxCorridor

  function MaxCorridor.new(most)
    return setmetatable({
      most = most,
    }, MaxCorridor)
  end

  function MaxCorridor:field(book)
    return { "maxCorridor" }
  end

  function MaxCorridor:check(filling, problems)
    local onward = filling.onward
    local graph = filling.graph
    local book = filling.book
    local marks = mark_corridors(onward, graph.floor_start, book.floors)
    local the_node_row = longest_row(onward, marks)
    local from = the_node_row.from
    local length = the_node_row.length
    if length <= self.most then return end
    local phrase = say("breaks-max-corridor", { from = from, length = length, most = self.most })
    problems[#problems + 1] = { code = "max-corridor", phrase = phrase }
  end

  function MaxCorridor:guide(ascent)
    return self.most < ascent.book.floors - 1 and CorridorGuide.new(ascent, self.most) or nil
  end

  local MaxCorridorOption = {}
  MaxCorridorOption.__index = MaxCorridorOption

  function MaxCorridorOption.new()
    return setmetatable({
    }, MaxCorridorOption)
  end

  function MaxCorridorOption:entry()
    local help = "no route passes more than this many nodes in a row that offer no choice"
    return optional("maxCorridor", nullable(whole(0.0, UNBOUNDED)), help)
  end

  function MaxCorridorOption:read(set, value)
    set.book.map_rules["maxCorridor"] = value
    set.rules[#set.rules + 1] = MaxCorridor.new(as_int(value))
    return nil
  end

  kernel.MaxCorridorOption = MaxCorridorOption
end

-- map/rooms/rules/max-gap -------------------------------------------------------------------------

-- `max_gap`: no route has more than so many nodes in a row without the room.
do
  local UNBOUNDED, longest_row, nullable = kernel.UNBOUNDED, kernel.longest_row, kernel.nullable
  local optional, say, strain_of_share = kernel.optional, kernel.say, kernel.strain_of_share
  local whole = kernel.whole

  -- The fewer chances a gap has left to be closed, the likelier the room.
  local GapGuide = {}
  GapGuide.__index = GapGuide

  function GapGuide.new(ascent, room, gap)
    local self = setmetatable({
      -- For each floor, how many of those below it offer the room, and how many hold nothing else.
      offers = { 0 },
      certainties = { 0 },
      room = room,
      gap = gap,
      -- For each node, the longest run without the room that ends there.
      runs = ascent:new_table(),
    }, GapGuide)
    local choices = ascent.book.choices
    for floor = 1, #choices do
      local offer = list_index_of(choices[floor], room) >= 0 and 1 or 0
      self.offers[#self.offers + 1] = self.offers[floor] + offer
      self.certainties[#self.certainties + 1] = self.certainties[floor] + (#choices[floor] == 1 and offer or 0)
    end
    return self
  end

  function GapGuide:advise(ascent)
    local run = ascent:most_among_parents(self.runs)
    self.runs[ascent.node + 1] = run + 1
    local chances = self:chances_above(ascent.floor, run + 1)
    if chances == 0 then
      ascent:demand(self.room)
    elseif chances ~= MOST_INT then
      ascent:lift(self.room, 2, chances * chances)
    end
  end

  function GapGuide:settle(ascent, room)
    if room == self.room then self.runs[ascent.node + 1] = 0 end
    local chances = self:chances_above(ascent.floor, self.runs[ascent.node + 1])
    -- Never 0: a node with no chance above it was made to hold the room.
    return chances > 2 and 0 or strain_of_share(1, 2 * chances)
  end

  -- On how many floors a `run` that reaches `floor` can still be ended; `MOST_INT` if it is safe.
  function GapGuide:chances_above(floor, run)
    local end_ = floor + 2 + self.gap - run
    if end_ >= #self.offers then return MOST_INT end
    if self.certainties[end_ + 1] > self.certainties[floor + 2] then return MOST_INT end
    return self.offers[end_ + 1] - self.offers[floor + 2]
  end

  local MaxGap = {}
  MaxGap.__index = MaxGap

  function MaxGap.new(room, gap)
    return setmetatable({
      room = room,
      gap = gap,
    }, MaxGap)
  end

  function MaxGap:field(book)
    return book.rooms[self.room + 1]:field("maxGap")
  end

  function MaxGap:check(filling, problems)
    local book = filling.book
    local graph = filling.graph
    local lacks = ints(#filling.rooms, 0)
    -- The boss is part of no gap.
    local node = 0
    while node < graph.floor_start[book.floors + 1] do
      if filling.rooms[node + 1] ~= self.room then lacks[node + 1] = 1 end
      node = node + 1
    end
    local the_node_row = longest_row(filling.onward, lacks)
    local from = the_node_row.from
    local length = the_node_row.length
    if length <= self.gap then return end
    local room = book.names[self.room + 1]
    local phrase = say(
      "breaks-max-gap", { from = from, longest = length, room = room, gap = self.gap }
    )
    problems[#problems + 1] = { code = "max-gap", phrase = phrase }
  end

  function MaxGap:guide(ascent)
    return self.gap < ascent.book.floors and GapGuide.new(ascent, self.room, self.gap) or nil
  end

  local MaxGapOption = {}
  MaxGapOption.__index = MaxGapOption

  function MaxGapOption.new()
    return setmetatable({
    }, MaxGapOption)
  end

  function MaxGapOption:entry()
    return optional(
      "maxGap", nullable(whole(0.0, UNBOUNDED)),
      "no route has more than this many nodes in a row without the room"
    )
  end

  function MaxGapOption:read(set, room, value)
    room.max_gap = as_int(value)
    set.rules[#set.rules + 1] = MaxGap.new(room.index, as_int(value))
    return nil
  end

  kernel.MaxGapOption = MaxGapOption
end

-- map/rooms/rules/max-streak ----------------------------------------------------------------------

-- `max_streak`: no route passes more than so many of the room in a row.
do
  local UNBOUNDED, longest_row, nullable = kernel.UNBOUNDED, kernel.longest_row, kernel.nullable
  local optional, say, whole = kernel.optional, kernel.say, kernel.whole

  local StreakGuide = {}
  StreakGuide.__index = StreakGuide

  function StreakGuide.new(ascent, room)
    local self = setmetatable({
      room = nil,
      most = nil,
      -- For each node, the longest streak that ends there.
      streaks = nil,
      -- For each floor, how many floors in a row just above it hold only the room.
      ahead = nil,
    }, StreakGuide)
    local book = ascent.book
    self.room = room.index
    self.most = room.max_streak
    self.streaks = ascent:new_table()
    self.ahead = ints(book.floors, 0)
    for floor = book.floors - 1, 1, -1 do
      if book:holds_only(floor, room.index) then
        self.ahead[floor] = self.ahead[floor + 1] + 1
      end
    end
    return self
  end

  function StreakGuide:advise(ascent)
    local streak = ascent:most_among_parents(self.streaks) + 1
    self.streaks[ascent.node + 1] = streak
    if streak + self.ahead[ascent.floor + 1] > self.most then
      ascent.is_barred[self.room + 1] = true
    end
  end

  function StreakGuide:settle(ascent, room)
    if room ~= self.room then self.streaks[ascent.node + 1] = 0 end
    return 0
  end

  local MaxStreak = {}
  MaxStreak.__index = MaxStreak

  function MaxStreak.new(room)
    return setmetatable({
      room = room,
    }, MaxStreak)
  end

  function MaxStreak:field(book)
    return self.room:field("maxStreak")
  end

  function MaxStreak:check(filling, problems)
    local index = self.room.index
    local name = self.room.name
    local max_streak = self.room.max_streak
    local the_node_row = longest_row(filling.onward, filling:mark(index))
    local from = the_node_row.from
    local length = the_node_row.length
    if length <= max_streak then return end
    local phrase = say(
      "breaks-max-streak",
      { from = from, length = length, room = name, most = max_streak }
    )
    problems[#problems + 1] = { code = "max-streak", phrase = phrase }
  end

  function MaxStreak:guide(ascent)
    return StreakGuide.new(ascent, self.room)
  end

  local MaxStreakOption = {}
  MaxStreakOption.__index = MaxStreakOption

  function MaxStreakOption.new()
    return setmetatable({
    }, MaxStreakOption)
  end

  function MaxStreakOption:entry()
    local help = "no route passes more than this many in a row"
    return optional("maxStreak", nullable(whole(1.0, UNBOUNDED)), help)
  end

  function MaxStreakOption:read(set, room, value)
    room.max_streak = as_int(value)
    room:keep_apart(room.max_streak == 1 and 1 or 0, "maxStreak")
    set.rules[#set.rules + 1] = MaxStreak.new(room)
    return nil
  end

  kernel.MaxStreakOption = MaxStreakOption
end

-- map/rooms/rules/min-gap -------------------------------------------------------------------------

-- `min_gap`: on every route, at least so many other nodes lie between two of the room.
do
  local NO_NODE, UNBOUNDED, nullable = kernel.NO_NODE, kernel.UNBOUNDED, kernel.nullable
  local optional, say, whole = kernel.optional, kernel.say, kernel.whole

  local WaitGuide = {}
  WaitGuide.__index = WaitGuide

  function WaitGuide.new(ascent, room)
    return setmetatable({
      room = room,
      -- For each node, the lowest floor on which its routes may meet the room again.
      waits = ascent:new_table(),
    }, WaitGuide)
  end

  function WaitGuide:advise(ascent)
    local wait = ascent:most_among_parents(self.waits)
    self.waits[ascent.node + 1] = wait
    if ascent.floor < wait then ascent.is_barred[self.room.index + 1] = true end
  end

  function WaitGuide:settle(ascent, room)
    if room == self.room.index then
      self.waits[ascent.node + 1] = ascent.floor + self.room.spacing + 1
    end
    return 0
  end

  local MinGap = {}
  MinGap.__index = MinGap

  function MinGap.new(room, gap)
    return setmetatable({
      room = room,
      gap = gap,
    }, MinGap)
  end

  function MinGap:field(book)
    return self.room:field("minGap")
  end

  function MinGap:check(filling, problems)
    local gap = self.gap
    local floors = filling.graph:list_floors()
    local earlier = filling:list_earlier(filling:mark(self.room.index))
    for to = 0, #earlier - 1 do
      local node = earlier[to + 1]
      if node ~= NO_NODE and floors[to + 1] - floors[node + 1] <= gap then
        local phrase = say(
          "breaks-min-gap", { node = node, to = to, room = self.room.name, gap = gap }
        )
        problems[#problems + 1] = { code = "min-gap", phrase = phrase }
      end
    end
  end

  -- Every route crosses a floor that holds only the room, so the floors near it hold none.
  function MinGap:prove(shape, book)
    local index = self.room.index
    local spacing = self.room.spacing
    for floor = 0, book.floors - 1 do
      if book:holds_only(floor, index) then
        local last = math_min(book.floors - 1, floor + spacing)
        for near = math_max(0, floor - spacing), last do
          book:bar(near, index)
        end
      end
    end
    return nil
  end

  function MinGap:guide(ascent)
    return WaitGuide.new(ascent, self.room)
  end

  local MinGapOption = {}
  MinGapOption.__index = MinGapOption

  function MinGapOption.new()
    return setmetatable({
    }, MinGapOption)
  end

  function MinGapOption:entry()
    local help = "on every route, at least this many other nodes lie between two of the room"
    return optional("minGap", nullable(whole(0.0, UNBOUNDED)), help)
  end

  function MinGapOption:read(set, room, value)
    local rule = MinGap.new(room, as_int(value))
    if as_int(value) > 0 then
      room:keep_apart(math_min(as_int(value), set.book.floors), "minGap")
    end
    set.rules[#set.rules + 1] = rule
    set.proofs[#set.proofs + 1] = rule
    return nil
  end

  kernel.MinGapOption = MinGapOption
end

-- map/rooms/rules/total-in ------------------------------------------------------------------------

-- `total_in`: as `total`, counting only a span of floors.
do
  local Refusal, TotalGuide, clash = kernel.Refusal, kernel.TotalGuide, kernel.clash
  local confining_fields, forcing_field = kernel.confining_fields, kernel.forcing_field
  local optional, read_span_counts, say = kernel.optional, kernel.read_span_counts, kernel.say
  local span_counts_form = kernel.span_counts_form

  local TotalIn = {}
  TotalIn.__index = TotalIn

  function TotalIn.new(room, count)
    return setmetatable({
      room = room,
      count = count,
    }, TotalIn)
  end

  function TotalIn:field(book)
    return self.count.field
  end

  function TotalIn:check(filling, problems)
    local span = self.count.span
    local bounds = self.count.bounds
    local count = filling:count_on(span, self.room.index)
    if bounds:holds(count) then return end
    local phrase = say("breaks-total-in", {
      count = count,
      room = self.room.name,
      from = span.least,
      to = span.most,
      bounds = bounds:pair(),
    })
    problems[#problems + 1] = { code = "total-in", phrase = phrase }
  end

  function TotalIn:prove(shape, book)
    local index = self.room.index
    local name = self.room.name
    local total = self.room.total
    local per_floor = self.room.per_floor
    local span = self.count.span
    local bounds = self.count.bounds
    local field = self.count.field
    local least = 0
    local most = 0
    for floor = span.least, span.most do
      if bounds.most == 0 then book:bar(floor, index) end
      if list_index_of(book.choices[floor + 1], index) >= 0 then
        local width = shape:width_of(floor)
        local is_forced = book:holds_only(floor, index)
        if is_forced then least = least + width.least end
        most = most + ((is_forced or per_floor == nil) and width.most
          or math_min(width.most, per_floor.most))
      end
    end
    local fields = { field }
    if total ~= nil and total.most < bounds.least then
      fields[#fields + 1] = self.room:field("total")
      return clash(
        "map-too-full", { allowed = total.most, room = name, least = bounds.least },
        fields
      )
    end
    if bounds.least <= most and bounds.most >= least then return nil end
    local details = {
      room = name,
      from = span.least,
      to = span.most,
      bounds = bounds:pair(),
      possible = { least, most },
    }
    if bounds.most < least then
      fields[#fields + 1] = forcing_field(book, index)
    elseif per_floor ~= nil then
      fields[#fields + 1] = self.room:field("perFloor")
    end
    local all = bounds.most < least and fields
      or list_concat(fields, confining_fields(book, self.room))
    return clash("floors-cannot-hold", details, all)
  end

  function TotalIn:guide(ascent)
    return TotalGuide.new(ascent, self.room.index, self.count.span, self.count.bounds)
  end

  local TotalInOption = {}
  TotalInOption.__index = TotalInOption

  function TotalInOption.new()
    return setmetatable({
    }, TotalInOption)
  end

  function TotalInOption:entry()
    local help = "for a span of floors such as 8..-2, how many the map has there: [least, most]"
    return optional("totalIn", span_counts_form(), help)
  end

  function TotalInOption:read(set, room, value)
    local counts = read_span_counts(value, room:field("totalIn"), set.book.floors)
    if getmetatable(counts) == Refusal then return counts end
    for i = 1, #counts do
      local count = counts[i]
      local rule = TotalIn.new(room, count)
      set.rules[#set.rules + 1] = rule
      set.proofs[#set.proofs + 1] = rule
    end
    return nil
  end

  kernel.TotalInOption = TotalInOption
end

-- map/rooms/rule-list -----------------------------------------------------------------------------

-- The one list of rules. Options, reading, the search and `check_map` all follow from it.
do
  local AfterOption, DistinctBranchesOption = kernel.AfterOption, kernel.DistinctBranchesOption
  local DistinctForksOption = kernel.DistinctForksOption
  local MaxCorridorOption, MaxGapOption = kernel.MaxCorridorOption, kernel.MaxGapOption
  local MaxStreakOption, MinGapOption = kernel.MaxStreakOption, kernel.MinGapOption
  local NotAfterOption, PerFloorOption = kernel.NotAfterOption, kernel.PerFloorOption
  local PerRouteInOption, PerRouteOption = kernel.PerRouteInOption, kernel.PerRouteOption
  local RepeatOption, SomeRouteOption = kernel.RepeatOption, kernel.SomeRouteOption
  local TotalInOption, TotalOption = kernel.TotalInOption, kernel.TotalOption
  local VariantGapOption, VariantsOption = kernel.VariantGapOption, kernel.VariantsOption

  -- A map records a room's options in this order, and their guides run in it, on which some rely:
  -- `total` and then `per_route` set the headroom that `per_route_in` reads, and `after` comes late, to
  -- see what the others have lifted.
  local function list_room_options()
    return {
      RepeatOption.new(),
      MaxStreakOption.new(),
      MinGapOption.new(),
      TotalOption.new(),
      TotalInOption.new(),
      PerRouteOption.new(),
      MaxGapOption.new(),
      PerFloorOption.new(),
      PerRouteInOption.new(),
      SomeRouteOption.new(),
      NotAfterOption.new(),
      AfterOption.new(),
      VariantsOption.new(),
      VariantGapOption.new(),
    }
  end

  local function list_map_options()
    return {
      DistinctForksOption.new(),
      DistinctBranchesOption.new(),
      MaxCorridorOption.new(),
    }
  end

  local function room_rule_entries()
    local entries = {}
    local option_list = list_room_options()
    for i = 1, #option_list do
      local option = option_list[i]
      entries[#entries + 1] = option:entry()
    end
    return entries
  end

  local function map_rule_entries()
    local entries = {}
    local option_list = list_map_options()
    for i = 1, #option_list do
      local option = option_list[i]
      entries[#entries + 1] = option:entry()
    end
    return entries
  end

  kernel.list_room_options = list_room_options
  kernel.list_map_options = list_map_options
  kernel.room_rule_entries = room_rule_entries
  kernel.map_rule_entries = map_rule_entries
end

-- map/rooms/rules/pools ---------------------------------------------------------------------------

-- `pools`: on some floors, only these rooms, at these odds. It takes the place of `weight`.
do
  local NO_POOL, Refusal, dictionary_of = kernel.NO_POOL, kernel.Refusal, kernel.dictionary_of
  local invalid, optional, read_spans = kernel.invalid, kernel.optional, kernel.read_spans
  local room_name_form, sorted_names = kernel.room_name_form, kernel.sorted_names
  local span_key_form, weight_form = kernel.span_key_form, kernel.weight_form

  local POOLS_OPTION = optional(
    "pools",
    dictionary_of(span_key_form(), dictionary_of(room_name_form(), weight_form())),
    "for a floor or a span such as 1..3, the only rooms that it holds, with their odds"
  )

  local function read_pools(book, option)
    local entries = read_spans(option, { "pools" }, book.floors)
    if getmetatable(entries) == Refusal then return entries end
    list_fill(book.pool_index, NO_POOL)
    for i = 1, #entries do
      local entry = entries[i]
      local span = entry.span
      local field = entry.field
      local pool = {
        weights = floats(#book.names, 0.0),
        isOneFloor = span.least == span.most,
        field = field,
      }
      local name_list = sorted_names(entry.value)
      for j = 1, #name_list do
        local name = name_list[j]
        local room = book:find_room(name, field)
        if getmetatable(room) == Refusal then return room end
        pool.weights[room + 1] = as_float(get_entry(entry.value, name))
      end
      for floor = span.least, span.most do
        local other = book:pool_on(floor)
        if other ~= nil then
          return invalid(
            "pools-overlap", { field = field, other = other.field, floor = floor },
            { other.field, field }
          )
        end
        book.pool_index[floor + 1] = #book.pools
      end
      book.pools[#book.pools + 1] = pool
    end
    return nil
  end

  kernel.POOLS_OPTION = POOLS_OPTION
  kernel.read_pools = read_pools
end

-- map/options/table -------------------------------------------------------------------------------

-- The options of a map. Those of a room rule are declared in the rule's own module.
do
  local FIXED_OPTION, LAYOUT_OPTION = kernel.FIXED_OPTION, kernel.LAYOUT_OPTION
  local MAX_FLOOR_OPTION, MIN_FLOOR_OPTION = kernel.MAX_FLOOR_OPTION, kernel.MIN_FLOOR_OPTION
  local MOST_FLOORS, MOST_SEED_LENGTH = kernel.MOST_FLOORS, kernel.MOST_SEED_LENGTH
  local PIN_ENTRY, POOLS_OPTION = kernel.PIN_ENTRY, kernel.POOLS_OPTION
  local PRESET_NAMES, USUAL_FLOORS = kernel.PRESET_NAMES, kernel.USUAL_FLOORS
  local WEIGHT_OPTION, defaulted = kernel.WEIGHT_OPTION, kernel.defaulted
  local dictionary_of, flag = kernel.dictionary_of, kernel.flag
  local floor_width_form, limited, list_of = kernel.floor_width_form, kernel.limited, kernel.list_of
  local map_rule_entries, nullable = kernel.map_rule_entries, kernel.nullable
  local number_between, one_of, optional = kernel.number_between, kernel.one_of, kernel.optional
  local options_of, own_data, range_form = kernel.options_of, kernel.own_data, kernel.range_form
  local room_name_form, room_rule_entries = kernel.room_name_form, kernel.room_rule_entries
  local seed_schema, sized, span_key_form = kernel.seed_schema, kernel.sized, kernel.span_key_form
  local text, whole, worded = kernel.text, kernel.whole, kernel.worded

  local MOST_WALKS = 256
  local USUAL_BRANCHING = 1.0

  local function joined(before, rules, after)
    local most = list_concat(before, rules)
    return list_concat(most, after)
  end

  -- One room's options, in the order in which a map records them.
  local ROOM_OPTIONS = options_of(
    joined({ WEIGHT_OPTION, MIN_FLOOR_OPTION, MAX_FLOOR_OPTION }, room_rule_entries(), {
      optional(
        "data", nullable(own_data()), "the game's own, copied to each node of the room"
      ),
      optional("label", text(), "what a drawing calls the room"),
      optional("color", text(), "the room's colour in a drawing"),
      optional(
        "icon", text(), "the name of a built-in icon, or a short text such as an emoji"
      ),
    })
  )

  -- In the order in which a map records them. The defaults are those of the `standard` preset.
  local MAP_OPTIONS = options_of(
    joined({
      optional(
        "seed", seed_schema(MOST_SEED_LENGTH),
        "the same seed and options give the same level"
      ),
      PIN_ENTRY,
      defaulted("preset", one_of(PRESET_NAMES), "standard", "ready-made room rules"),
      defaulted(
        "floors", range_form(limited(whole(1.0, MOST_FLOORS + 0.0))), USUAL_FLOORS,
        "floors, not counting the boss"
      ),
      defaulted(
        "method", one_of({ "two-pass", "walk" }), "two-pass",
        "how the floors are linked"
      ),
      defaulted(
        "width", range_form(floor_width_form()), { 4, 6 },
        "two-pass: how many nodes a floor has"
      ),
      optional(
        "widths",
        worded(
          limited(sized(list_of(floor_width_form()), 1.0, MOST_FLOORS + 0.0)),
          "a-width-a-floor"
        ),
        "two-pass: the number of nodes on each floor"
      ),
      defaulted(
        "branching", number_between(0.0, 4.0), USUAL_BRANCHING,
        "two-pass: how tangled the map is, from 0 to 4"
      ),
      defaulted(
        "walks", whole(1.0, MOST_WALKS + 0.0), 6, "walk: how many walks climb"
      ),
      defaulted("columns", floor_width_form(), 7, "walk: the width of the grid"),
      optional("starts", range_form(floor_width_form()), "how many nodes floor 0 has"),
      optional(
        "widthAt", dictionary_of(span_key_form(), range_form(floor_width_form())),
        "how many nodes these floors have; one of one node is linked to all of its neighbours"
      ),
      defaulted("boss", flag(), true, "put a boss above the top floor"),
      optional(
        "rooms",
        dictionary_of(room_name_form(), nullable(options_of(ROOM_OPTIONS.entries))),
        "the rooms by name; null removes one of the preset's"
      ),
      FIXED_OPTION,
    }, map_rule_entries(), { POOLS_OPTION, LAYOUT_OPTION })
  )

  kernel.USUAL_BRANCHING = USUAL_BRANCHING
  kernel.ROOM_OPTIONS = ROOM_OPTIONS
  kernel.MAP_OPTIONS = MAP_OPTIONS
end

-- map/options/merge-rooms -------------------------------------------------------------------------

-- Merges the option `rooms` into a preset's, and spells out its short forms.
do
  local BOSS, ROOM_OPTIONS, Refusal = kernel.BOSS, kernel.ROOM_OPTIONS, kernel.Refusal
  local in_key_order, invalid = kernel.in_key_order, kernel.invalid
  local spell_out_variants, suggest = kernel.spell_out_variants, kernel.suggest

  local BOSS_OPTIONS = { "variants", "data", "label", "color", "icon" }
  -- One number for these is recorded as `[least, most]`.
  local COUNT_OPTIONS = { "total", "perRoute", "perFloor" }

  -- A room's own options replace the preset's, and `null` lifts one.
  local function merge_room(name, base, own)
    local room = {}
    local entries = ROOM_OPTIONS.entries
    for i = 1, #entries do
      local entry = entries[i]
      local value = field_of(own, entry.name)
      if value == nil then value = field_of(base, entry.name) end
      if value == nil and entry.name == "weight" and name ~= BOSS then
        value = entry.fallback
      end
      if value ~= nil and not is_null(value) then
        if name == BOSS and list_index_of(BOSS_OPTIONS, entry.name) < 0 then
          local field = { "rooms", name, entry.name }
          return invalid("rule-for-boss", { field = field }, { field })
        end
        if is_number(value) and list_index_of(COUNT_OPTIONS, entry.name) >= 0 then
          value = { value, value }
        end
        if entry.name == "variants" then
          local variants = spell_out_variants(value, { "rooms", name, entry.name })
          if getmetatable(variants) == Refusal then return variants end
          value = variants
        end
        room[entry.name] = in_key_order(value)
      end
    end
    return room
  end

  local function merge_rooms(preset, given)
    if given == nil then return preset end
    local preset_names = names_of(preset)
    sort_texts(preset_names)
    local names = list_concat(preset_names, names_of(given))
    sort_texts(names)
    local merged = {}
    local none = {}
    for i = 1, #names do
      local name = names[i]
      local base = get_entry(preset, name)
      local own = get_entry(given, name)
      if not is_null(own) then
        local room = merge_room(name, or_else(base, none), or_else(own, none))
        if getmetatable(room) == Refusal then return room end
        merged[name] = room
      elseif base == nil and name ~= BOSS and #preset_names > 0 then
        local field = { "rooms", name }
        return invalid(
          "removes-no-room", { field = field, advice = suggest(name, preset_names) },
          { field }
        )
      end
    end
    return merged
  end

  kernel.merge_rooms = merge_rooms
end

-- map/options/read-rules --------------------------------------------------------------------------

-- Reads the rules of a map into a rulebook, in which the rooms are numbered for the algorithms.
do
  local BOSS, MOST_ROOM_TYPES, NO_ROOM = kernel.BOSS, kernel.MOST_ROOM_TYPES, kernel.NO_ROOM
  local Options, Placement, ROOM_OPTIONS = kernel.Options, kernel.Placement, kernel.ROOM_OPTIONS
  local Refusal, Room, RuleSet = kernel.Refusal, kernel.Room, kernel.RuleSet
  local Rulebook, invalid = kernel.Rulebook, kernel.invalid
  local list_map_options, list_room_options = kernel.list_map_options, kernel.list_room_options
  local map_rule_entries, merge_fixed = kernel.map_rule_entries, kernel.merge_fixed
  local merge_rooms, read_pools = kernel.merge_rooms, kernel.read_pools
  local room_rule_entries, sorted_names = kernel.room_rule_entries, kernel.sorted_names
  local too_large = kernel.too_large

  local ROOM_RULES = room_rule_entries()
  local MAP_RULES = map_rule_entries()

  local function read_map_rules(set, options, overrides, preset)
    local readers = list_map_options()
    for at = 1, #readers do
      local name = MAP_RULES[at].name
      local source = overrides:has(name) and overrides or options
      local value
      if source:has(name) then
        value = source:value(name)
      else
        value = get_entry(preset.mapRules, name)
      end
      if value ~= nil and not is_null(value) and (not is_flag(value) or value) then
        local refusal = readers[at]:read(set, value)
        if refusal ~= nil then return refusal end
      end
    end
    return nil
  end

  local function read_room(set, index, name, stated, readers)
    local room = Room.new(index, name, Options.new(ROOM_OPTIONS, stated), set.book.floors)
    local min_floor = room.min_floor
    local max_floor = room.max_floor
    if min_floor > max_floor then
      local field = room:field("minFloor")
      local fields = { field, room:field("maxFloor") }
      return invalid(
        "floors-reversed", { field = field, minFloor = min_floor, maxFloor = max_floor },
        fields
      )
    end
    local at = 0
    while at < #readers do
      local value = field_of(stated, ROOM_RULES[at + 1].name)
      local refusal
      if value == nil then
        refusal = nil
      else
        refusal = readers[at + 1]:read(set, room, value)
      end
      if refusal ~= nil then return refusal end
      at = at + 1
    end
    if room.data ~= nil or #room.variants > 0 then set.book.is_furnished = true end
    return room
  end

  -- @param overrides Where they state a rule of the whole map, they win over `options`.
  local function read_rule_set(options, overrides, preset, floors)
    local merged = merge_rooms(preset.rooms, options:value("rooms"))
    if getmetatable(merged) == Refusal then return merged end
    local names = {}
    local name_list = sorted_names(merged)
    for i = 1, #name_list do
      local name = name_list[i]
      if name ~= BOSS then names[#names + 1] = name end
    end
    if #names == 0 then return invalid("no-rooms", {}, { { "rooms" } }) end
    if #names > MOST_ROOM_TYPES then
      return too_large(
        "too-many-rooms", { most = MOST_ROOM_TYPES, got = #names }, { { "rooms" } }
      )
    end

    local book = Rulebook.new(floors, names, merged)
    local set = RuleSet.new(book)
    set.rules[#set.rules + 1] = Placement.new()
    local refusal = read_pools(book, options:value("pools"))
      or merge_fixed(book, preset.fixed, options:value("fixed"))
      or read_map_rules(set, options, overrides, preset)
    if refusal ~= nil then return refusal end
    local readers = list_room_options()
    for index = 0, #names - 1 do
      local room = read_room(
        set, index, names[index + 1], get_entry(merged, names[index + 1]), readers
      )
      if getmetatable(room) == Refusal then return room end
      book.rooms[#book.rooms + 1] = room
    end
    if get_entry(merged, BOSS) == nil then return set end
    local boss = read_room(set, NO_ROOM, BOSS, get_entry(merged, BOSS), readers)
    if getmetatable(boss) == Refusal then return boss end
    book.boss = boss
    return set
  end

  kernel.read_rule_set = read_rule_set
end

-- map/options/read-shape --------------------------------------------------------------------------

-- Reads a map's shape, and refuses options that disagree or floors that cannot be linked.
do
  local Bounds, MapShape, Refusal = kernel.Bounds, kernel.MapShape, kernel.Refusal
  local bounds_of, clash, impossible = kernel.bounds_of, kernel.clash, kernel.impossible
  local invalid, options_of_method = kernel.invalid, kernel.options_of_method
  local read_spans, refuse_disorder = kernel.read_spans, kernel.refuse_disorder

  local function refuse_other_method(method, options)
    local other = method == "walk" and "two-pass" or "walk"
    local name_list = options_of_method(other)
    for i = 1, #name_list do
      local name = name_list[i]
      if options:has(name) then
        local own = list_copy(options_of_method(method))
        return invalid(
          "other-method", { name = name, other = other, method = method, own = own },
          { { name }, { "method" } }
        )
      end
    end
    return nil
  end

  local function state_widths(shape, options)
    local widths = shape.widths
    local floors = shape.floors
    if #widths == 0 then return refuse_disorder(options:value("width"), { "width" }) end
    local name_list = { "width", "widthAt" }
    for i = 1, #name_list do
      local name = name_list[i]
      if options:has(name) then
        return invalid("width-and-widths", { name = name }, { { name }, { "widths" } })
      end
    end
    if #widths ~= floors then
      return invalid(
        "widths-or-floors", { listed = #widths, floors = floors },
        { { "widths" }, { "floors" } }
      )
    end
    for floor = 0, floors - 1 do
      shape:state(floor, bounds_of(widths[floor + 1]))
    end
    return nil
  end

  -- Walks can make no more nodes on a floor than there are walks, or columns.
  local function within_grid(shape, width)
    if shape.method ~= "walk" then return width end
    return width:and_(Bounds.new(1, math_min(shape.walks, shape.columns)))
  end

  local function refuse_crowded(shape, width, field, reason)
    local the_bounds = within_grid(shape, width)
    local most = the_bounds.most
    if width.least <= most then return nil end
    local scarcer = shape.walks < shape.columns and "walks" or "columns"
    return impossible(
      reason, { field = field, nodes = width.least, scarcer = scarcer, most = most },
      { field, { scarcer } }
    )
  end

  local function state_starts(shape, starts)
    if starts == 0 then return nil end
    if #shape.widths > 0 and starts ~= shape.widths[1] then
      local first = shape.widths[1]
      return impossible(
        "starts-or-widths", { starts = starts, first = first },
        { { "starts" }, { "widths" } }
      )
    end
    shape.starts = starts
    shape:state(0, bounds_of(starts))
    return refuse_crowded(shape, shape:width_of(0), { "starts" }, "too-many-starts")
  end

  local function state_width_at(shape, options)
    if not options:has("widthAt") then return nil end
    local entries = read_spans(options:value("widthAt"), { "widthAt" }, shape.floors)
    if getmetatable(entries) == Refusal then return entries end
    for i = 1, #entries do
      local entry = entries[i]
      local span = entry.span
      local value = entry.value
      local field = entry.field
      local given = bounds_of(value)
      local refusal = refuse_disorder(value, field)
        or refuse_crowded(shape, given, field, "floor-off-grid")
      if refusal ~= nil then return refusal end
      for floor = span.least, span.most do
        local width = within_grid(
          shape, shape.is_stated[floor + 1] and given:and_(shape:width_of(floor)) or given
        )
        if width.least > width.most then
          return clash("two-widths", { floor = floor }, { field, shape:width_field(floor) })
        end
        shape:state(floor, width)
      end
    end
    return nil
  end

  local function linkable_to(width)
    return Bounds.new(math_floor((width.least + 1) / 2), 2 * width.most)
  end

  -- Works out the shape's `linkable`, from the top down.
  local function list_linkable(shape)
    if shape.method == "walk" then return nil end
    local linkable = shape.linkable
    local floors = shape.floors
    -- The nearest floor above the one in hand that has a width of its own.
    local cause = floors - 1
    for floor = floors - 1, 0, -1 do
      local allowed = shape:width_of(floor)
      local widths = Bounds.new(math_max(2, allowed.least), allowed.most)
      local is_free = floor == floors - 1 or shape:width_of(floor + 1).least == 1
      if not is_free then widths = widths:and_(linkable_to(linkable[#linkable])) end
      if widths.least > widths.most and allowed.least > 1 then
        local fields = {
          shape:width_field(floor),
          shape:width_field(floor + 1),
          shape:width_field(cause),
        }
        return clash("unlinkable-floors", { lower = floor, upper = floor + 1 }, fields)
      end
      linkable[#linkable + 1] = widths
      if shape.is_stated[floor + 1] then cause = floor end
    end
    list_reverse(linkable)
    return nil
  end

  local function read_map_shape(options, floors, starts)
    local shape = MapShape.new(options, floors)
    local refusal = refuse_other_method(shape.method, options) or state_widths(shape, options)
      or state_starts(shape, starts) or state_width_at(shape, options)
      or list_linkable(shape)
    if refusal ~= nil then return refusal end
    return shape
  end

  kernel.read_map_shape = read_map_shape
end

-- map/options/plan --------------------------------------------------------------------------------

do
  local GENERATOR, MAP_OPTIONS, Options = kernel.GENERATOR, kernel.MAP_OPTIONS, kernel.Options
  local Random, Refusal, bounds_of = kernel.Random, kernel.Refusal, kernel.bounds_of
  local check, in_key_order, indexes = kernel.check, kernel.in_key_order, kernel.indexes
  local list_shares, preset_floors = kernel.list_shares, kernel.preset_floors
  local preset_rules, read_layout = kernel.preset_rules, kernel.read_layout
  local read_map_shape, read_rule_set = kernel.read_map_shape, kernel.read_rule_set
  local refuse_contradictions = kernel.refuse_contradictions
  local refuse_disorder, refuse_fixed_keys = kernel.refuse_disorder, kernel.refuse_fixed_keys
  local refuse_retired_pin, resolve_seed = kernel.refuse_retired_pin, kernel.resolve_seed
  local stated_floors = kernel.stated_floors

  -- Checks the form of the options alone.
  local function read_map_options(given)
    local none = {}
    local checked = check(MAP_OPTIONS, given == nil and none or given, "map-options", {})
    if getmetatable(checked) == Refusal then return checked end
    local options = Options.new(MAP_OPTIONS, checked.value)
    local refusal = refuse_retired_pin(options) or refuse_fixed_keys(checked.value, {})
      or refuse_disorder(options:value("floors"), { "floors" })
      or refuse_disorder(options:value("starts"), { "starts" })
    if refusal ~= nil then return refusal end
    return options
  end

  -- @param starts 0 if the options leave it open.
  local function find_plan(plans, floors, starts)
    for i = 1, #plans do
      local plan = plans[i]
      if plan.shape.floors == floors and (plan.shape.starts or 0) == starts then return plan end
    end
    return nil
  end

  local function refuse_data(shape, book)
    if not book.is_furnished then return nil end
    local rooms = book.rooms
    for i = 1, #rooms do
      local room = rooms[i]
      local refusal = room:refuse_data(shape.floors * shape:slots())
      if refusal ~= nil then return refusal end
    end
    local boss = book.boss
    if boss == nil then
      return nil
    else
      return boss:refuse_data(1)
    end
  end

  local function plan_of(options, seed, shape, set, layout)
    local recorded = {}
    recorded["generator"] = GENERATOR
    shape:record(recorded)
    set.book:record(recorded)
    if options:has("pools") then recorded["pools"] = in_key_order(options:value("pools")) end
    recorded["layout"] = layout:record()
    return {
      options = options,
      seed = seed,
      shape = shape,
      set = set,
      layout = layout,
      recorded = recorded,
    }
  end

  -- @param starts 0 if the options leave it open.
  local function plan_exactly(options, floors, starts, seed)
    local shape = read_map_shape(options, floors, starts)
    if getmetatable(shape) == Refusal then return shape end
    local set = read_rule_set(options, options, preset_rules(options, floors), floors)
    if getmetatable(set) == Refusal then return set end
    local refusal = refuse_data(shape, set.book) or refuse_contradictions(shape, set)
    if refusal ~= nil then return refusal end
    list_shares(set.book)
    local layout = read_layout(options, floors, shape.has_boss)
    if getmetatable(layout) == Refusal then return layout end
    return plan_of(options, seed, shape, set, layout)
  end

  -- Every height with every number of starts that the options allow, in the order of a seed.
  local Sizes = {}
  Sizes.__index = Sizes

  function Sizes.new(options, seed)
    local self = setmetatable({
      taken = 0,
      options = nil,
      seed = nil,
      heights = nil,
      starts = nil,
      order = nil,
    }, Sizes)
    local heights = stated_floors(options) or bounds_of(preset_floors(options))
    local starts = bounds_of(or_else(options:value("starts"), 0))
    self.options = options
    self.seed = seed
    self.heights = heights
    self.starts = starts
    self.order = indexes((heights.most - heights.least + 1) * (starts.most - starts.least + 1))
    if #self.order > 1 then
      local random = Random.new(seed, "ranges")
      random:shuffle(self.order)
    end
    return self
  end

  function Sizes:has_next()
    return self.taken < #self.order
  end

  function Sizes:plan_next(known)
    local options = self.options
    local seed = self.seed
    local heights = self.heights
    local starts = self.starts
    local choices = starts.most - starts.least + 1
    local at = self.order[self.taken + 1]
    self.taken = self.taken + 1
    local floors = heights.least + math_floor(at / choices)
    local drawn = starts.least + at % choices
    local same = find_plan(known, floors, drawn)
    if same == nil then return plan_exactly(options, floors, drawn, seed) end
    return plan_of(options, seed, same.shape, same.set, same.layout)
  end

  -- A height or a number of starts that the rules cannot have gives way to another of its range, so
  -- the rest are equally likely, and whether there is a plan does not depend on the seed.
  --
  -- @param known Plans for the same options with other seeds, whose work need not be done again.
  local function plan_options(options, known)
    local sizes = Sizes.new(options, resolve_seed(options:value("seed")))
    local plan = sizes:plan_next(known)
    while getmetatable(plan) == Refusal and sizes:has_next() do
      plan = sizes:plan_next(known)
    end
    return plan
  end

  -- Makes every check that needs no map, and draws from the ranges.
  local function plan_map(given)
    local options = read_map_options(given)
    if getmetatable(options) == Refusal then return options end
    return plan_options(options, {})
  end

  -- Up to `most` plans for the other heights and starts that the options allow.
  local function list_other_plans(plan, most)
    local sizes = Sizes.new(plan.options, plan.seed)
    local plans = {}
    while #plans <= most and sizes:has_next() do
      local other = sizes:plan_next({})
      if getmetatable(other) ~= Refusal then plans[#plans + 1] = other end
    end
    return list_slice(plans, 1)
  end

  kernel.read_map_options = read_map_options
  kernel.find_plan = find_plan
  kernel.plan_options = plan_options
  kernel.plan_map = plan_map
  kernel.list_other_plans = list_other_plans
end

-- map/routes/routes -------------------------------------------------------------------------------

-- The routes of a stored map.
do
  local Neighbours, last_floor = kernel.Neighbours, kernel.last_floor

  local MapRoutes = {}
  MapRoutes.__index = MapRoutes

  -- @param from The one node to begin at. With none, routes begin on floor 0.
  function MapRoutes.new(map, from)
    local self = setmetatable({
      -- The links that lead on to the top. One into a dead end is on no route, and is left out.
      onward = Neighbours.new({ 0 }, {}),
      -- The nodes at which a route begins.
      starts = {},
      -- For each node, how many routes lead from it to the top.
      counts = nil,
    }, MapRoutes)
    local nodes = map.nodes
    local top = last_floor(map)
    local counts = floats(#nodes, 0.0)
    for id = #nodes, 1, -1 do
      if nodes[id].floor == top then counts[id] = 1.0 end
      local next = nodes[id].next
      for i = 1, #next do
        local to = next[i]
        counts[id] = counts[id] + counts[to + 1]
      end
    end
    self.counts = counts
    for i = 1, #nodes do
      local node = nodes[i]
      local next = node.next
      for j = 1, #next do
        local to = next[j]
        if counts[to + 1] > 0 then self.onward.nodes[#self.onward.nodes + 1] = to end
      end
      self.onward.start[#self.onward.start + 1] = #self.onward.nodes
      local is_start
      if from == nil then
        is_start = node.floor == 0
      else
        is_start = node.id == from
      end
      if is_start and counts[node.id + 1] > 0 then self.starts[#self.starts + 1] = node.id end
    end
    return self
  end

  -- For each node, whether some route passes it.
  function MapRoutes:mark_passed()
    local start = self.onward.start
    local nodes = self.onward.nodes
    local is_passed = flags(#self.counts, false)
    local starts = self.starts
    for i = 1, #starts do
      local node = starts[i]
      is_passed[node + 1] = true
    end
    for node = 0, #is_passed - 1 do
      if is_passed[node + 1] then
        for link = start[node + 1] + 1, start[node + 2] do
          is_passed[nodes[link] + 1] = true
        end
      end
    end
    return is_passed
  end

  kernel.MapRoutes = MapRoutes
end

-- map/layout/marks --------------------------------------------------------------------------------

do
  -- Something drawn: a link, or a disc when `from` and `to` are one node.
  local Mark = {}
  Mark.__index = Mark

  function Mark.new(from, to, radius)
    return setmetatable({
      from = from,
      to = to,
      is_disc = from.id == to.id,
      left = math_min(from.x, to.x) - radius,
      right = math_max(from.x, to.x) + radius,
      top = math_min(from.y, to.y) - radius,
      bottom = math_max(from.y, to.y) + radius,
    }, Mark)
  end

  -- Whether the two cross or overlap, with discs of this radius. Those that share a node do not.
  function Mark:meets(other, radius)
    if other.left > self.right or other.right < self.left then return false end
    if other.top > self.bottom or other.bottom < self.top then return false end
    if self:ends_at(other.from) or self:ends_at(other.to) then return false end
    if not self.is_disc and not other.is_disc then
      return self:parts(other) and other:parts(self)
    end
    local the_map_node = self.is_disc and self.from or other.from
    local x = the_map_node.x
    local y = the_map_node.y
    local rest = self.is_disc and other or self
    local reach = rest.is_disc and 2 * radius or radius
    return rest:squared_distance_to(x, y) < reach * reach
  end

  function Mark:squared_distance_to(x, y)
    local from = self.from
    local to = self.to
    local dx = to.x - from.x
    local dy = to.y - from.y
    local squared_length = dx * dx + dy * dy
    local reach = (x - from.x) * dx + (y - from.y) * dy
    local share = 0.0
    if squared_length > 0 then
      share = math_max(0.0, math_min(1.0, reach / squared_length))
    end
    local off_x = from.x + share * dx - x
    local off_y = from.y + share * dy - y
    return off_x * off_x + off_y * off_y
  end

  function Mark:ends_at(node)
    return self.from.id == node.id or self.to.id == node.id
  end

  -- Whether the ends of `other` lie on opposite sides of the line through this link.
  function Mark:parts(other)
    return self:side_of(other.from) * self:side_of(other.to) < 0
  end

  function Mark:side_of(node)
    local from = self.from
    local to = self.to
    return (to.x - from.x) * (node.y - from.y) - (to.y - from.y) * (node.x - from.x)
  end

  kernel.Mark = Mark
end

-- map/check/drawing -------------------------------------------------------------------------------

-- Whether a map's drawing is clear, wherever its nodes have been moved.
do
  local Mark, rising_order, say = kernel.Mark, kernel.rising_order, kernel.say

  -- Nodes heaped in one place would give a problem for every pair.
  local MOST_PROBLEMS = 100

  local function list_marks(map, is_sideways)
    local nodes = map.nodes
    local marks = {}
    for i = 1, #nodes do
      local node = nodes[i]
      marks[#marks + 1] = Mark.new(node, node, map.picture.nodeRadius)
      local next = list_copy(node.next)
      sort_ints(next)
      for j = 1, #next do
        local to = next[j]
        marks[#marks + 1] = Mark.new(node, nodes[to + 1], 0.0)
      end
    end
    local lows = {}
    for i = 1, #marks do
      local mark = marks[i]
      lows[#lows + 1] = is_sideways and mark.left or mark.top
    end
    local sorted = {}
    local at_list = rising_order(lows)
    for i = 1, #at_list do
      local at = at_list[i]
      sorted[#sorted + 1] = marks[at + 1]
    end
    return sorted
  end

  local function named(mark)
    if mark.is_disc then return say("drawn-node", { node = mark.from.id }) end
    return say("drawn-link", { node = mark.from.id, to = mark.to.id })
  end

  local function collision(a, b)
    if a.is_disc then return say("drawn-over", { upper = named(b), lower = named(a) }) end
    return say(
      b.is_disc and "drawn-over" or "drawn-across",
      { upper = named(a), lower = named(b) }
    )
  end

  -- @param is_sideways Whether the run travels left or right.
  local function find_drawing_problems(map, is_sideways)
    local width = map.picture.width
    local height = map.picture.height
    local node_radius = map.picture.nodeRadius
    local problems = {}
    local nodes = map.nodes
    for i = 1, #nodes do
      local node = nodes[i]
      local id = node.id
      local x = node.x
      local y = node.y
      if not (math_min(math_min(x, y), math_min(width - x, height - y)) >= node_radius) then
        problems[#problems + 1] = { code = "outside-picture", phrase = say("node-outside", { node = id }) }
      end
    end
    -- Sorted along the run, a mark need only meet those that begin before it ends.
    local marks = list_marks(map, is_sideways)
    local at = 0
    while at < #marks and #problems < MOST_PROBLEMS do
      local mark = marks[at + 1]
      local end_ = is_sideways and mark.right or mark.bottom
      for later = at + 2, #marks do
        local other = marks[later]
        if (is_sideways and other.left or other.top) > end_ then break end
        if mark:meets(other, node_radius) then
          problems[#problems + 1] = { code = "overlap", phrase = collision(mark, other) }
        end
      end
      at = at + 1
    end
    return list_slice(problems, 0, math_min(#problems, MOST_PROBLEMS))
  end

  kernel.find_drawing_problems = find_drawing_problems
end

-- map/check/links ---------------------------------------------------------------------------------

-- What must hold of the nodes and links of every map, however it was made.
do
  local BOSS, last_floor, say = kernel.BOSS, kernel.last_floor, kernel.say

  -- Faults that leave it unclear what the routes are. Nothing else can be judged until they are gone.
  local function find_order_problems(map)
    local nodes = map.nodes
    local problems = {}
    for node = 0, #nodes - 1 do
      local floor = nodes[node + 1].floor
      local column = nodes[node + 1].column
      local next = nodes[node + 1].next
      local before = nodes[math_max(0, node - 1) + 1]
      if node > 0
        and (floor == before.floor and { column <= before.column } or { floor < before.floor })[1]
      then
        local phrase = say("node-out-of-order", { node = node, floor = floor, column = column })
        problems[#problems + 1] = { code = "node-order", phrase = phrase }
      end
      for at = 0, #next - 1 do
        local to = next[at + 1]
        local reached = nodes[to + 1].floor
        if reached ~= floor + 1 then
          local phrase = say("link-skips", { node = node, floor = floor, to = to, reached = reached })
          problems[#problems + 1] = { code = "bad-link", phrase = phrase }
        elseif list_index_of(next, to) < at then
          problems[#problems + 1] = {
            code = "duplicate-link",
            phrase = say("link-twice", { node = node, to = to }),
          }
        end
      end
    end
    return problems
  end

  -- Crossings, nodes that lie on no route, and a misplaced boss, in a map that is in order.
  local function find_link_problems(map)
    local nodes = map.nodes
    local floors = map.floors
    local problems = {}
    local top = last_floor(map)
    local is_reached = flags(#nodes, false)
    -- Ids rise from left to right and from floor to floor, so a link crosses an earlier node's
    -- exactly when it ends before the furthest of those.
    local furthest_from = 0
    local furthest_to = 0
    for node = 0, #nodes - 1 do
      local floor = nodes[node + 1].floor
      local room = nodes[node + 1].room
      local next = nodes[node + 1].next
      for i = 1, #next do
        local to = next[i]
        is_reached[to + 1] = true
        if to < furthest_to then
          local phrase = say(
            "links-cross",
            { node = node, to = to, other = furthest_from, otherTo = furthest_to }
          )
          problems[#problems + 1] = { code = "crossing", phrase = phrase }
        end
      end
      for i = 1, #next do
        local to = next[i]
        if to > furthest_to then
          furthest_from = node
          furthest_to = to
        end
      end
      if floor > 0 and not is_reached[node + 1] then
        problems[#problems + 1] = {
          code = "unreachable",
          phrase = say("node-unreached", { node = node, floor = floor }),
        }
      end
      if #next == 0 and floor < top then
        problems[#problems + 1] = {
          code = "dead-end",
          phrase = say("node-dead-end", { node = node, floor = floor }),
        }
      end
      local is_boss_place = floor == floors and node == #nodes - 1
      if (room == BOSS and { not is_boss_place } or { floor == floors })[1] then
        problems[#problems + 1] = {
          code = "boss",
          phrase = say("boss-misplaced", { node = node, floor = floor, floors = floors }),
        }
      end
    end
    return problems
  end

  kernel.find_order_problems = find_order_problems
  kernel.find_link_problems = find_link_problems
end

-- map/check/shape ---------------------------------------------------------------------------------

-- Whether a map has the shape that its options state. What they leave unsaid is not checked.
do
  local bounds_of, glimpse, last_floor = kernel.bounds_of, kernel.glimpse, kernel.last_floor
  local say = kernel.say

  local MOST_TWO_PASS_LINKS = 2

  local ShapeCheck = {}
  ShapeCheck.__index = ShapeCheck

  function ShapeCheck.new(map, graph, options, stated)
    return setmetatable({
      problems = {},
      -- The entries of `width_at`.
      stated = stated,
      map = map,
      graph = graph,
      options = options,
    }, ShapeCheck)
  end

  function ShapeCheck:find_problems()
    local map = self.map
    local options = self.options
    for floor = 0, map.floors - 1 do
      self:check_floor(floor)
    end
    local has_boss = last_floor(map) == map.floors
    if options:has("boss") and options:flag("boss") ~= has_boss then
      local phrase = say(has_boss and "boss-unwanted" or "boss-missing", {})
      self.problems[#self.problems + 1] = { code = "boss", phrase = phrase }
    end
    if not options:has("method") then return self.problems end
    if options:text("method") == "walk" then
      self:check_walks()
    else
      self:check_two_pass()
    end
    return self.problems
  end

  function ShapeCheck:check_floor(floor)
    local options = self.options
    local floor_start = self.graph.floor_start
    local columns = self.graph.columns
    local is_stated = floor == 0 and options:has("starts")
    if is_stated then self:check_width(floor, "starts", options:value("starts")) end
    local stated = self.stated
    for i = 1, #stated do
      local entry = stated[i]
      if entry.span:holds(floor) then
        self:check_width(floor, "widthAt", entry.value)
        is_stated = true
      end
    end
    if not is_stated and options:has("width") then
      self:check_width(floor, "width", options:value("width"))
    end
    if options:has("widths") then
      local widths = options:value("widths")
      if floor < #widths then self:check_width(floor, "widths", widths[floor + 1]) end
    end
    if options:has("walks") then
      self:check_width(floor, "walks", { 1, options:whole("walks") })
    end
    if not options:has("columns") then return end
    local count = options:whole("columns")
    for node = floor_start[floor + 1], floor_start[floor + 2] - 1 do
      if columns[node + 1] >= count then
        local phrase = say(
          "node-off-grid", { node = node, column = columns[node + 1], columns = count }
        )
        self.problems[#self.problems + 1] = { code = "width", phrase = phrase }
      end
    end
  end

  function ShapeCheck:check_width(floor, option, allowed)
    local count = self:width_of(floor)
    if bounds_of(allowed):holds(count) then return end
    local phrase = say(
      "wrong-width",
      { floor = floor, count = count, option = option, allowed = glimpse(allowed) }
    )
    self.problems[#self.problems + 1] = { code = option == "starts" and "starts" or "width", phrase = phrase }
  end

  -- In a map with no crossings and no stray nodes, the leftmost nodes are bound to be linked, and the
  -- rightmost too, which leaves the numbers of links to check.
  function ShapeCheck:check_two_pass()
    local nodes = self.map.nodes
    local floors = self.map.floors
    local floor_start = self.graph.floor_start
    local arrivals = ints(#nodes, 0)
    for floor = 1, floors - 1 do
      if not self:is_choked(floor - 1) then
        local node = floor_start[floor]
        while node < floor_start[floor + 1] do
          self:check_links("too-many-links-up", node, #nodes[node + 1].next)
          local next = nodes[node + 1].next
          for i = 1, #next do
            local to = next[i]
            arrivals[to + 1] = arrivals[to + 1] + 1
          end
          node = node + 1
        end
        for node = floor_start[floor + 1], floor_start[floor + 2] - 1 do
          self:check_links("too-many-links-in", node, arrivals[node + 1])
        end
      end
    end
  end

  -- A floor of one node is linked to all of its neighbours, whatever the method.
  function ShapeCheck:is_choked(lower)
    return self:width_of(lower) == 1 or self:width_of(lower + 1) == 1
  end

  function ShapeCheck:width_of(floor)
    return self.graph.floor_start[floor + 2] - self.graph.floor_start[floor + 1]
  end

  function ShapeCheck:check_links(reason, node, links)
    if links <= MOST_TWO_PASS_LINKS then return end
    self.problems[#self.problems + 1] = { code = "method", phrase = say(reason, { node = node, links = links }) }
  end

  function ShapeCheck:check_walks()
    local nodes = self.map.nodes
    local floors = self.map.floors
    for node = 0, #nodes - 1 do
      local next = nodes[node + 1].next
      for i = 1, #next do
        local to = next[i]
        local step = math_abs(nodes[to + 1].column - nodes[node + 1].column)
        if step > 1 and nodes[to + 1].floor ~= floors
          and not self:is_choked(nodes[node + 1].floor)
        then
          self.problems[#self.problems + 1] = {
            code = "method",
            phrase = say("step-too-wide", { node = node, to = to, step = step }),
          }
        end
      end
    end
  end

  kernel.ShapeCheck = ShapeCheck
end

-- map/check/stored --------------------------------------------------------------------------------

-- Reading a stored map.
do
  local BOSS, DATA_ENTRY, MAP_OPTIONS = kernel.BOSS, kernel.DATA_ENTRY, kernel.MAP_OPTIONS
  local MOST_FLOORS, MOST_FLOOR_WIDTH = kernel.MOST_FLOORS, kernel.MOST_FLOOR_WIDTH
  local MOST_ROOM_TYPES, Refusal, check = kernel.MOST_ROOM_TYPES, kernel.Refusal, kernel.check
  local find_order_problems, flag, invalid = kernel.find_order_problems, kernel.flag, kernel.invalid
  local limited, list_of, number_between = kernel.limited, kernel.list_of, kernel.number_between
  local one_of, optional, record_of = kernel.one_of, kernel.optional, kernel.record_of
  local refuse_fixed_keys, required = kernel.refuse_fixed_keys, kernel.required
  local room_name_form, sized, skippable = kernel.room_name_form, kernel.sized, kernel.skippable
  local text, too_large, variant_name_form = kernel.text, kernel.too_large, kernel.variant_name_form
  local version_of, whole, worded = kernel.version_of, kernel.whole, kernel.worded

  local MOST_NODES = MOST_FLOORS * MOST_FLOOR_WIDTH + 1
  local COUNT = worded(whole(0.0, MOST_INT + 0.0), "whole-from")
  local POSITION = number_between(-1e12, 1e12)
  local SIZE = number_between(0.0, 1e12)

  local STORED_NODE = record_of({
    required("id", COUNT, ""),
    required("floor", COUNT, ""),
    required("column", COUNT, ""),
    required("room", room_name_form(), ""),
    required("x", POSITION, ""),
    required("y", POSITION, ""),
    required(
      "next", limited(sized(list_of(COUNT), 0.0, MOST_FLOOR_WIDTH + 0.0)), ""
    ),
    optional("burning", flag(), "marks the burning elite of a Spire map"),
    optional(
      "variant", skippable(variant_name_form()),
      "the encounter, event or boss that the node holds"
    ),
    DATA_ENTRY,
  })

  -- The schema for options once they are stored: names that it does not know are passed over.
  local function lenient(schema)
    local parts = {}
    local part_list = schema.parts
    for i = 1, #part_list do
      local part = part_list[i]
      parts[#parts + 1] = lenient(part)
    end
    local entries = {}
    local entry_list = schema.entries
    for i = 1, #entry_list do
      local entry = entry_list[i]
      entries[#entries + 1] = optional(entry.name, lenient(entry.schema), entry.help)
    end
    local least = schema.least
    local most = schema.most
    local is_limit = schema.isLimit
    local is_nullable = schema.isNullable
    local is_skippable = schema.isSkippable
    local is_numeral = schema.isNumeral
    local names = schema.names
    local wanted = schema.wanted
    local kind = schema.kind == "options" and "record" or schema.kind
    return {
      kind = kind,
      least = least,
      most = most,
      isLimit = is_limit,
      isNullable = is_nullable,
      isSkippable = is_skippable,
      isNumeral = is_numeral,
      names = names,
      parts = parts,
      entries = entries,
      wanted = wanted,
    }
  end

  local function recorded_options()
    local spire_entries = {
      optional(
        "act", worded(whole(1.0, MOST_INT + 0.0), "whole-from"),
        "Spire maps only: the act"
      ),
      optional("ascension", COUNT, "Spire maps only: the ascension level"),
    }
    return record_of(list_concat(spire_entries, lenient(MAP_OPTIONS).entries))
  end

  local STORED_MAP = record_of({
    required("format", one_of({ "pathloom-map" }), ""),
    required("version", version_of("pathloom-map", 2), ""),
    optional("generator", text(), "the algorithm that made the map"),
    optional("seed", text(), "with the options, makes the map again"),
    optional("stage", text(), "the campaign stage that the map belongs to"),
    required("floors", limited(whole(1.0, MOST_FLOORS + 0.0)), ""),
    required(
      "picture",
      record_of({
        required("width", SIZE, ""),
        required("height", SIZE, ""),
        required("nodeRadius", SIZE, ""),
      }),
      ""
    ),
    required(
      "nodes",
      worded(
        limited(sized(list_of(STORED_NODE), 1.0, MOST_NODES + 0.0)), "some-nodes"
      ),
      ""
    ),
    optional("options", recorded_options(), "the options that made the map"),
    DATA_ENTRY,
  })

  local function refuse_node(reason, details, list, index, key)
    local field = list_concat(list, { int_text(index), key })
    details["field"] = field
    return invalid(reason, details, { field })
  end

  local function refuse_nodes(map, list)
    local nodes = map.nodes
    local floors = map.floors
    local widths = ints(floors + 1, 0)
    local rooms = {}
    for index = 0, #nodes - 1 do
      local id = nodes[index + 1].id
      local floor = nodes[index + 1].floor
      local room = nodes[index + 1].room
      local next = nodes[index + 1].next
      if id ~= index then
        return refuse_node("wrong-node-id", { index = index, id = id }, list, index, "id")
      end
      if floor > floors then
        return refuse_node(
          "node-too-high", { floor = floor, floors = floors }, list, index, "floor"
        )
      end
      for i = 1, #next do
        local to = next[i]
        if to >= #nodes then
          return refuse_node(
            "link-to-nowhere", { to = to, last = #nodes - 1 }, list, index, "next"
          )
        end
      end
      widths[floor + 1] = widths[floor + 1] + 1
      if widths[floor + 1] > MOST_FLOOR_WIDTH then
        return too_large(
          "floor-too-wide", { floor = floor, most = MOST_FLOOR_WIDTH }, { list }
        )
      end
      if room ~= BOSS and list_index_of(rooms, room) < 0 then rooms[#rooms + 1] = room end
      if #rooms > MOST_ROOM_TYPES then
        return too_large("map-too-varied", { most = MOST_ROOM_TYPES }, { list })
      end
    end
    return nil
  end

  -- A copy of a stored map, without the fields that this release does not know. Every id and floor in
  -- it can be looked up; whether its links make sense is for `check_map` to say.
  --
  -- @param within Where the map lies in a larger document.
  local function read_map(value, within)
    local checked = check(STORED_MAP, value, "the-map", within)
    if getmetatable(checked) == Refusal then return checked end
    local map = checked.value
    local options = map.options
    local bad_key
    if options == nil then
      bad_key = nil
    else
      bad_key = refuse_fixed_keys(options, list_concat(within, { "options" }))
    end
    local refusal = bad_key or refuse_nodes(map, list_concat(within, { "nodes" }))
    if refusal ~= nil then return refusal end
    return map
  end

  -- Reads a map, and refuses one whose routes are unclear.
  local function read_ordered_map(value, within)
    local map = read_map(value, within)
    if getmetatable(map) == Refusal then return map end
    local problems = find_order_problems(map)
    if #problems > 0 then
      return Refusal.new(
        "invalid-input", problems[1].phrase, { list_concat(within, { "nodes" }) }
      )
    end
    return map
  end

  kernel.STORED_NODE = STORED_NODE
  kernel.STORED_MAP = STORED_MAP
  kernel.read_map = read_map
  kernel.read_ordered_map = read_ordered_map
end

-- map/check/check-map -----------------------------------------------------------------------------

do
  local Filling, Graph, MAP_OPTIONS = kernel.Filling, kernel.Graph, kernel.MAP_OPTIONS
  local MapRoutes, Neighbours, Options = kernel.MapRoutes, kernel.Neighbours, kernel.Options
  local Refusal, ShapeCheck = kernel.Refusal, kernel.ShapeCheck
  local check_variants, find_drawing_problems = kernel.check_variants, kernel.find_drawing_problems
  local find_link_problems = kernel.find_link_problems
  local find_order_problems = kernel.find_order_problems
  local first_preset_rules, layout_options = kernel.first_preset_rules, kernel.layout_options
  local list_floor_starts, preset_rules = kernel.list_floor_starts, kernel.preset_rules
  local read_map, read_map_options = kernel.read_map, kernel.read_map_options
  local read_pools, read_rule_set = kernel.read_pools, kernel.read_rule_set
  local read_spans, refuse_disorder, say = kernel.read_spans, kernel.refuse_disorder, kernel.say
  local stated_floors = kernel.stated_floors

  local function malformed(refusal)
    return { code = "malformed", phrase = refusal.phrase }
  end

  local function has_room_rules(options)
    return options:has("preset") or options:has("rooms") or options:has("fixed")
  end

  -- Rules that the map's own rooms keep, so that a rule of the whole map can be asked for alone.
  local function any_room_anywhere(map)
    local none = {}
    local rooms = {}
    local nodes = map.nodes
    for i = 1, #nodes do
      local node = nodes[i]
      rooms[node.room] = none
    end
    local options = { rooms = rooms }
    return Options.new(MAP_OPTIONS, options)
  end

  local function filling_of(map, book)
    local graph = Graph.new(list_floor_starts(map), {}, Neighbours.new({ 0 }, {}))
    local columns = graph.columns
    local up = graph.up
    local names = list_copy(book.names)
    local rooms = {}
    local nodes = map.nodes
    for i = 1, #nodes do
      local node = nodes[i]
      columns[#columns + 1] = node.column
      local next = node.next
      for j = 1, #next do
        local to = next[j]
        up.nodes[#up.nodes + 1] = to
      end
      up.start[#up.start + 1] = #up.nodes
      if list_index_of(names, node.room) < 0 then names[#names + 1] = node.room end
      rooms[#rooms + 1] = list_index_of(names, node.room)
    end

    local filling = Filling.new(book, graph, rooms)
    local routes = MapRoutes.new(map, nil)
    filling.names = names
    filling.onward = routes.onward
    filling.starts = routes.starts
    return filling
  end

  -- Where the rules have no variants at all, the field may be a game's own.
  local function find_stray_variants(map, book)
    local problems = {}
    local varied = {}
    local room_list = book:rooms_with_variants()
    for i = 1, #room_list do
      local room = room_list[i]
      varied[#varied + 1] = room.name
    end
    local nodes = map.nodes
    for i = 1, #nodes do
      local node = nodes[i]
      local id = node.id
      local floor = node.floor
      local room = node.room
      local variant = node.variant
      if variant ~= nil and #varied ~= 0 and list_index_of(varied, room) < 0 then
        local phrase = say(
          "variant-unknown", { node = id, floor = floor, room = room, variant = variant }
        )
        problems[#problems + 1] = { code = "variant", phrase = phrase }
      end
    end
    return problems
  end

  -- Options with no room rules of their own leave the `recorded` ones in force.
  local function find_option_problems(map, options, recorded)
    local floors = map.floors
    local heights = stated_floors(options)
    -- The rules' floor numbers mean nothing on a map of another height.
    if heights ~= nil and not heights:holds(floors) then
      local stated = heights.least == heights.most and heights.least or heights:pair()
      return {
        {
          code = "floors",
          phrase = say("wrong-height", { floors = floors, stated = stated }),
        },
      }
    end
    local source = has_room_rules(options) and options or recorded
    local rules = has_room_rules(source) and source or any_room_anywhere(map)
    local is_first = (map.generator or "") == "map/1" and not options:has("generator")
      and rules:text("preset") == "balanced"
    local preset = is_first and first_preset_rules(rules, floors) or preset_rules(rules, floors)
    local set = read_rule_set(rules, options, preset, floors)
    if getmetatable(set) == Refusal then return set end
    local book = set.book
    local bad_pool
    if options:has("pools") then
      bad_pool = read_pools(book, options:value("pools"))
    else
      bad_pool = nil
    end
    if bad_pool ~= nil then return bad_pool end
    local width_at = read_spans(options:value("widthAt"), { "widthAt" }, floors)
    if getmetatable(width_at) == Refusal then return width_at end
    for i = 1, #width_at do
      local entry = width_at[i]
      local reversed = refuse_disorder(entry.value, entry.field)
      if reversed ~= nil then return reversed end
    end

    local filling = filling_of(map, book)
    local shape_check = ShapeCheck.new(map, filling.graph, options, width_at)
    local problems = shape_check:find_problems()
    local rule_list = set.rules
    for i = 1, #rule_list do
      local rule = rule_list[i]
      rule:check(filling, problems)
    end
    local variants = {}
    local nodes = map.nodes
    for i = 1, #nodes do
      local node = nodes[i]
      variants[#variants + 1] = node.variant or ""
    end
    check_variants(filling, variants, problems)
    return list_concat(problems, find_stray_variants(map, book))
  end

  -- Whether the fault lies in the caller's options, and not in those that the map records.
  local function is_asked_for(refusal, asked)
    return #refusal.fields > 0 and asked:has(refusal.fields[1][1])
  end

  -- Lists what is wrong with a map, which may have been made or edited by hand. Only bad options are
  -- refused: a damaged map gives a `malformed` problem.
  --
  -- @param given The rules to judge it by, in place of those that it records.
  local function check_map(value, given)
    local asked = read_map_options(given)
    if getmetatable(asked) == Refusal then return asked end
    local map = read_map(value, {})
    if getmetatable(map) == Refusal then return { malformed(map) } end
    local disorder = find_order_problems(map)
    if #disorder > 0 then return disorder end

    local none = {}
    local recorded = Options.new(MAP_OPTIONS, map.options or none)
    local broken = find_option_problems(map, given == nil and recorded or asked, recorded)
    if getmetatable(broken) == Refusal
      and (has_room_rules(asked) or is_asked_for(broken, asked))
    then
      return broken
    end
    local link_problems = find_link_problems(map)
    local problems = list_concat(
      link_problems,
      getmetatable(broken) == Refusal and { malformed(broken) } or broken
    )

    if not asked:has("layout") and not recorded:has("layout") then return problems end
    -- Links that cross in the graph cross in the drawing too, and once is enough to say so.
    for i = 1, #link_problems do
      local problem = link_problems[i]
      if problem.code == "crossing" then return problems end
    end
    local orientation = layout_options(recorded):text("orientation")
    local is_sideways = orientation == "left" or orientation == "right"
    return list_concat(problems, find_drawing_problems(map, is_sideways))
  end

  kernel.check_map = check_map
end

-- map/layout/rings --------------------------------------------------------------------------------

-- Floors as rings, laid from the middle outwards. Each node goes near the angle of those that it is
-- linked to further in, and its ring then widens until an exact test finds the drawing clear.
--
-- Links are straight, so they cannot reach far round a ring. A tall map's outer rings therefore open
-- into arcs, as do those near a floor of one node, which all its neighbours must see.
do
  local Mark, gave_up = kernel.Mark, kernel.gave_up

  local PI = 3.141592653589793
  -- A node's share of a ring is at most this angle, and less where its ring is many floors out.
  local WIDEST_SECTOR = PI / 2
  local SECTOR_AT_ONE_FLOOR = 4.0
  -- The arc beside a floor of one node, and what each ring further from it may add.
  local ARC_BESIDE_ONE = 2.0
  local ARC_GROWTH = 0.8
  -- How far a node is drawn from its links towards an even spread.
  local EVENNESS = 0.3
  local GAP_GROWTH = 1.2
  local MOST_WIDENINGS = 40
  -- If a ring finds no room, all begin again with their arcs this much narrower.
  local NARROWING = 0.7
  local MOST_NARROWINGS = 16
  local LARGEST_RADIUS = 1e9

  -- For an angle from -π to π, by Taylor's series, since engines differ in their own.
  local function sine(angle)
    local term = angle
    local sum = angle
    for power = 3, 21, 2 do
      term = -term * angle * angle / (power * (power - 1))
      sum = sum + term
    end
    return sum
  end

  local Rings = {}
  Rings.__index = Rings

  function Rings.new(scene, layout, openness, random)
    local self = setmetatable({
      -- Each ring's floor, from the middle outwards.
      floors = {},
      -- Until `centred`, the middle is at 0, 0. An angle is 0 on the axis of the arcs.
      nodes = {},
      -- For each ring that has been laid, its radius, and its discs and links inwards.
      radii = {},
      marks = {},
      layout = nil,
      openness = nil,
      random = nil,
      floor_start = nil,
      -- The nodes that each node is linked to, on the next ring in and the next ring out.
      inward = nil,
      outward = nil,
      clearance = nil,
      -- For each ring, its least distance from the one within. One item more is for the edge.
      gaps = nil,
      -- How far outside its ring a mark may lie, at most.
      reach = nil,
      angles = nil,
    }, Rings)
    local floor_start = scene.graph.floor_start
    local columns = scene.graph.columns
    local up = scene.graph.up
    self.layout = layout
    self.openness = openness
    self.random = random
    self.floor_start = floor_start
    local floor = 0
    while floor + 1 < #floor_start do
      self.floors[#self.floors + 1] = floor
      for id = floor_start[floor + 1], floor_start[floor + 2] - 1 do
        local room = scene.names[scene.rooms[id + 1] + 1]
        self.nodes[#self.nodes + 1] = {
          id = id,
          floor = floor,
          column = columns[id + 1],
          room = room,
          x = 0.0,
          y = 0.0,
          next = up:of(id),
        }
      end
      floor = floor + 1
    end
    local is_inward = layout.orientation == "inward"
    local down = up:reversed(#columns)
    if is_inward then list_reverse(self.floors) end
    self.inward = is_inward and up or down
    self.outward = is_inward and down or up
    self.clearance = layout.clearance
    self.gaps = list_copy(layout.floor_spacings)
    if is_inward then list_reverse(self.gaps) end
    local widest_gap = 0
    local gaps = self.gaps
    for i = 1, #gaps do
      local gap = gaps[i]
      widest_gap = math_max(widest_gap, gap)
    end
    self.reach = widest_gap + layout.widest_spacing
    self.angles = floats(#columns, 0.0)
    return self
  end

  function Rings:lay_all()
    for ring = 0, #self.floors - 1 do
      if not self:lay(ring) then return false end
    end
    return true
  end

  function Rings:centred()
    local reach = 0.0
    local nodes = self.nodes
    for i = 1, #nodes do
      local node = nodes[i]
      reach = math_max(reach, math_max(math_abs(node.x), math_abs(node.y)))
    end
    local half = reach + self.gaps[#self.floors + 1]
    local nodes = self.nodes
    for i = 1, #nodes do
      local node = nodes[i]
      node.x = node.x + half
      node.y = node.y + half
    end
    local node_radius = self.layout.node_radius
    return {
      picture = { width = 2 * half, height = 2 * half, nodeRadius = node_radius + 0.0 },
      nodes = self.nodes,
    }
  end

  function Rings:lay(ring)
    local layout = self.layout
    local floor = self.floors[ring + 1]
    local first = self.floor_start[floor + 1]
    local count = self:width_of(ring)
    local inner = ring == 0 and 0.0 or self.radii[ring]
    local is_middle = ring == 0 and count == 1
    self:turn(ring, first, count, inner + self.gaps[ring + 1])
    local asides = self:nudges(count, is_middle and 0 or layout.most_across[floor + 1])
    local aheads = self:nudges(count, is_middle and 0 or layout.most_along[floor + 1])
    local roomy = self:roomy_radius(first, count, layout.node_spacings[floor + 1])
    local gap = is_middle and 0.0 or math_max(self.gaps[ring + 1] + 0.0, roomy - inner)
    local widening = 0
    while widening < MOST_WIDENINGS and inner + gap < LARGEST_RADIUS do
      for at = 0, count - 1 do
        self:put(first + at, inner + gap + aheads[at + 1], asides[at + 1])
      end
      local marks = self:marks_of(first, count)
      if self:are_clear(marks) then
        self.radii[#self.radii + 1] = inner + gap
        self.marks[#self.marks + 1] = marks
        return true
      end
      gap = gap * GAP_GROWTH
      widening = widening + 1
    end
    return false
  end

  function Rings:width_of(ring)
    return self.floor_start[self.floors[ring + 1] + 2] - self.floor_start[self.floors[ring + 1] + 1]
  end

  -- Gives a ring's nodes their angles, which rise from left to right.
  function Rings:turn(ring, first, count, radius)
    local angles = self.angles
    local widest = self.openness * self:widest_arc(ring)
    local sector = math_min(
      WIDEST_SECTOR, SECTOR_AT_ONE_FLOOR / math_sqrt(radius / self.gaps[ring + 1])
    )
    local arc = math_min(widest, self.openness * sector * count)
    local is_free = ring == 0 or count == 1 or self:width_of(ring - 1) == 1
    local furthest = 0.0
    for at = 0, count - 1 do
      local even = arc * (2 * at + 1 - count) / (2 * count)
      local linked = is_free and even or self:linked_angle(first + at, ring - 1)
      angles[first + at + 1] = linked + EVENNESS * (even - linked)
      furthest = math_max(furthest, math_abs(angles[first + at + 1]))
    end
    local limit = widest * (count - 1) / (2 * count)
    if furthest <= limit then return end
    for at = 0, count - 1 do
      angles[first + at + 1] = angles[first + at + 1] * (limit / furthest)
    end
  end

  function Rings:widest_arc(ring)
    local arc = 2 * PI
    for other = 1, #self.floors - 1 do
      if self:width_of(other) <= 1 then
        arc = math_min(arc, ARC_BESIDE_ONE + ARC_GROWTH * (math_abs(other - ring) - 1))
      end
    end
    return arc
  end

  -- The mean of the angles at which a node's links would fan out from the nodes of `inner_ring`.
  function Rings:linked_angle(node, inner_ring)
    local angles = self.angles
    local first = self.floor_start[self.floors[inner_ring + 1] + 1]
    local last = first + self:width_of(inner_ring) - 1
    local others = self.inward:of(node)
    local sum = 0.0
    for i = 1, #others do
      local other = others[i]
      local fan = self.outward:of(other)
      local side = (2 * list_index_of(fan, node) + 1 - #fan) / #fan
      local is_left_gap = other == last or side < 0 and other > first
      local space = is_left_gap and angles[other + 1] - angles[other]
        or angles[other + 2] - angles[other + 1]
      sum = sum + (angles[other + 1] + side * space / 2)
    end
    return sum / #others
  end

  -- The least radius at which a ring's places are `spacing` apart.
  function Rings:roomy_radius(first, count, spacing)
    local narrowest = PI
    for node = first + 1, first + count - 1 do
      narrowest = math_min(narrowest, self.angles[node + 1] - self.angles[node])
    end
    return spacing / (2 * sine(narrowest / 2))
  end

  function Rings:nudges(count, most)
    local drawn = {}
    for _ = 1, count do
      drawn[#drawn + 1] = self.random:between(-most, most)
    end
    return drawn
  end

  -- The axis of the arcs points the way that makes a run go up the picture.
  function Rings:put(id, radius, aside)
    local across = sine(self.angles[id + 1])
    local along = sine(PI / 2 - math_abs(self.angles[id + 1]))
    local y = math_round(radius * along - aside * across)
    self.nodes[id + 1].x = math_round(radius * across + aside * along) + 0.0
    self.nodes[id + 1].y = self.layout.orientation == "inward" and y + 0.0 or -y + 0.0
  end

  function Rings:marks_of(first, count)
    local nodes = self.nodes
    local marks = {}
    for id = first, first + count - 1 do
      marks[#marks + 1] = Mark.new(nodes[id + 1], nodes[id + 1], self.clearance + 0.0)
      local other_list = self.inward:of(id)
      for i = 1, #other_list do
        local other = other_list[i]
        marks[#marks + 1] = Mark.new(nodes[id + 1], nodes[other + 1], 0.0)
      end
    end
    return marks
  end

  -- Whether a ring's marks are clear of each other, and of every ring that they reach in to.
  function Rings:are_clear(marks)
    for i = 1, #marks do
      local mark = marks[i]
      if self:meets_any(mark, marks) then return false end
      local nearest = math_sqrt(mark:squared_distance_to(0.0, 0.0))
      for ring = #self.radii, 1, -1 do
        if self.radii[ring] + self.reach < nearest then break end
        if self:meets_any(mark, self.marks[ring]) then return false end
      end
    end
    return true
  end

  function Rings:meets_any(mark, others)
    for i = 1, #others do
      local other = others[i]
      if mark:meets(other, self.clearance + 0.0) then return true end
    end
    return false
  end

  local function lay_out_rings(scene, layout, random)
    local openness = 1.0
    for _ = 1, MOST_NARROWINGS do
      local rings = Rings.new(scene, layout, openness, random)
      if rings:lay_all() then return rings:centred() end
      openness = openness * NARROWING
    end
    return gave_up("no-rings-found", {}, { { "layout", "orientation" } })
  end

  kernel.lay_out_rings = lay_out_rings
end

-- map/layout/clear-gap ----------------------------------------------------------------------------

-- How far apart two floors must be for the links between them to be drawn clearly.
do
  local LARGE_UNIT = 65536.0
  -- What a floor of one node is taken to have beside it.
  local ROOM_ENOUGH = 100000

  -- `Math.ceil` for a number of 0 or more that may not fit an `int`.
  local function whole_above(amount)
    local bulk = math_floor(amount / LARGE_UNIT) * LARGE_UNIT
    return bulk + math_ceil(amount - bulk)
  end

  -- How far a link that moves `slant` across must rise to be the tangent of a circle of radius
  -- `clearance`, whose centre is `aside` across and `ahead` along from the link's end.
  local function clear_rise(slant, aside, ahead, clearance)
    local span = aside * aside - clearance * clearance
    return slant * (aside * ahead + clearance * math_sqrt(span + ahead * ahead)) / span
  end

  -- Each link must clear the nodes that it slants past, passing above those of its lower floor and
  -- below those of its upper one. Links then keep their order from end to end, so none cross.
  local FloorGaps = {}
  FloorGaps.__index = FloorGaps

  -- @param graph Every node below its top floor leads somewhere.
  -- @param most_along No node is further off its floor than this.
  function FloorGaps.new(graph, across, along, most_along, clearance)
    return setmetatable({
      graph = graph,
      across = across,
      along = along,
      most_along = most_along,
      clearance = clearance,
    }, FloorGaps)
  end

  -- Each floor's distance from the picture's edge, with at least its item of `gaps` below it.
  function FloorGaps:levels(gaps)
    local across = self.across
    local along = self.along
    local clearance = self.clearance
    local floor_start = self.graph.floor_start
    local start = self.graph.up.start
    local nodes = self.graph.up.nodes
    local reach = self.most_along + clearance
    local levels = { gaps[1] + 0.0 }
    local link = 0
    local lower_room = self:narrowest(0) - clearance + 0.0
    local floor = 0
    while floor + 2 < #floor_start do
      local upper_room = self:narrowest(floor + 1) - clearance + 0.0
      local gap = gaps[floor + 2]
      local needed = gap + 0.0
      local from = floor_start[floor + 1]
      local end_ = start[floor_start[floor + 2] + 1]
      while link < end_ do
        -- Quicker than a loop for each node. All have a link, so `from` moves on by one at most.
        from = from + (link == start[from + 2] and 1 or 0)
        local to = nodes[link + 1]
        local from_along = along[from + 1]
        local slant = math_abs(across[to + 1] - across[from + 1]) + 0.0
        local lift = along[to + 1] - from_along
        -- Most links would clear even a square drawn round the worst-placed neighbour of each end.
        local is_clear = (gap + lift) * lower_room >= slant * (reach - from_along)
          and (gap + lift) * upper_room >= slant * (reach + from_along + lift)
        if not is_clear then
          local rise = self:rise_of(floor, from, to)
          if rise > needed + lift then needed = whole_above(rise) - lift end
        end
        link = link + 1
      end
      levels[#levels + 1] = levels[floor + 1] + needed
      lower_room = upper_room
      floor = floor + 1
    end
    return levels
  end

  -- The least distance across between two nodes of a floor.
  function FloorGaps:narrowest(floor)
    local across = self.across
    local floor_start = self.graph.floor_start
    local end_ = floor_start[floor + 2]
    local least = ROOM_ENOUGH
    for node = floor_start[floor + 1] + 1, end_ - 1 do
      least = math_min(least, across[node + 1] - across[node])
    end
    return least
  end

  -- How far a link from `floor` must rise.
  function FloorGaps:rise_of(floor, from, to)
    local across = self.across
    local along = self.along
    local clearance = self.clearance
    local floor_start = self.graph.floor_start
    local first_lower = floor_start[floor + 1]
    local first_upper = floor_start[floor + 2]
    local end_ = floor_start[floor + 3]
    local side = across[to + 1] < across[from + 1] and -1 or 1
    local slant = side * (across[to + 1] - across[from + 1])
    local rise = 0.0
    local other = from + side
    while other >= first_lower and other < first_upper do
      local aside = side * (across[other + 1] - across[from + 1])
      if aside >= slant + clearance then break end
      rise = math_max(
        rise,
        clear_rise(
          slant + 0.0, aside + 0.0, along[other + 1] - along[from + 1] + 0.0,
          clearance + 0.0
        )
      )
      other = other + side
    end
    local other = to - side
    while other >= first_upper and other < end_ do
      local aside = side * (across[to + 1] - across[other + 1])
      if aside >= slant + clearance then break end
      rise = math_max(
        rise,
        clear_rise(
          slant + 0.0, aside + 0.0, along[to + 1] - along[other + 1] + 0.0,
          clearance + 0.0
        )
      )
      other = other - side
    end
    return rise
  end

  kernel.FloorGaps = FloorGaps
end

-- map/layout/rows ---------------------------------------------------------------------------------

-- Floors as rows. It works in two directions, *across* a floor and *along* the run, and turns them
-- into x and y last.
do
  local FloorGaps = kernel.FloorGaps

  -- Each node's place across the picture: its floor's spacing or more from the next, then nudged.
  local function draw_across(scene, layout, random)
    local slots = scene.slots
    local is_grid = scene.isGrid
    local has_boss = scene.hasBoss
    local floor_start = scene.graph.floor_start
    local columns = scene.graph.columns
    local across = ints(#columns, 0)
    local breadth = (slots + 1) * layout.widest_spacing
    local floors = #floor_start - (has_boss and 2 or 1)
    for floor = 0, floors - 1 do
      local first = floor_start[floor + 1]
      local end_ = floor_start[floor + 2]
      local places = is_grid and slots or end_ - first
      local span = slots * layout.node_spacings[floor + 1]
      local most = layout.most_across[floor + 1]
      for node = first + 1, end_ do
        local even = math_floor(
          (math_floor((2 * columns[node] + 1) * span / places) + breadth - span) / 2
        )
        across[node] = even + random:between(-most, most)
      end
    end
    if not has_boss then return across end
    local sway = layout.most_across[floors + 1]
    across[#columns] = math_floor(breadth / 2) + (sway == 0 and 0 or random:between(-sway, sway))
    return across
  end

  local function lay_out_rows(scene, layout, random)
    local graph = scene.graph
    local rooms = scene.rooms
    local names = scene.names
    local floor_start = graph.floor_start
    local columns = graph.columns
    local up = graph.up
    local orientation = layout.orientation
    local node_radius = layout.node_radius
    local across = draw_across(scene, layout, random)
    local along = ints(#across, 0)
    local floors = #floor_start - 1
    local furthest = 0
    for floor = 0, floors - 1 do
      local most = layout.most_along[floor + 1]
      local end_ = floor_start[floor + 2]
      for node = floor_start[floor + 1] + 1, end_ do
        along[node] = random:between(-most, most)
      end
      furthest = math_max(furthest, most)
    end

    local gaps = FloorGaps.new(graph, across, along, furthest, layout.clearance)
    local levels = gaps:levels(layout.floor_spacings)
    local length = levels[floors] + layout.floor_spacings[floors + 1]
    local breadth = (scene.slots + 1) * layout.widest_spacing + 0.0

    local is_upright = orientation == "up" or orientation == "down"
    local is_reversed = orientation == "up" or orientation == "left"
    local nodes = {}
    for floor = 0, #levels - 1 do
      local level = levels[floor + 1]
      local end_ = floor_start[floor + 2]
      for id = floor_start[floor + 1], end_ - 1 do
        local travelled = level + along[id + 1]
        local ahead = is_reversed and length - travelled or travelled
        local aside = across[id + 1] + 0.0
        nodes[#nodes + 1] = {
          id = id,
          floor = floor,
          column = columns[id + 1],
          room = names[rooms[id + 1] + 1],
          x = is_upright and aside or ahead,
          y = is_upright and ahead or aside,
          next = up:of(id),
        }
      end
    end
    local width = is_upright and breadth or length
    return {
      picture = {
        width = width,
        height = is_upright and length or breadth,
        nodeRadius = node_radius + 0.0,
      },
      nodes = nodes,
    }
  end

  kernel.lay_out_rows = lay_out_rows
end

-- map/layout/lay-out ------------------------------------------------------------------------------

do
  local is_ringed, lay_out_rings = kernel.is_ringed, kernel.lay_out_rings
  local lay_out_rows = kernel.lay_out_rows

  -- Places the nodes so that no links cross, no discs overlap, no link runs through another node's
  -- disc, and every disc is inside the picture.
  local function lay_out(scene, layout, random)
    return is_ringed(layout.orientation) and lay_out_rings(scene, layout, random)
      or lay_out_rows(scene, layout, random)
  end

  -- The `version` of a map so laid out. A reader of version 1 knows no rings.
  local function version_for(layout)
    return is_ringed(layout.orientation) and 2 or 1
  end

  kernel.lay_out = lay_out
  kernel.version_for = version_for
end

-- map/link/two-pass -------------------------------------------------------------------------------

-- Two-pass linking. Between two floors the leftmost nodes are linked and so are the rightmost, every
-- node has one or two links, and no links cross. That can be done exactly when neither floor is
-- more than twice as wide as the other.
do
  local RIGHT_CHANCE = 1 / 4
  local LEFT_CHANCE = 1 / 3

  -- Whether the floors can still be linked if a node takes a target that has `held` links. The two
  -- have `lower_left` and `upper_left` nodes after them.
  local function is_completable(lower_left, upper_left, held)
    return upper_left >= 0 and upper_left <= 2 * lower_left + 1
      and lower_left <= 2 * upper_left + 1 - held
  end

  -- Links one pair of floors at a time. Within it, a node is its rank from the left.
  local TwoPass = {}
  TwoPass.__index = TwoPass

  function TwoPass.new(widest, branching, random)
    return setmetatable({
      random = random,
      right_chance = RIGHT_CHANCE * branching,
      left_chance = LEFT_CHANCE * branching,
      -- For each lower node, the leftmost and rightmost upper nodes that it leads to.
      left = ints(widest, 0),
      right = ints(widest, 0),
      -- For each upper node, how many links reach it.
      arrivals = ints(widest, 0),
    }, TwoPass)
  end

  -- Links a floor of `lower` nodes to one of `upper`, and leaves the links in `left` and `right`.
  function TwoPass:link(lower, upper)
    local left = self.left
    local right = self.right
    self:first_pass(lower, upper)
    self:second_pass(lower, upper)
    -- The passes favour one side, so a coin decides which side that is.
    if not self.random:heads() then return end
    for node = 0, lower - 1 do
      local leftmost = left[node + 1]
      left[node + 1] = upper - 1 - right[lower - 1 - node + 1]
      right[lower - 1 - node + 1] = upper - 1 - leftmost
    end
  end

  -- Gives every lower node one link.
  --
  -- An inner node passes over at most one upper node, which the lower node before it takes in the
  -- second pass. A choice is offered only if the nodes that remain can still serve each other.
  function TwoPass:first_pass(lower, upper)
    local left = self.left
    local arrivals = self.arrivals
    for node = 1, upper do
      arrivals[node] = 0
    end
    left[1] = 0
    arrivals[1] = 1
    local pointer = 0
    -- The links that reach `pointer`. None reach any node after it.
    local held = 1
    for node = 1, lower - 2 do
      local lower_left = lower - 1 - node
      if upper - 2 - pointer > lower_left then
        pointer = pointer + 1
        held = 0
      end
      local upper_left = upper - 1 - pointer
      local moves_on = not is_completable(lower_left, upper_left, held)
        or is_completable(lower_left, upper_left - 1, 0) and self.random:heads()
      pointer = pointer + (moves_on and 1 or 0)
      held = moves_on and 1 or held + 1
      left[node + 1] = pointer
      arrivals[pointer + 1] = held
      if held == 2 then
        pointer = pointer + 1
        held = 0
      end
    end
    if lower == 1 then return end
    left[lower] = upper - 1
    arrivals[upper] = arrivals[upper] + 1
  end

  -- Gives each lower node at most one more link, to a neighbour of its first target.
  function TwoPass:second_pass(lower, upper)
    local left = self.left
    local right = self.right
    local arrivals = self.arrivals
    -- The rightmost target of the node before. The first node cannot go left.
    local reached = 0
    local target = 0
    for node = 0, lower - 1 do
      local following = node + 1 < lower and left[node + 2] or upper - 1
      local can_go_left = reached < target
      reached = target
      if target < following and self:takes(target + 1, self.right_chance) then
        reached = reached + 1
        arrivals[reached + 1] = arrivals[reached + 1] + 1
      elseif can_go_left and self:takes(target - 1, self.left_chance) then
        left[node + 1] = target - 1
      end
      right[node + 1] = reached
      target = following
    end
  end

  -- An upper node with no link is always taken, and one with a single link by chance.
  function TwoPass:takes(target, chance)
    local links = self.arrivals[target + 1]
    return links == 0 or links == 1 and self.random:chance(chance)
  end

  kernel.TwoPass = TwoPass
end

-- map/search/linker -------------------------------------------------------------------------------

-- The search draws one floor's nodes and links at a time, so that it can draw them again.
do
  -- Links every node of `floor` to every node below it, as is done where either has only one.
  local function link_all(ascent, floor)
    local stride = ascent.stride
    local first = floor == 0 and 0 or (floor - 1) * stride
    local last = floor == 0 and -1 or first + ascent.widths[floor] - 1
    local rank = 0
    while rank < ascent.widths[floor + 1] do
      ascent.first_parents[floor * stride + rank + 1] = first
      ascent.last_parents[floor * stride + rank + 1] = last
      rank = rank + 1
    end
  end

  -- Draws the nodes of a two-pass floor. Returns whether its links are still to be chosen.
  local function draw_floor(ascent, floor, random)
    local lower = floor == 0 and 0 or ascent.widths[floor]
    local upper = ascent.shape:draw_width(floor, lower, random)
    ascent.widths[floor + 1] = upper
    for rank = 0, upper - 1 do
      ascent.columns[floor * ascent.stride + rank + 1] = rank
    end
    if lower > 1 and upper > 1 then return true end
    link_all(ascent, floor)
    return false
  end

  local TwoPassLinker = {}
  TwoPassLinker.__index = TwoPassLinker

  function TwoPassLinker.new(ascent, two_pass, random)
    return setmetatable({
      ascent = ascent,
      random = random,
      two_pass = two_pass,
    }, TwoPassLinker)
  end

  function TwoPassLinker:link(floor)
    local ascent = self.ascent
    local two_pass = self.two_pass
    local first_parents = ascent.first_parents
    local last_parents = ascent.last_parents
    local stride = ascent.stride
    if not draw_floor(ascent, floor, self.random) then return true end
    local lower = ascent.widths[floor]
    local first = floor * stride
    two_pass:link(lower, ascent.widths[floor + 1])
    local reached = -1
    for rank = 0, lower - 1 do
      local parent = first - stride + rank
      local target = two_pass.left[rank + 1]
      while target <= two_pass.right[rank + 1] do
        if target > reached then first_parents[first + target + 1] = parent end
        last_parents[first + target + 1] = parent
        reached = target
        target = target + 1
      end
    end
    return true
  end

  kernel.link_all = link_all
  kernel.draw_floor = draw_floor
  kernel.TwoPassLinker = TwoPassLinker
end

-- map/search/steered-linker -----------------------------------------------------------------------

-- Draws links that keep the two-pass method's rules and the wishes of the guides.
--
-- Read from left to right, the links between two floors are a path: each link shares its lower node
-- with the one before (a fork), or its upper node (a merge), or neither (a break). The paths that
-- are allowed are weighed from the far end, and one is drawn by weight. Drawing until the wishes
-- happened to hold would take exponentially long on wide floors.
do
  local draw_floor = kernel.draw_floor

  local BREAK = 0
  local FORK = 1
  local MERGE = 2
  local STEPS = 3
  -- What a node's leeway multiplies its odds of a fork by. With none, it has no choice.
  local URGES = { 1.0, 3.0, 1.5 }

  local SteeredLinker = {}
  SteeredLinker.__index = SteeredLinker

  function SteeredLinker.new(ascent, wishes, branching, random)
    local self = setmetatable({
      -- The weight of the paths onward by each step, from the link that was last weighed.
      odds = floats(STEPS, 0.0),
      floor = 0,
      ascent = ascent,
      wishes = wishes,
      random = random,
      fork_odds = nil,
      -- For each link, and each step that may have led to it, the weight of the paths onward.
      paths = nil,
    }, SteeredLinker)
    -- It gives about as many links as the two passes would.
    local root = (1 + branching) / 2
    self.fork_odds = root * root * root
    self.paths = floats(ascent.stride * ascent.stride * STEPS, 0.0)
    return self
  end

  function SteeredLinker:link(floor)
    local ascent = self.ascent
    local paths = self.paths
    if not draw_floor(ascent, floor, self.random) then return true end
    self.floor = floor
    local lower = ascent.widths[floor]
    local upper = ascent.widths[floor + 1]
    for from = lower - 1, 0, -1 do
      for to = upper - 1, 0, -1 do
        local at = (from * ascent.stride + to) * STEPS
        for step = 0, STEPS - 1 do
          paths[at + step + 1] = self:weigh(from, to, step)
        end
      end
    end
    ascent.work = ascent.work + math_floor(lower * upper / 4)
    if paths[BREAK + 1] == 0 then return false end
    self:draw_path(lower, upper)
    return true
  end

  -- Fills `odds` for the link between two ranks, to which `step` has led, and gives their sum.
  function SteeredLinker:weigh(from, to, step)
    local odds = self.odds
    local paths = self.paths
    local floor = self.floor
    local stride = self.ascent.stride
    local widths = self.ascent.widths
    local node = (floor - 1) * stride + from
    local leeway = self.wishes.leeway[node + 1]
    local may_leave = step == FORK or leeway > 0
    local has_lower = from + 1 < widths[floor]
    local has_upper = to + 1 < widths[floor + 1]
    if not has_lower and not has_upper then return may_leave and 1.0 or 0.0 end
    local at = (from * stride + to) * STEPS
    local next = at + stride * STEPS
    local urge = leeway < #URGES and URGES[leeway + 1] or 1.0
    local may_merge = has_lower and step ~= MERGE and self.wishes.apart_from[node + 2] ~= node
    odds[BREAK + 1] = may_leave and has_lower and has_upper and paths[next + STEPS + BREAK + 1] or 0.0
    odds[FORK + 1] = has_upper and step ~= FORK and self.fork_odds * urge * paths[at + STEPS + FORK + 1]
      or 0.0
    odds[MERGE + 1] = may_leave and may_merge and paths[next + MERGE + 1] or 0.0
    return odds[BREAK + 1] + odds[FORK + 1] + odds[MERGE + 1]
  end

  function SteeredLinker:draw_path(lower, upper)
    local odds = self.odds
    local first_parents = self.ascent.first_parents
    local last_parents = self.ascent.last_parents
    local stride = self.ascent.stride
    local first = self.floor * stride
    local from = 0
    local to = 0
    local step = BREAK
    while true do
      if step ~= MERGE then first_parents[first + to + 1] = first - stride + from end
      last_parents[first + to + 1] = first - stride + from
      if from == lower - 1 and to == upper - 1 then return end
      local lot = self:weigh(from, to, step) * self.random:fraction()
      if lot < odds[BREAK + 1] then
        step = BREAK
      else
        step = lot < odds[BREAK + 1] + odds[FORK + 1] and FORK or MERGE
      end
      if step ~= FORK then from = from + 1 end
      if step ~= MERGE then to = to + 1 end
    end
  end

  kernel.SteeredLinker = SteeredLinker
end

-- map/search/walk-mender --------------------------------------------------------------------------

-- Mends the step that the walks have drawn, until it keeps the wishes of the guides: one walk at a
-- time steps elsewhere, and stays there unless that is worse.
--
-- A walk that is alone cannot fork, so it must also stay near enough to meet another in time.
do
  local MOVES_PER_WALK = 4
  -- The cost of a wish that is broken, and of a lone walk that has no floor to spare.
  local BROKEN = 16
  local TIGHT = 1

  local WalkMender = {}
  WalkMender.__index = WalkMender

  function WalkMender.new(ascent, wishes, random)
    local self = setmetatable({
      ascent = nil,
      wishes = nil,
      random = nil,
      -- For each column of the floor in hand: the walks that arrive, their first node, and its leeway.
      arrivals = nil,
      first_from = nil,
      leeway = nil,
    }, WalkMender)
    local columns = ascent.shape.columns
    self.ascent = ascent
    self.wishes = wishes
    self.random = random
    self.arrivals = ints(columns, 0)
    self.first_from = ints(columns, 0)
    self.leeway = ints(columns, 0)
    return self
  end

  -- @param places For each walk from the left, the node that it leaves.
  -- @param ends The column that each steps to, which this changes.
  function WalkMender:mend(floor, places, ends)
    local ascent = self.ascent
    local random = self.random
    local cost = self:cost_of(floor, places, ends)
    local move = 0
    while cost > 0 and move < MOVES_PER_WALK * #ends do
      local walk = random:below(#ends)
      local was = ends[walk + 1]
      local left = ascent.columns[places[walk + 1] + 1] - 1
      local to = left + (was - left + 1 + random:below(2)) % 3
      if to >= 0 and to < #self.arrivals then
        ends[walk + 1] = to
        local moved = self:cost_of(floor, places, ends)
        if moved <= cost then
          cost = moved
        else
          ends[walk + 1] = was
        end
        ascent.work = ascent.work + (1 + math_floor(#ends / 8))
      end
      move = move + 1
    end
  end

  -- `MOST_INT` if two steps cross.
  function WalkMender:cost_of(floor, places, ends)
    local arrivals = self.arrivals
    local first_from = self.first_from
    local leeway = self.leeway
    local wishes = self.wishes
    list_fill(arrivals, 0)
    list_fill(leeway, wishes.fresh_leeway[floor + 1])
    local cost = 0
    local reached = 0
    local walk = 0
    while walk < #ends do
      local node = places[walk + 1]
      local leftmost = MOST_INT
      local rightmost = 0
      while walk < #ends and places[walk + 1] == node do
        local to = ends[walk + 1]
        if arrivals[to + 1] == 0 then
          first_from[to + 1] = node
        elseif wishes.apart_from[node + 1] >= first_from[to + 1] then
          cost = cost + BROKEN
        end
        arrivals[to + 1] = arrivals[to + 1] + 1
        leftmost = math_min(leftmost, to)
        rightmost = math_max(rightmost, to)
        walk = walk + 1
      end
      if leftmost < reached then return MOST_INT end
      reached = rightmost
      if leftmost >= rightmost then
        if wishes.leeway[node + 1] == 0 then cost = cost + BROKEN end
        leeway[leftmost + 1] = math_min(leeway[leftmost + 1], wishes.leeway[node + 1] - 1)
      end
    end
    return cost + self:cost_of_floor(floor)
  end

  function WalkMender:cost_of_floor(floor)
    local arrivals = self.arrivals
    local leeway = self.leeway
    local cost = 0
    local width = 0
    for column = 0, #arrivals - 1 do
      if arrivals[column + 1] > 0 then width = width + 1 end
      if arrivals[column + 1] == 1 and leeway[column + 1] <= #arrivals then
        -- Two walks that head for each other close two columns a floor.
        local spare = leeway[column + 1] - math_floor((self:distance_to_others(column) + 1) / 2)
        if spare <= 0 then cost = cost + (TIGHT - BROKEN * spare) end
      end
    end
    local the_bounds = self.ascent.shape:width_of(floor)
    local least = the_bounds.least
    local most = the_bounds.most
    return cost + BROKEN * math_max(0, math_max(least - width, width - most))
  end

  function WalkMender:distance_to_others(column)
    local arrivals = self.arrivals
    for away = 1, #arrivals - 1 do
      if column >= away and arrivals[column - away + 1] > 0 then return away end
      if column + away < #arrivals and arrivals[column + away + 1] > 0 then return away end
    end
    return 0
  end

  kernel.WalkMender = WalkMender
end

-- map/search/walk-linker --------------------------------------------------------------------------

do
  local WalkMender, indexes, link_all = kernel.WalkMender, kernel.indexes, kernel.link_all

  -- The walk method, with all the walks taking each step together.
  local WalkLinker = {}
  WalkLinker.__index = WalkLinker

  function WalkLinker.new(ascent, random)
    local self = setmetatable({
      ascent = nil,
      random = nil,
      -- For each column of the floor in hand: the walks that arrive, and the nodes that they left.
      arrivals = nil,
      first_from = nil,
      last_from = nil,
      -- For each walk from the left: the node that it stands on, its aim, and where it steps to.
      places = nil,
      aims = nil,
      ends = nil,
      mender = nil,
    }, WalkLinker)
    local walks = ascent.shape.walks
    local columns = ascent.shape.columns
    self.ascent = ascent
    self.random = random
    self.arrivals = ints(columns, 0)
    self.first_from = ints(columns, 0)
    self.last_from = ints(columns, 0)
    self.places = ints(walks, 0)
    self.aims = ints(walks, 0)
    self.ends = ints(walks, 0)
    local wishes = ascent.wishes
    self.mender = wishes ~= nil and WalkMender.new(ascent, wishes, random) or nil
    return self
  end

  function WalkLinker:link(floor)
    local ascent = self.ascent
    local arrivals = self.arrivals
    local shape = ascent.shape
    local widths = ascent.widths
    local allowed = shape:width_of(floor)
    local wanted = shape.is_stated[floor + 1] and self.random:between(allowed.least, allowed.most)
      or 0
    local is_afresh = floor == 0 or widths[floor] == 1 and shape.is_stated[floor]
    list_fill(arrivals, 0)
    if wanted == 1 then
      arrivals[math_floor(#arrivals / 2) + 1] = shape.walks
    elseif is_afresh then
      self:scatter(wanted)
    else
      self:step(floor, wanted)
    end

    local node = floor * ascent.stride
    for column = 0, #arrivals - 1 do
      if arrivals[column + 1] ~= 0 then
        ascent.columns[node + 1] = column
        ascent.crowds[node + 1] = arrivals[column + 1]
        ascent.first_parents[node + 1] = self.first_from[column + 1]
        ascent.last_parents[node + 1] = self.last_from[column + 1]
        node = node + 1
      end
    end
    widths[floor + 1] = node - floor * ascent.stride
    if wanted == 1 or is_afresh then link_all(ascent, floor) end
    return allowed:holds(widths[floor + 1])
  end

  -- Starts the walks in `wanted` columns, or if that is 0, in two or more.
  function WalkLinker:scatter(wanted)
    local walks = self.ascent.shape.walks
    local columns = self.ascent.shape.columns
    local order = indexes(columns)
    self.random:shuffle(order)
    local distinct = wanted == 0 and math_min(2, columns) or wanted
    for walk = 0, walks - 1 do
      local place = walk < distinct and walk or self.random:below(wanted == 0 and columns or wanted)
      self.arrivals[order[place + 1] + 1] = self.arrivals[order[place + 1] + 1] + 1
    end
  end

  function WalkLinker:step(floor, wanted)
    local ascent = self.ascent
    local arrivals = self.arrivals
    local first_from = self.first_from
    local last_from = self.last_from
    local places = self.places
    local aims = self.aims
    local ends = self.ends
    local first = (floor - 1) * ascent.stride
    local count = 0
    local node = first
    while node < first + ascent.widths[floor] do
      local walk = 0
      while walk < ascent.crowds[node + 1] do
        places[count + walk + 1] = node
        walk = walk + 1
      end
      count = count + ascent.crowds[node + 1]
      node = node + 1
    end
    local slack = self:aim(floor, wanted)
    -- Of two steps that would cross, the first is taken, so a coin decides which side goes first.
    local is_from_right = self.random:heads()
    for turn = 0, count - 1 do
      local walk = is_from_right and count - 1 - turn or turn
      local node = places[walk + 1]
      local column = ascent.columns[node + 1]
      local is_left_open = column > 0 and (arrivals[column + 1] == 0 or first_from[column + 1] >= node)
      local is_right_open = column + 1 < #arrivals
        and (arrivals[column + 1] == 0 or last_from[column + 1] <= node)
      local least = is_left_open and column - 1 or column
      local most = is_right_open and column + 1 or column
      if slack ~= MOST_INT then
        least = math_min(most, math_max(least, aims[walk + 1] - slack))
        most = math_max(least, math_min(most, aims[walk + 1] + slack))
      end
      ends[walk + 1] = self.random:between(least, most)
      self:arrive(node, ends[walk + 1])
    end
    local mender = self.mender
    if mender == nil then return end
    mender:mend(floor, places, ends)
    list_fill(arrivals, 0)
    for walk = 1, count do
      self:arrive(places[walk], ends[walk])
    end
  end

  function WalkLinker:arrive(node, column)
    local arrivals = self.arrivals
    local first_from = self.first_from
    local last_from = self.last_from
    first_from[column + 1] = arrivals[column + 1] == 0 and node or math_min(first_from[column + 1], node)
    last_from[column + 1] = arrivals[column + 1] == 0 and node or math_max(last_from[column + 1], node)
    arrivals[column + 1] = arrivals[column + 1] + 1
  end

  -- Shares the walks out among the nodes of the next floor whose width is stated. Returns how far
  -- from its aim each may still be on `floor`, or `MOST_INT` if they may go where they like.
  function WalkLinker:aim(floor, wanted)
    local ascent = self.ascent
    local places = self.places
    local aims = self.aims
    local shape = ascent.shape
    local walks = shape.walks
    local columns = shape.columns
    local ahead = 0
    while ahead < columns and floor + ahead < shape.floors
      and not shape.is_stated[floor + ahead + 1] do
      ahead = ahead + 1
    end
    if ahead == columns or floor + ahead == shape.floors then return MOST_INT end
    local the_bounds = shape:width_of(floor + ahead)
    local least = the_bounds.least
    local most = the_bounds.most
    local groups = ahead == 0 and wanted or self.random:between(least, most)
    if groups == 1 then return MOST_INT end
    local column = -1
    for group = 0, groups - 1 do
      local from = math_floor(group * walks / groups)
      local end_ = math_floor((group + 1) * walks / groups)
      local twice = ascent.columns[places[from + 1] + 1] + ascent.columns[places[end_] + 1]
      local middle = math_floor((twice + self.random:below(2)) / 2)
      column = math_min(math_max(middle, column + 1), columns - groups + group)
      for walk = from + 1, end_ do
        aims[walk] = column
      end
    end
    return ahead
  end

  kernel.WalkLinker = WalkLinker
end

-- map/search/climb --------------------------------------------------------------------------------

-- The climb builds a map floor by floor, links and rooms together.
--
-- A try at a floor draws its links by the map's method and its rooms by their odds, as the rules'
-- guides have moved them. The first try is kept if no rule is under strain, so rules that do not
-- bind leave the method and the weights alone. Otherwise the best of a few is kept, and the more
-- strain there is, the more are tried. Where no try keeps the rules, the climb goes back some floors.
do
  local Ascent, DEAD_END, Filling = kernel.Ascent, kernel.DEAD_END, kernel.Filling
  local Graph, NO_ROOM, Neighbours = kernel.Graph, kernel.NO_ROOM, kernel.Neighbours
  local SteeredLinker, TwoPass = kernel.SteeredLinker, kernel.TwoPass
  local TwoPassLinker, WalkLinker = kernel.TwoPassLinker, kernel.WalkLinker
  local ints_before_boss = kernel.ints_before_boss

  -- The tries at a floor before the climb goes back, and the strain that each makes bearable.
  local TRIES = 16
  local STRAIN_PER_TRY = 6
  -- A brisk climb goes back sooner, and takes the best of fewer still if any is legal.
  local BRISK_TRIES = 8
  local BRISK_CHOICE = 4
  -- Setbacks multiply the tries, and divide the strain that is borne, by 1 up to this in turn: dense
  -- links need care, and scarce rooms many quick climbs. It is odd, so each retreat meets each care.
  local MOST_CARE = 7
  -- Strain can mislead, so at the most care, one floor in so many takes any try that is legal.
  local FLOORS_PER_WHIM = 8
  local SHORTEST_RETREAT = 2
  -- One room throughout a floor is the cheapest way to put it on every route, and a dull one.
  local NARROWEST_DULL_FLOOR = 3
  local DULL_STRAIN = 100

  local function linker_for(ascent, branching, random)
    local shape = ascent.shape
    local wishes = ascent.wishes
    if shape.method == "walk" then return WalkLinker.new(ascent, random) end
    if wishes ~= nil then return SteeredLinker.new(ascent, wishes, branching, random) end
    return TwoPassLinker.new(ascent, TwoPass.new(ascent.stride, branching, random), random)
  end

  -- How many floors to go back: 1, 2, 1, 4, 1, 2, 1, 8… times the least. Nothing tells how far down
  -- the fault lies, and this gives every depth an equal share of the work.
  local function retreat_after(setbacks)
    local floors = SHORTEST_RETREAT
    local rest = setbacks
    while rest % 2 == 0 do
      floors = floors * 2
      rest = math_floor(rest / 2)
    end
    return floors
  end

  local Climb = {}
  Climb.__index = Climb

  function Climb.new(plan, rules, branching, random)
    local self = setmetatable({
      guides = {},
      ascent = nil,
      linker = nil,
      random = nil,
      odds = nil,
    }, Climb)
    local shape = plan.shape
    local book = plan.set.book
    local ascent = Ascent.new(shape, book)
    self.ascent = ascent
    self.random = random
    for i = 1, #rules do
      local rule = rules[i]
      local guide = rule:guide(ascent)
      if guide ~= nil then self.guides[#self.guides + 1] = guide end
    end
    -- Steered links cost more to draw.
    ascent.is_brisk = ascent.wishes ~= nil
    self.linker = linker_for(ascent, branching, random)
    self.odds = ints(#book.rooms, 0)
    return self
  end

  function Climb:be_brisk()
    self.ascent.is_brisk = true
  end

  -- Whether the top was reached within the budget.
  function Climb:reach_top(budget)
    local floors = self.ascent.book.floors
    local floor = 0
    local highest = 0
    -- Those since the climb last got higher than ever.
    local setbacks = 0
    while floor < floors do
      if self.ascent.work > budget then return false end
      if self:build_floor(floor, 1 + setbacks % MOST_CARE) then
        floor = floor + 1
        if floor > highest then setbacks = 0 end
        highest = math_max(highest, floor)
      else
        setbacks = setbacks + 1
        floor = math_max(0, floor - retreat_after(setbacks))
      end
    end
    return true
  end

  -- The map, once the top has been reached.
  function Climb:to_filling()
    local book = self.ascent.book
    local widths = self.ascent.widths
    local stride = self.ascent.stride
    local first_parents = self.ascent.first_parents
    local last_parents = self.ascent.last_parents
    local floor_start = ints(book.floors + 1, 0)
    for floor = 0, book.floors - 1 do
      floor_start[floor + 2] = floor_start[floor + 1] + widths[floor + 1]
    end
    local count = floor_start[book.floors + 1]
    local columns = ints_before_boss(count)
    local rooms = ints_before_boss(count)
    local start = ints_before_boss(count + 1)
    -- Links that never cross are fewer than the nodes of their two floors.
    local nodes = ints(2 * count, 0)
    local links = 0
    for floor = 0, book.floors - 1 do
      local below = floor == 0 and 0 or floor_start[floor] - (floor - 1) * stride
      local rank = 0
      while rank < widths[floor + 1] do
        local node = floor * stride + rank
        local id = floor_start[floor + 1] + rank
        columns[id + 1] = self.ascent.columns[node + 1]
        rooms[id + 1] = self.ascent.rooms[node + 1]
        local parent = first_parents[node + 1]
        while parent <= last_parents[node + 1] do
          nodes[links + 1] = id
          links = links + 1
          start[below + parent + 2] = links
          parent = parent + 1
        end
        rank = rank + 1
      end
    end
    for id = floor_start[book.floors], count - 1 do
      start[id + 2] = links
    end
    list_shorten(nodes, links)
    local graph = Graph.new(floor_start, columns, Neighbours.new(start, nodes))
    return Filling.new(book, graph, rooms)
  end

  -- @param care How much harder than at first to try for a floor with little strain.
  function Climb:build_floor(floor, care)
    local ascent = self.ascent
    local shelf = ascent.book.floors
    local is_whim = care == MOST_CARE and self.random:below(FLOORS_PER_WHIM) == 0
    local least_strain = DEAD_END
    local most_tries = (ascent.is_brisk and BRISK_TRIES or TRIES) * care
    for tries = 1, most_tries do
      ascent.work = ascent.work + ascent.stride
      if self.linker:link(floor) then
        ascent.lots[floor + 1] = self.random:below(MOST_INT)
        local strain = self:fill_floor(floor, least_strain, false)
        local bearable = math_floor(tries * STRAIN_PER_TRY / care)
        if strain < least_strain and (is_whim or strain <= bearable) then return true end
        if strain < least_strain then
          least_strain = strain
          ascent:copy_floor(floor, shelf)
        end
        if least_strain <= bearable then break end
        if ascent.is_brisk and least_strain < DEAD_END and tries >= BRISK_CHOICE * care then
          break
        end
      end
    end
    if least_strain == DEAD_END then return false end
    ascent:copy_floor(shelf, floor)
    self:fill_floor(floor, DEAD_END, true)
    return true
  end

  -- Gives a floor's nodes their rooms, and returns its strain. It stops once that reaches `limit`.
  --
  -- @param is_kept Whether the floor has its rooms, and only the guides need to go over it again.
  function Climb:fill_floor(floor, limit, is_kept)
    local ascent = self.ascent
    local guides = self.guides
    local rooms = ascent.rooms
    local width = ascent.widths[floor + 1]
    local first = floor * ascent.stride
    -- Strain is reckoned by the node, or narrow floors would always win.
    local bound = limit < math_floor(DEAD_END / width) and limit * width or DEAD_END
    local is_fork = ascent:keeps_forks_distinct(floor)
    local strain = 0
    local is_dull = width >= NARROWEST_DULL_FLOOR
    for rank = 0, width - 1 do
      ascent.work = ascent.work + 1
      ascent:enter(floor, rank, is_fork)
      if #guides > 0 then ascent:forget_advice() end
      for i = 1, #guides do
        local guide = guides[i]
        guide:advise(ascent)
      end
      local room = is_kept and rooms[first + rank + 1] or self:draw_room(floor)
      if room == NO_ROOM then return DEAD_END end
      rooms[first + rank + 1] = room
      for i = 1, #guides do
        local guide = guides[i]
        strain = strain + guide:settle(ascent, room)
        if strain >= bound then return DEAD_END end
      end
      if room ~= rooms[first + 1] or ascent.lifts[room + 1] == 0 then is_dull = false end
    end
    return math_floor(strain / width) + (is_dull and DULL_STRAIN or 0)
  end

  function Climb:draw_room(floor)
    local odds = self.odds
    local book = self.ascent.book
    local is_barred = self.ascent.is_barred
    local lifts = self.ascent.lifts
    local caps = self.ascent.caps
    local offered = book.choices[floor + 1]
    if #offered == 1 then return is_barred[offered[1] + 1] and NO_ROOM or offered[1] end
    local shares = book.shares[floor + 1]
    local total = 0
    for at = 1, #offered do
      local room = offered[at]
      if not is_barred[room + 1] then
        total = total + math_max(lifts[room + 1], math_min(shares[at], caps[room + 1]))
      end
      odds[at] = total
    end
    if total == 0 then return NO_ROOM end
    local lot = self.random:below(total)
    local drawn = 0
    while odds[drawn + 1] <= lot do
      drawn = drawn + 1
    end
    return offered[drawn + 1]
  end

  kernel.Climb = Climb
end

-- map/search/colouring ----------------------------------------------------------------------------

-- Gives each node of a room its variant. Under `variant_gap`, two of its nodes are rivals if links
-- lead from one to the other within the gap, and rivals must differ: it is the colouring of a graph.
-- For a unique variant, every node is a rival.
--
-- A sweep draws each node's variant again, by weight, among those that fewest of its rivals hold.
-- That mends clashes and makes none, so it also shuffles a colouring that is already sound.
do
  local Random, check_variants, gave_up = kernel.Random, kernel.check_variants, kernel.gave_up
  local indexes = kernel.indexes

  local NO_VARIANT = -1
  -- How a colouring begins: by weight, with a variant for each floor in turn, or first come.
  local OPENINGS = { "weight", "rotation", "first" }
  local ROUNDS = 20
  local MENDING_SWEEPS = 4
  local SHUFFLING_SWEEPS = 3
  -- Caps the nodes looked at, which only a long gap on a large map comes near.
  local MOST_WORK = 100000000

  -- The first variant with so many clashes. One that is unique is kept for when no other will do.
  local function first_variant(variants, clashes, count)
    for variant = 0, #variants - 1 do
      if clashes[variant + 1] == count and not variants[variant + 1].is_unique then
        return variant
      end
    end
    return list_index_of(clashes, count)
  end

  local Colouring = {}
  Colouring.__index = Colouring

  function Colouring.new(filling, room, random)
    local self = setmetatable({
      -- The room's nodes, from the bottom up, and their floors.
      nodes = {},
      floors = {},
      work = 0,
      graph = nil,
      down = nil,
      room = nil,
      random = nil,
      -- For each node of the map, the index of its variant, or `NO_VARIANT`.
      chosen = nil,
      -- For each variant, how many rivals of the node in hand hold it.
      clashes = nil,
      -- For each variant, how many nodes hold it.
      uses = nil,
      -- The order in which `nodes` draw by weight.
      order = nil,
    }, Colouring)
    local graph = filling.graph
    local rooms = filling.rooms
    self.graph = graph
    self.down = graph.up:reversed(#rooms)
    self.room = room
    self.random = random
    local index = list_index_of(filling.names, room.name)
    local floor = 0
    while floor + 1 < #graph.floor_start do
      local node = graph.floor_start[floor + 1]
      while node < graph.floor_start[floor + 2] do
        if rooms[node + 1] == index then
          self.nodes[#self.nodes + 1] = node
          self.floors[#self.floors + 1] = floor
        end
        node = node + 1
      end
      floor = floor + 1
    end
    self.chosen = ints(#rooms, NO_VARIANT)
    self.clashes = ints(#room.variants, 0)
    self.uses = ints(#room.variants, 0)
    self.order = indexes(#self.nodes)
    local has_unique = false
    local variants = room.variants
    for i = 1, #variants do
      local variant = variants[i]
      has_unique = has_unique or variant.is_unique
    end
    -- From the bottom up, the lowest floors would take every unique variant.
    if has_unique then random:shuffle(self.order) end
    return self
  end

  function Colouring:find()
    for _ = 1, ROUNDS do
      for i = 1, #OPENINGS do
        local opening = OPENINGS[i]
        list_fill(self.chosen, NO_VARIANT)
        list_fill(self.uses, 0)
        local is_sound = self:sweep(opening)
        local sweep = 0
        while not is_sound and sweep < MENDING_SWEEPS do
          is_sound = self:sweep("weight")
          sweep = sweep + 1
        end
        if is_sound then
          local sweep = 0
          while opening ~= "weight" and sweep < SHUFFLING_SWEEPS do
            self:sweep("weight")
            sweep = sweep + 1
          end
          return true
        end
      end
    end
    return false
  end

  function Colouring:write_to(held)
    local nodes = self.nodes
    for i = 1, #nodes do
      local node = nodes[i]
      held[node + 1] = self.room.variants[self.chosen[node + 1] + 1].name
    end
  end

  -- Whether every node got a variant that no rival holds.
  function Colouring:sweep(manner)
    local nodes = self.nodes
    local floors = self.floors
    local clashes = self.clashes
    local uses = self.uses
    local variants = self.room.variants
    -- For each variant, the last floor whose turn it was. With more variants than the gap is long,
    -- taking turns cannot fail.
    local turns = ints(#variants, NO_VARIANT)
    local is_sound = true
    for turn = 0, #nodes - 1 do
      if self.work > MOST_WORK then return false end
      local at = manner == "weight" and self.order[turn + 1] or turn
      if self.chosen[nodes[at + 1] + 1] ~= NO_VARIANT then
        uses[self.chosen[nodes[at + 1] + 1] + 1] = uses[self.chosen[nodes[at + 1] + 1] + 1] - 1
      end
      local floor = floors[at + 1]
      list_fill(clashes, 0)
      self:count_rivals(nodes[at + 1], self.down)
      self:count_rivals(nodes[at + 1], self.graph.up)
      local fewest = MOST_INT
      for variant = 1, #variants do
        if variants[variant].is_unique then
          clashes[variant] = clashes[variant] + uses[variant]
        end
        if not variants[variant]:may_be_on(floor) then clashes[variant] = MOST_INT end
        fewest = math_min(fewest, clashes[variant])
      end
      self.work = self.work + #variants
      local chosen = first_variant(variants, clashes, fewest)
      if manner == "weight" then
        chosen = self:draw_among(fewest)
      elseif manner == "rotation" then
        chosen = self:take_turn(turns, floor, fewest)
      end
      self.chosen[nodes[at + 1] + 1] = chosen
      uses[chosen + 1] = uses[chosen + 1] + 1
      if fewest > 0 then is_sound = false end
    end
    return is_sound
  end

  -- Links never cross, so the nodes that `node` reaches on each floor are a run.
  function Colouring:count_rivals(node, beyond)
    local start = beyond.start
    local nodes = beyond.nodes
    local first = node
    local last = node
    local step = 0
    while step < self.room.variant_gap and start[first + 1] < start[first + 2] do
      first = nodes[start[first + 1] + 1]
      last = nodes[start[last + 2]]
      for rival = first + 1, last + 1 do
        if self.chosen[rival] ~= NO_VARIANT then
          self.clashes[self.chosen[rival] + 1] = self.clashes[self.chosen[rival] + 1] + 1
        end
      end
      self.work = self.work + (last - first + 1)
      step = step + 1
    end
  end

  function Colouring:draw_among(fewest)
    local clashes = self.clashes
    local variants = self.room.variants
    local total = 0.0
    for variant = 1, #variants do
      if clashes[variant] == fewest then total = total + variants[variant].weight end
    end
    local lot = self.random:fraction() * total
    local passed = 0.0
    for variant = 0, #variants - 1 do
      if clashes[variant + 1] == fewest then
        passed = passed + variants[variant + 1].weight
        if lot < passed then return variant end
      end
    end
    return list_index_of(clashes, fewest)
  end

  -- The variant whose turn `floor` is, or else the one that has waited longest for a turn.
  function Colouring:take_turn(turns, floor, fewest)
    local clashes = self.clashes
    local next = list_index_of(clashes, fewest)
    for variant = next, #turns - 1 do
      if clashes[variant + 1] == fewest then
        if turns[variant + 1] == floor then return variant end
        if turns[variant + 1] < turns[next + 1] then next = variant end
      end
    end
    turns[next + 1] = floor
    return next
  end

  local function refuse_gap(room)
    local variants = room:field("variants")
    if room.variant_gap == 0 then
      return gave_up("no-uniques-found", { variants = variants }, { variants })
    end
    local fields = { room:field("variantGap"), variants }
    return gave_up("no-variants-found", { gap = fields[1], variants = variants }, fields)
  end

  -- Each node's variant or "", all past the exact check; or no list, if no room has variants.
  local function choose_variants(filling, seed)
    local held = {}
    local varied = filling.book:rooms_with_variants()
    if #varied == 0 then return held end
    for _ = 1, #filling.rooms do
      held[#held + 1] = ""
    end
    for i = 1, #varied do
      local room = varied[i]
      -- A stream for each room, so that one's variants leave another's alone.
      local colouring = Colouring.new(filling, room, Random.new(seed, "variants/" .. room.name))
      if not colouring:find() then return refuse_gap(room) end
      colouring:write_to(held)
    end
    local problems = {}
    check_variants(filling, held, problems)
    if #problems > 0 then
      return gave_up("no-map-found", { fields = { { "rooms" } } }, { { "rooms" } })
    end
    return held
  end

  kernel.NO_VARIANT = NO_VARIANT
  kernel.first_variant = first_variant
  kernel.choose_variants = choose_variants
end

-- map/search/variants-fit -------------------------------------------------------------------------

-- Keeps a room off the nodes for which no variant would be left. It hands variants out first come,
-- first served, as one opening of the colouring does, which therefore cannot fail on such a map.
do
  local NO_VARIANT, first_variant = kernel.NO_VARIANT, kernel.first_variant

  local VariantGuide = {}
  VariantGuide.__index = VariantGuide

  function VariantGuide.new(ascent, room)
    local self = setmetatable({
      room = room,
      -- For each node, the index of its variant, or `NO_VARIANT`.
      chosen = ascent:new_table(),
      -- For each variant, the last node that was given it, which the search may have left since.
      holders = nil,
      -- For each variant, 1 if the node in hand may not have it.
      clashes = nil,
    }, VariantGuide)
    list_fill(self.chosen, NO_VARIANT)
    self.holders = ints(#room.variants, 0)
    self.clashes = ints(#room.variants, 0)
    return self
  end

  function VariantGuide:advise(ascent)
    local clashes = self.clashes
    local chosen = self.chosen
    local variants = self.room.variants
    local variant_gap = self.room.variant_gap
    local index = self.room.index
    chosen[ascent.node + 1] = NO_VARIANT
    if ascent.is_barred[index + 1]
      or list_index_of(ascent.book.choices[ascent.floor + 1], index) < 0
    then
      return
    end
    for variant = 0, #variants - 1 do
      local is_spent = variants[variant + 1].is_unique and self:is_held(ascent, variant)
      clashes[variant + 1] = (is_spent or not variants[variant + 1]:may_be_on(ascent.floor)) and 1 or 0
    end
    local looks = #variants
    local first = ascent.node
    local last = ascent.node
    for _ = 1, math_min(variant_gap, ascent.floor) do
      first = ascent.first_parents[first + 1]
      last = ascent.last_parents[last + 1]
      for rival = first + 1, last + 1 do
        if chosen[rival] ~= NO_VARIANT then clashes[chosen[rival] + 1] = 1 end
      end
      looks = looks + (last - first + 1)
    end
    ascent.work = ascent.work + math_floor(looks / 16)
    chosen[ascent.node + 1] = first_variant(variants, clashes, 0)
    if chosen[ascent.node + 1] == NO_VARIANT then ascent.is_barred[index + 1] = true end
  end

  function VariantGuide:settle(ascent, room)
    local node = ascent.node
    if room == self.room.index then
      self.holders[self.chosen[node + 1] + 1] = node
    else
      self.chosen[node + 1] = NO_VARIANT
    end
    return 0
  end

  function VariantGuide:is_held(ascent, variant)
    local stride = ascent.stride
    local holder = self.holders[variant + 1]
    if holder >= ascent.node or self.chosen[holder + 1] ~= variant then return false end
    return holder % stride < ascent.widths[math_floor(holder / stride) + 1]
  end

  local VariantsFit = {}
  VariantsFit.__index = VariantsFit

  function VariantsFit.new(room)
    return setmetatable({
      room = room,
    }, VariantsFit)
  end

  function VariantsFit:field(book)
    return self.room:field("variants")
  end

  -- The colouring is the judge.
  function VariantsFit:check(filling, problems)
  end

  function VariantsFit:guide(ascent)
    return VariantGuide.new(ascent, self.room)
  end

  kernel.VariantsFit = VariantsFit
end

-- map/search/implied ------------------------------------------------------------------------------

-- Rules that follow from those stated, and by which a search that has failed finds its way.
do
  local Bounds, NO_ROOM, PerRoute = kernel.Bounds, kernel.NO_ROOM, kernel.PerRoute
  local PerRouteIn, RoomFloors, Total = kernel.PerRouteIn, kernel.RoomFloors, kernel.Total
  local VariantsFit, has_only_uniques = kernel.VariantsFit, kernel.has_only_uniques
  local latest_first_floor = kernel.latest_first_floor

  local function list_implied_rules(book)
    local rules = {}
    local rooms = book.rooms
    for i = 1, #rooms do
      local room = rooms[i]
      if room.after ~= NO_ROOM then
        -- Where every route must meet a room, every route must find its key below.
        local latest = latest_first_floor(RoomFloors.new(book, room.index))
        if latest >= 1 and latest < book.floors then
          local span = Bounds.new(0, latest - 1)
          local bounds = Bounds.new(1, book.floors)
          rules[#rules + 1] = PerRouteIn.new(
            room.after, { span = span, bounds = bounds, field = room:field("after") }
          )
        end
      end
    end
    local room_list = book:rooms_with_variants()
    for i = 1, #room_list do
      local room = room_list[i]
      local index = room.index
      local variants = room.variants
      local variant_gap = room.variant_gap
      if index ~= NO_ROOM then
        local one_of_each = Bounds.new(0, #variants)
        if has_only_uniques(room) then rules[#rules + 1] = Total.new(index, one_of_each) end
        if variant_gap >= book.floors - 1 then
          rules[#rules + 1] = PerRoute.new(index, one_of_each)
        end
        rules[#rules + 1] = VariantsFit.new(room)
      end
    end
    return rules
  end

  kernel.list_implied_rules = list_implied_rules
end

-- map/search/trials -------------------------------------------------------------------------------

do
  local Climb, Random, USUAL_BRANCHING = kernel.Climb, kernel.Random, kernel.USUAL_BRANCHING

  -- All the trials together take about as much work as the climb that failed.
  local FEWEST_TRIALS = 20

  -- Finds the options that really bind by trying to do without them.
  local Trials = {}
  Trials.__index = Trials

  function Trials.new(plan, budget)
    return setmetatable({
      plan = plan,
      random = Random.new(plan.seed, "trials"),
      budget = math_floor(budget / math_max(FEWEST_TRIALS, #plan.set.rules)),
    }, Trials)
  end

  -- Each option whose loosening alone gives a map, or failing that, some that do so together.
  function Trials:find_binding()
    local shape = self.plan.shape
    local set = self.plan.set
    local book = set.book
    local rules = set.rules
    local fields = {}
    local is_tangled = shape.branching > USUAL_BRANCHING
    if is_tangled and self:succeeds(rules, USUAL_BRANCHING) then
      fields[#fields + 1] = { "branching" }
    end
    -- The first rule is placement, which no climb can do without.
    for at = 1, #rules - 1 do
      local before = list_slice(rules, 0, at)
      local others = list_concat(before, list_slice(rules, at + 1))
      if self:succeeds(others, shape.branching) then
        fields[#fields + 1] = rules[at + 1]:field(book)
      end
    end
    if #fields > 0 then return fields end

    if not self:succeeds({}, shape.branching) then return { { "widthAt" } } end
    local kept = {}
    for i = 1, #rules do
      local rule = rules[i]
      kept[#kept + 1] = rule
      if not self:succeeds(kept, shape.branching) then
        kept[#kept] = nil
        fields[#fields + 1] = rule:field(book)
      end
    end
    if is_tangled then fields[#fields + 1] = { "branching" } end
    return #fields > 0 and fields or { { "rooms" } }
  end

  function Trials:succeeds(rules, branching)
    local climb = Climb.new(self.plan, rules, branching, self.random)
    return climb:reach_top(self.budget)
  end

  kernel.Trials = Trials
end

-- map/search/search -------------------------------------------------------------------------------

-- The search for a map: a climb, and then variants for the rooms that it found.
--
-- Nearly every request ends there. But rules that most seeds meet must not fail for a few, so where
-- that fails, the search goes on in rounds: with fresh streams, with the rules that follow from those
-- stated, with fewer links, and with the other heights and starts that the options allow.
do
  local Climb, Random, Refusal, Trials = kernel.Climb, kernel.Random, kernel.Refusal, kernel.Trials
  local choose_variants, gave_up = kernel.choose_variants, kernel.gave_up
  local list_implied_rules, list_other_plans = kernel.list_implied_rules, kernel.list_other_plans

  -- The work allowed to a climb for each of a map's first floors, and the more for each place in it.
  local WORK_PER_FLOOR = 150000
  local FIRST_FLOORS = 10
  local WORK_PER_PLACE = 1000
  -- The work after which no further round begins, for so many rules and rooms; for more, less.
  local FURTHER_WORK = 20000000
  local USUAL_LOAD = 24
  local MOST_TURNS = 14
  local FEWEST_ROUNDS = 4
  -- What each round in turn keeps of `branching`. Every link ties two rooms together.
  local BRANCHING_SHARES = { 1.0, 0.75, 0.5, 0.25, 0.0 }
  local MOST_OTHER_PLANS = 7

  -- A map that has passed the exact check of every rule, with its boss.
  local Find = {}
  Find.__index = Find

  function Find.new(plan, filling, variants)
    return setmetatable({
      plan = plan,
      filling = filling,
      -- Each node's variant or ""; or no list, if no room has variants.
      variants = variants,
    }, Find)
  end

  local function keeps_rules(rules, filling)
    local problems = {}
    for i = 1, #rules do
      local rule = rules[i]
      rule:check(filling, problems)
    end
    return #problems == 0
  end

  -- The rounds for one plan. They depend on it alone, so the options that a map records, in which
  -- every range is drawn, lead to the same map.
  local Search = {}
  Search.__index = Search

  function Search.new(plan)
    local self = setmetatable({
      spent = 0,
      round = 0,
      -- Why the first round's rooms had no variants, if it came so far.
      refusal = nil,
      -- The work allowed to all further rounds, and that which the last round took.
      allowance = nil,
      budget = nil,
      plan = nil,
    }, Search)
    local shape = plan.shape
    local set = plan.set
    local load = math_max(USUAL_LOAD, #set.rules + #set.book.rooms)
    self.plan = plan
    self.allowance = math_floor(FURTHER_WORK * USUAL_LOAD / load)
    self.budget = WORK_PER_FLOOR * math_min(shape.floors, FIRST_FLOORS) + WORK_PER_PLACE * shape.floors * shape:slots()
    return self
  end

  function Search:try_round()
    local plan = self.plan
    local round = self.round
    local seed = plan.seed
    local shape = plan.shape
    local set = plan.set
    self.round = self.round + 1
    local climb = self:climb_for(round)
    self.spent = round == 0 and self.budget
      or math_min(self.budget, math_floor(self.allowance / FEWEST_ROUNDS))
    if not climb:reach_top(self.spent) then return nil end
    local filling = climb:to_filling()
    if not keeps_rules(set.rules, filling) then return nil end
    if shape.has_boss then
      filling:add_boss(shape.method == "walk" and math_floor(shape.columns / 2) or 0)
    end
    local variants = choose_variants(filling, seed)
    if getmetatable(variants) ~= Refusal then return Find.new(plan, filling, variants) end
    if round == 0 then self.refusal = variants end
    return nil
  end

  function Search:explain()
    local refusal = self.refusal
    if refusal ~= nil then return refusal end
    local trials = Trials.new(self.plan, self.budget)
    local fields = trials:find_binding()
    return gave_up("no-map-found", { fields = fields }, fields)
  end

  -- No one manner suits all rules, so the rounds take turns with them.
  function Search:climb_for(round)
    local plan = self.plan
    local seed = plan.seed
    local shape = plan.shape
    local set = plan.set
    if round == 0 then
      return Climb.new(plan, set.rules, shape.branching, Random.new(seed, "climb"))
    end
    local rules = list_concat(set.rules, list_implied_rules(set.book))
    local branching = shape.branching * BRANCHING_SHARES[round % #BRANCHING_SHARES + 1]
    local climb = Climb.new(plan, rules, branching, Random.new(seed, "climb/" .. int_text(round)))
    if round % 2 == 0 then climb:be_brisk() end
    return climb
  end

  local function find_map(plan)
    local first = Search.new(plan)
    local quick = first:try_round()
    if quick ~= nil then return quick end
    local searches = { first }
    local other_list = list_other_plans(plan, MOST_OTHER_PLANS)
    for i = 1, #other_list do
      local other = other_list[i]
      searches[#searches + 1] = Search.new(other)
    end
    local work = 0
    local turn = 0
    while turn < MOST_TURNS and work < first.allowance do
      local search = searches[turn % #searches + 1]
      local found = search:try_round()
      if found ~= nil then return found end
      work = work + search.spent
      turn = turn + 1
    end
    return first:explain()
  end

  kernel.Find = Find
  kernel.find_map = find_map
end

-- map/generate ------------------------------------------------------------------------------------

do
  local GENERATOR, Random, Refusal = kernel.GENERATOR, kernel.Random, kernel.Refusal
  local copy_of_option, find_map = kernel.copy_of_option, kernel.find_map
  local find_plan, lay_out, plan_options = kernel.find_plan, kernel.lay_out, kernel.plan_options
  local read_map_options, version_for = kernel.read_map_options, kernel.version_for

  local MOST_PLANS_KEPT = 32

  -- Gives the nodes their variants and their data, of which each has a copy of its own.
  local function furnish(nodes, found)
    local variants = found.variants
    local filling = found.filling
    local book = filling.book
    local rooms = filling.rooms
    for i = 1, #nodes do
      local node = nodes[i]
      local index = rooms[node.id + 1]
      local room = index < #book.rooms and book.rooms[index + 1] or book.boss
      if room ~= nil then
        local data = room.data
        local variant_list = room.variants
        for j = 1, #variant_list do
          local variant = variant_list[j]
          if variant.name == variants[node.id + 1] then
            node.variant = variant.name
            data = variant.data
          end
        end
        if data ~= nil then node.data = copy_of_option(data) end
      end
    end
  end

  local function follow_plan(asked)
    local found = find_map(asked)
    if getmetatable(found) == Refusal then return found end
    local plan = found.plan
    local filling = found.filling
    local seed = plan.seed
    local shape = plan.shape
    local layout = plan.layout
    local scene = {
      graph = filling.graph,
      hasBoss = shape.has_boss,
      slots = shape:slots(),
      isGrid = shape.method == "walk",
      rooms = filling.rooms,
      names = filling.names,
    }
    local drawing = lay_out(scene, layout, Random.new(seed, "layout"))
    if getmetatable(drawing) == Refusal then return drawing end
    local picture = drawing.picture
    local nodes = drawing.nodes
    if filling.book.is_furnished then furnish(nodes, found) end
    return {
      format = "pathloom-map",
      version = version_for(layout),
      generator = "map/" .. int_text(GENERATOR),
      seed = seed,
      floors = shape.floors,
      picture = picture,
      nodes = nodes,
      options = plan.recorded,
    }
  end

  -- Makes map after map. A game often changes only the seed, and planning is then done once.
  local MapMaker = {}
  MapMaker.__index = MapMaker

  function MapMaker.new()
    return setmetatable({
      -- For the last options, a plan of each size. Replaced and never changed, so threads may share it.
      plans = {},
    }, MapMaker)
  end

  function MapMaker:generate(given)
    local options = read_map_options(given)
    if getmetatable(options) == Refusal then return options end
    local known = self.plans
    if #known > 0 and not options:is_same_as(known[1].options) then known = {} end
    local plan = plan_options(options, known)
    if getmetatable(plan) == Refusal then return plan end
    local is_new = find_plan(known, plan.shape.floors, plan.shape.starts or 0) == nil
    if is_new and #known < MOST_PLANS_KEPT then self.plans = list_concat(known, { plan }) end
    return follow_plan(plan)
  end

  -- Makes a map in which no links cross, every node lies on a route, and every hard rule holds.
  local function generate_map(options)
    return MapMaker.new():generate(options)
  end

  kernel.MapMaker = MapMaker
  kernel.generate_map = generate_map
end

-- map/link/grid -----------------------------------------------------------------------------------

do
  local Graph, Neighbours = kernel.Graph, kernel.Neighbours
  local ints_before_boss = kernel.ints_before_boss

  -- The ways out of a cell, as bits.
  local LEFT = 1
  local STRAIGHT = 2
  local RIGHT = 4
  local MOST_STEPS = 3

  local function exit_by(step)
    return POWERS_OF_TWO[step + 1]
  end

  -- These three have no branch, since the processor could not guess a random walk's.
  local function leftmost_step(ways)
    return (ways == RIGHT and 1 or 0) - (bit_and(ways, LEFT) ~= 0 and 1 or 0)
  end

  local function count_ways(ways)
    return (bit_and(ways, LEFT) ~= 0 and 1 or 0) + (bit_and(ways, STRAIGHT) ~= 0 and 1 or 0) + (bit_and(ways, RIGHT) ~= 0 and 1 or 0)
  end

  local function rightmost_step(ways)
    return (bit_and(ways, RIGHT) ~= 0 and 1 or 0) - (ways == LEFT and 1 or 0)
  end

  -- The grid that walks climb, by steps of -1, 0 or 1 columns. Its cells are numbered
  -- `floor * columns + column`.
  local WalkGrid = {}
  WalkGrid.__index = WalkGrid

  function WalkGrid.new(floors, columns)
    return setmetatable({
      floors = floors,
      columns = columns,
      -- For each cell, the ways by which walks have left it.
      exits = ints(floors * columns, 0),
    }, WalkGrid)
  end

  -- Notes a step. A walk marks the cell of the top floor at which it ends by a step of 0.
  function WalkGrid:leave(cell, step)
    self.exits[cell + 1] = bit_or(self.exits[cell + 1], exit_by(step))
  end

  -- Takes back a step that has been noted.
  function WalkGrid:forget(cell, step)
    self.exits[cell + 1] = self.exits[cell + 1] - exit_by(step)
  end

  function WalkGrid:has_step(cell, step)
    return bit_and(self.exits[cell + 1], exit_by(step)) ~= 0
  end

  -- Whether a step from `cell`, which must stay on the grid, would cross one from its neighbour.
  function WalkGrid:would_cross(cell, step)
    return step ~= 0 and self:has_step(cell + step, 0 - step)
  end

  -- The graph whose nodes are the cells that walks have left.
  function WalkGrid:to_graph()
    local floors = self.floors
    local columns = self.columns
    local exits = self.exits
    local floor_start = ints_before_boss(floors + 1)
    local column_of = ints(#exits, 0)
    local count = 0
    for floor = 0, floors - 1 do
      for column = 0, columns - 1 do
        -- What is written for a cell that no walk visited is written over by the next.
        column_of[count + 1] = column
        count = count + (exits[floor * columns + column + 1] ~= 0 and 1 or 0)
      end
      floor_start[floor + 2] = count
    end
    list_shorten(column_of, count)
    return Graph.new(floor_start, column_of, self:list_links(floor_start, column_of))
  end

  -- Steps never cross, so each leads to the same node as the one before it, or else to the next.
  function WalkGrid:list_links(floor_start, column_of)
    local floors = self.floors
    local columns = self.columns
    local exits = self.exits
    local start = ints_before_boss(#column_of + 1)
    -- Links that never cross are fewer than the nodes of their two floors.
    local nodes = ints(2 * #column_of + MOST_STEPS, 0)
    local links = 0
    local unreached = floor_start[2]
    for floor = 0, floors - 2 do
      local end_ = floor_start[floor + 2]
      local reached_column = -1
      for node = floor_start[floor + 1], end_ - 1 do
        local column = column_of[node + 1]
        local ways = exits[floor * columns + column + 1]
        local first = unreached - (column + leftmost_step(ways) == reached_column and 1 or 0)
        -- Those that the node does not have are written over.
        nodes[links + 1] = first
        nodes[links + 2] = first + 1
        nodes[links + 3] = first + 2
        local count = count_ways(ways)
        links = links + count
        start[node + 2] = links
        unreached = first + count
        reached_column = column + rightmost_step(ways)
      end
    end
    for node = floor_start[floors] + 2, #start do
      start[node] = links
    end
    list_shorten(nodes, links)
    return Neighbours.new(start, nodes)
  end

  kernel.WalkGrid = WalkGrid
end

-- map/routes/dullness -----------------------------------------------------------------------------

-- How dull a map's dullest routes are. `is_passed` marks the nodes of the routes that count.
do
  local RouteTally, list_floor_starts = kernel.RouteTally, kernel.list_floor_starts
  local longest_row, mark_corridors = kernel.longest_row, kernel.mark_corridors

  local function find_longest_streak(map, routes, is_passed)
    local start = routes.onward.start
    local nodes = routes.onward.nodes
    local streaks = ints(#is_passed, 1)
    local longest = 0
    for node = #streaks - 1, 0, -1 do
      if is_passed[node + 1] then
        local link = start[node + 1]
        while link < start[node + 2] do
          local to = nodes[link + 1]
          if map.nodes[to + 1].room == map.nodes[node + 1].room then
            streaks[node + 1] = math_max(streaks[node + 1], streaks[to + 1] + 1)
          end
          link = link + 1
        end
        longest = math_max(longest, streaks[node + 1])
      end
    end
    return longest
  end

  local function find_longest_corridor(map, routes, is_passed)
    local marks = mark_corridors(routes.onward, list_floor_starts(map), map.floors)
    for node = 1, #marks do
      if not is_passed[node] then marks[node] = 0 end
    end
    return longest_row(routes.onward, marks).length
  end

  local function count_fewest_choices(routes)
    if #routes.starts == 0 then return 0 end
    local start = routes.onward.start
    local forks = ints(#start - 1, 0)
    for node = 0, #forks - 1 do
      if start[node + 2] - start[node + 1] > 1 then forks[node + 1] = 1 end
    end
    local tally = RouteTally.new(routes.onward, routes.starts)
    return tally:count(forks).least
  end

  kernel.find_longest_streak = find_longest_streak
  kernel.find_longest_corridor = find_longest_corridor
  kernel.count_fewest_choices = count_fewest_choices
end

-- map/routes/analyze ------------------------------------------------------------------------------

-- What a game may ask of a map's routes.
do
  local MapRoutes, Refusal, RouteTally = kernel.MapRoutes, kernel.Refusal, kernel.RouteTally
  local check, count_fewest_choices = kernel.check, kernel.count_fewest_choices
  local dictionary_of, find_longest_corridor = kernel.dictionary_of, kernel.find_longest_corridor
  local find_longest_streak, impossible = kernel.find_longest_streak, kernel.impossible
  local number_between, optional = kernel.number_between, kernel.optional
  local options_of, read_options = kernel.options_of, kernel.read_options
  local read_ordered_map, text, whole = kernel.read_ordered_map, kernel.text, kernel.whole

  -- The largest `float`. JSON could not hold the infinity that lies past it.
  local MOST_ROUTES = 1.7976931348623157e308
  -- Small enough that the scores of a route add up to a finite number.
  local SCORES = dictionary_of(text(), number_between(-1e300, 1e300))

  local function route_options_up_to(last_node)
    local help = "the id of the node to start at; any on floor 0 unless given"
    return options_of({ optional("from", whole(0.0, last_node + 0.0), help) })
  end

  local function routes_asked(map, given)
    local options = read_options(route_options_up_to(#map.nodes - 1), given, "route-options")
    if getmetatable(options) == Refusal then return options end
    return MapRoutes.new(map, options:has("from") and options:whole("from") or nil)
  end

  -- Rooms that the options name are listed even if absent, so that looking one up never fails.
  local function list_room_names(map)
    local names = {}
    local nodes = map.nodes
    for i = 1, #nodes do
      local node = nodes[i]
      if list_index_of(names, node.room) < 0 then names[#names + 1] = node.room end
    end
    local options = map.options
    local declared
    if options == nil then
      declared = nil
    else
      declared = get_entry(options, "rooms")
    end
    if declared ~= nil then
      local name_list = names_of(declared)
      for i = 1, #name_list do
        local name = name_list[i]
        if not is_null(get_entry(declared, name)) and list_index_of(names, name) < 0 then
          names[#names + 1] = name
        end
      end
    end
    sort_texts(names)
    return names
  end

  local function count_room(map, routes, is_passed, name)
    local holds = ints(#map.nodes, 0)
    local total = 0
    local nodes = map.nodes
    for i = 1, #nodes do
      local node = nodes[i]
      if node.room == name and is_passed[node.id + 1] then
        holds[node.id + 1] = 1
        total = total + 1
      end
    end
    if total == 0 then return { total = total, minPerRoute = 0, maxPerRoute = 0 } end
    local tally = RouteTally.new(routes.onward, routes.starts)
    local the_bounds = tally:count(holds)
    local least = the_bounds.least
    local most = the_bounds.most
    return { total = total, minPerRoute = least, maxPerRoute = most }
  end

  local function analyze_routes(map, routes)
    local is_passed = routes:mark_passed()
    local rooms = {}
    local name_list = list_room_names(map)
    for i = 1, #name_list do
      local name = name_list[i]
      rooms[name] = count_room(map, routes, is_passed, name)
    end
    local count = 0.0
    local starts = routes.starts
    for i = 1, #starts do
      local start = starts[i]
      count = count + routes.counts[start + 1]
    end
    return {
      routes = math_min(count, MOST_ROUTES),
      rooms = rooms,
      longestStreak = find_longest_streak(map, routes, is_passed),
      longestCorridor = find_longest_corridor(map, routes, is_passed),
      fewestChoices = count_fewest_choices(routes),
    }
  end

  -- Counts a map's routes, and how many of each room they pass.
  local function analyze_map(given, options)
    local map = read_ordered_map(given, {})
    if getmetatable(map) == Refusal then return map end
    local routes = routes_asked(map, options)
    if getmetatable(routes) == Refusal then return routes end
    return analyze_routes(map, routes)
  end

  local function worthiest(nodes, worth)
    local best = nodes[1]
    for i = 1, #nodes do
      local node = nodes[i]
      if worth[node + 1] > worth[best + 1]
        or worth[node + 1] == worth[best + 1] and node < best
      then
        best = node
      end
    end
    return best
  end

  -- The route whose rooms' scores add up to most; the leftmost, if several do.
  local function best_route(given, scores, options)
    local map = read_ordered_map(given, {})
    if getmetatable(map) == Refusal then return map end
    local checked = check(SCORES, scores, "route-options", { "scores" })
    if getmetatable(checked) == Refusal then return checked end
    local routes = routes_asked(map, options)
    if getmetatable(routes) == Refusal then return routes end
    if #routes.starts == 0 then
      local from
      if options == nil then
        from = nil
      else
        from = field_of(options, "from")
      end
      if from == nil then return impossible("no-route", {}, {}) end
      return impossible("no-route-from", { from = from }, {})
    end

    -- For each node, the most that a route scores from it to the top.
    local worth = floats(#map.nodes, 0.0)
    for id = #worth - 1, 0, -1 do
      local score = get_entry(checked.value, map.nodes[id + 1].room)
      local next = routes.onward:of(id)
      if score ~= nil then worth[id + 1] = as_float(score) end
      if #next > 0 then worth[id + 1] = worth[id + 1] + worth[worthiest(next, worth) + 1] end
    end
    local nodes = {}
    local choices = routes.starts
    while #choices > 0 do
      local node = worthiest(choices, worth)
      nodes[#nodes + 1] = node
      choices = routes.onward:of(node)
    end
    return { nodes = nodes, score = worth[nodes[1] + 1] }
  end

  kernel.analyze_routes = analyze_routes
  kernel.analyze_map = analyze_map
  kernel.best_route = best_route
end

-- map/run/run -------------------------------------------------------------------------------------

do
  local Refusal, STORED_MAP, UNBOUNDED = kernel.Refusal, kernel.STORED_MAP, kernel.UNBOUNDED
  local check, defaulted, flag = kernel.check, kernel.defaulted, kernel.flag
  local glimpse, invalid, list_of = kernel.glimpse, kernel.invalid, kernel.list_of
  local one_of, optional, options_of = kernel.one_of, kernel.optional, kernel.options_of
  local read_options, read_ordered_map = kernel.read_options, kernel.read_ordered_map
  local record_of, required, say = kernel.record_of, kernel.required, kernel.say
  local version_of, whole = kernel.version_of, kernel.whole

  -- Where a run stands before its first visit.
  local NOWHERE = -1

  local VISIT_OPTIONS = options_of({
    defaulted(
      "fly", flag(), false, "go to any node of the next floor, linked or not"
    ),
  })

  local STORED_RUN = record_of({
    required("format", one_of({ "pathloom-run" }), ""),
    required("version", version_of("pathloom-run", 2), ""),
    required("map", STORED_MAP, ""),
    required(
      "visited", list_of(whole(0.0, UNBOUNDED)),
      "the ids of the nodes visited, in order"
    ),
    optional(
      "flown", list_of(whole(0.0, UNBOUNDED)),
      "the ids of those that were reached by no link"
    ),
  })

  local FLOORS_AHEAD = whole(0.0, UNBOUNDED)

  local function refuse_visit(reason, sentence, details)
    return { ok = false, reason = reason, phrase = say(sentence, details) }
  end

  -- One player's way up a map. Nodes are their ids.
  local Run = {}
  Run.__index = Run

  -- @param map One that `new_run` would take.
  function Run.new(map)
    return setmetatable({
      trail = {},
      -- A face replaces it when the game changes a link.
      map = map,
    }, Run)
  end

  -- The node that the player is on, or `NOWHERE`.
  function Run:current()
    return #self.trail == 0 and NOWHERE or self.trail[#self.trail]
  end

  function Run:visited()
    return list_copy(self.trail)
  end

  function Run:finished()
    return #self:choices() == 0
  end

  -- The nodes that a link leads to, or at first those of floor 0.
  function Run:choices()
    if #self.trail == 0 then return self:next_floor() end
    return list_copy(self.map.nodes[self:current() + 1].next)
  end

  -- Only bad `options` are refused.
  function Run:visit(id, options)
    local checked = read_options(VISIT_OPTIONS, options, "visit-options")
    if getmetatable(checked) == Refusal then return checked end
    return self:go(id, checked:flag("fly"))
  end

  -- A visit from a save.
  function Run:retrace(id, is_flying)
    local the_visit = self:go(id, is_flying)
    local phrase = the_visit.phrase
    if phrase == nil then return nil end
    local field = { "visited", int_text(#self.trail) }
    return invalid("damaged-run", { field = field, fault = phrase }, { field })
  end

  function Run:go(id, is_flying)
    local last = #self.map.nodes - 1
    if not is_whole(id) or as_float(id) < 0 or as_float(id) > last then
      return refuse_visit(
        "unknown-node", "no-such-node", { first = 0, last = last, got = glimpse(id) }
      )
    end
    local node = as_int(id)
    local choices = is_flying and self:next_floor() or self:choices()
    if #choices == 0 then return refuse_visit("finished", "run-over", {}) end
    if list_index_of(choices, node) < 0 then
      return refuse_visit("not-linked", "node-not-ahead", { node = node, choices = choices })
    end
    self.trail[#self.trail + 1] = node
    return { ok = true }
  end

  -- Every node that links can still lead to, in order of id.
  function Run:reachable()
    local nodes = self.map.nodes
    local is_reached = flags(#nodes, false)
    local id_list = self:choices()
    for i = 1, #id_list do
      local id = id_list[i]
      is_reached[id + 1] = true
    end
    local reached = {}
    -- Links lead to higher ids, so one pass in order finds them all.
    for i = 1, #nodes do
      local node = nodes[i]
      if is_reached[node.id + 1] then
        reached[#reached + 1] = node.id
        local next = node.next
        for j = 1, #next do
          local to = next[j]
          is_reached[to + 1] = true
        end
      end
    end
    return reached
  end

  -- The nodes of every floor up to `floors_ahead` above the current one.
  function Run:visible(floors_ahead)
    local checked = check(FLOORS_AHEAD, floors_ahead, "floors-ahead", {})
    if getmetatable(checked) == Refusal then return checked end
    local ahead = as_int(checked.value)
    local seen = {}
    local nodes = self.map.nodes
    for i = 1, #nodes do
      local node = nodes[i]
      if node.floor - #self.trail < ahead then seen[#seen + 1] = node.id end
    end
    return seen
  end

  -- Takes back the last visit. Returns false if there was none.
  function Run:undo()
    if #self.trail == 0 then return false end
    self.trail[#self.trail] = nil
    return true
  end

  -- The run on a copy of the map as the game now holds it, without the game's own fields.
  function Run:save(held)
    local map = read_ordered_map(held, { "map" })
    if getmetatable(map) == Refusal then return map end
    local trail = self.trail
    -- The game may have changed the map under the trail, and a save must be one that can be restored.
    local again = Run.new(map)
    local flown = {}
    for i = 1, #trail do
      local id = trail[i]
      if list_index_of(again:choices(), id) < 0 then flown[#flown + 1] = id end
      local refusal = again:retrace(id, true)
      if refusal ~= nil then return refusal end
    end
    local saved = {
      format = "pathloom-run",
      version = map.version,
      map = map,
      visited = list_copy(trail),
    }
    if #flown == 0 then return saved end
    -- Release 1.0 would take a flight for damage.
    saved.version = 2
    saved.flown = flown
    return saved
  end

  function Run:next_floor()
    local ids = {}
    local nodes = self.map.nodes
    for i = 1, #nodes do
      local node = nodes[i]
      if node.floor == #self.trail then ids[#ids + 1] = node.id end
    end
    return ids
  end

  -- A run on a copy of the map.
  local function new_run(given)
    local map = read_ordered_map(given, {})
    if getmetatable(map) == Refusal then return map end
    return Run.new(map)
  end

  -- Plays a save's visits again, so that a damaged one is refused.
  local function restore_run(saved)
    local checked = check(STORED_RUN, saved, "the-saved-run", {})
    if getmetatable(checked) == Refusal then return checked end
    local run = new_run(field_of(checked.value, "map"))
    if getmetatable(run) == Refusal then return run end
    local flown = {}
    local flights = field_of(checked.value, "flown")
    if flights ~= nil then
      local id_list = flights
      for i = 1, #id_list do
        local id = id_list[i]
        flown[#flown + 1] = as_int(id)
      end
    end
    local id_list = field_of(checked.value, "visited")
    for i = 1, #id_list do
      local id = id_list[i]
      local refusal = run:retrace(id, list_index_of(flown, as_int(id)) >= 0)
      if refusal ~= nil then return refusal end
    end
    return run
  end

  kernel.VISIT_OPTIONS = VISIT_OPTIONS
  kernel.Run = Run
  kernel.new_run = new_run
  kernel.restore_run = restore_run
end

-- map/run/own-fields ------------------------------------------------------------------------------

-- What a game has put on its map and its nodes. A face holds that map, as it may hold anything.
do
  local Refusal, STORED_MAP, STORED_NODE = kernel.Refusal, kernel.STORED_MAP, kernel.STORED_NODE
  local add_own_fields, own_fields = kernel.add_own_fields, kernel.own_fields

  -- A run's save, with all of the map as the game now holds it.
  local function save_run(run, held)
    local saved = run:save(held)
    if getmetatable(saved) == Refusal then return saved end
    local map = add_own_fields(saved.map, own_fields(held, STORED_MAP), { "map" })
    if getmetatable(map) == Refusal then return map end
    local nodes = {}
    local given_list = field_of(held, "nodes")
    for i = 1, #given_list do
      local given = given_list[i]
      local id = #nodes
      local own = own_fields(given, STORED_NODE)
      local node = add_own_fields(saved.map.nodes[id + 1], own, { "map", "nodes", int_text(id) })
      if getmetatable(node) == Refusal then return node end
      nodes[#nodes + 1] = node
    end
    map["nodes"] = nodes
    local whole = saved
    whole["map"] = map
    return whole
  end

  kernel.save_run = save_run
end

-- map/run/walkable --------------------------------------------------------------------------------

-- Runs in Lua and GDScript take a hand-made map that has nothing but its links.
do
  local Refusal, check, list_of = kernel.Refusal, kernel.check, kernel.list_of
  local one_of, optional, read_ordered_map = kernel.one_of, kernel.optional, kernel.read_ordered_map
  local record_of, required, version_of = kernel.record_of, kernel.required, kernel.version_of
  local whole = kernel.whole

  local INDEX = whole(0.0, MOST_INT + 0.0)
  local LINKED_NODE = record_of({
    required("id", INDEX, ""),
    required("floor", INDEX, ""),
    required("next", list_of(INDEX), ""),
  })
  local LINKED_MAP = record_of({
    optional("format", one_of({ "pathloom-map" }), ""),
    optional("version", version_of("pathloom-map", 1), ""),
    required("nodes", list_of(LINKED_NODE), ""),
  })

  local function leads_onward(map)
    local nodes = map.nodes
    for at = 0, #nodes - 1 do
      if nodes[at + 1].id ~= at then return false end
      local next = nodes[at + 1].next
      for i = 1, #next do
        local to = next[i]
        if to <= at or to >= #nodes then return false end
      end
    end
    return #nodes > 0
  end

  -- A checked copy of a whole map, or else of its links alone. A `Run` can walk either, but can save
  -- only the first.
  local function read_walkable_map(given)
    local map = read_ordered_map(given, {})
    if getmetatable(map) ~= Refusal then return { value = map } end
    local links = check(LINKED_MAP, given, "the-map", {})
    if getmetatable(links) == Refusal or not leads_onward(links.value) then return map end
    return links
  end

  kernel.read_walkable_map = read_walkable_map
end

-- pack/fields -------------------------------------------------------------------------------------

-- Levels and options as plain objects, whose unknown fields are a game's own and stay.
do
  local function assign_fields(target, source)
    local fields = source
    local name_list = names_of(fields)
    for i = 1, #name_list do
      local name = name_list[i]
      local value = get_entry(fields, name)
      if value ~= nil then target[name] = value end
    end
  end

  -- A shallow copy.
  local function copy_without(source, left)
    local fields = source
    local copy = {}
    local name_list = names_of(fields)
    for i = 1, #name_list do
      local name = name_list[i]
      local value = get_entry(fields, name)
      if value ~= nil and list_index_of(left, name) < 0 then copy[name] = value end
    end
    return copy
  end

  kernel.assign_fields = assign_fields
  kernel.copy_without = copy_without
end

-- pack/blame --------------------------------------------------------------------------------------

do
  local Refusal, copy_without, say = kernel.Refusal, kernel.copy_without, kernel.say

  -- Rewords a refusal to name the place and the fields at fault.
  --
  -- @param within Where in the place the refused input lies, such as `["board"]`.
  local function blamed(refusal, place, within)
    local fields = {}
    local paths = {}
    local field_list = refusal.fields
    for i = 1, #field_list do
      local field = field_list[i]
      fields[#fields + 1] = list_concat(within, field)
      paths[#paths + 1] = list_concat(list_concat(place.field, within), field)
    end
    if #paths == 0 then paths[#paths + 1] = list_concat(place.field, within) end
    local details = copy_without(refusal.phrase.details, {})
    -- A sentence about one field names it, and needs only the way there.
    local named = get_entry(details, "field")
    if is_list(named) then details["field"] = list_concat(within, named) end
    local cause = say(refusal.phrase.reason, details)
    local phrase = (is_list(named) or #fields == 0)
      and say("in-stage", { place = place.label, cause = cause })
      or say("in-stage-fields", { place = place.label, fields = fields, cause = cause })
    return Refusal.new(refusal.code, phrase, paths)
  end

  kernel.blamed = blamed
end

-- pack/ramp ---------------------------------------------------------------------------------------

-- A number that moves evenly from a stage's first level to its last.
do
  local Refusal, UNBOUNDED, check = kernel.Refusal, kernel.UNBOUNDED, kernel.check
  local either, glimpse, invalid = kernel.either, kernel.glimpse, kernel.invalid
  local list_of, number_between, optional = kernel.list_of, kernel.number_between, kernel.optional
  local options_of, required, worded = kernel.options_of, kernel.required, kernel.worded

  -- Twelve decimals hide the noise of binary fractions: 0.3, not 0.30000000000000004.
  local RAMP_PRECISION = 1000000000000.0

  -- In place of a step.
  local SMOOTHLY = 0.0

  local function ramp_schema()
    local amount = worded(number_between(-UNBOUNDED, UNBOUNDED), "a-ramp-end")
    local end_ = either({ amount, list_of(amount) }, "a-ramp-end")
    local step = worded(number_between(1 / RAMP_PRECISION, UNBOUNDED), "a-step")
    return options_of({
      required("from", end_, "the value on the stage's first level"),
      required("to", end_, "the value on the stage's last level"),
      optional("step", step, "values round to the nearest step, counted from `from`"),
    })
  end

  -- Half up, and unlike `Math.round` past what an `int` holds.
  local function nearest_whole(value)
    local below = round_down(value)
    return value - below >= 0.5 and below + 1 or below
  end

  local function tidy(value)
    if round_down(value) == value then return value end
    return nearest_whole(value * RAMP_PRECISION) / RAMP_PRECISION
  end

  local Curve = {}
  Curve.__index = Curve

  function Curve.new(start, end_, step)
    return setmetatable({
      start = start,
      end_ = end_,
      step = step,
    }, Curve)
  end

  -- @param progress 0 on a stage's first level, and 1 on its last.
  function Curve:at(progress)
    local start = self.start
    local end_ = self.end_
    local step = self.step
    if step == SMOOTHLY then
      return progress == 1 and end_ or tidy(start + (end_ - start) * progress)
    end
    local span = tidy((end_ - start) / step)
    local whole_steps = span < 0 and -round_down(-span) or round_down(span)
    local nearest = nearest_whole(tidy(span * progress))
    return tidy(
      start + step * (math_abs(nearest) > math_abs(span) and whole_steps or nearest)
    )
  end

  -- The value if it is a number, or the numbers in it if it is a list.
  local function numbers_in(value)
    local numbers = {}
    if is_number(value) then numbers[#numbers + 1] = as_float(value) end
    if not is_list(value) then return numbers end
    local item_list = value
    for i = 1, #item_list do
      local item = item_list[i]
      if is_number(item) then numbers[#numbers + 1] = as_float(item) end
    end
    return numbers
  end

  -- Reads the ramp at `field`: one curve, or one for each number of a list.
  --
  -- @param usual_step Its step where it names none.
  local function read_curves(given, field, usual_step)
    local checked = check(ramp_schema(), given, "the-stage", field)
    if getmetatable(checked) == Refusal then return checked end
    local first = field_of(checked.value, "from")
    local last = field_of(checked.value, "to")
    local starts = numbers_in(first)
    local ends = numbers_in(last)
    if is_list(first) ~= is_list(last) or #starts ~= #ends then
      return invalid(
        "unlike-ramp-ends", { field = field, from = glimpse(first), to = glimpse(last) },
        { field }
      )
    end
    local own_step = field_of(checked.value, "step")
    local step = own_step == nil and usual_step or as_float(own_step)
    local curves = {}
    for at = 1, #starts do
      curves[#curves + 1] = Curve.new(starts[at], ends[at], step)
    end
    return curves
  end

  kernel.SMOOTHLY = SMOOTHLY
  kernel.ramp_schema = ramp_schema
  kernel.Curve = Curve
  kernel.numbers_in = numbers_in
  kernel.read_curves = read_curves
end

-- pack/schedule -----------------------------------------------------------------------------------

-- A value with ramps, cycles and timers in it, and what it comes to on one level.
do
  local SMOOTHLY, UNBOUNDED = kernel.SMOOTHLY, kernel.UNBOUNDED
  local Schedule

  -- The value as it stands, whatever it looks like. It must have passed the limit on nesting.
  local function fixed_schedule(value)
    if is_object(value) then
      local object = Schedule.new("object")
      local name_list = names_of(value)
      for i = 1, #name_list do
        local name = name_list[i]
        object:set_field(name, fixed_schedule(get_entry(value, name)))
      end
      return object
    end
    if is_list(value) then
      local list = Schedule.new("list")
      local item_list = value
      for i = 1, #item_list do
        local item = item_list[i]
        list:add_item(fixed_schedule(item))
      end
      return list
    end
    local plain = Schedule.new("plain")
    plain.value = value
    return plain
  end

  -- Two that do not vary, as one: objects are merged at any depth, a timer may be given another
  -- `base`, and all else is replaced.
  local function overlaid(earlier, changes)
    if changes.form ~= "object" then return changes:is_absent() and earlier or changes end
    local names = names_of(changes.fields)
    local is_new_base = #names == 1 and is_number(changes:field("base").value)
    if earlier.form ~= "object" and not (earlier.form == "timer" and is_new_base) then
      return changes
    end
    local merged = Schedule.new(earlier.form)
    local name_list = names_of(earlier.fields)
    for i = 1, #name_list do
      local name = name_list[i]
      merged:set_field(name, overlaid(earlier:field(name), changes:field(name)))
    end
    for i = 1, #names do
      local name = names[i]
      if get_entry(earlier.fields, name) == nil then
        merged:set_field(name, changes:field(name))
      end
    end
    return merged
  end

  local function least_common_multiple(one, other)
    local divisor = one
    local rest = other
    while rest > 0 do
      local next = divisor - round_down(divisor / rest) * rest
      divisor = rest
      rest = next
    end
    return math_min(one / divisor * other, UNBOUNDED)
  end

  -- Indexes and periods are floats, as a stage may have more levels than an `int` can count.
  Schedule = {}
  Schedule.__index = Schedule

  function Schedule.new(form)
    return setmetatable({
      -- Of a `plain` one, which is no list or object. `nil` is absence.
      value = nil,
      -- Of a `ramp`.
      curve = nil,
      items = {},
      fields = {},
      -- After this many turns, every cycle within is back at its start.
      period = 1.0,
      -- The ramps within that move in steps.
      stepped = {},
      form = form,
      varies = form == "ramp" or form == "cycle" or form == "layers",
      has_timer = form == "timer",
    }, Schedule)
  end

  function Schedule:add_item(item)
    self.items[#self.items + 1] = item
    self:include(item)
  end

  function Schedule:set_field(name, part)
    self.fields[name] = part
    self:include(part)
  end

  -- One that no longer varies, once ramps have reached `progress` and cycles have had `turn` turns.
  function Schedule:at(progress, turn)
    local form = self.form
    local items = self.items
    local curve = self.curve
    if not self.varies then return self end
    if curve ~= nil then return fixed_schedule(plain_number(curve:at(progress))) end
    if form == "layers" then
      return overlaid(items[1]:at(progress, turn), items[2]:at(progress, turn))
    end
    if form == "cycle" then
      -- A cycle inside a cycle moves on only when its own turn comes, so that it skips no value.
      local round = round_down(turn / #items)
      return items[as_int(turn - round * #items) + 1]:at(progress, round)
    end
    local fixed = Schedule.new(form)
    for i = 1, #items do
      local item = items[i]
      fixed:add_item(item:at(progress, turn))
    end
    local name_list = names_of(self.fields)
    for i = 1, #name_list do
      local name = name_list[i]
      fixed:set_field(name, self:field(name):at(progress, turn))
    end
    return fixed
  end

  -- A new copy of what one that does not vary holds.
  function Schedule:settle(looking)
    if self.form == "plain" then return self.value end
    if self.form == "timer" then
      local base = as_float(or_else(self:field("base").value, 0))
      local per_look = as_float(self:field("perLook").value)
      return plain_number(-round_down(-(base + per_look * looking.effort * looking.moves)))
    end
    if self.form == "list" then
      local values = {}
      local items = self.items
      for i = 1, #items do
        local item = items[i]
        values[#values + 1] = item:settle(looking)
      end
      return values
    end
    local settled = {}
    local name_list = names_of(self.fields)
    for i = 1, #name_list do
      local name = name_list[i]
      settled[name] = self:field(name):settle(looking)
    end
    return settled
  end

  function Schedule:field(name)
    return get_entry(self.fields, name) or Schedule.new("plain")
  end

  function Schedule:is_absent()
    return self.form == "plain" and self.value == nil
  end

  function Schedule:include(part)
    if part.has_timer then self.has_timer = true end
    if not part.varies then return end
    self.varies = true
    self.period = least_common_multiple(self.period, part.period)
    local stepped = part.stepped
    for i = 1, #stepped do
      local curve = stepped[i]
      self.stepped[#self.stepped + 1] = curve
    end
  end

  local function curve_schedule(curve)
    local ramp = Schedule.new("ramp")
    ramp.curve = curve
    if curve.step ~= SMOOTHLY then ramp.stepped[#ramp.stepped + 1] = curve end
    return ramp
  end

  kernel.fixed_schedule = fixed_schedule
  kernel.overlaid = overlaid
  kernel.Schedule = Schedule
  kernel.curve_schedule = curve_schedule
end

-- pack/sampling -----------------------------------------------------------------------------------

-- Which of a schedule's values speak for all of them, however long its stage is.
do
  -- Cycles of unlike lengths have a long period, but each value shows within a few turns.
  local MOST_TURNS_CHECKED = 1000

  -- Both ends of every ramp and every value of a cycle, even if no level has them.
  local function extremes_of(schedule)
    if not schedule.varies then return { schedule } end
    local extremes = {}
    local turn = 0
    while turn < MOST_TURNS_CHECKED and turn < schedule.period do
      list_push(extremes, schedule:at(0.0, turn + 0.0))
      list_push(extremes, schedule:at(1.0, turn + 0.0))
      turn = turn + 1
    end
    return extremes
  end

  local function progress_of(index, levels)
    return levels == 1 and 0.0 or index / (levels - 1)
  end

  -- What it comes to on level `index` of a stage of `levels`.
  local function on_level(schedule, index, levels)
    return schedule:at(progress_of(index, levels), index)
  end

  local function has_stepped(schedule, before, after)
    local stepped = schedule.stepped
    for i = 1, #stepped do
      local curve = stepped[i]
      if curve:at(before) ~= curve:at(after) then return true end
    end
    return false
  end

  -- The first level after `start` on which a stepped ramp has moved, or `levels`.
  local function next_step(schedule, start, levels)
    local still = start
    local moved = levels
    while moved - still > 1 do
      local middle = still + round_down((moved - still) / 2)
      if has_stepped(schedule, progress_of(start, levels), progress_of(middle, levels)) then
        moved = middle
      else
        still = middle
      end
    end
    return moved
  end

  -- Goes, in order, through enough levels to judge the options of them all.
  --
  -- Between two steps, levels that are a period apart differ only in their smooth ramps. Those run
  -- one way, and the fractions that an option allows form an interval. So if the first period and
  -- the last are good, so is every level between them.
  local TellingLevels = {}
  TellingLevels.__index = TellingLevels

  function TellingLevels.new(schedule, levels)
    return setmetatable({
      index = -1.0,
      -- The levels between the last step and the next.
      start = 0.0,
      end_ = 0.0,
      schedule = schedule,
      levels = levels,
    }, TellingLevels)
  end

  -- Moves `index` on, unless none is left.
  function TellingLevels:advance()
    local period = self.schedule.period
    self.index = self.index + 1
    if self.index == self.levels then return false end
    if self.index == self.end_ then
      self.start = self.end_
      self.end_ = next_step(self.schedule, self.start, self.levels)
    end
    if self.index >= self.start + period then
      self.index = math_max(self.index, self.end_ - period)
    end
    return true
  end

  kernel.extremes_of = extremes_of
  kernel.on_level = on_level
  kernel.TellingLevels = TellingLevels
end

-- pack/varying ------------------------------------------------------------------------------------

-- Reads the forms that a stage's options and its data share: cycles, ramps, lists and objects.
do
  local Refusal, Schedule, UNBOUNDED = kernel.Refusal, kernel.Schedule, kernel.UNBOUNDED
  local anything, check, curve_schedule = kernel.anything, kernel.check, kernel.curve_schedule
  local list_of, options_of, read_curves = kernel.list_of, kernel.options_of, kernel.read_curves
  local required, sized, worded = kernel.required, kernel.sized, kernel.worded

  local function cycle_schema(item)
    local values = worded(sized(list_of(item), 1.0, UNBOUNDED), "some-values")
    return options_of(
      { required("cycle", values, "values that the stage's levels take in turn") }
    )
  end

  local function read_cycle(given, field, reader)
    local checked = check(cycle_schema(anything()), given, "the-stage", field)
    if getmetatable(checked) == Refusal then return checked end
    local cycle = Schedule.new("cycle")
    local value_list = field_of(checked.value, "cycle")
    for i = 1, #value_list do
      local value = value_list[i]
      local item = reader:read(value)
      if getmetatable(item) == Refusal then return item end
      cycle:add_item(item)
    end
    cycle.period = math_min(cycle.period * #cycle.items, UNBOUNDED)
    return cycle
  end

  local function read_ramp(given, field, usual_step)
    local curves = read_curves(given, field, usual_step)
    if getmetatable(curves) == Refusal then return curves end
    if not is_list(field_of(given, "from")) then return curve_schedule(curves[1]) end
    local list = Schedule.new("list")
    for i = 1, #curves do
      local curve = curves[i]
      list:add_item(curve_schedule(curve))
    end
    return list
  end

  -- A list or an object, any part of which may vary.
  local function read_parts(given, reader)
    local parts = Schedule.new(is_object(given) and "object" or "list")
    if parts.form == "list" then
      local value_list = given
      for i = 1, #value_list do
        local value = value_list[i]
        local item = reader:within(given, int_text(#parts.items)):read(value)
        if getmetatable(item) == Refusal then return item end
        parts:add_item(item)
      end
      return parts
    end
    local name_list = names_of(given)
    for i = 1, #name_list do
      local name = name_list[i]
      local part = reader:within(given, name):read(get_entry(given, name))
      if getmetatable(part) == Refusal then return part end
      if not part:is_absent() then parts:set_field(name, part) end
    end
    return parts
  end

  kernel.cycle_schema = cycle_schema
  kernel.read_cycle = read_cycle
  kernel.read_ramp = read_ramp
  kernel.read_parts = read_parts
end

-- pack/data ---------------------------------------------------------------------------------------

-- A stage's `data`: the game's own JSON, with ramps, cycles and timers in it.
do
  local Refusal, SMOOTHLY, Schedule = kernel.Refusal, kernel.SMOOTHLY, kernel.Schedule
  local UNBOUNDED, any_data, check = kernel.UNBOUNDED, kernel.any_data, kernel.check
  local extremes_of, fixed_schedule = kernel.extremes_of, kernel.fixed_schedule
  local invalid, lower_case_units = kernel.invalid, kernel.lower_case_units
  local number_between, numbers_in = kernel.number_between, kernel.numbers_in
  local optional, options_of, own_data = kernel.optional, kernel.options_of, kernel.own_data
  local read_cycle, read_parts, read_ramp = kernel.read_cycle, kernel.read_parts, kernel.read_ramp
  local required, worded = kernel.required, kernel.worded

  -- Stands in for a level that is not yet made, or that no timer asks about.
  local NO_LOOKING = { effort = 0.0, moves = 0.0 }

  local function timer_schema()
    local amount = worded(number_between(0.0, UNBOUNDED), "a-timer-amount")
    return options_of({ optional("base", amount, ""), required("perLook", amount, "") })
  end

  -- `per_look` in any case, with an s or with a mark between its words.
  local function is_like_per_look(name)
    local units = lower_case_units(name)
    if #units < 7 or text_of(list_slice(units, 0, 3)) ~= "per" then return false end
    local endings = { "look", "looks" }
    return list_index_of(endings, text_of(list_slice(units, 3))) >= 0
      or list_index_of(endings, text_of(list_slice(units, 4))) >= 0
  end

  local function ends_of(ramp)
    return list_concat(
      numbers_in(field_of(ramp, "from")), numbers_in(field_of(ramp, "to"))
    )
  end

  -- Near misses count, so that a slip is refused and does not reach the game as data.
  local function form_of_data(object, is_top)
    local names = names_of(object)
    if is_list(field_of(object, "cycle")) then return "cycle" end
    if is_top then return "names" end
    if #names == 1 and names[1] == "literal" then return "literal" end
    if #ends_of(object) > 0 then return "ramp" end
    for i = 1, #names do
      local name = names[i]
      if is_like_per_look(name) then return "timer" end
    end
    return "names"
  end

  local function step_between(ends)
    for i = 1, #ends do
      local end_ = ends[i]
      if round_down(end_) ~= end_ then return SMOOTHLY end
    end
    return 1.0
  end

  local DataReader = {}
  DataReader.__index = DataReader

  function DataReader.new(field, is_top, has_effort)
    return setmetatable({
      field = field,
      is_top = is_top,
      has_effort = has_effort,
    }, DataReader)
  end

  function DataReader:read(given)
    if not is_object(given) then
      return is_list(given) and read_parts(given, self) or fixed_schedule(given)
    end
    local form = form_of_data(given, self.is_top)
    if form == "cycle" then return read_cycle(given, self.field, self) end
    if form == "ramp" then
      return read_ramp(given, self.field, step_between(ends_of(given)))
    end
    if form == "literal" then return fixed_schedule(field_of(given, "literal")) end
    return form == "timer" and self:read_timer(given) or read_parts(given, self)
  end

  function DataReader:within(whole, name)
    return DataReader.new(list_concat(self.field, { name }), false, self.has_effort)
  end

  function DataReader:read_timer(given)
    local field = self.field
    local parts = read_parts(given, self)
    if getmetatable(parts) == Refusal then return parts end
    if not self.has_effort then
      return invalid("timer-on-map", { field = field }, { field })
    end
    local extreme_list = extremes_of(parts)
    for i = 1, #extreme_list do
      local extreme = extreme_list[i]
      local checked = check(timer_schema(), extreme:settle(NO_LOOKING), "the-stage", field)
      if getmetatable(checked) == Refusal then return checked end
    end
    local timer = Schedule.new("timer")
    local name_list = names_of(parts.fields)
    for i = 1, #name_list do
      local name = name_list[i]
      timer:set_field(name, parts:field(name))
    end
    return timer
  end

  -- @param within Where the data lies in the stage.
  -- @param has_effort Whether the stage's levels are boards.
  local function read_stage_data(given, within, has_effort)
    if given == nil then return fixed_schedule(given) end
    -- The limit on its size holds for each level's data, and not for all the values of its cycles.
    local checked = check(is_object(given) and any_data() or own_data(), given, "the-stage", within)
    if getmetatable(checked) == Refusal then return checked end
    local reader = DataReader.new(within, true, has_effort)
    return reader:read(checked.value)
  end

  -- Why one level's data, with its timers worked out, cannot be carried.
  local function refuse_data(data)
    if data == nil then return nil end
    local checked = check(own_data(), data, "the-stage", { "data" })
    if getmetatable(checked) == Refusal then return checked end
    return nil
  end

  kernel.NO_LOOKING = NO_LOOKING
  kernel.form_of_data = form_of_data
  kernel.read_stage_data = read_stage_data
  kernel.refuse_data = refuse_data
end

-- pack/effort -------------------------------------------------------------------------------------

do
  local Refusal, rate = kernel.Refusal, kernel.rate

  -- One game's effort varies by about a quarter, so the mean of these is within about 5%.
  local EFFORT_GAMES = 25

  -- The effort that a board records, or else the one measured now. It is the same every time.
  local function effort_of_board(board)
    local recorded = field_of(board, "rating")
    local effort
    if recorded == nil then
      effort = nil
    else
      effort = field_of(recorded, "effort")
    end
    if effort ~= nil then return as_float(effort) end
    local options = { player = "scanning", games = EFFORT_GAMES }
    local rating = rate(board, options)
    if getmetatable(rating) == Refusal then return rating end
    return rating.effort or 0.0
  end

  local function count_kinds(cells)
    local count = 0
    local cell_list = cells
    for i = 1, #cell_list do
      local cell = cell_list[i]
      if as_float(cell) > 0 then count = count + 1 end
    end
    return count
  end

  -- With those that lie beneath others. In version 1, a field called `under` is the game's own.
  local function tiles_of_board(board)
    local under
    if as_float(field_of(board, "version")) == 1 then
      under = nil
    else
      under = field_of(board, "under")
    end
    return count_kinds(field_of(board, "cells")) + (under == nil and 0 or count_kinds(under))
  end

  kernel.effort_of_board = effort_of_board
  kernel.tiles_of_board = tiles_of_board
end

-- pack/options ------------------------------------------------------------------------------------

-- A stage's `board` or `map`. Its schema tells a ramp from names that a user chose.
do
  local MOST_NESTING, Refusal, SMOOTHLY = kernel.MOST_NESTING, kernel.Refusal, kernel.SMOOTHLY
  local Schedule, anything, copy_without = kernel.Schedule, kernel.anything, kernel.copy_without
  local fixed_schedule, glimpse, invalid = kernel.fixed_schedule, kernel.glimpse, kernel.invalid
  local read_cycle, read_parts, read_ramp = kernel.read_cycle, kernel.read_parts, kernel.read_ramp
  local too_large = kernel.too_large

  -- These add or take away tiles, whose number must stay even.
  local COUNTS_OF_TILES = { "walls", "gaps", "stacks", "counts" }

  local function forms_of_schema(schema)
    return schema.kind == "either" and schema.parts or { schema }
  end

  local function schema_of_part(schema, whole, name)
    local form_list = forms_of_schema(schema)
    for i = 1, #form_list do
      local form = form_list[i]
      if form.kind == "list" and not is_object(whole) then return form.parts[1] end
      if form.kind == "dictionary" then return form.parts[2] end
      local entries = form.entries
      for j = 1, #entries do
        local entry = entries[j]
        if entry.name == name then return entry.schema end
      end
    end
    return anything()
  end

  local function holds_names(schema)
    local form_list = forms_of_schema(schema)
    for i = 1, #form_list do
      local form = form_list[i]
      if form.kind == "dictionary" then return true end
    end
    return false
  end

  local function takes_fractions(schema)
    local parts = schema.parts
    for i = 1, #parts do
      local part = parts[i]
      if takes_fractions(part) then return true end
    end
    return schema.kind == "number"
  end

  local function refuse_unread(path, field)
    return invalid("file-not-read", { field = field, path = glimpse(path) }, { field })
  end

  -- Reads options in which any part may be a ramp or a cycle.
  local OptionsReader = {}
  OptionsReader.__index = OptionsReader

  function OptionsReader.new(schema, top, path, depth)
    return setmetatable({
      schema = schema,
      -- Where the options lie in the stage.
      top = top,
      -- Where this part lies in the options.
      path = path,
      depth = depth,
    }, OptionsReader)
  end

  function OptionsReader:read(given)
    if not is_object(given) and not is_list(given) then return fixed_schedule(given) end
    if self.depth > MOST_NESTING then
      local option = list_concat(self.top, list_slice(self.path, 0, 1))
      return too_large("stage-too-deep", { field = option, most = MOST_NESTING }, { option })
    end
    if not is_object(given) then return read_parts(given, self) end
    local field = list_concat(self.top, self.path)
    -- A room or a variant may have any name, `from` and `cycle` included, but is never a list.
    local is_named = holds_names(self.schema)
    local cycle = field_of(given, "cycle")
    if (is_named and { is_list(cycle) } or { cycle ~= nil })[1] then
      return read_cycle(given, field, self:again())
    end
    if is_named then return read_parts(given, self) end
    local file = field_of(given, "file")
    if is_text(file) then return refuse_unread(file, list_concat(field, { "file" })) end
    if #self.path == 0 and is_object(file) then return self:over_rules(given, file) end
    local is_ramp = field_of(given, "from") ~= nil or field_of(given, "to") ~= nil
    return is_ramp and read_ramp(given, field, self:usual_step()) or read_parts(given, self)
  end

  function OptionsReader:within(whole, name)
    local schema = schema_of_part(self.schema, whole, name)
    return OptionsReader.new(
      schema, self.top, list_concat(self.path, { name }), self.depth + 1
    )
  end

  function OptionsReader:again()
    return OptionsReader.new(self.schema, self.top, self.path, self.depth + 1)
  end

  function OptionsReader:usual_step()
    if takes_fractions(self.schema) then return SMOOTHLY end
    return #self.path > 0 and list_index_of(COUNTS_OF_TILES, self.path[1]) >= 0 and 2.0 or 1.0
  end

  -- A map's options over those of its rules file, which a reader has put in place of the path.
  function OptionsReader:over_rules(given, rules)
    local under = self:again():read(rules)
    if getmetatable(under) == Refusal then return under end
    local over = self:again():read(copy_without(given, { "file" }))
    if getmetatable(over) == Refusal then return over end
    local layers = Schedule.new("layers")
    layers:add_item(under)
    layers:add_item(over)
    return layers
  end

  kernel.refuse_unread = refuse_unread
  kernel.OptionsReader = OptionsReader
end

-- pack/hand-made ----------------------------------------------------------------------------------

-- The levels of a stage's `files`.
do
  local BORDER_ENTRY, GRAVITY_ENTRY = kernel.BORDER_ENTRY, kernel.GRAVITY_ENTRY
  local Refusal, any_data, anything = kernel.Refusal, kernel.any_data, kernel.anything
  local assign_fields, check, check_map = kernel.assign_fields, kernel.check, kernel.check_map
  local copy_without, gave_up, glimpse = kernel.copy_without, kernel.gave_up, kernel.glimpse
  local impossible, invalid, options_of = kernel.impossible, kernel.invalid, kernel.options_of
  local rate, read_board, refuse_data = kernel.rate, kernel.read_board, kernel.refuse_data
  local refuse_unread, required, say = kernel.refuse_unread, kernel.required, kernel.say
  local solve, text = kernel.solve, kernel.text

  local FILE_RATING_GAMES = 100

  -- What is true of a board only under the rules that it was made for.
  local OUTDATED_FIELDS = { "generator", "seed", "solution", "rating", "options" }

  -- All that a stage may say of boards that are already made.
  local function hand_made_rules()
    return options_of({ GRAVITY_ENTRY, BORDER_ENTRY })
  end

  local function read_stage_file(entry, position)
    local field = { "files", int_text(position) }
    if is_text(entry) then return refuse_unread(entry, field) end
    local schema = options_of({ required("file", text(), ""), required("level", anything(), "") })
    local checked = check(schema, entry, "the-stage", field)
    if getmetatable(checked) == Refusal then return checked end
    local level = check(
      any_data(), field_of(entry, "level"), "the-stage",
      list_concat(field, { "level" })
    )
    if getmetatable(level) == Refusal then return level end
    return { name = field_of(entry, "file"), level = level.value }
  end

  local function is_map_level(level)
    local format
    if is_object(level) then
      format = field_of(level, "format")
    else
      format = nil
    end
    return is_text(format) and format == "pathloom-map"
  end

  local function refuse_mixed_files(files)
    for i = 1, #files do
      local file = files[i]
      if is_map_level(file.level) ~= is_map_level(files[1].level) then
        local details = { one = glimpse(files[1].name), other = glimpse(file.name) }
        return invalid("files-of-both-types", details, { { "files" } })
      end
    end
    return nil
  end

  -- The fields that the kernel does not know are the game's own, and stay.
  local function under_rules(given, rules)
    local checked = read_board(given, {})
    if getmetatable(checked) == Refusal then return checked end
    local whole = copy_without(checked, {})
    assign_fields(whole, given)
    assign_fields(whole, checked)
    local gravity = field_of(rules, "gravity")
    local border = field_of(rules, "border")
    local replaced = {}
    if gravity ~= nil and checked.gravitySequence ~= nil then
      replaced[#replaced + 1] = "gravitySequence"
    end
    if gravity ~= nil and checked.gravityMap ~= nil then
      replaced[#replaced + 1] = "gravityMap"
    end
    local is_outdated = #replaced > 0 or gravity ~= nil and gravity ~= checked.gravity
      or border ~= nil and border ~= checked.border
    local board = copy_without(
      whole, is_outdated and list_concat(replaced, OUTDATED_FIELDS) or replaced
    )
    assign_fields(board, rules)
    local ruled = read_board(board, {})
    if getmetatable(ruled) == Refusal then return ruled end
    assign_fields(board, ruled)
    return board
  end

  -- Such a board was asked for as a plain shuffle, and never promised a win.
  local function is_plain_shuffle(board)
    local options = field_of(board, "options")
    local solvable
    if options == nil then
      solvable = nil
    else
      solvable = field_of(options, "solvable")
    end
    return is_flag(solvable) and not solvable
  end

  local function proved_board(given, rules)
    local board = under_rules(given, rules)
    if getmetatable(board) == Refusal or is_plain_shuffle(board) then return board end
    local solved = solve(board, nil)
    if getmetatable(solved) == Refusal then return solved end
    if solved.verdict == "undecided" then return gave_up("file-undecided", {}, {}) end
    if solved.solution == nil then
      local cause = solved.flaw or say("every-order-fails", {})
      return impossible("file-unwinnable", { cause = cause }, {})
    end
    board["solution"] = solved.solution
    return board
  end

  -- A level that is proved playable: a board with its solution, or a map that keeps its rules.
  local function proved_level(level, rules)
    local unfit
    if is_object(level) then
      unfit = refuse_data(field_of(level, "data"))
    else
      unfit = nil
    end
    if unfit ~= nil then return unfit end
    if not is_map_level(level) then return proved_board(level, rules) end
    local problems = check_map(level, nil)
    if getmetatable(problems) == Refusal then return problems end
    if #problems > 0 then
      return invalid("file-faulty", { cause = problems[1].phrase }, {})
    end
    return level
  end

  -- A copy for the pack, in which a board is rated as a generated one is.
  local function rated_copy(proved)
    local copy = check(any_data(), proved, "the-stage", {})
    if getmetatable(copy) == Refusal then return copy end
    local level = copy.value
    if is_map_level(level) then return level end
    -- A rating in the file may be older than an edit of its cells.
    local options = { player = "scanning", games = FILE_RATING_GAMES }
    local rating = rate(level, options)
    if getmetatable(rating) == Refusal then return rating end
    level["rating"] = rating
    return level
  end

  kernel.OUTDATED_FIELDS = OUTDATED_FIELDS
  kernel.hand_made_rules = hand_made_rules
  kernel.read_stage_file = read_stage_file
  kernel.is_map_level = is_map_level
  kernel.refuse_mixed_files = refuse_mixed_files
  kernel.proved_level = proved_level
  kernel.rated_copy = rated_copy
end

-- pack/layers -------------------------------------------------------------------------------------

-- What a stage says of all its levels, and what its overrides say of single ones.
do
  local BOARD_OPTIONS, MAP_OPTIONS = kernel.BOARD_OPTIONS, kernel.MAP_OPTIONS
  local OptionsReader, Refusal = kernel.OptionsReader, kernel.Refusal
  local extremes_of, glimpse = kernel.extremes_of, kernel.glimpse
  local hand_made_rules, invalid = kernel.hand_made_rules, kernel.invalid
  local options_of, read_stage_data = kernel.options_of, kernel.read_stage_data
  local resolve_seed, rising_order = kernel.resolve_seed, kernel.rising_order

  local function options_of_frame(frame)
    if frame.type == "board" then
      return frame.isHandMade and hand_made_rules() or BOARD_OPTIONS
    end
    return frame.isHandMade and options_of({}) or MAP_OPTIONS
  end

  local function refuse_field(reason, field)
    return invalid(reason, { field = field }, { field })
  end

  local function read_layer(given, frame, within)
    local type = frame.type
    local stray = type == "board" and "map" or "board"
    if field_of(given, stray) ~= nil then
      return refuse_field("stage-of-" .. type .. "s", list_concat(within, { stray }))
    end
    local none = {}
    local reader = OptionsReader.new(options_of_frame(frame), list_concat(within, { type }), {}, 0)
    local own = field_of(given, type)
    local options = own == nil and reader:read(none) or reader:read(own)
    if getmetatable(options) == Refusal then return options end
    local extreme_list = extremes_of(options)
    for i = 1, #extreme_list do
      local extreme = extreme_list[i]
      if not extreme:field("seed"):is_absent() then
        return refuse_field("seed-in-stage", list_concat(within, { type, "seed" }))
      end
    end
    local data = read_stage_data(
      field_of(given, "data"), list_concat(within, { "data" }), type == "board"
    )
    if getmetatable(data) == Refusal then return data end
    return { options = options, data = data }
  end

  -- The whole number that `key` spells in its plainest way, or -1.
  local function index_spelt(key)
    local index = 0.0
    local unit_list = units_of(key)
    for i = 1, #unit_list do
      local unit = unit_list[i]
      if unit < 0x30 or unit > 0x39 then return -1.0 end
      index = 10 * index + (unit - 0x30)
    end
    return number_text(index) == key and index or -1.0
  end

  local function read_override(key, given, frame)
    local within = { "overrides", key }
    local index = index_spelt(key)
    if index < 0 or index >= frame.levels then
      return invalid(
        "override-of-no-level", { got = glimpse(key), last = frame.levels - 1 },
        { within }
      )
    end
    local layer = read_layer(given, frame, within)
    if getmetatable(layer) == Refusal then return layer end
    local seed = field_of(given, "seed")
    if seed == nil then return { index = index, layer = layer } end
    if frame.isHandMade then
      return refuse_field("seed-of-file", list_concat(within, { "seed" }))
    end
    return { index = index, layer = layer, seed = resolve_seed(seed) }
  end

  -- In the order of their levels, so that every language finds the same fault first.
  local function read_overrides(given, frame)
    local overrides = {}
    if given == nil then return overrides end
    local keys = names_of(given)
    local indexes = {}
    for i = 1, #keys do
      local key = keys[i]
      indexes[#indexes + 1] = index_spelt(key)
    end
    local at_list = rising_order(indexes)
    for i = 1, #at_list do
      local at = at_list[i]
      local override = read_override(keys[at + 1], get_entry(given, keys[at + 1]), frame)
      if getmetatable(override) == Refusal then return override end
      overrides[#overrides + 1] = override
    end
    return overrides
  end

  kernel.options_of_frame = options_of_frame
  kernel.read_layer = read_layer
  kernel.read_overrides = read_overrides
end

-- pack/outline ------------------------------------------------------------------------------------

-- The frame of a campaign: everything but the options inside its stages.
do
  local MOST_SEED_LENGTH, UNBOUNDED = kernel.MOST_SEED_LENGTH, kernel.UNBOUNDED
  local dictionary_of, limited, list_of = kernel.dictionary_of, kernel.limited, kernel.list_of
  local numeral, one_of, optional = kernel.numeral, kernel.one_of, kernel.optional
  local options_of, required, seed_schema = kernel.options_of, kernel.required, kernel.seed_schema
  local sized, text, version_of, whole = kernel.sized, kernel.text, kernel.version_of, kernel.whole
  local worded = kernel.worded

  local CAMPAIGN_FORMAT = "pathloom-campaign"
  -- With the longest of both and an index, a level's seed stays within its own limit.
  local LONGEST_BATCH_SEED = 512
  local LONGEST_STAGE_NAME = 256

  local function stage_outline(board, map, data, file)
    local name = worded(limited(sized(text(), 1.0, LONGEST_STAGE_NAME + 0.0)), "a-stage-name")
    local files = worded(sized(list_of(file), 1.0, UNBOUNDED), "some-files")
    local layer = {
      optional("board", board, "the options of boards; any may be a ramp or a cycle"),
      optional("map", map, "the options of maps; any may be a ramp or a cycle"),
      optional(
        "data", data, "the game's own; any part may be a ramp, a cycle or a timer"
      ),
    }
    local seed = { optional("seed", seed_schema(MOST_SEED_LENGTH), "the level's whole seed") }
    local head = {
      required(
        "name", name, "unique in the campaign; it is part of each level's seed"
      ),
      optional("levels", whole(1.0, UNBOUNDED), "how many levels to generate"),
      optional(
        "files", files, "levels made by hand, by their paths from the campaign file"
      ),
    }
    local overrides = optional(
      "overrides", dictionary_of(numeral(), options_of(list_concat(seed, layer))),
      "changes to single levels, by their index in the stage, from 0"
    )
    return options_of(list_concat(list_concat(head, layer), { overrides }))
  end

  local function campaign_outline(stage)
    local stages = worded(sized(list_of(stage), 1.0, UNBOUNDED), "some-stages")
    return options_of({
      optional("$schema", text(), "where an editor finds the schema of this file"),
      optional("format", one_of({ CAMPAIGN_FORMAT }), ""),
      optional("version", version_of(CAMPAIGN_FORMAT, 1), ""),
      optional(
        "seed", seed_schema(LONGEST_BATCH_SEED),
        "level i of a stage has the seed <seed>/<stage name>/<i>"
      ),
      required("stages", stages, "runs of boards or of maps, in the order of play"),
    })
  end

  kernel.LONGEST_BATCH_SEED = LONGEST_BATCH_SEED
  kernel.stage_outline = stage_outline
  kernel.campaign_outline = campaign_outline
end

-- pack/stage --------------------------------------------------------------------------------------

-- One stage of a campaign that has been read: the check and the making of each level.
do
  local NO_LOOKING, Refusal, TellingLevels = kernel.NO_LOOKING, kernel.Refusal, kernel.TellingLevels
  local assign_fields, blamed, check = kernel.assign_fields, kernel.blamed, kernel.check
  local copy_without, effort_of_board = kernel.copy_without, kernel.effort_of_board
  local fixed_schedule, generate_board = kernel.fixed_schedule, kernel.generate_board
  local generate_map, on_level = kernel.generate_map, kernel.on_level
  local options_of_frame, overlaid = kernel.options_of_frame, kernel.overlaid
  local plan_board, plan_map, proved_level = kernel.plan_board, kernel.plan_map, kernel.proved_level
  local rated_copy, refuse_data, say = kernel.rated_copy, kernel.refuse_data, kernel.say
  local tiles_of_board = kernel.tiles_of_board

  -- These are written first, so that `stage` stands beside `seed` in a file.
  local LEVEL_HEAD = { "format", "version", "generator", "seed" }

  local CampaignStage = {}
  CampaignStage.__index = CampaignStage

  function CampaignStage.new(name, frame, place, common, files)
    return setmetatable({
      -- By the index of the level, as text.
      overrides = {},
      overridden = {},
      -- The level of each file, proved playable.
      proved = {},
      name = name,
      frame = frame,
      place = place,
      common = common,
      files = files,
    }, CampaignStage)
  end

  function CampaignStage:add_override(override)
    self.overrides[number_text(override.index)] = override
    self.overridden[#self.overridden + 1] = override.index
  end

  -- Checks the options and data of every level, and proves the files playable.
  function CampaignStage:check_levels()
    local levels = self.frame.levels
    local is_hand_made = self.frame.isHandMade
    for index = 0, #self.files - 1 do
      local refusal = self:prove_file(index + 0.0) or self:check_data(index + 0.0)
      if refusal ~= nil then return refusal end
    end
    if is_hand_made then return nil end
    local telling = TellingLevels.new(self.common.options, levels)
    while telling:advance() do
      local refusal = self:check_level(telling.index)
      if refusal ~= nil then return refusal end
    end
    -- A level with an override tells nothing of those a period away, so they are judged too.
    local period = self.common.options.period
    local overridden = self.overridden
    for i = 1, #overridden do
      local index = overridden[i]
      local near_list = { index, index - period, index + period }
      for j = 1, #near_list do
        local near = near_list[j]
        local refusal
        if near >= 0 and near < levels then
          refusal = self:check_level(near)
        else
          refusal = nil
        end
        if refusal ~= nil then return refusal end
      end
    end
    return nil
  end

  function CampaignStage:level(index, campaign_seed)
    local is_hand_made = self.frame.isHandMade
    local type = self.frame.type
    local made = is_hand_made and rated_copy(self.proved[as_int(index) + 1])
      or self:generate(index, campaign_seed)
    if getmetatable(made) == Refusal then
      return blamed(made, self:place_of(index), { type })
    end
    local unfit = self:add_data(made, index)
    if unfit ~= nil then return blamed(unfit, self:place_of(index), {}) end
    local level = {}
    for i = 1, #LEVEL_HEAD do
      local name = LEVEL_HEAD[i]
      if get_entry(made, name) ~= nil then level[name] = get_entry(made, name) end
    end
    level["stage"] = self.name
    assign_fields(level, copy_without(made, { "stage" }))
    return level
  end

  function CampaignStage:generate(index, campaign_seed)
    local override = self:override_at(index)
    local own_seed
    if override == nil then
      own_seed = nil
    else
      own_seed = override.seed
    end
    local options = copy_without(self:options_at(index), {})
    options["seed"] = own_seed or campaign_seed .. "/" .. self.name .. "/" .. number_text(index)
    if self.frame.type == "map" then
      local map = generate_map(options)
      if getmetatable(map) == Refusal then return map end
      return copy_without(map, {})
    end
    local board = generate_board(options)
    if getmetatable(board) == Refusal then return board end
    return copy_without(board, {})
  end

  function CampaignStage:add_data(level, index)
    local schedule = self:data_at(index)
    if schedule:is_absent() then return nil end
    local looking = NO_LOOKING
    if schedule.has_timer then
      local effort = effort_of_board(level)
      if getmetatable(effort) == Refusal then return effort end
      looking = { effort = effort, moves = tiles_of_board(level) / 2 }
    end
    local data = schedule:settle(looking)
    level["data"] = data
    return refuse_data(data)
  end

  function CampaignStage:check_level(index)
    local clash = self:refuse_options(self:options_at(index))
    if clash ~= nil then return blamed(clash, self:place_of(index), { self.frame.type }) end
    return self:check_data(index)
  end

  -- Judges the options together, without generating.
  function CampaignStage:refuse_options(options)
    if self.frame.type == "map" then
      local map_plan = plan_map(options)
      if getmetatable(map_plan) == Refusal then return map_plan end
      return nil
    end
    local board_plan = plan_board(options)
    if getmetatable(board_plan) == Refusal then return board_plan end
    return nil
  end

  function CampaignStage:check_data(index)
    local unfit = refuse_data(self:data_at(index):settle(NO_LOOKING))
    return unfit ~= nil and blamed(unfit, self:place_of(index), {}) or nil
  end

  function CampaignStage:prove_file(index)
    local place = self:place_of(index)
    local rules = check(options_of_frame(self.frame), self:options_at(index), "the-stage", {})
    if getmetatable(rules) == Refusal then
      return blamed(rules, place, { self.frame.type })
    end
    local level = proved_level(self.files[as_int(index) + 1].level, rules.value)
    if getmetatable(level) == Refusal then
      local field = list_concat(place.field, { "files", number_text(index) })
      return blamed(level, { label = place.label, field = field }, {})
    end
    self.proved[#self.proved + 1] = level
    return nil
  end

  function CampaignStage:override_at(index)
    return get_entry(self.overrides, number_text(index))
  end

  -- In an override, `null` takes one of the stage's options away.
  function CampaignStage:options_at(index)
    local of_stage = on_level(self.common.options, index, self.frame.levels)
    local override = self:override_at(index)
    if override == nil then return of_stage:settle(NO_LOOKING) end
    local changes = on_level(override.layer.options, index, self.frame.levels)
    local options = overlaid(of_stage, changes):settle(NO_LOOKING)
    local removed = {}
    local name_list = names_of(changes.fields)
    for i = 1, #name_list do
      local name = name_list[i]
      if is_null(changes:field(name).value) then removed[#removed + 1] = name end
    end
    if not is_object(options) then return options end
    return copy_without(options, removed)
  end

  -- That of the level's file, under the stage's, under the override's.
  function CampaignStage:data_at(index)
    local levels = self.frame.levels
    local is_hand_made = self.frame.isHandMade
    local of_file
    if is_hand_made then
      of_file = field_of(self.proved[as_int(index) + 1], "data")
    else
      of_file = nil
    end
    local data = overlaid(fixed_schedule(of_file), on_level(self.common.data, index, levels))
    local override = self:override_at(index)
    if override == nil then return data end
    return overlaid(data, on_level(override.layer.data, index, levels))
  end

  function CampaignStage:place_of(index)
    local label = self.place.label
    local field = self.place.field
    if not self.frame.isHandMade then
      return { label = say("stage-level", { stage = label, index = index }), field = field }
    end
    local file = self.files[as_int(index) + 1].name
    return {
      label = say("stage-file", { stage = label, index = index, file = file }),
      field = field,
    }
  end

  kernel.CampaignStage = CampaignStage
end

-- pack/read-stage ---------------------------------------------------------------------------------

do
  local CampaignStage, NO_LOOKING, Refusal = kernel.CampaignStage, kernel.NO_LOOKING, kernel.Refusal
  local anything, blamed, check = kernel.anything, kernel.blamed, kernel.check
  local extremes_of, glimpse, invalid = kernel.extremes_of, kernel.glimpse, kernel.invalid
  local is_map_level, options_of_frame = kernel.is_map_level, kernel.options_of_frame
  local read_layer, read_overrides = kernel.read_layer, kernel.read_overrides
  local read_stage_file, refuse_data = kernel.read_stage_file, kernel.refuse_data
  local refuse_mixed_files, say = kernel.refuse_mixed_files, kernel.say
  local stage_outline = kernel.stage_outline

  local function read_stage_files(given)
    local files = {}
    if given == nil then return files end
    local entry_list = given
    for i = 1, #entry_list do
      local entry = entry_list[i]
      local file = read_stage_file(entry, #files)
      if getmetatable(file) == Refusal then return file end
      files[#files + 1] = file
    end
    return files
  end

  local function frame_of_stage(outline, files)
    local has_board = field_of(outline, "board") ~= nil
    local has_map = field_of(outline, "map") ~= nil
    local levels = field_of(outline, "levels")
    if has_board and has_map then return invalid("board-and-map", {}, {}) end
    if #files == 0 then
      if levels == nil then return invalid("no-levels", {}, { { "levels" } }) end
      if not has_board and not has_map then return invalid("no-board-or-map", {}, {}) end
      return {
        type = has_board and "board" or "map",
        levels = as_float(levels),
        isHandMade = false,
      }
    end
    if levels ~= nil and as_float(levels) ~= #files then
      return invalid("levels-beside-files", { count = #files }, { { "levels" } })
    end
    local mixed = refuse_mixed_files(files)
    if mixed ~= nil then return mixed end
    local holds_maps = is_map_level(files[1].level)
    return {
      type = holds_maps and "map" or "board",
      levels = #files + 0.0,
      isHandMade = true,
    }
  end

  -- Judges each option alone, so that a value that no level happens to take is still refused.
  local function refuse_extremes(layer, frame)
    local table = options_of_frame(frame)
    local options_list = extremes_of(layer.options)
    for i = 1, #options_list do
      local options = options_list[i]
      local checked = check(table, options:settle(NO_LOOKING), "the-stage", { frame.type })
      if getmetatable(checked) == Refusal then return checked end
    end
    local data_list = extremes_of(layer.data)
    for i = 1, #data_list do
      local data = data_list[i]
      local unfit = refuse_data(data:settle(NO_LOOKING))
      if unfit ~= nil then return unfit end
    end
    return nil
  end

  local function stage_at(place, given)
    local schema = stage_outline(anything(), anything(), anything(), anything())
    local checked = check(schema, given, "the-stage", {})
    if getmetatable(checked) == Refusal then return checked end
    local outline = checked.value
    local files = read_stage_files(field_of(outline, "files"))
    if getmetatable(files) == Refusal then return files end
    local frame = frame_of_stage(outline, files)
    if getmetatable(frame) == Refusal then return frame end
    local common = read_layer(outline, frame, {})
    if getmetatable(common) == Refusal then return common end
    local unfit = refuse_extremes(common, frame)
    if unfit ~= nil then return unfit end
    local overrides = read_overrides(field_of(outline, "overrides"), frame)
    if getmetatable(overrides) == Refusal then return overrides end
    local stage = CampaignStage.new(field_of(outline, "name"), frame, place, common, files)
    for i = 1, #overrides do
      local override = overrides[i]
      stage:add_override(override)
    end
    return stage
  end

  -- Checks stage number `position`, the options and data of every level in it, and its files.
  local function read_stage(given, position)
    local name
    if is_object(given) then
      name = field_of(given, "name")
    else
      name = nil
    end
    local label = is_text(name) and name ~= "" and say("stage-named", { name = glimpse(name) })
      or say("stage-at", { position = position })
    local place = { label = label, field = { "stages", int_text(position) } }
    local stage = stage_at(place, given)
    if getmetatable(stage) == Refusal then return blamed(stage, place, {}) end
    local refusal = stage:check_levels()
    if refusal ~= nil then return refusal end
    return stage
  end

  kernel.read_stage = read_stage
end

-- pack/pack ---------------------------------------------------------------------------------------

do
  local LONGEST_BATCH_SEED, Refusal = kernel.LONGEST_BATCH_SEED, kernel.Refusal
  local anything, campaign_outline, check = kernel.anything, kernel.campaign_outline, kernel.check
  local invalid, optional, options_of = kernel.invalid, kernel.optional, kernel.options_of
  local read_options, read_stage = kernel.read_options, kernel.read_stage
  local resolve_seed, seed_schema, whole = kernel.resolve_seed, kernel.seed_schema, kernel.whole

  local PACK_OPTIONS = options_of({
    optional(
      "seed", seed_schema(LONGEST_BATCH_SEED), "replaces the campaign's own seed"
    ),
  })

  -- The position in `stages` of the one that holds level `index` of the pack.
  local function find_stage(stages, index)
    local low = 0
    local high = #stages - 1
    while low < high do
      local middle = math_floor((low + high + 1) / 2)
      if stages[middle + 1].first <= index then
        low = middle
      else
        high = middle - 1
      end
    end
    return low
  end

  -- A checked campaign, any level of which can be made without the others.
  local PlannedPack = {}
  PlannedPack.__index = PlannedPack

  function PlannedPack.new(seed)
    return setmetatable({
      size = 0.0,
      stages = {},
      checked = {},
      seed = seed,
    }, PlannedPack)
  end

  function PlannedPack:add(stage)
    local type = stage.frame.type
    local levels = stage.frame.levels
    self.stages[#self.stages + 1] = { name = stage.name, type = type, first = self.size, levels = levels }
    self.checked[#self.checked + 1] = stage
    self.size = self.size + levels
  end

  -- A board or a map, with its `stage` and its `data`.
  function PlannedPack:level(given)
    local checked = check(whole(0.0, self.size - 1), given, "level-index", {})
    if getmetatable(checked) == Refusal then return checked end
    local index = as_float(checked.value)
    local position = find_stage(self.stages, index)
    return self.checked[position + 1]:level(
      index - self.stages[position + 1].first, self.seed
    )
  end

  -- Checks a whole campaign without generating anything. Levels made by hand are solved now.
  local function plan_pack(campaign, given)
    local outline = check(campaign_outline(anything()), campaign, "the-campaign", {})
    if getmetatable(outline) == Refusal then return outline end
    local options = read_options(PACK_OPTIONS, given, "pack-options")
    if getmetatable(options) == Refusal then return options end
    local pack = PlannedPack.new(
      resolve_seed(
        (boxed(options:value("seed")) or { field_of(outline.value, "seed") })[1]
      )
    )
    local named = {}
    local each_list = field_of(outline.value, "stages")
    for i = 1, #each_list do
      local each = each_list[i]
      local stage = read_stage(each, #pack.stages)
      if getmetatable(stage) == Refusal then return stage end
      local label = stage.place.label
      local field = stage.place.field
      if get_entry(named, stage.name) ~= nil then
        return invalid(
          "stage-name-twice", { place = label }, { list_concat(field, { "name" }) }
        )
      end
      named[stage.name] = stage
      pack:add(stage)
    end
    return pack
  end

  kernel.PACK_OPTIONS = PACK_OPTIONS
  kernel.find_stage = find_stage
  kernel.PlannedPack = PlannedPack
  kernel.plan_pack = plan_pack
end

-- spire/options -----------------------------------------------------------------------------------

do
  local LAYOUT_OPTION, MOST_SEED_LENGTH = kernel.LAYOUT_OPTION, kernel.MOST_SEED_LENGTH
  local defaulted, optional, options_of = kernel.defaulted, kernel.optional, kernel.options_of
  local seed_schema, whole = kernel.seed_schema, kernel.whole

  local SPIRE_OPTIONS = options_of({
    optional("seed", seed_schema(MOST_SEED_LENGTH), "the seed as the game shows it"),
    optional(
      "decimalSeed", seed_schema(MOST_SEED_LENGTH), "the seed as a save file holds it"
    ),
    defaulted("act", whole(1.0, 4.0), 1, "the act"),
    defaulted("ascension", whole(0.0, 20.0), 0, "the ascension level"),
    LAYOUT_OPTION,
  })

  kernel.SPIRE_OPTIONS = SPIRE_OPTIONS
end

-- spire/walks -------------------------------------------------------------------------------------

-- The game's six walks. Several of their rules look like accidents, and all must be kept: one random
-- draw more or less changes everything after it.
do
  local WalkGrid = kernel.WalkGrid

  local SPIRE_COLUMNS = 7
  local SPIRE_FLOORS = 15
  local WALKS = 6

  local SpireWalks = {}
  SpireWalks.__index = SpireWalks

  function SpireWalks.new(stream)
    return setmetatable({
      grid = WalkGrid.new(SPIRE_FLOORS, SPIRE_COLUMNS),
      -- For each cell, a digit in base 4 for each walk that has reached it: its step, plus 2.
      arrivals = ints(SPIRE_FLOORS * SPIRE_COLUMNS, 0),
      stream = stream,
    }, SpireWalks)
  end

  function SpireWalks:link()
    local stream = self.stream
    local first = stream:below(SPIRE_COLUMNS)
    self:climb(first)
    for walk = 1, WALKS - 1 do
      local column = stream:below(SPIRE_COLUMNS)
      while walk == 1 and column == first do
        column = stream:below(SPIRE_COLUMNS)
      end
      self:climb(column)
    end
    self:prune_first_floor()
    return self.grid:to_graph()
  end

  function SpireWalks:climb(start)
    local stream = self.stream
    local grid = self.grid
    local arrivals = self.arrivals
    local column = start
    for floor = 0, SPIRE_FLOORS - 2 do
      local cell = floor * SPIRE_COLUMNS + column
      local leftward = column > 0 and 1 or 0
      local step = stream:below(leftward + 1 + (column < SPIRE_COLUMNS - 1 and 1 or 0)) - leftward
      local earlier = arrivals[cell + SPIRE_COLUMNS + step + 1]
      if floor > 0 and earlier ~= 0 then
        step = self:reconsider(floor, column, step, earlier)
      end
      if grid:would_cross(cell, step) then step = 0 end
      grid:leave(cell, step)
      local reached = cell + SPIRE_COLUMNS + step
      arrivals[reached + 1] = 4 * arrivals[reached + 1] + step + 2
      column = column + step
    end
    grid:leave((SPIRE_FLOORS - 1) * SPIRE_COLUMNS + column, 0)
  end

  -- A first choice is made again for each `earlier` walk that reached its cell from a near relative.
  -- Only their number counts, so they may be taken in any order.
  function SpireWalks:reconsider(floor, column, first_choice, earlier)
    local step = first_choice
    local digits = earlier
    while digits > 0 do
      local rival = column + first_choice - (bit_and(digits, 3) - 2)
      if rival ~= column then
        -- The game compares the rival's column with the floor here, not with the other column.
        local left = rival < floor and rival or column
        local right = rival < floor and column or rival
        if self:outer_parent(floor, left, 1) == self:outer_parent(floor, right, -1) then
          step = self:choose_again(step, column)
        end
      end
      digits = math_floor(digits / 4)
    end
    return step
  end

  -- The column of a visited cell's rightmost parent if `side` is 1, or its leftmost if -1.
  function SpireWalks:outer_parent(floor, column, side)
    local below = (floor - 1) * SPIRE_COLUMNS
    local parent = math_max(0, math_min(SPIRE_COLUMNS - 1, column + side))
    while not self.grid:has_step(below + parent, column - parent) do
      parent = parent - side
    end
    return parent
  end

  function SpireWalks:choose_again(standing, column)
    local step = self.stream:below(standing == 0 and 3 or 2) - (standing == -1 and 0 or 1)
    if column + step >= 0 and column + step < SPIRE_COLUMNS then return step end
    return standing == 0 and 0 - step or 0
  end

  -- A cell of floor 1 keeps only the leftmost of its links from below.
  function SpireWalks:prune_first_floor()
    local grid = self.grid
    local reached = -1
    for column = 0, SPIRE_COLUMNS - 1 do
      for step = -1, 1 do
        if grid:has_step(column, step) then
          if column + step == reached then grid:forget(column, step) end
          reached = column + step
        end
      end
    end
  end

  kernel.SPIRE_COLUMNS = SPIRE_COLUMNS
  kernel.SPIRE_FLOORS = SPIRE_FLOORS
  kernel.SpireWalks = SpireWalks
end

-- spire/rooms -------------------------------------------------------------------------------------

-- The game's deck of rooms, and how it is dealt.
do
  local BOSS, SPIRE_FLOORS = kernel.BOSS, kernel.SPIRE_FLOORS
  local ints_before_boss, swap_items = kernel.ints_before_boss, kernel.swap_items

  -- A node that has no room yet.
  local BLANK = 0
  local MONSTER = 1
  local EVENT = 2
  local TREASURE = 3
  local ELITE = 4
  local REST = 5
  local SHOP = 6
  local SPIRE_BOSS = 7
  -- A node for which no card was allowed becomes a monster only at the end, so it forbids nothing.
  local SPIRE_ROOMS = { "monster", "monster", "event", "treasure", "elite", "rest", "shop", BOSS }

  local TREASURE_FLOOR = 8
  local FIRST_ELITE_OR_REST_FLOOR = 5
  -- The floor below the top has no rests, and is left out of the count that quotas come from.
  local LAST_OPEN_FLOOR = 13

  -- Sets of rooms, as bits. These may not follow themselves.
  local UNREPEATED = bit_or(bit_or(POWERS_OF_TWO[ELITE], POWERS_OF_TWO[REST]), POWERS_OF_TWO[SHOP])

  -- The room of a floor that takes nothing from the deck, and `BLANK` for any other.
  local function fixed_room(floor)
    if floor == 0 then return MONSTER end
    if floor == TREASURE_FLOOR then return TREASURE end
    return floor == SPIRE_FLOORS - 1 and REST or BLANK
  end

  local function add_cards(cards, room, base, thousandths)
    local count = math_floor((base * thousandths + 500) / 1000)
    for _ = 1, count do
      cards[#cards + 1] = room
    end
  end

  local SpireDeck = {}
  SpireDeck.__index = SpireDeck

  function SpireDeck.new(floor_start, ascension, stream)
    local self = setmetatable({
      -- All cards before this one have been taken.
      front = 0,
      cards = nil,
    }, SpireDeck)
    local width_of_last = floor_start[LAST_OPEN_FLOOR + 2] - floor_start[LAST_OPEN_FLOOR + 1]
    local base = floor_start[SPIRE_FLOORS + 1] - width_of_last
    local open = 0
    for floor = 0, SPIRE_FLOORS - 1 do
      if fixed_room(floor) == BLANK then
        open = open + (floor_start[floor + 2] - floor_start[floor + 1])
      end
    end
    local cards = {}
    add_cards(cards, SHOP, base, 50)
    add_cards(cards, REST, base, 120)
    add_cards(cards, ELITE, base, ascension == 0 and 80 or 128)
    add_cards(cards, EVENT, base, 220)
    while #cards < open do
      cards[#cards + 1] = MONSTER
    end
    for last = #cards - 1, 1, -1 do
      swap_items(cards, last, stream:below(last + 1))
    end
    self.cards = cards
    return self
  end

  -- Takes the card nearest the front that is not `barred`. Returns `BLANK` if all are.
  function SpireDeck:take(barred)
    local cards = self.cards
    local front = self.front
    for at = front, #cards - 1 do
      local card = cards[at + 1]
      if bit_and(barred, POWERS_OF_TWO[card]) == 0 then
        -- The cards that were passed over move up into its place.
        for passed = at, front + 1, -1 do
          cards[passed + 1] = cards[passed]
        end
        self.front = front + 1
        return card
      end
    end
    return BLANK
  end

  local function barred_on(floor)
    if floor < FIRST_ELITE_OR_REST_FLOOR then
      return bit_or(POWERS_OF_TWO[ELITE], POWERS_OF_TWO[REST])
    end
    return floor == LAST_OPEN_FLOOR and POWERS_OF_TWO[REST] or 0
  end

  -- The links into a floor are in the order of its nodes, so a node meets all its parents and earlier
  -- siblings by the last link that reaches it. Another link always follows, as the top floor is fixed.
  local function deal_floor(graph, floor, deck, rooms)
    local start = graph.up.start
    local nodes = graph.up.nodes
    local first = graph.floor_start[floor + 1]
    local link = start[graph.floor_start[floor] + 1]
    local barred = 0
    local off_floor = barred_on(floor)
    for parent = graph.floor_start[floor], first - 1 do
      local end_ = start[parent + 2]
      local by_parent = bit_and(POWERS_OF_TWO[rooms[parent + 1]], UNREPEATED)
      while link < end_ do
        local node = nodes[link + 1]
        barred = bit_or(barred, by_parent)
        if nodes[link + 2] ~= node then
          local room = deck:take(bit_or(barred, off_floor))
          rooms[node + 1] = room
          by_parent = bit_or(by_parent, POWERS_OF_TWO[room])
          barred = 0
        end
        link = link + 1
      end
    end
  end

  -- Each node's room, as an index into `SPIRE_ROOMS`.
  local function deal_spire_rooms(graph, ascension, stream)
    local floor_start = graph.floor_start
    local deck = SpireDeck.new(floor_start, ascension, stream)
    local rooms = ints_before_boss(#graph.columns)
    for floor = 0, SPIRE_FLOORS - 1 do
      local fixed = fixed_room(floor)
      if fixed == BLANK then
        deal_floor(graph, floor, deck, rooms)
      else
        local node = floor_start[floor + 1]
        while node < floor_start[floor + 2] do
          rooms[node + 1] = fixed
          node = node + 1
        end
      end
    end
    return rooms
  end

  kernel.ELITE = ELITE
  kernel.REST = REST
  kernel.SHOP = SHOP
  kernel.SPIRE_BOSS = SPIRE_BOSS
  kernel.SPIRE_ROOMS = SPIRE_ROOMS
  kernel.deal_spire_rooms = deal_spire_rooms
end

-- spire/word --------------------------------------------------------------------------------------

-- A 64-bit word is four numbers of 16 bits, the lowest first, so that its arithmetic fits an `int`.
do
  local LIMB = 65536

  local function zero_word()
    return { 0, 0, 0, 0 }
  end

  local function is_zero_word(word)
    return word[1] + word[2] + word[3] + word[4] == 0
  end

  -- Whether it is negative, if it is read as signed.
  local function has_sign_bit(word)
    return 2 * word[4] >= LIMB
  end

  -- Sets `word` to `word * factor + addend`, for a factor and an addend below 2^14. Returns what is
  -- carried out past 64 bits.
  local function multiply_add(word, factor, addend)
    local carry = addend
    for at = 1, #word do
      local sum = word[at] * factor + carry
      word[at] = sum % LIMB
      carry = math_floor(sum / 65536)
    end
    return carry
  end

  local function negate_word(word)
    for at = 1, #word do
      word[at] = LIMB - 1 - word[at]
    end
    multiply_add(word, 1, 1)
  end

  -- Divides the unsigned `word` in place by a number below 2^14, and returns the remainder.
  local function divide_word(word, divisor)
    local remainder = 0
    for at = #word, 1, -1 do
      local rest = remainder * LIMB + word[at]
      word[at] = math_floor(rest / divisor)
      remainder = rest % divisor
    end
    return remainder
  end

  kernel.zero_word = zero_word
  kernel.is_zero_word = is_zero_word
  kernel.has_sign_bit = has_sign_bit
  kernel.multiply_add = multiply_add
  kernel.negate_word = negate_word
  kernel.divide_word = divide_word
end

-- spire/seed --------------------------------------------------------------------------------------

-- The game's seeds: 64 bits, which players see in base 35 and save files hold in decimal.
do
  local divide_word, glimpse, has_sign_bit = kernel.divide_word, kernel.glimpse, kernel.has_sign_bit
  local invalid, is_zero_word = kernel.invalid, kernel.is_zero_word
  local multiply_add, negate_word = kernel.multiply_add, kernel.negate_word
  local resolve_seed, zero_word = kernel.resolve_seed, kernel.zero_word

  -- There is no letter O.
  local DIGITS = units_of("0123456789ABCDEFGHIJKLMNPQRSTUVWXYZ")
  local MINUS = 0x2d
  local ZERO = 0x30
  local CAPITAL_O = 0x4f

  -- A whole number from -2^63 to 2^63 - 1.
  local function read_decimal(units)
    local is_negative = #units > 0 and units[1] == MINUS
    local first = is_negative and 1 or 0
    if first == #units then return nil end
    local word = zero_word()
    for at = first + 1, #units do
      local digit = units[at] - ZERO
      if digit < 0 or digit > 9 then return nil end
      local overflow = multiply_add(word, 10, digit)
      if overflow > 0 then return nil end
    end
    if is_negative then negate_word(word) end
    return (is_zero_word(word) or has_sign_bit(word) == is_negative) and word or nil
  end

  local function refuse_seed_text(written)
    local is_decimal = read_decimal(units_of(written)) ~= nil
    local reason = is_decimal and "spire-seed-is-decimal" or "bad-spire-seed"
    return invalid(reason, { got = glimpse(written) }, { { "seed" } })
  end

  -- Case does not matter, an O is read as a zero, and a value past 64 bits wraps round.
  local function read_seed_text(written)
    local units = units_of(written)
    local word = zero_word()
    if #units == 0 then return refuse_seed_text(written) end
    for i = 1, #units do
      local unit = units[i]
      local capital = unit >= 0x61 and unit <= 0x7a and unit - 0x20 or unit
      local digit = capital == CAPITAL_O and 0 or list_index_of(DIGITS, capital)
      if digit < 0 then return refuse_seed_text(written) end
      multiply_add(word, #DIGITS, digit)
    end
    return word
  end

  -- The word that the options give, in either form.
  local function read_spire_seed(options)
    if not options:has("decimalSeed") then
      return read_seed_text(resolve_seed(options:value("seed")))
    end
    if options:has("seed") then
      return invalid("two-spire-seeds", {}, { { "seed" }, { "decimalSeed" } })
    end
    local written = resolve_seed(options:value("decimalSeed"))
    local word = read_decimal(units_of(written))
    if word ~= nil then return word end
    return invalid("bad-decimal-seed", { got = glimpse(written) }, { { "decimalSeed" } })
  end

  -- The seed as the game shows it.
  local function write_spire_seed(word)
    local rest = list_copy(word)
    local units = {}
    repeat
      local digit = divide_word(rest, #DIGITS)
      units[#units + 1] = DIGITS[digit + 1]
    until is_zero_word(rest)
    list_reverse(units)
    return text_of(units)
  end

  kernel.read_spire_seed = read_spire_seed
  kernel.write_spire_seed = write_spire_seed
end

-- spire/generate ----------------------------------------------------------------------------------

do
  local ELITE, REST, Random, Refusal = kernel.ELITE, kernel.REST, kernel.Random, kernel.Refusal
  local SHOP, SPIRE_BOSS, SPIRE_COLUMNS = kernel.SHOP, kernel.SPIRE_BOSS, kernel.SPIRE_COLUMNS
  local SPIRE_OPTIONS, SPIRE_ROOMS = kernel.SPIRE_OPTIONS, kernel.SPIRE_ROOMS
  local SpireWalks, WalkGrid = kernel.SpireWalks, kernel.WalkGrid
  local deal_spire_rooms, lay_out = kernel.deal_spire_rooms, kernel.lay_out
  local multiply_add, read_layout = kernel.multiply_add, kernel.read_layout
  local read_options, read_spire_seed = kernel.read_options, kernel.read_spire_seed
  local version_for, write_spire_seed = kernel.version_for, kernel.write_spire_seed

  -- What acts 1, 2 and 3 add to the seed to start their streams.
  local ACT_OFFSETS = { 1, 200, 600 }
  local MIDDLE_COLUMN = 3

  -- One line up the middle.
  local function final_act()
    local rooms = { REST, SHOP, ELITE }
    local grid = WalkGrid.new(#rooms, SPIRE_COLUMNS)
    for floor = 0, #rooms - 1 do
      grid:leave(floor * SPIRE_COLUMNS + MIDDLE_COLUMN, 0)
    end
    return { graph = grid:to_graph(), rooms = rooms }
  end

  local function random_act(seed, act, ascension)
    local word = list_copy(seed)
    multiply_add(word, 1, ACT_OFFSETS[act])
    local stream = SpireStream.new(word)
    local walks = SpireWalks.new(stream)
    local graph = walks:link()
    local rooms = deal_spire_rooms(graph, ascension, stream)
    local elites = {}
    local node = 0
    while node < #rooms do
      if rooms[node + 1] == ELITE then elites[#elites + 1] = node end
      node = node + 1
    end
    if #elites == 0 then return { graph = graph, rooms = rooms } end
    local chosen = stream:below(#elites)
    return { graph = graph, rooms = rooms, burning = elites[chosen + 1] }
  end

  -- The map that Slay the Spire shows for a seed: the same rooms, links and burning elite.
  local function generate_spire_map(given)
    local options = read_options(SPIRE_OPTIONS, given, "spire-options")
    if getmetatable(options) == Refusal then return options end
    local word = read_spire_seed(options)
    if getmetatable(word) == Refusal then return word end
    local seed = write_spire_seed(word)
    local act = options:whole("act")
    local ascension = options:whole("ascension")

    local the_act = act == 4 and final_act() or random_act(word, act, ascension)
    local graph = the_act.graph
    local rooms = the_act.rooms
    local burning = the_act.burning
    local floors = #graph.floor_start - 1
    local layout = read_layout(options, floors, true)
    if getmetatable(layout) == Refusal then return layout end
    graph:add_boss(MIDDLE_COLUMN)
    rooms[#rooms + 1] = SPIRE_BOSS

    local scene = {
      graph = graph,
      hasBoss = true,
      slots = SPIRE_COLUMNS,
      isGrid = true,
      rooms = rooms,
      names = SPIRE_ROOMS,
    }
    local drawing = lay_out(scene, layout, Random.new(seed, "layout/" .. int_text(act)))
    if getmetatable(drawing) == Refusal then return drawing end
    local picture = drawing.picture
    local nodes = drawing.nodes
    if burning ~= nil then nodes[burning + 1].burning = true end
    return {
      format = "pathloom-map",
      version = version_for(layout),
      generator = "spire/1",
      seed = seed,
      floors = floors,
      picture = picture,
      nodes = nodes,
      options = { act = act, ascension = ascension, layout = layout:record() },
    }
  end

  kernel.generate_spire_map = generate_spire_map
end

-- LuaJIT ------------------------------------------------------------------------------------------

-- LuaJIT compiles each way through a function once for each way that leads to it. These have so many
-- that its cache of code, which is also the game's, would fill and be emptied over and over: a board
-- then takes ten times as long as it does with them left to the interpreter.
local jit = rawget(_G, "jit")
if jit and jit.off then
  jit.off(kernel.Links.set)
  jit.off(kernel.Position.play)
  jit.off(kernel.Position.rewind)
  jit.off(kernel.LooseGame.try_kind)
  jit.off(kernel.LooseGame.try_pair)
  jit.off(kernel.play_safe_moves)
  jit.off(kernel.CarefulPlay.next_risk)
  jit.off(kernel.MoveSense.harm_of)
  jit.off(kernel.MoveSense.count_above)
  jit.off(kernel.Explorer.choose)
  jit.off(kernel.Search.explore)
  jit.off(kernel.Search.next_pair)
  jit.off(kernel.ScanningPlayer.list_all)
  jit.off(kernel.WalkGrid.list_links)
  jit.off(kernel.SpireWalks.reconsider)
end

-- sentences ---------------------------------------------------------------------------------------

local SENTENCES = {
  en = {
    ["must-be"] = "{{field:field}} must be {{wanted}}, got {{got:quote}}",
    ["past-limit"] = "{{field:field}} is past the limit: it must be {{wanted}}, got {{got:quote}}",
    missing = "{{field:field}} is missing: add it",
    ["unknown-option"] = "{{field:field}} is not an option: {{advice}}",
    ["unknown-choice"] = "{{field:field}} cannot be {{got:quote}}: {{advice}}",
    ["newer-version"] = "{{field:field}} {{version}} of {{format}} is newer than this release, which reads version {{newest}}: upgrade Pathloom",
    ["nested-too-deep"] = "{{field:field}} is past the limit: it must be nested at most {{most}} levels deep",
    ["too-deep-to-save"] = "{{field:field}} cannot be saved, as it holds itself or is nested more than {{most}} levels deep: keep objects outside the level",
    ["data-too-large"] = "{{field:field}} is past the limit: it must hold at most {{most}} values and characters",
    ["generator-retired"] = "generator 1 is retired: remove \"generator\" for new levels, or keep the old ones with \"pathloom upgrade FILE --out FOLDER/\"",
    ["did-you-mean"] = "did you mean {{name:quote}}?",
    ["choose-from"] = "choose from {{names}}",
    ["list-comma"] = ", ",
    ["list-or"] = " or ",
    ["whole-from"] = "a whole number, {{least}} or more",
    ["whole-between"] = "a whole number from {{least}} to {{most}}",
    ["number-between"] = "a number from {{least}} to {{most}}",
    ["a-number"] = "a number",
    exactly = "{{value:quote}}",
    ["one-of"] = "one of {{names}}",
    ["true-or-false"] = "true or false",
    text = "text",
    ["json-data"] = "data that JSON can hold",
    ["saveable-data"] = "data that JSON can hold, for a save to keep it (keep objects outside the level)",
    ["a-list"] = "a list",
    ["an-object"] = "an object",
    ["a-seed"] = "text or a whole number below 2^53 (write any other number in quotes)",
    ["at-most-characters"] = "at most {{most:#character}}",
    ["at-most-items"] = "at most {{most:#item}}",
    ["part-missing"] = "{{call}} is not in this copy of the runtime, which was made with --only {{only}}: run pathloom runtime again, without --only",
    nothing = "nothing",
    ["a-list-of"] = "a list of {{count:#item}}",
    ["a-typed-array"] = "a typed array (Array.from makes a list of it)",
    ["a-function"] = "a function",
    ["a-bigint"] = "a BigInt (Number or String converts it)",
    ["a-built-in"] = "a Date, a Map or the like (write it as text, a list or a plain object)",
    ["other-keys"] = "keys that are not text (they would come back as text, so write them so)",
    ["a-long-integer"] = "an integer of more than 53 bits (write it as text)",
    ["a-foreign-value"] = "a value that JSON cannot hold",
    ["board-options"] = "board options",
    ["solve-options"] = "solve options",
    ["rate-options"] = "rate options",
    ["reshuffle-options"] = "reshuffle options",
    ["the-board"] = "the board",
    ["the-saved-game"] = "the saved game",
    cell = "cell {{cell:index}} (row {{row:index}}, col {{col:index}})",
    ["a-shape"] = "one of {{names}}, or a list of rows",
    ["a-drawing"] = "at least one row",
    ["a-drawn-row"] = "text such as \"oo.#\" or a list of numbers, at least one cell long",
    ["odd-cells"] = "{{rows}} × {{cols}} is {{cells:#cell}}, and tiles go in pairs: change a side by one, or leave a cell empty with shape",
    ["odd-tiles"] = "the shape has {{tiles:#tile}}, and tiles go in pairs: add or remove one \"o\"",
    ["no-tiles"] = "the shape has 0 tiles, and tiles go in pairs: add two \"o\"",
    ["shape-too-small"] = "{{rows}} × {{cols}} is too small for the shape {{shape}}: add rows or cols",
    ["stray-mark"] = "shape[{{row:index}}] has {{mark:quote}}: use \"o\" for a tile, \".\" for none, \"#\" for a wall",
    ["ragged-shape"] = "shape[{{row:index}}] has {{cells:#cell}} and shape[{{first:index}}] has {{wanted}}: pad the shorter row with {{padding}}",
    ["side-beside-drawing"] = "{{field:field}} is {{given}}, but the shape has {{drawn}}: a drawn shape sets the size, so leave {{field:field}} out",
    ["too-many-kinds"] = "{{kinds}} kinds need {{needed}} tiles, a pair of each, and the board has {{tiles}}: lower kinds to {{most}} or fewer, or enlarge the board",
    ["small-kind-pool"] = "{{kinds}} different kinds cannot be drawn from a kindPool of {{kindPool}}: raise kindPool to {{kinds}}, or lower kinds to {{kindPool}}",
    ["two-tunings"] = "{{field:field}} and winRate both set how hard the board is: give only one",
    ["tuned-shuffle"] = "{{field:field}} tunes a solvable board, and solvable: false asks for a plain shuffle: give only one",
    ["a-name"] = "a name of at least one character",
    ["a-couple"] = "two names, such as a word and its meaning",
    ["a-list-of-some"] = "a list of at least one item",
    ["flag-or-couples"] = "true, false, or a list of couples of names",
    ["two-gravities"] = "gravity is {{gravity}}, but gravitySequence begins with {{first}}: make them agree, or remove gravity",
    ["rows-of-arrows"] = "a list of at least one row, such as [\"vv.^\", \"<<>>\"]",
    ["a-row-of-arrows"] = "text such as \"vv.<\", with one of ^ v < > . for each cell",
    ["gravity-beside-map"] = "gravityMap and {{field:field}} both say which way the tiles slide: remove one",
    ["map-rows"] = "gravityMap needs a row for each of the board's {{rows}}, and has {{drawn}}: make them the same size",
    ["map-cols"] = "gravityMap[{{row:index}}] has {{drawn:#cell}}, and a row of the board has {{cols}}: give each cell an arrow, or \".\" for none",
    ["stray-arrow"] = "gravityMap[{{row:index}}] has {{mark:quote}}: use \"^\", \"v\", \"<\" or \">\" for the way that a tile slides, and \".\" where none does",
    ["shift-packs-twice"] = "{{gravity}} packs the board twice, so its tiles cannot shift: use {{gravity}}-vertical or {{gravity}}-horizontal, or remove settle",
    ["kinds-named-twice"] = "useKinds names the kinds, so {{field:field}} cannot choose them: remove one",
    ["too-many-named-kinds"] = "useKinds names {{kinds}} kinds, which need {{needed}} tiles, and the board has {{tiles}}: name {{most}} or fewer, or enlarge the board",
    ["too-high-couple"] = "{{field:field}} is past the limit: couples are numbered up to {{couples}}, got {{wanted}}",
    ["name-in-two-couples"] = "{{name:quote}} is in partners[{{first:index}}] and in partners[{{second:index}}], and a player could not tell its tiles apart: reword one, or remove a couple",
    ["kind-repeated"] = "useKinds names kind {{kind}} twice: remove one",
    ["beside-counts"] = "counts fixes the tiles of every kind, so {{field:field}} cannot: remove one",
    ["counts-per-kind"] = "counts has {{counts}} and useKinds has {{kinds}}: give one count for each kind that is named",
    ["odd-count"] = "counts[{{at:index}}] is {{count}}, and tiles go in pairs: make it even",
    ["counts-sum"] = "counts add up to {{sum}}, and the board has {{tiles:#tile}} in all: change the counts, or the board",
    ["too-few-couples"] = "{{field:field}} needs {{wanted:#couple}}, and partners has {{couples}}: lower it, or list more",
    ["no-room-for-tiles"] = "walls and gaps take {{taken}} of the shape's {{cells:#cell}}, which leaves fewer than two for tiles: ask for fewer, or enlarge the board",
    ["too-many-stacks"] = "stacks is {{stacks}}, and the board has only {{most:#cell}} with a tile: lower it, or enlarge the board",
    ["too-much-ice"] = "ice is {{ice}}, and the first move needs two tiles that are not frozen: lower it to {{most}} or fewer",
    ["odd-mirror"] = "{{field:field}} is odd, and a mirrored board needs a tile cell in its middle column for the odd one: make it even, make cols odd, or remove symmetry",
    ["no-room-to-mirror"] = "walls and gaps take {{taken:#cell}}, and only {{most}} are free for them on both sides: ask for fewer, or remove symmetry",
    ["odd-rotation"] = "{{field:field}} is odd, and a board that is the same upside down has only its centre for an odd wall or gap: make it even, or remove symmetry",
    ["no-room-to-rotate"] = "walls and gaps take {{taken:#cell}}, and only {{most}} are free for them both upright and upside down: ask for fewer, or remove symmetry",
    ["a-count-or-drawing"] = "a whole number, or a list of rows such as [\"o..o\", \".oo.\"]",
    ["drawing-rows"] = "the board has {{rows}} rows, and {{field:field}} has {{drawn}}: draw it at the board's size",
    ["drawing-cols"] = "the board has {{cols:#cell}} in a row, and {{field:field}}[{{row:index}}] has {{drawn}}: give each cell an \"o\" or a \".\"",
    ["stray-obstacle"] = "{{field:field}}[{{row:index}}] has {{mark:quote}}: use \"o\" to mark a cell, and \".\" for the others",
    ["mark-without-tile"] = "{{field:field}} marks {{cell}}, which holds no tile: remove the mark, or change the shape",
    ["no-room-beside-drawn"] = "walls and gaps take {{taken:#cell}}, and only {{most}} have no ice or stack drawn on them: ask for fewer",
    ["all-frozen"] = "ice leaves fewer than two tiles for the first move: take some off",
    ["never-thaws"] = "{{cell}} is frozen, and no move can be made beside it: take its ice off, or put a free tile next to it",
    ["drawn-unclearable"] = "with {{drawn:fields}} as drawn, the board cannot be cleared: {{cause}}; change the drawing",
    ["drawn-not-cleared"] = "with {{drawn:fields}} as drawn, the board was not cleared: {{cause}}; change the drawing",
    ["odd-with-obstacles"] = "the board would have {{tiles:#tile}} in all, and tiles go in pairs: change {{counts:fields}} by one",
    ["places-not-found"] = "no placing of the obstacles could be cleared (last try: {{cause}}): lower {{counts:fields}}, or try another seed",
    ["too-icy"] = "no solution was found that thaws {{ice:#tile}} in time: lower ice",
    ["obstacle-without-tile"] = "{{name}} names {{cell}}, which holds no tile: put one there, or take it out of {{name}}",
    ["a-cell"] = "0 (empty), -1 (wall), -2 (hole) or a kind from 1 to {{most}}",
    ["too-many-cells"] = "cells is past the limit: a board has at most {{side}} × {{side}}, got {{cells}}",
    ["wrong-cell-count"] = "{{name}} has {{cells}} values, and {{rows}} × {{cols}} needs {{needed}}: give one for every cell, with 0 where it is empty",
    ["shape-unclearable"] = "the shape cannot be cleared: {{cause}}; open a wall near it, or leave it empty",
    ["shape-not-cleared"] = "the shape was not cleared: {{cause}}; open a wall near it, or leave it empty",
    ["no-arrangement"] = "no arrangement can be won: {{cause}}; rescue the game, undo some moves, or remove that tile and a twin",
    ["no-arrangement-found"] = "no arrangement that can be won was found: {{cause}}; rescue the game, undo some moves, or remove that tile and a twin",
    ["odd-reshuffle"] = "no arrangement can be won, because {{cause}}; add or remove one of them",
    ["no-two-free"] = "ice and stacks leave fewer than two tiles that can be picked",
    ["shut-in-alone"] = "walls shut {{cell}} in alone",
    ["shut-in-odd"] = "walls shut {{cell}} in among {{tiles:#tile}}, an odd count",
    ["no-partner"] = "no partner within two turns can be spared for {{cell}}",
    ["always-stranded"] = "every order of moves strands a tile, such as that of {{cell}}",
    ["stranded-so-far"] = "every order of moves tried stranded a tile, such as that of {{cell}}",
    ["one-kind"] = "winRate {{winRate}} is out of reach: with one kind and no walls, ice or stacks there are no traps: raise kinds, or use difficulty",
    ["no-traps"] = "winRate {{winRate}} is out of reach: with two tiles of each kind and no gravity there are no traps, so win rates run from 1 to 1: lower kinds, add gravity, or use difficulty",
    ["win-rate-missed"] = "winRate {{winRate}} was not reached in {{deals:#deal}}, whose win rates ran from about {{low:share}} to {{high:share}}: ask for a rate in that range, use difficulty, or change kinds, size or gravity",
    ["win-rate-too-slow"] = "winRate {{winRate}} was not reached in {{deals:#deal}}, whose win rates ran from about {{low:share}} to {{high:share}}: boards this large are slow to measure, so use difficulty instead",
    ["floor-missed"] = "minWinRate {{minWinRate}} was not met in {{deals:#deal}}, whose win rates ran from about {{low:share}} to {{high:share}}: lower it, or change kinds, size or gravity",
    ["floor-missed-at-difficulty"] = "minWinRate {{minWinRate}} was not met in {{deals:#deal}}, whose win rates ran from about {{low:share}} to {{high:share}}: lower it, lower difficulty, or change kinds, size or gravity",
    ["floor-not-shown"] = "minWinRate {{minWinRate}} was not shown to hold in {{deals:#deal}}, whose win rates ran from about {{low:share}} to {{high:share}} in the few games that there was time for: lower it, or use a smaller board",
    frozen = "{{cell}} is frozen: a move beside it will thaw it",
    ["off-board"] = "a cell is an index from {{first:index}} to {{last:index}}, got {{got:index}}",
    ["no-tile"] = "{{cell}} holds no tile",
    ["same-cell"] = "{{cell}} cannot pair with itself",
    ["different-kinds"] = "{{a}} and {{b}} hold {{what}}",
    ["unlike-kinds"] = "different kinds",
    ["not-partners"] = "kinds that are not partners",
    ["no-path"] = "no path of at most two turns joins {{a}} and {{b}}",
    ["not-a-cell"] = "{{name}} must be an index into cells (row * cols + col), from {{first:index}} to {{last:index}}, got {{got:index}}",
    ["not-a-move"] = "{{cause}}: ask about one of moves()",
    ["spawn-options"] = "spawn options",
    ["the-edit"] = "the edit",
    ["a-cell-index"] = "an index into cells",
    ["no-kinds"] = "there is no kind to draw new tiles from: give kinds",
    ["no-room"] = "there is no room for {{pairs:#pair}}, as {{cause}}: ask for fewer, or try again after a move",
    ["too-few-empty"] = "the board has {{empty:#cell}} empty",
    ["no-winnable-place"] = "no place was found that leaves the board winnable",
    ["nothing-to-remove"] = "{{name}} names {{cell}}, which holds no tile: leave it out",
    ["nothing-to-open"] = "{{name}} names {{cell}}, which is not a wall: leave it out",
    ["cell-taken"] = "{{name}} names {{cell}}, which is not empty: remove its tile or open its wall in the same edit, or choose another",
    ["cell-twice"] = "{{name}} names {{cell}} twice: name it once",
    ["odd-edit"] = "after this edit, {{cause}}; add or remove one more in the same edit",
    ["solution-illegal"] = "solution[{{step:index}}] is illegal: {{cause}}",
    ["solution-short"] = "the solution leaves {{left}} of the tiles",
    unsolvable = "the board cannot be won: {{cause}}",
    undecided = "the board was not decided in {{budget}} steps: raise the budget",
    ["every-order-loses"] = "every order of moves ends with tiles left",
    ["no-first-move"] = "there is no first move",
    ["odd-kind"] = "kind {{kind:quote}} has an odd count: {{tiles:#tile}}",
    ["shut-in-kind"] = "walls shut {{cell}} in with an odd count: {{tiles:#tile}} of kind {{kind:quote}}",
    ["uneven-couple"] = "kind {{kind:quote}} has {{tiles:#tile}}, and its partner {{partner:quote}} has {{counterparts}}",
    ["shut-in-couple"] = "walls shut {{cell}} in where {{cause}}",
    ["damaged-game"] = "the saved game is damaged: {{field:field}} {{fault}}; restore an earlier save, or start again from its board",
    ["too-much-undone"] = "is {{undone}}, and history has only {{steps}}",
    ["other-outcome"] = "is not what board and history lead to",
    ["not-replayable"] = "cannot be replayed: {{cause}}",
    ["old-id"] = "a new tile has the id {{id:index}}, which is not above those before it",
    ["not-two-cells"] = "a move has two cells",
    ["misplaced-tiles"] = "a rescue must give each tile a place of its own that can hold it, and freeze only tiles, in rising order",
    ["other-cells"] = "a reshuffle must fill exactly the cells that were occupied",
    ["map-options"] = "map options",
    ["a-room-name"] = "a room name of {{least}} to {{most}} characters",
    ["a-floor-number"] = "a floor number, such as 0 or -1",
    ["a-variant-name"] = "a variant name of {{least}} to {{most}} characters",
    ["a-span"] = "a floor or a span of floors, such as 7, 1..3 or 8..-2",
    ["least-and-most"] = "two numbers, [least, most]",
    ["whole-or-bounds"] = "a whole number, or [least, most]",
    ["flag-or-except"] = "true, false or { except: [rooms] }",
    ["some-variants"] = "a list of names, or weights or options by name",
    ["weight-or-options"] = "a weight, or the variant's options",
    ["a-width-a-floor"] = "a list with a number for each floor",
    ["bounds-reversed"] = "{{field:field}} must be [least, most], got {{got:quote}}: swap them",
    ["other-method"] = "{{name}} belongs to method {{other}}, and {{method}} takes {{own}}: remove {{name}}, or set method to {{other}}",
    ["too-many-starts"] = "{{nodes}} starts need as many {{scarcer}}, and {{scarcer}} is {{most}}: raise it, or lower starts",
    ["unlinkable-floors"] = "floors {{lower}} and {{upper}} cannot be linked, as no floor may be more than twice as wide as a neighbour of two or more nodes: change {{fields:fields}}",
    ["floor-off-grid"] = "{{field:field}} asks for {{nodes}} nodes, which need as many {{scarcer}}, and {{scarcer}} is {{most}}: raise it, or ask for fewer",
    ["two-widths"] = "floor {{floor}} is given two widths that have no number in common: change {{fields:fields}}",
    ["span-reversed"] = "{{field:field}} runs from floor {{from}} down to {{to}}: write the lower floor first",
    ["pools-overlap"] = "{{other:field}} and {{field:field}} both give the rooms of floor {{floor}}: shorten one",
    ["layouts-overlap"] = "{{other:field}} and {{field:field}} give floor {{floor}} two values of {{name}}: shorten one",
    ["no-boss-floor"] = "{{field:field}} is given, but the map has no boss: remove it, or set boss to true",
    ["gap-without-variants"] = "{{field:field}} is given, but the room has no variants: add some, or remove it",
    ["variant-twice"] = "{{field:field}} lists {{variant:quote}} twice: remove one, or give weights, as in { slime: 2, bat: 1 }",
    ["floor-without-variants"] = "{{room:quote}} may be on floor {{floor}}, but none of {{field:field}} is allowed there: widen a variant's floors",
    ["width-and-widths"] = "{{name}} and widths are both given: remove one",
    ["widths-or-floors"] = "widths lists {{listed:#floor}}, but floors is {{floors}}: make them agree, or remove floors",
    ["starts-or-widths"] = "starts is {{starts:quote}}, but widths begins with {{first}}: make them agree, or remove starts",
    ["no-rooms"] = "rooms names no room to fill the map with: add one, or name a preset",
    ["too-many-rooms"] = "rooms is past the limit: it must name at most {{most}} room types, got {{got}}",
    ["removes-no-room"] = "{{field:field}} removes no room of the preset: {{advice}}",
    ["rule-for-boss"] = "{{field:field}} is not allowed: the boss takes only variants, data, a label, a color and an icon",
    ["floors-reversed"] = "{{field:field}} (floor {{minFloor}}) is above its maxFloor (floor {{maxFloor}}): lower the one or raise the other",
    ["no-such-floor"] = "{{field:field}} is not a floor of a map with {{floors:#floor}}: use {{least}} to {{most}}, or raise floors",
    ["no-such-room"] = "{{field:field}} names {{room:quote}}, which is not in rooms: {{advice}}",
    ["fixed-twice"] = "fixed floors {{key}} and {{twin}} are one floor, and cannot be both {{room:quote}} and {{other:quote}}: remove one",
    ["floor-without-rooms"] = "no room is allowed on floor {{floor}}: change {{fields:fields}}",
    ["fixed-but-barred"] = "floor {{floor}} is fixed as {{room:quote}}, which its {{option}} does not allow there: change {{fields:fields}}",
    ["must-repeat"] = "floors {{lower}} and {{upper}} can only hold {{room:quote}}, which may not repeat: change {{fields:fields}}",
    ["must-crowd"] = "the floors that can only hold {{room:quote}} are too close together: change {{fields:fields}}",
    ["fork-into-one-room"] = "some node must fork into floor {{floor}}, which can only hold {{room:quote}}: change {{fields:fields}}",
    ["gap-too-long"] = "the floors that can hold {{room:quote}} leave a gap of more than {{gap}}: change {{fields:fields}}",
    ["route-too-short"] = "every route must pass {{wanted}} {{room:quote}}, but at most {{most}} fit on {{floors:#floor}}: change {{fields:fields}}",
    ["route-too-full"] = "a route may pass at most {{allowed}} {{room:quote}}, but cannot pass fewer than {{least}}: change {{fields:fields}}",
    ["map-too-small"] = "the map must have {{wanted}} {{room:quote}}, but at most {{most}} fit: change {{fields:fields}}",
    ["map-too-full"] = "the map may have at most {{allowed}} {{room:quote}}, but needs at least {{least}}: change {{fields:fields}}",
    ["route-minimums"] = "the minimums add up to {{sum}} rooms for every route on floors {{from}} to {{to}}, which have only {{free:#free floor}}: change {{fields:fields}}",
    ["map-minimums"] = "the minimums add up to {{sum}} rooms for the map on floors {{from}} to {{to}}, which have only {{free:#free node}}: change {{fields:fields}}",
    ["route-maximums"] = "the maximums add up to {{sum:#room}} for every route on floors {{from}} to {{to}}, which have {{free:#free floor}} to fill: change {{fields:fields}}",
    ["map-maximums"] = "the maximums add up to {{sum:#room}} for the map on floors {{from}} to {{to}}, which have {{free:#free node}} to fill: change {{fields:fields}}",
    ["floor-lacks-room"] = "every floor must hold {{room:quote}}, and floor {{floor}} cannot: change {{fields:fields}}",
    ["floor-minimums"] = "floor {{floor}} has at most {{nodes:#node}}, too few for the rooms that every floor must hold: change {{fields:fields}}",
    ["floor-maximums"] = "floor {{floor}} has at least {{nodes:#node}}, more than its rooms may fill: change {{fields:fields}}",
    ["span-cannot-hold"] = "every route must pass {{bounds:quote}} {{room:quote}} on floors {{from}} to {{to}}, but only {{possible:quote}} are possible there: change {{fields:fields}}",
    ["floors-cannot-hold"] = "the map must have {{bounds:quote}} {{room:quote}} on floors {{from}} to {{to}}, but only {{possible:quote}} are possible there: change {{fields:fields}}",
    ["no-safe-route"] = "some route must pass at most {{bound}} {{room:quote}}, but none can pass fewer than {{least}}: change {{fields:fields}}",
    ["no-greedy-route"] = "some route must pass at least {{bound}} {{room:quote}}, but none can pass more than {{most}}: change {{fields:fields}}",
    ["nothing-may-follow"] = "no room of floor {{upper}} may follow one of floor {{lower}}: change {{fields:fields}}",
    ["floor-before-key"] = "every room of floor {{floor}} has an after, whose room no lower floor can hold: change {{fields:fields}}",
    ["too-few-uniques"] = "the map needs at least {{least}} {{room:quote}}, whose variants are all unique and enough for {{most}}: change {{fields:fields}}",
    ["no-map-found"] = "no map was found that keeps every rule: loosen {{fields:fields}}",
    ["no-variants-found"] = "no variants were found that keep the gap: lower {{gap:field}}, or add to {{variants:field}}",
    ["no-uniques-found"] = "no map was found with so few nodes for unique variants: add to {{variants:field}}, or make fewer unique",
    ["no-rings-found"] = "the map is too large to draw as rings: choose another orientation, or a smaller layout",
    ["spire-options"] = "Spire options",
    ["route-options"] = "route options",
    ["visit-options"] = "visit options",
    ["survey-options"] = "survey options",
    ["the-map"] = "the map",
    ["the-saved-run"] = "the saved run",
    ["floors-ahead"] = "floorsAhead",
    ["some-nodes"] = "a list of at least one node",
    ["wrong-node-id"] = "{{field:field}} must be {{index:index}}, its index in nodes, got {{id:index}}",
    ["node-too-high"] = "{{field:field}} is {{floor}}, above the map's {{floors}} floors and boss: raise floors",
    ["link-to-nowhere"] = "{{field:field}} names node {{to:index}}, but the ids end at {{last:index}}",
    ["floor-too-wide"] = "the map is past the limit: floor {{floor}} must have at most {{most}} nodes",
    ["map-too-varied"] = "the map is past the limit: it must have at most {{most}} room types",
    ["node-out-of-order"] = "node {{node:index}} (floor {{floor}}, column {{column}}) is out of order: sort the nodes by floor, then column, with one in each place",
    ["link-skips"] = "node {{node:index}} on floor {{floor}} leads to node {{to:index}} on floor {{reached}}: a link must go up one floor",
    ["link-twice"] = "node {{node:index}} lists its link to node {{to:index}} twice: remove one",
    ["links-cross"] = "the link from node {{node:index}} to {{to:index}} crosses the link from {{other:index}} to {{otherTo:index}}",
    ["node-unreached"] = "no link leads to node {{node:index}} on floor {{floor}}",
    ["node-dead-end"] = "no link leaves node {{node:index}} on floor {{floor}}",
    ["boss-misplaced"] = "node {{node:index}} is on floor {{floor}}, but the boss must be the only \"boss\", and alone on floor {{floors}}",
    ["boss-missing"] = "boss is true, but the map has none",
    ["boss-unwanted"] = "boss is false, but the map has one",
    ["wrong-height"] = "the map has {{floors:#floor}}, but the options give it {{stated:quote}}",
    ["wrong-width"] = "floor {{floor}} has {{count:#node}}, but {{option}} allows {{allowed:quote}}",
    ["node-off-grid"] = "node {{node:index}} is in column {{column}}, off a grid of {{columns:#column}}",
    ["too-many-links-up"] = "node {{node:index}} has {{links}} links up, but the two-pass method allows two",
    ["too-many-links-in"] = "node {{node:index}} has {{links}} links from below, but the two-pass method allows two",
    ["step-too-wide"] = "the link from node {{node:index}} to {{to:index}} moves {{step}} columns, but a walk moves at most one",
    ["breaks-unknown-room"] = "node {{node:index}} on floor {{floor}} is {{room:quote}}, which is not in rooms",
    ["breaks-fixed"] = "node {{node:index}} on floor {{floor}} is {{room:quote}}, but the floor is fixed as {{fixed:quote}}",
    ["breaks-min-floor"] = "node {{node:index}} on floor {{floor}} is {{room:quote}}, whose minFloor is {{bound}}",
    ["breaks-max-floor"] = "node {{node:index}} on floor {{floor}} is {{room:quote}}, whose maxFloor is {{bound}}",
    ["breaks-weight"] = "node {{node:index}} on floor {{floor}} is {{room:quote}}, whose weight of 0 keeps it to fixed floors and pools",
    ["breaks-repeat"] = "node {{node:index}} leads to {{to:index}}, and both are {{room:quote}}, which may not repeat",
    ["breaks-distinct-forks"] = "node {{node:index}} leads to {{twin:index}} and {{to:index}}, and both are {{room:quote}}",
    ["breaks-total"] = "the map has {{count}} {{room:quote}}, but its total is {{bounds:quote}}",
    ["breaks-per-route"] = "a route passes {{count}} {{room:quote}}, but its perRoute is {{bounds:quote}}: nodes {{nodes:index}}",
    ["breaks-max-gap"] = "from node {{from:index}} a route goes {{longest:#node}} without {{room:quote}}, but its maxGap is {{gap}}",
    ["breaks-max-streak"] = "from node {{from:index}} a route passes {{length}} {{room:quote}} in a row, but its maxStreak is {{most}}",
    ["breaks-min-gap"] = "a route meets {{room:quote}} at node {{node:index}} and again at {{to:index}}, but its minGap is {{gap}}",
    ["breaks-total-in"] = "floors {{from}} to {{to}} have {{count}} {{room:quote}}, but its totalIn is {{bounds:quote}} there",
    ["breaks-max-corridor"] = "from node {{from:index}} a route goes {{length:#node}} with no choice, but maxCorridor is {{most}}",
    ["breaks-distinct-branches"] = "from node {{from:index}} to {{to:index}}, the ways through {{left:index}} and {{right:index}} pass the same rooms",
    ["breaks-pool"] = "node {{node:index}} on floor {{floor}} is {{room:quote}}, which is not in that floor's pool",
    ["breaks-per-floor"] = "floor {{floor}} has {{count}} {{room:quote}}, but its perFloor is {{bounds:quote}}",
    ["breaks-per-route-in"] = "a route passes {{count}} {{room:quote}} on floors {{from}} to {{to}}, but its perRouteIn is {{bounds:quote}} there: nodes {{nodes:index}}",
    ["breaks-safe-route"] = "every route passes at least {{count}} {{room:quote}}, but its someRoute asks for one with at most {{bound}}",
    ["breaks-greedy-route"] = "no route passes more than {{count}} {{room:quote}}, but its someRoute asks for one with at least {{bound}}",
    ["breaks-not-after"] = "node {{node:index}} leads to {{to:index}}, but {{room:quote}} may not follow {{other:quote}}",
    ["breaks-after"] = "node {{node:index}} is {{room:quote}}, but a route reaches it without passing {{key:quote}}",
    ["variant-missing"] = "node {{node:index}} on floor {{floor}} is {{room:quote}}, but has no variant",
    ["variant-unknown"] = "node {{node:index}} on floor {{floor}} is {{room:quote}}, whose variants do not include {{variant:quote}}",
    ["variant-misplaced"] = "node {{node:index}} on floor {{floor}} is {{room:quote}}, whose variant {{variant:quote}} is not allowed on that floor",
    ["breaks-unique"] = "node {{node:index}} on floor {{floor}} is another {{variant:quote}}, which is unique",
    ["breaks-variant-gap"] = "a route meets {{variant:quote}} at node {{node:index}} and again at {{to:index}}, within its variantGap of {{gap}}",
    ["node-outside"] = "node {{node:index}} reaches outside the picture",
    ["drawn-across"] = "{{upper}} is drawn across {{lower}}",
    ["drawn-over"] = "{{upper}} is drawn over {{lower}}",
    ["drawn-node"] = "node {{node:index}}",
    ["drawn-link"] = "the link from node {{node:index}} to {{to:index}}",
    ["surveyed-dullness"] = "on a route|worst map|average map",
    dullness = "longest streak|longest corridor|fewest choices",
    ["no-route"] = "no route leads from floor 0 to the top: checkMap lists the dead ends",
    ["no-route-from"] = "no route leads from node {{from:index}} to the top: checkMap lists the dead ends",
    ["no-such-node"] = "a node's id is from {{first:index}} to {{last:index}}, got {{got:quote}}",
    ["run-over"] = "the run is over: there is no next node",
    ["node-not-ahead"] = "node {{node:index}} is not one step ahead: choose from {{choices:index}}",
    ["damaged-run"] = "the saved run is damaged at {{field:field}}: {{fault}}",
    ["two-spire-seeds"] = "seed and decimalSeed are both given: remove one",
    ["bad-spire-seed"] = "seed must be letters and digits, as the game shows it, got {{got:quote}}",
    ["spire-seed-is-decimal"] = "seed must be letters and digits, as the game shows it, got {{got:quote}}: pass a save file's number as decimalSeed",
    ["bad-decimal-seed"] = "decimalSeed must be a whole number from -2^63 to 2^63 - 1, as a save file holds it, got {{got:quote}}",
    ["the-campaign"] = "the campaign",
    ["pack-options"] = "the options of a pack",
    ["the-stage"] = "it",
    ["level-index"] = "the index of a level",
    ["stage-named"] = "stage {{name:quote}}",
    ["stage-at"] = "stages[{{position}}]",
    ["stage-level"] = "{{stage}}, level {{index}}",
    ["stage-file"] = "{{stage}}, level {{index}} ({{file}})",
    ["in-stage"] = "{{place}}: {{cause}}",
    ["in-stage-fields"] = "{{place}} ({{fields:fields}}): {{cause}}",
    ["a-stage-name"] = "text of at least one character (write a number in quotes)",
    ["some-stages"] = "a list of at least one stage",
    ["some-values"] = "a list of at least one value",
    ["a-ramp-end"] = "a number or a list of numbers (use a cycle for other values)",
    ["a-step"] = "a number above 0",
    ["unlike-ramp-ends"] = "{{field:field}} cannot ramp from {{from:quote}} to {{to:quote}}: give two numbers, or two lists of one length",
    ["stage-too-deep"] = "{{field:field}} is past the limit of {{most}} levels of nesting: flatten it",
    ["board-and-map"] = "it has both board and map: split it into two stages",
    ["no-board-or-map"] = "it has neither board nor map: add one, such as board: {} for the default options",
    ["seed-in-stage"] = "{{field:field}} cannot be set in a stage, whose levels take their seeds from the campaign: move it to the top, or to the top of an override",
    ["stage-name-twice"] = "{{place}}: name is used twice, and each stage needs seeds of its own: rename one",
    ["no-levels"] = "levels is missing: add it, or list files",
    ["a-timer-amount"] = "a number, 0 or more",
    ["timer-on-map"] = "{{field:field}} is a timer, which follows a board's effort, and a map has none: give a number",
    ["override-of-no-level"] = "overrides names level {{got:quote}}, but the stage's levels are counted from 0 to {{last}}: use one of those",
    ["stage-of-boards"] = "{{field:field}} cannot be given, as the stage holds boards: write board",
    ["stage-of-maps"] = "{{field:field}} cannot be given, as the stage holds maps: write map",
    ["some-files"] = "a list of at least one file",
    ["file-not-read"] = "{{field:field}} names the file {{path:quote}}, which was not read: use pathloom pack, or give readCampaign a sideFile. Only files, a shape, partners and a map's rules may be files",
    ["levels-beside-files"] = "its files hold {{count:#level}}, and levels says otherwise: remove it, and generate the rest in another stage",
    ["files-of-both-types"] = "of {{one:quote}} and {{other:quote}}, one holds a board and one a map: split them into two stages",
    ["seed-of-file"] = "{{field:field}} cannot change a level made by hand: remove it, or edit the file",
    ["file-unwinnable"] = "the board cannot be won, as {{cause}}: edit the file",
    ["every-order-fails"] = "every order of moves ends in a dead end",
    ["file-undecided"] = "the solver could not tell whether the board can be won: give the file a solution, with pathloom solve and a larger --budget",
    ["file-faulty"] = "the map is faulty: {{cause}}",
  },
  zh = {
    ["must-be"] = "{{field:field}} 必须是{{wanted}}，实际是：{{got:quote}}",
    ["past-limit"] = "{{field:field}} 超出上限：必须是{{wanted}}，实际是：{{got:quote}}",
    missing = "缺少 {{field:field}}：请补上",
    ["unknown-option"] = "{{field:field}} 不是有效的选项：{{advice}}",
    ["unknown-choice"] = "{{field:field}} 不能是 {{got:quote}}：{{advice}}",
    ["newer-version"] = "{{format}} 的 {{field:field}} 是 {{version}}，而当前版本最高只能读取 {{newest}}：请升级 Pathloom",
    ["nested-too-deep"] = "{{field:field}} 超出上限：嵌套最多 {{most}} 层",
    ["too-deep-to-save"] = "{{field:field}} 包含自身或嵌套超过 {{most}} 层，无法存档：对象请放在关卡之外",
    ["data-too-large"] = "{{field:field}} 超出上限：值和字符合计最多 {{most}} 个",
    ["generator-retired"] = "生成器 1 已停用：删去“generator”即可生成新关卡；要保留原有关卡，请运行“pathloom upgrade FILE --out FOLDER/”",
    ["did-you-mean"] = "是不是想写 {{name:quote}}？",
    ["choose-from"] = "请从 {{names}} 中选择",
    ["list-comma"] = "、",
    ["list-or"] = " 或 ",
    ["whole-from"] = "不小于 {{least}} 的整数",
    ["whole-between"] = " {{least}} 到 {{most}} 之间的整数",
    ["number-between"] = " {{least}} 到 {{most}} 之间的数",
    ["a-number"] = "数字",
    exactly = " {{value:quote}}",
    ["one-of"] = " {{names}} 之一",
    ["true-or-false"] = " true 或 false",
    text = "文本",
    ["json-data"] = " JSON 能表示的数据",
    ["saveable-data"] = " JSON 能表示的数据，才能存档（对象请放在关卡之外）",
    ["a-list"] = "列表",
    ["an-object"] = "对象",
    ["a-seed"] = "文本或小于 2^53 的整数（其他数字请加引号）",
    ["at-most-characters"] = "最多 {{most}} 个字符",
    ["at-most-items"] = "最多 {{most}} 项",
    ["part-missing"] = "这份运行时是用 --only {{only}} 生成的，不含 {{call}}：请去掉 --only，重新运行 pathloom runtime",
    nothing = "空",
    ["a-list-of"] = "含 {{count}} 项的列表",
    ["a-typed-array"] = "类型化数组（可用 Array.from 转为列表）",
    ["a-function"] = "函数",
    ["a-bigint"] = "BigInt（可用 Number 或 String 转换）",
    ["a-built-in"] = "Date、Map 之类的内置对象（请写成文本、列表或普通对象）",
    ["other-keys"] = "不是文本的键（读回时会变成文本，请直接写成文本）",
    ["a-long-integer"] = "超过 53 位的整数（请写成文本）",
    ["a-foreign-value"] = "JSON 无法表示的值",
    ["board-options"] = "棋盘选项",
    ["solve-options"] = "求解选项",
    ["rate-options"] = "评估选项",
    ["reshuffle-options"] = "洗牌选项",
    ["the-board"] = "棋盘",
    ["the-saved-game"] = "存档",
    cell = "格子 {{cell:index}}（行 {{row:index}}，列 {{col:index}}）",
    ["a-shape"] = " {{names}} 之一，或由各行组成的列表",
    ["a-drawing"] = "至少一行",
    ["a-drawn-row"] = "形如 \"oo.#\" 的文本或数字列表，至少一格",
    ["odd-cells"] = "{{rows}} × {{cols}} 共 {{cells}} 格，而牌必须成对：请把行数或列数增减 1，或在形状中留一个空位",
    ["odd-tiles"] = "形状里有 {{tiles}} 张牌，而牌必须成对：请增加或去掉一张",
    ["no-tiles"] = "形状里没有牌，而牌必须成对：请至少放两张",
    ["shape-too-small"] = "{{rows}} × {{cols}} 放不下形状 {{shape}}：请增加行数或列数",
    ["stray-mark"] = "形状的第 {{row:index}} 行含有 {{mark:quote}}：牌用 \"o\"，空位用 \".\"，墙用 \"#\"",
    ["ragged-shape"] = "形状的第 {{row:index}} 行有 {{cells}} 格，第 {{first:index}} 行却有 {{wanted}} 格：请用 {{padding}} 补齐较短的一行",
    ["side-beside-drawing"] = "{{field:field}} 是 {{given}}，形状却是 {{drawn}}：手绘的形状已决定大小，请去掉 {{field:field}}",
    ["too-many-kinds"] = "{{kinds}} 种牌每种一对，需要 {{needed}} 张，而棋盘只有 {{tiles}} 张：请把种类数减到 {{most}} 或更少，或加大棋盘",
    ["small-kind-pool"] = "无法从 {{kindPool}} 种的图案池里抽出 {{kinds}} 种不同的牌：请把图案池加到 {{kinds}}，或把种类数减到 {{kindPool}}",
    ["two-tunings"] = "{{field:field}} 和胜率都在设定棋盘的难易：只能给出其中一个",
    ["tuned-shuffle"] = "{{field:field}} 只适用于保证可解的棋盘，不能与随机洗牌同时使用：请去掉其中一个",
    ["a-name"] = "至少一个字符的名称",
    ["a-couple"] = "两个名称，例如单词和它的释义",
    ["a-list-of-some"] = "至少含一项的列表",
    ["flag-or-couples"] = " true、false，或成对名称的列表",
    ["two-gravities"] = "重力是 {{gravity}}，而重力序列的第一项是 {{first}}：请让两者一致，或去掉重力",
    ["rows-of-arrows"] = "至少有一行的列表，如 [\"vv.^\", \"<<>>\"]",
    ["a-row-of-arrows"] = "形如 \"vv.<\" 的文本，每格用 ^ v < > . 之一",
    ["gravity-beside-map"] = "重力图和 {{field:field}} 都规定了牌的滑动方向：请去掉其中一个",
    ["map-rows"] = "棋盘有 {{rows}} 行，重力图却有 {{drawn}} 行：请让两者大小一致",
    ["map-cols"] = "重力图的第 {{row:index}} 行有 {{drawn}} 格，棋盘每行却有 {{cols}} 格：请给每格一个箭头，不滑动的格子用 \".\"",
    ["stray-arrow"] = "重力图的第 {{row:index}} 行含有 {{mark:quote}}：滑动方向用 \"^\"、\"v\"、\"<\" 或 \">\"，不滑动用 \".\"",
    ["shift-packs-twice"] = "{{gravity}} 每步要靠拢两次，不能与平移（shift）同用：请改用 {{gravity}}-vertical 或 {{gravity}}-horizontal，或去掉 settle",
    ["kinds-named-twice"] = "已经指定了具体的牌种，就不能再用 {{field:field}} 来选：请去掉其中一个",
    ["too-many-named-kinds"] = "指定的 {{kinds}} 种牌需要 {{needed}} 张，而棋盘只有 {{tiles}} 张：请减到 {{most}} 种或更少，或加大棋盘",
    ["too-high-couple"] = "{{field:field}} 超出上限：配对的编号最大为 {{couples}}，实际是 {{wanted}}",
    ["name-in-two-couples"] = "{{name:quote}} 同时出现在配对 {{first:index}} 和配对 {{second:index}} 中，玩家无法区分这些牌：请改写其中一个，或去掉一组",
    ["kind-repeated"] = "指定的牌种里 {{kind}} 出现了两次：请去掉一个",
    ["beside-counts"] = "已经指定了每种牌的张数，就不能再用 {{field:field}}：请去掉其中一个",
    ["counts-per-kind"] = "张数给了 {{counts}} 项，指定的牌种却有 {{kinds}} 种：请给每种牌一个张数",
    ["odd-count"] = "张数的第 {{at:index}} 项是 {{count}}，而牌必须成对：请改为偶数",
    ["counts-sum"] = "各种牌的张数合计 {{sum}}，而棋盘共有 {{tiles}} 张牌：请调整张数或棋盘",
    ["too-few-couples"] = "{{field:field}} 需要 {{wanted}} 组配对，而列表里只有 {{couples}} 组：请调低，或多列几组",
    ["no-room-for-tiles"] = "形状共 {{cells}} 格，墙和空位占去 {{taken}} 格，放不下两张牌：请减少它们，或加大棋盘",
    ["too-many-stacks"] = "叠层数是 {{stacks}}，而只有 {{most}} 格有牌：请调低，或加大棋盘",
    ["too-much-ice"] = "冰块数是 {{ice}}，而第一步需要两张没被冻住的牌：请减到 {{most}} 或更少",
    ["odd-mirror"] = "{{field:field}} 是奇数，对称的棋盘需要正中一列有可放牌的格子来放多出的一个：请改为偶数、把列数改为奇数，或取消对称",
    ["no-room-to-mirror"] = "墙和空位要占 {{taken}} 格，而形状里只有 {{most}} 格左右对称：请减少它们，或取消对称",
    ["odd-rotation"] = "{{field:field}} 是奇数，而中心对称的棋盘只有正中一格能放多出的墙或空位：请改为偶数，或去掉对称",
    ["no-room-to-rotate"] = "墙和空位要占 {{taken}} 格，而连同中心对称的位置都可用的只有 {{most}} 格：请减少数量，或去掉对称",
    ["a-count-or-drawing"] = "整数，或形如 [\"o..o\", \".oo.\"] 的各行",
    ["drawing-rows"] = "棋盘有 {{rows}} 行，{{field:field}} 却画了 {{drawn}} 行：请按棋盘的大小来画",
    ["drawing-cols"] = "棋盘每行有 {{cols}} 格，{{field:field}} 的第 {{row:index}} 行却有 {{drawn}} 格：请给每格一个 \"o\" 或 \".\"",
    ["stray-obstacle"] = "{{field:field}} 的第 {{row:index}} 行含有 {{mark:quote}}：要标记的格子用 \"o\"，其余用 \".\"",
    ["mark-without-tile"] = "{{field:field}} 标记了{{cell}}，但那里没有牌：请去掉这个标记，或修改形状",
    ["no-room-beside-drawn"] = "墙和空位要占 {{taken}} 格，而没有画上冰冻或叠牌的只有 {{most}} 格：请减少数量",
    ["all-frozen"] = "没有冻住的牌不足两张，走不出第一步：请去掉一些冰",
    ["never-thaws"] = "{{cell}}被冻住，而它旁边不可能有牌被消除：请去掉它的冰，或在旁边放一张没冻住的牌",
    ["drawn-unclearable"] = "按所画的 {{drawn:fields}}，棋盘无法消完：{{cause}}；请修改画法",
    ["drawn-not-cleared"] = "按所画的 {{drawn:fields}}，没能消完棋盘：{{cause}}；请修改画法",
    ["odd-with-obstacles"] = "棋盘共有 {{tiles}} 张牌，而牌必须成对：请把 {{counts:fields}} 增减 1",
    ["places-not-found"] = "没有找到能让棋盘清空的障碍位置（最后一次尝试中，{{cause}}）：请调低 {{counts:fields}}，或换一个种子",
    ["too-icy"] = "没有找到能及时融化 {{ice}} 块冰的解法：请减少冰块",
    ["obstacle-without-tile"] = "{{name}} 指向{{cell}}，但那里没有牌：请放一张牌，或把它从 {{name}} 中去掉",
    ["a-cell"] = " 0（空）、-1（墙）、-2（洞）或 1 到 {{most}} 的牌种",
    ["too-many-cells"] = "格子数超出上限：棋盘最大为 {{side}} × {{side}}，实际有 {{cells}} 格",
    ["wrong-cell-count"] = "{{name}} 给出了 {{cells}} 个格子，而 {{rows}} × {{cols}} 需要 {{needed}} 个：请每格给一个值，空位写 0",
    ["shape-unclearable"] = "这个形状无法清空：{{cause}}；请拆掉它附近的一堵墙，或把这一格留空",
    ["shape-not-cleared"] = "没能清空这个形状：{{cause}}；请拆掉它附近的一堵墙，或把这一格留空",
    ["no-arrangement"] = "任何排列都无法通关：{{cause}}；请使用解围、撤销几步，或把这张牌连同一张同种的牌一起消除",
    ["no-arrangement-found"] = "没有找到能通关的排列：{{cause}}；请使用解围、撤销几步，或把这张牌连同一张同种的牌一起消除",
    ["odd-reshuffle"] = "任何排列都无法通关，因为{{cause}}；请增加或去掉其中一张",
    ["no-two-free"] = "冰块和叠层之外，能选的牌不足两张",
    ["shut-in-alone"] = "{{cell}}被墙单独围住",
    ["shut-in-odd"] = "{{cell}}所在的区域被墙围住，里面有 {{tiles}} 张牌，是奇数",
    ["no-partner"] = "两次转弯之内没有可以留给{{cell}}配对的牌",
    ["always-stranded"] = "无论按什么顺序消除都会剩下牌，例如{{cell}}",
    ["stranded-so-far"] = "试过的每种顺序都会剩下牌，例如{{cell}}",
    ["one-kind"] = "胜率 {{winRate}} 无法达到：只有一种牌，又没有墙、冰块或叠层时不存在陷阱：请增加种类数，或改用难度",
    ["no-traps"] = "胜率 {{winRate}} 无法达到：每种牌只有两张又没有重力时不存在陷阱，胜率总是 1：请减少种类数、加上重力，或改用难度",
    ["win-rate-missed"] = "发了 {{deals}} 局都没有达到胜率 {{winRate}}，这些牌局的胜率约在 {{low:share}} 到 {{high:share}} 之间：请在这个范围内选择胜率、改用难度，或调整种类数、大小或重力",
    ["win-rate-too-slow"] = "发了 {{deals}} 局都没有达到胜率 {{winRate}}，这些牌局的胜率约在 {{low:share}} 到 {{high:share}} 之间：这么大的棋盘测量很慢，请改用难度",
    ["floor-missed"] = "发了 {{deals}} 局都没有达到最低胜率 {{minWinRate}}，这些牌局的胜率约在 {{low:share}} 到 {{high:share}} 之间：请调低它，或调整种类数、大小或重力",
    ["floor-missed-at-difficulty"] = "发了 {{deals}} 局都没有达到最低胜率 {{minWinRate}}，这些牌局的胜率约在 {{low:share}} 到 {{high:share}} 之间：请调低它或难度，或调整种类数、大小或重力",
    ["floor-not-shown"] = "发了 {{deals}} 局都没能确认胜率不低于 {{minWinRate}}，能试的对局太少，测得的胜率约在 {{low:share}} 到 {{high:share}} 之间：请调低它，或缩小棋盘",
    frozen = "{{cell}}被冻住了：消除它旁边的牌即可解冻",
    ["off-board"] = "格子的序号应在 {{first:index}} 到 {{last:index}} 之间，实际是 {{got:index}}",
    ["no-tile"] = "{{cell}}没有牌",
    ["same-cell"] = "{{cell}}不能和自己配对",
    ["different-kinds"] = "{{a}}和{{b}}的牌{{what}}",
    ["unlike-kinds"] = "种类不同",
    ["not-partners"] = "不是一组配对",
    ["no-path"] = "{{a}}和{{b}}之间没有转弯不超过两次的连线",
    ["not-a-cell"] = "{{name}} 必须是格子的序号（行 × 列数 + 列），在 {{first:index}} 到 {{last:index}} 之间，实际是 {{got:index}}",
    ["not-a-move"] = "{{cause}}：请传入 moves() 返回的某一步",
    ["spawn-options"] = "加牌选项",
    ["the-edit"] = "这次修改",
    ["a-cell-index"] = "格子的序号",
    ["no-kinds"] = "没有可供新牌选用的牌种：请给出 kinds",
    ["no-room"] = "放不下 {{pairs}} 对牌，因为{{cause}}：请少加几对，或走一步之后再试",
    ["too-few-empty"] = "棋盘只有 {{empty}} 个空格",
    ["no-winnable-place"] = "没有找到放上之后仍能通关的位置",
    ["nothing-to-remove"] = "{{name}} 里的{{cell}}没有牌：请把它去掉",
    ["nothing-to-open"] = "{{name}} 里的{{cell}}不是墙：请把它去掉",
    ["cell-taken"] = "{{name}} 里的{{cell}}不是空格：请在同一次修改中移除那里的牌或拆掉墙，或另选一格",
    ["cell-twice"] = "{{cell}}在 {{name}} 里出现了两次：请只写一次",
    ["odd-edit"] = "这次修改之后，{{cause}}；请在同一次修改中再添加或移除一张",
    ["solution-illegal"] = "解法的第 {{step:index}} 步不合规则：{{cause}}",
    ["solution-short"] = "按解法走完还剩 {{left}} 张牌",
    unsolvable = "这个棋盘无法通关：{{cause}}",
    undecided = "{{budget}} 步之内没能判定这个棋盘：请加大步数预算",
    ["every-order-loses"] = "无论按什么顺序消除都会剩下牌",
    ["no-first-move"] = "开局就无牌可消",
    ["odd-kind"] = "牌种 {{kind:quote}} 有 {{tiles}} 张，是奇数",
    ["shut-in-kind"] = "{{cell}}所在的区域被墙围住，里面牌种 {{kind:quote}} 有 {{tiles}} 张，是奇数",
    ["uneven-couple"] = "牌种 {{kind:quote}} 有 {{tiles}} 张，与它配对的 {{partner:quote}} 却有 {{counterparts}} 张",
    ["shut-in-couple"] = "{{cell}}所在的区域被墙围住，里面{{cause}}",
    ["damaged-game"] = "存档已损坏：{{field:field}} {{fault}}；请恢复更早的存档，或从它的棋盘重新开始",
    ["too-much-undone"] = "是 {{undone}}，而历史记录只有 {{steps}} 步",
    ["other-outcome"] = "与棋盘和历史记录推演出的结果不符",
    ["not-replayable"] = "无法重放：{{cause}}",
    ["old-id"] = "新牌的编号 {{id:index}} 不大于之前用过的编号",
    ["not-two-cells"] = "一步应有两个格子",
    ["misplaced-tiles"] = "解围必须给每张牌一个能放牌且互不重复的位置，冰冻的格子必须有牌并按升序列出",
    ["other-cells"] = "洗牌必须恰好填满原来有牌的格子",
    ["map-options"] = "地图选项",
    ["spire-options"] = "Spire 选项",
    ["route-options"] = "路线选项",
    ["visit-options"] = "visit 的选项",
    ["survey-options"] = "批量检验的选项",
    ["the-map"] = "地图",
    ["the-saved-run"] = "行程存档",
    ["floors-ahead"] = "floorsAhead",
    ["a-room-name"] = " {{least}} 到 {{most}} 个字符的房间名",
    ["a-floor-number"] = "层号，例如 0 或 -1",
    ["a-variant-name"] = " {{least}} 到 {{most}} 个字符的变体名",
    ["a-span"] = "层号或楼层范围，例如 7、1..3 或 8..-2",
    ["least-and-most"] = "两个数，即 [最少, 最多]",
    ["whole-or-bounds"] = "整数或 [最少, 最多]",
    ["flag-or-except"] = "true、false 或 { except: [房间] }",
    ["some-variants"] = "名称列表，或按名称给出的权重或选项",
    ["weight-or-options"] = "一个权重，或该变体的选项",
    ["a-width-a-floor"] = "每层各有一个数的列表",
    ["some-nodes"] = "至少含一个节点的列表",
    ["bounds-reversed"] = "{{field:field}} 必须是 [最少, 最多]，实际是 {{got:quote}}：请对调两个数",
    ["other-method"] = "{{name}} 属于 {{other}} 方法，而 {{method}} 只接受 {{own}}：请删除 {{name}}，或把 method 设为 {{other}}",
    ["too-many-starts"] = "{{nodes}} 个起点需要同样多的 {{scarcer}}，而 {{scarcer}} 是 {{most}}：请调高它，或调低 starts",
    ["unlinkable-floors"] = "第 {{lower}} 层和第 {{upper}} 层无法相连，因为除非相邻层只有一个节点，任何一层的宽度都不能超过相邻层的两倍：请修改 {{fields:fields}}",
    ["floor-off-grid"] = "{{field:field}} 要求 {{nodes}} 个节点，这需要同样多的 {{scarcer}}，而 {{scarcer}} 是 {{most}}：请调高它，或减少节点",
    ["two-widths"] = "第 {{floor}} 层被指定了两个互不相容的宽度：请修改 {{fields:fields}}",
    ["span-reversed"] = "{{field:field}} 的起始层 {{from}} 高于结束层 {{to}}：请把较低的层写在前面",
    ["pools-overlap"] = "{{other:field}} 和 {{field:field}} 都指定了第 {{floor}} 层的房间：请缩短其中一个",
    ["layouts-overlap"] = "{{other:field}} 和 {{field:field}} 给第 {{floor}} 层指定了两个不同的 {{name}}：请缩短其中一个",
    ["no-boss-floor"] = "给出了 {{field:field}}，但地图没有首领：请删去它，或把 boss 设为 true",
    ["gap-without-variants"] = "给出了 {{field:field}}，但这个房间没有 variants：请添加变体，或删除该项",
    ["variant-twice"] = "{{field:field}} 两次列出了 {{variant:quote}}：请删去一个，或改为给出权重，如 { slime: 2, bat: 1 }",
    ["floor-without-variants"] = "{{room:quote}} 可能出现在第 {{floor}} 层，而 {{field:field}} 在该层没有可用的变体：请放宽某个变体的楼层范围",
    ["width-and-widths"] = "同时给出了 {{name}} 和 widths：请删除其中一个",
    ["widths-or-floors"] = "widths 列出了 {{listed}} 层，而 floors 是 {{floors}}：请让两者一致，或删除 floors",
    ["starts-or-widths"] = "starts 是 {{starts:quote}}，而 widths 的第一项是 {{first}}：请让两者一致，或删除 starts",
    ["no-rooms"] = "rooms 中没有可用来填充地图的房间：请添加一个，或指定 preset",
    ["too-many-rooms"] = "rooms 超出上限：最多 {{most}} 种房间，实际是 {{got}} 种",
    ["removes-no-room"] = "{{field:field}} 要删除的房间不在预设中：{{advice}}",
    ["rule-for-boss"] = "不能使用 {{field:field}}：首领只接受 variants、data、label、color 和 icon",
    ["floors-reversed"] = "{{field:field}}（第 {{minFloor}} 层）高于它的 maxFloor（第 {{maxFloor}} 层）：请调低前者或调高后者",
    ["no-such-floor"] = "{{field:field}} 不在这张 {{floors}} 层的地图中：请使用 {{least}} 到 {{most}}，或调高 floors",
    ["no-such-room"] = "{{field:field}} 提到了 {{room:quote}}，但 rooms 中没有它：{{advice}}",
    ["fixed-twice"] = "fixed 中的 {{key}} 和 {{twin}} 是同一层，不能既是 {{room:quote}} 又是 {{other:quote}}：请删除其中一个",
    ["floor-without-rooms"] = "第 {{floor}} 层不允许任何房间：请修改 {{fields:fields}}",
    ["fixed-but-barred"] = "第 {{floor}} 层固定为 {{room:quote}}，但它的 {{option}} 不允许它出现在那里：请修改 {{fields:fields}}",
    ["must-repeat"] = "第 {{lower}} 层和第 {{upper}} 层都只能放 {{room:quote}}，而它不能连续出现：请修改 {{fields:fields}}",
    ["must-crowd"] = "只能放 {{room:quote}} 的几层挨得太近：请修改 {{fields:fields}}",
    ["fork-into-one-room"] = "必有节点分岔通向第 {{floor}} 层，而该层只能放 {{room:quote}}：请修改 {{fields:fields}}",
    ["gap-too-long"] = "能放 {{room:quote}} 的各层之间留下了超过 {{gap}} 层的间隔：请修改 {{fields:fields}}",
    ["route-too-short"] = "每条路线必须经过 {{wanted}} 个 {{room:quote}}，但 {{floors}} 层最多只放得下 {{most}} 个：请修改 {{fields:fields}}",
    ["route-too-full"] = "一条路线最多只能经过 {{allowed}} 个 {{room:quote}}，但至少会经过 {{least}} 个：请修改 {{fields:fields}}",
    ["map-too-small"] = "地图必须有 {{wanted}} 个 {{room:quote}}，但最多只放得下 {{most}} 个：请修改 {{fields:fields}}",
    ["map-too-full"] = "地图最多只能有 {{allowed}} 个 {{room:quote}}，但至少需要 {{least}} 个：请修改 {{fields:fields}}",
    ["route-minimums"] = "各下限合计要求每条路线在第 {{from}} 到 {{to}} 层经过 {{sum}} 个房间，但其中只有 {{free}} 层可用：请修改 {{fields:fields}}",
    ["map-minimums"] = "各下限合计要求地图在第 {{from}} 到 {{to}} 层有 {{sum}} 个房间，但其中只有 {{free}} 个节点可用：请修改 {{fields:fields}}",
    ["route-maximums"] = "各上限合计只允许每条路线在第 {{from}} 到 {{to}} 层经过 {{sum}} 个房间，但其中有 {{free}} 层要填：请修改 {{fields:fields}}",
    ["map-maximums"] = "各上限合计只允许地图在第 {{from}} 到 {{to}} 层有 {{sum}} 个房间，但其中有 {{free}} 个节点要填：请修改 {{fields:fields}}",
    ["floor-lacks-room"] = "每层都必须有 {{room:quote}}，而第 {{floor}} 层不能放它：请修改 {{fields:fields}}",
    ["floor-minimums"] = "第 {{floor}} 层最多只有 {{nodes}} 个节点，放不下每层必须有的房间：请修改 {{fields:fields}}",
    ["floor-maximums"] = "第 {{floor}} 层至少有 {{nodes}} 个节点，而可用的房间填不满它：请修改 {{fields:fields}}",
    ["span-cannot-hold"] = "每条路线在第 {{from}} 到 {{to}} 层必须经过 {{bounds:quote}} 个 {{room:quote}}，但那里只可能有 {{possible:quote}} 个：请修改 {{fields:fields}}",
    ["floors-cannot-hold"] = "第 {{from}} 到 {{to}} 层必须共有 {{bounds:quote}} 个 {{room:quote}}，但那里只可能有 {{possible:quote}} 个：请修改 {{fields:fields}}",
    ["no-safe-route"] = "必须有一条路线最多经过 {{bound}} 个 {{room:quote}}，但每条路线都至少会经过 {{least}} 个：请修改 {{fields:fields}}",
    ["no-greedy-route"] = "必须有一条路线至少经过 {{bound}} 个 {{room:quote}}，但每条路线最多只能经过 {{most}} 个：请修改 {{fields:fields}}",
    ["nothing-may-follow"] = "第 {{upper}} 层的房间都不能紧跟在第 {{lower}} 层的房间之后：请修改 {{fields:fields}}",
    ["floor-before-key"] = "第 {{floor}} 层的每种房间都必须排在另一种房间之后，而更低的层都放不了那种房间：请修改 {{fields:fields}}",
    ["too-few-uniques"] = "地图至少需要 {{least}} 个 {{room:quote}}，但它的变体都是 unique，只够 {{most}} 个：请修改 {{fields:fields}}",
    ["no-map-found"] = "未找到满足全部规则的地图：请放宽 {{fields:fields}}",
    ["no-variants-found"] = "在这张地图上未找到满足间隔的变体安排：请调低 {{gap:field}}，或给 {{variants:field}} 添加变体",
    ["no-uniques-found"] = "没有找到节点少到够 unique 变体分配的地图：请增加 {{variants:field}}，或减少其中 unique 的个数",
    ["no-rings-found"] = "地图太大，无法画成环形：请换一个 orientation，或缩小 layout 的尺寸",
    ["wrong-node-id"] = "{{field:field}} 必须是 {{index:index}}，即它在 nodes 中的下标，实际是 {{id:index}}",
    ["node-too-high"] = "{{field:field}} 是 {{floor}}，高于地图的 {{floors}} 层和首领：请调高 floors",
    ["link-to-nowhere"] = "{{field:field}} 指向节点 {{to:index}}，但编号只到 {{last:index}}",
    ["floor-too-wide"] = "地图超出上限：第 {{floor}} 层最多只能有 {{most}} 个节点",
    ["map-too-varied"] = "地图超出上限：最多只能有 {{most}} 种房间",
    ["node-out-of-order"] = "节点 {{node:index}}（第 {{floor}} 层第 {{column}} 列）顺序不对：请先按层、再按列排序，每个位置只放一个节点",
    ["link-skips"] = "第 {{floor}} 层的节点 {{node:index}} 通向第 {{reached}} 层的节点 {{to:index}}：连线必须恰好向上一层",
    ["link-twice"] = "节点 {{node:index}} 把通向节点 {{to:index}} 的连线列了两次：请删除一条",
    ["links-cross"] = "节点 {{node:index}} 到 {{to:index}} 的连线与 {{other:index}} 到 {{otherTo:index}} 的连线交叉",
    ["node-unreached"] = "没有连线通向第 {{floor}} 层的节点 {{node:index}}",
    ["node-dead-end"] = "第 {{floor}} 层的节点 {{node:index}} 没有向上的连线",
    ["boss-misplaced"] = "节点 {{node:index}} 在第 {{floor}} 层，但首领必须是唯一的 \"boss\"，并独占第 {{floors}} 层",
    ["boss-missing"] = "boss 是 true，但地图没有首领",
    ["boss-unwanted"] = "boss 是 false，但地图有首领",
    ["wrong-height"] = "地图有 {{floors}} 层，而选项给的是 {{stated:quote}}",
    ["wrong-width"] = "第 {{floor}} 层有 {{count}} 个节点，而 {{option}} 只允许 {{allowed:quote}}",
    ["node-off-grid"] = "节点 {{node:index}} 在第 {{column}} 列，超出了 {{columns}} 列的网格",
    ["too-many-links-up"] = "节点 {{node:index}} 有 {{links}} 条向上的连线，而 two-pass 方法只允许两条",
    ["too-many-links-in"] = "节点 {{node:index}} 有 {{links}} 条来自下层的连线，而 two-pass 方法只允许两条",
    ["step-too-wide"] = "节点 {{node:index}} 到 {{to:index}} 的连线横跨 {{step}} 列，而 walk 方法每步最多一列",
    ["breaks-unknown-room"] = "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，但 rooms 中没有它",
    ["breaks-fixed"] = "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，但该层固定为 {{fixed:quote}}",
    ["breaks-min-floor"] = "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，而它的 minFloor 是 {{bound}}",
    ["breaks-max-floor"] = "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，而它的 maxFloor 是 {{bound}}",
    ["breaks-weight"] = "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，而它的 weight 为 0，只能出现在固定层或房间池中",
    ["breaks-repeat"] = "节点 {{node:index}} 通向 {{to:index}}，两者都是 {{room:quote}}，而它不能连续出现",
    ["breaks-distinct-forks"] = "节点 {{node:index}} 通向 {{twin:index}} 和 {{to:index}}，两者都是 {{room:quote}}",
    ["breaks-total"] = "地图有 {{count}} 个 {{room:quote}}，而它的 total 是 {{bounds:quote}}",
    ["breaks-per-route"] = "有一条路线经过 {{count}} 个 {{room:quote}}，而它的 perRoute 是 {{bounds:quote}}：节点 {{nodes:index}}",
    ["breaks-max-gap"] = "从节点 {{from:index}} 起，有一条路线连续 {{longest}} 个节点没有 {{room:quote}}，而它的 maxGap 是 {{gap}}",
    ["breaks-max-streak"] = "从节点 {{from:index}} 起，有路线连续经过 {{length}} 个 {{room:quote}}，但它的 maxStreak 是 {{most}}",
    ["breaks-min-gap"] = "有路线在节点 {{node:index}} 遇到 {{room:quote}}，在节点 {{to:index}} 又遇到一次，但它的 minGap 是 {{gap}}",
    ["breaks-total-in"] = "第 {{from}} 到 {{to}} 层共有 {{count}} 个 {{room:quote}}，但它在这里的 totalIn 是 {{bounds:quote}}",
    ["breaks-max-corridor"] = "从节点 {{from:index}} 起，有路线连续 {{length}} 个节点没有岔路，但 maxCorridor 是 {{most}}",
    ["breaks-distinct-branches"] = "从节点 {{from:index}} 到 {{to:index}}，经过 {{left:index}} 和经过 {{right:index}} 的两条路房间完全相同",
    ["breaks-pool"] = "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，但它不在该层的房间池（pools）中",
    ["breaks-per-floor"] = "第 {{floor}} 层有 {{count}} 个 {{room:quote}}，而它的 perFloor 是 {{bounds:quote}}",
    ["breaks-per-route-in"] = "有一条路线在第 {{from}} 到 {{to}} 层经过 {{count}} 个 {{room:quote}}，而它在那里的 perRouteIn 是 {{bounds:quote}}：节点 {{nodes:index}}",
    ["breaks-safe-route"] = "每条路线都至少经过 {{count}} 个 {{room:quote}}，而它的 someRoute 要求有一条最多经过 {{bound}} 个",
    ["breaks-greedy-route"] = "没有路线经过多于 {{count}} 个 {{room:quote}}，而它的 someRoute 要求有一条至少经过 {{bound}} 个",
    ["breaks-not-after"] = "节点 {{node:index}} 通向 {{to:index}}，但 {{room:quote}} 不能紧跟在 {{other:quote}} 之后",
    ["breaks-after"] = "节点 {{node:index}} 是 {{room:quote}}，但有一条路线没经过 {{key:quote}} 就到达了它",
    ["variant-missing"] = "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，却没有指定变体",
    ["variant-unknown"] = "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，但它的 variants 中没有 {{variant:quote}}",
    ["variant-misplaced"] = "第 {{floor}} 层的节点 {{node:index}} 是 {{room:quote}}，但它的变体 {{variant:quote}} 不能出现在该层",
    ["breaks-unique"] = "第 {{floor}} 层的节点 {{node:index}} 又是 {{variant:quote}}，但它是 unique 的",
    ["breaks-variant-gap"] = "有一条路线在节点 {{node:index}} 和 {{to:index}} 都遇到 {{variant:quote}}，两处相隔不超过 {{gap}} 层，违反了 variantGap",
    ["node-outside"] = "节点 {{node:index}} 超出了画面",
    ["drawn-across"] = "{{upper}}与{{lower}}在图中交叉",
    ["drawn-over"] = "{{upper}}在图中压住了{{lower}}",
    ["drawn-node"] = "{{node:index}} 号节点",
    ["drawn-link"] = "节点 {{node:index}} 到 {{to:index}} 的连线",
    ["surveyed-dullness"] = "单条路线上|最差的地图|平均",
    dullness = "最长连续同类房间|最长无岔路段|最少选择次数",
    ["no-route"] = "没有路线能从第 0 层通到顶层：可用 checkMap 列出死路",
    ["no-route-from"] = "没有路线能从节点 {{from:index}} 通到顶层：可用 checkMap 列出死路",
    ["no-such-node"] = "节点编号应在 {{first:index}} 到 {{last:index}} 之间，实际是 {{got:quote}}",
    ["run-over"] = "行程已结束：没有下一个节点",
    ["node-not-ahead"] = "节点 {{node:index}} 不是下一步可去的节点：请从 {{choices:index}} 中选择",
    ["damaged-run"] = "行程存档在 {{field:field}} 处已损坏：{{fault}}",
    ["two-spire-seeds"] = "同时给出了 seed 和 decimalSeed：请删除其中一个",
    ["bad-spire-seed"] = "seed 必须像游戏里显示的那样只含字母和数字，实际是 {{got:quote}}",
    ["spire-seed-is-decimal"] = "seed 必须像游戏里显示的那样只含字母和数字，实际是 {{got:quote}}：存档文件里的数字请用 decimalSeed 传入",
    ["bad-decimal-seed"] = "decimalSeed 必须像存档文件里那样，是 -2^63 到 2^63 - 1 之间的整数，实际是 {{got:quote}}",
    ["the-campaign"] = "关卡包",
    ["pack-options"] = "关卡包的选项",
    ["the-stage"] = "它",
    ["level-index"] = "关卡的序号",
    ["stage-named"] = "阶段 {{name:quote}}",
    ["stage-at"] = "第 {{position}} 个阶段（从 0 数起）",
    ["stage-level"] = "{{stage}} 的第 {{index}} 关",
    ["stage-file"] = "{{stage}} 的第 {{index}} 关（{{file}}）",
    ["in-stage"] = "{{place}}：{{cause}}",
    ["in-stage-fields"] = "{{place}}（{{fields:fields}}）：{{cause}}",
    ["a-stage-name"] = "至少一个字符的文本（数字请加引号）",
    ["some-stages"] = "至少含一个阶段的列表",
    ["some-values"] = "至少含一个值的列表",
    ["a-ramp-end"] = "数字或数字列表（其他值请用 cycle）",
    ["a-step"] = "大于 0 的数",
    ["unlike-ramp-ends"] = "{{field:field}} 无法从 {{from:quote}} 渐变到 {{to:quote}}：请给出两个数，或两个等长的列表",
    ["stage-too-deep"] = "{{field:field}} 的嵌套超过了 {{most}} 层的上限：请减少嵌套",
    ["board-and-map"] = "它同时有 board 和 map：请拆成两个阶段",
    ["no-board-or-map"] = "它既没有 board 也没有 map：请加上一个，例如 board: {} 表示默认选项",
    ["seed-in-stage"] = "阶段里不能设置 {{field:field}}，各关的种子都来自关卡包：请把它移到最外层，或 overrides 中某一关的最外层",
    ["stage-name-twice"] = "{{place}}：名称重复了，而每个阶段需要自己的种子：请给其中一个改名",
    ["no-levels"] = "缺少 levels：请加上，或用 files 列出文件",
    ["a-timer-amount"] = "不小于 0 的数",
    ["timer-on-map"] = "{{field:field}} 是计时器，它取决于棋盘的搜寻量，而地图没有搜寻量：请直接给出数字",
    ["override-of-no-level"] = "overrides 指定了第 {{got:quote}} 关，但本阶段的关卡序号是 0 到 {{last}}：请使用其中之一",
    ["stage-of-boards"] = "不能给出 {{field:field}}，因为本阶段是棋盘：请写 board",
    ["stage-of-maps"] = "不能给出 {{field:field}}，因为本阶段是地图：请写 map",
    ["some-files"] = "至少含一个文件的列表",
    ["file-not-read"] = "{{field:field}} 指定了文件 {{path:quote}}，但它没有被读取：请使用 pathloom pack，或给 readCampaign 传入 sideFile。只有 files、shape、partners 和地图规则可以来自文件",
    ["levels-beside-files"] = "它的文件里有 {{count}} 关，与 levels 不符：请删去 levels，其余关卡放到另一个阶段生成",
    ["files-of-both-types"] = "{{one:quote}} 和 {{other:quote}} 一个是棋盘、一个是地图：请拆成两个阶段",
    ["seed-of-file"] = "{{field:field}} 无法改变手工制作的关卡：请删去它，或修改文件",
    ["file-unwinnable"] = "棋盘无法通关（{{cause}}）：请修改文件",
    ["every-order-fails"] = "无论按什么顺序消除都会走入死局",
    ["file-undecided"] = "求解器无法判断棋盘能否通关：请用 pathloom solve 和更大的 --budget 为文件求出解法",
    ["file-faulty"] = "地图有问题：{{cause}}",
  },
}

-- face/crossing -----------------------------------------------------------------------------------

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

-- face/refusals -----------------------------------------------------------------------------------

local LUA_SENTENCES = {
  en = {
    ["counted-from-0"] = "{{field:field}} does not fit a level that counts from 1, as Lua's do: "
      .. "export the level as lua again",
  },
  zh = {
    ["counted-from-0"] = "{{field:field}} 不符合从 1 开始计数的 Lua 关卡：请重新导出为 lua 格式",
  },
}

--- The message of a refusal, in "en" or "zh".
---@param refusal pathloom.Refusal
---@param language? "en"|"zh"
---@return string
function pathloom.describe(refusal, language)
  language = language or "en"
  if not SENTENCES[language] then
    error(('pathloom: the language must be "en" or "zh", got %s'):format(tostring(language)), 2)
  end
  if not is_object(refusal) or not is_text(refusal.reason) or not is_object(refusal.details) then
    error("pathloom: describe takes a refusal, such as the second result of generate_board", 2)
  end
  return kernel.Wording.new({ SENTENCES[language], LUA_SENTENCES[language] }, 1, {}):word(refusal)
end

-- The keys that lead to a fault in `input`, with places in its lists counted from 1.
local function path_in(input, keys)
  return map_list(keys, function(key)
    local place = is_list(input) and tonumber(key)
    input = field_of(input, place and place + 1 or key)
    return place and int_text(place + 1) or key
  end)
end

-- Restates "must be from 0 to 5, got 98" in the numbers that the caller used.
local function count_from_1(details)
  local field, wanted = details.field, field_of(details.wanted, "details")
  if not is_list(field) or not wanted or OWN_KEYS[field[1]] or field[1] == "scores" then return end
  local last = field[tonumber(field[#field]) and #field - 1 or #field]
  if not INDEX_KEYS[last] then return end
  if is_number(details.got) then details.got = details.got + 1 end
  if wanted.least then wanted.least = wanted.least + 1 end
  if wanted.least and wanted.most and wanted.most < MOST_INT then wanted.most = wanted.most + 1 end
end

--- Why a request was refused. `tostring` and `assert` show its message.
---@class pathloom.Refusal
---@field code "invalid-input"|"impossible"|"gave-up"|"too-large"
---@field reason string # A stable name for the cause, such as "odd-cells".
---@field message string
---@field fields string[][] # The keys that lead to each option at fault.
---@field details table<string, any> # What `describe` needs.
local Told = {
  __tostring = function(refusal) return "pathloom: " .. refusal.message end,
  __concat = function(one, other) return tostring(one) .. tostring(other) end,
}

-- Whether a call's arguments are the results of one that was refused.
local function is_passed_on(first, second)
  return first == nil and getmetatable(second) == Told
end

-- A refusal as a game gets it. `origin` is 1 if the indexes of `input` were lowered for the kernel.
local function refusal_of(refused, input, origin)
  local refusal = outward(refused.phrase, 0)
  local details = refusal.details
  if is_list(details.field) then details.field = path_in(input, details.field) end
  if origin == 1 then count_from_1(details) end
  refusal.code = refused.code
  refusal.fields = map_list(refused.fields, function(keys) return path_in(input, keys) end)
  refusal.message = pathloom.describe(refusal)
  return setmetatable(refusal, Told)
end

local function is_refusal(outcome)
  return getmetatable(outcome) == kernel.Refusal
end

-- The kernel's result; or nil and its refusal of `input`.
local function answer(outcome, input, origin)
  if is_refusal(outcome) then return nil, refusal_of(outcome, input, origin) end
  return outward(outcome, 1)
end

-- A save, for JSON; or nil and the refusal of something in `held`. lua-cjson writes only its own null.
local function answer_save(outcome, held)
  if is_refusal(outcome) then return answer(outcome, held, 1) end
  local loaded = package and package.loaded or {}
  return stored(outcome, field_of(loaded.cjson or loaded["cjson.safe"], "null"))
end

local function counted_from_0(field)
  return kernel.invalid("counted-from-0", { field = field }, { field })
end

-- The way that `new_game` and `new_run` refuse. The error points at their caller.
local function raise(refusal)
  error(tostring(refusal), 3)
end

-- Stands in for the functions of a feature that this copy lacks.
local function leave_out(only, names)
  for _, call in ipairs(names) do
    local refusal = { reason = "part-missing", details = { call = call, only = only } }
    pathloom[call] = function() error("pathloom: " .. pathloom.describe(refusal), 2) end
  end
end

-- face/board --------------------------------------------------------------------------------------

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

-- face/map ----------------------------------------------------------------------------------------

local NODE_KEYS, ROUTE_KEYS = { "id", "next" }, { "from" }

-- A shallow copy of a map, whose ids are moved.
local function shifted_map(map, by)
  return with_each(map, "nodes", function(node) return shifted(node, by, NODE_KEYS) end)
end

-- A map as the kernel takes it, or a refusal of one that came straight from JSON.
local function inward_map(map)
  local is_json = field_of(field_of(field_of(map, "nodes"), 1), "id") == 0
  return is_json and counted_from_0({ "nodes", "0", "id" }) or shifted_map(map, -1)
end

local map_maker = kernel.MapMaker.new()

--- A map whose links never cross, and whose rooms keep every rule.
---@param options? pathloom.MapOptions
---@return pathloom.RouteMap? map
---@return pathloom.Refusal? refusal
function pathloom.generate_map(options)
  return answer(map_maker:generate(options), options)
end

--- The map that Slay the Spire has for a seed, act and ascension.
---@param options? pathloom.SpireOptions
---@return pathloom.RouteMap? map
---@return pathloom.Refusal? refusal
function pathloom.generate_spire_map(options)
  return answer(kernel.generate_spire_map(options), options)
end

--- Counts a map's routes, and how many of each room they pass: `{ routes, rooms }`.
---@param map pathloom.RouteMap|table|nil
---@param options? pathloom.RouteOptions|pathloom.Refusal
---@return pathloom.MapAnalysis? analysis
---@return pathloom.Refusal? refusal
function pathloom.analyze_map(map, options)
  if is_passed_on(map, options) then return nil, options end
  local given = inward_map(map)
  if is_refusal(given) then return answer(given, map) end
  return answer(kernel.analyze_map(given, shifted(options, -1, ROUTE_KEYS)), map, 1)
end

--- The route whose rooms' scores add up to most: `{ nodes, score }`.
---@param map pathloom.RouteMap|table|nil
---@param scores table<string, number>
---@param options? pathloom.RouteOptions
---@return pathloom.ScoredRoute? route
---@return pathloom.Refusal? refusal
function pathloom.best_route(map, scores, options)
  local given = inward_map(map)
  if is_refusal(given) then return answer(given, map) end
  return answer(kernel.best_route(given, scores, shifted(options, -1, ROUTE_KEYS)), map, 1)
end

--- One player's way up a map.
---@class pathloom.Run
---@field map pathloom.RouteMap # Its own copy, which a game may change and add to.
---@field nodes pathloom.MapNode[] # Those of that copy.
---@field visited pathloom.MapNode[]
---@field current? pathloom.MapNode # Nil before the first visit.
local Run = {}
Run.__index = Run

local function copy_map(map)
  local is_part = { [map] = true, [map.nodes] = true }
  for _, node in ipairs(map.nodes) do is_part[node], is_part[node.next] = true, true end
  return own_copy(map, is_part)
end

local function has_same_links(nodes, checked)
  if #nodes ~= #checked then return false end
  for at = 1, #nodes do
    local links, known = nodes[at].next, checked[at].next
    if #links ~= #known or nodes[at].floor ~= checked[at].floor then return false end
    for link = 1, #links do
      if links[link] ~= known[link] + 1 then return false end
    end
  end
  return true
end

-- The kernel's run, on the links as the game has left them. Unsound ones raise an error.
local function linked(run)
  if not has_same_links(run.map.nodes, run._run.map.nodes) then
    local checked = kernel.read_walkable_map(shifted_map(run.map, -1))
    if is_refusal(checked) then raise(refusal_of(checked, run.map, 1)) end
    run._run.map = checked.value
  end
  return run._run
end

local function nodes_of(run, ids)
  return map_list(ids, function(id) return run.nodes[id + 1] end)
end

local function catch_up_run(run)
  refill(run.visited, nodes_of(run, run._run:visited()))
  run.current = run.visited[#run.visited]
  return run
end

local function run_of(walked, map)
  local run = { _run = walked, map = map, nodes = map.nodes, visited = {} }
  return catch_up_run(setmetatable(run, Run))
end

--- Starts a run below floor 0 of a map, whose nodes need only `id`, `floor` and `next`. A malformed
-- one raises an error.
---@param map pathloom.RouteMap|table|nil
---@param refusal? pathloom.Refusal
---@return pathloom.Run
function pathloom.new_run(map, refusal)
  if is_passed_on(map, refusal) then raise(refusal) end
  local given = inward_map(map)
  local checked = is_refusal(given) and given or kernel.read_walkable_map(given)
  if is_refusal(checked) then raise(refusal_of(checked, map, 1)) end
  return run_of(kernel.Run.new(checked.value), copy_map(map))
end

--- The run that `save` was called on; or nil and a refusal.
---@param saved pathloom.SavedRun|table|nil
---@param refusal? pathloom.Refusal
---@return pathloom.Run? run
---@return pathloom.Refusal? refusal
function pathloom.restore_run(saved, refusal)
  if is_passed_on(saved, refusal) then return nil, refusal end
  local walked = kernel.restore_run(saved)
  local whole = is_refusal(walked) and walked or kernel.save_run(walked, saved.map)
  if is_refusal(whole) then return answer(whole, saved) end
  return run_of(walked, shifted_map(stored(whole.map), 1))
end

--- The nodes that may be visited next: at first those of floor 0, and none when the run is over.
---@return pathloom.MapNode[]
function Run:choices()
  return nodes_of(self, linked(self):choices())
end

--- Moves to one of the choices, or with `{ fly = true }` to any node of the next floor, and returns
-- it; or nil and "unknown-node", "finished" or "not-linked".
---@param id integer
---@param options? pathloom.VisitOptions
---@return pathloom.MapNode? node
---@return string? reason
---@return pathloom.Refusal? refusal
function Run:visit(id, options)
  local visit = linked(self):visit(lowered(id), options)
  if is_refusal(visit) then return nil, visit.code, refusal_of(visit) end
  if visit.ok then return catch_up_run(self).current end
  return nil, visit.reason, refusal_of(kernel.Refusal.new("invalid-input", visit.phrase, {}))
end

--- Every node that can still be visited, in order of id.
---@return pathloom.MapNode[]
function Run:reachable()
  return nodes_of(self, linked(self):reachable())
end

--- The nodes to show under fog: every floor up to `floors_ahead` above the current one.
---@param floors_ahead number
---@return pathloom.MapNode[] nodes # Nil only if the number is refused.
---@return pathloom.Refusal? refusal
function Run:visible(floors_ahead)
  local ids = linked(self):visible(floors_ahead == math.huge and MOST_INT or floors_ahead)
  if is_refusal(ids) then return answer(ids) end
  return nodes_of(self, ids)
end

--- Takes back the last visit. Returns false if there was none.
---@return boolean
function Run:undo()
  local is_undone = self._run:undo()
  catch_up_run(self)
  return is_undone
end

--- The run as plain data, for `restore_run` in any of Pathloom's languages. It holds the map as the
-- game has left it, and a field that JSON cannot hold is refused by its path.
---@return pathloom.SavedRun? saved
---@return pathloom.Refusal? refusal
function Run:save()
  return answer_save(kernel.save_run(self._run, shifted_map(self.map, -1)), self)
end

--- Whether there is nowhere left to go.
---@return boolean
function Run:finished() return linked(self):finished() end

-- face/pack ---------------------------------------------------------------------------------------

--- A checked campaign, any level of which can be made without the others.
---@class pathloom.Pack
---@field seed string
---@field size integer # The number of levels.
---@field stages pathloom.PackStage[]
local Pack = {}
Pack.__index = Pack

local function shifted_level(level, by)
  return (field_of(level, "format") == "pathloom-map" and shifted_map or shifted_board)(level, by)
end

-- A campaign whose levels made by hand count from 0.
local function inward_campaign(campaign)
  return with_each(campaign, "stages", function(stage)
    return with_each(stage, "files", function(file)
      return is_object(file) and { file = file.file, level = shifted_level(file.level, -1) } or file
    end)
  end)
end

--- Checks a whole campaign without generating anything. The option `seed` replaces its own.
---@param campaign pathloom.Campaign
---@param options? pathloom.PackOptions
---@return pathloom.Pack? pack
---@return pathloom.Refusal? refusal
function pathloom.plan_pack(campaign, options)
  local planned = kernel.plan_pack(inward_campaign(campaign), options)
  if is_refusal(planned) then return answer(planned, campaign) end
  local pack = outward({ seed = planned.seed, size = planned.size, stages = planned.stages }, 0)
  for _, stage in ipairs(pack.stages) do stage.first = stage.first + 1 end
  pack._pack, pack._campaign = planned, campaign
  return setmetatable(pack, Pack)
end

--- A board or a map, with its `stage` and its `data`. The first is 1.
---@param index integer
---@return pathloom.Board|pathloom.RouteMap|nil level
---@return pathloom.Refusal? refusal
function Pack:level(index)
  local level = kernel.check(kernel.whole(1, self._pack.size), index, "level-index", {})
  if not is_refusal(level) then level = self._pack:level(index - 1) end
  if is_refusal(level) then return answer(level, self._campaign) end
  return shifted_level(outward(level, 0), 1)
end

return pathloom
-- Checksum: 62da99d363
