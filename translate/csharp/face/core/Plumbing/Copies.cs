namespace Pathloom
{
    using System;
    using System.Collections.Generic;
    using Kernel;
    using static Kernel.Prelude;

    /// <summary>Copies the kernel's values into the collections that callers are given.</summary>
    internal static class Copies
    {
        public static TResult[] Of<T, TResult>(Seq<T> items, Func<T, TResult> copy) => items.Map(copy).Items;

        public static Dictionary<string, TResult> Of<T, TResult>(Dict<T> items, Func<T, TResult> copy)
        {
            var copies = new Dictionary<string, TResult>();
            foreach (string name in items.FieldNames())
            {
                if (items[name] != null) copies[name] = copy(items[name]);
            }
            return copies;
        }

        /// <summary>Free-form data, in which every number is a double.</summary>
        public static object OfData(object value)
        {
            if (IsNumber(value)) return AsFloat(value);
            if (IsList(value)) return Of(AsList(value), OfData);
            if (IsObject(value)) return Of(AsObject(value), OfData);
            if (value is Foreign foreign) return foreign.Given;
            return IsNull(value) ? null : value;
        }
    }
}
