-- As much of JSON as the protocol needs. `null` is the value that stands for JSON's.
return function(null)
  local json = {}
  local LETTERS = { b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }
  local WORDS = { ["true"] = true, ["false"] = false, null = null }

  local function utf8_of(hex)
    local unit = tonumber(hex, 16)
    if unit < 0x80 then return string.char(unit) end
    local middle, last = math.floor(unit / 0x40), 0x80 + unit % 0x40
    if unit < 0x800 then return string.char(0xc0 + middle, last) end
    return string.char(0xe0 + math.floor(unit / 0x1000), 0x80 + middle % 0x40, last)
  end

  local function read_string(text, at)
    local parts = {}
    while true do
      local plain, mark, after = text:match('^([^"\\]*)(.)()', at)
      parts[#parts + 1] = plain
      if mark == '"' then return table.concat(parts), after end
      local letter = text:sub(after, after)
      parts[#parts + 1] = letter == "u" and utf8_of(text:sub(after + 1, after + 4)) or LETTERS[letter] or letter
      at = after + (letter == "u" and 5 or 1)
    end
  end

  local function read(text, at)
    local first = text:sub(at, at)
    if first == '"' then return read_string(text, at + 1) end
    if first ~= "[" and first ~= "{" then
      local word, after = text:match("^([%w.+-]+)()", at)
      return tonumber(word) or WORDS[word], after
    end
    local items = {}
    if text:find("^[]}]", at + 1) then return items, at + 2 end
    repeat
      local key = #items + 1
      if first == "{" then key, at = read(text, at + 1) end
      items[key], at = read(text, at + 1)
    until text:sub(at, at) ~= ","
    return items, at + 1
  end

  --- Reads JSON that has no spaces between its parts.
  function json.decode(text)
    return (read(text, 1))
  end

  local function escape(character)
    return ("\\u%04x"):format(character:byte())
  end

  function json.encode(value)
    if value == nil or value == null or type(value) == "userdata" then return "null" end
    if type(value) == "string" then
      local escaped = value:gsub('[%c"\\]', escape):gsub("\237([\160-\191])(.)", function(b, c)
        return ("\\u%04x"):format(0xd000 + b:byte() % 0x40 * 0x40 + c:byte() % 0x40)
      end)
      return '"' .. escaped .. '"'
    end
    if type(value) == "number" then
      -- A game would print it as 3.0.
      if tostring(value):find("%.0$") then return '"the float ' .. value .. '"' end
      return ("%.17g"):format(value)
    end
    if type(value) ~= "table" then return tostring(value) end
    local parts = {}
    if #value > 0 or next(value) == nil then
      for at = 1, #value do parts[at] = json.encode(value[at]) end
      return "[" .. table.concat(parts, ",") .. "]"
    end
    for key, item in pairs(value) do parts[#parts + 1] = json.encode(key) .. ":" .. json.encode(item) end
    table.sort(parts)
    return "{" .. table.concat(parts, ",") .. "}"
  end

  return json
end
