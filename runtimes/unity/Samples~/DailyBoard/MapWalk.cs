// Outside Unity, this file compiles to nothing.
#if UNITY_2021_2_OR_NEWER
using System;
using UnityEngine;

namespace Pathloom.Samples
{
    /// <summary>A new map for every run. Add it to an empty GameObject.</summary>
    public sealed class MapWalk : MonoBehaviour
    {
        private const float Scale = 0.8f;

        private MapRun run;

        private void Start()
        {
            // With no seed, one is chosen and recorded in the map.
            run = new MapRun(Levels.GenerateMap(new MapOptions { Floors = 8 }));
        }

        private void OnGUI()
        {
            GUI.Label(new Rect(10, 10, 600, 24), $"Seed {run.Map.Seed}. {(run.Finished ? "You won!" : "")}");
            MapNode[] choices = run.Choices();
            MapNode[] visited = run.Visited;
            foreach (MapNode node in run.Map.Nodes)
            {
                GUI.enabled = Array.IndexOf(choices, node) >= 0;
                GUI.color = Array.IndexOf(visited, node) >= 0 ? Color.green : Color.white;
                var place = new Rect((float)node.X * Scale, 24 + (float)node.Y * Scale, 60, 24);
                if (GUI.Button(place, node.Room)) run.Visit(node.Id);
            }
            GUI.enabled = true;
            GUI.color = Color.white;
        }
    }
}
#endif
