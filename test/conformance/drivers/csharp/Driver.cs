// driver.exe REQUESTS ANSWERS. It finds public members by name, so new ones need nothing here.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using Pathloom;

static class Driver
{
    static readonly CultureInfo Invariant = CultureInfo.InvariantCulture;
    static bool isTimed;
    static double milliseconds;

    static void Main(string[] paths)
    {
        // Any number that is read or written by the thread's culture comes out wrong.
        var odd = (CultureInfo)Invariant.Clone();
        odd.NumberFormat.NegativeSign = "~";
        odd.NumberFormat.NumberDecimalSeparator = ",";
        odd.NumberFormat.NumberGroupSeparator = ".";
        CultureInfo.CurrentCulture = odd;

        // Loading includes compiling, which waits for the first call.
        Timed(() => Levels.GenerateBoard(new BoardOptions { Seed = 1 }));
        string loaded = Time();
        using var answers = new StreamWriter(paths[1]) { NewLine = "\n", AutoFlush = true };
        foreach (Dictionary<string, string> request in File.ReadLines(paths[0]).Select(RawJson.Fields))
        {
            isTimed = request.ContainsKey("time");
            milliseconds = 0;
            string call = RawJson.Text(request["call"]);
            string answer = call == "load" ? loaded : Attempt(() => Answer(call, request));
            answers.WriteLine(isTimed && call != "load" ? Time() : answer);
        }
    }

    static string Time() => $"{{\"ms\":{Write(milliseconds)}}}";

    static object Timed(Func<object> work)
    {
        long started = DateTime.UtcNow.Ticks;
        try
        {
            return work();
        }
        finally
        {
            milliseconds += (DateTime.UtcNow.Ticks - started) / (double)TimeSpan.TicksPerMillisecond;
        }
    }

    static string Answer(string call, Dictionary<string, string> request)
    {
        Type type = call.EndsWith("Game") ? typeof(BoardGame) : call.EndsWith("Run") ? typeof(MapRun) : typeof(Levels);
        MethodBase method = type == typeof(Levels) ? type.GetMethod(Pascal(call))
            : call.StartsWith("new") ? type.GetConstructors()[0] : (MethodBase)type.GetMethod("Restore");
        object result = Call(method, null, RawJson.Parts(request["input"]));
        if (type == typeof(Levels) && !(result is PlannedPack)) return isTimed ? "" : Write(result);

        List<string> steps = RawJson.Parts(request.TryGetValue("steps", out string listed) ? listed : "[]");
        if (steps.Count > 0) milliseconds = 0;
        return "[" + string.Join(",", steps.Select(step => Attempt(() => Step(ref result, RawJson.Parts(step))))) + "]";
    }

    static string Step(ref object played, List<string> step)
    {
        Type type = played.GetType();
        string name = Pascal(RawJson.Text(step[0]));
        if (name == "Set")
        {
            Set(((MapRun)played).Map, RawJson.Parts(step[1]), step[2]);
            return "null";
        }
        if (name == "Restore" || name == "Reload")
        {
            var saved = (PlainData)type.GetMethod("Save").Invoke(played, null);
            played = Call(type.GetMethod("Restore"), null, new List<string> { saved.ToJson() });
            return "null";
        }
        object result = Call(type.GetMethod(name) ?? type.GetMethod("get_" + name), played, step.Skip(1).ToList());
        string json = Write(result);
        // What a caller is given is the caller's to change. A run returns the nodes of its own copy.
        if (!(played is MapRun) || name == "Save") Spoil(result);
        return json;
    }

