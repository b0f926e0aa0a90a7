--- Generates, solves and plays Pathloom's boards and maps, seed for seed as in JavaScript.
-- For Lua 5.1 to 5.4 and LuaJIT. MIT licence.
-- Generated from src/kernel and translate/lua by `npm run runtimes`: do not edit.
--
--     local pathloom = require("pathloom")
--     local game = pathloom.new_game(pathloom.generate_board({ generator = 2, seed = "daily" }))
--     local run = pathloom.new_run(pathloom.generate_map({ generator = 2, seed = 7 }))
--
-- Cells, the rows and columns of a board, and node ids count from 1; floors count from 0. What a
-- game calls is at the end of this file, from "face/levels" on, and in docs/lua.md.

-- prelude/numbers ---------------------------------------------------------------------------------

local getmetatable, setmetatable, next, type = getmetatable, setmetatable, next, type
local math_abs, math_ceil, math_floor, math_sqrt = math.abs, math.ceil, math.floor, math.sqrt
local math_max, math_min = math.max, math.min

local MOST_INT = 2147483647

-- Half up. Adding 0.5 first would round the number just below 0.5 to 1.
local function math_round(value)
  local below = math_floor(value)
  return value - below >= 0.5 and below + 1 or below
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

local function scratch_ints(_, count)
  return ints(count, 0)
end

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

-- JSON's null, which a table cannot hold as `nil`.
local NULL = setmetatable({}, {
  __tostring = function() return "pathloom.null" end,
  __newindex = function() error("pathloom.null cannot be changed", 2) end,
  __metatable = false,
})

local function is_null(value) return value == NULL end
local function is_flag(value) return type(value) == "boolean" end
local function is_number(value) return type(value) == "number" end
local function is_whole(value) return type(value) == "number" and value % 1 == 0 end
local function is_text(value) return type(value) == "string" end

-- A table whose only keys are 1, 2, 3..., and perhaps the `n` that `table.pack` adds. So an empty
-- table is both a list and an object.
local function is_list(value)
  if type(value) ~= "table" or value == NULL then return false end
  if value[1] == nil then return next(value) == nil end
  local count = value.n == nil and 0 or -1
  for _ in next, value do count = count + 1 end
  return count <= #value
end

local function is_object(value)
  return type(value) == "table" and value ~= NULL and (value[1] == nil or not is_list(value))
end

local function foreign_reason(value)
  local kind = type(value)
  if kind == "function" then return "a-function" end
  return (kind == "userdata" or kind == "thread" or kind == "cdata") and "a-foreign-value" or ""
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

local function lowest_bit(bits)
  return bits - bit_and(bits, bits - 1)
end

local function highest_place(bits)
  local place = 0
  while POWERS_OF_TWO[place + 1] <= bits do place = place + 1 end
  return place
end

-- prelude/spire-stream ----------------------------------------------------------------------------

-- The random stream of Slay the Spire: xorshift128+ as libGDX has it. A 64-bit number is two words.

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
    low = xor(low, shifted_right(high, 2))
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
    local high, low = word[4] * 0x10000 + word[3], word[2] * 0x10000 + word[1]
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

-- board/deal/deal ---------------------------------------------------------------------------------

-- Both generators deal with what is in this folder, so nothing here may change what it does.
do
  local Refusal, say = kernel.Refusal, kernel.say

  -- A dealer's refusal says only what the walls do. This words it for one who asked for a shape.
  local function blame_shape(refusal)
    local reason = refusal.code == "impossible" and "shape-unclearable" or "shape-not-cleared"
    return Refusal.new(
      refusal.code, say(reason, { cause = refusal.phrase }), { { "shape" } }
    )
  end

  -- And this, for one who asked for a reshuffle.
  local function blame_arrangement(refusal)
    local reason = refusal.code == "impossible" and "no-arrangement" or "no-arrangement-found"
    return Refusal.new(refusal.code, say(reason, { cause = refusal.phrase }), {})
  end

  kernel.blame_shape = blame_shape
  kernel.blame_arrangement = blame_arrangement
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

  local function with_layers(grid, cells, under, frozen)
    local rows = grid.rows
    local cols = grid.cols
    local border = grid.border
    local gravities = grid.gravities
    local is_partnered = grid.isPartnered
    return {
      rows = rows,
      cols = cols,
      cells = cells,
      border = border,
      gravities = gravities,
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

  -- A corner is a column and a row in one number, as `corner_at` makes it. The link test spends most of
  -- its time looking spans up, and a corner is two of their ends for the price of one. It serves sides of
  -- up to 126 cells.
  local ONE_COLUMN = 256
  local ROW_BITS = 8
  -- Added to a difference of corners, so that its rows never borrow from its columns.
  local ROW_BIAS = 128
  -- More columns than any board has, which keeps an operand of `%` from being negative.
  local COLUMN_BIAS = 128 * ONE_COLUMN

  -- Both may be -1, which is the border.
  local function corner_at(col, row)
    return (col + 1) * ONE_COLUMN + row + 1
  end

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
      -- The spans of each blocked cell: the first and the last column and row that a path from it reaches.
      -- They must stay exact, as `set` adds to them.
      top_left = nil,
      bottom_right = nil,
    }, Links)
    local rows = grid.rows
    local cols = grid.cols
    local cells = grid.cells
    self.rows = rows
    self.cols = cols
    self.margin = grid.border and 1 or 0
    self.is_blocked = flags(#cells, false)
    self.top_left = ints(#cells, 0)
    self.bottom_right = ints(#cells, 0)
    self:load(cells)
    return self
  end

  -- Whether a path joins two different blocked cells.
  function Links:linked(a, b)
    local top_left = self.top_left
    local bottom_right = self.bottom_right
    local a_to_b = bottom_right[b + 1] - top_left[a + 1] + ROW_BIAS
    local b_to_a = bottom_right[a + 1] - top_left[b + 1] + ROW_BIAS
    -- With the bias, neither is 0, and each is negative exactly if its columns are.
    -- Two spans overlap unless one of the differences is negative, and both never are. A product
    -- tells that with one branch that seldom goes wrong, where comparisons would take two that do.
    if a_to_b * b_to_a > 0 then
      if self:has_clear_column(a, b, self:first_column(a, b), self:last_column(a, b)) then
        return true
      end
    end
    local rows_a_to_b = (a_to_b + COLUMN_BIAS) % ONE_COLUMN - ROW_BIAS
    local rows_b_to_a = (b_to_a + COLUMN_BIAS) % ONE_COLUMN - ROW_BIAS
    if rows_a_to_b * rows_b_to_a < 0 then return false end
    return self:has_clear_row(a, b, self:first_row(a, b), self:last_row(a, b))
  end

  -- Whether a path between two blocked cells can have this column as its lane.
  function Links:linked_by_column(a, b, col)
    local is_shared = col >= self:first_column(a, b) and col <= self:last_column(a, b)
    return is_shared and self:has_clear_column(a, b, col, col)
  end

  function Links:linked_by_row(a, b, row)
    local is_shared = row >= self:first_row(a, b) and row <= self:last_row(a, b)
    return is_shared and self:has_clear_row(a, b, row, row)
  end

  function Links:is_blocked_at(cell)
    return self.is_blocked[cell + 1]
  end

  -- Blocks or frees a cell, and tells the four cells that bound its span how far they now see.
  function Links:set(cell, is_blocked)
    if self.is_blocked[cell + 1] == is_blocked then return end
    if is_blocked then self:survey(cell) end
    self.is_blocked[cell + 1] = is_blocked
    local rows = self.rows
    local cols = self.cols
    local top_left = self.top_left
    local bottom_right = self.bottom_right
    local row = math_floor(cell / cols)
    local col = cell - row * cols
    local left = math_floor(top_left[cell + 1] / 2 ^ ROW_BITS) - 1
    local right = math_floor(bottom_right[cell + 1] / 2 ^ ROW_BITS) - 1
    local top = top_left[cell + 1] % ONE_COLUMN - 1
    local bottom = bottom_right[cell + 1] % ONE_COLUMN - 1
    -- Each bounding cell gains or loses this cell, and all that lies beyond it.
    local gain = is_blocked and -1 or 1
    if left > 0 then
      bottom_right[cell + left - 1 - col + 1] = bottom_right[cell + left - 1 - col + 1] + gain * (right + 1 - col) * ONE_COLUMN
    end
    if right < cols - 1 then
      top_left[cell + right + 1 - col + 1] = top_left[cell + right + 1 - col + 1] - gain * (col + 1 - left) * ONE_COLUMN
    end
    if top > 0 then
      bottom_right[(top - 1) * cols + col + 1] = bottom_right[(top - 1) * cols + col + 1] + gain * (bottom + 1 - row)
    end
    if bottom < rows - 1 then
      top_left[(bottom + 1) * cols + col + 1] = top_left[(bottom + 1) * cols + col + 1] - gain * (row + 1 - top)
    end
  end

  -- Lets a free cell be an end of `linked`, without blocking it, until the next `set`.
  function Links:survey(cell)
    local rows = self.rows
    local cols = self.cols
    local margin = self.margin
    local is_blocked = self.is_blocked
    local row = math_floor(cell / cols)
    local col = cell - row * cols
    local left = col
    while left > 0 and not is_blocked[cell - col + left] do
      left = left - 1
    end
    local right = col
    while right < cols - 1 and not is_blocked[cell - col + right + 2] do
      right = right + 1
    end
    local top = row
    while top > 0 and not is_blocked[(top - 1) * cols + col + 1] do
      top = top - 1
    end
    local bottom = row
    while bottom < rows - 1 and not is_blocked[(bottom + 1) * cols + col + 1] do
      bottom = bottom + 1
    end
    self.top_left[cell + 1] = corner_at(left == 0 and 0 - margin or left, top == 0 and 0 - margin or top)
    self.bottom_right[cell + 1] = corner_at(
      right == cols - 1 and right + margin or right,
      bottom == rows - 1 and bottom + margin or bottom
    )
  end

  -- Takes on the state of another `Links` of the same size.
  function Links:copy_from(other)
    local is_blocked = self.is_blocked
    local top_left = self.top_left
    local bottom_right = self.bottom_right
    for cell = 1, #is_blocked do
      is_blocked[cell] = other.is_blocked[cell]
      top_left[cell] = other.top_left[cell]
      bottom_right[cell] = other.bottom_right[cell]
    end
  end

  -- As blocking each cell in turn, but only the neighbours to the left and above need telling.
  function Links:load(cells)
    local rows = self.rows
    local cols = self.cols
    local margin = self.margin
    local is_blocked = self.is_blocked
    local top_left = self.top_left
    local bottom_right = self.bottom_right
    local blocked_row = ints(cols, -1)
    for row = 0, rows - 1 do
      local blocked_col = -1
      for col = 0, cols - 1 do
        local cell = row * cols + col
        if cells[cell + 1] > EMPTY or cells[cell + 1] == WALL then
          local above = blocked_row[col + 1]
          is_blocked[cell + 1] = true
          top_left[cell + 1] = corner_at(
            blocked_col < 0 and 0 - margin or blocked_col + 1,
            above < 0 and 0 - margin or above + 1
          )
          bottom_right[cell + 1] = corner_at(cols - 1 + margin, rows - 1 + margin)
          -- Those neighbours reached the far edge until now.
          if blocked_col >= 0 then
            bottom_right[cell - col + blocked_col + 1] = bottom_right[cell - col + blocked_col + 1] - (cols + margin - col) * ONE_COLUMN
          end
          if above >= 0 then
            bottom_right[above * cols + col + 1] = bottom_right[above * cols + col + 1] - (rows + margin - row)
          end
          blocked_col = col
          blocked_row[col + 1] = row
        end
      end
    end
  end

  -- The columns and rows that the spans of two cells share.
  function Links:first_column(a, b)
    return math_floor(math_max(self.top_left[a + 1], self.top_left[b + 1]) / 2 ^ ROW_BITS) - 1
  end

  function Links:last_column(a, b)
    return math_floor(
      math_min(self.bottom_right[a + 1], self.bottom_right[b + 1]) / 2 ^ ROW_BITS
    ) - 1
  end

  function Links:first_row(a, b)
    return math_max(self.top_left[a + 1] % ONE_COLUMN, self.top_left[b + 1] % ONE_COLUMN) - 1
  end

  function Links:last_row(a, b)
    return math_min(
      self.bottom_right[a + 1] % ONE_COLUMN, self.bottom_right[b + 1] % ONE_COLUMN
    ) - 1
  end

  function Links:has_clear_column(a, b, first, last)
    local cols = self.cols
    local is_blocked = self.is_blocked
    if first < 0 or last == cols then return true end
    local from = (math_floor(math_min(a, b) / cols) + 1) * cols
    local end_ = math_floor(math_max(a, b) / cols) * cols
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
    local cols = self.cols
    local is_blocked = self.is_blocked
    if first < 0 or last == self.rows then return true end
    local col_a = a % cols
    local col_b = b % cols
    local from = math_min(col_a, col_b) + 1
    local end_ = math_max(col_a, col_b)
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

-- board/deal/sightlines ---------------------------------------------------------------------------

do
  local EMPTY, Links, WALL = kernel.EMPTY, kernel.Links, kernel.WALL
  local replace_tiles, with_cells = kernel.replace_tiles, kernel.with_cells

  local NOT_LISTED = -1
  -- The lists are forgotten before they pass 32 MB.
  local MOST_LISTED = 16777216

  -- Which cells a path could join if the board held nothing but its walls.
  local Sightlines = {}
  Sightlines.__index = Sightlines

  function Sightlines.new(grid)
    local self = setmetatable({
      -- The cells in sight of each cell that has been asked about, from `start` up to `end`.
      lists = Shorts.new(),
      used = 0,
      cells = nil,
      links = nil,
      start = nil,
      end_ = nil,
    }, Sightlines)
    local cells = replace_tiles(grid.cells, EMPTY)
    self.cells = cells
    self.links = Links.new(with_cells(grid, cells))
    self.start = ints(#cells, NOT_LISTED)
    self.end_ = ints(#cells, NOT_LISTED)
    for cell = 0, #cells - 1 do
      if cells[cell + 1] ~= WALL then self.links:survey(cell) end
    end
    return self
  end

  -- The cells that `cell` can reach and `is_wanted` marks, in rising order.
  function Sightlines:in_sight(cell, is_wanted)
    if self.start[cell + 1] == NOT_LISTED then self:list(cell) end
    local found = {}
    local at = self.start[cell + 1]
    while at < self.end_[cell + 1] do
      local other = self.lists:get(at)
      if is_wanted[other + 1] then found[#found + 1] = other end
      at = at + 1
    end
    return found
  end

  function Sightlines:list(cell)
    local cells = self.cells
    local links = self.links
    local lists = self.lists
    if self.used + #cells > MOST_LISTED then
      list_fill(self.start, NOT_LISTED)
      self.used = 0
    end
    local needed = self.used + #cells
    if needed > lists:capacity() then lists:grow(math_min(2 * needed, MOST_LISTED)) end
    self.start[cell + 1] = self.used
    for other = 0, #cells - 1 do
      if cells[other + 1] == EMPTY and other ~= cell and links:linked(cell, other) then
        lists:set(self.used, other)
        self.used = self.used + 1
      end
    end
    self.end_[cell + 1] = self.used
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
      self.mate[cell + 1] = mate
      self.is_member[cell + 1] = is_member
    end
  end

  -- Gives a single cell a mate, re-pairing others as needed. If that fails with no limit on visits,
  -- no matching pairs every cell.
  function Matching:augment(root, most_visits)
    local queue = self.queue
    local seen = self.seen
    self:mark(root, OUTER)
    local at = 0
    while at < #queue and at < most_visits do
      if self:visit(queue[at + 1], root) then break end
      at = at + 1
    end
    for i = 1, #seen do
      local cell = seen[i]
      self.label[cell + 1] = UNSEEN
      self.base[cell + 1] = cell
    end
    list_shorten(seen, 0)
    list_shorten(queue, 0)
  end

  -- Ends the search at a single cell in sight, if there is one, and otherwise grows the tree.
  function Matching:visit(outer, root)
    local others = self.sightlines:in_sight(outer, self.is_member)
    self.visits = self.visits + 1
    for i = 1, #others do
      local other = others[i]
      if other ~= root and self.mate[other + 1] == NO_CELL then
        self:flip_path(outer, other)
        return true
      end
    end
    for i = 1, #others do
      local other = others[i]
      self:grow(outer, other)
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
    self.mate[cell + 1] = mate
    self.is_member[cell + 1] = is_member
  end

  kernel.Matching = Matching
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
    local tile_at = self.whereabouts.tile_at
    local holds = self.whereabouts.holds
    local neighbour_list = neighbours_of(self.grid, cell)
    for i = 1, #neighbour_list do
      local neighbour = neighbour_list[i]
      local tile = tile_at[neighbour + 1]
      if tile ~= NO_TILE and self.is_frozen[tile + 1] then
        self.is_frozen[tile + 1] = false
        holds[tile + 1] = holds[tile + 1] - 1
        self.thawed[#self.thawed + 1] = tile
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

-- The gravities, as a table.
do
  local UP = { down = -1, across = 0 }
  local DOWN = { down = 1, across = 0 }
  local LEFT = { down = 0, across = -1 }
  local RIGHT = { down = 0, across = 1 }

  local SPLIT_VERTICAL = { halves = "rows", first = UP, second = DOWN }
  local SPLIT_HORIZONTAL = { halves = "cols", first = LEFT, second = RIGHT }
  local MERGE_VERTICAL = { halves = "rows", first = DOWN, second = UP }
  local MERGE_HORIZONTAL = { halves = "cols", first = RIGHT, second = LEFT }

  local GRAVITY_RULES = {
    { name = "none", packings = {} },
    {
      name = "down",
      packings = { { halves = "rows", first = DOWN, second = DOWN } },
    },
    { name = "up", packings = { { halves = "rows", first = UP, second = UP } } },
    {
      name = "left",
      packings = { { halves = "cols", first = LEFT, second = LEFT } },
    },
    {
      name = "right",
      packings = { { halves = "cols", first = RIGHT, second = RIGHT } },
    },
    { name = "split-vertical", packings = { SPLIT_VERTICAL } },
    { name = "split-horizontal", packings = { SPLIT_HORIZONTAL } },
    { name = "merge-vertical", packings = { MERGE_VERTICAL } },
    { name = "merge-horizontal", packings = { MERGE_HORIZONTAL } },
    {
      name = "shear-horizontal",
      packings = { { halves = "rows", first = LEFT, second = RIGHT } },
    },
    {
      name = "shear-vertical",
      packings = { { halves = "cols", first = DOWN, second = UP } },
    },
    { name = "split", packings = { SPLIT_VERTICAL, SPLIT_HORIZONTAL } },
    { name = "merge", packings = { MERGE_VERTICAL, MERGE_HORIZONTAL } },
  }

  local function list_names()
    local names = {}
    for i = 1, #GRAVITY_RULES do
      local rule = GRAVITY_RULES[i]
      names[#names + 1] = rule.name
    end
    return names
  end

  local GRAVITIES = list_names()

  local function packings_of(gravity)
    return GRAVITY_RULES[list_index_of(GRAVITIES, gravity) + 1].packings
  end

  kernel.GRAVITIES = GRAVITIES
  kernel.packings_of = packings_of
end

-- board/rules/pass --------------------------------------------------------------------------------

do
  local EMPTY, indexes = kernel.EMPTY, kernel.indexes

  -- Cells in a line that pack together.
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

  local function pull_at(grid, packing, row, col)
    local is_second
    if packing.halves == "rows" then
      is_second = row >= math_floor(grid.rows / 2)
    else
      is_second = col >= math_floor(grid.cols / 2)
    end
    return is_second and packing.second or packing.first
  end

  -- Whether a tile can be at this place, and would slide this way.
  local function is_pulled(grid, packing, row, col, pull)
    if row < 0 or row >= grid.rows or col < 0 or col >= grid.cols then return false end
    if grid.cells[row * grid.cols + col + 1] < EMPTY then return false end
    local own = pull_at(grid, packing, row, col)
    return own.down == pull.down and own.across == pull.across
  end

  -- A packing applied to one board: the stretches that its walls, holes and halves leave, and which
  -- of them are loose, having changed since they were last packed.
  local Pass = {}
  Pass.__index = Pass

  function Pass.new(grid, packing)
    local self = setmetatable({
      stretches = {},
      -- The index of the stretch at each cell that can hold a tile.
      stretch_at = ints(#grid.cells, -1),
      loose = nil,
      is_loose = nil,
    }, Pass)
    for row = 0, grid.rows - 1 do
      for col = 0, grid.cols - 1 do
        self:add_stretch_from(grid, packing, row, col)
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
    local stretches = self.stretches
    for i = 1, #stretches do
      local stretch = stretches[i]
      self:loosen(stretch.foot)
    end
  end

  function Pass:is_settled()
    return #self.loose == 0
  end

  -- A loose stretch, which the caller packs and then settles.
  function Pass:next_loose()
    return self.stretches[self.loose[#self.loose] + 1]
  end

  function Pass:settle()
    local index = take_last(self.loose)
    self.is_loose[index + 1] = false
  end

  -- Adds the stretch whose foot is this cell, if it is one.
  function Pass:add_stretch_from(grid, packing, row, col)
    local pull = pull_at(grid, packing, row, col)
    if not is_pulled(grid, packing, row, col, pull) then return end
    local down = pull.down
    local across = pull.across
    if is_pulled(grid, packing, row + down, col + across, pull) then return end
    local foot = row * grid.cols + col
    local rise = 0 - down * grid.cols - across
    local size = 0
    while is_pulled(grid, packing, row - size * down, col - size * across, pull) do
      self.stretch_at[foot + size * rise + 1] = #self.stretches
      size = size + 1
    end
    self.stretches[#self.stretches + 1] = Stretch.new(foot, rise, size)
  end

  kernel.Stretch = Stretch
  kernel.Pass = Pass
end

-- board/rules/mover -------------------------------------------------------------------------------

do
  local NO_CELL, NO_TILE, Pass = kernel.NO_CELL, kernel.NO_TILE, kernel.Pass
  local packings_of = kernel.packings_of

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
    }, Mover)
    local gravities = grid.gravities
    self.cell_of = whereabouts.cell_of
    self.tile_at = whereabouts.tile_at
    for turn = 0, #gravities - 1 do
      local earliest = list_index_of(gravities, gravities[turn + 1])
      local own = earliest < turn and self.passes_by_turn[earliest + 1]
        or self:add_passes(grid, gravities[turn + 1])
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

  -- Packs the board as the gravity of the move with this number has it.
  function Mover:fall(move)
    local passes = self.passes_by_turn[move % #self.passes_by_turn + 1]
    for at = 1, #passes do
      local pass = passes[at]
      while not pass:is_settled() do
        self:pack(pass:next_loose())
        pass:settle()
      end
    end
  end

  -- Puts the tile of the journal's last entry back.
  function Mover:undo()
    local tile = take_last(self.tiles)
    if self.cell_of[tile + 1] ~= NO_CELL then self:lift(tile) end
    self:put(tile, take_last(self.cells))
  end

  -- Puts every tile where `start` has it, and empties the journal.
  function Mover:reset(start)
    local cell_of = self.cell_of
    local tile_at = self.tile_at
    local passes = self.passes
    list_shorten(self.tiles, 0)
    list_shorten(self.cells, 0)
    for tile = 1, #cell_of do
      cell_of[tile] = start.cell_of[tile]
    end
    for cell = 1, #tile_at do
      tile_at[cell] = start.tile_at[cell]
    end
    for i = 1, #passes do
      local pass = passes[i]
      pass:loosen_all()
    end
  end

  function Mover:add_passes(grid, gravity)
    local own = {}
    local packing_list = packings_of(gravity)
    for i = 1, #packing_list do
      local packing = packing_list[i]
      own[#own + 1] = Pass.new(grid, packing)
    end
    for i = 1, #own do
      local pass = own[i]
      self.passes[#self.passes + 1] = pass
    end
    return own
  end

  function Mover:pack(stretch)
    local foot = stretch.foot
    local rise = stretch.rise
    local size = stretch.size
    local tile_at = self.tile_at
    local landing = foot
    for height = 0, size - 1 do
      local cell = foot + height * rise
      local tile = tile_at[cell + 1]
      if tile ~= NO_TILE then
        if cell ~= landing then
          self:take(tile)
          self:put(tile, landing)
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
    local from = point_of(grid, a)
    if not links:linked_by_column(a, b, from.col)
      and not links:linked_by_row(a, b, from.row)
    then
      return 2
    end
    local to = point_of(grid, b)
    return (from.row == to.row or from.col == to.col) and 0 or 1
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

  -- Moves the list's last tile into the place of the one that leaves.
  local function fill_gap(list, place_of, leaving, last)
    local place = place_of[leaving + 1]
    list[place + 1] = list[last + 1]
    place_of[list[last + 1] + 1] = place
  end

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
    local kind = self.kind_of[tile + 1]
    local twins = self.count[kind + 1]
    local place = self.start[kind + 1] + twins
    self.place_in_tiles[tile + 1] = self.size
    self.tiles[self.size + 1] = tile
    self.size = self.size + 1
    self.place_in_kind[tile + 1] = place
    self.by_kind[place + 1] = tile
    self.count[kind + 1] = twins + 1
    self.matches = self.matches + twins
    self.kinds_with_count[twins + 1] = self.kinds_with_count[twins + 1] - 1
    self.kinds_with_count[twins + 2] = self.kinds_with_count[twins + 2] + 1
    if twins == self.highest_count then self.highest_count = self.highest_count + 1 end
  end

  function Roster:remove(tile)
    local kind = self.kind_of[tile + 1]
    local twins = self.count[kind + 1] - 1
    self.size = self.size - 1
    fill_gap(self.tiles, self.place_in_tiles, tile, self.size)
    fill_gap(self.by_kind, self.place_in_kind, tile, self.start[kind + 1] + twins)
    self.count[kind + 1] = twins
    self.matches = self.matches - twins
    self.kinds_with_count[twins + 2] = self.kinds_with_count[twins + 2] - 1
    self.kinds_with_count[twins + 1] = self.kinds_with_count[twins + 1] + 1
    if self.kinds_with_count[self.highest_count + 1] == 0 then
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
  local is_still, pair_of, second_of = kernel.is_still, kernel.pair_of, kernel.second_of
  local simplest_path, swap_items = kernel.simplest_path, kernel.swap_items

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
      is_plain = nil,
      whereabouts = nil,
      cell_of_tile = nil,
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
    return self.links:linked(self.cell_of_tile[a + 1], self.cell_of_tile[b + 1])
      and self:may_pair(a, b)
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
    local roster = self.roster
    local cell_of_tile = self.cell_of_tile
    local links = self.links
    local tiles = mover.tiles
    local cells = mover.cells
    local tile_at = self.whereabouts.tile_at
    local start = #tiles
    roster:remove(first_of(pair))
    roster:remove(second_of(pair))
    mover:take(first_of(pair))
    mover:take(second_of(pair))
    if not self.is_plain then
      local all = self.obstacles.all
      for i = 1, #all do
        local obstacle = all[i]
        obstacle:strike(pair, cells[start + 1], cells[start + 2])
      end
    end
    if not self.moves_keep then mover:fall(#self.move_starts) end
    self.move_starts[#self.move_starts + 1] = start
    -- Most cells that a tile left have been filled again, so the links hear only the outcome.
    for at = start + 1, #tiles do
      links:set(cells[at], tile_at[cells[at] + 1] ~= NO_TILE)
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
    local tiles = self.mover.tiles
    local cells = self.mover.cells
    local touched = {}
    if mark == #self.move_starts then return touched end
    local at = self.move_starts[mark + 1]
    while at < #tiles do
      touched[#touched + 1] = cells[at + 1]
      if self:is_in_play(tiles[at + 1]) then
        touched[#touched + 1] = self.cell_of_tile[tiles[at + 1] + 1]
      end
      at = at + 1
    end
    return touched
  end

  function Position:rewind(mark)
    local tile_at = self.whereabouts.tile_at
    local touched = self:cells_touched_since(mark)
    while #self.move_starts > mark do
      self:undo_move()
    end
    for at = 1, #touched do
      self.links:set(touched[at], tile_at[touched[at] + 1] ~= NO_TILE)
    end
  end

  -- As rewinding to the start, but in a time that does not grow with the moves played.
  function Position:restart()
    local untouched = self.untouched or Position.new(self.opening)
    self.untouched = untouched
    for tile = 0, #self.cell_of_tile - 1 do
      if not self:is_in_play(tile) then self.roster:add(tile) end
    end
    list_shorten(self.move_starts, 0)
    self.mover:reset(untouched.whereabouts)
    self.links:copy_from(untouched.links)
    if self.is_plain then return end
    list_fill(self.whereabouts.holds, 0)
    local all = self.obstacles.all
    for i = 1, #all do
      local obstacle = all[i]
      obstacle:reset()
    end
  end

  function Position:undo_move()
    local mover = self.mover
    local roster = self.roster
    local all = self.obstacles.all
    local start = take_last(self.move_starts)
    -- A move's first two entries are its removals, and the rest are slides.
    while #mover.tiles > start + 2 do
      mover:undo()
    end
    local first = mover.tiles[start + 1]
    local second = mover.tiles[start + 2]
    for at = #all, 1, -1 do
      all[at]:undo_strike(pair_of(first, second))
    end
    roster:add(second)
    roster:add(first)
    mover:undo()
    mover:undo()
  end

  kernel.Position = Position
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
    for i = 1, #cells do
      local cell = cells[i]
      if matching:is_single(cell) then matching:augment(cell, most_visits) end
    end
    local singles = {}
    for i = 1, #cells do
      local cell = cells[i]
      if matching:is_single(cell) then singles[#singles + 1] = cell end
    end
    return singles
  end

  kernel.WallGuard = WallGuard
end

-- board/deal/work ---------------------------------------------------------------------------------

-- The generators' prices, in link tests or their equal. Their budgets are counted in this work and never
-- by a clock, so the prices decide levels. They are charged for what is asked of a position, however
-- it answers, which leaves the link test and the solver free to improve.
do
  local PER_TILE_MOVED = 4
  local PER_GUARD_VISIT = 32
  local PER_CELL_SET_UP = 16
  local PER_CELL_FREED = 8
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

  -- For one pass of the loose game that shows a deadlock.
  local function work_of_loose_game(link_tests, cells_freed)
    return link_tests + PER_CELL_FREED * cells_freed + 0.0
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
  kernel.work_of_loose_game = work_of_loose_game
  kernel.work_of_remembering = work_of_remembering
  kernel.search_steps = search_steps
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

-- board/solver/dead-positions ---------------------------------------------------------------------

do
  local Random = kernel.Random

  -- 32 MB of cells, and as many positions as a map holds in a few more.
  local MOST_DEAD_CELLS = 16777216
  local MOST_POSITIONS = 131072
  local HASHES = 1073741789
  -- Small enough that a sum of keys times kinds is exact in a `float`.
  local KEYS = 4194304
  local NOT_STORED = -1

  -- Counted down from the most, so that the last copy is of a store a quarter as large.
  local function capacity_for(needed)
    local capacity = MOST_DEAD_CELLS
    while math_floor(capacity / 4) >= needed do
      capacity = math_floor(capacity / 4)
    end
    return capacity
  end

  -- Positions from which the board cannot be won. Each is kept whole, so that a clash of hashes can
  -- cost time but never a verdict. Its tiles are counted there, and so its place in a sequence of
  -- gravities is too. When the store is full it starts again, which bounds memory.
  local DeadPositions = {}
  DeadPositions.__index = DeadPositions

  function DeadPositions.new(position)
    return setmetatable({
      -- The work done so far, in link tests or their equal.
      work = 0.0,
      -- What each cell's kind is multiplied by in a hash. Drawn for the first hash.
      keys = {},
      offsets = IntMap.new(),
      -- The cells of each stored position, and then zeros.
      store = Shorts.new(),
      used = 0,
      position = position,
      size = #position.opening.cells,
    }, DeadPositions)
  end

  function DeadPositions:has_current()
    local store = self.store
    local position = self.position
    if self.used == 0 then return false end
    local offset = self.offsets:get(self:hash_current(), NOT_STORED)
    if offset == NOT_STORED then return false end
    for cell = 0, self.size - 1 do
      if store:get(offset + cell) ~= position:signature_of(cell) then return false end
    end
    return true
  end

  function DeadPositions:add_current()
    local store = self.store
    local size = self.size
    local keys = self.keys
    local position = self.position
    if #keys == 0 then self:draw_keys() end
    if self.used + size > MOST_DEAD_CELLS or self.offsets:size() == MOST_POSITIONS then
      self.offsets:clear()
      for at = 0, self.used - 1 do
        store:set(at, 0)
      end
      self.used = 0
    end
    local used = self.used
    if used + size > store:capacity() then store:grow(capacity_for(used + size)) end
    local tiles = position.roster.tiles
    local sum = 0.0
    for at = 1, position.roster.size do
      local cell = position:cell_of(tiles[at])
      local signature = position:signature_of(cell)
      store:set(used + cell, signature)
      sum = sum + keys[cell + 1] * signature
    end
    self.offsets:set(self:hash_of(sum), used)
    self.used = self.used + size
  end

  -- Goes by the tiles in play, which are few where most dead ends lie.
  function DeadPositions:hash_current()
    local position = self.position
    local keys = self.keys
    if #keys == 0 then self:draw_keys() end
    local tiles = position.roster.tiles
    local size = position.roster.size
    local sum = 0.0
    for at = 1, size do
      local cell = position:cell_of(tiles[at])
      sum = sum + keys[cell + 1] * position:signature_of(cell)
    end
    return self:hash_of(sum)
  end

  function DeadPositions:draw_keys()
    local random = Random.new("", "keys")
    while #self.keys < self.size do
      self.keys[#self.keys + 1] = random:below(KEYS) + 0.0
    end
  end

  function DeadPositions:hash_of(sum)
    self.work = self.work + math_floor(self.size / 4)
    local wraps = math_floor(sum / HASHES) + 0.0
    return math_floor(sum - wraps * HASHES)
  end

  kernel.DeadPositions = DeadPositions
end

-- board/rules/legal-pairs -------------------------------------------------------------------------

do
  local NO_PAIR, first_of, pair_of = kernel.NO_PAIR, kernel.first_of, kernel.pair_of
  local second_of = kernel.second_of

  -- Counts the legal pairs as far as `most`, and adds them to `found` if there is one.
  local function scan_legal_pairs(position, most, found)
    local by_kind = position.roster.by_kind
    local start = position.roster.start
    local count = position.roster.count
    local legal = 0
    local kind = 0
    while kind < #count do
      local end_ = start[kind + 1] + count[kind + 1]
      for a = start[kind + 1], end_ - 1 do
        for b = a + 2, end_ do
          if position:is_legal(by_kind[a + 1], by_kind[b]) then
            if found ~= nil then found[#found + 1] = pair_of(by_kind[a + 1], by_kind[b]) end
            legal = legal + 1
            if legal == most then return legal end
          end
        end
      end
      kind = kind + 1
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
  local NO_CELL, NO_TILE, Pass = kernel.NO_CELL, kernel.NO_TILE, kernel.Pass
  local first_of, packings_of, second_of = kernel.first_of, kernel.packings_of, kernel.second_of

  -- As a number of tiles that slide. It is halved for a gravity's second packing.
  local HARM_OF_PARTING = 6
  -- What makes a position promising. A kind's last two tiles are a risk, as neither has another twin.
  local PROMISE_OF_MOVE_MADE = 0.6
  local PROMISE_OF_PLAYABLE_KIND = 2
  local RISK_OF_LAST_PAIR = 1
  local RISK_OF_PARTED_PAIR = 2

  -- One packing, cell by cell.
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
    local packing_list = packings_of(grid.gravities[turn + 1])
    for i = 1, #packing_list do
      local packing = packing_list[i]
      slopes[#slopes + 1] = Slope.new(grid, Pass.new(grid, packing))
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
  local NO_PLACE, WORK_PER_STEP, first_of = kernel.NO_PLACE, kernel.WORK_PER_STEP, kernel.first_of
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
  function Explorer.new(cursor, dead, root_length, lead, random)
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
      -- Asked only for its hash of a position.
      dead = dead,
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
    return self.cursor:steps() + (self.work + self.dead.work + self.frontier.work) / WORK_PER_STEP
  end

  -- Chooses a move, and leaves the others to later games. There is none where the game ends.
  function Explorer:visit()
    local cursor = self.cursor
    local frontier = self.frontier
    local hash = self.dead:hash_current()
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

-- board/rules/loose-game --------------------------------------------------------------------------

do
  local Links, indexes = kernel.Links, kernel.indexes

  local WORK_PER_FREED_CELL = 8

  -- The loose game, in which a tile may leave alone, once a path joins it to the cell of any twin,
  -- whether or not that twin is still there. No obstacle holds a tile, and a cell is free as soon as
  -- any of its tiles has left.
  --
  -- Only for positions whose moves keep. There every real move is a loose one too, and freeing a cell
  -- never breaks a link, so one greedy pass decides the loose game, and losing it is a proof. Its
  -- answers decide the levels of generator 2, so a stronger test for the solver belongs elsewhere.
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
    local position = self.position
    local count = position.roster.count
    local size = position.roster.size
    position:copy_links_to(self.links)
    list_fill(self.is_freed, false)
    self.freed = 0
    -- The kinds that may still have a tile to free. Each round keeps those that do.
    local kinds = indexes(#count)
    local left = #kinds
    local freed_before = -1
    while freed_before < self.freed and self.freed < size do
      freed_before = self.freed
      local kept = 0
      for at = 1, left do
        kinds[kept + 1] = kinds[at]
        if self:try_kind(kinds[at]) then kept = kept + 1 end
      end
      left = kept
    end
    self.work = self.work + WORK_PER_FREED_CELL * self.freed
    return self.freed < size
  end

  -- Tries each pair of a kind that is not yet freed, and says whether a tile of it is left.
  function LooseGame:try_kind(kind)
    local is_freed = self.is_freed
    local by_kind = self.position.roster.by_kind
    local start = self.position.roster.start
    local count = self.position.roster.count
    local end_ = start[kind + 1] + count[kind + 1]
    local is_left = false
    for a = start[kind + 1], end_ - 1 do
      for b = a + 2, end_ do
        if not is_freed[by_kind[a + 1] + 1] or not is_freed[by_kind[b] + 1] then
          self:try_pair(by_kind[a + 1], by_kind[b])
        end
      end
      if not is_freed[by_kind[a + 1] + 1] then is_left = true end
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

-- board/rules/safe-moves --------------------------------------------------------------------------

-- What follows when moves keep. Generator 2 rests on these, so what they do may not change.
do
  local NO_PAIR, first_of, pair_of = kernel.NO_PAIR, kernel.first_of, kernel.pair_of
  local second_of = kernel.second_of

  -- A move after which the rest of its kind, at most one more pair, can go too.
  local function safe_pair(position, kind)
    local by_kind = position.roster.by_kind
    local start = position.roster.start
    local count = position.roster.count
    local first = start[kind + 1]
    if count[kind + 1] == 2 and position:is_legal(by_kind[first + 1], by_kind[first + 2]) then
      return pair_of(by_kind[first + 1], by_kind[first + 2])
    end
    if count[kind + 1] ~= 4 then return NO_PAIR end
    for mate = 1, 3 do
      if position:is_legal(by_kind[first + 1], by_kind[first + mate + 1]) then
        local third = by_kind[first + (mate == 1 and 2 or 1) + 1]
        local fourth = by_kind[first + (mate == 3 and 2 or 3) + 1]
        if position:is_legal(third, fourth) then
          return pair_of(by_kind[first + 1], by_kind[first + mate + 1])
        end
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
  local MoveOrder, NO_PAIR, PairStack = kernel.MoveOrder, kernel.NO_PAIR, kernel.PairStack
  local WORK_PER_STEP, pair_of = kernel.WORK_PER_STEP, kernel.pair_of
  local play_safe_moves, rule_out, work_on = kernel.play_safe_moves, kernel.rule_out, kernel.work_on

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

  function Branch.new(mark, depth, ruled_out, was_known_dead)
    return setmetatable({
      -- Whether a move has lost here, so that a deadlock is worth looking for before the next.
      is_suspect = false,
      -- The pair tried last: a rank in the order of kinds, and two places among that kind's tiles.
      rank = 0,
      first = 0,
      second = 0,
      mark = mark,
      -- The lengths of the line and of the ruled-out pairs at this position.
      depth = depth,
      ruled_out = ruled_out,
      was_known_dead = was_known_dead,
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
    take_last(self.stack)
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
    return Branch.new(
      position:mark(), #line, self.ruled_out:size(), self.dead:has_current()
    )
  end

  -- Finds the branch's moves one at a time, because a large board can have millions.
  function Search:next_pair(branch)
    local kinds = self.order.kinds
    local tiles_of = self.order.tiles_of
    local count = self.position.roster.count
    while branch.rank < #kinds do
      local kind = kinds[branch.rank + 1]
      local pair = count[kind + 1] == 0 and NO_PAIR
        or self:next_pair_among(tiles_of[kind + 1], branch)
      if pair ~= NO_PAIR then return pair end
      branch.rank = branch.rank + 1
      branch.first = 0
      branch.second = 0
    end
    return NO_PAIR
  end

  function Search:next_pair_among(tiles, branch)
    local position = self.position
    for first = branch.first, #tiles - 2 do
      local a = tiles[first + 1]
      if position:is_in_play(a) then
        local tried = first == branch.first and branch.second or first
        for second = tried + 1, #tiles - 1 do
          local b = tiles[second + 1]
          if position:is_in_play(b) and position:is_legal(a, b) and not self.ruled_out:has(a, b) then
            branch.first = first
            branch.second = second
            return pair_of(a, b)
          end
        end
      end
    end
    return NO_PAIR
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
    return work_on(self.position) + self.dead.work + self.loose.work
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

  -- Whether one position of a game can be won: a question that is answered a little at a time.
  local Inquiry = {}
  Inquiry.__index = Inquiry

  -- @param lead A line through the position that is worth building on.
  function Inquiry.new(cursor, dead, root, lead)
    local self = setmetatable({
      verdict = "undecided",
      explorer = nil,
      -- The first turn is half as long, so that one small budget gets some of each.
      spent = math_floor(SEARCH_TURN / 2) + 0.0,
      searched = 0.0,
      explored = 0.0,
      -- The pairs that lead to the position from the cursor's opening.
      root = nil,
      -- From the opening too: a solution, or else the line that has come nearest to one.
      line = nil,
      cursor = nil,
      dead = nil,
      search = nil,
    }, Inquiry)
    cursor:go_to(root, #root)
    self.root = root
    self.line = lead
    self.cursor = cursor
    self.dead = dead
    self.search = Search.new(cursor.position, dead)
    return self
  end

  function Inquiry:advance(budget)
    if self.verdict ~= "undecided" then return end
    if self.cursor.position.moves_keep then
      self:search_for(budget)
      return
    end
    local end_ = self.spent + budget
    local round = SEARCH_TURN + EXPLORER_TURN
    while self.verdict == "undecided" and self.spent < end_ do
      local rounds = math_floor(self.spent / round) + 0.0
      local into = self.spent - rounds * round
      local steps = math_min(
        end_ - self.spent, (into < SEARCH_TURN and SEARCH_TURN or round) - into
      )
      if into < SEARCH_TURN then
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
    local dead = self.dead
    local root = self.root
    local line = self.line
    local explorer = self.explorer
      or Explorer.new(
      cursor, dead, #root, line, Random.new("", "explore/" .. int_text(#root))
    )
    self.explorer = explorer
    local before = explorer:clock()
    if explorer:advance(budget) then self.verdict = "solvable" end
    self.explored = self.explored + (explorer:clock() - before)
    if #explorer.longest >= #line then self.line = explorer.longest end
  end

  kernel.Inquiry = Inquiry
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
  local NO_TILE, first_of, pair_of = kernel.NO_TILE, kernel.first_of, kernel.pair_of
  local second_of = kernel.second_of

  -- How many times to go through an old plan, playing whichever of its pairs are legal.
  local ROUNDS = 8

  -- Drops the tiles that have gone, and pairs up the partners that they left behind.
  local function mend_plan(position, old)
    local kind_of = position.roster.kind_of
    local count = position.roster.count
    local mended = {}
    local waiting = ints(#count, NO_TILE)
    for i = 1, #old do
      local pair = old[i]
      local has_first = position:is_in_play(first_of(pair))
      local has_second = position:is_in_play(second_of(pair))
      if has_first and has_second then mended[#mended + 1] = pair end
      if has_first ~= has_second then
        local tile = has_first and first_of(pair) or second_of(pair)
        local twin = waiting[kind_of[tile + 1] + 1]
        if twin ~= NO_TILE then mended[#mended + 1] = pair_of(twin, tile) end
        waiting[kind_of[tile + 1] + 1] = twin == NO_TILE and tile or NO_TILE
      end
    end
    return mended
  end

  -- Plays as much of an old plan as a few rounds can.
  local function follow_plan(cursor, old)
    local position = cursor.position
    local pending = mend_plan(position, old)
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

  kernel.follow_plan = follow_plan
end

-- board/game/advisor ------------------------------------------------------------------------------

do
  local Cursor, DeadPositions, Inquiry = kernel.Cursor, kernel.DeadPositions, kernel.Inquiry
  local count_all_tiles, follow_plan = kernel.count_all_tiles, kernel.follow_plan
  local shared_length, simple_flaw = kernel.shared_length, kernel.simple_flaw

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

  kernel.Advisor = Advisor
end

-- board/game/slots --------------------------------------------------------------------------------

-- A slot is a place for one tile: a cell, or a cell plus the number of cells for the tile beneath.
do
  local EMPTY, Numbering, count_tiles = kernel.EMPTY, kernel.Numbering, kernel.count_tiles
  local replace_tiles, with_layers = kernel.replace_tiles, kernel.with_layers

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
  -- @param is_sparing Whether a tile stays if its slot is to hold its kind. Release 1.0's reshuffle is not.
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
  kernel.can_hold = can_hold
  kernel.destinations_in = destinations_in
  kernel.count_moved = count_moved
end

-- board/game/table --------------------------------------------------------------------------------

do
  local EMPTY, NO_TILE, Position = kernel.EMPTY, kernel.NO_TILE, kernel.Position
  local arrange, has_legal_pair = kernel.arrange, kernel.has_legal_pair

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

  -- A position whose tiles have the ids that a UI knows them by. A reshuffle or rescue starts a new one.
  local Table = {}
  Table.__index = Table

  -- @param id_at The id of the tile in each slot.
  function Table.new(grid, id_at)
    local self = setmetatable({
      -- The pairs that have gone since the table was laid.
      line = {},
      ids = {},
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
    return list_concat(tops, buried)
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

  -- A new table, on which a reshuffle or a rescue has moved each of `sightings()` to its slot.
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
  local is_in_view, tile_of = kernel.is_in_view, kernel.tile_of

  local UNSEEN = -1

  -- What a UI must animate to get from `before` to the table as it stands.
  --
  -- @param has_obstacles Whether the game began with any. If not, a change is as it was in release 1.0.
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
    -- By id: where in `before` each tile is, until it is found again.
    local place_of = ints(2 * #table.position.opening.cells, UNSEEN)
    for at = 0, #before - 1 do
      place_of[before[at + 1].id + 1] = at
    end
    local now_list = table:sightings()
    for i = 1, #now_list do
      local now = now_list[i]
      local place = place_of[now.id + 1]
      place_of[now.id + 1] = UNSEEN
      if place == UNSEEN then
        change.restored[#change.restored + 1] = tile_of(now)
      else
        local was = before[place + 1]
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
    for i = 1, #before do
      local was = before[i]
      if place_of[was.id + 1] ~= UNSEEN then
        change.removed[#change.removed + 1] = tile_of(was)
      end
    end
    if not has_obstacles then return change end
    change.thawed = thawed
    change.uncovered = uncovered
    change.refrozen = refrozen
    change.covered = covered
    return change
  end

  kernel.change_since = change_since
end

-- core/limits -------------------------------------------------------------------------------------

-- Input past one of these is refused as `too-large`.
do
  -- The link test has room for 126.
  local MOST_SIDE = 100
  local MOST_FLOORS = 500
  local MOST_FLOOR_WIDTH = 64
  local MOST_ROOM_TYPES = 64
  local MOST_SEED_LENGTH = 1024
  local MOST_GAMES = 1000000
  local MOST_NESTING = 32
  -- Of a game's own `data`, in which every value counts one, and so does every character.
  local MOST_DATA_SIZE = 100000

  kernel.MOST_SIDE = MOST_SIDE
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

  -- A game's own `data`: a JSON object of limited size. Release 1.0 passed over a field of that name,
  -- whatever it held, so a record still passes over one that is unfit.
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
  local MOST_NESTING, Refusal, glimpse = kernel.MOST_NESTING, kernel.Refusal, kernel.glimpse
  local say, suggest, wanted_by = kernel.say, kernel.suggest, kernel.wanted_by
  local wanted_length = kernel.wanted_length

  local function is_object_kind(schema)
    return schema.kind == "options" or schema.kind == "record"
  end

  local function takes_type(schema, value)
    local kind = schema.kind
    if kind == "whole" or kind == "number" or kind == "version" then
      return is_number(value)
    end
    if kind == "choice" or kind == "text" then return is_text(value) end
    if kind == "flag" then return is_flag(value) end
    if kind == "list" then return is_list(value) end
    -- A dictionary of any data is the options that a board records.
    local is_recorded = kind == "dictionary" and schema.parts[2].kind == "data"
    if kind == "own" or kind == "dictionary" and not is_recorded then
      return is_object(value)
    end
    -- Some languages write an empty object as an empty list.
    if is_recorded or is_object_kind(schema) then
      return is_object(value) or is_list(value) and #value == 0
    end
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
    }, Checker)
  end

  function Checker:copy_whole(schema, value)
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
    if not takes_type(schema, value) then return self:must_be(wanted_by(schema), value) end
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
    local source = is_object(value) and value or copies
    local name_list = names_of(source)
    for i = 1, #name_list do
      local name = name_list[i]
      local given = get_entry(source, name)
      if given ~= nil then
        if self:copy(schema.parts[1], name) == nil then return self:leave(name) end
        local copy = self:copy(schema.parts[2], given)
        if copy ~= nil then
          copies[name] = copy
        else
          if schema.parts[2].kind ~= "data" or self.code == "too-large" then
            return self:leave(name)
          end
          -- Release 1.0 opened a board whose recorded options held a function, or an endless number.
          self.steps = {}
          if is_number(given) then copies[name] = given end
        end
      end
    end
    return copies
  end

  function Checker:copy_data(value, depth, most)
    self.size = self.size + (is_text(value) and 1 + text_length(value) + 0.0 or 1.0)
    if self.size > most then return self:too_large("data-too-large", { most = most }) end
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

-- core/data ---------------------------------------------------------------------------------------

-- A game's own `data`, which a level or a node carries and the kernel never reads.
do
  local Refusal, check, optional = kernel.Refusal, kernel.check, kernel.optional
  local own_data = kernel.own_data

  local DATA_ENTRY = optional("data", own_data(), "the game's own, such as a time limit")

  -- A copy of `data`, if there is any that a level may carry.
  local function copy_of_data(data)
    if data == nil then return nil end
    local checked = check(DATA_ENTRY.schema, data, "", {})
    if getmetatable(checked) == Refusal then return nil end
    return checked.value
  end

  kernel.DATA_ENTRY = DATA_ENTRY
  kernel.copy_of_data = copy_of_data
end

-- core/options ------------------------------------------------------------------------------------

do
  local Refusal, check = kernel.Refusal, kernel.check

  local function is_same_scalar(value, other)
    if is_number(value) and is_number(other) then
      return as_float(value) == as_float(other)
    end
    if is_flag(value) and is_flag(other) then return value == other end
    return is_text(value) and is_text(other) and value == other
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

  -- Whether an option whose default is a number, a flag or text stands at that default.
  function Options:is_default(name)
    return is_same_scalar(self:value(name), self:fallback_of(name))
  end

  -- Whether both give the same numbers, flags and texts, and no list or object. Seeds may differ.
  function Options:has_same_scalars_as(other)
    return self:shares_each_with(other) and other:shares_each_with(self)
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

  function Options:shares_each_with(other)
    local name_list = names_of(self.checked)
    for i = 1, #name_list do
      local name = name_list[i]
      local is_shared = name == "seed" or is_same_scalar(self:value(name), field_of(other.checked, name))
      if not is_shared then return false end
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

-- board/options/gravities -------------------------------------------------------------------------

do
  local invalid = kernel.invalid

  -- A grid's gravities, from options or a stored board. A sequence that never turns is one gravity.
  local function read_gravities(fields)
    local gravity = fields:text("gravity")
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

  kernel.read_gravities = read_gravities
end

-- core/generator ----------------------------------------------------------------------------------

do
  local invalid, optional, whole = kernel.invalid, kernel.optional, kernel.whole

  local GENERATOR_ENTRY = optional(
    "generator", whole(1.0, 2.0),
    "the algorithm: 2 is the better; 1 unless another option needs 2, so that old seeds keep their levels"
  )

  -- @param novelty The first option given that only generator 2 has; empty if there is none.
  local function choose_generator(options, novelty)
    if #novelty == 0 then
      return options:has("generator") and options:whole("generator") or 1
    end
    if not options:has("generator") or options:whole("generator") == 2 then return 2 end
    return invalid(
      "needs-generator-2", { field = list_copy(novelty) },
      { novelty, { "generator" } }
    )
  end

  kernel.GENERATOR_ENTRY = GENERATOR_ENTRY
  kernel.choose_generator = choose_generator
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

  local function read_marks(line, row)
    local marks = units_of(MARKS)
    local units = units_of(line)
    local cells = {}
    for col = 0, #units - 1 do
      local mark = list_index_of(marks, units[col + 1])
      if mark < 0 then
        return invalid(
          "stray-mark", { row = row, mark = character_at(units, col) }, { { "shape" } }
        )
      end
      cells[#cells + 1] = MARKED_CELLS[mark + 1]
    end
    return cells
  end

  -- The cells of a shape drawn as rows of `o`, `.` and `#`, or of numbers as `cells` has them.
  local function read_drawing(drawing)
    local cells = {}
    local wanted = 0
    for row = 0, #drawing - 1 do
      local drawn = drawing[row + 1]
      local line = is_text(drawn) and read_marks(drawn, row) or replace_tiles(drawn, BLANK)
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
  kernel.read_drawing = read_drawing
end

-- board/options/table -----------------------------------------------------------------------------

-- Every option of boards, each declared here and nowhere else.
do
  local FILLS, GENERATOR_ENTRY, GRAVITIES = kernel.FILLS, kernel.GENERATOR_ENTRY, kernel.GRAVITIES
  local HOLE, MOST_GAMES, MOST_SEED_LENGTH = kernel.HOLE, kernel.MOST_GAMES, kernel.MOST_SEED_LENGTH
  local MOST_SIDE, SHAPES, UNBOUNDED = kernel.MOST_SIDE, kernel.SHAPES, kernel.UNBOUNDED
  local defaulted, either, flag = kernel.defaulted, kernel.either, kernel.flag
  local limited, list_of, number_between = kernel.limited, kernel.list_of, kernel.number_between
  local one_of, optional, options_of = kernel.one_of, kernel.optional, kernel.options_of
  local seed_schema, sized, text = kernel.seed_schema, kernel.sized, kernel.text
  local whole, worded = kernel.whole, kernel.worded

  local SIDE = limited(whole(1.0, MOST_SIDE + 0.0))
  local SHARE = number_between(0.0, 1.0)
  local SEED = seed_schema(MOST_SEED_LENGTH)

  local COUNT = whole(0.0, MOST_SIDE * MOST_SIDE + 0.0)
  local MOST_TURNS = 64
  local MOST_PAIRS = MOST_SIDE * MOST_SIDE
  local LONGEST_NAME = 200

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

  -- To give any of these is to ask for generator 2.
  local GENERATOR_2_ENTRIES = {
    optional(
      "minWinRate", SHARE, "the least share of careless games that clear the board"
    ),
    defaulted("walls", COUNT, 0, "tile cells that become walls"),
    defaulted("gaps", COUNT, 0, "tile cells that are left empty"),
    defaulted(
      "symmetry", one_of({ "none", "mirror" }), "none",
      "mirror the walls and gaps left to right"
    ),
    defaulted(
      "ice", COUNT, 0, "frozen tiles, which thaw when a tile beside them goes"
    ),
    defaulted("stacks", COUNT, 0, "tiles that have another beneath them"),
    defaulted(
      "partners",
      either({ flag(), list_of_some(COUPLE, MOST_PAIRS) }, "flag-or-couples"), false,
      "a kind matches only its partner; couples of names give a word and its meaning"
    ),
    SEQUENCE_ENTRY,
    optional(
      "useKinds", list_of_some(whole(1.0, MOST_INT + 0.0), MOST_PAIRS),
      "the very kinds to use; among partners, the couples"
    ),
  }

  local GENERATOR_1_ENTRIES = {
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
    GENERATOR_ENTRY,
  }

  local BOARD_OPTIONS = options_of(list_concat(GENERATOR_1_ENTRIES, GENERATOR_2_ENTRIES))

  local BUDGET = whole(0.0, UNBOUNDED)
  local BUDGET_HELP = "how many steps the search may take; a step is one move tried, or 256 link tests"

  local SOLVE_BUDGET = 500000
  local SOLVE_OPTIONS = options_of({ defaulted("budget", BUDGET, SOLVE_BUDGET, BUDGET_HELP) })

  -- The budget is small, so that a hint fits a frame on a phone without a JIT.
  local HINT_OPTIONS = options_of({ defaulted("budget", BUDGET, 200, BUDGET_HELP) })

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

  local RESHUFFLE_OPTIONS = options_of({
    optional("seed", SEED, "with no seed, each call gives another arrangement"),
    DIFFICULTY_ENTRY,
  })

  local GAME_RESHUFFLE_OPTIONS = options_of({ DIFFICULTY_ENTRY })

  kernel.SIDE = SIDE
  kernel.SHARE = SHARE
  kernel.GRAVITY_ENTRY = GRAVITY_ENTRY
  kernel.BORDER_ENTRY = BORDER_ENTRY
  kernel.SEQUENCE_ENTRY = SEQUENCE_ENTRY
  kernel.GENERATOR_2_ENTRIES = GENERATOR_2_ENTRIES
  kernel.BOARD_OPTIONS = BOARD_OPTIONS
  kernel.SOLVE_BUDGET = SOLVE_BUDGET
  kernel.SOLVE_OPTIONS = SOLVE_OPTIONS
  kernel.HINT_OPTIONS = HINT_OPTIONS
  kernel.RATE_OPTIONS = RATE_OPTIONS
  kernel.RESHUFFLE_OPTIONS = RESHUFFLE_OPTIONS
  kernel.GAME_RESHUFFLE_OPTIONS = GAME_RESHUFFLE_OPTIONS
end

-- board/options/stored-schema ---------------------------------------------------------------------

-- What a stored board holds.
do
  local BORDER_ENTRY, DATA_ENTRY = kernel.BORDER_ENTRY, kernel.DATA_ENTRY
  local GRAVITY_ENTRY, HOLE, MOST_SIDE = kernel.GRAVITY_ENTRY, kernel.HOLE, kernel.MOST_SIDE
  local SEQUENCE_ENTRY, SHARE, SIDE = kernel.SEQUENCE_ENTRY, kernel.SHARE, kernel.SIDE
  local UNBOUNDED, any_data, dictionary_of = kernel.UNBOUNDED, kernel.any_data, kernel.dictionary_of
  local list_of, number_between, one_of = kernel.list_of, kernel.number_between, kernel.one_of
  local optional, record_of, required = kernel.optional, kernel.record_of, kernel.required
  local text, version_of, whole = kernel.text, kernel.version_of, kernel.whole
  local worded = kernel.worded

  local BOARD_FORMAT = "pathloom-board"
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
    optional("version", version_of(BOARD_FORMAT, 2), ""),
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

  local STORED_GRID_1 = record_of(GRID_ENTRIES)
  local STORED_BOARD_1 = record_of(list_concat(GRID_ENTRIES, OTHER_ENTRIES))
  local STORED_GRID = record_of(list_concat(GRID_ENTRIES, VERSION_2_ENTRIES))
  local STORED_BOARD = record_of(list_concat(STORED_GRID.entries, OTHER_ENTRIES))

  kernel.BOARD_FORMAT = BOARD_FORMAT
  kernel.TALLY = TALLY
  kernel.STORED_MOVES = STORED_MOVES
  kernel.KIND_NAMES = KIND_NAMES
  kernel.STORED_GRID_1 = STORED_GRID_1
  kernel.STORED_BOARD_1 = STORED_BOARD_1
  kernel.STORED_GRID = STORED_GRID
  kernel.STORED_BOARD = STORED_BOARD
end

-- board/options/stored ----------------------------------------------------------------------------

-- Reads a board as it is stored, or made by hand, and turns a grid back into one.
do
  local BOARD_FORMAT, EMPTY, KIND_NAMES = kernel.BOARD_FORMAT, kernel.EMPTY, kernel.KIND_NAMES
  local MOST_SIDE, Options, Refusal = kernel.MOST_SIDE, kernel.Options, kernel.Refusal
  local STORED_BOARD, STORED_BOARD_1 = kernel.STORED_BOARD, kernel.STORED_BOARD_1
  local STORED_GRID, STORED_GRID_1 = kernel.STORED_GRID, kernel.STORED_GRID_1
  local STORED_MOVES, check, count_tiles = kernel.STORED_MOVES, kernel.check, kernel.count_tiles
  local has_plain_tiles, invalid = kernel.has_plain_tiles, kernel.invalid
  local name_cell, read_gravities = kernel.name_cell, kernel.read_gravities
  local too_large = kernel.too_large

  -- In a board that says so, a field with a name from version 2 is the game's own.
  local function is_version1(board)
    local version
    if is_object(board) then
      version = field_of(board, "version")
    else
      version = nil
    end
    return is_number(version) and as_float(version) == 1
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
    local gravities = read_gravities(fields)
    if getmetatable(gravities) == Refusal then return gravities end
    local frozen = {}
    local border = fields:flag("border")
    local is_partnered = stored.match ~= nil
    local grid = {
      rows = rows,
      cols = cols,
      cells = cells,
      border = border,
      gravities = gravities,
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
    local schema = is_version1(board) and STORED_GRID_1 or STORED_GRID
    local checked = check(schema, board, "the-board", {})
    if getmetatable(checked) == Refusal then return checked end
    return grid_in(checked.value, Options.new(schema, checked.value))
  end

  -- A board that holds only a grid. The absent fields are listed to fix the order of a file.
  local function board_of(grid)
    local gravities = grid.gravities
    local frozen = grid.frozen
    local under = grid.under
    return {
      format = BOARD_FORMAT,
      version = has_plain_tiles(grid) and #gravities == 1 and 1 or 2,
      rows = grid.rows,
      cols = grid.cols,
      gravity = gravities[1],
      gravitySequence = #gravities > 1 and list_copy(gravities) or nil,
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
    local schema = is_version1(given) and STORED_BOARD_1 or STORED_BOARD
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

  kernel.read_grid = read_grid
  kernel.board_of = board_of
  kernel.read_board = read_board
  kernel.grid_of = grid_of
  kernel.sound_solution = sound_solution
  kernel.sound_names = sound_names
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

-- board/game/save ---------------------------------------------------------------------------------

do
  local Refusal, STORED_MOVES, TALLY = kernel.Refusal, kernel.STORED_MOVES, kernel.TALLY
  local UNBOUNDED, anything, can_hold = kernel.UNBOUNDED, kernel.anything, kernel.can_hold
  local check, invalid, judge_match = kernel.check, kernel.invalid, kernel.judge_match
  local judge_move, list_of = kernel.judge_move, kernel.list_of
  local number_between, occupied_slots = kernel.number_between, kernel.occupied_slots
  local one_of, optional, read_board = kernel.one_of, kernel.optional, kernel.read_board
  local record_of, replay, required = kernel.record_of, kernel.replay, kernel.required
  local say, version_of, whole = kernel.say, kernel.version_of, kernel.whole

  local GAME_FORMAT = "pathloom-game"

  local STORED_STEP = record_of({
    required("action", one_of({ "play", "remove", "reshuffle", "rescue" }), ""),
    required("cells", list_of(whole(0.0, MOST_INT + 0.0)), ""),
    optional("frozen", list_of(whole(0.0, MOST_INT + 0.0)), ""),
    optional("solution", STORED_MOVES, ""),
  })

  local STORED_GAME = record_of({
    required("format", one_of({ GAME_FORMAT }), ""),
    required("version", version_of(GAME_FORMAT, 2), ""),
    required("board", anything(), ""),
    required("history", list_of(STORED_STEP), ""),
    required("undone", TALLY, ""),
    required("cells", list_of(number_between(-UNBOUNDED, UNBOUNDED)), ""),
  })

  local function damaged_game(field, fault)
    return invalid("damaged-game", { field = list_copy(field), fault = fault }, { field })
  end

  -- Version 2 exactly when release 1.0 would misplay the board, or not know a step.
  local function version_for(board, history)
    for i = 1, #history do
      local step = history[i]
      if step.action == "rescue" then return 2 end
    end
    return board.version
  end

  -- A checked copy of a save. Whether its steps can be taken is for `refuse_step` to say.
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
    return {
      format = GAME_FORMAT,
      version = version_for(board, history),
      board = board,
      history = history,
      undone = math_floor(undone),
      cells = cells,
    }
  end

  local function is_rearrangement(step)
    return step.action == "reshuffle" or step.action == "rescue"
  end

  local function are_same_cells(one, other)
    if #one ~= #other then return false end
    for at = 1, #one do
      if one[at] ~= other[at] then return false end
    end
    return true
  end

  local function rearrangement_fault(table, step)
    local solution = step.solution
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
    if solution == nil then return nil end
    return replay(table:rearranged(step).position, solution).fault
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

  -- Refuses a saved step that cannot be taken from this table.
  local function refuse_step(table, step, index)
    local cause
    if is_rearrangement(step) then
      cause = rearrangement_fault(table, step)
    else
      cause = move_fault(table, step)
    end
    if cause == nil then return nil end
    return damaged_game(
      { "history", int_text(index) }, say("not-replayable", { cause = cause })
    )
  end

  kernel.GAME_FORMAT = GAME_FORMAT
  kernel.damaged_game = damaged_game
  kernel.read_save = read_save
  kernel.is_rearrangement = is_rearrangement
  kernel.are_same_cells = are_same_cells
  kernel.judge_step = judge_step
  kernel.refuse_step = refuse_step
end

-- board/generator-2/tiles -------------------------------------------------------------------------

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

-- board/generator-1/sweep -------------------------------------------------------------------------

do
  local NO_PAIR, pair_of = kernel.NO_PAIR, kernel.pair_of

  -- A sweep gives up after this many matches, so that a deal's cost grows only with its tiles.
  local PATIENCE = 256
  -- A kind with more tiles than this is sampled.
  local FEW_TILES = 8
  local SAMPLES = 32

  -- Goes round the kinds in search of legal pairs, each time from where it stopped.
  local Sweep = {}
  Sweep.__index = Sweep

  function Sweep.new(position, random, guard)
    return setmetatable({
      kind = 0,
      position = position,
      random = random,
      guard = guard,
    }, Sweep)
  end

  -- The next legal pair that the guard admits, or `NO_PAIR`.
  function Sweep:find()
    local position = self.position
    local by_kind = position.roster.by_kind
    local start = position.roster.start
    local count = position.roster.count
    local matches = position.roster.matches
    local left = math_min(matches, PATIENCE)
    while left > 0 do
      self.kind = self.kind + 1 == #count and 0 or self.kind + 1
      local size = count[self.kind + 1]
      if size > FEW_TILES then
        local sampled = self:sample(start[self.kind + 1], size)
        if sampled ~= NO_PAIR then return sampled end
        left = left - SAMPLES
      else
        local end_ = start[self.kind + 1] + size
        for a = end_ - size, end_ - 2 do
          for b = a + 2, end_ do
            left = left - 1
            if position:linked(by_kind[a + 1], by_kind[b]) then
              local pair = pair_of(by_kind[a + 1], by_kind[b])
              if self:admits(pair) then return pair end
            end
          end
        end
      end
    end
    return NO_PAIR
  end

  -- Whether the guard, if there is one, lets this pair be played. If so, it must be.
  function Sweep:admits(pair)
    local guard = self.guard
    return guard == nil or guard:admits(self.position, pair)
  end

  function Sweep:sample(first, size)
    local position = self.position
    local random = self.random
    local roster = position.roster
    for _ = 1, SAMPLES do
      local tile = roster.by_kind[first + random:below(size) + 1]
      local twin = roster:draw_twin(tile, random)
      if position:linked(tile, twin) and self:admits(pair_of(tile, twin)) then
        return pair_of(tile, twin)
      end
    end
    return NO_PAIR
  end

  kernel.Sweep = Sweep
end

-- board/generator-1/deal-and-repair ---------------------------------------------------------------

do
  local EMPTY, NO_PAIR, NO_TILE = kernel.EMPTY, kernel.NO_PAIR, kernel.NO_TILE
  local Position, Sweep, first_of = kernel.Position, kernel.Sweep, kernel.first_of
  local pair_of, second_of = kernel.pair_of, kernel.second_of

  -- How many rows and columns away to look for a tile's partner, before looking everywhere.
  local REACH = 7
  -- How near to the last move a new link is likely to begin, and how many tiles there to try.
  local NEAR = 1
  local ANCHORS = 4

  -- Deal and repair: plays a shuffled board, and wherever play sticks, swaps the kinds of two tiles
  -- so that a pair that is linked becomes a match.
  --
  -- Paths and gravity depend on where tiles are, never on their kinds, and a swap touches only tiles
  -- that are still in play. So the moves already made stay legal, and all of them are a solution.
  local DealAndRepair = {}
  DealAndRepair.__index = DealAndRepair

  function DealAndRepair.new(shuffled, random, guard)
    local self = setmetatable({
      solution = {},
      last_pair = NO_PAIR,
      -- The position's mark before the last move.
      last_mark = 0,
      position = Position.new(shuffled),
      random = random,
      guard = guard,
      sweep = nil,
    }, DealAndRepair)
    self.sweep = Sweep.new(self.position, random, guard)
    return self
  end

  -- Fails only where walls leave no two tiles linked.
  function DealAndRepair:run()
    local position = self.position
    while position.roster.size > 0 do
      local pair = self.sweep:find()
      if pair == NO_PAIR then pair = self:repair() end
      if pair == NO_PAIR then return nil end
      self.solution[#self.solution + 1] = position:move_of(pair)
      self.last_pair = pair
      self.last_mark = position:mark()
      position:play(pair)
    end
    local cells = list_copy(position.opening.cells)
    local tile = 0
    for cell = 1, #cells do
      if cells[cell] > EMPTY then
        cells[cell] = position:kind_value_of(tile)
        tile = tile + 1
      end
    end
    return { cells = cells, solution = self.solution }
  end

  -- Makes a match of two linked tiles.
  function DealAndRepair:repair()
    local position = self.position
    local pair = self:new_link()
    if pair == NO_PAIR then pair = self:admitted_link() end
    if pair == NO_PAIR then pair = self:any_link() end
    if pair == NO_PAIR or position:may_pair(first_of(pair), second_of(pair)) then
      return pair
    end
    position:swap_kinds(
      second_of(pair), position.roster:draw_twin(first_of(pair), self.random)
    )
    return pair
  end

  -- A link that the last move opened. An older one would have been a move in earlier positions
  -- too, and repairs would add up to an easy board.
  function DealAndRepair:new_link()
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
        if self.sweep:admits(link) then return link end
      end
      at = at + 1
    end
    return NO_PAIR
  end

  -- From a random tile on, tries a link from each to a tile nearby, and then to its mate.
  function DealAndRepair:admitted_link()
    local position = self.position
    local random = self.random
    local guard = self.guard
    local sweep = self.sweep
    local roster = position.roster
    local first = random:below(roster.size)
    local at = 0
    while at < roster.size do
      local tile = roster.tiles[(first + at) % roster.size + 1]
      local partners = self:linked_around(tile)
      if #partners > 0 then
        local near = pair_of(tile, partners[random:below(#partners) + 1])
        if sweep:admits(near) then return near end
      end
      if guard ~= nil then
        local mates = guard:linked_mates(position, tile)
        if mates ~= NO_PAIR and sweep:admits(mates) then return mates end
      end
      at = at + 1
    end
    return NO_PAIR
  end

  -- Any two tiles that are linked, however far apart, and whatever the guard thinks of them.
  function DealAndRepair:any_link()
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

  function DealAndRepair:linked_around(tile)
    local position = self.position
    local linked = {}
    local other_list = self:tiles_around(position:cell_of(tile), REACH)
    for i = 1, #other_list do
      local other = other_list[i]
      if other ~= tile and position:linked(tile, other) then linked[#linked + 1] = other end
    end
    return linked
  end

  function DealAndRepair:tiles_around(centre, reach)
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

  kernel.DealAndRepair = DealAndRepair
end

-- board/generator-1/dominoes ----------------------------------------------------------------------

do
  local BLANK, EMPTY, Pass, indexes = kernel.BLANK, kernel.EMPTY, kernel.Pass, kernel.indexes
  local packings_of = kernel.packings_of

  -- The kind of each pair, in an order in which a share `together` stay beside their own kind.
  local function order_pairs(tiles, together, random)
    local runs = {}
    local at = 0
    while at < #tiles do
      local joins_run = at > 0 and tiles[at + 1] == tiles[at] and random:chance(together)
      if joins_run then
        runs[#runs][#runs[#runs] + 1] = tiles[at + 1]
      else
        runs[#runs + 1] = { tiles[at + 1] }
      end
      at = at + 2
    end
    local order = indexes(#runs)
    random:shuffle(order)
    local pairs = {}
    for i = 1, #order do
      local run = order[i]
      local kind_list = runs[run + 1]
      for j = 1, #kind_list do
        local kind = kind_list[j]
        pairs[#pairs + 1] = kind
      end
    end
    return pairs
  end

  local function place_if_unused(places, unused, a, b)
    if b >= #unused or unused[a + 1] ~= BLANK or unused[b + 1] ~= BLANK then return end
    unused[a + 1] = EMPTY
    unused[b + 1] = EMPTY
    places[#places + 1] = { a = a, b = b }
  end

  -- Pairs of cells that share no cell. They lie along the first packing, to fall as one.
  local function place_dominoes(blank, random)
    local cols = blank.cols
    local unused = list_copy(blank.cells)
    local places = {}
    local packings = packings_of(blank.gravities[1])
    if #packings > 0 then
      local pass = Pass.new(blank, packings[1])
      local stretches = pass.stretches
      for i = 1, #stretches do
        local stretch = stretches[i]
        local foot = stretch.foot
        local rise = stretch.rise
        local size = stretch.size
        for at = 1, size - 1 do
          place_if_unused(places, unused, foot + (at - 1) * rise, foot + at * rise)
        end
      end
    end
    for cell = 0, #unused - 1 do
      if random:chance(0.5) then place_if_unused(places, unused, cell, cell + cols) end
      if (cell + 1) % cols ~= 0 then place_if_unused(places, unused, cell, cell + 1) end
      place_if_unused(places, unused, cell, cell + cols)
    end
    return places
  end

  -- Lays tiles on a blank board, with a share `ease` of them as dominoes: two of a kind side by side,
  -- which nothing can part. Near 1, the dominoes of a kind lie together too. At 0 it is a plain
  -- uniform shuffle.
  --
  -- @param tiles The kind of each tile, with equal kinds next to each other.
  local function lay_tiles(blank, tiles, ease, random)
    local cells = list_copy(blank.cells)
    local is_laid = flags(#cells, false)
    local loose = list_copy(tiles)
    if ease > 0 then
      local pairs = order_pairs(tiles, ease * ease * ease * ease, random)
      local domino_list = place_dominoes(blank, random)
      for i = 1, #domino_list do
        local domino = domino_list[i]
        if random:chance(ease) then
          local a = domino.a
          local b = domino.b
          cells[a + 1] = take_last(pairs)
          cells[b + 1] = cells[a + 1]
          is_laid[a + 1] = true
          is_laid[b + 1] = true
        end
      end
      loose = list_concat(pairs, pairs)
    end
    random:shuffle(loose)
    local next = 0
    for cell = 1, #cells do
      if cells[cell] > EMPTY and not is_laid[cell] then
        cells[cell] = loose[next + 1]
        next = next + 1
      end
    end
    return cells
  end

  kernel.lay_tiles = lay_tiles
end

-- board/generator-1/lost-blanks -------------------------------------------------------------------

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

-- board/generator-1/last-resort -------------------------------------------------------------------

do
  local Links, LostBlanks, NO_PAIR = kernel.Links, kernel.LostBlanks, kernel.NO_PAIR
  local PairStack, Random, first_of = kernel.PairStack, kernel.Random, kernel.first_of
  local indexes, pair_of, search_steps = kernel.indexes, kernel.pair_of, kernel.search_steps
  local second_of, work_of_loose_game = kernel.second_of, kernel.work_of_loose_game
  local work_of_play = kernel.work_of_play

  local BUDGET = 100000
  -- With more pairs of tiles than this, a deadlock is too rare and too slow to look for.
  local DEADLOCK_MATCHES = 4096
  -- The shortest run gives up after this many dead ends.
  local DEAD_ENDS_PER_RUN = 16

  -- Searches for an order in which to clear a blank board, whose tiles are all alike. It is the solver
  -- of release 1.0, cut down to one kind and pinned: the order that it finds decides a level, so it
  -- shares nothing with the solver that may improve. That one explains the method.
  local LastResort = {}
  LastResort.__index = LastResort

  function LastResort.new(position)
    return setmetatable({
      -- The clearing, once the verdict is `solvable`.
      line = {},
      random = Random.new("", "solve"),
      ruled_out = PairStack.new(),
      moves_tried = 0,
      loose_work = 0.0,
      position = position,
      lost = LostBlanks.new(position),
      loose_links = Links.new(position.opening),
      order = indexes(position.roster.size),
    }, LastResort)
  end

  function LastResort:decide()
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

  function LastResort:run(most_dead_ends)
    local stack = { self:enter() }
    local dead_ends = 0
    while self.position.roster.size > 0 do
      local fork = stack[#stack]
      local pair = fork.hasMoves and self:next_pair(fork) or NO_PAIR
      if self:is_spent() or dead_ends == most_dead_ends then return "undecided" end
      if pair ~= NO_PAIR then
        self.moves_tried = self.moves_tried + 1
        self:play(pair)
        stack[#stack + 1] = self:enter()
      else
        if not fork.wasKnownLost then
          -- Release 1.0 drew here to rank its kinds, and the later shuffles depend on that draw.
          if dead_ends == 0 then self.random:fraction() end
          dead_ends = dead_ends + 1
          self.lost:add_current()
        end
        take_last(stack)
        if #stack == 0 then return "unsolvable" end
        self.ruled_out:shrink_to(fork.ruledOut)
        self:retreat_to(stack[#stack])
      end
    end
    return "solvable"
  end

  function LastResort:enter()
    if self.position.moves_keep then
      local pair = self:finishing_pair()
      while pair ~= NO_PAIR do
        self:play(pair)
        pair = self:finishing_pair()
      end
    end
    local was_known_lost = self.lost:has_current()
    return {
      mark = self.position:mark(),
      depth = #self.line,
      ruledOut = self.ruled_out:size(),
      wasKnownLost = was_known_lost,
      hasMoves = not was_known_lost,
      first = 0,
      second = 0,
    }
  end

  function LastResort:play(pair)
    self.position:play(pair)
    self.line[#self.line + 1] = pair
  end

  -- A move after which at most one pair is left, and that one is linked.
  function LastResort:finishing_pair()
    local position = self.position
    local by_kind = position.roster.by_kind
    local size = position.roster.size
    local partner = 1
    while size <= 4 and partner < size do
      if position:linked(by_kind[1], by_kind[partner + 1])
        and (size == 2
        or position:linked(
        by_kind[(partner == 1 and 2 or 1) + 1], by_kind[(partner == 3 and 2 or 3) + 1]
      ))
      then
        return pair_of(by_kind[1], by_kind[partner + 1])
      end
      partner = partner + 1
    end
    return NO_PAIR
  end

  function LastResort:next_pair(fork)
    local position = self.position
    local order = self.order
    local ruled_out = self.ruled_out
    for first = fork.first, #order - 2 do
      local a = order[first + 1]
      if position:is_in_play(a) then
        local tried = first == fork.first and fork.second or first
        for second = tried + 1, #order - 1 do
          local b = order[second + 1]
          if position:is_in_play(b) and position:linked(a, b) and not ruled_out:has(a, b) then
            fork.first = first
            fork.second = second
            return pair_of(a, b)
          end
        end
      end
    end
    return NO_PAIR
  end

  function LastResort:retreat_to(fork)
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
    if roster.matches <= DEADLOCK_MATCHES and self:is_deadlocked() then
      fork.hasMoves = false
    end
  end

  function LastResort:is_deadlocked()
    local position = self.position
    local loose_links = self.loose_links
    local by_kind = position.roster.by_kind
    local size = position.roster.size
    local is_freed = flags(size, false)
    position:copy_links_to(loose_links)
    local link_tests = 0
    local freed = 0
    local freed_before = -1
    while freed_before < freed and freed < size do
      freed_before = freed
      for a = 0, size - 1 do
        for b = a + 2, size do
          if not is_freed[a + 1] or not is_freed[b] then
            local one = position:cell_of(by_kind[a + 1])
            local other = position:cell_of(by_kind[b])
            if is_freed[a + 1] then loose_links:survey(one) end
            if is_freed[b] then loose_links:survey(other) end
            link_tests = link_tests + 1
            if loose_links:linked(one, other)
              and not self.ruled_out:has(by_kind[a + 1], by_kind[b])
            then
              freed = freed + ((is_freed[a + 1] or is_freed[b]) and 1 or 2)
              is_freed[a + 1] = true
              is_freed[b] = true
              loose_links:set(one, false)
              loose_links:set(other, false)
            end
          end
        end
      end
    end
    self.loose_work = self.loose_work + work_of_loose_game(link_tests, freed)
    return freed < size
  end

  function LastResort:is_spent()
    local work = work_of_play(self.position) + self.loose_work + self.lost.work
    return search_steps(self.moves_tried, work) >= BUDGET
  end

  kernel.LastResort = LastResort
end

-- board/generator-1/dealer ------------------------------------------------------------------------

do
  local DealAndRepair, LastResort = kernel.DealAndRepair, kernel.LastResort
  local Position, Sightlines, WallGuard = kernel.Position, kernel.Sightlines, kernel.WallGuard
  local first_of, gave_up, impossible = kernel.first_of, kernel.gave_up, kernel.impossible
  local is_still, lay_tiles, moves_of = kernel.is_still, kernel.lay_tiles, kernel.moves_of
  local name_cell, refuse_odd_region = kernel.name_cell, kernel.refuse_odd_region
  local second_of, with_cells = kernel.second_of, kernel.with_cells
  local work_of_guarding, work_of_play = kernel.work_of_guarding, kernel.work_of_play

  local FREE_TRIES = 3
  local GUARDED_TRIES = 24
  local GUARDED_WORK = 20000000.0

  -- Deals winnable boards on one blank. Without walls the first deal always succeeds. Among walls it
  -- tries ever more careful methods, and remembers which one this blank needs. Generator 2 turns to it
  -- when its own walks fail.
  local Dealer = {}
  Dealer.__index = Dealer

  function Dealer.new(blank)
    return setmetatable({
      -- The work done by all deals so far.
      work = 0.0,
      -- Set once free deals have failed.
      sightlines = nil,
      -- Filled once guarded deals have failed: an order in which the blank tiles can be cleared.
      clearing = {},
      -- A tile that the last failed deal was left with.
      leftover = 0,
      blank = blank,
    }, Dealer)
  end

  -- A refusal says only what the walls do, and is for the caller to word.
  --
  -- @param tiles The kind of each tile, with equal kinds next to each other.
  -- @param ease From 0 (a fair shuffle) to 1 (all dominoes).
  function Dealer:deal(tiles, ease, random)
    local blank = self.blank
    local tries = 0
    while self.sightlines == nil and tries < FREE_TRIES do
      local free = self:try_deal(tiles, ease, random, nil)
      if free ~= nil then return free end
      tries = tries + 1
    end
    local shut_in
    if self.sightlines == nil then
      shut_in = refuse_odd_region(blank)
    else
      shut_in = nil
    end
    if shut_in ~= nil then return shut_in end
    local sightlines = self.sightlines or Sightlines.new(blank)
    self.sightlines = sightlines
    if #self.clearing > 0 then return self:name_clearing(tiles, random) end

    local last_work = self.work + GUARDED_WORK
    local tries = 0
    while tries < GUARDED_TRIES and self.work < last_work do
      local guard = WallGuard.new(blank, sightlines)
      -- Under gravity a stranded tile may yet slide into sight of another.
      if #guard.stranded > 0 and is_still(blank) then
        return impossible("no-partner", { cell = name_cell(blank, guard.stranded[1]) }, {})
      end
      local guarded = self:try_deal(tiles, ease, random, guard)
      self.work = self.work + work_of_guarding(guard:visits() + 0.0)
      if guarded ~= nil then return guarded end
      tries = tries + 1
    end

    local refusal = self:search_for_clearing()
    if refusal ~= nil then return refusal end
    return self:name_clearing(tiles, random)
  end

  function Dealer:try_deal(tiles, ease, random, guard)
    local shuffled = with_cells(self.blank, lay_tiles(self.blank, tiles, ease, random))
    local dealing = DealAndRepair.new(shuffled, random, guard)
    local deal = dealing:run()
    self.work = self.work + work_of_play(dealing.position)
    if deal == nil then self.leftover = dealing.position.roster.tiles[1] end
    return deal
  end

  function Dealer:search_for_clearing()
    local position = Position.new(self.blank)
    local cell = name_cell(self.blank, position:cell_of(self.leftover))
    local search = LastResort.new(position)
    local verdict = search:decide()
    if verdict == "unsolvable" then
      return impossible("always-stranded", { cell = cell }, {})
    end
    if verdict == "undecided" then return gave_up("stranded-so-far", { cell = cell }, {}) end
    self.clearing = search.line
    return nil
  end

  -- Gives each pair of the known clearing a kind.
  function Dealer:name_clearing(tiles, random)
    local blank = self.blank
    local clearing = self.clearing
    local position = Position.new(blank)
    local kinds = {}
    for at = 1, #tiles, 2 do
      kinds[#kinds + 1] = tiles[at]
    end
    random:shuffle(kinds)
    local cells = list_copy(blank.cells)
    for at = 1, #clearing do
      local a = position:cell_of(first_of(clearing[at]))
      local b = position:cell_of(second_of(clearing[at]))
      cells[a + 1] = kinds[at]
      cells[b + 1] = kinds[at]
    end
    return { cells = cells, solution = moves_of(position, clearing) }
  end

  kernel.Dealer = Dealer
end

-- board/generator-2/careful-play ------------------------------------------------------------------

do
  local LooseGame, NO_PAIR, PairStack = kernel.LooseGame, kernel.NO_PAIR, kernel.PairStack
  local indexes, pair_of, play_safe_moves = kernel.indexes, kernel.pair_of, kernel.play_safe_moves
  local rule_out = kernel.rule_out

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
    local position = self.position
    local losers = self.losers
    local by_kind = position.roster.by_kind
    local start = position.roster.start
    local count = position.roster.count
    local kinds = self.kinds
    for i = 1, #kinds do
      local kind = kinds[i]
      local end_ = start[kind + 1] + count[kind + 1]
      for a = start[kind + 1], end_ - 1 do
        for b = a + 2, end_ do
          local is_open = position:is_legal(by_kind[a + 1], by_kind[b])
            and not losers:has(by_kind[a + 1], by_kind[b])
          if is_open then return pair_of(by_kind[a + 1], by_kind[b]) end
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

  -- The eight cells round one, in turn from above: the even ones share a side with it.
  local RING_ROWS = { -1, -1, 0, 1, 1, 1, 0, -1 }
  local RING_COLS = { 0, 1, 1, 1, 0, -1, -1, -1 }

  local function mirror_of(grid, cell)
    return cell + grid.cols - 1 - 2 * (cell % grid.cols)
  end

  -- The tile cells that are their own mirror image.
  local function list_middles(shape)
    local middles = {}
    local cell_list = list_tile_cells(shape)
    for i = 1, #cell_list do
      local cell = cell_list[i]
      if mirror_of(shape, cell) == cell then middles[#middles + 1] = cell end
    end
    return middles
  end

  -- Each tile cell on the left whose mirror image is one too, followed by that image.
  local function list_mirror_pairs(shape)
    local pairs = {}
    local cell_list = list_tile_cells(shape)
    for i = 1, #cell_list do
      local cell = cell_list[i]
      local image = mirror_of(shape, cell)
      if image > cell and shape.cells[image + 1] > EMPTY then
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
    if not scatter.isMirrored then return nil end
    local middles = #list_middles(shape)
    local odd = walls % 2 + gaps % 2
    local field = { (walls % 2 == 1 or gaps == 0) and "walls" or "gaps" }
    if odd > middles then
      return impossible(
        "odd-mirror", { field = list_copy(field) }, { field, { "symmetry" } }
      )
    end
    local most = #list_mirror_pairs(shape) + middles
    if walls + gaps <= most then return nil end
    return impossible(
      "no-room-to-mirror", { taken = walls + gaps, most = most },
      { field, { "symmetry" } }
    )
  end

  -- `count` of the cells, in rising order.
  local function draw_cells(cells, count, random)
    local left = list_copy(cells)
    local drawn = {}
    while #drawn < count do
      local at = random:below(#left)
      drawn[#drawn + 1] = left[at + 1]
      left[at + 1] = left[#left]
      take_last(left)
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
    local is_mirrored = scatter.isMirrored
    if walls + gaps == 0 then return shape end
    local cells = list_copy(shape.cells)
    local grid = with_cells(shape, cells)
    local places = is_mirrored and list_middles(shape) or list_tile_cells(shape)
    random:shuffle(places)
    if not is_mirrored then
      place_groups(grid, cells, places, 1, walls, WALL)
      place_groups(grid, cells, places, 1, gaps, gap_cell)
      return grid
    end
    -- An odd one goes in the middle column, whose other cells then count two at a time like the rest.
    place_groups(grid, cells, places, 1, walls % 2, WALL)
    place_groups(grid, cells, places, 1, gaps % 2, gap_cell)
    local middles = {}
    local cell_list = places
    for i = 1, #cell_list do
      local cell = cell_list[i]
      if cells[cell + 1] > EMPTY then middles[#middles + 1] = cell end
    end
    places = shuffle_in_twos(list_concat(list_mirror_pairs(shape), middles), random)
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

  kernel.refuse_scatter = refuse_scatter
  kernel.draw_cells = draw_cells
  kernel.scatter_on = scatter_on
  kernel.counts_given = counts_given
end

-- board/generator-2/ice ---------------------------------------------------------------------------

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

-- board/generator-2/dominoes ----------------------------------------------------------------------

do
  local NO_TILE, pair_of = kernel.NO_TILE, kernel.pair_of

  -- In a hundred. Where a pair falls as one neither way, it lies flat, and spoils no other row.
  local function upright_odds(pass, cell, below, aligned)
    if pass == nil then return 50 end
    if pass:joins(cell, below) then return aligned end
    return pass:joins(cell, cell + 1) and 100 - aligned or 0
  end

  -- Pairs of tiles side by side, which share no tile and leave few over. Two stacks side by side give
  -- a second pair beneath.
  --
  -- @param pass The first packing, if tiles slide. Only a pair in one of its stretches falls as one.
  -- @param aligned How many pairs in a hundred lie that way, where both ways are open.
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
            stands = can_stand and random:below(100) < upright_odds(pass, cell, below, aligned)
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

-- board/generator-2/layout ------------------------------------------------------------------------

do
  local Pass, Roster, Whereabouts = kernel.Pass, kernel.Roster, kernel.Whereabouts
  local cover_with_dominoes, first_of = kernel.cover_with_dominoes, kernel.first_of
  local packings_of, second_of = kernel.packings_of, kernel.second_of

  -- The range of spacings, in which 0 is a fair shuffle. Below it, so many thousandths of the pairs
  -- are dominoes, and past them all, more of those fall as one. Above it, twins are pushed apart.
  local CLOSEST = -1150
  local FURTHEST = 1000
  local ALL_DOMINOES = -1000

  -- Under gravity, the dominoes in a hundred that fall as one. With more, a board looks sorted.
  local USUALLY_ALIGNED = 75
  -- With all of them, every seed would give the same stripes.
  local MOST_ALIGNED = 96
  -- At the furthest spacing: the swaps tried for each tile, and the most twins looked at in all.
  local SWAPS_PER_TILE = 4
  local MOST_TWINS_SEEN = 2000000
  -- What a twin in the same cell adds to a tile's crowding, of which one further off adds a part.
  local CROWDING = 5040
  local UNLAID = -1

  -- Lays tiles on one blank board, with twins as close together or as far apart as is asked.
  local Layout = {}
  Layout.__index = Layout

  function Layout.new(blank, pairs, kinds, random)
    return setmetatable({
      -- Made when a spacing first needs them.
      pass = nil,
      row_of = {},
      col_of = {},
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
      random:shuffle(left)
      local at = 0
      while at < wanted and at < #dominoes do
        local kind = take_last(left)
        local first = first_of(dominoes[at + 1])
        local second = second_of(dominoes[at + 1])
        kind_of[first + 1] = kind
        kind_of[second + 1] = kind
        at = at + 1
      end
    end
    local loose = list_concat(left, left)
    random:shuffle(loose)
    for tile = 1, #kind_of do
      if kind_of[tile] == UNLAID then kind_of[tile] = take_last(loose) end
    end
    if spacing > 0 then self:part_twins(Roster.new(kind_of, self.kinds), spacing) end
    return kind_of
  end

  -- Places for dominoes, in a random order.
  function Layout:dominoes(spacing)
    local blank = self.blank
    local random = self.random
    local packings = packings_of(blank.gravities[1])
    if #packings > 0 and self.pass == nil then self.pass = Pass.new(blank, packings[1]) end
    local beyond = math_max(0, ALL_DOMINOES - spacing)
    local aligned = USUALLY_ALIGNED + math_floor(beyond * (MOST_ALIGNED - USUALLY_ALIGNED) / (ALL_DOMINOES - CLOSEST))
    local dominoes = cover_with_dominoes(blank, self.whereabouts, self.pass, aligned, random)
    random:shuffle(dominoes)
    return dominoes
  end

  -- Tries swaps of two tiles' kinds, and keeps those that leave twins less crowded.
  function Layout:part_twins(roster, spacing)
    local size = roster.size
    local matches = roster.matches
    local cell_of = self.whereabouts.cell_of
    for tile = #self.row_of + 1, size do
      self.row_of[#self.row_of + 1] = math_floor(cell_of[tile] / self.blank.cols)
      self.col_of[#self.col_of + 1] = cell_of[tile] % self.blank.cols
    end
    local affordable = math_floor(MOST_TWINS_SEEN / (1 + math_floor(4 * matches / size)))
    local swaps = math_min(affordable, math_floor(size * SWAPS_PER_TILE * spacing / FURTHEST))
    local first = self.random:below(size)
    for swap = 0, swaps - 1 do
      local a = (first + swap) % size
      local b = self.random:below(size)
      if self:relief(roster, a, b) + self:relief(roster, b, a) > 0 then
        roster:swap_kinds(a, b)
      end
    end
  end

  -- How much less crowded by its twins a tile would be in the place of another.
  function Layout:relief(roster, tile, place)
    local row_of = self.row_of
    local col_of = self.col_of
    local by_kind = roster.by_kind
    local start = roster.start
    local count = roster.count
    local kind_of = roster.kind_of
    local first = start[kind_of[tile + 1] + 1]
    local relief = 0
    for at = first + 1, first + count[kind_of[tile + 1] + 1] do
      local twin = by_kind[at]
      if twin ~= tile then
        local now = math_abs(row_of[twin + 1] - row_of[tile + 1]) + math_abs(col_of[twin + 1] - col_of[tile + 1])
        local moved = math_abs(row_of[twin + 1] - row_of[place + 1]) + math_abs(col_of[twin + 1] - col_of[place + 1])
        relief = relief + (math_floor(CROWDING / (now + 1)) - math_floor(CROWDING / (moved + 1)))
      end
    end
    return relief
  end

  kernel.CLOSEST = CLOSEST
  kernel.FURTHEST = FURTHEST
  kernel.Layout = Layout
end

-- board/generator-2/probe -------------------------------------------------------------------------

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

-- board/generator-2/walk --------------------------------------------------------------------------

do
  local NO_PAIR, NO_TILE, Probe = kernel.NO_PAIR, kernel.NO_TILE, kernel.Probe
  local distance_between, first_of = kernel.distance_between, kernel.first_of
  local pair_of, second_of = kernel.pair_of, kernel.second_of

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
      probe = Probe.new(position, random),
      -- How many links a repair compares, to take the longest.
      choosiness = choosiness,
      kind = random:below(#position.roster.count),
    }, Walk)
  end

  -- Whether it cleared the board. Only walls and obstacles can leave no two free tiles linked.
  function Walk:run()
    local position = self.position
    while position.roster.size > 0 do
      local pair = self:find_move()
      if pair == NO_PAIR then pair = self:repair() end
      if pair == NO_PAIR then return false end
      self.pairs[#self.pairs + 1] = pair
      self.solution[#self.solution + 1] = position:move_of(pair)
      position:play(pair)
    end
    return true
  end

  -- Goes round the kinds from where it last stopped, until it finds a move or loses patience.
  function Walk:find_move()
    local position = self.position
    local by_kind = position.roster.by_kind
    local start = position.roster.start
    local count = position.roster.count
    local matches = position.roster.matches
    local left = math_min(matches, self.patience)
    while left > 0 do
      self.kind = self.kind + 1 == #count and 0 or self.kind + 1
      local size = count[self.kind + 1]
      local first = start[self.kind + 1] + (size > WINDOW and self.random:below(size - WINDOW + 1) or 0)
      local end_ = first + math_min(size, WINDOW)
      for a = first, end_ - 2 do
        for b = a + 2, end_ do
          left = left - 1
          if position:is_legal(by_kind[a + 1], by_kind[b]) then
            local pair = pair_of(by_kind[a + 1], by_kind[b])
            if self:admits(pair) then
              self.patience = math_min(MOST_PATIENCE, 2 * self.patience)
              return pair
            end
          end
        end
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
    local a = 0
    while a < #free do
      local b = a + 1
      while b < #free do
        local link = pair_of(free[a + 1], free[b + 1])
        if position:linked(free[a + 1], free[b + 1]) and not self:leaves_lone_stack(link) then
          if guard ~= nil then guard:allow(position, link) end
          return link
        end
        b = b + 1
      end
      a = a + 1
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

-- board/generator-2/dealer ------------------------------------------------------------------------

do
  local BLANK, CarefulPlay, Dealer = kernel.BLANK, kernel.CarefulPlay, kernel.Dealer
  local Layout, Position, Refusal = kernel.Layout, kernel.Position, kernel.Refusal
  local Sightlines, WALL, Walk = kernel.Sightlines, kernel.WALL, kernel.Walk
  local WallGuard, count_tiles, first_of = kernel.WallGuard, kernel.count_tiles, kernel.first_of
  local freeze_along, gave_up = kernel.freeze_along, kernel.gave_up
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
  local WalkingDealer = {}
  WalkingDealer.__index = WalkingDealer

  function WalkingDealer.new(blank, stock, ice, random)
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
    }, WalkingDealer)
  end

  -- A board that is as near to a fair shuffle as a winnable one can be. A repair takes out the very
  -- trap that the dealer fell into, so first it tries to win a shuffle as it lies. Under gravity no
  -- move is safe, and that would take a search too slow for an interpreter.
  function WalkingDealer:deal_fairly()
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
  function WalkingDealer:deal_anyhow()
    for walks = 0, FREE_WALKS + GUARDED_WALKS - 1 do
      if walks == FREE_WALKS and not self:start_guarding() then break end
      local dealt = self:settle(self.layout:lay(0), self.stock.values, 1)
      if dealt ~= nil then return dealt end
    end
    return nil
  end

  -- Where walks have failed: searches for a clearing, or says what stands in the way.
  function WalkingDealer:deal_by_search()
    local blank = self.blank
    local random = self.random
    local bare = with_kinds(blank, ints(2 * #self.stock.pairs, BLANK), false)
    if count_tiles(blank.cells) - #blank.frozen < 2 then
      return impossible("no-two-free", {}, {})
    end
    local stuck = refuse_odd_region(bare)
      or gave_up("stranded-so-far", { cell = name_cell(blank, self.leftover) }, {})
    if not has_plain_tiles(bare) then return stuck end
    local searcher = Dealer.new(bare)
    local deal = searcher:deal(ints(2 * #self.stock.pairs, BLANK), 0.0, random)
    if getmetatable(deal) == Refusal then return deal end
    local solution = deal.solution
    self.clearing = { pairs = replay(Position.new(bare), solution).pairs, solution = solution }
    local dealt = self:name_clearing()
    if dealt == nil then return gave_up("too-icy", { ice = self.ice }, { { "ice" } }) end
    return dealt
  end

  -- Another board on a blank that has had one, with twins as far apart as `spacing` says.
  function WalkingDealer:deal_again(spacing, last)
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
  function WalkingDealer:settle(kind_of, values, choosiness)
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
  function WalkingDealer:position_of(kind_of)
    local kinds = list_copy(kind_of)
    for tile = 1, #kinds do
      kinds[tile] = kinds[tile] + 1
    end
    self.work = self.work + work_of_set_up(#self.blank.cells)
    return Position.new(with_kinds(self.blank, kinds, false))
  end

  -- Whether there are walls, and hope that a guard will steer a walk round them.
  function WalkingDealer:start_guarding()
    local blank = self.blank
    if list_index_of(blank.cells, WALL) < 0 then return true end
    if refuse_odd_region(blank) ~= nil then return false end
    self.sightlines = Sightlines.new(blank)
    return true
  end

  -- Where nothing slides, every move is between the cells in which its tiles began.
  function WalkingDealer:still_clearing(pairs)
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
  function WalkingDealer:name_clearing()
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
  function WalkingDealer:finish(kinds, clearing)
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

  kernel.WalkingDealer = WalkingDealer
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
    }, Tally)
  end

  function Tally:count_move(turns, choices)
    self.moves_by_turns[turns + 1] = self.moves_by_turns[turns + 1] + 1
    self.choices_seen = self.choices_seen + choices
  end

  -- The mean looks that a move cost in one game.
  function Tally:count_effort(looks)
    self.efforts = self.efforts + looks
  end

  function Tally:effort()
    return self.efforts / self.games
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

-- board/tune/scanning-player ----------------------------------------------------------------------

do
  local NO_TILE, Tally, count_tiles = kernel.NO_TILE, kernel.Tally, kernel.count_tiles
  local first_of, pair_of, second_of = kernel.first_of, kernel.pair_of, kernel.second_of

  -- The weight of two neighbours. Weights are whole, so that their sums are the same everywhere.
  local NEAREST_WEIGHT = 720720
  -- Past this many matches, a position is judged by a sample with so many legal pairs in it.
  local LISTED_MATCHES = 2048
  local SAMPLED_PAIRS = 48
  -- A match costs about this many times more to draw than to test in its turn.
  local DRAW_COST = 8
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
    local position = self.position
    local tally = self.tally
    local in_view = count_tiles(position.opening.cells)
    local looks = 0.0
    self:look()
    while self.found > 0 do
      looks = looks + in_view / self.weight
      local pair = self:pick()
      tally:count_move(position:turns_of(pair), self.choices)
      if position:beneath(first_of(pair)) == NO_TILE then in_view = in_view - 1 end
      if position:beneath(second_of(pair)) == NO_TILE then in_view = in_view - 1 end
      position:play(pair)
      self:look()
    end
    tally:count_effort(looks / math_max(1, position:mark()))
    tally:count_game(position.roster.size == 0)
    position:restart()
  end

  function ScanningPlayer:look()
    if self.reuses > 0 and self:reuse_sample() then return end
    self.reuses = 0
    if self.position.roster.matches <= LISTED_MATCHES or not self:draw_sample() then
      self:list_all()
    end
  end

  function ScanningPlayer:list_all()
    local position = self.position
    local by_kind = position.roster.by_kind
    local start = position.roster.start
    local count = position.roster.count
    self:forget()
    local kind = 0
    while kind < #count do
      local end_ = start[kind + 1] + count[kind + 1]
      for a = start[kind + 1], end_ - 2 do
        for b = a + 2, end_ do
          if position:is_legal(by_kind[a + 1], by_kind[b]) then
            self:add(by_kind[a + 1], by_kind[b])
          end
        end
      end
      kind = kind + 1
    end
    self:estimate(1.0)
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
      if position:is_legal(first_of(match), second_of(match)) then
        self:add(first_of(match), second_of(match))
      end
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
        self:add(a, b)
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

  function ScanningPlayer:add(one, other)
    local position = self.position
    local row_of = self.row_of
    local found = self.found
    local a = position:cell_of(one)
    local b = position:cell_of(other)
    local down = row_of[b + 1] - row_of[a + 1]
    local across = b - a - down * position.opening.cols
    self.total = self.total + math_floor(NEAREST_WEIGHT / (math_abs(down) + math_abs(across)))
    if found == #self.pairs then
      self.pairs[#self.pairs + 1] = 0
      self.sums[#self.sums + 1] = 0.0
    end
    self.pairs[found + 1] = pair_of(one, other)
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

-- board/generator-2/scale -------------------------------------------------------------------------

-- The scale of difficulty. Efforts are compared as grades, which are whole 64ths of a doubling: so
-- equal steps are equal factors, and no engine's logarithm has a say in a level.
do
  local GRADES_PER_DOUBLING = 64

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

  kernel.grade_of = grade_of
  kernel.scale_of = scale_of
  kernel.grade_at = grade_at
end

-- board/generator-2/effort ------------------------------------------------------------------------

do
  local CLOSEST, FURTHEST, Position = kernel.CLOSEST, kernel.FURTHEST, kernel.Position
  local ScanningPlayer, grade_at, grade_of = kernel.ScanningPlayer, kernel.grade_at, kernel.grade_of
  local is_still, packings_of, scale_of = kernel.is_still, kernel.packings_of, kernel.scale_of
  local work_of_play = kernel.work_of_play

  -- Measured: the spacing that on average gives an effort so many hundredths up the scale.
  local MARKS = { -18, -8, 8, 25, 43, 58, 69, 79, 98, 108, 120 }
  local SPACINGS = { CLOSEST, -1000, -850, -700, -500, -300, -150, 0, 150, 400, FURTHEST }

  -- From a quarter too easy to a quarter too hard: the grades to either side, and their centre.
  local QUARTER = 24
  local CENTRE = -4
  -- Measured: how many grades one game may mislead by. It is less on a small board where nothing slides.
  local NOISE = 50
  local LOW_NOISE = 38
  -- A board is dropped once its mean is further off than `SLACK + PATIENCE / sqrt(games)`.
  local SLACK = 4
  local PATIENCE = 24
  -- The most deals and games for one board, and the most work where those are dear.
  local MOST_TRIALS = 80
  local MOST_WORK = 6000000.0
  -- Measured: a spacing falls short on a small board, and overshoots where two packings part dominoes.
  local MOST_SMALL_PAIRS = 45
  local SMALL_SHORTFALL = 28
  local TWO_PACKINGS_EXCESS = 48

  -- Deals boards for a difficulty. The spacing of twins sets a board's effort to within a third or so.
  -- A board that strays is dropped, most after one game, and its miss corrects the next spacing, which
  -- is how one difficulty comes to mean one effort under every gravity and obstacle.
  local EffortSteering = {}
  EffortSteering.__index = EffortSteering

  function EffortSteering.new(dealer, difficulty, random)
    local self = setmetatable({
      work = 0.0,
      deals = 0,
      random = nil,
      scale = nil,
      target = nil,
      noise = nil,
      -- The grade to deal for, which makes up for the misses so far.
      aim = nil,
    }, EffortSteering)
    local blank = dealer.blank
    local pairs = dealer.stock.pairs
    local values = dealer.stock.values
    self.random = random
    self.scale = scale_of(2 * #pairs, #values)
    self.target = grade_at(self.scale, difficulty) + CENTRE
    local is_small = #pairs <= MOST_SMALL_PAIRS
    self.noise = is_small and is_still(blank) and LOW_NOISE or NOISE
    self.aim = self.target
    if is_small then
      self.aim = self.aim + SMALL_SHORTFALL
    elseif #packings_of(blank.gravities[1]) == 2 then
      self.aim = self.aim - math_floor(TWO_PACKINGS_EXCESS * (1 - difficulty))
    end
    return self
  end

  -- A board near the target, or else the nearest that was found, with its rating.
  function EffortSteering:next(dealer, last)
    local last_work = self.work + MOST_WORK
    local best = self:try_deal(dealer, last)
    local trials = 1 + best.player.tally.games
    while self:doubt(best) > QUARTER and trials < MOST_TRIALS and self.work < last_work do
      local trial = self:try_deal(dealer, last)
      trials = trials + (1 + trial.player.tally.games)
      if self:doubt(trial) < self:doubt(best) then best = trial end
    end
    local tally = best.player.tally
    local position = best.player.position
    return {
      grid = best.dealt.grid,
      solution = best.dealt.solution,
      rating = tally:rating_with_effort(position),
    }
  end

  function EffortSteering:try_deal(dealer, last)
    local scale = self.scale
    local dealt_before = dealer.work
    local dealt = dealer:deal_again(self:spacing(), last)
    local player = ScanningPlayer.new(Position.new(dealt.grid), self.random)
    local trial = { dealt = dealt, player = player }
    repeat
      player:watch()
    until not (self:doubt(trial) > QUARTER) or not self:is_near(trial)
      or not (work_of_play(player.position) < MOST_WORK)
    self.work = self.work + (dealer.work - dealt_before + work_of_play(player.position))
    -- Each miss counts for less than the last, so that the aim settles on their mean.
    self.deals = self.deals + 1
    local corrected = self.aim - math_round(self:miss_of(trial) / math_min(self.deals + 0.0 + 0.5, 4.0))
    local quarter = math_floor((scale.hardest - scale.easiest) / 4)
    self.aim = math_max(scale.easiest - quarter, math_min(scale.hardest + quarter, corrected))
    return trial
  end

  function EffortSteering:spacing()
    local easiest = self.scale.easiest
    local hardest = self.scale.hardest
    local mark = math_floor(100 * (self.aim - easiest) / (hardest - easiest))
    if mark <= MARKS[1] then return CLOSEST end
    for at = 1, #MARKS - 1 do
      if mark <= MARKS[at + 1] then
        local rise = SPACINGS[at + 1] - SPACINGS[at]
        return SPACINGS[at] + math_floor(rise * (mark - MARKS[at]) / (MARKS[at + 1] - MARKS[at]))
      end
    end
    return FURTHEST
  end

  function EffortSteering:miss_of(trial)
    return grade_of(trial.player.tally:effort()) - self.target
  end

  function EffortSteering:is_near(trial)
    return math_abs(self:miss_of(trial)) <= SLACK + PATIENCE / math_sqrt(trial.player.tally.games + 0.0)
  end

  -- How far off the board may well be, given how few games measured it.
  function EffortSteering:doubt(trial)
    return math_abs(self:miss_of(trial)) + self.noise / math_sqrt(trial.player.tally.games + 0.0)
  end

  kernel.EffortSteering = EffortSteering
end

-- board/reshuffle ---------------------------------------------------------------------------------

do
  local BLANK, Dealer, EMPTY = kernel.BLANK, kernel.Dealer, kernel.EMPTY
  local EffortSteering, Position = kernel.EffortSteering, kernel.Position
  local RESHUFFLE_OPTIONS, Random, Refusal = kernel.RESHUFFLE_OPTIONS, kernel.Random, kernel.Refusal
  local WalkingDealer, blame_arrangement = kernel.WalkingDealer, kernel.blame_arrangement
  local board_of, family_of, grid_of = kernel.board_of, kernel.family_of, kernel.grid_of
  local impossible, read_board = kernel.impossible, kernel.read_board
  local read_options, replace_tiles = kernel.read_options, kernel.replace_tiles
  local resolve_seed, stock_of = kernel.resolve_seed, kernel.stock_of
  local unpaired_kind, with_cells = kernel.unpaired_kind, kernel.with_cells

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

  local function deal_as_in1(grid, random)
    local dealer = Dealer.new(with_cells(grid, replace_tiles(grid.cells, BLANK)))
    local deal = dealer:deal(families_on(grid), 0.0, random)
    if getmetatable(deal) == Refusal then return deal end
    return { grid = with_cells(grid, deal.cells), solution = deal.solution }
  end

  local function deal_as_in2(grid, difficulty, random)
    local dealer = WalkingDealer.new(grid, stock_of(families_on(grid)), 0, random)
    local fair = dealer:deal_fairly()
    local deals = 1
    while fair == nil and deals < MOST_DEALS do
      fair = dealer:deal_anyhow()
      deals = deals + 1
    end
    local first = fair == nil and dealer:deal_by_search() or fair
    if getmetatable(first) == Refusal then return first end
    if difficulty == nil then return first end
    local steering = EffortSteering.new(dealer, difficulty, random)
    return steering:next(dealer, first)
  end

  local function recorded_difficulty(board)
    if board.generator ~= "board/2" or board.options == nil then return nil end
    local recorded = get_entry(board.options, "difficulty")
    local is_sound = is_number(recorded) and as_float(recorded) >= 0 and as_float(recorded) <= 1
    return is_sound and as_float(recorded) or nil
  end

  -- The one asked for, or else the one that generator 2 made the board at.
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
    local is_as_in1 = board.version == 1 and board.generator ~= "board/2"
      and not options:has("difficulty")
    local dealt = is_as_in1 and deal_as_in1(grid, random)
      or deal_as_in2(grid, difficulty_of(board, options), random)
    if getmetatable(dealt) == Refusal then return blame_arrangement(dealt) end
    return dealt
  end

  -- Lets a board that comes from one of generator 2 be reshuffled as that one would be.
  local function pass_on_difficulty(from, to)
    if from.generator ~= "board/2" then return end
    to.generator = from.generator
    local difficulty = recorded_difficulty(from)
    if difficulty ~= nil then to.options = { difficulty = difficulty } end
  end

  -- The same tiles in the same occupied cells, arranged so that the board can be won to the end, with
  -- its solution. What described the old arrangement (`seed`, `options`, `rating`) is left out,
  -- but for the difficulty of a board from generator 2.
  local function reshuffle(given, given_options)
    local old = read_board(given, {})
    if getmetatable(old) == Refusal then return old end
    local options = read_options(RESHUFFLE_OPTIONS, given_options, "reshuffle-options")
    if getmetatable(options) == Refusal then return options end
    local random = Random.new(resolve_seed(options:value("seed")), "reshuffle")
    local dealt = deal_again(Position.new(grid_of(old)), old, options, random)
    if getmetatable(dealt) == Refusal then return dealt end
    local board = board_of(dealt.grid)
    pass_on_difficulty(old, board)
    board.stage = old.stage
    board.names = old.names
    board.data = old.data
    board.solution = dealt.solution
    return board
  end

  kernel.deal_as_in2 = deal_as_in2
  kernel.deal_again = deal_again
  kernel.pass_on_difficulty = pass_on_difficulty
  kernel.reshuffle = reshuffle
end

-- board/rescue/mending ----------------------------------------------------------------------------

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

-- board/rescue/ending -----------------------------------------------------------------------------

-- Rescues that make the tiles follow a solution which was found for others.
do
  local EMPTY, Mending, Position = kernel.EMPTY, kernel.Mending, kernel.Position
  local Refusal, SOLVE_BUDGET, arrange = kernel.Refusal, kernel.SOLVE_BUDGET, kernel.arrange
  local count_all_tiles, deal_as_in2 = kernel.count_all_tiles, kernel.deal_as_in2
  local grid_of, kinds_by_slot, moves_of = kernel.grid_of, kernel.kinds_by_slot, kernel.moves_of
  local occupied_slots, replay, search = kernel.occupied_slots, kernel.replay, kernel.search

  -- The board as it began with a solution, or else any winnable deal of its tiles.
  local function winnable_form(start, random)
    local grid = grid_of(start)
    local position = Position.new(grid)
    local solution = start.solution or {}
    if replay(position, solution).fault == nil then
      return { grid = grid, solution = solution }
    end
    local dealt = deal_as_in2(grid, nil, random)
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
    local pair_list = list_slice(pairs, 0, played)
    for i = 1, #pair_list do
      local pair = pair_list[i]
      position:play(pair)
    end
    local ending = {
      grid = position:grid(),
      solution = moves_of(position, list_slice(pairs, played)),
    }
    return copy_solution(grid, ending, random)
  end

  kernel.copy_solution = copy_solution
  kernel.borrow_ending = borrow_ending
end

-- board/rescue/stranded ---------------------------------------------------------------------------

-- For tiles that no swap can help: walls or ice leave them with no other to go with.
do
  local EMPTY, Mending, Pass, arrange = kernel.EMPTY, kernel.Mending, kernel.Pass, kernel.arrange
  local kinds_by_slot, occupied_slots = kernel.kinds_by_slot, kernel.occupied_slots
  local packings_of, work_on = kernel.packings_of, kernel.work_on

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

  -- The empty cells in which a tile would not hang in the air, after the gravity of the last move.
  local function list_vacancies(grid)
    local cells = grid.cells
    local gravities = grid.gravities
    local packings = packings_of(gravities[#gravities])
    local vacancies = {}
    if #packings == 0 then
      local cell = 0
      while cell < #cells do
        if cells[cell + 1] == EMPTY then vacancies[#vacancies + 1] = cell end
        cell = cell + 1
      end
      return vacancies
    end
    local pass = Pass.new(grid, packings[#packings])
    local stretches = pass.stretches
    for i = 1, #stretches do
      local stretch = stretches[i]
      local foot = stretch.foot
      local rise = stretch.rise
      local size = stretch.size
      local height = 0
      while height < size and cells[foot + height * rise + 1] ~= EMPTY do
        height = height + 1
      end
      if height < size then vacancies[#vacancies + 1] = foot + height * rise end
    end
    return vacancies
  end

  -- Moves a tile to an empty cell. The top of a stack stays, and the tile beneath it goes instead.
  local function relocate(grid, slot, random)
    local size = #grid.cells
    local kinds = kinds_by_slot(grid)
    local cell = slot % size
    local from = kinds[cell + size + 1] > EMPTY and cell + size or cell
    local vacancies = list_vacancies(grid)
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

-- board/rescue/rescue -----------------------------------------------------------------------------

-- Makes a lost position winnable, by the gentlest of four means that works.
do
  local Mending, Refusal, are_same_cells = kernel.Mending, kernel.Refusal, kernel.are_same_cells
  local blame_arrangement, borrow_ending = kernel.blame_arrangement, kernel.borrow_ending
  local copy_solution, count_moved = kernel.copy_solution, kernel.count_moved
  local deal_as_in2, destinations_in = kernel.deal_as_in2, kernel.destinations_in
  local free_stranded, impossible = kernel.free_stranded, kernel.impossible
  local occupied_slots, unpaired_kind = kernel.occupied_slots, kernel.unpaired_kind
  local work_on = kernel.work_on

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

  -- Release 1.0 can restore a step that keeps the occupied cells and the ice, as a reshuffle.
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

  -- The step that rescues a position, which was reached by play from `start`.
  local function rescue_step(position, start, random)
    local unpaired = unpaired_kind(position, start.names or {})
    if unpaired ~= nil then return impossible("odd-reshuffle", { cause = unpaired }, {}) end
    local grid = position:grid()
    local swapped = swap_fewest(grid, random)
    if swapped ~= nil then return step_to(grid, swapped) end
    local dealt = deal_as_in2(grid, nil, random)
    if getmetatable(dealt) == Refusal then
      -- No way was found to clear the cells that are occupied.
      local moved = free_stranded(grid, random) or borrow_ending(grid, start, random)
      if moved == nil then return blame_arrangement(dealt) end
      return step_to(grid, moved)
    end
    return step_to(grid, copy_solution(grid, dealt, random))
  end

  -- Whether the step would leave the board as it is, which then was not lost after all.
  local function is_idle(step, grid)
    return step.action == "reshuffle" and are_same_cells(step.cells, occupied_slots(grid))
  end

  kernel.rescue_step = rescue_step
  kernel.is_idle = is_idle
end

-- board/solver/solve ------------------------------------------------------------------------------

do
  local Cursor, DeadPositions, Inquiry = kernel.Cursor, kernel.DeadPositions, kernel.Inquiry
  local Position, Refusal, SOLVE_OPTIONS = kernel.Position, kernel.Refusal, kernel.SOLVE_OPTIONS
  local grid_of, moves_of, read_board = kernel.grid_of, kernel.moves_of, kernel.read_board
  local read_grid, read_options, replay = kernel.read_grid, kernel.read_options, kernel.replay
  local say, search, simple_flaw = kernel.say, kernel.search, kernel.simple_flaw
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

  -- Everything that is wrong with a board; nothing for one that is proved winnable.
  local function check_board(given, options)
    local budget = read_budget(SOLVE_OPTIONS, options)
    if getmetatable(budget) == Refusal then return budget end
    local problems = {}
    local board = read_board(given, {})
    if getmetatable(board) == Refusal then
      problems[#problems + 1] = { code = "malformed", phrase = board.phrase }
      return problems
    end
    local position = Position.new(grid_of(board))
    local solution = board.solution
    if solution ~= nil then
      local the_replay = replay(position, solution)
      local fault = the_replay.fault
      if fault == nil then return problems end
      problems[#problems + 1] = { code = "bad-solution", phrase = fault }
    end
    local the_solved = decide(position, sound_names(given), budget)
    local verdict = the_solved.verdict
    local flaw = the_solved.flaw
    if verdict == "unsolvable" then
      local cause = flaw or say("every-order-loses", {})
      problems[#problems + 1] = { code = verdict, phrase = say("unsolvable", { cause = cause }) }
    end
    if verdict == "undecided" then
      problems[#problems + 1] = { code = verdict, phrase = say("undecided", { budget = budget }) }
    end
    return problems
  end

  kernel.read_budget = read_budget
  kernel.solve = solve
  kernel.check_board = check_board
end

-- board/game/game ---------------------------------------------------------------------------------

do
  local Advisor, GAME_FORMAT = kernel.Advisor, kernel.GAME_FORMAT
  local GAME_RESHUFFLE_OPTIONS, HINT_OPTIONS = kernel.GAME_RESHUFFLE_OPTIONS, kernel.HINT_OPTIONS
  local Random, Refusal, Table = kernel.Random, kernel.Refusal, kernel.Table
  local are_same_cells, board_of = kernel.are_same_cells, kernel.board_of
  local change_since, copy_of_data = kernel.change_since, kernel.copy_of_data
  local damaged_game, deal_again = kernel.damaged_game, kernel.deal_again
  local destinations_in, grid_of, indexes = kernel.destinations_in, kernel.grid_of, kernel.indexes
  local invalid, is_idle, is_rearrangement = kernel.invalid, kernel.is_idle, kernel.is_rearrangement
  local judge_move, judge_step = kernel.judge_move, kernel.judge_step
  local list_legal_moves, pair_of = kernel.list_legal_moves, kernel.pair_of
  local pass_on_difficulty, read_board = kernel.pass_on_difficulty, kernel.read_board
  local read_budget, read_options = kernel.read_budget, kernel.read_options
  local read_save, refuse_step, replay = kernel.read_save, kernel.refuse_step, kernel.replay
  local rescue_step, say = kernel.rescue_step, kernel.say

  -- A rescue takes a position that this many steps cannot decide to be lost.
  local RESCUE_BUDGET = 20000

  local function is_move(cells, move)
    local a = move.a
    local b = move.b
    return cells[1] == a and cells[2] == b or cells[1] == b and cells[2] == a
  end

  -- A board in play: the object that a game's UI drives. A refused step changes nothing.
  local Game = {}
  Game.__index = Game

  function Game.new(start)
    local self = setmetatable({
      -- Every step. Those that have no checkpoint have been undone.
      history = {},
      checkpoints = {},
      start = start,
      table = Table.new(grid_of(start), indexes(2 * #start.cells)),
      -- Legal pairs from where the table was laid: the last line that was known to win.
      plan = nil,
      advisor = nil,
    }, Game)
    self.plan = replay(self.table.position, start.solution or {}).pairs
    self.advisor = Advisor.new(self.table.position.opening)
    return self
  end

  -- Takes the steps of a save of this game, which has had none.
  function Game:retrace(saved)
    local history = saved.history
    for i = 1, #history do
      local step = history[i]
      local refusal = refuse_step(self.table, step, #self.history)
      if refusal ~= nil then return refusal end
      self.history[#self.history + 1] = step
      self:advance()
    end
    for _ = saved.undone + 1, 2, -1 do
      self:retreat()
    end
    if are_same_cells(self.table.position:grid().cells, saved.cells) then return nil end
    return damaged_game({ "cells" }, say("other-outcome", {}))
  end

  -- A copy of the board as it stands.
  function Game:board()
    local board = board_of(self.table.position:grid())
    pass_on_difficulty(self.start, board)
    local names = self.start.names
    if names ~= nil then board.names = list_copy(names) end
    board.data = copy_of_data(self.start.data)
    return board
  end

  function Game:status()
    return self.table:status()
  end

  -- The tiles in play, in the order of their cells.
  function Game:tiles()
    return self.table:tiles()
  end

  function Game:can_undo()
    return #self.checkpoints > 0
  end

  function Game:can_redo()
    return #self.checkpoints < #self.history
  end

  function Game:moves()
    return list_legal_moves(self.table.position)
  end

  -- What is left of the board's own solution, or of the last reshuffle's or rescue's; none once the player has
  -- left it. Lua and GDScript show this as a game's `solution`. The moves are not copies.
  function Game:known_solution()
    local moves = self.start.solution or {}
    local next = 0
    local step_list = list_slice(self.history, 0, #self.checkpoints)
    for i = 1, #step_list do
      local step = step_list[i]
      if is_rearrangement(step) then
        moves = step.solution or {}
        next = 0
      elseif next < #moves and is_move(step.cells, moves[next + 1]) then
        next = next + 1
      else
        next = #moves
      end
    end
    return list_slice(moves, next)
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
    local position = self.table.position
    local budget = read_budget(HINT_OPTIONS, options)
    if getmetatable(budget) == Refusal then return budget end
    local the_advice = self:consult(budget)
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
    local budget = read_budget(HINT_OPTIONS, options)
    if getmetatable(budget) == Refusal then return budget end
    local pair = judge_move(self.table.position, a, b)
    if getmetatable(pair) == Refusal then
      return invalid("not-a-move", { cause = pair.phrase }, {})
    end
    return self.advisor:advise(list_concat(self.table.line, { pair }), self.plan, budget).verdict
  end

  -- Rearranges the tiles so that the board can be won. The same game gets the same arrangement.
  function Game:reshuffle(given)
    local table = self.table
    local start = self.start
    local options = read_options(GAME_RESHUFFLE_OPTIONS, given, "reshuffle-options")
    if getmetatable(options) == Refusal then return options end
    if table.position.roster.size == 0 then return self:no_change() end
    local random = Random.new(start.seed or "", "reshuffle/" .. int_text(#self.checkpoints))
    local deal = deal_again(table.position, start, options, random)
    if getmetatable(deal) == Refusal then return deal end
    local cells = destinations_in(table.position:grid(), deal.grid, false)
    return self:take({ action = "reshuffle", cells = cells, solution = deal.solution })
  end

  -- Makes a lost position winnable by moving few tiles. If it is not lost, no step is taken.
  function Game:rescue()
    local table = self.table
    local start = self.start
    if self:consult(RESCUE_BUDGET + 0.0).verdict == "solvable" then
      return self:no_change()
    end
    local random = Random.new(start.seed or "", "rescue/" .. int_text(#self.checkpoints))
    local step = rescue_step(table.position, start, random)
    if getmetatable(step) == Refusal then return step end
    if not is_idle(step, table.position:grid()) then return self:take(step) end
    self.plan = list_concat(table.line, replay(table.position, step.solution or {}).pairs)
    return self:no_change()
  end

  -- Takes back the last move, removal, reshuffle or rescue, if there is one.
  function Game:undo()
    if not self:can_undo() then return nil end
    local before = self.table:sightings()
    self:retreat()
    return self:change_from(before, {})
  end

  -- Takes the last undone step again, if there is one.
  function Game:redo()
    return self:can_redo() and self:advance_in_view() or nil
  end

  -- The whole game as plain data, which shares nothing with it. It is never refused.
  function Game:save()
    local saved = {
      format = GAME_FORMAT,
      version = self.start.version,
      board = self.start,
      history = self.history,
      undone = #self.history - #self.checkpoints,
      cells = list_copy(self.table.position:grid().cells),
    }
    return read_save(saved)
  end

  -- Thinks about the position as it stands, and keeps a line that wins.
  function Game:consult(budget)
    local advice = self.advisor:advise(self.table.line, self.plan, budget)
    if advice.verdict == "solvable" then self.plan = advice.line end
    return advice
  end

  function Game:attempt(action, a, b)
    local pair = judge_step(self.table, action, a, b)
    if getmetatable(pair) == Refusal then return pair end
    return self:take({ action = action, cells = { as_int(a), as_int(b) } })
  end

  -- A new step replaces whatever had been undone.
  function Game:take(step)
    list_shorten(self.history, #self.checkpoints)
    self.history[#self.history + 1] = step
    return self:advance_in_view()
  end

  function Game:advance_in_view()
    local step = self.history[#self.checkpoints + 1]
    local path = {}
    if step.action == "play" then path = self.table.position:path_of(self:pair_in(step)) end
    local before = self.table:sightings()
    self:advance()
    return self:change_from(before, path)
  end

  function Game:no_change()
    return self:change_from(self.table:sightings(), {})
  end

  function Game:change_from(before, path)
    local has_obstacles = self.start.frozen ~= nil or self.start.under ~= nil
    return change_since(before, self.table, path, has_obstacles)
  end

  function Game:advance()
    local table = self.table
    local plan = self.plan
    local step = self.history[#self.checkpoints + 1]
    self.checkpoints[#self.checkpoints + 1] = { table = table, mark = table.position:mark(), plan = plan }
    if is_rearrangement(step) then
      self.table = table:rearranged(step)
      self.advisor = Advisor.new(self.table.position.opening)
      self.plan = replay(self.table.position, step.solution or {}).pairs
    else
      table:play(self:pair_in(step))
    end
  end

  function Game:retreat()
    local the_checkpoint = take_last(self.checkpoints)
    local table = the_checkpoint.table
    local mark = the_checkpoint.mark
    local plan = the_checkpoint.plan
    table:rewind(mark)
    -- The advisor's lines hold every step taken, and only a move is one that it may advise.
    local was_move = self.history[#self.checkpoints + 1].action == "play"
    if not was_move then self.advisor = Advisor.new(table.position.opening) end
    self.table = table
    self.plan = plan
  end

  function Game:pair_in(step)
    local position = self.table.position
    return pair_of(position:tile_at(step.cells[1]), position:tile_at(step.cells[2]))
  end

  local function new_game(board)
    local start = read_board(board, {})
    if getmetatable(start) == Refusal then return start end
    return Game.new(start)
  end

  -- The game that `save` was called on, with its undo and redo history.
  local function restore_game(given)
    local saved = read_save(given)
    if getmetatable(saved) == Refusal then return saved end
    local game = Game.new(saved.board)
    local refusal = game:retrace(saved)
    if refusal ~= nil then return refusal end
    return game
  end

  kernel.Game = Game
  kernel.new_game = new_game
  kernel.restore_game = restore_game
end

-- board/options/blank -----------------------------------------------------------------------------

-- The board that a request's size, shape and rules describe, with a blank for every tile.
do
  local EMPTY, HOLE, Refusal, invalid = kernel.EMPTY, kernel.HOLE, kernel.Refusal, kernel.invalid
  local read_drawing, read_gravities = kernel.read_drawing, kernel.read_gravities
  local scale_shape = kernel.scale_shape

  local function refuse_side(options, name, drawn)
    if not options:has(name) or options:whole(name) == drawn then return nil end
    local details = { field = { name }, given = options:whole(name), drawn = drawn }
    return invalid("side-beside-drawing", details, { { name }, { "shape" } })
  end

  local function blank_of(options)
    local shape = options:value("shape")
    local is_drawn = is_list(shape)
    local rows = is_drawn and #shape or options:whole("rows")
    local name = is_text(shape) and options:text("shape") or ""
    local cells = is_drawn and read_drawing(shape) or scale_shape(name, rows, options:whole("cols"))
    if getmetatable(cells) == Refusal then return cells end
    local cols = math_floor(#cells / rows)
    local refusal = refuse_side(options, "rows", rows) or refuse_side(options, "cols", cols)
    if refusal ~= nil then return refusal end
    local gravities = read_gravities(options)
    if getmetatable(gravities) == Refusal then return gravities end
    if options:flag("keepShape") then
      for cell = 1, #cells do
        if cells[cell] == EMPTY then cells[cell] = HOLE end
      end
    end
    local partners = options:value("partners")
    local is_partnered = is_list(partners) or partners ~= nil and partners
    local border = options:flag("border")
    return {
      rows = rows,
      cols = cols,
      cells = cells,
      border = border,
      gravities = gravities,
      frozen = {},
      under = {},
      isPartnered = is_partnered,
    }
  end

  kernel.blank_of = blank_of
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
    if plan.count <= math_floor(tiles / 2) then return nil end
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
      if count > couples and not options:has("useKinds") then name = "kinds" end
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
  local GENERATOR_2_ENTRIES, HOLE, Refusal = kernel.GENERATOR_2_ENTRIES, kernel.HOLE, kernel.Refusal
  local blank_of, choose_generator = kernel.blank_of, kernel.choose_generator
  local count_tiles, counts_given = kernel.count_tiles, kernel.counts_given
  local impossible, invalid, plan_kinds = kernel.impossible, kernel.invalid, kernel.plan_kinds
  local read_options, refuse_scatter = kernel.read_options, kernel.refuse_scatter

  -- A board records these, in this order, if they were given or have a default.
  local RECORDED = {
    "fill", "solvable", "gravity", "border", "shape", "keepShape", "kindPool",
    "difficulty", "winRate",
  }

  -- An option given at its default, such as `ice: 0`, asks for nothing.
  local function first_novelty(options)
    for i = 1, #GENERATOR_2_ENTRIES do
      local entry = GENERATOR_2_ENTRIES[i]
      if options:has(entry.name) and not options:is_default(entry.name) then
        return { entry.name }
      end
    end
    return {}
  end

  local function refuse_tiles(options, blank, scatter, tiles)
    local rows = blank.rows
    local cols = blank.cols
    local counts = counts_given(scatter)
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
    local generator = choose_generator(options, first_novelty(options))
    if getmetatable(generator) == Refusal then return generator end
    local blank = blank_of(options)
    if getmetatable(blank) == Refusal then return blank end
    local scatter = {
      walls = options:whole("walls"),
      gaps = options:whole("gaps"),
      gapCell = options:flag("keepShape") and HOLE or EMPTY,
      isMirrored = options:text("symmetry") == "mirror",
      stacks = options:whole("stacks"),
      ice = options:whole("ice"),
    }
    local misfit = refuse_scatter(blank, scatter)
    if misfit ~= nil then return misfit end
    local tiles = count_tiles(blank.cells) - scatter.walls - scatter.gaps + scatter.stacks
    if tiles == 0 or tiles % 2 == 1 then
      return refuse_tiles(options, blank, scatter, tiles)
    end
    local kinds = plan_kinds(options, tiles, blank.isPartnered)
    if getmetatable(kinds) == Refusal then return kinds end
    local clash = refuse_tuning(options)
    if clash ~= nil then return clash end
    return {
      options = options,
      generator = generator,
      blank = blank,
      scatter = scatter,
      tiles = tiles,
      kinds = kinds,
    }
  end

  -- The options as a board records them: without the seed, and with 1.0's defaults filled in.
  local function record_options(plan)
    local options = plan.options
    local blank = plan.blank
    local recorded = { rows = blank.rows, cols = blank.cols, kinds = plan.kinds.count }
    for i = 1, #RECORDED do
      local name = RECORDED[i]
      local value = options:value(name)
      if value ~= nil then recorded[name] = value end
    end
    if plan.generator == 1 then return recorded end
    recorded["gravity"] = blank.gravities[1]
    recorded["generator"] = plan.generator
    for i = 1, #GENERATOR_2_ENTRIES do
      local entry = GENERATOR_2_ENTRIES[i]
      if options:has(entry.name) then recorded[entry.name] = options:value(entry.name) end
    end
    return recorded
  end

  kernel.plan_board = plan_board
  kernel.record_options = record_options
end

-- board/tune/match-list ---------------------------------------------------------------------------

do
  local NO_PAIR, first_of, pair_of = kernel.NO_PAIR, kernel.first_of, kernel.pair_of
  local second_of = kernel.second_of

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
    local by_kind = position.roster.by_kind
    local start = position.roster.start
    local count = position.roster.count
    self.position = position
    local kind = 0
    while kind < #count do
      local end_ = start[kind + 1] + count[kind + 1]
      for a = start[kind + 1], end_ - 1 do
        for b = a + 2, end_ do
          self.matches[#self.matches + 1] = pair_of(by_kind[a + 1], by_kind[b])
        end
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
    local matches = self.matches
    local position = self.position
    if position.roster.size == 0 then return NO_PAIR end
    for last = self.live - 1, 0, -1 do
      local at = random:below(last + 1)
      local pair = matches[at + 1]
      local a = first_of(pair)
      local b = second_of(pair)
      matches[at + 1] = matches[last + 1]
      if position:is_in_play(a) and position:is_in_play(b) then
        matches[last + 1] = pair
        if position:is_legal(a, b) then return pair end
      else
        self.live = self.live - 1
        matches[last + 1] = matches[self.live + 1]
        matches[self.live + 1] = pair
      end
    end
    return NO_PAIR
  end

  kernel.MatchList = MatchList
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

-- board/tune/win-rate -----------------------------------------------------------------------------

-- The search for a win rate, which both generators share. It decides levels, and may not change.
do
  local Refusal, gave_up, impossible = kernel.Refusal, kernel.gave_up, kernel.impossible
  local is_still = kernel.is_still

  local MOST_WORK = 60000000.0
  local MOST_CANDIDATES = 3000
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
  local RANGE_GAMES = 100

  local function fresh_rate(source, player)
    local tally = player.tally
    local games = tally.games
    local wins = tally.wins
    local last_work = source:work() + MOST_WORK / 16
    repeat
      source:play(player, false)
    until tally.games >= games + RANGE_GAMES or not (source:work() < last_work)
    return (tally.wins - wins) / (tally.games - games)
  end

  -- The players that seem to have the hardest and the easiest board, for a refusal to quote.
  local Extremes = {}
  Extremes.__index = Extremes

  function Extremes.new()
    return setmetatable({
      players = {},
    }, Extremes)
  end

  function Extremes:add(player)
    local players = self.players
    while #players < 2 do
      players[#players + 1] = player
    end
    if player.tally:win_rate() < players[1].tally:win_rate() then players[1] = player end
    if player.tally:win_rate() > players[2].tally:win_rate() then players[2] = player end
  end

  -- The few games that made a board stand out flatter it, so only new ones count.
  function Extremes:measure_again(source)
    local one = fresh_rate(source, self.players[1])
    local other = fresh_rate(source, self.players[2])
    return { low = math_min(one, other), high = math_max(one, other) }
  end

  local function is_spent(source)
    return source:work() >= MOST_WORK
  end

  local function surplus(tally, target)
    return tally.wins - target * tally.games
  end

  local function is_in_reach(tally, target, variance)
    return math_abs(surplus(tally, target)) <= math_max(1.0, 2 * math_sqrt(variance * tally.games))
  end

  -- Deals until a board's careless win rate is measured to be the target, and returns the player of
  -- that last board. One is dropped as soon as its wins stray two standard deviations, which for most
  -- is within a few games, and each miss steers the next deal easier or harder.
  local function seek_win_rate(source, blank, has_only_pairs, target)
    -- Without gravity a move breaks no link, and with two of a kind there is no wrong partner.
    if target < 1 - TOLERANCE and is_still(blank) and has_only_pairs then
      return impossible("no-traps", { winRate = target }, { { "winRate" }, { "kinds" } })
    end
    local variance = math_max(target * (1 - target), LEAST_VARIANCE)
    local per_variance = is_still(blank) and STILL_GAMES_PER_VARIANCE or FALLING_GAMES_PER_VARIANCE
    local games = math_max(FEWEST_GAMES, math_ceil(per_variance * variance))
    local extremes = Extremes.new()
    local bias = 0.0
    local deals = 0
    repeat
      local player = source:deal_with_bias(bias)
      if getmetatable(player) == Refusal then return player end
      local tally = player.tally
      repeat
        source:play(player, tally.games >= games - WATCHED_GAMES)
      until tally.games >= games or not is_in_reach(tally, target, variance)
        or is_spent(source)
      local miss = surplus(tally, target) / tally.games
      if tally.games == games and math_abs(miss) <= MEASURED_TOLERANCE then return player end
      extremes:add(player)
      if miss > 0 then bias = math_min(1.0, bias + STEERING) end
      if miss < 0 then bias = math_max(-1.0, bias - STEERING) end
      deals = deals + 1
    until deals >= MOST_CANDIDATES or is_spent(source)
    local the_rate_range = extremes:measure_again(source)
    local low = the_rate_range.low
    local high = the_rate_range.high
    local reason = deals < FEW_DEALS and "win-rate-too-slow" or "win-rate-missed"
    return gave_up(
      reason, { winRate = target, deals = deals, low = low, high = high },
      { { "winRate" } }
    )
  end

  kernel.TOLERANCE = TOLERANCE
  kernel.Extremes = Extremes
  kernel.seek_win_rate = seek_win_rate
end

-- board/generator-1/knot --------------------------------------------------------------------------

do
  local EMPTY, Links, NO_CELL = kernel.EMPTY, kernel.Links, kernel.NO_CELL

  -- How many times during the solution to see which lures are open.
  local LOOKS = 16

  -- The top left cells of the squares whose four tiles go in four different moves.
  local function list_corners(blank, partner)
    local cells = blank.cells
    local cols = blank.cols
    local corners = {}
    local corner = 0
    while corner + cols + 1 < #cells do
      if (corner + 1) % cols ~= 0 then
        local square = { corner, corner + 1, corner + cols, corner + cols + 1 }
        local is_fit = true
        for i = 1, #square do
          local cell = square[i]
          if cells[cell + 1] <= EMPTY or list_index_of(square, partner[cell + 1]) >= 0 then
            is_fit = false
          end
        end
        if is_fit then corners[#corners + 1] = corner end
      end
      corner = corner + 1
    end
    return corners
  end

  local function is_lure_open(cells, links, partner, one, other)
    return cells[one + 1] > EMPTY and cells[other + 1] > EMPTY
      and links:linked(partner[one + 1], partner[other + 1])
  end

  -- The top left cell of the square whose two lures are open longest, or `NO_CELL`.
  local function best_corner(blank, solution, partner)
    local cols = blank.cols
    local corners = list_corners(blank, partner)
    local cells = list_copy(blank.cells)
    local links = Links.new(blank)
    -- For each square, how often the lure of either diagonal was seen open.
    local falling = ints(#corners, 0)
    local rising = ints(#corners, 0)
    local stride = math_floor((#solution + LOOKS - 1) / LOOKS)
    for step = 0, #solution - 1 do
      local at = 0
      while step % stride == 0 and at < #corners do
        local corner = corners[at + 1]
        if is_lure_open(cells, links, partner, corner, corner + cols + 1) then
          falling[at + 1] = falling[at + 1] + 1
        end
        if is_lure_open(cells, links, partner, corner + 1, corner + cols) then
          rising[at + 1] = rising[at + 1] + 1
        end
        at = at + 1
      end
      local a = solution[step + 1].a
      local b = solution[step + 1].b
      cells[a + 1] = EMPTY
      cells[b + 1] = EMPTY
      links:set(a, false)
      links:set(b, false)
    end
    local best = NO_CELL
    local strongest = 0
    for at = 1, #corners do
      if falling[at] * rising[at] > strongest then
        best = corners[at]
        strongest = falling[at] * rising[at]
      end
    end
    return best
  end

  -- Gives `copy` the kind of `model`, at the cost of a move that is not yet `tied`, if there is one.
  local function tie_diagonal(cells, partner, tied, model, copy)
    local kind = cells[model + 1]
    tied[#tied + 1] = model
    tied[#tied + 1] = partner[model + 1]
    if cells[copy + 1] ~= kind then
      local donor = 0
      while donor < #cells and (cells[donor + 1] ~= kind or list_index_of(tied, donor) >= 0) do
        donor = donor + 1
      end
      if donor == #cells then return false end
      cells[donor + 1] = cells[copy + 1]
      cells[partner[donor + 1] + 1] = cells[copy + 1]
      cells[copy + 1] = kind
      cells[partner[copy + 1] + 1] = kind
    end
    tied[#tied + 1] = copy
    tied[#tied + 1] = partner[copy + 1]
    return true
  end

  -- Sets a trap in a deal without gravity, by making a knot: a square of A B over B A.
  --
  -- No path joins either diagonal, so a player is lost once the other As have gone together, and the
  -- other Bs too. Those lures are the partners that the solution gives to the square's four tiles,
  -- and the square chosen is the one whose lures can be linked for longest. Only whole moves of the
  -- solution exchange their kinds, so it still clears the board.
  local function tie_knot(blank, deal)
    local cells = deal.cells
    local solution = deal.solution
    local partner = ints(#cells, NO_CELL)
    for i = 1, #solution do
      local move = solution[i]
      partner[move.a + 1] = move.b
      partner[move.b + 1] = move.a
    end
    local corner = best_corner(blank, solution, partner)
    if corner == NO_CELL then return end
    local below = corner + blank.cols
    local tied = {}
    if tie_diagonal(cells, partner, tied, corner, below + 1) then
      tie_diagonal(cells, partner, tied, corner + 1, below)
    end
  end

  kernel.tie_knot = tie_knot
end

-- board/generator-1/candidates --------------------------------------------------------------------

do
  local CarelessPlayer, Dealer, Position = kernel.CarelessPlayer, kernel.Dealer, kernel.Position
  local Refusal, blame_shape, is_still = kernel.Refusal, kernel.blame_shape, kernel.is_still
  local tie_knot, with_cells, work_of_play = kernel.tie_knot, kernel.with_cells, kernel.work_of_play
  local work_of_set_up = kernel.work_of_set_up

  -- Deals winnable boards from one set of tiles for a tuner to choose among, and counts the work.
  local Candidates = {}
  Candidates.__index = Candidates

  function Candidates.new(blank, tiles, random)
    return setmetatable({
      -- The board that `deal_with_bias` dealt last.
      latest = { cells = {}, solution = {} },
      other_work = 0.0,
      blank = blank,
      tiles = tiles,
      dealer = Dealer.new(blank),
      random = random,
    }, Candidates)
  end

  -- @param ease The share of tiles to lay as dominoes.
  function Candidates:next(ease, knot_chance)
    local blank = self.blank
    local random = self.random
    local deal = self.dealer:deal(self.tiles, ease, random)
    if getmetatable(deal) == Refusal then return blame_shape(deal) end
    -- Gravity pulls a knot apart, and sets traps enough of its own.
    if is_still(blank) and random:chance(knot_chance) then tie_knot(blank, deal) end
    self.other_work = self.other_work + work_of_set_up(#deal.cells)
    return { deal = deal, player = self:player_of(deal) }
  end

  function Candidates:deal_with_bias(bias)
    local candidate = self:next(math_max(0.0, -bias * bias * bias), bias)
    if getmetatable(candidate) == Refusal then return candidate end
    self.latest = candidate.deal
    return candidate.player
  end

  -- A player whose games had no part in choosing this deal, and so rate it fairly.
  function Candidates:player_of(deal)
    return CarelessPlayer.new(
      Position.new(with_cells(self.blank, deal.cells)), self.random
    )
  end

  function Candidates:play(player, is_watched)
    local before = work_of_play(player.position)
    if is_watched then
      player:watch()
    else
      player:play()
    end
    self.other_work = self.other_work + (work_of_play(player.position) - before)
  end

  function Candidates:work()
    return self.dealer.work + self.other_work
  end

  kernel.Candidates = Candidates
end

-- board/generator-1/race --------------------------------------------------------------------------

do
  local Refusal, rising_order = kernel.Refusal, kernel.rising_order
  local work_of_play = kernel.work_of_play

  -- The work that may go into dealing a race's entrants, and into rating its winner.
  local ENTRY_WORK = 460000.0
  local RATING_WORK = 300000.0
  -- The hardest boards are the rarest, so the entrants grow in number with the difficulty.
  local FEWEST_ENTRANTS = 12.0
  local MOST_ENTRANTS = 96.0
  local FIRST_ROUND_GAMES = 4
  local RATING_GAMES = 100
  local WATCH_EVERY = 12
  -- The chance of a knot is what `difficulty` has above this, times `KNOT_SLOPE`.
  local KNOTS_FROM = 0.75
  local KNOT_SLOPE = 3.0

  local function play_once(candidates, player)
    candidates:play(player, player.tally.games % WATCH_EVERY == 0)
  end

  local function easiest_first(entrants)
    local hardness = {}
    for i = 1, #entrants do
      local entrant = entrants[i]
      local tally = entrant.player.tally
      local choices = tally:choices()
      -- A product, so that where one measure cannot vary the other decides.
      hardness[#hardness + 1] = -((tally.wins + 0.0 + 0.25) / (tally.games + 1) * choices * choices)
    end
    local ranked = {}
    local at_list = rising_order(hardness)
    for i = 1, #at_list do
      local at = at_list[i]
      ranked[#ranked + 1] = entrants[at + 1]
    end
    return ranked
  end

  -- Deals a board at a difficulty from 0 to 1, by two means that both rise with it. The deals hold
  -- ever fewer dominoes, and at the top a knot. And of many such deals, a race picks the one whose
  -- rank from easiest to hardest is `difficulty`: each round keeps the half around that rank, and
  -- plays twice as many games on it.
  local function race_for_difficulty(candidates, difficulty)
    local ease = (1 - difficulty) * (1 - difficulty)
    local wanted = math_max(FEWEST_ENTRANTS, MOST_ENTRANTS * (3 * difficulty - 2))
    local entrants = {}
    repeat
      local entrant = candidates:next(ease, KNOT_SLOPE * (difficulty - KNOTS_FROM))
      if getmetatable(entrant) == Refusal then return entrant end
      play_once(candidates, entrant.player)
      entrants[#entrants + 1] = entrant
    until not (#entrants < wanted) or not (candidates:work() < ENTRY_WORK)

    local games = FIRST_ROUND_GAMES
    while #entrants > 1 do
      local entrant_list = entrants
      for i = 1, #entrant_list do
        local entrant = entrant_list[i]
        while entrant.player.tally.games < games do
          play_once(candidates, entrant.player)
        end
      end
      local kept = math_floor(#entrants / 2)
      local first = math_round(difficulty * (#entrants - kept))
      entrants = list_slice(easiest_first(entrants), first, first + kept)
      games = games * 2
    end

    local deal = entrants[1].deal
    local player = candidates:player_of(deal)
    repeat
      play_once(candidates, player)
    until player.tally.games >= RATING_GAMES
      or not (work_of_play(player.position) < RATING_WORK)
    return { deal = deal, player = player }
  end

  kernel.race_for_difficulty = race_for_difficulty
end

-- board/generator-1/generate ----------------------------------------------------------------------

-- Generator 1, `board/1`. Every constant in this folder, the order of its draws and the way that it
-- counts work decide levels that users have shipped: nothing here may change.
do
  local Candidates, Dealer, Random = kernel.Candidates, kernel.Dealer, kernel.Random
  local Refusal, blame_shape, board_of = kernel.Refusal, kernel.blame_shape, kernel.board_of
  local draw_kinds, fill_tiles, lay_tiles = kernel.draw_kinds, kernel.fill_tiles, kernel.lay_tiles
  local race_for_difficulty, seek_win_rate = kernel.race_for_difficulty, kernel.seek_win_rate
  local with_cells = kernel.with_cells

  local function dealt_board(blank, deal)
    local board = board_of(with_cells(blank, deal.cells))
    board.solution = deal.solution
    return board
  end

  local function rated_board(blank, deal, player)
    local board = dealt_board(blank, deal)
    board.rating = player.tally:rating(player.position)
    return board
  end

  local function has_only_pairs(tiles)
    for at = 2, #tiles - 1 do
      if tiles[at + 1] == tiles[at - 1] then return false end
    end
    return true
  end

  local function generate_board1(plan, seed)
    local options = plan.options
    local blank = plan.blank
    local kinds = draw_kinds(plan.kinds.count, plan.kinds.pool, Random.new(seed, "kinds"))
    local tiles = fill_tiles(options:text("fill"), plan.tiles, kinds, Random.new(seed, "fill"))
    local random = Random.new(seed, "deal")
    if not options:flag("solvable") then
      return board_of(with_cells(blank, lay_tiles(blank, tiles, 0.0, random)))
    end

    if not options:has("difficulty") and not options:has("winRate") then
      local dealer = Dealer.new(blank)
      local deal = dealer:deal(tiles, 0.0, random)
      if getmetatable(deal) == Refusal then return blame_shape(deal) end
      return dealt_board(blank, deal)
    end

    local candidates = Candidates.new(blank, tiles, random)
    if options:has("difficulty") then
      local winner = race_for_difficulty(candidates, options:number("difficulty"))
      if getmetatable(winner) == Refusal then return winner end
      return rated_board(blank, winner.deal, winner.player)
    end
    local player = seek_win_rate(
      candidates, blank, has_only_pairs(tiles), options:number("winRate")
    )
    if getmetatable(player) == Refusal then return player end
    return rated_board(blank, candidates.latest, player)
  end

  kernel.generate_board1 = generate_board1
end

-- board/generator-2/placer ------------------------------------------------------------------------

do
  local Refusal, WalkingDealer = kernel.Refusal, kernel.WalkingDealer
  local blame_shape, counts_given = kernel.blame_shape, kernel.counts_given
  local freeze_all_but, gave_up = kernel.freeze_all_but, kernel.gave_up
  local scatter_on = kernel.scatter_on

  -- How often to draw the places of obstacles again, and the most work to spend on that.
  local MOST_DRAWINGS = 200
  local MOST_WORK = 40000000.0
  -- Past this share of the tiles, a solution seldom thaws enough by luck.
  local DENSE_ICE = 0.6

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
    local deals_fairly = not is_tuned and walls + stacks == 0
    local drawings = walls + gaps + stacks + ice == 0 and 1 or MOST_DRAWINGS
    while true do
      local dealer = self:draw()
      local dealt
      if deals_fairly then
        dealt = dealer:deal_fairly()
      else
        dealt = dealer:deal_anyhow()
      end
      if dealt ~= nil then return { dealer = dealer, dealt = dealt } end
      self.work = self.work + dealer.work
      if self.drawn == drawings or self.work >= MOST_WORK then
        return self:search_or_refuse(dealer)
      end
    end
  end

  -- Other places, if there can be any, and one more drawing finds them.
  function Placer:another()
    if #counts_given(self.scatter) == 0 then return nil end
    local dealer = self:draw()
    local dealt = dealer:deal_anyhow()
    if dealt ~= nil then return { dealer = dealer, dealt = dealt } end
    self.work = self.work + dealer.work
    return nil
  end

  -- Every other time, dense ice is frozen first, with one move left open, for the dealer to thaw.
  function Placer:draw()
    local scatter = self.scatter
    local stock = self.stock
    local random = self.random
    local ice = scatter.ice
    local blank = scatter_on(self.shape, scatter, random)
    self.drawn = self.drawn + 1
    if self.drawn % 2 == 1 and self:has_dense_ice() then
      local scouted = WalkingDealer.new(blank, stock, 0, random):deal_anyhow()
      if scouted ~= nil then
        local icy = freeze_all_but(blank, scouted.solution[1], ice, random)
        return WalkingDealer.new(icy, stock, 0, random)
      end
    end
    return WalkingDealer.new(blank, stock, ice, random)
  end

  function Placer:has_dense_ice()
    local ice = self.scatter.ice
    local stacks = self.scatter.stacks
    return ice > DENSE_ICE * (2 * #self.stock.pairs - stacks)
  end

  function Placer:search_or_refuse(dealer)
    local dealt = dealer:deal_by_search()
    if getmetatable(dealt) ~= Refusal then return { dealer = dealer, dealt = dealt } end
    local counts = counts_given(self.scatter)
    if self:has_dense_ice() and (#counts > 0 or #dealer.blank.frozen > 0) then
      counts[#counts + 1] = { "ice" }
    end
    -- What is proved of one drawing of the places is not proved of them all.
    if #counts > 0 then
      return gave_up(
        "places-not-found", { counts = list_copy(counts), cause = dealt.phrase }, counts
      )
    end
    return #dealt.fields > 0 and dealt or blame_shape(dealt)
  end

  kernel.Placer = Placer
end

-- board/generator-2/knots -------------------------------------------------------------------------

-- Traps. A knot is a square of A B over B A, of which no path joins either diagonal. Each kind's two
-- other tiles lie side by side elsewhere, as a lure: a player who takes both lures is lost.
do
  local EMPTY, Pass, first_of = kernel.EMPTY, kernel.Pass, kernel.first_of
  local packings_of, rising_order = kernel.packings_of, kernel.rising_order
  local second_of, swap_items = kernel.second_of, kernel.swap_items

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
    for i = 1, #gravities do
      local gravity = gravities[i]
      local packing_list = packings_of(gravity)
      for j = 1, #packing_list do
        local packing = packing_list[j]
        passes[#passes + 1] = Pass.new(blank, packing)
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

-- board/generator-2/traps -------------------------------------------------------------------------

-- `win_rate` and `min_win_rate`: boards chosen by how often a careless player clears them.
do
  local CLOSEST, CarelessPlayer, Extremes = kernel.CLOSEST, kernel.CarelessPlayer, kernel.Extremes
  local Knots, Position, Refusal = kernel.Knots, kernel.Position, kernel.Refusal
  local ScanningPlayer, gave_up, rounded = kernel.ScanningPlayer, kernel.gave_up, kernel.rounded
  local seek_win_rate, work_of_play = kernel.seek_win_rate, kernel.work_of_play

  local MOST_KNOTS = 8
  local EFFORT_GAMES = 8
  local EFFORT_WORK = 2000000.0

  -- The games that show a floor to be met, how many of them are watched, and the search's budget.
  local FLOOR_GAMES = 160
  local LATE_FLOOR_GAMES = 560
  local WATCH_EVERY = 20
  -- The losses beyond its share that a board is forgiven early on.
  local GRACE = 4
  local DEAR_WORK = 2000000.0
  local MOST_DEALS = 600
  local MOST_WORK = 60000000.0
  -- With no difficulty to keep, each deal that misses the floor brings twins this much closer.
  local EASING = 20
  -- Walls and stacks set traps of their own. After so many misses, every other deal has new ones.
  local EARLY_DEALS = 10

  -- The wins that stand so many standard errors above a floor.
  local function wins_needed(floor, games, errors)
    return math_ceil(floor * games) + math_ceil(errors * math_sqrt(floor * (1 - floor) * games))
  end

  -- Deals boards with more dominoes or more knots, and has a careless player try them.
  local TrapSetter = {}
  TrapSetter.__index = TrapSetter

  function TrapSetter.new(placer, placing, random)
    local self = setmetatable({
      -- That of play, and of the dealers before this one.
      other_work = 0.0,
      placer = nil,
      random = nil,
      knots = nil,
      dealer = nil,
      latest = nil,
    }, TrapSetter)
    local dealer = placing.dealer
    local dealt = placing.dealt
    self.placer = placer
    self.random = random
    self.knots = Knots.new(dealer.blank, dealer.layout, random)
    self.dealer = dealer
    self.latest = dealt
    return self
  end

  function TrapSetter:with_win_rate(target)
    local blank = self.dealer.blank
    local stock = self.dealer.stock
    local player = seek_win_rate(self, blank, #stock.pairs == #stock.values, target)
    if getmetatable(player) == Refusal then return player end
    return self:rated(player)
  end

  -- @param steering Keeps the boards at a difficulty, if one is asked for.
  function TrapSetter:with_win_rate_above(floor, steering)
    local extremes = Extremes.new()
    local deals = 0
    repeat
      if deals >= EARLY_DEALS and deals % 2 == 0 then self:place_again() end
      self.latest = steering == nil and self:deal_easier(deals)
        or steering:next(self.dealer, self.latest)
      local player = CarelessPlayer.new(Position.new(self.latest.grid), self.random)
      if self:meets_floor(player, floor, deals >= EARLY_DEALS) then
        return self:rated(player)
      end
      extremes:add(player)
      deals = deals + 1
    until deals >= MOST_DEALS
      or not (self:work() + (steering == nil and 0.0 or steering.work) < MOST_WORK)
    local the_rate_range = extremes:measure_again(self)
    local low = the_rate_range.low
    local high = the_rate_range.high
    local details = { minWinRate = floor, deals = deals, low = low, high = high }
    if high >= floor and deals < MOST_DEALS then
      return gave_up("floor-not-shown", details, { { "minWinRate" } })
    end
    if steering == nil then return gave_up("floor-missed", details, { { "minWinRate" } }) end
    return gave_up(
      "floor-missed-at-difficulty", details, { { "minWinRate" }, { "difficulty" } }
    )
  end

  function TrapSetter:deal_with_bias(bias)
    local dealer = self.dealer
    local random = self.random
    local hundredths = math_floor(bias * 100)
    if hundredths <= 0 then
      local spacing = -math_floor(-CLOSEST * hundredths * hundredths / 10000)
      self.latest = dealer:deal_again(spacing, self.latest)
    else
      local kind_of = dealer.layout:lay(0)
      local values = list_copy(dealer.stock.values)
      self.knots:tie(
        kind_of, values, math_floor((MOST_KNOTS * hundredths + random:below(100)) / 100)
      )
      self.latest = dealer:settle(kind_of, values, 1) or dealer:deal_again(0, self.latest)
    end
    return CarelessPlayer.new(Position.new(self.latest.grid), random)
  end

  function TrapSetter:play(player, is_watched)
    local before = work_of_play(player.position)
    if is_watched then
      player:watch()
    else
      player:play()
    end
    self.other_work = self.other_work + (work_of_play(player.position) - before)
  end

  function TrapSetter:work()
    return self.placer.work + self.dealer.work + self.other_work
  end

  function TrapSetter:place_again()
    local placing = self.placer:another()
    if placing == nil then return end
    self.other_work = self.other_work + self.dealer.work
    self.dealer = placing.dealer
    self.latest = placing.dealt
  end

  function TrapSetter:deal_easier(misses)
    if misses == 0 then return self.latest end
    return self.dealer:deal_again(math_max(CLOSEST, -EASING * misses), self.latest)
  end

  -- Many boards are tried, and some will be lucky. So a board must end two standard errors above the
  -- floor, or three in more games once many have failed, and is dropped as soon as it loses faster
  -- than one that would. Where games are dear, it may stop early at three.
  function TrapSetter:meets_floor(player, floor, is_late)
    local tally = player.tally
    local games = is_late and LATE_FLOOR_GAMES or FLOOR_GAMES
    local most_losses = math_max(0, games - wins_needed(floor, games, is_late and 3 or 2))
    repeat
      self:play(player, tally.games % WATCH_EVERY == 0)
      local losses = tally.games - tally.wins
      if losses > math_min(most_losses, GRACE + math_floor(most_losses * tally.games / games)) then
        return false
      end
      local is_dear = work_of_play(player.position) >= DEAR_WORK
      if is_dear and floor < 1 and tally.wins >= wins_needed(floor, tally.games, 3) then
        return true
      end
    until tally.games >= games or not (self:work() < MOST_WORK)
    return tally.games == games
  end

  -- The latest board, with the careless player's rating and the scanning player's effort.
  function TrapSetter:rated(player)
    local grid = self.latest.grid
    local solution = self.latest.solution
    local scanner = ScanningPlayer.new(Position.new(grid), self.random)
    repeat
      scanner:watch()
    until scanner.tally.games >= EFFORT_GAMES
      or not (work_of_play(scanner.position) < EFFORT_WORK)
    local rating = player.tally:rating(player.position)
    rating.effort = rounded(scanner.tally:effort())
    return { grid = grid, solution = solution, rating = rating }
  end

  kernel.TrapSetter = TrapSetter
end

-- board/generator-2/generate ----------------------------------------------------------------------

-- Generator 2, `board/2`: obstacles, and difficulty as the effort of finding a pair.
do
  local EffortSteering, Placer, Random = kernel.EffortSteering, kernel.Placer, kernel.Random
  local Refusal, TOLERANCE, TrapSetter = kernel.Refusal, kernel.TOLERANCE, kernel.TrapSetter
  local WALL, board_of, draw_cells = kernel.WALL, kernel.board_of, kernel.draw_cells
  local draw_kinds, fill_tiles, impossible = kernel.draw_kinds, kernel.fill_tiles, kernel.impossible
  local list_tile_cells, scatter_on = kernel.list_tile_cells, kernel.scatter_on
  local stock_of, with_kinds, with_layers = kernel.stock_of, kernel.with_kinds, kernel.with_layers

  -- Without walls, links join all the tiles into one web, so one kind or couple always has a move.
  local function refuse_trapless(plan)
    local options = plan.options
    local blank = plan.blank
    local kinds = plan.kinds
    local walls = plan.scatter.walls
    local stacks = plan.scatter.stacks
    local ice = plan.scatter.ice
    local has_traps = kinds.count > 1 or walls + stacks + ice > 0
      or list_index_of(blank.cells, WALL) >= 0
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
    local steering = options:has("difficulty")
      and EffortSteering.new(placing.dealer, options:number("difficulty"), random)
      or nil
    if not options:has("winRate") and not options:has("minWinRate") then
      return steering == nil and placing.dealt or steering:next(placing.dealer, placing.dealt)
    end
    local traps = TrapSetter.new(placer, placing, random)
    if options:has("winRate") then return traps:with_win_rate(options:number("winRate")) end
    return traps:with_win_rate_above(options:number("minWinRate"), steering)
  end

  -- A plain shuffle, which may well not be winnable.
  local function shuffle(plan, stock, random)
    local scatter = plan.scatter
    local is_partnered = plan.blank.isPartnered
    local blank = scatter_on(plan.blank, scatter, random)
    local frozen = draw_cells(list_tile_cells(blank), scatter.ice, random)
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

  local function generate_board2(plan, seed)
    local options = plan.options
    local count = plan.kinds.count
    local pool = plan.kinds.pool
    local named = plan.kinds.named
    local names = plan.kinds.names
    local random = Random.new(seed, "board/2")
    local kinds = #named > 0 and named or draw_kinds(count, pool, random)
    local stock = stock_of(fill_tiles(options:text("fill"), plan.tiles, kinds, random))
    local dealt = options:flag("solvable") and deal_to_order(plan, stock, random)
      or shuffle(plan, stock, random)
    if getmetatable(dealt) == Refusal then return dealt end
    local board = board_of(dealt.grid)
    if #names > 0 then board.names = names end
    if options:flag("solvable") then board.solution = dealt.solution end
    board.rating = dealt.rating
    return board
  end

  kernel.generate_board2 = generate_board2
end

-- board/generate ----------------------------------------------------------------------------------

do
  local Refusal, generate_board1 = kernel.Refusal, kernel.generate_board1
  local generate_board2, plan_board = kernel.generate_board2, kernel.plan_board
  local record_options, resolve_seed = kernel.record_options, kernel.resolve_seed

  -- A board that can be won under its own rules. The same seed and options give the same board.
  local function generate_board(options)
    local plan = plan_board(options)
    if getmetatable(plan) == Refusal then return plan end
    local seed = resolve_seed(plan.options:value("seed"))
    local board = plan.generator == 1 and generate_board1(plan, seed) or generate_board2(plan, seed)
    if getmetatable(board) == Refusal then return board end
    board.generator = "board/" .. int_text(plan.generator)
    board.seed = seed
    board.options = record_options(plan)
    return board
  end

  kernel.generate_board = generate_board
end

-- board/rules/bit-moves ---------------------------------------------------------------------------

-- The legal moves of a small board, by the method of `Links` with each line's blocked cells held as
-- the bits of one number. Rows and columns count from 1 here, which leaves 0 for the border.
do
  local EMPTY, WALL, counterpart_of = kernel.EMPTY, kernel.WALL, kernel.counterpart_of

  -- With the border and the bit that ends it, a line then fits the small integers of every engine, and
  -- every spot is within what `scratch_ints` holds.
  local MOST_BIT_SIDE = 27
  -- A spot is a row and a column in one number, whose low bits are the column.
  local COLUMN_BITS = 5
  local COLUMN_MASK = 31
  local NO_SPOT = 0
  -- A board of up to so many cells has few chains, which are quicker to clear.
  local MOST_SMALL_CELLS = 256
  local FEW_CHAINS = 64
  local MANY_CHAINS = 512

  -- The bits at which paths along a line of this length must stop.
  local function ends_of(grid, length)
    return grid.border and 4 * POWERS_OF_TWO[length] or bit_or(2 * POWERS_OF_TWO[length], 1)
  end

  -- Whether two tiles, on lines `a` and `b`, can each follow its own to a clear lane between them.
  local function has_lane(lines, a, a_place, b, b_place)
    local a_others = bit_xor(lines[a + 1], POWERS_OF_TWO[a_place])
    local b_others = bit_xor(lines[b + 1], POWERS_OF_TWO[b_place])
    local a_below = bit_and(a_others, POWERS_OF_TWO[a_place] - 1)
    local b_below = bit_and(b_others, POWERS_OF_TWO[b_place] - 1)
    -- The lanes that both reach lie above all that is below either, and below all that is above.
    local below = bit_or(a_below, b_below)
    local lane = math_floor(
      lowest_bit(bit_or(bit_xor(a_others, a_below), bit_xor(b_others, b_below))) / 2
    )
    if lane <= below then return false end
    local between = 0
    local end_ = math_max(a, b)
    for line = math_min(a, b) + 2, end_ do
      between = bit_or(between, lines[line])
    end
    while bit_and(lane, between) ~= 0 do
      lane = math_floor(lane / 2)
    end
    return lane > below
  end

  -- It reads the board and pairs the tiles in one function, as scratch lists are quick only where they
  -- were asked for.
  --
  -- @param families The cells, with what each tile shares with those that it matches in place of its kind.
  local function moves_by_bits(grid, families)
    local rows = grid.rows
    local cols = grid.cols
    local cells = grid.cells
    local in_row = scratch_ints(0, rows + 1)
    local in_column = scratch_ints(1, cols + 1)
    local column_ends = ends_of(grid, rows)
    for col = 2, cols + 1 do
      in_column[col] = column_ends
    end
    -- Tiles whose families end in the same bits are chained, each to the next in reading order.
    local last_chain = (#cells > MOST_SMALL_CELLS and MANY_CHAINS or FEW_CHAINS) - 1
    local heads = scratch_ints(2, last_chain + 1)
    for chain = 1, last_chain + 1 do
      heads[chain] = NO_SPOT
    end
    local next = scratch_ints(3, (rows + 1) * POWERS_OF_TWO[COLUMN_BITS])
    -- The first `count` are the tiles that have a next, from the last in reading order.
    local followed = scratch_ints(4, #cells)
    local count = 0

    local row_ends = ends_of(grid, cols)
    for row = rows, 1, -1 do
      local column_zero = (row - 1) * cols - 1
      local blocked = 0
      for cell = column_zero + cols + 1, column_zero + 2, -1 do
        local family = families[cell]
        blocked = bit_or(bit_or(blocked, family > EMPTY and 1 or 0), family == WALL and 1 or 0) * POWERS_OF_TWO[1]
      end
      in_row[row + 1] = bit_or(blocked, row_ends)
      while blocked ~= 0 do
        local col = highest_place(blocked)
        blocked = bit_xor(blocked, POWERS_OF_TWO[col])
        in_column[col + 1] = bit_or(in_column[col + 1], POWERS_OF_TWO[row])
        local family = families[column_zero + col + 1]
        if family ~= WALL then
          local spot = bit_or(row * POWERS_OF_TWO[COLUMN_BITS], col)
          local follower = heads[bit_and(family, last_chain) + 1]
          heads[bit_and(family, last_chain) + 1] = spot
          next[spot + 1] = follower
          followed[count + 1] = spot
          count = count + (follower ~= NO_SPOT and 1 or 0)
        end
      end
    end

    local moves = {}
    for at = count, 1, -1 do
      local from = followed[at]
      local row = math_floor(from / 2 ^ COLUMN_BITS)
      local col = bit_and(from, COLUMN_MASK)
      local to = next[from + 1]
      while to ~= NO_SPOT do
        local to_row = math_floor(to / 2 ^ COLUMN_BITS)
        local to_col = bit_and(to, COLUMN_MASK)
        local is_linked = has_lane(in_row, row, col, to_row, to_col)
          or has_lane(in_column, col, row, to_col, to_row)
        if is_linked then
          local a = (row - 1) * cols + col - 1
          local b = (to_row - 1) * cols + to_col - 1
          if cells[b + 1] == counterpart_of(grid, cells[a + 1]) then
            moves[#moves + 1] = { a = a, b = b }
          end
        end
        to = next[to + 1]
      end
    end
    return moves
  end

  kernel.MOST_BIT_SIDE = MOST_BIT_SIDE
  kernel.moves_by_bits = moves_by_bits
end

-- board/rules/glance ------------------------------------------------------------------------------

-- The legal moves of a position that is looked at only once.
do
  local EMPTY, Links, MOST_BIT_SIDE = kernel.EMPTY, kernel.Links, kernel.MOST_BIT_SIDE
  local NO_CELL, WALL, counterpart_of = kernel.NO_CELL, kernel.WALL, kernel.counterpart_of
  local family_of, moves_by_bits = kernel.family_of, kernel.moves_by_bits

  -- The cells, with each tile's family in place of its kind. A frozen tile is as good as a wall.
  local function families_on(grid)
    local cells = grid.cells
    if not grid.isPartnered and #grid.frozen == 0 then return cells end
    local families = list_copy(cells)
    for cell = 1, #families do
      if cells[cell] > EMPTY then families[cell] = family_of(grid, cells[cell]) end
    end
    local frozen = grid.frozen
    for i = 1, #frozen do
      local cell = frozen[i]
      families[cell + 1] = WALL
    end
    return families
  end

  local function moves_by_links(grid, families)
    local cells = grid.cells
    -- Each tile is chained to the next whose family leaves the same remainder.
    local next = ints(#cells, NO_CELL)
    local chains = math_floor(#cells / 2) + 1
    local heads = ints(chains, NO_CELL)
    for cell = #cells - 1, 0, -1 do
      local family = families[cell + 1]
      if family > EMPTY then
        local chain = family < chains and family or family % chains
        next[cell + 1] = heads[chain + 1]
        heads[chain + 1] = cell
      end
    end
    local links = Links.new(grid)
    local moves = {}
    for a = 0, #cells - 1 do
      local b = next[a + 1]
      while b ~= NO_CELL do
        if links:linked(a, b) and cells[b + 1] == counterpart_of(grid, cells[a + 1]) then
          moves[#moves + 1] = { a = a, b = b }
        end
        b = next[b + 1]
      end
    end
    return moves
  end

  -- Every legal move, with `a` below `b`, sorted by `a` and then by `b`.
  local function moves_on(grid)
    local families = families_on(grid)
    local is_small = math_max(grid.rows, grid.cols) <= MOST_BIT_SIDE
    return is_small and moves_by_bits(grid, families) or moves_by_links(grid, families)
  end

  kernel.moves_on = moves_on
end

-- board/moves -------------------------------------------------------------------------------------

-- Questions about one position, quick enough to ask on every frame.
do
  local EMPTY, Links, Refusal = kernel.EMPTY, kernel.Links, kernel.Refusal
  local counterpart_of, glimpse, invalid = kernel.counterpart_of, kernel.glimpse, kernel.invalid
  local is_cell, moves_on, read_grid = kernel.is_cell, kernel.moves_on, kernel.read_grid
  local simplest_path = kernel.simplest_path

  local function refuse_cell(grid, name, got)
    local last = #grid.cells - 1
    return invalid(
      "not-a-cell", { name = name, first = 0, last = last, got = glimpse(got) }, {}
    )
  end

  local function is_pickable(grid, cell)
    return grid.cells[cell + 1] > EMPTY and list_index_of(grid.frozen, cell) < 0
  end

  -- The corners of the path that would remove the tiles in two cells; empty if there is none.
  local function find_path(board, a, b)
    local grid = read_grid(board)
    if getmetatable(grid) == Refusal then return grid end
    if not is_cell(grid, a) then return refuse_cell(grid, "a", a) end
    if not is_cell(grid, b) then return refuse_cell(grid, "b", b) end
    local cells = grid.cells
    local from = as_int(a)
    local to = as_int(b)
    local none = {}
    if from == to or not is_pickable(grid, from) or not is_pickable(grid, to) then
      return none
    end
    if cells[to + 1] ~= counterpart_of(grid, cells[from + 1]) then return none end
    return simplest_path(grid, Links.new(grid), from, to)
  end

  -- Every legal move, with `a` below `b`, sorted by `a` and then by `b`.
  local function list_moves(board)
    local grid = read_grid(board)
    if getmetatable(grid) == Refusal then return grid end
    return moves_on(grid)
  end

  kernel.find_path = find_path
  kernel.list_moves = list_moves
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

-- map/layout/options ------------------------------------------------------------------------------

do
  local defaulted, one_of, optional = kernel.defaulted, kernel.one_of, kernel.optional
  local options_of, whole = kernel.options_of, kernel.whole

  local MOST_PIXELS = 10000

  local function pixels(name, least, usual, help)
    return defaulted(name, whole(least + 0.0, MOST_PIXELS + 0.0), usual, help)
  end

  local LAYOUT_OPTIONS = options_of({
    defaulted(
      "orientation", one_of({ "up", "down", "left", "right", "inward", "outward" }),
      "up", "the way that a run travels across the picture"
    ),
    pixels("floorSpacing", 1, 80, "the least pixels between floors"),
    pixels("nodeSpacing", 1, 80, "the least pixels between a floor's nodes"),
    pixels("jitterAcross", 0, 15, "the most pixels that a node is nudged sideways"),
    pixels(
      "jitterAlong", 0, 20, "the most pixels that a node is nudged off its floor"
    ),
    pixels("nodeRadius", 1, 14, "the radius of a node's disc in pixels"),
  })

  local LAYOUT_OPTION = optional("layout", LAYOUT_OPTIONS, "where the nodes are drawn, in pixels")

  local function read_layout(options)
    local layout = options:within("layout", LAYOUT_OPTIONS)
    return {
      orientation = layout:text("orientation"),
      floorSpacing = layout:whole("floorSpacing"),
      nodeSpacing = layout:whole("nodeSpacing"),
      jitterAcross = layout:whole("jitterAcross"),
      jitterAlong = layout:whole("jitterAlong"),
      nodeRadius = layout:whole("nodeRadius"),
    }
  end

  local function copy_of_layout(layout)
    local orientation = layout.orientation
    local floor_spacing = layout.floorSpacing
    local node_spacing = layout.nodeSpacing
    local jitter_across = layout.jitterAcross
    local jitter_along = layout.jitterAlong
    local node_radius = layout.nodeRadius
    return {
      orientation = orientation,
      floorSpacing = floor_spacing,
      nodeSpacing = node_spacing,
      jitterAcross = jitter_across,
      jitterAlong = jitter_along,
      nodeRadius = node_radius,
    }
  end

  -- Whether floors are rings, with the boss or the start in the middle.
  local function is_ringed(layout)
    return layout.orientation == "inward" or layout.orientation == "outward"
  end

  kernel.LAYOUT_OPTION = LAYOUT_OPTION
  kernel.read_layout = read_layout
  kernel.copy_of_layout = copy_of_layout
  kernel.is_ringed = is_ringed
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

  -- Gives the top floor's nodes, which lead nowhere, their place in `up`.
  function Graph:close_top()
    local start = self.up.start
    local nodes = self.up.nodes
    while #start <= #self.columns do
      start[#start + 1] = #nodes
    end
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
    self:close_top()
  end

  -- A list of zeros for each node or floor, to which the boss's item can be added without moving it.
  local function ints_before_boss(count)
    local items = ints(count + 1, 0)
    take_last(items)
    return items
  end

  -- A graph to add floors to.
  local function empty_graph()
    return Graph.new({ 0 }, {}, Neighbours.new({ 0 }, {}))
  end

  kernel.Neighbours = Neighbours
  kernel.Graph = Graph
  kernel.ints_before_boss = ints_before_boss
  kernel.empty_graph = empty_graph
end

-- map/options/forms -------------------------------------------------------------------------------

-- The forms that several options share, and how each is read once it has been checked.
do
  local MOST_FLOORS, MOST_FLOOR_WIDTH = kernel.MOST_FLOORS, kernel.MOST_FLOOR_WIDTH
  local UNBOUNDED, either, glimpse = kernel.UNBOUNDED, kernel.either, kernel.glimpse
  local invalid, limited, list_of = kernel.invalid, kernel.limited, kernel.list_of
  local nullable, number_between, say = kernel.nullable, kernel.number_between, kernel.say
  local sized, text, whole, worded = kernel.sized, kernel.text, kernel.whole, kernel.worded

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
    return worded(text(), "a-floor-number")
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
  kernel.from_bottom = from_bottom
  kernel.read_floor_key = read_floor_key
  kernel.refuse_key = refuse_key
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

  kernel.BOSS = BOSS
  kernel.last_floor = last_floor
end

-- map/rooms/variant -------------------------------------------------------------------------------

do
  local Bounds, MOST_FLOORS, from_bottom = kernel.Bounds, kernel.MOST_FLOORS, kernel.from_bottom

  -- One encounter, event or boss that a room's nodes may hold.
  local Variant = {}
  Variant.__index = Variant

  function Variant.new(name, options, floors)
    return setmetatable({
      name = name,
      weight = options:number("weight"),
      floors = Bounds.new(
        options:has("minFloor") and from_bottom(options:whole("minFloor"), floors) or 0,
        options:has("maxFloor") and from_bottom(options:whole("maxFloor"), floors)
          or MOST_FLOORS
      ),
    }, Variant)
  end

  function Variant:may_be_on(floor)
    return self.weight > 0 and self.floors:holds(floor)
  end

  kernel.Variant = Variant
end

-- map/rooms/rulebook ------------------------------------------------------------------------------

-- The room rules of one map. Here and in the algorithms, a room is its index in order of name.
do
  local Bounds, MOST_FLOORS, bounds_of = kernel.Bounds, kernel.MOST_FLOORS, kernel.bounds_of
  local from_bottom, glimpse, invalid = kernel.from_bottom, kernel.glimpse, kernel.invalid
  local suggest = kernel.suggest

  local NO_ROOM = -1

  local NO_POOL = -1

  -- One room's rules, with its floors counted from the bottom.
  local Room = {}
  Room.__index = Room

  function Room.new(name, options, floors)
    return setmetatable({
      -- The rest are generator 2's, and each is read by its rule's module.
      per_floor = nil,
      per_route_in = {},
      -- `some_route`: its `at_most` and its `at_least`.
      safe_route = MOST_INT,
      greedy_route = 0,
      not_after = {},
      after = NO_ROOM,
      variants = {},
      variant_gap = 0,
      name = name,
      -- For planning alone: the map then records these very values, and its caller may change them.
      options = options,
      weight = options:number("weight"),
      min_floor = options:has("minFloor") and from_bottom(options:whole("minFloor"), floors) or 0,
      max_floor = options:has("maxFloor") and from_bottom(options:whole("maxFloor"), floors)
        or MOST_FLOORS,
      may_repeat = options:flag("repeat"),
      total = options:has("total") and bounds_of(options:value("total")) or nil,
      per_route = options:has("perRoute") and bounds_of(options:value("perRoute")) or nil,
      max_gap = options:has("maxGap") and options:whole("maxGap") or nil,
    }, Room)
  end

  -- The keys that lead to one of the room's options.
  function Room:field(option)
    return { "rooms", self.name, option }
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

  function Rulebook.new(generator, floors, names, merged)
    return setmetatable({
      rooms = {},
      has_distinct_forks = false,
      -- The boss, if the options speak of it. Only its variants count.
      boss = nil,
      pools = {},
      -- For each floor, the rooms that it can hold whatever the links are. Planning lists them.
      choices = {},
      floors = floors,
      generator = generator,
      -- Without the boss, which is outside all rules.
      names = names,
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
    recorded["rooms"] = self.merged
    recorded["fixed"] = fixed
    recorded["distinctForks"] = self.has_distinct_forks
  end

  kernel.NO_ROOM = NO_ROOM
  kernel.NO_POOL = NO_POOL
  kernel.Room = Room
  kernel.Rulebook = Rulebook
end

-- map/rooms/filling -------------------------------------------------------------------------------

do
  local BOSS, indexes = kernel.BOSS, kernel.indexes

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

  function Filling:count_of(room)
    local count = 0
    local rooms = self.rooms
    for i = 1, #rooms do
      local held = rooms[i]
      if held == room then count = count + 1 end
    end
    return count
  end

  kernel.Filling = Filling
end

-- map/options/presets -----------------------------------------------------------------------------

-- Ready-made rules. Their floors and counts are written for 15 floors, and scale to any height.
do
  local PRESET_NAMES = { "standard", "balanced", "bare", "risky" }
  local USUAL_FLOORS = 15
  local BARE_FLOORS = 8

  local function preset_floors(options)
    return options:text("preset") == "bare" and BARE_FLOORS or options:whole("floors")
  end

  local function preset_has_boss(options)
    return options:text("preset") ~= "bare" and options:flag("boss")
  end

  local function plain_rules(rooms)
    return { rooms = rooms, fixed = {}, isPlain = true }
  end

  -- A minimum rounds down and a maximum up, so that scaling never tightens a rule.
  local function scaled_bounds(least, most, floors)
    return {
      math_floor(least * floors / USUAL_FLOORS),
      math_ceil(most * floors / USUAL_FLOORS),
    }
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

  -- `standard`, and the presets that add to it.
  local function dungeon_rules(preset, floors, generator)
    local min_floor = math_floor(5 * floors / USUAL_FLOORS)
    local elite = { weight = 16, minFloor = min_floor, ["repeat"] = false }
    local event = { weight = 22 }
    local monster = { weight = 45 }
    local rest = { weight = 12, minFloor = min_floor, ["repeat"] = false }
    local shop = { weight = 5, ["repeat"] = false }
    local treasure = { weight = 0 }
    if preset == "balanced" then elite["perRoute"] = scaled_bounds(2, 3, floors) end
    if preset == "risky" then
      elite["perRoute"] = scaled_bounds(1, 4, floors)
      local extremes = scaled_bounds(4, 1, floors)
      local some_route = { atLeast = extremes[1], atMost = extremes[2] }
      elite["someRoute"] = some_route
    end
    if preset ~= "standard" then
      rest["perRoute"] = scaled_bounds(2, 4, floors)
      shop["perRoute"] = scaled_bounds(1, 2, floors)
      if generator == 2 then spread_shops(shop, floors) end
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
      isPlain = false,
    }
  end

  -- Rooms that are given with no preset named are all the rules.
  local function preset_rules(options, floors, generator)
    if options:has("rooms") and not options:has("preset") then return plain_rules({}) end
    local preset = options:text("preset")
    if preset ~= "bare" then return dungeon_rules(preset, floors, generator) end
    local monster = { weight = 1 }
    return plain_rules({ monster = monster })
  end

  kernel.PRESET_NAMES = PRESET_NAMES
  kernel.USUAL_FLOORS = USUAL_FLOORS
  kernel.preset_floors = preset_floors
  kernel.preset_has_boss = preset_has_boss
  kernel.preset_rules = preset_rules
end

-- map/options/spans -------------------------------------------------------------------------------

-- Options whose keys are floors: `7`, `-1`, or a span such as `8..-2`.
do
  local Bounds, Refusal, from_bottom = kernel.Bounds, kernel.Refusal, kernel.from_bottom
  local invalid, read_floor_key = kernel.invalid, kernel.read_floor_key
  local refuse_key, text, worded = kernel.refuse_key, kernel.text, kernel.worded

  -- A key that `read_spans` judges.
  local function span_key_form()
    return worded(text(), "a-span")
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

  -- An option with all its keys in order, so that a map's record does not depend on theirs.
  local function in_key_order(option)
    if is_list(option) or not is_object(option) then return option end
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
  kernel.read_spans = read_spans
  kernel.in_key_order = in_key_order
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
      -- Generator 2's two-pass method: for each floor, the widths above 1 from which the floors above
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

  -- Generator 2's two-pass method: a width for `floor`, above one of `lower` nodes or none.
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
        recorded["widths"] = self.widths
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

-- map/rooms/ascent --------------------------------------------------------------------------------

-- A map that generator 2 is building from the bottom up, as the rules see it and steer it.
do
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
    self.caps = ints(kinds, 0)
    self.headroom = ints(kinds, 0)
    self.stock = ints(kinds, MOST_INT)
    return self
  end

  -- A number for each node, for a guide's own use.
  function Ascent:new_table()
    return ints(self.book.floors * self.stride, 0)
  end

  -- Takes a node in hand, and bars what may not follow its parents.
  function Ascent:enter(floor, rank)
    local is_barred = self.is_barred
    local lifts = self.lifts
    local caps = self.caps
    local headroom = self.headroom
    local node = floor * self.stride + rank
    self.floor = floor
    self.rank = rank
    self.node = node
    self.first_parent = self.first_parents[node + 1]
    self.last_parent = self.last_parents[node + 1]
    for room = 1, #caps do
      is_barred[room] = false
      lifts[room] = 0
      caps[room] = ALL_ODDS
      headroom[room] = MOST_INT
    end
    for parent = self.first_parent + 1, self.last_parent + 1 do
      local room_list = self.barred_after[self.rooms[parent] + 1]
      for i = 1, #room_list do
        local room = room_list[i]
        is_barred[room + 1] = true
      end
    end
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

-- map/rooms/rule ----------------------------------------------------------------------------------

-- What every room rule is made of. Each has a module in `rules/`, whose parts are listed in
-- `rule-list.ts`, `contradictions.ts` and `options/table.ts`.
do
  local impossible, show_field = kernel.impossible, kernel.show_field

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

  kernel.clash = clash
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
      may_repeat = nil,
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
    self.may_repeat = book.rooms[room + 1].may_repeat
    self.is_open = ints(floors, 0)
    self.open = ints(floors, 0)
    self.forced = ints(floors, 0)
    self.most_after_other = ints(floors, 0)
    self.owed = ints(floors, 0)
    local open = 0
    local forced = 0
    local after_other = 0
    local after_room = 0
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
      local passing = after_other
      if is_offered then after_other = math_max(passing, after_room + 1) end
      after_room = self.may_repeat and after_other or passing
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
    local spare = self.open[floor + 1] + 1 - (self.may_repeat and need or 2 * need - 1)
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
    -- The pace aims to be done a little early, since the last chances cannot all be taken.
    local margin = 1 + math_floor(self.all_open / FLOORS_PER_SPARE)
    local left = math_max(0, self.open[floor + 1] - margin)
    local all = math_max(1, self.all_open - margin)
    local due = math_floor(PARTS * (least - self.all_forced) * left / all)
    return strain_of(PARTS * (need - self.forced[floor + 1]) - due - GRACE)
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

  local AFTER_OPTION = optional(
    "after", nullable(room_name_form()),
    "every route to this room has passed that one before"
  )

  local function read_after(book, room)
    if not room.options:has("after") then return nil end
    local key = book:find_room(room.options:text("after"), room:field("after"))
    if getmetatable(key) == Refusal then return key end
    room.after = key
    return nil
  end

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

  kernel.AFTER_OPTION = AFTER_OPTION
  kernel.read_after = read_after
  kernel.After = After
  kernel.bar_before_keys = bar_before_keys
end

-- map/rooms/rules/distinct-forks ------------------------------------------------------------------

-- `distinct_forks`: off the fixed floors, the nodes that one node leads to hold different rooms. In
-- generator 2 a floor of one node is let off, as it leads to all of the next.
do
  local NO_ROOM, clash, defaulted = kernel.NO_ROOM, kernel.clash, kernel.defaulted
  local flag, say = kernel.flag, kernel.say

  local DISTINCT_FORKS_OPTION = defaulted(
    "distinctForks", flag(), true, "give the nodes of a fork different rooms"
  )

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
      if book.fixed[floor + 1] == NO_ROOM and (not is_below_one or book.generator ~= 2) then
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
            if first ~= link then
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
    return self
  end

  function DistinctForks:advise(ascent)
    local book = ascent.book
    local floor = ascent.floor
    local node = ascent.node
    local last_parents = ascent.last_parents
    if floor == 0 or book.fixed[floor + 1] ~= NO_ROOM then return end
    -- A floor that came to one node by chance keeps the rule if it can.
    local is_choke = ascent.shape.is_stated[floor]
      or #book.choices[floor + 1] < ascent.widths[floor + 1]
    if ascent.widths[floor] == 1 and is_choke then return end
    local first = node - ascent.rank
    local twin = node - 1
    while twin >= first and last_parents[twin + 1] >= ascent.first_parent do
      ascent.is_barred[ascent.rooms[twin + 1] + 1] = true
      twin = twin - 1
    end
  end

  function DistinctForks:settle(ascent, room)
    return 0
  end

  -- A floor that is wider than the one below is the far end of a fork, and needs two rooms.
  local function refuse_alike_forks(shape, book)
    if not book.has_distinct_forks then return nil end
    for floor = 1, book.floors - 1 do
      local offered = book.choices[floor + 1]
      if #offered <= 1 and book.fixed[floor + 1] == NO_ROOM
        and shape:width_of(floor).least > shape:width_of(floor - 1).most
        and (book.generator ~= 2 or shape:width_of(floor - 1).least ~= 1)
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

  kernel.DISTINCT_FORKS_OPTION = DISTINCT_FORKS_OPTION
  kernel.DistinctForks = DistinctForks
  kernel.refuse_alike_forks = refuse_alike_forks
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

  -- The longest run beyond `node` of nodes whose value is 0, from its neighbours' own `gaps`.
  local function gap_beyond(gaps, beyond, values, node)
    local start = beyond.start
    local nodes = beyond.nodes
    local longest = 0
    for link = start[node + 1] + 1, start[node + 2] do
      local other = nodes[link]
      if values[other + 1] == 0 and gaps[other + 1] >= longest then
        longest = gaps[other + 1] + 1
      end
    end
    return longest
  end

  kernel.RouteTally = RouteTally
  kernel.gap_beyond = gap_beyond
end

-- map/rooms/rules/placement -----------------------------------------------------------------------

-- Which floors a room may be on: `weight`, `min_floor`, `max_floor` and `fixed`.
do
  local BOSS, NO_ROOM, clash = kernel.BOSS, kernel.NO_ROOM, kernel.clash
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
  local function misplacement(book, room, floor, fixed, pool)
    if room >= #book.rooms then return "unknown-room" end
    local min_floor = book.rooms[room + 1].min_floor
    local max_floor = book.rooms[room + 1].max_floor
    local weight = book.rooms[room + 1].weight
    if fixed ~= NO_ROOM and fixed ~= room then return "fixed" end
    if fixed == room and book.generator == 2 then return "" end
    if floor < min_floor then return "min-floor" end
    if floor > max_floor then return "max-floor" end
    if fixed == room then return "" end
    if pool ~= nil then return pool.weights[room + 1] > 0 and "" or "pool" end
    return weight > 0 and "" or "weight"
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
      local pool = book:pool_on(floor)
      local end_ = floor_start[floor + 2]
      for node = floor_start[floor + 1], end_ - 1 do
        local room = rooms[node + 1]
        local code = misplacement(book, room, floor, fixed, pool)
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
    -- In generator 2, a fixed floor wins over a room's own floors.
    if not is_fixed or book.generator == 1 then
      if floor < room.min_floor then return "minFloor" end
      if floor > room.max_floor then return "maxFloor" end
    end
    if not is_fixed and allows_none(room.per_floor) then return "perFloor" end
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

  -- The options that keep `room` off some floors, for a refusal about too little space.
  local function confining_fields(book, room)
    local fields = {}
    if room.weight == 0 then fields[#fields + 1] = room:field("weight") end
    if not room.may_repeat then fields[#fields + 1] = room:field("repeat") end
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
  kernel.confining_fields = confining_fields
  kernel.forcing_field = forcing_field
end

-- map/rooms/rules/max-gap -------------------------------------------------------------------------

-- `max_gap`: no route has more than so many nodes in a row without the room.
do
  local Bounds, UNBOUNDED, clash = kernel.Bounds, kernel.UNBOUNDED, kernel.clash
  local confining_fields, gap_beyond = kernel.confining_fields, kernel.gap_beyond
  local nullable, optional, say = kernel.nullable, kernel.optional, kernel.say
  local strain_of_share, whole = kernel.strain_of_share, kernel.whole

  local MAX_GAP_OPTION = optional(
    "maxGap", nullable(whole(0.0, UNBOUNDED)),
    "no route has more than this many nodes in a row without the room"
  )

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
    local runs = self.runs
    local run = 0
    for parent = ascent.first_parent + 1, ascent.last_parent + 1 do
      run = math_max(run, runs[parent])
    end
    runs[ascent.node + 1] = run + 1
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
    local breaks = filling:mark(self.room)
    -- The boss is part of no gap.
    for node = graph.floor_start[book.floors + 1] + 1, #breaks do
      breaks[node] = 1
    end
    local gaps = ints(#breaks, 0)
    local longest = 0
    local from = 0
    for node = #breaks - 1, 0, -1 do
      gaps[node + 1] = gap_beyond(gaps, filling.onward, breaks, node)
      if breaks[node + 1] ~= 1 and gaps[node + 1] + 1 >= longest then
        longest = gaps[node + 1] + 1
        from = node
      end
    end
    if longest <= self.gap then return end
    local room = book.names[self.room + 1]
    local phrase = say(
      "breaks-max-gap",
      { from = from, longest = longest, room = room, gap = self.gap }
    )
    problems[#problems + 1] = { code = "max-gap", phrase = phrase }
  end

  function MaxGap:guide(ascent)
    return self.gap < ascent.book.floors and GapGuide.new(ascent, self.room, self.gap) or nil
  end

  -- The least and the most of a room on a `span` of one route, under `repeat` and `max_gap`. Every map
  -- has a route, and a route has one node on each floor, so what no sequence of floors can do, no map can.
  --
  -- Entry `at` of the tables is for the sequences that end with the room on floor `at - 1`. An
  -- imagined room before the start and another after the end close the gaps.
  local function counts_on_one_route(floors, span)
    local room = floors.room
    local may = floors.may
    local must = floors.must
    local end_ = #may + 1
    local gap = math_min(room.max_gap or end_, end_)
    local is_reached = { true }
    local least = ints(end_ + 1, 0)
    local most = ints(end_ + 1, 0)
    for at = 1, end_ do
      is_reached[#is_reached + 1] = false
      if at >= end_ or may[at] then
        local gain = span:holds(at - 1) and 1 or 0
        for last = at - 1, math_max(0, at - gap - 1), -1 do
          local is_apart = room.may_repeat or last < at - 1 or last == 0 or at == end_
          if is_apart and is_reached[last + 1] then
            least[at + 1] = is_reached[at + 1] and math_min(least[at + 1], least[last + 1] + gain)
              or least[last + 1] + gain
            most[at + 1] = math_max(most[at + 1], most[last + 1] + gain)
            is_reached[at + 1] = true
          end
          if last > 0 and must[last] then break end
        end
      end
    end
    if is_reached[end_ + 1] then return Bounds.new(least[end_ + 1], most[end_ + 1]) end
    local details = { room = room.name, gap = gap }
    local fields = { room:field("maxGap") }
    return clash(
      "gap-too-long", details,
      list_concat(fields, confining_fields(floors.book, room))
    )
  end

  kernel.MAX_GAP_OPTION = MAX_GAP_OPTION
  kernel.MaxGap = MaxGap
  kernel.counts_on_one_route = counts_on_one_route
end

-- map/rooms/rules/not-after -----------------------------------------------------------------------

-- `not_after`: no link leads from one of these rooms to this one.
do
  local Refusal, clash, list_of = kernel.Refusal, kernel.clash, kernel.list_of
  local nullable, optional, room_name_form = kernel.nullable, kernel.optional, kernel.room_name_form
  local say = kernel.say

  local NOT_AFTER_OPTION = optional(
    "notAfter", nullable(list_of(room_name_form())),
    "no link leads from one of these rooms to this one"
  )

  local function read_not_after(book, room)
    if not room.options:has("notAfter") then return nil end
    local name_list = room.options:value("notAfter")
    for i = 1, #name_list do
      local name = name_list[i]
      local other = book:find_room(name, room:field("notAfter"))
      if getmetatable(other) == Refusal then return other end
      room.not_after[#room.not_after + 1] = other
    end
    return nil
  end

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

  kernel.NOT_AFTER_OPTION = NOT_AFTER_OPTION
  kernel.read_not_after = read_not_after
  kernel.NotAfter = NotAfter
  kernel.bar_not_after = bar_not_after
end

-- map/rooms/rules/per-floor -----------------------------------------------------------------------

-- `per_floor`: how many of the room any one floor holds, fixed floors aside.
do
  local DEAD_END, NO_ROOM, barring_field = kernel.DEAD_END, kernel.NO_ROOM, kernel.barring_field
  local bounds_of, clash, optional = kernel.bounds_of, kernel.clash, kernel.optional
  local refuse_disorder, room_count_form = kernel.refuse_disorder, kernel.room_count_form
  local say = kernel.say

  local PER_FLOOR_OPTION = optional(
    "perFloor", room_count_form(),
    "how many any one floor holds, fixed floors aside: [least, most]"
  )

  local function read_per_floor(room)
    if not room.options:has("perFloor") then return nil end
    local option = room.options:value("perFloor")
    room.per_floor = bounds_of(option)
    return refuse_disorder(option, room:field("perFloor"))
  end

  local PerFloor = {}
  PerFloor.__index = PerFloor

  function PerFloor.new(room, bounds)
    return setmetatable({
      -- How many the floor in hand holds so far.
      count = 0,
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
    return self
  end

  function PerFloor:advise(ascent)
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

  function PerFloor:settle(ascent, room)
    local floor = ascent.floor
    if room == self.room then self.count = self.count + 1 end
    if self.count >= self.bounds.least or ascent.book.fixed[floor + 1] ~= NO_ROOM then
      return 0
    end
    return ascent.rank == ascent.widths[floor + 1] - 1 and DEAD_END or 0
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

  kernel.PER_FLOOR_OPTION = PER_FLOOR_OPTION
  kernel.read_per_floor = read_per_floor
  kernel.PerFloor = PerFloor
  kernel.refuse_floor_counts = refuse_floor_counts
end

-- map/rooms/rules/per-route -----------------------------------------------------------------------

-- `per_route`: how many of the room every route passes.
do
  local Bounds, Refusal, RouteGuide = kernel.Bounds, kernel.Refusal, kernel.RouteGuide
  local RouteTally, clash = kernel.RouteTally, kernel.clash
  local confining_fields, counts_on_one_route = kernel.confining_fields, kernel.counts_on_one_route
  local forcing_field, optional = kernel.forcing_field, kernel.optional
  local room_count_form, say = kernel.room_count_form, kernel.say

  local PER_ROUTE_OPTION = optional(
    "perRoute", room_count_form(),
    "how many every route passes, fixed floors included: [least, most]"
  )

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
        or room:field(room.may_repeat and "weight" or "repeat"),
    }
  end

  kernel.PER_ROUTE_OPTION = PER_ROUTE_OPTION
  kernel.check_routes = check_routes
  kernel.PerRoute = PerRoute
  kernel.need_on_route = need_on_route
end

-- map/rooms/rules/per-route-in --------------------------------------------------------------------

-- `per_route_in`: as `per_route`, counting only a span of floors.
do
  local Refusal, RouteGuide, bounds_of = kernel.Refusal, kernel.RouteGuide, kernel.bounds_of
  local check_routes, clash = kernel.check_routes, kernel.clash
  local confining_fields, count_form = kernel.confining_fields, kernel.count_form
  local counts_on_one_route, dictionary_of = kernel.counts_on_one_route, kernel.dictionary_of
  local forcing_field, nullable, optional = kernel.forcing_field, kernel.nullable, kernel.optional
  local read_spans, refuse_disorder = kernel.read_spans, kernel.refuse_disorder
  local span_key_form = kernel.span_key_form

  local PER_ROUTE_IN_OPTION = optional(
    "perRouteIn", nullable(dictionary_of(span_key_form(), count_form())),
    "for a span of floors such as 8..-2, how many every route passes there: [least, most]"
  )

  local function read_per_route_in(room, floors)
    local entries = read_spans(room.options:value("perRouteIn"), room:field("perRouteIn"), floors)
    if getmetatable(entries) == Refusal then return entries end
    for i = 1, #entries do
      local entry = entries[i]
      local span = entry.span
      local value = entry.value
      local field = entry.field
      local disorder = refuse_disorder(value, field)
      if disorder ~= nil then return disorder end
      room.per_route_in[#room.per_route_in + 1] = { span = span, bounds = bounds_of(value), field = field }
    end
    return nil
  end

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

  kernel.PER_ROUTE_IN_OPTION = PER_ROUTE_IN_OPTION
  kernel.read_per_route_in = read_per_route_in
  kernel.PerRouteIn = PerRouteIn
  kernel.refuse_span_counts = refuse_span_counts
end

-- map/rooms/rules/repeat --------------------------------------------------------------------------

-- `repeat: false`: the room is never at both ends of a link.
do
  local clash, defaulted, flag, say = kernel.clash, kernel.defaulted, kernel.flag, kernel.say

  local REPEAT_OPTION = defaulted(
    "repeat", flag(), true, "when false, the room is never at both ends of a link"
  )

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

  kernel.REPEAT_OPTION = REPEAT_OPTION
  kernel.NoRepeat = NoRepeat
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

  local SOME_ROUTE_OPTION = optional(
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

  local function read_some_route(room)
    local option = room.options:value("someRoute")
    if option == nil then return end
    local at_most = field_of(option, "atMost")
    local at_least = field_of(option, "atLeast")
    if at_most ~= nil then room.safe_route = as_int(at_most) end
    if at_least ~= nil then room.greedy_route = as_int(at_least) end
  end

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
    self.may_repeat = book.rooms[room + 1].may_repeat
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

  kernel.SOME_ROUTE_OPTION = SOME_ROUTE_OPTION
  kernel.read_some_route = read_some_route
  kernel.SomeRoute = SomeRoute
  kernel.refuse_some_route = refuse_some_route
end

-- map/rooms/rules/total ---------------------------------------------------------------------------

-- `total`: how many of the room the whole map has.
do
  local Bounds, DEAD_END, clash = kernel.Bounds, kernel.DEAD_END, kernel.clash
  local confining_fields, forcing_field = kernel.confining_fields, kernel.forcing_field
  local optional, room_count_form, say = kernel.optional, kernel.room_count_form, kernel.say

  local TOTAL_OPTION = optional(
    "total", room_count_form(), "how many the whole map has: [least, most]"
  )

  -- Spreads what the map still needs, and may still have, over the nodes that are likely to come.
  local TotalGuide = {}
  TotalGuide.__index = TotalGuide

  function TotalGuide.new(ascent, room, bounds)
    local self = setmetatable({
      room = nil,
      least = nil,
      most = nil,
      -- For each node, how many the map has up to it.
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
      if list_index_of(offered, room) >= 0 then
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
    if room == self.room then self.counts[node + 1] = self.counts[node + 1] + 1 end
    local need = self.least - self.counts[node + 1]
    local allowed = self.most - self.counts[node + 1]
    ascent.headroom[self.room + 1] = allowed
    ascent.stock[self.room + 1] = allowed
    if allowed < self.fewest[floor + 1] then return DEAD_END end
    local nodes_left = ascent.widths[floor + 1] - 1 - ascent.rank
    return need > nodes_left + self.greatest[floor + 1] and DEAD_END or 0
  end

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
    local count = filling:count_of(self.room)
    if self.bounds:holds(count) then return end
    local room = filling.names[self.room + 1]
    local phrase = say("breaks-total", { count = count, room = room, bounds = self.bounds:pair() })
    problems[#problems + 1] = { code = "total", phrase = phrase }
  end

  function Total:guide(ascent)
    return TotalGuide.new(ascent, self.room, self.bounds)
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

  kernel.TOTAL_OPTION = TOTAL_OPTION
  kernel.Total = Total
  kernel.need_in_map = need_in_map
end

-- map/rooms/rules/variants ------------------------------------------------------------------------

-- `variants` and `variant_gap`: the encounter on each node. They never change links or rooms.
do
  local Options, UNBOUNDED, Variant = kernel.Options, kernel.UNBOUNDED, kernel.Variant
  local defaulted, dictionary_of = kernel.defaulted, kernel.dictionary_of
  local floor_form, invalid, nullable = kernel.floor_form, kernel.invalid, kernel.nullable
  local optional, options_of, say = kernel.optional, kernel.options_of, kernel.say
  local sorted_names, variant_name_form = kernel.sorted_names, kernel.variant_name_form
  local weight_form, whole = kernel.weight_form, kernel.whole

  local NO_NODE = -1

  local VARIANT_OPTIONS = options_of({
    defaulted("weight", weight_form(), 1, "relative odds among the room's variants"),
    optional(
      "minFloor", floor_form(), "its lowest floor; a negative one counts from the top"
    ),
    optional(
      "maxFloor", floor_form(),
      "its highest floor; a negative one counts from the top"
    ),
  })

  local VARIANTS_OPTION = optional(
    "variants", nullable(dictionary_of(variant_name_form(), VARIANT_OPTIONS)),
    "the room's encounters by name, of which each of its nodes gets one"
  )

  local VARIANT_GAP_OPTION = optional(
    "variantGap", nullable(whole(0.0, UNBOUNDED)),
    "no route meets one variant on two floors that are this many or fewer apart"
  )

  local function read_variants(room, floors)
    local option = room.options:value("variants")
    local names = option == nil and {} or sorted_names(option)
    for i = 1, #names do
      local name = names[i]
      local options = Options.new(VARIANT_OPTIONS, get_entry(option, name))
      local variant = Variant.new(name, options, floors)
      local min_floor = variant.floors.least
      local max_floor = variant.floors.most
      if min_floor > max_floor then
        local field = { "rooms", room.name, "variants", name, "minFloor" }
        return invalid(
          "floors-reversed", { field = field, minFloor = min_floor, maxFloor = max_floor },
          { field }
        )
      end
      room.variants[#room.variants + 1] = variant
    end
    if not room.options:has("variantGap") then return nil end
    room.variant_gap = math_min(room.options:whole("variantGap"), floors)
    local gap = room:field("variantGap")
    return #names <= 0 and invalid("gap-without-variants", { field = gap }, { gap }) or nil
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

  -- Variants have no say in where a room goes, so they must cover every floor that it may be on.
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
  local function variant_fault(room, name, floor)
    if name == "" then return "variant-missing" end
    local variants = room.variants
    for i = 1, #variants do
      local variant = variants[i]
      if variant.name == name then
        return variant:may_be_on(floor) and "" or "variant-misplaced"
      end
    end
    return "variant-unknown"
  end

  local function check_gap(filling, held, floor_of, room, variant, problems)
    local start = filling.graph.up.start
    local nodes = filling.graph.up.nodes
    local gap = filling.book.rooms[room + 1].variant_gap
    -- For each node, the highest node with the variant from which links lead to it.
    local latest = ints(#held, NO_NODE)
    for node = 0, #held - 1 do
      local earlier = latest[node + 1]
      if filling.rooms[node + 1] == room and held[node + 1] == variant then
        if earlier ~= NO_NODE and floor_of[node + 1] - floor_of[earlier + 1] <= gap then
          local phrase = say(
            "breaks-variant-gap",
            { node = earlier, to = node, variant = variant, gap = gap }
          )
          problems[#problems + 1] = { code = "variant-gap", phrase = phrase }
        end
        latest[node + 1] = node
      end
      local link = start[node + 1]
      while link < start[node + 2] do
        latest[nodes[link + 1] + 1] = math_max(latest[nodes[link + 1] + 1], latest[node + 1])
        link = link + 1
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
      local floor_start = filling.graph.floor_start
      local floor_of = {}
      local used = {}
      local floor = 0
      while floor + 1 < #floor_start do
        local node = floor_start[floor + 1]
        while node < floor_start[floor + 2] do
          floor_of[#floor_of + 1] = floor
          if filling.rooms[node + 1] == index then
            local reason = variant_fault(room, held[node + 1], floor)
            local details = { node = node, floor = floor, room = room.name, variant = held[node + 1] }
            if reason ~= "" then
              problems[#problems + 1] = { code = "variant", phrase = say(reason, details) }
            elseif list_index_of(used, held[node + 1]) < 0 then
              used[#used + 1] = held[node + 1]
            end
          end
          node = node + 1
        end
        floor = floor + 1
      end
      if room.variant_gap ~= 0 then
        for j = 1, #used do
          local variant = used[j]
          check_gap(filling, held, floor_of, index, variant, problems)
        end
      end
    end
  end

  kernel.VARIANTS_OPTION = VARIANTS_OPTION
  kernel.VARIANT_GAP_OPTION = VARIANT_GAP_OPTION
  kernel.read_variants = read_variants
  kernel.refuse_uncovered = refuse_uncovered
  kernel.check_variants = check_variants
end

-- map/rooms/rule-list -----------------------------------------------------------------------------

do
  local After, DistinctForks, MaxGap = kernel.After, kernel.DistinctForks, kernel.MaxGap
  local NO_ROOM, NoRepeat, NotAfter = kernel.NO_ROOM, kernel.NoRepeat, kernel.NotAfter
  local PerFloor, PerRoute, PerRouteIn = kernel.PerFloor, kernel.PerRoute, kernel.PerRouteIn
  local Placement, SomeRoute, Total = kernel.Placement, kernel.SomeRoute, kernel.Total
  local read_after, read_not_after = kernel.read_after, kernel.read_not_after
  local read_per_floor, read_per_route_in = kernel.read_per_floor, kernel.read_per_route_in
  local read_some_route, read_variants = kernel.read_some_route, kernel.read_variants

  -- Reads into the book the rules that only generator 2 has.
  local function read_second_generation(book)
    local floors = book.floors
    local boss = book.boss
    local rooms = book.rooms
    for i = 1, #rooms do
      local room = rooms[i]
      read_some_route(room)
      local refusal = read_per_floor(room) or read_per_route_in(room, floors)
        or read_not_after(book, room) or read_after(book, room)
        or read_variants(room, floors)
      if refusal ~= nil then return refusal end
    end
    if boss == nil then
      return nil
    else
      return read_variants(boss, floors)
    end
  end

  -- Every rule in the book. The generators and `check_map` all judge by this one list.
  --
  -- Guides run in its order, on which some rely: `total` and then `per_route` set the headroom that
  -- `per_route_in` reads, and `after` comes last, to see what the others have lifted.
  local function list_room_rules(book)
    local rules = { Placement.new() }
    if book.has_distinct_forks then rules[#rules + 1] = DistinctForks.new() end
    for index = 0, #book.rooms - 1 do
      local room = book.rooms[index + 1]
      local total = room.total
      local per_route = room.per_route
      local max_gap = room.max_gap
      local per_floor = room.per_floor
      if not room.may_repeat then rules[#rules + 1] = NoRepeat.new(index) end
      if total ~= nil then rules[#rules + 1] = Total.new(index, total) end
      if per_route ~= nil then rules[#rules + 1] = PerRoute.new(index, per_route) end
      if max_gap ~= nil then rules[#rules + 1] = MaxGap.new(index, max_gap) end
      if per_floor ~= nil then rules[#rules + 1] = PerFloor.new(index, per_floor) end
      local per_route_in = room.per_route_in
      for i = 1, #per_route_in do
        local count = per_route_in[i]
        rules[#rules + 1] = PerRouteIn.new(index, count)
      end
      if room.safe_route ~= MOST_INT or room.greedy_route > 0 then
        rules[#rules + 1] = SomeRoute.new(index)
      end
      if #room.not_after > 0 then rules[#rules + 1] = NotAfter.new(index) end
      if room.after ~= NO_ROOM then rules[#rules + 1] = After.new(index) end
    end
    return rules
  end

  local function keeps_rules(rules, filling)
    local problems = {}
    for i = 1, #rules do
      local rule = rules[i]
      rule:check(filling, problems)
      if #problems > 0 then return false end
    end
    return true
  end

  kernel.read_second_generation = read_second_generation
  kernel.list_room_rules = list_room_rules
  kernel.keeps_rules = keeps_rules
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
    local written = read_floor_key(key)
    if written == nil then return refuse_key(field, "a-floor-number") end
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

-- map/options/table -------------------------------------------------------------------------------

-- The options of a map. Those of a room rule are declared in the rule's own module.
do
  local AFTER_OPTION, DISTINCT_FORKS_OPTION = kernel.AFTER_OPTION, kernel.DISTINCT_FORKS_OPTION
  local FIXED_OPTION, GENERATOR_ENTRY = kernel.FIXED_OPTION, kernel.GENERATOR_ENTRY
  local LAYOUT_OPTION, MAX_FLOOR_OPTION = kernel.LAYOUT_OPTION, kernel.MAX_FLOOR_OPTION
  local MAX_GAP_OPTION, MIN_FLOOR_OPTION = kernel.MAX_GAP_OPTION, kernel.MIN_FLOOR_OPTION
  local MOST_FLOORS, MOST_SEED_LENGTH = kernel.MOST_FLOORS, kernel.MOST_SEED_LENGTH
  local NOT_AFTER_OPTION, PER_FLOOR_OPTION = kernel.NOT_AFTER_OPTION, kernel.PER_FLOOR_OPTION
  local PER_ROUTE_IN_OPTION, PER_ROUTE_OPTION = kernel.PER_ROUTE_IN_OPTION, kernel.PER_ROUTE_OPTION
  local POOLS_OPTION, PRESET_NAMES = kernel.POOLS_OPTION, kernel.PRESET_NAMES
  local REPEAT_OPTION, SOME_ROUTE_OPTION = kernel.REPEAT_OPTION, kernel.SOME_ROUTE_OPTION
  local TOTAL_OPTION, USUAL_FLOORS = kernel.TOTAL_OPTION, kernel.USUAL_FLOORS
  local VARIANTS_OPTION, VARIANT_GAP_OPTION = kernel.VARIANTS_OPTION, kernel.VARIANT_GAP_OPTION
  local WEIGHT_OPTION, defaulted = kernel.WEIGHT_OPTION, kernel.defaulted
  local dictionary_of, flag = kernel.dictionary_of, kernel.flag
  local floor_width_form, limited, list_of = kernel.floor_width_form, kernel.limited, kernel.list_of
  local nullable, number_between, one_of = kernel.nullable, kernel.number_between, kernel.one_of
  local optional, options_of, range_form = kernel.optional, kernel.options_of, kernel.range_form
  local room_name_form, seed_schema, sized = kernel.room_name_form, kernel.seed_schema, kernel.sized
  local span_key_form, text, whole = kernel.span_key_form, kernel.text, kernel.whole
  local worded = kernel.worded

  local MOST_WALKS = 256
  local USUAL_BRANCHING = 1.0

  -- One room's options, in the order in which a map records them.
  local ROOM_OPTIONS = options_of({
    WEIGHT_OPTION,
    MIN_FLOOR_OPTION,
    MAX_FLOOR_OPTION,
    REPEAT_OPTION,
    TOTAL_OPTION,
    PER_ROUTE_OPTION,
    MAX_GAP_OPTION,
    PER_FLOOR_OPTION,
    PER_ROUTE_IN_OPTION,
    SOME_ROUTE_OPTION,
    NOT_AFTER_OPTION,
    AFTER_OPTION,
    VARIANTS_OPTION,
    VARIANT_GAP_OPTION,
    optional("label", text(), "what a drawing calls the room"),
    optional("color", text(), "the room's colour in a drawing"),
    optional(
      "icon", text(), "the name of a built-in icon, or a short text such as an emoji"
    ),
  })

  -- In the order in which a map records them. The defaults are those of the `standard` preset.
  local MAP_OPTIONS = options_of({
    optional(
      "seed", seed_schema(MOST_SEED_LENGTH),
      "the same seed and options give the same level"
    ),
    GENERATOR_ENTRY,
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
    DISTINCT_FORKS_OPTION,
    POOLS_OPTION,
    LAYOUT_OPTION,
  })

  kernel.USUAL_BRANCHING = USUAL_BRANCHING
  kernel.ROOM_OPTIONS = ROOM_OPTIONS
  kernel.MAP_OPTIONS = MAP_OPTIONS
end

-- map/options/merge-rooms -------------------------------------------------------------------------

-- Merges the room options into their preset, and numbers the rooms for the algorithms.
do
  local BOSS, MOST_ROOM_TYPES, Options = kernel.BOSS, kernel.MOST_ROOM_TYPES, kernel.Options
  local ROOM_OPTIONS, Refusal, Room = kernel.ROOM_OPTIONS, kernel.Refusal, kernel.Room
  local Rulebook, in_key_order, invalid = kernel.Rulebook, kernel.in_key_order, kernel.invalid
  local merge_fixed, preset_rules = kernel.merge_fixed, kernel.preset_rules
  local read_pools, read_second_generation = kernel.read_pools, kernel.read_second_generation
  local refuse_disorder, suggest = kernel.refuse_disorder, kernel.suggest
  local too_large = kernel.too_large

  local BOSS_OPTIONS = { "variants", "label", "color", "icon" }
  -- One number for these is recorded as `[least, most]`, which is all that release 1.0 reads.
  local COUNT_OPTIONS = { "total", "perRoute", "perFloor" }

  -- A room's own options replace the preset's, and `null` lifts one.
  local function merge_room(name, base, own, generator)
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
          local count = { "rooms", name, entry.name }
          if generator == 1 then
            return invalid("one-number-count", { field = count, got = value }, { count })
          end
          value = { value, value }
        end
        room[entry.name] = in_key_order(value)
      end
    end
    return room
  end

  local function merge_rooms(preset, given, generator)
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
        local room = merge_room(name, or_else(base, none), or_else(own, none), generator)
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

  local function refuse_reversed(room)
    local options = room.options
    local min_floor = room.min_floor
    local max_floor = room.max_floor
    if room.total ~= nil or room.per_route ~= nil then
      local disorder = refuse_disorder(options:value("total"), room:field("total"))
        or refuse_disorder(options:value("perRoute"), room:field("perRoute"))
      if disorder ~= nil then return disorder end
    end
    if min_floor <= max_floor then return nil end
    local field = room:field("minFloor")
    return invalid(
      "floors-reversed", { field = field, minFloor = min_floor, maxFloor = max_floor },
      { field, room:field("maxFloor") }
    )
  end

  local function read_rulebook(options, floors, generator)
    local preset = preset_rules(options, floors, generator)
    local merged = merge_rooms(preset.rooms, options:value("rooms"), generator)
    if getmetatable(merged) == Refusal then return merged end
    local names = {}
    local name_list = names_of(merged)
    for i = 1, #name_list do
      local name = name_list[i]
      if name ~= BOSS then names[#names + 1] = name end
    end
    sort_texts(names)
    if #names == 0 then return invalid("no-rooms", {}, { { "rooms" } }) end
    if #names > MOST_ROOM_TYPES then
      return too_large(
        "too-many-rooms", { most = MOST_ROOM_TYPES, got = #names }, { { "rooms" } }
      )
    end

    local book = Rulebook.new(generator, floors, names, merged)
    local is_asked = options:has("distinctForks") or not preset.isPlain
    book.has_distinct_forks = is_asked and options:flag("distinctForks")
    local misfixed = read_pools(book, options:value("pools"))
      or merge_fixed(book, preset.fixed, options:value("fixed"))
    if misfixed ~= nil then return misfixed end
    for i = 1, #names do
      local name = names[i]
      local room = Room.new(name, Options.new(ROOM_OPTIONS, get_entry(merged, name)), floors)
      local reversed = refuse_reversed(room)
      if reversed ~= nil then return reversed end
      book.rooms[#book.rooms + 1] = room
    end
    if generator == 1 then return book end
    local boss = get_entry(merged, BOSS)
    if boss ~= nil then
      book.boss = Room.new(BOSS, Options.new(ROOM_OPTIONS, boss), floors)
    end
    local refusal = read_second_generation(book)
    if refusal ~= nil then return refusal end
    return book
  end

  kernel.read_rulebook = read_rulebook
end

-- map/options/novelty -----------------------------------------------------------------------------

do
  local is_ringed, read_layout = kernel.is_ringed, kernel.read_layout
  local sorted_names = kernel.sorted_names

  local SECOND_GENERATION_RULES = {
    "perFloor", "perRouteIn", "someRoute", "notAfter", "after", "variants",
    "variantGap",
  }

  local function new_rule_of(room)
    if is_null(room) then return "" end
    for i = 1, #SECOND_GENERATION_RULES do
      local rule = SECOND_GENERATION_RULES[i]
      if field_of(room, rule) ~= nil then return rule end
    end
    return ""
  end

  -- The first option given that only generator 2 has; empty if there is none.
  local function find_map_novelty(options)
    if options:has("preset") and options:text("preset") == "risky" then
      return { "preset" }
    end
    if options:has("floors") and is_list(options:value("floors")) then return { "floors" } end
    if options:has("starts") and is_list(options:value("starts")) then return { "starts" } end
    if options:has("widthAt") then return { "widthAt" } end
    if options:has("pools") then return { "pools" } end
    if options:has("layout") and is_ringed(read_layout(options)) then
      return { "layout", "orientation" }
    end
    if not options:has("rooms") then return {} end
    local rooms = options:value("rooms")
    local name_list = sorted_names(rooms)
    for i = 1, #name_list do
      local name = name_list[i]
      local rule = new_rule_of(get_entry(rooms, name))
      if rule ~= "" then return { "rooms", name, rule } end
    end
    return {}
  end

  kernel.find_map_novelty = find_map_novelty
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

  local function refuse_second_generation(shape, book)
    return bar_before_keys(book) or bar_not_after(book) or bar_repeats(book)
      or refuse_floor_counts(shape, book) or refuse_uncovered(book, shape.has_boss)
  end

  local function is_counted(room)
    if room.total ~= nil or room.per_route ~= nil then return true end
    if room.max_gap ~= nil or #room.per_route_in > 0 then return true end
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

  local function refuse_choices(shape, book)
    local refusal = bar_repeats(book)
      or (book.generator == 2 and { refuse_second_generation(shape, book) } or { nil })[1]
      or refuse_alike_forks(shape, book)
    if refusal ~= nil then return refusal end
    local rooms = book.rooms
    for i = 1, #rooms do
      local room = rooms[i]
      if is_counted(room) then return refuse_counts(shape, book) end
    end
    return nil
  end

  -- On the way, it lists the book's `choices`.
  local function refuse_contradictions(shape, book)
    local refusal = list_choices(book) or refuse_choices(shape, book)
    if refusal ~= nil then return refusal end
    local causes = force_floors(shape, book)
    local forced
    if #causes > 0 then
      forced = refuse_choices(shape, book)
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

-- map/options/read-shape --------------------------------------------------------------------------

-- Reads a map's shape, and refuses options that disagree or floors that cannot be linked.
do
  local Bounds, MapShape, Refusal = kernel.Bounds, kernel.MapShape, kernel.Refusal
  local bounds_of, clash, glimpse = kernel.bounds_of, kernel.clash, kernel.glimpse
  local impossible, invalid = kernel.impossible, kernel.invalid
  local options_of_method, read_spans = kernel.options_of_method, kernel.read_spans
  local refuse_disorder = kernel.refuse_disorder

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

  -- In generator 1, no floor may be more than twice as wide as its neighbour, even one of one node.
  local function refuse_unlinkable(shape, options)
    local widths = shape.widths
    local width = shape.width
    local floors = shape.floors
    for floor = 1, #widths - 1 do
      local lower = widths[floor]
      local upper = widths[floor + 1]
      local fitting = linkable_to(bounds_of(lower))
      if not fitting:holds(upper) then
        local least = fitting.least
        local most = fitting.most
        local details = {
          lower = lower,
          upper = upper,
          below = floor - 1,
          floor = floor,
          least = least,
          most = most,
        }
        return impossible("unlinkable-widths", details, { { "widths" } })
      end
    end
    if shape.method == "walk" or #widths > 0 or floors == 1 then return nil end
    local starts = shape:width_of(0).least
    local range = linkable_to(width)
    if range:holds(starts) then return nil end
    local facts = {
      starts = starts,
      width = glimpse(options:value("width")),
      least = range.least,
      most = range.most,
    }
    local reason = starts == 1 and "unlinkable-start" or "unlinkable-starts"
    return impossible(reason, facts, { { "starts" }, { "width" } })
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

  local function read_map_shape(options, floors, starts, generator)
    local shape = MapShape.new(options, floors)
    local refusal = refuse_other_method(shape.method, options) or state_widths(shape, options)
      or state_starts(shape, starts) or state_width_at(shape, options)
      or (generator == 1 and { refuse_unlinkable(shape, options) }
      or { list_linkable(shape) })[1]
    if refusal ~= nil then return refusal end
    return shape
  end

  kernel.read_map_shape = read_map_shape
end

-- map/options/plan --------------------------------------------------------------------------------

do
  local MAP_OPTIONS, Options, Random = kernel.MAP_OPTIONS, kernel.Options, kernel.Random
  local Refusal, bounds_of, check = kernel.Refusal, kernel.bounds_of, kernel.check
  local choose_generator, copy_of_layout = kernel.choose_generator, kernel.copy_of_layout
  local find_map_novelty, in_key_order = kernel.find_map_novelty, kernel.in_key_order
  local indexes, preset_floors = kernel.indexes, kernel.preset_floors
  local preset_rules, read_layout = kernel.preset_rules, kernel.read_layout
  local read_map_shape, read_rulebook = kernel.read_map_shape, kernel.read_rulebook
  local refuse_contradictions = kernel.refuse_contradictions
  local refuse_disorder, refuse_fixed_keys = kernel.refuse_disorder, kernel.refuse_fixed_keys
  local resolve_seed, stated_floors = kernel.resolve_seed, kernel.stated_floors

  -- What generator 1 refuses only for lack of something that generator 2 has.
  local FIRST_GENERATION_LIMITS = {
    "unlinkable-start", "unlinkable-widths", "one-number-count", "fixed-but-barred",
  }

  -- Checks the form of the options alone.
  local function read_map_options(given)
    local none = {}
    local checked = check(MAP_OPTIONS, given == nil and none or given, "map-options", {})
    if getmetatable(checked) == Refusal then return checked end
    local options = Options.new(MAP_OPTIONS, checked.value)
    local refusal = refuse_fixed_keys(checked.value, {})
      or refuse_disorder(options:value("floors"), { "floors" })
      or refuse_disorder(options:value("starts"), { "starts" })
    if refusal ~= nil then return refusal end
    return options
  end

  local function plan_of(options, seed, shape, book, layout)
    local recorded = {}
    if book.generator == 2 then recorded["generator"] = 2 end
    shape:record(recorded)
    book:record(recorded)
    if options:has("pools") then recorded["pools"] = in_key_order(options:value("pools")) end
    recorded["layout"] = copy_of_layout(layout)
    return {
      options = options,
      seed = seed,
      shape = shape,
      book = book,
      layout = layout,
      recorded = recorded,
    }
  end

  -- @param starts 0 if the options leave it open.
  local function plan_exactly(options, generator, floors, starts, seed)
    local shape = read_map_shape(options, floors, starts, generator)
    if getmetatable(shape) == Refusal then return shape end
    local book = read_rulebook(options, floors, generator)
    if getmetatable(book) == Refusal then return book end
    local contradiction = refuse_contradictions(shape, book)
    if contradiction ~= nil then return contradiction end
    return plan_of(options, seed, shape, book, read_layout(options))
  end

  -- A height or a number of starts that the rules cannot have gives way to another of its range, so
  -- the rest are equally likely, and whether there is a plan does not depend on the seed.
  local function plan_ranges(options, generator, seed)
    local heights = stated_floors(options) or bounds_of(preset_floors(options))
    local starts = bounds_of(or_else(options:value("starts"), 0))
    local choices = starts.most - starts.least + 1
    local count = (heights.most - heights.least + 1) * choices
    local order = indexes(count)
    if count > 1 then
      local random = Random.new(seed, "ranges")
      random:shuffle(order)
    end
    local turn = 1
    while true do
      local at = order[turn]
      local floors = heights.least + math_floor(at / choices)
      local plan = plan_exactly(options, generator, floors, starts.least + at % choices, seed)
      if turn == count or getmetatable(plan) ~= Refusal then return plan end
      turn = turn + 1
    end
  end

  -- Whether options that name no generator ask for something which only 2 can give.
  local function needs_second_generation(refusal, options)
    return not options:has("generator")
      and list_index_of(FIRST_GENERATION_LIMITS, refusal.phrase.reason) >= 0
  end

  local function plan_options(options)
    local generator = choose_generator(options, find_map_novelty(options))
    if getmetatable(generator) == Refusal then return generator end
    local seed = resolve_seed(options:value("seed"))
    local plan = plan_ranges(options, generator, seed)
    if getmetatable(plan) ~= Refusal or generator == 2
      or not needs_second_generation(plan, options)
    then
      return plan
    end
    local second = plan_ranges(options, 2, seed)
    return getmetatable(second) == Refusal and plan or second
  end

  -- Makes every check that needs no map, and draws from the ranges.
  local function plan_map(given)
    local options = read_map_options(given)
    if getmetatable(options) == Refusal then return options end
    return plan_options(options)
  end

  -- The plan for options with the same scalars as those of `earlier`, and so no range to draw from.
  local function plan_again(earlier, options)
    local shape = earlier.shape
    local book = earlier.book
    local layout = earlier.layout
    local plan = plan_of(options, resolve_seed(options:value("seed")), shape, book, layout)
    -- The book's rooms went out with the earlier map, and no two maps may share any part.
    plan.recorded["rooms"] = preset_rules(options, book.floors, book.generator).rooms
    return plan
  end

  kernel.read_map_options = read_map_options
  kernel.needs_second_generation = needs_second_generation
  kernel.plan_options = plan_options
  kernel.plan_map = plan_map
  kernel.plan_again = plan_again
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

  function ShapeCheck.new(map, graph, options, generator, stated)
    return setmetatable({
      problems = {},
      generator = generator,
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

  -- Generator 2 links a floor of one node to all of its neighbours, whatever the method.
  function ShapeCheck:is_choked(lower)
    return self.generator == 2 and (self:width_of(lower) == 1 or self:width_of(lower + 1) == 1)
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
  local function read_ordered_map(value)
    local map = read_map(value, {})
    if getmetatable(map) == Refusal then return map end
    local problems = find_order_problems(map)
    if #problems > 0 then
      return Refusal.new("invalid-input", problems[1].phrase, { { "nodes" } })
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
  local Filling, MAP_OPTIONS, MapRoutes = kernel.Filling, kernel.MAP_OPTIONS, kernel.MapRoutes
  local Options, Refusal, ShapeCheck = kernel.Options, kernel.Refusal, kernel.ShapeCheck
  local check_variants, choose_generator = kernel.check_variants, kernel.choose_generator
  local empty_graph, find_drawing_problems = kernel.empty_graph, kernel.find_drawing_problems
  local find_link_problems, find_map_novelty = kernel.find_link_problems, kernel.find_map_novelty
  local find_order_problems, list_room_rules = kernel.find_order_problems, kernel.list_room_rules
  local needs_second_generation, read_layout = kernel.needs_second_generation, kernel.read_layout
  local read_map, read_map_options = kernel.read_map, kernel.read_map_options
  local read_pools, read_rulebook = kernel.read_pools, kernel.read_rulebook
  local read_spans, refuse_disorder, say = kernel.read_spans, kernel.refuse_disorder, kernel.say
  local stated_floors = kernel.stated_floors

  local function malformed(refusal)
    return { code = "malformed", phrase = refusal.phrase }
  end

  -- The one that the options name or need; otherwise the one that made the map.
  local function generator_to_judge_by(options, recorded)
    local novelty = find_map_novelty(options)
    if options:has("generator") or #novelty > 0 then
      return choose_generator(options, novelty)
    end
    return choose_generator(recorded, find_map_novelty(recorded))
  end

  local function has_room_rules(options)
    return options:has("preset") or options:has("rooms") or options:has("fixed")
  end

  -- Rules that the map's own rooms keep, so that `distinct_forks` can be asked for by itself.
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
    local graph = empty_graph()
    local floor_start = graph.floor_start
    local columns = graph.columns
    local up = graph.up
    local names = list_copy(book.names)
    local rooms = {}
    local nodes = map.nodes
    for i = 1, #nodes do
      local node = nodes[i]
      while #floor_start <= node.floor do
        floor_start[#floor_start + 1] = node.id
      end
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
    while #floor_start <= map.floors + 1 do
      floor_start[#floor_start + 1] = #columns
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
    local generator = generator_to_judge_by(options, recorded)
    if getmetatable(generator) == Refusal then return generator end
    local source = has_room_rules(options) and options or recorded
    local rules = has_room_rules(source) and source or any_room_anywhere(map)
    local book = read_rulebook(rules, floors, generator)
    if getmetatable(book) == Refusal and needs_second_generation(book, rules) then
      book = read_rulebook(rules, floors, 2)
    end
    if getmetatable(book) == Refusal then return book end
    local bad_pool
    if options:has("pools") then
      bad_pool = read_pools(book, options:value("pools"))
    else
      bad_pool = nil
    end
    if bad_pool ~= nil then return bad_pool end
    if options:has("distinctForks") then
      book.has_distinct_forks = options:flag("distinctForks")
    end
    local width_at = read_spans(options:value("widthAt"), { "widthAt" }, floors)
    if getmetatable(width_at) == Refusal then return width_at end
    for i = 1, #width_at do
      local entry = width_at[i]
      local reversed = refuse_disorder(entry.value, entry.field)
      if reversed ~= nil then return reversed end
    end

    local filling = filling_of(map, book)
    local shape_check = ShapeCheck.new(map, filling.graph, options, book.generator, width_at)
    local problems = shape_check:find_problems()
    local rule_list = list_room_rules(book)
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
    local the_map_layout = read_layout(recorded)
    local orientation = the_map_layout.orientation
    local is_sideways = orientation == "left" or orientation == "right"
    return list_concat(problems, find_drawing_problems(map, is_sideways))
  end

  kernel.check_map = check_map
end

-- map/generator-1/constraint ----------------------------------------------------------------------

do
  -- A cost this far above the cheapest room's leaves a room no odds at all.
  local PROHIBITIVE = 8.0

  -- An option, and how many reviews of one drawing of the links have found it broken.
  local Blame = {}
  Blame.__index = Blame

  function Blame.new(field)
    return setmetatable({
      reviews = 0,
      field = field,
    }, Blame)
  end

  kernel.PROHIBITIVE = PROHIBITIVE
  kernel.Blame = Blame
end

-- map/generator-1/deal ----------------------------------------------------------------------------

-- The first filling of a map: rooms by weight, in reading order, avoiding what neighbours forbid.
do
  local NO_ROOM, ints_before_boss = kernel.NO_ROOM, kernel.ints_before_boss

  -- A room's part in the draws.
  local Ticket = {}
  Ticket.__index = Ticket

  function Ticket.new(index, room)
    return setmetatable({
      -- The latest node at which a neighbour has barred it.
      barred_at = -1,
      -- The next that the floor in hand offers. Following these is quicker than indexing lists.
      next = nil,
      room = index,
      weight = room.weight,
      may_repeat = room.may_repeat,
    }, Ticket)
  end

  -- Links up the tickets of the `offered` rooms, and returns the first.
  local function chain(tickets, offered)
    local next
    for at = #offered, 1, -1 do
      local ticket = tickets[offered[at] + 1]
      ticket.next = next
      next = ticket
    end
    return tickets[offered[1] + 1]
  end

  -- Draws by weight among the `offered` rooms that are not barred. If all are, gives the first.
  local function draw_allowed(offered, node, random)
    if offered.next == nil then return offered.room end
    local total = 0.0
    local each = offered
    while each ~= nil do
      if each.barred_at ~= node then total = total + each.weight end
      each = each.next
    end
    local draw = random:fraction() * total
    local each = offered
    while each ~= nil do
      if each.barred_at ~= node then
        draw = draw - each.weight
        if draw < 0 then return each.room end
      end
      each = each.next
    end
    return offered.room
  end

  -- Each node's room.
  local function deal_rooms(book, graph, random)
    local floor_start = graph.floor_start
    local start = graph.up.start
    local nodes = graph.up.nodes
    local rooms = ints_before_boss(#graph.columns)
    local tickets = {}
    local room_list = book.rooms
    for i = 1, #room_list do
      local room = room_list[i]
      tickets[#tickets + 1] = Ticket.new(#tickets, room)
    end
    for floor = 0, book.floors - 1 do
      local offered = chain(tickets, book.choices[floor + 1])
      local first = floor_start[floor + 1]
      if floor == 0 or offered.next == nil then
        local end_ = floor_start[floor + 2]
        for node = first, end_ - 1 do
          rooms[node + 1] = draw_allowed(offered, node, random)
        end
      else
        local has_fork_rule = book.has_distinct_forks and book.fixed[floor + 1] == NO_ROOM
        -- The links into a floor are in the order of its nodes, so a node meets all its parents and
        -- earlier siblings by the last link that reaches it.
        local last_link = start[first + 1] - 1
        local link = start[floor_start[floor] + 1]
        for parent = floor_start[floor], first - 1 do
          local below = tickets[rooms[parent + 1] + 1]
          local eldest = nodes[link + 1]
          local end_ = start[parent + 2]
          local node = eldest
          while link < end_ do
            if not below.may_repeat then below.barred_at = node end
            local sibling = eldest
            while has_fork_rule and sibling < node do
              tickets[rooms[sibling + 1] + 1].barred_at = node
              sibling = sibling + 1
            end
            link = link + 1
            if link > last_link or nodes[link + 1] ~= node then
              rooms[node + 1] = draw_allowed(offered, node, random)
            end
            node = node + 1
          end
        end
      end
    end
    return rooms
  end

  kernel.deal_rooms = deal_rooms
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

-- map/generator-1/links ---------------------------------------------------------------------------

-- Generator 1 draws all of a map's links before any of its rooms.
do
  local Graph, Neighbours, TwoPass = kernel.Graph, kernel.Neighbours, kernel.TwoPass
  local WalkGrid, indexes = kernel.WalkGrid, kernel.indexes
  local ints_before_boss = kernel.ints_before_boss

  -- Unless `starts` says otherwise, the player gets a choice of two or more.
  local function draw_first_columns(shape, random)
    local walks = shape.walks
    local columns = shape.columns
    local starts = shape.starts
    local order = indexes(columns)
    random:shuffle(order)
    local distinct = starts or math_min(2, columns)
    local firsts = {}
    for walk = 0, walks - 1 do
      local place = walk < distinct and walk or random:below(starts or columns)
      firsts[#firsts + 1] = order[place + 1]
    end
    return firsts
  end

  -- Random walks climb the grid one after another, and never cross.
  local function link_by_walks(shape, random)
    local floors = shape.floors
    local columns = shape.columns
    local grid = WalkGrid.new(floors, columns)
    local first_list = draw_first_columns(shape, random)
    for i = 1, #first_list do
      local first = first_list[i]
      local column = first
      for floor = 0, floors - 2 do
        local cell = floor * columns + column
        -- Straight on crosses nothing, so there is always a step to take.
        local leftmost = column > 0 and not grid:would_cross(cell, -1) and -1 or 0
        local rightmost = column < columns - 1 and not grid:would_cross(cell, 1) and 1 or 0
        local step = random:between(leftmost, rightmost)
        grid:leave(cell, step)
        column = column + step
      end
      grid:leave((floors - 1) * columns + column, 0)
    end
    return grid:to_graph()
  end

  -- No floor is more than twice as wide as its neighbour.
  local function draw_widths(shape, random)
    local least = shape.width.least
    local most = shape.width.most
    local width = shape.starts or random:between(least, most)
    local widths = { width }
    while #widths < shape.floors do
      width = random:between(
        math_max(least, math_floor((width + 1) / 2)), math_min(most, 2 * width)
      )
      widths[#widths + 1] = width
    end
    return widths
  end

  local function link_in_two_passes(shape, random)
    local widths = #shape.widths > 0 and shape.widths or draw_widths(shape, random)
    local two_pass = TwoPass.new(shape:slots(), shape.branching, random)
    local left = two_pass.left
    local right = two_pass.right
    local floor_start = ints_before_boss(#widths + 1)
    local count = 0
    for floor = 0, #widths - 1 do
      count = count + widths[floor + 1]
      floor_start[floor + 2] = count
    end
    local columns = ints_before_boss(count)
    local start = ints_before_boss(count + 1)
    local nodes = ints(2 * count, 0)
    local links = 0
    for floor = 0, #widths - 1 do
      local first = floor_start[floor + 1]
      local width = widths[floor + 1]
      local above = first + width
      local is_top = above == count
      if not is_top then two_pass:link(width, widths[floor + 2]) end
      for rank = 0, width - 1 do
        if not is_top then
          -- A node with one link has the same target twice, and the second is written over.
          local leftmost = left[rank + 1]
          local rightmost = right[rank + 1]
          nodes[links + 1] = above + leftmost
          nodes[links + 2] = above + rightmost
          links = links + (1 + rightmost - leftmost)
        end
        columns[first + rank + 1] = rank
        start[first + rank + 2] = links
      end
    end
    list_shorten(nodes, links)
    return Graph.new(floor_start, columns, Neighbours.new(start, nodes))
  end

  local function draw_all_links(shape, random)
    return shape.method == "walk" and link_by_walks(shape, random)
      or link_in_two_passes(shape, random)
  end

  kernel.draw_all_links = draw_all_links
end

-- map/generator-1/gap-constraint ------------------------------------------------------------------

do
  local Blame, PROHIBITIVE, gap_beyond = kernel.Blame, kernel.PROHIBITIVE, kernel.gap_beyond

  -- What each review adds to the pressure on a node in a gap, and keeps of every pressure.
  local RISE = 1.0
  local DECAY = 0.98

  -- `max_gap`. A room that closes a gap is kept. The nodes of a gap that is too long are drawn to the
  -- room gently at first, or they would all take it at once.
  local GapConstraint = {}
  GapConstraint.__index = GapConstraint

  function GapConstraint.new(filling, down, room, gap)
    local self = setmetatable({
      blame = Blame.new(filling.book.rooms[room + 1]:field("maxGap")),
      graph = filling.graph,
      down = down,
      room = room,
      gap = gap,
      holds = filling:mark(room),
      -- For each node, the longest run without the room just above it, and just below.
      above = nil,
      below = nil,
      pressures = nil,
    }, GapConstraint)
    self.above = ints(#self.holds, 0)
    self.below = ints(#self.holds, 0)
    self.pressures = floats(#self.holds, 0.0)
    return self
  end

  function GapConstraint:enter_floor(floor, is_upward)
    local graph = self.graph
    local holds = self.holds
    local above = self.above
    local below = self.below
    local node = graph.floor_start[floor + 1]
    while node < graph.floor_start[floor + 2] do
      if is_upward then
        below[node + 1] = gap_beyond(below, self.down, holds, node)
      else
        above[node + 1] = gap_beyond(above, graph.up, holds, node)
      end
      node = node + 1
    end
  end

  function GapConstraint:add_costs(node, costs)
    if not self:is_needed(node) then return end
    costs[self.room + 1] = costs[self.room + 1] - (self.pressures[node + 1] + PROHIBITIVE * self.holds[node + 1])
  end

  function GapConstraint:place(node, room)
    self.holds[node + 1] = room == self.room and 1 or 0
  end

  function GapConstraint:review()
    local holds = self.holds
    local pressures = self.pressures
    local above = self.above
    local below = self.below
    local is_broken = false
    for node = 0, #holds - 1 do
      below[node + 1] = gap_beyond(below, self.down, holds, node)
    end
    for node = #holds - 1, 0, -1 do
      above[node + 1] = gap_beyond(above, self.graph.up, holds, node)
      pressures[node + 1] = pressures[node + 1] * DECAY
      if holds[node + 1] ~= 1 and self:is_needed(node) then
        pressures[node + 1] = pressures[node + 1] + RISE
        is_broken = true
      end
    end
    return is_broken and self.blame or nil
  end

  -- Whether some gap through `node` is too long unless the room is there.
  function GapConstraint:is_needed(node)
    return self.below[node + 1] + 1 + self.above[node + 1] > self.gap
  end

  kernel.GapConstraint = GapConstraint
end

-- map/generator-1/rivalry -------------------------------------------------------------------------

-- The rules that set two nodes against each other: `repeat` and `distinct_forks`.
do
  local Blame, NO_ROOM, Neighbours = kernel.Blame, kernel.NO_ROOM, kernel.Neighbours
  local PROHIBITIVE, indexes = kernel.PROHIBITIVE, kernel.indexes

  -- What each review adds to the pressure on a clashing pair, and keeps of every pressure.
  local RISE = 8.0
  local DECAY = 0.98

  -- Pairs of nodes that may not hold the same room. A pair that keeps doing so grows costly.
  local Rivalry = {}
  Rivalry.__index = Rivalry

  function Rivalry.new(rooms, ends)
    local self = setmetatable({
      -- For each room, whether the rule applies to it, and the option that says so.
      applies = {},
      blames = {},
      -- For each of those places in turn, the node at the pair's other end.
      rivals = {},
      rooms = rooms,
      -- Pair `p` is the nodes `ends[2 * p]` and `ends[2 * p + 1]`.
      ends = ends,
      -- For each node, where it stands in `ends`.
      places = nil,
      pressures = nil,
    }, Rivalry)
    local node_of_place = Neighbours.new(indexes(#ends + 1), ends)
    self.places = node_of_place:reversed(#rooms)
    local nodes = self.places.nodes
    for i = 1, #nodes do
      local place = nodes[i]
      self.rivals[#self.rivals + 1] = ends[(place % 2 == 0 and place + 1 or place - 1) + 1]
    end
    self.pressures = floats(math_floor(#ends / 2), 0.0)
    return self
  end

  function Rivalry:enter_floor(floor, is_upward)
  end

  function Rivalry:add_costs(node, costs)
    local start = self.places.start
    local nodes = self.places.nodes
    for at = start[node + 1] + 1, start[node + 2] do
      local room = self.rooms[self.rivals[at] + 1]
      if self.applies[room + 1] then
        costs[room + 1] = costs[room + 1] + (PROHIBITIVE + self.pressures[math_floor(nodes[at] / 2) + 1])
      end
    end
  end

  function Rivalry:place(node, room)
  end

  function Rivalry:review()
    local rooms = self.rooms
    local ends = self.ends
    local pressures = self.pressures
    local clashing = NO_ROOM
    for pair = 0, #pressures - 1 do
      pressures[pair + 1] = pressures[pair + 1] * DECAY
      local room = rooms[ends[2 * pair + 1] + 1]
      if room == rooms[ends[2 * pair + 2] + 1] and self.applies[room + 1] then
        pressures[pair + 1] = pressures[pair + 1] + RISE
        clashing = room
      end
    end
    return clashing ~= NO_ROOM and self.blames[clashing + 1] or nil
  end

  -- `repeat: false`: the two ends of a link are rivals.
  local function repeat_rivalry(filling)
    local start = filling.graph.up.start
    local nodes = filling.graph.up.nodes
    local ends = {}
    local node = 0
    while node < #filling.rooms do
      local link = start[node + 1]
      while link < start[node + 2] do
        ends[#ends + 1] = node
        ends[#ends + 1] = nodes[link + 1]
        link = link + 1
      end
      node = node + 1
    end
    local rivalry = Rivalry.new(filling.rooms, ends)
    local rooms = filling.book.rooms
    for i = 1, #rooms do
      local room = rooms[i]
      rivalry.applies[#rivalry.applies + 1] = not room.may_repeat
      rivalry.blames[#rivalry.blames + 1] = Blame.new(room:field("repeat"))
    end
    return rivalry
  end

  -- `distinct_forks`: off the fixed floors, the nodes that one node leads to are rivals.
  local function fork_rivalry(filling)
    local book = filling.book
    local floor_start = filling.graph.floor_start
    local up = filling.graph.up
    local ends = {}
    for floor = 1, book.floors - 1 do
      if book.fixed[floor + 1] == NO_ROOM then
        local parent = floor_start[floor]
        while parent < floor_start[floor + 1] do
          local link = up.start[parent + 1]
          while link < up.start[parent + 2] do
            for before = up.start[parent + 1] + 1, link do
              ends[#ends + 1] = up.nodes[before]
              ends[#ends + 1] = up.nodes[link + 1]
            end
            link = link + 1
          end
          parent = parent + 1
        end
      end
    end
    local rivalry = Rivalry.new(filling.rooms, ends)
    local blame = Blame.new({ "distinctForks" })
    for _ = 1, #book.rooms do
      rivalry.applies[#rivalry.applies + 1] = true
      rivalry.blames[#rivalry.blames + 1] = blame
    end
    return rivalry
  end

  kernel.repeat_rivalry = repeat_rivalry
  kernel.fork_rivalry = fork_rivalry
end

-- map/generator-1/route-crowd ---------------------------------------------------------------------

-- A smooth stand-in for the poorest or the richest route.
--
-- One more elite seldom changes the least that any route passes, as some other route is just as
-- poor, so that least gives a search nothing to follow. Instead every route gets a mass, which is
-- multiplied by `factor` at each node that holds the room. With a factor below 1 the poor routes are
-- the heavy ones, and above 1 the rich. Any change that helps some of them lightens the whole crowd.
do
  -- A review multiplies the pressure by one of these, as the crowd's bound is broken or kept.
  local RISE = 1.2
  local DECAY = 0.9
  local LEAST_PRESSURE = 4.0
  local MOST_PRESSURE = 200.0
  -- Keeps a node that only light routes pass from vanishing altogether.
  local LEAST_MASS = 1e-6

  local RouteCrowd = {}
  RouteCrowd.__index = RouteCrowd

  function RouteCrowd.new(graph, down, holds, factor)
    return setmetatable({
      -- It sleeps until its bound is first broken, so one that never binds leaves the odds alone.
      is_awake = false,
      -- The mass of all routes, summed over the nodes of the floor last entered.
      mass = 0.0,
      pressure = 0.0,
      graph = graph,
      down = down,
      holds = holds,
      -- What a node that holds the room adds to a mass of 1.
      gain = factor - 1,
      -- For each node, the mass of the parts of routes below it, and above.
      below = floats(#holds, 0.0),
      above = floats(#holds, 0.0),
    }, RouteCrowd)
  end

  -- Notes what a review found of the crowd's bound.
  function RouteCrowd:press(is_broken)
    local pressure = self.pressure * (is_broken and RISE or DECAY)
    self.pressure = math_max(LEAST_PRESSURE, math_min(MOST_PRESSURE, pressure))
    if self.is_awake or not is_broken then return end
    self.is_awake = true
    local floors = #self.graph.floor_start - 1
    for floor = 0, floors - 1 do
      self:enter_floor(floor, true)
      self:enter_floor(floors - 1 - floor, false)
    end
  end

  -- What lies ahead is as the last sweep left it, so only what lies behind needs weighing.
  function RouteCrowd:enter_floor(floor, is_upward)
    local below = self.below
    local above = self.above
    local holds = self.holds
    local gain = self.gain
    local graph = self.graph
    local first = graph.floor_start[floor + 1]
    local end_ = graph.floor_start[floor + 2]
    self:weigh(
      is_upward and below or above, is_upward and self.down or graph.up, first, end_
    )
    local mass = 0.0
    for node = first + 1, end_ do
      mass = mass + below[node] * above[node] * (1 + gain * holds[node])
    end
    self.mass = mass
  end

  -- Follows how much heavier the crowd is with the room at `node` than without.
  function RouteCrowd:cost_at(node)
    local change = self.below[node + 1] * self.above[node + 1] * self.gain
    return self.pressure * (change / (self.mass + change * (0.5 - self.holds[node + 1])))
  end

  -- Notes that `node`, on the floor last entered, has gained the room (1) or lost it (-1).
  function RouteCrowd:shift(node, by)
    self.mass = self.mass + by * self.below[node + 1] * self.above[node + 1] * self.gain
  end

  -- Works out the mass of the routes beyond each node of one floor from its neighbours' masses.
  -- The floor's masses are scaled to add up to about 1, since only their ratios matter.
  function RouteCrowd:weigh(masses, beyond, first, end_)
    local holds = self.holds
    local gain = self.gain
    local start = beyond.start
    local nodes = beyond.nodes
    local total = 0.0
    for node = first, end_ - 1 do
      local mass = start[node + 1] == start[node + 2] and 1.0 or 0.0
      for link = start[node + 1] + 1, start[node + 2] do
        mass = mass + masses[nodes[link] + 1] * (1 + gain * holds[nodes[link] + 1])
      end
      masses[node + 1] = mass
      total = total + mass
    end
    local scale = 1 / total
    for node = first + 1, end_ do
      masses[node] = masses[node] * scale + LEAST_MASS
    end
  end

  kernel.RouteCrowd = RouteCrowd
end

-- map/generator-1/route-constraint ----------------------------------------------------------------

do
  local Blame, RouteCrowd, RouteTally = kernel.Blame, kernel.RouteCrowd, kernel.RouteTally

  -- What one more of the room does to a route's mass, in the crowds of the poor and of the rich.
  local POOR_FACTOR = 0.06
  local RICH_FACTOR = 4.0

  -- `per_route`. The exact counts say whether a bound is broken, and a crowd says where to mend it.
  local RouteConstraint = {}
  RouteConstraint.__index = RouteConstraint

  function RouteConstraint.new(filling, down, room, bounds)
    local self = setmetatable({
      blame = Blame.new(filling.book.rooms[room + 1]:field("perRoute")),
      room = room,
      bounds = bounds,
      holds = filling:mark(room),
      tally = RouteTally.new(filling.onward, filling.starts),
      poor = nil,
      rich = nil,
    }, RouteConstraint)
    self.poor = RouteCrowd.new(filling.graph, down, self.holds, POOR_FACTOR)
    self.rich = RouteCrowd.new(filling.graph, down, self.holds, RICH_FACTOR)
    return self
  end

  function RouteConstraint:enter_floor(floor, is_upward)
    if self.poor.is_awake then self.poor:enter_floor(floor, is_upward) end
    if self.rich.is_awake then self.rich:enter_floor(floor, is_upward) end
  end

  function RouteConstraint:add_costs(node, costs)
    if self.poor.is_awake then
      costs[self.room + 1] = costs[self.room + 1] + self.poor:cost_at(node)
    end
    if self.rich.is_awake then
      costs[self.room + 1] = costs[self.room + 1] + self.rich:cost_at(node)
    end
  end

  function RouteConstraint:place(node, room)
    local change = (room == self.room and 1 or 0) - self.holds[node + 1]
    if change == 0 then return end
    self.holds[node + 1] = self.holds[node + 1] + change
    if self.poor.is_awake then self.poor:shift(node, change) end
    if self.rich.is_awake then self.rich:shift(node, change) end
  end

  function RouteConstraint:review()
    local counts = self.tally:count(self.holds)
    local is_poor = counts.least < self.bounds.least
    local is_rich = counts.most > self.bounds.most
    self.poor:press(is_poor)
    self.rich:press(is_rich)
    return (is_poor or is_rich) and self.blame or nil
  end

  kernel.RouteConstraint = RouteConstraint
end

-- map/generator-1/total-constraint ----------------------------------------------------------------

do
  local Blame, PROHIBITIVE = kernel.Blame, kernel.PROHIBITIVE

  -- What a review adds to the pressure while the count is wrong, and keeps of it.
  local RISE = 4.0
  local DECAY = 0.95

  -- `total`. If every node were urged to mend the count, those that a sweep meets first would do it
  -- all, and the room would gather at one end of the map. So each is urged only by chance.
  local TotalConstraint = {}
  TotalConstraint.__index = TotalConstraint

  function TotalConstraint.new(filling, room, bounds, random)
    return setmetatable({
      -- The share of the nodes that could mend the count which should do so.
      share = 0.0,
      pressure = 0.0,
      blame = Blame.new(filling.book.rooms[room + 1]:field("total")),
      room = room,
      bounds = bounds,
      random = random,
      holds = filling:mark(room),
      count = filling:count_of(room),
    }, TotalConstraint)
  end

  function TotalConstraint:enter_floor(floor, is_upward)
  end

  function TotalConstraint:add_costs(node, costs)
    local least = self.bounds.least
    local most = self.bounds.most
    local held = self.holds[node + 1]
    local others = self.count - held
    if others >= least and others < most then return end
    local wanted = others < least and 1 or 0
    local is_held_as_is = held ~= wanted and not self.random:chance(self.share)
    local cost = is_held_as_is and PROHIBITIVE or PROHIBITIVE + self.pressure
    costs[self.room + 1] = costs[self.room + 1] + ((is_held_as_is and held or wanted) == 1 and -cost or cost)
  end

  function TotalConstraint:place(node, room)
    self.count = self.count - self.holds[node + 1]
    self.holds[node + 1] = room == self.room and 1 or 0
    self.count = self.count + self.holds[node + 1]
  end

  function TotalConstraint:review()
    local count = self.count
    local bounds = self.bounds
    self.pressure = self.pressure * DECAY
    if bounds:holds(count) then return nil end
    local fair = count > bounds.most and (count - bounds.most) / count
      or (bounds.least - count) / (#self.holds - count + 1)
    -- Some nodes cannot mend it, so more are asked each time that it stays broken.
    self.share = fair * (1 + self.pressure / RISE)
    self.pressure = self.pressure + RISE
    return self.blame
  end

  kernel.TotalConstraint = TotalConstraint
end

-- map/generator-1/variety -------------------------------------------------------------------------

do
  local PROHIBITIVE = kernel.PROHIBITIVE

  -- On a narrower floor, one room throughout is too common to look contrived.
  local NARROWEST = 3
  local FIRST_COST = 4 * PROHIBITIVE
  local DECAY = 0.98

  local function is_on_every_route(room)
    local per_route = room.per_route
    return room.max_gap ~= nil or per_route ~= nil and per_route.least > 0
  end

  -- Giving a whole floor one room is the cheapest way to put that room on every route, and it makes a
  -- dull map. This charges for it, less with every sweep, so that rules which leave no other way
  -- still get a map.
  local VarietyConstraint = {}
  VarietyConstraint.__index = VarietyConstraint

  function VarietyConstraint.new(filling)
    return setmetatable({
      first = 0,
      end_ = 0,
      cost = FIRST_COST,
      filling = filling,
    }, VarietyConstraint)
  end

  function VarietyConstraint:enter_floor(floor, is_upward)
    local floor_start = self.filling.graph.floor_start
    self.first = floor_start[floor + 1]
    self.end_ = floor_start[floor + 2]
  end

  function VarietyConstraint:add_costs(node, costs)
    local first = self.first
    local end_ = self.end_
    local rooms = self.filling.rooms
    local book = self.filling.book
    if end_ - first < NARROWEST then return end
    local room = rooms[(node == first and end_ - 1 or first) + 1]
    for other = first, end_ - 1 do
      if other ~= node and rooms[other + 1] ~= room then return end
    end
    if is_on_every_route(book.rooms[room + 1]) then
      costs[room + 1] = costs[room + 1] + self.cost
    end
  end

  function VarietyConstraint:place(node, room)
  end

  function VarietyConstraint:review()
    self.cost = self.cost * DECAY
    return nil
  end

  kernel.is_on_every_route = is_on_every_route
  kernel.VarietyConstraint = VarietyConstraint
end

-- map/generator-1/repair --------------------------------------------------------------------------

-- Repair sweeps the floors up and down, and draws each node's room again. The odds are the rooms'
-- weights, cut down by what the rules charge; between sweeps, each broken rule raises its charges.
do
  local GapConstraint, PROHIBITIVE = kernel.GapConstraint, kernel.PROHIBITIVE
  local RouteConstraint, TotalConstraint = kernel.RouteConstraint, kernel.TotalConstraint
  local VarietyConstraint, fork_rivalry = kernel.VarietyConstraint, kernel.fork_rivalry
  local is_on_every_route, repeat_rivalry = kernel.is_on_every_route, kernel.repeat_rivalry

  local function list_constraints(filling, random)
    local book = filling.book
    local graph = filling.graph
    local down = graph.up:reversed(#filling.rooms)
    local constraints = {}
    local may_fill_floors = false
    local has_repeat_rule = false
    for index = 0, #book.rooms - 1 do
      local room = book.rooms[index + 1]
      local per_route = room.per_route
      local max_gap = room.max_gap
      local total = room.total
      if per_route ~= nil then
        constraints[#constraints + 1] = RouteConstraint.new(filling, down, index, per_route)
      end
      if max_gap ~= nil then
        constraints[#constraints + 1] = GapConstraint.new(filling, down, index, max_gap)
      end
      if total ~= nil then
        constraints[#constraints + 1] = TotalConstraint.new(filling, index, total, random)
      end
      if is_on_every_route(room) then may_fill_floors = true end
      if not room.may_repeat then has_repeat_rule = true end
    end
    if may_fill_floors then constraints[#constraints + 1] = VarietyConstraint.new(filling) end
    if book.has_distinct_forks then constraints[#constraints + 1] = fork_rivalry(filling) end
    if has_repeat_rule then constraints[#constraints + 1] = repeat_rivalry(filling) end
    return constraints
  end

  -- Falls from 1 much as e^-cost does, but reaches 0, and is the same on every engine.
  local function fade(cost)
    if cost >= PROHIBITIVE then return 0.0 end
    local base = 1 - cost / PROHIBITIVE
    local square = base * base
    return square * square * square * square
  end

  local RoomRepair = {}
  RoomRepair.__index = RoomRepair

  function RoomRepair.new(filling, random)
    local self = setmetatable({
      is_upward = true,
      filling = filling,
      random = random,
      constraints = list_constraints(filling, random),
      -- For each room at the node in hand: first its cost, and then its odds.
      costs = floats(#filling.book.rooms, 0.0),
      -- The work of one sweep.
      sweep_steps = nil,
    }, RoomRepair)
    self.sweep_steps = #filling.rooms * (#self.constraints + #self.costs / 4)
    return self
  end

  -- Whether nothing is broken. What is, is counted in `blames`. Call it before each sweep.
  function RoomRepair:review(blames)
    local is_sound = true
    local constraints = self.constraints
    for i = 1, #constraints do
      local constraint = constraints[i]
      local blame = constraint:review()
      if blame ~= nil then
        if blame.reviews == 0 then blames[#blames + 1] = blame end
        blame.reviews = blame.reviews + 1
        is_sound = false
      end
    end
    return is_sound
  end

  function RoomRepair:sweep()
    local constraints = self.constraints
    local is_upward = self.is_upward
    local book = self.filling.book
    local graph = self.filling.graph
    local rooms = self.filling.rooms
    for step = 0, book.floors - 1 do
      local floor = is_upward and step or book.floors - 1 - step
      local offered = book.choices[floor + 1]
      for i = 1, #constraints do
        local constraint = constraints[i]
        constraint:enter_floor(floor, is_upward)
      end
      if #offered ~= 1 then
        local node = graph.floor_start[floor + 1]
        while node < graph.floor_start[floor + 2] do
          local room = self:draw(node, offered)
          if room ~= rooms[node + 1] then
            rooms[node + 1] = room
            for i = 1, #constraints do
              local constraint = constraints[i]
              constraint:place(node, room)
            end
          end
          node = node + 1
        end
      end
    end
    self.is_upward = not is_upward
  end

  function RoomRepair:draw(node, offered)
    local constraints = self.constraints
    local costs = self.costs
    local rooms = self.filling.book.rooms
    for at = 1, #offered do
      costs[offered[at] + 1] = 0.0
    end
    for at = 1, #constraints do
      constraints[at]:add_costs(node, costs)
    end
    local cheapest = offered[1]
    for at = 2, #offered do
      if costs[offered[at] + 1] < costs[cheapest + 1] then cheapest = offered[at] end
    end
    local least = costs[cheapest + 1]
    local total = 0.0
    for at = 1, #offered do
      local room = offered[at]
      costs[room + 1] = rooms[room + 1].weight * fade(costs[room + 1] - least)
      total = total + costs[room + 1]
    end
    local left = self.random:fraction() * total
    for at = 1, #offered do
      left = left - costs[offered[at] + 1]
      if left < 0 then return offered[at] end
    end
    return cheapest
  end

  kernel.RoomRepair = RoomRepair
end

-- map/generator-1/search --------------------------------------------------------------------------

-- Generator 1 draws links and fits rooms to them, and draws the links again when no rooms are found
-- to fit. Every number in this folder, and the order of its arithmetic, decides maps that players
-- already have, so nothing here may change.
do
  local Filling, Random, RoomRepair = kernel.Filling, kernel.Random, kernel.RoomRepair
  local deal_rooms, draw_all_links = kernel.deal_rooms, kernel.draw_all_links
  local gave_up, keeps_rules = kernel.gave_up, kernel.keeps_rules
  local list_room_rules = kernel.list_room_rules

  local MOST_ATTEMPTS = 30
  -- Caps the search on large maps, and is beyond the reach of those of a usual size.
  local MOST_STEPS = 30000000.0
  -- Drawing the links and setting up a repair take about as long as this many sweeps.
  local SETUP_SWEEPS = 4
  -- New links are often quicker than more sweeps, but patience grows with the map and the failures.
  local FIRST_SWEEPS = 100
  local MORE_SWEEPS = 10

  local function most_blamed(blames)
    local field = { "rooms" }
    local most = 0
    for i = 1, #blames do
      local blame = blames[i]
      if blame.reviews > most then
        field = blame.field
        most = blame.reviews
      end
    end
    return field
  end

  -- A filling that has passed the exact check of every rule.
  local function search_first_generation(plan, seed)
    local shape = plan.shape
    local book = plan.book
    local rules = list_room_rules(book)
    local link_random = Random.new(seed, "links")
    local room_random = Random.new(seed, "rooms")
    local blames = {}
    local steps = 0.0
    local attempts = 0
    while attempts < MOST_ATTEMPTS and steps < MOST_STEPS do
      local graph = draw_all_links(shape, link_random)
      local filling = Filling.new(book, graph, deal_rooms(book, graph, room_random))
      if keeps_rules(rules, filling) then return filling end

      local repair = RoomRepair.new(filling, room_random)
      local sweeps = FIRST_SWEEPS + #filling.rooms / 2 + MORE_SWEEPS * attempts
      steps = steps + SETUP_SWEEPS * repair.sweep_steps
      local is_mended = repair:review(blames)
      local sweep = 0
      while not is_mended and sweep < sweeps and steps < MOST_STEPS do
        repair:sweep()
        steps = steps + repair.sweep_steps
        is_mended = repair:review(blames)
        sweep = sweep + 1
      end
      if is_mended and keeps_rules(rules, filling) then return filling end
      attempts = attempts + 1
    end
    local field = most_blamed(blames)
    return gave_up("no-rooms-found", { attempts = attempts, field = field }, { field })
  end

  kernel.search_first_generation = search_first_generation
end

-- map/generator-2/linker --------------------------------------------------------------------------

-- Generator 2 draws one floor's nodes and links at a time, so that it can draw them again.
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
    local lower = floor == 0 and 0 or ascent.widths[floor]
    local upper = ascent.shape:draw_width(floor, lower, self.random)
    local first = floor * stride
    ascent.widths[floor + 1] = upper
    for rank = 0, upper - 1 do
      ascent.columns[first + rank + 1] = rank
    end
    if lower <= 1 or upper == 1 then
      link_all(ascent, floor)
      return true
    end
    two_pass:link(lower, upper)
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
  kernel.TwoPassLinker = TwoPassLinker
end

-- map/generator-2/walk-linker ---------------------------------------------------------------------

do
  local indexes, link_all = kernel.indexes, kernel.link_all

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
      -- For each walk from the left: the node that it stands on, and the column that it heads for.
      places = nil,
      aims = nil,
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
      local to = self.random:between(least, most)
      first_from[to + 1] = arrivals[to + 1] == 0 and node or math_min(first_from[to + 1], node)
      last_from[to + 1] = arrivals[to + 1] == 0 and node or math_max(last_from[to + 1], node)
      arrivals[to + 1] = arrivals[to + 1] + 1
    end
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

-- map/generator-2/climb ---------------------------------------------------------------------------

-- Generator 2 builds a map floor by floor, links and rooms together.
--
-- A try at a floor draws its links by the map's method and its rooms by their odds, as the rules'
-- guides have moved them. The first try is kept if no rule is under strain, so rules that do not
-- bind leave the method and the weights alone. Otherwise the best of a few is kept, and the more
-- strain there is, the more are tried. Where no try keeps the rules, the climb goes back some floors.
do
  local ALL_ODDS, Ascent, DEAD_END = kernel.ALL_ODDS, kernel.Ascent, kernel.DEAD_END
  local Filling, NO_ROOM, TwoPass = kernel.Filling, kernel.NO_ROOM, kernel.TwoPass
  local TwoPassLinker, WalkLinker = kernel.TwoPassLinker, kernel.WalkLinker
  local empty_graph = kernel.empty_graph

  -- The tries at a floor before the climb goes back, and the strain that each makes bearable.
  local TRIES = 16
  local STRAIN_PER_TRY = 6
  -- Setbacks multiply the tries, and divide the strain that is borne, by 1 up to this in turn: dense
  -- links need care, and scarce rooms many quick climbs. It is odd, so each retreat meets each care.
  local MOST_CARE = 7
  -- Strain can mislead, so at the most care, one floor in so many takes any try that is legal.
  local FLOORS_PER_WHIM = 8
  local SHORTEST_RETREAT = 2
  -- One room throughout a floor is the cheapest way to put it on every route, and a dull one.
  local NARROWEST_DULL_FLOOR = 3
  local DULL_STRAIN = 100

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
      -- For each floor, the odds of each of its choices by weight.
      shares = {},
      -- The work done: one for each node that has been linked or given a room.
      work = 0,
      ascent = nil,
      linker = nil,
      random = nil,
      odds = nil,
    }, Climb)
    local shape = plan.shape
    local book = plan.book
    local ascent = Ascent.new(shape, book)
    self.ascent = ascent
    self.random = random
    self.linker = shape.method == "walk" and WalkLinker.new(ascent, random)
      or TwoPassLinker.new(ascent, TwoPass.new(ascent.stride, branching, random), random)
    for i = 1, #rules do
      local rule = rules[i]
      local guide = rule:guide(ascent)
      if guide ~= nil then self.guides[#self.guides + 1] = guide end
    end
    for floor = 0, book.floors - 1 do
      self.shares[#self.shares + 1] = shares_on(book, floor)
    end
    self.odds = ints(#book.rooms, 0)
    return self
  end

  -- Whether the top was reached within the budget.
  function Climb:reach_top(budget)
    local floors = self.ascent.book.floors
    local floor = 0
    local highest = 0
    -- Those since the climb last got higher than ever.
    local setbacks = 0
    while floor < floors do
      if self.work > budget then return false end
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
    local graph = empty_graph()
    local floor_start = graph.floor_start
    local columns = graph.columns
    local up = graph.up
    local rooms = {}
    for floor = 0, book.floors - 1 do
      local rank = 0
      while rank < widths[floor + 1] do
        local node = floor * stride + rank
        local parent = first_parents[node + 1]
        while parent <= last_parents[node + 1] do
          local id = floor_start[floor] + parent - (floor - 1) * stride
          if #up.start <= id + 1 then up.start[#up.start + 1] = 0 end
          up.nodes[#up.nodes + 1] = #columns
          up.start[id + 2] = #up.nodes
          parent = parent + 1
        end
        columns[#columns + 1] = self.ascent.columns[node + 1]
        rooms[#rooms + 1] = self.ascent.rooms[node + 1]
        rank = rank + 1
      end
      floor_start[#floor_start + 1] = #columns
    end
    graph:close_top()
    return Filling.new(book, graph, rooms)
  end

  -- @param care How much harder than at first to try for a floor with little strain.
  function Climb:build_floor(floor, care)
    local ascent = self.ascent
    local shelf = ascent.book.floors
    local is_whim = care == MOST_CARE and self.random:below(FLOORS_PER_WHIM) == 0
    local least_strain = DEAD_END
    for tries = 1, TRIES * care do
      self.work = self.work + ascent.stride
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
    local strain = 0
    local is_dull = width >= NARROWEST_DULL_FLOOR
    for rank = 0, width - 1 do
      self.work = self.work + 1
      ascent:enter(floor, rank)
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
    local shares = self.shares[floor + 1]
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

-- map/generator-2/search --------------------------------------------------------------------------

do
  local Climb, Random, USUAL_BRANCHING = kernel.Climb, kernel.Random, kernel.USUAL_BRANCHING
  local gave_up, keeps_rules = kernel.gave_up, kernel.keeps_rules
  local list_room_rules = kernel.list_room_rules

  -- The work allowed for each of a map's first floors, and the more for each place in it.
  local WORK_PER_FLOOR = 150000
  local FIRST_FLOORS = 10
  local WORK_PER_PLACE = 1000
  -- All the trials that find what binds take about as much work again.
  local FEWEST_TRIALS = 20

  -- Finds the options that really bind by trying to do without them.
  local Trials = {}
  Trials.__index = Trials

  function Trials.new(plan, seed, budget)
    return setmetatable({
      plan = plan,
      random = Random.new(seed, "trials"),
      budget = budget,
    }, Trials)
  end

  -- Each option whose loosening alone gives a map, or failing that, some that do so together.
  function Trials:find_binding(rules)
    local shape = self.plan.shape
    local book = self.plan.book
    local fields = {}
    local is_tangled = shape.branching > USUAL_BRANCHING
    if is_tangled and self:succeeds(rules, USUAL_BRANCHING) then
      fields[#fields + 1] = { "branching" }
    end
    -- The first rule is placement, which no climb can do without.
    local at = 1
    while at < #rules do
      local before = list_slice(rules, 0, at)
      local others = list_concat(before, list_slice(rules, at + 1))
      if self:succeeds(others, shape.branching) then
        fields[#fields + 1] = rules[at + 1]:field(book)
      end
      at = at + 1
    end
    if #fields > 0 then return fields end

    if not self:succeeds({}, shape.branching) then return { { "widthAt" } } end
    local kept = {}
    for i = 1, #rules do
      local rule = rules[i]
      kept[#kept + 1] = rule
      if not self:succeeds(kept, shape.branching) then
        take_last(kept)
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

  -- A filling that has passed the exact check of every rule.
  local function search_second_generation(plan, seed)
    local shape = plan.shape
    local book = plan.book
    local rules = list_room_rules(book)
    local budget = WORK_PER_FLOOR * math_min(shape.floors, FIRST_FLOORS) + WORK_PER_PLACE * shape.floors * shape:slots()
    local climb = Climb.new(plan, rules, shape.branching, Random.new(seed, "climb"))
    if climb:reach_top(budget) then
      local filling = climb:to_filling()
      if keeps_rules(rules, filling) then return filling end
    end
    local trials = Trials.new(plan, seed, math_floor(budget / math_max(FEWEST_TRIALS, #rules)))
    local fields = trials:find_binding(rules)
    return gave_up("no-map-found", { fields = fields }, fields)
  end

  kernel.search_second_generation = search_second_generation
end

-- map/generator-2/variants ------------------------------------------------------------------------

-- Gives each node of a room its variant. Under `variant_gap`, two of its nodes are rivals if links
-- lead from one to the other within the gap, and rivals must differ: it is the colouring of a graph.
--
-- A sweep draws each node's variant again, by weight, among those that fewest of its rivals hold.
-- That mends clashes and makes none, so it also shuffles a colouring that is already sound.
do
  local Random, check_variants, gave_up = kernel.Random, kernel.check_variants, kernel.gave_up

  local NONE = -1
  -- How a colouring begins: by weight, with a variant for each floor in turn, or first come.
  local OPENINGS = { "weight", "rotation", "first" }
  local ROUNDS = 20
  local MENDING_SWEEPS = 4
  local SHUFFLING_SWEEPS = 3
  -- Caps the nodes looked at, which only a long gap on a large map comes near.
  local MOST_WORK = 100000000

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
      -- For each node of the map, the index of its variant, or `NONE`.
      chosen = nil,
      -- For each variant, how many rivals of the node in hand hold it.
      clashes = nil,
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
    self.chosen = ints(#rooms, NONE)
    self.clashes = ints(#room.variants, 0)
    return self
  end

  function Colouring:find()
    for _ = 1, ROUNDS do
      for i = 1, #OPENINGS do
        local opening = OPENINGS[i]
        list_fill(self.chosen, NONE)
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
    local variants = self.room.variants
    -- For each variant, the last floor whose turn it was. With more variants than the gap is long,
    -- taking turns cannot fail.
    local turns = ints(#variants, NONE)
    local is_sound = true
    for at = 1, #nodes do
      if self.work > MOST_WORK then return false end
      local floor = floors[at]
      list_fill(clashes, 0)
      self:count_rivals(nodes[at], self.down)
      self:count_rivals(nodes[at], self.graph.up)
      local fewest = MOST_INT
      for variant = 1, #variants do
        if not variants[variant]:may_be_on(floor) then clashes[variant] = MOST_INT end
        fewest = math_min(fewest, clashes[variant])
      end
      self.work = self.work + #variants
      local chosen = list_index_of(clashes, fewest)
      if manner == "weight" then
        chosen = self:draw_among(fewest)
      elseif manner == "rotation" then
        chosen = self:take_turn(turns, floor, fewest)
      end
      self.chosen[nodes[at] + 1] = chosen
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
        if self.chosen[rival] ~= NONE then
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
    local fields = { room:field("variantGap"), room:field("variants") }
    return gave_up("no-variants-found", { gap = fields[1], variants = fields[2] }, fields)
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

  kernel.choose_variants = choose_variants
end

-- map/layout/scene --------------------------------------------------------------------------------

do
  -- Pixels kept clear around each disc, so that touching never counts as clear.
  local DISC_MARGIN = 1

  kernel.DISC_MARGIN = DISC_MARGIN
end

-- map/layout/rings --------------------------------------------------------------------------------

-- Floors as rings, laid from the middle outwards. Each node goes near the angle of those that it is
-- linked to further in, and its ring then widens until an exact test finds the drawing clear.
--
-- Links are straight, so they cannot reach far round a ring. A tall map's outer rings therefore open
-- into arcs, as do those near a floor of one node, which all its neighbours must see.
do
  local DISC_MARGIN, Mark, gave_up = kernel.DISC_MARGIN, kernel.Mark, kernel.gave_up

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
      floor_spacing = nil,
      node_spacing = nil,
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
    self.clearance = layout.nodeRadius + DISC_MARGIN
    self.floor_spacing = math_max(layout.floorSpacing, 2 * self.clearance)
    self.node_spacing = math_max(layout.nodeSpacing, 2 * self.clearance)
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
    local half = reach + self.floor_spacing
    local nodes = self.nodes
    for i = 1, #nodes do
      local node = nodes[i]
      node.x = node.x + half
      node.y = node.y + half
    end
    local node_radius = self.layout.nodeRadius
    return {
      picture = { width = 2 * half, height = 2 * half, nodeRadius = node_radius + 0.0 },
      nodes = self.nodes,
    }
  end

  function Rings:lay(ring)
    local first = self.floor_start[self.floors[ring + 1] + 1]
    local count = self:width_of(ring)
    local inner = ring == 0 and 0.0 or self.radii[ring]
    local is_middle = ring == 0 and count == 1
    self:turn(ring, first, count, inner + self.floor_spacing)
    local asides = self:nudges(is_middle, count, self.layout.jitterAcross, self.node_spacing)
    local aheads = self:nudges(is_middle, count, self.layout.jitterAlong, self.floor_spacing)
    local gap = is_middle and 0.0
      or math_max(self.floor_spacing + 0.0, self:roomy_radius(first, count) - inner)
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
      WIDEST_SECTOR, SECTOR_AT_ONE_FLOOR / math_sqrt(radius / self.floor_spacing)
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

  -- The least radius at which a ring's places are `node_spacing` apart.
  function Rings:roomy_radius(first, count)
    local narrowest = PI
    for node = first + 1, first + count - 1 do
      narrowest = math_min(narrowest, self.angles[node + 1] - self.angles[node])
    end
    return self.node_spacing / (2 * sine(narrowest / 2))
  end

  function Rings:nudges(is_still, count, jitter, spacing)
    local most = is_still and 0 or math_min(jitter, math_floor(spacing / 2) - self.clearance)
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
        if self.radii[ring] + self.floor_spacing + self.node_spacing < nearest then break end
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

  -- Each floor's distance from the picture's edge, with at least `gap` below it.
  function FloorGaps:levels(gap)
    local across = self.across
    local along = self.along
    local clearance = self.clearance
    local floor_start = self.graph.floor_start
    local start = self.graph.up.start
    local nodes = self.graph.up.nodes
    local reach = self.most_along + clearance
    local levels = { gap + 0.0 }
    local link = 0
    local lower_room = self:narrowest(0) - clearance + 0.0
    local floor = 0
    while floor + 2 < #floor_start do
      local upper_room = self:narrowest(floor + 1) - clearance + 0.0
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
  local DISC_MARGIN, FloorGaps = kernel.DISC_MARGIN, kernel.FloorGaps

  -- Each node's place across the picture: `spacing` or more from the next and the edges, then nudged.
  local function draw_across(scene, spacing, most_nudge, random)
    local slots = scene.slots
    local is_grid = scene.isGrid
    local has_boss = scene.hasBoss
    local floor_start = scene.graph.floor_start
    local columns = scene.graph.columns
    local across = ints(#columns, 0)
    local span = slots * spacing
    local floors = #floor_start - (has_boss and 2 or 1)
    for floor = 0, floors - 1 do
      local first = floor_start[floor + 1]
      local end_ = floor_start[floor + 2]
      local places = is_grid and slots or end_ - first
      for node = first + 1, end_ do
        local even = math_floor((math_floor((2 * columns[node] + 1) * span / places) + spacing) / 2)
        across[node] = even + random:between(-most_nudge, most_nudge)
      end
    end
    if has_boss then across[#columns] = math_floor((span + spacing) / 2) end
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
    local node_radius = layout.nodeRadius
    local clearance = node_radius + DISC_MARGIN
    local node_spacing = math_max(layout.nodeSpacing, 2 * clearance)
    local floor_spacing = math_max(layout.floorSpacing, 2 * clearance)
    local most_across = math_min(layout.jitterAcross, math_floor(node_spacing / 2) - clearance)
    local across = draw_across(scene, node_spacing, most_across, random)
    local most_along = math_min(layout.jitterAlong, math_floor(floor_spacing / 2) - clearance)
    local along = ints(#across, 0)
    local nudged = #across - (scene.hasBoss and 1 or 0)
    for node = 1, nudged do
      along[node] = random:between(-most_along, most_along)
    end

    local gaps = FloorGaps.new(graph, across, along, most_along, clearance)
    local levels = gaps:levels(floor_spacing)
    local length = levels[#levels] + floor_spacing
    local breadth = (scene.slots + 1) * node_spacing + 0.0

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
    return is_ringed(layout) and lay_out_rings(scene, layout, random)
      or lay_out_rows(scene, layout, random)
  end

  -- The `version` of a map so laid out. Release 1.0 refuses rings, and can walk any other map.
  local function version_for(layout)
    return is_ringed(layout) and 2 or 1
  end

  kernel.lay_out = lay_out
  kernel.version_for = version_for
end

-- map/generate ------------------------------------------------------------------------------------

do
  local Random, Refusal, choose_variants = kernel.Random, kernel.Refusal, kernel.choose_variants
  local lay_out, plan_again, plan_options = kernel.lay_out, kernel.plan_again, kernel.plan_options
  local read_map_options = kernel.read_map_options
  local search_first_generation = kernel.search_first_generation
  local search_second_generation, version_for = kernel.search_second_generation, kernel.version_for

  local function follow_plan(plan)
    local seed = plan.seed
    local shape = plan.shape
    local book = plan.book
    local layout = plan.layout

    local filling = book.generator == 1 and search_first_generation(plan, seed)
      or search_second_generation(plan, seed)
    if getmetatable(filling) == Refusal then return filling end
    local is_grid = shape.method == "walk"
    if shape.has_boss then
      filling:add_boss(is_grid and math_floor(shape.columns / 2) or 0)
    end
    local variants = choose_variants(filling, seed)
    if getmetatable(variants) == Refusal then return variants end

    local scene = {
      graph = filling.graph,
      hasBoss = shape.has_boss,
      slots = shape:slots(),
      isGrid = is_grid,
      rooms = filling.rooms,
      names = filling.names,
    }
    local drawing = lay_out(scene, layout, Random.new(seed, "layout"))
    if getmetatable(drawing) == Refusal then return drawing end
    local picture = drawing.picture
    local nodes = drawing.nodes
    for id = 1, #variants do
      if variants[id] ~= "" then nodes[id].variant = variants[id] end
    end
    return {
      format = "pathloom-map",
      version = version_for(layout),
      generator = "map/" .. int_text(book.generator),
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
      -- Replaced and never changed, so threads may share a maker.
      last_plan = nil,
    }, MapMaker)
  end

  function MapMaker:generate(given)
    local options = read_map_options(given)
    if getmetatable(options) == Refusal then return options end
    local last_plan = self.last_plan
    if last_plan ~= nil and options:has_same_scalars_as(last_plan.options) then
      return follow_plan(plan_again(last_plan, options))
    end
    local plan = plan_options(options)
    if getmetatable(plan) == Refusal then return plan end
    self.last_plan = plan
    return follow_plan(plan)
  end

  -- Makes a map in which no links cross, every node lies on a route, and every hard rule holds.
  local function generate_map(options)
    return MapMaker.new():generate(options)
  end

  kernel.MapMaker = MapMaker
  kernel.generate_map = generate_map
end

-- map/routes/analyze ------------------------------------------------------------------------------

-- What a game may ask of a map's routes.
do
  local MapRoutes, Refusal, RouteTally = kernel.MapRoutes, kernel.Refusal, kernel.RouteTally
  local check, dictionary_of, impossible = kernel.check, kernel.dictionary_of, kernel.impossible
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

  -- For a map of any size.
  local ROUTE_OPTIONS = route_options_up_to(MOST_INT)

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
    return { routes = math_min(count, MOST_ROUTES), rooms = rooms }
  end

  -- Counts a map's routes, and how many of each room they pass.
  local function analyze_map(given, options)
    local map = read_ordered_map(given)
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
    local map = read_ordered_map(given)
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

  kernel.ROUTE_OPTIONS = ROUTE_OPTIONS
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
  local read_map, read_options = kernel.read_map, kernel.read_options
  local read_ordered_map, record_of = kernel.read_ordered_map, kernel.record_of
  local required, say, version_of = kernel.required, kernel.say, kernel.version_of
  local whole = kernel.whole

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

  -- A visit whose options have been read.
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
    take_last(self.trail)
    return true
  end

  -- The run with a copy of its map. It is refused only if the game has since damaged the map.
  function Run:save()
    local map = read_map(self.map, {})
    if getmetatable(map) == Refusal then return map end
    local trail = self.trail
    local flown = {}
    local step = 1
    while step < #trail do
      if list_index_of(map.nodes[trail[step] + 1].next, trail[step + 1]) < 0 then
        flown[#flown + 1] = trail[step + 1]
      end
      step = step + 1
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
    local map = read_ordered_map(given)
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
    local visited = field_of(checked.value, "visited")
    local step = 0
    while step < #visited do
      local the_visit = run:go(visited[step + 1], list_index_of(flown, as_int(visited[step + 1])) >= 0)
      local phrase = the_visit.phrase
      if phrase ~= nil then
        local field = { "visited", int_text(step) }
        return invalid("damaged-run", { field = field, fault = phrase }, { field })
      end
      step = step + 1
    end
    return run
  end

  kernel.VISIT_OPTIONS = VISIT_OPTIONS
  kernel.Run = Run
  kernel.new_run = new_run
  kernel.restore_run = restore_run
end

-- map/run/walkable --------------------------------------------------------------------------------

-- Runs in Lua and GDScript have always taken a hand-made map that has nothing but its links.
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
    local map = read_ordered_map(given)
    if getmetatable(map) ~= Refusal then return { value = map } end
    local links = check(LINKED_MAP, given, "the-map", {})
    if getmetatable(links) == Refusal or not leads_onward(links.value) then return map end
    return links
  end

  kernel.read_walkable_map = read_walkable_map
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
    local layout = read_layout(options)

    local the_act = act == 4 and final_act() or random_act(word, act, ascension)
    local graph = the_act.graph
    local rooms = the_act.rooms
    local burning = the_act.burning
    local floors = #graph.floor_start - 1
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
      options = { act = act, ascension = ascension, layout = layout },
    }
  end

  kernel.generate_spire_map = generate_spire_map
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
    ["data-too-large"] = "{{field:field}} is past the limit: it must hold at most {{most}} values and characters",
    ["needs-generator-2"] = "{{field:field}} needs generator 2, and generator is 1: set it to 2, or remove it",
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
    ["a-list"] = "a list",
    ["an-object"] = "an object",
    ["a-seed"] = "text or a whole number below 2^53 (write any other number in quotes)",
    ["at-most-characters"] = "at most {{most:#character}}",
    ["at-most-items"] = "at most {{most:#item}}",
    nothing = "nothing",
    ["a-list-of"] = "a list of {{count:#item}}",
    ["a-typed-array"] = "a typed array (Array.from makes a list of it)",
    ["a-function"] = "a function",
    ["a-bigint"] = "a BigInt (Number or String converts it)",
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
    ["kinds-named-twice"] = "useKinds names the kinds, so {{field:field}} cannot choose them: remove one",
    ["too-many-named-kinds"] = "useKinds names {{kinds}} kinds, which need {{needed}} tiles, and the board has {{tiles}}: name {{most}} or fewer, or enlarge the board",
    ["too-high-couple"] = "{{field:field}} is past the limit: couples are numbered up to {{couples}}, got {{wanted}}",
    ["name-in-two-couples"] = "{{name:quote}} is in partners[{{first:index}}] and in partners[{{second:index}}], and a player could not tell its tiles apart: reword one, or remove a couple",
    ["kind-repeated"] = "useKinds names kind {{kind}} twice: remove one",
    ["too-few-couples"] = "{{field:field}} needs {{wanted:#couple}}, and partners has {{couples}}: lower it, or list more",
    ["no-room-for-tiles"] = "walls and gaps take {{taken}} of the shape's {{cells:#cell}}, which leaves fewer than two for tiles: ask for fewer, or enlarge the board",
    ["too-many-stacks"] = "stacks is {{stacks}}, and the board has only {{most:#cell}} with a tile: lower it, or enlarge the board",
    ["too-much-ice"] = "ice is {{ice}}, and the first move needs two tiles that are not frozen: lower it to {{most}} or fewer",
    ["odd-mirror"] = "{{field:field}} is odd, and a mirrored board needs a tile cell in its middle column for the odd one: make it even, make cols odd, or remove symmetry",
    ["no-room-to-mirror"] = "walls and gaps take {{taken:#cell}}, and only {{most}} of the shape's have a mirror image: ask for fewer, or remove symmetry",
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
    ["a-width-a-floor"] = "a list with a number for each floor",
    ["bounds-reversed"] = "{{field:field}} must be [least, most], got {{got:quote}}: swap them",
    ["other-method"] = "{{name}} belongs to method {{other}}, and {{method}} takes {{own}}: remove {{name}}, or set method to {{other}}",
    ["too-many-starts"] = "{{nodes}} starts need as many {{scarcer}}, and {{scarcer}} is {{most}}: raise it, or lower starts",
    ["unlinkable-starts"] = "{{starts:#start}} cannot be linked to a floor of width {{width:quote}}, as no floor may be more than twice as wide as its neighbour: choose starts from {{least}} to {{most}}, change width, or list the widths",
    ["unlinkable-start"] = "1 start cannot be linked to a floor of width {{width:quote}} by generator 1, where no floor may be more than twice as wide as its neighbour: set generator to 2, or choose starts from {{least}} to {{most}}",
    ["unlinkable-floors"] = "floors {{lower}} and {{upper}} cannot be linked, as no floor may be more than twice as wide as a neighbour of two or more nodes: change {{fields:fields}}",
    ["floor-off-grid"] = "{{field:field}} asks for {{nodes}} nodes, which need as many {{scarcer}}, and {{scarcer}} is {{most}}: raise it, or ask for fewer",
    ["two-widths"] = "floor {{floor}} is given two widths that have no number in common: change {{fields:fields}}",
    ["span-reversed"] = "{{field:field}} runs from floor {{from}} down to {{to}}: write the lower floor first",
    ["pools-overlap"] = "{{other:field}} and {{field:field}} both give the rooms of floor {{floor}}: shorten one",
    ["gap-without-variants"] = "{{field:field}} is given, but the room has no variants: add some, or remove it",
    ["floor-without-variants"] = "{{room:quote}} may be on floor {{floor}}, but none of {{field:field}} is allowed there: widen a variant's floors",
    ["width-and-widths"] = "{{name}} and widths are both given: remove one",
    ["widths-or-floors"] = "widths lists {{listed:#floor}}, but floors is {{floors}}: make them agree, or remove floors",
    ["starts-or-widths"] = "starts is {{starts:quote}}, but widths begins with {{first}}: make them agree, or remove starts",
    ["unlinkable-widths"] = "widths {{lower}} and {{upper}}, of floors {{below}} and {{floor}}, cannot be linked, as no floor may be more than twice as wide as its neighbour: give floor {{floor}} from {{least}} to {{most}} nodes",
    ["one-number-count"] = "{{field:field}} must be two numbers in generator 1: write [{{got}}, {{got}}], or set generator to 2",
    ["no-rooms"] = "rooms names no room to fill the map with: add one, or name a preset",
    ["too-many-rooms"] = "rooms is past the limit: it must name at most {{most}} room types, got {{got}}",
    ["removes-no-room"] = "{{field:field}} removes no room of the preset: {{advice}}",
    ["rule-for-boss"] = "{{field:field}} is not allowed: the boss takes only variants, a label, a color and an icon",
    ["floors-reversed"] = "{{field:field}} (floor {{minFloor}}) is above its maxFloor (floor {{maxFloor}}): lower the one or raise the other",
    ["no-such-floor"] = "{{field:field}} is not a floor of a map with {{floors:#floor}}: use {{least}} to {{most}}, or raise floors",
    ["no-such-room"] = "{{field:field}} names {{room:quote}}, which is not in rooms: {{advice}}",
    ["fixed-twice"] = "fixed floors {{key}} and {{twin}} are one floor, and cannot be both {{room:quote}} and {{other:quote}}: remove one",
    ["floor-without-rooms"] = "no room is allowed on floor {{floor}}: change {{fields:fields}}",
    ["fixed-but-barred"] = "floor {{floor}} is fixed as {{room:quote}}, which its {{option}} does not allow there: change {{fields:fields}}",
    ["must-repeat"] = "floors {{lower}} and {{upper}} can only hold {{room:quote}}, which may not repeat: change {{fields:fields}}",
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
    ["no-safe-route"] = "some route must pass at most {{bound}} {{room:quote}}, but none can pass fewer than {{least}}: change {{fields:fields}}",
    ["no-greedy-route"] = "some route must pass at least {{bound}} {{room:quote}}, but none can pass more than {{most}}: change {{fields:fields}}",
    ["nothing-may-follow"] = "no room of floor {{upper}} may follow one of floor {{lower}}: change {{fields:fields}}",
    ["floor-before-key"] = "every room of floor {{floor}} has an after, whose room no lower floor can hold: change {{fields:fields}}",
    ["no-map-found"] = "no map was found that keeps every rule: loosen {{fields:fields}}",
    ["no-variants-found"] = "no variants were found that keep the gap: lower {{gap:field}}, or add to {{variants:field}}",
    ["no-rings-found"] = "the map is too large to draw as rings: choose another orientation, or a smaller layout",
    ["no-rooms-found"] = "no rooms were found that keep every rule on {{attempts:#drawing}} of the links; {{field:field}} failed most often: loosen it, try another seed, or set generator to 2, which may succeed",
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
    ["breaks-variant-gap"] = "a route meets {{variant:quote}} at node {{node:index}} and again at {{to:index}}, within its variantGap of {{gap}}",
    ["node-outside"] = "node {{node:index}} reaches outside the picture",
    ["drawn-across"] = "{{upper}} is drawn across {{lower}}",
    ["drawn-over"] = "{{upper}} is drawn over {{lower}}",
    ["drawn-node"] = "node {{node:index}}",
    ["drawn-link"] = "the link from node {{node:index}} to {{to:index}}",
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
  },
  zh = {
    ["must-be"] = "{{field:field}} 必须是{{wanted}}，实际是：{{got:quote}}",
    ["past-limit"] = "{{field:field}} 超出上限：必须是{{wanted}}，实际是：{{got:quote}}",
    missing = "缺少 {{field:field}}：请补上",
    ["unknown-option"] = "{{field:field}} 不是有效的选项：{{advice}}",
    ["unknown-choice"] = "{{field:field}} 不能是 {{got:quote}}：{{advice}}",
    ["newer-version"] = "{{format}} 的 {{field:field}} 是 {{version}}，而当前版本最高只能读取 {{newest}}：请升级 Pathloom",
    ["nested-too-deep"] = "{{field:field}} 超出上限：嵌套最多 {{most}} 层",
    ["data-too-large"] = "{{field:field}} 超出上限：值和字符合计最多 {{most}} 个",
    ["needs-generator-2"] = "{{field:field}} 需要第 2 代生成器，而当前指定的是第 1 代：请改为 2，或不指定生成器",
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
    ["a-list"] = "列表",
    ["an-object"] = "对象",
    ["a-seed"] = "文本或小于 2^53 的整数（其他数字请加引号）",
    ["at-most-characters"] = "最多 {{most}} 个字符",
    ["at-most-items"] = "最多 {{most}} 项",
    nothing = "空",
    ["a-list-of"] = "含 {{count}} 项的列表",
    ["a-typed-array"] = "类型化数组（可用 Array.from 转为列表）",
    ["a-function"] = "函数",
    ["a-bigint"] = "BigInt（可用 Number 或 String 转换）",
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
    ["kinds-named-twice"] = "已经指定了具体的牌种，就不能再用 {{field:field}} 来选：请去掉其中一个",
    ["too-many-named-kinds"] = "指定的 {{kinds}} 种牌需要 {{needed}} 张，而棋盘只有 {{tiles}} 张：请减到 {{most}} 种或更少，或加大棋盘",
    ["too-high-couple"] = "{{field:field}} 超出上限：配对的编号最大为 {{couples}}，实际是 {{wanted}}",
    ["name-in-two-couples"] = "{{name:quote}} 同时出现在配对 {{first:index}} 和配对 {{second:index}} 中，玩家无法区分这些牌：请改写其中一个，或去掉一组",
    ["kind-repeated"] = "指定的牌种里 {{kind}} 出现了两次：请去掉一个",
    ["too-few-couples"] = "{{field:field}} 需要 {{wanted}} 组配对，而列表里只有 {{couples}} 组：请调低，或多列几组",
    ["no-room-for-tiles"] = "形状共 {{cells}} 格，墙和空位占去 {{taken}} 格，放不下两张牌：请减少它们，或加大棋盘",
    ["too-many-stacks"] = "叠层数是 {{stacks}}，而只有 {{most}} 格有牌：请调低，或加大棋盘",
    ["too-much-ice"] = "冰块数是 {{ice}}，而第一步需要两张没被冻住的牌：请减到 {{most}} 或更少",
    ["odd-mirror"] = "{{field:field}} 是奇数，对称的棋盘需要正中一列有可放牌的格子来放多出的一个：请改为偶数、把列数改为奇数，或取消对称",
    ["no-room-to-mirror"] = "墙和空位要占 {{taken}} 格，而形状里只有 {{most}} 格左右对称：请减少它们，或取消对称",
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
    ["a-width-a-floor"] = "每层各有一个数的列表",
    ["some-nodes"] = "至少含一个节点的列表",
    ["bounds-reversed"] = "{{field:field}} 必须是 [最少, 最多]，实际是 {{got:quote}}：请对调两个数",
    ["other-method"] = "{{name}} 属于 {{other}} 方法，而 {{method}} 只接受 {{own}}：请删除 {{name}}，或把 method 设为 {{other}}",
    ["too-many-starts"] = "{{nodes}} 个起点需要同样多的 {{scarcer}}，而 {{scarcer}} 是 {{most}}：请调高它，或调低 starts",
    ["unlinkable-starts"] = "{{starts}} 个起点无法连到宽度为 {{width:quote}} 的层，因为任何一层的宽度都不能超过相邻层的两倍：请把 starts 设在 {{least}} 到 {{most}} 之间，或修改 width，或用 widths 列出各层宽度",
    ["unlinkable-start"] = "生成器 1 无法把 1 个起点连到宽度为 {{width:quote}} 的层，因为它要求任何一层的宽度都不超过相邻层的两倍：请把 generator 设为 2，或把 starts 设在 {{least}} 到 {{most}} 之间",
    ["unlinkable-floors"] = "第 {{lower}} 层和第 {{upper}} 层无法相连，因为除非相邻层只有一个节点，任何一层的宽度都不能超过相邻层的两倍：请修改 {{fields:fields}}",
    ["floor-off-grid"] = "{{field:field}} 要求 {{nodes}} 个节点，这需要同样多的 {{scarcer}}，而 {{scarcer}} 是 {{most}}：请调高它，或减少节点",
    ["two-widths"] = "第 {{floor}} 层被指定了两个互不相容的宽度：请修改 {{fields:fields}}",
    ["span-reversed"] = "{{field:field}} 的起始层 {{from}} 高于结束层 {{to}}：请把较低的层写在前面",
    ["pools-overlap"] = "{{other:field}} 和 {{field:field}} 都指定了第 {{floor}} 层的房间：请缩短其中一个",
    ["gap-without-variants"] = "给出了 {{field:field}}，但这个房间没有 variants：请添加变体，或删除该项",
    ["floor-without-variants"] = "{{room:quote}} 可能出现在第 {{floor}} 层，而 {{field:field}} 在该层没有可用的变体：请放宽某个变体的楼层范围",
    ["width-and-widths"] = "同时给出了 {{name}} 和 widths：请删除其中一个",
    ["widths-or-floors"] = "widths 列出了 {{listed}} 层，而 floors 是 {{floors}}：请让两者一致，或删除 floors",
    ["starts-or-widths"] = "starts 是 {{starts:quote}}，而 widths 的第一项是 {{first}}：请让两者一致，或删除 starts",
    ["unlinkable-widths"] = "第 {{below}} 层和第 {{floor}} 层的宽度 {{lower}} 和 {{upper}} 无法相连，因为任何一层的宽度都不能超过相邻层的两倍：请给第 {{floor}} 层 {{least}} 到 {{most}} 个节点",
    ["one-number-count"] = "在生成器 1 中 {{field:field}} 必须是两个数：请写成 [{{got}}, {{got}}]，或把 generator 设为 2",
    ["no-rooms"] = "rooms 中没有可用来填充地图的房间：请添加一个，或指定 preset",
    ["too-many-rooms"] = "rooms 超出上限：最多 {{most}} 种房间，实际是 {{got}} 种",
    ["removes-no-room"] = "{{field:field}} 要删除的房间不在预设中：{{advice}}",
    ["rule-for-boss"] = "不能使用 {{field:field}}：首领只接受 variants、label、color 和 icon",
    ["floors-reversed"] = "{{field:field}}（第 {{minFloor}} 层）高于它的 maxFloor（第 {{maxFloor}} 层）：请调低前者或调高后者",
    ["no-such-floor"] = "{{field:field}} 不在这张 {{floors}} 层的地图中：请使用 {{least}} 到 {{most}}，或调高 floors",
    ["no-such-room"] = "{{field:field}} 提到了 {{room:quote}}，但 rooms 中没有它：{{advice}}",
    ["fixed-twice"] = "fixed 中的 {{key}} 和 {{twin}} 是同一层，不能既是 {{room:quote}} 又是 {{other:quote}}：请删除其中一个",
    ["floor-without-rooms"] = "第 {{floor}} 层不允许任何房间：请修改 {{fields:fields}}",
    ["fixed-but-barred"] = "第 {{floor}} 层固定为 {{room:quote}}，但它的 {{option}} 不允许它出现在那里：请修改 {{fields:fields}}",
    ["must-repeat"] = "第 {{lower}} 层和第 {{upper}} 层都只能放 {{room:quote}}，而它不能连续出现：请修改 {{fields:fields}}",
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
    ["no-safe-route"] = "必须有一条路线最多经过 {{bound}} 个 {{room:quote}}，但每条路线都至少会经过 {{least}} 个：请修改 {{fields:fields}}",
    ["no-greedy-route"] = "必须有一条路线至少经过 {{bound}} 个 {{room:quote}}，但每条路线最多只能经过 {{most}} 个：请修改 {{fields:fields}}",
    ["nothing-may-follow"] = "第 {{upper}} 层的房间都不能紧跟在第 {{lower}} 层的房间之后：请修改 {{fields:fields}}",
    ["floor-before-key"] = "第 {{floor}} 层的每种房间都必须排在另一种房间之后，而更低的层都放不了那种房间：请修改 {{fields:fields}}",
    ["no-map-found"] = "未找到满足全部规则的地图：请放宽 {{fields:fields}}",
    ["no-variants-found"] = "在这张地图上未找到满足间隔的变体安排：请调低 {{gap:field}}，或给 {{variants:field}} 添加变体",
    ["no-rings-found"] = "地图太大，无法画成环形：请换一个 orientation，或缩小 layout 的尺寸",
    ["no-rooms-found"] = "重画了 {{attempts}} 次连线，仍未找到满足全部规则的房间安排；最常失败的是 {{field:field}}：请放宽它、换一个种子，或改用 generator: 2 再试",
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
    ["breaks-variant-gap"] = "有一条路线在节点 {{node:index}} 和 {{to:index}} 都遇到 {{variant:quote}}，两处相隔不超过 {{gap}} 层，违反了 variantGap",
    ["node-outside"] = "节点 {{node:index}} 超出了画面",
    ["drawn-across"] = "{{upper}}与{{lower}}在图中交叉",
    ["drawn-over"] = "{{upper}}在图中压住了{{lower}}",
    ["drawn-node"] = "{{node:index}} 号节点",
    ["drawn-link"] = "节点 {{node:index}} 到 {{to:index}} 的连线",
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
  },
}

-- face/luajit -------------------------------------------------------------------------------------

-- LuaJIT compiles each way through a function once for each way that leads to it. These have so many
-- that its cache of code, which is also the game's, would fill and be emptied over and over: a board
-- then takes ten times as long as it does with them left to the interpreter.
do
  local jit = rawget(_G, "jit")
  if jit and jit.off then
    jit.off(assert(kernel.Links.set))
    jit.off(assert(kernel.Position.play))
    jit.off(assert(kernel.Position.rewind))
    jit.off(assert(kernel.Sweep.find))
    jit.off(assert(kernel.LooseGame.try_kind))
    jit.off(assert(kernel.LooseGame.try_pair))
    jit.off(assert(kernel.CarefulPlay.next_risk))
    jit.off(assert(kernel.play_safe_moves))
    jit.off(assert(kernel.ScanningPlayer.list_all))
    jit.off(assert(kernel.Search.next_pair))
    jit.off(assert(kernel.Search.next_pair_among))
    jit.off(assert(kernel.Explorer.choose))
    jit.off(assert(kernel.MoveSense.harm_of))
    jit.off(assert(kernel.MoveSense.count_above))
    jit.off(assert(kernel.SpireWalks.reconsider))
    jit.off(assert(kernel.WalkGrid.list_links))
    -- Builds from before June 2022 miss that a list has shrunk, if it did so under another name.
    jit.off(assert(kernel.Search.explore))
  end
end

-- face/crossing -----------------------------------------------------------------------------------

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

-- A refusal as a game gets it. `origin` is 1 if the indexes of `input` were lowered for the kernel.
local function refusal_of(refused, input, origin)
  local refusal = outward(refused.phrase, 0)
  local details = refusal.details
  if is_list(details.field) then details.field = path_in(input, details.field) end
  if origin == 1 then count_from_1(details) end
  refusal.code = refused.code
  refusal.fields = map_list(refused.fields, function(keys) return path_in(input, keys) end)
  refusal.message = pathloom.describe(refusal)
  return refusal
end

local function is_refusal(outcome)
  return getmetatable(outcome) == kernel.Refusal
end

-- The kernel's result; or nil and its refusal of `input`.
local function answer(outcome, input, origin)
  if is_refusal(outcome) then return nil, refusal_of(outcome, input, origin) end
  return outward(outcome, 1)
end

-- A save holds the JSON's own numbers, so that it can be restored in any language.
local function answer_save(outcome)
  if is_refusal(outcome) then return answer(outcome) end
  return outward(outcome, 0)
end

local function counted_from_0(field)
  return kernel.invalid("counted-from-0", { field = field }, { field })
end

-- A map as the kernel takes it, or a refusal of one that came straight from JSON.
local function inward_map(map)
  local is_json = field_of(field_of(field_of(map, "nodes"), 1), "id") == 0
  return is_json and counted_from_0({ "nodes", "0", "id" }) or inward(map)
end

-- The way that `new_game` and `new_run` refuse. The error points at their caller.
local function raise(refused, level)
  error("pathloom: " .. refusal_of(refused, level, 1).message, 3)
end

-- face/levels -------------------------------------------------------------------------------------

-- Each of these returns its result, or else nil and a refusal `{ code, reason, message, fields }`.
-- Options are spelled as in the files, such as `kindPool`. Nothing that is passed is changed or kept.

--- A board that can be won under its own rules, with the moves that win it.
function pathloom.generate_board(options)
  return answer(kernel.generate_board(options), options)
end

local map_maker = kernel.MapMaker.new()

--- A map whose links never cross, and whose rooms keep every rule.
function pathloom.generate_map(options)
  options = with_named_floors(options)
  return answer(map_maker:generate(options), options)
end

--- The map that Slay the Spire has for a seed, act and ascension.
function pathloom.generate_spire_map(options)
  return answer(kernel.generate_spire_map(options), options)
end

--- Whether a board can be won: `{ verdict, steps }`, and a `solution` or a `reason` if there is one.
function pathloom.solve(board, options)
  local solved = kernel.solve(inward(board), options)
  if solved.flaw then solved.reason, solved.flaw = pathloom.describe(solved.flaw), nil end
  return answer(solved, board, 1)
end

--- Measures a board by the games of a model player.
function pathloom.rate(board, options)
  return answer(kernel.rate(inward(board), options), board, 1)
end

--- Counts a map's routes, and how many of each room they pass: `{ routes, rooms }`.
function pathloom.analyze_map(map, options)
  local given = inward_map(map)
  if is_refusal(given) then return answer(given, map) end
  return answer(kernel.analyze_map(given, lowered_record(options)), map, 1)
end

--- The route whose rooms' scores add up to most: `{ nodes, score }`.
function pathloom.best_route(map, scores, options)
  local given = inward_map(map)
  if is_refusal(given) then return answer(given, map) end
  return answer(kernel.best_route(given, scores, lowered_record(options)), map, 1)
end

-- face/game ---------------------------------------------------------------------------------------

--- A board in play. It has `rows`, `cols`, `gravity`, `border` and `cells`, as they now stand: read
-- them freely, but change them only through its methods. `solution` lists moves that clear it from
-- here: the level's own until the player leaves them, then nil, and new ones after a reshuffle
-- or a rescue.
local Game = {}
Game.__index = Game

-- The fields of a board that play does not need, and whose names a game may use for its own ends.
local UNPLAYED_FIELDS = { "data", "generator", "names", "options", "rating", "seed", "stage" }

-- In place, as a game may be holding the table.
local function refill(held, latest)
  for key in next, held do held[key] = latest[key] end
  for key, item in next, latest do held[key] = item end
  return held
end

-- The lasting table of each of these tiles, brought up to date.
local function follow(game, tiles)
  return map_list(tiles, function(tile)
    game._tile_by_id[tile.id] = refill(game._tile_by_id[tile.id] or {}, tile)
    return game._tile_by_id[tile.id]
  end)
end

local function catch_up(game)
  local board = game._game:board()
  refill(game.cells, board.cells)
  game.gravity = board.gravity
  game._tiles = follow(game, outward(game._game:tiles(), 1))
  local moves = outward(game._game:known_solution(), 1)
  local is_known = #moves > 0 or game.solution and #game._tiles == 0
  game.solution = is_known and refill(game.solution or {}, moves) or nil
  return game
end

local function game_of(played)
  local board = played:board()
  local game = { _game = played, _tile_by_id = {}, cells = {}, solution = {} }
  game.rows, game.cols, game.border = board.rows, board.cols, board.border
  return catch_up(setmetatable(game, Game))
end

-- What a step returns: a change to animate; or nil, the refusal's field `why`, and all of it.
local function change_of(game, outcome, why)
  if outcome == nil then return nil end
  local change, refusal = answer(outcome)
  if not change then return nil, refusal[why], refusal end
  change.removed, change.restored = follow(game, change.removed), follow(game, change.restored)
  change.covered = change.covered and follow(game, change.covered)
  catch_up(game)
  return change
end

--- Starts a game on a board, which needs only `rows`, `cols` and `cells`. A malformed one raises an
-- error.
function pathloom.new_game(board)
  local given = inward(board)
  local played = kernel.new_game(given)
  if is_refusal(played) and is_object(given) then
    for _, key in ipairs(UNPLAYED_FIELDS) do given[key] = nil end
    played = kernel.new_game(given)
  end
  if is_refusal(played) then raise(played, board) end
  local game = game_of(played)
  local first = game.solution and game.solution[1]
  local is_illegal = first and not game:find_path(first.a, first.b)
  if is_illegal and game:find_path(first.a + 1, first.b + 1) then
    raise(counted_from_0({ "solution", "0" }), board)
  end
  return game
end

--- The game that `save` was called on, with its undo and redo history; or nil and a refusal.
function pathloom.restore_game(saved)
  local played = kernel.restore_game(saved)
  if is_refusal(played) then return answer(played, saved) end
  return game_of(played)
end

--- The cell at a row and column, or nil if there is none: off the board, or at a fraction.
function Game:cell_at(row, col)
  if not is_whole(row) or not is_whole(col) then return nil end
  if row < 1 or row > self.rows or col < 1 or col > self.cols then return nil end
  return math_floor((row - 1) * self.cols + col)
end

--- The row and column of a cell.
function Game:place_of(cell)
  return math_floor((cell - 1) / self.cols) + 1, (cell - 1) % self.cols + 1
end

--- The tiles on the board, each `{ id, kind, cell }`, with `frozen` and `under` while they apply.
-- A tile's id never changes, and its table follows it as it slides.
function Game:tiles()
  return list_copy(self._tiles)
end

--- The corners `{ row, col }` of the path that would remove two tiles, both ends included. Row or
-- column 0, and one past the last, are the border. If the move is illegal, returns nil and a
-- reason, such as "off-board", "no-tile", "same-cell", "different-kinds" or "no-path".
function Game:find_path(a, b)
  a, b = lowered(a), lowered(b)
  local path = kernel.find_path(self._game:board(), a, b)
  if not is_refusal(path) and #path > 0 then return outward(path, 1) end
  return nil, self._game:verdict_after(a, b).phrase.details.cause.reason
end

--- Removes two tiles and lets the rest fall. Returns `{ path, removed, restored, slides, status }`,
-- whose slides `{ tile, from, to }` all happen together; or nil and a reason, as `find_path` does.
function Game:play(a, b)
  return change_of(self, self._game:play(lowered(a), lowered(b)), "reason")
end

--- As `play`, for a power-up: the two tiles need no path.
function Game:remove_pair(a, b)
  return change_of(self, self._game:remove_pair(lowered(a), lowered(b)), "reason")
end

--- Rearranges the tiles so that the board can be won. Returns what `play` does; or nil and
-- "impossible" or "gave-up".
function Game:reshuffle(options)
  local outcome = self._game:reshuffle(options)
  if not is_refusal(outcome) then self.solution = {} end
  return change_of(self, outcome, "code")
end

--- Makes a lost position winnable by moving few tiles, and returns what `reshuffle` does. It never
-- fails in a game that could be won at its start.
function Game:rescue()
  return change_of(self, self._game:rescue(), "code")
end

--- Takes back the last step, and returns what `play` does. Nil if there is none.
function Game:undo()
  return change_of(self, self._game:undo())
end

--- Takes the last undone step again. Nil if there is none.
function Game:redo()
  return change_of(self, self._game:redo())
end

--- `{ verdict, move }`: a move that keeps the board winnable; or, while the verdict is "undecided",
-- the most promising. Asked again about the same position, it goes on with its search.
function Game:hint(options)
  return answer(self._game:hint(options))
end

--- Whether the board could not be won after this legal move. Nil alone if the budget ran out.
function Game:would_lose(a, b, options)
  local verdict, refusal = answer(self._game:verdict_after(lowered(a), lowered(b), options))
  if verdict == nil or verdict == "undecided" then return nil, refusal end
  return verdict == "unsolvable"
end

--- The whole game as plain data, for `restore_game` in any of Pathloom's languages.
function Game:save()
  return answer_save(self._game:save())
end

--- A copy of the board as it stands.
function Game:board() return answer(self._game:board()) end

--- Every legal move `{ a, b }`, with `a` below `b`, sorted by `a` and then by `b`.
function Game:moves() return answer(self._game:moves()) end

--- "playing", "won", or "stuck" when tiles are left and no move is legal.
function Game:status() return self._game:status() end

function Game:can_undo() return self._game:can_undo() end

function Game:can_redo() return self._game:can_redo() end

-- face/run ----------------------------------------------------------------------------------------

--- One player's way up a map. It has its own copy of the `map`, that copy's `nodes`, the nodes
-- `visited` so far, and the `current` one, which is nil before the first visit.
local Run = {}
Run.__index = Run

-- A copy of a map with the game's own fields. Objects that it refers to, such as sprites, are known
-- by their metatables, and are not copied.
local function copy_map(map)
  local copies, is_part = {}, { [map] = true, [map.nodes] = true }
  for _, node in ipairs(map.nodes) do is_part[node], is_part[node.next] = true, true end
  local function copy_of(value)
    if copies[value] then return copies[value] end
    local class = getmetatable(value)
    if type(value) ~= "table" or class ~= nil and not is_part[value] then return value end
    local copy = {}
    copies[value] = copy
    for key, item in next, value do copy[key] = copy_of(item) end
    return is_object(class) and setmetatable(copy, class) or copy
  end
  return copy_of(map)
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
function pathloom.new_run(map)
  local given = inward_map(map)
  local checked = is_refusal(given) and given or kernel.read_walkable_map(given)
  if is_refusal(checked) then raise(checked, map) end
  return run_of(kernel.Run.new(checked.value), copy_map(map))
end

--- The run that `save` was called on; or nil and a refusal.
function pathloom.restore_run(saved)
  local walked = kernel.restore_run(saved)
  if is_refusal(walked) then return answer(walked, saved) end
  return run_of(walked, outward(walked.map, 1))
end

--- The nodes that may be visited next: at first those of floor 0, and none when the run is over.
function Run:choices()
  return nodes_of(self, self._run:choices())
end

--- Moves to one of the choices, or with `{ fly = true }` to any node of the next floor, and returns
-- it; or nil and "unknown-node", "finished" or "not-linked".
function Run:visit(id, options)
  local visit = self._run:visit(lowered(id), options)
  if is_refusal(visit) then return nil, visit.code, refusal_of(visit) end
  if visit.ok then return catch_up_run(self).current end
  return nil, visit.reason, refusal_of(kernel.Refusal.new("invalid-input", visit.phrase, {}))
end

--- Every node that can still be visited, in order of id.
function Run:reachable()
  return nodes_of(self, self._run:reachable())
end

--- The nodes to show under fog: every floor up to `floors_ahead` above the current one.
function Run:visible(floors_ahead)
  local ids = self._run:visible(floors_ahead == math.huge and MOST_INT or floors_ahead)
  if is_refusal(ids) then return answer(ids) end
  return nodes_of(self, ids)
end

--- Takes back the last visit. Returns false if there was none.
function Run:undo()
  local is_undone = self._run:undo()
  catch_up_run(self)
  return is_undone
end

--- The run as plain data, for `restore_run` in any of Pathloom's languages.
function Run:save()
  return answer_save(self._run:save())
end

--- Whether there is nowhere left to go.
function Run:finished() return self._run:finished() end

return pathloom
