-- LuaJIT compiles each way through a function once for each way that leads to it. These have so many
-- that its cache of code, which is also the game's, would fill and be emptied over and over: a board
-- then takes ten times as long as it does with them left to the interpreter.
do
  local jit = rawget(_G, "jit")
  if jit and jit.off then
    jit.off(assert(kernel.Links.set))
    jit.off(assert(kernel.Position.play))
    jit.off(assert(kernel.Position.rewind))
    jit.off(assert(kernel.Sweep.find))
    jit.off(assert(kernel.LooseGame.try_kind))
    jit.off(assert(kernel.LooseGame.try_pair))
    jit.off(assert(kernel.CarefulPlay.next_risk))
    jit.off(assert(kernel.play_safe_moves))
    jit.off(assert(kernel.ScanningPlayer.list_all))
    jit.off(assert(kernel.Search.next_pair))
    jit.off(assert(kernel.Search.next_pair_among))
    jit.off(assert(kernel.Explorer.choose))
    jit.off(assert(kernel.MoveSense.harm_of))
    jit.off(assert(kernel.MoveSense.count_above))
    jit.off(assert(kernel.SpireWalks.reconsider))
    jit.off(assert(kernel.WalkGrid.list_links))
    -- Builds from before June 2022 miss that a list has shrunk, if it did so under another name.
    jit.off(assert(kernel.Search.explore))
  end
end
