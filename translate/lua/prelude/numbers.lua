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
