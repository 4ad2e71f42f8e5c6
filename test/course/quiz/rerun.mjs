// Makes a quiz's calls again on plain Node, with none of Ghostlight's code. It finds a watched line with Acorn.
import { readFileSync } from "node:fs";
import { parse } from "acorn";
import { full } from "acorn-walk";

function build(data, calls) {
  if (Array.isArray(data)) return data.map((item) => build(item, calls));
  if (typeof data !== "object" || data === null) return data;
  if (data.$ === "verbatim") return data.data;
  if (data.$ === "dictionary") return { ...data.entries };
  if (data.$ !== "table")
    return Object.fromEntries(Object.entries(data).map(([key, part]) => [key, build(part, calls)]));
  return (...args) => {
    if (data.log) calls.push([data.log, args.join()]);
    return build(data.entries[args.join()], calls);
  };
}

function plain(value) {
  if (value instanceof Map) return plain(Object.fromEntries(value));
  if (typeof value !== "object" || value === null)
    return Math.abs(value) === Infinity ? String(value) : (value ?? null);
  if (Symbol.iterator in value) return Array.from(value, plain);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, plain(part)]));
}

function watching(source, { line, variable }) {
  let statement;
  full(parse(source, { ecmaVersion: "latest", sourceType: "module", locations: true }), (node) => {
    const isSimple = node.type === "ExpressionStatement" || node.type === "VariableDeclaration";
    if (isSimple && node.loc.start.line === line && node.loc.end.line === line) statement = node;
  });
  const watched = `${source.slice(statement.start, statement.end)}; globalThis.see(${variable});`;
  const replacement = statement.type === "VariableDeclaration" ? watched : `{${watched}}`;
  return source.slice(0, statement.start) + replacement + source.slice(statement.end);
}

const results = [];
for (const [index, { source, name, args, watched }] of JSON.parse(readFileSync(0, "utf8")).entries()) {
  const calls = [];
  const seen = [];
  globalThis.see = (value) => seen.push(plain(value));
  // Node would run the same text only once.
  const text = `${watched ? watching(source, watched) : source}\n// ${index}`;
  const module = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  results.push({ value: plain(module[name](...build(args, calls))), calls, seen });
}
console.log(JSON.stringify(results));
