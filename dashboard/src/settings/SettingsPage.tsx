import { Plus, Settings, X } from "lucide-react";
import { useState } from "react";
import { api } from "../api/client";
import { useMay, useProjectPath } from "../api/queries";
import { useProject } from "../shell/project";
import { Checkbox, Field, Form } from "../ui/forms";
import { Card, Page } from "../ui/layout";
import { Empty } from "../ui/states";
import { Repository } from "./Repository";
import { Tokens } from "./Tokens";
import { Webhook } from "./Webhook";

export function SettingsPage() {
  const { name } = useProject();
  return (
    <Page title="Settings" lead={`Of the project ${name}.`}>
      {useMay("admin") ? (
        <>
          <ProjectSettings />
          <Repository />
          <Webhook />
          <Tokens />
        </>
      ) : (
        <Empty icon={Settings} title="Settings need an admin's token" />
      )}
    </Page>
  );
}

function ProjectSettings() {
  const project = useProject();
  const path = useProjectPath();
  const save = api.useMutation("patch", "/api/v1/projects/{project}");
  const [interpreters, setInterpreters] = useState(() => Object.entries(project.interpreters));
  return (
    <Card title="Project">
      <Form
        action="Save the project"
        done="Saved"
        mutation={save}
        onSubmit={(form) =>
          save.mutate({
            params: { path },
            body: {
              mainBranch: form.text("mainBranch"),
              publiclyReadable: form.checked("public"),
              interpreters: Object.fromEntries(
                interpreters.map(([name, executable]) => [name.trim(), executable.trim()]),
              ),
            },
          })
        }
      >
        <div className="fields narrow">
          <Field label="Main branch">
            <input name="mainBranch" required defaultValue={project.mainBranch} />
          </Field>
        </div>
        <Checkbox name="public" on={project.publiclyReadable}>
          Anyone who reaches this server may read the project without a token
        </Checkbox>
        <div>
          <h3>Interpreters</h3>
          <p className="muted">Other Pythons that a job may name as its targets. Each must exist on the runners.</p>
        </div>
        {interpreters.map(([name, executable], index) => (
          <div key={index} className="spread end">
            <div className="fields grow">
              <Field label="Interpreter's name">
                <input
                  required
                  value={name}
                  ref={(input) =>
                    input?.setCustomValidity(
                      interpreters.slice(0, index).some(([other]) => other.trim() === name.trim())
                        ? "Another interpreter has this name."
                        : "",
                    )
                  }
                  onChange={({ target }) => setInterpreters(interpreters.with(index, [target.value, executable]))}
                />
              </Field>
              <Field label="Executable">
                <input
                  required
                  value={executable}
                  placeholder="python3.13"
                  onChange={({ target }) => setInterpreters(interpreters.with(index, [name, target.value]))}
                />
              </Field>
            </div>
            <button
              type="button"
              className="icon"
              aria-label={`Remove the interpreter ${name}`}
              onClick={() => setInterpreters(interpreters.toSpliced(index, 1))}
            >
              <X />
            </button>
          </div>
        ))}
        <div>
          <button type="button" onClick={() => setInterpreters([...interpreters, ["", ""]])}>
            <Plus /> Add an interpreter
          </button>
        </div>
      </Form>
    </Card>
  );
}
