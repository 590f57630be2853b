// What is wrong with the screen as it stands. `wanted` maps selectors to how many must be in sight.
async function _faults({ matters, wanted, smallest, wholeNames }) {
  const frame = () => new Promise(requestAnimationFrame);
  await frame();
  await frame();

  const found = [];
  const named = (element) =>
    `${element.className.baseVal ?? element.className} "${element.textContent.slice(0, 24)}"`;
  const box = (element) => element.getBoundingClientRect();
  const shows = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    box(element).width > 1 &&
    !element.closest(".unseen");
  const all = (selector) => [...document.querySelectorAll(selector)].filter(shows);
  const inside = (a, b) =>
    a.left > b.left - 1 && a.top > b.top - 1 && a.right < b.right + 1 && a.bottom < b.bottom + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  for (const [selector, count] of Object.entries(wanted)) {
    const there = all(selector).length;
    if (there !== count) found.push(`${there} of ${selector} instead of ${count}`);
  }

  const things = all([...matters, ...Object.keys(wanted)].join());
  for (const [index, thing] of things.entries()) {
    if (!inside(box(thing), new DOMRect(0, 0, innerWidth, innerHeight)))
      found.push(`off the screen: ${named(thing)}`);
    for (let outer = thing.parentElement; outer !== document.body; outer = outer.parentElement) {
      if (getComputedStyle(outer).overflowY !== "visible" && !inside(box(thing), box(outer)))
        found.push(`clipped: ${named(thing)}`);
    }
    const mayBeCut = thing.matches(".name") && !wholeNames;
    if (
      !mayBeCut &&
      !thing.matches("svg") &&
      thing.scrollWidth > thing.clientWidth + 1 &&
      isText(thing)
    )
      found.push(`cut: ${named(thing)}`);
    const { x, y, width, height } = box(thing);
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    if (thing.matches("button") && !thing.contains(onTop)) found.push(`covered: ${named(thing)}`);
    if (thing.matches("button") && thing.scrollHeight > thing.clientHeight + 2)
      found.push(`spills: ${named(thing)}`);
    for (const other of things.slice(0, index)) {
      const tucked = other.closest(".seat")?.contains(thing) && thing.matches(".dice");
      if (!other.contains(thing) && !tucked && overlap(box(thing), box(other)))
        found.push(`overlap: ${named(thing)} and ${named(other)}`);
    }
  }

  function isText(element) {
    return [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
  }
  for (const text of all("#app *:not(svg *, [aria-hidden].badge)").filter(isText)) {
    const size = Number.parseFloat(getComputedStyle(text).fontSize);
    if (size < smallest - 0.05 && !text.matches(".times")) found.push(`${size}px: ${named(text)}`);
  }
  return [...new Set(found)];
}
