// Lines to put in order, and blanks to fill. No Java runs here, so an attempt is only compared with
// the model answer. One that differs may still be right, and is never called wrong.

const DIFFERS = "Yours may work too: only the notebook can run it.";

// The bar under a task's code. The comparison gives how the attempt differs, or "".
function offerComparison(code, controls, difference) {
  const status = make("span", {});
  status.setAttribute("role", "status");
  const button = make("button", { className: "compare" }, "Compare with the answer");
  button.addEventListener("click", () => {
    const differs = difference();
    status.className = differs ? "" : "same";
    status.textContent = differs || "Right. That is the model answer.";
  });
  code.after(make("div", { className: "attempt" }, ...controls, button, status));
  return (words) => Object.assign(status, { className: "aside", textContent: words });
}

// As TaskLineOrder does it.
function indentations(lines, outer) {
  let depth = 0;
  let last = "";
  return lines.map((line) => {
    const code = line.replace(/"(\\.|[^"])*"|'(\\.|[^'])*'|\/\/.*/g, "").trim();
    let level = Math.max(0, code.startsWith("}") ? depth - 1 : depth);
    if (/^([.?:]|&&|\|\||\+ )/.test(code)) {
      level += 2;
    } else if (/^((\}? ?else )?(if|for|while) ?\(.*\)|\}? ?else)$/.test(last)) {
      level++;
    }
    depth = Math.max(0, depth + code.split("{").length - code.split("}").length);
    last = code;
    return " ".repeat(outer + 4 * level);
  });
}

function offerOrder(code) {
  const { from, indent, model } = JSON.parse(code.dataset.order);
  const key = "order " + code.textContent;
  const first = [...code.querySelectorAll(".line")].slice(from, from + model.length);
  const end = first.at(-1).nextSibling;
  const parent = first[0].parentNode;
  const textOf = (line) => line.textContent.trim();
  let lines = recall(key)?.map((at) => first[at]) ?? [...first];
  let chosen = lines[0];

  const arrange = () => {
    const spaces = indentations(lines.map(textOf), indent);
    // The chosen line stays in the page while the others move, or it would lose the pointer.
    lines.forEach((line, at) => {
      if (line !== chosen) {
        parent.insertBefore(line, at < lines.indexOf(chosen) ? chosen : end);
      }
      line.firstChild.data = spaces[at];
      line.tabIndex = line === chosen ? 0 : -1;
    });
  };
  const choose = (line) => {
    chosen = line;
    lines.forEach((it) => it.classList.toggle("chosen", it === line));
    arrange();
  };
  const moveTo = (at) => {
    if (at >= 0 && at < lines.length && lines[at] !== chosen) {
      lines = lines.filter((it) => it !== chosen);
      lines.splice(at, 0, chosen);
      choose(chosen);
      remember(key, lines.map((it) => first.indexOf(it)));
      say(`Moved to place ${at + 1} of ${lines.length}.`);
    }
  };
  const mover = (label, by) => make("button", { onclick: () => moveTo(lines.indexOf(chosen) + by) }, label);
  const say = offerComparison(code, [mover("↑ Up", -1), mover("↓ Down", 1)], () => {
    const same = lines.findIndex((line, at) => textOf(line) !== model[at]);
    const agreed = ["from the first line", "after the first line"][same] ?? `after the first ${same} lines`;
    return same < 0 ? "" : `The model answer differs ${agreed} that you can move. ${DIFFERS}`;
  });

  for (const line of lines) {
    if (line.firstChild.nodeType === Node.TEXT_NODE) {
      line.firstChild.data = line.firstChild.data.trimStart();
    }
    line.prepend("", make("span", { className: "grip" }));
    line.classList.add("movable");
    line.addEventListener("pointerdown", (event) => {
      choose(line);
      line.setPointerCapture(event.pointerId);
    });
    line.addEventListener("pointermove", ({ pointerId, clientY }) => {
      if (line.hasPointerCapture(pointerId)) {
        moveTo(Math.max(0, lines.findLastIndex((it) => it.getBoundingClientRect().top <= clientY)));
      }
    });
    line.addEventListener("focus", () => choose(line));
    line.addEventListener("keydown", (event) => {
      const to = lines.indexOf(line) + { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!Number.isNaN(to)) {
        event.preventDefault();
        event.shiftKey ? moveTo(to) : lines[to]?.focus();
      }
    });
  }
  arrange();
  say("Drag a line by its dots. Or choose it, and use these buttons, or Shift+Up and Shift+Down.");
}

function offerBlanks(code) {
  const { model } = JSON.parse(code.dataset.blanks);
  const key = "blanks " + code.textContent;
  const texts = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
  const gaps = [];
  while (texts.nextNode()) {
    if (texts.currentNode.data.includes("___") && !texts.currentNode.parentNode.matches(".comment, .string")) {
      gaps.push(texts.currentNode);
    }
  }
  if (gaps.flatMap((it) => it.data.match(/___/g)).length !== model.length) {
    return;
  }
  const fields = model.map((_, at) => codeField(`Blank ${at + 1} of ${model.length}`));
  const unplaced = [...fields];
  for (const gap of gaps) {
    gap.replaceWith(...gap.data.split(/(___)/).map((part) => (part === "___" ? unplaced.shift() : part)));
  }
  // Spacing is forgiven, but for that inside strings and between words.
  const parts = (text) => text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'").match(/"(\\.|[^"])*"|'(\\.|[^'])*'|[\w$.]+|[-+&|<>=!*/%:]+|\S/g) ?? [];
  const say = offerComparison(code, [], () => {
    const empty = fields.findIndex((it) => !it.value.trim());
    const others = model.flatMap((it, at) => (alike(parts(it), parts(fields[at].value)) ? [] : at + 1));
    if (empty >= 0) {
      return `Blank ${empty + 1} is still empty.`;
    }
    const where = (others.length > 1 ? "blanks " : "blank ") + others.join(", ");
    return others.length === 0 ? "" : `The model answer has something else in ${where}. ${DIFFERS}`;
  });
  fields.forEach((field, at) => {
    const fit = () => (field.style.width = Math.max(14, field.value.length + 2) + "ch");
    field.value = recall(key)?.[at] ?? "";
    fit();
    field.addEventListener("input", () => {
      fit();
      say("");
      remember(key, fields.map((it) => it.value));
    });
  });
}
