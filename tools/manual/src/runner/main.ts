import { examples } from 'virtual:examples';
import { printed } from './printed';

// An example has a frame to itself, so it runs as written: it may fill the page, or print.
console.log = (...values: unknown[]): void => {
  document.querySelector('pre')?.append(`${printed(values)}\n`);
};

const id = new URLSearchParams(location.search).get('id') ?? '';
const run = examples.get(id) ?? (() => Promise.reject(new Error(`There is no example "${id}"`)));
run().catch((error: unknown) => {
  console.log(String(error));
  console.error(error);
});
