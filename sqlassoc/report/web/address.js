// The address is the page's only state, so a link, Back and a reload all show the same.
const DEFAULTS = { q: "", item: "", segment: "", show: "", area: "", measure: "lift", colour: "lift", sort: "phi", order: "" };
const RULE_PARTS = ["if", "then", "in"];
const NO_RULE = { if: [], then: [], in: "" };

const parts = () => new URLSearchParams(location.hash.slice(1));

// What the page does not know is ignored, as an address may be mistyped or from another report.
function readState() {
  const given = parts(), state = {};
  for (const [name, usual] of Object.entries(DEFAULTS)) state[name] = given.get(name) ?? usual;
  for (const name of ["measure", "colour", "sort"]) {
    if (!columns.has(state[name]) && !(name === "sort" && state.sort === "rule")) state[name] = DEFAULTS[name];
  }
  if (!data.segments.some(({ name }) => name === state.segment)) state.segment = "";
  if (![...$("show").options].some(({ value }) => value === state.show)) state.show = "";
  if (!names.has(state.item)) state.item = "";
  const corners = state.area.split(",").map(Number);
  state.area = corners.length === 4 && corners.every(Number.isFinite) && corners[0] > 0 ? corners : null;
  state.limits = [...given].flatMap(([key, text]) => {
    const [, end, name] = key.match(/^(from|to)\.(.*)$/) ?? [];
    return columns.has(name) && text && Number.isFinite(Number(text)) ? [{ key, end, name, text }] : [];
  });
  state.rule = given.has("if") ? ruleKey(given.getAll("if"), given.getAll("then"), given.get("in") ?? "") : null;
  return state;
}

function addressWith(changes) {
  const given = parts();
  for (const [name, value] of Object.entries(changes)) {
    given.delete(name);
    if (Array.isArray(value)) value.forEach((one) => given.append(name, one));
    else if (value && value !== DEFAULTS[name]) given.set(name, value);
  }
  return `#${given}`;
}

// Typing on in one box is one step for Back.
function go(changes, box = null) {
  const address = addressWith(changes);
  if (address === (location.hash || "#")) return;
  history[box && history.state?.box === box ? "replaceState" : "pushState"]({ box }, "", address);
  dispatchEvent(new Event("hashchange"));
}

const ruleParts = (rule) => ({ if: rule.left, then: rule.right, in: rule.where });

function link(changes, text, afterwards = () => {}) {
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(changes);
    afterwards();
  };
  return element("a", { href: addressWith(changes), draggable: false, onclick }, text);
}

const ruleLink = (rule, text = rule.text) => link(ruleParts(rule), text);
const showProduct = () => $("products").scrollIntoView();
const productParts = (code) => ({ ...NO_RULE, item: code, q: "" });
const productLink = (code) => link(productParts(code), names.get(code), showProduct);
