// A button that buys or sells names the whole sum, as its quantity and price are typed.
(() => {
  // As `_total` in campaigns/features/loot/actions/trade.py words it.
  function words(cents, quantity) {
    if (Number.isNaN(cents)) return "(no price)";
    const counted = Number.isInteger(quantity) && quantity > 0;
    const sum = ((counted ? cents * quantity : cents) / 100).toLocaleString("en-US", { minimumFractionDigits: 2 });
    return `for ${sum.replace(/\.00$/, "")}${counted ? "" : " each"}`;
  }

  function update({ target }) {
    const form = target.closest("form");
    for (const total of form?.querySelectorAll("[data-total]") ?? []) {
      const { price, quantity } = form.elements;
      const cents = price?.value ? Math.round(price.value * 100) : parseInt(total.dataset.total, 10);
      total.textContent = words(cents, Number(quantity.value));
    }
  }

  document.addEventListener("input", update);
  document.addEventListener("htmx:afterSwap", update); // The quantity may have changed while a search was out.
})();
