import { getCoreRowModel, getSortedRowModel, useReactTable, type ColumnDef } from "@tanstack/react-table";
import { ArrowDown, ArrowUp, ChevronRight } from "lucide-react";
import { memo, useCallback, useMemo, type ReactNode } from "react";
import { toggled, useAddress } from "./address";
import { Pager, usePage } from "./layout";

/** A browser takes too long to lay out many more. */
const PAGE_SIZE = 100;

export interface Column<T> {
  id: string;
  header: ReactNode;
  cell: (row: T) => ReactNode;
  /** Makes the column sortable. */
  sortBy?: (row: T) => string | number | undefined;
  /** `number` aligns right, and `optional` hides the column on a narrow screen. */
  className?: string;
}

interface TableProps<T> {
  label: string;
  rows: T[];
  columns: Column<T>[];
  keyOf: (row: T) => string | number;
  /** Lets a row be opened. */
  details?: { nameOf: (row: T) => string; render: (row: T) => ReactNode };
  /** Starts the names of this table's parameters in the address, where a page has several tables. */
  prefix?: string;
  /** What a row is. A table that has this is cut into pages when it is long. */
  noun?: string;
  className?: string;
}

/** Its order and its open rows are in the address. */
export function Table<T>({ label, rows, columns, keyOf, details, prefix = "", noun, className }: TableProps<T>) {
  const address = useAddress();
  const sort = address.text(`${prefix}sort`) ?? "";
  const open = address.list(`${prefix}open`);
  const sortedId = columns.find(({ id, sortBy }) => sortBy && id === sort.replace(/^-/, ""))?.id;
  const sorting = useMemo(() => (sortedId ? [{ id: sortedId, desc: sort.startsWith("-") }] : []), [sortedId, sort]);
  const table = useReactTable({
    data: rows,
    columns: columns.map(({ id, sortBy }): ColumnDef<T> => ({
      id,
      accessorFn: sortBy,
      sortUndefined: "last",
      sortingFn: compare,
    })),
    state: { sorting },
    autoResetAll: false,
    getCoreRowModel: getCoreRowModel(),
    getSortedRowModel: getSortedRowModel(),
  });

  const pageName = `${prefix}page`;
  const first = usePage(pageName) * PAGE_SIZE;
  const sorted = table.getRowModel().rows;
  const shown = noun ? sorted.slice(first, first + PAGE_SIZE) : sorted;

  const { update } = address;
  const toggle = useCallback(
    (key: string) =>
      update(
        { [`${prefix}open`]: toggled(new URLSearchParams(location.search).getAll(`${prefix}open`), key) },
        { replace: true },
      ),
    [update, prefix],
  );

  function heading({ id, header, sortBy, className }: Column<T>) {
    const order = sortedId !== id ? undefined : sort === id ? "ascending" : "descending";
    const next = order === undefined ? id : order === "ascending" ? `-${id}` : undefined;
    return (
      <th key={id} scope="col" className={className} aria-sort={order}>
        {sortBy ? (
          <button
            className="bare"
            onClick={() =>
              update({ [`${prefix}sort`]: next, ...(noun && { [pageName]: undefined }) }, { replace: true })
            }
          >
            {header}
            {order && (order === "ascending" ? <ArrowUp /> : <ArrowDown />)}
          </button>
        ) : (
          header
        )}
      </th>
    );
  }

  return (
    <>
      <div className="scrolls" role="group" aria-label={label} tabIndex={0}>
        <table className={className} aria-label={label}>
          <thead>
            <tr>
              {details && (
                <th scope="col" className="opener">
                  <span className="unseen">Details</span>
                </th>
              )}
              {columns.map(heading)}
            </tr>
          </thead>
          <tbody>
            {shown.map(({ original: row }) => {
              const key = String(keyOf(row));
              return (
                <Row
                  key={key}
                  id={key}
                  row={row}
                  columns={columns}
                  name={details?.nameOf(row)}
                  opened={open.includes(key) ? details?.render(row) : undefined}
                  toggle={toggle}
                />
              );
            })}
          </tbody>
        </table>
      </div>
      {noun && <Pager total={rows.length} size={PAGE_SIZE} noun={noun} name={pageName} />}
    </>
  );
}

interface RowProps<T> {
  id: string;
  row: T;
  columns: Column<T>[];
  /** Absent where rows do not open. */
  name?: string;
  opened?: ReactNode;
  toggle: (id: string) => void;
}

/** With stable columns, a row of a long table is not rendered again when another opens or the order changes. */
const Row = memo(function Row<T>({ id, row, columns, name, opened, toggle }: RowProps<T>) {
  const opens = name !== undefined;
  return (
    <>
      <tr className={opens ? "opens" : undefined} onClick={({ target }) => opens && isPlain(target) && toggle(id)}>
        {opens && (
          <td className="opener">
            <button
              className="icon"
              aria-expanded={opened !== undefined}
              aria-label={`Details of ${name}`}
              onClick={() => toggle(id)}
            >
              <ChevronRight />
            </button>
          </td>
        )}
        {columns.map(({ id, cell, className }) => (
          <td key={id} className={className}>
            {cell(row)}
          </td>
        ))}
      </tr>
      {opened !== undefined && (
        <tr className="details">
          <td colSpan={columns.length + 1}>
            <div>{opened}</div>
          </td>
        </tr>
      )}
    </>
  );
}) as <T>(props: RowProps<T>) => ReactNode;

const names = new Intl.Collator("en", { numeric: true });

function compare(left: Sortable, right: Sortable, id: string): number {
  const [a, b] = [left.getValue(id), right.getValue(id)];
  return typeof a === "number" && typeof b === "number" ? a - b : names.compare(String(a), String(b));
}

interface Sortable {
  getValue: (id: string) => unknown;
}

/** Whether a click was on nothing that has a use of its own, and selected no text. */
function isPlain(target: EventTarget): boolean {
  return target instanceof Element && !target.closest("a, button, input, select, label") && !getSelection()?.toString();
}
