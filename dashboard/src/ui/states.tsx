import { CircleAlert, Inbox, Info, TriangleAlert, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { ApiError } from "../api/client";

export function messageOf(error: unknown): string {
  if (error instanceof TypeError && /fetch|load failed|network/i.test(error.message)) {
    return "The server does not answer. Check that it is running.";
  }
  return error instanceof Error ? error.message : String(error);
}

export function Loading() {
  return (
    <div className="loading" role="status" aria-label="Loading">
      <i />
      <i />
      <i />
    </div>
  );
}

interface EmptyProps {
  icon?: LucideIcon;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({ icon: Icon = Inbox, title, action, children }: EmptyProps) {
  return (
    <div className="empty">
      <Icon />
      <strong>{title}</strong>
      {children && <div className="muted">{children}</div>}
      {action && <div className="actions">{action}</div>}
    </div>
  );
}

export function Failed({ error, retry }: { error: unknown; retry: () => void }) {
  const refused = error instanceof ApiError && error.status < 500;
  return (
    <div role="alert">
      <Empty
        icon={CircleAlert}
        title={refused ? error.message : "This could not be loaded"}
        action={!refused && <button onClick={retry}>Try again</button>}
      >
        {!refused && messageOf(error)}
      </Empty>
    </div>
  );
}

const NOTICE_ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert };

export function Notice({ tone = "info", children }: { tone?: keyof typeof NOTICE_ICONS; children: ReactNode }) {
  const Icon = NOTICE_ICONS[tone];
  return (
    <div className={`notice ${tone}`} role={tone === "error" ? "alert" : undefined}>
      <Icon />
      <div>{children}</div>
    </div>
  );
}

export function Notes({ notes }: { notes: string[] }) {
  return (
    notes.length > 0 && (
      <Notice>
        {notes.map((note, index) => (
          <p key={index} className="sentence">
            {note}
          </p>
        ))}
      </Notice>
    )
  );
}

export function ErrorNotice({ error }: { error: unknown }) {
  return error ? <Notice tone="error">{messageOf(error)}</Notice> : null;
}

interface LoadedProps<T> {
  query: { data: T | undefined; error: unknown; refetch: () => unknown };
  children: (data: T) => ReactNode;
}

/** Shows a query's data, or that it is on its way, or why it is not. */
export function Loaded<T>({ query, children }: LoadedProps<T>) {
  if (query.data === undefined) {
    return query.error ? <Failed error={query.error} retry={query.refetch} /> : <Loading />;
  }
  return (
    <>
      {Boolean(query.error) && <Notice tone="warning">This may be out of date. {messageOf(query.error)}</Notice>}
      {children(query.data)}
    </>
  );
}
