// What `npm start` shows once the package is built: a board and a map, on the terminal and as SVG.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

function pathloom(...args) {
  const { status } = spawnSync(process.execPath, ["dist/cli/main.js", ...args], {
    cwd: root,
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
}

const seed = Math.random().toString(36).slice(2, 8);
for (const kind of ["board", "map"]) {
  console.log();
  pathloom(kind, "--seed", seed);
  pathloom(kind, "--seed", seed, "--out", `out/${kind}.svg`);
}
console.log('\nNext: "npx pathloom playground" to play them, or "npx pathloom --help".');
