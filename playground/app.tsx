import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { BoardTab } from "./board/tab.tsx";
import { CampaignTab } from "./campaign/tab.tsx";
import { DropZone } from "./drop-zone.tsx";
import { Header } from "./header.tsx";
import { SpireTab } from "./map/spire-tab.tsx";
import { MapTab } from "./map/tab.tsx";
import type { Reading } from "./state/link.ts";
import { usePreferences } from "./state/preferences.ts";
import { type Store, useWorkspace } from "./state/use-workspace.ts";
import { withFile } from "./state/with-file.ts";
import { TEXTS, TextsContext } from "./texts/index.ts";
import { type Notice, NoticeBar, NotifyContext } from "./ui/notice.tsx";
import { runJob } from "./work/pool.ts";
import { toRefusal } from "./work/refusal.ts";

function CurrentTab({ store }: { store: Store }): JSX.Element {
  switch (store.workspace.tab) {
    case "board":
      return <BoardTab {...store.desk("board")} />;
    case "map":
      return <MapTab {...store.desk("map")} />;
    case "spire":
      return <SpireTab {...store.desk("spire")} />;
    case "campaign":
      return <CampaignTab {...store.desk("campaign")} />;
  }
}

export function App({ opening }: { opening: Reading }): JSX.Element {
  const store = useWorkspace(opening);
  const preferences = usePreferences(store);
  const t = TEXTS[preferences.language];
  const [notice, notify] = useState<Notice | undefined>(undefined);

  useLayoutEffect(() => {
    document.documentElement.lang = t.locale;
    document.documentElement.dataset.theme = preferences.theme;
    document.title = t.title;
  }, [t, preferences.theme]);

  useEffect(() => {
    if (store.reading.isDamaged) notify({ isError: true, text: (t) => t.notices.damagedLink });
  }, [store.reading]);

  async function open(file: File): Promise<void> {
    try {
      const contents = await runJob("open", file);
      store.load((workspace) => withFile(workspace, file.name, contents));
      const count = contents.type === "level" ? contents.count : 1;
      notify({ text: (t) => t.notices.opened(file.name, count) });
    } catch (error) {
      const refusal = toRefusal(error);
      notify({ isError: true, text: (t) => t.notices.notOpened(file.name), refusal });
    }
  }

  return (
    <TextsContext.Provider value={t}>
      <NotifyContext.Provider value={notify}>
        <Header store={store} preferences={preferences} onOpen={open} />
        <CurrentTab key={store.loads} store={store} />
        <NoticeBar notice={notice} />
        <DropZone onDrop={open} />
      </NotifyContext.Provider>
    </TextsContext.Provider>
  );
}
