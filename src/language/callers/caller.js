// Calls a function, or a class's methods, on the JSON values of the input. See ../caller.hpp.
'use strict';
const fs = require('fs');

const CANNOT_CALL = 113;
const MOST_NODES = 3e6;

/** @typedef {{val: unknown, next?: Linked | null, left?: Linked | null, right?: Linked | null}} Linked */

class ListNode {
  /** @param {Linked | null} next */
  constructor(val = 0, next = null) {
    this.val = val;
    this.next = next;
  }
}

class TreeNode {
  /** @param {Linked | null} left @param {Linked | null} right */
  constructor(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
}

/** @param {string} reason @returns {never} */
function giveUp(reason) {
  process.stderr.write(`\n${reason}\n`);
  process.exit(CANNOT_CALL);
}

/** @param {string} text @returns {any[]} */
function valuesIn(text) {
  const lines = text.split('\n').filter((line) => line.trim());
  try {
    return JSON.parse(`[${lines.map((line) => line.replace(/^\s*\w+\s*=/, '')).join()}]`);
  } catch {
    return giveUp('the arguments are not one JSON value a line');
  }
}

/** @param {any} value @param {string | undefined} kind @returns {unknown} */
function built(value, kind) {
  if (!kind) return value;
  if (!Array.isArray(value)) giveUp('a node is given by its value, and not as a list');
  if (kind.startsWith('[')) return value.map((item) => built(item, kind.slice(1)));
  const nodes =
      value.map((item) => item === null ? null : new (kind === 'tree' ? TreeNode : ListNode)(item));
  let later = 1;
  for (const node of nodes) {
    for (const link of kind === 'tree' ? ['left', 'right'] : ['next']) {
      if (node) Object.assign(node, {[link]: nodes[later++] ?? null});
    }
  }
  return nodes[0] ?? null;
}

/** @param {Linked} first */
function valuesFrom(first) {
  /** @type {(Linked | null | undefined)[]} */
  const nodes = [first];
  for (const node of nodes) {
    if (nodes.length > MOST_NODES) throw new Error('the nodes that were returned have a cycle');
    if (node) nodes.push(...'left' in node ? [node.left, node.right] : [node.next]);
  }
  while (!nodes[nodes.length - 1]) nodes.pop();
  return nodes.map((node) => node?.val);
}

/** JSON.stringify would hide NaN, and refuse a BigInt. @param {any} value @returns {string} */
function textOf(value) {
  if (value === undefined || value === null) return 'null';
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'object') return String(value);
  if ('val' in value) return textOf(valuesFrom(value));
  return Symbol.iterator in value ? `[${Array.from(value, textOf).join()}]` : JSON.stringify(value);
}

/**
 * @param {string} source @param {string} owner @param {string} name
 * @param {Record<string, string>} kinds @param {number} isInPlace @param {number[]} order
 */
function call(source, owner, name, kinds, isInPlace, order) {
  /** @param {string} method @param {unknown[]} values */
  const argumentsFor = (method, values) =>
      values.map((value, at) => built(value, kinds[method]?.split(' ')[at]));

  /** @param {(name: string) => any} find */
  function answer(find) {
    const values = valuesIn(fs.readFileSync(0, 'utf8'));
    if (name) {
      if (!(name in kinds) || values.length === 0) giveUp('there is no function, or no argument');
      const given = argumentsFor(name, order.length > 0 ? order.map((at) => values[at]) : values);
      const result = owner ? new (find(owner))()[name](...given) : find(name)(...given);
      return textOf(isInPlace ? given[0] : result);
    }
    if (values.length !== 2 || !values.every(Array.isArray)) {
      giveUp('expected a list of names, and a list of arguments for each');
    }
    const instance = new (find(owner))(...argumentsFor(owner, values[1][0]));
    const results = values[0].map((/** @type {string} */ method, at) =>
        textOf(at > 0 ? instance[method](...argumentsFor(method, values[1][at])) : null));
    return `[${results.join()}]`;
  }

  let hasAnswered = false;
  Object.defineProperty(process, 'stdout', {get: () => process.stderr, configurable: true});
  Object.assign(globalThis, {
    ListNode,
    TreeNode,
    console: new console.Console(process.stderr),
    // A source that holds edits calls it too, from within the edited text.
    upsolve_call: (/** @type {(name: string) => any} */ find) => {
      if (!hasAnswered) fs.writeFileSync(1, `${answer(find)}\n`);
      hasAnswered = true;
    },
  });
  const filename = `${__dirname}/${source}`;
  const text = `${fs.readFileSync(filename, 'utf8')}\n;upsolve_call((name) => eval(name));`;
  require('vm').compileFunction(text, ['require', 'module', '__dirname'], {filename})(
      require, module, __dirname);
}

module.exports = {call};
