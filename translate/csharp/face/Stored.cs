// Reading what was stored. The classes' properties are generated from the kernel's records.
namespace Pathloom
{
    using static Voice;

    public sealed partial class Board
    {
        /// <summary>Reads and checks one board.</summary>
        public static Board FromJson(string json) => From(JsonReader.Parse(json));

        internal static Board From(object value, params string[] within)
        {
            return new Board(Answer(Kernel.BoardOptionsStored.ReadBoard(value, new Kernel.Seq<string>(within))));
        }
    }

    public sealed partial class RouteMap
    {
        /// <summary>Reads and checks one map.</summary>
        public static RouteMap FromJson(string json) => From(JsonReader.Parse(json));

        internal static RouteMap From(object value, params string[] within)
        {
            return new RouteMap(Answer(Kernel.MapCheckStored.ReadMap(value, new Kernel.Seq<string>(within))));
        }
    }

    public sealed partial class SavedGame
    {
        /// <summary>Reads a save. Whether its steps can be taken is for <c>BoardGame.Restore</c> to say.</summary>
        public static SavedGame FromJson(string json)
        {
            return new SavedGame(Answer(Kernel.BoardGameSave.ReadSave(JsonReader.Parse(json))));
        }
    }

    public sealed partial class SavedRun
    {
        /// <summary>Reads and checks a save.</summary>
        public static SavedRun FromJson(string json)
        {
            return new SavedRun(Answer(Answer(Kernel.MapRunRun.RestoreRun(JsonReader.Parse(json))).Save()));
        }
    }
}
