// Changing only what differs. A browser takes far longer to repaint a whole board than one tile.

/**
 * @param {Element} element
 * @param {string} name
 * @param {string} value
 */
export function set(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * Makes `shown` equal to `wanted`, from which it may take nodes. An element with `data-same` stands for what is shown.
 * @param {ChildNode} shown
 * @param {ChildNode} wanted
 */
export function patch(shown, wanted) {
  if (shown.isEqualNode(wanted) || (wanted instanceof Element && wanted.hasAttribute("data-same"))) return;
  if (!(shown instanceof Element && wanted instanceof Element && shown.tagName === wanted.tagName))
    return shown.replaceWith(wanted);
  for (const name of shown.getAttributeNames()) if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of wanted.attributes) set(shown, name, value);

  const [olds, news] = [[...shown.childNodes], [...wanted.childNodes]];
  // The equal ends are paired first, so that an added node doesn't put all later ones out of step.
  let end = null;
  while (olds.at(-1)?.isEqualNode(news.at(-1) ?? null)) {
    end = olds.pop() ?? null;
    news.pop();
  }
  for (const [index, node] of news.entries()) {
    const old = olds[index];
    if (old) patch(old, node);
    else shown.insertBefore(node, end);
  }
  for (const node of olds.slice(news.length)) node.remove();
}

/** @type {(shown: Element, ...children: (Node | string | false | null | undefined)[]) => void} Patches its children. */
export function fill(shown, ...children) {
  const wanted = /** @type {Element} */ (shown.cloneNode());
  wanted.append(...children.filter((child) => typeof child === "string" || child instanceof Node));
  patch(shown, wanted);
}
