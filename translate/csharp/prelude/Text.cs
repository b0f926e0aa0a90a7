namespace Pathloom.Kernel
{
    using System;
    using System.Globalization;

    // Nothing here may depend on the thread's culture, which can change a minus sign or an order.
    internal static partial class Prelude
    {
        public static int TextLength(string text) => text.Length;

        public static Seq<int> UnitsOf(string text)
        {
            var units = new int[text.Length];
            for (int at = 0; at < units.Length; at++) units[at] = text[at];
            return new Seq<int>(units);
        }

        public static string TextOf(Seq<int> units)
        {
            var characters = new char[units.Count];
            for (int at = 0; at < characters.Length; at++) characters[at] = (char)units[at];
            return new string(characters);
        }

        public static Seq<string> SplitText(string text, string separator)
        {
            return new Seq<string>(text.Split(new[] { separator }, StringSplitOptions.None));
        }

        public static string JoinTexts(Seq<string> texts, string separator)
        {
            return string.Join(separator, texts.ToArray());
        }

        public static void SortTexts(Seq<string> texts)
        {
            if (texts.Count > 1) Array.Sort(texts.Items, 0, texts.Count, StringComparer.Ordinal);
        }

        public static string IntText(int value) => value.ToString(CultureInfo.InvariantCulture);

        /// <summary>The shortest digits that read back as this number, as JavaScript writes them.</summary>
        public static string NumberText(double value)
        {
            if (double.IsNaN(value)) return "NaN";
            if (value < 0) return "-" + NumberText(-value);
            if (double.IsInfinity(value)) return "Infinity";
            if (value < 1e15 && value == Math.Floor(value))
            {
                return ((long)value).ToString(CultureInfo.InvariantCulture);
            }
            string digits = Decimals.Shortest(value, out int point);
            if (point > 21 || point <= -6)
            {
                string mantissa = digits.Length == 1 ? digits : digits.Insert(1, ".");
                return mantissa + (point > 0 ? "e+" : "e") + IntText(point - 1);
            }
            if (point <= 0) return "0." + new string('0', -point) + digits;
            return point < digits.Length ? digits.Insert(point, ".") : digits.PadRight(point, '0');
        }
    }
}
