import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { CampaignContext } from "./campaign/add-level.ts";
import { usePacking } from "./campaign/use-packing.ts";
import { DropZone } from "./drop-zone.tsx";
import { Header } from "./header.tsx";
import { openFiles } from "./open-files.ts";
import { usePreferences } from "./store/preferences.ts";
import type { Opening } from "./store/use-address.ts";
import { DAMAGED_LINK, type Store, useWorkspace } from "./store/use-workspace.ts";
import { BoardTab } from "./tabs/board.tsx";
import { CampaignTab } from "./tabs/campaign.tsx";
import { MapTab } from "./tabs/map.tsx";
import { SpireTab } from "./tabs/spire.tsx";
import { TEXTS, TextsContext } from "./texts/index.ts";
import { type Notice, NoticeBar, NotifyContext } from "./ui/notice.tsx";

function CurrentTab({ store }: { store: Store }): JSX.Element {
  const packing = usePacking(store.desk("campaign").desk);
  switch (store.workspace.view.tab) {
    case "board":
      return <BoardTab {...store.desk("board")} />;
    case "map":
      return <MapTab {...store.desk("map")} />;
    case "spire":
      return <SpireTab {...store.desk("spire")} />;
    case "campaign":
      return <CampaignTab {...store.desk("campaign")} packing={packing} />;
  }
}

export function App({ opening }: { opening: Opening }): JSX.Element {
  const [notices, setNotices] = useState(opening.isLinkDamaged ? [DAMAGED_LINK] : []);
  const notify = useCallback((...latest: Notice[]) => setNotices(latest), []);
  const store = useWorkspace(opening, notify);
  const preferences = usePreferences(store);
  const t = TEXTS[preferences.language];

  useLayoutEffect(() => {
    document.documentElement.lang = t.locale;
    document.documentElement.dataset.theme = preferences.theme;
    document.title = t.title;
  }, [t, preferences.theme]);

  const open = async (files: File[]): Promise<void> => notify(...(await openFiles(files, store)));

  return (
    <TextsContext.Provider value={t}>
      <NotifyContext.Provider value={notify}>
        <Header store={store} preferences={preferences} onOpen={open} />
        <CampaignContext.Provider value={store.desk("campaign")}>
          <CurrentTab store={store} />
        </CampaignContext.Provider>
        <NoticeBar notices={notices} />
        <DropZone onDrop={open} />
      </NotifyContext.Provider>
    </TextsContext.Provider>
  );
}
