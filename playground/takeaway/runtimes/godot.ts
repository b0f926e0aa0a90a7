export const FILES: Record<string, string> = import.meta.glob<string>("./**", {
  base: "../../../runtimes/godot/addons/pathloom",
  query: "?raw",
  import: "default",
  eager: true,
});
