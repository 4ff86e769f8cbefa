// The controls write to the address, and the page is drawn from it.
let drawn = {}, selection = [];

// Opening a rule leaves the rest alone, so that closing it returns the focus to where it was.
function draw() {
  const state = readState(), filters = JSON.stringify({ ...state, rule: null });
  drawControls(state);
  if (filters !== drawn.filters) {
    const found = filtered(state);
    selection = sorted(inArea(found, state.area), state);
    drawProduct(state);
    drawStatus(selection, state);
    drawTable(selection, state);
    drawCharts(found, selection, state);
  }
  if (state.rule !== drawn.rule) drawRule(state.rule);
  drawn = { filters, rule: state.rule };
}

$("search").oninput = () => go({ q: $("search").value, item: "" }, "search");
for (const id of ["segment", "show", "measure", "colour"]) $(id).onchange = () => go({ [id]: $(id).value });
for (const [id, end] of [["least", "from"], ["most", "to"]]) {
  $(id).oninput = () => go({ [`${end}.${$("measure").value}`]: $(id).value }, id);
}
for (const form of document.forms) form.onsubmit = (event) => event.preventDefault();
$("download").onclick = () => download(selection);
$("scatter").onpointerdown = () => views.scatter && addEventListener("pointerup", () => setTimeout(takeArea), { once: true });

$("close").onclick = () => go(NO_RULE);
$("one-rule").onclose = () => !$("one-rule").open && viewable.has(readState().rule) && go(NO_RULE);
$("one-rule").onpointerdown = ({ target, clientX: x, clientY: y }) => {
  const box = $("one-rule").getBoundingClientRect();
  if (target === $("one-rule") && (x < box.left || x > box.right || y < box.top || y > box.bottom)) go(NO_RULE);
};

for (const anchor of document.querySelectorAll("[data-rule]")) {
  const given = new URLSearchParams(anchor.hash.slice(1));
  anchor.onclick = link(Object.fromEntries(RULE_PARTS.map((name) => [name, given.getAll(name)]))).onclick;
}
for (const button of document.querySelectorAll("[data-print]")) button.onclick = () => print();
for (const button of document.querySelectorAll("[data-jump]")) {
  button.onclick = () => {
    $(button.dataset.jump).scrollIntoView();
    $(button.dataset.jump).querySelector("input, select, a")?.focus({ preventScroll: true });
  };
}

// A browser may fill the boxes in again on the way back, after the script has run.
for (const event of ["hashchange", "pageshow"]) addEventListener(event, draw);
draw();
if (!$("reset").hidden) showProduct();
