// Narrows a list of abilities as one types. Each choice is a submit button, so its page decides what a tap does.
window.Picker = (() => {
  const AT_FIRST = 12;
  const opened = new Set(); // The pickers that show all their choices.
  const searchOf = (picker) => picker.querySelector("[type=search]");
  const inSight = (picker) => [...picker.querySelectorAll(".options > li:not([hidden])")];

  function narrow(picker) {
    const typed = searchOf(picker).value.trim();
    const sought = Find.fold(typed);
    const has = (text) => sought.split(/\s+/).every((word) => Find.fold(text).includes(word));
    const all = [...picker.querySelectorAll(".options > li")];
    // A formula is searched only if no name will do, so that “Block” does not bring everything that blocks.
    const named = all.filter(({ dataset }) => has(dataset.name));
    const found = named.length ? named : all.filter(({ dataset }) => has(`${dataset.name} ${dataset.words}`));
    const short = !typed && !opened.has(picker.id) && all.length > AT_FIRST * 1.5;
    const shown = new Set(short ? found.slice(0, AT_FIRST) : found);
    for (const each of all) each.hidden = !shown.has(each);
    picker.querySelector("[data-show-all]").hidden = !short;
    const unlisted = picker.querySelector("[data-unlisted]");
    if (!unlisted) return;
    const known = [...named.map(({ dataset }) => dataset.name), ...unlisted.dataset.unlisted.split("|")];
    unlisted.hidden = !typed || known.some((name) => Find.fold(name).startsWith(sought));
    unlisted.value = typed;
    unlisted.querySelector("b").textContent = `Take “${typed}”`;
  }

  function nameSubject(box) {
    const { name } = box.closest("li").dataset;
    box.nextElementSibling.value = box.value.trim() ? `${name} (${box.value.trim()})` : name;
  }

  // For a page that has put fresh markup in the place of a picker's.
  function refresh() {
    document.querySelectorAll(".ability-picker").forEach(narrow);
    document.querySelectorAll(".ability-picker .subject input").forEach(nameSubject);
  }

  // Gives what to do once this choice has been taken, for a page that stays where it is.
  function tidier(button) {
    const [picker, subjects] = [button.closest(".ability-picker"), button.closest(".subjects")];
    const sought = searchOf(picker).value;
    return () => {
      if (subjects) {
        subjects.querySelector("input").value = "";
        subjects.parentElement.open = false;
      }
      // A search that has nothing left to find would hide the whole list.
      if (searchOf(picker).value === sought && !inSight(picker).length) searchOf(picker).value = "";
      refresh();
    };
  }

  function likeliest(picker) {
    const sought = Find.fold(searchOf(picker).value.trim());
    const found = inSight(picker);
    const best = found.find(({ dataset }) => Find.fold(dataset.name) === sought) || found[0];
    return best?.querySelector(".option") || picker.querySelector("[data-unlisted]:not([hidden])");
  }

  document.addEventListener("input", ({ target }) => {
    if (target.matches(".ability-picker [type=search]")) narrow(target.closest(".ability-picker"));
    if (target.matches(".ability-picker .subject input")) nameSubject(target);
  });

  // Left alone, Enter would press the form's first button.
  document.addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.key !== "Enter" || !target.matches(".ability-picker input")) return;
    event.preventDefault();
    if (!target.value.trim()) return;
    if (target.type !== "search") return target.nextElementSibling.click();
    likeliest(target.closest(".ability-picker"))?.click();
    target.select();
  });

  document.addEventListener("click", ({ target }) => {
    const picker = target.closest("[data-show-all]")?.closest(".ability-picker");
    if (!picker) return;
    opened.add(picker.id);
    narrow(picker);
    inSight(picker)[AT_FIRST].querySelector(".option").focus();
  });

  document.addEventListener("DOMContentLoaded", refresh);
  document.addEventListener("htmx:afterSettle", refresh);
  document.addEventListener("live:updated", refresh);
  return { refresh, tidier };
})();
