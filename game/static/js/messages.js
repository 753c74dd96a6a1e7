// Messages in the pages' own scripts, with the templates and languages of core/messages.py.
// A page in another language than English has those that its scripts need.
const given = typeof document === "object" && document.getElementById("language");
const ENGLISH = { plurals: "10".padEnd(200, "1"), templates: {}, separators: ",." };
const language = given ? JSON.parse(given.textContent) : ENGLISH;

// The template must be a literal in double quotes, so that the build can find it.
export const msg = (template, args) => worded({ msg: template, args });

// Takes a message as Python sends one, or plain text.
export function worded(message) {
  if (!message?.msg) return message;
  const translated = language.templates[message.msg];
  const [template] = String(translated || message.msg).split(" @@ ");
  const { plurals } = translated ? language : ENGLISH;
  const text = template.replace(/\{(\w+)(?::([^{}]*))?\}/g, (_, name, how = "") => argument(message.args[name], how, plurals));
  return translated || !language.tag ? text : isolated(text);
}

const isolated = (text) => `\u2068${text}\u2069`;

// The first call of toLocaleString takes 20 ms, which would fall in the page's start.
const withCommas = (number) => (Math.abs(number) < 1000 ? String(number) : number.toLocaleString("en"));

function formOf(value, plurals) {
  if (typeof value !== "number") return Math.max(0, ["singular", "plural", "reader"].indexOf(value.grammar));
  const size = Math.floor(Math.abs(value));
  return +plurals[size < 100 ? size : 100 + (size % 100)];
}

function argument(value, how, plurals) {
  if (/[|#]/.test(how)) return how.split("|").slice(0, formOf(value, plurals) + 1).pop().split("#").join(argument(value, ""));
  if (Array.isArray(value)) return value.map((item) => argument(item, "")).join(how);
  if (value.msg) return worded(value);
  if (typeof value === "number") return withCommas(value).replace(/[,.]/g, (mark) => language.separators[",.".indexOf(mark)]);
  const text = value.name ? language.templates[value.name] || value.name : value;
  return language.tag ? isolated(text) : text;
}
