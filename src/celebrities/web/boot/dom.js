// Screens are functions from state to these nodes. Patching, not replacing, leaves a player's text, focus and
// keyboard alone, and strings only ever become text nodes.

/**
 * @typedef {{ spec: string, props: Record<string, any>, children: (Part | string)[] }} Part
 * @typedef {Part | string | number | false | null | undefined | readonly any[]} Child
 */

const SVG_TAGS = ["svg", "path", "g", "text", "circle"];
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
  const props = first?.constructor === Object && !first.spec ? rest.shift() : {};
  return { spec, props: /** @type {object} */ (props), children: flat(rest) };
}

/** @param {any[]} children @returns {(Part | string)[]} */
const flat = (children) =>
  children
    .flat(9)
    .filter((child) => child || child === 0)
    .map((child) => (typeof child === "number" ? `${child}` : child));

/** @param {Part | string} [part] */
const identity = (part) => (typeof part === "object" ? `${part.spec} ${part.props.key}` : "");

/** @param {Element} root @param {Child} content */
export function draw(root, content) {
  /** @type {(() => void)[]} */
  const hooks = [];
  patch(root, flat([content]), hooks);
  for (const hook of hooks) hook();
}

/** @param {Element} parent @param {(Part | string)[]} parts @param {(() => void)[]} hooks */
function patch(parent, parts, hooks) {
  const spare = [...parent.childNodes];
  const kept = parts.map((part) => {
    const wanted = identity(part);
    const index = spare.findIndex((old) =>
      wanted ? identity(drawn.get(old)) === wanted : old instanceof Text,
    );
    return index < 0 ? undefined : spare.splice(index, 1)[0];
  });
  for (const old of spare) old.remove();
  parts.forEach((part, index) => {
    const node = kept[index] ?? create(part);
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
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
  const before = drawn.get(element)?.props;
  const { props } = part;
  drawn.set(element, part);
  props.class = [...part.spec.split(".").slice(1), props.class].filter(Boolean).join(" ") || null;
  patch(element, part.children, hooks);
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    const changed = value !== before?.[name];
    if (name === "mount" || name === "after") {
      if (value && (name === "after" || !before)) hooks.push(() => value(element));
    } else if (name === "checked" || name === "value") {
      const typing = name === "value" && element === document.activeElement && !changed;
      if (element[name] !== value && !typing) element[name] = value ?? "";
    } else if (name === "style") {
      for (const property in value) element.style.setProperty(property, value[property]);
    } else if (name.startsWith("on")) {
      // Wrapped, since a handler that happened to return false would cancel the event.
      element[name] = (/** @type {Event} */ event) => void value?.(event);
    } else if (changed && name !== "key") {
      const present = value != null && (value !== false || name.startsWith("aria-"));
      if (present) element.setAttribute(name, value);
      else element.removeAttribute(name);
    }
  }
}
