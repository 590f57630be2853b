import { dudo } from "./dudo/kind";
import type { Kind } from "./kind";

/** Every game that the page can show. A newcomer is offered the first. */
export const KINDS: [Kind, ...Kind[]] = [dudo];

export function kindOf(format: string): Kind | undefined {
  return KINDS.find((kind) => kind.format === format);
}
