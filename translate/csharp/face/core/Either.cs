namespace Pathloom
{
    /// <summary>An option that has several forms. Assign it any one of them.</summary>
    public abstract class Either
    {
        internal Either(object value) => Value = value;

        /// <summary>The form that was given.</summary>
        public object Value { get; }
    }

    /// <summary>An option that has two forms.</summary>
    public sealed class Either<T1, T2> : Either
    {
        private Either(object value) : base(value)
        {
        }

        public static implicit operator Either<T1, T2>(T1 value) => Of(value);

        public static implicit operator Either<T1, T2>(T2 value) => Of(value);

        internal static Either<T1, T2> Of(object value) => value == null ? null : new Either<T1, T2>(value);
    }

    /// <summary>An option that has three forms.</summary>
    public sealed class Either<T1, T2, T3> : Either
    {
        private Either(object value) : base(value)
        {
        }

        public static implicit operator Either<T1, T2, T3>(T1 value) => Of(value);

        public static implicit operator Either<T1, T2, T3>(T2 value) => Of(value);

        public static implicit operator Either<T1, T2, T3>(T3 value) => Of(value);

        internal static Either<T1, T2, T3> Of(object value) => value == null ? null : new Either<T1, T2, T3>(value);
    }

    /// <summary>An option that has four forms.</summary>
    public sealed class Either<T1, T2, T3, T4> : Either
    {
        private Either(object value) : base(value)
        {
        }

        public static implicit operator Either<T1, T2, T3, T4>(T1 value) => Of(value);

        public static implicit operator Either<T1, T2, T3, T4>(T2 value) => Of(value);

        public static implicit operator Either<T1, T2, T3, T4>(T3 value) => Of(value);

        public static implicit operator Either<T1, T2, T3, T4>(T4 value) => Of(value);

        internal static Either<T1, T2, T3, T4> Of(object value) => value == null ? null : new Either<T1, T2, T3, T4>(value);
    }
}
