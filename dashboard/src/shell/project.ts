import { createContext, use } from "react";
import type { Project } from "../api/types";
import { search, type Query } from "../ui/address";

export const ProjectContext = createContext<Project | undefined>(undefined);

export function useProject(): Project {
  const project = use(ProjectContext);
  if (!project) {
    throw new Error("This page belongs to no project.");
  }
  return project;
}

export function projectAddress(name: string): string {
  return `/projects/${encodeURIComponent(name)}`;
}

/** Gives the address of one of the current project's pages. */
export function usePageAddress(): (page: string, query?: Query) => string {
  const { name } = useProject();
  return (page, query = {}) => `${projectAddress(name)}${page && "/"}${page}${search(query)}`;
}
