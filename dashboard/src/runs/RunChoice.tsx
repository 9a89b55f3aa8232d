import type { Run } from "../api/types";
import { shortCommit } from "../format/text";
import { Choice } from "../ui/forms";

interface Props {
  label: string;
  none?: string;
  value: number | undefined;
  runs: Run[];
  onChange: (id: string | undefined) => void;
}

export function RunChoice({ runs, ...choice }: Props) {
  return (
    <Choice
      {...choice}
      options={runs.map(({ id, target, branch, commit }) => [
        id,
        `Run ${id} · ${target.label} · ${branch} at ${shortCommit(commit)}`,
      ])}
    />
  );
}
