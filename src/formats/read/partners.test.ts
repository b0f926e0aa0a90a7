import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { expectRefusal, seeds } from "../../../test/expectations.ts";
import { generateBoard, solve } from "../../index.ts";
import { readCampaign, readPartners } from "../index.ts";

const PETS = [
  ["cat", "猫"],
  ["dog", "狗"],
];

function read(source, options) {
  const notes = [];
  const couples = readPartners(source, { ...options, onNote: ({ reason }) => notes.push(reason) });
  return { couples, notes };
}

const KEPT = "first-row-kept";
const HEADED = "heading-left-out";
const CHOSEN = "columns-left-out";

test.each([
  ["cat,猫\ndog,狗", [KEPT]],
  ["\ufeffcat;猫\r\n\r\ndog;狗\r\n;\r\n", [KEPT]],
  ["cat\t猫\t\ndog\t狗\t", [KEPT]],
  ["cat，猫\ndog，狗", [KEPT]],
  ["cat - 猫\ndog - 狗", [KEPT]],
  ["sep=!\ncat!猫\ndog!狗", [KEPT]],
  [',cat, "猫"\n,dog, 狗 ', [KEPT]],
  ["cat,猫;dog,狗;", [KEPT]],
  ["cat\t猫;dog\t狗", [KEPT]],
  [JSON.stringify(PETS), []],
  ['[{"en": "cat", "zh": "猫"}, {"zh": "狗", "en": "dog"}]', []],
  ['[{"id": 1, "word": "cat", "meaning": "猫"}, {"word": "dog", "meaning": "狗"}]', [CHOSEN]],
  [Buffer.from("\ufeffcat\t猫\ndog\t狗", "utf16le"), [KEPT]],
  ["Word,Meaning\ncat,猫\ndog,狗", [HEADED]],
  ["單字,意思\ncat,猫\ndog,狗", [HEADED]],
  ["expression,reading\ncat,猫\ndog,狗", [HEADED]],
  ["| Word | Meaning |\n| --- | --- |\n| cat | 猫 |\n| dog | 狗 |", [HEADED]],
  ["Unit 3,\n英文,中文\ncat,猫\ndog,狗", [HEADED, "half-a-couple"]],
  ["Nr.,Tier,Zeichen\n1,cat,猫\n2,dog,狗", [CHOSEN, HEADED]],
  ["ID,word,meaning\n11,cat,猫\n15,dog,狗", [CHOSEN, HEADED]],
  ["word,phonetic,meaning\ncat,kæt,猫\ndog,dɒɡ,狗", [CHOSEN, HEADED]],
  ["Tier,pinyin,中文\ncat,māo,猫\ndog,gǒu,狗", [CHOSEN, HEADED]],
  ["4,cat,/kæt/,猫\n9,dog,/dɒɡ/,狗", [CHOSEN, KEPT]],
  ["cat,猫,māo\ndog,狗,gǒu", [CHOSEN, KEPT]],
  ["#separator:Tab\n#columns:Front\tBack\ncat\t猫\n# a comment\ndog\t狗", []],
  ["#separator:Pipe\n#tags:pets\n#deck:A, B\n#notetype:Basic\ncat|猫\ndog|狗", []],
  ["#separator: \n#html:false\ncat 猫\ndog 狗", []],
  [
    '#separator:tab\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"#x"\tBasic\tPets\tcat\t猫\ta\ny\tBasic\tPets\tdog\t狗\tb',
    [],
  ],
  ["#separator:Comma\n#columns:Word,IPA,Meaning\ncat,kæt,猫\ndog,dɒɡ,狗", [CHOSEN]],
  ["#html:true\ncat\t<img src=a.png>\t猫\ndog\t[sound:a.mp3]\t狗", []],
])("two columns are found in %j", (source, notes) => {
  expect(read(source)).toEqual({ couples: PETS, notes });
});

test.each([
  ["cat,māo,猫\ndog,gǒu,狗", { columns: [1, 3] }],
  ["猫,cat\n狗,dog", { columns: ["2", "1"] }],
  ["Zeichen,Laut,Tier\n猫,māo,cat\n狗,gǒu,dog", { columns: ["tier", "Zeichen"] }],
  ["#columns:A;B;C\ncat;x;猫\ndog;y;狗", { columns: ["A", 3] }],
  ["cat => 猫\ndog => 狗", { separator: "=>" }],
  ["cat\t猫\ndog\t狗", { separator: "\\t" }],
  ["cat:猫\ndog:狗", { separator: "colon" }],
  ["cat**猫##dog**狗##", { separator: "**", rowSeparator: "##" }],
  ["cat\n猫\n\ndog\n狗\n", { separator: "\\n", rowSeparator: "\\n\\n" }],
])("%j is settled by %j", (source, options) => {
  expect(readPartners(source, options)).toEqual(PETS);
});

