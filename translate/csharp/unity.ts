/** What makes a folder of sources a Unity package. */
import { createHash } from "node:crypto";
import { posix } from "node:path";

const IMPORTERS: Record<string, string> = {
  ".cs": "MonoImporter",
  ".asmdef": "AssemblyDefinitionImporter",
  ".json": "PackageManifestImporter",
  ".md": "TextScriptImporter",
};

const SCRIPT_SETTINGS = [
  "serializedVersion: 2",
  "defaultReferences: []",
  "executionOrder: 0",
  "icon: {instanceID: 0}",
];

/** A game's scenes refer to our files by these, so they follow from the path and never change. */
function guidOf(path: string): string {
  return createHash("sha256").update(`pathloom/${path}`).digest("hex").slice(0, 32);
}

function metaOf(path: string, isFolder: boolean): string {
  const importer = isFolder ? "DefaultImporter" : IMPORTERS[posix.extname(path)];
  const settings = [
    "externalObjects: {}",
    ...(importer === "MonoImporter" ? SCRIPT_SETTINGS : []),
    "userData:",
    "assetBundleName:",
    "assetBundleVariant:",
  ];
  const lines = [
    "fileFormatVersion: 2",
    `guid: ${guidOf(path)}`,
    ...(isFolder ? ["folderAsset: yes"] : []),
    `${importer}:`,
    ...settings.map((line) => `  ${line}`),
  ];
  return `${lines.join("\n")}\n`;
}

/**
 * The files, and a `.meta` file for each file and folder. Unity cannot write them into a package
 * from git, and ignores whatever has none. It does not import a folder whose name ends in `~`.
 */
export function withMetaFiles(files: Record<string, string>): Record<string, string> {
  const all = { ...files };
  for (const path of Object.keys(files)) {
    all[`${path}.meta`] = metaOf(path, false);
    for (let folder = posix.dirname(path); folder !== "."; folder = posix.dirname(folder)) {
      if (!folder.endsWith("~")) all[`${folder}.meta`] = metaOf(folder, true);
    }
  }
  return all;
}
