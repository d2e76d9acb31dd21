// The builder. Each tap joins a queue, which is sent in order and kept until the server has answered for it.
(() => {
  const builder = document.getElementById("builder");
  if (!builder) return;
  const TYPING_MS = 400;
  const SLOW_MS = 700; // A screen reader is not told of every quick save.
  const RETRY_MS = 2000;
  const PATIENCE_MS = 30000;
  const MOST_AT_ONCE = 20;
  const ROWS_PX = 160; // A row that moves further has been sorted to another place.
  const TYPED = "input[type=text], input[type=search], textarea";
  const store = `taps ${document.body.dataset.user} ${location.pathname}`;
  const page = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const part = (name) => document.getElementById(`builder-${name}`);
  let queue = stored(); // What an earlier page could not send comes first.
  let { step } = builder.dataset;
  let count = 0;
  let sending = false;
  let stale = false; // The shop has been searched since the last request.
  const reached = new Set(); // The lists further down a step that Next has led to.
  let portrait, timer, tapped, whenShown;

  function stored() {
    try {
      return JSON.parse(localStorage.getItem(store)) ?? [];
    } catch {
      return []; // Storage can be turned off.
    }
  }

  // Other tabs keep their taps in the same place, so it is changed and never just written over.
  function changeQueue(change) {
    queue = change(queue);
    try {
      const left = change(stored());
      if (left.length) localStorage.setItem(store, JSON.stringify(left));
      else localStorage.removeItem(store);
    } catch {
      // They are still kept while this page is open.
    }
  }

  const forget = (sent) =>
    changeQueue((taps) => taps.filter((tap) => !sent.some((each) => each.page === tap.page && each.number === tap.number)));

  function say(text, trouble = false) {
    if (part("status").textContent !== text) part("status").textContent = text;
    builder.classList.toggle("unsent", trouble);
  }

  function sendSoon(delay = 0) {
    builder.toggleAttribute("data-saving", true);
    clearTimeout(timer);
    timer = setTimeout(send, delay);
  }

  // The server cannot read half an emoji, and would refuse every tap that came with it.
  const wellFormed = (text) => new TextDecoder().decode(new TextEncoder().encode(text));

  function tap(name, value, { typed, then } = {}) {
    whenShown = then; // Only the latest tap may move the page.
    const made = { page, number: ++count, draft: Number(builder.dataset.draft), name: wellFormed(name), value: wellFormed(value) };
    const outdated = (each) => typed && each.page === page && each.name === name;
    changeQueue((taps) => [...taps.filter((each) => !outdated(each)), made]);
    sendSoon(typed ? TYPING_MS : 0);
  }

  async function post(taps, file) {
    const body = new FormData();
    body.set("csrfmiddlewaretoken", part("discard").elements.csrfmiddlewaretoken.value);
    body.set("taps", JSON.stringify(taps));
    body.set("step", step);
    for (const [name, value] of new FormData(part("sought"))) body.set(name, value);
    if (file) body.set("portrait", file);
    const patience = new AbortController();
    const waiting = setTimeout(() => patience.abort(), file ? 10 * PATIENCE_MS : PATIENCE_MS);
    try {
      const response = await fetch(location.pathname, { method: "POST", body, signal: patience.signal });
      const status = response.redirected ? 403 : response.status;
      return { status, onward: response.headers.get("HX-Redirect"), text: await response.text() };
    } catch {
      return { status: 0 };
    } finally {
      clearTimeout(waiting);
    }
  }

  async function send() {
    if (sending) return;
    const [taps, file] = [queue.slice(0, MOST_AT_ONCE), portrait];
    sending = true;
    stale = false;
    const slow = setTimeout(() => builder.matches(".unsent") || say(file ? "Sending the picture…" : "Saving…"), SLOW_MS);
    const { status, onward, text } = await post(taps, file);
    clearTimeout(slow);
    sending = false;
    if (status === 403 || status === 404) return say("Not saved. Reload the page: your taps are kept.", true);
    if (![200, 400, 413].includes(status)) {
      say("Not saved yet. Your taps are kept, and will be sent.", true);
      return sendSoon(RETRY_MS);
    }
    if (file === portrait) portrait = undefined;
    if (status === 200 || !file) forget(taps);
    if (onward) return location.assign(onward);
    if (status === 200) show(text);
    else Desk.notify(file ? "That picture is too large to send." : "The server could not read that.", "error");
    if (queue.length || portrait || stale) return sendSoon();
    builder.removeAttribute("data-saving");
    say(status === 200 ? "Saved" : "Not saved", status !== 200);
  }

  const callbacks = {
    beforeNodeMorphed: (node, fresh) => {
      if (node.nodeType !== Node.ELEMENT_NODE) return true;
      if (fresh.matches("[data-unchanged], #builder-sought")) return false;
      return !(node.matches(TYPED) && (node === document.activeElement || !node.name));
    },
    beforeAttributeUpdated: (name, node) => !(name === "open" && node.matches("details")),
  };

  // What is chosen is listed above the choices, and would push the next one out from under the thumb.
  function anchor() {
    const top = (row) => row.getBoundingClientRect().top;
    const rows = [tapped, tapped?.nextElementSibling].filter((row) => row?.offsetParent).map((row) => [row, top(row)]);
    return () => {
      const moves = rows.filter(([row]) => row.offsetParent).map(([row, was]) => top(row) - was);
      scrollBy({ top: moves.find((move) => Math.abs(move) < ROWS_PX) ?? 0, behavior: "instant" });
    };
  }

  function show(html) {
    const holder = Object.assign(document.createElement("template"), { innerHTML: html });
    const fresh = holder.content.getElementById("builder");
    if (!fresh) return location.reload(); // The draft cannot be read, and that has a page of its own.
    builder.dataset.draft = part("discard").elements.draft.value = fresh.dataset.draft;
    part("finish").value = fresh.dataset.answer;
    for (const refusal of holder.content.querySelectorAll("[data-refusal]")) Desk.notify(refusal.textContent, "error");
    const hasty = holder.content.querySelector("[data-refusal]") ? queue.filter((each) => each.name === "finish") : [];
    if (hasty.length) {
      forget(hasty); // He tapped it before he could read that.
      Desk.notify("Nothing has been finished yet. Look it over, and finish again.", "error");
    }
    const focused = document.activeElement;
    const keepInPlace = anchor();
    const section = focused.closest("#builder section[id]")?.id;
    // A reply that is behind the thumb brings only the figures. The rest would take back later taps.
    for (const name of queue.length ? ["summary"] : ["summary", "panes"]) {
      Idiomorph.morph(part(name), holder.content.getElementById(`builder-${name}`), { callbacks });
    }
    if (!queue.length) step = fresh.dataset.step;
    Picker.refresh();
    showStep();
    keepInPlace();
    if (!queue.length) {
      whenShown?.();
      whenShown = undefined;
    }
    if (!focused.offsetParent) document.querySelector(`#${section} h2`)?.focus({ preventScroll: true });
  }

  // A list such as Powers is below a long one, where he would pass it by.
  const listAhead = () => [...builder.querySelectorAll(".step:not([hidden]) [data-awaits]")].find(({ id }) => !reached.has(id));

  function showStep() {
    const links = [...part("steps").querySelectorAll("a")];
    const at = Math.max(0, links.findIndex((link) => link.dataset.step === step));
    links.forEach((link, place) => (place === at ? link.setAttribute("aria-current", "step") : link.removeAttribute("aria-current")));
    for (const pane of part("panes").children) pane.hidden = pane.id !== `step-${links[at].dataset.step}`;
    for (const [button, link] of [[part("back"), links[at - 1]], [part("next"), links[at + 1]]]) {
      button.hidden = !link;
      button.dataset.step = link?.dataset.step ?? "";
      button.querySelector("span").textContent = link?.dataset.title ?? "";
    }
    if (listAhead()) part("next").querySelector("span").textContent = listAhead().dataset.awaits;
    part("finish").hidden = at < links.length - 1;
    builder.dataset.step = step;
    for (const budget of builder.querySelectorAll("[data-spent-in]")) budget.classList.toggle("here", budget.dataset.spentIn === step);
    return links[at];
  }

  // Every step is on the page already, so this needs no connection. The reply brings it up to date.
  function go(to) {
    step = to;
    const link = showStep();
    part("steps").scrollLeft = link.offsetLeft - part("steps").clientWidth / 2;
    scrollTo({ top: Math.min(scrollY, builder.offsetTop), behavior: "instant" });
    document.querySelector(`#step-${step} h2`)?.focus({ preventScroll: true });
    tap("step", step);
  }

  builder.addEventListener("click", (event) => {
    const { target } = event;
    const to = target.closest("a[data-step], button[data-step]")?.dataset.step;
    const button = target.closest("button[name]:not(#builder-discard *)");
    const list = target.closest("#builder-next") && listAhead();
    if (list) {
      reached.add(list.id);
      list.scrollIntoView();
      list.querySelector("h3").focus({ preventScroll: true });
      showStep();
    } else if (to) {
      event.preventDefault();
      if (to !== step) history.pushState({ step: to }, "");
      go(to);
    } else if (button && !(button === part("finish") && event.detail > 1)) {
      // Finish takes the place of Next, so the second half of a double tap is not meant for it.
      button.classList.toggle("tapped", button !== part("finish"));
      tapped = button.closest(".options > li, .wares > li");
      tap(button.name, button.value, { then: button.closest(".ability-picker") && Picker.tidier(button) });
    }
  });

  builder.addEventListener("input", ({ target }) => {
    if (target.type === "file") {
      const [file] = target.files;
      target.value = "";
      if (file?.size > Number(target.dataset.mostBytes)) return Desk.notify(`${file.name} is too large. ${target.title}`, "error");
      portrait = file;
      sendSoon();
    } else if (target.form === part("sought")) {
      stale = true;
      sendSoon(target.matches(TYPED) ? TYPING_MS / 2 : 0);
    } else if (target.name) {
      tap(target.name, target.value, { typed: target.matches(TYPED) });
    }
  });

  // A box whose text is for the button beside it.
  builder.addEventListener("submit", (event) => {
    const form = event.target;
    if (form === part("discard")) return changeQueue(() => []);
    event.preventDefault();
    if (!form.dataset.tap) return;
    const name = form.querySelector("input").value.trim();
    form.reset();
    if (!name) return;
    const ladder = () => [...builder.querySelectorAll(".ladder")].find((each) => Find.fold(each.getAttribute("aria-label")) === Find.fold(name));
    // It is listed under its attribute, which can be screens away.
    const goToIt = () => {
      ladder()?.querySelector(":checked").focus({ preventScroll: true });
      ladder()?.scrollIntoView({ block: "center" });
    };
    if (ladder()?.matches(".had")) return goToIt(); // Adding it again would take back the steps that he bought.
    tap(form.dataset.tap + name, form.dataset.value, { then: goToIt });
  });

  addEventListener("popstate", ({ state }) => state?.step && go(state.step));
  addEventListener("online", () => builder.hasAttribute("data-saving") && sendSoon());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  const left = queue.filter((each) => each.name === "step").at(-1)?.value;
  if (left) step = left;
  history.replaceState({ step }, "", location.pathname);
  showStep();
  if (queue.length) sendSoon();
})();
