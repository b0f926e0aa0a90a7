namespace Pathloom
{
    using static Storer;
    using static Voice;

    public static partial class Levels
    {
        /// <summary>A board that can be won under its own rules. The same seed and options give the same board.</summary>
        public static Board GenerateBoard(BoardOptions options = null)
        {
            return new Board(Answer(Kernel.GenerateBoard(ValueOf(options))));
        }

        /// <summary>Decides whether a board can be won. When the budget runs out, the verdict is undecided.</summary>
        public static SolveResult Solve(Board board, SolveOptions options = null)
        {
            return new SolveResult(Answer(Kernel.Solve(ValueOf(board), ValueOf(options))));
        }

        /// <summary>Measures a board by the games of a model player.</summary>
        public static Rating Rate(Board board, RateOptions options = null)
        {
            return new Rating(Answer(Kernel.Rate(ValueOf(board), ValueOf(options))));
        }

        /// <summary>Everything that is wrong with a board; nothing for one that is proved winnable.</summary>
        public static Problem[] CheckBoard(Board board, SolveOptions options = null)
        {
            var problems = Answer(Kernel.CheckBoard(ValueOf(board), ValueOf(options)));
            return Copies.Of(problems, problem => new Problem(problem));
        }

        /// <summary>The same tiles in the same cells, arranged so that the board can be won.</summary>
        public static Board Reshuffle(Board board, ReshuffleOptions options = null)
        {
            object given = ValueOf(board);
            return new Board(Answer(Kernel.Reshuffle(given, ValueOf(options))), Kernel.OwnBoardFields(given));
        }

        /// <summary>Every legal move, sorted by <c>A</c> and then by <c>B</c>.</summary>
        public static Move[] ListMoves(Board board)
        {
            return Copies.Of(Answer(Kernel.ListMoves(ValueOf(board))), move => new Move(move));
        }

        /// <summary>The corners of the path that would remove the tiles in two cells. Null if there is none.</summary>
        public static Point[] FindPath(Board board, int a, int b)
        {
            var path = Answer(Kernel.FindPath(ValueOf(board), a, b));
            return path.Count == 0 ? null : Copies.Of(path, point => new Point(point));
        }

        static partial void ReadBoard(object value, string index, ref Level level) => level = Board.From(value, "levels", index);
    }

    public sealed partial class Board
    {
        internal Board(Kernel.Board source, Kernel.Dict<object> own) : this(source) => Data = KeepOwnFields(own);

        /// <summary>Reads and checks one board.</summary>
        public static Board FromJson(string json) => From(JsonReader.Parse(json));

        internal static Board From(object value, params string[] within)
        {
            return new Board(Answer(Kernel.ReadBoard(value, new Kernel.Seq<string>(within))), Kernel.OwnBoardFields(value));
        }
    }

    public sealed partial class SavedGame
    {
        /// <summary>Reads a save. Whether its steps can be taken is for <c>BoardGame.Restore</c> to say.</summary>
        public static SavedGame FromJson(string json) => From(JsonReader.Parse(json));

        internal static SavedGame From(object value)
        {
            Kernel.SavedGame saved = Answer(Kernel.ReadSave(value));
            return new SavedGame(saved) { Board = new Board(saved.Board, Answer(Kernel.SavedBoardFields(value))) };
        }
    }
}
