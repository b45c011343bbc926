import type { Case } from "./cases.ts";

export const cases: Record<string, (documents: string[]) => Case> = {};
