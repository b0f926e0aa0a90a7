namespace Pathloom.Kernel
{
    using System;

    /// <summary>An object of the game's that would not come back from JSON. It is carried, and never saved.</summary>
    internal sealed class Foreign
    {
        public readonly object Given;
        public readonly string Reason;

        public Foreign(object given, string reason) => (Given, Reason) = (given, reason);
    }

    // A value is a bool, an int, a double, a string, a Seq, some Fields, JsonNull, or a Foreign.
    // C#'s own null is absence. The face turns whatever a caller passes into these.
    internal static partial class Prelude
    {
        public static readonly object JsonNull = new object();

        public static bool IsNull(object value) => value == JsonNull;

        public static bool IsFlag(object value) => value is bool;

        public static bool IsNumber(object value) => value is int || value is double;

        public static bool IsWhole(object value)
        {
            if (value is int) return true;
            return value is double number && number == Math.Floor(number) && !double.IsInfinity(number);
        }

        public static bool IsText(object value) => value is string;

        public static bool IsList(object value) => value is Seq;

        public static bool IsObject(object value) => value is Fields;

        public static bool IsKeyed(object value) => value is Fields;

        public static string ForeignReason(object value) => value is Foreign foreign ? foreign.Reason : "";

        /// <summary>The face makes a <c>Foreign</c> of any such value.</summary>
        public static string LossReason(object value) => "";

        public static bool AsFlag(object value) => (bool)value;

        public static double AsFloat(object value) => value is int whole ? whole : (double)value;

        /// <summary>A whole number too large for an int gives the nearest that fits.</summary>
        public static int AsInt(object value)
        {
            return value is int whole ? Max(-MostInt, whole) : (int)Max(-MostInt, Min(MostInt, (double)value));
        }

        public static string AsText(object value) => (string)value;

        public static Seq<object> AsList(object value) => value as Seq<object> ?? ((Seq)value).Boxed();

        public static Dict<object> AsObject(object value) => AsDictOf(value, item => item);

        public static T IfPresent<T>(object value, Func<object, T> read) => value == null ? default : read(value);

        public static Seq<T> AsListOf<T>(object value, Func<object, T> read)
        {
            return value as Seq<T> ?? AsList(value).Map(read);
        }

        public static Dict<T> AsDictOf<T>(object value, Func<object, T> read)
        {
            if (value is Dict<T> same) return same;
            var fields = (Fields)value;
            var items = new Dict<T>();
            foreach (string name in fields.FieldNames())
            {
                object item = fields.FieldNamed(name);
                if (item != null) items[name] = read(item);
            }
            return items;
        }

        /// <summary>A number as a level holds it: never -0.</summary>
        public static object PlainNumber(double value)
        {
            bool isInt = value >= -MostInt && value <= MostInt && (int)value == value;
            return isInt ? (int)value : (object)value;
        }

        /// <summary>A copy of a list, if all its items are whole numbers within bounds.</summary>
        public static Seq<int> IntsWithin(object list, int least, int most)
        {
            if (list is Seq<int> wholes)
            {
                foreach (int whole in wholes)
                {
                    if (whole < least || whole > most) return null;
                }
                return wholes.Slice();
            }
            Seq<object> items = AsList(list);
            foreach (object item in items)
            {
                if (!IsWhole(item) || AsFloat(item) < least || AsFloat(item) > most) return null;
            }
            return items.Map(AsInt);
        }

        public static object FieldOf(object value, string name) => (value as Fields)?.FieldNamed(name);

        public static bool MayInherit(object value) => false;

        public static object Reshaped(object value) => value;

        public static T GetEntry<T>(Dict<T> dictionary, string name) where T : class
        {
            return dictionary.TryGet(name, out T item) ? item : null;
        }

        /// <summary>As <c>GetEntry</c>, for numbers and flags.</summary>
        public static T? GetPlainEntry<T>(Dict<T> dictionary, string name) where T : struct
        {
            return dictionary.TryGet(name, out T item) ? item : (T?)null;
        }

        public static Seq<string> NamesOf(Fields dictionary) => dictionary.FieldNames().Slice();
    }
}
