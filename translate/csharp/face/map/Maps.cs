namespace Pathloom
{
    using System.Collections.Generic;
    using static Kernel.Prelude;
    using static Storer;
    using static Voice;

    public static partial class Levels
    {
        private static readonly Kernel.MapMaker Maker = new Kernel.MapMaker();

        /// <summary>A map in which no links cross, every node lies on a route, and every hard rule holds.</summary>
        public static RouteMap GenerateMap(MapOptions options = null)
        {
            return new RouteMap(Answer(Maker.Generate(ValueOf(options))));
        }

        /// <summary>The map that Slay the Spire shows for a seed.</summary>
        public static RouteMap GenerateSpireMap(SpireOptions options = null)
        {
            return new RouteMap(Answer(Kernel.GenerateSpireMap(ValueOf(options))));
        }

        /// <summary>Counts a map's routes, and how many of each room they pass.</summary>
        public static MapAnalysis AnalyzeMap(RouteMap map, RouteOptions options = null)
        {
            return new MapAnalysis(Answer(Kernel.AnalyzeMap(ValueOf(map), ValueOf(options))));
        }

        /// <summary>The route whose rooms' scores add up to most. A room that is left out is worth 0.</summary>
        public static ScoredRoute BestRoute(RouteMap map, Dictionary<string, double> scores, RouteOptions options = null)
        {
            var route = Kernel.BestRoute(ValueOf(map), ValueOf(scores), ValueOf(options));
            return new ScoredRoute(Answer(route));
        }

        /// <summary>Everything that is wrong with a map, by these options or else by those that it records.</summary>
        public static Problem[] CheckMap(RouteMap map, MapOptions options = null)
        {
            var problems = Answer(Kernel.CheckMap(ValueOf(map), ValueOf(options)));
            return Copies.Of(problems, problem => new Problem(problem));
        }

        static partial void ReadMap(object value, string index, ref Level level) => level = RouteMap.From(value, "levels", index);
    }

    public sealed partial class RouteMap
    {
        /// <summary>A checked map, with the game's own fields from the value that it was checked from.</summary>
        internal RouteMap(Kernel.RouteMap source, object given) : this(source)
        {
            Data = KeepOwnFields(Kernel.OwnFields(given, Kernel.StoredMap));
            Kernel.Seq<object> nodes = AsList(FieldOf(given, "nodes"));
            foreach (MapNode node in Nodes) node.Data = node.KeepOwnFields(Kernel.OwnFields(nodes[node.Id], Kernel.StoredNode));
        }

        /// <summary>Reads and checks one map.</summary>
        public static RouteMap FromJson(string json) => From(JsonReader.Parse(json));

        internal static RouteMap From(object value, params string[] within)
        {
            return new RouteMap(Answer(Kernel.ReadMap(value, new Kernel.Seq<string>(within))), value);
        }
    }

    public sealed partial class MapNode
    {
        internal override bool HoldsField(string name) => name == "variant" && Variant != null;
    }

    public sealed partial class SavedRun
    {
        /// <summary>Reads and checks a save.</summary>
        public static SavedRun FromJson(string json) => From(JsonReader.Parse(json));

        internal static SavedRun From(object value)
        {
            object map = FieldOf(value, "map");
            Kernel.SavedRun saved = Answer(Answer(Kernel.RestoreRun(value)).Save(map));
            return new SavedRun(saved) { Map = new RouteMap(saved.Map, map) };
        }
    }
}
