import { useQuery } from "@tanstack/react-query";
import { Fragment, useMemo, type ReactNode } from "react";

/** A source's lines. They are plain until the parser, which is large, has arrived. */
export function usePythonLines(source: string): ReactNode[] {
  const highlight = useQuery({
    queryKey: ["highlighter"],
    queryFn: async () => (await import("./highlight")).highlightedLines,
    staleTime: "static",
  }).data;
  return useMemo(() => {
    const text = source.trimEnd().replace(/\r\n?/g, "\n");
    return highlight?.(text) ?? text.split("\n");
  }, [highlight, source]);
}

export function Python({ children }: { children: string }) {
  return (
    <pre className="code">
      {usePythonLines(children).map((line, index) => (
        <Fragment key={index}>
          {index > 0 && "\n"}
          {line}
        </Fragment>
      ))}
    </pre>
  );
}
