import { useEffect, useState } from "preact/hooks";
import { attempt } from "../state/attempt.ts";
import { LANGUAGES, type Language, THEMES, type Theme, type View } from "../state/workspace.ts";

interface Choices {
  language: Language;
  theme: Theme;
}

export interface Preferences extends Choices {
  choose(choices: Partial<Choices>): void;
}

/** A browser that blocks storage throws at the mere mention of it. The URL still holds the choice. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  return attempt(() => use(localStorage));
}

function recall<Value>(name: keyof Choices, values: readonly Value[]): Value | undefined {
  const stored = withStorage((storage) => storage.getItem(`pathloom-${name}`));
  return values.find((value) => value === stored);
}

function useSystemTheme(): Theme {
  const [query] = useState(() => matchMedia("(prefers-color-scheme: dark)"));
  const [isDark, setIsDark] = useState(query.matches);
  useEffect(() => {
    const follow = (): void => setIsDark(query.matches);
    query.addEventListener("change", follow);
    return () => query.removeEventListener("change", follow);
  }, [query]);
  return isDark ? "dark" : "light";
}

export function languageOf({ language }: Partial<View>): Language {
  const ofBrowser = navigator.language.startsWith("zh") ? "zh" : "en";
  return language ?? recall("language", LANGUAGES) ?? ofBrowser;
}

/** The language and the theme: those of the link, else the last chosen, else the browser's. */
export function usePreferences(view: View, look: (changes: Partial<View>) => void): Preferences {
  const systemTheme = useSystemTheme();
  return {
    language: languageOf(view),
    theme: view.theme ?? recall("theme", THEMES) ?? systemTheme,
    choose(choices): void {
      look(choices);
      for (const [name, value] of Object.entries(choices)) {
        withStorage((storage) => storage.setItem(`pathloom-${name}`, value));
      }
    },
  };
}
