// Filters the rules and feeds the charts. Users' text reaches the page only as text nodes.
const $ = (id) => document.getElementById(id);
const data = JSON.parse($("data").textContent);
const columnOf = new Map(data.measures.map((name, column) => [name, column]));
const TITLES = new Map([["support_count", "Baskets"], ["confidence", "Confidence"], ["lift", "Lift"], ["phi", "Phi"], ["cosine", "IS"]]);
const PAGE = 12, ERRORS_ONLY = 1;

const rules = data.rules.map((rule, place) => {
  const { rule: text, names } = rule.point;
  return { ...rule, place, text, names, folded: names.map((name) => name.toLowerCase()) };
});
const state = { limits: new Map(), items: [], area: null, sort: "phi", isAscending: false, length: PAGE };
const views = {};

function measure(rule, name) {
  const value = rule.values[columnOf.get(name)];
  return value === null ? null : Number(value);
}

function written(value, name) {
  if (value === null) return "–";
  if (name === "support_count") return value.toLocaleString("en");
  if (name === "confidence") return `${(100 * value).toFixed(1)}%`;
  if (name === "phi" || name === "cosine") return value.toFixed(3);
  if (name === "lift") return value.toFixed(2);
  return Number.isFinite(value) ? String(Number(value.toPrecision(4))) : value > 0 ? "∞" : "−∞";
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const within = (value, [least, most]) => value !== null && value >= least && value <= most;

function matching(withArea) {
  const terms = $("search").value.toLowerCase().split(",").map((term) => term.trim()).filter(Boolean);
  const limits = [...state.limits, ...(withArea && state.area ? Object.entries(state.area) : [])];
  const segment = $("segment").value, isSoundOnly = $("sound").checked;
  return rules.filter((rule) =>
    (!segment || rule.segment === Number(segment)) && (!isSoundOnly || rule.sound)
    && terms.every((term) => rule.folded.some((name) => name.includes(term)))
    && state.items.every((item) => rule.names.includes(item))
    && limits.every(([name, range]) => within(measure(rule, name), range)));
}

function drawTable(found) {
  const key = (rule) => (state.sort === null ? rule.text : measure(rule, state.sort));
  const sign = state.isAscending ? 1 : -1;
  const sorted = found.map((rule) => [key(rule), rule])
    .sort(([a], [b]) => (a === null) - (b === null) || sign * ((a > b) - (a < b)));
  const names = [...new Set([...TITLES.keys(), $("measure").value, $("colour").value, ...state.limits.keys(), state.sort ?? "phi"])];
  const heads = [null, ...names].map((name) => element("th",
    { scope: "col", ariaSort: name !== state.sort ? null : state.isAscending ? "ascending" : "descending" },
    element("button", { onclick: () => sortBy(name) }, name === null ? "Rule" : TITLES.get(name) ?? name)));
  $("rules").tHead.replaceChildren(element("tr", {}, ...heads));
  $("rules").tBodies[0].replaceChildren(...sorted.slice(0, state.length).map(([, rule]) => element("tr", {},
    element("td", {}, element("button", { className: "rule", ariaHasPopup: "dialog", onclick: () => open(rule) }, rule.text)),
    ...names.map((name) => element("td", {}, written(measure(rule, name), name))))));
  $("more").hidden = found.length <= state.length;
}

function sortBy(name) {
  state.isAscending = name === state.sort ? !state.isAscending : name === null || data.lower_is_stronger.includes(name);
  state.sort = name;
  drawTable(matching(true));
  $("rules").querySelector("[aria-sort] button").focus();
}

function drawStatus(found) {
  const chip = (text, remove) => element("button",
    { ariaLabel: `Remove the filter ${text}`, onclick: () => { remove(); update(); $("search").focus({ preventScroll: true }); } }, `${text} ×`);
  $("chips").replaceChildren(
    ...state.items.map((item) => chip(item, () => (state.items = state.items.filter((other) => other !== item)))),
    ...[...state.limits].map(([name, [least, most]]) => chip(
      `${name}${least > -Infinity ? " from " + least : ""}${most < Infinity ? " to " + most : ""}`,
      () => { state.limits.delete(name); showLimits(); })),
    ...(state.area ? [chip("selected area", clearArea)] : []));
  $("count").textContent = `${found.length.toLocaleString("en")} of ${rules.length.toLocaleString("en")} rules`;
  $("reset").hidden = found.length === rules.length && !$("chips").children.length;
}

function feed(kind, name, rows) {
  return views[kind]?.data(name, rows).resize().runAsync();
}

function point(rule) {
  return { ...rule.point, place: rule.place, value: measure(rule, $("colour").value) };
}

function drawPairs(found) {
  const segment = $("segment").value || $("segment").options[1].value;
  const held = new Set(found.flatMap((rule) => rule.names.flatMap((a) => rule.names.map((b) => `${a}\0${b}`))));
  const isNarrowed = found.length < rules.filter((rule) => !$("segment").value || rule.segment === Number(segment)).length;
  $("heatmap-segment").textContent = data.segment_names[segment] && `, in ${data.segment_names[segment]}`;
  feed("heatmap", "pairs", data.pairs[segment].map((pair) => ({ ...pair, is_faded: isNarrowed && !held.has(`${pair.a}\0${pair.b}`) })));
}

function update({ keepsScatter = false } = {}) {
  const found = matching(true);
  state.length = PAGE;
  drawStatus(found);
  drawTable(found);
  if (!keepsScatter) feed("scatter", "rules", matching(false).reverse().map(point));
  feed("network", "rules", found.filter((rule) => rule.names.length === 2).map(point));
  drawPairs(found);
}

async function open(rule) {
  ["sentence", "evidence", "reading", "sql"].forEach((id, place) => ($(id).textContent = rule.texts[place]));
  for (const table of ["observed", "expected"]) {
    const digits = { minimumFractionDigits: table === "expected" ? 1 : 0 };
    $(table).querySelectorAll("td").forEach((cell, place) => (cell.textContent = rule[table][place].toLocaleString("en", digits)));
    for (const side of ["left", "right"]) $(table).querySelector(`.${side}`).textContent = `with ${rule.tiles[side]}`;
  }
  ["lift", "phi", "cosine"].forEach((name, place) => ($("three").querySelectorAll("dd")[place].textContent = written(measure(rule, name), name)));
  $("one-rule").showModal();
  await embed("mosaic", { rule: [{ ...rule.tiles }] });
}

async function embed(kind, datasets) {
  views[kind]?.finalize();
  const renderer = kind === "scatter" ? "canvas" : "svg";
  views[kind] = (await vegaEmbed($(kind), { ...data.charts[kind], datasets }, { actions: false, renderer, logLevel: ERRORS_ONLY })).view;
  return views[kind];
}

async function drawScatter() {
  state.area = null;
  data.charts.scatter.layer[1].encoding.color.title = $("colour").value;
  const view = await embed("scatter", { density: data.density, rules: matching(false).reverse().map(point) });
  let pause;
  view.addSignalListener("brush", (_, area) => {
    const sorted = Object.entries(area).map(([name, ends]) => [name.replace("_from", ""), [Math.min(...ends), Math.max(...ends)]]);
    state.area = sorted.length ? Object.fromEntries(sorted) : null;
    clearTimeout(pause);
    pause = setTimeout(() => update({ keepsScatter: true }), 60);
  });
  view.addEventListener("click", (_, item) => item?.datum?.rule && !state.area && open(rules[item.datum.place]));
}

function clearArea() {
  if (state.area) drawScatter();
}

function showLimits() {
  const [least, most] = state.limits.get($("measure").value) ?? [];
  $("least").value = Number.isFinite(least) ? least : "";
  $("most").value = Number.isFinite(most) ? most : "";
}

$("filters").onsubmit = (event) => event.preventDefault();
$("filters").oninput = ({ target }) => {
  if (target === $("measure")) showLimits();
  const least = $("least").value, most = $("most").value;
  if (least || most) state.limits.set($("measure").value, [least ? Number(least) : -Infinity, most ? Number(most) : Infinity]);
  else state.limits.delete($("measure").value);
  update();
};
$("reset").onclick = () => {
  $("filters").reset();
  state.limits.clear();
  state.items = [];
  clearArea();
  update();
  $("search").focus({ preventScroll: true });
};
$("more").onclick = () => {
  const first = state.length;
  state.length += 50;
  drawTable(matching(true));
  $("rules").querySelectorAll("tbody button")[first].focus();
};
$("colour").onchange = () => drawScatter().then(() => update({ keepsScatter: true }));
$("one-rule").onclick = ({ target, offsetX, offsetY }) => {
  const isOutside = offsetX < 0 || offsetY < 0 || offsetX > target.offsetWidth || offsetY > target.offsetHeight;
  if (target === $("one-rule") && isOutside) target.close();
};
for (const button of document.querySelectorAll("[data-rule]")) button.onclick = () => open(rules[button.dataset.rule]);

// The table works before the charts are drawn.
update();
await new Promise((resolve) => setTimeout(resolve));
await drawScatter();
for (const [kind, name] of [["network", "rules"], ["heatmap", "pairs"]]) {
  (await embed(kind, { [name]: [] })).addEventListener("click", (_, item) => {
    const datum = item?.datum ?? {}, items = "item" in datum ? [datum.item] : "a" in datum ? [datum.a, datum.b] : null;
    if (items) { state.items = items; update(); }
  });
}
update({ keepsScatter: true });
for (const kind of ["segments", "holdout", "agreement"]) if ($(kind)) await embed(kind, { [kind]: data[kind] });
document.body.dataset.drawn = "";
