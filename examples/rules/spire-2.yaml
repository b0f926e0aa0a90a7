# An act in the style of Slay the Spire 2, as players describe it. These are not that game's own maps.
#   npx pathloom map --rules spire-2.yaml --out act.svg
method: walk
walks: 7
columns: 7
floors: 16
starts: 1
fixed: { 0: start, 1: monster, -7: treasure, -1: rest }
rooms:
  start: { weight: 0 }
  monster: { weight: 50 }
  event: { weight: 22, total: [9, 14] }
  elite: { weight: 10, total: 5, minFloor: 6, repeat: false } # 8 for a harder act
  rest: { weight: 12, totalIn: { 0..-2: [5, 7] }, minFloor: 6, maxFloor: -4, repeat: false }
  shop: { weight: 6, total: 3, repeat: false }
  treasure: { weight: 0 }
distinctForks: { except: [monster] }
distinctBranches: true
