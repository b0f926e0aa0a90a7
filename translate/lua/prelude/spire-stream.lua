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
