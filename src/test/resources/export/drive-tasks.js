// Works through the page of tasks, and leaves what it saw in the page's title.
addEventListener("load", () => {
  const find = (selector) => document.querySelector(selector);
  const seen = [];
  const set = (selector, value, event) => {
    find(selector).value = value;
    find(selector).dispatchEvent(new Event(event));
  };
  const compare = (cell) => {
    find(cell + " .compare").click();
    seen.push(find(cell + " [role=status]").textContent);
  };
  const shows = (words) => seen.push(`${words}: ${document.body.innerText.includes(words)}`);

  shows("The pear comes before");
  shows("Find the pear");
  set("#typed input", "Pear, and then fig.", "input");
  find("#typed form").requestSubmit();
  seen.push(find("#typed .verdict").textContent);
  shows("The pear comes before");
  shows("Find the pear");

  compare("#order");
  const lines = () => [...document.querySelectorAll("#order .movable")];
  ["return", "}", "sum +=", "for", "int sum"].forEach((start) => {
    const line = lines().find((it) => it.textContent.trim().startsWith(start));
    line.dispatchEvent(new Event("focus"));
    lines().forEach(() => line.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp", shiftKey: true })));
  });
  compare("#order");
  seen.push("indents " + lines().map((it) => it.textContent.search(/\S/)));

  set("#blanks input", "getFirst()", "input");
  compare("#blanks");
  set("#blanks input", "get( 0*7 )", "input");
  compare("#blanks");

  find("#write .run").open = true;
  const caption = () => find("#write .caption").textContent;
  for (let times = 0; times < 40; times++) {
    find("#write .solution").click();
  }
  const last = caption();
  seen.push(/solution \d+ of \d+/.exec(last));
  set("#write .stride", "line", "change");
  seen.push("by line stays: " + (caption() === last));
  find("#write .back").click();
  find("#write .next").click();
  seen.push("and comes back: " + (caption() === last));
  find("#write .stride").value = "move";
  dispatchEvent(new Event("pageshow"));

  const cases = GUESSES.filter((it) => it.includes("¦") && !it.startsWith("#"));
  const misread = cases.filter((it) => {
    const [answer, typed, mark] = it.split("¦").map((part) => part.trim().replace(/^§|§$/g, ""));
    return markGuess(typed, answer.replaceAll("~", "\n")) !== mark && mark !== "SKIPPED";
  });
  seen.push(cases.length > 50 ? "misread: " + misread : "no cases");
  setTimeout(() => (document.title = [...seen, "stride " + find("#write .stride").value].join("|")), 100);
});
