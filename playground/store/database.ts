/** The projects in the browser's IndexedDB, which all its tabs share. */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { documentOf, freeName, type Project } from "../state/project.ts";

/** What is known of a project without reading it. */
export interface Entry {
  id: string;
  name: string;
  savedAt: number;
  /** Another at every write. */
  revision: string;
}

interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  documents: { key: string; value: object };
}

const STORES = ["entries", "documents"] as const;

let connection: IDBPDatabase<Schema> | undefined;

/** Unlike `crypto.randomUUID`, this works on a page served over plain HTTP. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

async function database(): Promise<IDBPDatabase<Schema>> {
  function disconnect(): void {
    connection?.close();
    connection = undefined;
  }
  connection ??= await openDB<Schema>("pathloom", 1, {
    upgrade(created): void {
      for (const store of STORES) created.createObjectStore(store);
    },
    blocking: disconnect,
    terminated: disconnect,
  });
  return connection;
}

export async function readEntries(): Promise<Entry[]> {
  return (await database()).getAll("entries");
}

export async function readDocument(id: string): Promise<[Entry | undefined, unknown]> {
  const reading = (await database()).transaction(STORES);
  const [entries, documents] = [reading.objectStore("entries"), reading.objectStore("documents")];
  return Promise.all([entries.get(id), documents.get(id)]);
}

/**
 * Stores a project as the last of `revisions`. If what is stored under `id` is none of them, another
 * tab has written it, and this one is stored beside it. One transaction both looks and writes.
 */
export async function writeProject(
  id: string,
  revisions: readonly string[],
  project: Project,
): Promise<Entry> {
  const writing = (await database()).transaction(STORES, "readwrite");
  async function write(): Promise<Entry> {
    const entries = await writing.objectStore("entries").getAll();
    const isOvertaken = entries.some((it) => it.id === id && !revisions.includes(it.revision));
    const key = isOvertaken ? randomId() : id;
    const taken = entries.filter((it) => it.id !== key).map((it) => it.name);
    const name = freeName(project.name, taken);
    const savedAt = Math.max(Date.now(), ...entries.map((it) => it.savedAt + 1));
    const entry = { id: key, name, savedAt, revision: revisions[revisions.length - 1] };
    await writing.objectStore("documents").put(documentOf({ ...project, name }), key);
    await writing.objectStore("entries").put(entry, key);
    return entry;
  }
  const [entry] = await Promise.all([write(), writing.done]);
  return entry;
}

export async function deleteProject(id: string): Promise<void> {
  const deleting = (await database()).transaction(STORES, "readwrite");
  await Promise.all([
    ...STORES.map((name) => deleting.objectStore(name).delete(id)),
    deleting.done,
  ]);
}
