namespace Pathloom
{
    using static Storer;
    using static Voice;

    /// <summary>One player's way up a map, driven from one thread at a time.</summary>
    public sealed class MapRun
    {
        private readonly Kernel.Run run;
        private readonly MapNode[] nodes;

        public MapRun(RouteMap map) : this(Answer(Kernel.NewRun(ValueOf(map))))
        {
        }

        private MapRun(Kernel.Run run)
        {
            this.run = run;
            Map = new RouteMap(run.Map);
            nodes = (MapNode[])Map.Nodes.Clone();
        }

        /// <summary>A copy of the map, whose nodes the other members return. Changing it changes no rule or save.</summary>
        public RouteMap Map { get; }

        /// <summary>The node that the player is on. Null before the first visit.</summary>
        public MapNode Current => run.Current() < 0 ? null : nodes[run.Current()];

        /// <summary>The nodes visited, in order.</summary>
        public MapNode[] Visited => NodesOf(run.Visited());

        public bool Finished => run.Finished();

        /// <summary>The run that <c>Save</c> was called on.</summary>
        public static MapRun Restore(SavedRun saved) => new MapRun(Answer(Kernel.RestoreRun(ValueOf(saved))));

        /// <summary>The nodes that a link leads to, or at first those of floor 0.</summary>
        public MapNode[] Choices() => NodesOf(run.Choices());

        /// <summary>Moves to a node, if that is allowed.</summary>
        public VisitResult Visit(int id, VisitOptions options = null)
        {
            Kernel.Visit visit = Answer(run.Visit(id, ValueOf(options)));
            return new VisitResult(visit, visit.Ok ? Current : null);
        }

        /// <summary>Every node that links can still lead to, in order of id.</summary>
        public MapNode[] Reachable() => NodesOf(run.Reachable());

        /// <summary>The nodes of every floor up to so many above the current one.</summary>
        public MapNode[] Visible(int floorsAhead) => NodesOf(Answer(run.Visible(floorsAhead)));

        /// <summary>Takes back the last visit. Returns false if there was none.</summary>
        public bool Undo() => run.Undo();

        /// <summary>The whole run, which any of Pathloom's languages can restore.</summary>
        public SavedRun Save() => new SavedRun(Answer(run.Save()));

        private MapNode[] NodesOf(Kernel.Seq<int> ids) => Copies.Of(ids, id => nodes[id]);
    }

    /// <summary>What came of a visit. A refused visit changes nothing.</summary>
    public sealed class VisitResult : PlainData
    {
        private readonly Kernel.Visit visit;

        internal VisitResult(Kernel.Visit visit, MapNode node)
        {
            this.visit = visit;
            Node = node;
        }

        public bool Ok => visit.Ok;

        /// <summary>Null if the visit was refused.</summary>
        public MapNode Node { get; }

        /// <summary>Why the visit was refused, such as <c>not-linked</c>; or null.</summary>
        public string Reason => visit.Reason;

        public string Message => Word(visit.Phrase);

        /// <summary><c>Message</c> in a <c>Language</c>.</summary>
        public string Describe(string language) => Word(visit.Phrase, language);

        internal override void Store(Storer store)
        {
            store.Put("ok", Ok);
            store.Put("node", Node);
            store.Put("reason", Reason);
            store.Put("message", Message);
        }
    }
}
