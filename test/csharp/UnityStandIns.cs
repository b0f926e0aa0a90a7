// The members of Unity that the samples use, as its scripting reference declares them, and a player
// who clicks what they draw.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;

namespace UnityEngine
{
    public class MonoBehaviour
    {
    }

    public struct Rect
    {
        public Rect(float x, float y, float width, float height) => Corner = (x, y);

        internal (float, float) Corner { get; }
    }

    public struct Color
    {
        internal string Name;

        public static Color white => new Color { Name = "white" };
        public static Color green => new Color { Name = "green" };
        public static Color yellow => new Color { Name = "yellow" };
    }

    public class GUI
    {
        public static Color color { get; set; }
        public static bool enabled { get; set; } = true;

        public static void Label(Rect position, string text) => Player.Label = text;

        public static bool Button(Rect position, string text)
        {
            if (enabled) Player.Buttons.Add((position, text, color.Name));
            return enabled && position.Corner == Player.Clicked?.Corner;
        }
    }
}

static class Player
{
    public static readonly List<(Rect Place, string Text, string Color)> Buttons = new List<(Rect, string, string)>();
    public static string Label;
    public static Rect? Clicked;
    static MonoBehaviour script;

    static void Main()
    {
        Open(new Pathloom.Samples.DailyBoard());
        Click(Place("Reshuffle"));
        for (int move = 0; move < 30; move++)
        {
            Click(Place("Hint"));
            foreach (var hinted in Buttons.Where(button => button.Color == "green").ToArray()) Click(hinted.Place);
        }
        Console.WriteLine(Label);
        Click(Place("Undo"));
        Console.WriteLine($"{Buttons.Count} buttons");

        Open(new Pathloom.Samples.MapWalk());
        for (int floor = 0; floor <= 8; floor++) Click(Buttons[0].Place);
        Console.WriteLine(Label);
    }

    static Rect Place(string text) => Buttons.First(button => button.Text == text).Place;

    static void Open(MonoBehaviour opened)
    {
        script = opened;
        Send("Start");
        Send("OnGUI");
    }

    static void Click(Rect place)
    {
        Clicked = place;
        Send("OnGUI");
        Clicked = null;
        Send("OnGUI");
    }

    static void Send(string message)
    {
        Buttons.Clear();
        script.GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(script, null);
    }
}
