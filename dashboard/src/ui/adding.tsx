import { Plus } from "lucide-react";
import { useAddress } from "./address";

/** A page's form for one more of what it lists. Whether it is open is in the address. */
export function useAdding(label: string, allowed: boolean) {
  const { text, update } = useAddress();
  const isOpen = allowed && text("new") !== undefined;
  return {
    isOpen,
    close: () => update({ new: undefined, edit: undefined }),
    button: allowed && !isOpen && (
      <button className="primary" onClick={() => update({ new: 1, edit: undefined })}>
        <Plus /> {label}
      </button>
    ),
  };
}
