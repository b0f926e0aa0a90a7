--- A checked campaign, any level of which can be made without the others.
---@class pathloom.Pack
---@field seed string
---@field size integer # The number of levels.
---@field stages pathloom.PackStage[]
local Pack = {}
Pack.__index = Pack

local function shifted_level(level, by)
  return (field_of(level, "format") == "pathloom-map" and shifted_map or shifted_board)(level, by)
end

local function inward_file(file)
  return is_object(file) and { file = file.file, level = shifted_level(file.level, -1) } or file
end

local function with_inward_overrides(stage)
  if not is_object(stage) or not is_object(stage.overrides) then return stage end
  local copy = refill({}, stage)
  copy.overrides = refill({}, stage.overrides)
  for index, override in pairs(stage.overrides) do
    if is_object(override) and override.file then
      copy.overrides[index] = refill({}, override)
      copy.overrides[index].file = inward_file(override.file)
    end
  end
  return copy
end

-- A campaign whose levels made by hand count from 0.
local function inward_campaign(campaign)
  return with_each(campaign, "stages", function(stage)
    return with_each(with_inward_overrides(stage), "files", inward_file)
  end)
end

--- Checks a whole campaign without generating anything. The option `seed` replaces its own.
---@param campaign pathloom.Campaign
---@param options? pathloom.PackOptions
---@return pathloom.Pack? pack
---@return pathloom.Refusal? refusal
function pathloom.plan_pack(campaign, options)
  local planned = kernel.plan_pack(inward_campaign(campaign), options)
  if is_refusal(planned) then return answer(planned, campaign) end
  local pack = outward({ seed = planned.seed, size = planned.size, stages = planned.stages }, 0)
  for _, stage in ipairs(pack.stages) do stage.first = stage.first + 1 end
  pack._pack, pack._campaign = planned, campaign
  return setmetatable(pack, Pack)
end

--- A board or a map, with its `stage` and its `data`. The first is 1.
---@param index integer
---@return pathloom.Board|pathloom.RouteMap|nil level
---@return pathloom.Refusal? refusal
function Pack:level(index)
  local level = kernel.check(kernel.whole(1, self._pack.size), index, "level-index", {})
  if not is_refusal(level) then level = self._pack:level(index - 1) end
  if is_refusal(level) then return answer(level, self._campaign) end
  return shifted_level(outward(level, 0), 1)
end
