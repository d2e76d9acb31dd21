// Keeps a campaign page current. The stream carries only a revision; the page then fetches itself again.
window.Live = (() => {
  const SILENCE_MS = 35000; // Two missed heartbeats.
  const RETRY_MS = 1500;
  const WATCH = "watching";
  const thisTab = String(Math.random());
  const live = document.getElementById("live");
  const offline = document.getElementById("offline");
  const touched = new WeakSet();
  let fetching = null;
  let stream, watchdog, retry;

  const shown = () => Number(live.dataset.revision);
  const watching = () => localStorage.getItem(WATCH) === thisTab;
  const questions = () => [...live.querySelectorAll("section.waiting")].map((each) => each.id);

  // What someone has typed, ticked or opened is theirs, and so is a form that was refused.
  const callbacks = {
    beforeNodeMorphed: (node, fresh) => {
      if (node.nodeType !== Node.ELEMENT_NODE) return true;
      if (node.matches("[data-keep], form[data-refused]") && node.id === fresh.id) return false;
      const mine = touched.has(node) || (node === document.activeElement && node.matches("select"));
      const typed = node.matches("input:not([type=radio], [type=checkbox]), select, textarea");
      return !(mine && typed && node.id === fresh.id);
    },
    beforeAttributeUpdated: (name, node) => !(name === "open" && node.matches("details, dialog")),
  };

  const choicesMade = () =>
    [...live.querySelectorAll("form input:is([type=radio], [type=checkbox])")]
      .filter((input) => touched.has(input.form))
      .map((input) => [input.form, input.name, input.value, input.checked]);

  const offered = (form) =>
    [...form.querySelectorAll("[type=radio], [type=checkbox], option, [name=basis]")].map((each) => each.value).join();

  // A refused form whose choices are out of date follows the server again, and keeps what was entered.
  function renewRefused(fresh) {
    for (const form of live.querySelectorAll("form[data-refused]")) {
      const current = fresh.querySelector(`#${CSS.escape(form.id)}`);
      if (!current || offered(current) === offered(form)) continue;
      delete form.dataset.refused;
      touched.add(form);
      for (const field of form.elements) if (field.type !== "hidden") touched.add(field);
    }
  }

  function morph(fresh) {
    if (fresh.dataset.role !== live.dataset.role) return location.reload(); // The menu is another role's.
    const logs = [...live.querySelectorAll(".log")].map(Log.watch);
    renewRefused(fresh);
    const choices = choicesMade();
    const asked = questions();
    for (const id of live.dataset.source ? ["frame"] : ["frame", "main"]) {
      Idiomorph.morph(document.getElementById(id), fresh.querySelector(`#${id}`), { callbacks });
    }
    live.dataset.revision = fresh.dataset.revision;
    htmx.process(live);
    for (const [form, name, value, checked] of choices) {
      const input = [...form.elements].find((each) => each.name === name && each.value === value);
      if (input && (checked || input.type === "checkbox")) input.checked = checked;
    }
    for (const form of live.querySelectorAll("form")) {
      if (touched.has(form) && form.querySelector(".preview")) htmx.trigger(form, "change");
    }
    markCurrentTab();
    logs.forEach((updated) => updated());
    if (document.querySelector("dialog[open]") && questions().some((id) => !asked.includes(id))) {
      Desk.notify("Play is waiting for you, behind this dialog.", "warning");
    }
    document.dispatchEvent(new CustomEvent("live:updated", { detail: fresh }));
  }

  // Access has gone. If that is one's own doing, its answer says where to go.
  function gone() {
    disconnect();
    if (document.body.hasAttribute("data-busy")) retry = setTimeout(gone, RETRY_MS);
    else location.reload();
  }

  // What this page shows may have been undone, while the campaign is still open to its reader.
  async function missing(signal) {
    const { home } = live.dataset;
    if (home && (await fetch(home, { method: "HEAD", signal })).ok) location.replace(home);
    else gone();
  }

  async function fetchPage(signal) {
    const own = document.body.hasAttribute("data-busy"); // The server serves one's own action first.
    const options = { headers: { "X-Live": own ? "own" : "1" }, signal };
    const response = await fetch(live.dataset.source || location.href, options);
    if (response.status === 404) return missing(signal);
    if (response.redirected || response.status === 403) return gone();
    if (!response.ok) throw new Error(response.statusText);
    const holder = document.createElement("template");
    holder.innerHTML = await response.text();
    morph(holder.content.querySelector("#live"));
  }

  // Resolves once the page shows this revision or a later one. With none, it fetches in any case.
  async function reach(revision) {
    if (!live) return;
    while (fetching) await fetching;
    if (revision && shown() >= revision) return;
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), SILENCE_MS);
    fetching = fetchPage(patience.signal)
      .catch(lost)
      .finally(() => {
        clearTimeout(timer);
        fetching = null;
      });
    await fetching;
  }

  function disconnect() {
    stream?.close();
    clearTimeout(watchdog);
    clearTimeout(retry);
  }

  function lost() {
    disconnect();
    offline.hidden = false;
    retry = setTimeout(connect, RETRY_MS);
  }

  function heard() {
    clearTimeout(watchdog);
    watchdog = setTimeout(lost, SILENCE_MS);
  }

  // A browser allows few streams, so hidden tabs give theirs up. One of a player's keeps watch for his turn.
  function takeWatch() {
    try {
      if (live.dataset.role === "player") localStorage.setItem(WATCH, thisTab);
      return watching();
    } catch {
      return false; // Storage can be turned off.
    }
  }

  function watchChanged({ key }) {
    if (key !== WATCH || !document.hidden) return;
    if (!localStorage.getItem(WATCH)) connect();
    else if (!watching()) disconnect();
  }

  function arrive() {
    document.addEventListener("visibilitychange", connect);
    connect();
  }

  function leave() {
    disconnect();
    document.removeEventListener("visibilitychange", connect); // It can come after this.
    if (takeWatch()) localStorage.removeItem(WATCH); // Another tab takes it up.
  }

  function connect() {
    disconnect();
    if (document.hidden && !takeWatch()) return;
    let first = true;
    stream = new EventSource(live.dataset.stream);
    watchdog = setTimeout(lost, SILENCE_MS);
    stream.onmessage = async ({ data, target }) => {
      heard();
      // A restored backup can wind the revision back.
      const revision = first && Number(data) < shown() ? 0 : Number(data);
      first = false;
      await reach(revision);
      // The warning stays until the page has caught up. A fetch that fails closes the stream.
      if (target.readyState === EventSource.OPEN) offline.hidden = true;
    };
    stream.addEventListener("ping", heard);
    stream.addEventListener("gone", gone);
    stream.onerror = () => {
      const refused = stream.readyState === EventSource.CLOSED;
      lost();
      if (refused) reach(0);
    };
  }

  function markCurrentTab() {
    for (const tab of document.querySelectorAll(".bar .tabs a")) {
      if (location.pathname.startsWith(tab.pathname)) tab.setAttribute("aria-current", "page");
    }
  }

  // A form that has been sent goes back to following the server.
  function release(form) {
    delete form.dataset.refused;
    touched.delete(form);
    for (const field of form.elements) touched.delete(field);
  }

  if (live) {
    live.addEventListener("input", ({ target }) => {
      touched.add(target);
      if (target.form) touched.add(target.form);
    });
    addEventListener("pageshow", arrive);
    addEventListener("pagehide", leave);
    addEventListener("storage", watchChanged);
    addEventListener("online", connect);
    addEventListener("offline", lost);
    markCurrentTab();
  }
  return { reach, release };
})();
