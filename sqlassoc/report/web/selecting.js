// Finds the products that a search means, and the rules that pass the filters.
const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/\s+/g, " ").trim();
const searchable = [...names].map(([code, name]) => ({ code, texts: [fold(name), fold(code)] }));

// "ham" means ham if there is such a product, though hamburger meat is still suggested.
function productsFor(term) {
  const words = term.split(" ");
  const partly = searchable.filter(({ texts }) => texts.some((text) => words.every((word) => text.includes(word))));
  const exactly = partly.filter(({ texts }) => texts.includes(term));
  const codes = (found) => [...new Set(found.map(({ code }) => code))];
  return { meant: codes(exactly.length ? exactly : partly), suggested: codes([...exactly, ...partly]) };
}

// A comma separates products, unless it is in a product's name.
function searched(text) {
  const whole = fold(text);
  if (!whole) return [];
  const found = productsFor(whole);
  return found.meant.length ? [found] : whole.split(",").map(fold).filter(Boolean).map(productsFor);
}

// A limit is typed in the units that the table shows.
function passes(rule, { end, name, text }) {
  const value = measure(rule, name);
  const limit = columns.get(name).form === "percent" ? Number((text / 100).toPrecision(12)) : Number(text);
  return value !== null && (end === "from" ? value >= limit : value <= limit);
}

function filtered(state) {
  const wanted = searched(state.q).map(({ meant }) => new Set(meant));
  if (state.item) wanted.push(new Set([state.item]));
  return rules.filter((rule) =>
    (!state.segment || rule.where === state.segment)
    && (!state.show || (state.show === "failed" ? rule.has_failed : rule.tag === state.show))
    && wanted.every((codes) => rule.codes.some((code) => codes.has(code)))
    && state.limits.every((limit) => passes(rule, limit)));
}

function inArea(found, area) {
  const within = (value, least, most) => value >= least && value <= most;
  return !area ? found : found.filter((rule) =>
    within(measure(rule, "support"), area[0], area[1]) && within(measure(rule, "confidence"), area[2], area[3]));
}

function isAscending({ sort, order }) {
  return order ? order === "up" : sort === "rule" || columns.get(sort)?.lower_is_stronger;
}

function sorted(found, state) {
  const sign = isAscending(state) ? 1 : -1;
  return found.map((rule) => [state.sort === "rule" ? rule.text : measure(rule, state.sort), rule])
    .sort(([a], [b]) => (a === null) - (b === null) || sign * ((a > b) - (a < b)))
    .map(([, rule]) => rule);
}
