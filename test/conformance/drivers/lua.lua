-- Answers the protocol's requests. Its arguments are the runtime, the requests and the answers.
local started = os.clock()
local pathloom = dofile(arg[1])
local load_ms = (os.clock() - started) * 1000
local json = dofile("lua-json.lua")(pathloom.null)
local unpack = table.unpack or unpack

local RAISES = { newGame = true, newRun = true }
local RESTORERS = { newGame = "restore_game", restoreGame = "restore_game", newRun = "restore_run", restoreRun = "restore_run" }
local VERDICT_STEPS = { play = true, removePair = true, visit = true }

local function snake_case(name)
  return (name:gsub("%u", function(capital) return "_" .. capital:lower() end))
end

local function empty(value)
  if type(value) ~= "table" or value == pathloom.null then return end
  for key, item in pairs(value) do
    empty(item)
    value[key] = nil
  end
end

local function set(holder, path, value)
  for at = 1, #path - 1 do holder = holder[path[at]] end
  holder[path[#path]] = value
end

local function outcome(value, refusal)
  if not refusal then return { value = value == nil and pathloom.null or value } end
  return { error = { code = refusal.code, reason = refusal.reason, message = refusal.message, fields = refusal.fields } }
end

local function take_step(played, step)
  local name, member = step[1], played[snake_case(step[1])]
  if type(member) ~= "function" then return outcome(member) end
  local value, why, refusal = member(played, unpack(step, 2))
  if not VERDICT_STEPS[name] or refusal and why == refusal.code then return outcome(value, refusal or why) end
  if not value then return outcome({ ok = false, reason = why, message = refusal.message }) end
  if name == "visit" then value = { node = value } end
  value.ok = true
  return outcome(value)
end

-- Each answer is written at once, as a tile's table goes on changing.
local function take_steps(played, request)
  local answers = {}
  for at, step in ipairs(request.steps or {}) do
    local result = outcome(nil)
    if step[1] == "restore" or step[1] == "reload" then
      local cjson = step[1] == "reload" and require("cjson")
      local saved = assert(played:save())
      played = assert(pathloom[RESTORERS[request.call]](cjson and cjson.decode(cjson.encode(saved)) or saved))
    elseif step[1] == "set" then
      set(played.map, step[2], step[3])
    else
      result = take_step(played, step)
    end
    if not request.time then answers[at] = json.encode(result) end
  end
  return '{"value":[' .. table.concat(answers, ",") .. "]}"
end

local function answer(request)
  if request.call == "load" then return json.encode({ ms = load_ms }) end
  local call, input = pathloom[snake_case(request.call)], request.input
  local before = json.encode(input)
  started = os.clock()
  local is_sound, value, refusal = pcall(call, unpack(input))
  if not is_sound then
    local message = RAISES[request.call] and value:match("^pathloom: (.*)")
    return json.encode(message and { error = { message = message } } or { crash = value })
  end
  if request.time then
    if request.steps and #request.steps > 0 then
      started = os.clock()
      take_steps(value, request)
    end
    return ('{"ms":%f}'):format((os.clock() - started) * 1000)
  end
  if json.encode(input) ~= before then return json.encode({ crash = "the input was changed" }) end
  empty(input)
  if value and request.steps then return take_steps(value, request) end
  return json.encode(outcome(value, refusal))
end

local answers = assert(io.open(arg[3], "wb"))
for line in io.lines(arg[2]) do
  local is_sound, text = xpcall(function() return answer(json.decode(line)) end, debug.traceback)
  answers:write(is_sound and text or json.encode({ crash = text }), "\n")
end
answers:close()
