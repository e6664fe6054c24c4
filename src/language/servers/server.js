// Runs the program that is named as a fresh module for each input. sandbox/server.hpp has the
// protocol.
'use strict';

const fs = require('fs');
const {runMain} = require('module');
const {Readable, Writable} = require('stream');

const READY = 7777;
const UPSOLVE = 2;
const EXIT = new Error('process.exit');
const reply = new Int32Array(1 + 512);
process.argv.splice(1, 1);
const argumentCount = process.argv.length - 2;
const {readSync, writeSync, readFileSync} = fs;

/** @type {Readable | undefined} */
let input;
let hasExited = false;

/** @param {string} name @param {() => unknown} get */
function replace(name, get) {
  Object.defineProperty(process, name, {get, configurable: true});
}

const output = process.stdout;
const write = output.write.bind(output);
const nowhere = new Writable({write: (_text, _encoding, done) => done()});
replace('stderr', () => nowhere);
replace('stdin', () => {
  input ??= Object.assign(
      new Readable({
        read() {
          this.push(readFileSync(0));
          this.push(null);
        },
      }),
      {fd: 0});
  return input;
});
// The events that are still to come cannot be stopped, only silenced.
Object.assign(output, {write: (/** @type {string} */ text) => hasExited || write(text)});
process.exit = (status) => {
  if (!hasExited) reply[0] = Number(status ?? 0);
  hasExited = true;
  throw EXIT;
};
process.on('uncaughtException', () => {
  if (!hasExited) reply[0] = 1;
});
Object.assign(globalThis, {
  upsolve_branch: (/** @type {number} */ number, /** @type {unknown} */ condition) => {
    ++reply[1 + 2 * number + (condition ? 1 : 0)];
    return condition;
  },
});
const globals = new Set(Object.keys(globalThis));

function serve() {
  writeSync(UPSOLVE, reply);
  const call = Buffer.alloc(1024);
  if (readSync(UPSOLVE, call, 0, call.length, null) === 0) return;
  process.argv.splice(2, Infinity, ...call.toString().split('\0', argumentCount));
  reply.fill(0);
  input = undefined;
  hasExited = false;
  for (const name of Object.keys(globalThis)) {
    if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
  }
  for (const name of Object.keys(require.cache)) Reflect.deleteProperty(require.cache, name);
  setImmediate(() => runMain(process.argv[1]));
}

process.on('beforeExit', serve);
reply[0] = READY;
