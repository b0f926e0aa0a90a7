local NODE_KEYS, ROUTE_KEYS = { "id", "next" }, { "from" }

-- A shallow copy of a map, whose ids are moved.
local function shifted_map(map, by)
  return with_each(map, "nodes", function(node) return shifted(node, by, NODE_KEYS) end)
end

-- A map as the kernel takes it, or a refusal of one that came straight from JSON.
local function inward_map(map)
  local is_json = field_of(field_of(field_of(map, "nodes"), 1), "id") == 0
  return is_json and counted_from_0({ "nodes", "0", "id" }) or shifted_map(map, -1)
end

local map_maker = kernel.MapMaker.new()

--- A map whose links never cross, and whose rooms keep every rule.
---@param options? pathloom.MapOptions
---@return pathloom.RouteMap? map
---@return pathloom.Refusal? refusal
function pathloom.generate_map(options)
  return answer(map_maker:generate(options), options)
end

--- The map that Slay the Spire has for a seed, act and ascension.
---@param options? pathloom.SpireOptions
---@return pathloom.RouteMap? map
---@return pathloom.Refusal? refusal
function pathloom.generate_spire_map(options)
  return answer(kernel.generate_spire_map(options), options)
end

--- Counts a map's routes, and how many of each room they pass: `{ routes, rooms }`.
---@param map pathloom.RouteMap|table|nil
---@param options? pathloom.RouteOptions|pathloom.Refusal
---@return pathloom.MapAnalysis? analysis
---@return pathloom.Refusal? refusal
function pathloom.analyze_map(map, options)
  if is_passed_on(map, options) then return nil, options end
  local given = inward_map(map)
  if is_refusal(given) then return answer(given, map) end
  return answer(kernel.analyze_map(given, shifted(options, -1, ROUTE_KEYS)), map, 1)
end

--- The route whose rooms' scores add up to most: `{ nodes, score }`.
---@param map pathloom.RouteMap|table|nil
---@param scores table<string, number>
---@param options? pathloom.RouteOptions
---@return pathloom.ScoredRoute? route
---@return pathloom.Refusal? refusal
function pathloom.best_route(map, scores, options)
  local given = inward_map(map)
  if is_refusal(given) then return answer(given, map) end
  return answer(kernel.best_route(given, scores, shifted(options, -1, ROUTE_KEYS)), map, 1)
end

--- One player's way up a map.
---@class pathloom.Run
---@field map pathloom.RouteMap # Its own copy, which a game may change and add to.
---@field nodes pathloom.MapNode[] # Those of that copy.
---@field visited pathloom.MapNode[]
---@field current? pathloom.MapNode # Nil before the first visit.
local Run = {}
Run.__index = Run

local function copy_map(map)
  local is_part = { [map] = true, [map.nodes] = true }
  for _, node in ipairs(map.nodes) do is_part[node], is_part[node.next] = true, true end
  return own_copy(map, is_part)
end

local function has_same_links(nodes, checked)
  if #nodes ~= #checked then return false end
  for at = 1, #nodes do
    local links, known = nodes[at].next, checked[at].next
    if #links ~= #known or nodes[at].floor ~= checked[at].floor then return false end
    for link = 1, #links do
      if links[link] ~= known[link] + 1 then return false end
    end
  end
  return true
end

-- The kernel's run, on the links as the game has left them. Unsound ones raise an error.
local function linked(run)
  if not has_same_links(run.map.nodes, run._run.map.nodes) then
    local checked = kernel.read_walkable_map(shifted_map(run.map, -1))
    if is_refusal(checked) then raise(refusal_of(checked, run.map, 1)) end
    run._run.map = checked.value
  end
  return run._run
end

local function nodes_of(run, ids)
  return map_list(ids, function(id) return run.nodes[id + 1] end)
end

local function catch_up_run(run)
  refill(run.visited, nodes_of(run, run._run:visited()))
  run.current = run.visited[#run.visited]
  return run
end

local function run_of(walked, map)
  local run = { _run = walked, map = map, nodes = map.nodes, visited = {} }
  return catch_up_run(setmetatable(run, Run))
end

--- Starts a run below floor 0 of a map, whose nodes need only `id`, `floor` and `next`. A malformed
-- one raises an error.
---@param map pathloom.RouteMap|table|nil
---@param refusal? pathloom.Refusal
---@return pathloom.Run
function pathloom.new_run(map, refusal)
  if is_passed_on(map, refusal) then raise(refusal) end
  local given = inward_map(map)
  local checked = is_refusal(given) and given or kernel.read_walkable_map(given)
  if is_refusal(checked) then raise(refusal_of(checked, map, 1)) end
  return run_of(kernel.Run.new(checked.value), copy_map(map))
end

--- The run that `save` was called on; or nil and a refusal.
---@param saved pathloom.SavedRun|table|nil
---@param refusal? pathloom.Refusal
---@return pathloom.Run? run
---@return pathloom.Refusal? refusal
function pathloom.restore_run(saved, refusal)
  if is_passed_on(saved, refusal) then return nil, refusal end
  local walked = kernel.restore_run(saved)
  local whole = is_refusal(walked) and walked or kernel.save_run(walked, saved.map)
  if is_refusal(whole) then return answer(whole, saved) end
  return run_of(walked, shifted_map(stored(whole.map), 1))
end

--- The nodes that may be visited next: at first those of floor 0, and none when the run is over.
---@return pathloom.MapNode[]
function Run:choices()
  return nodes_of(self, linked(self):choices())
end

--- Moves to one of the choices, or with `{ fly = true }` to any node of the next floor, and returns
-- it; or nil and "unknown-node", "finished" or "not-linked".
---@param id integer
---@param options? pathloom.VisitOptions
---@return pathloom.MapNode? node
---@return string? reason
---@return pathloom.Refusal? refusal
function Run:visit(id, options)
  local visit = linked(self):visit(lowered(id), options)
  if is_refusal(visit) then return nil, visit.code, refusal_of(visit) end
  if visit.ok then return catch_up_run(self).current end
  return nil, visit.reason, refusal_of(kernel.Refusal.new("invalid-input", visit.phrase, {}))
end

--- Every node that can still be visited, in order of id.
---@return pathloom.MapNode[]
function Run:reachable()
  return nodes_of(self, linked(self):reachable())
end

--- The nodes to show under fog: every floor up to `floors_ahead` above the current one.
---@param floors_ahead number
---@return pathloom.MapNode[] nodes # Nil only if the number is refused.
---@return pathloom.Refusal? refusal
function Run:visible(floors_ahead)
  local ids = linked(self):visible(floors_ahead == math.huge and MOST_INT or floors_ahead)
  if is_refusal(ids) then return answer(ids) end
  return nodes_of(self, ids)
end

--- Takes back the last visit. Returns false if there was none.
---@return boolean
function Run:undo()
  local is_undone = self._run:undo()
  catch_up_run(self)
  return is_undone
end

--- The run as plain data, for `restore_run` in any of Pathloom's languages. It holds the map as the
-- game has left it, and a field that JSON cannot hold is refused by its path.
---@return pathloom.SavedRun? saved
---@return pathloom.Refusal? refusal
function Run:save()
  return answer_save(kernel.save_run(self._run, shifted_map(self.map, -1)), self)
end

--- Whether there is nowhere left to go.
---@return boolean
function Run:finished() return linked(self):finished() end
