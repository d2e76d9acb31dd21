// The form for a row of the ability tables: it offers only what suits a rule's target, and reads each rule back.
(() => {
  const editor = document.querySelector(".ability-editor");
  const rules = editor.querySelector("[data-rules]");
  const part = (rule, name) => rule.querySelector(`[data-field="${name}"]`);
  const input = (rule, name) => part(rule, name).querySelector("select, input");
  const isPower = () => input(editor, "kind").value === "power";
  const asked = new WeakMap();

  function show(rule, name, wanted) {
    part(rule, name).hidden = !wanted && !part(rule, name).querySelector(".errorlist");
  }

  function limit(select, allowed) {
    for (const option of select.options) option.hidden = option.disabled = !allowed.includes(option.value);
    if (!allowed.includes(select.value)) select.value = allowed[0];
  }

  function narrow(rule) {
    const target = input(rule, "what").selectedOptions[0].dataset;
    limit(input(rule, "how"), (target.how || "add").split(" "));
    const how = input(rule, "how").value;
    const whose = (target.whose || "own").split(" ").filter((each) => each !== "against" || how === "add");
    limit(input(rule, "whose"), whose);
    const counted = (!target.how || "counted" in target) && how !== "halve" && how !== "reroll";
    const steady = "steady" in target;
    for (const tag of part(rule, "when").querySelectorAll("input")) {
      const among = (tags) => tags.split(" ").includes(tag.value);
      const idle = (steady && !among(target.steady)) || (!isPower() && among(editor.dataset.casting));
      tag.closest("div").hidden = idle && !tag.checked;
    }
    show(rule, "tick", !steady || input(rule, "tick").value);
    show(rule, "how", how !== "switch");
    show(rule, "whose", whose.length > 1);
    show(rule, "penalty", how === "cancel" || how === "halve");
    show(rule, "value", counted);
    show(rule, "when", part(rule, "when").querySelector("div > div:not([hidden]) > label"));
    show(rule, "by_number", counted || input(rule, "by_number").checked);
    part(rule, "value").querySelector("small").hidden = how !== "cancel";
  }

  async function readBack(rule) {
    const values = new URLSearchParams();
    for (const [name, value] of new FormData(rule.form)) {
      if (name.startsWith(`${rule.dataset.rule}-`)) values.append(name.replace(rule.dataset.rule, "rule"), value);
    }
    asked.set(rule, values);
    const reply = await fetch(`${editor.dataset.readBack}?${values}`).catch(() => null);
    const line = reply && reply.ok && !reply.redirected ? await reply.text() : "";
    if (asked.get(rule) === values) rule.querySelector("output").textContent = line;
  }

  function suitKind() {
    const power = editor.querySelector("[data-power]");
    if (power) power.hidden = !isPower();
    show(editor, "grade", input(editor, "kind").value === "hindrance");
    for (const rule of rules.children) narrow(rule);
  }

  editor.addEventListener("input", ({ target }) => {
    const rule = target.closest("[data-rule]");
    if (!rule) return suitKind();
    narrow(rule);
    readBack(rule);
  });

  editor.addEventListener("click", ({ target }) => {
    const add = editor.querySelector("[data-add-rule]");
    if (target.matches("[data-remove-rule]")) {
      target.closest("[data-rule]").remove();
      add.focus();
    } else if (target === add) {
      const next = Math.max(-1, ...[...rules.children].map((rule) => Number(rule.dataset.rule.slice(5)))) + 1;
      rules.insertAdjacentHTML("beforeend", editor.querySelector("template").innerHTML.replace(/rule-N/g, `rule-${next}`));
      narrow(rules.lastElementChild);
      input(rules.lastElementChild, "what").focus();
    }
  });

  suitKind();
})();
