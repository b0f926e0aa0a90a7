-- Each of these returns its result, or else nil and a refusal `{ code, reason, message, fields }`.
-- Options are spelled as in the files, such as `kindPool`. Nothing that is passed is changed or kept.

--- A board that can be won under its own rules, with the moves that win it.
function pathloom.generate_board(options)
  return answer(kernel.generate_board(options), options)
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

--- Whether a board can be won: `{ verdict, steps }`, and a `solution` or a `reason` if there is one.
function pathloom.solve(board, options)
  local solved = kernel.solve(inward(board), options)
  if solved.flaw then solved.reason, solved.flaw = pathloom.describe(solved.flaw), nil end
  return answer(solved, board, 1)
end

--- Measures a board by the games of a model player.
function pathloom.rate(board, options)
  return answer(kernel.rate(inward(board), options), board, 1)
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
