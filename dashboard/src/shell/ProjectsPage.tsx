import { ChevronRight } from "lucide-react";
import { Link, useNavigate } from "react-router";
import { api } from "../api/client";
import { useToken } from "../api/queries";
import type { Project } from "../api/types";
import { Field, Form } from "../ui/forms";
import { Card, Page } from "../ui/layout";
import { Empty } from "../ui/states";
import { Doorway } from "./Doorway";
import { projectAddress } from "./project";

export function ProjectsPage({ projects }: { projects: Project[] }) {
  const token = useToken();
  return (
    <Doorway>
      <Page title="Projects">
        {projects.length === 0 ? (
          <Empty title="No project yet">A project holds the runs, history and jobs of one repository.</Empty>
        ) : (
          <Card flush>
            <ul className="rows">
              {projects.map(({ name }) => (
                <li key={name}>
                  <Link className="spread grow" to={projectAddress(name)}>
                    {name} <ChevronRight />
                  </Link>
                </li>
              ))}
            </ul>
          </Card>
        )}
        {token?.role === "admin" && token.project === undefined && <NewProject />}
      </Page>
    </Doorway>
  );
}

function NewProject() {
  const navigate = useNavigate();
  const create = api.useMutation("post", "/api/v1/projects", {
    onSuccess: ({ name }) => navigate(projectAddress(name)),
  });
  return (
    <Card title="New project">
      <Form
        action="Create project"
        mutation={create}
        onSubmit={(form) =>
          create.mutate({ body: { name: form.text("name") ?? "", mainBranch: form.text("mainBranch") } })
        }
      >
        <div className="fields">
          <Field label="Name">
            <input name="name" required />
          </Field>
          <Field label="Main branch">
            <input name="mainBranch" placeholder="main" />
          </Field>
        </div>
      </Form>
    </Card>
  );
}