test.each([
  ["#html:true\n<b>kettle</b>\tbouilloire&nbsp;(f)", ["kettle", "bouilloire (f)"]],
  ["#html:true\n{{c1::ladle::hint}}\tlouche<br>(f)[sound:a.mp3]", ["ladle", "louche (f)"]],
  ["#html:true\n<style>b{}</style>10<sup>3</sup>\t<ruby>千<rt>せん</rt></ruby>", ["10^3", "千"]],
  ["#html:false\na<b\t&amp;", ["a<b", "&amp;"]],
  ["<b>\t{{c1::a {{c2::tag}}}}", ["<b>", "a tag"]],
  [
    '"\nred, ripe\n"\t"\nrojo, maduro\n"\n"\ncold, wet\n"\t"\nfrío\n"',
    ["red, ripe", "rojo, maduro"],
  ],
  ['"To be" or not\t"ser", o no', ['"To be" or not', '"ser", o no']],
  ["big,grande, enorme\nsmall,pequeño", ["big", "grande, enorme"]],
  ['[["question", "问题"]]', ["question", "问题"]],
  ["#1,first", ["#1", "first"]],
  ["[k],cat", ["[k]", "cat"]],
  ['#html:false\n# 5" long\n"tags\n#one\n#two"\tx', ["tags\n#one\n#two", "x"]],
  ["run，跑；奔跑\ngo，去；走", ["run", "跑；奔跑"]],
  ["cat,n.,猫\ndog,n.,狗\nrun,v.,跑\nfox,n.,狐\ngo,v.,去", ["cat", "猫"]],
])("the cards of %j", (source, couple) => {
  expect(readPartners(source)[0]).toEqual(couple);
});

test.each(['[["cat", "猫"],\n["dog", "狗"],\n]', "[['cat', '猫']]", '[{"cat": "猫", "dog"'])(
  "the faulty JSON %j is refused, and not cut at its commas",
  (source) => expectRefusal(() => readPartners(source), "invalid-input", /not valid JSON/),
);

