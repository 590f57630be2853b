const SIDES = 6;

function fairFace(): number {
  const fairBytes = 256 - (256 % SIDES);
  for (;;) {
    const [byte = fairBytes] = crypto.getRandomValues(new Uint8Array(1));
    if (byte < fairBytes) return (byte % SIDES) + 1;
  }
}

export function fairDice(count: number): number[] {
  return Array.from({ length: count }, fairFace);
}
