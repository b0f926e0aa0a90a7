// checks.exe CHECK INPUT OUTPUT: uses the runtime as a game would, and writes lines for the test to judge.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Threading;
using Pathloom;

static class FaceChecks
{
    static void Main(string[] args)
    {
        string[] input = System.Text.Encoding.UTF8.GetString(File.ReadAllBytes(args[1])).Split('\0');
        IEnumerable<string> lines = args[0] switch
        {
            "typed" => Typed(),
            "refused" => Refused(),
            "own" => Own(),
            "threads" => Threads(),
            "names" => PublicNames(),
            _ => input.Select(text => Attempt(() => "[" + string.Join<Level>(",", Levels.ReadAll(text)) + "]")),
        };
        File.WriteAllText(args[2], string.Join("\n", lines));
    }

    static string Attempt(Func<object> work, string language = Language.English)
    {
        try
        {
            return work().ToString();
        }
        catch (PathloomException refusal)
        {
            string fields = string.Join(" ", refusal.Fields.Select(field => string.Join(".", field)));
            return $"{refusal.Code}|{refusal.Reason}|{fields}|{refusal.Describe(language)}";
        }
    }

    static IEnumerable<string> Typed()
    {
        var rules = new MapOptions
        {
            Seed = "第一层🀄",
            Preset = Preset.Standard,
            Width = new[] { 2, 4 },
            Rooms = new Dictionary<string, RoomOptions>
            {
                ["elite"] = new RoomOptions { NoMinFloor = true, Total = new[] { 2, 3 } },
                ["shop"] = null,
            },
            Fixed = new Dictionary<string, string> { ["-1"] = null, ["3"] = "event" },
            Layout = new LayoutOptions { Orientation = Orientation.Right },
        };
        Board board = Levels.GenerateBoard(new BoardOptions { Seed = 7, Shape = ShapeName.Heart, Difficulty = 0.3f });
        RouteMap map = Levels.GenerateMap(rules);
        var handMade = new Board { Rows = 2, Cols = 2, Cells = new[] { 1, 2, 2, 1 } };
        var game = new BoardGame(board);
        game.Play(board.Solution[0].A, board.Solution[0].B);
        game.Reshuffle();
        var run = new MapRun(map);
        run.Visit(run.Choices()[0].Id);

        var obstacles = new BoardOptions
        {
            Seed = 1,
            Shape = new[] { new[] { 1, 1, 1, 1 }, new[] { 1, 1, 1, 1 } },
            Partners = new[] { new[] { "猫", "cat" }, new[] { "狗", "dog" } },
            GravitySequence = new[] { Gravity.Down, Gravity.Left },
            Ice = 1,
        };

        yield return Levels.GenerateBoard(obstacles).ToJson();
        yield return Levels.GenerateBoard(new BoardOptions { Seed = 1, Shape = new[] { "oo", "oo" } }).ToJson();
        yield return BoardOptions.FromJson("{ \"shape\": [\"oo\", [1, 1]] }").ToJson();
        yield return rules.ToJson();
        yield return board.ToJson();
        yield return map.ToJson();
        yield return Levels.GenerateSpireMap(new SpireOptions { DecimalSeed = -5, Act = 2 }).ToJson();
        yield return SavedGame.FromJson(game.Save().ToJson()).ToJson();
        yield return SavedRun.FromJson(run.Save().ToJson()).ToJson();
        yield return Levels.Reshuffle(handMade, new ReshuffleOptions { Seed = 1 }).ToJson();
        yield return "[" + string.Join<Problem>(",", Levels.CheckBoard(handMade)) + "]";
        yield return "[" + string.Join<Problem>(",", Levels.CheckMap(map, new MapOptions { Floors = 3 })) + "]";
        yield return "[" + string.Join<Move>(",", Levels.ListMoves(board)) + "]";
        yield return "[" + string.Join<Point>(",", Levels.FindPath(board, board.Solution[0].A, board.Solution[0].B)) + "]";

        // What a level records can be changed, and used again.
        map.Options.Seed = map.Seed;
        ((int[])map.Options.Rooms["elite"].Total.Value)[1] = 5;
        yield return Levels.GenerateMap(map.Options).ToJson();
    }

