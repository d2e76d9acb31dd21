// Keeps a half-written text, such as a journal entry, through a reload, Back or a closed dialog.
// It stays in this tab and for this person only, since it may be a secret.
window.Unsent = (() => {
  const PREFIX = `unsent ${document.body.dataset.user} `;
  // Hidden fields to keep: those that tell the server of a repeat or of another's edit, and a pasted text being checked.
  const CARRIED = ["key", "seen", "retried", "text"];
  const dialog = document.getElementById("dialog");
  let source = location.href; // The address of the form in hand.
  const named = new WeakMap(); // A form's reply can come after its dialog has closed.

  // A browser with storage turned off, or full, throws.
  function stored(use) {
    try {
      return use(sessionStorage);
    } catch {
      return null;
    }
  }

  const names = () => stored((storage) => Object.keys(storage).filter((name) => name.startsWith("unsent "))) || [];
  const read = (name) => stored((storage) => JSON.parse(storage.getItem(name)));
  const write = (name, kept) => stored((storage) => storage.setItem(name, JSON.stringify(kept)));
  const remove = (name) => stored((storage) => storage.removeItem(name));
  const holdsText = (form) =>
    form?.matches("form.action") && !form.elements.inline && form.querySelector("textarea, [data-long]");
  const ticked = (field) => ["checkbox", "radio"].includes(field.type);

  function nameOf(form) {
    if (!named.has(form)) named.set(form, PREFIX + (dialog.contains(form) ? source : location.href));
    return named.get(form);
  }

  function keep(form) {
    if (!holdsText(form)) return;
    const fields = [...form.elements].filter((field) => !["hidden", "file"].includes(field.type) || CARRIED.includes(field.name));
    const values = fields.filter((field) => !ticked(field) || field.checked).map((field) => [field.name, field.value]);
    write(nameOf(form), { values });
  }

  function forget(form) {
    if (holdsText(form)) remove(nameOf(form));
  }

  // The server must know that an earlier try may have been saved.
  function markRetried(form) {
    if (form.elements.retried) return;
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "retried", value: "1" }));
  }

  function restore(form) {
    const kept = holdsText(form) && read(nameOf(form));
    if (!kept) return;
    if (kept.values.some(([name]) => name === "retried")) markRetried(form);
    for (const field of form.elements) {
      const values = kept.values.filter(([name]) => name && name === field.name).map(([, value]) => value);
      if (ticked(field)) field.checked = values.includes(field.value);
      else if (values.length) field.value = values[0];
    }
    form.querySelector("h2").after(document.getElementById("unsent").content.cloneNode(true));
    keep(form);
  }

  document.addEventListener("input", ({ target }) => keep(target.form));

  // Before the dialog's own listener, which chooses where the focus goes.
  document.addEventListener("htmx:afterSwap", ({ target, detail }) => {
    if (target.id === "dialog-body") {
      source = detail.xhr.responseURL;
      restore(target.querySelector("form"));
    } else if (holdsText(target) && read(nameOf(target))) keep(target);
  });

  document.addEventListener("click", ({ target }) => {
    if (!target.matches("[data-start-afresh]")) return;
    forget(target.form);
    if (dialog.contains(target)) htmx.ajax("GET", source, "#dialog-body");
    else location.reload();
  });

  addEventListener("pagehide", () => {
    const kept = dialog.open && read(PREFIX + source);
    if (kept) write(PREFIX + source, { ...kept, openOn: location.href });
  });

  addEventListener("DOMContentLoaded", () => {
    // Someone else is signed in now. A sign-in that has only lapsed loses nothing.
    if (document.body.dataset.user) names().filter((name) => !name.startsWith(PREFIX)).forEach(remove);
    const open = names().find((name) => name.startsWith(PREFIX) && read(name).openOn === location.href);
    if (open) htmx.ajax("GET", open.slice(PREFIX.length), "#dialog-body");
    else restore(document.querySelector("main form.action"));
  });

  document.addEventListener("submit", ({ target }) => {
    if (target.matches("[data-sign-out]")) names().forEach(remove);
  });

  function unanswered(form) {
    markRetried(form);
    if (read(nameOf(form))) keep(form);
  }

  return { forget, unanswered };
})();
