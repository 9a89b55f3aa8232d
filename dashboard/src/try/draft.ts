import type { JobTarget } from "../api/types";

export interface Draft {
  setup: string;
  statement: string;
  targets: JobTarget[];
}

/** A draft lives in the address's fragment, which a browser does not send: a server limits an address's length. */
export function draftHash({ setup, statement, targets }: Draft): string {
  const pairs = targets.map(({ variant, python }) =>
    python === undefined ? ["variant", variant ?? "default"] : ["python", python],
  );
  return `#${new URLSearchParams([["setup", setup], ["statement", statement], ...pairs]).toString()}`;
}

export function readDraft(hash: string): Draft | undefined {
  const params = new URLSearchParams(hash.slice(1));
  const statement = params.get("statement");
  const targets = [...params].flatMap(([name, value]) =>
    name === "variant" || name === "python" ? [{ [name]: value }] : [],
  );
  return statement === null ? undefined : { setup: params.get("setup") ?? "", statement, targets };
}
