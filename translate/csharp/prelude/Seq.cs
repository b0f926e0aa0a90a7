namespace Pathloom.Kernel
{
    using System;
    using System.Collections.Generic;
    using System.Runtime.CompilerServices;

    /// <summary>A list, whatever the type of its items.</summary>
    internal abstract class Seq
    {
        public int Count;

        public abstract Seq<object> Boxed();
    }

    /// <summary>
    /// The kernel's list. The kernel never reads out of range, nor resizes a list that it is looping
    /// over, so this leaves out the checks for both that make <c>List</c> slow on Mono.
    /// </summary>
    internal sealed class Seq<T> : Seq
    {
        private const int FirstCapacity = 4;
        /// <summary>Up to this many items, a loop is quicker than Mono's <c>Array.Copy</c>.</summary>
        private const int MostLooped = 16;

        /// <summary>Only the first <c>Count</c> belong to the list.</summary>
        public T[] Items;

        /// <summary>Takes the array over.</summary>
        public Seq(T[] items)
        {
            Items = items;
            Count = items.Length;
        }

        public Seq()
        {
        }

        public T this[int at]
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get => Items[at];
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            set => Items[at] = value;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Add(T item)
        {
            if (Items == null || Count == Items.Length) Grow();
            Items[Count++] = item;
        }

        public void Fill(T item)
        {
            T[] items = Items;
            for (int at = Count - 1; at >= 0; at--) items[at] = item;
        }

        public void Reverse()
        {
            for (int low = 0, high = Count - 1; low < high; low++, high--)
            {
                T item = Items[low];
                Items[low] = Items[high];
                Items[high] = item;
            }
        }

        public int IndexOf(T item)
        {
            EqualityComparer<T> comparer = EqualityComparer<T>.Default;
            for (int at = 0; at < Count; at++)
            {
                if (comparer.Equals(Items[at], item)) return at;
            }
            return -1;
        }

        public Seq<T> Slice(int from = 0, int to = int.MaxValue)
        {
            int count = Math.Min(to, Count) - from;
            if (count <= 0) return new Seq<T>();
            var items = new T[count];
            CopyTo(items, 0, from, count);
            return new Seq<T>(items);
        }

        public Seq<T> Concat(Seq<T> other)
        {
            var items = new T[Count + other.Count];
            CopyTo(items, 0, 0, Count);
            other.CopyTo(items, Count, 0, other.Count);
            return new Seq<T>(items);
        }

        public Seq<TResult> Map<TResult>(Func<T, TResult> convert)
        {
            var items = new TResult[Count];
            for (int at = 0; at < items.Length; at++) items[at] = convert(Items[at]);
            return new Seq<TResult>(items);
        }

        public T[] ToArray()
        {
            var items = new T[Count];
            CopyTo(items, 0, 0, Count);
            return items;
        }

        public override Seq<object> Boxed()
        {
            var items = new object[Count];
            for (int at = 0; at < items.Length; at++) items[at] = Items[at];
            return new Seq<object>(items);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Cursor GetEnumerator() => new Cursor { Items = Items, Count = Count, At = -1 };

        private void Grow()
        {
            var items = new T[2 * Count + FirstCapacity];
            CopyTo(items, 0, 0, Count);
            Items = items;
        }

        private void CopyTo(T[] target, int place, int from, int count)
        {
            T[] items = Items;
            if (count > MostLooped) Array.Copy(items, from, target, place, count);
            else for (int at = 0; at < count; at++) target[place + at] = items[from + at];
        }

        public struct Cursor
        {
            public T[] Items;
            public int Count;
            public int At;

            public T Current
            {
                [MethodImpl(MethodImplOptions.AggressiveInlining)]
                get => Items[At];
            }

            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            public bool MoveNext() => ++At < Count;
        }
    }
}
