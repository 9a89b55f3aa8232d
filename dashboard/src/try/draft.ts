import type { JobTarget } from "../api/types";

export interface Draft {
  setup: string;
  statement: string;
  targets: JobTarget[];
  budgetSeconds?: number;
  margin?: number;
}

const NUMBERS = ["budgetSeconds", "margin"] as const;

/** A draft lives in the address's fragment, which a browser does not send: a server limits an address's length. */
export function draftHash({ setup, statement, targets, ...numbers }: Draft): string {
  const pairs = targets.map(({ variant, python }) =>
    python === undefined ? ["variant", variant ?? "default"] : ["python", python],
  );
  const limits = NUMBERS.flatMap((name) => (numbers[name] === undefined ? [] : [[name, String(numbers[name])]]));
  return `#${new URLSearchParams([["setup", setup], ["statement", statement], ...pairs, ...limits]).toString()}`;
}

export function readDraft(hash: string): Draft | undefined {
  const params = new URLSearchParams(hash.slice(1));
  const statement = params.get("statement");
  const targets = [...params].flatMap(([name, value]) =>
    name === "variant" || name === "python" ? [{ [name]: value }] : [],
  );
  const [budgetSeconds, margin] = NUMBERS.map((name) => parseFloat(params.get(name) ?? "")).map((value) =>
    Number.isFinite(value) ? value : undefined,
  );
  return statement === null
    ? undefined
    : { setup: params.get("setup") ?? "", statement, targets, budgetSeconds, margin };
}
