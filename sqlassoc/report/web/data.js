// Unpacks the data, and makes elements. Users' text reaches the page only as text nodes.
const $ = (id) => document.getElementById(id);

function unpack(text) {
  const packed = atob(text), bytes = new Uint8Array(packed.length);
  for (let place = 0; place < packed.length; place++) bytes[place] = packed.charCodeAt(place);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const data = await unpack($("data").textContent);
const CASES = data.is_next ? "visits" : "baskets";
const names = new Map(data.names);
const segments = new Map(data.segments.map((segment) => [segment.number, segment]));
const columns = new Map(data.columns.map((column, place) => [column.name, { ...column, place }]));
const sideText = (codes) => codes.map((code) => names.get(code)).join(", ");
const ruleKey = (left, right, segment) => JSON.stringify([left, right, segment]);

// All that has a view. Those with values are the rules of the table, and the others are pairs.
const viewable = new Map(data.rules.map((rule) => {
  rule.codes = [...rule.left, ...rule.right];
  rule.where = segments.get(rule.segment).name;
  rule.text = `${sideText(rule.left)} → ${sideText(rule.right)}`;
  rule.key = ruleKey(rule.left, rule.right, rule.where);
  return [rule.key, rule];
}));
const rules = data.rules.filter((rule) => rule.values);

function measure(rule, name) {
  const value = rule.values[columns.get(name).place];
  return value === null ? null : Number(value);
}

const WHOLE = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const FORMS = {
  count: (value) => WHOLE.format(value),
  percent: (value) => `${(100 * value).toFixed(value && value < 0.01 ? 2 : 1)}%`,
  ratio: (value) => value.toFixed(2),
  fraction: (value) => value.toFixed(3),
  plain: (value) => String(Number(value.toPrecision(4))),
};

function written(value, form) {
  if (value === null || Number.isNaN(value)) return "–";
  return Number.isFinite(value) ? FORMS[form](value) : value > 0 ? "∞" : "−∞";
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter((child) => child || child === 0));
  return made;
}

const aside = (...children) => element("p", { className: "aside" }, ...children);

function tagOf(rule) {
  const className = `tag ${rule.tag?.toLowerCase().replace(" ", "-")}`;
  return rule.tag && element("span", { className, title: data.tags[rule.tag] }, rule.tag);
}

function outcomeOf(rule) {
  return rule.outcome && element("span", { className: rule.has_failed ? "tag failed" : "tag" }, rule.outcome);
}
