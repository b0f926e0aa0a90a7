namespace Pathloom.Kernel
{
    using System;
    using System.Runtime.CompilerServices;

    /// <summary>What the kernel's subset of TypeScript cannot say, written for C#.</summary>
    internal static partial class Prelude
    {
        public const int MostInt = int.MaxValue;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static int WholePart(double amount) => (int)amount;

        public static double RoundDown(double amount) => Math.Floor(amount);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static int OneIf(bool condition) => condition ? 1 : 0;

        /// <summary>Folds a value into a hash, by arithmetic that wraps round.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static int Stir(int hash, int value)
        {
            return unchecked((int)((uint)(hash + value) * 0x9e3779b1 ^ (uint)hash >> 15));
        }

        /// <summary>A number from 0 to <c>count - 1</c> that no seed decides.</summary>
        public static int UnseededBelow(int count)
        {
            // System.Random is not safe across threads, and a new one may be seeded by the clock.
            return (Guid.NewGuid().GetHashCode() & int.MaxValue) % count;
        }

        // Mono calls System.Math where it can inline these. Every result fits an int.

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static int Floor(double value)
        {
            int whole = (int)value;
            return whole > value ? whole - 1 : whole;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static int Ceil(double value)
        {
            int whole = (int)value;
            return whole < value ? whole + 1 : whole;
        }

        /// <summary>A half goes up, as in JavaScript, and not to the even side.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static int Round(double value)
        {
            int below = Floor(value);
            return value - below >= 0.5 ? below + 1 : below;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static int Min(int a, int b) => a < b ? a : b;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static int Max(int a, int b) => a > b ? a : b;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static int Abs(int value) => value < 0 ? -value : value;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Min(double a, double b) => a < b ? a : b;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Max(double a, double b) => a > b ? a : b;

        public static double Abs(double value) => Math.Abs(value);

        public static double Sqrt(double value) => Math.Sqrt(value);
    }
}
