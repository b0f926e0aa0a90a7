/** The usual headings of a word list's columns, from the likeliest to be paired to the least. */

function anyOf(...patterns: string[]): RegExp {
  return new RegExp(`^(${patterns.join("|")})$`, "i");
}

export const HEADINGS: readonly RegExp[] = [
  /* @__PURE__ */ anyOf(
    "(word|term|meaning|translation|definition|question|answer|sum|result|problem|phrase)s?",
    "(expression|headword|character|synonym|antonym|opposite|capital|element)s?|country",
    "vocab(ulary)?|front|back|source|target|partner|(col(umn)?|side|word) ?[12ab]|hanzi|kanji",
    "(english|chinese|spanish|french|german|italian|portuguese|japanese|korean|arabic|russian)( \\w+)?",
    "en|zh|simplified|deutsch|englisch|français|anglais|español|inglés|русский|английский",
    "wort|bedeutung|übersetzung|mot|traduction|palabra|significado|traducción|слово|перевод",
    "单词|词语|词汇|生词|汉字|释义|意思|含义|词义|翻译|题目|问题|算式|答案|结果|得数|正面|背面",
    "單字|單詞|詞語|詞彙|生詞|漢字|釋義|含義|詞義|翻譯|題目|問題|結果|解释|解釋|国家|國家|首都",
    "[英中日]文(单词|释义|意思|翻译|單字|解釋|翻譯)?|[英汉日]语(单词)?",
    "単語|意味|英語|英単語|日本語|訳|단어|뜻|의미|영어|한국어",
  ),
  /* @__PURE__ */ anyOf(
    "(reading|phonetic|pronunciation|transcription|symbol)s?|ipa|pinyin|kana|romaji|furigana|traditional",
    "拼音|注音|[英美]?音标|音標|读音|讀音|发音|發音|読み方?|발음",
  ),
  /* @__PURE__ */ anyOf(
    "(example|sentence|note|tag|level|unit|lesson|chapter|type|image)s?|category|audio|gender",
    "#|no|nr|id|guid|number|index|rank|frequency|pos|part of speech",
    "序号|序號|编号|編號|词性|詞性|例句|备注|備註|单元|單元|番号|品詞|例文|번호",
  ),
];
