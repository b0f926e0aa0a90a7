namespace Pathloom.Kernel
{
    using System;
    using System.Collections.Generic;

    /// <summary>What can be read as a JSON object: a dictionary, or one of the kernel's records.</summary>
    internal abstract class Fields
    {
        /// <summary>The value of a field, or null if it is absent.</summary>
        internal abstract object FieldNamed(string name);

        /// <summary>The names that may have a value. The caller does not change them.</summary>
        internal abstract Seq<string> FieldNames();
    }

    /// <summary>Items by name, listed in the order of a JavaScript object.</summary>
    internal sealed class Dict<T> : Fields
    {
        /// <summary>Up to this many names, a scan is quicker than a hash.</summary>
        private const int MostScanned = 16;

        private readonly Seq<string> names = new Seq<string>();
        private readonly Seq<T> items = new Seq<T>();
        private Dictionary<string, int> places;
        private bool hasIndexes;

        public T this[string name]
        {
            get => items[Find(name)];
            set
            {
                int place = Find(name);
                if (place >= 0) items[place] = value;
                else Append(name, value);
            }
        }

        public bool TryGet(string name, out T item)
        {
            int place = Find(name);
            item = place < 0 ? default : items[place];
            return place >= 0;
        }

        internal override object FieldNamed(string name) => TryGet(name, out T item) ? (object)item : null;

        /// <summary>Names that are array indexes come first, rising; the rest as they were added.</summary>
        internal override Seq<string> FieldNames()
        {
            if (!hasIndexes) return names;
            string[] sorted = names.ToArray();
            var ranks = new long[sorted.Length];
            for (int at = 0; at < ranks.Length; at++)
            {
                long index = IndexNamed(sorted[at]);
                ranks[at] = index >= 0 ? index : (long)uint.MaxValue + at;
            }
            Array.Sort(ranks, sorted);
            return new Seq<string>(sorted);
        }

        private int Find(string name)
        {
            if (places != null) return places.TryGetValue(name, out int place) ? place : -1;
            string[] known = names.Items;
            for (int at = names.Count - 1; at >= 0; at--)
            {
                // Most names are literals, of which there is one copy.
                if (ReferenceEquals(known[at], name)) return at;
                if (known[at].Length == name.Length && known[at] == name) return at;
            }
            return -1;
        }

        private void Append(string name, T item)
        {
            hasIndexes |= IndexNamed(name) >= 0;
            names.Add(name);
            items.Add(item);
            if (names.Count <= MostScanned) return;
            places ??= new Dictionary<string, int>(StringComparer.Ordinal);
            for (int at = places.Count; at < names.Count; at++) places[names[at]] = at;
        }

        /// <summary>The array index that a name spells, or -1.</summary>
        private static long IndexNamed(string name)
        {
            if (name.Length == 0 || name.Length > 10 || (name[0] == '0' && name.Length > 1)) return -1;
            long index = 0;
            foreach (char digit in name)
            {
                if (digit < '0' || digit > '9') return -1;
                index = index * 10 + (digit - '0');
            }
            return index < uint.MaxValue ? index : -1;
        }
    }
}
