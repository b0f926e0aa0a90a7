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
      local bytes = {}
      for _, word in ipairs({ ... }) do
        for place = 0, 3 do bytes[#bytes + 1] = math_floor(word / 0x100 ^ place) % 0x100 end
      end
      return { bytes = bytes, left = 0 }
    end

    -- The parts of a byte that stay in it, and that pass into the next, when it is shifted left by 1 or 3.
    local STAYS_1, PASSES_1, STAYS_3, PASSES_3 = {}, {}, {}, {}
    for byte = 0, 255 do
      STAYS_1[byte], PASSES_1[byte] = byte * 2 % 0x100, math_floor(byte / 0x80)
      STAYS_3[byte], PASSES_3[byte] = byte * 8 % 0x100, math_floor(byte / 0x20)
    end

    -- Draws are made some at a time, so that the state can stay in variables between them.
    local BATCH = 32
    local unpack = rawget(table, "unpack") or unpack

    -- The same step on the four words a, b, c and d, each kept as four bytes from the lowest.
    local function refill(self)
      local a0, a1, a2, a3, b0, b1, b2, b3, c0, c1, c2, c3, d0, d1, d2, d3 = unpack(self.bytes)
      local rows, stays_1, passes_1, stays_3, passes_3 = XOR, STAYS_1, PASSES_1, STAYS_3, PASSES_3
      for at = BATCH, 1, -1 do
        local fivefold = (b0 + b1 * 0x100 + b2 * 0x10000 + b3 * 0x1000000) * 5 % WORD
        local low = fivefold % 0x2000000
        self[at] = (low * 0x80 + (fivefold - low) / 0x2000000) * 9 % WORD / WORD
        local with_a0, with_a1, with_a2, with_a3 = rows[a0], rows[a1], rows[a2], rows[a3]
        local with_b0, with_b1, with_b2, with_b3 = rows[b0], rows[b1], rows[b2], rows[b3]
        local e0, e1, e2, e3 = with_a0[c0], with_a1[c1], with_a2[c2], with_a3[c3]
        local f0, f1, f2, f3 = with_b0[d0], with_b1[d1], with_b2[d2], with_b3[d3]
        -- c is e xor (b shifted left by 9), and d is f turned left by 11.
        c0 = e0
        c1 = rows[e1][stays_1[b0]]
        c2 = rows[e2][stays_1[b1] + passes_1[b0]]
        c3 = rows[e3][stays_1[b2] + passes_1[b1]]
        d0 = stays_3[f3] + passes_3[f2]
        d1 = stays_3[f0] + passes_3[f3]
        d2 = stays_3[f1] + passes_3[f0]
        d3 = stays_3[f2] + passes_3[f1]
        a0, a1, a2, a3 = with_a0[f0], with_a1[f1], with_a2[f2], with_a3[f3]
        b0, b1, b2, b3 = with_b0[e0], with_b1[e1], with_b2[e2], with_b3[e3]
      end
      self.bytes = { a0, a1, a2, a3, b0, b1, b2, b3, c0, c1, c2, c3, d0, d1, d2, d3 }
    end

    function Xoshiro:next()
      local left = self.left
      if left == 0 then
        refill(self)
        left = BATCH
      end
      self.left = left - 1
      return self[left]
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
