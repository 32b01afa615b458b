// Runs Ruff on the checkout's Python. Debian 12 has no Ruff, and the build that npm has is a
// library with no command.
import { readdirSync, readFileSync } from 'node:fs';
import process from 'node:process';
import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';
import { parse } from 'smol-toml';

const NOT_SOURCE = /^(\..*|node_modules|target|dist)$/;

const settings = parse(readFileSync('ruff.toml', 'utf8'));
const { 'per-file-ignores': ignoresByGlob, ...lint } = settings.lint;

function matches(glob, file) {
  return new RegExp(`^${glob.replaceAll('.', '\\.').replaceAll('*', '.*')}$`).test(file);
}

function check(file) {
  const ignore = Object.entries(ignoresByGlob)
    .flatMap(([glob, codes]) => (matches(glob, file) ? codes : []))
    .concat(lint.ignore);
  const ruff = new Workspace({ ...settings, lint: { ...lint, ignore } }, PositionEncoding.Utf32);
  return ruff
    .check(readFileSync(file, 'utf8'))
    .map(({ start_location: at, code, message }) => `${file}:${at.row}: ${code} ${message}\n`);
}

function pythonIn(folder) {
  return readdirSync(folder || '.', { withFileTypes: true }).flatMap((entry) => {
    if (entry.isDirectory()) {
      return NOT_SOURCE.test(entry.name) ? [] : pythonIn(`${folder}${entry.name}/`);
    }
    return /\.pyi?$/.test(entry.name) ? [folder + entry.name] : [];
  });
}

const files = pythonIn('');
const problems = files.flatMap(check);
process.stdout.write(`${problems.join('')}${problems.length} problems in ${files.length} files\n`);
process.exitCode = problems.length > 0 ? 1 : 0;
