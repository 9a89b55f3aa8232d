import { useSyncExternalStore } from "react";

export type Theme = "light" | "dark";

const KEY = "ablate.theme";
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const listeners = new Set<() => void>();

const systemTheme = (): Theme => (systemIsDark.matches ? "dark" : "light");

function current(): Theme {
  const chosen = localStorage.getItem(KEY);
  return chosen === "light" || chosen === "dark" ? chosen : systemTheme();
}

function apply() {
  document.documentElement.dataset.theme = current();
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Choosing the system's own theme goes back to following the system. */
export function chooseTheme(theme: Theme) {
  if (theme === systemTheme()) {
    localStorage.removeItem(KEY);
  } else {
    localStorage.setItem(KEY, theme);
  }
  apply();
}

export function useTheme(): Theme {
  return useSyncExternalStore(subscribe, current);
}

systemIsDark.addEventListener("change", apply);
apply();
