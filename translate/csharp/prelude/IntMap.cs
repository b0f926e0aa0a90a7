namespace Pathloom.Kernel
{
    using System.Collections.Generic;

    /// <summary>A map from integers to integers. It cannot be listed, so its order decides nothing.</summary>
    internal sealed class IntMap
    {
        private readonly Dictionary<int, int> entries = new Dictionary<int, int>();

        public int Size() => entries.Count;

        public bool Has(int key) => entries.ContainsKey(key);

        public int Get(int key, int fallback) => entries.TryGetValue(key, out int value) ? value : fallback;

        public void Set(int key, int value) => entries[key] = value;

        public void Remove(int key) => entries.Remove(key);

        public void Clear() => entries.Clear();
    }
}
