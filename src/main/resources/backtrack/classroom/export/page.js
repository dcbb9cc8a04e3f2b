// Predictions, what waits for them, and the theme. It starts everything else too.

const HEADLINES = {
  RIGHT: "Right.",
  SHUFFLED: "The right things, in another order.",
  WRONG: "Not this time.",
};

function make(name, properties, ...children) {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

// Work lasts as long as the tab, so the next person at a shared computer starts afresh.
function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(location.pathname + "#" + key));
  } catch {
    return null;
  }
}

function remember(key, value) {
  try {
    sessionStorage.setItem(location.pathname + "#" + key, JSON.stringify(value));
  } catch {}
}

function codeField(label) {
  const field = make("input", { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: false });
  field.setAttribute("aria-label", label);
  field.setAttribute("autocorrect", "off");
  return field;
}

function guessForm(onGuess) {
  const field = Object.assign(codeField("Your guess"), { placeholder: "Your guess", required: true, pattern: ".*\\S.*" });
  const form = make("form", { className: "guess" }, field, make("button", {}, "Answer"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    onGuess(field.value);
  });
  return form;
}

function offerPrediction(question) {
  const cell = question.closest(".cell");
  const answer = question.querySelector(":scope > .answer");
  const choices = [...question.querySelectorAll(":scope > .choices > button")];
  const { answer: right, failure } = question.dataset;
  const key = cell.id + " " + cell.querySelector(".code").textContent;
  let settled = false;

  const verdictOn = (guess) => {
    if (choices.length > 0) {
      return choices.find((it) => it.textContent === guess)?.dataset.verdict ?? "";
    } else if (failure !== undefined) {
      return HEADLINES[foresees(guess, failure) ? "RIGHT" : "WRONG"];
    }
    return right === undefined ? "" : HEADLINES[markGuess(guess, right)];
  };
  // An empty guess is a skip.
  const settle = (guess) => {
    if (settled) {
      return;
    }
    settled = answer.open = true;
    remember(key, guess);
    answer.querySelector("summary").textContent = "The answer";
    answer.querySelector(".verdict").textContent = guess ? verdictOn(guess) : "No guess this time.";
    choices.forEach((it) => it.setAttribute("aria-pressed", it.textContent === guess));
    choices.forEach((it) => it.setAttribute("aria-disabled", true));
    question.querySelectorAll(":scope > .guess input").forEach((it) => Object.assign(it, { value: guess, readOnly: true }));
    question.classList.add("settled");
    for (const held of document.querySelectorAll(".held")) {
      if (held.dataset.after === cell.id) {
        held.lastElementChild.hidden = false;
        held.open = true;
        held.classList.add("free");
      }
    }
  };

  choices.forEach((it) => it.addEventListener("click", () => settle(it.textContent)));
  if (choices.length === 0) {
    answer.before(guessForm(settle));
  }
  answer.addEventListener("toggle", () => answer.open && settle(""));
  if (recall(key) !== null) {
    settle(recall(key));
  }
}

// A question that no run answers is the reader's to mark.
function offerOpenQuestion(box) {
  const next = box.nextElementSibling;
  const answers = [...box.querySelectorAll(":scope > .reveal")].filter(
    (it) => !/\bhints?\b/i.test(it.querySelector("summary").textContent),
  );
  const results = next?.matches(".cell") ? [...next.querySelectorAll(".run")] : [];
  if (answers.length + results.length > 0) {
    const form = guessForm(() => {
      [...answers, ...results].forEach((it) => (it.open = true));
      form.querySelector("input").readOnly = true;
      form.querySelector("button").replaceWith(make("span", { className: "aside" }, "Compare it with the answer."));
    });
    box.insertBefore(form, answers[0] ?? null);
  }
}

// Neither a search of the page nor a link may open it. Its summary leads to the question.
function hold(held) {
  held.lastElementChild.hidden = true;
  held.firstElementChild.addEventListener("click", (event) => {
    event.preventDefault();
    const question = document.getElementById(held.dataset.after).querySelector(".question");
    question.scrollIntoView({ block: "center" });
    question.querySelector("input, button, summary").focus({ preventScroll: true });
  });
}

function goToTarget() {
  const target = document.querySelector(":target");
  (target?.closest(".held:not(.free)") ?? target)?.scrollIntoView();
}

// The theme follows the device until it is chosen. A browser may refuse to store that choice.
function offerTheme(toggle) {
  const wear = (dark) => {
    document.documentElement.classList.toggle("dark", dark);
    toggle.textContent = dark ? "Light theme" : "Dark theme";
  };
  let dark = matchMedia("(prefers-color-scheme: dark)").matches;
  try {
    dark = JSON.parse(localStorage.getItem("backtrack-dark")) ?? dark;
  } catch {}
  wear(dark);
  toggle.hidden = false;
  toggle.addEventListener("click", () => {
    wear((dark = !dark));
    try {
      localStorage.setItem("backtrack-dark", dark);
    } catch {}
  });
}

document.querySelectorAll(".theme").forEach(offerTheme);
document.querySelectorAll(".held").forEach(hold);
document.querySelectorAll(".question").forEach(offerPrediction);
document.querySelectorAll(".box.predict").forEach(offerOpenQuestion);
document.querySelectorAll("[data-order]").forEach(offerOrder);
document.querySelectorAll("[data-blanks]").forEach(offerBlanks);
document.querySelectorAll(".player").forEach((root) => new Player(root));
addEventListener("hashchange", goToTarget);
// The players have just taken their room, which moves whatever is below them.
if (performance.getEntriesByType("navigation")[0]?.type === "navigate") {
  goToTarget();
}
