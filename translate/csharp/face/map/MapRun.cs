namespace Pathloom
{
    using static Kernel.Prelude;
    using static Storer;
    using static Voice;

    /// <summary>One player's way up a map, driven from one thread at a time.</summary>
    public sealed class MapRun
    {
        private readonly Kernel.Run run;

        public MapRun(RouteMap map)
        {
            object given = ValueOf(map);
            run = Answer(Kernel.NewRun(given));
            Map = new RouteMap(run.Map, given);
        }

        private MapRun(object saved)
        {
            run = Answer(Kernel.RestoreRun(saved));
            Map = new RouteMap(run.Map, FieldOf(saved, "map"));
        }

        /// <summary>A copy of the map, whose nodes the other members return. The run follows any change to it, and saves it.</summary>
        public RouteMap Map { get; }

        /// <summary>The node that the player is on. Null before the first visit.</summary>
        public MapNode Current => run.Current() < 0 ? null : Map.Nodes[run.Current()];

        /// <summary>The nodes visited, in order.</summary>
        public MapNode[] Visited => NodesOf(run.Visited());

        public bool Finished => Linked().Finished();

        /// <summary>The run that <c>Save</c> was called on.</summary>
        public static MapRun Restore(SavedRun saved) => new MapRun(ValueOf(saved));

        /// <summary>The nodes that a link leads to, or at first those of floor 0.</summary>
        public MapNode[] Choices() => NodesOf(Linked().Choices());

        /// <summary>Moves to a node, if that is allowed.</summary>
        public VisitResult Visit(int id, VisitOptions options = null)
        {
            Kernel.Visit visit = Answer(Linked().Visit(id, ValueOf(options)));
            return new VisitResult(visit, visit.Ok ? Current : null);
        }

        /// <summary>Every node that links can still lead to, in order of id.</summary>
        public MapNode[] Reachable() => NodesOf(Linked().Reachable());

        /// <summary>The nodes of every floor up to so many above the current one.</summary>
        public MapNode[] Visible(int floorsAhead) => NodesOf(Answer(Linked().Visible(floorsAhead)));

        /// <summary>Takes back the last visit. Returns false if there was none.</summary>
        public bool Undo() => run.Undo();

        /// <summary>The whole run, which any of Pathloom's languages can restore. Data that JSON cannot hold is refused by its path.</summary>
        public SavedRun Save() => SavedRun.From(Answer(Kernel.SaveRun(run, ValueOf(Map))));

        private MapNode[] NodesOf(Kernel.Seq<int> ids) => Copies.Of(ids, id => Map.Nodes[id]);

        /// <summary>The kernel's run, on the links as the game has left them. Unsound ones are refused.</summary>
        private Kernel.Run Linked()
        {
            if (!HasSameLinks(Map.Nodes, run.Map.Nodes)) run.Map = Answer(Kernel.NewRun(ValueOf(Map))).Map;
            return run;
        }

        private static bool HasSameLinks(MapNode[] nodes, Kernel.Seq<Kernel.MapNode> known)
        {
            if (nodes?.Length != known.Count) return false;
            for (int id = 0; id < nodes.Length; id++)
            {
                int[] links = nodes[id]?.Next;
                if (links?.Length != known[id].Next.Count || nodes[id].Floor != known[id].Floor) return false;
                for (int at = 0; at < links.Length; at++)
                {
                    if (links[at] != known[id].Next[at]) return false;
                }
            }
            return true;
        }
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
