// A sheet's tabs. The address holds the choice, so it outlasts a reload, and a link can lead into any pane.
(() => {
  const list = document.getElementById("sheet-tabs");
  const [first, ...rest] = list.children;
  const firstPane = document.getElementById(first.getAttribute("aria-controls"));
  const wide = matchMedia("screen and (min-width: 1000px)"); // The first pane then stands beside the tabs.
  const tabs = () => (wide.matches ? rest : [first, ...rest]);
  let wanted = firstPane;

  function show() {
    const chosen = tabs().find((tab) => tab.getAttribute("aria-controls") === wanted.id) ?? tabs()[0];
    list.dataset.tab = chosen.value;
    for (const tab of list.children) {
      tab.setAttribute("aria-selected", tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
    }
    nameFirstPane();
  }

  function nameFirstPane() {
    const role = wide.matches ? "region" : "tabpanel";
    if (firstPane.getAttribute("role") !== role) firstPane.setAttribute("role", role);
  }

  function choose(tab) {
    history.replaceState(null, "", `#${tab.value}`);
    follow();
    tab.focus({ preventScroll: true });
    // From far down a long pane, the next one is read from its top.
    if (list.parentElement.getBoundingClientRect().top < 0) list.parentElement.scrollIntoView({ behavior: "instant" });
  }

  // The address names a tab, or something in one, or neither, as the link that skips the bar does.
  function follow() {
    const name = location.hash.slice(1);
    const named = document.getElementById(`pane-${name}`);
    const target = named ? null : document.getElementById(name);
    wanted = named ?? target?.closest(".pane") ?? wanted;
    show();
    if (wanted.contains(target)) target.scrollIntoView({ block: "center" });
  }

  list.addEventListener("click", ({ target }) => target.matches("[role=tab]") && choose(target));
  list.addEventListener("keydown", (event) => {
    const at = tabs().indexOf(event.target);
    const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    choose(tabs().at(next % tabs().length));
  });
  addEventListener("hashchange", follow);
  wide.addEventListener("change", show);
  new MutationObserver(nameFirstPane).observe(firstPane, { attributeFilter: ["role"] }); // An update resets it.
  follow();
})();
