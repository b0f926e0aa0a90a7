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
