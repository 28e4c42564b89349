// Screens are functions from state to these nodes. Patching, not replacing, leaves a player's text, focus and
// keyboard alone, and strings only ever become text nodes.

/**
 * @typedef {{ spec: string, identity: string, props: Record<string, any>, children: (Part | string)[] }} Part
 * @typedef {Part | string | number | false | null | undefined | readonly any[]} Child
 */

const SVG_TAGS = ["svg", "path", "g", "text", "circle", "rect"];
/** @type {WeakMap<Node, Part>} */
const drawn = new WeakMap();

/**
 * Props are attributes, except `key`, `class`, `style`, `value`, `checked`, `on…` handlers, and two hooks that get
 * the element: `mount` once, and `after` on every patch.
 * @param {string} spec a tag and its classes, as in "button.main"
 * @param {(Child | Record<string, any>)[]} rest props if any, then children
 * @returns {Part}
 */
export function h(spec, ...rest) {
  const first = /** @type {any} */ (rest[0]);
  /** @type {any} */
  const props = first?.constructor === Object && !first.spec ? rest.shift() : {};
  return { spec, identity: `${spec} ${props.key}`, props, children: flat(rest) };
}

/** @param {any[]} children @returns {(Part | string)[]} */
const flat = (children) =>
  children
    .flat(9)
    .filter((child) => child || child === 0)
    .map((child) => (typeof child === "number" ? `${child}` : child));

/** @param {Element} root @param {Child} content */
export function draw(root, content) {
  /** @type {(() => void)[]} */
  const hooks = [];
  patch(root, flat([content]), hooks);
  for (const hook of hooks) hook();
}

/** @param {Node} node @param {Part | string} part */
const suits = (node, part) =>
  typeof part === "string" ? node instanceof Text : drawn.get(node)?.identity === part.identity;

/** @param {Element} parent @param {(Part | string)[]} parts @param {(() => void)[]} hooks */
function patch(parent, parts, hooks) {
  /** @type {ChildNode[]} */
  const spare = [];
  for (let old = parent.firstChild; old; old = old.nextSibling) spare.push(old);
  const kept = parts.map((part) => {
    const index = spare.findIndex((old) => suits(old, part));
    return index < 0 ? undefined : spare.splice(index, 1)[0];
  });
  for (const old of spare) old.remove();
  let place = parent.firstChild;
  parts.forEach((part, index) => {
    const node = kept[index] ?? create(part);
    if (node === place) place = node.nextSibling;
    else parent.insertBefore(node, place);
    if (typeof part !== "string") update(node, part, hooks);
    else if (node.nodeValue !== part) node.nodeValue = part;
  });
}

/** @param {Part | string} part */
function create(part) {
  if (typeof part === "string") return new Text();
  const [tag] = part.spec.split(".");
  return SVG_TAGS.includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
}

/** @param {any} element @param {Part} part @param {(() => void)[]} hooks */
function update(element, part, hooks) {
  const old = drawn.get(element);
  if (old === part) return;
  const before = old?.props;
  const { props } = part;
  drawn.set(element, part);
  patch(element, part.children, hooks);
  if (!before || before.class !== props.class) {
    const classes = [...part.spec.split(".").slice(1), props.class].filter(Boolean).join(" ");
    if (classes || before) element.setAttribute("class", classes);
  }
  for (const name in { ...before, ...props }) {
    const value = props[name];
    const changed = value !== before?.[name];
    if (name === "mount" || name === "after") {
      if (value && (name === "after" || !before)) hooks.push(() => value(element));
    } else if (name === "checked" || name === "value") {
      const typing = name === "value" && element === document.activeElement && !changed;
      if (element[name] !== value && !typing) element[name] = value ?? "";
    } else if (name === "style") {
      for (const property in value) {
        if (value[property] !== before?.style?.[property])
          element.style.setProperty(property, value[property]);
      }
    } else if (name.startsWith("on")) {
      // Wrapped, since a handler that happened to return false would cancel the event.
      if (!before?.[name])
        element[name] = (/** @type {Event} */ event) => void drawn.get(element)?.props[name]?.(event);
    } else if (changed && name !== "key" && name !== "class") {
      const present = value != null && (value !== false || name.startsWith("aria-"));
      if (present) element.setAttribute(name, value);
      else element.removeAttribute(name);
    }
  }
}
