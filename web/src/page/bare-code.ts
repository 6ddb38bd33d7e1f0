// Code without its comments and strings, whose words say nothing about the code around them.

/** The language is not known yet, so it takes the marks of all. One that is left open runs to its end. */
const WORDS = new RegExp(
  [
    /("""|''')[^]*?(?:\1|$)/,
    /\/\*[^]*?(?:\*\/|$)/,
    /(?:#(?!include\s*[<"])|\/\/).*/,
    /"(?:\\.|[^"\\\n])*"?/,
    /'(?:\\.|[^'\\\n])*'?/,
  ]
    .map((it) => it.source)
    .join("|"),
  "g",
);

/** Every line keeps its number, and a string leaves an empty one. */
export function bareCode(text: string): string {
  return text.replace(
    WORDS,
    (words) => (/^["']/.test(words) ? '""' : "") + words.replace(/[^\n]/g, ""),
  );
}
