// Sending actions, and saying what came of them: the dialog, notices and the clipboard.
window.Desk = (() => {
  const dialog = document.getElementById("dialog");
  const dialogBody = document.getElementById("dialog-body");
  const notices = document.getElementById("notices");
  const FIELD = "input:not([type=hidden]), select, textarea";
  const narrow = matchMedia("(max-width: 900px)");
  const unanswered = new Map(); // A button's one-time key lasts until the server answers, so a retry is safe.

  function showNotices() {
    // Shown anew each time, so that they lie above an open dialog. Without popovers, only its own children do.
    if (!notices.togglePopover) return (dialog.open ? dialog : document.body).append(notices);
    notices.togglePopover(false);
    notices.togglePopover(notices.childElementCount > 0);
  }

  function fade(notice) {
    const remove = () => {
      notice.remove();
      if (!notices.childElementCount) showNotices();
    };
    notice.addEventListener("click", remove);
    setTimeout(remove, 3000 + 50 * notice.textContent.length);
  }

  function notify(text, kind = "") {
    const notice = Object.assign(document.createElement("p"), { className: `notice ${kind}`, textContent: text });
    [...notices.children].find((each) => each.textContent === text)?.remove();
    notices.append(notice);
    while (notices.childElementCount > 3) notices.firstElementChild.remove();
    fade(notice);
    showNotices();
  }

  // The latest rolls take the place of earlier ones, which would pile up over a phone's buttons.
  function report(results) {
    for (const earlier of notices.querySelectorAll(".result")) earlier.remove();
    results.forEach((text) => notify(text, "result"));
  }

  function focusIn(element) {
    const wrong = element.querySelector(`:is(${FIELD}).is-invalid, .is-invalid input, [name=confirmed]`);
    const fields = [...element.querySelectorAll(FIELD)].filter((field) => field.offsetParent && !field.disabled);
    const first = fields.find((field) => field.type !== "radio" || field.checked) || fields[0];
    const target = wrong || first || element.querySelector("button, a");
    target?.focus();
    if (target?.matches("[data-grab]")) target.setSelectionRange(target.value.length, target.value.length);
    else if (!wrong && target?.matches("input[type=text], input[type=number]")) target.select();
  }

  function open(content) {
    if (content) dialogBody.replaceChildren(...content);
    if (!dialog.open) dialog.showModal();
    focusIn(dialogBody);
  }

  const signature = (request) => `${request.path} ${request.elt.getAttribute("hx-vals")}`;
  const busy = (so) => document.body.toggleAttribute("data-busy", so);
  const diceBoxes = () => [...document.querySelectorAll("[data-grab]")];
  const marker = () => document.querySelector("#order-scroll .marked");

  function logInSight() {
    const top = document.querySelector(".log-panel")?.getBoundingClientRect().top;
    return top > 0 && top < innerHeight - 160;
  }

  document.addEventListener("htmx:configRequest", ({ detail }) => {
    if (detail.verb !== "post") return;
    // On a phone, an answer can bring back the form that pushes the log out of sight.
    if (!logInSight() || (narrow.matches && detail.elt.closest(".waiting"))) detail.headers["X-Results"] = "1";
    if (detail.elt.matches("form")) return;
    // A button that stands inside a form sends only its own values.
    for (const name of ["form", "inline"]) detail.formData.delete(name);
    if (!unanswered.has(signature(detail)) || detail.elt.dataset.repeat) {
      unanswered.set(signature(detail), crypto.getRandomValues(new Uint32Array(4)).join("-"));
    }
    detail.formData.set("key", unanswered.get(signature(detail)));
  });

  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    const { xhr } = detail;
    if (xhr.status < 400) return;
    detail.isError = false;
    const type = xhr.getResponseHeader("Content-Type") || "";
    detail.shouldSwap = [403, 422].includes(xhr.status) && type.includes("html") && !xhr.response.includes("<html");
    if (detail.shouldSwap || detail.requestConfig.elt.matches(".preview")) return;
    notify(type.startsWith("text/plain") ? xhr.response : `That failed, with error ${xhr.status}.`, "error");
  });

  document.addEventListener("htmx:afterSwap", ({ target, detail }) => {
    if (target === dialogBody) open();
    else if (target.matches("form") && detail.xhr.status >= 400) focusIn(target);
  });

  // Listens on the request itself, since an update may take its button off the page meanwhile.
  document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
    const { elt, verb } = requestConfig;
    const sent = signature(requestConfig);
    const inDialog = dialog.contains(elt);
    const marked = marker();
    const asked = elt.closest(".waiting") ? [] : diceBoxes().map((box) => box.id);
    if (verb === "post") busy(true);
    xhr.addEventListener("loadend", async () => {
      if (!xhr.status && !elt.matches(".preview")) {
        notify("The server did not answer. What you typed is still here, and it is safe to try again.", "error");
      }
      if (verb !== "post") return;
      if (xhr.status && xhr.status < 500) unanswered.delete(sent);
      else if (elt.matches("form")) Unsent.unanswered(elt);
      const { done } = JSON.parse(xhr.getResponseHeader("HX-Trigger") || "{}");
      if (done || xhr.getResponseHeader("HX-Redirect")) {
        Unsent.forget(elt);
        if (inDialog) dialog.close(); // Or Back could show it again, with a key that has been used.
      }
      if (done) {
        done.notices.forEach((text) => notify(text, "warning"));
        const inline = !inDialog && elt.matches("form") && elt.isConnected;
        if (inline) Live.release(elt);
        await Live.reach(inline ? 0 : done.revision);
        if (done.results.length) report(logInSight() ? [] : done.results);
        followUp(marked, asked);
      } else if (xhr.status === 422) {
        await Live.reach(0);
      }
      if (!xhr.getResponseHeader("HX-Redirect")) busy(false);
    });
  });

  // Only one's own action moves the focus or the scroll. Someone else's never does.
  function followUp(marked, asked) {
    const list = document.getElementById("order-scroll");
    if (marker() !== marked && list?.scrollHeight > list?.clientHeight) marker()?.scrollIntoView({ block: "nearest" });
    if (marker() !== marked) document.getElementById("middle-scroll")?.scrollTo(0, 0);
    const roll = diceBoxes().find((box) => !asked.includes(box.id));
    if (roll && !dialog.open) focusIn(roll.form);
  }

  async function copy(source) {
    const response = await fetch(source).catch(() => null);
    if (!response?.ok) return notify("That could not be fetched. Try again.", "error");
    copyText(await response.text());
  }

  // Plain HTTP has no navigator.clipboard. If copying fails, the text stays selected to copy by hand.
  function copyText(text) {
    const box = Object.assign(document.createElement("textarea"), { className: "form-control", value: text, rows: 12 });
    box.setAttribute("aria-label", "Text to copy");
    open([Object.assign(document.createElement("h2"), { textContent: "Copy this" }), box]);
    box.select();
    if (document.execCommand("copy")) {
      dialog.close();
      notify("Copied.");
    }
  }

  // Ticks a whole set of chips, or clears it if it is ticked already.
  function pick(button) {
    const ids = button.dataset.pick.split(" ");
    const boxes = [...button.closest("fieldset").querySelectorAll("input")].filter((box) => ids.includes(box.value));
    const tick = boxes.some((box) => !box.checked);
    boxes.filter((box) => box.checked !== tick).forEach((box) => box.click());
  }

  // The second click of a double click would land on the next turn's button.
  document.addEventListener(
    "click",
    (event) => {
      const button = event.target.closest("[hx-post]:not(form, [data-repeat]), form[hx-post] [type=submit]");
      if (button && event.detail > 1) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    true,
  );

  document.addEventListener("click", ({ target }) => {
    const source = target.closest("[data-copy]")?.dataset.copy;
    const text = target.closest("[data-copy-text]")?.dataset.copyText;
    if (source) copy(source);
    if (text) copyText(text);
    if (target.matches("[data-pick]")) pick(target);
    if (target.closest("[data-close]")) dialog.close();
    for (const menu of document.querySelectorAll("details.menu[open]")) {
      if (!menu.firstElementChild.contains(target)) menu.open = false;
    }
    if (target.closest("[data-print]")) print();
  });

  dialog.addEventListener("close", () => dialog.open || dialogBody.replaceChildren());
  dialog.addEventListener("close", showNotices);
  addEventListener("pageshow", () => busy(false));
  [...notices.children].forEach(fade);
  showNotices();
  return { notify, open };
})();
