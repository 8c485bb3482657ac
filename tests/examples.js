// The examples in the README and the docs.
import { readdirSync, readFileSync } from "node:fs";

const PAGES = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter((page) =>
  page.endsWith(".md"),
);

/** The fenced blocks of this language, each with a name for its test. */
export function examples(language, pages = PAGES) {
  const found = pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/^```(\w+)\n(.*?)^```$/gms)]
      .filter((block) => block[1] === language)
      .map(([, , code], index) => ({ name: `${page}, ${language} example ${index + 1}`, code })),
  );
  if (found.length === 0) throw new Error(`The docs have no ${language} example.`);
  return found;
}