    static IEnumerable<string> Refused()
    {
        yield return Attempt(() => Levels.GenerateBoard(new BoardOptions { Rows = 3, Cols = 3 }), Language.Chinese);
        yield return Attempt(() => Levels.GenerateBoard(new BoardOptions { Difficulty = double.NaN }));
        yield return Attempt(() => Levels.GenerateBoard(new BoardOptions { Seed = long.MaxValue }));
        yield return Attempt(() => Levels.GenerateBoard(new BoardOptions { Shape = new string[] { null } }));
        yield return Attempt(() => new BoardGame(null));
        yield return Attempt(() => new MapRun(new RouteMap()));
        yield return Attempt(() => new BoardGame(Levels.GenerateBoard()).Play(0, 0).Describe("fr"));
    }

    static IEnumerable<string> Own()
    {
        int[] cells = { 1, 1, 2, 2 };
        yield return new BoardGame(new Board { Version = 2, Rows = 1, Cols = 4, Cells = cells }).Play(0, 1).Status;
        yield return new BoardGame(new Board { Rows = 1, Cols = 4, Cells = cells, Frozen = new[] { 2 } }).Play(2, 3).Reason;
        var turning = new Board { Rows = 1, Cols = 4, Cells = cells, GravitySequence = new[] { "left", "up" } };
        yield return new BoardGame(turning).Board.Gravity;
        var run = new MapRun(Levels.GenerateMap());
        foreach (object value in new object[] { DayOfWeek.Monday, double.NaN, long.MaxValue, new Dictionary<int, int> { [5] = 1 } })
        {
            var data = new Dictionary<string, object> { ["odd"] = value };
            var game = new BoardGame(new Board { Rows = 1, Cols = 4, Cells = cells, Data = data });
            run.Map.Nodes[1].Data = data;
            string[] refusals = { Attempt(game.Save), Attempt(run.Save) };
            yield return $"{game.Board.Data["odd"].Equals(value)} {string.Join(" ", refusals.Select(each => each.Split('|')[2]))}";
        }
    }

    /// <summary>The threads start together, before anything of the runtime has been set up.</summary>
    static IEnumerable<string> Threads()
    {
        var results = new string[8];
        var start = new ManualResetEvent(false);
        Thread[] threads = Enumerable.Range(0, results.Length).Select(at => new Thread(() =>
        {
            start.WaitOne();
            results[at] = string.Concat(Enumerable.Range(0, 40).Select(seed => (seed + at) % 2 == 0
                ? Levels.GenerateBoard(new BoardOptions { Seed = seed, Gravity = Gravity.Down }).ToJson()
                : Levels.GenerateMap(new MapOptions { Seed = seed }).ToJson()));
        })).ToArray();
        foreach (Thread thread in threads) thread.Start();
        start.Set();
        foreach (Thread thread in threads) thread.Join();
        return results;
    }

    static IEnumerable<string> PublicNames()
    {
        const BindingFlags Own = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;
        return typeof(Levels).Assembly.GetExportedTypes()
            .SelectMany(type => type.GetMembers(Own).Select(Show).Where(line => line != null)
                .Select(line => $"{Show(type)}.{line}").Append($"{Show(type)}: {Show(type.BaseType)}"))
            .OrderBy(line => line, StringComparer.Ordinal);
    }

    static string Show(MemberInfo member) => member switch
    {
        Type type when type.IsArray => Show(type.GetElementType()) + "[]",
        Type type when type.IsGenericType =>
            $"{type.Name.Split('`')[0]}<{string.Join(", ", type.GetGenericArguments().Select(Show))}>",
        Type type => type.Name,
        FieldInfo field => $"{field.Name} = {field.GetRawConstantValue()}",
        PropertyInfo property => $"{property.Name}: {Show(property.PropertyType)}",
        MethodInfo method when method.Name.StartsWith("get_") || method.Name.StartsWith("set_") => null,
        MethodInfo method => $"{method.Name}({Show(method.GetParameters())}): {Show(method.ReturnType)}",
        _ => $"new({Show(((ConstructorInfo)member).GetParameters())})",
    };

    static string Show(ParameterInfo[] parameters)
    {
        return string.Join(", ", parameters.Select(each => $"{Show(each.ParameterType)} {each.Name}{(each.IsOptional ? "?" : "")}"));
    }
}
