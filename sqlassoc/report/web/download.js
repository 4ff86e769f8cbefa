// The selected rules as a CSV file.
const BYTE_ORDER_MARK = "\ufeff"; // by which Excel knows UTF-8

// A spreadsheet runs text that starts like a formula, unless an apostrophe comes first.
function csvField(value) {
  if (typeof value !== "string") return value ?? "";
  const safe = /^(\s*[=+\-@]|[\t\r\n])/.test(value) ? `'${value}` : value;
  return `"${safe.replaceAll('"', '""')}"`;
}

function download(found) {
  const measures = [...columns.keys()];
  const head = ["segment", "antecedent", "consequent", "antecedent_items", "consequent_items", "verdict", "later",
    ...measures.map((name) => name.replace(" ", "_"))];
  const rows = found.map((rule) => [rule.where, sideText(rule.left), sideText(rule.right), rule.left.join(", "),
    rule.right.join(", "), rule.tag, rule.outcome, ...measures.map((name) => measure(rule, name))]);
  const lines = [head, ...rows].map((row) => `${row.map(csvField).join(",")}\r\n`);
  const href = URL.createObjectURL(new Blob([BYTE_ORDER_MARK, ...lines], { type: "text/csv" }));
  element("a", { href, download: `${data.name}_rules.csv` }).click();
}
