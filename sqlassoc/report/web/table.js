// The table of rules, and the filters above it.
const FIRST_ROWS = 12, MORE_ROWS = 50;
const hasOutcomes = rules.some((rule) => rule.outcome);

function drawTable(found, state, length = FIRST_ROWS) {
  const asked = [state.measure, state.colour, state.sort, ...state.limits.map(({ name }) => name)];
  const shown = [...columns.values()].filter((column) => column.is_shown || asked.includes(column.name));
  const sortBy = (name) => {
    go({ sort: name, order: name !== state.sort ? "" : isAscending(state) ? "down" : "up" });
    $("rules").querySelector("[aria-sort] button").focus();
  };
  const head = ({ name, title, meaning = "" }) => element("th",
    { scope: "col", title: meaning, ariaSort: name !== state.sort ? null : isAscending(state) ? "ascending" : "descending" },
    element("button", { onclick: () => sortBy(name) }, title));
  const fixedHead = (title) => element("th", { scope: "col", className: "words" }, title);
  const figure = (rule, { name, title, form }) => {
    const cell = element("td", {}, written(measure(rule, name), form));
    cell.dataset.title = title;
    return cell;
  };
  $("rules").tHead.replaceChildren(element("tr", {},
    head({ name: "rule", title: "Rule" }), shown.map(head), fixedHead("Verdict"), hasOutcomes && fixedHead("Later")));
  $("rules").tBodies[0].replaceChildren(...found.slice(0, length).map((rule) => element("tr", {},
    element("td", {}, ruleLink(rule), rule.where && element("span", { className: "aside" }, ` in ${rule.where}`)),
    shown.map((column) => figure(rule, column)),
    element("td", { className: "words" }, tagOf(rule)),
    hasOutcomes && element("td", { className: "words" }, outcomeOf(rule)))));
  $("more").hidden = found.length <= length;
  $("more").onclick = () => {
    drawTable(found, state, length + MORE_ROWS);
    $("rules").querySelectorAll("tbody a")[length].focus();
  };
}

const unitOf = (name) => (columns.get(name)?.form === "percent" ? "%" : "");

function drawStatus(found, state) {
  const filters = [
    ["q", state.q && `“${state.q}”`], ["item", names.get(state.item)], ["segment", state.segment],
    ["show", state.show], ["area", state.area && "selected area"],
    ...state.limits.map(({ key, end, name, text }) => [key, `${columns.get(name).title} ${end} ${text}${unitOf(name)}`]),
  ].filter(([, text]) => text);
  const remove = (keys) => {
    go(Object.fromEntries(keys.map((key) => [key, ""])));
    $("show").focus({ preventScroll: true });
  };
  $("chips").replaceChildren(...filters.map(([key, text]) =>
    element("button", { ariaLabel: `Remove the filter ${text}`, onclick: () => remove([key]) }, `${text} ×`)));
  $("count").textContent = `${written(found.length, "count")} of ${written(rules.length, "count")} rules`;
  $("selected").textContent = state.area ? `${$("count").textContent} are selected.` : "";
  $("reset").hidden = !filters.length;
  $("reset").onclick = () => remove(filters.map(([key]) => key));
}

function drawControls(state) {
  const limit = (end) => state.limits.find(({ key }) => key === `${end}.${state.measure}`)?.text ?? "";
  const values = { search: state.q, segment: state.segment, show: state.show, measure: state.measure,
    colour: state.colour, least: limit("from"), most: limit("to") };
  // Setting a box that already agrees would move its caret, and drop a half-typed number.
  for (const [id, value] of Object.entries(values)) if ($(id).value !== value) $(id).value = value;
  const unit = unitOf(state.measure);
  for (const label of document.querySelectorAll(".unit")) label.textContent = unit && ` (${unit})`;
  $("meaning").textContent = columns.get(state.measure)?.meaning ?? "";
}
