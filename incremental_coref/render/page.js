// Light the chain under the pointer or the focus. One set of listeners serves every .icoref on the
// page, however many times this script is included. Text is only ever set through textContent.
(() => {
  if (document.icoref) return;
  document.icoref = true;
  let held = null; // the element that was clicked or focused: its chain stays lit
  let lit = null;

  const origin = (event, selector) => event.composedPath()[0].closest?.(`.icoref ${selector}`);
  const all = (element, selector) => [...element.closest(".icoref").querySelectorAll(selector)];
  const entity = (element) => `[data-entity="${element.dataset.entity}"]`;
  const chain = (element) => all(element, `mark[tabindex="0"]${entity(element)}`);

  function paint(element, on) {
    element.closest(".icoref").querySelector(".icoref-reason").hidden = !on;
    for (const member of all(element, entity(element))) member.classList.toggle("on", on);
    for (const id of element.dataset.to?.match(/\d+/g) ?? []) {
      for (const mark of all(element, `[data-mention="${id}"]`)) mark.classList.toggle("target", on);
    }
  }

  function giveReason(element) {
    if (element.title) { // the browser's own tooltip serves only where scripts do not run
      element.dataset.reason = element.title;
      element.removeAttribute("title");
    }
    const [tip] = all(element, ".icoref-reason");
    const lines = element.dataset.reason.split("\n");
    const members = chain(element);
    if (members.includes(element)) lines[0] += `  ·  ${members.indexOf(element) + 1} of ${members.length}`;
    tip.textContent = lines.join("\n");
    const frame = element.closest(".icoref").getBoundingClientRect();
    const box = element.getBoundingClientRect();
    const inList = element.matches("button");
    const fitsBelow = box.bottom + tip.offsetHeight + 12 < innerHeight || box.top < tip.offsetHeight;
    const left = inList ? box.left - tip.offsetWidth - 10 : box.left;
    const top = inList ? box.top : fitsBelow ? box.bottom + 8 : box.top - tip.offsetHeight - 8;
    tip.style.left = `${Math.max(0, Math.min(left - frame.left, frame.width - tip.offsetWidth))}px`;
    tip.style.top = `${top - frame.top}px`;
  }

  function light(element) {
    if (element === lit) return;
    const [before, after] = [lit, element].map((each) => each?.closest(".icoref"));
    if (before !== after) { // this restyles every mention, so not when moving within a document
      before?.classList.remove("lit");
      after?.classList.add("lit");
    }
    if (lit) paint(lit, false);
    lit = element;
    if (!lit) return;
    paint(lit, true);
    giveReason(lit);
  }

  function hold(element) {
    held = element ?? null;
    light(held);
    if (!held?.matches("mark")) return;
    const [row] = all(held, `button${entity(held)}`);
    const list = row.closest("ul");
    const offset = row.offsetTop - list.scrollTop;
    if (offset < 0 || offset > list.clientHeight - row.offsetHeight) {
      list.scrollTop = row.offsetTop - list.clientHeight / 2;
    }
  }

  function follow(element, step) {
    const members = chain(element);
    const index = members.findIndex((mark) => mark.dataset.mention === element.dataset.mention);
    const next = members.at(index < 0 ? 0 : (index + step) % members.length);
    next.scrollIntoView({ block: "nearest" });
    next.focus();
  }

  const on = (type, listener) => document.addEventListener(type, listener);
  on("mousemove", (event) => light(origin(event, "[data-entity]") ?? held));
  on("focusin", (event) => hold(origin(event, "[data-entity]")));
  on("focusout", () => hold(null));
  on("click", (event) => {
    const row = origin(event, "button");
    if (row) follow(row, 1);
  });
  on("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!held || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.key === "Escape") held.blur();
    if (!step) return;
    event.preventDefault();
    follow(held, step);
  });
  on("input", (event) => {
    const search = origin(event, "input");
    if (!search) return;
    const query = search.value.trim().toLowerCase();
    const marks = all(search, "mark").filter((mark) => mark.textContent.toLowerCase().includes(query));
    const found = new Set(marks.map((mark) => mark.dataset.entity));
    for (const row of all(search, "button")) row.parentElement.hidden = !found.has(row.dataset.entity);
  });
})();
