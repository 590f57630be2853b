const address = document.querySelector<HTMLMetaElement>("meta[name=later-styles]")?.content ?? "";

let added: Promise<unknown> | undefined;

/** Adds the style sheets that only parts on demand import, which the build joins into one. */
export function laterStyles(): Promise<unknown> {
  added ??= new Promise((resolve, reject) => {
    const link = Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      href: address,
    });
    link.onload = resolve;
    link.onerror = (error) => {
      link.remove();
      added = undefined;
      reject(error);
    };
    document.head.append(link);
  });
  return added;
}
