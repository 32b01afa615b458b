export { ThrongError } from './error.js';
