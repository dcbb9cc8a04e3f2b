// Marks a typed prediction as the notebook does: this is GuessMatcher and PredictionResult.foresees
// again. The rewrites are theirs, and one table of cases tests both.

const REWRITES = RULES.rewrites.map(([pattern, by]) => [new RegExp(pattern, "g"), by || " "]);
const TOKEN = /\[\]|-?\d+(?:\.\d+)?|\p{L}+|[^\s,;:=/"'`“”‘’]/gu;
const NO_OUTPUT =
  /^(nothing( at all| happens)?|none|no output|blank|\[\]|""|(it )?(does|will|wo) ?n.?t print( anything)?)\.?$/;

const tidy = (text) => text.toLowerCase().replaceAll("−", "-").replace(/[\s\p{Z}]+/gu, " ").trim();
const alike = (these, those) => these.join("\n") === those.join("\n");
const withoutBrackets = (parts) => parts.filter((it) => it !== "[" && it !== "]");
const hasBrackets = (parts) => parts.includes("[") || alike(parts, ["[]"]);

function tokens(text) {
  const plain = text
    .replace(/[({]/g, "[")
    .replace(/[)}]/g, "]")
    .replaceAll("[ ]", "[]")
    .replace(/(\p{L}{2}|[\d\]"])[.!](?= |$)/gu, "$1");
  return plain.match(TOKEN) ?? [];
}

function sameAnswer(guess, truth) {
  const [said, wanted] = [tokens(guess), tokens(truth)];
  return hasBrackets(said) && hasBrackets(wanted)
    ? alike(said, wanted) || alike(said, tokens(truth.replace(/^\{|\}$/g, "")))
    : alike(withoutBrackets(said), withoutBrackets(wanted));
}

function markGuess(typed, answer) {
  const truth = tidy(answer);
  const readings = [tidy(typed)];
  for (const [pattern, by] of REWRITES) {
    if (truth.search(pattern) < 0) {
      readings.push(tidy(readings.at(-1).replace(pattern, by)));
    }
  }
  if (readings.some((guess) => (truth ? sameAnswer(guess, truth) : NO_OUTPUT.test(guess)))) {
    return "RIGHT";
  }
  const wanted = withoutBrackets(tokens(truth));
  const isShuffled = (said) => !alike(said, wanted) && alike([...said].sort(), [...wanted].sort());
  return readings.some((guess) => isShuffled(withoutBrackets(tokens(guess)))) ? "SHUFFLED" : "WRONG";
}

// "An error" foresees any failure. A guess that says which kind must say the right one.
function foresees(typed, failure) {
  const said = typed.toLowerCase();
  const compiles = failure !== "a compile error";
  if (/(\b(no|not|never|without)|n.?t)( an?| any| be an?)? (\w*error|\w*exception|throw|crash|fail)/.test(said)) {
    return false;
  } else if (/compil(e|er|ation|e.time) (error|fail)|syntax error|refuse|(not|n.?t|fails? to) compile/.test(said)) {
    return !compiles;
  } else if (said.replaceAll(" ", "").includes(failure.toLowerCase().replace(/(\w)(exception|error)$/, "$1"))) {
    return true;
  } else if (/\w(exception|error)/.test(said)) {
    return false;
  }
  return /\b(exception|throw|crash|run.?time)/.test(said) ? compiles : /\b(error|fail)/.test(said);
}
