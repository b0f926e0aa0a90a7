namespace Pathloom.Kernel
{
    /// <summary>What a function that may refuse returns: its answer, or else a refusal.</summary>
    internal readonly struct Outcome<T>
    {
        public readonly T Answer;
        public readonly Refusal Refusal;

        public Outcome(T answer, Refusal refusal = null)
        {
            Answer = answer;
            Refusal = refusal;
        }

        public bool IsRefusal => Refusal != null;

        public static implicit operator Outcome<T>(T answer) => new Outcome<T>(answer);

        public static implicit operator Outcome<T>(Refusal refusal) => new Outcome<T>(default, refusal);
    }
}
