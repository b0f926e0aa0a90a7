namespace Pathloom
{
    using System.Collections.Generic;
    using static Kernel.Prelude;

    /// <summary>
    /// Makes and judges levels. Every method may be called from any thread, leaves its arguments as they
    /// were, and refuses with a <c>PathloomException</c>.
    /// </summary>
    public static partial class Levels
    {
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
                    Level level = null;
                    if (isMap) ReadMap(value, index, ref level);
                    else ReadBoard(value, index, ref level);
                    levels.Add(level ?? throw Voice.Missing("ReadAll", isMap ? "board" : "map"));
                }
            } while (reader.HasMore());
            return levels.ToArray();
        }

        // A runtime that has only boards, or only maps, leaves one of these empty.
        static partial void ReadBoard(object value, string index, ref Level level);

        static partial void ReadMap(object value, string index, ref Level level);
    }
}
