// Outside Unity, this file compiles to nothing.
#if UNITY_2021_2_OR_NEWER
using System;
using System.Globalization;
using UnityEngine;

namespace Pathloom.Samples
{
    /// <summary>Today's board, the same for every player. Add it to an empty GameObject.</summary>
    public sealed class DailyBoard : MonoBehaviour
    {
        private const float Side = 48;
        private const int NoCell = -1;

        private string seed;
        private BoardGame game;
        private Board board;
        private Move hint;
        private int picked = NoCell;
        private string message = "";

        private void Start()
        {
            seed = DateTime.UtcNow.ToString("yyyy-MM-dd", CultureInfo.InvariantCulture);
            var options = new BoardOptions { Seed = seed, Rows = 6, Cols = 10, Gravity = Gravity.Down };
            game = new BoardGame(Levels.GenerateBoard(options));
            Refresh();
        }

        private void OnGUI()
        {
            GUI.Label(new Rect(10, 10, 600, 24), $"Seed {seed}. {message}");
            if (GUI.Button(new Rect(10, 40, 90, 28), "Hint")) ShowHint();
            if (GUI.Button(new Rect(110, 40, 90, 28), "Undo") && game.Undo() != null) Refresh();
            if (GUI.Button(new Rect(210, 40, 90, 28), "Reshuffle") && game.Reshuffle() != null) Refresh();

            for (int cell = 0; cell < board.Cells.Length; cell++)
            {
                if (board.Cells[cell] <= 0) continue;
                bool isHinted = hint != null && (cell == hint.A || cell == hint.B);
                GUI.color = cell == picked ? Color.yellow : isHinted ? Color.green : Color.white;
                var place = new Rect(10 + cell % board.Cols * Side, 80 + cell / board.Cols * Side, Side, Side);
                if (GUI.Button(place, board.Cells[cell].ToString())) Tap(cell);
            }
            GUI.color = Color.white;
        }

        private void Tap(int cell)
        {
            if (picked == NoCell || picked == cell)
            {
                picked = picked == cell ? NoCell : cell;
                return;
            }
            // A real game would animate the result's Path, Removed and Slides.
            MoveResult result = game.Play(picked, cell);
            Refresh();
            if (!result.Ok) message = result.Message;
        }

        private void ShowHint()
        {
            Hint found = game.Hint();
            hint = found.Move;
            if (found.Verdict == Verdict.Unsolvable) message = "This cannot be won any more: undo or reshuffle.";
        }

        private void Refresh()
        {
            board = game.Board;
            hint = null;
            picked = NoCell;
            message = game.Status switch
            {
                GameStatus.Won => "You won!",
                GameStatus.Stuck => "A dead end: undo or reshuffle.",
                _ => "",
            };
        }
    }
}
#endif
