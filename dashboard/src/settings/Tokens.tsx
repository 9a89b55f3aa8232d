import { useQuery } from "@tanstack/react-query";
import { api, client } from "../api/client";
import { allPages, useToken } from "../api/queries";
import type { Role } from "../api/types";
import { useProject } from "../shell/project";
import { Checkbox, Field, Form } from "../ui/forms";
import { Card } from "../ui/layout";
import { ErrorNotice, Loaded, Notice } from "../ui/states";
import { Table } from "../ui/Table";
import { Command, Time } from "../ui/values";

const ROLES: [Role, string][] = [
  ["read", "reads results"],
  ["upload", "reads and uploads"],
  ["run", "reads, queues jobs and triages"],
  ["runner", "takes jobs"],
  ["admin", "does everything"],
];

export function Tokens() {
  const tokens = useQuery({
    queryKey: ["tokens"],
    queryFn: () => allPages((query) => client.GET("/api/v1/tokens", { params: { query } })),
  });
  const revoke = api.useMutation("delete", "/api/v1/tokens/{id}");
  return (
    <>
      <Card flush title="Tokens">
        <ErrorNotice error={revoke.error} />
        <Loaded query={tokens}>
          {(items) => (
            <Table
              label="Tokens"
              rows={items}
              keyOf={({ id }) => id}
              columns={[
                {
                  id: "name",
                  header: "Name",
                  className: "name",
                  sortBy: ({ name }) => name,
                  cell: ({ name }) => <strong>{name}</strong>,
                },
                {
                  id: "role",
                  header: "Role",
                  sortBy: ({ role }) => role,
                  cell: ({ role, unconfined }) => (
                    <>
                      {role}
                      {unconfined && <span className="tag">unconfined</span>}
                    </>
                  ),
                },
                {
                  id: "project",
                  header: "Project",
                  className: "optional",
                  cell: ({ project }) => project ?? <span className="muted">all</span>,
                },
                {
                  id: "created",
                  header: "Created",
                  className: "optional",
                  cell: ({ createdAt }) => <Time at={createdAt} />,
                },
                {
                  id: "revoke",
                  header: <span className="unseen">Revoke</span>,
                  className: "last",
                  cell: ({ id, name, fromSettings }) =>
                    fromSettings ? (
                      <span className="muted">from the server's settings</span>
                    ) : (
                      <button
                        aria-label={`Revoke ${name}`}
                        onClick={() =>
                          confirm(`Revoke “${name}”? Whatever uses it stops working.`) &&
                          revoke.mutate({ params: { path: { id } } })
                        }
                      >
                        Revoke
                      </button>
                    ),
                },
              ]}
            />
          )}
        </Loaded>
      </Card>
      <NewToken />
    </>
  );
}

function NewToken() {
  const project = useProject();
  const own = useToken();
  const create = api.useMutation("post", "/api/v1/tokens");
  return (
    <Card title="New token">
      <Form
        action="Create the token"
        mutation={create}
        onSubmit={(form) =>
          create.mutate({
            body: {
              name: form.text("name") ?? "",
              role: ROLES.find(([role]) => role === form.text("role"))?.[0] ?? "read",
              project: form.text("project"),
              unconfined: form.checked("unconfined"),
            },
          })
        }
      >
        <div className="fields">
          <Field label="Token's name">
            <input name="name" required />
          </Field>
          <Field label="Role">
            <select name="role">
              {ROLES.map(([role, does]) => (
                <option key={role} value={role}>
                  {role}: {does}
                </option>
              ))}
            </select>
          </Field>
          <Field label="For">
            <select name="project">
              <option>{project.name}</option>
              {own?.project === undefined && <option value="">All projects</option>}
            </select>
          </Field>
        </div>
        <Checkbox name="unconfined">
          Unconfined: may send code that runs on a real Python, with all of the runner's rights
        </Checkbox>
      </Form>
      {create.data && (
        <>
          <Notice tone="warning">Copy the secret of “{create.data.token.name}” now. It is not shown again.</Notice>
          <Command>{create.data.secret}</Command>
        </>
      )}
    </Card>
  );
}
