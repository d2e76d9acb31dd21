// The search in "Add from the library". The NPC that is picked is always one in sight, so Enter never adds another.
(() => {
  const inSight = (library) => [...library.querySelectorAll("label:not([hidden]) input")];
  const nameOf = (radio) => Find.fold(radio.parentElement.textContent);

  // With `keep`, whoever is picked stays so. Otherwise a name that begins as typed is the likeliest.
  function narrow(library, keep) {
    const typed = Find.fold(library.querySelector("[name=find]").value).trim();
    const words = typed.split(/\s+/);
    for (const label of library.querySelectorAll("label")) {
      const name = nameOf(label.control);
      label.hidden = !words.every((word) => name.includes(word));
      if (label.hidden) label.control.checked = false;
    }
    const found = inSight(library);
    library.querySelector(".empty").hidden = found.length > 0;
    library.querySelector("#library-preview").classList.toggle("none", !found.length);
    pick(found.find((radio) => (keep ? radio.checked : nameOf(radio).startsWith(typed))) || found[0]);
  }

  function pick(radio) {
    if (radio && !radio.checked) {
      radio.checked = true;
      radio.dispatchEvent(new Event("change", { bubbles: true }));
    }
    radio?.scrollIntoView({ block: "nearest" });
  }

  document.addEventListener("input", ({ target }) => {
    if (target.matches(".library [name=find]")) narrow(target.closest(".library"));
  });

  // The arrows move through the list, and the typing stays in the box.
  document.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || !event.target.matches(".library [name=find]")) return;
    event.preventDefault();
    const found = inSight(event.target.closest(".library"));
    pick(found[found.findIndex((radio) => radio.checked) + step]);
  });

  // A form that was refused comes back with its search.
  document.addEventListener("htmx:afterSettle", ({ target }) => {
    const library = target.querySelector(".library");
    if (library) narrow(library, true);
  });
})();
