export function upTo(most: number): number[] {
  return Array.from({ length: most }, (_, index) => index + 1);
}
