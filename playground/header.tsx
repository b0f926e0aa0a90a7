import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import logo from "./logo.svg";
import type { Preferences } from "./state/preferences.ts";
import type { Store } from "./state/use-workspace.ts";
import { TABS } from "./state/workspace.ts";
import { TEXTS, useTexts } from "./texts/index.ts";
import { Button } from "./ui/button.tsx";
import { useCopy } from "./ui/notice.tsx";

interface HeaderProps {
  store: Store;
  preferences: Preferences;
  onOpen(file: File): void;
}

export function Header({ store, preferences, onOpen }: HeaderProps): JSX.Element {
  const t = useTexts();
  const copy = useCopy();
  const picker = useRef<HTMLInputElement>(null);
  const otherLanguage = preferences.language === "en" ? "zh" : "en";
  const otherTheme = preferences.theme === "dark" ? "light" : "dark";
  return (
    <header class="masthead">
      <h1>
        <img src={logo} alt="" />
        Pathloom
      </h1>
      <nav aria-label={t.header.sections}>
        {TABS.map((tab) => (
          <Button
            key={tab}
            icon={tab}
            label={t.tabs[tab]}
            aria-current={tab === store.workspace.tab ? "page" : undefined}
            onClick={() => store.change({ tab })}
          />
        ))}
      </nav>
      <div class="masthead-tools">
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget: input }) => {
            if (input.files?.[0]) onOpen(input.files[0]);
            // Lets the same file be chosen again once it has been edited.
            input.value = "";
          }}
        />
        <Button icon="open" label={t.header.open} onClick={() => picker.current?.click()} />
        <Button icon="link" label={t.header.share} onClick={() => copy(location.href)} />
        <Button
          icon="language"
          label={TEXTS[otherLanguage].languageName}
          lang={TEXTS[otherLanguage].locale}
          onClick={() => preferences.choose({ language: otherLanguage })}
        />
        <Button
          icon={otherTheme}
          label={t.header.themes[otherTheme]}
          look="icon"
          onClick={() => preferences.choose({ theme: otherTheme })}
        />
      </div>
    </header>
  );
}
