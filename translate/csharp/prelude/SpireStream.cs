namespace Pathloom.Kernel
{
    /// <summary>The random stream of Slay the Spire: xorshift128+ as libGDX has it.</summary>
    internal sealed class SpireStream
    {
        private ulong older, newer;

        /// <summary>The seed is 64 bits, as four numbers of 16, the lowest first.</summary>
        public SpireStream(Seq<int> word)
        {
            ulong seed = 0;
            for (int at = 3; at >= 0; at--) seed = seed << 16 | (uint)word[at];
            older = Finalise(seed == 0 ? 1UL << 63 : seed);
            newer = Finalise(older);
        }

        /// <summary>A whole number from 0 to <c>count - 1</c>.</summary>
        public int Below(int count)
        {
            while (true)
            {
                ulong stirred = older ^ older << 23;
                older = newer;
                newer = stirred ^ stirred >> 17 ^ older ^ older >> 26;
                long draw = (long)(unchecked(newer + older) >> 1);
                long remainder = draw % count;
                // The last run of values below 2^63 is incomplete, and would favour the low remainders.
                if (draw - remainder <= long.MaxValue - (count - 1)) return (int)remainder;
            }
        }

        /// <summary>The 64-bit finaliser of MurmurHash3.</summary>
        private static ulong Finalise(ulong word)
        {
            unchecked
            {
                word = (word ^ word >> 33) * 0xff51afd7ed558ccd;
                word = (word ^ word >> 33) * 0xc4ceb9fe1a85ec53;
                return word ^ word >> 33;
            }
        }
    }
}
