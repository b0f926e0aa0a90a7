/** What only the C# runtime says: it reads JSON itself. */
export const CSHARP = {
  "broken-json":
    "the text is not JSON at line {{line}}, column {{column}}: mend it there, or export the file again",
  "the-json": "the JSON",
  "the-language": "the language",
};
