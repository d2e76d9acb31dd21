// Keeps a campaign page current. The stream carries only a revision; the page then fetches itself again.
window.Live = (() => {
  const SILENCE_MS = 35000; // Two missed heartbeats.
  const RETRY_MS = 1500;
  const live = document.getElementById("live");
  const offline = document.getElementById("offline");
  const touched = new WeakSet();
  let fetching = null;
  let stream, watchdog, retry;

  const shown = () => Number(live.dataset.revision);

  // What someone has typed, ticked or opened is theirs, and so is a form that was refused.
  const callbacks = {
    beforeNodeMorphed: (node, fresh) => {
      if (node.nodeType !== Node.ELEMENT_NODE) return true;
      if (node.matches("form[data-refused]") && node.id === fresh.id) return false;
      const mine = touched.has(node) || (node === document.activeElement && node.matches("select"));
      const typed = node.matches("input:not([type=radio], [type=checkbox]), select, textarea");
      return !(mine && typed && node.id === fresh.id);
    },
    beforeAttributeUpdated: (name, node) => !(name === "open" && node.tagName === "DETAILS"),
  };

  const choicesMade = () =>
    [...live.querySelectorAll("form input:is([type=radio], [type=checkbox])")]
      .filter((input) => touched.has(input.form))
      .map((input) => [input.form, input.name, input.value, input.checked]);

  function morph(fresh) {
    const choices = choicesMade();
    for (const id of live.dataset.source ? ["frame"] : ["frame", "main"]) {
      Idiomorph.morph(document.getElementById(id), fresh.querySelector(`#${id}`), { callbacks });
    }
    live.dataset.revision = fresh.dataset.revision;
    htmx.process(live);
    for (const [form, name, value, checked] of choices) {
      const input = [...form.elements].find((each) => each.name === name && each.value === value);
      if (input && (checked || input.type === "checkbox")) input.checked = checked;
    }
    for (const form of live.querySelectorAll("form:has(.preview)")) {
      if (touched.has(form)) htmx.trigger(form, "change");
    }
    markCurrentTab();
  }

  async function fetchPage() {
    const options = { headers: { "X-Live": "1" }, signal: AbortSignal.timeout(SILENCE_MS) };
    const response = await fetch(live.dataset.source || location.href, options);
    if (response.redirected || [403, 404].includes(response.status)) {
      disconnect();
      return location.reload(); // Access has gone, or the thing on this page has.
    }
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
    fetching = fetchPage()
      .catch(lost)
      .finally(() => (fetching = null));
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
    offline.hidden = true;
    clearTimeout(watchdog);
    watchdog = setTimeout(lost, SILENCE_MS);
  }

  function connect() {
    disconnect();
    if (document.hidden) return; // A browser allows few streams, so a hidden tab gives its own up.
    let first = true;
    stream = new EventSource(live.dataset.stream);
    watchdog = setTimeout(lost, SILENCE_MS);
    stream.onmessage = (event) => {
      heard();
      const revision = Number(event.data);
      // A restored backup can wind the revision back.
      reach(first && revision < shown() ? 0 : revision);
      first = false;
    };
    stream.addEventListener("ping", heard);
    stream.addEventListener("gone", () => {
      disconnect();
      location.reload();
    });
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
    document.addEventListener("visibilitychange", connect);
    addEventListener("pageshow", connect);
    addEventListener("pagehide", disconnect);
    addEventListener("online", connect);
    addEventListener("offline", lost);
    markCurrentTab();
  }
  return { reach, release };
})();
