// The view of one rule, with all that the run knows of it.
const paragraphs = (sentences = []) => sentences.map((sentence) => element("p", {}, sentence));

function tableOf(id, caption, heads, rows) {
  const row = ([head, ...cells]) => element("tr", {}, element("th", { scope: "row" }, head), cells.map((cell) => element("td", {}, cell)));
  return element("table", { id, className: "cells" }, caption && element("caption", {}, caption),
    element("tr", {}, heads.map((head) => element("th", { scope: "col" }, head))), rows.map(row));
}

function cellTables(rule) {
  const [f11, f10, f01, f00] = rule.cells, n = f11 + f10 + f01 + f00;
  const across = [f11 + f10, f01 + f00], down = [f11 + f01, f10 + f00];
  const heads = ["", `${data.is_next ? "then" : "with"} ${sideText(rule.right)}`, "without", "total"];
  const count = (value) => written(value, "count");
  const table = (id, caption, cell) => tableOf(id, caption, heads, [
    ...[`with ${sideText(rule.left)}`, "without"].map((head, row) => [head, cell(row, 0), cell(row, 1), count(across[row])]),
    ["total", ...down.map(count), count(n)],
  ]);
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return [table("observed", `The ${CASES} seen`, (row, column) => count(rule.cells[2 * row + column])),
    table("expected", `Expected by chance, if all ${CASES} were alike`, (row, column) => (across[row] * down[column] / (n || 1)).toLocaleString("en", tenths))];
}

// `series` has, for each segment or period: its number, and its baskets with both sides, with each, and in all.
function strataTable(id, series, head) {
  const lifts = series.map(([, both, left, right, n]) => both * n / (left * right));
  const highest = Math.max(1, ...lifts.filter(Number.isFinite));
  const bar = (lift) => element("span", { className: "lift", style: `--share: ${100 * (lift || 0) / highest}%` }, written(lift, "ratio"));
  return tableOf(id, "", ["", "Baskets with both", "Confidence", "Lift"], series.map(([number, both, left], place) =>
    [head(number, both), `${written(both, "count")} of ${written(left, "count")}`, written(both / left, "percent"), bar(lifts[place])]));
}

function segmentTable(rule) {
  const head = (number, both) => {
    const { name, min_count: threshold } = segments.get(number), there = viewable.get(ruleKey(rule.left, rule.right, name));
    return [there && there !== rule ? ruleLink(there, name) : name,
      element("small", {}, `${both < threshold ? "under its threshold of" : "threshold"} ${written(threshold, "count")}`)];
  };
  return strataTable("by-segment", [...rule.segments].sort((a, b) => b[4] - a[4]), head);
}

function knownOf(rule) {
  const shorter = rule.shorter && viewable.get(ruleKey(rule.shorter, rule.right, rule.where));
  const threshold = segments.get(rule.segment).min_count, isUnder = data.has_threshold && rule.cells[0] < threshold;
  const why = isUnder ? `it is under the threshold of ${written(threshold, "count")} ${CASES}` : "an option of the run left it out";
  const topic = (id, title, ...children) => children.flat().some(Boolean) && element("section", { id }, element("h3", {}, title), ...children);
  return element("div", {},
    aside("Products: ", [...new Set(rule.codes)].flatMap((code, place) => [place > 0 && ", ", productLink(code)])),
    rule.warning && element("p", { id: "warning", className: "alarm" }, element("b", {}, "Take care. "), rule.warning),
    topic("verdict", "Verdict", paragraphs(rule.verdict), shorter && element("p", {}, "The shorter rule: ", ruleLink(shorter)),
      !rule.is_stored && aside(`It was counted, but is not among the run's rules, as ${why}.`)),
    topic("customers", "Customers", paragraphs(rule.customers)),
    topic("money", "Money", paragraphs(rule.money)),
    topic("outcome", "On other baskets", rule.later && element("div", { className: rule.has_failed ? "alarm" : "" }, paragraphs(rule.later))),
    topic("difference", "Side by side", paragraphs(rule.difference), rule.segments && segmentTable(rule)),
    topic("trend", "Over time", paragraphs(rule.trend), rule.periods && strataTable("by-period", rule.periods, (number) => data.periods[number])));
}

function drawRule(key) {
  const rule = viewable.get(key), dialog = $("one-rule");
  $("tip").hidden = true;
  $("missing").hidden = !key || Boolean(rule);
  if (!rule) return dialog.close();
  for (const id of ["sentence", "evidence", "reading", "sql"]) $(id).textContent = rule[id] ?? "";
  $("sql").hidden = !rule.sql;
  $("known").replaceChildren(knownOf(rule));
  $("cells").replaceChildren(...cellTables(rule));
  $("three").replaceChildren(...["lift", "phi", "cosine"].map((name, place) => {
    const { title, form, meaning } = columns.get(name);
    return element("div", {}, element("dt", {}, title), element("dd", {}, element("b", {}, written(rule.scores[place], form)), meaning));
  }));
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  const [f11, f10, f01, f00] = rule.cells;
  embed("mosaic", { rule: [{ f11, f10, f01, f00, left: sideText(rule.left), right: sideText(rule.right) }] });
}
