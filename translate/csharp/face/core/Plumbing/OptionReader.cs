namespace Pathloom
{
    using System;
    using System.Collections.Generic;
    using static Kernel.Prelude;

    /// <summary>
    /// Reads one option as its property's type. A level's record of its options is not checked, since a
    /// later release may add to it, so each method notes a value that does not fit and returns null.
    /// </summary>
    internal sealed class OptionReader
    {
        public bool Fits;

        public int? Int(object value) => Note(IsWholeUpTo(value, MostInt)) ? AsInt(value) : (int?)null;

        public long? Long(object value) => Note(IsWholeUpTo(value, 1e18)) ? (long)AsFloat(value) : (long?)null;

        public double? Double(object value) => Note(IsNumber(value)) ? AsFloat(value) : (double?)null;

        public bool? Bool(object value) => Note(IsFlag(value)) ? AsFlag(value) : (bool?)null;

        public string Text(object value) => Note(IsText(value)) ? AsText(value) : null;

        public object Data(object value) => Note(!IsNull(value)) ? Copies.OfData(value) : null;

        public T Options<T>(T blank, object value) where T : OptionSet
        {
            return Note(IsObject(value)) ? OptionSet.Fill(blank, value) : null;
        }

        public T[] Array<T>(object value, Func<object, T> read)
        {
            return Note(IsList(value)) ? Copies.Of(AsList(value), read) : null;
        }

        public Dictionary<string, T> Dictionary<T>(object value, Func<object, T> read)
        {
            return Note(IsObject(value)) ? Copies.Of(AsObject(value), read) : null;
        }

        /// <summary>Judges by the first item. Reading the list finds any other that does not fit.</summary>
        public static bool IsListOf(object value, Func<object, bool> isItem)
        {
            return IsList(value) && AsList(value).Count > 0 && isItem(AsList(value)[0]);
        }

        /// <summary>The same for a dictionary.</summary>
        public static bool IsObjectOf(object value, Func<object, bool> isItem)
        {
            if (!IsObject(value)) return false;
            var names = NamesOf(AsObject(value));
            return names.Count > 0 && isItem(GetEntry(AsObject(value), names[0]));
        }

        private static bool IsWholeUpTo(object value, double most) => IsWhole(value) && Abs(AsFloat(value)) <= most;

        private bool Note(bool fits)
        {
            Fits &= fits;
            return fits;
        }
    }
}
