import { stored } from "../../browser/storage";
import type { Table } from "../../games/kind";

/** The code of the table at which a newcomer is led through a first round, a real one. */
export const lessonTable = stored("lesson", "");

export function isLesson(table: Pick<Table, "code" | "game">, round: number, rounds = 1): boolean {
  return table.code === lessonTable.value && table.game === 1 && round <= rounds;
}
