namespace Pathloom
{
    using System.Text;
    using Kernel;
    using static Kernel.Prelude;

    /// <summary>Reads JSON (RFC 8259) into the kernel's values, exactly as <c>JSON.parse</c> would.</summary>
    internal sealed class JsonReader
    {
        private const char End = '\uffff';
        private const string EscapeLetters = "\"\\/bfnrt";
        private const string Escaped = "\"\\/\b\f\n\r\t";
        /// <summary>Far past the range of a double, and far short of an overflow.</summary>
        private const int MostExponent = 100000000;

        private readonly string text;
        private int at;

        public JsonReader(string text)
        {
            this.text = text ?? "";
            Skip('\ufeff');
        }

        private char Next => at < text.Length ? text[at] : End;

        public static object Parse(string text)
        {
            var reader = new JsonReader(text);
            object value = reader.ReadValue(0);
            if (reader.HasMore()) throw reader.Fault();
            return value;
        }

        public bool HasMore()
        {
            while (Next == ' ' || Next == '\n' || Next == '\r' || Next == '\t') at++;
            return at < text.Length;
        }

        public object ReadValue(int depth)
        {
            if (depth > Storer.MostDepth) throw Storer.TooDeep(Voice.Phrase("the-json"));
            if (Take('{')) return ReadObject(depth);
            if (Take('[')) return ReadList(depth);
            if (Take('"')) return ReadText();
            if (SkipWord("true")) return true;
            if (SkipWord("false")) return false;
            return SkipWord("null") ? JsonNull : ReadNumber();
        }

        private object ReadObject(int depth)
        {
            var fields = new Dict<object>();
            if (Take('}')) return fields;
            do
            {
                Expect('"');
                string name = ReadText();
                Expect(':');
                fields[name] = ReadValue(depth + 1);
            } while (Take(','));
            Expect('}');
            return fields;
        }

        private object ReadList(int depth)
        {
            var items = new Seq<object>();
            if (Take(']')) return items;
            do
            {
                items.Add(ReadValue(depth + 1));
            } while (Take(','));
            Expect(']');
            return items;
        }

        private string ReadText()
        {
            var read = new StringBuilder();
            while (!Skip('"'))
            {
                if (at == text.Length || Next < ' ') throw Fault();
                read.Append(Skip('\\') ? ReadEscape() : text[at++]);
            }
            return read.ToString();
        }

        private char ReadEscape()
        {
            if (!Skip('u')) return Escaped[ReadOneOf(EscapeLetters)];
            int unit = 0;
            for (int place = 0; place < 4; place++)
            {
                int digit = ReadOneOf("0123456789abcdefABCDEF");
                unit = unit * 16 + (digit < 16 ? digit : digit - 6);
            }
            return (char)unit;
        }

        private object ReadNumber()
        {
            bool isNegative = Skip('-');
            string whole = Skip('0') ? "" : ReadDigits();
            string digits = Skip('.') ? whole + ReadDigits() : whole;
            int exponent = 0;
            if (Skip('e') || Skip('E'))
            {
                int sign = !Skip('+') && Skip('-') ? -1 : 1;
                foreach (char digit in ReadDigits()) exponent = Min(exponent * 10 + (digit - '0'), MostExponent);
                exponent *= sign;
            }
            string significant = digits.TrimStart('0');
            int point = whole.Length - (digits.Length - significant.Length) + exponent;
            double size = Decimals.Nearest(significant.TrimEnd('0'), point);
            return PlainNumber(isNegative ? -size : size);
        }

        private string ReadDigits()
        {
            int start = at;
            while (Next >= '0' && Next <= '9') at++;
            if (at == start) throw Fault();
            return text.Substring(start, at - start);
        }

        private int ReadOneOf(string characters)
        {
            int place = characters.IndexOf(Next);
            if (place < 0) throw Fault();
            at++;
            return place;
        }

        private bool Skip(char character)
        {
            if (Next != character) return false;
            at++;
            return true;
        }

        private bool SkipWord(string word)
        {
            if (Next != word[0] || string.CompareOrdinal(text, at, word, 0, word.Length) != 0) return false;
            at += word.Length;
            return true;
        }

        /// <summary>As <c>Skip</c>, after any white space.</summary>
        private bool Take(char character) => HasMore() && Skip(character);

        private void Expect(char character)
        {
            if (!Take(character)) throw Fault();
        }

        private PathloomException Fault()
        {
            string[] lines = text.Substring(0, at).Split('\n');
            var place = new Dict<object> { ["line"] = lines.Length, ["column"] = lines[lines.Length - 1].Length + 1 };
            return Voice.Error(ErrorCode.InvalidInput, "broken-json", place);
        }
    }
}
