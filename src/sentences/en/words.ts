/** What the reader of word lists says. */
export const WORDS = {
  "no-couples-in-file":
    "it holds no couples: write a word and its meaning in each row, as text and not as pictures, and if they are not in two columns of CSV, TSV or Excel, give --separator with what stands between them",
  "one-long-row":
    "it is one row of many cells: give --row-separator with what stands between the couples, or --columns if it is one couple",
  "no-such-column":
    "it has no column {{got:quote}}: give --columns two numbers from 1 to {{count}}, or two of its headings ({{names}})",
  "a-column": "a column's number, from 1, or its heading",
  "two-columns": "two columns, such as 1,3 or word,meaning",
  "name-repeated":
    "{{place}} was left out, since {{got:quote}} is in {{other}} too, and their tiles would look alike: to keep both, reword one",
  "half-a-couple":
    "{{place}} ({{got:quote}}) was left out, since it is a title or lacks a partner: to keep it, write both of its names",
  "name-too-long":
    "{{place}} ({{got:quote}}) was left out, since a tile holds {{most}} characters at most: to keep it, shorten it",
  "rows-left-out":
    "in all, {{count}} of the {{all}} rows were left out, as blank, repeated or too long",
  "heading-left-out":
    "{{place}} ({{names}}) was read as the headings of the columns, and left out: if it is a couple, give --no-header",
  "first-row-kept":
    "{{place}} ({{names}}) was read as the first couple: if it names the columns, give --header",
  "columns-left-out":
    "of {{count}} columns, {{one}} and {{other}} were paired: to pair others, give --columns with their numbers or headings",
  "row-of-list": "row {{row}}",
  "row-of-sheet": "row {{row}} of sheet {{name:quote}}",
  "sheet-holds-no-couples":
    "sheet {{name:quote}} was passed over, as it holds no couples in the columns to pair",
  "encoding-guessed":
    "it was read as {{guess}}: if the words look wrong, give --encoding, or save it as UTF-8",
};
