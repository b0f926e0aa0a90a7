namespace Pathloom
{
    using static Storer;
    using static Voice;

    /// <summary>A board in play: the object that a game's UI drives, from one thread at a time.</summary>
    public sealed class BoardGame
    {
        private readonly Kernel.Game game;
        private readonly Kernel.Dict<object> own;

        public BoardGame(Board board)
        {
            object given = ValueOf(board);
            game = Answer(Kernel.NewGame(given));
            own = Kernel.OwnBoardFields(given);
        }

        private BoardGame(object saved)
        {
            game = Answer(Kernel.RestoreGame(saved));
            own = Answer(Kernel.SavedBoardFields(saved));
        }

        /// <summary>A copy of the board as it stands.</summary>
        public Board Board => new Board(game.Board(), own);

        /// <summary>One of <c>GameStatus</c>.</summary>
        public string Status => game.Status();

        /// <summary>The tiles in play, in the order of their cells.</summary>
        public Tile[] Tiles => Copies.Of(game.Tiles(), tile => new Tile(tile));

        public bool CanUndo => game.CanUndo();

        public bool CanRedo => game.CanRedo();

        /// <summary>The game that <c>Save</c> was called on, with its undo and redo history.</summary>
        public static BoardGame Restore(SavedGame saved) => new BoardGame(ValueOf(saved));

        /// <summary>Every legal move.</summary>
        public Move[] Moves() => Copies.Of(game.Moves(), move => new Move(move));

        /// <summary>Removes the tiles in two cells, if that is legal, and lets the others fall.</summary>
        public MoveResult Play(int a, int b) => ResultOf(game.Play(a, b));

        /// <summary>As <c>Play</c>, for a power-up: the two tiles need no path.</summary>
        public MoveResult RemovePair(int a, int b) => ResultOf(game.RemovePair(a, b));

        /// <summary>A move that keeps the board winnable; or, while undecided, the most promising. Asked again, it goes on with its search.</summary>
        public Hint Hint(SolveOptions options = null) => new Hint(Answer(game.Hint(ValueOf(options))));

        /// <summary>Whether a legal move leaves a board that cannot be won. Null if the budget ran out.</summary>
        public bool? WouldLose(int a, int b, SolveOptions options = null)
        {
            string verdict = Answer(game.VerdictAfter(a, b, ValueOf(options)));
            return verdict == Verdict.Undecided ? (bool?)null : verdict == Verdict.Unsolvable;
        }

        /// <summary>Rearranges the tiles so that the board can be won. The same game gets the same arrangement.</summary>
        public Change Reshuffle(GameReshuffleOptions options = null) => new Change(Answer(game.Reshuffle(ValueOf(options))));

        /// <summary>Makes a lost position winnable by moving few tiles. It never fails in a game that could be won at its start.</summary>
        public Change Rescue() => new Change(Answer(game.Rescue()));

        /// <summary>Adds pairs to empty cells, so that a position that could be won still can. It is seeded from the game.</summary>
        public Change Spawn(SpawnOptions options = null) => new Change(Answer(game.Spawn(ValueOf(options))));

        /// <summary>Removes tiles, opens walls and adds tiles, in that order, as one step. It promises no win.</summary>
        public Change Edit(EditOptions edit) => new Change(Answer(game.Edit(ValueOf(edit))));

        /// <summary>Takes back the last step. Null if there is none.</summary>
        public Change Undo() => ChangeOf(game.Undo());

        /// <summary>Takes the last undone step again. Null if there is none.</summary>
        public Change Redo() => ChangeOf(game.Redo());

        /// <summary>The whole game, which any of Pathloom's languages can restore. Data that JSON cannot hold is refused by its path.</summary>
        public SavedGame Save() => SavedGame.From(Answer(Kernel.WithBoardFields(Answer(game.Save()), own)));

        private static Change ChangeOf(Kernel.Change change) => change == null ? null : new Change(change);

        private MoveResult ResultOf(Kernel.Outcome<Kernel.Change> outcome)
        {
            return outcome.IsRefusal ? new MoveResult(outcome.Refusal.Phrase, Status) : new MoveResult(outcome.Answer);
        }
    }

    /// <summary>What a move changed. A refused move changes nothing, so its lists are empty.</summary>
    public sealed class MoveResult : Change
    {
        private readonly Kernel.Phrase phrase;

        internal MoveResult(Kernel.Change change) : base(change)
        {
        }

        internal MoveResult(Kernel.Phrase phrase, string status)
        {
            this.phrase = phrase;
            Status = status;
        }

        public bool Ok => phrase == null;

        /// <summary>Why the move was refused, such as <c>no-path</c>; or null.</summary>
        public string Reason => phrase?.Reason;

        public string Message => Word(phrase);

        /// <summary><c>Message</c> in a <c>Language</c>.</summary>
        public string Describe(string language) => Word(phrase, language);

        internal override void Store(Storer store)
        {
            store.Put("ok", Ok);
            if (Ok) base.Store(store);
            store.Put("reason", Reason);
            store.Put("message", Message);
        }
    }
}
