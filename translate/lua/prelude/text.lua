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
