namespace Pathloom
{
    using static Kernel.Prelude;
    using static Storer;
    using static Voice;

    public static partial class Levels
    {
        /// <summary>Checks a whole campaign without generating anything. A seed replaces the campaign's own.</summary>
        public static PlannedPack PlanPack(Campaign campaign, Either<string, long> seed = null)
        {
            var options = new Kernel.Dict<object> { ["seed"] = ValueOf(seed) };
            return new PlannedPack(Answer(Kernel.PlanPack(campaign?.Value, options)));
        }
    }

    /// <summary>A campaign file, as <c>pathloom convert</c> writes it in JSON. It never changes.</summary>
    public sealed class Campaign
    {
        private Campaign(object value) => Value = value;

        internal object Value { get; }

        /// <summary>Reads the text. <c>Levels.PlanPack</c> checks what it says.</summary>
        public static Campaign FromJson(string json) => new Campaign(JsonReader.Parse(json));

        public string ToJson() => JsonWriter.Write(Value);
    }

    /// <summary>A checked campaign, any level of which can be made without the others.</summary>
    public sealed class PlannedPack
    {
        private readonly Kernel.PlannedPack pack;

        internal PlannedPack(Kernel.PlannedPack pack) => this.pack = pack;

        /// <summary>The seed that was given or chosen.</summary>
        public string Seed => pack.Seed;

        /// <summary>The number of levels.</summary>
        public long Size => (long)pack.Size;

        public PackStage[] Stages => Copies.Of(pack.Stages, stage => new PackStage(stage));

        /// <summary>A <c>Board</c> or a <c>RouteMap</c>, with its stage and its data. The first is 0.</summary>
        public Level Level(long index)
        {
            object level = Answer(pack.Level((double)index));
            return FieldOf(level, "format") is "pathloom-map" ? RouteMap.From(level) : (Level)Board.From(level);
        }
    }

    /// <summary>Where a stage lies in its pack.</summary>
    public sealed class PackStage : PlainData
    {
        private readonly Kernel.PackStage stage;

        internal PackStage(Kernel.PackStage stage) => this.stage = stage;

        public string Name => stage.Name;

        /// <summary><c>board</c> or <c>map</c>.</summary>
        public string Type => stage.Type;

        /// <summary>The index in the pack of the stage's first level.</summary>
        public long First => (long)stage.First;

        public long Levels => (long)stage.Levels;

        internal override void Store(Storer store)
        {
            store.Put("name", Name);
            store.Put("type", Type);
            store.Put("first", First);
            store.Put("levels", Levels);
        }
    }
}
