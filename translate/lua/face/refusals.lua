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
