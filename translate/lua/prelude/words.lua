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
