namespace Pathloom
{
    using System;
    using System.Collections;
    using System.Globalization;
    using Kernel;
    using static Kernel.Prelude;

    /// <summary>Copies a caller's objects into the kernel's values, which then share nothing with them.</summary>
    internal readonly struct Storer
    {
        /// <summary>Keeps data that holds itself from overflowing the stack. The kernel's limit is lower.</summary>
        public const int MostDepth = 128;

        private readonly Dict<object> fields;
        private readonly int depth;

        private Storer(Dict<object> fields, int depth)
        {
            this.fields = fields;
            this.depth = depth;
        }

        /// <summary>Null is absence.</summary>
        public static object ValueOf(object given) => given == null ? null : Copy(given, null, 0);

        public static PathloomException TooDeep(object field)
        {
            var details = new Dict<object> { ["most"] = CoreLimits.MostNesting, ["field"] = field };
            return Voice.Error(ErrorCode.TooLarge, "nested-too-deep", details);
        }

        public static PathloomException NotJson(object field, string reason)
        {
            var details = new Dict<object>
            {
                ["field"] = field,
                ["wanted"] = Voice.Phrase("json-data"),
                ["got"] = Voice.Phrase(reason),
            };
            return Voice.Error(ErrorCode.InvalidInput, "must-be", details);
        }

        /// <summary>Adds a field, unless it is null. Data that holds itself is carried as it is.</summary>
        public void Put(string name, object given)
        {
            try
            {
                if (given != null) fields[name] = Copy(given, name, depth);
            }
            catch (PathloomException) when (name == "data")
            {
                fields[name] = new Foreign(given, "a-foreign-value");
            }
        }

        private static object Copy(object given, string field, int depth)
        {
            if (given == null) return JsonNull;
            if (given is int || given is string || given is bool || given is double) return given;
            if (given.GetType() == typeof(int[])) return new Seq<int>((int[])given).Slice();
            if (depth > MostDepth) throw TooDeep(SeqOf(field));
            bool isOwn = field == "data";
            switch (given)
            {
                case PlainData data:
                    Dict<object> stored = data.FirstFields();
                    data.Store(new Storer(stored, depth + 1));
                    data.AddOwnFields(stored);
                    return stored;
                case Either either:
                    return Copy(either.Value, field, depth);
                case IDictionary dictionary:
                    var entries = new Dict<object>();
                    foreach (DictionaryEntry entry in dictionary)
                    {
                        if (isOwn && !(entry.Key is string)) return new Foreign(given, "other-keys");
                        string name = Convert.ToString(entry.Key, CultureInfo.InvariantCulture);
                        entries[name] = Copy(entry.Value, field ?? name, depth + 1);
                    }
                    return entries;
                case IList list:
                    var items = new Seq<object>();
                    foreach (object item in list) items.Add(Copy(item, field, depth + 1));
                    return items;
                case long or ulong when isOwn && Math.Abs(Convert.ToDecimal(given)) > 1L << 53:
                    return new Foreign(given, "a-long-integer");
                case long or ulong or uint or short or ushort or byte or sbyte or float or decimal:
                    return Convert.ToDouble(given, CultureInfo.InvariantCulture);
                default:
                    return new Foreign(given, "a-foreign-value");
            }
        }
    }
}
