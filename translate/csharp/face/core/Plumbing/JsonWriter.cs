namespace Pathloom
{
    using System.Globalization;
    using System.Text;
    using Kernel;
    using static Kernel.Prelude;

    /// <summary>Writes the kernel's values exactly as <c>JSON.stringify</c> would.</summary>
    internal static class JsonWriter
    {
        private const string EscapeLetters = "\"\\bfnrt";
        private const string Escaped = "\"\\\b\f\n\r\t";

        public static string Write(object value)
        {
            var json = new StringBuilder();
            WriteValue(json, value);
            return json.ToString();
        }

        private static void WriteValue(StringBuilder json, object value)
        {
            if (value is Foreign foreign) throw Storer.NotJson(SeqOf("data"), foreign.Reason);
            if (value is string text) WriteText(json, text);
            else if (value is bool flag) json.Append(flag ? "true" : "false");
            else if (value is Seq) WriteList(json, AsList(value));
            else if (value is Fields fields) WriteObject(json, fields);
            else if (IsNumber(value) && Abs(AsFloat(value)) <= double.MaxValue) json.Append(NumberText(AsFloat(value)));
            else json.Append("null");
        }

        private static void WriteList(StringBuilder json, Seq<object> items)
        {
            json.Append('[');
            for (int at = 0; at < items.Count; at++)
            {
                if (at > 0) json.Append(',');
                WriteValue(json, items[at]);
            }
            json.Append(']');
        }

        private static void WriteObject(StringBuilder json, Fields fields)
        {
            json.Append('{');
            int start = json.Length;
            foreach (string name in fields.FieldNames())
            {
                object value = fields.FieldNamed(name);
                if (value == null) continue;
                if (json.Length > start) json.Append(',');
                WriteText(json, name);
                WriteValue(json.Append(':'), value);
            }
            json.Append('}');
        }

        private static void WriteText(StringBuilder json, string text)
        {
            json.Append('"');
            for (int at = 0; at < text.Length; at++)
            {
                char unit = text[at];
                int letter = Escaped.IndexOf(unit);
                if (letter >= 0) json.Append('\\').Append(EscapeLetters[letter]);
                else if (char.IsSurrogatePair(text, at)) json.Append(unit).Append(text[++at]);
                else if (unit >= ' ' && !char.IsSurrogate(unit)) json.Append(unit);
                else json.Append("\\u").Append(((int)unit).ToString("x4", CultureInfo.InvariantCulture));
            }
            json.Append('"');
        }
    }
}