test("a row that is blank, repeated or too long is left out, and named", () => {
  const messages = [];
  const list = `to lie,mentir\nto\u00a0lie,yacer\n"a\nb",c\nox,\nd,c\ne,#N/A\nf,${"g".repeat(201)}\nh,`;
  const couples = readPartners(list, { header: false, onNote: (it) => messages.push(it.message) });
  expect(couples).toEqual([
    ["to lie", "mentir"],
    ["a\nb", "c"],
  ]);
  expect(messages).toEqual(
    [
      /line 2 .* "to lie" is in line 1/,
      /line 5 \("ox"\)/,
      /line 6 .* "c" is in line 3/,
      /line 7 \("e"\)/,
      /line 8 .* 200 characters/,
      /6 of the 8 rows/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test.each([
  ["gbk", "6361742cc3a80a646f672cb9b7", ["猫", "狗"]],
  [
    "big5",
    "6361742cbfdf0d0a646f672caaaf0d0a6c6962726172792cb9cfaed1c05d0d0a6170706c652cc4abaa470d0a",
    ["貓", "狗", "圖書館", "蘋果"],
  ],
  ["shift_jis", "6361742c82cb82b10a646f672c82a282ca", ["ねこ", "いぬ"]],
  ["euc-kr", "6361742cb0edbee7c0cc0a6c6962726172792cb5b5bcadb0fc", ["고양이", "도서관"]],
  [
    "windows-1252",
    "6769726c3b4de4646368656e0d0a7374726565743b53747261df650d0a6b65793b5363686cfc7373656c0d0a62656175746966756c3b736368f66e0d0a",
    ["Mädchen", "Straße", "Schlüssel", "schön"],
  ],
  [
    "windows-1251",
    "6361742ceaeef8eae00d0a646f672cf1eee1e0eae00d0a6c6962726172792ce1e8e1ebe8eef2e5eae00d0a6170706c652cffe1ebeeeaee0d0a746561636865722cf3f7e8f2e5ebfc0d0a726f61642ce4eef0eee3e00d0a",
    ["кошка", "собака", "библиотека", "яблоко", "учитель", "дорога"],
  ],
])("a list in %s is read as that", (encoding, hex, meanings) => {
  const bytes = Buffer.from(hex, "hex");
  const { couples, notes } = read(bytes, { header: false });
  expect([couples.map(([, meaning]) => meaning), notes]).toEqual([meanings, ["encoding-guessed"]]);
  expect(read(bytes, { header: false, encoding })).toEqual({ couples, notes: [] });
});

test("a sign in every row does not make a GBK list Arabic", () => {
  const sums = "2\xa1\xc13,6\r\n8\xa1\xc24,2\r\n".repeat(6);
  const bytes = Buffer.from(sums, "latin1");
  expect(() => readPartners(bytes)).toThrow('"2× 8÷" (--encoding gbk)');
  expect(readPartners(bytes, { encoding: "gbk" }).join(" ")).toBe("2×3,6 8÷4,2");
});

test("English examples do not make a Chinese list Western", () => {
  const example = "There is one in the picture that we saw this morning.";
  const bytes = Buffer.from(`cat,\xc3\xa8,${example}\ndog,\xb9\xb7,${example}`, "latin1");
  expect(readPartners(bytes)).toEqual(PETS);
});

test("encoding settles a list that is too short to tell", () => {
  expect(readPartners(Buffer.from("612cc3a8", "hex"), { encoding: "gbk" })).toEqual([["a", "猫"]]);
  expect(readPartners(Buffer.from("612c8c63", "hex"), { encoding: "euc-kr" })).toEqual([
    ["a", "똠"],
  ]);
});

test("a campaign says how its list is read", () => {
  const text = "stages:\n  - board: { partners: { file: a.txt, separator: '=', columns: [1, 3] } }";
  const campaign = readCampaign(text, { sideFile: () => "cat=māo=猫\ndog=gǒu=狗" });
  expect(campaign.stages[0].board.partners).toEqual(PETS);
});

test("a list longer than the largest board makes a board that can be checked", () => {
  const partners = readPartners(
    seeds(20_000)
      .map((at) => `word ${at},词${at}`)
      .join("\n"),
  );
  expect(partners).toHaveLength(20_000);
  expect(solve(generateBoard({ seed: 1, rows: 4, cols: 4, partners })).verdict).toBe("solvable");
});

test("a cell keeps the separators that are not the sheet's, and numbers stay text", () => {
  expect(readPartners('Hund;dog, hound\n1,5+2;3,5\n"a;\nb";007')).toEqual([
    ["Hund", "dog, hound"],
    ["1,5+2", "3,5"],
    ["a;\nb", "007"],
  ]);
});

test("header settles what the first row is", () => {
  expect(read("Tier,Wort\ncat,猫\ndog,狗", { header: true })).toEqual({ couples: PETS, notes: [] });
  expect(readPartners("word,单词", { header: false })).toEqual([["word", "单词"]]);
});

test("a workbook may be longer than any board", () => {
  const couples = seeds(300).map((at) => [`word ${at} `.trim(), `词${at}`]);
  const cell = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const rows = couples.map((couple) => `<row>${couple.map(cell).join("")}</row>`).join("");
  const workbook = zipSync({
    "xl/workbook.xml": strToU8('<workbook><sheets><sheet name="a" r:id="1"/></sheets></workbook>'),
    "xl/_rels/workbook.xml.rels": strToU8('<a><Relationship Id="1" Target="sheet.xml"/></a>'),
    "xl/sheet.xml": strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`),
  });
  expect(readPartners(workbook)).toEqual(couples);
});

test("a name may be its own partner", () => {
  expect(readPartners("hotel,hotel")).toEqual([["hotel", "hotel"]]);
});

test.each([
  ["", /no couples/],
  ["cat\ndog", /no couples/],
  ["word,meaning", /no couples/],
  ["big = large, great\nsmall = tiny\nhot = warm", /--separator/],
  ["cat,猫##dog,狗", /--row-separator/],
  ["a,b\nc,d", /no column "3"/, { columns: [1, "3"] }],
  ["a,b\nc,d", /no column "e".*a.*b/, { columns: ["a", "e"] }],
  ["a,b", /two columns/, { columns: [1] }],
  [Buffer.from("a,b"), /"klingon" is no encoding/, { encoding: "klingon" }],
  [Buffer.from("a,\xe9\n", "latin1"), /not text in utf-8/, { encoding: "utf-8" }],
  ['cat,猫\n"dog,狗', /line 2 has a quote/],
])("%j is refused", (source, message, options = {}) => {
  expectRefusal(() => readPartners(source, options), "invalid-input", message);
});

test("a list pasted in a Markdown fence is read without it", () => {
  expect(readPartners("```csv\nword,meaning\ncat,猫\n```\n")).toEqual([["cat", "猫"]]);
});