    static void Set(object holder, List<string> path, string json)
    {
        if (holder is Array items)
        {
            Set(items.GetValue(int.Parse(path[0], Invariant)), path.Skip(1).ToList(), json);
            return;
        }
        string key = RawJson.Text(path[0]);
        PropertyInfo property = holder is IDictionary ? null : holder.GetType().GetProperty(Pascal(key));
        if (property == null) ((IDictionary)holder)[key] = ReadData(json);
        else if (path.Count > 1) Set(property.GetValue(holder), path.Skip(1).ToList(), json);
        else property.SetValue(holder, key == "next" ? RawJson.Parts(json).Select(int.Parse).ToArray() : ReadData(json));
    }

    static object ReadData(string json) => json[0] switch
    {
        '{' => RawJson.Fields(json).ToDictionary(field => field.Key, field => ReadData(field.Value)),
        '[' => RawJson.Parts(json).Select(ReadData).ToList(),
        '"' => System.Text.RegularExpressions.Regex.Unescape(RawJson.Text(json)),
        't' or 'f' => json == "true",
        'n' => null,
        _ => (object)double.Parse(json, Invariant),
    };

    static object Call(MethodBase method, object target, List<string> input)
    {
        object[] args = method.GetParameters()
            .Select((parameter, at) => at < input.Count ? Read(parameter.ParameterType, input[at]) : null)
            .ToArray();
        string before = Write(args);
        object result = Timed(() => method is ConstructorInfo make ? make.Invoke(args) : method.Invoke(target, args));
        if (Write(args) != before) throw new InvalidOperationException("the input was changed");
        foreach (object arg in args) Spoil(arg);
        return result;
    }

    static string Attempt(Func<string> work)
    {
        try
        {
            return $"{{\"value\":{work()}}}";
        }
        catch (Exception thrown)
        {
            if (!(thrown.GetBaseException() is PathloomException refusal)) return $"{{\"crash\":{Write(thrown.ToString())}}}";
            var error = new Hashtable
            {
                ["code"] = refusal.Code,
                ["reason"] = refusal.Reason,
                ["message"] = refusal.Message,
                ["fields"] = refusal.Fields,
            };
            return $"{{\"error\":{Write(error)}}}";
        }
    }

    static object Read(Type type, string json)
    {
        if (type == typeof(int)) return int.Parse(json, Invariant);
        if (type == typeof(long)) return long.Parse(json, Invariant);
        if (type == typeof(Either<string, long>)) return (Either<string, long>)RawJson.Text(RawJson.Fields(json)["seed"]);
        if (type.IsSubclassOf(typeof(PlainData)) || type == typeof(Campaign)) return type.GetMethod("FromJson").Invoke(null, new object[] { json });
        return RawJson.Fields(json).ToDictionary(score => score.Key, score => double.Parse(score.Value, Invariant));
    }

    static string Write(object value) => value switch
    {
        null => "null",
        bool flag => flag ? "true" : "false",
        string text => RawJson.Quote(text),
        PlainData data => data.ToJson(),
        Campaign campaign => campaign.ToJson(),
        Either either => Write(either.Value),
        IDictionary fields =>
            "{" + string.Join(",", fields.Keys.Cast<string>().Select(key => $"{Write(key)}:{Write(fields[key])}")) + "}",
        IEnumerable items => "[" + string.Join(",", items.Cast<object>().Select(Write)) + "]",
        _ => Convert.ToDouble(value).ToString("G17", Invariant),
    };

    /// <summary>Empties every array and dictionary within a value, and resets every property.</summary>
    static void Spoil(object value)
    {
        if (isTimed) return;
        if (value is IDictionary fields)
        {
            foreach (object item in fields.Values) Spoil(item);
            fields.Clear();
        }
        else if (value is Array items)
        {
            foreach (object item in items) Spoil(item);
            Array.Clear(items, 0, items.Length);
        }
        else if (value is PlainData || value is Either)
        {
            foreach (PropertyInfo property in value.GetType().GetProperties())
            {
                Spoil(property.GetValue(value));
                if (property.CanWrite) property.SetValue(value, null);
            }
        }
    }

    static string Pascal(string name) => char.ToUpperInvariant(name[0]) + name.Substring(1);
}
