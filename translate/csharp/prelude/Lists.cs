namespace Pathloom.Kernel
{
    using System;
    using System.Runtime.CompilerServices;

    internal static partial class Prelude
    {
        public static Seq<T> SeqOf<T>(params T[] items) => new Seq<T>(items);

        public static Seq<int> Ints(int count, int value)
        {
            var items = new Seq<int>(new int[count]);
            if (value != 0) items.Fill(value);
            return items;
        }

        public static Seq<double> Floats(int count, double value)
        {
            var items = new Seq<double>(new double[count]);
            items.Fill(value);
            return items;
        }

        public static Seq<bool> Flags(int count, bool value)
        {
            var items = new Seq<bool>(new bool[count]);
            if (value) items.Fill(true);
            return items;
        }

        /// <summary>Removes and returns the last item of a list that has one.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static T TakeLast<T>(Seq<T> items) => items.Items[--items.Count];

        /// <summary>Removes the last item, if there is one.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static void DropLast(Seq items)
        {
            if (items.Count > 0) items.Count--;
        }

        /// <summary>As <c>Seq.IndexOf</c>, without a call for each item.</summary>
        public static int IndexOfInt(Seq<int> items, int item)
        {
            for (int at = 0; at < items.Count; at++)
            {
                if (items[at] == item) return at;
            }
            return -1;
        }

        public static void SortInts(Seq<int> items)
        {
            if (items.Count > 1) Array.Sort(items.Items, 0, items.Count);
        }
    }

    /// <summary>A long list of numbers from 0 to 65,535.</summary>
    internal sealed class Shorts
    {
        private ushort[] items = new ushort[0];

        public int Capacity() => items.Length;

        /// <summary>Lengthens the list with zeros.</summary>
        public void Grow(int capacity) => Array.Resize(ref items, capacity);

        public int Get(int at) => items[at];

        public void Set(int at, int value) => items[at] = (ushort)value;
    }
}
