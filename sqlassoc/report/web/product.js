// The view of one product: its partners, what it avoids, and its longer rules.
const MOST_SUGGESTED = 10, MOST_LISTED = 5;

function drawSuggestions(state) {
  const terms = searched(state.q), { suggested = [] } = terms.at(-1) ?? {};
  const rest = suggested.length - MOST_SUGGESTED;
  $("suggestions").replaceChildren(...suggested.slice(0, MOST_SUGGESTED).map(productLink),
    rest > 0 ? `and ${written(rest, "count")} more` : "",
    terms.length && !suggested.length ? `No product on this page has that name or code. It may be in too few ${CASES}.` : "");
  return terms.length === 1 && terms[0].meant.length === 1 ? terms[0].meant[0] : null;
}

function productList(id, title, found, text, otherwise) {
  const entry = (rule) => element("li", {}, ruleLink(rule, text(rule)), " ", tagOf(rule), " ",
    rule.has_failed && outcomeOf(rule), aside(rule.evidence));
  return element("div", { id, className: "list" }, element("h4", {}, title),
    found.length ? element("ul", {}, found.slice(0, MOST_LISTED).map(entry)) : aside(otherwise));
}

function productLists(code, own) {
  const pairs = own.filter((rule) => rule.codes.length === 2), starting = pairs.filter((rule) => rule.left[0] === code);
  const isPositive = (rule) => rule.scores[1] > 0, right = (rule) => sideText(rule.right);
  const seen = new Set(), isNewSet = (rule) => seen.size < seen.add(JSON.stringify([...rule.codes].sort())).size;
  const longer = productList("longer", "In longer rules",
    own.filter((rule) => rule.codes.length > 2 && rule.is_sound).filter(isNewSet), (rule) => rule.text,
    "This page has no rule of three items or more with it in which each item surely matters.");
  const none = `Nothing, in enough ${CASES} to tell.`;
  if (data.is_next) {
    const leading = pairs.filter((rule) => rule.right[0] === code && rule.left[0] !== code && isPositive(rule));
    return [productList("partners", "Bought after it", starting.filter(isPositive), right, none),
      productList("before", "Bought before it", leading, (rule) => sideText(rule.left), none), longer];
  }
  const partners = starting.filter((rule) => (data.has_links ? rule.list === "partner" : isPositive(rule)))
    .sort((a, b) => (b.tag === "Complement") - (a.tag === "Complement"));
  const avoided = starting.filter((rule) => (data.has_links ? rule.list === "avoided" : rule.scores[1] < 0)).reverse();
  return [productList("partners", "Bought with it", partners, right, none),
    productList("avoided", "What it avoids", avoided, right, "No product was found that it surely avoids."), longer];
}

function drawProduct(state) {
  const code = drawSuggestions(state) ?? state.item;
  $("product").hidden = !code;
  if (!code) return;
  const counts = data.counts.filter(([item]) => item === code).sort((a, b) => b[2] - a[2]);
  const chosen = data.segments.find(({ name }) => name && name === state.segment);
  const segment = chosen ?? segments.get(counts[0]?.[1]) ?? data.segments[0];
  const [, , nBaskets, nRules] = counts.find(([, number]) => number === segment.number) ?? [];
  const own = data.rules.filter((rule) => rule.segment === segment.number && rule.codes.includes(code));
  const where = segment.name && ` in ${segment.name}`, name = names.get(code), count = (n) => written(n, "count");
  const facts = nBaskets === undefined ? `It is in too few ${CASES}${where} for this page to have its count.`
    : `In ${count(nBaskets)} of ${count(segment.n)} ${CASES}${where} (${written(nBaskets / segment.n, "percent")}). `
      + (nRules ? `This page holds ${count(own.filter((rule) => rule.values).length)} of its ${count(nRules)} rules${where && " there"}.` : "It is in no rule.");
  const elsewhere = counts.filter(([, number]) => number !== segment.number).map(([, number]) => segments.get(number).name);
  $("product").replaceChildren(element("div", {},
    element("h3", {}, name, !name.includes(code) && element("span", { className: "aside" }, ` ${code}`)),
    element("p", { id: "facts" }, facts),
    elsewhere.length > 0 && aside("See it in: ", elsewhere.flatMap((other, place) => [place > 0 && ", ", link({ segment: other }, other)])),
    element("div", { className: "columns" }, productLists(code, own))));
}
