// Without this script the page shows every cited text, and each sentence is a plain link into it.
const all = (selector) => [...document.querySelectorAll(selector)];
const evidence = document.getElementById("evidence");

function choose(number) {
  const start = document.getElementById(`q${number}`);
  const sentence = document.querySelector(`.sentence[data-sentence="${number}"]`);
  const citation = document.getElementById(sentence.dataset.citation);
  const article = start.closest("article");

  for (const old of all("[aria-current]")) old.removeAttribute("aria-current");
  for (const chosen of [sentence, citation]) chosen.setAttribute("aria-current", "true");
  for (const other of all("article")) other.hidden = other !== article;
  for (const piece of all("[data-kept]")) {
    for (const state of ["kept", "trimmed"]) {
      piece.classList.toggle(state, piece.dataset[state].split(" ").includes(number));
    }
  }
  article.querySelector(".where").textContent = citation.querySelector(".source").textContent;
  document.getElementById("back").onclick = (event) => {
    event.preventDefault();
    sentence.focus();
  };

  const text = article.querySelector(".text");
  text.scrollTop = start.offsetTop - text.clientHeight / 3;
  return text;
}

if (evidence) {
  document.body.classList.add("live");
  document.addEventListener("click", (event) => {
    const link = event.target.closest("[data-sentence]");
    if (!link) return;
    event.preventDefault();
    const text = choose(link.dataset.sentence);
    // Beside the brief, the source is in view already. Below it, the keyboard goes there too.
    evidence.scrollIntoView({ block: "nearest" });
    if (getComputedStyle(evidence).position !== "sticky") text.focus({ preventScroll: true });
  });
  choose("1");
}
