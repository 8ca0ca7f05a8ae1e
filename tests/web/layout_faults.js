// What is wrong with the page's layout, in words. A part that scrolls may hide what is in it.
() => {
  const faults = [], root = document.documentElement, SLACK = 1.5;
  const name = (element) => element.id || `${element.tagName} "${element.textContent.trim().slice(0, 30)}"`;
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility({ opacityProperty: true }))
    .filter((element) => element.getBoundingClientRect().height > 1 && !element.closest("#tools, .cm-editor"));

  // The part of an element that its ancestors let be seen.
  function inSight(element) {
    let { left, right, top, bottom } = element.getBoundingClientRect();
    for (let around = element.parentElement; around !== document.body; around = around.parentElement) {
      if (getComputedStyle(around).overflowY === "visible") continue;
      const box = around.getBoundingClientRect();
      [left, right] = [Math.max(left, box.left), Math.min(right, box.right)];
      [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
    }
    return { left, right, top, bottom };
  }

  if (root.scrollWidth > root.clientWidth + SLACK) faults.push("the page scrolls sideways");
  const isAColumn = matchMedia("(max-aspect-ratio: 1/1), (max-height: 30rem)").matches;
  if (!isAColumn && root.scrollHeight > root.clientHeight + SLACK) faults.push("the page scrolls down");
  for (const part of shown("main, #bar, .page, .actions")) {
    if (part.scrollWidth > part.clientWidth + SLACK && part.clientWidth) faults.push(`${name(part)} is too wide`);
  }
  for (const words of shown("button, #message, h1, h2, h3, .page p")) {
    const box = words.getBoundingClientRect();
    const isOffThePage = box.left < -SLACK || box.right > root.clientWidth + SLACK;
    if (isOffThePage || words.scrollWidth > words.clientWidth + SLACK) faults.push(`${name(words)} is cut`);
  }
  for (const picture of shown("body:not(.close-up) #screen")) {
    const whole = picture.getBoundingClientRect(), seen = inSight(picture);
    const lost = whole.width - (seen.right - seen.left) + whole.height - (seen.bottom - seen.top);
    if (lost > SLACK) faults.push("the picture is cut");
    if (whole.width < 200) faults.push(`the picture is ${Math.round(whole.width)} px wide`);
  }
  const parts = shown("header, #screen, #parts, #message, #bar button, #typing, #editor, .page, #output");
  parts.forEach((first, i) => parts.slice(i + 1).forEach((second) => {
    const a = inSight(first), b = inSight(second);
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    if (across > SLACK && down > SLACK) faults.push(`${name(first)} overlaps ${name(second)}`);
  }));
  return faults;
}
