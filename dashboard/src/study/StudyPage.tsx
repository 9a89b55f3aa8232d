import { Plus, ToggleRight } from "lucide-react";
import { Link } from "react-router";
import { api } from "../api/client";
import { useCatalog, useJob, useMay, useProjectPath } from "../api/queries";
import { distinct } from "../format/text";
import { JobResults } from "../jobs/JobResults";
import { BudgetField, SuiteFields, useQueueJob } from "../jobs/queueing";
import { JobState } from "../jobs/status";
import { usePageAddress } from "../shell/project";
import { useAddress } from "../ui/address";
import { Choice, Field, Form } from "../ui/forms";
import { Card, Page } from "../ui/layout";
import { Empty, Loaded } from "../ui/states";

export function StudyPage() {
  const address = useAddress();
  const to = usePageAddress();
  const mayRun = useMay("run");
  const jobs = api.useQuery("get", "/api/v1/projects/{project}/jobs", {
    params: { path: useProjectPath(), query: { size: 1000 } },
  });
  const studies = jobs.data?.items.filter(({ task }) => task.study) ?? [];
  const id = address.number("job") ?? studies[0]?.id;
  const job = useJob(id);
  const isAdding = mayRun && address.text("new") !== undefined;
  const add = mayRun && !isAdding && (
    <button className="primary" onClick={() => address.update({ new: 1 })}>
      <Plus /> New study
    </button>
  );
  return (
    <Page
      title="Study"
      lead="What is each switch worth? Each is toggled in turn, and the difference is timed."
      actions={id !== undefined && add}
    >
      {isAdding && <NewStudy close={() => address.update({ new: undefined })} />}
      {id === undefined ? (
        <Loaded query={jobs}>
          {() =>
            !isAdding && (
              <Empty icon={ToggleRight} title="No study yet" action={add}>
                Start with one family: a study of every switch takes long.
              </Empty>
            )
          }
        </Loaded>
      ) : (
        <Loaded query={job}>
          {(data) => (
            <>
              <div className="spread end">
                <Choice
                  label="Study"
                  value={id}
                  options={studies.map((each) => [each.id, `Job ${each.id} · ${each.title}`])}
                  onChange={(chosen) => address.update({ job: chosen, open: undefined })}
                />
                <div className="actions">
                  <JobState job={data} />
                  <Link to={to(`jobs/${id}`)}>Open the job</Link>
                </div>
              </div>
              <JobResults key={id} job={data} />
            </>
          )}
        </Loaded>
      )}
    </Page>
  );
}

function NewStudy({ close }: { close: () => void }) {
  const { mutation, queue } = useQueueJob();
  const catalog = useCatalog().data;
  const switches = catalog?.switches ?? [];
  return (
    <Card title="New study">
      <Form
        action="Start the study"
        mutation={mutation}
        beside={
          <button type="button" onClick={close}>
            Close
          </button>
        }
        onSubmit={(form) =>
          queue({
            task: {
              suite: form.text("suite"),
              only: form.text("only"),
              budgetSeconds: form.number("budget"),
              study: { variant: form.text("variant"), switches: form.all("switch").filter(Boolean) },
            },
          })
        }
      >
        <div className="fields">
          <SuiteFields />
          <Field label="Variant">
            <input name="variant" placeholder="default" />
          </Field>
          <Field label="Switches">
            <select name="switch">
              <option value="">All</option>
              <optgroup label="A family">
                {distinct(switches.flatMap(({ family }) => family ?? [])).map((name) => (
                  <option key={name}>{name}</option>
                ))}
              </optgroup>
              <optgroup label="One switch">
                {switches.map(({ name }) => (
                  <option key={name}>{name}</option>
                ))}
              </optgroup>
            </select>
          </Field>
          <BudgetField />
        </div>
      </Form>
    </Card>
  );
}
