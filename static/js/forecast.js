// Sharpens a forecast for as long as it is in view, and says when the game has moved on from it.
(() => {
  const NOT_YET = 202;
  const MOVED_ON = 205;
  const QUEUE_MS = 250;
  const RETRY_MS = 3000;
  const results = document.getElementById("forecast");
  const form = document.getElementById("ask");
  if (!results) return;
  const movedOn = document.getElementById("moved-on");
  const callbacks = { beforeAttributeUpdated: (name) => name !== "open" };
  let asking = false;
  let changed = false;
  let timer;

  // Returns the milliseconds after which to ask again, or null if only a change in the game is cause to.
  async function ask() {
    const { tallies, finished } = document.getElementById("verdict").dataset;
    const body = new URLSearchParams({ tallies, csrfmiddlewaretoken: results.dataset.csrf });
    if (finished !== undefined) body.set("finished", "1");
    const response = await fetch(results.dataset.sharpen, { method: "POST", body, redirect: "manual" });
    if (response.status === NOT_YET) return QUEUE_MS;
    if (response.status >= 500) return RETRY_MS;
    movedOn.hidden = response.status !== MOVED_ON && response.ok;
    if (response.status !== 200) return null;
    Idiomorph.morph(results, await response.text(), { morphStyle: "innerHTML", callbacks });
    return "finished" in document.getElementById("verdict").dataset ? null : 0;
  }

  async function sharpen() {
    changed = true;
    if (asking || document.hidden) return;
    clearTimeout(timer);
    asking = true;
    changed = false;
    const wait = await ask().catch(() => RETRY_MS);
    asking = false;
    if (wait !== null || changed) timer = setTimeout(sharpen, wait ?? 0);
  }

  new MutationObserver(sharpen).observe(document.getElementById("live"), { attributeFilter: ["data-revision"] });
  document.addEventListener("visibilitychange", sharpen);
  form.addEventListener("change", ({ target }) => target.name === "choice" && !form.querySelector("details[open]") && form.submit());
  sharpen();
})();
