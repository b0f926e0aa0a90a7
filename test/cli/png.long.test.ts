import { Resvg } from "@resvg/resvg-js";
import { expect, test } from "vitest";
import { pathloom } from "../command.ts";
import { scratchFolder } from "../scratch.ts";

const png = (args, input) => pathloom(`${args} --format png`, { input, encoding: "buffer" });

/** The pixels of some markup, by resvg's native build and in one go. */
function paint(markup, width, height) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${markup}</svg>`;
  return new Resvg(svg, { font: { loadSystemFonts: false } }).render().pixels;
}

test("emoji are drawn, each as itself", () => {
  const drawn = ["🦄", "🐉", "🧙‍♀️", "\u{10fffd}"].map((name) =>
    png(
      "convert -",
      Buffer.from(JSON.stringify({ rows: 1, cols: 2, cells: [1, 1], names: [name] })),
    ),
  );
  expect(new Set(drawn.map(({ stdout }) => stdout.toString("base64"))).size).toBe(4);
  expect(drawn.slice(0, 3).map(({ stderr }) => String(stderr))).toEqual(["", "", ""]);
});

test("a character that no font has gets one note, from any thread", () => {
  const cwd = scratchFolder([{ name: "r.yaml", data: 'floors: 2\nrooms: { "a\u{10fffd}": {} }' }]);
  const { stderr } = pathloom("map --rules r.yaml -n 4 -j 2 -f png -o maps/", { cwd });
  expect(stderr.match(/^note: no font .*"\u{10fffd}"/gmu)).toHaveLength(1);
});

test.each(["--rows 24 --cols 16", "--rows 16 --cols 24"])(
  "a board of %s, drawn in strips, is the picture that its SVG gives",
  (size) => {
    const bytes = png(`board --seed 1 ${size}`).stdout;
    const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
    expect(width * height).toBeGreaterThan(4_000_000);
    const href = `data:image/png;base64,${bytes.toString("base64")}`;
    const actual = paint(
      `<image width="${width}" height="${height}" href="${href}"/>`,
      width,
      height,
    );
    const svg = pathloom(`board --seed 1 ${size} --format svg`).stdout;
    const expected = paint(`<g transform="scale(2)">${svg}</g>`, width, height);
    let differing = 0;
    // Smoothing differs a little where a strip cuts through a curve.
    for (let at = 0; at < actual.length; at++)
      if (Math.abs(actual[at] - expected[at]) > 80) differing++;
    expect(differing).toBeLessThan(100);
  },
);
