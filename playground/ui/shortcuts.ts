/** Ctrl+Z undoes, and Ctrl+Shift+Z or Ctrl+Y redoes. On a Mac, ⌘ serves too. */
export function shortcutOf(event: KeyboardEvent): "undo" | "redo" | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.isComposing) return undefined;
  const key = event.key.toLowerCase();
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" && event.ctrlKey ? "redo" : undefined;
}
