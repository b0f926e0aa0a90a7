import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { writeLink } from "./link/link.ts";
import logo from "./logo.svg";
import { ProjectsDialog } from "./projects/dialog.tsx";
import { TABS } from "./state/desk.ts";
import type { Preferences } from "./store/preferences.ts";
import type { Projects } from "./store/use-projects.ts";
import type { Store } from "./store/use-workspace.ts";
import { TEXTS, useTexts } from "./texts/index.ts";
import { Button } from "./ui/button.tsx";
import { FilePicker } from "./ui/file-picker.tsx";
import { useCopy } from "./ui/notice.tsx";
import { shortcutOf } from "./ui/shortcuts.ts";
import { useListener } from "./ui/use-listener.ts";

interface HeaderProps {
  store: Store;
  projects: Projects;
  preferences: Preferences;
  onOpen(files: File[]): void;
}

function UndoButtons({ store }: { store: Store }): JSX.Element {
  const t = useTexts();
  useListener("keydown", (event) => {
    const step = shortcutOf(event);
    if (step === undefined || (event.target as Element).closest?.("[data-unsent], dialog")) return;
    event.preventDefault();
    store[step]?.();
  });
  return (
    <>
      {(["undo", "redo"] as const).map((step) => (
        <Button
          key={step}
          icon={step}
          label={t.header[step]}
          caption={t.welcome.captions[step]}
          look="icon"
          isOff={store[step] === undefined}
          onClick={() => store[step]?.()}
        />
      ))}
    </>
  );
}

export function Header({ store, projects, preferences, onOpen }: HeaderProps): JSX.Element {
  const t = useTexts();
  const copy = useCopy();
  const [showsProjects, showProjects] = useState(false);
  const otherLanguage = preferences.language === "en" ? "zh" : "en";
  const otherTheme = preferences.theme === "dark" ? "light" : "dark";
  return (
    <>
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
              aria-current={tab === store.workspace.view.tab ? "page" : undefined}
              onClick={() => store.look({ tab })}
            />
          ))}
        </nav>
        <div class="masthead-tools">
          <UndoButtons store={store} />
          <span class="project-button">
            <Button
              icon="projects"
              caption={t.welcome.captions.projects}
              label={projects.slot.name}
              aria-label={t.projects.button(projects.slot.name)}
              onClick={() => showProjects(true)}
            />
          </span>
          <FilePicker
            icon="open"
            label={t.header.open}
            caption={t.welcome.captions.open}
            onPick={onOpen}
          />
          <Button
            icon="link"
            label={t.header.share}
            caption={t.welcome.captions.share}
            onClick={() => copy(new URL(writeLink(store.workspace), location.href).href)}
          />
          <Button
            icon="language"
            caption={TEXTS[otherLanguage].languageName}
            label={TEXTS[otherLanguage].languageName}
            lang={TEXTS[otherLanguage].locale}
            onClick={() => preferences.choose({ language: otherLanguage })}
          />
          <Button
            icon={otherTheme}
            caption={t.welcome.captions.theme}
            label={t.header.themes[otherTheme]}
            look="icon"
            onClick={() => preferences.choose({ theme: otherTheme })}
          />
        </div>
      </header>
      {showsProjects && (
        <ProjectsDialog projects={projects} onImport={onOpen} onClose={() => showProjects(false)} />
      )}
    </>
  );
}
