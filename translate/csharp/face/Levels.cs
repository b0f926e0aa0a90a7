namespace Pathloom
{
    using System.Collections.Generic;
    using static Kernel.Prelude;
    using static Storer;
    using static Voice;

    /// <summary>
    /// Makes and judges levels. Every method may be called from any thread, leaves its arguments as they
    /// were, and refuses with a <c>PathloomException</c>.
    /// </summary>
    public static class Levels
    {
        private static readonly Kernel.MapMaker Maker = new Kernel.MapMaker();

        /// <summary>A board that can be won under its own rules. The same seed and options give the same board.</summary>
        public static Board GenerateBoard(BoardOptions options = null)
        {
            return new Board(Answer(Kernel.BoardGenerate.GenerateBoard(ValueOf(options))));
        }

        /// <summary>A map in which no links cross, every node lies on a route, and every hard rule holds.</summary>
        public static RouteMap GenerateMap(MapOptions options = null)
        {
            return new RouteMap(Answer(Maker.Generate(ValueOf(options))));
        }

        /// <summary>The map that Slay the Spire shows for a seed.</summary>
        public static RouteMap GenerateSpireMap(SpireOptions options = null)
        {
            return new RouteMap(Answer(Kernel.SpireGenerate.GenerateSpireMap(ValueOf(options))));
        }

        /// <summary>Reads and checks the boards and maps of a pack: a JSON list, JSON Lines, or one level.</summary>
        public static Level[] ReadAll(string text)
        {
            var levels = new List<Level>();
            var reader = new JsonReader(text);
            do
            {
                object read = reader.ReadValue(0);
                foreach (object value in IsList(read) ? AsList(read) : SeqOf(read))
                {
                    string index = IntText(levels.Count);
                    bool isMap = "pathloom-map".Equals(FieldOf(value, "format")) || FieldOf(value, "nodes") != null;
                    levels.Add(isMap ? RouteMap.From(value, "levels", index) : (Level)Board.From(value, "levels", index));
                }
            } while (reader.HasMore());
            return levels.ToArray();
        }

        /// <summary>Decides whether a board can be won. When the budget runs out, the verdict is undecided.</summary>
        public static SolveResult Solve(Board board, SolveOptions options = null)
        {
            return new SolveResult(Answer(Kernel.BoardSolverSolve.Solve(ValueOf(board), ValueOf(options))));
        }

        /// <summary>Measures a board by the games of a model player.</summary>
        public static Rating Rate(Board board, RateOptions options = null)
        {
            return new Rating(Answer(Kernel.BoardTuneRate.Rate(ValueOf(board), ValueOf(options))));
        }

        /// <summary>Everything that is wrong with a board; nothing for one that is proved winnable.</summary>
        public static Problem[] CheckBoard(Board board, SolveOptions options = null)
        {
            var problems = Answer(Kernel.BoardSolverSolve.CheckBoard(ValueOf(board), ValueOf(options)));
            return Copies.Of(problems, problem => new Problem(problem));
        }

        /// <summary>The same tiles in the same cells, arranged so that the board can be won.</summary>
        public static Board Reshuffle(Board board, ReshuffleOptions options = null)
        {
            return new Board(Answer(Kernel.BoardReshuffle.Reshuffle(ValueOf(board), ValueOf(options))));
        }

        /// <summary>Every legal move, sorted by <c>A</c> and then by <c>B</c>.</summary>
        public static Move[] ListMoves(Board board)
        {
            return Copies.Of(Answer(Kernel.BoardMoves.ListMoves(ValueOf(board))), move => new Move(move));
        }

        /// <summary>The corners of the path that would remove the tiles in two cells. Null if there is none.</summary>
        public static Point[] FindPath(Board board, int a, int b)
        {
            var path = Answer(Kernel.BoardMoves.FindPath(ValueOf(board), a, b));
            return path.Count == 0 ? null : Copies.Of(path, point => new Point(point));
        }

        /// <summary>Counts a map's routes, and how many of each room they pass.</summary>
        public static MapAnalysis AnalyzeMap(RouteMap map, RouteOptions options = null)
        {
            return new MapAnalysis(Answer(Kernel.MapRoutesAnalyze.AnalyzeMap(ValueOf(map), ValueOf(options))));
        }

        /// <summary>The route whose rooms' scores add up to most. A room that is left out is worth 0.</summary>
        public static ScoredRoute BestRoute(RouteMap map, Dictionary<string, double> scores, RouteOptions options = null)
        {
            var route = Kernel.MapRoutesAnalyze.BestRoute(ValueOf(map), ValueOf(scores), ValueOf(options));
            return new ScoredRoute(Answer(route));
        }

        /// <summary>Everything that is wrong with a map, by these options or else by those that it records.</summary>
        public static Problem[] CheckMap(RouteMap map, MapOptions options = null)
        {
            var problems = Answer(Kernel.MapCheckCheckMap.CheckMap(ValueOf(map), ValueOf(options)));
            return Copies.Of(problems, problem => new Problem(problem));
        }
    }
}
