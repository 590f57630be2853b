// WebKit's driver reports no script errors, so the page lists its own, across its loads.

function note(error) {
  sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\n`;
}

addEventListener("error", (event) => note(event.message ?? event.target.outerHTML), true);
addEventListener("unhandledrejection", (event) => note(event.reason));
addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
console.error = (...parts) => note(parts.join(" "));
sessionStorage.errors ??= "";
