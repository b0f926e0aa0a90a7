namespace Pathloom.Kernel
{
    /// <summary>The xoshiro128** generator of David Blackman and Sebastiano Vigna.</summary>
    internal sealed class Xoshiro
    {
        private uint s0, s1, s2, s3;

        /// <summary>The state is a hash of the UTF-16 units of both texts.</summary>
        public Xoshiro(string seed, string stream)
        {
            unchecked
            {
                uint a = 0x243f6a88 ^ (uint)seed.Length, b = 0x85a308d3, c = 0x13198a2e, d = 0x03707344;
                foreach (char unit in seed + stream + "\0\0")
                {
                    a = Avalanche((a + d) ^ unit);
                    b = Avalanche(b + a);
                    c = Avalanche(c + b);
                    d = Avalanche(d + c);
                }
                s0 = a;
                s1 = b;
                s2 = c;
                // The state must not be all zeros.
                s3 = d | 1;
            }
        }

        /// <summary>The next 32 bits, divided by 2^32.</summary>
        public double Next()
        {
            unchecked
            {
                uint first = s0, second = s1, third = s2 ^ first, fourth = s3 ^ second;
                s0 = first ^ fourth;
                s1 = second ^ third;
                s2 = third ^ (second << 9);
                s3 = fourth << 11 | fourth >> 21;
                uint scaled = second * 5;
                return (long)((scaled << 7 | scaled >> 25) * 9) * (1.0 / 4294967296.0);
            }
        }

        /// <summary>The 32-bit finaliser of MurmurHash3.</summary>
        private static uint Avalanche(uint word)
        {
            unchecked
            {
                word = (word ^ word >> 16) * 0x85ebca6b;
                word = (word ^ word >> 13) * 0xc2b2ae35;
                return word ^ word >> 16;
            }
        }
    }
}
