// Runs upsolve-original with the one edit that its arguments give. See code/mutants.cpp.
'use strict';

const [start, end, milliseconds, text] = process.argv.splice(2);
const source = require('fs').readFileSync(`${__dirname}/upsolve-original`);
const edited = source.subarray(0, Number(start)) + text.slice(1) + source.subarray(Number(end));
Object.assign(globalThis, {require, module, __dirname});
// A source that is only a function has a caller, which cannot see into this scope by itself.
const whole = `(function () {${edited}\n;globalThis.upsolve_call?.((name) => eval(name))})()`;
require('vm').runInThisContext(whole, {timeout: Number(milliseconds)});
