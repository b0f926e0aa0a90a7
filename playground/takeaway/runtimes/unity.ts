export const FILES: Record<string, string> = import.meta.glob<string>("./**", {
  base: "../../../runtimes/unity",
  query: "?raw",
  import: "default",
  eager: true,
});
