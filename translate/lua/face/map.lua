-- The keys of a map's `fixed` are floors, so `{ [1] = "rest" }` is no list there.
local function with_named_floors(options)
  local fixed = field_of(options, "fixed")
  if not is_list(fixed) then return options end
  local copy = {}
  for key, item in next, options do copy[key] = item end
  copy.fixed = {}
  for floor, rooms in ipairs(fixed) do copy.fixed[int_text(floor)] = rooms end
  return copy
end

-- A map as the kernel takes it, or a refusal of one that came straight from JSON.
local function inward_map(map)
  local is_json = field_of(field_of(field_of(map, "nodes"), 1), "id") == 0
  return is_json and counted_from_0({ "nodes", "0", "id" }) or inward(map)
end

local map_maker = kernel.MapMaker.new()

--- A map whose links never cross, and whose rooms keep every rule.
function pathloom.generate_map(options)
  options = with_named_floors(options)
  return answer(map_maker:generate(options), options)
end

--- The map that Slay the Spire has for a seed, act and ascension.
function pathloom.generate_spire_map(options)
  return answer(kernel.generate_spire_map(options), options)
end

--- Counts a map's routes, and how many of each room they pass: `{ routes, rooms }`.
function pathloom.analyze_map(map, options)
  local given = inward_map(map)
  if is_refusal(given) then return answer(given, map) end
  return answer(kernel.analyze_map(given, lowered_record(options)), map, 1)
end

--- The route whose rooms' scores add up to most: `{ nodes, score }`.
function pathloom.best_route(map, scores, options)
  local given = inward_map(map)
  if is_refusal(given) then return answer(given, map) end
  return answer(kernel.best_route(given, scores, lowered_record(options)), map, 1)
end

--- One player's way up a map. It has its own copy of the `map`, that copy's `nodes`, the nodes
-- `visited` so far, and the `current` one, which is nil before the first visit.
local Run = {}
Run.__index = Run

-- A copy of a map with the game's own fields. Objects that it refers to, such as sprites, are known
-- by their metatables, and are not copied.
local function copy_map(map)
  local copies, is_part = {}, { [map] = true, [map.nodes] = true }
  for _, node in ipairs(map.nodes) do is_part[node], is_part[node.next] = true, true end
  local function copy_of(value)
    if copies[value] then return copies[value] end
    local class = getmetatable(value)
    if type(value) ~= "table" or class ~= nil and not is_part[value] then return value end
    local copy = {}
    copies[value] = copy
    for key, item in next, value do copy[key] = copy_of(item) end
    return is_object(class) and setmetatable(copy, class) or copy
  end
  return copy_of(map)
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
function pathloom.new_run(map)
  local given = inward_map(map)
  local checked = is_refusal(given) and given or kernel.read_walkable_map(given)
  if is_refusal(checked) then raise(checked, map) end
  return run_of(kernel.Run.new(checked.value), copy_map(map))
end

--- The run that `save` was called on; or nil and a refusal.
function pathloom.restore_run(saved)
  local walked = kernel.restore_run(saved)
  if is_refusal(walked) then return answer(walked, saved) end
  return run_of(walked, outward(walked.map, 1))
end

--- The nodes that may be visited next: at first those of floor 0, and none when the run is over.
function Run:choices()
  return nodes_of(self, self._run:choices())
end

--- Moves to one of the choices, or with `{ fly = true }` to any node of the next floor, and returns
-- it; or nil and "unknown-node", "finished" or "not-linked".
function Run:visit(id, options)
  local visit = self._run:visit(lowered(id), options)
  if is_refusal(visit) then return nil, visit.code, refusal_of(visit) end
  if visit.ok then return catch_up_run(self).current end
  return nil, visit.reason, refusal_of(kernel.Refusal.new("invalid-input", visit.phrase, {}))
end

--- Every node that can still be visited, in order of id.
function Run:reachable()
  return nodes_of(self, self._run:reachable())
end

--- The nodes to show under fog: every floor up to `floors_ahead` above the current one.
function Run:visible(floors_ahead)
  local ids = self._run:visible(floors_ahead == math.huge and MOST_INT or floors_ahead)
  if is_refusal(ids) then return answer(ids) end
  return nodes_of(self, ids)
end

--- Takes back the last visit. Returns false if there was none.
function Run:undo()
  local is_undone = self._run:undo()
  catch_up_run(self)
  return is_undone
end

--- The run as plain data, for `restore_run` in any of Pathloom's languages.
function Run:save()
  return answer_save(self._run:save())
end

--- Whether there is nowhere left to go.
function Run:finished() return self._run:finished() end
