import { pythonLanguage } from "@codemirror/lang-python";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import type { ReactNode } from "react";

const classes = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: "keyword" },
  { tag: tags.string, class: "string" },
  { tag: tags.number, class: "numeral" },
  { tag: tags.comment, class: "comment" },
]);

export function highlightedLines(source: string): ReactNode[][] {
  const lines: ReactNode[][] = [[]];
  highlightCode(
    source,
    pythonLanguage.parser.parse(source),
    classes,
    (text, kind) => {
      const line = lines.at(-1);
      line?.push(
        kind ? (
          <span key={line.length} className={kind}>
            {text}
          </span>
        ) : (
          text
        ),
      );
    },
    () => lines.push([]),
  );
  return lines;
}
