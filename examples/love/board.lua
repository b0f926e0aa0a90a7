-- A Pathloom board. Cell indexes count from 1.
return {
  format = "pathloom-board",
  version = 1,
  generator = "board/1",
  seed = "example",
  rows = 6,
  cols = 8,
  gravity = "down",
  border = true,
  cells = {
     8,  3,  7,  6, 11,  6,  7,  9,
     8, 12,  7, 10,  2,  6,  7,  5,
     1, 10,  5,  9,  1, 11,  5,  3,
     1, 12, 12,  9,  1, 11,  2,  3,
     4,  5,  2,  6, 10,  4,  4, 12,
     8, 11,  2,  9, 10,  4,  3,  8,
  },
  solution = {
    { a = 24, b = 32 }, { a = 3, b = 7 }, { a = 4, b = 6 }, { a = 22, b = 30 }, { a = 20, b = 28 },
    { a = 26, b = 27 }, { a = 37, b = 45 }, { a = 35, b = 43 }, { a = 17, b = 25 }, { a = 38, b = 39 },
    { a = 17, b = 25 }, { a = 23, b = 35 }, { a = 26, b = 28 }, { a = 31, b = 32 }, { a = 37, b = 45 },
    { a = 41, b = 48 }, { a = 36, b = 38 }, { a = 40, b = 44 }, { a = 26, b = 48 }, { a = 34, b = 43 },
    { a = 41, b = 46 }, { a = 37, b = 42 }, { a = 39, b = 45 }, { a = 42, b = 47 },
  },
  rating = { winRate = 0.99, winRateLow = 0.9455, winRateHigh = 0.9982, choices = 8.6065, openingMoves = 19, links = { straight = 0.5, oneTurn = 0.0741, twoTurns = 0.4259 }, games = 100 },
  options = { rows = 6, cols = 8, kinds = 12, fill = "even", solvable = true, gravity = "down", border = true, keepShape = false, difficulty = 0.4 },
}
