import { Check, Minus, X } from "lucide-react";
import type { Site } from "../api/types";
import { count } from "../format/numbers";
import { groupBy } from "../format/text";
import { Card } from "../ui/layout";
import { usePythonLines } from "../ui/Python";
import { Table } from "../ui/Table";
import { Wrapping } from "../ui/values";
import { useFailureReasons } from "./Families";

export interface Source {
  setup?: string;
  statement: string;
}

function Outcome({ site }: { site: Site }) {
  const reasonFor = useFailureReasons();
  const { form, failure, family, hits, misses, deferred } = site;
  const [Icon, tone] = form
    ? [Check, misses > hits ? "warning" : "faster"]
    : failure
      ? [X, "slower"]
      : [Minus, "plain"];
  return (
    <span
      className={`badge site ${tone}`}
      title={`${count(hits)} hits, ${count(misses)} misses, ${count(deferred)} deferred`}
    >
      <Icon />
      <span>
        <Wrapping>
          {form
            ? `${form}${misses > hits ? ", mostly missing" : ""}`
            : `${family}: ${failure ? (reasonFor(failure) ?? failure) : "generic"}`}
        </Wrapping>
      </span>
    </span>
  );
}

/** Sites of a line that came to the same end are shown as one. */
function Outcomes({ sites }: { sites: Site[] }) {
  return [...groupBy(sites, ({ family, form, failure }) => [family, form, failure].join())].map(([key, alike]) => (
    <Outcome
      key={key}
      site={alike.reduce((sum, site) => ({
        ...sum,
        hits: sum.hits + site.hits,
        misses: sum.misses + site.misses,
        deferred: sum.deferred + site.deferred,
      }))}
    />
  ));
}

export function MarkedSource({ source, head, base }: { source: Source; head: Site[]; base?: Site[] }) {
  const sides = base
    ? ([
        ["Base", base],
        ["Head", head],
      ] as const)
    : ([["Sites", head]] as const);
  const lines = { setup: usePythonLines(source.setup ?? ""), statement: usePythonLines(source.statement) };
  return (
    <Card flush title="Source" lead="Each site that ran while counting, beside its line.">
      <div className="scrolls" role="group" aria-label="Source" tabIndex={0}>
        <table className="source">
          {(["setup", "statement"] as const).map(
            (part) =>
              source[part] && (
                <tbody key={part}>
                  <tr>
                    <th scope="col" colSpan={2}>
                      {part === "setup" ? "Setup" : "Statement"}
                    </th>
                    {sides.map(([side]) => (
                      <th key={side} scope="col" className="marks">
                        {side}
                      </th>
                    ))}
                  </tr>
                  {lines[part].map((text, index) => (
                    <tr key={index}>
                      <td className="line">{index + 1}</td>
                      <td>
                        <pre>{text}</pre>
                      </td>
                      {sides.map(([side, sites]) => (
                        <td key={side} className="marks" data-side={base && side}>
                          <Outcomes
                            sites={sites.filter(({ file, line }) => file === `<${part}>` && line === index + 1)}
                          />
                        </td>
                      ))}
                    </tr>
                  ))}
                </tbody>
              ),
          )}
        </table>
      </div>
    </Card>
  );
}

export function SitesTable({ sites, title }: { sites: Site[]; title: string }) {
  const rows = sites.map((site, index) => ({ ...site, index }));
  return (
    <Card flush title={title} lead="The busiest first, those of imported modules too.">
      <Table
        label={title}
        prefix="sites."
        noun="site"
        rows={rows}
        keyOf={({ index }) => index}
        columns={[
          {
            id: "place",
            header: "Place",
            className: "name",
            sortBy: ({ file, line }) => `${file}:${line}`,
            cell: (site) => (
              <>
                <code title={site.file}>
                  {site.file.split("/").at(-1)}:{site.line}
                </code>
                <small>{site.function}</small>
              </>
            ),
          },
          {
            id: "outcome",
            header: "Form or failure",
            sortBy: ({ family }) => family,
            cell: (site) => <Outcome site={site} />,
          },
          ...(["hits", "misses", "deferred"] as const).map((counter) => ({
            id: counter,
            header: counter.charAt(0).toUpperCase() + counter.slice(1),
            className: "number optional",
            sortBy: (site: Site) => site[counter],
            cell: (site: Site) => count(site[counter]),
          })),
        ]}
      />
    </Card>
  );
}
