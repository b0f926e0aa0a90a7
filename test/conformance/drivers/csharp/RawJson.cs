using System.Collections.Generic;
using System.Linq;
using System.Text;

/// <summary>Just enough JSON to take a request apart. The runtime's own reader does the rest.</summary>
static class RawJson
{
    /// <summary>The items of a compact list, or the keys and values of an object in turn.</summary>
    public static List<string> Parts(string json)
    {
        var parts = new List<string>();
        int depth = 0, start = 1;
        bool isQuoted = false;
        for (int at = 0; at < json.Length; at++)
        {
            char next = json[at];
            if (next == '\\') at++;
            if (next == '"') isQuoted = !isQuoted;
            if (isQuoted) continue;
            if (next == '[' || next == '{') depth++;
            if (depth == 1 && ",:]}".IndexOf(next) >= 0 && at > start)
            {
                parts.Add(json.Substring(start, at - start));
                start = at + 1;
            }
            if (next == ']' || next == '}') depth--;
        }
        return parts;
    }

    public static Dictionary<string, string> Fields(string json)
    {
        List<string> parts = Parts(json);
        return Enumerable.Range(0, parts.Count / 2).ToDictionary(at => Text(parts[2 * at]), at => parts[2 * at + 1]);
    }

    /// <summary>Only for names, which need no escapes.</summary>
    public static string Text(string json) => json.Substring(1, json.Length - 2);

    public static string Quote(string text)
    {
        var json = new StringBuilder("\"");
        foreach (char unit in text)
        {
            if (unit < ' ' || unit > '~' || unit == '"' || unit == '\\') json.Append($"\\u{(int)unit:x4}");
            else json.Append(unit);
        }
        return json.Append('"').ToString();
    }
}
