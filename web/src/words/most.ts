/** For telling the boldest, the longest or the best. */
export function firstWithMost<T>(items: T[], measure: (item: T) => number): T | undefined {
  return [...items].sort((one, other) => measure(other) - measure(one))[0];
}
