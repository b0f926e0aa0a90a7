import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { CampaignContext } from "./campaign/add-level.ts";
import { usePacking } from "./campaign/use-packing.ts";
import { DropZone } from "./drop-zone.tsx";
import { Header } from "./header.tsx";
import { useSurvey } from "./map/use-survey.ts";
import { MendDialog, type Slip } from "./mend-dialog.tsx";
import { openFiles } from "./open-files.ts";
import { StorageWarning } from "./projects/storage-warning.tsx";
import type { DeskProps } from "./state/desk.ts";
import type { Opening } from "./store/opening.ts";
import { usePreferences } from "./store/preferences.ts";
import type { Shelf } from "./store/shelf.ts";
import { useProjects } from "./store/use-projects.ts";
import { type Store, useWorkspace } from "./store/use-workspace.ts";
import { BoardTab } from "./tabs/board.tsx";
import { CampaignTab } from "./tabs/campaign.tsx";
import { MapTab } from "./tabs/map.tsx";
import { SpireTab } from "./tabs/spire.tsx";
import { TEXTS, TextsContext } from "./texts/index.ts";
import { failureOf, type Notice, NoticeBar, NotifyContext } from "./ui/notice.tsx";
import { Welcome } from "./welcome/welcome.tsx";
import type { Dropped } from "./work/dropped.ts";

function CurrentTab({ store }: { store: Store }): JSX.Element {
  const packing = usePacking(store.desk("campaign").desk);
  const surveying = useSurvey(store.desk("map").desk.source);
  switch (store.workspace.view.tab) {
    case "board":
      return <BoardTab {...store.desk("board")} />;
    case "map":
      return <MapTab {...store.desk("map")} surveying={surveying} />;
    case "spire":
      return <SpireTab {...store.desk("spire")} />;
    case "campaign":
      return <CampaignTab {...store.desk("campaign")} packing={packing} />;
  }
}

export function App({ shelf, opening }: { shelf: Shelf; opening: Opening }): JSX.Element {
  const [notices, setNotices] = useState(opening.notice ? [opening.notice] : []);
  const notify = useCallback((...latest: Notice[]) => setNotices(latest), []);
  const [slip, mend] = useState<Slip | undefined>(undefined);
  const projects = useProjects(shelf, opening, notify);
  const store = useWorkspace(projects.workspace, projects.change, notify);
  const preferences = usePreferences(store.workspace.view, store.look);
  const { tab } = store.workspace.view;
  const t = TEXTS[preferences.language];

  useLayoutEffect(() => {
    document.documentElement.lang = t.locale;
    document.documentElement.dataset.theme = preferences.theme;
    document.title = t.title;
  }, [t, preferences.theme]);

  async function open(files: Dropped[] | Promise<Dropped[]>): Promise<void> {
    try {
      notify(...(await openFiles(await files, { store, projects, t, mend })));
    } catch (error) {
      notify(failureOf(error));
    }
  }
  const pick = (files: File[]): Promise<void> =>
    open(files.map((file) => ({ file, path: file.name })));

  return (
    <TextsContext.Provider value={t}>
      <NotifyContext.Provider value={notify}>
        <Header {...{ store, projects, preferences }} onOpen={pick} />
        {projects.hasFailed && <StorageWarning projects={projects} />}
        <Welcome tab={tab} {...(store.desk(tab) as DeskProps)} />
        <CampaignContext.Provider value={store.desk("campaign")}>
          <CurrentTab key={projects.slot} store={store} />
        </CampaignContext.Provider>
        {slip && <MendDialog slip={slip} onOpen={pick} onClose={() => mend(undefined)} />}
        <NoticeBar notices={notices} />
        <DropZone onDrop={open} />
      </NotifyContext.Provider>
    </TextsContext.Provider>
  );
}
