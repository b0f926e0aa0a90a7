namespace Pathloom.Kernel
{
    using System;
    using System.Collections.Generic;
    using System.Text;

    /// <summary>
    /// Exact conversion between doubles and decimal digits. Mono's own is sometimes off by the last
    /// bit, which would change a level. A number is written as 0.digits × 10^point.
    /// </summary>
    internal static class Decimals
    {
        private const int MostDigits = 17;
        private const long InfinityBits = 0x7ff0000000000000;
        private const uint Billion = 1000000000;

        private static readonly double[] PowersOfTen =
        {
            1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11,
            1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22,
        };

        /// <summary>The fewest digits that read back as a finite value above 0, and of those the nearest.</summary>
        public static string Shortest(double value, out int point)
        {
            string exact = Exact(BitConverter.DoubleToInt64Bits(value), 0, out int exactPoint);
            for (int count = 1; count < exact.Length; count++)
            {
                long down = Whole(exact, count);
                int half = string.CompareOrdinal(exact, count, "5", 0, exact.Length);
                bool isUpNearer = half > 0 || (half == 0 && down % 2 == 1);
                foreach (long rounded in isUpNearer ? new[] { down + 1, down } : new[] { down, down + 1 })
                {
                    string digits = rounded.ToString(System.Globalization.CultureInfo.InvariantCulture);
                    point = exactPoint + digits.Length - count;
                    digits = digits.TrimEnd('0');
                    if (count == MostDigits || Nearest(digits, point) == value) return digits;
                }
            }
            point = exactPoint;
            return exact;
        }

        /// <summary>The double nearest to some digits, of which neither the first nor the last is 0.</summary>
        public static double Nearest(string digits, int point)
        {
            if (digits.Length == 0 || point < -330) return 0;
            if (point > 310) return double.PositiveInfinity;
            int count = Math.Min(digits.Length, 18);
            double guess = Scale(Whole(digits, count), point - count);
            // Two exact operands and one rounding give the nearest double (Clinger, 1990).
            if (count <= 15 && Math.Abs(point - count) < PowersOfTen.Length) return guess;
            long bits = BitConverter.DoubleToInt64Bits(guess);
            while (bits > 0 && !RoundsAbove(digits, point, bits - 1)) bits--;
            while (bits < InfinityBits && RoundsAbove(digits, point, bits)) bits++;
            return BitConverter.Int64BitsToDouble(bits);
        }

        private static long Whole(string digits, int count)
        {
            long whole = 0;
            for (int at = 0; at < count; at++) whole = whole * 10 + (digits[at] - '0');
            return whole;
        }

        private static double Scale(double value, int power)
        {
            for (; power > 22; power -= 22) value *= 1e22;
            for (; power < -22; power += 22) value /= 1e22;
            return power < 0 ? value / PowersOfTen[-power] : value * PowersOfTen[power];
        }

        /// <summary>Whether the digits are past halfway to the next double. A tie goes to the even one.</summary>
        private static bool RoundsAbove(string digits, int point, long bits)
        {
            string halfway = Exact(bits, 1, out int halfwayPoint);
            int order = point != halfwayPoint ? point - halfwayPoint : string.CompareOrdinal(digits, halfway);
            return order > 0 || (order == 0 && bits % 2 == 1);
        }

        /// <summary>Every digit of a double, plus so many halves of the gap to the next.</summary>
        private static string Exact(long bits, int halves, out int point)
        {
            int biased = (int)(bits >> 52);
            long fraction = bits & ((1L << 52) - 1);
            long mantissa = 2 * (biased == 0 ? fraction : fraction | 1L << 52) + halves;
            int power = Math.Max(biased, 1) - 1076;

            // Nine digits to a limb, lowest first. To halve is to multiply by 5 and move the point.
            var limbs = new List<long> { mantissa % Billion, mantissa / Billion };
            for (int left = Math.Abs(power); left > 0; left -= 12)
            {
                long factor = 1;
                for (int step = Math.Min(left, 12); step > 0; step--) factor *= power > 0 ? 2 : 5;
                long carry = 0;
                for (int at = 0; at < limbs.Count; at++)
                {
                    carry += limbs[at] * factor;
                    limbs[at] = carry % Billion;
                    carry /= Billion;
                }
                if (carry > 0) limbs.Add(carry);
            }

            var written = new StringBuilder();
            for (int at = limbs.Count - 1; at >= 0; at--) written.Append(Prelude.IntText((int)limbs[at]).PadLeft(9, '0'));
            string digits = written.ToString().TrimStart('0');
            point = digits.Length + Math.Min(power, 0);
            return digits.TrimEnd('0');
        }
    }
}
