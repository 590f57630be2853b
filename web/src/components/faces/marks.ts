// A portrait is painted, mark over mark, on a disc from -32 to 32 across and from 0 to 64 down.

/** A colour and a path, which is filled unless it has the width of a line. */
export type Mark = [colour: string, path: string, width?: number];

export const INK = "#24160b";
export const WHITE = "#fffaf0";
export const GOLD = "#f6bb42";
export const RED = "#cf3430";

/** A path and its mirror image. What stands before a comma in it is an x. */
export function both(path: string): string {
  return path + path.replace(/-?[\d.]+(?=,)/g, (x) => ` ${-Number(x)}`);
}

export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x},${y - down}a${across} ${down} 0 1 1 -.01 0z`;
}
